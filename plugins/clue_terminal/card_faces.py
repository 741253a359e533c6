"""Cards as cards: a hand, the envelope when it is opened, and a card drawn from a deck."""

from collections.abc import Iterable

from rich import box
from rich.columns import Columns
from rich.console import Group
from rich.padding import Padding
from rich.panel import Panel
from rich.text import Text

from clue_core import Card, printable
from clue_seat import Happening, theme_text
from clue_terminal.styles import GOLD, Styles

_DRAWN_WIDTH = 64


def card_faces(styles: Styles, cards: Iterable[Card]) -> Columns:
    """Some cards in a row, each with its kind, its colour and the theme's text."""
    cards = list(cards)
    worded = any(theme_text(styles.ruleset, card) for card in cards)
    faces = []
    for card in cards:
        category = styles.ruleset.cards.category_of.get(card, "rooms")
        is_detective = card in styles.ruleset.setup.detectives
        noun = "" if is_detective else styles.words.noun(category)
        band = Text(f"\n{card}\n", styles.ground(card), justify="center")
        about = Text(theme_text(styles.ruleset, card), "italic", justify="center")
        faces.append(
            Panel(
                Group(band, Padding(about, (0, 1))) if worded else Group(band),
                box.ROUNDED,
                title=Text(printable(noun)),
                border_style=styles.style(card),
                width=25 if worded else 19,
                padding=0,
            )
        )
    return Columns(faces)


def drawn_card(styles: Styles, card: Happening, width: int) -> Panel:
    """A card of a deck, with its flavour, and what it does if it is kept."""
    lines = [Text(card.flavour, f"italic {GOLD}"), styles.sentence(card.does)]
    return Panel(
        Text(" ").join(line for line in lines if line),
        box.ROUNDED,
        title=Text(printable(card.name), f"bold {GOLD}"),
        title_align="left",
        subtitle=Text(printable(card.deck or ""), "dim"),
        subtitle_align="right",
        border_style=GOLD,
        width=min(width, _DRAWN_WIDTH),
    )
