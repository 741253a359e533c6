"""Plans a move two turns ahead, over the odds of the dice."""

from collections.abc import Mapping
from functools import lru_cache

from clue_bots.expert.atlas import NO_WAY, Atlas, atlas_of
from clue_core import Destinations, Place, Room, Ruleset

PATIENCE = 0.65  # What a gain is worth if it comes one turn later.
# It steers by its best rooms: fewer on a vast board, where each takes long to survey.
_TARGETS = 12
_CELLS_SURVEYED = 30_000


class Routes:
    """The worth of each place, given what there is to gain by entering each room."""

    def __init__(self, ruleset: Ruleset, gains: Mapping[Room, float]) -> None:
        self._atlas, self._gains = atlas_of(ruleset), gains
        self._again = ruleset.suggestion.again == "always"
        best_first = sorted(gains, key=lambda room: -gains[room])
        most = min(_TARGETS, max(3, _CELLS_SURVEYED // self._atlas.places))
        self._targets = [room for room in best_first if gains[room] > 0][:most]
        self._worth: dict[Place, float] = {}

    def worth(self, place: Place) -> float:
        """Of ending this turn's move somewhere: the gain there, and the next turn's from there."""
        if place not in self._worth:
            now = self._gains.get(place, 0) if isinstance(place, str) else 0
            later = self._expected(place, self._gains)
            if isinstance(place, str):
                passages = [self._gains.get(room, 0) for room in self._atlas.passages[place]]
                later = max(later, *passages, now * PATIENCE if self._again else 0)
            self._worth[place] = now + PATIENCE * later
        return self._worth[place]

    def worth_of_rolling(self, start: Place) -> float:
        """Of throwing the dice, and then making the best move."""
        reach = self._atlas.highest_roll
        near = [room for room in self._targets if self._atlas.steps(room, start) <= reach]
        return self._expected(start, {room: self.worth(room) for room in near})

    def best(self, destinations: Destinations) -> Place | None:
        """Where to move, unless nowhere leads to any gain."""
        places: list[Place] = [*destinations.rooms]
        hope = PATIENCE * self._gains[self._targets[0]] if self._targets else 0
        if all(self.worth(room) < hope for room in places) and (cells := destinations.cells):
            for room in self._targets:
                places.append(min(cells, key=lambda cell: self._atlas.journey(room, cell)))
        best = max(places, key=self.worth, default=None)
        return best if best is not None and self.worth(best) > 0 else None

    def _expected(self, start: Place, on_entering: Mapping[Room, float]) -> float:
        """The mean over the rolls of the best room in reach, or of a step toward a better one."""
        best = [0.0] * len(self._atlas.rolls)
        for room in self._targets:
            gain = self._gains[room]
            for n, share in enumerate(_shares(self._atlas, room, start, PATIENCE)):
                worth = on_entering[room] if share == 1 else gain * share
                if worth > best[n]:
                    best[n] = worth
        return sum(
            chance * worth for (_, chance), worth in zip(self._atlas.rolls, best, strict=True)
        )


@lru_cache(maxsize=8192)
def _shares(atlas: Atlas, room: Room, start: Place, patience: float) -> list[float]:
    """For each roll, what is left of a room's gain by the time that one gets there."""
    steps, journey = atlas.steps(room, start), atlas.journey(room, start)
    if journey == NO_WAY or room == start:
        return [0] * len(atlas.rolls)
    shares = []
    for roll, _ in atlas.rolls:
        turns = max(journey - roll, 1) / atlas.usual_roll + 0.6
        # At least one more turn. The longest journey is still worth something, and a step more.
        shares.append(1 if roll >= steps else patience ** (min(max(turns, 1), 20) + turns / 100))
    return shares
