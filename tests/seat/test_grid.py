import pytest

from clue_core import End, IllegalAction, Suggest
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
