"""The grid, and `--why`."""

import json

import pytest

from clue_odds import percent
from tests.assistant.notes import CARDS, HEADING, notes


@pytest.fixture
def said(clue, write, monkeypatch):
    def run(text, *flags, width=400):
        monkeypatch.setenv("COLUMNS", str(width))
        result = clue("deduce", write("n.toml", text), *flags)
        assert result.exit_code == 0, result.stderr
        return [line.rstrip() for line in result.stdout.splitlines()]

    return run


def test_only_a_proof_reads_as_nothing_or_everything():
    shares = [0, 1e-9, 0.004, 0.37, 0.996, 1 - 1e-12, 1]
    assert list(map(percent, shares)) == ["0%", "<1%", "<1%", "37%", ">99%", ">99%", "100%"]


def test_the_report_has_the_grid_the_solutions_and_a_suggestion_for_each_room(said):
    lines = said(HEADING, width=80)
    rows = [line.split() for line in lines]
    assert ["Rope", "✓", "·", "·", "·"] in rows
    assert ["Wrench", "·", "38%", "38%", "25%", "━━╸"] in rows
    assert sum(line.startswith("1%  ") and " with the " in line for line in lines) == 5
    assert sum(line.endswith(" bits") for line in lines) == 9


@pytest.mark.parametrize("width", [40, 80])
def test_ten_long_names_fit_the_screen(said, width):
    players = [f"Player number {n}" for n in range(10)]
    text = f'ruleset = "opera"\nplayers = {json.dumps(players)}\nset = "setup.leftovers=face-down"'
    lines = said(text, width=width)
    assert max(map(len, lines)) <= width
    assert sum(line.split().count("6%") for line in lines if line.startswith("Sandbag")) == 10
    assert "9 is Player number 9" in " ".join(lines)


def test_names_stay_text(said):
    text = 'players = ["<b>&[red]{0}", "=1+1"]\nlog = [{ player = "red", has = "rope" }]'
    assert "<b>&[red]{0}" in said(text)[2]
    assert said(text, "--why", "rope")[0] == "<b>&[red]{0} holds Rope."


def test_why_tells_only_the_entries_that_are_needed(said):
    text = notes(
        'by = "East", suggested = ["Green", "Rope", "Lounge"], disproved_by = "South"',
        'player = "East", has = ["Kitchen"]',
        'by = "North", suggested = ["Green", "Wrench", "Hall"], disproved_by = "East", shown = "green"',
    )
    assert said(text, "--why", "lounge") == [
        "South holds Lounge.",
        " 1. Line 5: East suggested Reverend Green with the Rope in the Lounge. South showed a card. "
        "So South holds Reverend Green, Rope or Lounge.",
        " 2. Line 7: You suggested Reverend Green with the Wrench in the Hall. East showed Reverend "
        "Green. So East holds Reverend Green.",
        " 3. Line 3: You hold Rope.",
        " 4. South does not hold Reverend Green or Rope. So South holds Lounge.",
    ]


def test_why_supposes_the_opposite_where_no_direct_step_reaches(said):
    text = notes(
        'player = "East", has_one_of = ["Lounge", "Wrench"]',
        'player = "South", has_one_of = ["Lounge", "Wrench"]',
    )
    lines = said(text, "--why", "wrench")
    assert lines[0] == "Wrench is not in the envelope, though it is not proved who holds it."
    assert lines[1] == " 1. Suppose that Wrench were in the envelope."
    assert lines[-1].endswith("So Wrench is not in the envelope.")


def test_why_of_an_open_card_says_so(said, clue):
    lines = said(notes(f'by = "North", {CARDS}, disproved_by = "South"'), "--why", "wrench")
    assert lines[0].startswith("It is not proved where Wrench is: South or the envelope may hold")
    assert clue("deduce", "n.toml", "--why", "room").exit_code == 2
