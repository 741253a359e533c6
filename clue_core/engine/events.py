"""What happens in a game. Each event states facts, and who may see them."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Annotated, Any, ClassVar, Literal, TypeAlias

from attrs import field, frozen

from clue_core.reading.kinds import Card, Names, Place, Room, Suspect, Weapon
from clue_core.ruleset.layout import Door
from clue_core.ruleset.model import Ruleset

Audience: TypeAlias = tuple[Suspect, ...] | None
Clock: TypeAlias = Literal["turn", "suggestion"]
Reason: TypeAlias = Literal[
    "solved", "last-player", "all-eliminated", "wrong-accusation", "rounds", "plugin"
]


def _rare(default: Any) -> Any:
    """A field that only some rules use. A record leaves it out while it has its default."""
    return field(default=default, repr=False, hash=False, metadata={"rare": True})


class Event:
    """Something that happened. `kind` is its name in a record."""

    __slots__ = ()
    kind: ClassVar[str]

    @property
    def seen_by(self) -> Audience:
        """The players who see it, or None for everyone, onlookers included."""
        raise NotImplementedError(f"{type(self).__name__} must state its audience")

    def visible_to(self, player: str | None) -> bool:
        """Whether a player, or with None an onlooker, sees it."""
        return self.seen_by is None or player in self.seen_by


class Public(Event):
    """Seen by everyone."""

    __slots__ = ()
    seen_by: ClassVar[Audience] = None


class Sealed(Event):
    """Seen by nobody."""

    __slots__ = ()
    seen_by: ClassVar[Audience] = ()


@frozen
class Private(Event):
    """Seen by its player alone."""

    player: Suspect

    @property
    def seen_by(self) -> Audience:
        return (self.player,)


@frozen
class Opened(Public):
    """The first event: the rules, and the players in turn order."""

    kind = "game"
    format: int
    ruleset: Ruleset
    players: tuple[Suspect, ...]


@frozen
class EnvelopeSealed(Sealed):
    """The answer went into the envelope."""

    kind = "sealed"
    cards: tuple[Card, ...]


@frozen
class SetAside(Sealed):
    """Cards were left face down, held by nobody."""

    kind = "set_aside"
    cards: tuple[Card, ...]


@frozen
class Dealt(Private):
    """A player got their hand."""

    kind = "dealt"
    cards: tuple[Card, ...]


@frozen
class Began(Public):
    """The table as it stands before the first turn."""

    kind = "began"
    hand_sizes: Mapping[Suspect, int]
    face_up: tuple[Card, ...]
    tokens: Mapping[Suspect, Place]
    weapons: Mapping[Weapon, Room]


@frozen
class Placed(Public):
    """Some of the cards set aside lie in a room."""

    kind = "placed"
    room: Room
    count: int


@frozen
class Turn(Public):
    """A player's turn began."""

    kind = "turn"
    player: Suspect


@frozen
class Rolled(Public):
    """The dice were thrown. `faces` are those of further dice, which move nobody."""

    kind = "rolled"
    player: Suspect
    dice: tuple[int, ...]
    faces: Mapping[str, str] = _rare(MappingProxyType({}))
    bonus: int = _rare(0)

    @property
    def total(self) -> int:
        """How many steps the roll gives."""
        return sum(self.dice) + self.bonus


@frozen
class Moved(Public):
    """The current player's token moved."""

    kind = "moved"
    player: Suspect
    to: Place
    via: Literal["dice", "passage", "plugin"]


@frozen
class Suggested(Public):
    """A suggestion was made. The answers that follow are about its cards."""

    kind = "suggested"
    player: Suspect
    cards: tuple[Card, ...]


@frozen
class Ranked(Private):
    """The order in which the suggester wants to see the cards (rule 19)."""

    kind = "ranked"
    cards: tuple[Card, ...]


@frozen
class Summoned(Public):
    """A weapon, or another player's token, was moved."""

    kind = "summoned"
    piece: Annotated[str, Names.ANY]
    to: Place


@frozen
class Passed(Public):
    """A player holds none of the suggested cards."""

    kind = "passed"
    player: Suspect


@frozen
class Disproved(Public):
    """A player holds at least one of the suggested cards."""

    kind = "disproved"
    player: Suspect


@frozen
class Shown(Event):
    """A holder showed cards. `lacks` is what the way of choosing proves them not to have."""

    kind = "shown"
    player: Suspect
    cards: tuple[Card, ...]
    lacks: tuple[Card, ...]
    seen_by: Audience = None


@frozen
class Undisproved(Public):
    """Everyone passed on this player's suggestion."""

    kind = "undisproved"
    player: Suspect


@frozen
class Revealed(Event):
    """Cards were seen outside a suggestion: a player's, or with None those set aside."""

    kind = "revealed"
    player: Suspect | None
    cards: tuple[Card, ...]
    seen_by: Audience = None


@frozen
class Accused(Public):
    """An accusation was made."""

    kind = "accused"
    player: Suspect
    cards: tuple[Card, ...]
    correct: bool


@frozen
class Peeked(Private):
    """A wrong accuser saw the envelope."""

    kind = "peeked"
    cards: tuple[Card, ...]


@frozen
class Eliminated(Public):
    """A player takes no more turns, and still disproves."""

    kind = "eliminated"
    player: Suspect


@frozen
class Forgiven(Public):
    """A wrong accuser stays in, without seeing the envelope."""

    kind = "forgiven"
    player: Suspect


@frozen
class TimedOut(Public):
    """A person's clock ran out."""

    kind = "timed_out"
    player: Suspect
    clock: Clock


@frozen
class TurnGained(Public):
    """A player takes an extra turn when this one ends."""

    kind = "turn_gained"
    player: Suspect


@frozen
class TurnLost(Public):
    """A player misses their next turn."""

    kind = "turn_lost"
    player: Suspect


@frozen
class Announced(Event):
    """A plugin said something."""

    kind = "announced"
    text: str
    seen_by: Audience = None


@frozen
class Asked(Private):
    """A plugin put a question to a player."""

    kind = "asked"
    text: str
    options: tuple[str, ...]


@frozen
class Chose(Private):
    """A player answered a plugin's question. `topic` is the one that the plugin gave."""

    kind = "chose"
    option: str
    topic: str


@frozen
class Lacked(Event):
    """A player holds none of some cards."""

    kind = "lacked"
    player: Suspect
    cards: tuple[Card, ...]
    seen_by: Audience = None


@frozen
class Triggered(Public):
    """A rule fired for a player."""

    kind = "triggered"
    player: Suspect
    name: str


@frozen
class Used(Public):
    """A player used a power, or a card that they had kept from `deck`."""

    kind = "used"
    player: Suspect
    name: str
    deck: str | None = _rare(None)


@frozen
class Drew(Public):
    """A player drew from a deck. `card` is None for one that they keep."""

    kind = "drew"
    player: Suspect
    deck: str
    card: str | None


@frozen
class Kept(Private):
    """The card that a player drew and keeps."""

    kind = "kept"
    deck: str
    card: str


@frozen
class Held(Public):
    """A player showed a kept card, and gave it up if it is `spent`."""

    kind = "held"
    player: Suspect
    card: str
    spent: bool


@frozen
class Counted(Public):
    """A player's counter, or with None the table's, has a new value."""

    kind = "counted"
    player: Suspect | None
    counter: str
    value: int


@frozen
class Shut(Public):
    """Every door that is now shut, each as its two places."""

    kind = "shut"
    doors: tuple[Door, ...]


@frozen
class RollChanged(Public):
    """A roll is so much more or less. `total` is None if it is yet to be made."""

    kind = "roll_changed"
    player: Suspect
    by: int
    total: int | None


@frozen
class MoveGained(Public):
    """The current player may make one more move."""

    kind = "move_gained"
    player: Suspect


@frozen
class SuggestionGained(Public):
    """The current player may make one more suggestion."""

    kind = "suggestion_gained"
    player: Suspect


@frozen
class Named(Public):
    """The people's own names, by the character that each plays."""

    kind = "named"
    names: Mapping[Suspect, str]


@frozen
class HandedOver(Public):
    """A bot plays for a person, or with None the person is back."""

    kind = "handed_over"
    player: Suspect
    bot: str | None


@frozen
class Ended(Public):
    """The last event: who won, if anyone, and what the envelope held."""

    kind = "ended"
    winner: Suspect | None
    cards: tuple[Card, ...]
    reason: Reason
