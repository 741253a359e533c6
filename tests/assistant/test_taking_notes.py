"""Typed lines, and what they do to the file."""

import os
import tomllib
from pathlib import Path

import pexpect
import pytest

from tests.assistant.notes import CARDS, HEADING, notes

NAMED = ["Reverend Green", "Wrench", "Lounge"]
NEW = '{ player = "East", has = ["Lounge"] }'


def saved():
    return tomllib.loads(Path("n.toml").read_text("utf-8-sig"))


@pytest.fixture
def edit(clue, write):
    def run(text, *lines):
        return clue("deduce", write("n.toml", text), "--edit", input="\n".join(lines))

    return run


def test_new_notes_ask_for_the_table_and_remember_the_rules(clue):
    typed = ["Ann Bob Cy Di", "cy", "4 5 5 4", "rope hall plum lead pipe study", "a gr wr lo d"]
    result = clue("deduce", "n.toml", "--set", "disproval.direction=right", input="\n".join(typed))
    assert result.exit_code == 0
    assert saved() == {
        "format": 1,
        "ruleset": "classic",
        "set": ["disproval.direction=right"],
        "players": ["Ann", "Bob", "Cy", "Di"],
        "me": "Cy",
        "hand": ["Rope", "Hall", "Professor Plum", "Lead Pipe", "Study"],
        "hand_sizes": [4, 5, 5, 4],
        "log": [{"by": "Ann", "suggested": NAMED, "disproved_by": "Di"}],
    }


def test_a_hand_typed_for_the_hand_sizes_is_told_what_is_wanted(clue):
    result = clue("deduce", "n.toml", input="Ann Bob Cy Di\nann\nrope hall plum knife\n")
    assert (
        "your own cards come later. Type how many each player has, such as 5 5 4 4" in result.stderr
    )


def test_quit_stops_the_opening_questions(clue):
    result = clue("deduce", "n.toml", input="Ann Bob Cy\nquit\n")
    assert "does not exist, and was not started" in result.stderr


def test_the_grid_fits_a_terminal_of_24_lines(edit, monkeypatch):
    monkeypatch.setenv("LINES", "24")
    _outlook, *grid = edit(HEADING, "grid").stdout.splitlines()
    assert len(grid) == 23 and grid[0].split() == ["North", "East", "South", "envelope"]


def test_an_onlooker_at_a_table_that_lays_the_leftovers_face_up(clue):
    assert clue("deduce", "n.toml", input='Al "B", Bo, Cy, Di\n\nrope hall\n').exit_code == 0
    assert saved()["players"][0] == 'Al "B"'
    assert (saved()["hand_sizes"], saved()["face_up"]) == ([4] * 4, ["Rope", "Hall"])
    assert "me" not in saved()


@pytest.mark.parametrize(
    ("line", "entry"),
    [
        ("e green wrench lounge -", {"by": "East", "suggested": NAMED}),
        ("East suggested Rev Green with the wrench in the Lounge, nobody", None),
        ("east green wrench lounge south showed a card", {"disproved_by": "South"}),
        ("me lo wr gr s wr", {"by": "North", "disproved_by": "South", "shown": "Wrench"}),
        ("east accuses green wrench lounge", {"by": "East", "accused": NAMED}),
        ("env lacks lead pipe, kitchen", {"player": "envelope", "lacks": ["Lead Pipe", "Kitchen"]}),
        ("south has one of wrench lounge", {"player": "South", "has_one_of": NAMED[1:]}),
        ("south has wrench or lounge", {"player": "South", "has_one_of": NAMED[1:]}),
    ],
)
def test_a_typed_line_becomes_an_entry(edit, line, entry):
    assert edit(HEADING, line).exit_code == 0
    assert (entry or {"by": "East", "suggested": NAMED}).items() <= saved()["log"][0].items()


def test_players_named_after_suspects_are_told_from_cards_by_position(edit):
    text = 'players = ["Plum", "Green", "White"]\nset = "disproval.responders=everyone"'
    edit(
        text, "plum green wrench lounge white green", "plum green wrench lounge white wrench green"
    )
    first, second = saved()["log"]
    assert first == {"by": "Plum", "suggested": NAMED, "disproved_by": ["White", "Green"]}
    assert second["shown"] == ["Wrench", ""]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("east green wrench lounge", "end the line with who showed a card"),
        ("east green wrench l south", '"l" could be Library or Lounge'),
        ("east green plum lounge south", "Professor Plum is the second of the suspects"),
        ("east green wrench lounge south rope", "Rope was shown, but the suggestion was"),
        ("east green wrench lounge south north", "the asking stops at the first player"),
        ("east has rope", "Line 3: it conflicts with this: your hand is Rope, Hall"),
        ("east has \x1b[2J", "\\x1b[2J"),
    ],
)
def test_a_refused_line_is_kept_as_a_comment_and_the_next_is_taken(edit, line, message):
    result = edit(HEADING, line, "east has lounge")
    assert (result.exit_code, len(saved()["log"])) == (1, 1)
    assert message in result.stderr and "\x1b" not in result.output
    assert f"# Not taken: {line[:8]}" in Path("n.toml").read_text()


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", f"\nlog = [\n  {NEW},\n]\n"),
        ("log = []  # none\n", f"log = [\n  {NEW},\n]  # none\n"),
        (
            'log = [\n\t{player="s",has="wrench"} # a ] and a }\n\t# end\n]\n',
            f'log = [\n\t{{player="s",has="wrench"}}, # a ] and a }}\n\t# end\n\t{NEW},\n]\n',
        ),
        (
            '[[log]]  # one\nplayer = "s"\nhas = "wrench"\n',
            '[[log]]  # one\nplayer = "s"\nhas = "wrench"\n\n[[log]]\nplayer = "East"\nhas = ["Lounge"]\n',
        ),
    ],
)
def test_an_entry_is_added_in_the_style_of_the_file(edit, before, after):
    edit(HEADING + before.replace('"s"', '"south"'), "east has lounge")
    assert Path("n.toml").read_text() == HEADING + after.replace('"s"', '"south"')


@pytest.mark.parametrize(
    "log", ["log = [\n  # mine\n]\n", '[[log]]\nplayer = "East"\nhas = "Wrench"\n# mine\n']
)
def test_undo_leaves_the_file_as_it_was_to_the_byte(edit, log):
    text = b"\xef\xbb\xbf" + (HEADING + log).replace("\n", "\r\n").encode()
    edit(text, "east has lounge", "south has kitchen", "undo", "redo", "undo", "undo")
    assert Path("n.toml").read_bytes() == text


def test_notes_that_cannot_be_true_are_mended_by_taking_out_a_line(edit):
    wrong = notes(f'by = "North", {CARDS}', 'player = "East", has = ["Wrench"]')
    result = edit(wrong, "undo 5", "why wrench", "log", "best hall", "grid", "help")
    assert "n.toml:6: this cannot be true" in result.stderr
    assert "East holds Wrench (line 5)." in result.stdout
    assert saved()["log"] == [{"player": "East", "has": ["Wrench"]}]


def test_each_entry_tells_what_it_proves(edit):
    lines = edit(HEADING, "east green rope hall south").stdout.splitlines()
    assert "Now proved: South holds Reverend Green." in lines


def test_at_a_terminal_names_complete_and_a_refused_line_comes_back(write):
    write("n.toml", HEADING)
    env = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    with pexpect.spawn("clue deduce n.toml --edit", env=env, encoding="utf-8", timeout=60) as child:
        child.expect("Envelope:.*>")
        child.send("east green wrench lounge\r")
        child.expect("who showed a card, or.*east green wrench lounge")
        child.send(" so\t")
        child.expect("South")
        Path("n.toml").write_text(HEADING + "# From an editor.\n")
        child.send("\r")
        child.expect("Envelope:.*>")
        child.sendcontrol("c")
        child.expect("To go on: clue deduce n.toml --edit")
        child.expect(pexpect.EOF)
    assert child.exitstatus == 0
    assert saved()["log"] == [{"by": "East", "suggested": NAMED, "disproved_by": "South"}]
    assert "# From an editor." in Path("n.toml").read_text()
