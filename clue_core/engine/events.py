"""What happens in a game. Each event states facts, and who may see them."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar, Literal, TypeAlias

from attrs import frozen

from clue_core.reading.kinds import Card, Place, Room, Suspect, Weapon

if TYPE_CHECKING:
    from clue_core.ruleset.model import Ruleset

Audience: TypeAlias = tuple[Suspect, ...] | None
Clock: TypeAlias = Literal["turn", "suggestion"]
Reason: TypeAlias = Literal[
    "solved", "last-player", "all-eliminated", "wrong-accusation", "rounds", "plugin"
]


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
    ruleset: "Ruleset"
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
    """The dice were thrown."""

    kind = "rolled"
    player: Suspect
    dice: tuple[int, ...]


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
    piece: Card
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
class Ended(Public):
    """The last event: who won, if anyone, and what the envelope held."""

    kind = "ended"
    winner: Suspect | None
    cards: tuple[Card, ...]
    reason: Reason
