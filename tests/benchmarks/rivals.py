"""A rival for the expert that plays nothing like `logic`. Load it as a plugin."""

from clue_bots.logic import Logic
from clue_core import ENVELOPE, Suggest, hookimpl
from clue_odds import Odds

BLUFFS = 0.35


class Bluffer(Logic):
    """Names the likeliest cards by exact odds, and often its own: always, in a solved category."""

    def suggestion(self, rooms):
        odds, hand, named = Odds(self.notebook.knowledge), self.notebook.hand, []
        for name, cards in self.notebook.ruleset.cards.categories.items():
            cards = list(rooms if name == "rooms" else cards)
            self.random.shuffle(cards)
            likeliest = max(cards, key=lambda card: odds.of(card, ENVELOPE))
            own = [card for card in cards if card in hand]
            bluff = odds.of(likeliest, ENVELOPE) == 1 or self.random.random() < BLUFFS
            named.append(own[0] if own and bluff else likeliest)
        return Suggest(sorted(named, key=lambda card: -odds.of(card, ENVELOPE)))


@hookimpl
def clue_bots():
    return {"bluffer": Bluffer}
