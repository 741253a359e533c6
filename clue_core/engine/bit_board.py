"""A board as bit masks, on which walking is a few shifts.

Each corridor cell is one bit, row by row, with a spare column so that a shift cannot wrap. Each
room is a bit above all the cells.
"""

from collections.abc import Iterable
from functools import lru_cache, reduce
from itertools import zip_longest
from operator import or_

from clue_core.reading.kinds import Place
from clue_core.ruleset.layout import Layout


class BitBoard:
    """The masks of one layout."""

    def __init__(self, layout: Layout, through_rooms: bool, by_passages: bool) -> None:
        """With `through_rooms` a room is a step like any other, and so may a secret passage be."""
        self.layout = layout
        self._stride = layout.width + 1
        top = layout.height * self._stride
        index: dict[Place, int] = {(r, c): r * self._stride + c for r, c in layout.corridor}
        index |= {room: top + n for n, room in enumerate(layout.rooms)}
        self.bit = {place: 1 << n for place, n in index.items()}
        self._place = {n + 1: place for place, n in index.items()}
        self.corridor = self.mask(layout.corridor)
        self.walkable = self.mask(index) if through_rooms else self.corridor
        # What lies one step through a door, from each place that has one.
        self.beyond: dict[Place, int] = dict.fromkeys(layout.rooms, 0)
        passages = [
            (one, to) for one, ends in layout.passages.items() for to in ends if by_passages
        ]
        for one, other in (*layout.doors, *passages):
            self.beyond[one] = self.beyond.get(one, 0) | self.bit[other]
            self.beyond[other] = self.beyond.get(other, 0) | self.bit[one]
        # The steps of a walk that no shift makes, by the bit that they start from.
        self._jumps = {
            self.bit[place]: far & self.walkable
            for place, far in self.beyond.items()
            if far & self.walkable and self.bit[place] & self.walkable
        }
        self._jumping = sum(self._jumps)
        self.doorways = [(self.bit[room], self.beyond[room]) for room in layout.rooms]
        self.rings = lru_cache(maxsize=1024)(self._rings)

    def mask(self, places: Iterable[Place]) -> int:
        """Some places as one integer."""
        mask = 0
        for place in places:
            mask |= self.bit[place]
        return mask

    def places(self, mask: int) -> list[Place]:
        """The places of a mask: cells row by row, then rooms."""
        places = []
        while mask:
            top = mask.bit_length()
            places.append(self._place[top])
            mask ^= 1 << top - 1
        return places[::-1]

    def spread(self, places: int) -> int:
        """All that is one step from some places. The caller masks it with what is free."""
        cells, jumping = places & self.corridor, places & self._jumping
        near = cells << 1 | cells >> 1 | cells << self._stride | cells >> self._stride
        near &= self.corridor
        while jumping:
            near |= self._jumps[bit := jumping & -jumping]
            jumping ^= bit
        return near

    def flood(self, first: int, free: int, steps: int) -> tuple[int, int]:
        """Where walks that begin on a cell of `first` stand after `steps`, and after fewer.

        These walks may retrace their steps, so a cell in the first mask alone is exactly that far.
        """
        ends, sooner, stride = first, 0, self._stride
        if self._jumps or self.walkable != self.corridor:
            for _ in range(steps - 1):
                ends, sooner = self.spread(ends) & free, sooner | ends
        else:  # The same, inlined: most of the time of a game's movement is spent here.
            for _ in range(steps - 1):
                sooner |= ends
                ends = (ends << 1 | ends >> 1 | ends << stride | ends >> stride) & free
        return ends, sooner

    def walk(self, first: int, free: int, steps: int, wanted: int) -> int:
        """The wanted cells that a walk of exactly `steps` ends on, using no cell twice.

        A depth-first search that floods at each node. Cells at exactly the distance left are
        certain. Nearer ones that the flood ends on need a detour, and a branch is followed only
        while it may still reach one of those.
        """
        ends, sooner = self.flood(first, free, steps)
        wanted &= ends
        found = wanted & ~sooner
        wanted ^= found
        if wanted and (ends | sooner).bit_count() < steps:
            return found
        while wanted and first:
            step = first & -first
            first ^= step
            rest = free ^ step
            more = self.walk(self.spread(step) & rest, rest, steps - 1, wanted)
            found |= more
            wanted ^= more
        return found

    def _rings(self, rooms: tuple[str, ...], passages: bool) -> list[int]:
        """The places that are 0, 1, 2 and more steps from some rooms, on an empty board."""
        if len(rooms) != 1:
            each = [self.rings((room,), passages) for room in rooms]
            return [reduce(or_, ring) for ring in zip_longest(*each, fillvalue=0)]
        steps = self.layout.steps_from(rooms, passages=passages)
        rings = [0] * (max(steps.values()) + 1)
        for place, distance in steps.items():
            rings[distance] |= self.bit[place]
        return rings


@lru_cache(maxsize=64)
def bit_board(layout: Layout, through_rooms: bool = False, by_passages: bool = False) -> BitBoard:
    """The masks of a layout, made once."""
    return BitBoard(layout, through_rooms, by_passages)
