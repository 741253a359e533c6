"""`expert`: plays what the strategist decides, as a player who follows every hint would."""

from clue_bots.shipped_bot import ShippedBot
from clue_core import Action, Question, Suspect
from clue_strategy import Strategist


class Expert(ShippedBot):
    """Reads its rivals, asks what teaches it most, and accuses when waiting is the greater risk."""

    def __init__(self, you: Suspect, seed: int) -> None:
        super().__init__(you, seed)
        self.strategist = Strategist(self.notebook, seed)

    def asked(self, question: Question) -> None:
        self.strategist.permits.notice(question)

    def act(self, question: Question) -> Action:
        plan = self.strategist.plan(question)
        if plan.blind:
            self.blind_choices += 1
        if self.notebook.ruleset.plugins and "show" not in question.actions:
            self.count_troubles(question, sure=bool(self.strategist.solution))
        return plan.action
