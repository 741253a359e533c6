from .card_grid import MARKS, Grid, GridRow, NotesLevel, grid_of_notes
from .card_options import CardOption
from .holdings import Holding, PlayerView
from .menu import Choice, Menu
from .seat_view import SeatView, question_for
from .story import Line, Story, reading_time, theme_text

__all__ = [
    "MARKS",
    "CardOption",
    "Choice",
    "Grid",
    "GridRow",
    "Holding",
    "Line",
    "Menu",
    "NotesLevel",
    "PlayerView",
    "SeatView",
    "Story",
    "grid_of_notes",
    "question_for",
    "reading_time",
    "theme_text",
]
