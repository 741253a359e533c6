"""`clue simulate` and `clue compare`, as their users see them."""

import csv
import json
import signal
import sys
from collections import Counter
from pathlib import Path
from statistics import mean, median

import pytest
from pytest import approx

import clue_lab

ODD_NAMES = r"""
name = "=1+1"
[rename]
scarlett = "=SUM(A1, $x^$)"
mustard = "<b>&[red]{0}"
Hall = "@Hall"
"""

ODD_BOT = """
from clue_core import hookimpl

@hookimpl
def clue_bots():
    from clue_bots.logic import Logic

    class Chatty(Logic):
        def see(self, events):
            print("thinking")
            super().see(events)

    return {"-odd": Chatty}
"""


def lines_of(path):
    return [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines()]


def rows_of(path):
    with Path(path).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_the_figures_are_those_of_the_records(clue, in_this_process):
    flags = ["--players", "logic,novice,logic", "--records", "games", "--csv", "games.csv"]
    found = json.loads(clue("simulate", "--games", 12, "--seed", 1, *flags, "--json").stdout)
    games = [lines_of(path) for path in sorted(Path("games").iterdir())]
    kinds = [[event["event"] for event in game] for game in games]
    turns = [it.count("turn") for it in kinds]
    assert (found["games"], found["unfinished"], len(games)) == (12, 0, 12)
    assert (found["turns"]["mean"], found["turns"]["median"]) == approx(
        (mean(turns), median(turns))
    )
    assert [int(row["turns"]) for row in rows_of("games.csv")] == turns
    assert found["suggestions"] == approx(mean(it.count("suggested") for it in kinds))
    each_turn = [turn.split() for it in kinds for turn in " ".join(it).split("turn")[1:]]
    walks = [
        t for t in each_turn if {"rolled", "moved"} & {*t} and not {"suggested", "accused"} & {*t}
    ]
    assert found["walking_share"] == approx(len(walks) / sum(turns))
    moves = Counter(str(e["to"]) for game in games for e in game if e["event"] == "moved")
    assert found["entered"] == {
        room: moves[room] for room in games[0][0]["ruleset"]["cards"]["rooms"]
    }

    winners = [game[-1]["winner"] for game in games]
    bots = Counter(game[2]["seats"][who] for game, who in zip(games, winners, strict=True))
    seats = Counter(game[0]["players"].index(who) for game, who in zip(games, winners, strict=True))
    assert [player["bot"] for player in found["players"]] == ["logic", "novice", "logic"]
    assert found["players"][1]["wins"] == bots["novice"]
    assert sum(player["win_rate"] for player in found["players"]) == approx(1)
    assert [seat["wins"] for seat in found["seats"]] == [seats[n] for n in range(3)]
    assert {it["suspect"]: it["wins"] for it in found["suspects"] if it["wins"]} == Counter(winners)


def test_any_number_of_jobs_and_the_python_api_give_the_same(clue):
    flags = ["base", "show-all", "--games", 20, "--seed", "s", "--json", "--jobs", 2]
    rows = []
    result = clue_lab.compare(flags[:2], games=20, seed="s", jobs=1, on_game=rows.append)
    printed = json.loads(clue("compare", *flags, "--csv", "a.csv").stdout)
    assert printed == result.to_json() | {"interrupted": False}
    assert rows_of("a.csv") == [{k: str(v) for k, v in row.to_dict().items()} for row in rows]
    assert [(row.game, row.variant) for row in rows[:3]] == [
        (1, "base"),
        (1, "show-all"),
        (2, "base"),
    ]
    turns = [summary.turns.mean for summary in result.variants]
    assert result.difference("show-all").value == approx(turns[1] - turns[0])


def test_simulate_in_python_takes_a_variant_and_a_list_of_bots(in_this_process):
    found = clue_lab.simulate("cards-only+timer.rounds=1", ["novice", "random"], games=2, seed=1)
    assert ([it.name for it in found.players], found.rounds.mean) == (["novice", "random"], 1)


def test_odd_names_stay_text_and_each_row_plays_again(clue, write):
    rules = ["--ruleset", write("odd.toml", ODD_NAMES), "--set", "setup.first=random"]
    rules += ["--plugin", write("chatty.py", ODD_BOT)]
    outputs = ["--csv", "a.csv", "--records", "games", "--plot", "a.svg", "--jobs", 1]
    done = clue(
        "simulate", *rules, "--players=-odd,logic,novice", "--games", 3, "--seed", "=1", *outputs
    )
    assert "<b>&[red]{0}" in done.stdout and "thinking" not in done.stdout
    assert "=SUM(A1, $x^$)" in Path("a.svg").read_text()
    rows = rows_of("a.csv")
    assert not [cell for row in rows for it in row.items() for cell in it if cell[0] in "=+-@"]
    assert rows[0]["variant"] == "'=1+1"
    for n, row in enumerate(rows, 1):
        same = ["--seed", row["seed"], "--players", row["players"], "--record", f"{n}.jsonl"]
        assert clue("run", *rules, *same).exit_code == 0
        assert lines_of(f"{n}.jsonl") == lines_of(f"games/game-{n}.jsonl")


def test_variants_get_the_same_deals_dice_and_seats(clue, in_this_process):
    variants = ["base", "show-all", "rename.white=Dr. Orchid", "board=false"]
    clue("compare", *variants, "--games", 4, "--records", "games", "--csv", "a.csv", "--jobs", 1)
    for n in range(1, 5):
        paths = sorted(Path("games").glob(f"game-{n}-*"))
        renamed = paths[2].read_text().replace("Dr. Orchid", "Mrs. White").splitlines()
        games = [lines_of(path) for path in paths]
        assert [json.loads(line) for line in renamed[1:]] == games[0][1:]
        deals = [[e for e in game if e["event"] in ("seated", "sealed", "dealt")] for game in games]
        assert deals[0] == deals[1] == deals[3]
        dice = [[e["dice"] for e in game if e["event"] == "rolled"] for game in games[:2]]
        assert all(first == other for first, other in zip(*dice, strict=False))
    assert [row["entered Hall"] == "" for row in rows_of("a.csv")[:4]] == [False] * 3 + [True]


def test_the_report_tells_what_changed_and_what_did_not(clue, in_this_process):
    variants = ["base", "base", "timer.turn=30", "timer.rounds=1"]
    done = clue("compare", *variants, "--games", 30, "--seed", 1, "--jobs", 1, "--plot", "a.png")
    _, itself, clock, cut_short = done.stdout.split(", against base (casual)\n")
    for same in (itself, clock):
        assert same.startswith("  length: no clear difference\n\n")
    assert (
        "turns shorter (" in cut_short and "more games in 100 are ended by the limit" in cut_short
    )
    assert "Note (timer.turn=30): clocks bind people only" in done.stdout
    assert "Note (base (2) and timer.turn=30): every game came out the same" in done.stdout
    assert Path("a.png").read_bytes().startswith(b"\x89PNG")


def test_the_report_says_what_is_on_in_every_variant(clue, write, in_this_process):
    rules = ["--ruleset", "orchid", "--plugin", write("mine.py", ""), "--set", "board=false"]
    done = clue("compare", "base", "show-all", *rules, "--games", 1)
    assert done.stdout.splitlines()[-2] == "Rules in every variant: orchid, mine.py, board=false."


def test_a_plugin_that_draws_on_the_random_module_is_told(write, in_this_process):
    hook = "import random, clue_core\n@clue_core.hookimpl\n"
    hook += "def clue_roll(game): return [{}.randint(2, 9)]"
    variants = [write("own.py", hook.format("game.random")), write("any.py", hook.format("random"))]
    found = clue_lab.compare(variants, games=1, jobs=1).variants
    assert ["used the random module" in " ".join(it.notes) for it in found] == [False, True]


def test_a_name_that_the_font_lacks_is_refused_except_in_an_svg(clue, in_this_process):
    flags = ["simulate", "--set", "rename.plum=Dr. 李", "--set", "setup.first=random"]
    flags += ["--games", 2, "--players", 6, "--plot"]
    done = clue(*flags, "a.png")
    assert (done.exit_code, done.stdout, list(Path().iterdir())) == (1, "", [])
    assert done.stderr.startswith(
        """the plot's font lacks "李" (U+674E, in "Dr. 李"), so no game"""
    )
    assert clue(*flags, "a.svg").stderr == ""
    assert "Dr. 李" in Path("a.svg").read_text(encoding="utf-8")


def test_an_interrupt_that_comes_twice_at_once_keeps_the_games(in_this_process):
    def interrupt(_row):
        signal.raise_signal(signal.SIGINT)
        signal.raise_signal(signal.SIGINT)

    with pytest.raises(KeyboardInterrupt) as stop:
        clue_lab.simulate(jobs=1, on_game=interrupt)
    assert stop.value.so_far.variants[0].games == 1


def test_a_game_that_reaches_the_round_limit_is_counted_as_unfinished(clue, write, in_this_process):
    write(
        "idle.py",
        "from clue_core import Bot, End, hookimpl\n"
        "class Idle(Bot):\n    def act(self, question): return End()\n"
        "@hookimpl\ndef clue_bots(): return {'idle': Idle}",
    )
    flags = ["--plugin", "idle.py", "--players", "idle,idle", "--set", "board=false"]
    found = json.loads(clue("simulate", *flags, "--games", 1, "--json").stdout)
    assert (found["games"], found["unfinished"], found["endings"]) == (1, 1, {"rounds": 1})
    assert found["turns"] == {"mean": 2000, "interval": None, "median": 2000, "p90": 2000}
    assert found["players"][0] == {
        "bot": "idle",
        "games": 1,
        "wins": 0,
        "win_rate": 0,
        "interval": [0, approx(0.7935, abs=1e-4)],
    }
    assert found["cautions"] == ["games do not end: we cut off 1 of 1 game after 1,000 rounds"]


@pytest.mark.parametrize(
    ("command", "status", "message"),
    [
        ("simulate --players human,logic", 2, "only bots play in the lab"),
        ("simulate --players logik,logic", 2, 'Did you mean "logic"?'),
        ("simulate --players 9", 2, "for 2 to 6 players, not 9"),
        ("simulate --games 0", 2, "--games"),
        ("simulate --jobs 0", 2, "--jobs"),
        ("simulate --timeout nan", 2, "a number of seconds above 0"),
        ("simulate --plot a.doc", 2, "name a .png, .svg or .pdf file"),
        ("simulate --plot a.png --csv a.png", 2, "need a file each"),
        ("simulate --csv nowhere/a.csv", 1, "nowhere/a.csv: cannot be written"),
        ("compare show-all", 2, "name two variants or more"),
        ("compare base show-al", 1, 'Did you mean "show-all"?'),
        ("compare base missing.py", 1, "missing.py: cannot be read"),
        ("compare --sweep disproval.show=one,al", 1, 'Did you mean "all"?'),
        ("compare base show-all --measure trns", 2, 'Did you mean "turns"?'),
        ("compare base show-all --target 20%", 2, '"20%" is no target for turns'),
        ("compare base show-all --measure out --target 120%", 2, "no target for out"),
        ("compare base show-all --measure out --target 1", 2, "could be 1% or 100%"),
        ("compare --sweep players=3,4 --sweep players=5,6", 2, "players is swept twice"),
        ("compare base show-all --target 30 --games auto", 2, "shares out the games itself"),
        ("compare base show-all --measure lead --players logic,logic", 2, "two kinds of bot"),
        ("compare --sweep players=4,7", 2, "players=7: rule 3"),
        ("compare base setup.max_players=3 --players 4", 2, "setup.max_players=3: rule 3"),
    ],
)
def test_bad_usage_is_refused_before_any_game(clue, command, status, message):
    done = clue(*command.split())
    assert (done.exit_code, done.stdout, list(Path().iterdir())) == (status, "", [])
    assert message in done.stderr


@pytest.mark.parametrize(
    ("flag", "library", "extra"),
    [("--plot=a.png", "matplotlib", "plot"), ("--scheduler=127.0.0.1", "distributed", "cluster")],
)
def test_a_missing_extra_is_named(clue, monkeypatch, flag, library, extra):
    monkeypatch.setitem(sys.modules, library, None)
    monkeypatch.delitem(sys.modules, f"clue_lab.{extra}", raising=False)
    done = clue("simulate", flag)
    assert done.exit_code == 1 and f"[{extra}]" in done.stderr
