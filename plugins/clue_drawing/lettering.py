"""Fits any text into a box: it wraps, then shrinks, and splits a word only as a last resort."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import TypeAlias

from attrs import frozen

from clue_drawing.shapes import Label, Point

Measure: TypeAlias = Callable[[str], float]  # The width of some text at size 1.

LEADING = 1.2
_BASELINE = 0.95  # Below the top of a line, which puts capitals in its middle.
_SHRINK = 0.94
# A no-break space is part of its word, and so is a plain one that is typed for it in French.
_WORD = re.compile(r"(?:«[ ]|[\S\u00a0\u202f]|(?<=\S)[ ](?=[?!:;»]))+")
_NARROWEST = 0.62  # In a font that gives every letter one width.
LEFT_TO_RIGHT, RIGHT_TO_LEFT = "\u200e", "\u200f"  # Marks with no width.


@lru_cache(maxsize=4096)
def screen_width(text: str) -> float:
    """A generous guess for a bold serif face, since a browser picks its own font."""
    return sum(map(_letter_width, text))


def regular_screen_width(text: str) -> float:
    """The same for the regular face."""
    return screen_width(text) * (0.88 if text.isascii() else 0.95)


def any_font_width(text: str) -> float:
    """A guess for an author's own font, whose narrow letters may be as wide as the rest."""
    return sum(max(width, _NARROWEST) for width in map(_letter_width, text) if width)


def _letter_width(letter: str) -> float:
    if unicodedata.category(letter) in ("Mn", "Cf"):
        return 0
    if unicodedata.east_asian_width(letter) in "WF" or letter in "MWmw@%&ЖШЩЮФМжшщюф":
        return 1.05
    if letter in " .,:;'’!|()[]Iijlft":
        return 0.38
    return 0.8 if letter.isupper() else 0.64


@frozen
class Lettering:
    """Lines of text at the size that fits."""

    lines: tuple[str, ...]
    size: float
    width: float

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LEADING

    def labels(self, at: Point, fill: str, *, bold: bool = True, left: bool = False) -> list[Label]:
        """The lines around a point: their centre, or with `left` the middle of their left edge."""
        first = at[1] - self.height / 2 + self.size * _BASELINE
        return [
            Label((at[0], first + n * self.size * LEADING), line, self.size, fill, bold, left)
            for n, line in enumerate(self.lines)
        ]


@lru_cache(maxsize=4096)
def fit_text(text: str, width: float, height: float, largest: float, measure: Measure) -> Lettering:
    """The largest lettering, up to a size, that keeps all of a text inside a box."""
    longest = max(map(measure, _WORD.findall(text)), default=0)
    size = min(largest, height / LEADING)
    # Whole words are worth shrinking for, but not to less than half the size.
    if longest * size > width >= longest * size / 2:
        size = width / longest * 0.999
    while True:
        lines = wrap(text, width / size, measure)
        fitted = Lettering(lines, size, size * max(map(measure, lines), default=0))
        if fitted.height <= height * 1.0001 and fitted.width <= width:
            return fitted
        size *= _SHRINK


def balanced(lettering: Lettering, text: str, measure: Measure) -> Lettering:
    """As many lines, made as narrow as they can be, so that the last is not one lonely word."""
    size, words = lettering.size, _WORD.findall(text)
    while len(lettering.lines) > 1 and lettering.width > size * max(map(measure, words)) * 1.05:
        lines = wrap(text, lettering.width / size * 0.96, measure)
        if len(lines) > len(lettering.lines):
            break
        lettering = Lettering(lines, size, size * max(map(measure, lines)))
    return lettering


def wrap(text: str, width: float, measure: Measure) -> tuple[str, ...]:
    """A text in lines no wider than a width at size 1.

    If some of it is written from the right, each line starts with a mark of the way that the whole
    runs, since a line alone cannot tell: as the text's own first mark says, or most of its letters.
    """
    lines: list[str] = []
    for word in _WORD.findall(text):
        if lines and measure(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines += [word] if measure(word) <= width else _pieces(word, width, measure)
    ways = list(map(unicodedata.bidirectional, "" if text.isascii() else text))
    if leftwards := ways.count("R") + ways.count("AL"):
        mostly = leftwards > ways.count("L") and not text.startswith(LEFT_TO_RIGHT)
        mark = RIGHT_TO_LEFT if mostly else LEFT_TO_RIGHT
        return tuple(mark + line for line in lines)
    return tuple(lines)


def _pieces(word: str, width: float, measure: Measure) -> Iterator[str]:
    piece = ""
    for letter in word:
        belongs = unicodedata.category(letter)[0] == "M"  # An accent stays with its letter.
        if piece and not belongs and measure(piece + letter) > width:
            end = piece.rfind("-") + 1 or len(piece)
            yield piece[:end]
            piece = piece[end:]
        piece += letter
    yield piece
