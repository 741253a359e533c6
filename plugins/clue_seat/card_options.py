"""The cards that a suggestion or an accusation may name, with what the notes say of each."""

from collections.abc import Mapping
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
        category: tuple(_option(grid, words, card) for card in cards if card not in barred)
        for category, cards in pools.items()
    }


def cards_to_choose(
    question: Question, grid: Grid, words: Wording
) -> dict[str, tuple[CardOption, ...]]:
    """The options of a rule's question by category, if they are cards, and not rivals or rooms."""
    options, cards = question.actions.get("choose", ()), words.ruleset.cards
    if not options or not all(_stands_for_a_card(question, grid, it) for it in options):
        return {}
    pools = {
        category: tuple(_option(grid, words, card) for card in names if card in options)
        for category, names in cards.categories.items()
    }
    return {category: pool for category, pool in pools.items() if pool}


def _option(grid: Grid, words: Wording, card: Card) -> CardOption:
    standing = grid.rows[card].standing
    return CardOption(card, standing, standing_in_words(words, standing))


def _stands_for_a_card(question: Question, grid: Grid, option: str) -> bool:
    """Its steps tell. Where a plugin gives none, options of several kinds can only be cards."""
    if option not in grid.rows:
        return False
    if steps := question.does.get(option):
        step = steps[0] if isinstance(steps[0], Mapping) else {}
        naming = step.get("naming")
        latest = naming[-1] if naming and isinstance(naming, list | tuple) else None
        return option in (step.get("show"), step.get("name"), step.get("card"), latest)
    rows = [grid.rows[it] for it in question.actions["choose"] if it in grid.rows]
    return len({row.category for row in rows}) > 1


def standing_in_words(words: Wording, standing: CardStanding) -> str:
    """What the notes say of a card, in a word or two."""
    return words.say(_STANDINGS[standing]) if standing else ""
