import pytest

from clue_core import BadName, destinations
from clue_studio import generate_board
from clue_studio.drafting.balance.distances import room_distances, sealing_cells
from tests.studio.boards import generated


@pytest.mark.parametrize(
    ("rooms", "suspects"), [(4, 10), (5, 2), (7, 12), (9, 6), (12, 10), (16, 6)]
)
def test_a_generated_board_is_sound_and_even(rooms, suspects):
    ruleset = generated(rooms, suspects, "test")
    layout, names = ruleset.layout, ruleset.cards.rooms
    steps = layout.steps_from(names)
    walks = [steps[start] for start in layout.starts.values()]
    assert min(walks) >= 3
    assert max(walks) - min(walks) <= 1
    assert layout.corridor <= steps.keys()
    assert ruleset.board.passages
    assert sealing_cells(layout, names) == {}
    on_foot = room_distances(layout, names, passages=False)
    assert all(len(far) == rooms - 1 and min(far.values()) <= 6 for far in on_foot.values())
    for start in layout.starts.values():  # Nobody's first walk is the longer for the other tokens.
        assert destinations(ruleset, start, steps[start], layout.starts.values()).rooms


def test_a_seed_gives_one_board_and_another_seed_another():
    boards = [generate_board(list("ABCD"), ["x", "y"], seed) for seed in (1, "1", 2)]
    assert boards[0] == boards[1]
    assert boards[0]["grid"] != boards[2]["grid"]


def test_a_crowd_too_large_for_the_corridor_starts_in_one_room():
    assert len(set(generated(4, 60, 1).layout.starts.values())) == 1


@pytest.mark.parametrize("rooms", [3, 17])
def test_other_sizes_are_refused(rooms):
    with pytest.raises(BadName, match="4 to 16"):
        generated(rooms, 6, 1)
