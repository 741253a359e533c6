"""Sheets of cards: with their backs on the other side, beside them to fold over, or with none."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from clue_core import ClueError
from clue_drawing import Area, Box, Group, Shape
from clue_print.guides import cut_marks, fold_along
from clue_print.print_job import Page, PrintJob
from clue_print.sets import GameSet, sign_of

CARD, BLEED = PrintJob.CARD, PrintJob.BLEED
MAX_CARDS = 3000  # In all the sets together.

# Where a set's sign goes. On a back it is clear of the edge, since the second side may be shifted.
_SIGN_ON_FACE, _SIGN_ON_BACK = (51.5, 16.5), (30, 73.6)


class _Card(NamedTuple):
    face: Sequence[Shape]
    back: Sequence[Shape]

    def signed(self, game_set: GameSet | None) -> "_Card":
        """On both sides, so that a stray card can be returned without being looked at."""
        face = [*self.face, *sign_of(game_set, _SIGN_ON_FACE, 7)]
        return _Card(face, [*self.back, *sign_of(game_set, _SIGN_ON_BACK, 8)])


def card_pages(job: PrintJob) -> Iterator[Page]:
    """For each set, on sheets of its own: the evidence, and then each deck."""
    if (count := job.cards_in_a_set * len(job.sets)) > MAX_CARDS:
        raise ClueError(f"{len(job.sets)} sets have {count:,} cards: the limit is {MAX_CARDS:,}")
    backs = {deck: job.back(deck) for deck in ("", *(card.deck for card in job.extra_cards))}
    cards = [_Card(job.face(card), backs[""]) for card in job.ruleset.cards.all]
    for card in job.extra_cards:
        cards += [_Card(job.face(card), backs[card.deck])] * card.count
    # The usual pattern runs on from card to card. A picture needs a margin of its own.
    apart = ("theme", "back") in job.pictures and not job.low_ink and job.backs != "none"
    for game_set in job.sets:
        signed = [card.signed(game_set) for card in cards]
        if job.backs == "fold":
            pages = _folded(job, signed, 4 if apart else 0)
        else:
            pages = _two_sided(job, signed, 2 * BLEED if apart else 0)
        yield from (Page(job.caption(page.caption, game_set), page.shapes) for page in pages)


def _two_sided(job: PrintJob, cards: Sequence[_Card], gap: float) -> Iterator[Page]:
    """Backs lie where their faces do, when a sheet is turned over on its long edge."""
    upright, turned = (_places(job, size, gap) for size in (job.card, _turned(job)))
    places, turn = (turned, 90) if len(turned) > len(upright) else (upright, 0)
    for number, first in enumerate(range(0, len(cards), len(places)), 1):
        sheet = list(zip(cards[first:], places, strict=False))
        faces = [_face(job, card, place, -turn) for card, place in sheet]
        yield Page(job.say("print.cards.sheet", number=number), [_marks(places), *faces])
        if job.backs == "duplex":
            backs = [_back(job, card, place, turn, BLEED) for card, place in sheet]
            yield Page(job.say("print.cards.backs", number=number), backs)


def _folded(job: PrintJob, cards: Sequence[_Card], gap: float) -> Iterator[Page]:
    """Faces on the left and backs on the right, foot to foot, so that one fold joins them all."""
    middle = job.paper.centre[0]
    turned = _turned(job)
    rows = dict.fromkeys(place.y for place in _places(job, turned, gap))
    places = [turned._replace(x=middle - BLEED - turned.width, y=y) for y in rows]
    crease = (middle, 6), (middle, places[-1].bottom + 3)
    fold = fold_along(job, crease, (middle - 2.5, job.paper.centre[1]), -90)
    for number, first in enumerate(range(0, len(cards), len(places)), 1):
        sheet = list(zip(cards[first:], places, strict=False))
        backs = [_back(job, card, place, 90, gap / 2 or 3) for card, place in sheet]
        faces = [_face(job, card, place, -90) for card, place in sheet]
        caption = job.say("print.cards.sheet", number=number)
        yield Page(caption, [_marks(places), *backs, *faces, *fold])


def _turned(job: PrintJob) -> Box:
    return Box(0, 0, job.card.height, job.card.width)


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


def _face(job: PrintJob, card: _Card, place: Box, turn: float) -> Group:
    edge = Area(
        [Box.around((0, 0), job.card.width, job.card.height).outline()], None, "#dddddd", 0.1
    )
    return Group([_at_size(job, card.face, 0), edge], place.centre, turn=turn)


def _back(job: PrintJob, card: _Card, place: Box, turn: float, bleed: float) -> Group:
    """The back of the card whose face is at some place."""
    x, y = place.centre
    return Group([_at_size(job, card.back, bleed)], (job.paper.width - x, y), turn=turn)


def _at_size(job: PrintJob, side: Sequence[Shape], bleed: float) -> Group:
    """One side of a card round (0, 0), at the size to which it is cut, and with some bleed."""
    centred = Group(side, (-CARD.width / 2, -CARD.height / 2))
    scaled = Group([centred], scale=job.card.width / CARD.width)
    return Group([scaled], window=Box.around((0, 0), job.card.width, job.card.height).inset(-bleed))
