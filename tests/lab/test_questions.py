"""A designer's questions: what fired, how long it takes, and whether it rewards skill."""

import json
import signal
import subprocess
from pathlib import Path

import pytest

from clue_core import BadName, Lineup, load_ruleset
from clue_lab import compare, measure, simulate
from tests.lab.processes import wait_until

# Each turn draws a card, and these bots never accuse wrongly.
RULES = """
board = false
timer.rounds = 3
[decks.d.cards.Bell]
do = [{ choose = { Rest = ["miss-turn"], Carry = [{ say = "On we go" }] } }]
[rules.Dawn]
on = "turn"
do = [{ draw = "d" }]
[rules.Oops]
on = "wrong-accusation"
do = ["extra-turn"]
"""
ASKING = """
from clue_core import *
@hookimpl
def clue_react(event):
    if isinstance(event, Turn):
        yield Ask(event.player, "Well?", ["This", "That"])
"""
CONSERVATORY = """
from clue_core import *
@hookimpl
def clue_actions(game, player, actions):
    if game.tokens[player] != "Conservatory":
        return {kind: it for kind, it in actions.items() if kind != "accuse"}
"""
FEW = ["--games", 4, "--jobs", 1, "--seed", 1]


def test_each_rule_card_and_option_is_counted_and_one_that_never_fired_is_named(clue, write):
    command = ["simulate", "--ruleset", write("r.toml", RULES), "--players", "logic,logic", *FEW]
    result = json.loads(clue(*command, "--json").stdout)
    turns = result["turns"]["mean"]
    assert {it["name"]: it["fired"] for it in result["rules"]} == {
        "Dawn": turns,
        "Bell": turns,
        "Oops": 0,
    }
    assert {it["option"]: it["taken"] for it in result["options"]} == {"Rest": 0, "Carry": turns}
    assert (result["blind_choices"], result["cautions"]) == (0, [])
    report = clue(*command).stdout
    assert 'the rule "Oops" never fired' in report
    assert f"({turns:.2f} a game): Carry 100%, Rest 0%" in report


def test_a_kept_card_fires_when_it_is_played_and_not_when_it_is_drawn(write):
    rules = 'board = false\ntimer.rounds = 1\n[decks.d]\ndeal = 1\ncards.Trap = { count = 2, keep = true, do = "miss-turn" }'
    [trap] = simulate(write("r.toml", rules), 2, 2, jobs=1).rules
    assert (trap.name, trap.fired, trap.drawn) == ("Trap", 0, 2)


def test_the_event_decks_cards_are_counted():
    rules = simulate("plugins.deck={}", 3, 10, seed=1, jobs=1).rules
    assert ({it.kind for it in rules}, len(rules)) == ({"card"}, 6)
    assert sum(it.fired for it in rules) > 0.5


@pytest.mark.parametrize(("source", "what"), [(ASKING, "blindly"), (CONSERVATORY, "held back")])
def test_a_plugin_that_the_bots_cannot_read_gets_a_caution_at_the_top(clue, write, source, what):
    report = clue("compare", "base", write("mine.py", source), *FEW).stdout
    assert report.startswith("Caution (mine.py")
    assert what in " ".join(report.split("\n\n")[0].split())


def test_minutes_are_the_stated_seconds_of_each_action(clue):
    table = Lineup(load_ruleset(), "logic,logic").table(1)
    table.play_bots()
    free = dict.fromkeys(["setup", "turn", "roll", "move", "pass", "show", "accuse"], 0)
    row = measure(table, seconds=free | {"suggest": 30})
    assert row.seconds == 30 * sum(event.kind == "suggested" for event in table.events)
    usual, slower = (
        json.loads(clue("simulate", *FEW, "--json", *more).stdout)["minutes"]
        for more in ([], ["--seconds", "setup=780"])
    )
    assert slower["mean"] == pytest.approx(usual["mean"] + 10)
    with pytest.raises(BadName, match='Did you mean "suggest"'):
        simulate(seconds={"sugest": 1})


def test_like_bots_are_pooled_and_the_lead_is_the_difference_of_their_rates():
    lottery = 'rules.Luck={ on = "turn", do = "win" }'
    result = compare(
        ["cards-only", f"cards-only+{lottery}"], "logic,random,random", 30, seed=1, jobs=1
    )
    first, other = result.variants
    assert [(it.name, it.win_rate) for it in first.bots] == [("logic", 29 / 30), ("random", 1 / 60)]
    assert [it.win_rate for it in other.bots] == pytest.approx([1 / 3, 1 / 3])
    assert (first.lead.value, other.lead.value) == pytest.approx((0.95, 0))
    skill = result.difference(other.name, "skill", "logic")
    assert skill.value == pytest.approx(-0.95)
    assert skill.clear
    assert not result.difference(other.name, "players", "random #2").clear


def test_auto_stops_when_the_length_is_known_or_says_that_it_is_not(clue):
    fixed = simulate("cards-only+timer.rounds=1", 2, "auto", jobs=1)
    assert (fixed.games, fixed.notes) == (
        100,
        ("stopped after 100 games, when the length was known to 2%",),
    )
    report = " ".join(
        clue("simulate", "--games", "auto", "--max-games", 40, "--jobs", 1).stdout.split()
    )
    assert "stopped at the most of 40 games: the length is known to" in report


@pytest.mark.parametrize(("name", "start"), [("Zoe", b"variant"), ("Zoë", b"\xef\xbb\xbfvariant")])
def test_a_csv_has_a_byte_order_mark_only_where_excel_needs_one(clue, name, start):
    clue("simulate", *FEW, "--set", f"rename.Hall={name}", "--csv", "games.csv")
    assert Path("games.csv").read_bytes().startswith(start)


@pytest.mark.posix
def test_a_killed_run_leaves_no_file(monkeypatch, tmp_path_factory):
    monkeypatch.setenv("TMPDIR", str(scratch := tmp_path_factory.mktemp("scratch")))
    flags = ["--games", "100000", "--jobs", "1", "--seed", "1", "--records", "r", "--csv", "g.csv"]
    with subprocess.Popen(["clue", "simulate", *flags]) as run:
        try:
            wait_until(lambda: any(Path().glob("r/game-*")))
        finally:
            run.send_signal(signal.SIGKILL)
    assert [path.name for path in Path().iterdir()] == ["r"]
    assert list(scratch.iterdir()) == []


def test_a_powers_uses_are_also_counted_for_each_player_who_has_it(clue, write):
    rules = 'board = false\n[powers.Peek]\nplayer = ["plum", "green"]\nuses = 1\ndo.see = "next"'
    command = ["simulate", write("r.toml", rules), "--players", "logic:plum,logic:green", *FEW]
    assert "power: Peek 2.00, 1.00 a holder" in " ".join(clue(*command).stdout.split())


def test_a_rule_that_seldom_changes_a_game_is_told():
    rare = 'rules.Rare={ on = "turn", if = { player = "plum", in = ["Study"] }, do = "win" }'
    rows = []
    result = compare(["base", rare], "logic,logic", 30, seed=1, jobs=1, on_game=rows.append)
    notes = result.variants[1].notes
    pairs = zip(rows[::2], rows[1::2], strict=True)
    changed = sum(first.to_dict() | {"variant": rare} != other.to_dict() for first, other in pairs)
    assert notes == (
        f"only {changed} of the 30 games came out otherwise than in the first variant",
    )
