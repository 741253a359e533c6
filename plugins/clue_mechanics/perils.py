"""Whether some steps would put a player out, or end the game against them.

It plays the steps through on that player's counters and place, and so reads nothing but their
notebook. What a deck will give is unknown, so a peril behind a draw is not `sure`. Each card and
each option is judged by itself: what it would change is not carried into the steps after it.
A Python plugin's steps may name decks and counters of its own, which lead to nothing here.
"""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Literal, NamedTuple

from clue_core import Notebook, Place, Question, Runaway
from clue_mechanics.conditions import Standing
from clue_mechanics.steps.step import Step, Trait, meant_by
from clue_mechanics.steps.turns import AllLoseStep, WinStep
from clue_mechanics.steps.vocabulary import ChooseStep, DoStep
from clue_mechanics.tables import DeckCard, Script, mechanics_of
from clue_mechanics.unfinished import Unfinished

_MOST_STEPS = Runaway.STEPS.cut_short  # The game itself would go no further.


class Peril(NamedTuple):
    """The worst that an act leads to."""

    kind: Literal["out", "loses"]
    sure: bool
    name: str  # The rule, card or power that does it.


class _Won(Exception):
    """The player wins first, so nothing after it matters."""


class Foresight:
    """Looks ahead for a notebook's own player. Each object answers one question."""

    def __init__(self, notebook: Notebook) -> None:
        assert notebook.you
        self._notebook, self._you = notebook, notebook.you
        self._mechanics = mechanics_of(notebook.ruleset)
        self._team = (self._you, *notebook.partners(self._you))
        self._still_in = [
            player
            for player in notebook.players
            if player not in notebook.eliminated and player not in notebook.dummies
        ]
        self._standing = Standing.of(notebook, self._you)
        self._on_turn = notebook.current or notebook.players[0]
        self._due: list[tuple[str, str]] = []  # Rules that have been set off, each with its player.
        self._open_decks: list[str] = []
        self._steps = self._depth = 0

    def of_steps(self, steps: Iterable[Step], name: str) -> Peril | None:
        """The peril in the steps of a power or a kept card, and in all they set off."""
        return self._worst(self._run(steps, self._you, name))

    def of_answer(self, question: Question, steps: Iterable[Step], option: str) -> Peril | None:
        """The peril in an option of a rule's question, and in all that is left of that rule."""
        unfinished = Unfinished(self._notebook, question)
        self._due += unfinished.due
        offered = map(self._mechanics.usable, question.does if question.secret else ())
        if not question.does.get(option) and any(it and it.when == "summoned" for it in offered):
            # To use nothing is to go along.
            self._due += [(rule, self._you) for rule in self._mechanics.rules_on("summoned")]
        rest = (self._run(*remainder) for remainder in unfinished.remainders)
        return self._worst(chain(self._run(steps, self._you, option), *rest))

    def of_rules(self, rules: Iterable[str], place: Place | None = None) -> Peril | None:
        """The peril in some rules, once the player stands in a `place`, if one is given."""
        if place:
            self._standing = self._standing._replace(place=place)
        self._due += [(rule, self._you) for rule in rules]
        return self._worst(iter(()))

    def of_turn(self, player: str) -> Peril | None:
        """The peril in the rules that fire as a player's turn begins."""
        self._on_turn = player
        self._due += [(rule, player) for rule in self._mechanics.rules_on("turn")]
        return self._worst(iter(()))

    def leads(self) -> bool:
        """Whether the player would win on points, if the game ended now."""
        counter = self._notebook.ruleset.ending.most

        def points(player: str) -> int:
            team = (player, *self._notebook.partners(player))
            return sum(self._standing_of(it).measure(counter or "") for it in team)

        return bool(counter) and all(points(self._you) >= points(it) for it in self._still_in)

    def _worst(self, perils: Iterator[Peril]) -> Peril | None:
        found = []
        try:
            for peril in self._and_what_follows(perils):
                if peril.sure:
                    return peril
                found.append(peril)
        except _Won:
            pass
        return next(iter(found), None)

    def _and_what_follows(self, perils: Iterator[Peril]) -> Iterator[Peril]:
        yield from perils
        while self._due and self._steps < _MOST_STEPS:
            name, player = self._due.pop(0)
            self._steps += 1
            yield from self._script(self._mechanics.rules[name], player, name)

    def _script(self, script: Script, me: str, name: str) -> Iterator[Peril]:
        if script.applies(self._standing_of(me)):
            yield from self._run(script.steps, me, name)

    def _run(self, steps: Iterable[Step], me: str, name: str) -> Iterator[Peril]:
        for step in steps:
            self._steps += 1
            players = self._meant(step.who, me) if self._steps < _MOST_STEPS else []
            doers = [player for player in players if step.applies(self._standing_of(player))]
            if isinstance(step, WinStep) and set(doers) & set(self._team):
                doers = [self._you]  # They win together.
            for player in doers:
                yield from self._do(step, player, name)

    def _do(self, step: Step, me: str, name: str) -> Iterator[Peril]:
        if isinstance(step, DoStep):
            yield from self._run(step.inner, me, name)
        elif isinstance(step, ChooseStep):
            yield from self._choose(step, me, name)
        elif step.deck:
            yield from self._draw(step.deck, me)
        elif Trait.PUTS_OUT in step.traits and me == self._you and me in self._still_in:
            yield Peril("out", True, name)
        elif Trait.ENDS_THE_GAME in step.traits:
            if self._wins(step, me):
                raise _Won
            yield Peril("loses", True, name)
        elif step.destination and me == self._you:
            self._go(step.destination)
        for counter, amount in step.amounts.items():
            self._add(counter, amount, me)

    def _go(self, to: str) -> None:
        """A room that the player picks is judged when they do. With no board, nobody moves."""
        if to in ("any-room", "start") or self._standing.place in (None, to):
            return
        self._standing = self._standing._replace(place=to)
        if self._you == self._on_turn:
            self._due += [(rule, self._you) for rule in self._mechanics.rules_on("enter", to)]

    def _choose(self, step: ChooseStep, me: str, name: str) -> Iterator[Peril]:
        """The player will be asked again at their own choice, unless no option is safe."""
        perils = [self._branch(self._run(steps, me, name)) for steps in step.options.values()]
        found = [peril for peril in perils if peril]
        if found and len(found) == len(perils):
            yield found[0]._replace(sure=all(peril.sure for peril in found))
        elif found and me != self._you:
            yield found[0]._replace(sure=False)

    def _draw(self, deck: str, me: str) -> Iterator[Peril]:
        if deck in self._open_decks or deck not in self._mechanics.decks:
            return
        self._open_decks.append(deck)
        cards = {name: it for name, it in self._mechanics.decks[deck].cards.items() if it.count}
        perils = [self._drawn(name, card, me) for name, card in cards.items()]
        self._open_decks.pop()
        if found := [peril for peril in perils if peril]:
            yield found[0]._replace(sure=all(peril and peril.sure for peril in perils))

    def _drawn(self, name: str, card: DeckCard, me: str) -> Peril | None:
        if card.keep:
            return None
        # Only where copies leave the game does counting them tell which is the last.
        counted = Trait.REMOVES_ITS_CARD in card.traits
        last = not counted or self._notebook.drawn.get(name, 0) >= card.count - 1
        before = self._standing
        self._standing = before._replace(last=last)
        peril = self._branch(self._script(card, me, name))
        self._standing = before
        return peril and peril._replace(name=name)

    def _branch(self, perils: Iterator[Peril]) -> Peril | None:
        """One of several things that may happen. It leaves no trace."""
        if self._depth == Runaway.CHAIN.cut_short:
            return None
        standing, due, self._due = self._standing, self._due, []
        self._depth += 1
        worst = self._worst(perils)
        self._depth -= 1
        self._standing, self._due = standing, due
        return worst

    def _add(self, counter: str, amount: int, me: str) -> None:
        kind = self._mechanics.counters.get(counter)
        if kind is None or (me != self._you and not kind.shared):
            return
        before = self._standing.measure(counter)
        after = max(0, before + amount)
        self._standing = self._standing._replace(
            counters={**self._standing.counters, counter: after}
        )
        if before and not after:
            player = self._on_turn if kind.shared else me
            self._due += [(rule, player) for rule in self._mechanics.rules_on("zero", counter)]

    def _wins(self, step: Step, me: str) -> bool:
        """Whether the player is among the winners of a step that ends the game."""
        if isinstance(step, AllLoseStep):
            return False
        if self._notebook.ruleset.ending.most:
            return self.leads()
        return isinstance(step, WinStep) and me in self._team

    def _standing_of(self, player: str) -> Standing:
        if player == self._you:
            return self._standing
        theirs, counters = Standing.of(self._notebook, player), self._mechanics.counters
        shared = {it: self._standing.measure(it) for it in counters if counters[it].shared}
        return theirs._replace(counters={**theirs.counters, **shared}, last=self._standing.last)

    def _meant(self, who: str, me: str) -> list[str]:
        """Those whom a `who` means. A rival who is yet to be chosen is taken to be the first."""
        if who == "me":
            return [me]
        book, seat = self._notebook, self._notebook.players.index(me)
        leftward = book.players[seat + 1 :] + book.players[:seat]
        tokens = {**book.tokens, self._you: self._standing.place}
        meant = meant_by(who, me, self._still_in, leftward, (me, *book.partners(me)), tokens)
        return meant[:1] if who == "chosen-rival" else meant
