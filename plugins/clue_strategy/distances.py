"""How far each room is from everywhere: in steps, and in turns over the odds of the dice."""

import math
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from clue_core import Cell, Destinations, Door, Layout, Notebook, Place, Room, Ruleset

_CLOSE = 1.0  # A way that is longer by this many turns is never the best, whatever is rolled.


class Way(NamedTuple):
    """A move toward a room, and how many more turns the room then takes on average."""

    place: Place
    turns: float


class Distances:
    """The distances of a board with no tokens on it, each worked out when first asked for.

    A journey is a chain of walks from room to room, and of secret passages. A walk takes as many
    turns as the dice need to add up to its steps, since what is left of a roll is lost at a door.
    """

    def __init__(
        self, layout: Layout, totals: Iterable[tuple[int, float]], passages: bool, through: bool
    ) -> None:
        self.rooms = tuple(layout.rooms)
        self.passages = {room: layout.passages[room] if passages else () for room in self.rooms}
        self.rolls = sorted(totals)
        self._layout, self._through, self._in_a_walk = layout, through, passages and through
        self.walks = _walks(tuple(self.rolls), len(layout.corridor) + len(self.rooms))
        self._steps: dict[Place, dict[Place, int]] = {}
        self._journeys: dict[Room, dict[Room, float]] = {}
        self.after_roll = lru_cache(maxsize=4096)(self._after_roll)
        self.turns = lru_cache(maxsize=4096)(self._turns)

    def steps(self, end: Place) -> Mapping[Place, int]:
        """The least roll that reaches a place in one move, from each place that has one."""
        if end not in self._steps:
            steps: dict[Place, int] = {end: 0}
            queue = deque(steps)
            while queue:
                here = queue.popleft()
                for place in self._layout.beside(here, passages=self._in_a_walk):
                    if place not in steps:
                        steps[place] = steps[here] + 1
                        if self._through or not isinstance(place, str):
                            queue.append(place)
            self._steps[end] = steps
        return self._steps[end]

    def journeys(self, room: Room) -> Mapping[Room, float]:
        """The turns to a room from each room that has a way to it."""
        if room not in self._journeys:
            found, reached = dict[Room, float](), {room: 0.0}
            while reached:
                here = min(reached, key=reached.__getitem__)
                found[here] = turns = reached.pop(here)
                steps = self.steps(here)
                legs = {other: self.walks[steps[other]] for other in self.rooms if other in steps}
                for other, leg in (legs | dict.fromkeys(self.passages[here], 1.0)).items():
                    if other not in found:
                        reached[other] = min(turns + leg, reached.get(other, math.inf))
            self._journeys[room] = found
        return self._journeys[room]

    def nearest_cells(self, cells: list[Cell]) -> list[Cell]:
        """Of some cells, the nearest on foot to each room."""
        nearest: dict[Cell, None] = {}
        for steps in map(self.steps, self.rooms):
            if leading := [cell for cell in cells if cell in steps]:
                nearest[min(leading, key=steps.__getitem__)] = None
        return list(nearest)

    def first_rooms(self, room: Room, start: Place) -> dict[Room, int]:
        """The rooms worth entering first on a walk toward a room, with the steps to each."""
        journeys = self.journeys(room)
        far = {via: steps for via in journeys if (steps := self.steps(via).get(start))}
        turns = {via: self.walks[steps] + journeys[via] for via, steps in far.items()}
        limit = min(turns.values(), default=0) + _CLOSE
        return {via: steps for via, steps in far.items() if turns[via] < limit}

    def _after_roll(self, room: Room, start: Place) -> list[float]:
        """For each roll, the turns that are left to a room once the best move is made."""
        journeys, ways = self.journeys(room), self.first_rooms(room, start).items()
        walks = self.walks
        return [
            min([walks[max(far - roll, 0)] + journeys[via] for via, far in ways], default=math.inf)
            for roll, _ in self.rolls
        ]

    def _turns(self, room: Room, start: Place) -> float:
        """The turns that it takes to reach a room, on average. Infinite if there is no way."""
        if start == room:
            return 0.0
        left = zip(self.rolls, self.after_roll(room, start), strict=True)
        ways = [sum(chance * turns for (_, chance), turns in left)]
        if isinstance(start, str):
            ways += [self.journeys(room).get(end, math.inf) for end in self.passages[start]]
        return 1 + min(ways)


@lru_cache(maxsize=16)
def _walks(rolls: tuple[tuple[int, float], ...], most: int) -> list[float]:
    """The turns that a walk of each number of steps takes."""
    walks = [0.0]
    for steps in range(1, most + 1):
        walks.append(1 + sum(chance * walks[max(steps - roll, 0)] for roll, chance in rolls))
    return walks


def distances_of(ruleset: Ruleset, shut: Iterable[Door] = ()) -> Distances:
    """The distances of a ruleset's board while some doors are shut, made once."""
    return ruleset.derived(_by_shut_doors)(tuple(shut))


def _by_shut_doors(ruleset: Ruleset) -> Callable[[tuple[Door, ...]], Distances]:
    layout, rules = ruleset.layout, ruleset.movement
    assert layout
    totals = tuple(rules.totals.items())

    @lru_cache(maxsize=64)
    def with_shut(doors: tuple[Door, ...]) -> Distances:
        return _distances(layout.shut(doors), totals, rules.passages, rules.through_rooms)

    return with_shut


# Shared by rulesets that differ in other things than the board and the dice, as the lab's do.
_distances = lru_cache(maxsize=256)(Distances)


def ways_to_rooms(notebook: Notebook, destinations: Destinations) -> dict[Room, Way]:
    """For each room, the move that reaches it in the fewest turns. One with no way is left out."""
    distances = distances_of(notebook.ruleset, notebook.shut)
    places: list[Place] = [*destinations.rooms, *distances.nearest_cells(destinations.cells)]
    ways = {}
    for room in distances.rooms:
        journeys, steps = distances.journeys(room), distances.steps(room)
        # Working out the turns from a place is slow on a vast board, so the hopeless are spared it.
        rough = {place: _rough_turns(distances, journeys, place) for place in places}
        limit = min(rough.values(), default=0) + _CLOSE
        turns = {place: distances.turns(room, place) for place in places if rough[place] < limit}
        if turns:
            best = min(turns, key=lambda at: (round(turns[at], 6), steps.get(at, math.inf)))
            ways[room] = Way(best, turns[best])
    return ways


def _rough_turns(distances: Distances, journeys: Mapping[Room, float], start: Place) -> float:
    far = [(distances.steps(via).get(start), turns) for via, turns in journeys.items()]
    return min([distances.walks[n] + turns for n, turns in far if n is not None], default=math.inf)
