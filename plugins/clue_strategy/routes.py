"""Plans a move two turns ahead, over the odds of the dice."""

import math
from collections.abc import Mapping

from clue_core import Destinations, Place, Room
from clue_strategy.distances import Distances

PATIENCE = 0.58  # What a gain is worth if it comes one turn later.
_TARGETS = 12  # It steers by its best rooms.


class Routes:
    """The worth of each place, given what there is to gain by entering each room.

    With `again`, a player may suggest in the same room turn after turn.
    """

    def __init__(self, distances: Distances, gains: Mapping[Room, float], again: bool) -> None:
        self._distances, self._gains, self._again = distances, gains, again
        wanted = [room for room in distances.rooms if gains.get(room, 0) > 0]
        self._targets = sorted(wanted, key=lambda room: -gains[room])[:_TARGETS]
        self._worth: dict[Place, float] = {}

    def worth(self, place: Place) -> float:
        """Of ending this turn's move somewhere: the gain there, and the next turn's from there."""
        if place not in self._worth:
            now, later = 0.0, self._expected(place, self._gains)
            if isinstance(place, str):
                now = self._gains.get(place, 0)
                ends = [self._passage(end) for end in self._distances.passages[place]]
                later = max(later, *ends, now * PATIENCE if self._again else 0)
            self._worth[place] = now + PATIENCE * later
        return self._worth[place]

    def worth_of_rolling(self, start: Place) -> float:
        """Of throwing the dice, and then making the best move."""
        near = [room for room in self._targets if self._reaching(room, start)]
        return self._expected(start, {room: self.worth(room) for room in near})

    def best(self, destinations: Destinations) -> Place | None:
        """Where to move, unless nowhere leads to any gain."""
        places: list[Place] = [*destinations.rooms]
        hope = PATIENCE * self._gains[self._targets[0]] if self._targets else 0
        if all(self.worth(room) < hope for room in places):
            places += self._distances.nearest_cells(destinations.cells)
        best = max(places, key=self.worth, default=None)
        return best if best is not None and self.worth(best) > 0 else None

    def goal(self, place: Place) -> tuple[Room, float] | None:
        """The room that a move to a place is for, and the turns that it is from there."""
        if isinstance(place, str) and self._gains.get(place, 0) > 0:
            return place, 0.0
        return self.next_goal(place)

    def next_goal(self, start: Place) -> tuple[Room, float] | None:
        """The best room to set out for, and the turns that it takes."""
        ways = [(r, self._distances.turns(r, start)) for r in self._targets if r != start]
        ways = [(room, turns) for room, turns in ways if turns < math.inf]
        return max(ways, key=lambda way: self._gains[way[0]] * _left(way[1]), default=None)

    def chances(self, start: Place) -> dict[Room, float]:
        """That a roll reaches each room with a gain, if no token is in the way. The best first."""
        chances = {room: self._reaching(room, start) for room in self._targets}
        best_first = sorted(chances, key=lambda room: -chances[room] * self._gains[room])
        return {room: round(chances[room], 12) for room in best_first if chances[room]}

    def _reaching(self, room: Room, start: Place) -> float:
        steps = self._distances.steps(room).get(start) or math.inf
        return sum(chance for roll, chance in self._distances.rolls if roll >= steps)

    def _passage(self, end: Room) -> float:
        """The gain at a passage's far end, or else a share of the best one beyond it."""
        if self._gains.get(end, 0) > 0 or not (goal := self.next_goal(end)):
            return self._gains.get(end, 0)
        return self._gains[goal[0]] * _left(goal[1])

    def _expected(self, start: Place, on_entering: Mapping[Room, float]) -> float:
        """The mean over the rolls of the best room in reach, or of a step toward a better one."""
        rolls = self._distances.rolls
        best = [0.0] * len(rolls)
        for room in self._targets:
            gain = self._gains[room]
            if room != start and (gain > best[0] or on_entering.get(room, 0) > best[0]):
                for n, turns in enumerate(self._distances.after_roll(room, start)):
                    worth = gain * _left(turns) if turns else on_entering[room]
                    if worth > best[n]:
                        best[n] = worth
        return sum(chance * worth for (_, chance), worth in zip(rolls, best, strict=True))


def _left(turns: float) -> float:
    """What is left of a gain after some turns. The longest journey is still worth something."""
    return float(PATIENCE ** (turns if turns < 20 else 20 + turns / 100))
