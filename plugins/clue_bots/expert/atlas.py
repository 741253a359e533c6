"""How far each room is from everywhere, in steps and in the odds of the dice."""

import heapq
from collections import Counter, deque
from functools import lru_cache

from clue_core import Layout, Place, Room, Ruleset

NO_WAY = 1_000_000


class Atlas:
    """The distances of an empty board. Each room's are worked out when first asked for."""

    def __init__(self, layout: Layout, dice: tuple[int, ...], passages: bool) -> None:
        self.rooms = tuple(layout.rooms)
        self.passages = {room: layout.passages[room] if passages else () for room in self.rooms}
        ways = Counter([0])
        for sides in dice:
            before, ways = ways, Counter()
            for face in range(1, sides + 1):
                ways.update({total + face: count for total, count in before.items()})
        self.rolls = [(total, ways[total] / ways.total()) for total in sorted(ways)]
        self.highest_roll = sum(dice)
        self.usual_roll = sum(total * chance for total, chance in self.rolls)

        self._links: dict[Place, list[Place]] = {room: [] for room in self.rooms}
        for row, col in layout.corridor:
            beside = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
            self._links[row, col] = [cell for cell in beside if cell in layout.corridor]
        for one, other in layout.doors:
            self._links[one].append(other)
            self._links[other].append(one)
        self.places = len(self._links)
        self._steps: dict[Room, dict[Place, int]] = {}
        self._journeys: dict[Room, dict[Place, int]] = {}

    def steps(self, room: Room, start: Place) -> int:
        """The least roll that reaches a room in one move, or `NO_WAY`."""
        if room not in self._steps:
            steps: dict[Place, int] = {room: 0}
            queue = deque(steps)
            while queue:
                here = queue.popleft()
                for place in self._links[here]:
                    if place not in steps:
                        steps[place] = steps[here] + 1
                        if not isinstance(place, str):
                            queue.append(place)
            self._steps[room] = steps
        return self._steps[room].get(start, NO_WAY)

    def journey(self, room: Room, start: Place) -> int:
        """The steps to a room over any number of turns, setting out on foot, or `NO_WAY`.

        A passage counts as a whole roll, and a room on the way as the half that it wastes.
        """
        if room not in self._journeys:
            self._journeys[room] = self._journeys_to(room)
        journeys = self._journeys[room]
        if not isinstance(start, str):
            return journeys.get(start, NO_WAY)
        return min([journeys[p] + 1 for p in self._links[start] if p in journeys], default=NO_WAY)

    def _journeys_to(self, room: Room) -> dict[Place, int]:
        roll, found = round(self.usual_roll), dict[Place, int]()
        queue: list[tuple[int, bool, Place]] = [(0, True, room)]
        while queue:
            steps, is_room, here = heapq.heappop(queue)
            if here in found:
                continue
            found[here] = steps
            if isinstance(here, str):
                for other in self.passages[here]:
                    heapq.heappush(queue, (steps + roll, True, other))
            steps += 1 + (roll // 2 if is_room and here != room else 0)
            for place in self._links[here]:
                if place not in found:
                    heapq.heappush(queue, (steps, isinstance(place, str), place))
        return found


_atlas = lru_cache(maxsize=8)(Atlas)


def atlas_of(ruleset: Ruleset) -> Atlas:
    """The atlas of a ruleset that has a board, made once."""
    assert ruleset.layout
    return _atlas(ruleset.layout, ruleset.movement.dice_sides, ruleset.movement.passages)
