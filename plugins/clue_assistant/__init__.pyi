from .casebook import Casebook
from .dealing import Dealing
from .evidence import Evidence, Fact
from .hints import Advice, advise
from .ideas import Idea, best_suggestions
from .notes import Notes
from .notes_file import NotesFile
from .review import Review, review_game

__all__ = [
    "Advice",
    "Casebook",
    "Dealing",
    "Evidence",
    "Fact",
    "Idea",
    "Notes",
    "NotesFile",
    "Review",
    "advise",
    "best_suggestions",
    "review_game",
]
