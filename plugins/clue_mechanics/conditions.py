"""`if` and `unless`: what they read, and how they are said."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from types import MappingProxyType
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias

from attrs import Factory, frozen

from clue_core import ENVELOPE, Mark, Notebook, Place, Player, Room, Ruleset, Wording, option
from clue_mechanics.references import KeptName, Measure

EMPTY: Any = Factory(lambda: MappingProxyType({}))
# "last-room" is the last of `cards.rooms`, for a house rule that must fit any edition.
RoomOrWord: TypeAlias = Literal["any", "last-room"] | Room
Amount: TypeAlias = Annotated[int, Mark.REMOVABLE]

_LEAST = "from_round", "at_least", "shared_at_least"
_MOST = "until_round", "at_most", "shared_at_most"


def is_shared(words: Wording, counter: str) -> bool:
    """Whether a counter is the table's, which a sentence must say."""
    return bool(words.ruleset.tables.get("counters", {}).get(counter, {}).get("shared"))


def _is_spent(words: Wording, card: str) -> bool:
    """Whether a kept card is discarded once it is shown, which a sentence must say too."""
    decks = words.ruleset.tables.get("decks", {}).values()
    return any(deck.get("cards", {}).get(card, {}).get("spent") for deck in decks)


class Standing(NamedTuple):
    """All that a condition may read about a player. No hand of evidence is part of it."""

    player: str
    place: Place | None
    round: int
    counters: Mapping[str, int]  # The player's own, and the table's.
    kept: Sequence[str] = ()
    guilty: bool = False
    last: bool = False  # The card whose steps are running is the last of its kind.
    last_room: Room | None = None  # What "last-room" means in this edition.

    @classmethod
    def of(cls, notebook: Notebook, player: str) -> "Standing":
        """A player as a notebook knows them. It knows only its own kept cards, and no pile."""
        counters = {
            name: value
            for (owner, name), value in notebook.counters.items()
            if owner in (player, None)
        }
        kept = [card for _, card in notebook.kept] if player == notebook.you else []
        place, guilty = notebook.tokens.get(player), notebook.seen.get(player) == ENVELOPE
        last_room = notebook.ruleset.cards.rooms[-1]
        return cls(player, place, notebook.round, counters, kept, guilty, last_room=last_room)

    def is_in(self, rooms: Sequence[str]) -> bool:
        """Whether the player stands in one of the rooms of an `in`."""
        if not isinstance(self.place, str):
            return False
        by_word = "any" in rooms or ("last-room" in rooms and self.place == self.last_room)
        return by_word or self.place in rooms

    def measure(self, name: str) -> int:
        """The value of a counter, or the round."""
        return self.round if name == "round" else self.counters.get(name, 0)


@frozen
class Condition:
    """A test of the player. It holds if all of its keys do."""

    in_: Annotated[tuple[RoomOrWord, ...], Mark.ONE_OR_MORE, Mark.REMOVABLE] = option(
        (), "I am in one of these rooms."
    )
    player: Annotated[tuple[Player, ...], Mark.ONE_OR_MORE, Mark.REMOVABLE] = option(
        (), "I am one of these players."
    )
    holds: Annotated[tuple[KeptName, ...], Mark.ONE_OR_MORE, Mark.REMOVABLE] = option(
        (), "I hold one of these kept cards, and must show it to everyone."
    )
    at_least: Annotated[Mapping[Measure, Amount], Mark.REMOVABLE] = option(
        EMPTY, "Each of these counters, or the round, is at least so much."
    )
    at_most: Annotated[Mapping[Measure, Amount], Mark.REMOVABLE] = option(
        EMPTY, "Each of these counters, or the round, is at most so much."
    )
    guilty: bool | None = option(
        None, "My character's card is in the envelope. Only for a power or a kept card."
    )
    last: bool | None = option(
        None, "No other card of this kind is left in the pile. Only for a card."
    )

    def rooms(self, ruleset: Ruleset) -> tuple[str, ...]:
        """`in`, with "last-room" by its name. It may still have "any"."""
        return tuple(ruleset.cards.rooms[-1] if it == "last-room" else it for it in self.in_)

    def met(self, standing: Standing) -> bool:
        """Whether it holds."""
        return (
            (not self.in_ or standing.is_in(self.in_))
            and self.guilty in (None, standing.guilty)
            and self.last in (None, standing.last)
            and (not self.player or standing.player in self.player)
            and (not self.holds or any(card in standing.kept for card in self.holds))
            and all(standing.measure(name) >= least for name, least in self.at_least.items())
            and all(standing.measure(name) <= most for name, most in self.at_most.items())
        )

    def clauses(self, words: Wording, shows: bool = True) -> list[str]:
        """Each key as a clause that can follow "if". `shows` is whether a card held is shown."""
        say, clauses = words.say, []
        if self.guilty is not None:
            clauses.append(
                say("mechanics.clause.guilty" if self.guilty else "mechanics.clause.innocent")
            )
        if self.last is not None:
            clauses.append(
                say("mechanics.clause.last" if self.last else "mechanics.clause.not_last")
            )
        if "any" in self.in_:
            clauses.append(say("mechanics.clause.in_any"))
        elif self.in_:
            clauses.append(say("mechanics.clause.in", rooms=self.rooms(words.ruleset)))
        if self.player:
            clauses.append(say("mechanics.clause.player", players=self.player))
        if self.holds and not shows:
            clauses.append(say("mechanics.clause.has", cards=self.holds))
        elif self.holds and all(_is_spent(words, card) for card in self.holds):
            clauses.append(say("mechanics.clause.spends", cards=self.holds))
        elif self.holds:
            clauses.append(say("mechanics.clause.holds", cards=self.holds))
        for bounds, (of_round, own, shared) in (self.at_least, _LEAST), (self.at_most, _MOST):
            for name, amount in bounds.items():
                clause = of_round if name == "round" else shared if is_shared(words, name) else own
                clauses.append(say(f"mechanics.clause.{clause}", counter=name, amount=amount))
        return clauses


@frozen(kw_only=True)
class Conditional:
    """A step, a rule, a card or a power: anything that takes `if` and `unless`."""

    if_: Annotated[Condition | None, Mark.REMOVABLE] = option(None, "Only if all of this holds.")
    unless: Annotated[Condition | None, Mark.REMOVABLE] = option(None, "Not if all of this holds.")

    @property
    def conditions(self) -> dict[str, Condition]:
        """Those of `if` and `unless` that are given, by key."""
        return {key: it for key, it in (("if", self.if_), ("unless", self.unless)) if it}

    @cached_property
    def asks_guilt(self) -> bool:
        """Whether either has `guilty`."""
        return any(it and it.guilty is not None for it in (self.if_, self.unless))

    def applies(self, standing: Standing) -> bool:
        """Whether `if` holds and `unless` does not."""
        allowed = self.if_ is None or self.if_.met(standing)
        return allowed and not (self.unless and self.unless.met(standing))

    def with_conditions(self, words: Wording, steps: str) -> str:
        """Some sentences, under those conditions."""
        if self.unless == Condition(last=True):  # "Unless no other is left" would be a riddle.
            clauses = Condition(last=False).clauses(words)
            steps = words.say("mechanics.if", conditions=clauses, steps=steps)
        elif self.unless and (clauses := self.unless.clauses(words)):
            unless = "mechanics.unless_all" if len(clauses) > 1 else "mechanics.unless"
            steps = words.say(unless, conditions=clauses, steps=steps)
        if self.if_ and (clauses := self.if_.clauses(words)):
            steps = words.say("mechanics.if", conditions=clauses, steps=steps)
        return steps
