"""Typed lines, and what they do to the file."""

import io
import os
import tomllib
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pexpect
import pytest
from rich.console import Console

from clue_assistant import NotesFile, notes_file
from clue_core import load_ruleset
from clue_terminal.deduce.note_taking import NoteTaking
from clue_terminal.deduce.opening import OpeningQuestions
from tests.assistant.notes import CARDS, HEADING, notes
from tests.steady import PATIENCE
from tests.terminal.scripted import Script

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
        "Your own cards come later. Type how many each player has, such as 5 5 4 4" in result.stderr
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
        ("south has no wrench", {"player": "South", "lacks": ["Wrench"]}),
        ("s has the wrench and lacks lounge", {"has": ["Wrench"], "lacks": ["Lounge"]}),
        ("south showed the wrench to me", {"player": "South", "showed": ["Wrench"], "to": "North"}),
        ("me showed rope hall to everyone", {"player": "North", "showed": ["Rope", "Hall"]}),
        ("named wrench east", {"named": "Wrench", "player": "East"}),
        ("south named the wrench, nobody", {"named": "Wrench"}),
        ("south is out", {"out": "South"}),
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
        ("east green wrench lounge", "End the line with who showed a card"),
        ("east green wrench l south", '"l" could be Library or Lounge'),
        ("east green plum lounge south", "Reverend Green and Professor Plum are of the same kind"),
        ("east green wrench lounge south rope", "Rope was shown, but the suggestion was"),
        ("east green wrench lounge south north", "the asking stops at the first player"),
        ("east has rope", "Line 3: Your hand is Rope, Hall"),
        ("east has rope", "By what you typed: East holds Rope."),
        ("east has rope", "By line 3: You hold Rope."),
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
        ("", f"log = [\n  {NEW},\n]\n"),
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
    assert "n.toml:6: This cannot be true" in result.stderr
    assert "Line 5: East holds Wrench." in result.stdout
    assert saved()["log"] == [{"player": "East", "has": ["Wrench"]}]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            'log = [\n  {player="south",has="lounge"},  # mine\n  { out = "East" },\n]\n',
            f'log = [\n  {NEW},  # mine\n  {{ out = "East" }},\n]\n',
        ),
        (
            '\n[[log]]\nout = "South"\n# mine\n\n[[log]]\nout = "East"\n',
            '\n[[log]]\nplayer = "East"\nhas = ["Lounge"]\n# mine\n\n[[log]]\nout = "East"\n',
        ),
    ],
)
def test_an_entry_is_changed_in_its_place_and_redo_takes_that_back(edit, before, after):
    assert edit(HEADING + before, "change 5 east has lounge").exit_code == 0
    assert Path("n.toml").read_text() == HEADING + after
    edit(HEADING + before, "change line 5 east has lounge", "redo")
    assert Path("n.toml").read_text() == HEADING + before


def test_as_many_changes_can_be_taken_back_as_the_limit_says(edit, monkeypatch):
    monkeypatch.setattr(notes_file, "MAX_REVERTS", 3)
    text = notes(*['out = "East"'] * 3)
    assert edit(text, *["undo"] * 3, *["redo"] * 3).exit_code == 0
    assert len(saved()["log"]) == 3


def test_the_hand_is_changed_in_its_place(edit):
    text = HEADING.replace('"Hall", ', '\n  "Hall",  # ]\n').removesuffix("\n") + "  # mine\n"
    edit(text, "change 3 wrench hall plum knife study white")
    hand = '["Wrench",\n  "Hall",  # ]\n"Professor Plum", "Knife", "Study", "Mrs. White"]'
    assert Path("n.toml").read_text().endswith(f'me = "North"\nhand = {hand}  # mine\n')


def test_two_takers_of_notes_on_one_file_lose_no_entry(write):
    def take(line):
        keyboard = Script([line] * 40)
        NoteTaking(NotesFile(Path("n.toml")), keyboard, Console(file=io.StringIO())).run()

    write("n.toml", HEADING)
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(take, ["east has lounge", "south has kitchen"]))
    assert Counter(entry["player"] for entry in saved()["log"]) == {"East": 40, "South": 40}


def test_an_entry_is_judged_again_if_another_is_saved_first(write, monkeypatch):
    file, other = (NotesFile(Path(write("n.toml", HEADING))) for _ in range(2))
    save = file.save

    def save_second(notes):
        if not other.notes.log:
            other.save(other.with_entry({"player": "South", "has": ["Lounge"]}))
        save(notes)

    monkeypatch.setattr(file, "save", save_second)
    NoteTaking(file, Script(["east has lounge"]), Console(file=io.StringIO())).run()
    assert saved()["log"] == [{"player": "South", "has": ["Lounge"]}]
    assert "# Not taken: east has lounge" in Path("n.toml").read_text()


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("change 5 east has rope", "This cannot be true: East holds Rope."),
        ("change 9 east has lounge", "No entry starts on line 9."),
        ("change 5", "and then the entry as it should be"),
        ("undo that", 'No entry starts on line "that".'),
        ("undo 3", 'Your hand cannot be taken out. To put it right, type "change 3".'),
        ("redo", "works straight after"),
    ],
)
def test_a_refused_command_changes_nothing(edit, line, message):
    result = edit(text := notes('out = "East"'), line)
    assert (result.exit_code, Path("n.toml").read_text()) == (1, text)
    assert message in result.stderr


def test_a_read_only_file_is_reported_on_and_never_rewritten(clue, write):
    Path(write("n.toml", HEADING)).chmod(0o444)
    result = clue("deduce", "n.toml", "--edit", input="east has lounge\n")
    assert (result.exit_code, Path("n.toml").read_text()) == (1, HEADING)
    assert result.stderr.startswith("n.toml: This file is read-only")
    assert clue("deduce", "n.toml").exit_code == 0


def test_it_says_which_card_to_show_by_what_each_rival_has_seen(edit):
    asked = ["show east plum rope hall", "show south plum rope hall", "show e green wrench lounge"]
    said = edit(HEADING, "me showed hall to east", *asked).stdout.splitlines()[-3:]
    assert said == [
        "East has seen the Hall before, so it gives nothing away.",
        "East has seen the Hall already, so keep the rest secret.",
        "You hold none of those cards, so you pass.",
    ]


PLUGIN = """
from pathlib import Path
from clue_core import hookimpl

Path("loaded").touch()

@hookimpl
def clue_rulesets():
    return {"mine": Path("mine.toml").resolve()}
"""


def test_new_notes_remember_a_plugin_but_never_load_one_that_was_not_given(clue, write):
    write("mine.toml", '[rename]\nRope = "Cord"')
    flags = ["--plugin", write("code/extra.py", PLUGIN), "--ruleset", "mine"]
    assert clue("deduce", "n.toml", *flags, input="Ann Bob Cy\n\n").exit_code == 0
    assert (saved()["ruleset"], saved()["plugin"]) == ("mine", ["code/extra.py"])
    assert "Cord" in clue("deduce", "n.toml", "--json").stdout

    Path("loaded").unlink()
    write("code/extra.py", PLUGIN + "# Somebody else's.\n")
    refusal = clue("deduce", "n.toml", "--json").stderr
    assert refusal.startswith('n.toml:3: These notes need the plugin "code/extra.py"')
    assert "add: --plugin code" in refusal and not Path("loaded").exists()
    assert clue("deduce", "n.toml", "--json", *flags[:2]).exit_code == 0
    assert clue("deduce", "n.toml", "--json").exit_code == 0


def test_each_entry_tells_what_it_proves(edit):
    lines = edit(HEADING, "east green rope hall south").stdout.splitlines()
    assert "Now proved: South holds Reverend Green." in lines


@pytest.mark.posix
def test_at_a_terminal_names_complete_and_an_unfinished_line_comes_back(write):
    write("n.toml", HEADING)
    env = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    with pexpect.spawn(
        "clue deduce n.toml --edit", env=env, encoding="utf-8", timeout=PATIENCE
    ) as child:
        child.expect("Likeliest:.*>")
        child.send("east green wrench lounge\r")
        child.expect("who showed a card, or.*east green wrench lounge")
        child.send("so\t")
        child.expect("South")
        Path("n.toml").write_text(HEADING + "# From an editor.\n")
        child.send("\r")
        child.expect("Likeliest:.*>")
        child.sendcontrol("c")
        child.expect("To go on: clue deduce n.toml --edit")
        child.expect(pexpect.EOF)
    assert child.exitstatus == 0
    assert saved()["log"] == [{"by": "East", "suggested": NAMED, "disproved_by": "South"}]
    assert "# From an editor." in Path("n.toml").read_text()


@pytest.mark.posix
def test_after_a_conflict_the_prompt_is_clear_and_change_offers_the_old_entry(write):
    write("n.toml", notes(f'by = "North", {CARDS}, disproved_by = "South"'))
    command = f"clue deduce n.toml --edit --plugin {write('extra.py', '')}"
    env = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    with pexpect.spawn(command, env=env, encoding="utf-8", timeout=PATIENCE) as child:
        child.expect("Likeliest:.*>")
        child.send("east has wrench\r")
        child.expect("The Up key.*>")
        child.send("change 5\r")
        child.expect("change 5 North, Reverend Green, Wrench, Lounge, South")
        child.send("\x7f" * 5 + "east wrench\r")
        child.expect("Line 5: You.*Likeliest:.*>")
        child.send("quit\r")
        child.expect("To go on: clue deduce n.toml --edit --plugin extra.py")
        child.expect(pexpect.EOF)
    entry = {"by": "North", "suggested": NAMED, "disproved_by": "East", "shown": "Wrench"}
    assert saved()["log"] == [entry]


@pytest.mark.parametrize(
    ("line", "comes_back"),
    [
        ("east green wrench lounge", "east green wrench lounge "),
        ("change 5 east has", "change 5 east has "),
        ("east green wrench lunge south", ""),
        ("change 5 east has rpoe", ""),
        ("east has rope", ""),
        ("gird", ""),
    ],
)
def test_only_a_line_that_ends_too_soon_comes_back(write, line, comes_back):
    file, keyboard = NotesFile(Path(write("n.toml", notes('out = "East"')))), Script([line])
    NoteTaking(file, keyboard, Console(file=io.StringIO())).run()
    assert [prompt.start for prompt in keyboard.prompts] == ["", comes_back]


def test_enter_takes_the_usual_hand_sizes_and_a_refused_answer_does_not_come_back():
    typed = ["Ann; Bob; Cy; Di", "ann bob", "ann", "", "rope hall", "rope hall plum knife study"]
    keyboard = Script(typed)
    answers = OpeningQuestions(load_ruleset(), keyboard, Console(file=io.StringIO())).answers()
    assert (answers["players"], answers["hand_sizes"]) == (["Ann", "Bob", "Cy", "Di"], [5, 5, 4, 4])
    assert [prompt.start for prompt in keyboard.prompts] == [""] * 6
