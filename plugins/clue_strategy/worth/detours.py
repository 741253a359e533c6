"""Finds a better move than the one that a player had in mind, for the sake of an edition's rules.

A move is scored in turns: what the rules that it sets off are worth, less how much longer the
player's goal then takes. Which rules a move sets off is slow to find out, since that depends on
what a walk may cross, so few moves are tried. Each room and mark in reach that has rules is a
*prospect*, with the most that it can pay. A prospect is passed over if even that would not make up
for the delay. Otherwise its places are tried, the least delay first, until one pays in full. If the
intended move does harm, then anywhere else is a prospect too.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice, takewhile
from typing import NamedTuple

import clue_mechanics as m
from clue_core import MAX_ROLL, Cell, Destinations, Place, Ruleset
from clue_strategy.distances import Distances
from clue_strategy.grounds import Detour
from clue_strategy.worth.moment import PresentMoment
from clue_strategy.worth.rule_index import MarkRules, RuleIndex
from clue_strategy.worth.step_worths import OUT, SLIGHT

_TRIES = 3  # Of the best places that are near enough to a mark, in case no walk crosses it.


class _Prospect(NamedTuple):
    reward: float  # The most that it pays.
    places: Iterable[Place]  # Where a move by it may end, if the roll reaches.


class Detours:
    """The moves of one roll. `worth_of` gives what it is worth to set off some rules."""

    def __init__(
        self,
        ruleset: Ruleset,
        index: RuleIndex,
        places: Destinations,
        moment: PresentMoment,
        worth_of: Callable[[Iterable[str]], float],
    ) -> None:
        self._ruleset, self._index, self._places = ruleset, index, places
        self._moment, self._worth_of = moment, worth_of

    def better_than(self, intended: Place) -> Detour | None:
        """The best move, unless that is the intended one."""
        prospects = [*self._rooms(), *self._marks()]
        if not prospects:
            return None
        reward_anyway = self._worth_of(self._rules_earned(intended))
        if reward_anyway > 0:
            prospects = [it for it in prospects if it.reward > reward_anyway]
            if not prospects:
                return None
        delay_anyway = self._moment.delay_at(intended)
        if not delay_anyway and not self._moment.doubts and reward_anyway > -OUT / 2:
            return None  # The player is there to accuse.
        if reward_anyway < -SLIGHT:
            prospects.append(_Prospect(0.0, self._places))

        best, best_gain, best_score = intended, 0.0, SLIGHT
        for prospect in prospects:
            longest_delay = delay_anyway + prospect.reward - reward_anyway - best_score
            for place, delay in self._worth_trying(prospect, longest_delay):
                gain = self._worth_of(self._rules_earned(place)) - reward_anyway
                score = gain - (delay - delay_anyway)
                if gain > SLIGHT and score > best_score:
                    best, best_gain, best_score = place, gain, score
                if gain >= prospect.reward - reward_anyway:
                    break
        if best == intended:
            return None
        only_avoids_harm = best_gain + reward_anyway <= SLIGHT
        rules = self._rules_earned(intended if only_avoids_harm else best)
        return Detour(best, round(best_gain, 3), tuple(rules), only_avoids_harm)

    def _worth_trying(
        self, prospect: _Prospect, longest_delay: float
    ) -> Iterable[tuple[Place, float]]:
        """A prospect's places that are in reach and soon enough, each with its delay."""
        if longest_delay <= 0:
            return ()
        places = prospect.places
        if longest_delay <= 1:  # Any square is a whole turn from a room.
            places = [place for place in places if isinstance(place, str)]
        delays = {place: self._moment.delay_at(place) for place in places}
        soon_enough = [place for place in delays if delays[place] < longest_delay]
        soon_enough.sort(key=delays.__getitem__)
        in_reach = ((place, delays[place]) for place in soon_enough if place in self._places)
        return islice(in_reach, _TRIES) if prospect.reward else in_reach

    def _rooms(self) -> Iterator[_Prospect]:
        for room, rules in self._index.on_entering.items():
            if room in self._places:
                yield _Prospect(self._worth_of(rules), [room])

    def _marks(self) -> Iterator[_Prospect]:
        walk = self._places.walk
        for cell, steps, rules in _marked_cells(self._index, self._moment.distances):
            steps_left = walk.steps - (steps.get(walk.start) or MAX_ROLL + 1) if walk else 0
            if steps_left >= 0 and rules.landing:
                yield _Prospect(self._worth_of(rules.landing + rules.passing), [cell])
            if steps_left >= 0 and rules.passing:
                yield _Prospect(self._worth_of(rules.passing), _within(steps, steps_left))

    def _rules_earned(self, place: Place) -> Sequence[str]:
        return m.rules_earned(self._ruleset, self._places.walk, place)


@lru_cache(maxsize=64)
def _marked_cells(
    index: RuleIndex, distances: Distances
) -> list[tuple[Cell, Mapping[Place, int], MarkRules]]:
    """Each square that has rules, with the steps to it from everywhere."""
    return [(cell, distances.steps(cell), rules) for cell, rules in index.on_marked_cells]


def _within(steps: Mapping[Place, int], most: int) -> Iterator[Place]:
    """The places that are no more than so many steps away. `steps` lists the nearest first."""
    return takewhile(lambda place: steps[place] <= most, steps)
