"""Draws houses until several are sound, and keeps the one that is fairest."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import islice
from random import Random

from clue_core import BadName, Layout, Place, Ruleset
from clue_studio.drafting.balance.distances import chance_to_roll, room_distances
from clue_studio.drafting.drafts import Data, draft_layout
from clue_studio.drafting.generator.doors import draw_doors
from clue_studio.drafting.generator.walls import draw_house
from clue_studio.drafting.grid import BoardSketch, letters_for
from clue_studio.drafting.starts import fair_starts

SIZES = range(4, 17)
HOUSES = 16  # The sound houses to choose from.
FINALISTS = 4  # The best of those, which are given starts.
NEXT_DOOR = 6  # Each room has another within these many steps.
BY_PASSAGE = 0.55
_USUAL_DICE = Ruleset()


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
    plan, _, _, starts = min(finalists, key=lambda it: it[2] * 3 + _awkwardness(it[1], it[3]))
    # A porch where nobody starts is walled up.
    plan.corridor = {cell for cell in plan.corridor if cell in starts or not _in_margin(plan, cell)}
    return plan.table(dict(zip(suspects, starts, strict=True)), suspects)


def _sound_houses(
    names: Sequence[str], random: Random
) -> Iterator[tuple[float, BoardSketch, Layout]]:
    """Endless boards without starts, each with a figure for how deserted its quietest room is."""
    letters = letters_for(names, {})
    while True:
        house = draw_house(len(names), random)
        doors = house and draw_doors(house, random)
        if not house or not doors:
            continue
        placed = random.sample(names, len(names))
        diagonals = [(placed[0], placed[3]), (placed[1], placed[2])]
        plan = BoardSketch(
            house.height,
            house.width,
            letters,
            {cell: name for name, room in zip(placed, house.rooms, strict=True) for cell in room},
            house.corridor | house.porches,
            doors,
            # In a small house, two passages would leave the few other rooms deserted.
            random.sample(diagonals, 1 if 5 <= len(names) <= 7 else 2),
        )
        layout = draft_layout(plan.table({}))
        on_foot = room_distances(layout, names, passages=False)
        if max(min(steps.values()) for steps in on_foot.values()) <= NEXT_DOOR:
            yield 1 / min(_visits(layout, on_foot)), plan, layout


def _visits(layout: Layout, on_foot: Mapping[str, Mapping[str, int]]) -> list[float]:
    """A guess at each room's visits, where an even share is 1, at far less cost than games.

    A player takes a passage about as often as not, and otherwise walks to some room, the likelier
    the more rolls reach it. The visits are where such players settle after many moves.
    """
    moves = {}
    for room, others in on_foot.items():
        pull = {other: _chance(steps) for other, steps in others.items()}
        walking = (1 - BY_PASSAGE * len(layout.passages[room])) / sum(pull.values())
        moves[room] = {
            other: chance * walking + BY_PASSAGE * (other in layout.passages[room])
            for other, chance in pull.items()
        }
    visits = dict.fromkeys(moves, 1.0)
    for _ in range(12):
        visits = {to: sum(visits[at] * moves[at].get(to, 0) for at in moves) for to in moves}
    return list(visits.values())


@cache
def _chance(steps: int) -> float:
    return chance_to_roll(_USUAL_DICE, steps) + 0.02  # Far rooms are visited too, in the end.


def _awkwardness(layout: Layout, starts: list[Place]) -> float:
    """Starts are best in porches, and at the very same distance from a room."""
    steps = layout.steps_from(layout.rooms)
    indoors = sum(isinstance(at, str) or not _in_margin(layout, at) for at in starts)
    in_a_room = any(isinstance(at, str) for at in starts)
    return indoors / 4 + len({steps[at] for at in starts}) / 10 + 10 * in_a_room


def _in_margin(board: BoardSketch | Layout, cell: tuple[int, int]) -> bool:
    return cell[0] in (0, board.height - 1) or cell[1] in (0, board.width - 1)
