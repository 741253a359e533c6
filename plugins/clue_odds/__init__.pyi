from .advice import Advice, advise
from .casebook import Casebook
from .evidence import Evidence, Fact
from .odds import Odds
from .phrases import percent
from .review import Review, review_game
from .suggestions import Idea, best_suggestions

__all__ = [
    "Advice",
    "Casebook",
    "Evidence",
    "Fact",
    "Idea",
    "Odds",
    "Review",
    "advise",
    "best_suggestions",
    "percent",
    "review_game",
]
