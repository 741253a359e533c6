"""The squares that rules depend on, which are marks and doors, and where they go on a new board."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import cycle
from typing import Any

from clue_core import Cell, KeyPath, Layout, Place
from clue_studio.drafting.drafts import Data
from clue_studio.drafting.grid import nearest, written_place
from clue_studio.editor.document import within


def doors_followed(data: Data, now: Callable[[Cell], list[Cell]]) -> dict[KeyPath, Any]:
    """The changes to the steps that name a door by its square, given where each one is `now`."""
    changes = {}
    for path, places in _door_lists(data):
        followed = [it for at in places for it in ([at] if isinstance(at, str) else now(at))]
        if followed != places:
            changes[path] = [written_place(it) for it in dict.fromkeys(followed)]
    return changes


def like_doors(data: Data, old: Layout, new: Layout) -> dict[Cell, list[Cell]]:
    """For each door that a step names by its square, a door of the same room on the new board."""
    named = {place for _, places in _door_lists(data) for place in places}
    found: dict[Cell, list[Cell]] = {}
    for room in new.rooms:
        had, has = _doorways(old, room), _doorways(new, room)
        if not named.issuperset(had):  # The room had a way in that these steps left alone.
            has = has[:-1]
        for square, like in zip((it for it in had if it in named), cycle(has)):
            found.setdefault(square, []).append(like)
    return found


def like_marks(old: Layout, new: Layout) -> dict[str, list[Cell]]:
    """As many of each mark on the new board, in about the same parts of it."""
    free = free_squares(new, ())
    down, across = new.height / max(old.height, 1), new.width / max(old.width, 1)
    return {
        name: take_nearest(free, [(row * down, col * across) for row, col in squares])
        for name, squares in old.named_marks.items()
    }


def free_squares(layout: Layout, marks: Iterable[Collection[Cell]]) -> set[Cell]:
    """The corridor squares with no start, no door and none of these marks."""
    return set(layout.corridor).difference(layout.starts.values(), *layout.doors, *marks)


def take_nearest(free: set[Cell], points: Sequence[tuple[float, float]]) -> list[Cell]:
    """Take the nearest square to each point out of `free`, for as long as any is left."""
    taken = []
    for point in points[: len(free)]:
        taken.append(nearest(free, point))
        free.remove(taken[-1])
    return taken


def _door_lists(data: Data) -> Iterator[tuple[KeyPath, list[Place]]]:
    for path, value in within(data):
        match path:
            case (*_, int(), "shut" | "open" | "switch"):  # The verb of a step in a list.
                yield path, [it if isinstance(it, str) else (it[0], it[1]) for it in value]


def _doorways(layout: Layout, room: str) -> list[Cell]:
    ends = (end for door in layout.doors if room in door for end in door)
    return sorted(end for end in ends if not isinstance(end, str))
