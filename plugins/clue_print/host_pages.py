"""A page for whoever runs the game for a class or a party: what to do, and a row for each group."""

from collections.abc import Iterator, Sequence

from clue_core import capitalised
from clue_drawing import Box, Shape, Strokes
from clue_print.print_job import BLACK, GREY, Page, PrintJob
from clue_print.sets import GameSet, sign_of

_TYPE, _LEADING, _INDENT = 3.7, 4.9, 7
_ROW, _SIGN_COLUMN = 11, 14


def host_pages(job: PrintJob) -> Iterator[Page]:
    """One page, unless the groups need more."""
    title, (x, y, width, _) = job.say("print.part.host"), job.area
    head = [
        *job.text(title, Box(x, y, width, 10), 7, job.heading, left=True),
        *job.text(job.ruleset.name, Box(x, y + 10, width, 7), 4.4, GREY, left=True),
    ]
    shapes: list[Shape] = []
    y += 22
    for number, step in enumerate(_steps(job), 1):
        lines = min(len(job.wrap(step, width - _INDENT, _TYPE)), 5)
        words = Box(x + _INDENT, y, width - _INDENT, lines * _LEADING)
        shapes += job.text(f"{number}.", Box(x, y, _INDENT, _LEADING), _TYPE, BLACK, left=True)
        shapes += job.text(step, words, _TYPE, BLACK, bold=False, left=True)
        y = words.bottom + 2.5
    left = list(job.sets)
    while left:
        fitting = max(0, int((job.area.bottom - y - 3) // _ROW) - 1)
        table = _table(job, left[:fitting], y + 3) if fitting else ()
        yield Page(title, [*head, *shapes, *table])
        shapes, left, y = [], left[fitting:], job.area.y + 22


def _steps(job: PrintJob) -> Iterator[str]:
    ruleset, say, counts = job.ruleset, job.say, job.ruleset.player_counts
    several = len(job.sets) > 1
    fewest, most = counts[0], max(counts[0], job.seats)
    if several:
        yield say("print.host.groups", sets=len(job.sets), fewest=fewest, most=most)
        yield say("print.host.sets", cards=job.cards_in_a_set)
        yield say("print.host.copies" if ruleset.layout else "print.host.copies.no_board")
    else:
        yield say("print.host.group", fewest=fewest, most=most, cards=job.cards_in_a_set)
    yield say("print.host.envelope")
    if not ruleset.layout:
        yield say("print.host.rooms")
    yield say("print.host.badges")
    yield say("print.host.accusing")
    if several:
        yield say("print.host.afterwards")


def _table(job: PrintJob, sets: Sequence[GameSet | None], top: float) -> Iterator[Shape]:
    """Blank cells, for each group's name, what is in its envelope, and who won."""
    x, _, width, _ = job.area
    nouns = [job.words.noun(category) for category in job.ruleset.cards.categories]
    titles = [job.say("print.host.table.group"), *nouns, job.say("print.host.table.winner")]
    first = x + (_SIGN_COLUMN if sets[0] else 0)
    column, foot = (x + width - first) / len(titles), top + _ROW * (len(sets) + 1)
    for n, title in enumerate(titles):
        cell = Box(first + n * column, top, column, _ROW).inset(1)
        yield from job.text(capitalised(title), cell, 3.6, job.heading)
    for n, game_set in enumerate(sets, 1):
        yield from sign_of(game_set, (x + _SIGN_COLUMN / 2, top + (n + 0.52) * _ROW), 7.5)
    xs = {x, *(first + n * column for n in range(len(titles) + 1))}
    ys = (top + n * _ROW for n in range(len(sets) + 2))
    across = [((x, y), (x + width, y)) for y in ys]
    yield Strokes([*across, *(((at, top), (at, foot)) for at in sorted(xs))], GREY, 0.2)
