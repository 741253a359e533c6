"""What a plugin can ask the engine to do, from `clue_react`."""

from collections.abc import Sequence

from attrs import frozen

from clue_core.reading.kinds import Card, Place, Room, Suspect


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
    """End the game, with a winner or with none."""

    winner: Suspect | None = None


@frozen
class Announce(Effect):
    """Say one line to some players, or to all."""

    text: str
    to: Sequence[Suspect] | None = None


@frozen
class LayCards(Effect):
    """Tell the table that these cards, of those set aside, lie face down in a room."""

    room: Room
    cards: Sequence[Card]


@frozen
class Ask(Effect):
    """Have a player pick an option. The answer comes back as a `Chose` event with this topic."""

    player: Suspect
    text: str
    options: Sequence[str]
    topic: str = ""
