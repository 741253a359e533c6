"""Seats, seeds, rewards and the ways in which a game stops."""

import pickle
import subprocess
import sys

import pytest

import clue_gym
from clue_core import ClueError, Lineup, load_ruleset
from clue_gym import environment
from tests.gym.playing import MUSTARD, SCARLETT, WHITE, legal, play, started

RIGHT = ["accuse", ("name", "Hall"), ("name", "Mrs. Peacock"), ("name", "Lead Pipe")]
WRONG = ["accuse", ("name", "Hall"), ("name", "Mrs. Peacock"), ("name", "Rope")]
PLUGIN = "import clue_core as clue\n@clue.hookimpl\n"


def endings(env):
    """Each agent's reward, termination, truncation and reason."""
    found = []
    for _ in env.agent_iter():
        _, *ending, info = env.last()
        found.append((*ending, info["reason"]))
        env.step(None)
    return found


def test_the_winner_gets_one_and_the_others_nothing():
    env = started("cards-only")
    play(env, "end", *RIGHT)
    assert env.infos["player_0"] == {"character": SCARLETT, "winner": MUSTARD, "reason": "solved"}
    assert endings(env) == [(reward, True, False, "solved") for reward in (0, 1, 0)]


def test_an_agent_who_is_out_still_shows_cards():
    env = started("cards-only", settings=["disproval.chooser=holder"])
    play(env, *WRONG, "suggest", ("name", "Hall"), ("name", "Rope"), ("name", MUSTARD))
    assert env.agent_selection == "player_0"
    assert legal(env) == [("show", MUSTARD), ("show", "Rope")]


def test_bots_play_on_when_the_only_agent_is_out():
    env = started("cards-only", players="agent,logic,logic")
    play(env, *WRONG)
    assert endings(env) == [(0, True, False, "solved")]


def test_max_rounds_truncates_and_the_rulesets_own_limit_terminates():
    env = started("cards-only", max_rounds=2)
    play(env, *["end"] * 6)
    assert endings(env) == [(0, False, True, "truncated")] * 3
    env = started("cards-only", max_rounds=2, settings=["timer.rounds=2"])
    play(env, *["end"] * 6)
    assert endings(env) == [(0, True, False, "rounds")] * 3


def test_a_round_that_never_ends_is_truncated(write, monkeypatch):
    monkeypatch.setattr(environment, "MAX_ANSWERS", 20)
    env = started(
        "cards-only",
        plugins=write("free.py", PLUGIN + "def clue_offers(): yield clue.Offer('Hum')"),
    )
    play(env, *[("slot", 0)] * 20)
    assert endings(env) == [(0, False, True, "truncated")] * 3


def test_a_game_that_ends_before_any_agent_is_asked_is_dealt_again(write):
    rule = PLUGIN + "def clue_react(game):\n    if {}: yield clue.EndGame()"
    env = started("cards-only", plugins=[write("hall.py", rule.format("'Hall' in game.envelope"))])
    assert "Hall" not in env.table.events[1].cards
    with pytest.raises(ClueError, match="100 games in a row ended before any agent was asked"):
        started("cards-only", plugins=[write("never.py", rule.format("True"))])


def test_a_seed_is_that_of_the_command_line_and_decides_later_games():
    one, other = started("cards-only"), started("cards-only")
    first = Lineup(load_ruleset("cards-only"), "human,human,human").table(1).events[1:]
    assert one.table.events[1:] == first
    one.reset()
    other.reset()
    assert one.table.events[1:] == other.table.events[1:] != first


def test_seats():
    assert clue_gym.env().possible_agents == ["player_0", "player_1", "player_2", "player_3"]
    assert clue_gym.env("two-player").possible_agents == ["player_0", "player_1"]
    env = started("cards-only", players=["logic", "Agent:white", "agent"], shuffle=True)
    drawn = set()
    for _ in range(30):
        env.reset()
        assert env.infos["player_1"] == {"character": WHITE}
        drawn.add(env.infos["player_2"]["character"])
    assert len(drawn) == 5


def test_it_can_be_sent_to_another_process():
    env = started("cards-only", players="agent,logic")
    twin = pickle.loads(pickle.dumps(env))
    twin.reset(seed=1)
    assert twin.table.events[1:] == env.table.events[1:]


def test_human_mode_prints_public_events_as_they_happen(capsys):
    env = started("cards-only", render_mode="human")
    capsys.readouterr()
    play(env, "end")
    assert capsys.readouterr().out == "Colonel Mustard's turn.\n"


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"players": 7}, "players is 7: expected a whole number from 2 to 6."),
        ({"players": -1}, "players is -1: expected a whole number from 2 to 6."),
        ({"players": 2.5}, "players is 2.5: expected a whole number from 2 to 6."),
        ({"players": "logic,logic"}, "players needs a seat for an agent"),
        ({"players": "agent,logik"}, 'there is no bot "logik". Did you mean "logic"'),
        ({"slots": 0}, "slots is 0: expected a whole number from 1 to 1000."),
        ({"history": "8"}, "history is '8'"),
        ({"max_rounds": 0}, "max_rounds is 0"),
        ({"render_mode": "rgb_array"}, 'expected "ansi" or "human"'),
        ({"settings": ["disproval.show=al"]}, 'Did you mean "all"'),
    ],
)
def test_a_bad_argument_is_explained(given, message):
    with pytest.raises(ClueError, match=message):
        clue_gym.env(**given)


@pytest.mark.parametrize("library", ["numpy", "pettingzoo"])
def test_a_missing_extra_says_how_to_install_it(library):
    code = f"import sys, clue_gym; sys.modules[{library!r}] = None; clue_gym.env()"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, encoding="utf-8")
    assert f"this needs {library}" in done.stderr
    assert 'pip install "clue-engine[gym]"' in done.stderr


def test_a_loaded_ruleset_will_do_but_takes_no_further_layer():
    ruleset = load_ruleset("cards-only")
    assert clue_gym.env(ruleset).encoding.ruleset is ruleset
    with pytest.raises(ClueError, match="a Ruleset stands alone"):
        clue_gym.env(ruleset, "show-all")
