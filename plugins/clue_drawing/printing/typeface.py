"""The embedded fonts: which one has each character, and how wide a text is."""

import unicodedata
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import cast

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from clue_core import BadFile, ClueError, listing, quoted

MAX_FONT_MB = 100
_FONTS = Path(__file__).parent / "fonts"
_MOST_REPORTED = 10


class Typeface:
    """DejaVu Serif, behind an author's own font if there is one."""

    def __init__(self, own: Path | None = None) -> None:
        first = [_own_font(own)] if own else []
        self._fonts = {
            False: [*first, _usual_font("DejaVuSerifCondensed")],
            True: [*first, _usual_font("DejaVuSerifCondensed-Bold")],
        }
        self._lacking: dict[str, str] = {}  # Each with a text that it was met in.

    def runs(self, text: str, bold: bool) -> Iterator[tuple[TTFont, str]]:
        """A text in stretches of one font. Characters that no font has are noted for `check`."""
        text = unicodedata.normalize("NFC", text)
        for font, letters in groupby(text, lambda letter: self._font_with(letter, bold)):
            if font:
                yield font, "".join(letters)
                continue
            for letter in filter(_has_ink, letters):
                self._lacking.setdefault(letter, text)

    def _font_with(self, letter: str, bold: bool) -> TTFont | None:
        for font in self._fonts[bold]:
            if font.face.charToGlyph.get(ord(letter)):  # Glyph 0 is the box.
                return font
        return None

    def width(self, text: str, bold: bool) -> float:
        """The width of a text at size 1."""
        return sum(font.stringWidth(run, 1) for font, run in self.runs(text, bold))

    def bold(self, text: str) -> float:
        return self.width(text, True)

    def regular(self, text: str) -> float:
        return self.width(text, False)

    def check(self) -> None:
        """Refuse to go on if any text so far had a character that cannot be printed."""
        if not self._lacking:
            return
        found = [
            f"{quoted(letter)} (U+{ord(letter):04X}, in {quoted(text)})"
            for letter, text in self._lacking.items()
        ]
        if len(found) > _MOST_REPORTED:
            found[_MOST_REPORTED:] = [f"{len(found) - _MOST_REPORTED} more"]
        fix = "Give a font that has every character with --font FILE.ttf, or change the text."
        raise ClueError(f"the font lacks {listing(found)}, so nothing was written. {fix}")


def _has_ink(letter: str) -> bool:
    invisible = unicodedata.category(letter) == "Cf" or "\ufe00" <= letter <= "\ufe0f"
    return not invisible and not letter.isspace()


@cache
def _usual_font(name: str) -> TTFont:
    return _registered(name, (_FONTS / f"{name}.ttf").read_bytes())


def _own_font(path: Path) -> TTFont:
    if not path.is_file():
        raise BadFile.at(path, None, "there is no such font file")
    if path.stat().st_size > MAX_FONT_MB * 1_000_000:
        raise BadFile.at(path, None, f"is larger than the limit of {MAX_FONT_MB} MB for a font")
    data = path.read_bytes()
    try:
        return _registered(f"own-{hash(data)}", data)
    except Exception as error:  # A damaged font fails in the parser with any kind of error.
        kinds = "a .ttf or .ttc file with TrueType outlines"
        raise BadFile.at(path, None, f"cannot be embedded: expected {kinds} ({error})") from None


def _registered(name: str, data: bytes) -> TTFont:
    font = TTFont(name, BytesIO(data))
    font.face.makeSubset([ord("A")])  # Fails now, not on saving, if the outlines are missing.
    # reportlab takes two fonts with one face name for the same font.
    font.face.name = cast("bytes", font.face.name) + b"-%d" % len(data)
    registerFont(font)
    return font
