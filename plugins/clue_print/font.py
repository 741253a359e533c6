"""One font file: which letters it can set, and their shapes as HarfBuzz joins and orders them."""

import unicodedata
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple, cast
from zlib import crc32

import uharfbuzz as harfbuzz
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from clue_core import BadFile, read_bytes
from clue_drawing import MAX_FONT_MB

# Scripts that come out wrong from a font with no rules for them, each with its OpenType tags.
_SHAPED = {
    "ARABIC": "arab",
    "BENGALI": "bng2 beng",
    "DEVANAGARI": "dev2 deva",
    "GUJARATI": "gjr2 gujr",
    "GURMUKHI": "gur2 guru",
    "KANNADA": "knd2 knda",
    "KHMER": "khmr",
    "MALAYALAM": "mlm2 mlym",
    "MYANMAR": "mym2 mymr",
    "ORIYA": "ory2 orya",
    "SINHALA": "sinh",
    "SYRIAC": "syrc",
    "TAMIL": "tml2 taml",
    "TELUGU": "tel2 telu",
    "TIBETAN": "tibt",
}


class Glyph(NamedTuple):
    """A glyph, and where it stands in text of size 1. Here y runs up."""

    number: int
    x: float
    y: float


def script_of(letter: str) -> str:
    """The script of a letter, as Unicode names it; empty for anything else."""
    return unicodedata.name(letter, "").partition(" ")[0] if letter.isalpha() else ""


class Font:
    """`embedded` is None for a font that a PDF gets as outlines: a PostScript or variable one."""

    def __init__(self, data: bytes, bold: bool) -> None:
        face = harfbuzz.Face(data)
        tables = set(face.table_tags)
        if not tables & {"glyf", "CFF ", "CFF2"}:
            raise ValueError("it has no outlines")
        self._scripts = set(face.get_table_script_tags("GSUB"))
        self.shaper, self.em = harfbuzz.Font(face), face.upem
        self.embedded = _registered(data) if "glyf" in tables and "fvar" not in tables else None
        if "fvar" in tables:
            self.shaper.set_variations({"wght": 700 if bold else 400})

    def has(self, letter: str) -> bool:
        """Whether a character would be printed rightly."""
        tags = _SHAPED.get(script_of(letter), "").split()
        known = not tags or not self._scripts.isdisjoint(tags)
        return known and bool(self.shaper.get_nominal_glyph(ord(letter)))

    def shape(self, text: str, leftwards: bool) -> tuple[list[Glyph], float]:
        """Some text of one script as glyphs from left to right, and its width at size 1."""
        buffer = harfbuzz.Buffer()
        buffer.add_str(text)
        buffer.direction = "rtl" if leftwards else "ltr"
        buffer.guess_segment_properties()
        harfbuzz.shape(self.shaper, buffer)
        glyphs, x = [], 0
        for info, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            glyphs.append(Glyph(info.codepoint, (x + at.x_offset) / self.em, at.y_offset / self.em))
            x += at.x_advance
        return glyphs, x / self.em


def read_font(path: Path, bold: bool) -> Font:
    """Raises `BadFile`."""
    if not path.is_file():
        raise BadFile.at(path, None, "there is no such font file")
    data = read_bytes(path, MAX_FONT_MB << 20)
    try:
        return _font(data, bold)
    except Exception as error:  # A damaged font fails in the parser with any kind of error.
        kinds = "a .ttf, .otf or .ttc file"
        raise BadFile.at(path, None, f"cannot be embedded: expected {kinds} ({error})") from None


_font = lru_cache(maxsize=8)(Font)


@lru_cache(maxsize=8)
def _registered(data: bytes) -> TTFont:
    font = TTFont(f"font-{crc32(data)}", BytesIO(data))
    font.face.makeSubset([ord("A")])  # Fails now, not on saving, if the outlines are damaged.
    # reportlab takes two fonts with one face name for the same font.
    font.face.name = cast("bytes", font.face.name) + b"-%d" % len(data)
    registerFont(font)
    return font
