"""A selected room is moved, resized or copied with its doors."""

import pytest

from clue_core import ClueError, load_ruleset
from tests.studio.authoring import Author

HOUSE = """\
cards = { suspects = ["Ann", "Bob"], weapons = ["Rope", "Knife"], rooms = ["Den", "Shed"] }
[board]
grid = '''
DDD.1..SSS##
DDD<..>SSS##
DDD..2.SSS##
'''
rooms = { D = "Den", S = "Shed" }
"""


def placed(top, left, height, width, text=HOUSE, room="Shed", **more):
    author = Author(text)
    author.edit("place-room", room=room, top=top, left=left, height=height, width=width, **more)
    return author


def rows(author):
    return author.ruleset.board.grid.split()


def test_a_moved_room_takes_its_door_and_leaves_corridor_in_one_step_of_undo():
    author = placed(0, 9, 3, 3)
    assert rows(author) == ["DDD.1....SSS", "DDD<....>SSS", "DDD..2...SSS"]
    author.workspace.file.undo(author.workspace.file.version())
    assert author.text == HOUSE


def test_a_wider_room_pushes_its_door_and_a_start_aside():
    assert rows(placed(0, 5, 3, 5)) == ["DDD.1SSSSS##", "DDD<>SSSSS##", "DDD.2SSSSS##"]


def test_a_smaller_room_keeps_its_door():
    assert rows(placed(0, 7, 1, 2)) == ["DDD.1.>SS.##", "DDD<......##", "DDD..2....##"]


def test_a_copy_past_the_edge_grows_the_board_and_gets_a_card_a_door_and_a_corridor():
    author = placed(4, 7, 3, 3, copy="Barn")
    assert rows(author)[2:] == [
        "DDD..2.SSS##",
        "######.#####",
        "######.BBB##",
        "######>BBB##",
        "#######BBB##",
    ]
    assert (author.ruleset.cards.rooms, author.problems) == (("Den", "Shed", "Barn"), [])


def test_a_door_that_would_face_the_edge_goes_to_another_wall():
    author = placed(3, 0, 2, 5)
    assert ([it for _, it in author.ruleset.layout.doors], author.problems) == (["Den", "Shed"], [])


def test_a_label_within_the_room_goes_with_it():
    author = placed(0, 9, 3, 3, HOUSE + "labels.Tools = [0, 8]")
    assert author.ruleset.board.labels == {"Tools": (0, 10)}


@pytest.mark.parametrize(
    ("left", "more", "message"),
    [
        (2, {}, "Shed would lie on top of Den"),
        (3, {}, "Shed would cover a door of Den"),
        (9, {"copy": "Barn"}, "Barn would lie on top of Shed"),
        (12, {"copy": "den"}, 'There is already a "Den"'),
    ],
)
def test_nothing_of_another_room_is_lost(left, more, message):
    with pytest.raises(ClueError, match=message):
        placed(0, left, 3, 3, **more)


def test_a_room_of_the_board_below_keeps_its_shape_its_doors_and_its_passage():
    before, author = load_ruleset().layout, placed(-1, 0, 4, 7, "", "Study")
    layout = author.ruleset.layout
    assert layout.rooms["Study"] == before.rooms["Study"]  # The house has moved down instead.
    assert (len(layout.doors), layout.passages) == (len(before.doors), before.passages)
    assert author.problems == []


def shut_by(places, text=HOUSE):
    return text + f"[powers.Slam]\ndo = [{{ shut = {places} }}]\n"


def shut(author):
    return author.ruleset.to_data()["powers"]["Slam"]["do"][0]["shut"]


@pytest.mark.parametrize(
    ("frame", "more", "squares"),
    [
        ((0, 9, 3, 3), {}, [[1, 3], [1, 8]]),
        ((0, 7, 1, 2), {}, [[1, 3], [0, 6]]),
        ((-1, 9, 3, 3), {}, [[2, 3], [1, 8]]),
        ((4, 7, 3, 3), {"copy": "Barn"}, [[1, 3], [1, 6]]),
    ],
)
def test_a_rule_follows_the_door_that_it_names_by_its_square(frame, more, squares):
    author = placed(*frame, shut_by("[[1, 3], [1, 6]]"), **more)
    assert shut(author) == squares


def test_a_rule_follows_a_square_that_it_names_alone():
    assert shut(placed(0, 9, 3, 3, shut_by("[1, 6]"))) == [[1, 8]]


def test_a_rule_follows_stairs_that_step_aside():
    author = placed(0, 5, 3, 5, shut_by("[0, 6]", HOUSE + 'doors = [[[0, 6], "Den"]]\n'))
    assert shut(author) == [list(author.ruleset.board.doors[0][0])] != [[0, 6]]


def test_a_rule_keeps_both_doors_of_a_square_when_one_of_them_moves():
    text = shut_by("[1, 6]", HOUSE + 'doors = [[[1, 6], "Den"]]\n')
    assert shut(placed(0, 9, 3, 3, text)) == [[1, 8], [1, 6]]


def test_a_room_too_small_for_its_doors_is_refused():
    text = HOUSE.replace("1..S", "1.>S").replace("2.S", "2>S")
    with pytest.raises(ClueError, match="Shed would have too little wall for its doors"):
        placed(0, 11, 1, 1, text)
