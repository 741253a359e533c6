"""What there is to choose about a printout."""

from typing import Literal, TypeAlias

Paper: TypeAlias = Literal["a4", "letter", "a3"]
Backs: TypeAlias = Literal["duplex", "fold", "none"]

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4), "a3": (297, 420)}  # In millimetres.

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
    "instructions",
)
"""The parts of a printout, in its order."""
