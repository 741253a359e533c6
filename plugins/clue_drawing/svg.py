"""The board as an SVG document, with presentation attributes only: no style and no script.

Geometry. A cell is 40 units square, and the one at `(row, column)` has its top left corner at
`x = 40 * column, y = 40 * row`. A frame 24 units wide lies outside that, so the `viewBox` is
`-24 -24 (40 * columns + 48) (40 * rows + 48)`. There is no `width` or `height`: it fills its box.

Groups (`<g>`), from the back to the front:

- `data-cell="ROW,COL"` for each corridor cell, and `data-room="NAME"` for each room with its name
  and signs. Those that are `lit` also have `data-lit="true"`. The first child that is a `<path>`
  is the whole floor.
- `data-part="walls"`: walls and doors. Clicks pass through it.
- `data-token="NAME"` and `data-weapon="NAME"`, in the order of the cards. Each is drawn around
  (0, 0) and placed by `transform="translate(x y)"` alone, so a page can slide it from where it was
  in the last drawing. Pieces in a crowded place are scaled down, inside their group.

Rooms and pieces have a `<title>` with their name.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from xml.etree.ElementTree import Element, SubElement, tostring
from zlib import crc32

from clue_core import Place, Ruleset, printable
from clue_drawing.board_art import BoardArt
from clue_drawing.pieces import placed_pieces, spots
from clue_drawing.shapes import Area, Disc, Group, Label, Line, Picture, Shape, Strokes

CELL = 40
_FONTS = "Georgia, 'Liberation Serif', 'Times New Roman', 'Noto Serif', serif"


def board_svg(
    ruleset: Ruleset,
    tokens: Mapping[str, Place] | None = None,
    weapons: Mapping[str, Place] | None = None,
    *,
    lit: Iterable[Place] = (),
    heat: Mapping[Place, float] | None = None,
    pictures: Mapping[str, str] | None = None,
) -> str:
    """The board with some pieces on it. Raises `ClueError` if the ruleset has no board.

    `lit` places stand out, `heat` colours places from 0 to 1, and `pictures` has the address of
    the picture for any room or piece.
    """
    art, pictures = BoardArt(ruleset), pictures or {}
    svg = Element("svg", xmlns="http://www.w3.org/2000/svg", viewBox=_numbers(*art.box))
    svg.attrib |= {"font-family": _FONTS, "font-weight": "bold", "text-anchor": "middle"}
    svg.attrib |= {"fill-rule": "evenodd", "aria-label": _text(f"The board of {ruleset.name}")}
    places = {**(tokens or {}), **(weapons or {})}
    board = art.shapes(pictured=pictures, lit=set(lit), heat=heat)
    for shape in (*board, *placed_pieces(ruleset, art.rooms, places, pictures)):
        _add(svg, shape, pictures)
    return tostring(svg, encoding="unicode")


def piece_spots(ruleset: Ruleset, places: Mapping[str, Place]) -> dict[str, list[float]]:
    """The x, y and scale at which `board_svg` would draw each piece, to slide it there."""
    return {
        name: [round(CELL * x, 1), round(CELL * y, 1), round(size, 3)]
        for name, ((x, y), size) in spots(ruleset, BoardArt(ruleset).rooms, places).items()
    }


def _add(parent: Element, shape: Shape, pictures: Mapping[str, str]) -> None:
    match shape:
        case Area(outlines, fill, stroke, weight):
            SubElement(parent, "path", _paint(fill, stroke, weight), d=_path(outlines, "Z"))
        case Strokes(lines, stroke, weight, dash):
            ends = {"stroke-dasharray": _numbers(dash)} if dash else {"stroke-linecap": "square"}
            SubElement(parent, "path", _paint(None, stroke, weight) | ends, d=_path(lines))
        case Disc((x, y), radius, fill, stroke, weight):
            where = _lengths(cx=x, cy=y, r=radius)
            SubElement(parent, "circle", where | _paint(fill, stroke, weight))
        case Label((x, y), text, size, fill):
            where = _lengths(x=x, y=y) | {"font-size": _numbers(size)}
            SubElement(parent, "text", where, fill=fill).text = _text(text)
        case Picture(name, box, outlines):
            path = _path(outlines, "Z")
            clip = f"cut-{crc32(path.encode()):x}-{crc32(_text(name).encode()):x}"
            SubElement(SubElement(parent, "clipPath", id=clip), "path", d=path)
            cover = {"preserveAspectRatio": "xMidYMid slice", "clip-path": f"url(#{clip})"}
            SubElement(parent, "image", _lengths(**box._asdict()) | cover, href=pictures[name])
        case Group():
            group = SubElement(parent, "g", _group_attributes(shape))
            if shape.title:
                SubElement(group, "title").text = _text(shape.title)
            for part in shape.parts:
                _add(group, part, pictures)


def _group_attributes(group: Group) -> dict[str, str]:
    attributes = {f"data-{key}": _text(value) for key, value in group.data.items()}
    moves = [f"translate({_numbers(*group.at)})"] if group.at else []
    moves += [f"rotate({group.turn:g})"] if group.turn else []
    moves += [f"scale({group.scale:.3g})"] if group.scale != 1 else []
    if moves:
        attributes["transform"] = " ".join(moves)
    if "part" in group.data:
        attributes["pointer-events"] = "none"
    return attributes


def _paint(fill: str | None, stroke: str | None, weight: float) -> dict[str, str]:
    line = {"stroke": stroke, "stroke-width": _numbers(weight)} if stroke else {}
    return {"fill": fill or "none"} | line


def _path(lines: Sequence[Line], close: str = "") -> str:
    return "".join(f"M{_numbers(*(n for point in line for n in point))}{close}" for line in lines)


def _lengths(**cells: float) -> dict[str, str]:
    return {name: _numbers(length) for name, length in cells.items()}


def _numbers(*cells: float) -> str:
    return " ".join([f"{round(length * CELL, 1):g}" for length in cells])


def _text(text: str) -> str:
    """XML has no way to write these two characters, nor most control codes."""
    return re.sub("[\ufffe\uffff]", "\ufffd", printable(text))
