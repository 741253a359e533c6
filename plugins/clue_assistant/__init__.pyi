from .advice import Advice, advise
from .casebook import Casebook
from .evidence import Evidence, Fact
from .review import Review, review_game
from .suggestions import Idea, best_suggestions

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
