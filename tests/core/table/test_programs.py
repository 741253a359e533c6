"""Players in other processes."""

import json
import sys
from pathlib import Path

import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st

from clue_core import (
    Action,
    IllegalAction,
    Lineup,
    PluginError,
    command_line,
    load_ruleset,
    read_answer,
    to_json,
)
from clue_core.table.program import Program

LISTENER = """
import json, os, sys
log = open("heard.jsonl", "a", buffering=1)
open("pid", "a").write(f"{os.getpid()}\\n")
for line in sys.stdin:
    log.write(line)
    if ask := json.loads(line).get("ask"):
        ANSWER
"""
LEGAL = """do = next(do for do in ("show", "move", "end", "roll") if do in ask)
        option = ask[do] and ask[do][0]
        print(json.dumps({"do": do, "to": option, "card": option}), flush=True)"""


def lineup(write, answer, *settings):
    command = command_line([sys.executable, write("bot.py", LISTENER.replace("ANSWER", answer))])
    return Lineup(load_ruleset(settings=settings), "mine,logic", programs={"mine": command})


def heard():
    return [json.loads(line) for line in Path("heard.jsonl").read_text().splitlines()]


def test_a_program_hears_its_own_events_and_is_kept_from_game_to_game(write):
    with lineup(write, LEGAL, "disproval.chooser=holder") as players:
        tables = [players.table(seed) for seed in ("secret-1", "secret-2")]
        for table in tables:
            table.play_bots()
    lines = heard()
    assert [line for line in lines if "event" in line] == [
        to_json(event) for table in tables for event in table.seen_by("Miss Scarlett")
    ]
    assert [line["you"] for line in lines if "seed" in line] == ["Miss Scarlett"] * 2
    rooms = list(players.ruleset.cards.rooms)
    assert next(line for line in lines if "ask" in line) == {
        "id": 1,
        "ask": {"roll": [], "accuse": rooms},
    }
    assert "secret" not in json.dumps(lines)
    assert not psutil.pid_exists(int(Path("pid").read_text()))


@pytest.mark.parametrize(
    ("answer", "error"),
    [
        ('{"do": "end"}', "Rule 6: A player in a corridor must roll."),
        ("roll", 'The answer "roll" is not a JSON object. Other output belongs on standard error.'),
        ('{"do": "roll", "id": 9}', "The answer is not to question 1."),
        ('{"do": "move", "to": [1]}', "to is a list of 1: expected [row, column]."),
        (
            '{"do": "timeout", "clock": "turn"}',
            'An answer is an object whose "do" is roll, move, passage, suggest, show, accuse, choose, use or end.',
        ),
    ],
)
def test_three_illegal_answers_stop_the_game(write, answer, error):
    with (
        lineup(write, f"print({answer!r}, flush=True)", "timer.turn=9") as players,
        pytest.raises(PluginError) as stop,
    ):
        players.table(1).play_bots()
    assert (
        str(stop.value)
        == f'the bot "mine" (Miss Scarlett) gave 3 illegal answers in a row. {error}'
    )
    assert [line.get("id") or line["error"] for line in heard()[-6:]] == [1, error] * 3


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ("sys.exit(3)", "exited with status 3"),
        ("print('x' * 10**5, flush=True)", "wrote a line past the limit of 64 kB"),
        ("pass", "was silent for 0.5 seconds"),
    ],
)
def test_a_program_that_fails_is_named(write, monkeypatch, answer, message):
    if answer == "pass":
        monkeypatch.setattr(Program.__init__, "__defaults__", (0.5,))
    with lineup(write, answer) as players, pytest.raises(PluginError) as stop:
        players.table(1).play_bots()
    assert str(stop.value) == f'the bot "mine" (Miss Scarlett) {message}'


def test_a_program_that_is_not_there():
    with pytest.raises(PluginError, match=r'the bot "mine" .* could not be started'):
        Lineup(load_ruleset(), "mine,logic", programs={"mine": "./absent"}).table(1)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3),
)
DO = st.sampled_from(["roll", "move", "passage", "suggest", "show", "accuse", "choose", "end"])
FIRST_TURN = Lineup(load_ruleset(), "human,human").table(1)


@given(
    st.fixed_dictionaries(
        {"do": DO | JSON}, optional=dict.fromkeys(["to", "cards", "card", "option"], JSON)
    )
)
def test_any_answer_is_legal_or_refused(data):
    try:
        action = read_answer(data)
        assert isinstance(action, Action)
        FIRST_TURN.check(action)
    except IllegalAction:
        assert data["do"] != "roll"
    else:
        assert data["do"] == "roll"
