"""A decision, and the facts that it rests on. A hint puts these into words.

`odds` are always those of the notes alone, as a notebook shows them. A `chance` also takes in what
the rivals have named, and where they have walked.
"""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from attrs import Factory, frozen

from clue_core import Action, Card, Place, Room

Aim: TypeAlias = Literal["suggest", "accuse", "hidden-cards", "reward"]
Risk: TypeAlias = Literal[
    "rival-close", "last-round", "last-chance", "nothing-to-learn", "forgiven", "forced"
]
Gain: TypeAlias = Literal[
    "cards",
    "move",
    "suggestion",
    "turn",
    "counter",
    "draw",
    "doors",
    "hinder",
    "win",
    "keep",
    "least-harm",
]


@frozen
class Proved:
    """The notes prove the answer."""

    cards: tuple[Card, ...]


@frozen
class Gamble:
    """An accusation without proof. `rival` is the nearest to winning, when that is why."""

    cards: tuple[Card, ...]
    odds: float
    chance: float
    why: Risk
    rival: str | None = None


@frozen
class Waiting:
    """The turn ends: it is too early to accuse, it cannot be done here, or points are lacking."""

    why: Literal["unsure", "not-here", "points"]
    cards: tuple[Card, ...]  # The best guess.
    odds: float
    chance: float


@frozen
class Inquiry:
    """A suggestion, and what to expect of it."""

    cards: tuple[Card, ...]  # In the order to rank them.
    bits: float  # How much it should teach about the envelope. One bit halves the doubt.
    tested: Mapping[Card, float]  # Those that may be in the envelope or not, with their odds.
    traced: tuple[Card, ...]  # Those that are not in it, and whose holder is unknown.
    silent: tuple[Card, ...]  # Those that no rival can show.
    own: tuple[Card, ...]  # Of those, the player's own.
    first: Card | None  # What a holder of several must show, where the order decides it.


@frozen
class Heading:
    """A move toward a room. `place` is where it ends, or None for a roll."""

    place: Place | None
    room: Room
    turns: float  # How many more it takes on average; 0 if `place` is the room.
    aim: Aim
    tested: Mapping[Card, float] = Factory(dict)  # What a suggestion there can test, with its odds.
    count: int = 0  # The hidden cards there.
    chances: Mapping[Room, float] = Factory(dict)  # That a roll reaches each of the best rooms.


@frozen
class Detour:
    """A move for the sake of some rules, and the turns that it gains by them."""

    place: Place
    turns: float
    rules: tuple[str, ...]
    avoids: bool = False  # Whether it keeps clear of those rules, rather than setting them off.


@frozen
class Escaping:
    """A move toward a place where a rule, a power or a kept card wins, or a wait there."""

    name: str
    place: Place
    stays: bool = False


@frozen
class Aimless:
    """No place is better than another."""


@frozen
class Giving:
    """The card that gives least away, or tells a partner most, and the rivals who have seen it."""

    card: Card
    why: Literal["only", "seen", "known", "keep-room", "partner", "gift", "any"]
    rivals: tuple[str, ...] = ()


@frozen
class Looking:
    """The rival whose hand has most to teach, and how many of its cards are unknown."""

    rival: str
    unknown: int
    size: int


@frozen
class Naming:
    """The card whose whereabouts would teach most."""

    card: Card
    odds: float


@frozen
class Merit:
    """A power, a kept card or an option, with the turns that it saves and the main reason."""

    name: str
    turns: float
    why: Gain


@frozen
class Forced:
    """It is the only choice."""


@frozen
class Blind:
    """A plugin's question that does not say what its options do."""


Ground: TypeAlias = (
    Proved
    | Gamble
    | Waiting
    | Inquiry
    | Heading
    | Detour
    | Escaping
    | Aimless
    | Giving
    | Looking
    | Naming
    | Merit
    | Forced
    | Blind
)


@frozen
class Decision:
    """A legal answer to a question, and its ground."""

    action: Action
    ground: Ground
    estimated: bool = False  # There are too many deals to count, so its odds are from a sample.
