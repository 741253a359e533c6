"""Two tables, a named measure, a target, and what must not mislead."""

import csv
import json
from pathlib import Path

import pytest

from clue_lab import answer, compare, simulate

pytestmark = pytest.mark.usefixtures("in_this_process")

QUICK = ["--set", "board=false", "--jobs", 1, "--seed", 1]
# Whoever has the turn in round N goes out, so only a long game puts anybody out.
CURFEW = """
board = false
[rules.Curfew]
on = "turn"
do = [{ do = ["out"], if = { at_least = { round = 6 } } }]
"""
ROUND = "rules.Curfew.do.0.if.at_least.round"
REACTING = """
from clue_core import *
@hookimpl
def clue_react(game, event):
    if isinstance(event, Suggested) and game.round == 2:
        {}
"""
BARRING = """
from clue_core import *
@hookimpl
def clue_barred_cards(game):
    return game.ruleset.cards.weapons if game.round == 1 else None
"""


def words(text):
    return " ".join(text.split())


def test_with_no_bots_named_a_casual_table_plays_too_and_the_files_are_the_logic_tables(clue):
    def run(*flags):
        return json.loads(clue("simulate", *QUICK, "--games", 5, "--json", *flags).stdout)

    both = run("--csv", "a.csv", "--records", "games")
    assert both.pop("casual") | {"interrupted": False} == run("--players", "casual," * 4)
    assert both == run("--players", "logic," * 4, "--csv", "b.csv")
    assert Path("a.csv").read_text() == Path("b.csv").read_text()
    assert len(list(Path("games").iterdir())) == 5
    assert len(run("--players", 3)["casual"]["players"]) == 3


def test_the_minutes_are_the_casual_tables_and_a_disagreement_is_told(clue, write):
    command = ["simulate", write("r.toml", CURFEW), *QUICK, "--games", 40]
    found, report = json.loads(clue(*command, "--json").stdout), words(clue(*command).stdout)
    casual, careful = found["casual"]["out"]["share"], found["out"]["share"]
    assert report.startswith(
        f"A game of 4 takes people about {found['casual']['minutes']['mean']:.0f} "
    )
    assert (
        f"out in {casual:.1%} of games if players are casual, and {careful:.1%} if careful"
        in report
    )
    assert "40 games by 4 casual bots (our model of people), and by 4 logic bots" in report


def test_a_target_is_found_and_its_figure_is_from_games_that_did_not_pick_it(write):
    rules, rows = write("r.toml", CURFEW), []
    variants = [f"{rules}+{ROUND}={n}" for n in (1, 5, 99)]
    keywords = {"measure": "out", "target": "50%", "seed": 1, "jobs": 1, "on_game": rows.append}
    result = compare(variants, "logic,logic,logic,logic", 200, **keywords)
    best, games = result.best, [it.games for it in result.variants]
    assert (best.name, best.tied, games[1]) == (variants[1], (), 200)
    assert max(games[0], games[2]) == 200 - best.games < 100
    fresh = [row.out > 0 for row in rows[-best.games :]]
    assert best.value == sum(fresh) / len(fresh)
    assert result.to_json()["best"]["interval"] == list(best.interval)


def test_variants_that_cannot_be_told_apart_are_said_to_tie():
    result = compare(["cards-only", "cards-only+timer.turn=9"], 2, 8, target=9, seed=1, jobs=1)
    assert (
        "These games cannot tell it apart from cards-only+timer.turn=9." in answer(result).sentences
    )


def test_nine_variants_are_answered_and_ranked_on_one_screen(clue, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    sweep = ["--sweep", "timer.rounds=4,3,2,1,5,6,7,8", "--players", 6]
    report = clue("compare", "base", *sweep, *QUICK, "--games", 6).stdout
    screen = report[: report.index("\nEvery variant")].splitlines()
    assert len(screen) < 24 and max(map(len, screen)) <= 80
    assert "timer.rounds=1 gives the shortest games: games take 6.0 turns" in words(
        "\n".join(screen)
    )
    ranked = [line.split()[1] for line in screen if line[:2] in ("1.", "2.", "3.")]
    assert ranked == ["timer.rounds=1", "timer.rounds=2", "timer.rounds=3"]


def test_a_rule_is_a_measure_by_its_name(write):
    rules = write("r.toml", 'board = false\nrules."First Light" = { on = "turn", do.say = "Hi" }')
    variants = [f"{rules}+timer.rounds={n}" for n in (1, 2)]
    result = compare(variants, "novice,novice", 3, measure="first light", seed=1, jobs=1)
    assert result.difference(variants[1], "fired", "First Light").value == 2
    assert answer(result).ranking == variants[::-1]


def test_a_measure_that_never_fires_is_not_ranked_as_if_it_had():
    variants = ["cards-only", "cards-only+plugins.second-chance={}"]
    result = compare(variants, "novice,novice", 2, measure="Curfew", seed=1, jobs=1)
    assert answer(result).sentences == [
        'Nothing called "Curfew" fired in any game. Check how the rules spell it.'
    ]


@pytest.mark.parametrize("card", ["Whistle", "Whistel"])
def test_a_sweep_warns_of_a_misspelt_card_and_a_long_key_is_told_briefly(clue, card):
    sweep = ["--sweep", f'decks."lucky dip".cards.{card}.count=6,8', "--players", "logic,logic"]
    done = clue("compare", "--ruleset", "carnival", *sweep, "--games", 1, "--jobs", 1)
    warning = 'warning: the card "Whistel" does nothing. Did you mean "Whistle"?'
    assert (warning in done.stderr) == (card == "Whistel")
    assert "\ncount=8, against count=6\n" in done.stdout


def test_the_size_of_the_table_is_swept_and_skill_seats_an_expert(clue):
    command = ["compare", "--sweep", "players=2,5", *QUICK, "--games", 2, "--measure", "lead"]
    found = json.loads(clue(*command, "--json").stdout)["variants"]
    assert [[it["bot"] for it in variant["players"]] for variant in found] == [
        ["expert", "logic"],
        ["expert", "logic", "logic", "logic", "logic"],
    ]
    assert [len(variant["casual"]["players"]) for variant in found] == [2, 5]


def test_games_that_do_not_end_are_said_to_and_soon_given_up(clue):
    flags = ["--players", "logic,logic", *QUICK, "--games", 30]
    done = clue("compare", "base", "setup.set_aside=9", *flags)
    caution = "Caution (setup.set_aside=9): games do not end: we cut off 4 of 4 "
    assert done.stdout.startswith(caution) and done.stderr.count(caution) == 1
    assert "longer" not in done.stdout and "2,000" not in done.stdout


def test_a_variant_that_is_given_up_is_told_at_once(write):
    idle = "from clue_core import *\n@hookimpl\ndef clue_actions(): return {'end': ()}"
    variants, told = ["cards-only", f"cards-only+{write('idle.py', idle)}"], []
    keywords = {"on_game": lambda row: told.append(row.game), "on_given_up": told.append}
    compare(variants, "random,random", 6, seed=1, jobs=1, **keywords)
    assert told[6:] == [
        4,
        "Caution (cards-only+idle.py): games do not end: we cut off 4 of 4 games after 1,000 "
        "rounds, and played no more.",
        *(4, 5, 6),
    ]


def test_every_bot_is_named_though_the_last_table_is_too_small_for_it():
    result = compare(["players=3", "players=2"], "logic,logic,novice", 1, seed=1, jobs=1)
    assert answer(result).played == "1 game of each variant by 2 or 3 logic and novice bots."


def test_a_crowded_table_breaks_its_headings_and_not_a_variants_name(clue, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    measures = ["--measure", "minutes", "--measure", "fairness", "--measure", "out"]
    report = clue("compare", "base", "holder-chooses", *measures, *QUICK, "--games", 1).stdout
    assert {line.split()[1] for line in report.splitlines() if line[:2] in ("1.", "2.")} == {
        "base",
        "holder-chooses",
    }


@pytest.mark.parametrize(
    ("source", "told"),
    [
        (REACTING.format("yield EndGame(event.player)"), 'the plugin "mine" ended 3 of 3 games'),
        (REACTING.format("return Eliminate(event.player)"), '"mine" put a player out in 3 of 3'),
        (REACTING.format("return OneByOne(it for it in [EndGame()])"), '"mine" ended 3 of 3'),
        (BARRING, 'a plugin that they cannot read ("mine")'),
    ],
)
def test_a_plugin_that_bots_cannot_read_is_named(write, source, told):
    found = simulate("cards-only", "novice,novice", 3, plugins=[write("mine.py", source)], jobs=1)
    assert told in found.cautions[0]


def test_an_ending_in_toml_needs_no_caution_and_which_card_was_shown_is_not_listed(clue, write):
    rules = write(
        "r.toml", CURFEW + '[powers.Peek]\ndo = [{ see = "chosen-rival", pick = "holder" }]'
    )
    command = ["simulate", rules, "--set", f"{ROUND}=2", *QUICK, "--games", 2]
    found = json.loads(clue(*command, "--json").stdout)
    assert found["cautions"] == [] and found["options"] and found["out"]["share"] == 1
    assert "Options taken" not in clue(*command).stdout


def test_teams_share_their_wins_and_are_judged_as_teams(clue):
    flags = ["--set", "setup.teams=2", "--players", "logic,novice,novice,novice,novice"]
    found = json.loads(
        clue("simulate", *QUICK, *flags, "--games", 10, "--json", "--csv", "a.csv").stdout
    )
    first, second = (team["wins"] for team in found["teams"])
    assert first + second == 10
    assert [seat["wins"] for seat in found["seats"]] == [first, second, first, second, first]
    assert {it["even"] for it in found["fairness"] if it["kind"] == "team"} == {0.5}
    assert found["lead"]["value"] == 1  # Its partners win with it, and are no rivals.
    for row in csv.DictReader(Path("a.csv").read_text().splitlines()):
        assert len(row["winners"].split(", ")) == {"1": 3, "2": 2}[row["winner_teams"]]


@pytest.mark.parametrize(
    ("rules", "seats", "start"),
    [("solo", 1, "The one player has "), ("teams+setup.teams=1", 4, "All win or lose together: ")],
)
def test_one_side_has_a_chance_to_win_and_no_fairness_of_seats(rules, seats, start):
    found = simulate(f"{rules}+board=false+timer.rounds=5", None, 12, seed=1, jobs=1)
    assert found.won.value == found.endings.get("solved", 0) / 12
    assert [seat.win_rate for seat in found.seats] == [found.won.value] * seats
    assert found.verdict[0].startswith(start)
    assert "seat" not in {it.kind for it in found.fairness}


def test_a_question_for_cards_takes_its_own_seconds_and_is_no_walk():
    free = dict.fromkeys(["setup", "turn", "pass", "show", "accuse", "rule"], 0)
    found = simulate("two-cards+timer.rounds=2", "random,random", 1, seconds=free, seed=1, jobs=1)
    assert (found.questions, found.suggestions, found.minutes.mean) == (4, 0, 4 * 20 / 60)


def test_a_tie_on_points_is_a_win_for_each():
    rules = "cards-only+counters.fame={}+ending.most=fame+timer.rounds=1"
    found = simulate(rules, "logic,novice,novice", 3, seed=1, jobs=1)
    assert [(it.win_rate, it.interval[1]) for it in found.bots] == [(1, 1), (1, 1)]
    assert (found.won.value, found.lead.value, found.cut_off) == (1, 0, 0)
    assert found.lead.interval == (-1, 1)  # Three games say little, but no lead is larger.
