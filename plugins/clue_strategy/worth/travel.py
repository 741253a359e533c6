"""How many turns a player is from the next room that is worth entering."""

from collections.abc import Mapping
from functools import lru_cache

from clue_core import Place, Room
from clue_strategy.distances import Distances

FAR = 6.0  # Turns, where no way leads to a goal.


def travel_to(goals: Mapping[Room, float], distances: Distances) -> "Travel":
    """The travel to some goals. It is kept, since a player has the same ones for turns on end."""
    return _travel(tuple(goals.items()), distances)


@lru_cache(maxsize=512)
def _travel(goals: tuple[tuple[Room, float], ...], distances: Distances) -> "Travel":
    return Travel(distances, dict(goals))


class Travel:
    """A room that is worth half as much as the best counts as half a turn further off."""

    def __init__(self, distances: Distances, goals: Mapping[Room, float]) -> None:
        self._distances = distances
        # In turns. No goal falls short by as much as the turn that it takes to reach another.
        self._shortfalls = {room: 1 - goals[room] for room in distances.rooms if room in goals}
        self._from_room = dict(self._shortfalls)  # The turns that are left on entering each room.
        if others := [room for room in distances.rooms if room not in goals]:
            ways = [(distances.journeys(goal), short) for goal, short in self._shortfalls.items()]
            for room in others:
                if turns := [far[room] + short for far, short in ways if room in far]:
                    self._from_room[room] = min(turns)
        self._ways = [(distances.steps(room), turns) for room, turns in self._from_room.items()]
        self._leaving: dict[Place, float] = {}

    def arriving(self, place: Place) -> float:
        """The turns that are left after a move that ends at a place, and may use it."""
        if isinstance(place, str) and place in self._shortfalls:
            return self._shortfalls[place]
        return self.leaving(place)

    def leaving(self, place: Place) -> float:
        """The turns that it takes from a place, starting with a whole one."""
        if place not in self._leaving:
            turns = self.after_roll(place, 0)
            for end in self._distances.passages[place] if isinstance(place, str) else ():
                if end in self._from_room:
                    turns = min(turns, 1 + self._from_room[end])
            self._leaving[place] = turns
        return self._leaving[place]

    def after_roll(self, start: Place, roll: int) -> float:
        """The turns that are left after the best move with a roll."""
        walks = self._distances.walks
        ways = [
            walks[far - roll] + turns if far > roll else turns
            for steps, turns in self._ways
            if (far := steps.get(start))
        ]
        return min(ways) if ways else max(FAR, *self._from_room.values(), 0)

    def rolling(self, start: Place, more: int = 0) -> float:
        """The same before the dice are thrown, if some steps are added to them."""
        rolls = self._distances.rolls
        return sum(chance * self.after_roll(start, max(roll + more, 1)) for roll, chance in rolls)
