"""Any part of the vocabulary in a player's words."""

from collections.abc import Iterable, Sequence

from clue_core import KeyPath, Place, Ruleset, Walk, Wording
from clue_mechanics.amounts import counter_after
from clue_mechanics.arrivals import rules_earned
from clue_mechanics.steps.step import Step, tell_steps
from clue_mechanics.tables import Deck, Usable, mechanics_of

_WHEN = {
    "any": "mechanics.when.any",
    "before-roll": "mechanics.when.before_roll",
    "after-roll": "mechanics.when.after_roll",
    "after-move": "mechanics.when.after_move",
    "after-suggestion": "mechanics.when.after_suggestion",
    "asked": "mechanics.when.asked",
    "summoned": "mechanics.when.summoned",
}
_WITH_NO_BOARD = {
    "before-roll": "mechanics.when.before_suggestion",
    "after-roll": "mechanics.when.before_suggestion",
    "after-move": "mechanics.when.any",
}


class RuleWords:
    """Whole sentences in the ruleset's language.

    They are "" where there is nothing to say, as of a Python plugin's counter or card.
    """

    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset, self._mechanics = ruleset, mechanics_of(ruleset)
        self._words = Wording(ruleset)

    def steps(self, steps: Sequence[Step]) -> str:
        """What some steps do."""
        return tell_steps(steps, self._words)

    def rule(self, name: str) -> str:
        """When a rule fires, and what it does."""
        if name not in self._mechanics.rules:
            return ""
        rule, words = self._mechanics.rules[name], self._words
        steps = self.steps(rule.steps) if rule.steps or not rule.text else rule.text
        return rule.trigger.told(words, rule.with_conditions(words, steps))

    def power(self, name: str) -> str:
        """What a power does, when, at what cost and how often."""
        power, say = self._mechanics.powers[name], self._words.say
        if power.uses is None:
            often = say("mechanics.uses.every_turn")
        else:
            often = say("mechanics.uses.limited", count=power.uses)
        return _joined([self._use(power), often])

    def card(self, deck: str, name: str) -> str:
        """What a card of a deck does, and for a kept one when and at what cost."""
        card, words = self._mechanics.decks.get(deck, Deck()).cards.get(name), self._words
        if card is None:
            return ""
        if not card.keep:
            return card.with_conditions(words, self.steps(card.steps))
        told = [self._use(card)] if card.do else []
        if parts := self._mechanics.asking_for(name):
            told.append(words.say("mechanics.card.serves", names=[part.name for part in parts]))
            told.append(words.say("mechanics.card.spent" if card.spent else "mechanics.card.stays"))
        return _joined(told) or words.say("mechanics.nothing")

    def usable(self, name: str) -> str:
        """The power or the kept card that the action `use` names."""
        if name in self._mechanics.powers:
            return self.power(name)
        decks = self._mechanics.decks.items()
        kept = (deck for deck, it in decks if name in it.cards and it.cards[name].keep)
        return next((self.card(deck, name) for deck in kept), "")

    def _use(self, usable: Usable) -> str:
        words, moments = self._words, _WHEN if self._ruleset.board else _WHEN | _WITH_NO_BOARD
        told = [words.say(moments[usable.when], steps=self.steps(usable.steps))]
        if usable.if_ and (clauses := usable.if_.clauses(words)):
            told.append(words.say("mechanics.use.if", conditions=clauses))
        if usable.unless and (clauses := usable.unless.clauses(words, shows=False)):
            told.append(words.say("mechanics.use.unless", conditions=clauses))
        if usable.asks_guilt:
            told.append(words.say("mechanics.use.tells_guilt"))
        costs = [(counter, amount) for counter, amount in usable.cost.items() if amount]
        told += [
            words.say("mechanics.use.cost", amount=amount, counter=counter_after(words, amount, it))
            for it, amount in costs
        ]
        return _joined(told)

    def counter(self, name: str) -> str:
        """Where a counter starts, and what happens when it falls to 0."""
        if name not in self._mechanics.counters:
            return ""
        return _joined([self._start(name), self._rules(self._mechanics.rules_on("zero", name))])

    def _start(self, name: str) -> str:
        counter = self._mechanics.counters[name]
        sentence = "mechanics.counter.shared" if counter.shared else "mechanics.counter.own"
        named = name if counter.shared else counter_after(self._words, counter.start, name)
        return self._words.say(sentence, counter=named, amount=counter.start)

    def deck(self, name: str) -> str:
        """How a deck is set up and used."""
        if name not in self._mechanics.decks:
            return ""
        deck, say = self._mechanics.decks[name], self._words.say
        kept = {card.keep for card in deck.cards.values()}
        told = [say("mechanics.deck.shuffle", deck=name, count=deck.size)]
        if deck.deal:
            told.append(say("mechanics.deck.deal", count=deck.deal))
        if len(kept) > 1:
            names = [title for title, card in deck.cards.items() if card.keep]
            told.append(say("mechanics.deck.mixed", cards=names))
        elif kept:
            told.append(say("mechanics.deck.kept" if True in kept else "mechanics.deck.read"))
        return _joined([*told, say("mechanics.deck.discards")])

    def die(self, name: str) -> str:
        """When a further die is thrown, and what its sides show."""
        if name not in self._mechanics.dice:
            return ""
        faces, say = self._mechanics.dice[name].faces, self._words.say
        thrown = "mechanics.die.with_roll" if self._ruleset.board else "mechanics.die.each_turn"
        sides = [
            say("mechanics.die.face", face=face, count=faces.count(face), sides=len(faces))
            for face in dict.fromkeys(faces)
            if face
        ]
        return _joined([say(thrown, die=name), *sides])

    def face(self, face: str) -> str:
        """What a face of a further die sets off."""
        return self._rules(self._mechanics.rules_on("face", face))

    def mark(self, name: str) -> str:
        """What landing on a mark does, and crossing it."""
        rules_on = self._mechanics.rules_on
        return self._rules([*rules_on("land", name), *rules_on("pass", name)])

    def room(self, room: str) -> str:
        """What entering a room does."""
        return self._rules(self._mechanics.rules_on("enter", room))

    def move(self, walk: Walk | None, place: Place) -> str:
        """What a walk to a place sets off."""
        return self._rules(rules_earned(self._ruleset, walk, place))

    def effects(self, names: Iterable[str]) -> str:
        """What some rules do, without saying when: for a player who is about to set them off."""
        rules = [self._mechanics.rules[name] for name in names]
        return _joined(
            it.with_conditions(self._words, self.steps(it.steps) if it.steps else it.text or "")
            for it in rules
        )

    def by_key(self) -> dict[KeyPath, str]:
        """Every die, counter, deck, card, power and rule, by its key in the ruleset."""
        mechanics = self._mechanics
        told: dict[KeyPath, str] = {("dice", name): self.die(name) for name in mechanics.dice}
        told |= {("counters", name): self._start(name) for name in mechanics.counters}
        for name, deck in mechanics.decks.items():
            told["decks", name] = self.deck(name)
            told |= {("decks", name, "cards", card): self.card(name, card) for card in deck.cards}
        told |= {("powers", name): self.power(name) for name in mechanics.powers}
        return told | {("rules", name): self.rule(name) for name in mechanics.rules}

    def _rules(self, names: Iterable[str]) -> str:
        return _joined(map(self.rule, names))


def _joined(sentences: Iterable[str]) -> str:
    return " ".join(filter(None, sentences))
