from .card_grid import MARKS, Grid, GridRow, NotesLevel, grid_of_notes
from .card_options import CardOption
from .counters import Gauge
from .detours import Detour
from .happening import Happening
from .holdings import Holding, PlayerView, Rounds
from .menu import Choice, Menu
from .outcomes import Outcome
from .score import Score
from .seat_view import SeatView, question_for
from .secret_offers import Covers
from .story import Line, Story, reading_time, theme_text

__all__ = [
    "MARKS",
    "CardOption",
    "Choice",
    "Covers",
    "Detour",
    "Gauge",
    "Grid",
    "GridRow",
    "Happening",
    "Holding",
    "Line",
    "Menu",
    "NotesLevel",
    "Outcome",
    "PlayerView",
    "Rounds",
    "Score",
    "SeatView",
    "Story",
    "grid_of_notes",
    "question_for",
    "reading_time",
    "theme_text",
]
