"""Shapes as an SVG document, with presentation attributes only: no style and no script."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from urllib.parse import quote
from xml.etree.ElementTree import Element, SubElement, tostring
from zlib import crc32

from clue_core import printable
from clue_drawing.lettering import RIGHT_TO_LEFT
from clue_drawing.pictures import FONT
from clue_drawing.shapes import (
    Area,
    Box,
    Curve,
    Disc,
    Group,
    Label,
    Line,
    Picture,
    PictureKey,
    Shape,
    Strokes,
)

CELL = 40  # Units of the document to each of a shape's.
_FONTS = "clue-theme, clue-serif, Georgia, 'Liberation Serif', 'Times New Roman', serif"
_CURVES = {"transform": f"scale({CELL})", "stroke-linecap": "round", "stroke-linejoin": "round"}

Addresses = Mapping[PictureKey, str]


def svg_of(shapes: Iterable[Shape], box: Box, label: str, pictures: Addresses) -> str:
    """The part of some shapes that lies in a box. Only a font among the `pictures` needs style."""
    svg = Element("svg", xmlns="http://www.w3.org/2000/svg", viewBox=_numbers(*box))
    svg.attrib |= {"font-family": _FONTS, "font-weight": "bold", "text-anchor": "middle"}
    svg.attrib |= {"fill-rule": "evenodd", "aria-label": _text(label)}
    if FONT in pictures:
        source = f'src:url("{quote(pictures[FONT], safe="/:;,+=%")}")'
        face = f"@font-face{{font-family:clue-theme;font-weight:100 900;{source}}}"
        SubElement(svg, "style").text = face
    for shape in shapes:
        _add(svg, shape, pictures)
    return tostring(svg, encoding="unicode")


def _add(parent: Element, shape: Shape, pictures: Addresses) -> None:
    match shape:
        case Area(outlines, fill, stroke, weight, opacity) if outlines:
            thin = {"fill-opacity": f"{opacity:g}"} if opacity < 1 else {}
            SubElement(parent, "path", _paint(fill, stroke, weight) | thin, d=_path(outlines, "Z"))
        case Strokes(lines, stroke, weight, dash, rounded) if lines:
            ends = {"stroke-dasharray": _numbers(dash)} if dash else {"stroke-linecap": "square"}
            ends |= {"stroke-linecap": "round", "stroke-linejoin": "round"} if rounded else {}
            SubElement(parent, "path", _paint(None, stroke, weight) | ends, d=_path(lines))
        case Curve(path, fill, stroke, weight):
            SubElement(_in_cells(parent), "path", _paint(fill, stroke, weight / CELL), d=path)
        case Disc((x, y), radius, fill, stroke, weight):
            where = _lengths(cx=x, cy=y, r=radius)
            SubElement(parent, "circle", where | _paint(fill, stroke, weight))
        case Label((x, y), text, size, fill, bold):
            where = _lengths(x=x, y=y) | {"font-size": _numbers(size)}
            where |= {} if bold else {"font-weight": "normal"}
            where |= {"direction": "rtl"} if text.startswith(RIGHT_TO_LEFT) else {}
            SubElement(parent, "text", where, fill=fill).text = _text(text)
        case Picture(key, box, outlines, stretched):
            fit = {"preserveAspectRatio": "none" if stretched else "xMidYMid slice"}
            where = _lengths(**box._asdict()) | fit | _clip(parent, outlines, repr(key))
            SubElement(parent, "image", where, href=pictures[key])
        case Group():
            cut = _clip(parent, [shape.window.outline()]) if shape.window else {}
            group = SubElement(parent, "g", _group_attributes(shape) | cut)
            if shape.title:
                SubElement(group, "title").text = _text(shape.title)
            for part in shape.parts:
                _add(group, part, pictures)


def _in_cells(parent: Element) -> Element:
    """A group in which a curve keeps its own numbers. Curves that follow each other share one."""
    if len(parent) and parent[-1].attrib == _CURVES:
        return parent[-1]
    return SubElement(parent, "g", _CURVES)


def _clip(parent: Element, outlines: Sequence[Line], owner: str = "") -> dict[str, str]:
    """The id follows from the outlines, so that drawings on one page cannot disagree about it."""
    path = _path(outlines, "Z")
    name = f"cut-{crc32(path.encode()):x}-{crc32(owner.encode()):x}"
    SubElement(SubElement(parent, "clipPath", id=name), "path", d=path)
    return {"clip-path": f"url(#{name})"}


def _group_attributes(group: Group) -> dict[str, str]:
    attributes = {f"data-{key}": _text(value) for key, value in group.data.items()}
    moves = [f"translate({_numbers(*group.at)})"] if group.at else []
    moves += [f"rotate({group.turn:g})"] if group.turn else []
    moves += [f"scale({group.scale:.3g})"] if group.scale != 1 else []
    if moves:
        attributes["transform"] = " ".join(moves)
    if "part" in group.data:
        attributes["pointer-events"] = "none"
    if group.hidden:
        attributes["visibility"] = "hidden"
    return attributes


def _paint(fill: str | None, stroke: str | None, weight: float) -> dict[str, str]:
    line = {"stroke": stroke, "stroke-width": f"{weight * CELL:.3g}"} if stroke else {}
    return {"fill": fill or "none"} | line


def _path(lines: Sequence[Line], close: str = "") -> str:
    return "".join(f"M{_numbers(*(n for point in line for n in point))}{close}" for line in lines)


def _lengths(**cells: float) -> dict[str, str]:
    return {name: _numbers(length) for name, length in cells.items()}


def _numbers(*cells: float) -> str:
    return " ".join(map(_number, cells))


@lru_cache(maxsize=4096)
def _number(length: float) -> str:
    return f"{round(length * CELL, 1) + 0:g}"


def _text(text: str) -> str:
    """XML has no way to write these two characters, nor most control codes."""
    return re.sub("[\ufffe\uffff]", "\ufffd", printable(text))
