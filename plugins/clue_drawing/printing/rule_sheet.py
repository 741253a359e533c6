"""The rules in two columns, on one page where that can be read."""

from collections.abc import Iterator
from itertools import groupby

from clue_drawing.lettering import wrap
from clue_drawing.palette import DARK, GOLD, GROUND
from clue_drawing.printing.edition import GREY, RED, Edition, Page
from clue_drawing.printing.emblems import star
from clue_drawing.rulebook import RuleLine, rules_in_words
from clue_drawing.shapes import Area, Box, Label, Shape, Strokes

_SIZES = (4.0, 3.8, 3.6, 3.4, 3.2, 3.0)
_GUTTER, _INDENT, _HEAD = 8, 4.5, 26


def rule_pages(edition: Edition) -> list[Page]:
    """The largest type that needs no more pages than the smallest."""
    rules = rules_in_words(edition.ruleset, edition.plugins)
    return min((list(_pages(edition, rules, size)) for size in _SIZES), key=len)


def _pages(edition: Edition, rules: list[RuleLine], size: float) -> Iterator[Page]:
    area = edition.area.inset(3)
    width, leading = (area.width - _GUTTER) / 2, size * 1.32
    shapes, x, y = _head(edition, area, rules), area.x, area.y + _HEAD
    for topic, group in groupby(rules, lambda rule: rule.topic):
        for place, rule in enumerate(group):
            lines = wrap(rule.text, (width - _INDENT) / size, edition.typeface.regular)
            for n, line in enumerate(lines):
                opens = place == n == 0
                # A short rule stays in one piece, and a heading stays with its first rule.
                needed = (min(len(lines), 8) if n == 0 else 1) + 2 * opens
                if y + needed * leading > area.bottom:
                    if x > area.x:
                        yield Page("Rules", shapes)
                        shapes = _head(edition, area, rules)
                    x, y = (area.x if x > area.x else area.right - width), area.y + _HEAD
                if opens:
                    y += leading * 1.4
                    shapes.append(Label((x, y), topic, size * 1.3, GROUND, left=True))
                    shapes.append(Strokes([((x, y + 1.6), (x + width, y + 1.6))], GOLD, 0.3))
                    y += leading * 0.6
                y += leading
                if n == 0:
                    shapes.append(_bullet(x + 1.5, y - size / 3, rule.differs))
                shapes.append(Label((x + _INDENT, y), line, size, DARK, bold=False, left=True))
            y += leading * 0.35
    yield Page("Rules", shapes)


def _bullet(x: float, y: float, differs: bool) -> Shape:
    if differs:
        return Area([star((x, y), 1.8, 0.75, 5)], RED)
    return Area([star((x, y), 0.9, 0.9, 2)], GOLD)


def _head(edition: Edition, area: Box, rules: list[RuleLine]) -> list[Shape]:
    aim = "Find the cards in the envelope before anyone else does."
    if any(rule.differs for rule in rules):
        aim += " A red star marks what differs from the classic game."
    return [
        *edition.text(f"How to play {edition.ruleset.name}", Box(*area[:3], 15), 9, GROUND),
        *edition.text(aim, Box(area.x, area.y + 16, area.width, 6), 3.6, GREY, bold=False),
    ]
