import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from rich.text import Text

from clue_core import BadFile, Record, SeatFile, command_line

SEATED = ("run", "--players", 4, "--seed", 4, "--record", "game.jsonl")


def test_with_no_terminal_bots_play_and_the_last_line_offers_a_seat(clue):
    result = clue("run", "--seed", 1, "--ruleset", "show-all")
    assert " wins by solving the case. " in result.stdout
    assert "dealt" not in result.stdout
    assert result.stdout.splitlines()[-1].endswith(
        "clue run --ruleset show-all --players " + command_line(["human,logic,logic,logic"])
    )
    assert result.stdout == clue("run", "--seed", 1, "--ruleset", "show-all").stdout


def test_a_game_between_bots_loads_no_screen():
    code = (
        "import sys; from clue_core.cli.group import main; main(['run'], standalone_mode=False);"
        "print([m for m in ('rich', 'prompt_toolkit') if m in sys.modules])"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, input="")
    assert done.stdout.splitlines()[-1] == "[]"


@pytest.mark.parametrize(
    "lines", [b"roll\rlounge", b"\xef\xbb\xbfROLL \r\n\r\n\xff\r\n Lounge\r\nquit\r\nend\r\n"]
)
def test_piped_lines_play_and_the_game_is_saved(clue, lines):
    result = clue(*SEATED, input=lines)
    assert result.exit_code == 0
    assert result.stdout.splitlines()[-1] == "The game is saved. To go on: clue resume game.jsonl"
    assert "Seed" not in result.stdout
    assert Record.read("game.jsonl").events[-1].to == "Lounge"
    assert "Mrs. White showed you" in clue("resume", input="suggest plum rope\n").stdout


def test_a_win_opens_the_envelope(clue):
    clue(*SEATED)
    answer = next(it.cards for it in Record.read("game.jsonl").events if it.kind == "sealed")
    result = clue("resume", input=f"accuse {' '.join(answer)}\nyes\n")
    assert "★ You win! ★" in result.stdout
    assert "Seed: 4\nReview it: clue replay " in result.stdout


def test_the_line_to_resume_with_works_in_a_shell(clue, write):
    plugin = write("my rule.py", "from clue_core import hookimpl\n")
    result = clue("run", "--players", 2, "--plugin", plugin, "--bot", "x=a 'b c'", "--record=-it's")
    _, *words = shlex.split(result.stdout.rpartition("To go on: ")[2])
    assert words == ["resume", "./-it's", "--plugin", "my rule.py", "--bot", "x=a 'b c'"]
    assert clue(*words).exit_code == 0


def test_a_failing_plugin_leaves_the_way_back(clue, write):
    rule = "from clue_core import hookimpl\n@hookimpl\ndef clue_roll(game, player):\n    1 / 0\n"
    result = clue(*SEATED, "--plugin", write("bad.py", rule), input="roll\n")
    assert result.exit_code == 1
    assert result.stderr.endswith("clue resume game.jsonl --plugin bad.py\n")


def test_marks_and_the_kind_of_notes_survive_in_a_private_file(clue):
    clue(*SEATED, "--notes", "seen", input="mark knife\n")
    seats = SeatFile(Path("game.jsonl"))
    seats.write({"keys": {"Miss Scarlett": "abc"}})
    result = clue("resume", input="roll\nlounge\nsuggest plum rope\nmark hall green maybe\nnotes\n")
    assert "n Knife" in result.stdout
    assert "Lounge × · · ·" in " ".join(result.stdout.rpartition("> notes")[2].split())
    marks = {"Knife": {"envelope": "no"}, "Hall": {"Reverend Green": "maybe"}}
    assert seats.read() == {
        "notes": "seen",
        "marks": {"Miss Scarlett": marks},
        "keys": {"Miss Scarlett": "abc"},
    }
    assert sys.platform == "win32" or seats.path.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("text", ["{", "[]", '{"marks": {"a": 1}}', "[" * 100_000])
def test_a_damaged_seat_file_is_named_and_left_alone(write, text):
    write("g.seats.json", text)
    with pytest.raises(BadFile, match=r"g\.seats\.json:1: .* remove it"):
        SeatFile(Path("g")).write({"marks": {}})
    assert Path("g.seats.json").read_text() == text


@pytest.mark.parametrize(
    ("flags", "dealt"), [((), 0), (("--as", "scarlett"), 1), (("--spoil",), 4)]
)
def test_an_unfinished_game_keeps_its_secrets(clue, flags, dealt):
    clue(*SEATED, input="roll\nlounge\nsuggest plum rope\n")
    events = [
        event["event"]
        for event in json.loads(clue("replay", "game.jsonl", "--json", *flags).stdout)
    ]
    assert events.count("dealt") == dealt
    assert ("seeded" in events) == ("sealed" in events) == (dealt == 4)
    assert clue("replay", "game.jsonl", *flags).stdout.count(" dealt ") == dealt


def test_a_finished_game_is_told_whole_and_reviewed(clue):
    clue("run", "--seed", 1, "--record", "game.jsonl")
    lines = [json.loads(line) for line in Path("game.jsonl").read_text().splitlines()]
    assert json.loads(clue("replay", "game.jsonl", "--json").stdout) == lines
    assert "Into the envelope went" in clue("replay", "game.jsonl").stdout
    assert "Colonel Mustard" in clue("replay", "game.jsonl", "--review").stdout
    assert json.loads(clue("replay", "game.jsonl", "--review", "--json").stdout)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--review"], "Add --spoil"),
        (["--as", "plum"], 'There is no player "plum". The players are Miss Scarlett, Colonel'),
        (["--port", 1], "--port is for --browser"),
        (["--ruleset", "opera"], "--ruleset is for --browser"),
        (["--browser", "--json"], "does not go with"),
    ],
)
def test_bad_usage_of_replay(clue, flags, message):
    clue(*SEATED)
    result = clue("replay", "game.jsonl", *flags)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_the_browser_is_whichever_plugin_serves(clue, monkeypatch):
    import click

    from clue_core import Command, Plugins

    clue(*SEATED)
    extra = {"ignore_unknown_options": True, "allow_extra_args": True}
    echo = click.Command("serve", extra, lambda: click.echo(click.get_current_context().args))
    monkeypatch.setattr(click, "stand_in", echo, raising=False)
    commands = Plugins().commands() | {"serve": Command("", "click:stand_in")}
    monkeypatch.setattr(Plugins, "commands", lambda _: commands)
    flags = ["--port", "0", "--ruleset", "opera", "--plugin", "rule.py"]
    result = clue("replay", "game.jsonl", "--browser", "--as", "white", *flags)
    assert result.stdout == f"{['--replay', 'game.jsonl', '--as', 'Mrs. White', *flags]}\n"


def test_replay_takes_the_latest_game_and_knows_people_by_name(clue):
    assert "no " in clue("replay").stderr
    clue("run", "--players", "human,human", "--names", "Zoë,Bo", "--seed", 4)
    told = clue("replay", "--as", "zoe").stdout
    assert "Bo plays Colonel Mustard." in told
    assert "You were dealt" in told


def test_the_themes_story_opens_a_new_game_and_its_replay(clue):
    flags = ("--set", 'theme.story="For Ann.\\nOn her birthday."')
    opening = clue(*SEATED, *flags).stdout
    assert opening.index("On her birthday.") < opening.index("You were dealt")
    assert "birthday" not in clue("resume").stdout
    assert clue("replay").stdout.startswith("For Ann.\nOn her birthday.\n\n")


def test_a_review_shows_its_progress_on_a_terminal_only(clue, monkeypatch):
    clue("run", "--seed", 1)
    quiet = clue("replay", "--review")
    assert quiet.stderr == ""
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("COLUMNS", "80")
    shown = clue("replay", "--review")
    assert "Going through the notebooks" in shown.stderr and "100%" in shown.stderr
    assert Text.from_ansi(shown.stdout).plain.split() == quiet.stdout.split()
    assert max(row.cell_len for row in Text.from_ansi(shown.stdout).split()) <= 80


@pytest.mark.parametrize(
    ("language", "name"), [("en", "You"), ("fr", "moi"), ("es", "Tú"), ("de", "DU")]
)
def test_nobody_may_be_called_you(language, name, clue):
    result = clue("run", "--names", name, "--set", f"language={language}")
    assert result.exit_code and name in result.stderr
