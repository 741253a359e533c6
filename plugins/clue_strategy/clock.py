"""The chance that the game lasts until some player's next turn, as far as its rules decide that.

The clock is `timer.rounds`, or rules that end the game as a counter runs down or a card comes up.
The turns to come are played through on the counters alone. Each rule that a turn may set off splits
the future in two by its chance, and so does each card that may be drawn. Futures with the same
counters are joined again, so there are never many.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import cycle, islice

import clue_mechanics as m
from clue_core import Notebook, Suspect
from clue_strategy.sides import others_playing
from clue_strategy.worth.averages import Averages

Counters = tuple[tuple[str, int], ...]  # The table's, and those of the notebook's owner.
Futures = dict[Counters, float]  # Each with its chance. Those in which the game ends are left out.

_DEEPEST = 3  # Of cards that draw cards, and counters that run others down.
_MOST_FUTURES = 200  # The likeliest are kept, and stand for the rest.


def chance_of_lasting(notebook: Notebook, players: Collection[Suspect], turns: int = 1) -> float:
    """That some players get so many more turns between them, after the owner's present one."""
    index = notebook.ruleset.derived(Averages).index
    futures = {tuple(m.Standing.of(notebook, notebook.you or "").counters.items()): 1.0}
    for player, round_ in _turns_to_come(notebook):
        if index.may_end_the_game:
            futures = _Turn(notebook, player, round_).after(futures)
        if player in players:
            turns -= 1
            if turns == 0:
                return round(sum(futures.values()), 9)
    return 0.0


def _turns_to_come(notebook: Notebook) -> Iterator[tuple[Suspect, int]]:
    """Each with its round, up to the last. No rule is taken to give or take a turn."""
    you, round_, skips = notebook.you or "", notebook.round, list(notebook.skips)
    playing = (you, *others_playing(notebook, you))
    for player in islice(cycle(notebook.players), notebook.players.index(you) + 1, None):
        if player == notebook.players[0]:
            if round_ == notebook.ruleset.timer.rounds:
                return
            round_ += 1
        if player in skips:
            skips.remove(player)
        elif player in playing:
            yield player, round_


class _Turn:
    """What one player's turn does to the futures.

    `last` says that the steps are those of the last card of its kind, as a condition may ask.
    """

    def __init__(self, notebook: Notebook, player: Suspect, round_: int) -> None:
        averages = notebook.ruleset.derived(Averages)
        self._notebook, self._mechanics, self._index = notebook, averages.mechanics, averages.index
        self._standing = m.Standing.of(notebook, player)._replace(round=round_)
        counters = self._mechanics.counters.items()
        self._followed = {name for name, it in counters if it.shared or player == notebook.you}

    def after(self, futures: Futures) -> Futures:
        """The futures once the turn is over."""
        for name, chance in self._index.in_a_turn.items():
            fired = self._part(futures, self._mechanics.rules[name], 0)
            futures = _joined([(fired, chance), (futures, 1 - chance)])
        return futures

    def _part(
        self, futures: Futures, part: m.Rule | m.DeckCard, depth: int, last: bool = False
    ) -> Futures:
        due, spared = self._split(futures, part, last)
        return _joined([(self._steps(due, part.steps, depth, last), 1), (spared, 1)])

    def _steps(self, futures: Futures, steps: Sequence[m.Step], depth: int, last: bool) -> Futures:
        if not futures or depth > _DEEPEST:
            return futures
        for step in steps:
            due, spared = self._split(futures, step, last)
            futures = _joined([(self._step(due, step, depth, last), 1), (spared, 1)])
        return futures

    def _step(self, futures: Futures, step: m.Step, depth: int, last: bool) -> Futures:
        match step:
            case m.AllLoseStep() | m.EndStep():
                return {}
            case m.DoStep():
                return self._steps(futures, step.inner, depth, last)
            case m.DrawStep():
                return self._drawing(futures, step.draw, depth)
        for counter, amount in step.amounts.items():
            futures = self._adding(futures, counter, amount, depth)
        return futures

    def _adding(self, futures: Futures, counter: str, amount: int, depth: int) -> Futures:
        if counter not in self._followed:
            return futures
        branches = []
        for counters, chance in futures.items():
            values = dict(counters)
            before = values.get(counter, 0)
            values[counter] = max(before + amount, 0)
            future = {tuple(values.items()): 1.0}
            if before and not values[counter]:
                for rule in self._mechanics.rules_on("zero", counter).values():
                    future = self._part(future, rule, depth + 1)
            branches.append((future, chance))
        return _joined(branches)

    def _drawing(self, futures: Futures, deck: str, depth: int) -> Futures:
        cards, pile = self._mechanics.decks[deck].cards, self._pile(deck)
        size, branches = sum(pile.values()), []
        for name, left in pile.items():
            card = cards[name]
            after = futures if card.keep else self._part(futures, card, depth + 1, left == 1)
            branches.append((after, left / size))
        return _joined(branches) if branches else futures

    def _pile(self, deck: str) -> dict[str, int]:
        """The cards not yet read out; or, after a reshuffle, all that are still in the game."""
        cards, drawn = self._mechanics.decks[deck].cards, self._notebook.drawn
        left = {name: card.count - drawn.get(name, 0) for name, card in cards.items()}
        if min(left.values(), default=0) < 0 or not any(left.values()):
            removable = self._index.removable
            left = {name: left[name] if name in removable else cards[name].count for name in cards}
        return {name: count for name, count in left.items() if count > 0}

    def _split(
        self, futures: Futures, what: m.Step | m.Rule | m.DeckCard, last: bool
    ) -> tuple[Futures, Futures]:
        """Those in which its conditions hold, and the others."""
        if not what.conditions:
            return futures, {}
        due: Futures = {}
        spared: Futures = {}
        for counters, chance in futures.items():
            followed = {name: value for name, value in counters if name in self._followed}
            values = {**self._standing.counters, **followed}
            applies = what.applies(self._standing._replace(counters=values, last=last))
            (due if applies else spared)[counters] = chance
        return due, spared


def _joined(branches: Iterable[tuple[Futures, float]]) -> Futures:
    """The futures of some branches, each of which comes with its own chance."""
    joined: Futures = defaultdict(float)
    for futures, share in branches:
        for counters, chance in futures.items() if share else ():
            joined[counters] += chance * share
    if len(joined) <= _MOST_FUTURES:
        return joined
    likeliest = sorted(joined, key=joined.__getitem__)[-_MOST_FUTURES:]
    scale = sum(joined.values()) / sum(map(joined.__getitem__, likeliest))
    return {counters: joined[counters] * scale for counters in likeliest}
