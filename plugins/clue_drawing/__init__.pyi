from .palette import colour_of, initials, ink_on
from .pdf import write_pdf
from .rulebook import RuleLine, rules_in_words
from .svg import board_svg, piece_spots
from .terminal_board import board_text

__all__ = [
    "RuleLine",
    "board_svg",
    "board_text",
    "colour_of",
    "initials",
    "ink_on",
    "piece_spots",
    "rules_in_words",
    "write_pdf",
]
