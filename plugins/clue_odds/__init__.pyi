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
from .proofs import Undecided, deal_with, deal_without, find_deal
from .prover import Prover

__all__ = [
    "Advice",
    "Casebook",
    "Evidence",
    "Fact",
    "Idea",
    "Odds",
    "Prover",
    "Review",
    "Undecided",
    "advise",
    "best_suggestions",
    "deal_with",
    "deal_without",
    "find_deal",
    "percent",
    "review_game",
]
