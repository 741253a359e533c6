"""What a plugin can ask the engine to do, from `clue_react`."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from attrs import field, frozen

from clue_core.reading.kinds import EMPTY, Card, Place, Room, Suspect
from clue_core.ruleset.layout import Door


class Effect:
    """A change to the game. The engine checks it, carries it out, and tells it as an event."""

    __slots__ = ()


@frozen
class Reveal(Effect):
    """Show cards of a player's hand, or with None of those set aside, to some players or to all."""

    player: Suspect | None
    cards: Sequence[Card]
    to: Sequence[Suspect] | None = None


@frozen
class MovePiece(Effect):
    """Put a suspect's token on any place, or a weapon in any room."""

    piece: Card
    to: Place


@frozen
class ExtraTurn(Effect):
    """Give a player a turn as soon as this one ends."""

    player: Suspect


@frozen
class SkipTurn(Effect):
    """Make a player miss their next turn."""

    player: Suspect


@frozen
class Eliminate(Effect):
    """Put a player out. They do not see the envelope, and still disprove."""

    player: Suspect


@frozen
class EndGame(Effect):
    """End the game, with a winner and their team, or with none. `ending.most` overrules both."""

    winner: Suspect | None = None


@frozen
class AllLose(Effect):
    """End the game with no winner, whatever the points."""


@frozen
class Announce(Effect):
    """Say one line to some players, or to all.

    `you` has the same line for each player whom it names, as said to them. It is no secret.
    """

    text: str
    to: Sequence[Suspect] | None = None
    you: Mapping[Suspect, str] = field(default=EMPTY, repr=False, hash=False)


@frozen
class LayCards(Effect):
    """Tell the table that these cards, of those set aside, lie face down in a room."""

    room: Room
    cards: Sequence[Card]


@frozen
class Ask(Effect):
    """Have a player pick an option. The answer comes back as a `Chose` event with this topic.

    `does` says what each option leads to, as the steps of a ruleset, so that bots choose well.
    Nobody else may learn of a `secret` question, so its last option is taken when time is up.
    """

    player: Suspect
    text: str
    options: Sequence[str]
    topic: str = ""
    does: Mapping[str, Sequence[Any]] = field(default=EMPTY, repr=False, hash=False)
    secret: bool = field(default=False, repr=False)


@frozen
class OneByOne(Effect):
    """Carry out a generator's effects, resuming it after each. `yield Ask(...)` is the answer."""

    effects: Iterable[Effect]


@frozen
class Together(Effect):
    """As `OneByOne`, but `EndGame` and rule 23 wait until its end, and its winners all win."""

    effects: Iterable[Effect]


@frozen
class Give(Effect):
    """Move cards from a player's hand, or with None from those set aside, to another hand."""

    player: Suspect | None
    to: Suspect
    cards: Sequence[Card]


@frozen
class AskFor(Effect):
    """A player names any cards, and some others or all answer as to a suggestion."""

    player: Suspect
    cards: Sequence[Card]
    of: Sequence[Suspect] | None = None


@frozen
class TellGuilt(Effect):
    """Tell some players, or all, whether a player's own card is in the envelope."""

    player: Suspect
    to: Sequence[Suspect] | None = None


@frozen
class Decline(Effect):
    """From `clue_interrupt`: the player who is about to answer openly gives no answer."""

    player: Suspect


@frozen
class Stay(Effect):
    """From `clue_interrupt`: the token that is about to be fetched stays where it is."""

    player: Suspect


@frozen
class UseNow(Effect):
    """Tell the table that a player uses a power, or a card kept from `deck`, out of turn."""

    player: Suspect
    name: str
    deck: str | None = None


@frozen
class Lack(Effect):
    """Tell some players, or all, that a player holds none of these cards. It must be true."""

    player: Suspect
    cards: Sequence[Card]
    to: Sequence[Suspect] | None = None


@frozen
class Trigger(Effect):
    """Tell the table that a rule has fired for a player. The lab counts these."""

    player: Suspect
    name: str


@frozen
class Draw(Effect):
    """A player draws a card of a plugin's deck. Only they see one that they keep."""

    player: Suspect
    deck: str
    card: str
    keep: bool = False


@frozen
class ShowKept(Effect):
    """A player shows everyone a kept card, and gives it up if it is `spent`."""

    player: Suspect
    card: str
    spent: bool = False


@frozen
class Count(Effect):
    """Show the value of a player's counter, or with None of the table's."""

    player: Suspect | None
    counter: str
    value: int


@frozen
class ShutDoors(Effect):
    """Shut these doors, out of `layout.doors`, and open all others."""

    doors: Sequence[Door]


@frozen
class ChangeRoll(Effect):
    """Make the current player's roll so much more or less, whether it is made yet or not."""

    by: int


@frozen
class Reroll(Effect):
    """Throw the moving dice again, if the current player has rolled and not yet moved."""


@frozen
class ExtraMove(Effect):
    """Let the current player make one more move. It earns no second suggestion."""


@frozen
class ExtraSuggestion(Effect):
    """Let the current player make one more suggestion where they stand. It costs no move."""


@frozen
class Offer:
    """A power, or a card kept from `deck`, that may be used now. `does` is as in `Ask`."""

    name: str
    deck: str | None = None
    does: Sequence[Any] = ()
