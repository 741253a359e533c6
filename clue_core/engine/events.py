"""What happens in a game. Each event states facts, and who may see them."""

import re
from collections.abc import Mapping
from types import MappingProxyType
from typing import Annotated, Any, ClassVar, Literal, TypeAlias

from attrs import Factory, field, frozen

from clue_core.descriptions import Declared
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


class Kinded:
    """Its `kind`, in a record and the protocol, is its class's name: `timed_out` for `TimedOut`."""

    __slots__ = ()
    kind: ClassVar[str]

    def __init_subclass__(cls) -> None:
        if cls.__module__.startswith("clue_core.") and "kind" not in vars(cls):
            cls.kind = re.sub("(?<=.)(?=[A-Z])", "_", cls.__name__).lower()


class Event(Kinded):
    """Something that happened. `kind` is its name in a record."""

    __slots__ = ()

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


@frozen
class AboutAPlayer(Public):
    """Seen by everyone, and about one player."""

    player: Suspect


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
    """The first event: the rules with every key, and the players in turn order."""

    kind = "game"
    format: int
    ruleset: Ruleset
    players: tuple[Suspect, ...]
    # It follows from the ruleset, so it is not written down: a reader asks the plugins again.
    declared: Declared = field(
        default=Declared(), eq=False, repr=False, metadata={"internal": True}
    )


@frozen
class EnvelopeSealed(Sealed):
    """The answer went into the envelope."""

    kind = "sealed"
    cards: tuple[Card, ...]


@frozen
class SetAside(Sealed):
    """Cards were left face down, held by nobody. It is left out if there are none."""

    cards: tuple[Card, ...]


@frozen
class Dealt(Private):
    """A player got their hand."""

    cards: tuple[Card, ...]


@frozen
class Began(Public):
    """The table before the first turn. Dummies are among the players and `hand_sizes`."""

    hand_sizes: Mapping[Suspect, int]
    face_up: tuple[Card, ...]
    tokens: Mapping[Suspect, Place]
    weapons: Mapping[Weapon, Room]
    teams: tuple[tuple[Suspect, ...], ...] = _rare(())
    dummies: tuple[Suspect, ...] = _rare(())


@frozen
class Placed(Public):
    """So many of the cards set aside lie in a room."""

    room: Room
    count: int


@frozen
class Turn(AboutAPlayer):
    """A player's turn began."""


@frozen
class Rolled(AboutAPlayer):
    """The dice were thrown. `faces` is what further dice show, and `bonus` is added."""

    dice: tuple[int, ...]
    faces: Mapping[str, str] = _rare(MappingProxyType({}))
    bonus: int = _rare(0)

    @property
    def total(self) -> int:
        """How many steps the roll gives."""
        return sum(self.dice) + self.bonus


@frozen
class Moved(AboutAPlayer):
    """The current player's token moved, `via` `dice`, `passage` or `plugin`."""

    to: Place
    via: Literal["dice", "passage", "plugin"]


@frozen
class Suggested(AboutAPlayer):
    """A suggestion was made. The answers that follow are about its cards."""

    cards: tuple[Card, ...]


@frozen
class AskedFor(AboutAPlayer):
    """A player asked for some cards, of any kinds. The answers follow as for a suggestion."""

    cards: tuple[Card, ...]


@frozen
class Ranked(Private):
    """The order in which an asker wants to see the cards, where they pick (rule 19)."""

    cards: tuple[Card, ...]


@frozen
class Summoned(Public):
    """A weapon, or another player's token, was moved."""

    piece: Annotated[str, Names.ANY]
    to: Place


@frozen
class Passed(AboutAPlayer):
    """A player holds none of the suggested cards."""


@frozen
class Disproved(AboutAPlayer):
    """A player holds at least one of the suggested cards."""


@frozen
class Declined(AboutAPlayer):
    """A player openly gave no answer. It tells nothing of their hand."""


@frozen
class Shown(Event):
    """A holder showed cards to the asker. They hold none of `lacks`, or it would be shown."""

    player: Suspect
    cards: tuple[Card, ...]
    lacks: tuple[Card, ...]
    seen_by: Audience = None


@frozen
class Undisproved(AboutAPlayer):
    """Nobody disproved this player's suggestion or question."""


@frozen
class Revealed(Event):
    """Cards were seen outside an answer: a player's, or with None those set aside."""

    player: Suspect | None
    cards: tuple[Card, ...]
    seen_by: Audience = None


@frozen
class Gave(Public):
    """So many cards went from a player, or with None from those set aside, `to` another."""

    player: Suspect | None
    to: Suspect
    count: int


@frozen
class Received(Event):
    """The cards of the `Gave` just before. The two players see it."""

    player: Suspect
    giver: Suspect | None
    cards: tuple[Card, ...]
    seen_by: Audience = None


@frozen
class Guilt(Event):
    """Whether a player's own card is in the envelope."""

    player: Suspect
    guilty: bool
    seen_by: Audience = None


@frozen
class Accused(AboutAPlayer):
    """An accusation was made."""

    cards: tuple[Card, ...]
    correct: bool


@frozen
class Peeked(Private):
    """A wrong accuser saw the envelope."""

    cards: tuple[Card, ...]


@frozen
class Eliminated(AboutAPlayer):
    """A player takes no more turns, and still disproves."""


@frozen
class Forgiven(AboutAPlayer):
    """A wrong accuser stays in, without seeing the envelope."""


@frozen
class TimedOut(AboutAPlayer):
    """A person's `turn` or `suggestion` clock ran out."""

    clock: Clock


@frozen
class TurnGained(AboutAPlayer):
    """A player takes an extra turn when this one ends."""


@frozen
class TurnLost(AboutAPlayer):
    """A player misses their next turn."""


@frozen
class Announced(Event):
    """A plugin said something. `you` has the same words as said to the players whom they name."""

    text: str
    seen_by: Audience = None
    you: Mapping[Suspect, str] = field(
        default=MappingProxyType({}), eq=False, repr=False, metadata={"rare": True}
    )


@frozen
class Asked(Private):
    """A plugin put a question to a player."""

    text: str
    options: tuple[str, ...]


@frozen
class Chose(Private):
    """A player answered a plugin's question. `topic` is the one that the plugin gave."""

    option: str
    topic: str


@frozen
class Lacked(Event):
    """A player holds none of some cards."""

    player: Suspect
    cards: tuple[Card, ...]
    seen_by: Audience = None


@frozen
class Triggered(AboutAPlayer):
    """A rule fired for a player."""

    name: str


@frozen
class Used(AboutAPlayer):
    """A player used a power, or a card that they had kept from `deck`."""

    name: str
    deck: str | None = _rare(None)


@frozen
class Drew(AboutAPlayer):
    """A player drew from a deck. `card` is None for one that they keep."""

    deck: str
    card: str | None


@frozen
class Kept(Private):
    """The card that a player drew and keeps."""

    deck: str
    card: str


@frozen
class Held(AboutAPlayer):
    """A player showed a kept card, and gave it up if it is `spent`."""

    card: str
    spent: bool


@frozen
class Counted(Public):
    """A player's counter, or with None the table's, has a new value."""

    player: Suspect | None
    counter: str
    value: int


@frozen
class Shut(Public):
    """Every door that is now shut, each as its two places."""

    doors: tuple[Door, ...]


@frozen
class RollChanged(AboutAPlayer):
    """A roll is so much more or less. `total` is None if it is yet to be made."""

    by: int
    total: int | None


@frozen
class MoveGained(AboutAPlayer):
    """The current player may make one more move."""


@frozen
class SuggestionGained(AboutAPlayer):
    """The current player may make one more suggestion."""


@frozen
class Named(Public):
    """The people's own names, by the character that each plays. Bots are not told."""

    names: Mapping[Suspect, str]


@frozen
class HandedOver(AboutAPlayer):
    """A bot plays for a person, or with None the person is back. Bots are not told."""

    bot: str | None


@frozen
class Ended(Public):
    """The last event. `winner` is the one of `winners` whose act won, or else the first."""

    winner: Suspect | None
    cards: tuple[Card, ...]
    reason: Reason
    winners: tuple[Suspect, ...] = field(
        default=Factory(lambda self: (self.winner,) if self.winner else (), takes_self=True),
        repr=False,
    )
