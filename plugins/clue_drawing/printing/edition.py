"""What every part of the book is laid out from. Pages are measured in millimetres."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from attrs import frozen
from reportlab.lib.utils import ImageReader

from clue_core import Plugins, Ruleset, Wording
from clue_drawing.board_art import BoardArt
from clue_drawing.lettering import fit_text
from clue_drawing.palette import DARK, initials
from clue_drawing.printing.typeface import Typeface
from clue_drawing.shapes import Box, Label, Shape, Strokes

PAPERS = {"a4": Box(0, 0, 210, 297), "letter": Box(0, 0, 215.9, 279.4)}
GREY, RED = "#77706a", "#a82a2e"


@frozen
class Tile:
    """A page's share of a drawing: the `part` of it that is shown in a `window` of the page."""

    drawing: Sequence[Shape]
    part: Box
    window: Box


@frozen
class Page:
    """One side of paper. The caption goes at its foot."""

    caption: str
    shapes: Sequence[Shape]
    tile: Tile | None = None


@frozen(eq=False)
class Edition:
    """A ruleset, with the paper, fonts and pictures to print it with."""

    ruleset: Ruleset
    plugins: Plugins
    paper: Box
    typeface: Typeface
    pictures: Mapping[str, ImageReader]

    @property
    def area(self) -> Box:
        """What a home printer reaches, less the line for the caption."""
        return Box(10, 10, self.paper.width - 20, self.paper.height - 27)

    @cached_property
    def art(self) -> BoardArt | None:
        return BoardArt(self.ruleset, self.typeface.bold) if self.ruleset.board else None

    @cached_property
    def board(self) -> Sequence[Shape]:
        return self.art.shapes(pictured=self.pictures) if self.art else ()

    @cached_property
    def initials(self) -> Mapping[str, str]:
        return initials(self.ruleset)

    def noun(self, category: str) -> str:
        """What one card of a category is called, as a heading."""
        return Wording(self.ruleset).noun(category).upper()

    def text(
        self,
        text: str,
        box: Box,
        size: float,
        fill: str = DARK,
        *,
        bold: bool = True,
        left: bool = False,
    ) -> list[Label]:
        """Any text inside a box, wrapped, and smaller than `size` if it has to be."""
        measure = self.typeface.bold if bold else self.typeface.regular
        lettering = fit_text(text, box.width, box.height, size, measure)
        at = (box.x, box.centre[1]) if left else box.centre
        return lettering.labels(at, fill, bold=bold, left=left)


def cut_marks(block: Box, xs: Iterable[float], ys: Iterable[float]) -> Strokes:
    """Ticks outside a block, in line with each cut through it."""
    ends = (block.y - 1, block.y - 4), (block.bottom + 1, block.bottom + 4)
    sides = (block.x - 1, block.x - 4), (block.right + 1, block.right + 4)
    ticks = [((x, a), (x, b)) for x in xs for a, b in ends]
    return Strokes(ticks + [((a, y), (b, y)) for y in ys for a, b in sides], DARK, 0.15)
