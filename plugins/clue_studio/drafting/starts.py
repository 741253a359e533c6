"""Chooses where tokens start, so that nobody is nearer to a first room than anyone else."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from clue_core import Cell, Layout, Place
from clue_studio.drafting.grid import beside

FAR_ENOUGH = 8  # Steps to a first room in classic. A longer walk makes no better start.
ROOMY = 6  # Starts this far apart do not crowd each other.


def fair_starts(
    layout: Layout, rooms: Sequence[str], count: int, taken: Collection[Place] = ()
) -> list[Place]:
    """Starts for `count` more tokens, all within a step of the same distance from `rooms`.

    They are spread out, against the outer wall if they can be, and in nobody's way. Where the
    corridor has too few such cells, everyone starts in one room, which is as fair.
    """
    if not count:
        return []
    steps = layout.steps_from(rooms)
    fixed = [place for place in taken if isinstance(place, tuple)]
    doorways = {end for door in layout.doors for end in door}
    free = sorted(layout.corridor & steps.keys() - doorways - set(fixed))
    usual = sorted(steps[cell] for cell in fixed if cell in steps)
    choices = []
    for near in range(2, max(FAR_ENOUGH, *usual[-1:], 0) + 1):
        cells = [cell for cell in free if near <= steps[cell] <= near + 1]
        chosen = list(_spread(layout, steps, cells, fixed, count))
        if len(chosen) == count:
            # Beside starts that are given, what matters most is to be as far out as they are.
            mismatch = max(abs(steps[c] - usual[len(usual) // 2]) for c in chosen) if usual else 0
            merit = sum(_merit(layout, c, [*fixed, *(o for o in chosen if o != c)]) for c in chosen)
            choices.append((-mismatch, merit / count + near / 4, chosen))
    return [*max(choices)[2]] if choices else [_central(layout, rooms)] * count


def _spread(
    layout: Layout, steps: Mapping[Place, int], cells: list[Cell], fixed: list[Cell], count: int
) -> Iterator[Cell]:
    standing = list(fixed)
    merits = {cell: _merit(layout, cell, standing) for cell in cells}
    while merits and len(standing) < len(fixed) + count:
        best = max(merits, key=merits.__getitem__)
        del merits[best]
        if _in_the_way(layout, steps, best, standing):
            continue
        standing.append(best)
        merits = {cell: min(m, _merit(layout, cell, [best])) for cell, m in merits.items()}
        yield best


def _merit(layout: Layout, cell: Cell, others: Sequence[Cell]) -> float:
    row, col = cell
    from_wall = min(row, col, layout.height - 1 - row, layout.width - 1 - col)
    apart = min((abs(row - r) + abs(col - c) for r, c in others), default=ROOMY * 4)
    return 1.5 * min(apart, ROOMY) + min(apart, ROOMY * 4) / 20 - 3 * min(from_wall, 3)


def _in_the_way(
    layout: Layout, steps: Mapping[Place, int], cell: Cell, standing: list[Cell]
) -> bool:
    """Whether a token that never leaves this cell would shut a corridor, or stop another token."""
    if any(other in standing and steps[other] != steps[cell] for other in beside(cell)):
        ways = [
            [way for way in beside(token) if steps.get(way, -1) == steps[token] - 1]
            for token in (cell, *(other for other in beside(cell) if other in standing))
        ]
        if any(set(way) <= {cell, *standing} for way in ways):
            return True
    # Round the eight cells about it, the open sides must all lie in one unbroken run.
    row, col = cell
    about = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]
    ring = [(row + down, col + right) for down, right in about]
    clear = [other in layout.corridor and other not in standing for other in ring]
    return sum(clear[n] and not (clear[n - 1] and clear[n - 2]) for n in range(0, 8, 2)) > 1


def _central(layout: Layout, rooms: Sequence[str]) -> str:
    def remoteness(room: str) -> int:
        steps = layout.steps_from([room], passages=True)
        return sum(steps.get(other, 0) for other in rooms)

    return min(rooms, key=remoteness)
