import json
import os
import subprocess
import sys

import pytest

from clue_core import ClueError, needs_extra


def test_help_imports_no_front_end():
    script = "import sys, atexit; atexit.register(lambda: print(*sys.modules)); import clue_core.__main__ as m; m.run()"
    done = subprocess.run([sys.executable, "-c", script, "--help"], capture_output=True, text=True)
    assert "Find every problem in rulesets." in done.stdout
    heavy = {"attrs", "cattrs", "rich", "prompt_toolkit", "starlette", "reportlab", "matplotlib"}
    assert not heavy & set(done.stdout.split())


@pytest.mark.parametrize(
    ("args", "status", "message"),
    [
        (["rnu"], 2, 'there is no command "rnu". Did you mean "run"?'),
        (["run", "--players", "logic,lojic"], 2, 'there is no bot "lojic". Did you mean "logic"?'),
        (["run", "--players", "logic:mrs,logic"], 2, '"mrs" could be Mrs. White or Mrs. Peacock'),
        (["run", "--players", "9"], 2, "this game is for 2 to 6 players, not 9"),
        (["run", "--bot", "python bot.py"], 2, "expected NAME=COMMAND"),
        (["run", "--seed", ""], 2, "a seed is 1 to 200 printable characters"),
        (
            ["run", "--ruleset", "absent.toml"],
            1,
            'there is no file or shipped ruleset "absent.toml"',
        ),
        (["run", "--plugin", "absent.py"], 1, "absent.py: cannot be read"),
        (["run", "--set", "\x1b[2J"], 2, 'expected KEY=VALUE, not "\\x1b[2J"'),
        (["run", "--set", "name=\x1b"], 1, "--set name=\\x1b: name is"),
    ],
)
def test_mistakes_go_to_standard_error_with_their_status(clue, args, status, message):
    done = clue(*args)
    assert (done.exit_code, done.stdout) == (status, "")
    assert message in done.stderr


def test_rulesets_are_listed_with_descriptions(clue):
    listed = {it["name"]: it["description"] for it in json.loads(clue("rulesets", "--json").stdout)}
    assert listed["classic"] == "The classic game: six suspects, six weapons and nine rooms"
    assert all(listed.values())
    assert clue("check", *listed).exit_code == 0


def test_plugins_are_listed_with_what_they_add(clue):
    listed = {it["name"]: it for it in json.loads(clue("plugins", "--json").stdout)}
    assert listed["bots"]["adds"] == ["novice", "casual", "logic", "expert", "random"]
    assert "option lives = 2" in clue("plugins").stdout


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("clue ru", ["rulesets", "run"]), ("clue run --ruleset clas", ["classic"])],
)
def test_shell_completion(clue_process, typed, offered):
    asking = {
        "_CLUE_COMPLETE": "bash_complete",
        "COMP_WORDS": typed,
        "COMP_CWORD": str(typed.count(" ")),
    }
    assert clue_process(env=os.environ | asking).stdout.split() == [f"plain,{it}" for it in offered]


def test_a_closed_pipe_is_no_crash():
    reader, writer = os.pipe()
    os.close(reader)
    command = ["clue", "run", "--seed", "1"]
    done = subprocess.run(command, input=b"", stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert b"Traceback" not in done.stderr
    assert b"Broken" not in done.stderr


def test_a_missing_extra_gives_its_install_line():
    install = r'this needs absent, .* "print"\. Install that with: .* -m pip install "clue-engine\[print\]"'
    with pytest.raises(ClueError, match=install), needs_extra("print"):
        __import__("absent")
