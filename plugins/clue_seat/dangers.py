"""What a screen asks about first: an act that would put the player out, or lose them the game."""

from attrs import frozen

from clue_core import Notebook, Place, Question, Wording
from clue_mechanics import Foresight, Peril, mechanics_of, read_steps, rules_earned


@frozen
class Dangers:
    """Each is a sentence, or "" where there is no danger."""

    notebook: Notebook
    question: Question
    words: Wording

    def of_using(self, name: str) -> str:
        """In a power or a kept card."""
        steps = read_steps(self.question.does.get(name, ()), self.notebook.ruleset)
        return self._told(Foresight(self.notebook).of_steps(steps, name)) if steps else ""

    def of_choosing(self, option: str) -> str:
        """In an option of a rule's question."""
        steps = read_steps(self.question.does.get(option, ()), self.notebook.ruleset)
        return self._told(Foresight(self.notebook).of_answer(self.question, steps or (), option))

    def of_move(self, place: Place) -> str:
        """In a walk."""
        rules = rules_earned(self.notebook.ruleset, self.question.destinations.walk, place)
        return self._told(Foresight(self.notebook).of_rules(rules, place)) if rules else ""

    def of_passage(self, room: str) -> str:
        """In a secret passage."""
        rules_on = mechanics_of(self.notebook.ruleset).rules_on
        rules = [*rules_on("passage"), *rules_on("enter", room)]
        return self._told(Foresight(self.notebook).of_rules(rules, room)) if rules else ""

    def of_suggesting(self) -> str:
        """In a suggestion, which may be disproved or not."""
        rules_on = mechanics_of(self.notebook.ruleset).rules_on
        perils = [
            Foresight(self.notebook).of_rules(rules_on(kind))
            for kind in ("disproved", "undisproved")
        ]
        peril = next(filter(None, perils), None)
        return self._told(peril and peril._replace(sure=all(it and it.sure for it in perils)))

    def of_ending_the_turn(self) -> str:
        """In letting the last round run out, or the next turn begin."""
        book, turn = self.notebook, self.notebook.turn
        following = turn.following(passed_over=[*book.eliminated, *book.dummies])
        if following is None:
            return ""
        player, round_ = following
        if 0 < book.ruleset.timer.rounds < round_:
            wins = Foresight(book).leads()
            return "" if wins else self.words.say("seat.danger.last_turn")
        peril = Foresight(book).of_turn(player)
        # What may befall a player in their next turn is no reason to hold on to this one.
        return self._told(peril) if peril and peril.sure else ""

    def _told(self, peril: Peril | None) -> str:
        if peril is None:
            return ""
        id = f"seat.danger.{peril.kind}" if peril.sure else f"seat.danger.may.{peril.kind}"
        return self.words.say(id, name=peril.name)
