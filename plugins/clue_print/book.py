"""The whole printout in order, and the last page, which says what to do with the others."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from clue_core import ClueError, listing
from clue_drawing import Box, Shape, Strokes
from clue_print.board_pages import board_pages, board_tiling
from clue_print.card_pages import card_pages
from clue_print.cutouts import envelope_pages, token_pages
from clue_print.extra_pages import extra_pages
from clue_print.front_pages import cover_pages, story_pages
from clue_print.guides import HEADING, heading
from clue_print.host_pages import host_pages
from clue_print.notebook_pages import notebook_pages
from clue_print.print_job import BLACK, GREY, Page, PrintJob
from clue_print.rule_pages import rule_pages
from clue_print.sign_pages import sign_pages

_MAKERS: dict[str, Callable[[PrintJob], Iterable[Page]]] = {
    "cover": cover_pages,
    "story": story_pages,
    "rules": rule_pages,
    "cards": card_pages,
    "board": board_pages,
    "tokens": token_pages,
    "extras": extra_pages,
    "envelope": envelope_pages,
    "notebooks": notebook_pages,
    "signs": sign_pages,
    "host": host_pages,
}
_ROW = 21


def book(job: PrintJob, chosen: Collection[str]) -> list[Page]:
    """The pages of some parts. Raises `ClueError` if that is none."""
    parts = {name: list(make(job)) for name, make in _MAKERS.items() if name in chosen}
    parts = {name: pages for name, pages in parts.items() if pages}
    if not parts:
        asked = listing([name for name in chosen if name != "instructions"] or ["other part"], "or")
        raise ClueError(f"there is nothing to print: this printout has no {asked}")
    pages = [page for part in parts.values() for page in part]
    return [*pages, _instructions(job, parts)] if "instructions" in chosen else pages


def _instructions(job: PrintJob, parts: Mapping[str, Sequence[Page]]) -> Page:
    title, (x, y, width, _) = job.say("print.part.instructions"), job.area
    shapes: list[Shape] = heading(job, title, job.say("print.instructions"), folds=True)
    first, y = 1, y + HEADING
    row = min(_ROW, (job.area.bottom - y - 14) / len(parts))
    for name, pages in parts.items():
        last = first + len(pages) - 1
        span = job.say("print.pages" if last > first else "print.page", first=first, last=last)
        shapes += [
            Strokes([((x, y), (x + width, y))], job.theme.accent, 0.3),
            *job.text(
                job.say(f"print.part.{name}"), Box(x, y, 36, row), 4.4, job.heading, left=True
            ),
            *job.text(span, Box(x + 38, y, 28, row), 3.6, BLACK, bold=False, left=True),
            *job.text(
                _how(job, name),
                Box(x + 68, y + 1, width - 68, row - 2),
                3.6,
                BLACK,
                bold=False,
                left=True,
            ),
        ]
        first, y = last + 1, y + row
    left, right = x + width - 50, x + width
    size = Box(x, y + 4, width - 54, 10)
    shapes += [
        Strokes([((x, y), (x + width, y))], job.theme.accent, 0.3),
        *job.text(job.say("print.ruler"), size, 3.4, GREY, bold=False, left=True),
        Strokes([((left, y + 7), (left, y + 10), (right, y + 10), (right, y + 7))], GREY, 0.25),
    ]
    return Page(title, shapes)


def _how(job: PrintJob, part: str) -> str:
    if part == "cards":
        return job.say(f"print.how.cards.{job.backs}")
    if part == "board":
        xs, ys, cell, _ = tiles = board_tiling(job)
        id = "print.how.board" if tiles.pages > 1 else "print.how.board.whole"
        return job.say(id, columns=len(xs) - 1, rows=len(ys) - 1, size=round(cell))
    if part == "tokens" and job.ruleset.movement.dice_sides[0] > 1:
        return f"{job.say('print.how.tokens')} {job.say('print.how.dice')}"
    return job.say(f"print.how.{part}")
