"""The rules and the key to the board in two columns, on one page where that can be read."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from clue_core import Ruleset
from clue_drawing import Box, Disc, Group, Label, RuleLine, Shape, Strokes, rules_in_words
from clue_print.print_job import BLACK, GREY, Page, PrintJob

_SIZES = (4.4, 4.0, 3.8, 3.6, 3.4, 3.2, 3.0)
_GUTTER, _INDENT, _HEAD = 8, 6, 24
_RED = "#a82a2e"


class _RuleItem(NamedTuple):
    topic: str
    text: str
    bullet: Shape  # Round (0, 0).
    title: str = ""  # It gets a line of its own, in bold.


def rule_pages(job: PrintJob) -> list[Page]:
    """The largest type that needs no more pages than the smallest."""
    rules = rules_in_words(job.ruleset, job.plugins, printed=True)
    bullets = {True: job.star((0, 0), 1.8, _RED), False: Disc((0, 0), 0.7, job.heading)}
    items = [_item(rule, bullets[rule.differs]) for rule in rules]
    key = job.say("print.rules.key")
    items += [_RuleItem(key, meaning, Group(sign, scale=6.4)) for sign, meaning in job.key()]
    notes = [job.say("print.rules.aim")] if _is_a_race(job.ruleset) else []
    if any(rule.differs for rule in rules):
        notes.append(job.say("print.rules.star"))
    x, y, width, _ = job.area.inset(3)
    title = job.say("print.rules.title", game=job.ruleset.name)
    head = [
        *job.text(title, Box(x, y, width, 13), 9, job.heading),
        *job.text(" ".join(notes), Box(x, y + 14, width, 8), 3.4, GREY, bold=False),
    ]
    sheets = min((list(_columns(job, items, size)) for size in _SIZES), key=len)
    return [Page(job.say("print.part.rules"), [*head, *shapes]) for shapes in sheets]


def _is_a_race(ruleset: Ruleset) -> bool:
    """Whether there are rivals, and the first to find the envelope's cards wins."""
    has_rivals = ruleset.player_counts[-1] > 1 and ruleset.setup.teams != 1
    return has_rivals and not ruleset.ending.most


def _item(rule: RuleLine, bullet: Shape) -> _RuleItem:
    if rule.title and (titled := re.match(rf"{re.escape(rule.title)}\s*:\s*", rule.text)):
        return _RuleItem(rule.topic, rule.text[titled.end() :], bullet, rule.title)
    return _RuleItem(rule.topic, rule.text, bullet)


def _columns(job: PrintJob, items: list[_RuleItem], size: float) -> Iterator[list[Shape]]:
    area = job.area.inset(3)
    width, leading = (area.width - _GUTTER) / 2, size * 1.3
    shapes: list[Shape] = []
    x, y = area.x, area.y + _HEAD
    for topic, group in groupby(items, lambda item: item.topic):
        for place, item in enumerate(group):
            titles = job.wrap(item.title, width - _INDENT, size, bold=True)
            lines = (*titles, *job.wrap(item.text, width - _INDENT, size))
            for n, line in enumerate(lines):
                opens = place == n == 0
                # A short rule stays in one piece, and a heading stays with its first rule.
                needed = min(len(lines), 8) if n == 0 else 1
                if opens:
                    needed += 2
                if y + needed * leading > area.bottom:
                    if x > area.x:
                        yield shapes
                        shapes = []
                    x, y = (area.x if x > area.x else area.right - width), area.y + _HEAD
                if opens:
                    y += leading * 1.4
                    shapes.append(Label((x, y), topic, size * 1.3, job.heading, left=True))
                    underline = (x, y + 1.6), (x + width, y + 1.6)
                    shapes.append(Strokes([underline], job.theme.accent, 0.3))
                    y += leading * 0.6
                y += leading
                if n == 0:
                    shapes.append(Group([item.bullet], (x + 2.2, y - size / 3)))
                bold = n < len(titles)
                fitting = job.line_size(line, width - _INDENT, size, bold=bold)
                shapes.append(Label((x + _INDENT, y), line, fitting, BLACK, bold, left=True))
            y += leading * 0.35
    yield shapes
