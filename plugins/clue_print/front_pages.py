"""The pages that make an edition a present: its cover, and its story or dedication."""

import re
from collections.abc import Iterator

from clue_drawing import Area, Box, Group, Label, Shape
from clue_print.print_job import Page, PrintJob

_COVER = "theme", "cover"
_SIZES = (8, 7, 6.2, 5.6, 5, 4.5, 4)
_LEADING = 1.45
# A line that is short, or that ends a sentence, was ended on purpose and not by an editor's margin.
_VERSE = 60
_FULL_STOP = re.compile(r"[.!?…:。][\s\"'”“’»«)]*$")


def cover_pages(job: PrintJob) -> Iterator[Page]:
    """The author's picture over the title; or the title over the board and the characters."""
    area, theme = job.paper.inset(10), job.theme
    if _COVER in job.pictures:
        shapes = job.picture_cover(area)
    else:
        banner = Box(*area[:3], job.BANNER)
        middle = Box(area.x + 8, banner.bottom - 4, area.width - 16, area.height - job.BANNER - 30)
        shapes = [
            Area([area.outline()], theme.ground),
            *(_board(job, middle) if job.ruleset.layout else job.ornament(middle)),
            *_cast(job, Box(middle.x, middle.bottom + 4, middle.width, 20)),
            Area([area.inset(4).outline(3)], None, theme.trim, 0.5),
            *job.cover_title(banner),
        ]
    yield Page(job.say("print.part.cover"), shapes, bare=True)


def _board(job: PrintJob, space: Box) -> list[Shape]:
    board = job.board_box
    window = space.fitting(board.width, board.height)
    at_origin = Group(job.board(), (-board.x, -board.y))
    return [Group([at_origin], (window.x, window.y), window.width / board.width)]


def _cast(job: PrintJob, space: Box) -> list[Shape]:
    names = job.ruleset.characters
    row = space.fitting(len(names) * 1.2, 1)
    xs = (row.x + row.width * (n + 0.5) / len(names) for n in range(len(names)))
    places = zip(names, xs, strict=True)
    return [Group(job.piece(name), (x, row.centre[1]), row.height) for name, x in places]


def story_pages(job: PrintJob) -> Iterator[Page]:
    """The largest type that fits one page. A story too long for that runs on."""
    story, theme, frame = job.ruleset.theme.story, job.theme, job.paper.inset(10)
    if not story or not story.strip():
        return
    space = Box(frame.x + 22, frame.y + 62, frame.width - 44, frame.height - 96)
    for size in _SIZES:
        lines = [
            line for part in _parts(story) for line in job.wrap(part, space.width, size) or [""]
        ]
        each = int(space.height / (size * _LEADING))
        if len(lines) <= each * 0.8:
            break
    border: list[Shape] = [
        Area([frame.outline()], theme.paper, theme.heading, 0.8),
        Area([frame.inset(4).outline(4)], None, theme.accent, 0.5),
        *job.text(job.ruleset.name, Box(space.x, frame.y + 20, space.width, 26), 12, theme.heading),
        job.star((space.centre[0], frame.y + 53), 3, theme.accent),
        job.star((space.centre[0], frame.bottom - 22), 3, theme.accent),
    ]
    for first in range(0, len(lines), each):
        shown = lines[first : first + each]
        top = space.y
        if len(lines) <= each:
            top += (space.height - len(shown) * size * _LEADING) * 0.4
        words = [
            Label(
                (space.centre[0], top + (n + 0.7) * size * _LEADING),
                line,
                job.line_size(line, space.width, size),
                theme.on_paper,
                False,
            )
            for n, line in enumerate(shown)
        ]
        yield Page(job.say("print.part.story"), [*border, *words], bare=True)


def _parts(story: str) -> Iterator[str]:
    """The stretches to wrap, with an empty one between paragraphs."""
    for number, paragraph in enumerate(re.split(r"\n\s*\n", story.strip())):
        if number:
            yield ""
        part = ""
        for line in paragraph.splitlines():
            part += f" {line}"
            if len(line.strip()) < _VERSE or _FULL_STOP.search(line[-8:]):
                yield part
                part = ""
        if part:
            yield part
