"""The faces and backs of cards as shapes, measured in millimetres."""

from collections.abc import Iterator
from itertools import product
from zlib import crc32

from clue_core import ExtraCard
from clue_drawing.emblems import emblem, magnifier, sunburst
from clue_drawing.palette import LIGHT, blend, ink_on
from clue_drawing.pen import Pen
from clue_drawing.pictures import BACK
from clue_drawing.shapes import Area, Box, Group, Picture, Shape, Strokes, star

CARD = Box(0, 0, 60, 84)
BLEED = 5  # How far a back runs past its cut, for a printer that shifts the second side.

_LATTICE = 6  # It divides both sides of a card, so the pattern runs on from one to the next.
_DECKS = ("#7a2438", "#27507f", "#9a5a14", "#5b3a86", "#1f6a6a", "#55611f")


def card_face(pen: Pen, card: str | ExtraCard) -> list[Shape]:
    """A card of evidence, by name, or one that a plugin adds."""
    return list(_evidence(pen, card) if isinstance(card, str) else _extra(pen, card))


def card_back(pen: Pen, deck: str = "") -> list[Shape]:
    """The back of the evidence, or of a deck, with its bleed.

    It has no border, and nothing near its edge, that would show a cut to be off centre.
    """
    theme, whole = pen.theme, CARD.inset(-BLEED)
    title, plate = deck.upper() or pen.ruleset.name, Box(10, 51, 40, 17)
    fill = pen.wash(_deck_colour(pen, deck)) if deck else theme.ground
    ink = ink_on(fill) if deck else theme.trim
    label: list[Shape] = [
        Area([plate.outline(1.5)], fill, ink, 0.35),
        *pen.text(title, plate.inset(2), 7, ink, least=2.6),
    ]
    ground = Area([whole.outline()], theme.ground)
    if BACK in pen.pictures and not pen.low_ink:
        pixels, safe = pen.pictures[BACK], CARD.inset(BLEED)
        if pixels and pen.is_whole(BACK, safe) and (deck or pixels[0] > pixels[1]):
            above = safe._replace(height=plate.y - safe.y - 2)
            return [ground, Picture(BACK, above.fitting(*pixels), [whole.outline()]), *label]
        return [ground, pen.picture(BACK, [whole.outline()], safe), *(label if deck else ())]
    across, down = (range(-_LATTICE, int(side) + _LATTICE + 1, _LATTICE) for side in CARD[2:])
    size = 0.7 if pen.low_ink else 2.1
    diamonds = [star(point, size, size, 2) for point in product(across, down)]
    lattice = Area(diamonds, blend(theme.ground, theme.trim, 0.4 if pen.low_ink else 0.16))
    badge = Area([star((30, 30), 18, 16.4, 20)], fill, ink, 0.35)
    return [ground, Group([lattice], window=whole), badge, magnifier(pen, (29, 29), 0.72), *label]


def _deck_colour(pen: Pen, deck: str) -> str:
    """The ruleset's own decks differ from each other. A plugin's goes by its name."""
    own = list(pen.ruleset.tables.get("decks", ()))
    place = own.index(deck) if deck in own else len(own) + crc32(deck.encode()) % 2
    return _DECKS[place % len(_DECKS)]


def _frame(pen: Pen, heading: str, colour: str, ink: str) -> Iterator[Shape]:
    """The white rim forgives a crooked cut, and keeps a card's colour off its edge."""
    band = (5.5, 4.5), (54.5, 4.5), (55.5, 5.5), (55.5, 11), (4.5, 11), (4.5, 5.5)
    yield Area([CARD.outline()], LIGHT)
    yield Area([CARD.inset(3).outline(2)], pen.theme.paper, pen.heading, 0.35)
    yield Area([band], colour)
    yield from pen.text(heading.upper(), Box(7, 5, 46, 5.5), 3.1, ink)


def _evidence(pen: Pen, card: str) -> Iterator[Shape]:
    ruleset, theme = pen.ruleset, pen.theme
    line = ruleset.look[card].text if card in ruleset.look else None
    category = ruleset.cards.category_of.get(card)  # A detective or a bare room has none.
    yield from _frame(
        pen, pen.words.noun(category) if category else "", theme.ground, theme.on_ground
    )
    window = Box(4.5, 12, 51, 43 if line else 51)
    yield from emblem(pen, card, window)
    yield Area([Box(4.5, window.bottom, 51, 1.4).outline()], pen.colour(card))
    yield Area([Box(*window[:3], window.height + 1.4).outline()], None, theme.on_paper, 0.25)
    name = Box(6, window.bottom + 2.4, 48, 10 if line else 14)
    yield from pen.text(card, name, 5.4, theme.on_paper)
    if line:
        yield from pen.text(line, Box(6.5, 67.4, 47, 11.6), 3, theme.on_paper, bold=False)


def _extra(pen: Pen, card: ExtraCard) -> Iterator[Shape]:
    theme, colour = pen.theme, _deck_colour(pen, card.deck)
    yield from _frame(pen, card.deck, pen.wash(colour), ink_on(pen.wash(colour)))
    wordy = len(card.text) > 170
    if card.picture and card.picture in pen.pictures:
        window = Box(4.5, 12, 51, 24 if wordy else 34)
        yield Area([window.outline()], pen.wash(colour))
        yield pen.picture(card.picture, [window.outline()])
    else:
        window = Box(4.5, 12, 51, 12 if wordy else 22)
        radius = window.height * 0.43
        yield from sunburst(pen, window, colour)
        yield Area([star(window.centre, radius, radius * 0.68, 12)], LIGHT, colour, 0.3)
        yield from pen.text("!", Box.around(window.centre, radius, radius * 1.2), 9, colour)
    top = window.bottom + 1.5
    if card.title:
        yield from pen.text(card.title, Box(6, top, 48, 10), 5, theme.on_paper)
        top += 11
        yield Strokes([((20, top), (40, top))], theme.accent, 0.35)
    words = Box(6.5, top + 1, 47, 78 - top)
    yield from pen.text(card.text, words, 3.8, theme.on_paper, bold=not card.title)
