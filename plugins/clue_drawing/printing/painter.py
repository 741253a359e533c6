"""Paints pages of shapes into a PDF. Text is drawn as it is: nothing here reads markup."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from reportlab.lib.colors import HexColor
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from clue_drawing.printing.edition import GREY, Edition, Page, Tile
from clue_drawing.shapes import Area, Box, Disc, Group, Label, Line, Picture, Shape, Strokes

_FAR = 1000  # Beyond the edge of any board, in cells.
_TYPE_SIZE = 10  # Text is set at one size and scaled, since some viewers mangle tiny fonts.


def paint_pages(edition: Edition, pages: Sequence[Page], path: Path) -> None:
    """The same pages always give the same bytes."""
    paper = edition.paper
    font, _ = next(edition.typeface.runs("0", bold=False))
    size = paper.width * mm, paper.height * mm
    # Otherwise every page names Helvetica, which is not embedded. The type stubs have this wrong.
    canvas = Canvas(str(path), size, invariant=True, initialFontName=font.fontName)  # type: ignore[arg-type]
    canvas.setTitle(edition.ruleset.name)
    canvas.setAuthor("")
    canvas.setSubject(edition.ruleset.description)
    canvas.setCreator("clue-engine")
    canvas.setViewerPreference("PrintScaling", "None")
    painter = _Painter(canvas, edition)
    foot = Box(24, paper.height - 9.6, paper.width - 48, 3.6)
    for number, page in enumerate(pages, 1):
        canvas.transform(mm, 0, 0, -mm, 0, size[1])
        canvas.bookmarkPage(str(number))
        canvas.addOutlineEntry(page.caption, str(number))
        painter.paint(page.shapes)
        if page.tile:
            painter.tile(page.tile)
        caption = f"{edition.ruleset.name}  ·  {page.caption}  ·  {number}"
        painter.paint(edition.text(caption, foot, 2.6, GREY, bold=False))
        canvas.showPage()
    edition.typeface.check()
    canvas.save()


class _Painter:
    def __init__(self, canvas: Canvas, edition: Edition) -> None:
        self._canvas, self._edition = canvas, edition

    def tile(self, tile: Tile) -> None:
        """The drawing is stored once, however many pages show a part of it."""
        canvas, form = self._canvas, "board"
        if not canvas.hasForm(form):
            canvas.beginForm(form, -_FAR, -_FAR, _FAR, _FAR)
            self.paint(tile.drawing)
            canvas.endForm()
        canvas.saveState()
        canvas.clipPath(self._path([tile.window.outline()]), stroke=0)
        canvas.translate(tile.window.x, tile.window.y)
        scale = tile.window.width / tile.part.width
        canvas.scale(scale, scale)
        canvas.translate(-tile.part.x, -tile.part.y)
        canvas.doForm(form)
        canvas.restoreState()

    def paint(self, shapes: Iterable[Shape]) -> None:
        for shape in shapes:
            self._canvas.saveState()
            self._shape(shape)
            self._canvas.restoreState()

    def _shape(self, shape: Shape) -> None:
        canvas = self._canvas
        match shape:
            case Area(outlines, fill, stroke, weight) if outlines:
                self._ink(fill, stroke, weight)
                canvas.drawPath(self._path(outlines), stroke=bool(stroke), fill=bool(fill))
            case Strokes(lines, stroke, weight, dash) if lines:
                self._ink(None, stroke, weight)
                canvas.setLineCap(0 if dash else 2)
                canvas.setDash([dash] if dash else [])
                canvas.drawPath(self._path(lines, closed=False))
            case Disc((x, y), radius, fill, stroke, weight):
                self._ink(fill, stroke, weight)
                canvas.circle(x, y, radius, stroke=bool(stroke), fill=bool(fill))
            case Label():
                self._label(shape)
            case Picture():
                self._picture(shape)
            case Group(parts, at, scale, turn):
                canvas.translate(*(at or (0, 0)))
                canvas.rotate(turn)
                canvas.scale(scale, scale)
                self.paint(parts)

    def _ink(self, fill: str | None, stroke: str | None = None, weight: float = 0) -> None:
        if fill:
            self._canvas.setFillColor(HexColor(fill))
        if stroke:
            self._canvas.setStrokeColor(HexColor(stroke))
            self._canvas.setLineWidth(weight)

    def _path(self, lines: Iterable[Line], closed: bool = True) -> PDFPathObject:
        path = self._canvas.beginPath()
        for first, *rest in lines:
            path.moveTo(*first)
            for point in rest:
                path.lineTo(*point)
            if closed:
                path.close()
        return path

    def _label(self, label: Label) -> None:
        typeface, (x, y), scale = self._edition.typeface, label.at, label.size / _TYPE_SIZE
        if not label.left:
            x -= typeface.width(label.text, label.bold) * label.size / 2
        self._ink(label.fill)
        text = self._canvas.beginText()
        text.setTextTransform(scale, 0, 0, -scale, x, y)
        for font, run in typeface.runs(label.text, label.bold):
            text.setFont(font.fontName, _TYPE_SIZE)
            text.textOut(run)
        self._canvas.drawText(text)

    def _picture(self, picture: Picture) -> None:
        canvas, image = self._canvas, self._edition.pictures[picture.name]
        width, height = image.getSize()
        scale = max(picture.box.width / width, picture.box.height / height)
        canvas.clipPath(self._path(picture.outlines), stroke=0)
        x, y = picture.box.centre
        # A tall picture loses less above than below, since that is where a portrait has its face.
        canvas.translate(x, y + (height * scale - picture.box.height) / 4)
        canvas.scale(scale, -scale)
        canvas.drawImage(image, -width / 2, -height / 2, width, height, mask="auto")
