"""An edition as the page needs it: its words, colours, pictures and rules."""

from typing import Any

from clue_core import Ruleset, Wording
from clue_drawing import colour_of, initials, ink_on, rules_in_words


def describe(ruleset: Ruleset) -> dict[str, Any]:
    """What every screen may know before a card is dealt."""
    words, labels = Wording(ruleset), initials(ruleset)
    pictures = {name: index for index, name in enumerate(ruleset.pictures)}
    cards = [
        {
            "name": card,
            "category": category,
            "colour": colour_of(ruleset, card),
            "ink": ink_on(colour_of(ruleset, card)),
            "initials": labels.get(card),
            "text": ruleset.look[card].text if card in ruleset.look else None,
            "picture": pictures.get(card),
        }
        for card, category in ruleset.cards.category_of.items()
    ]
    return {
        "name": ruleset.name,
        "description": ruleset.description,
        "case": words.case,
        "categories": [{"key": key, "noun": words.noun(key)} for key in ruleset.cards.categories],
        "cards": cards,
        "board": bool(ruleset.board),
        "ranks": ruleset.disproval.ranked,
        "rules": [
            {"number": rule.number, "text": rule.text, "differs": rule.differs}
            for rule in rules_in_words(ruleset)
        ],
    }
