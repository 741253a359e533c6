"""One seat: what a player knows, may do, and has just been told."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Literal, TypeAlias

import clue_core as clue
from clue_core import Action, Card, Event, Notebook, Place, Player, Question, Room, Ruleset, Wording
from clue_mechanics import RuleWords, mechanics_of
from clue_seat import holdings, status
from clue_seat.answers import SeenSuggestion, SuggestionList
from clue_seat.card_grid import MARKS, Grid, NotesLevel, grid_of, solution_in
from clue_seat.card_options import CardOption, card_options
from clue_seat.counters import Gauge
from clue_seat.holdings import Dice, Holding, PlayerView, Rounds
from clue_seat.menu import Menu, MenuMaker
from clue_seat.status import PlayerCondition
from clue_seat.story import Line, Story
from clue_strategy import decide

if TYPE_CHECKING:
    from clue_odds import Odds

CountedOdds: TypeAlias = tuple[int, "Odds"]  # With the revision of the notes that they are for.

# The events after which the grid may read differently.
_EVIDENCE = frozenset(
    {"began", "named", "passed", "disproved", "shown", "undisproved"}
    | {"revealed", "lacked", "accused", "peeked", "ended", "gave", "received", "guilt"}
)


def question_for(you: Player | None, question: Question | None) -> Question | None:
    """What a player may know of the table's question.

    Everyone sees a holder pick a card to show, though not from which cards. Any other question to
    another player may be a secret.
    """
    if question is None or question.player == you:
        return question
    return Question(question.player, {"show": ()}) if "show" in question.actions else None


class SeatView:
    """A player's place at the table, or with None an onlooker's, as every screen draws it.

    It is made from that player's events and questions alone, so it cannot tell another's secret.
    """

    ruleset: Ruleset  # These two are set by the first event.
    words: Wording

    def __init__(
        self,
        you: Player | None,
        events: Iterable[Event] = (),
        notes: NotesLevel = "deduced",
        marks: Mapping[Card, Mapping[str, str]] | None = None,
    ) -> None:
        self.you, self.notes = you, notes
        self.notebook = Notebook(you)
        self.marks = {card: dict(signs) for card, signs in (marks or {}).items()}
        self.question: Question | None = None
        self.ended: clue.Ended | None = None
        self.odds: Odds | None = None
        self.cards_have_moved = False  # So that hands may not be the size that they were dealt.
        self._goal: Room | None = None
        self._showing: Player | None = None
        self._suggestions = SuggestionList(self.notebook)
        self._revision = 0  # Of the notes.
        self.read(events)

    def read(self, events: Iterable[Event]) -> list[Line]:
        """Take in the next events that this player saw, and return their lines."""
        return list(self.one_by_one(events))

    def one_by_one(self, events: Iterable[Event]) -> Iterator[Line]:
        """The same a line at a time, with the seat as it stood when that line was over."""
        events = list(events)
        if events and isinstance(events[0], clue.Opened):
            self._open(events[0].ruleset)
        return self._story.one_by_one(events, self._follow) if events else iter(())

    def ask(self, question: Question | None) -> None:
        """Put the question that `question_for` gives. Reading an event takes it away again."""
        mine = question is not None and question.player == self.you
        self.question = question if mine else None
        self._showing = question.player if question and "show" in question.actions else None
        self._forget("menu")

    # The story

    @property
    def told(self) -> int:
        """How many events have been read."""
        return len(self.notebook.events)

    @property
    def story(self) -> Sequence[Line]:
        """Every line so far."""
        return self._story.lines

    def last_turns(self, count: int) -> list[Line]:
        """The lines of the last few turns; all of them, if there have not been so many."""
        return self._story.last_turns(count)

    @property
    def news(self) -> list[Line]:
        """The few lines for a status bar, apart from `notices` and the latest suggestion."""
        return self._story.news()

    @property
    def notices(self) -> list[Line]:
        """News about this player, which stays until they dismiss it or act."""
        return [] if self.ended else self._story.notices[:]

    def dismiss(self) -> None:
        """The player has read the notices, or is about to act."""
        self._story.notices.clear()

    @property
    def suggestions(self) -> list[SeenSuggestion]:
        """Every suggestion, and question for cards, with its answers, the oldest first."""
        return self._suggestions.items(self.words)

    @property
    def latest_suggestion(self) -> SeenSuggestion | None:
        """The last of `suggestions`."""
        return self.suggestions[-1] if self.notebook.suggestions else None

    # Where things stand

    def name_of(self, player: Player) -> str:
        """A person's own name, or else the character's."""
        return self.notebook.name_of(player)

    @property
    def waiting_for(self) -> Player | None:
        """Whom the table is waiting for, as far as this seat may know."""
        if self.ended:
            return None
        return self.you if self.question else self._showing or self.notebook.current

    @property
    def status(self) -> str:
        """The headline: what to do, whom the table is waiting for, or who won."""
        if self.ended:
            return status.result_in_words(self.notebook, self.words, self.ended)
        if self.menu:
            return self.menu.prompt
        if name := self._story.passing:
            return clue.printable(self.words.say("seat.status.passing", name=name))
        return status.waiting_in_words(self.notebook, self.words, self._showing)

    @property
    def why_ended(self) -> str:
        """How the game came to its end, with what put players out if that ended it."""
        return self._story.why_ended

    @property
    def rounds(self) -> Rounds | None:
        """The round and the limit, where there is one."""
        return holdings.rounds_in(self.notebook, self.words)

    @property
    def conditions(self) -> tuple[PlayerCondition, ...]:
        """What lasts: being out, guilty, summoned or blocked in, or having the proof."""
        if self.ended or self.you is None:
            return ()
        return tuple(status.conditions_of(self.notebook, self.words, self.grid, self.question))

    @property
    def places(self) -> dict[str, Place]:
        """Where each token and weapon is."""
        return {**self.notebook.tokens, **self.notebook.weapons}

    @property
    def hand(self) -> dict[Card, tuple[Player, ...]]:
        """This player's cards, each with the rivals who have seen it."""
        shown = [(who, cards) for who, cards in self.notebook.shown_to.items() if who != self.you]
        hand = self.notebook.hand if self.you else ()
        return {card: tuple(who for who, cards in shown if card in cards) for card in hand}

    @property
    def players(self) -> tuple[PlayerView, ...]:
        """What everyone can see of each player, in turn order."""
        current = None if self.ended else self.notebook.current
        return holdings.players_in(self.notebook, self.words, self._power_texts, current)

    @property
    def kept(self) -> tuple[Holding, ...]:
        """This player's kept cards."""
        return holdings.kept_cards(self.notebook, self.words, self._rules) if self.you else ()

    @property
    def powers(self) -> tuple[Holding, ...]:
        """This player's powers."""
        return next((it.powers for it in self.players if it.player == self.you), ())

    @property
    def shared_counters(self) -> dict[str, int]:
        """The counters of the whole table."""
        return holdings.counters_of(self.notebook, None)

    @property
    def shared_gauges(self) -> tuple[Gauge, ...]:
        """The same, each with its words."""
        return holdings.gauges_of(self.notebook, self.words, None)

    def entering(self, room: Room) -> str:
        """What entering a room sets off; "" if nothing."""
        return self._rules.effects(mechanics_of(self.ruleset).rules_on("enter", room))

    @property
    def shut(self) -> tuple[clue.Door, ...]:
        """The doors that are shut now."""
        return self.notebook.shut

    def shut_in_words(self, door: clue.Door) -> str:
        """What to say of a shut door, to somebody who tries it."""
        room = next((end for end in door if isinstance(end, str)), door[0])
        return self.words.say("seat.door_shut", place=room)

    @property
    def dice(self) -> Dice | None:
        """This turn's throw."""
        return holdings.dice_in(self.notebook.turn, self.words)

    @cached_property
    def marks_in_words(self) -> dict[str, str]:
        """What landing on each of the board's marks does, or crossing it."""
        marks = self.ruleset.layout.named_marks if self.ruleset.layout else ()
        return {mark: self.notebook.declared.marks.get(mark, "") for mark in marks}

    # What this player may do

    @cached_property
    def menu(self) -> Menu | None:
        """What is on offer, if this player is being asked."""
        if self.question is None:
            return None
        maker = MenuMaker(self.notebook, self.question, self.grid, self.words, self._rules)
        return maker.menu(self._goal)

    @property
    def goal(self) -> Room | None:
        """The far room that the player is heading for. The next roll's default goes on to it."""
        return self._goal

    @goal.setter
    def goal(self, room: Room | None) -> None:
        self._goal = room
        self._forget("menu")

    def card_options(self, kind: Literal["suggest", "accuse"]) -> dict[str, tuple[CardOption, ...]]:
        """The cards that may be named now, by category; nothing, if that action is not on offer."""
        return card_options(self.question, kind, self.grid, self.words)

    @property
    def solution(self) -> tuple[Card, ...] | None:
        """The answer, once this level of notes shows it."""
        return solution_in(self.grid)

    @property
    def stakes(self) -> str:
        """What a wrong accusation costs."""
        return status.stakes_in_words(self.notebook, self.words)

    def accusation_warnings(self, cards: Iterable[Card]) -> list[str]:
        """Why an accusation would be foolish, by what the player has before them."""
        return list(status.warnings_against(self.notebook, self.grid, self.words, cards))

    def automatic_answer(self) -> Action:
        """The answer for someone who is out and wants to be asked nothing more."""
        assert self.question
        return decide(self.notebook, self.question).action

    # The notebook

    @cached_property
    def grid(self) -> Grid:
        """The notebook as this level of notes shows it, with the person's marks."""
        return grid_of(self.notebook, self.words, self.notes, self.marks, self.odds)

    def mark(self, card: Card, owner: str, sign: str | None) -> None:
        """Make one of `MARKS`, or with None rub it out. No conclusion is drawn from it."""
        if (
            card not in self.grid.rows
            or owner not in self.grid.owners
            or sign not in (*MARKS, None)
        ):
            raise clue.IllegalAction(self.words.say("seat.bad_mark"))
        signs = {who: it for who, it in {**self.marks.get(card, {}), owner: sign}.items() if it}
        self.marks = {name: row for name, row in {**self.marks, card: signs}.items() if row}
        self._forget("grid")

    def count_odds(self) -> None:
        """Bring the odds up to date, if the notes show any. A large edition takes a moment."""
        if self.notes == "odds" and self.odds is None:
            self.take_odds(self.odds_job()())

    def odds_job(self) -> Callable[[], CountedOdds]:
        """The counting, to be run in any thread while the game goes on."""
        from clue_odds import Odds

        revision, knowledge = self._revision, self.notebook.knowledge.copy()
        return lambda: (revision, Odds(knowledge))

    def take_odds(self, counted: CountedOdds) -> None:
        """Show what `odds_job` gave, unless the notes have changed meanwhile."""
        if counted[0] == self._revision:
            self.odds = counted[1]
            self._forget("grid", "menu")

    def _open(self, ruleset: Ruleset) -> None:
        self.ruleset, self.words, self._rules = ruleset, Wording(ruleset), RuleWords(ruleset)
        self._story = Story(ruleset, self.you)
        self._power_texts = {name: self._rules.power(name) for name in mechanics_of(ruleset).powers}

    def _follow(self, event: Event) -> None:
        self.notebook.read([event])
        self.ask(None)
        match event:
            case clue.Suggested() | clue.AskedFor():
                self._suggestions.note_turn()
            case clue.Moved(self.you, self._goal) | clue.Summoned(self.you):
                self._goal = None
            case clue.Gave():
                self.cards_have_moved = True
            case clue.Ended():
                self.ended = event
        if event.kind in _EVIDENCE:
            self._revision, self.odds = self._revision + 1, None
            self._forget("grid")

    def _forget(self, *cached: str) -> None:
        for name in cached:
            self.__dict__.pop(name, None)
