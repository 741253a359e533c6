"""For a game in real rooms: a page for each room's door, and a badge for each character."""

from collections.abc import Iterator

from clue_drawing import Area, Box, Group, Shape
from clue_print.guides import cut_round, heading, row_pages, side_by_side
from clue_print.print_job import Page, PrintJob

_BADGE = Box(0, 0, 90, 54)  # It fits a common holder.
_ART = 46  # The side of the square that an emblem is drawn for.


def sign_pages(job: PrintJob) -> Iterator[Page]:
    """The rooms, and then the suspects and any detectives."""
    ruleset = job.ruleset
    rooms = [*ruleset.cards.rooms, *(ruleset.layout.rooms if ruleset.layout else ())]
    yield from (_door_sign(job, room) for room in dict.fromkeys(rooms))
    people = dict.fromkeys([*ruleset.cards.suspects, *ruleset.characters])
    rows = side_by_side([_badge(job, name) for name in people], _BADGE, job.area.width)
    title = job.say("print.badges.title")
    yield from row_pages(job, title, heading(job, title, job.say("print.badges")), rows)


def _door_sign(job: PrintJob, room: str) -> Page:
    frame, theme = job.paper.inset(10), job.theme
    x, y, width, height = frame.inset(12)
    side = min(width, height - 105)
    art = Box(frame.centre[0] - side / 2, y + 62, side, side)
    line = Box(x, art.bottom + 4, width, frame.bottom - art.bottom - 32)
    foot = Box(x, frame.bottom - 26, width, 15)
    shapes: list[Shape] = [
        Area([frame.outline()], theme.paper, theme.heading, 1),
        Area([frame.inset(4).outline(4)], None, job.colour(room), 2),
        *job.text(room, Box(x, y, width, 58), 34, theme.on_paper, least=11),
        *_emblem(job, room, art),
        *job.text(_line(job, room), line, 7, theme.on_paper, bold=False),
        *job.text(job.ruleset.name, foot, 8, theme.heading),
    ]
    return Page(job.say("print.signs.door", room=room), shapes, bare=True)


def _badge(job: PrintJob, name: str) -> list[Shape]:
    theme, band = job.theme, Box(3, 3, 84, 8)
    line = _line(job, name)
    return [
        Area([_BADGE.inset(3).outline()], theme.paper, job.colour(name), 0.8),
        Area([band.outline()], theme.ground, job.colour(name), 0.8),
        *job.text(job.ruleset.name, band.inset(1), 4, theme.on_ground),
        *_emblem(job, name, Box(6, 16, 30, 30)),
        *job.text(name, Box(38, 13, 47, 22 if line else 36), 9, theme.on_paper, least=3.5),
        *job.text(line, Box(38, 36, 47, 13), 3, theme.on_paper, bold=False),
        cut_round(_BADGE.outline()),
    ]


def _emblem(job: PrintJob, name: str, square: Box) -> list[Shape]:
    art = job.emblem(name, Box(0, 0, _ART, _ART))
    return [Group(art, (square.x, square.y), square.width / _ART)]


def _line(job: PrintJob, name: str) -> str:
    look = job.ruleset.look.get(name)
    return look.text if look and look.text else ""
