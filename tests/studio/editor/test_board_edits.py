import pytest

from clue_core import ClueError, load_ruleset
from clue_drawing import board_svg
from tests.studio.authoring import Author

HEAD = """\
[cards]
suspects = ["Ann", "Bo"]
weapons = ["Pan", "Pot"]
rooms = ["Hall", "Den"]

[board]  # drawn by hand
rooms = { H = "Hall", D = "Den" }
"""
GRID = "HH<..>DD\nHH....DD\n 1...2\n"


@pytest.fixture
def author():
    return Author(f"{HEAD}grid = '''\n{GRID}'''\n")


def grid(author):
    return author.workspace.revision().ruleset.board.grid


def test_a_stroke_changes_only_its_cells(author):
    author.edit("paint", brush="corridor", cells=[[2, 1], [2, 6], [50, 50]])
    assert author.text == f"{HEAD}grid = '''\nHH<..>DD\nHH....DD\n 1...2.\n'''\n"


def test_a_new_room_gets_a_letter_and_a_card_and_is_saved_before_it_has_a_door(author):
    author.edit("resize", bottom=2)
    author.edit("paint", brush="room", room="Dairy", cells=[[4, 4], [3, 2]], box=True)
    assert grid(author) == "HH<..>DD\nHH....DD\n 1...2##\n##AAA###\n##AAA###\n"
    [problem] = author.problems
    assert (problem["cell"], problem["pane"]) == ((3, 2), "board")
    assert problem["message"] == "Nobody can get into Dairy. Give it a door that can be reached."
    author.edit("join", one=[3, 3], other=[2, 3])
    assert grid(author).split("\n")[2] == " 1.v.2##"
    assert author.ruleset.cards.rooms == ("Hall", "Den", "Dairy")


def test_a_door_that_no_arrow_can_draw_and_stairs_and_passages_come_and_go(author):
    joins = [([2, 1], [1, 1], False), ([0, 3], [2, 4], False), ([0, 0], [1, 7], True)]
    for one, other, passage in joins:
        author.edit("join", one=one, other=other, passage=passage)
    board = author.ruleset.board
    assert (board.doors, board.passages) == (
        (((2, 1), "Hall"), ((0, 3), (2, 4))),
        (("Hall", "Den"),),
    )
    for one, other, passage in joins:
        author.edit("join", one=other, other=one, passage=passage)
    assert (author.ruleset.board.doors, author.ruleset.board.passages, grid(author)) == (
        (),
        (),
        GRID,
    )


def test_erasing_a_room_takes_its_doors_and_passage_and_says_what_is_left_to_do(author):
    author.edit("join", one=[0, 0], other=[0, 7], passage=True)
    author.edit("paint", brush="nothing", cells=[[0, 5], [2, 7]], box=True)
    assert grid(author) == "HH<..###\nHH...###\n 1...###\n"
    assert author.messages == ["Bo has no place to start.", "Den is not on the board yet."]
    assert (author.problems[0]["fix"], author.problems[1]["room"]) == ("starts", "Den")


def test_resizing_moves_all_that_names_a_cell(author):
    author.edit("start", who="Ann", cell=[0, 2])
    author.edit("start", who="Bo", cell=[1, 7])
    author.edit("mark", name="star", cell=[1, 3])
    author.edit("label", text="Porch", cell=[2, 0])
    author.edit("join", one=[0, 3], other=[2, 4])
    author.edit("resize", top=1, left=2)
    board = author.ruleset.board
    assert board.starts == {"Ann": (1, 4), "Bo": "Den"}
    assert (board.marks, board.labels) == ({"star": ((2, 5),)}, {"Porch": (3, 2)})
    assert board.doors == (((1, 5), (3, 6)),)


def test_an_inherited_board_is_copied_only_when_its_grid_changes():
    author, classic = Author('extends = "classic"\n'), load_ruleset().layout
    author.edit("mark", name="star", cell=[7, 8])
    assert author.text == 'extends = "classic"\n\n[board.marks]\nstar = [[7, 8]]\n'
    author.edit("paint", brush="corridor", cells=[[0, 8]])
    layout = author.ruleset.layout
    assert (layout.corridor - classic.corridor, layout.named_marks["star"]) == ({(0, 8)}, ((7, 8),))
    assert (layout.passages, layout.starts, layout.doors) == (
        classic.passages,
        classic.starts,
        classic.doors,
    )


def test_a_new_floor_has_a_label_and_two_flights_of_stairs_that_reach_it():
    author = Author("")
    author.edit("add-floor", label="Upstairs")
    author.edit("paint", brush="room", room="Attic", cells=[[6, 25], [11, 29]], box=True)
    author.edit("join", one=[8, 29], other=[8, 30])
    ruleset = author.ruleset
    assert (ruleset.layout.width, list(ruleset.board.labels), len(ruleset.board.doors)) == (
        37,
        ["Upstairs"],
        2,
    )
    assert "Attic" in ruleset.layout.steps_from(["Hall"])


def test_a_shipped_drawing_stays_under_a_board_that_is_touched_up():
    author = Author('extends = "lighthouse"')
    author.edit("paint", brush="corridor", cells=[[0, 0]])
    assert (
        author.ruleset.files["theme", "board"].parent == author.path.resolve().parent / "pictures"
    )
    author.edit("put", path=["theme", "board"], value="")
    assert ("theme", "board") not in author.ruleset.files


def test_a_board_is_dropped_generated_and_cleared():
    author = Author("")
    author.edit("put", path=["board"], value=False)
    assert author.ruleset.layout is None
    author.edit("generate", seed="1")
    assert set(author.ruleset.layout.rooms) == set(load_ruleset().cards.rooms)
    author.edit("blank-board", rows=2, columns=3)
    assert grid(author) == "...\n...\n"
    assert author.messages[-1].endswith("Mrs. Peacock and Professor Plum have no place to start.")
    assert author.workspace.state("board")["board"]["places"] == [[True] * 3] * 2


@pytest.mark.parametrize(
    ("do", "fields", "message"),
    [
        ("paint", {"brush": "room", "room": "pan", "cells": [[0, 0]]}, 'already a "Pan"'),
        ("join", {"one": [1, 2], "other": [1, 3]}, "already one step apart"),
        ("join", {"one": [2, 0], "other": [1, 0]}, "must join two different"),
        ("join", {"one": [0, 0], "other": [1, 3], "passage": True}, "two different rooms"),
        ("start", {"who": "Ann", "cell": [2, 0]}, "starts on a corridor square or in a room"),
        ("mark", {"name": "star", "cell": [0, 0]}, "goes on a corridor square"),
        ("resize", {"right": 93}, "1 to 100 rows and columns"),
        ("resize", {"top": -3}, "1 to 100 rows and columns"),
        ("generate", {"seed": "1"}, "4 to 16 different rooms"),
    ],
)
def test_what_cannot_be_drawn_is_refused(author, do, fields, message):
    with pytest.raises(ClueError, match=message):
        author.edit(do, **fields)
    assert grid(author) == GRID


def test_a_text_may_stand_in_several_places_and_each_is_rubbed_out_by_itself():
    author = Author("")
    for cell in ([7, 8], [17, 8]):
        author.edit("label", text="Stairs", cell=cell)
    assert author.ruleset.board.labels == {"Stairs": ((7, 8), (17, 8))}
    assert board_svg(author.ruleset, {}).count('data-label="text"') == 2
    author.edit("label", cell=[7, 8])
    assert "Stairs = [17, 8]" in author.text


def test_a_door_that_a_rule_names_by_its_square_follows_when_the_board_grows():
    author = Author('extends = "frostbound"')
    assert "{'shut': [[7, 3], [2, 12]," in str(author.ruleset.to_data())
    author.edit("resize", top=1, left=2)
    assert "{'shut': [[8, 5], [3, 14]," in str(author.ruleset.to_data())
    assert author.problems == []


def test_a_generated_house_keeps_a_room_that_has_no_card_but_is_in_the_rules():
    author = Author('extends = "lighthouse"')
    author.edit("generate", seed="1")
    assert set(author.ruleset.layout.rooms) == {*author.ruleset.cards.rooms, "Lamp Room"}
    assert author.problems == []


@pytest.mark.parametrize(
    ("edition", "mark"),
    [("carnival", "star"), ("frostbound", "crate"), ("opera", "?"), ("snooping", "keyhole")],
)
def test_a_generated_house_has_as_many_of_each_mark(edition, mark):
    author = Author(f'extends = "{edition}"')
    author.edit("generate", seed="1")
    squares = set(author.ruleset.layout.named_marks[mark])
    assert (len(squares), author.problems) == (
        len(load_ruleset(edition).layout.named_marks[mark]),
        [],
    )


def test_a_generated_house_keeps_the_common_start_and_shuts_a_door_of_the_same_rooms():
    author = Author('extends = "frostbound"')
    for seed in ("1", "2"):
        author.edit("generate", seed=seed)
        ruleset = author.ruleset
        [step] = ruleset.to_data()["rules"]["Snowdrifts"]["do"]
        behind = dict(ruleset.layout.doors)
        assert sorted(behind[tuple(it)] for it in step["shut"]) == sorted(ruleset.cards.rooms)
        assert set(ruleset.layout.starts.values()) == {"Airstrip"}


def test_a_room_keeps_a_way_in_that_no_step_names_and_lost_stairs_are_told():
    stairs = "board.doors = [[[5, 0], [7, 23]]]\npowers.P.do = { shut = [[5, 0]] }\n"
    author = Author(stairs + "powers.Q.do = { shut = [[19, 7], [16, 9], [16, 14]] }")
    author.edit("generate", seed="1")
    draft = author.workspace.revision().ruleset
    ballroom = {square for square, room in draft.layout.doors if room == "Ballroom"}
    shut = {tuple(it) for it in draft.to_data()["powers"]["Q"]["do"][0]["shut"]}
    assert shut < ballroom
    [told] = author.messages
    assert "no door to shut at row 5, column 0. Name another in the step: the nearest" in told


def test_a_house_generated_after_no_board_has_the_room_that_only_the_rules_name():
    author = Author('extends = "lighthouse"\nboard = false')
    author.edit("generate", seed="1")
    assert "Lamp Room" in author.ruleset.layout.rooms


def test_a_generated_house_drops_the_drawing_of_the_old_one():
    author = Author('extends = "lighthouse"')
    author.edit("paint", brush="corridor", cells=[[0, 0]])
    author.edit("generate", seed="1")
    assert ("theme", "board") not in author.ruleset.files
