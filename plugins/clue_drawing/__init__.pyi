from .board_art import BoardArt
from .lettering import fit_text, wrap
from .palette import DARK, GOLD, GROUND, PAPER, blend, colour_of, initials, ink_on
from .pieces import piece_face, placed_pieces
from .rulebook import RuleLine, rules_in_words
from .shapes import Area, Box, Disc, Group, Label, Line, Picture, Point, Shape, Strokes
from .svg import board_svg
from .terminal_board import board_text

__all__ = [
    "DARK",
    "GOLD",
    "GROUND",
    "PAPER",
    "Area",
    "BoardArt",
    "Box",
    "Disc",
    "Group",
    "Label",
    "Line",
    "Picture",
    "Point",
    "RuleLine",
    "Shape",
    "Strokes",
    "blend",
    "board_svg",
    "board_text",
    "colour_of",
    "fit_text",
    "initials",
    "ink_on",
    "piece_face",
    "placed_pieces",
    "rules_in_words",
    "wrap",
]
