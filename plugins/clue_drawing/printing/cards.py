"""The cards and the event deck, nine to a sheet, each sheet followed by its backs."""

from collections.abc import Iterator, Mapping
from typing import Any

from clue_core import ClueError
from clue_drawing.palette import DARK, GOLD, GROUND, PAPER, colour_of, ink_on
from clue_drawing.printing.edition import Edition, Page, cut_marks
from clue_drawing.printing.emblems import emblem, magnifier, star, sunburst
from clue_drawing.shapes import Area, Box, Group, Picture, Shape, Strokes

CARD = Box(0, 0, 60, 84)
MAX_EVENT_CARDS = 900
_ACROSS = 3
_EVENT = "#6b2233"

# What the deck plugin does for each effect, for people who have to do it themselves.
_EFFECTS = {
    "see-card": "Choose a rival, and look at one of their cards, drawn at random.",
    "everyone-shows": "Each player chooses one of their cards and shows it to everyone.",
    "move-anywhere": "Go straight to any room, in place of any move still to make.",
    "extra-turn": "Take another turn after this one.",
    "miss-turn": "Miss your next turn.",
    "clock": "A clock. Whoever draws the last clock in the deck is out.",
}


def card_pages(edition: Edition) -> Iterator[Page]:
    """Backs lie where their faces do, when a sheet is turned over on its long edge."""
    usual, event = _back(edition, GROUND, edition.ruleset.name), _back(edition, _EVENT, "Event")
    cards = [(list(_face(edition, card)), usual) for card in edition.ruleset.cards.all]
    for kind in _deck(edition):
        cards += [(list(_event_face(edition, kind)), event)] * kind.get("count", 1)
    block = Box.around(edition.paper.centre, CARD.width * _ACROSS, CARD.height * _ACROSS)
    xs = [block.x + n * CARD.width for n in range(_ACROSS + 1)]
    ys = [block.y + n * CARD.height for n in range(_ACROSS + 1)]
    for sheet, first in enumerate(range(0, len(cards), _ACROSS**2), 1):
        faces: list[Shape] = [cut_marks(block, xs, ys)]
        backs: list[Shape] = []
        for n, (face, back) in enumerate(cards[first : first + _ACROSS**2]):
            row, column = divmod(n, _ACROSS)
            faces.append(Group(face, (xs[column], ys[row])))
            backs.append(Group(back, (xs[_ACROSS - 1 - column], ys[row])))
        yield Page(f"Cards, sheet {sheet}", faces)
        yield Page(f"Backs of sheet {sheet}", backs)


def _deck(edition: Edition) -> list[Mapping[str, Any]]:
    listed = edition.ruleset.plugins.get("deck", {}).get("cards", ())
    kinds = [kind for kind in listed if isinstance(kind, Mapping) and "text" in kind]
    if (count := sum(kind.get("count", 1) for kind in kinds)) > MAX_EVENT_CARDS:
        raise ClueError(
            f"the event deck has {count:,} cards: the limit in print is {MAX_EVENT_CARDS}"
        )
    return kinds


def _frame(edition: Edition, heading: str, colour: str) -> Iterator[Shape]:
    """The white rim forgives a crooked cut, and keeps a card's colour off its edge."""
    yield Area([CARD.outline()], None, "#dddddd", 0.1)
    yield Area([CARD.inset(3).outline(2)], PAPER, DARK, 0.35)
    yield Area([((5.5, 4.5), (54.5, 4.5), (55.5, 5.5), (55.5, 11), (4.5, 11), (4.5, 5.5))], colour)
    yield from edition.text(heading, Box(7, 5, 46, 5.5), 3.1, ink_on(colour))


def _face(edition: Edition, card: str) -> Iterator[Shape]:
    ruleset = edition.ruleset
    look = ruleset.look.get(card)
    line = look.text if look else None
    colour = colour_of(ruleset, card)
    yield from _frame(edition, edition.noun(ruleset.cards.category_of[card]), GROUND)
    window = Box(4.5, 12, 51, 43 if line else 51)
    if card in edition.pictures:
        yield Area([window.outline()], colour)
        yield Picture(card, window, [window.outline()])
    else:
        yield from emblem(edition, card, window)
    yield Area([Box(4.5, window.bottom, 51, 1.4).outline()], colour)
    yield Area([Box(*window[:3], window.height + 1.4).outline()], None, DARK, 0.25)
    yield from edition.text(card, Box(6, window.bottom + 2.4, 48, 10 if line else 14), 5.4)
    if line:
        yield from edition.text(line, Box(6.5, 67.4, 47, 11.6), 3, bold=False)


def _event_face(edition: Edition, kind: Mapping[str, Any]) -> Iterator[Shape]:
    yield from _frame(edition, "EVENT", _EVENT)
    window = Box(4.5, 12, 51, 20)
    yield from sunburst(window, _EVENT)
    yield Area([star(window.centre, 9, 5.6, 12)], GOLD)
    yield from edition.text("!", Box.around(window.centre, 8, 10), 8, _EVENT)
    yield from edition.text(str(kind["text"]), Box(7, 34, 46, 30), 4.4)
    if effect := _EFFECTS.get(kind.get("effect", "")):
        yield Strokes([((20, 66), (40, 66))], GOLD, 0.35)
        yield from edition.text(effect, Box(7, 67.4, 46, 11.6), 2.9, bold=False)


def _back(edition: Edition, colour: str, title: str) -> list[Shape]:
    plate = Box(9, 56, 42, 17)
    return [
        *sunburst(CARD.inset(3.5), colour),
        Area([CARD.inset(5.5).outline(2)], None, GOLD, 0.4),
        magnifier((29, 33), 1.1),
        Area([plate.outline(1.5)], colour, GOLD, 0.35),
        *edition.text(title, plate.inset(2), 7, GOLD),
    ]
