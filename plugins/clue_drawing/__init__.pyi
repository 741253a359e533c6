from .artist import Artist
from .browser_files import MAX_FONT_MB, browser_file, browsers_agree_on
from .hyphenation import SITE_SYLLABLES, long_words, site_syllables
from .illustrations.by_name import portrait_of
from .monograms import initials, mark_signs
from .palette import blend, colour_of, ink_on, legible, theme_of
from .photos import browser_picture
from .pictures import focus_of, framing_of, picture_files
from .rulebook import RuleLine, rules_in_words
from .shapes import Area, Box, Curve, Disc, Group, Label, Picture, PictureKey, Shape, Strokes, star
from .svg_drawings import (
    back_svg,
    board_svg,
    card_svg,
    cover_svg,
    emblem_svg,
    piece_spots,
    piece_svg,
)
from .terminal_board import board_key, board_text

__all__ = [
    "MAX_FONT_MB",
    "SITE_SYLLABLES",
    "Area",
    "Artist",
    "Box",
    "Curve",
    "Disc",
    "Group",
    "Label",
    "Picture",
    "PictureKey",
    "RuleLine",
    "Shape",
    "Strokes",
    "back_svg",
    "blend",
    "board_key",
    "board_svg",
    "board_text",
    "browser_file",
    "browser_picture",
    "browsers_agree_on",
    "card_svg",
    "colour_of",
    "cover_svg",
    "emblem_svg",
    "focus_of",
    "framing_of",
    "initials",
    "ink_on",
    "legible",
    "long_words",
    "mark_signs",
    "picture_files",
    "piece_spots",
    "piece_svg",
    "portrait_of",
    "rules_in_words",
    "site_syllables",
    "star",
    "theme_of",
]
