"""Paints pages of shapes into a PDF. Text is drawn as it is: nothing here reads markup."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from io import BytesIO
from itertools import islice

from reportlab.graphics.svgpath import SvgPath
from reportlab.lib.colors import HexColor
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from clue_drawing import Area, Box, Curve, Disc, Group, Label, Picture, Shape, Strokes
from clue_print.own_files import CREATOR
from clue_print.print_job import GREY, Page, PrintJob
from clue_print.typeface import FontRun

_NON_ZERO = 1  # The rule by which fonts fill their outlines.
_TYPE_SIZE = 10  # Text is set at one size and scaled, since some viewers mangle tiny fonts.

_Point = tuple[float, float]


def paint_pages(job: PrintJob, pages: Sequence[Page], paper: Box, unit: float = mm) -> bytes:
    """The part of each page that is in a box, with so many points to each of its units.

    The same pages always give the same bytes.
    """
    file, size = BytesIO(), (paper.width * unit, paper.height * unit)
    font, language = job.typeface.usual.embedded, job.words.language
    assert font
    # Otherwise every page names Helvetica, which is not embedded. The type stubs have this wrong.
    canvas = Canvas(file, size, invariant=True, initialFontName=font.fontName, lang=language)  # type: ignore[arg-type]
    canvas.setTitle(job.ruleset.name)
    canvas.setAuthor("")
    canvas.setSubject(job.ruleset.description)
    canvas.setCreator(CREATOR)
    canvas.setViewerPreference("PrintScaling", "None")
    painter = _Painter(canvas, job)
    foot = Box(24, paper.height - 9.6, paper.width - 48, 3.6)
    for number, page in enumerate(pages, 1):
        canvas.transform(unit, 0, 0, -unit, -paper.x * unit, paper.bottom * unit)
        canvas.bookmarkPage(str(number))
        canvas.addOutlineEntry(page.caption, str(number))
        painter.paint(page.shapes)
        if not page.bare:
            caption = f"{job.ruleset.name}  ·  {page.caption}  ·  {number}"
            painter.paint(job.text(caption, foot, 2.6, GREY, bold=False))
        canvas.showPage()
    job.typeface.check()
    canvas.save()
    return file.getvalue()


class _Painter:
    def __init__(self, canvas: Canvas, job: PrintJob) -> None:
        self._canvas, self._job = canvas, job
        self._paths: dict[int, tuple[Area, PDFPathObject]] = {}  # By `id`, which the area holds.

    def paint(self, shapes: Iterable[Shape]) -> None:
        for shape in shapes:
            self._canvas.saveState()
            self._shape(shape)
            self._canvas.restoreState()

    def _shape(self, shape: Shape) -> None:
        canvas = self._canvas
        match shape:
            case Area(outlines, fill, stroke, weight, opacity) if outlines:
                self._ink(fill, stroke, weight)
                canvas.setFillAlpha(opacity)
                canvas.drawPath(self._path_of(shape), stroke=bool(stroke), fill=bool(fill))
            case Strokes(lines, stroke, weight, dash, rounded) if lines:
                self._ink(None, stroke, weight)
                canvas.setLineCap(1 if rounded else 0 if dash else 2)
                canvas.setLineJoin(1 if rounded else 0)
                canvas.setDash([dash] if dash else [])
                canvas.drawPath(self._path(lines, closed=False))
            case Curve(path, fill, stroke, weight):
                self._ink(fill, stroke, weight)
                canvas.setLineCap(1)
                canvas.setLineJoin(1)
                canvas.drawPath(_curved_path(path), stroke=bool(stroke), fill=bool(fill))
            case Disc((x, y), radius, fill, stroke, weight):
                self._ink(fill, stroke, weight)
                canvas.circle(x, y, radius, stroke=bool(stroke), fill=bool(fill))
            case Label():
                self._label(shape)
            case Picture(key, box, outlines):
                canvas.clipPath(self._path(outlines), stroke=0)
                canvas.transform(box.width, 0, 0, -box.height, box.x, box.bottom)
                canvas.drawImage(self._job.images[key], 0, 0, 1, 1, mask="auto")
            case Group(parts, at, scale, turn) if not shape.hidden:
                canvas.translate(*(at or (0, 0)))
                canvas.rotate(turn)
                canvas.scale(scale, scale)
                if shape.window:
                    canvas.clipPath(self._path([shape.window.outline()]), stroke=0)
                self.paint(parts)

    def _ink(self, fill: str | None, stroke: str | None = None, weight: float = 0) -> None:
        if fill:
            self._canvas.setFillColor(HexColor(fill))
        if stroke:
            self._canvas.setStrokeColor(HexColor(stroke))
            self._canvas.setLineWidth(weight)

    def _path_of(self, area: Area) -> PDFPathObject:
        """Writing out the numbers is most of the work, and one back is on hundreds of cards."""
        if id(area) not in self._paths:
            self._paths[id(area)] = area, self._path(area.outlines)
        return self._paths[id(area)][1]

    def _path(self, lines: Iterable[Sequence[_Point]], closed: bool = True) -> PDFPathObject:
        path = self._canvas.beginPath()
        for first, *rest in lines:
            path.moveTo(*first)
            for point in rest:
                path.lineTo(*point)
            if closed:
                path.close()
        return path

    def _label(self, label: Label) -> None:
        canvas, scale = self._canvas, label.size / _TYPE_SIZE
        runs = self._job.typeface.runs(label.text, label.bold)
        x = 0 if label.left else -sum(run.width for run in runs) * _TYPE_SIZE / 2
        self._ink(label.fill)
        canvas.transform(scale, 0, 0, -scale, *label.at)
        for run in runs:
            if run.glyphs is None and run.font.embedded:
                text = canvas.beginText(x, 0)
                text.setFont(run.font.embedded.fontName, _TYPE_SIZE)
                text.textOut(run.text)
                canvas.drawText(text)
            else:
                self._outlines(run, x)
            x += run.width * _TYPE_SIZE

    def _outlines(self, run: FontRun, x: float) -> None:
        path = self._canvas.beginPath()
        for number, across, up in run.glyphs or ():
            origin = x + across * _TYPE_SIZE, up * _TYPE_SIZE
            pen = _GlyphPen(path, origin, _TYPE_SIZE / run.font.em)
            run.font.shaper.draw_glyph_with_pen(number, pen)
        if path.getCode():
            self._canvas.drawPath(path, stroke=0, fill=1, fillMode=_NON_ZERO)


@lru_cache(maxsize=4096)  # A token is drawn on many pages.
def _curved_path(svg_path: str) -> PDFPathObject:
    parsed, path = SvgPath(svg_path, fillColor=None), PDFPathObject()
    numbers = iter(parsed.points)
    # In the order in which ReportLab numbers its operators, each with its count of numbers.
    steps = (path.moveTo, 2), (path.lineTo, 2), (path.curveTo, 6), (path.close, 0)
    for operator in parsed.operators:
        draw, count = steps[int(operator)]
        draw(*islice(numbers, count))
    return path


class _GlyphPen:
    """Takes a glyph's outline from HarfBuzz, which calls these methods by their names."""

    def __init__(self, path: PDFPathObject, origin: _Point, scale: float) -> None:
        self._path, self._origin, self._scale, self._last = path, origin, scale, origin

    def _placed(self, point: _Point) -> _Point:
        (x, y), scale = self._origin, self._scale
        self._last = x + point[0] * scale, y + point[1] * scale
        return self._last

    def moveTo(self, point: _Point) -> None:
        self._path.moveTo(*self._placed(point))

    def lineTo(self, point: _Point) -> None:
        self._path.lineTo(*self._placed(point))

    def curveTo(self, first: _Point, second: _Point, end: _Point) -> None:
        self._path.curveTo(*self._placed(first), *self._placed(second), *self._placed(end))

    def qCurveTo(self, control: _Point, end: _Point) -> None:
        """PDF has only cubic curves, whose handles lie two thirds of the way to the control."""
        (x, y), (via_x, via_y), (to_x, to_y) = self._last, self._placed(control), self._placed(end)
        first = (x + 2 * via_x) / 3, (y + 2 * via_y) / 3
        self._path.curveTo(*first, (to_x + 2 * via_x) / 3, (to_y + 2 * via_y) / 3, to_x, to_y)

    def closePath(self) -> None:
        self._path.close()
