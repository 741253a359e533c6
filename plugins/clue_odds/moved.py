"""Released names that now live in `clue_assistant`."""

from clue_assistant import (
    Advice,
    Casebook,
    Evidence,
    Fact,
    Idea,
    Review,
    advise,
    best_suggestions,
    review_game,
)

__all__ = [
    "Advice",
    "Casebook",
    "Evidence",
    "Fact",
    "Idea",
    "Review",
    "advise",
    "best_suggestions",
    "review_game",
]
