"""Whether some legal walk to a place crosses a marked square.

A walk never uses a place twice, so the question is not one of distances. It is settled by a
depth-first search, which nearly always finds a walk at the first try. Where a try fails, the
search does not go on from that place until three tests agree that a walk may still exist: the steps
left are enough and of the right parity, there is room to use them all up, and two paths that share
no place lead from the mark to here and to the end. If the roll need not be used up, the tests are
exact, and the search never goes back more than one step. Otherwise it also remembers where it has
failed, by the places that were still of use there.
"""

from collections import deque
from collections.abc import Callable, Collection, Mapping
from functools import lru_cache, partial
from math import inf
from typing import TypeAlias

from clue_core import MAX_ROLL, Cell, Door, Place, Ruleset, Walk

Links: TypeAlias = Mapping[Place, Collection[Place]]


def crosses(ruleset: Ruleset, walk: Walk, end: Place, cells: Collection[Cell]) -> bool:
    """Whether a walk that the rules allow can step on one of some squares on its way to `end`."""
    board = ruleset.derived(_boards)(walk.shut)
    return _crosses(board, walk, end, tuple(cells))


@lru_cache(maxsize=64)  # The referee asks about the move that a bot has just weighed.
def _crosses(board: "_EmptyBoard", walk: Walk, end: Place, cells: tuple[Cell, ...]) -> bool:
    rules = board.rules
    out, back = board.steps_from(walk.start), board.steps_from(end)
    marks = [
        cell
        for cell in cells
        if cell != walk.start and out.get(cell, inf) + back.get(cell, inf) <= walk.steps
    ]
    if not marks or (end == walk.start and not (rules.reenter and isinstance(end, str))):
        return False
    closed: set[Place] = {
        place for place in walk.tokens if rules.blocking and not isinstance(place, str)
    }
    if end in closed:
        return False
    closed.update(board.rooms_closed, (walk.start, end))
    exact = rules.exact and (rules.exact_rooms or not isinstance(end, str))
    search = _WalkSearch(board, closed, walk, end, exact)
    return any(search.goes_by(mark) for mark in marks if mark == end or mark not in closed)


class _EmptyBoard:
    """Where one step leads, and how far places are apart with no token in the way."""

    def __init__(self, ruleset: Ruleset, shut: tuple[Door, ...]) -> None:
        assert ruleset.layout
        self.rules, layout = ruleset.movement, ruleset.layout.shut(shut)
        through_rooms = self.rules.through_rooms
        passages = through_rooms and self.rules.passages
        places: list[Place] = [*layout.corridor, *layout.rooms]
        self.links: Links = {
            place: tuple(dict.fromkeys(layout.beside(place, passages=passages))) for place in places
        }
        self.rooms_closed = frozenset[Place](() if through_rooms else layout.rooms)
        self.steps_from = lru_cache(maxsize=512)(self._steps_from)

    def _steps_from(self, place: Place) -> Mapping[Place, int]:
        return _distances(self.links, place, self.rooms_closed, MAX_ROLL)


def _boards(ruleset: Ruleset) -> Callable[[tuple[Door, ...]], _EmptyBoard]:
    """A ruleset's board, by the doors that are shut."""
    return lru_cache(maxsize=16)(partial(_EmptyBoard, ruleset))


def _distances(
    links: Links, origin: Place, closed: Collection[Place], most: int
) -> dict[Place, int]:
    """The fewest steps from a place to those that are not closed, as far as `most`."""
    steps, ring = {origin: 0}, [origin]
    for distance in range(1, most + 1):
        near = {p: distance for at in ring for p in links[at] if p not in steps and p not in closed}
        steps |= near
        ring = list(near)
    return steps


class _WalkSearch:
    """The walks of one roll to one place. `closed` holds the places that none may step through."""

    def __init__(
        self, board: _EmptyBoard, closed: set[Place], walk: Walk, end: Place, exact: bool
    ) -> None:
        self.board, self.links, self.closed = board, board.links, closed
        self.walk, self.end, self.exact = walk, end, exact
        # These take no notice of tokens, so they only say which steps cannot lead there in time.
        self.to_end = board.steps_from(end)
        self.to_mark: Mapping[Place, int] = {}
        self.tried: set[object] = set()

    def goes_by(self, mark: Cell) -> bool:
        """Whether one of them steps on this square."""
        self.to_mark = self.board.steps_from(mark)
        return self._goes_on(self.walk.start, self.walk.steps, None if mark == self.end else mark)

    def _goes_on(self, here: Place, left: int, mark: Place | None) -> bool:
        """`mark` is None once it has been crossed."""
        links, closed = self.links, self.closed
        back_in = self.end == self.walk.start and self.walk.steps - left < 2  # Rule 11.
        arrives = self.end in links[here] and (left == 1 or not self.exact) and not back_in
        if arrives and mark is None:
            return True
        far, beyond = (self.to_end, 0) if mark is None else (self.to_mark, self.to_end[mark])
        steps = [p for p in links[here] if p not in closed and far.get(p, inf) + beyond < left]
        steps.sort(key=far.__getitem__)
        for tried, step in enumerate(steps):
            if tried == 1 and not self._hopeful(here, left, mark):
                break
            closed.add(step)
            found = self._goes_on(step, left - 1, None if step == mark else mark)
            closed.remove(step)
            if found:
                return True
        return False

    def _hopeful(self, here: Place, left: int, mark: Place | None) -> bool:
        out = _distances(self.links, here, self.closed, left)
        back = _distances(self.links, self.end, self.closed, left)
        free = {p for p, far in out.items() if far + back.get(p, inf) <= left} - {here, self.end}
        if mark is not None:  # A place is of use only on the way to the mark, or on from it.
            by = _distances(self.links, mark, self.closed, left)
            before, after = left - back.get(mark, inf), left - out.get(mark, inf)
            free = {p for p in free if by.get(p, inf) <= max(before - out[p], after - back[p])}
        if (position := (here, left, mark, frozenset(free))) in self.tried:
            return False
        self.tried.add(position)
        if self.exact and not (len(free) >= left - 1 and self._in_step(here, left, mark, free)):
            return False
        return mark is None or _two_ways(self.links, free, mark, here, self.end) <= left

    def _in_step(self, here: Place, left: int, mark: Place | None, free: set[Place]) -> bool:
        """Whether exactly so many steps do it, for a walk that may retrace them."""
        ring = {(here, mark is None)}
        for _ in range(left - 1):
            ring = {(p, by or p == mark) for at, by in ring for p in self.links[at] if p in free}
        return any(by and self.end in self.links[at] for at, by in ring)


_Side: TypeAlias = tuple[Place | None, str]


def _two_ways(links: Links, free: set[Place], mark: Place, *ends: Place) -> float:
    """The fewest steps of two paths from the mark, one to each end, that share no other place.

    It is a cheapest flow of two units, in which each place lets one unit through.
    """
    if mark not in free:
        return inf
    sink: _Side = (None, "sink")
    arcs: dict[_Side, dict[_Side, int]] = {sink: {}}
    for place in free:
        arcs[place, "in"] = {} if place == mark else {(place, "out"): 0}
        arcs[place, "out"] = {(near, "in"): 1 for near in links[place] if near in free}
    for n, end in enumerate(ends):
        arcs[end, f"end {n}"] = {sink: 0}
        for near in free.intersection(links[end]):
            arcs[near, "out"][end, f"end {n}"] = 1
    return sum(_send_one(arcs, (mark, "out"), sink) for _ in ends)


def _send_one(arcs: dict[_Side, dict[_Side, int]], source: _Side, sink: _Side) -> float:
    """Send a unit by the cheapest way, whose arcs are then turned round. Returns its cost."""
    cost, came_from, queue = {source: 0}, {}, deque([source])
    while queue:
        at = queue.popleft()
        for near, step in arcs[at].items():
            if cost[at] + step < cost.get(near, inf):
                cost[near], came_from[near] = cost[at] + step, at
                queue.append(near)
    at = sink
    while at in came_from:
        before = came_from[at]
        arcs[at][before] = -arcs[before].pop(at)
        at = before
    return cost.get(sink, inf)
