import json
from collections import Counter
from pathlib import Path

import pytest

from clue_core import Lineup, Plugins, load_ruleset
from clue_lab import measure, simulate
from clue_studio.drafting.balance.distances import sealing_cells
from clue_studio.drafting.balance.figures import Figures
from clue_studio.drafting.balance.trial import Budget, Trial, play
from tests.studio.boards import LOPSIDED


def test_classics_figures_are_those_of_the_rule_book(clue):
    found = json.loads(clue("balance", "--games", 5, "--json").stdout)
    assert list(found["starts"].values()) == [8, 8, 8, 8, 7, 8]
    assert {room: it["sealed_at"] for room, it in found["rooms"].items() if it["sealed_at"]} == {
        "Kitchen": [17, 19],
        "Conservatory": [19, 5],
        "Study": [4, 6],
        "Lounge": [6, 17],
    }
    assert (found["faults"], found["games"], found["fair"]) == ([], 5, None)
    assert sum(it["wins"] for it in found["suspects"]) == 5


def test_a_lopsided_board_is_told_its_faults(clue, write):
    result = clue("balance", write("x.toml", LOPSIDED), "--games", 10, "--out", "heat.svg")
    told = " ".join(result.stdout.split())
    assert "! Starts A first room is 2 to 8 steps away." in told
    assert "Classic: A first room is 7 to 8 steps away." in told
    assert "Hard to reach: Attic (22 steps from the nearest room" in told
    assert "One token can seal Attic (at row 2, column 23), with no way out." in told
    assert "This board is not balanced" in told
    assert 'data-room="Attic"' in Path("heat.svg").read_text()


def test_a_neck_beyond_two_doors_seals_a_room_too(write):
    text = LOPSIDED.replace("HH###################\n##", "HH###############.>AA\n##")
    ruleset = load_ruleset(write("x.toml", text))
    assert sealing_cells(ruleset.layout, ruleset.cards.rooms) == {"Attic": (2, 22)}


@pytest.mark.parametrize(("won", "blamed"), [(110, []), (140, ["Ann", "Bea"])])
def test_wins_are_blamed_on_the_board_only_beyond_luck(write, won, blamed):
    ruleset = load_ruleset(write("x.toml", LOPSIDED))
    wins = Counter(Ann=won, Bea=200 - won)
    trial = Trial(ruleset, 2, [9] * 200, played=Counter(Ann=200, Bea=200), won=wins)
    trial.stops.update(Kitchen=50, Hall=40, Attic=10)
    assert [it.name for it in Figures(trial).uneven_wins] == blamed
    assert Figures(trial).rare_rooms == ["Attic"]


def test_the_chance_of_a_roll():
    figures = Figures(Trial(load_ruleset(settings=["movement.dice=2d6+1"]), 4))
    assert [figures.chance(steps) for steps in (3, 9, 14)] == pytest.approx([1, 15 / 36, 0])


def test_a_trial_stops_at_its_turns_or_its_seconds():
    ruleset = load_ruleset()
    assert len(play(Trial(ruleset, 4), Plugins(), "1", Budget(50, turns=1)).turns) == 1
    late = play(Trial(ruleset, 4), Plugins(), "1", Budget(50, seconds=-1))
    assert (late.turns, late.cut_short) == ([], True)


def test_walking_turns_are_counted_as_in_the_lab():
    trial, rows = Trial(load_ruleset(), 3), []
    simulate(trial.ruleset, "logic,logic,logic", 1, seed=1, jobs=1, on_game=rows.append)
    table = Lineup(trial.ruleset, rows[0].players).table(rows[0].seed)
    table.play_bots()
    trial.add(table, measure(table))
    assert (trial.turns, trial.walking_turns) == ([rows[0].turns], rows[0].walking_turns)


def test_a_game_without_a_board_has_wins_and_a_length(clue):
    told = clue("balance", "cards-only", "--games", 3, "--players", 3).stdout
    assert "A game of 3 takes" in told
    assert "?  Wins" in told
    assert "too few games were played to call this game fair" in told


def test_a_casual_table_plays_beside_the_careful_one_and_gives_the_minutes(clue):
    found = json.loads(clue("balance", "cards-only", "--games", 20, "--json").stdout)
    assert found["casual"]["turns"]["mean"] > found["turns"]["mean"]
    told = " ".join(clue("balance", "cards-only", "--games", 20).stdout.split())
    assert f"or about {found['casual']['minutes']['mean']:.0f} minutes. Careful players:" in told


def test_a_team_wins_together_and_one_player_has_a_chance(clue):
    teams = json.loads(clue("balance", "teams", "--games", 4, "--json").stdout)
    assert sum(it["wins"] for it in teams["teams"]) == 4
    assert sum(it["wins"] for it in teams["suspects"]) == 8
    assert "The game is won " in clue("balance", "solo", "--games", 4).stdout


def test_games_that_do_not_end_are_given_up_and_have_no_length(clue):
    flags = ["--set", "setup.set_aside=9", "--players", 2, "--games", 50]
    told = " ".join(clue("balance", "cards-only", *flags).stdout.split())
    assert told.startswith("Caution: Games do not end: we cut off 4 of 4 games")
    assert "Careful players: Games do not end." in told
