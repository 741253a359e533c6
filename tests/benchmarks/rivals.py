"""Bots to measure by: a rival unlike `logic`, a player who follows hints, and bots less one idea."""

from clue_assistant import advise
from clue_bots.casual import Casual
from clue_bots.expert import Expert
from clue_bots.logic import Logic
from clue_core import ENVELOPE, AskedFor, Bot, Choose, Shown, Suggest, Suggested, hookimpl
from clue_odds import Odds
from clue_strategy import Appraiser, Strategist
from clue_strategy.rivals.history import RivalChoice, Walked

BLUFFS = 0.35


class Bluffer(Logic):
    """Names the likeliest cards by exact odds, and often its own: always, in a solved category."""

    def suggestion(self, question):
        odds, hand, named = Odds(self.notebook.knowledge), self.notebook.hand, []
        for name, cards in self.notebook.ruleset.cards.categories.items():
            cards = list(question.actions["suggest"] if name == "rooms" else cards)
            self.random.shuffle(cards)
            likeliest = max(cards, key=lambda card: odds.of(card, ENVELOPE))
            own = [card for card in cards if card in hand]
            bluff = odds.of(likeliest, ENVELOPE) == 1 or self.random.random() < BLUFFS
            named.append(own[0] if own and bluff else likeliest)
        return Suggest(sorted(named, key=lambda card: -odds.of(card, ENVELOPE)))


class Hinted(Bot):
    """Follows every hint."""

    def act(self, question):
        return advise(self.notebook, question).action


class Abstaining(Appraiser):
    """Never uses a power or a kept card, and seeks no mark. It still chooses well when it must."""

    def best_use(self):
        return None

    def detour(self, usual):
        return None

    def entering(self, room):
        return 0


class BlindLogic(Logic):
    """Answers a rule's questions at random."""

    def act(self, question):
        options = question.actions.get("choose")
        return Choose(self.random.choice(options)) if options else super().act(question)


class NoReading(Strategist):
    def evidence(self):
        return [line for line in super().evidence() if not isinstance(line, RivalChoice)]


class NoWalkReading(Strategist):
    def evidence(self):
        return [line for line in super().evidence() if not isinstance(line, Walked)]


class NoGuessing(Strategist):
    def guess(self):
        return None


class Unaware(Appraiser):
    """Takes a win that it happens upon, and heads for none."""

    def escape(self):
        return None


def appraising_by(appraiser, player):
    """A bot or a strategist with another class of appraiser."""

    class Changed(player):
        def appraiser(self, question):
            return appraiser(self.notebook, question, self)

    return Changed


def looking_away(bot):
    """A bot that does not look at what its partners are shown."""

    class Changed(bot):
        asker = None

        def see(self, events):
            super().see([event for event in events if self.looks_at(event)])

        def looks_at(self, event):
            if isinstance(event, Suggested | AskedFor):
                self.asker = event.player
            return not isinstance(event, Shown) or self.you in (self.asker, event.player)

    return Changed


def expert_with(strategist):
    class Changed(Expert):
        def __init__(self, you, seed):
            super().__init__(you, seed)
            self.strategist = strategist(self.notebook, seed)

    return Changed


def expert_that_is_logic_to(*kinds):
    """The expert, but where it would take an action of some kinds, `logic` does instead."""

    class Changed(Expert):
        def act(self, question):
            action = super().act(question)
            if action.kind not in kinds:
                return action
            logic = Logic(self.you, self.random.getrandbits(32))
            logic.notebook = self.notebook
            return logic.suggestion(question) if action.kind == "suggest" else logic.act(question)

    return Changed


@hookimpl
def clue_bots():
    return {
        "bluffer": Bluffer,
        "hinted": Hinted,
        "abstaining-logic": appraising_by(Abstaining, Logic),
        "abstaining-expert": expert_with(appraising_by(Abstaining, Strategist)),
        "blind-logic": BlindLogic,
        "unaware-casual": appraising_by(Unaware, Casual),
        "unaware-logic": appraising_by(Unaware, Logic),
        "unaware-expert": expert_with(appraising_by(Unaware, Strategist)),
        "lone-casual": looking_away(Casual),
        "lone-logic": looking_away(Logic),
        "lone-expert": looking_away(Expert),
        "no-reading": expert_with(NoReading),
        "no-walk-reading": expert_with(NoWalkReading),
        "no-guessing": expert_with(NoGuessing),
        "no-asking": expert_that_is_logic_to("suggest"),
        "no-routes": expert_that_is_logic_to("move", "roll", "passage"),
    }
