from pathlib import Path

import pytest

from clue_assistant import NotesFile
from clue_core import FACE_UP, End, IllegalAction, Suggest
from clue_seat import grid_of_notes
from tests.seat.seated import scene, seat_in


def signs(seat, card):
    cells = seat.grid.rows[card].cells.values()
    return "".join({True: "y", False: "n", None: "."}[cell.holds] for cell in cells)


@pytest.fixture
def game():
    game = scene("cards-only")
    game.play(Suggest(["plum", "rope", "study"]), End(), Suggest(["peacock", "wrench", "hall"]))
    return game


@pytest.mark.parametrize(("notes", "study"), [("seen", "n..."), ("deduced", "nn..")])
def test_only_deduced_notes_use_a_pass(game, notes, study):
    seat = seat_in(game, notes=notes)
    assert [signs(seat, card) for card in ("Knife", "Rope", "Study")] == ["ynnn", "nnyn", study]


def test_what_fits_in_no_cell_is_a_fact(game):
    grid = seat_in(game).grid
    assert grid.facts == ("Mrs. White holds Mrs. Peacock, Wrench or Hall.",)
    assert [card for card, row in grid.rows.items() if row.cells["Mrs. White"].clues] == [
        "Mrs. Peacock",
        "Wrench",
        "Hall",
    ]
    assert seat_in(game, notes="seen").grid.facts == ()


def test_a_mark_crosses_off_and_proves_nothing(game):
    seat = seat_in(game, marks={"Hall": {"Mrs. White": "yes"}})
    row = seat.grid.rows["Hall"]
    assert (row.crossed_off, row.standing, row.cells["Mrs. White"].mark) == (True, None, "yes")
    seat.mark("Hall", "Mrs. White", None)
    seat.mark("Study", "envelope", "maybe")
    assert seat.marks == {"Study": {"envelope": "maybe"}}
    assert not seat.grid.rows["Hall"].crossed_off


@pytest.mark.parametrize(
    "mark", [("Spoon", "envelope", "no"), ("Hall", "Mrs. Peacock", "no"), ("Hall", "envelope", "x")]
)
def test_a_mark_needs_a_cell_and_a_sign(game, mark):
    with pytest.raises(IllegalAction, match="A mark needs a card"):
        seat_in(game).mark(*mark)


def test_odds_are_counted_only_when_asked_for():
    seat = seat_in(scene("cards-only"), notes="odds")
    assert (seat.odds, seat.grid.exact) == (None, None)
    seat.count_odds()
    assert seat.grid.exact is True
    assert seat.grid.rows["Rope"].cells["envelope"].percent == 25


def test_odds_for_notes_that_have_changed_are_dropped():
    game = scene("cards-only")
    seat = seat_in(game, notes="odds")
    job = seat.odds_job()
    seat.read(game.play(Suggest(["plum", "rope", "study"])))
    seat.take_odds(job())
    assert seat.odds is None


def test_the_notes_of_a_real_game_give_a_grid_too(write):
    text = """
    players = ["Ann", "Bob", "Cy", "Di"]
    set = "setup.leftovers=face-up"
    me = "Ann"
    hand = ["Rope", "Knife", "Hall", "plum"]
    face_up = ["Study", "white"]
    log = [
      { by = "Ann", suggested = ["Green", "Wrench", "Hall"], disproved_by = "Cy", shown = "Green" },
      { by = "Bob", suggested = ["Peacock", "Rope", "Lounge"], disproved_by = "Cy" },
      { by = "Cy", suggested = ["Mustard", "Revolver", "Library"] },
      { by = "Di", accused = ["Mustard", "Revolver", "Kitchen"] },
      { player = "envelope", has_one_of = ["Library", "Kitchen"] },
    ]
    """
    grid = grid_of_notes(NotesFile(Path(write("notes.toml", text))).notes)
    rows = [grid.rows[card] for card in ("Rope", "Reverend Green", "Study", "Revolver")]
    assert [(row.seen, row.standing, row.undisproved) for row in rows] == [
        ("Ann", "yours", False),
        ("Cy", "cleared", False),
        (FACE_UP, "cleared", False),
        (None, None, True),
    ]
    assert [cell.holds for cell in rows[3].cells.values()] == [False, False, None, False, None]
    assert rows[3].cells["Cy"].percent + rows[3].cells["envelope"].percent == 100
    assert grid.facts == (
        "Kitchen or Library is in the envelope.",
        "Cy holds Mrs. Peacock or Lounge.",
        "It was not Colonel Mustard with the Revolver in the Kitchen.",
    )
