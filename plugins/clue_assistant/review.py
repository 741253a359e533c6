"""A game looked at again: what each suggestion taught, and when each player could have known.

Everything is proved from the events that one player saw. Nobody is credited with reading a rival.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from attrs import asdict, frozen

from clue_assistant.phrases import Voice
from clue_core import (
    ENVELOPE,
    Accused,
    Began,
    Card,
    ClueError,
    Disproved,
    Ended,
    Event,
    Knowledge,
    Notebook,
    Opened,
    Peeked,
    Revealed,
    Suggested,
    Suspect,
    Turn,
    Wording,
    listing,
    plural,
)
from clue_odds import Deal, deal_with, deal_without, find_deal


@frozen
class Moment:
    """Something that may teach: the deal, a suggestion, a wrong accusation or a card revealed."""

    turn: int  # 0 before the first.
    events: list[Event]


@frozen
class Lesson:
    """What one moment proved to one player."""

    placed: Mapping[Card, str]  # Cards whose owner became known.
    cleared: tuple[Card, ...]  # Other cards now known not to be in the envelope.
    open: Mapping[str, int]  # How many cards of each category may still be in it.


@frozen
class Verdict:
    """When a player could first have known the answer, and when they accused."""

    player: Suspect
    knew_on_turn: int | None
    accused_on_turn: int | None
    correct: bool | None
    text: str


def review_game(events: Iterable[Event]) -> "Review":
    """Review a game, finished or not, from all of its events. It tells every player's secrets."""
    return Review(list(events))


class Review:
    """`summary` is quick. `lines` and `to_json` also work out every suggestion's lesson."""

    def __init__(self, events: Sequence[Event]) -> None:
        if not any(isinstance(event, Began) for event in events):
            raise ClueError("there is nothing to review: the cards were never dealt")
        opened = next(event for event in events if isinstance(event, Opened))
        self._events, self._players = events, opened.players
        self._words, self._category_of = Wording(opened.ruleset), opened.ruleset.cards.category_of
        self._moments = _moments(events)
        self._knew = {player: list(self._follow(player)) for player in self._players}

    def summary(self) -> list[str]:
        """A line for each player."""
        return [verdict.text for verdict in self.verdicts]

    def lines(self) -> list[str]:
        """Each suggestion with what it taught, and then the summary."""
        lines = []
        for moment, lessons in zip(self._moments[1:], self._lessons[1:], strict=True):
            lines.append(f"Turn {moment.turn}: {self._headline(moment)}")
            first = moment.events[0]
            asker = first.player if isinstance(first, Suggested) else None
            for player, lesson in sorted(lessons.items(), key=lambda item: item[0] != asker):
                if lesson.placed or lesson.cleared or player == asker:
                    lines.append(f"  {player} {self._learnt(lesson)}")
        return [*lines, *[""] * bool(lines), *self.summary()]

    def to_json(self) -> dict[str, Any]:
        """The review as dicts and lists."""
        moments = [
            {
                "turn": moment.turn,
                "event": moment.events[0].kind if n else "dealt",
                "text": self._headline(moment) if n else "The cards were dealt.",
                "taught": {
                    player: asdict(lesson) | {"cleared": list(lesson.cleared)}
                    for player, lesson in lessons.items()
                },
            }
            for n, (moment, lessons) in enumerate(zip(self._moments, self._lessons, strict=True))
        ]
        return {"players": [asdict(verdict) for verdict in self.verdicts], "moments": moments}

    @cached_property
    def verdicts(self) -> list[Verdict]:
        """For each player, in turn order."""
        return [self._verdict(player) for player in self._players]

    def _follow(self, player: Suspect) -> Iterator[Knowledge]:
        """What a player knew after each moment for which they were still in the game."""
        notebook = Notebook(player)
        for moment in self._moments:
            if player in notebook.eliminated:
                return
            notebook.read(event for event in moment.events if event.visible_to(player))
            yield notebook.knowledge.copy()

    @cached_property
    def _lessons(self) -> list[dict[Suspect, Lesson]]:
        lessons: list[dict[Suspect, Lesson]] = [{} for _ in self._moments]
        for player, story in self._knew.items():
            placed: Mapping[Card, str] = {}
            possible = list(story[0].cards.all)
            for knowledge, taught in zip(story, lessons, strict=False):
                was_placed, was_possible = placed, possible
                placed, possible = _proved(knowledge, was_placed, was_possible)
                news = {card: owner for card, owner in placed.items() if card not in was_placed}
                cleared = [c for c in was_possible if c not in possible and c not in news]
                taught[player] = Lesson(news, tuple(cleared), _counts(knowledge, possible))
        return lessons

    def _verdict(self, player: Suspect) -> Verdict:
        story = self._knew[player]
        turn, own_turns, accused = 0, [], []
        for event in self._events:
            turn += isinstance(event, Turn)
            if isinstance(event, Turn) and event.player == player:
                own_turns.append(turn)
            elif isinstance(event, Accused) and event.player == player:
                accused.append((turn, event.correct))
        accused_on, correct = accused[-1] if accused else (None, None)
        deed = f"accused {'rightly' if correct else 'wrongly'} on turn {accused_on}"

        # Knowledge only grows, so a binary search finds the first moment with a proof.
        first = bisect_left(story, True, key=_solved)
        if first == len(story):
            left = self._open(_counts(story[-1], _proved(story[-1], {}, story[-1].cards.all)[1]))
            text = f"{deed} without proof" if accused else "never had proof"
            return Verdict(
                player, None, accused_on, correct, f"{player} {text}: {left} still open."
            )

        moment = self._moments[first]
        later = [turn for turn in own_turns if turn >= moment.turn]
        if not accused:
            outcome = "did not accuse" if later else "never got another turn"
        elif waited := sum(turn < (accused_on or 0) for turn in later):
            outcome = f"{deed}, {plural(waited, 'turn')} of their own later"
        else:
            outcome = deed
        when = f"on turn {moment.turn}, {_cause(moment, player)}" if first else "from the deal"
        text = f"{player} could have known {when}, and {outcome}."
        return Verdict(player, moment.turn, accused_on, correct, text)

    def _headline(self, moment: Moment) -> str:
        match moment.events[0]:
            case Suggested(player, cards):
                holders = [event.player for event in moment.events if isinstance(event, Disproved)]
                answer = listing(holders) if holders else "Nobody"
                return f"{player} suggested {self._words.sentence(cards)}. {answer} disproved it."
            case Accused(player, cards, _):
                return f"{player} wrongly accused {self._words.sentence(cards)}."
            case Revealed(str(holder), _, _):
                return f"Cards were revealed from {holder}'s hand."
        return "Cards that were set aside were revealed."

    def _learnt(self, lesson: Lesson) -> str:
        voice, owners = Voice(), dict.fromkeys(lesson.placed.values())
        news = [voice.has(o, [c for c in lesson.placed if lesson.placed[c] == o]) for o in owners]
        # That a category's other cards are not in the envelope goes without saying.
        cleared = [card for card in lesson.cleared if lesson.open[self._category_of[card]] > 1]
        if cleared:
            news.append(voice.lacks([ENVELOPE], cleared))
        if not news:
            return "placed no new card."
        solved = max(lesson.open.values()) == 1
        rest = "That is the whole answer." if solved else f"Open: {self._open(lesson.open)}."
        return f"learnt: {'; '.join(news)}. {rest}"

    def _open(self, counts: Mapping[str, int]) -> str:
        return listing(f"{count} {name}" for name, count in counts.items() if count > 1)


def _moments(events: Sequence[Event]) -> list[Moment]:
    moments = [Moment(0, [])]
    turn = 0
    for event in events:
        match event:
            case Turn():
                turn += 1
            case Suggested() | Revealed() | Accused(correct=False):
                moments.append(Moment(turn, []))
            case Peeked() | Ended():
                continue  # Looking in the envelope is not knowing.
        moments[-1].events.append(event)
    return moments


def _cause(moment: Moment, player: Suspect) -> str:
    event = moment.events[0]
    if not isinstance(event, Suggested | Accused):
        return "from a card revealed"
    whose = "their own" if event.player == player else f"{event.player}'s"
    return f"from {whose} {'suggestion' if isinstance(event, Suggested) else 'wrong accusation'}"


def _a_deal(knowledge: Knowledge) -> Deal:
    if (deal := find_deal(knowledge)) is None:
        raise ClueError("this game cannot be reviewed: no deal agrees with its events")
    return deal


def _solved(knowledge: Knowledge) -> bool:
    sealed = [card for card, owner in _a_deal(knowledge).items() if owner == ENVELOPE]
    (other := knowledge.copy()).rule_out(sealed)
    return find_deal(other) is None


def _proved(
    knowledge: Knowledge, placed: Mapping[Card, str], possible: Sequence[Card]
) -> tuple[dict[Card, str], list[Card]]:
    """The cards whose owner is proved and those that may be in the envelope, given those before.

    A deal found for one card is a witness for the others too, which saves most of the searches.
    """
    deals = [_a_deal(knowledge)]
    still = []
    for card in knowledge.may_hold(ENVELOPE, possible):
        if any(deal[card] == ENVELOPE for deal in deals):
            still.append(card)
        elif deal := deal_with(knowledge, card, ENVELOPE):
            still.append(card)
            deals.append(deal)
    proved = dict(placed)
    for card in knowledge.cards.all:
        owner = deals[0].get(card)
        if owner and card not in proved and all(deal[card] == owner for deal in deals):
            if deal := deal_without(knowledge, card, [owner]):
                deals.append(deal)
            else:
                proved[card] = owner
    return proved, still


def _counts(knowledge: Knowledge, possible: Sequence[Card]) -> dict[str, int]:
    categories = knowledge.cards.categories
    return {name: sum(card in possible for card in cards) for name, cards in categories.items()}
