from .advice import Advice, advise
from .evidence import Casebook, Evidence, Fact
from .odds import Odds
from .phrases import Voice, percent
from .reasons import why, why_not
from .review import Review, review_game
from .suggestions import Idea, asking_order, best_suggestions

__all__ = [
    "Advice",
    "Casebook",
    "Evidence",
    "Fact",
    "Idea",
    "Odds",
    "Review",
    "Voice",
    "advise",
    "asking_order",
    "best_suggestions",
    "percent",
    "review_game",
    "why",
    "why_not",
]
