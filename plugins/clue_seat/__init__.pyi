from .grid import MARKS, Grid, GridCell, GridRow, NotesLevel
from .holdings import Dice, Holding, PlayerView
from .menu import CardOption, Choice, Landing, Menu, Route
from .status import Condition
from .story import Line, Story, reading_time, theme_text
from .suggestions import Answer, Suggestion
from .view import SeatView, question_for

__all__ = [
    "MARKS",
    "Answer",
    "CardOption",
    "Choice",
    "Condition",
    "Dice",
    "Grid",
    "GridCell",
    "GridRow",
    "Holding",
    "Landing",
    "Line",
    "Menu",
    "NotesLevel",
    "PlayerView",
    "Route",
    "SeatView",
    "Story",
    "Suggestion",
    "question_for",
    "reading_time",
    "theme_text",
]
