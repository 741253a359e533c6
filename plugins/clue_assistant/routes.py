"""What each place on the board is worth, given what a visit to each room is worth.

A lesson that comes a turn later counts for `PATIENCE` of one that comes now. A room is then worth
its own lesson, and that of the best room to go on to, over the odds of the dice.
"""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from clue_core import Layout, Place, Room, Ruleset, destinations

PATIENCE = 0.6


@cache
def totals(sides: tuple[int, ...]) -> Mapping[int, float]:
    """The chance of each total of some dice."""
    chances = {0: 1.0}
    for die in sides:
        thrown: dict[int, float] = {}
        for total, chance in chances.items():
            for face in range(1, die + 1):
                thrown[total + face] = thrown.get(total + face, 0) + chance / die
        chances = thrown
    return chances


@lru_cache(maxsize=8)
def _steps(layout: Layout) -> Mapping[Room, Mapping[Place, int]]:
    return {room: layout.steps_from([room]) for room in layout.rooms}


class Routes:
    """Weighs moves. `lessons` is what entering each room is worth; one left out is worth 0."""

    def __init__(self, ruleset: Ruleset, lessons: Mapping[Room, float]) -> None:
        assert ruleset.layout
        self._ruleset, self._layout = ruleset, ruleset.layout
        self._steps = _steps(ruleset.layout)
        self._totals = totals(ruleset.movement.dice_sides)
        # What is left of a lesson after walking some number of steps to it.
        self._left = [1.0]
        for steps in range(1, max(max(near.values()) for near in self._steps.values()) + 1):
            after = (p * self._left[max(0, steps - roll)] for roll, p in self._totals.items())
            self._left.append(PATIENCE * sum(after))
        self._rooms = dict.fromkeys(self._layout.rooms, 0.0)
        for _ in self._layout.rooms:
            self._rooms = {room: lessons.get(room, 0) + self.onward(room) for room in self._rooms}

    def worth(self, place: Place) -> float:
        """Ending this turn's move at a place."""
        return self._rooms[place] if isinstance(place, str) else self.onward(place)

    def onward(self, place: Place) -> float:
        """Setting out from a place next turn."""
        return max(self._prospects(place).values(), default=0.0)

    def heading(self, place: Place) -> Room | None:
        """The best room to make for from a place, if any is worth anything."""
        prospects = {room: worth for room, worth in self._prospects(place).items() if worth}
        return max(prospects, key=prospects.__getitem__, default=None)

    def steps(self, place: Place, room: Room) -> int | None:
        """How far a room is on foot."""
        return self._steps[room].get(place)

    def roll(self, start: Place, tokens: Iterable[Place]) -> tuple[float, Mapping[Room, float]]:
        """What a roll is worth, and the chance that it brings each room in reach."""
        tokens, worth = list(tokens), 0.0
        reached = dict.fromkeys(self._rooms, 0.0)
        for total, chance in self._totals.items():
            places = destinations(self._ruleset, start, total, tokens)
            # Only the cells nearest to some room can be best, and the rest are costly to find.
            near = {place for room in self._rooms for place in places.nearest([room])}
            worth += chance * max(map(self.worth, near), default=self.onward(start))
            for room in places.rooms:
                reached[room] += chance
        return worth, {room: round(chance, 12) for room, chance in reached.items() if chance}

    def _prospects(self, place: Place) -> dict[Room, float]:
        left = {
            # Coming back to the same room takes a turn out, and then a turn in.
            room: self._left[steps[place]] if room != place else PATIENCE**2
            for room, steps in self._steps.items()
            if place in steps
        }
        if isinstance(place, str) and self._ruleset.movement.passages:
            left |= dict.fromkeys(self._layout.passages[place], PATIENCE)
        return {room: share * self._rooms[room] for room, share in left.items()}
