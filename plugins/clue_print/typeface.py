"""Sets a line of text: which font has each character, in what order, and how wide it is."""

import unicodedata
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from clue_core import listing, quoted
from clue_print.direction import levels_of
from clue_print.faults import LackingCharacters
from clue_print.font import Font, Glyph, read_font, script_of

_FONTS = Path(__file__).parent / "fonts"
_USUAL = {False: "DejaVuSerifCondensed.ttf", True: "DejaVuSerifCondensed-Bold.ttf"}
_MOST_REPORTED = 10
_JOINERS = "\u200c\u200d"
_ONE_BY_ONE = {"", "LATIN", "GREEK", "CYRILLIC", "CJK", "HIRAGANA", "KATAKANA", "HANGUL"}


class FontRun(NamedTuple):
    """A stretch of one font. With `glyphs` it is drawn from their outlines, and else as text."""

    font: Font
    text: str
    glyphs: list[Glyph] | None
    width: float


class Typeface:
    """DejaVu Serif, behind an author's own font if there is one."""

    def __init__(self, own: Path | None = None) -> None:
        self._fonts = {
            bold: [read_font(file, bold) for file in (own, _FONTS / usual) if file]
            for bold, usual in _USUAL.items()
        }
        self._runs: dict[tuple[str, bool], list[FontRun]] = {}
        self._font_of: dict[tuple[str, bool], Font | None] = {}
        self._lacking: dict[str, str] = {}  # Each with the longest text that it was met in.

    @property
    def usual(self) -> Font:
        return self._fonts[False][-1]

    def runs(self, text: str, bold: bool) -> list[FontRun]:
        """A line from left to right. Characters that no font has are noted for `check`."""
        if (text, bold) not in self._runs:
            self._runs[text, bold] = self._set(text, bold)
        return self._runs[text, bold]

    def _set(self, text: str, bold: bool) -> list[FontRun]:
        text = unicodedata.normalize("NFC", text)
        runs: list[tuple[int, FontRun]] = []
        for (level, _, font), alike in groupby(self._sorted_out(text, bold), lambda it: it[1:]):
            stretch = "".join(cluster for cluster, *_ in alike)
            if font:
                runs.append((level, _run(font, stretch, leftwards=level % 2 == 1)))
            else:
                for cluster in self.lacking(stretch):
                    self._lacking[cluster] = max(self._lacking.get(cluster, ""), text, key=len)
        # Rule L2 of the bidirectional algorithm: reverse each level, from the deepest.
        for depth in range(max((level for level, _ in runs), default=0), 0, -1):
            runs = list(_reversed_from(depth, runs))
        return [run for _, run in runs]

    def lacking(self, text: str) -> list[str]:
        """The characters of a text that no font can print, each with its accents."""
        clusters = (cluster for cluster, _ in _clusters(unicodedata.normalize("NFC", text)))
        missing = (
            cluster.strip(_JOINERS)
            for cluster in clusters
            if not all(self._font_with(cluster, bold) for bold in _USUAL)
        )
        return [cluster for cluster in dict.fromkeys(missing) if cluster.strip()]

    def _sorted_out(self, text: str, bold: bool) -> Iterator[tuple[str, int, str, Font | None]]:
        """Each cluster with its level, script and font. Punctuation joins the script before it."""
        levels, script = levels_of(text), ""
        for cluster, index in _clusters(text):
            script = script_of(cluster[0]) or script
            yield cluster, levels[index], script, self._font_with(cluster, bold)

    def _font_with(self, cluster: str, bold: bool) -> Font | None:
        if (cluster, bold) not in self._font_of:
            inked = [letter for letter in cluster if letter not in _JOINERS]
            fonts = (font for font in self._fonts[bold] if all(map(font.has, inked)))
            self._font_of[cluster, bold] = next(fonts, None)
        return self._font_of[cluster, bold]

    def width(self, text: str, bold: bool) -> float:
        """The width of a text at size 1."""
        return sum(run.width for run in self.runs(text, bold))

    def bold(self, text: str) -> float:
        return self.width(text, True)

    def regular(self, text: str) -> float:
        return self.width(text, False)

    def check(self) -> None:
        """Refuse to go on if any text so far had a character that cannot be printed."""
        if not self._lacking:
            return
        found = [
            f"{spelt_out([it])} in {quoted(_inked(text))}" for it, text in self._lacking.items()
        ]
        raise LackingCharacters(_few(found))


def spelt_out(clusters: Iterable[str]) -> str:
    """Characters with their codes, since a terminal may lack them too."""
    return _few([f"{quoted(it)} ({' '.join(f'U+{ord(c):04X}' for c in it)})" for it in clusters])


def _inked(text: str) -> str:
    return "".join(cluster for cluster, _ in _clusters(text))


def _few(items: list[str]) -> str:
    more = [f"{len(items) - _MOST_REPORTED} more"] if len(items) > _MOST_REPORTED else []
    return listing(items[:_MOST_REPORTED] + more)


def _reversed_from(depth: int, runs: list[tuple[int, FontRun]]) -> Iterator[tuple[int, FontRun]]:
    for deep, part in groupby(runs, lambda it: it[0] >= depth):
        yield from list(part)[:: -1 if deep else 1]


def _run(font: Font, text: str, leftwards: bool) -> FontRun:
    simple = text.isascii() or all(
        script_of(letter) in _ONE_BY_ONE and not _clings(letter) and letter <= "\uffff"
        for letter in text
    )
    if font.embedded and simple and not leftwards:
        return FontRun(font, text, None, font.embedded.stringWidth(text, 1))
    return FontRun(font, text, *font.shape(text, leftwards))


def _clings(letter: str) -> bool:
    return unicodedata.category(letter)[0] == "M" or letter in _JOINERS


def _clusters(text: str) -> list[tuple[str, int]]:
    """Each character with those that cling to it, and its index. Invisible ones are left out."""
    clusters: list[tuple[str, int]] = []
    for index, letter in enumerate(text):
        if "\ufe00" <= letter <= "\ufe0f":  # These only choose between a symbol and an emoji.
            continue
        if clusters and _clings(letter):
            clusters[-1] = clusters[-1][0] + letter, clusters[-1][1]
        elif unicodedata.category(letter) != "Cf":
            clusters.append((letter, index))
    return clusters
