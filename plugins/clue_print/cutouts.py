"""Things to cut and fold: tokens that stand, weapon counters and the envelope."""

from collections.abc import Iterator

from clue_drawing import Area, Box, Group, Shape, blend, ink_on
from clue_print.guides import HEADING, Row, cut_round, fold_along, heading, row_pages, side_by_side
from clue_print.print_job import BLACK, GREY, Page, PrintJob
from clue_print.sets import GameSet, sign_of

_WIDE, _TALL, _FOOT = 16, 30, 15  # A token's footprint fits the smallest cell.
_STRIP = Box(0, 0, _WIDE, 2 * (_TALL + _FOOT))
_COUNTER = Box(0, 0, 26, 26)
_WORD = 16  # Room for the word beside a fold.


def token_pages(job: PrintJob) -> Iterator[Page]:
    """Pieces in rows, for as many pages as they need; none without a board."""
    if not job.ruleset.layout:
        return
    tokens = [_token(job, name) for name in job.ruleset.characters]
    counters = [_counter(job, name) for name in job.ruleset.cards.weapons]
    rows = [_creased(job, row) for row in side_by_side(tokens, _STRIP, job.area.width - _WORD)]
    rows += side_by_side(counters, _COUNTER, job.area.width)
    title = job.say("print.part.tokens")
    yield from row_pages(job, title, heading(job, title, job.say("print.tokens"), folds=True), rows)


def _token(job: PrintJob, name: str) -> list[Shape]:
    colour = job.wash(job.colour(name))
    side: list[Shape] = [
        Area([Box(-_WIDE / 2, 0, _WIDE, _TALL).outline()], colour),
        Group(job.piece(name), (0, 9.5), 15.5),
        *job.text(name, Box.around((0, 23.6), _WIDE - 2, 10.6), 2.9, ink_on(colour), least=1.8),
    ]
    ridge = _STRIP.centre
    return [Group(side, ridge), Group(side, ridge, turn=180), cut_round(_STRIP.outline())]


def _creased(job: PrintJob, row: Row) -> Row:
    """The three folds run across a whole row of strips, and out to their word."""
    depth, strips = row
    end = len(strips) * (_WIDE + 3)
    folds = (_FOOT, _FOOT + _TALL, _FOOT + 2 * _TALL)
    lines = [fold_along(job, ((0, y), (end, y)), (end + _WORD / 2, y)) for y in folds]
    return depth, [*strips, *(shape for line in lines for shape in line)]


def _counter(job: PrintJob, weapon: str) -> list[Shape]:
    return [
        Area([_COUNTER.outline()], job.wash(blend(job.colour(weapon), "#ffffff", 0.78))),
        Group(job.piece(weapon), (_COUNTER.width / 2, 9.4), 18),
        *job.text(weapon, Box(1.5, 17.6, _COUNTER.width - 3, 7.6), 3.3, BLACK, least=1.8),
        cut_round(_COUNTER.outline()),
    ]


def envelope_pages(job: PrintJob) -> Iterator[Page]:
    """An envelope for each set."""
    return (_envelope(job, game_set) for game_set in job.sets)


def _envelope(job: PrintJob, game_set: GameSet | None) -> Page:
    """One piece, front in the middle: the back folds up onto two glued flaps."""
    width, height, flap, lid = job.card.width + 10, job.card.height + 8, 12, 28
    front, theme = Box(-width / 2, 0, width, height), job.theme
    half = [
        (width / 2 - 12, -lid), (width / 2, 0), (width / 2 + flap, 10),
        (width / 2 + flap, height - 6), (width / 2, height), (width / 2, 2 * height - 8),
    ]  # fmt: skip
    whole = [*half, *((-x, y) for x, y in reversed(half))]
    manila = "#ffffff" if job.low_ink else blend(theme.accent, "#ffffff", 0.72)
    plate = Box(-27, 60, 54, 23)
    parts: list[Shape] = [
        Area([whole], manila),
        Area([front.inset(4).outline()], theme.ground),
        *job.ornament(Box(-29, 23, 58, 35)),
        Area([front.inset(6).outline(2)], None, theme.trim, 0.4),
        *job.text(job.ruleset.name, Box(-26, 8, 52, 13), 7, theme.trim, least=2.6),
        Area([plate.outline(1.5)], theme.paper, theme.trim, 0.5),
        *job.text(job.say("print.envelope.front"), plate.inset(2.5), 5.2, theme.on_paper),
        *sign_of(game_set, (21, 31), 11),
        *job.seal((0, -lid / 2 - 2), 9),
        *fold_along(job, ((front.x, 0), (front.right, 0)), (-22, -2.5)),
        *fold_along(job, ((front.x, height), (front.right, height)), (-22, height + 2.8)),
    ]
    glue = job.text(job.say("print.glue"), Box.around((0, 0), 30, 6), 3.4, GREY, bold=False)
    for side in (-1, 1):
        x = side * width / 2
        parts += fold_along(job, ((x, 0), (x, height)), (x + side * 2.6, 20), 90 * side)
        parts.append(Group(glue, (x + side * flap / 2, height / 2), turn=90 * side))
    warning = job.text(job.say("print.envelope.back"), Box.around((0, 0), 56, 14), 5, BLACK)
    back = [*warning, *sign_of(game_set, (0, -22), 16)]
    parts += [Group(back, (0, height * 1.4), turn=180), cut_round(whole)]
    title = job.say("print.part.envelope")
    top = heading(job, title, job.say("print.envelope"), folds=True)
    piece = Group(parts, (job.area.centre[0], job.area.y + HEADING + lid + 2))
    return Page(job.caption(title, game_set), [*top, piece])
