from .moved import (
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
from .odds import Odds
from .percentage import percent
from .proofs import Deal, deal_with, deal_without, find_deal

__all__ = [
    "Advice",
    "Casebook",
    "Deal",
    "Evidence",
    "Fact",
    "Idea",
    "Odds",
    "Review",
    "advise",
    "best_suggestions",
    "deal_with",
    "deal_without",
    "find_deal",
    "percent",
    "review_game",
]
