"""Draws houses until several are sound, and keeps the one that is fairest."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from statistics import mean

from clue_core import BadName, Layout, Place
from clue_studio.balance.distances import room_distances
from clue_studio.drafts import Data, draft_layout
from clue_studio.generator.doors import draw_doors
from clue_studio.generator.house import draw_house
from clue_studio.grid import Plan, letters_for
from clue_studio.starts import fair_starts

SIZES = range(4, 17)
HOUSES = 12  # The sound houses to choose from.
FINALISTS = 4  # The best of those, which are given starts.
NEXT_DOOR = 6  # Each room has another within these many steps.


def generate_board(rooms: Sequence[str], suspects: Sequence[str], seed: str | int) -> Data:
    """A new `[board]` table for 4 to 16 rooms, with a start for each suspect.

    One seed gives one board. Each room has two doors or more and a near neighbour, opposite
    corners share a passage, and the starts are within a step of each other from a first room.
    """
    if len(rooms) not in SIZES or len(set(rooms)) < len(rooms):
        sizes = f"{SIZES[0]} to {SIZES[-1]} different rooms"
        raise BadName(f"a generated board has {sizes}, not {len(set(rooms))}.")
    houses = islice(_sound_houses(rooms, Random(f"board {seed}")), HOUSES)
    finalists = [
        (plan, layout, unevenness, fair_starts(layout, rooms, len(suspects)))
        for unevenness, plan, layout in sorted(houses, key=lambda house: house[0])[:FINALISTS]
    ]
    plan, _, _, starts = min(finalists, key=lambda it: it[2] + _awkwardness(it[1], it[3]))
    # A porch where nobody starts is walled up.
    plan.corridor = {cell for cell in plan.corridor if cell in starts or not _in_margin(plan, cell)}
    return plan.table(dict(zip(suspects, starts, strict=True)), suspects)


def _sound_houses(names: Sequence[str], random: Random) -> Iterator[tuple[float, Plan, Layout]]:
    """Endless boards without starts, each with how much its rooms differ in ease of reach."""
    letters = letters_for(names, {})
    while True:
        house = draw_house(len(names), random)
        doors = house and draw_doors(house, random)
        if not house or not doors:
            continue
        placed = random.sample(names, len(names))
        plan = Plan(
            house.height,
            house.width,
            letters,
            {cell: name for name, room in zip(placed, house.rooms, strict=True) for cell in room},
            house.corridor | house.porches,
            doors,
            [(placed[0], placed[3]), (placed[1], placed[2])],
        )
        layout = draft_layout(plan.table({}))
        on_foot = room_distances(layout, names, passages=False)
        if max(min(steps.values()) for steps in on_foot.values()) <= NEXT_DOOR:
            # Bots and people alike go to a room that is near the one they are in.
            near = [mean(sorted(steps.values())[:3]) for steps in on_foot.values()]
            wings = near[4:] or near
            yield max(wings) / min(wings) + max(near[:4]) / min(near[:4]), plan, layout


def _awkwardness(layout: Layout, starts: list[Place]) -> float:
    """Starts are best in porches, and at the very same distance from a room."""
    steps = layout.steps_from(layout.rooms)
    indoors = sum(isinstance(at, str) or not _in_margin(layout, at) for at in starts)
    in_a_room = any(isinstance(at, str) for at in starts)
    return indoors / 4 + len({steps[at] for at in starts}) / 10 + 10 * in_a_room


def _in_margin(board: Plan | Layout, cell: tuple[int, int]) -> bool:
    return cell[0] in (0, board.height - 1) or cell[1] in (0, board.width - 1)
