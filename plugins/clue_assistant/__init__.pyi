from .casebook import Casebook, Explained
from .dealing import Dealing
from .entries import NotesEntry
from .evidence import Evidence, Fact
from .hints import Advice, advise
from .notes import Notes
from .notes_file import NotesFile
from .review import Review, review_game
from .suggestions import Idea, best_suggestions

__all__ = [
    "Advice",
    "Casebook",
    "Dealing",
    "Evidence",
    "Explained",
    "Fact",
    "Idea",
    "Notes",
    "NotesEntry",
    "NotesFile",
    "Review",
    "advise",
    "best_suggestions",
    "review_game",
]
