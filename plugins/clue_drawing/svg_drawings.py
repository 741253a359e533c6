"""The board, the cards and the pieces, each as an SVG document.

A board's cell is 40 units square, and the one at `(row, column)` has its top left corner at
`x = 40 * column, y = 40 * row`. A frame 24 units wide lies outside that, so the `viewBox` is
`-24 -24 (40 * columns + 48) (40 * rows + 48)`. There is no `width` or `height`: it fills its box.

Its groups (`<g>`), from the back to the front:

- `data-cell="ROW,COL"` for each corridor cell, and `data-room="NAME"` for each room. Those that are
  `lit` also have `data-lit="true"`. The first child that is a `<path>` is the whole floor. A cell
  holds its `data-mark="NAME"`s, and a room its `data-label="name"` and `data-label="sign"`s, over a
  `data-part="furniture"` for each piece of its furniture.
- `data-part="walls"`: walls and doors. Clicks pass through it. In it, `data-door="N"` bars the door
  with that index in `Layout.doors`, and has `visibility="hidden"` while the door is open.
- `data-part="labels"`, with a `data-label="text"` for each of `board.labels`.
- `data-token="NAME"` and `data-weapon="NAME"`, in the order of the cards. Each is drawn around
  (0, 0) and placed by `transform="translate(x y)"` alone, so a page can slide it from where it was
  in the last drawing. Pieces in a crowded place are scaled down, inside their group.

Rooms, pieces and the signs on cells have a `<title>` that names them.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from attrs import evolve

from clue_core import ExtraCard, Place, Ruleset
from clue_drawing.board_art import BoardArt
from clue_drawing.board_plan import plan_board
from clue_drawing.card_art import CARD, card_back, card_face
from clue_drawing.cover_art import picture_cover
from clue_drawing.emblems import emblem
from clue_drawing.pen import Pen
from clue_drawing.pictures import BACK, BOARD, COVER, FONT, picture_sizes
from clue_drawing.pieces import piece_face, placed_pieces, spots
from clue_drawing.shapes import Box
from clue_drawing.svg import CELL, svg_of

_Addresses = Mapping[Any, str] | None  # By the keys of `picture_files`.


def board_svg(
    ruleset: Ruleset,
    tokens: Mapping[str, Place] | None = None,
    weapons: Mapping[str, Place] | None = None,
    *,
    lit: Iterable[Place] = (),
    heat: Mapping[Place, float] | None = None,
    pictures: _Addresses = None,
    shut: Iterable[tuple[Place, Place]] = (),
) -> str:
    """The board with some pieces on it. Raises `ClueError` if the ruleset has no board.

    `lit` places stand out, `heat` colours places from 0 to 1, `shut` doors are barred, and
    `pictures` has an address for any key of `picture_files`.
    """
    if heat is not None:  # A theme's own reds and yellows would read as heat.
        ruleset = evolve(ruleset, theme=evolve(ruleset.theme, ground=None, accent=None, paper=None))
    pen = _pen(ruleset, pictures, pictures or ())
    art = BoardArt(pen, lit=set(lit), heat=heat, shut=set(shut))
    pieces = placed_pieces(pen, art.plan.rooms, {**(tokens or {}), **(weapons or {})})
    label = pen.words.say("drawing.board", game=ruleset.name)
    return svg_of([*art.shapes(), *pieces], art.box, label, pictures or {})


def piece_spots(ruleset: Ruleset, places: Mapping[str, Place]) -> dict[str, list[float]]:
    """The x, y and scale at which `board_svg` would draw each piece, to slide it there."""
    return {
        name: [round(CELL * x, 1), round(CELL * y, 1), round(size, 3)]
        for name, ((x, y), size) in spots(ruleset, plan_board(Pen(ruleset)).rooms, places).items()
    }


def card_svg(ruleset: Ruleset, card: str | ExtraCard, *, pictures: _Addresses = None) -> str:
    """A card's face as it prints, 5 wide by 7 high: evidence by its name, or a plugin's card."""
    key, label = (card, card) if isinstance(card, str) else (card.picture, card.title or card.deck)
    return svg_of(
        card_face(_pen(ruleset, pictures, [key, BOARD]), card), CARD, label, pictures or {}
    )


def back_svg(ruleset: Ruleset, *, pictures: _Addresses = None) -> str:
    """The back of the evidence, as it prints."""
    shapes = card_back(_pen(ruleset, pictures, [BACK]))
    return svg_of(shapes, CARD, ruleset.name, pictures or {})


def cover_svg(ruleset: Ruleset, *, pictures: _Addresses) -> str:
    """The cover as it prints on A4. `pictures` must have the address of `theme.cover`."""
    area = Box(0, 0, 190, 277)
    shapes = picture_cover(_pen(ruleset, pictures, [COVER]), area)
    return svg_of(shapes, area, ruleset.name, pictures or {})


def emblem_svg(ruleset: Ruleset, name: str, *, pictures: _Addresses = None) -> str:
    """The square artwork of a card, a room or a detective, without its name."""
    box = Box(0, 0, 46, 46)
    shapes = emblem(_pen(ruleset, pictures, [name, BOARD]), name, box)
    return svg_of(shapes, box, name, pictures or {})


def piece_svg(ruleset: Ruleset, name: str, *, pictures: _Addresses = None) -> str:
    """A token or a weapon as it stands on the board."""
    shapes = piece_face(_pen(ruleset, pictures, [name]), name)
    return svg_of(shapes, Box.around((0, 0), 1.04, 1.04), name, pictures or {})


def _pen(ruleset: Ruleset, pictures: _Addresses, wanted: Iterable[Any]) -> Pen:
    keys = (key for key in wanted if key in (pictures or {}) and key != FONT)
    return Pen(ruleset, picture_sizes(ruleset, keys))
