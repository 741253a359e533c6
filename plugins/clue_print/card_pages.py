"""Sheets of cards: with their backs on the other side, beside them to fold over, or with none."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from clue_drawing import Area, Box, Group, Shape
from clue_print.guides import cut_marks, fold_along
from clue_print.print_job import Page, PrintJob

CARD, BLEED = PrintJob.CARD, PrintJob.BLEED

_TURNED = Box(0, 0, CARD.height, CARD.width)


class _Card(NamedTuple):
    face: Sequence[Shape]
    back: Sequence[Shape]


def card_pages(job: PrintJob) -> Iterator[Page]:
    """The evidence, and then each deck."""
    backs = {deck: job.back(deck) for deck in ("", *(card.deck for card in job.extra_cards))}
    cards = [_Card(job.face(card), backs[""]) for card in job.ruleset.cards.all]
    for card in job.extra_cards:
        cards += [_Card(job.face(card), backs[card.deck])] * card.count
    # The usual pattern runs on from card to card. A picture needs a margin of its own.
    apart = ("theme", "back") in job.pictures and not job.low_ink and job.backs != "none"
    if job.backs == "fold":
        return _folded(job, cards, 4 if apart else 0)
    return _two_sided(job, cards, 2 * BLEED if apart else 0)


def _two_sided(job: PrintJob, cards: Sequence[_Card], gap: float) -> Iterator[Page]:
    """Backs lie where their faces do, when a sheet is turned over on its long edge."""
    upright, turned = (_places(job, size, gap) for size in (CARD, _TURNED))
    places, turn = (turned, 90) if len(turned) > len(upright) else (upright, 0)
    for number, first in enumerate(range(0, len(cards), len(places)), 1):
        sheet = list(zip(cards[first:], places, strict=False))
        faces = [_face(card, place, -turn) for card, place in sheet]
        yield Page(job.say("print.cards.sheet", number=number), [_marks(places), *faces])
        if job.backs == "duplex":
            backs = [_back(job, card, place, turn, BLEED) for card, place in sheet]
            yield Page(job.say("print.cards.backs", number=number), backs)


def _folded(job: PrintJob, cards: Sequence[_Card], gap: float) -> Iterator[Page]:
    """Faces on the left and backs on the right, foot to foot, so that one fold joins them all."""
    middle = job.paper.centre[0]
    rows = dict.fromkeys(place.y for place in _places(job, _TURNED, gap))
    places = [_TURNED._replace(x=middle - BLEED - _TURNED.width, y=y) for y in rows]
    crease = (middle, 6), (middle, places[-1].bottom + 3)
    fold = fold_along(job, crease, (middle - 2.5, job.paper.centre[1]), -90)
    for number, first in enumerate(range(0, len(cards), len(places)), 1):
        sheet = list(zip(cards[first:], places, strict=False))
        backs = [_back(job, card, place, 90, gap / 2 or 3) for card, place in sheet]
        faces = [_face(card, place, -90) for card, place in sheet]
        caption = job.say("print.cards.sheet", number=number)
        yield Page(caption, [_marks(places), *backs, *faces, *fold])


def _places(job: PrintJob, size: Box, gap: float) -> list[Box]:
    """As many as fit, row by row, in the middle of the paper."""
    across, down = size.width + gap, size.height + gap
    columns, rows = int((job.area.width + gap) // across), int((job.area.height + gap) // down)
    centre = job.paper.centre[0], job.area.centre[1] + 1
    x, y, _, _ = Box.around(centre, columns * across - gap, rows * down - gap)
    cells = product(range(rows), range(columns))
    return [size._replace(x=x + column * across, y=y + row * down) for row, column in cells]


def _marks(places: Sequence[Box]) -> Shape:
    xs = sorted({x for place in places for x in (place.x, place.right)})
    ys = sorted({y for place in places for y in (place.y, place.bottom)})
    return cut_marks(Box(xs[0], ys[0], xs[-1] - xs[0], ys[-1] - ys[0]), xs, ys)


def _face(card: _Card, place: Box, turn: float) -> Group:
    edge = Area([CARD.outline()], None, "#dddddd", 0.1)
    return Group([Group([*card.face, edge], _CENTRED)], place.centre, turn=turn)


def _back(job: PrintJob, card: _Card, place: Box, turn: float, bleed: float) -> Group:
    """The back of the card whose face is at some place."""
    x, y = place.centre
    back = Group(card.back, _CENTRED, window=CARD.inset(-bleed))
    return Group([back], (job.paper.width - x, y), turn=turn)


_CENTRED = -CARD.width / 2, -CARD.height / 2
