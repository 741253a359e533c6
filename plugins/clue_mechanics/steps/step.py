"""What all steps share: `who`, `if` and `unless`."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import Flag, auto
from functools import cached_property
from typing import Any, ClassVar, Literal, TypeAlias

from attrs import Attribute, frozen

from clue_core import Finding, KeyPath, Moment, Place, Player, Ruleset, Wording, option, plain
from clue_mechanics.conditions import Conditional
from clue_mechanics.tabletop import Doing, Me

Others: TypeAlias = Literal[
    "next", "previous", "chosen-rival", "rivals", "everyone", "here", "partners"
]

_SEVERAL = ("rivals", "everyone", "here", "partners")
_WHO = {
    "next": "mechanics.who.next",
    "previous": "mechanics.who.previous",
    "chosen-rival": "mechanics.who.chosen_rival",
    "rivals": "mechanics.who.rivals",
    "everyone": "mechanics.who.everyone",
    "here": "mechanics.who.here",
    "partners": "mechanics.who.partners",
}


def own_first(_: type, fields: "list[Attribute[Any]]") -> "list[Attribute[Any]]":
    """Puts a class's own keys before those it inherits, since its first key is its verb."""
    return sorted(fields, key=lambda field: field.inherited)  # type: ignore[attr-defined]


def players_named(me: Me, who: str, among: Sequence[str]) -> list[str]:
    """Those of some players whom a word of `who` means, in a game."""
    game = me.game
    return meant_by(who, me.name, among, me.leftward, game.team_of(me.name), game.tokens)


def meant_by(
    who: str,
    me: str,
    among: Sequence[str],
    leftward: Sequence[str],
    team: Sequence[str],
    tokens: Mapping[str, Place | None],
) -> list[str]:
    """The same from plain facts, as a notebook has them. For "chosen-rival", the candidates."""
    rivals = [player for player in among if player not in team]
    match who:
        case "next":
            return [player for player in leftward if player in among][:1]
        case "previous":
            return [player for player in leftward if player in among][-1:]
        case "rivals" | "chosen-rival":
            return rivals
        case "partners":
            return [player for player in among if player in team and player != me]
        case "everyone":
            return list(among)
        case "here":
            room = tokens.get(me)
            return [rival for rival in rivals if isinstance(room, str) and tokens[rival] == room]
    return [player for player in among if player == who]


class Trait(Flag):
    """What a step may do to the course of a game. `clue check` and the bots go by these."""

    NONE = 0
    MOVES_A_TOKEN = auto()
    THROWS_THE_DICE = auto()
    GIVES_A_TURN = auto()
    TAKES_A_TURN_AWAY = auto()
    PUTS_OUT = auto()
    ENDS_THE_GAME = auto()
    DRAWS_A_CARD = auto()
    RETURNS_ITS_CARD = auto()
    REMOVES_ITS_CARD = auto()
    MOVES_A_CARD = auto()
    SHOWS_A_CARD = auto()  # Somebody may learn where a card of evidence is.
    OFFERS_A_CHOICE = auto()  # The steps inside it may be passed over.
    # Done by several players one after another, these would favour some seat. A card may do any.
    DEPENDS_ON_ORDER = PUTS_OUT | ENDS_THE_GAME | MOVES_A_CARD | DRAWS_A_CARD


@frozen(kw_only=True)
class Step(Conditional):
    """One thing that a rule, a card or a power does.

    A subclass with a `verb` is part of the vocabulary, and its docstring is its line in the manual.
    """

    verb: ClassVar[str]
    traits: ClassVar[Trait]  # It has no default, so that no step can leave it unsaid.
    example: ClassVar[str]  # The value of its verb, for the manual. A word needs none.
    is_word: ClassVar[bool] = False  # Written as a word, and not as a table.
    needs_board: ClassVar[bool] = False
    needs_turn: ClassVar[bool] = False  # Changes the turn in progress.
    needs_card: ClassVar[bool] = False  # Means nothing outside the steps of a card.
    needs_moment: ClassVar[Moment | None] = None  # Means nothing but at this `when`.

    who: Literal["me"] | Others | Player = option(
        "me", 'Who does it. Each of them, in turn order, is then "me".'
    )

    def do_it(self, me: Me) -> Doing[None]:
        """Carry out the verb for one player."""
        raise NotImplementedError

    def sentence(self, words: Wording) -> str:
        """The verb as an instruction to that player."""
        raise NotImplementedError

    def mistakes(self, ruleset: Ruleset) -> Iterable[Finding]:
        """What is wrong with the verb, by key path from this step."""
        return ()

    def branches(self) -> Iterable[tuple[KeyPath, "Step"]]:
        """The steps directly inside this one, by key path from this step."""
        return ()

    @property
    def deck(self) -> str | None:
        """The deck that it draws from."""
        return None

    @property
    def amounts(self) -> Mapping[str, int]:
        """What it adds to counters."""
        return {}

    @property
    def destination(self) -> str | None:
        """Where it sends a token: a room, "any-room" or "start"."""
        return None

    @property
    def reaches_aside(self) -> bool:
        """Whether it lets a player see a card that is set aside."""
        return False

    @property
    def inner(self) -> tuple["Step", ...]:
        """The steps directly inside this one."""
        return tuple(step for _, step in self.branches())

    @cached_property
    def data(self) -> Any:
        """The step as plain data, as it is written in TOML."""
        return self.verb if self.is_word else plain(self)

    @cached_property
    def all_traits(self) -> Trait:
        """Its own, and those of every step inside it."""
        return traits_of(every_step([self]))

    def run(self, me: Me) -> Doing[None]:
        """Carry out the step for everyone whom it names, and whose conditions hold."""
        me.tabletop.step()
        if self.who == "me":
            yield from self._run_for(me)
            return
        named = players_named(me, self.who, me.game.still_in)
        if not named:
            yield me.tells("mechanics.cannot.who")
        elif self.who == "chosen-rival":
            does = {rival: [self.data | {"who": rival}] for rival in named}
            rival = yield from me.picks(
                "mechanics.ask.who", does, steps=self._told(me.tabletop.words)
            )
            yield me.tells("mechanics.picks_rival", rival=rival)
            named = [rival]
        doing = self._run_for_each(me, named)
        if len(named) > 1 and self.all_traits & Trait.DEPENDS_ON_ORDER:
            doing = me.tabletop.together(doing)
        yield from doing

    def _run_for_each(self, me: Me, players: list[str]) -> Doing[None]:
        for player in players:
            if player not in me.game.eliminated:
                me.tabletop.step()
                yield from self._run_for(me.becomes(player))

    def _run_for(self, me: Me) -> Doing[None]:
        if (yield from me.allowed(self)):
            yield from me.proof(self.if_)
            yield from self.do_it(me)

    def told(self, words: Wording, last: bool = True) -> str:
        """The whole step in words. Unless it is the last, quotes show where a condition ends."""
        if self.who != "me":
            steps = words.say("mechanics.quoted", steps=self._told(words))
            who = _WHO.get(self.who, "mechanics.who.player")
            told = words.say(who, player=self.who, steps=steps)
            if self.who in _SEVERAL and Trait.MOVES_A_CARD in self.all_traits:
                return f"{told} {words.say('mechanics.who.all_at_once')}"
            return told
        if last or not (self.if_ or self.unless):
            return self._told(words)
        return self.with_conditions(
            words, words.say("mechanics.quoted", steps=self.sentence(words))
        )

    def _told(self, words: Wording) -> str:
        return self.with_conditions(words, self.sentence(words))


@frozen(kw_only=True)
class WordStep(Step):
    """A step that is one word."""

    is_word = True


def run_steps(steps: Iterable[Step], me: Me) -> Doing[None]:
    """Carry out a list, one step at a time."""
    for step in steps:
        yield from step.run(me)


def tell_steps(steps: Sequence[Step], words: Wording) -> str:
    """A list in words."""
    told = [step.told(words, last=n == len(steps)) for n, step in enumerate(steps, 1)]
    return " ".join(told) or words.say("mechanics.nothing")


def every_step(steps: Iterable[Step]) -> Iterator[Step]:
    """Some steps, each followed by all of those inside it."""
    for step in steps:
        yield step
        yield from every_step(step.inner)


def traits_of(steps: Iterable[Step]) -> Trait:
    """All that any of some steps may do."""
    traits = Trait.NONE
    for step in steps:
        traits |= step.traits
    return traits


def located_steps(steps: Iterable[Step]) -> Iterator[tuple[KeyPath, int, Step]]:
    """Every step of a `do`, with its key path, and how many groups and choices it is inside."""

    def visit(key: KeyPath, nesting: int, step: Step) -> Iterator[tuple[KeyPath, int, Step]]:
        yield key, nesting, step
        for branch, inner in step.branches():
            yield from visit((*key, *branch), nesting + 1, inner)

    for n, step in enumerate(steps):
        yield from visit(("do", n), 0, step)
