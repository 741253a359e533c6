"""A seed that an outside program could guess."""

import pytest

GAMES = ["--games", 2, "--jobs", 1]
COMMANDS = [["run"], ["simulate", *GAMES], ["compare", "classic", "short-moves", *GAMES]]
BOT = ["--bot", "other=python other.py"]


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command[0])
@pytest.mark.parametrize(
    ("flags", "warnings"),
    [(["--seed", "x" * 23, *BOT], 1), (["--seed", "x" * 24, *BOT], 0), (["--seed", "1"], 0)],
)
def test_a_short_seed_gets_a_warning_only_beside_a_bot(clue, command, flags, warnings):
    result = clue(*command, "--players", "logic,logic,logic", *flags)
    assert (result.exit_code, result.stderr.count("can work out the deal")) == (0, warnings)
