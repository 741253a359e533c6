"""Cards as cards: a hand, and the envelope when it is opened."""

from collections.abc import Iterable

from rich import box
from rich.columns import Columns
from rich.console import Group
from rich.padding import Padding
from rich.panel import Panel
from rich.text import Text

from clue_core import Card, printable
from clue_terminal.styles import Ink


def card_faces(ink: Ink, cards: Iterable[Card]) -> Columns:
    """Some cards in a row, each with its kind, its colour and the theme's text."""
    cards = list(cards)
    worded = any(map(ink.text_of, cards))
    faces = []
    for card in cards:
        noun = ink.words.noun(ink.ruleset.cards.category_of.get(card, "rooms"))
        band = Text(f"\n{card}\n", ink.ground(card), justify="center")
        text = [Padding(Text(ink.text_of(card), "italic", justify="center"), (0, 1))] * worded
        faces.append(
            Panel(
                Group(band, *text),
                box.ROUNDED,
                title=Text(printable(noun)),
                border_style=ink.style(card),
                width=25 if worded else 19,
                padding=0,
            )
        )
    return Columns(faces)
