"""Counts every deal without listing any.

The open cards are dealt one at a time. All that matters of the cards dealt so far is a state: how
many cards each pile still needs, and which demands are unmet, packed in one integer. A pass forward
counts the ways into each state, and a pass back the ways to finish from it. Their products, summed
over the steps that put a card on a pile, are the deals in which it lies there. Counts are whole
numbers, so a count of zero is a proof.
"""

import heapq
from collections.abc import Collection, Iterator
from itertools import pairwise
from random import Random
from typing import NamedTuple

from clue_core import Contradiction
from clue_odds.open_deal import OpenDeal, members

Layer = dict[int, int]  # A count for each state.

_MANY_CARDS = 40  # Still to be dealt.
_HOPELESS = 4  # Times the budget that is left.


class OverBudget(Exception):
    """Counting would take more steps than were allowed."""


class Placing(NamedTuple):
    """What putting one card on one pile does to a state: `(state - unit) & keep`."""

    pile: int
    field: int  # The bits that hold how many cards the pile needs.
    unit: int
    keep: int  # Clears the demands that this meets.
    owed: int  # The pile's other demands, which must be met before its last card.
    weight: int


class CardStage(NamedTuple):
    """The dealing of one card. After it, a state is dead if `(state + slack) & dead`.

    The slack carries a pile's need into a spare bit if it is more than the cards still to come.
    """

    card: int
    steps: list[Placing]
    slack: int
    dead: int


class _Lots(dict[int, int]):
    """A random number below `SIZE` for each of `n` deals. `lots[k]` masks those that are below k.

    The numbers are kept as one mask for each binary digit, and compared from the lowest digit up.
    """

    DIGITS = 8
    SIZE = 1 << DIGITS

    def __init__(self, random: Random, n: int) -> None:
        self._zeros = [random.getrandbits(n) for _ in range(self.DIGITS)]

    def __missing__(self, limit: int) -> int:
        below = 0
        for digit, zeros in enumerate(self._zeros):
            below = below | zeros if limit >> digit & 1 else below & zeros
        self[limit] = below
        return below


class DealCount:
    """All possible deals. `shares[card][pile]` of `total` have that card on that pile.

    A `hasty` count of a large deck gives up as soon as it looks far out of reach: when the cards
    that are left would take several times the budget, if the states stayed as many as they are.
    """

    def __init__(self, deal: OpenDeal, budget: int, hasty: bool = False) -> None:
        self._deal, self._budget = deal, budget
        self._start, self._stages = _plan(deal)
        into = [{self._start: 1}]
        steps_left = sum(len(stage.steps) for stage in self._stages)
        for n, stage in enumerate(self._stages):
            is_far = hasty and len(self._stages) - n > _MANY_CARDS
            if is_far and len(into[-1]) * steps_left > _HOPELESS * budget:
                raise OverBudget
            budget -= len(into[-1]) * len(stage.steps)
            steps_left -= len(stage.steps)
            if budget < 0:
                raise OverBudget
            into.append(_forward(into[-1], stage, stage.steps))
        self.total = into.pop().get(0, 0)
        if not self.total:
            raise Contradiction("no deal agrees with all of these facts")

        self.shares: list[dict[int, int]] = [{} for _ in deal.cards]
        self._finish: list[Layer] = [{0: 1}]
        for stage in reversed(self._stages):
            self._finish.append(self._back(into.pop(), stage, self._finish[-1]))
        self._finish.reverse()

    def _back(self, into: Layer, stage: CardStage, after: Layer) -> Layer:
        finish: Layer = {}
        for pile, field, unit, keep, _, weight in stage.steps:
            share = 0
            for state, ways in into.items():
                if state & field and (target := state - unit & keep) in after:
                    rest = after[target] * weight
                    share += ways * rest
                    finish[state] = finish[state] + rest if state in finish else rest
            if share:
                self.shares[stage.card][pile] = share
        return finish

    def draw(self, random: Random, n: int) -> Iterator[list[int]]:
        """The pile of each open card, in `n` deals. A deal is looked up by its number."""
        for _ in range(n):
            state, number = self._start, random.randrange(self.total)
            homes = [0] * len(self._stages)
            for stage, after in zip(self._stages, self._finish[1:], strict=True):
                for pile, field, unit, keep, _, weight in stage.steps:
                    if state & field:
                        ways = after.get(state - unit & keep, 0) * weight
                        if number < ways:
                            state, homes[stage.card] = state - unit & keep, pile
                            number //= weight
                            break
                        number -= ways
            yield homes

    def spread(self, random: Random, n: int) -> list[dict[int, int]]:
        """Draws `n` deals at once: for each open card and pile, a mask of the deals that have it.

        Each state has a mask of the deals that are in it, and splits it among its steps by a lot
        that each deal draws for each card.
        """
        crowds, spread = {self._start: (1 << n) - 1}, self.shares[:]
        for stage, (before, after) in zip(self._stages, pairwise(self._finish), strict=True):
            lots = _Lots(random, n)
            moved: dict[int, int] = {}
            spread[stage.card] = taken = dict.fromkeys(self.shares[stage.card], 0)
            for state, crowd in crowds.items():
                whole, part = before[state], 0
                for pile, field, unit, keep, _, weight in stage.steps:
                    if state & field and (target := state - unit & keep) in after:
                        part += after[target] * weight
                        some = crowd if part == whole else crowd & lots[part * _Lots.SIZE // whole]
                        if some:
                            crowd ^= some
                            taken[pile] |= some
                            moved[target] = moved[target] | some if target in moved else some
            crowds = moved
        return spread

    def envelopes(self, limit: int) -> list[tuple[tuple[int, ...], int]]:
        """The likeliest sets of open cards in the envelope, each with its count of deals.

        A best-first search that decides of each card in turn whether it is in the envelope. Past
        the budget it only follows the most promising branches to their ends: the counts are still
        exact, but a likelier set may be missed.
        """
        splits = [self._split(stage) for stage in self._stages]
        best = self._bounds(splits)
        found: list[tuple[tuple[int, ...], int]] = []
        queue: list[tuple[int, int, tuple[int, ...], Layer]] = [(0, 0, (), {self._start: 1})]
        budget = 8 * self._budget
        while queue and len(found) < limit:
            _, depth, cards, layer = heapq.heappop(queue)
            for n in range(-depth, len(self._stages)):
                stage, after = self._stages[n], best[n + 1]
                budget -= len(layer) * len(stage.steps)
                branches = []
                for steps, chosen in zip(splits[n], ((*cards, stage.card), cards), strict=True):
                    reached = _forward(layer, stage, steps)
                    if live := {state: ways for state, ways in reached.items() if state in after}:
                        bound = sum(ways * after[state] for state, ways in live.items())
                        branches.append((-bound, -n - 1, chosen, live))
                first, *others = sorted(branches)
                for other in others:
                    heapq.heappush(queue, other)
                if budget > 0 and queue and queue[0][0] < first[0]:
                    heapq.heappush(queue, first)
                    break
                _, _, cards, layer = first
            else:
                found.append((cards, layer[0]))
        return found

    def sealing(self, cards: Collection[int]) -> float:
        """How many deals have just these open cards in the envelope."""
        layer = {self._start: 1}
        for stage in self._stages:
            inside, outside = self._split(stage)
            layer = _forward(layer, stage, inside if stage.card in cards else outside)
        return layer.get(0, 0)

    def _split(self, stage: CardStage) -> tuple[list[Placing], list[Placing]]:
        """The steps into the envelope, and the others."""
        piles = self._deal.piles
        inside = [step for step in stage.steps if piles[step.pile].in_envelope]
        return inside, [step for step in stage.steps if step not in inside]

    def _bounds(self, splits: list[tuple[list[Placing], list[Placing]]]) -> list[Layer]:
        """For each live state, at least as many ways to finish as any one envelope has."""
        best = [{0: 1}]
        for sides, states in zip(reversed(splits), reversed(self._finish[:-1]), strict=True):
            after, bounds = best[-1], dict.fromkeys(states, 0)
            for steps in sides:
                ways = dict.fromkeys(states, 0)
                for _, field, unit, keep, _, weight in steps:
                    for state in states:
                        if state & field:
                            ways[state] += after.get(state - unit & keep, 0) * weight
                bounds = {state: max(ways[state], bound) for state, bound in bounds.items()}
            best.append(bounds)
        return best[::-1]


def _forward(layer: Layer, stage: CardStage, steps: list[Placing]) -> Layer:
    reached: Layer = {}
    slack, dead = stage.slack, stage.dead
    for _, field, unit, keep, owed, weight in steps:
        for state, ways in layer.items():
            need = state & field
            if need > unit or (need and not state & owed):
                target = state - unit & keep
                if target in reached:
                    reached[target] += ways * weight
                elif not target + slack & dead:
                    reached[target] = ways * weight
    return reached


def _plan(deal: OpenDeal) -> tuple[int, list[CardStage]]:
    """The first state, and the stages that lead from it to state 0."""
    piles, demands = deal.piles, deal.demands
    meets = [0] * len(deal.cards)  # The demands that name each card, and that name each pile.
    serves, owes = [0] * len(piles), [0] * len(piles)
    for n, demand in enumerate(demands):
        for card in members(demand.cards):
            meets[card] |= 1 << n
        for pile in members(demand.piles):
            serves[pile] |= 1 << n
            if demand.piles == 1 << pile:
                owes[pile] |= 1 << n

    start = all_demands = (1 << len(demands)) - 1
    shift, units, fields, slack, spare = len(demands), [], [], 0, 0
    for each in piles:
        width = each.size.bit_length()
        units.append(1 << shift)
        fields.append((1 << width) - 1 << shift)
        start |= each.size << shift
        slack |= fields[-1]
        spare |= 1 << shift + width
        shift += width + 1

    stages, expired = [], all_demands
    for card in reversed(_order(deal, meets)):
        homes, met = deal.homes(card), meets[card]
        steps = [
            Placing(p, fields[p], units[p], ~(met & serves[p]), owes[p] & ~met, weight)
            for p, weight in homes.items()
        ]
        stages.append(CardStage(card, steps, slack, spare | expired))
        expired &= ~met
        slack -= sum(units[pile] for pile in homes if slack & fields[pile])
    return start, stages[::-1]


def _order(deal: OpenDeal, meets: list[int]) -> list[int]:
    """An order of the cards in which a demand, once begun, ends soon."""
    left = [demand.cards.bit_count() for demand in deal.demands]
    named = [members(mask) for mask in meets]
    # What dealing one of its cards does to the number of states: a new demand adds to them.
    cost = [1.0] * len(left)
    todo, order = [card for card, mask in enumerate(meets) if mask], []
    while todo:
        card = min(todo, key=lambda card: sum([cost[n] for n in named[card]]))
        todo.remove(card)
        order.append(card)
        for n in named[card]:
            left[n] -= 1
            cost[n] = -1 / max(left[n], 1) ** 2
    return order + [card for card, mask in enumerate(meets) if not mask]
