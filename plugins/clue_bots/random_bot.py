"""`random`: any legal action, evenly."""

from collections.abc import Callable, Mapping
from random import Random

from clue_bots.shipped_bot import ShippedBot
from clue_core import (
    Accuse,
    Action,
    Cards,
    Choose,
    End,
    Move,
    Passage,
    Question,
    Roll,
    Show,
    Suggest,
    Use,
)

_NAMING: Mapping[str, Callable[[str], Action]] = {
    "passage": Passage,
    "show": Show,
    "choose": Choose,
    "use": Use,
}


class RandomBot(ShippedBot):
    """Picks an action evenly, then its option evenly. It accuses only when its notebook is sure."""

    def act(self, question: Question) -> Action:
        knowledge = self.notebook.knowledge
        kinds = [kind for kind in question.actions if kind != "accuse"]
        if (answer := knowledge.solution) and answer[2] in question.actions.get("accuse", ()):
            return Accuse(answer)
        if self.notebook.ruleset.plugins:
            self.count_troubles(question, sure=bool(answer))
        if len(question.actions.get("choose", ())) > 1:
            self.blind_choices += 1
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
        barred = question.barred if kind == "suggest" else ()
        named = [
            option if name == "rooms" else random.choice([c for c in category if c not in barred])
            for name, category in cards.categories.items()
        ]
        random.shuffle(named)
        return Suggest(named) if kind == "suggest" else Accuse(named)
    return _NAMING[kind](option)
