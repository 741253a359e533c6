from .board_art import BoardArt
from .palette import colour_of, initials, ink_on
from .pdf import write_pdf
from .pieces import placed_pieces
from .rulebook import RuleLine, rules_in_words
from .shapes import Group
from .svg import board_svg, piece_spots
from .terminal_board import board_text

__all__ = [
    "BoardArt",
    "Group",
    "RuleLine",
    "board_svg",
    "board_text",
    "colour_of",
    "initials",
    "ink_on",
    "piece_spots",
    "placed_pieces",
    "rules_in_words",
    "write_pdf",
]
