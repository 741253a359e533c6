"""A game looked at again: what each suggestion taught, and when each player could have known.

Everything is proved from the events that one player saw. Nobody is credited with reading a rival.
The work is bounded by counts and never by a clock, so a record always gets the same review.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, TypeAlias, TypeVar

from attrs import asdict, frozen

from clue_assistant.coaching import Coach
from clue_assistant.evidence import Fact
from clue_assistant.hindsight import Hindsight, Lesson
from clue_assistant.moments import Moment, moments_of
from clue_assistant.statements import Statements, still_open
from clue_core import (
    ENVELOPE,
    Accused,
    AskedFor,
    Began,
    ClueError,
    Contradiction,
    Declined,
    Disproved,
    Ended,
    Event,
    Gave,
    Guilt,
    Lacked,
    Narrator,
    Notebook,
    Opened,
    Received,
    Revealed,
    Ruleset,
    Suggested,
    Suspect,
    Undisproved,
    Wording,
)

T = TypeVar("T")
Progress: TypeAlias = Callable[[int, int], object]

# Each is shared evenly among the players.
PROOF_BUDGET = 24_000_000  # As a `Prover` counts it.
COACHING_BUDGET = 2400  # Suggestions weighed, times the cards in the deck.


@frozen
class Verdict:
    """When a player could first have known the answer, and when they accused."""

    player: Suspect
    knew_on_turn: int | None
    accused_on_turn: int | None
    correct: bool | None
    text: str
    could_accuse_on_turn: int | None = None


def review_game(events: Iterable[Event], *, progress: Progress | None = None) -> "Review":
    """Review a game, finished or not, from all of its events. It tells every player's secrets.

    `progress(done, total)` is called as `lines`, `to_json` or `coaching` works.
    """
    return Review(list(events), progress=progress)


class Review:
    """`summary` is quick. `lines` and `to_json` also work out every lesson, and the coaching."""

    def __init__(self, events: Sequence[Event], *, progress: Progress | None = None) -> None:
        if not any(isinstance(event, Began) for event in events):
            opened = (event.ruleset for event in events if isinstance(event, Opened))
            raise ClueError(Wording(next(opened, Ruleset())).say("review.no_deal"))
        table = Notebook(None, (event for event in events if event.visible_to(None)))
        self._ruleset, self._name = table.ruleset, table.name_of
        self._words = Wording(table.ruleset)
        self._statements = Statements(self._words, None, table.names)
        self._moments = moments = moments_of(events)
        self._partners, self._dummies = table.partners, table.dummies
        self._narrator = Narrator(table.ruleset)  # It comes to know what put each player out.
        for event in table.events:
            self._narrator.tell(event)
        self._ended = next((event for event in events if isinstance(event, Ended)), None)
        players = [player for player in table.players if player not in table.dummies]
        share = PROOF_BUDGET // len(players)
        most = max(1, COACHING_BUDGET // len(players) // len(table.ruleset.cards.all))
        self._players = {it: Hindsight(table.ruleset, moments, it, share) for it in players}
        self._coaches = {
            player: Coach(table.ruleset, moments, hindsight, self._statements, most)
            for player, hindsight in self._players.items()
        }
        self._coached: dict[Suspect, list[str]] = {}
        self._progress, self._done, self._total = progress, 0, 0

    @property
    def exact(self) -> bool:
        """False if cards moved unseen or the budget ran out: more may be true than is told."""
        return all(it.complete and it.exact for it in self._players.values())

    @cached_property
    def verdicts(self) -> list[Verdict]:
        """For each player, in turn order."""
        try:
            return [self._verdict(hindsight) for hindsight in self._players.values()]
        except Contradiction:
            raise ClueError(self._words.say("review.impossible")) from None

    def summary(self) -> list[str]:
        """A line for each player."""
        return [verdict.text for verdict in self.verdicts]

    def coaching(self, player: Suspect) -> list[str]:
        """A player's wasted suggestions, what would have taught more, and when to accuse."""
        if player in self._dummies:
            return []
        self._done, self._total = 0, len(self._coaches[player].weighed)
        return self._coach(player)

    def lines(self) -> list[str]:
        """Each moment with what it taught, the coaching of each player, and then the summary."""
        summary, say, lines = self.summary(), self._words.say, []
        for moment, headline, lessons in list(self._told)[1:]:
            lines.append(
                say("review.turn", turn=moment.turn, text=headline) if moment.turn else headline
            )
            asker = moment.cause.player if isinstance(moment.cause, Suggested | AskedFor) else None
            for player, lesson in sorted(lessons.items(), key=lambda item: item[0] != asker):
                if lesson.placed or lesson.cleared or player == asker:
                    lines.append(f"  {self._learnt(player, lesson)}")
        for player in self._players:
            if lines:
                lines.append("")
            lines.append(say("review.coach", player=self._name(player)))
            lines += [f"  {line}" for line in self._coach(player)]
        caveat = [] if all(it.exact for it in self._players.values()) else [say("review.inexact")]
        result = [self._narrator.why_ended(self._ended), ""] if self._ended else []
        return [*lines, "", *result, *caveat, *summary]

    def to_json(self) -> dict[str, Any]:
        """The review as dicts and lists."""
        players = [asdict(verdict) for verdict in self.verdicts]
        moments = [
            {
                "turn": moment.turn,
                "event": moment.cause.kind if n else "dealt",
                "text": headline,
                "taught": {
                    player: asdict(lesson) | {"cleared": list(lesson.cleared)}
                    for player, lesson in lessons.items()
                },
            }
            for n, (moment, headline, lessons) in enumerate(self._told)
        ]
        players = [player | {"coaching": self._coach(player["player"])} for player in players]
        return {"players": players, "moments": moments, "exact": self.exact}

    @cached_property
    def _told(self) -> list[tuple[Moment, str, dict[Suspect, Lesson]]]:
        """Each moment with its headline and its lessons. The coaching follows, on the same bar."""
        weighed = [len(it.weighed) for who, it in self._coaches.items() if who not in self._coached]
        self._done = 0
        self._total = len(self._players) + sum(weighed)
        lessons: list[dict[Suspect, Lesson]] = [{} for _ in self._moments]
        for player, hindsight in self._counted(self._players.items()):
            for taught, lesson in zip(lessons, hindsight.lessons(), strict=False):
                taught[player] = lesson
        return list(zip(self._moments, self._headlines(), lessons, strict=True))

    def _coach(self, player: Suspect) -> list[str]:
        if player not in self._coached:
            coach = self._coaches[player]
            remarks = [coach.remark(n) for n in self._counted(coach.weighed)]
            self._coached[player] = list(coach.lines(remarks))
        return self._coached[player]

    def _counted(self, steps: Iterable[T]) -> Iterator[T]:
        for step in steps:
            yield step
            self._done += 1
            if self._progress:
                self._progress(self._done, self._total)

    def _verdict(self, hindsight: Hindsight) -> Verdict:
        say, player, solved = self._words.say, self._name(hindsight.player), hindsight.solved_at
        last = hindsight.accusations[-1] if hindsight.accusations else None
        knew = None if solved is None else self._moments[solved].turn
        said = []
        if last and not hindsight.was_solved(last.after):
            sentence = "review.guessed.right" if last.correct else "review.guessed.wrong"
            left = still_open(self._ruleset, hindsight.open_after(last.after))
            said.append(say(sentence, player=player, turn=last.turn, open=left))
        elif solved is None:
            left = still_open(self._ruleset, hindsight.open_after(len(self._moments)))
            said.append(say("review.never_knew", player=player, open=left))
        if solved is not None and knew is not None:
            said.append(self._how_known(hindsight.player, solved))
            later = [turn for turn in hindsight.turns if turn >= knew]
            if not last or not hindsight.was_solved(last.after):
                if not self._solving_partner(hindsight.player):
                    said.append(say("review.then.silent" if later else "review.then.no_turn"))
            else:
                waited = sum(turn < last.turn for turn in later)
                sentence = "review.then.waited" if waited else "review.then.right"
                sentence = sentence if last.correct else "review.then.wrong"
                said.append(say(sentence, turn=last.turn, count=waited))
        said += self._outcome(hindsight.player, solved_it=bool(last and last.correct))
        if not hindsight.complete:
            said.append(say("review.moved"))
        if not hindsight.exact:
            said.append(say("review.inexact"))
        turn, correct = (last.turn, last.correct) if last else (None, None)
        text = " ".join(said)
        return Verdict(hindsight.player, knew, turn, correct, text, hindsight.could_accuse_on)

    def _solving_partner(self, player: Suspect) -> Suspect | None:
        match self._moments[-1].events[-1]:
            case Accused(by, _, True) if by in self._partners(player):
                return by
        return None

    def _outcome(self, player: Suspect, *, solved_it: bool) -> Iterator[str]:
        """How the game ended for a player, where their own accusation does not tell."""
        say, ended = self._words.say, self._ended
        if why_out := self._narrator.why_out(player):
            yield why_out
        if partner := self._solving_partner(player):
            yield say("review.partner", player=self._name(partner))
        if ended is None:
            return
        has_won, by_points = player in ended.winners, bool(self._ruleset.ending.most)
        if (solved_it or partner) and not has_won:
            yield say("review.lost")
        elif has_won and not (solved_it or partner) and by_points:
            yield say("review.won.points")
        elif has_won and not (solved_it or partner) and ended.reason == "plugin":
            yield say("review.won.rule")

    def _how_known(self, player: Suspect, solved: int) -> str:
        moment, by = self._moments[solved], player
        match moment.cause:
            case Suggested(by, _):
                sentence = (
                    "review.knew.own_suggestion" if by == player else "review.knew.suggestion"
                )
            case AskedFor(by, _):
                sentence = "review.knew.own_question" if by == player else "review.knew.question"
            case Gave():
                sentence = "review.knew.move"
            case Accused(by, _, _):
                sentence = (
                    "review.knew.own_accusation" if by == player else "review.knew.accusation"
                )
            case _:
                sentence = "review.knew.rule" if moment.turn else "review.knew.deal"
        names = {"player": self._name(player), "rival": self._name(by)}
        return self._words.say(sentence, turn=moment.turn, **names)

    def _headlines(self) -> Iterator[str]:
        """What happened in each moment, as the game's story tells it."""
        narrator, say = Narrator(self._ruleset), self._words.say
        for moment in self._moments:
            told = [(event, narrator.tell(event)) for event in moment.events]
            match moment.cause:
                case Suggested() | AskedFor():
                    said = [told[0][1], *(text for it, text in told if type(it) is Declined)]
                    said += self._answers(moment)
                case Gave():
                    said = [text for it, text in told if type(it) in (Gave, Received)]
                case Accused() | Revealed() | Lacked() | Guilt():
                    said = [text for it, text in told if it is moment.cause or type(it) is Lacked]
                case _:
                    said = [say("review.dealt")]
            yield " ".join(filter(None, said))

    def _answers(self, moment: Moment) -> list[str]:
        say, kinds = self._words.say, {type(event) for event in moment.events}
        holders = [self._name(it.player) for it in moment.events if isinstance(it, Disproved)]
        if holders and isinstance(moment.cause, AskedFor):
            return [say("notes.disproved", player=holder) for holder in holders]
        if holders:
            return [say("review.disproved", players=holders, count=len(holders))]
        if Undisproved not in kinds:
            return []
        all_tried = isinstance(moment.cause, Suggested) and Declined not in kinds
        return [say("notes.undisproved" if all_tried else "notes.unanswered")]

    def _learnt(self, player: Suspect, lesson: Lesson) -> str:
        say, category_of = self._words.say, self._ruleset.cards.category_of
        news = [Fact("has", owner, (card,)) for card, owner in lesson.placed.items()]
        # That a category's other cards are not in the envelope goes without saying.
        cleared = [card for card in lesson.cleared if lesson.open[category_of[card]] > 1]
        text = self._statements.facts([*news, Fact("lacks", ENVELOPE, tuple(cleared))])
        if not text:
            return say("review.learnt.nothing", player=self._name(player))
        left = still_open(self._ruleset, lesson.open)
        rest = say("review.left", open=left) if left else say("review.left.none")
        return f"{say('review.learnt', player=self._name(player), text=text)} {rest}"
