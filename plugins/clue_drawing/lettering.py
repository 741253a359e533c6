"""The one rule for fitting text into a box, on paper and in SVG. A page's `fit.js` follows it.

The text shrinks until its longest word fits, and wraps between words. A word that would be too
small to read is hyphenated. One with no hyphenation point stays whole, however small.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from attrs import frozen

from clue_drawing.hyphenation import hyphenation_points
from clue_drawing.shapes import Label, Point

Measure: TypeAlias = Callable[[str], float]  # The width of some text at size 1.

LEADING = 1.2
_BASELINE = 0.95  # Below the top of a line, which puts capitals in its middle.
_SHRINK = 0.94
_SMALLEST_BOX = 0.01  # Margins can leave a box with no room, which no shrinking would ever fit.
_LEAST_FOR_WHOLE_WORDS, _HYPHENATED = 0.5, 0.7  # Shares of the size that was asked for.
_UNSPACED = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "THAI", "LAO", "KHMER", "MYANMAR", "TIBETAN")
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
    hyphenated: bool = False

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


class _Piece(NamedTuple):
    """Text that stays on one line."""

    text: str
    space: str  # What goes before it, unless it starts a line.
    hyphen: str = ""  # What goes after it, if it ends one.


@frozen
class Typesetter:
    """Sets text in a font, whose widths `measure` gives, and hyphenates it in a language."""

    measure: Measure
    language: str = "en"

    @lru_cache(maxsize=4096)  # noqa: B019 (a screen letters the same names after every move)
    def fit(
        self, text: str, width: float, height: float, largest: float, least: float | None = None
    ) -> Lettering:
        """The largest lettering, up to a size, that keeps all of a text inside a box."""
        width, height = max(width, _SMALLEST_BOX), max(height, _SMALLEST_BOX)
        size = min(largest, height / LEADING)
        for_whole_words = width / self._widest(_words(text))
        if for_whole_words >= min(size, least or size * _LEAST_FOR_WHOLE_WORDS):
            size = min(size, for_whole_words)
        else:
            size *= _HYPHENATED
            size = min(size, width / self._widest(self._pieces(text, width / size)))
        while True:
            lines = self.wrap(text, width / size)
            longest = size * max(map(self.measure, lines), default=0)
            if len(lines) * size * LEADING <= height * 1.0001 and longest <= width:
                return Lettering(lines, size, longest, hyphenated=size > for_whole_words)
            size *= _SHRINK

    def balanced(self, lettering: Lettering, text: str) -> Lettering:
        """As many lines, made as narrow as they can be, so that the last is not one lonely word."""
        size, narrowest = lettering.size, self._widest(_words(text)) * 1.05
        while len(lettering.lines) > 1 and lettering.width > size * narrowest:
            lines = self.wrap(text, lettering.width / size * 0.96)
            if len(lines) > len(lettering.lines):
                break
            lettering = Lettering(lines, size, size * max(map(self.measure, lines)))
        return lettering

    def wrap(self, text: str, width: float) -> tuple[str, ...]:
        """A text in lines no wider than a width at size 1, unless a word cannot be hyphenated.

        If some of it is written from the right, each line starts with a mark of the way that the
        whole runs, since a line alone cannot tell: as the text's own first mark says, or most of
        its letters.
        """
        lines: list[str] = []
        hyphen = ""
        for piece in self._pieces(text, width):
            if lines and self.measure(lines[-1] + piece.space + piece.text + piece.hyphen) <= width:
                lines[-1] += piece.space + piece.text
            else:
                if hyphen:
                    lines[-1] += hyphen
                lines.append(piece.text)
            hyphen = piece.hyphen
        ways = list(map(unicodedata.bidirectional, "" if text.isascii() else text))
        if leftwards := ways.count("R") + ways.count("AL"):
            mostly = leftwards > ways.count("L") and not text.startswith(LEFT_TO_RIGHT)
            mark = RIGHT_TO_LEFT if mostly else LEFT_TO_RIGHT
            return tuple(mark + line for line in lines)
        return tuple(lines)

    def _widest(self, pieces: Iterable[_Piece]) -> float:
        """A shade more than it is, so that rounding cannot break what was made to fit."""
        widths = (self.measure(piece.text + piece.hyphen) for piece in pieces)
        return max(widths, default=0) * 1.001 + 1e-9

    def _pieces(self, text: str, width: float) -> Iterator[_Piece]:
        """The words, and in syllables those that are wider than a line."""
        for word in _words(text):
            if self.measure(word.text) <= width:
                yield word
                continue
            start, space = 0, word.space
            for end in hyphenation_points(word.text, self.language):
                yield _Piece(word.text[start:end], space, "-")
                start, space = end, ""
            yield _Piece(word.text[start:], space)


def _words(text: str) -> Iterator[_Piece]:
    for word in _WORD.findall(text):
        start, space = 0, " "
        for end in range(1, len(word)):
            if _may_part(word, start, end):
                yield _Piece(word[start:end], space)
                start, space = end, ""
        yield _Piece(word[start:], space)


def _may_part(word: str, start: int, at: int) -> bool:
    """A line may end after a name's own hyphen, and anywhere in a script that has no spaces."""
    if not word[at].isalpha():  # Accents and punctuation stay with what they follow.
        return False
    if word[at - 1] in "-–—/":
        return at - start > 2
    return not word[at].isascii() and unicodedata.name(word[at], "").startswith(_UNSPACED)
