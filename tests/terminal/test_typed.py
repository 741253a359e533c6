import pytest

from clue_core import BadName, Ruleset, Wording, load_ruleset
from clue_terminal.typed import read_cards

ENGLISH = Wording(Ruleset())
CARDS = load_ruleset().cards.all


@pytest.mark.parametrize(
    "typed",
    [
        "plum lead pipe hall",
        "Professor Plum, Lead Pipe, Hall",
        "  PLUM,pipe ,,hall ",
        "plum with a lead pipe in the hall",
        "prof plum pi ha",
    ],
)
def test_a_run_of_names(typed):
    assert read_cards(typed, CARDS, ENGLISH) == ["Professor Plum", "Lead Pipe", "Hall"]


@pytest.mark.parametrize(
    ("typed", "names", "expected"),
    [
        ("green room", ["Green", "Green Room", "Room Key"], ["Green Room"]),
        ("green, room key", ["Green", "Green Room", "Room Key"], ["Green", "Room Key"]),
        ("with the rope", ["The Captain", "Rope"], ["Rope"]),
        ("the captain a", ["The Captain", "A"], ["The Captain", "A"]),
        ("Smith, Jr., rope", ["Smith, Jr.", "Smith", "Rope"], ["Smith, Jr.", "Rope"]),
        ("rope ??? =1+1", ["Rope", "???", "=1+1"], ["Rope", "???", "=1+1"]),
        ("salt & pepper rope", ["Salt & Pepper", "Rope"], ["Salt & Pepper", "Rope"]),
        ("rev, green", ["Revolver", "Green"], ["Revolver", "Green"]),
        ("", ["Rope"], []),
    ],
)
def test_awkward_names(typed, names, expected):
    assert read_cards(typed, names, ENGLISH) == expected


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("mrs rope", '"mrs" could be Mrs. White or Mrs. Peacock. Say which.'),
        ("plum wrnch", 'There is no card "wrnch". Did you mean "Wrench"?'),
        ("rope " * 500, "That line is longer than the limit of 2000 characters."),
    ],
)
def test_what_cannot_be_read_is_named(typed, message):
    with pytest.raises(BadName) as error:
        read_cards(typed, CARDS, ENGLISH)
    assert str(error.value) == message
