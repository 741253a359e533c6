"""What there is to choose about a printout."""

from typing import Literal, TypeAlias

Paper: TypeAlias = Literal["a4", "letter", "a3"]
Backs: TypeAlias = Literal["duplex", "fold", "none"]
CardSize: TypeAlias = Literal["standard", "poker"]

MAX_EXTRA_CARDS = 900
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4), "a3": (297, 420)}  # In millimetres.
CARD_SIZES = {"standard": (60, 84), "poker": (63, 88)}
MAX_SETS = 26  # Each has a letter.

PARTS = (
    "cover",
    "story",
    "rules",
    "cards",
    "board",
    "tokens",
    "extras",
    "envelope",
    "notebooks",
    "signs",
    "host",
    "instructions",
)
"""The parts of a printout, in its order."""


def usual_parts(sets: int = 1) -> tuple[str, ...]:
    """What is printed unless parts are named: no signs, and a host's page only for several sets."""
    left_out = ("signs",) if sets > 1 else ("signs", "host")
    return tuple(part for part in PARTS if part not in left_out)
