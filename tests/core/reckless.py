"""A bot that now and then accuses at random, so that games have wrong accusations."""

from clue_bots.random_bot import RandomBot, any_option
from clue_core import hookimpl


class Reckless(RandomBot):
    def act(self, question):
        if "accuse" in question.actions and self.random.random() < 0.03:
            return any_option("accuse", question, self.notebook.ruleset.cards, self.random)
        return super().act(question)


@hookimpl
def clue_bots():
    return {"reckless": Reckless}
