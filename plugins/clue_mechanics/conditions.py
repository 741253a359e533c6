"""`if` and `unless`: what they read, and how they are said."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias

from attrs import Factory, frozen

from clue_core import Mark, Notebook, Place, Player, Room, Wording, option
from clue_mechanics.references import KeptName, Measure

EMPTY: Any = Factory(lambda: MappingProxyType({}))
Amount: TypeAlias = Annotated[int, Mark.REMOVABLE]

_LEAST = "from_round", "at_least", "shared_at_least"
_MOST = "until_round", "at_most", "shared_at_most"


def is_shared(words: Wording, counter: str) -> bool:
    """Whether a counter is the table's, which a sentence must say."""
    return bool(words.ruleset.tables.get("counters", {}).get(counter, {}).get("shared"))


def is_among(place: Place | None, rooms: Sequence[str]) -> bool:
    """Whether a place is one of some rooms, which may be given as "any"."""
    return isinstance(place, str) and (place in rooms or "any" in rooms)


class Standing(NamedTuple):
    """All that a condition may read about a player. No hand of evidence is part of it."""

    player: str
    place: Place | None
    round: int
    counters: Mapping[str, int]  # The player's own, and the table's.
    kept: Sequence[str] = ()

    @classmethod
    def of(cls, notebook: Notebook, player: str) -> "Standing":
        """A player as a notebook knows them. It knows only its own kept cards."""
        counters = {
            name: value
            for (owner, name), value in notebook.counters.items()
            if owner in (player, None)
        }
        kept = [card for _, card in notebook.kept] if player == notebook.you else []
        return cls(player, notebook.tokens.get(player), notebook.round, counters, kept)

    def measure(self, name: str) -> int:
        """The value of a counter, or the round."""
        return self.round if name == "round" else self.counters.get(name, 0)


@frozen
class Condition:
    """A test of the player. It holds if all of its keys do."""

    in_: Annotated[tuple[Literal["any"] | Room, ...], Mark.ONE_OR_MORE, Mark.REMOVABLE] = option(
        (), "I am in one of these rooms."
    )
    player: Annotated[tuple[Player, ...], Mark.ONE_OR_MORE, Mark.REMOVABLE] = option(
        (), "I am one of these players."
    )
    holds: Annotated[tuple[KeptName, ...], Mark.ONE_OR_MORE, Mark.REMOVABLE] = option(
        (), "I hold one of these kept cards, and show it to everyone."
    )
    at_least: Annotated[Mapping[Measure, Amount], Mark.REMOVABLE] = option(
        EMPTY, "Each of these counters, or the round, is at least so much."
    )
    at_most: Annotated[Mapping[Measure, Amount], Mark.REMOVABLE] = option(
        EMPTY, "Each of these counters, or the round, is at most so much."
    )

    def met(self, standing: Standing) -> bool:
        """Whether it holds."""
        return (
            (not self.in_ or is_among(standing.place, self.in_))
            and (not self.player or standing.player in self.player)
            and (not self.holds or any(card in standing.kept for card in self.holds))
            and all(standing.measure(name) >= least for name, least in self.at_least.items())
            and all(standing.measure(name) <= most for name, most in self.at_most.items())
        )

    def clauses(self, words: Wording) -> list[str]:
        """Each key as a clause that can follow "if"."""
        say, clauses = words.say, []
        if "any" in self.in_:
            clauses.append(say("mechanics.clause.in_any"))
        elif self.in_:
            clauses.append(say("mechanics.clause.in", rooms=self.in_))
        if self.player:
            clauses.append(say("mechanics.clause.player", players=self.player))
        if self.holds:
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

    def applies(self, standing: Standing) -> bool:
        """Whether `if` holds and `unless` does not."""
        allowed = self.if_ is None or self.if_.met(standing)
        return allowed and not (self.unless and self.unless.met(standing))

    def with_conditions(self, words: Wording, steps: str) -> str:
        """Some sentences, under those conditions."""
        if self.unless and (clauses := self.unless.clauses(words)):
            unless = "mechanics.unless_all" if len(clauses) > 1 else "mechanics.unless"
            steps = words.say(unless, conditions=clauses, steps=steps)
        if self.if_ and (clauses := self.if_.clauses(words)):
            steps = words.say("mechanics.if", conditions=clauses, steps=steps)
        return steps
