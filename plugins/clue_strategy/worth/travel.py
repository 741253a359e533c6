"""How many turns a player is from the next room that is worth entering."""

from collections.abc import Mapping

from clue_core import Place, Room
from clue_strategy.distances import Distances

FAR = 6.0  # Turns, where no way leads to a goal.


class Travel:
    """A room that is worth half as much as the best counts as half a turn further off."""

    def __init__(self, distances: Distances, goals: Mapping[Room, float]) -> None:
        self._distances = distances
        self._short = {room: 1 - goals[room] for room in distances.rooms if room in goals}
        self._from = dict(self._short)  # No room is short by as much as the turn to another.
        if others := [room for room in distances.rooms if room not in goals]:
            ways = [(distances.journeys(goal), short) for goal, short in self._short.items()]
            for room in others:
                if turns := [far[room] + short for far, short in ways if room in far]:
                    self._from[room] = min(turns)
        self._ways = [(distances.steps(room), turns) for room, turns in self._from.items()]

    def arriving(self, place: Place) -> float:
        """The turns that are left after a move that ends at a place, and may use it."""
        is_goal = isinstance(place, str) and place in self._short
        return self._short[str(place)] if is_goal else self.leaving(place)

    def leaving(self, place: Place) -> float:
        """The turns that it takes from a place, starting with a whole one."""
        ends = self._distances.passages[place] if isinstance(place, str) else ()
        ways = [1 + self._from[end] for end in ends if end in self._from]
        return min([self.after_roll(place, 0), *ways])

    def after_roll(self, start: Place, roll: int) -> float:
        """The turns that are left after the best move with a roll."""
        walks = self._distances.walks
        ways = [
            walks[far - roll] + turns if far > roll else turns
            for steps, turns in self._ways
            if (far := steps.get(start))
        ]
        return min(ways) if ways else max(FAR, *self._from.values(), 0)

    def rolling(self, start: Place, more: int = 0) -> float:
        """The same before the dice are thrown, if some steps are added to them."""
        rolls = self._distances.rolls
        return sum(chance * self.after_roll(start, max(roll + more, 1)) for roll, chance in rolls)
