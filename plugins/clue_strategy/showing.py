"""Which card to show."""

from collections.abc import Collection, Mapping, Sequence

from clue_core import Card, Cards, Notebook
from clue_strategy.grounds import Giving


def card_to_show(
    cards: Cards,
    choices: Sequence[Card],
    asker: str | None,
    shown_to: Mapping[str, Collection[Card]],
) -> Giving:
    """One that the asker has seen; else one that most rivals have, and a room last.

    `shown_to` has the cards that each rival who is still playing has seen.
    """
    seen_by = {c: tuple(rival for rival, seen in shown_to.items() if c in seen) for c in choices}
    card = min(choices, key=lambda c: (asker not in seen_by[c], -len(seen_by[c]), c in cards.rooms))
    if len(choices) == 1:
        return Giving(card, "only")
    if asker is not None and asker in seen_by[card]:
        return Giving(card, "seen", (asker,))
    if seen_by[card]:
        return Giving(card, "known", seen_by[card])
    spared = card not in cards.rooms and any(other in cards.rooms for other in choices)
    return Giving(card, "keep-room" if spared else "any")


def least_telling(notebook: Notebook, choices: Sequence[Card], asker: str | None) -> Giving:
    """`card_to_show` for a notebook's owner. With no asker, everyone will see it.

    A partner is shown the card that tells most instead: one that they have not seen, a room first.
    """
    partners = notebook.partners(notebook.you)
    if asker is not None and asker in partners and len(choices) > 1:
        seen, rooms = notebook.shown_to[asker], notebook.ruleset.cards.rooms
        card = min(choices, key=lambda card: (card in seen, card not in rooms))
        return Giving(card, "seen", (asker,)) if card in seen else Giving(card, "partner")
    out = (notebook.you, *notebook.eliminated, *notebook.dummies, *partners)
    shown_to = {rival: seen for rival, seen in notebook.shown_to.items() if rival not in out}
    return card_to_show(notebook.ruleset.cards, choices, asker, shown_to)
