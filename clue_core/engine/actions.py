"""What a player is asked, and what they can answer."""

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, cast

from attrs import field, frozen

from clue_core.engine.events import Clock, Kinded
from clue_core.engine.movement import Destinations
from clue_core.reading.kinds import Card, Place, Room, Suspect
from clue_core.words.wording import Wording

NOTHING: Mapping[Any, Any] = MappingProxyType({})


def _cards(cards: Iterable[str]) -> tuple[str, ...]:
    return tuple(cards)


def _place(place: str | Sequence[int]) -> Place:
    return cast(Place, tuple(place) if isinstance(place, list) else place)


@frozen
class Refusal:
    """Why something may not be done: a rule's number, or None for a plugin's, and a sentence."""

    rule: int | None
    id: str
    slots: Mapping[str, Any] = field(default=NOTHING, hash=False)

    def told(self, words: Wording) -> str:
        """The reason, as a whole sentence."""
        return words.say(self.id, **self.slots).strip()


@frozen
class Question:
    """A decision that the game waits for: each legal action by name, with its options.

    The options of `suggest` and `accuse` are the rooms that may be named.
    """

    player: Suspect
    actions: Mapping[str, Sequence[Any]]
    text: str = ""  # The words of a plugin's question.
    # Why each usual action that is not on offer is not.
    missing: Mapping[str, Refusal] = field(default=NOTHING, eq=False, repr=False)
    barred: tuple[Card, ...] = field(default=(), repr=False)  # No suggestion may name these.
    # What options of `use` and `choose` do, as steps, where the plugin has said.
    does: Mapping[str, Sequence[Any]] = field(default=NOTHING, repr=False)
    # An offer out of turn. No screen may tell the others that the game waits for this player.
    secret: bool = field(default=False, repr=False)

    @property
    def destinations(self) -> Destinations:
        """The options of `move`, which must be among the actions."""
        return cast(Destinations, self.actions["move"])


class Action(Kinded):
    """An answer to a question. `kind` is its name there, and in the bot protocol."""

    __slots__ = ()


@frozen
class Roll(Action):
    """Throw the dice."""


@frozen
class Move(Action):
    """Walk to a room or a cell that the roll reaches."""

    to: Place = field(converter=_place)


@frozen
class Passage(Action):
    """Take a secret passage instead of rolling."""

    to: Room


@frozen
class Suggest(Action):
    """Name one card of each category, in the order that you would like to see them."""

    cards: tuple[Card, ...] = field(converter=_cards)


@frozen
class Show(Action):
    """Show a card to disprove a suggestion."""

    card: Card


@frozen
class Accuse(Action):
    """Name the cards in the envelope."""

    cards: tuple[Card, ...] = field(converter=_cards)


@frozen
class Choose(Action):
    """Answer a plugin's question."""

    option: str


@frozen
class Use(Action):
    """Use a power or a kept card."""

    name: str


@frozen
class End(Action):
    """End the turn."""


@frozen
class TimeOut(Action):
    """Time is up. The table takes this action for a person; no player can."""

    kind = "timeout"
    clock: Clock
