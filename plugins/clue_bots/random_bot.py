"""`random`: any legal action, evenly."""

from random import Random

from clue_core import (
    Accuse,
    Action,
    Bot,
    Cards,
    Choose,
    End,
    Move,
    Passage,
    Question,
    Roll,
    Show,
    Suggest,
)


class RandomBot(Bot):
    """Picks an action evenly, then its option evenly. It accuses only when its notebook is sure."""

    def act(self, question: Question) -> Action:
        knowledge = self.notebook.knowledge
        kinds = [kind for kind in question.actions if kind != "accuse"]
        if (answer := knowledge.solution) and answer[2] in question.actions.get("accuse", ()):
            return Accuse(answer)
        kind = kinds[0] if len(kinds) == 1 else self.random.choice(kinds or ["accuse"])
        if kind == "roll":
            return Roll()
        return End() if kind == "end" else any_option(kind, question, knowledge.cards, self.random)


def any_option(kind: str, question: Question, cards: Cards, random: Random) -> Action:
    """An action of a kind that has options, with one of them at random."""
    if kind == "move":
        return Move(question.destinations.pick(random))
    option = random.choice(question.actions[kind])
    if kind in ("suggest", "accuse"):
        named = [
            option if name == "rooms" else random.choice(category)
            for name, category in cards.categories.items()
        ]
        random.shuffle(named)
        return Suggest(named) if kind == "suggest" else Accuse(named)
    return (
        Passage(option) if kind == "passage" else Show(option) if kind == "show" else Choose(option)
    )
