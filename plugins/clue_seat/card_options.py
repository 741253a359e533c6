"""The cards that a suggestion or an accusation may name, with what the notes say of each."""

from typing import Literal

from attrs import frozen

from clue_core import Card, Question, Wording
from clue_seat.card_grid import CardStanding, Grid

_STANDINGS = {
    "yours": "seat.standing.yours",
    "cleared": "seat.standing.cleared",
    "envelope": "seat.standing.envelope",
}


@frozen
class CardOption:
    """A card that may be named, with what the notes say of it."""

    card: Card
    standing: CardStanding
    label: str


def card_options(
    question: Question | None, kind: Literal["suggest", "accuse"], grid: Grid, words: Wording
) -> dict[str, tuple[CardOption, ...]]:
    """The options by category; nothing, if that action is not on offer."""
    if question is None or kind not in question.actions:
        return {}
    barred = question.barred if kind == "suggest" else ()
    pools = {**words.ruleset.cards.categories, "rooms": question.actions[kind]}
    return {
        category: tuple(
            CardOption(row.card, row.standing, standing_in_words(words, row.standing))
            for row in (grid.rows[card] for card in cards if card not in barred)
        )
        for category, cards in pools.items()
    }


def standing_in_words(words: Wording, standing: CardStanding) -> str:
    """What the notes say of a card, in a word or two."""
    return words.say(_STANDINGS[standing]) if standing else ""
