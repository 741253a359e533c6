"""What an edition's own rules need on the table: counters, the faces of dice, and door signs."""

from collections.abc import Iterator

from clue_drawing import Area, Box, Group, Shape, ink_on
from clue_mechanics import Counter, ShutStep, SwitchStep, every_step, mechanics_of
from clue_print.guides import Row, cut_round, heading, row_pages, side_by_side
from clue_print.print_job import BLACK, GREY, Page, PrintJob

_FACE = Box(0, 0, 14, 19)  # A sticker for a common die, over its number.
_SIGN = Box(0, 0, 14, 14)
_DIGIT = 12  # The depth of a row of a counter.


def extra_pages(job: PrintJob) -> Iterator[Page]:
    """None for an edition that has none of these."""
    mechanics, rows = mechanics_of(job.ruleset), []
    for name, die in mechanics.dice.items():
        faces = [_face(job, face, number) for number, face in enumerate(die.faces, 1)]
        how = job.say("print.extras.die", die=name, sides=len(faces))
        rows += _explained(job, how, list(side_by_side(faces, _FACE, job.area.width)))
    if doors := _doors_that_shut(job):
        sign: list[Shape] = [Group(job.shut_door(), _SIGN.centre, 20), cut_round(_SIGN.outline())]
        signs = list(side_by_side([sign] * doors, _SIGN, job.area.width))
        rows += _explained(job, job.say("print.extras.doors"), signs)
    for name, counter in mechanics.counters.items():
        tracks = [_track(job, name, counter)] * (1 if counter.shared else job.seats)
        id = "print.extras.counter.shared" if counter.shared else "print.extras.counter"
        rows += _explained(job, job.say(id, counter=name, start=counter.start), tracks)
    title = job.say("print.part.extras")
    return row_pages(job, title, heading(job, title, job.say("print.extras")), rows)


def _explained(job: PrintJob, how: str, rows: list[Row]) -> list[Row]:
    """The explanation stays on the page of the first row."""
    (depth, first), *rest = rows
    words = job.text(how, Box(0, 0, job.area.width, 10), 3.4, BLACK, bold=False, left=True)
    return [(depth + 11, [*words, Group(first, (0, 11))]), *rest]


def _face(job: PrintJob, face: str, number: int) -> list[Shape]:
    return [
        *job.text(face, _SIGN.inset(1), 4, job.heading),
        *job.text(str(number), Box(0, _SIGN.bottom, _SIGN.width, 5), 3.2, GREY),
        cut_round(_SIGN.outline()),
    ]


def _doors_that_shut(job: PrintJob) -> int:
    mechanics, layout = mechanics_of(job.ruleset), job.ruleset.layout
    steps = (step for _, script in mechanics.scripts() for step in every_step(script.steps))
    shutting = [step for step in steps if isinstance(step, ShutStep | SwitchStep)]
    return len({door for step in shutting for door in step.doors(layout)}) if layout else 0


def _track(job: PrintJob, name: str, counter: Counter) -> Row:
    """A row for each digit, with the starting value filled in."""
    digits = f"{counter.start:02}"
    card, fill = Box(0, 0, 184, 10 + _DIGIT * len(digits)), job.wash(job.heading)
    shapes: list[Shape] = [*job.text(name, Box(3, 1, 178, 6.5), 4.4, job.heading, left=True)]
    for row, digit in enumerate(digits):
        for value in range(10):
            box = Box(2 + 18 * value, 8 + _DIGIT * row, 18, _DIGIT).inset(0.5)
            starts, number = value == int(digit), value * 10 ** (len(digits) - 1 - row)
            shapes.append(Area([box.outline(1.5)], fill if starts else None, job.heading, 0.25))
            shapes += job.text(str(number), box.inset(1), 5, ink_on(fill) if starts else BLACK)
    return card.height, [*shapes, cut_round(card.outline())]
