"""Bots to measure the expert by: a rival unlike `logic`, and the expert less each of its ideas."""

from clue_bots.expert.bot import Expert
from clue_bots.expert.diary import Choice, Walked
from clue_bots.logic import Logic
from clue_core import ENVELOPE, Move, Suggest, hookimpl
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


class NoReading(Expert):
    def evidence(self):
        return [line for line in self.diary.lines if not isinstance(line, Choice)]


class NoWalkReading(Expert):
    def evidence(self):
        return [line for line in self.diary.lines if not isinstance(line, Walked)]


class NoGuessing(Expert):
    def guess(self):
        return None


class NoAsking(Expert):
    suggestion = Logic.suggestion


class NoRoutes(Expert):
    set_out = Logic.set_out

    def move(self, question):
        return Move(self.random.choice(question.destinations.nearest(self.goals(self.solution()))))


class NoHiding(Expert):
    def leak(self, ranking):
        return 0


class NoShowing(Expert):
    def card_to_show(self, matches):
        return self.random.choice(matches)


@hookimpl
def clue_bots():
    return {
        "bluffer": Bluffer,
        "no-reading": NoReading,
        "no-walk-reading": NoWalkReading,
        "no-guessing": NoGuessing,
        "no-asking": NoAsking,
        "no-routes": NoRoutes,
        "no-hiding": NoHiding,
        "no-showing": NoShowing,
    }
