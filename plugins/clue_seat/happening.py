"""What a rule, a card or a power did, as one item."""

from typing import Literal, TypeAlias

from attrs import frozen

from clue_core import KeyPath, Player
from clue_seat.outcomes import Outcome

# A "card" has just been drawn. A "kept" one has been played.
HappeningKind: TypeAlias = Literal["rule", "card", "kept", "power"]


@frozen
class Happening:
    """A screen that is short of room drops the flavour first, and never the headline."""

    kind: HappeningKind
    name: str  # For a card that another player keeps face down, that of its deck.
    deck: str | None
    face_down: bool
    picture: KeyPath | None  # Its key in the ruleset's `files`.
    player: Player  # Whom it is about.
    headline: str  # Its name, and who drew or used it.
    why: str  # What set it off; "" for the player's own act.
    flavour: str
    does: str  # What a card that the reader keeps is good for.
    outcomes: tuple[Outcome, ...]
    set_off: tuple["Happening", ...]  # Cards drawn and rules fired by it, in order.
    text: str  # All of that, as one paragraph.
    brief: str  # The same with no flavour.
