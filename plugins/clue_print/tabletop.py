"""The cards as Tabletop Simulator takes them: sheets of faces with no bleed, and their backs."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from clue_drawing import Area, Box, Group, Shape
from clue_print.images import board_png, page_png, slug
from clue_print.own_files import TABLETOP_NOTES, TABLETOP_NOTES_HEADING, tabletop_signature
from clue_print.painter import paint_pages
from clue_print.print_job import Page, PrintJob

_MOST_COLUMNS, _MOST_ROWS = 10, 7
_FEWEST = 2  # Of either.
_SHEET_PIXELS, _CARD_PIXELS = 4096, 750  # The most along a sheet, and across a card.


class _TabletopPile(NamedTuple):
    sheet: str  # The stem of a file's name, as is `back`.
    back: str
    deck: str
    faces: list[Sequence[Shape]]


def tabletop_files(job: PrintJob) -> dict[str, Callable[[], bytes]]:
    """Each file's name, and what draws it. The notes give the numbers to type for each sheet."""
    files: dict[str, Callable[[], bytes]] = {}
    notes = [TABLETOP_NOTES_HEADING, "", job.say("print.tabletop.how"), ""]

    def add(name: str, shapes: Sequence[Shape], box: Box, card_pixels: int) -> None:
        unit = card_pixels / job.CARD.width
        pdf = paint_pages(job, [Page(name, shapes, bare=True)], box, unit)
        files[name] = partial(page_png, pdf, 0, 1, unit * 25.4, tabletop_signature(name))

    for pile in _piles(job):
        each, back = _MOST_COLUMNS * _MOST_ROWS, f"{pile.back}.png"
        pixels = _card_pixels(job, *_grid(min(len(pile.faces), each)))
        for number, first in enumerate(range(0, len(pile.faces), each), 1):
            faces = pile.faces[first : first + each]
            name = f"{pile.sheet}-{number}.png" if number > 1 else f"{pile.sheet}.png"
            columns, rows = _grid(len(faces))
            whole = Box(0, 0, columns * job.CARD.width, rows * job.CARD.height)
            add(name, _sheet(job, faces, columns, whole), whole, pixels)
            # The program's own names for its fields.
            numbers = f"Width: {columns}, Height: {rows}, Number: {len(faces)}"
            notes.append(f"Face: {name}, Back: {back}, {numbers}")
        add(back, job.back(pile.deck), job.CARD, pixels)
    if job.ruleset.layout:
        files["board.png"] = board_png(job, tabletop_signature("board.png"), _SHEET_PIXELS)
        notes += ["", job.say("print.tabletop.board")]
    return files | {TABLETOP_NOTES: "\n".join([*notes, ""]).encode}


def _piles(job: PrintJob) -> list[_TabletopPile]:
    """The evidence, and then each deck, with a face for every copy of a card."""
    piles = {
        "": _TabletopPile("cards", "back", "", [job.face(card) for card in job.ruleset.cards.all])
    }
    for card in job.extra_cards:
        if not card.count:
            continue
        if card.deck not in piles:
            stem = f"deck-{len(piles)}-{slug(card.deck)}".rstrip("-")
            piles[card.deck] = _TabletopPile(stem, f"{stem}-back", card.deck, [])
        piles[card.deck].faces.extend([job.face(card)] * card.count)
    return list(piles.values())


def _grid(count: int) -> tuple[int, int]:
    """Columns and rows. A sheet that is about square has the most pixels for each card."""
    rows = max(_FEWEST, math.ceil(math.sqrt(count * _MOST_ROWS / _MOST_COLUMNS)))
    return max(_FEWEST, math.ceil(count / rows)), rows


def _card_pixels(job: PrintJob, columns: int, rows: int) -> int:
    """Across a card. A multiple of five makes its height whole too."""
    down = _SHEET_PIXELS / rows * job.CARD.width / job.CARD.height
    return int(min(_CARD_PIXELS, _SHEET_PIXELS / columns, down)) // 5 * 5


def _sheet(job: PrintJob, faces: list[Sequence[Shape]], columns: int, whole: Box) -> list[Shape]:
    _, _, width, height = job.CARD
    places = ((n % columns * width, n // columns * height) for n in range(len(faces)))
    return [Area([whole.outline()], "#ffffff"), *map(Group, faces, places)]
