from .casebook import Casebook
from .dealing import Dealing
from .entries import MISSED
from .evidence import Evidence, Fact
from .hints import Advice, advise
from .ideas import Idea, best_suggestions
from .notes import Notes
from .notes_file import NotesFile
from .review import Review, review_game
from .toml_editing.document import TomlDocument
from .toml_editing.values import TOML_WIDTH, toml_key, toml_pair, toml_value

__all__ = [
    "MISSED",
    "TOML_WIDTH",
    "Advice",
    "Casebook",
    "Dealing",
    "Evidence",
    "Fact",
    "Idea",
    "Notes",
    "NotesFile",
    "Review",
    "TomlDocument",
    "advise",
    "best_suggestions",
    "review_game",
    "toml_key",
    "toml_pair",
    "toml_value",
]
