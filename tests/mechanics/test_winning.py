"""Winning and going out together, points, the culprit, and the last card of a kind."""

from pathlib import Path

import pytest

from clue_core import Accuse, End, Guilt, Use, load_ruleset, resume
from tests.mechanics.scenes import (
    GREEN,
    MUSTARD,
    SCARLETT,
    WHITE,
    after_using,
    counts,
    facts,
    result,
    scene_of,
    with_power,
)

RIGHT, WRONG = Accuse(["plum", "wrench", "library"]), Accuse(["plum", "rope", "library"])
POINTS = """
[ending]
most = "points"
[counters.points]
[rules.Start]
on = "setup"
do = [{ add = { points = 2 }, who = "Colonel Mustard" }, { add = { points = 1 }, who = "Mrs. White" }]
"""


@pytest.mark.parametrize(
    ("who", "expected"),
    [
        ("everyone", (MUSTARD, (SCARLETT, MUSTARD, WHITE), "plugin")),
        ("rivals", (SCARLETT, (SCARLETT, WHITE), "plugin")),
    ],
)
def test_several_win_together(who, expected):
    scene = with_power(f'{{ do = "win", who = "{who}" }}')
    scene.play(End(), Use("Trick"))
    assert result(scene) == expected


def test_several_go_out_together_before_rule_23_is_asked():
    scene, events = after_using('{ do = "out", who = "everyone" }')
    assert [event.kind for event in events] == ["eliminated"] * 3 + ["ended"]
    assert result(scene) == (None, (), "all-eliminated")
    scene, _ = after_using('{ do = "out", who = "rivals" }')
    assert result(scene) == (SCARLETT, (SCARLETT,), "last-player")


def test_a_rule_that_is_due_for_several_at_once_favours_no_seat():
    freezing = '[counters.heat]\nstart = 1\n[rules.Freeze]\non = { zero = "heat" }\ndo = "out"'
    scene, _ = after_using('{ add = { heat = -1 }, who = "everyone" }', freezing)
    assert result(scene) == (None, (), "all-eliminated")


def test_partners_are_no_rivals():
    def reached(who):
        step = f'{{ add = {{ coins = 1 }}, who = "{who}" }}'
        _, events = after_using(step, "setup.teams = 2\n[counters.coins]", players=4)
        return [player for player, _ in counts(events)]

    assert (reached("partners"), reached("rivals")) == ([WHITE], [MUSTARD, GREEN])
    scene, _ = after_using('{ see = "chosen-rival" }', "setup.teams = 2", players=4)
    assert scene.actions == {"choose": [MUSTARD, GREEN]}
    _, events = after_using('{ see = "partners" }', "setup.teams = 2", players=4)
    assert [event.player for event in facts(events)] == [WHITE]


def test_a_dummy_does_nothing_and_can_be_looked_at():
    steps = '{ add = { coins = 1 }, who = "everyone" }, { see = "next", pick = "holder" }'
    scene, events = after_using(steps, "setup.dummies = 2\n[counters.coins]", players=1)
    assert counts(events) == [(SCARLETT, 1)]
    assert scene.notebook("scarlett").seen["Rope"] == MUSTARD


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ('"end"', (MUSTARD, (MUSTARD,), "plugin")),
        ('"win"', (MUSTARD, (MUSTARD,), "plugin")),
        ('{ add = { points = 2 } }, "win"', (SCARLETT, (SCARLETT, MUSTARD), "plugin")),
        ('{ do = "out", who = "next" }, "end"', (WHITE, (WHITE,), "plugin")),
        ('"all-lose"', (None, (), "plugin")),
    ],
)
def test_the_most_points_win(steps, expected):
    assert result(after_using(steps, POINTS)[0]) == expected


def test_an_end_waits_until_all_who_act_together_have_acted():
    scoring = '{ do = [{ add = { points = 3 } }, "end"], who = "everyone" }'
    assert result(after_using(scoring, POINTS)[0]) == (MUSTARD, (MUSTARD,), "plugin")
    last_seat_wins = '{ do = [{ do = "win", if.player = "white" }, "end"], who = "everyone" }'
    assert result(after_using(last_seat_wins)[0]) == (WHITE, (WHITE,), "plugin")


def test_the_counter_that_wins_may_be_translated():
    german = f'language = "de"\n{POINTS}\n[translations.de]\npoints = "Punkte"'
    scene, _ = after_using('"end"', german)
    assert scene.ruleset.ending.most == "Punkte"
    assert result(scene) == (MUSTARD, (MUSTARD,), "plugin")


def test_points_decide_when_the_rounds_run_out():
    scene = scene_of(f"timer.rounds = 1\n{POINTS}")
    scene.play(End(), End(), End())
    assert result(scene) == (MUSTARD, (MUSTARD,), "rounds")


def test_a_team_adds_its_points_up():
    scene, _ = after_using('{ add = { points = 2 } }, "end"', f"setup.teams = 2\n{POINTS}")
    assert result(scene) == (SCARLETT, (SCARLETT, WHITE), "plugin")


def test_with_no_points_nobody_wins_by_end():
    assert result(after_using('"end"')[0]) == (None, (), "plugin")


def test_a_plugin_may_end_the_game_otherwise_after_a_right_accusation(write):
    plugin = write(
        "thief.py",
        "import clue_core as clue\n@clue.hookimpl\ndef clue_react(game, event):\n"
        "    if event.kind == 'accused':\n        yield clue.EndGame(game.players[-1])\n",
    )
    scene = scene_of("", plugins=[plugin])
    scene.play(RIGHT)
    assert result(scene) == (WHITE, (WHITE,), "plugin")


def test_a_result_of_the_second_release_stands_as_it_was_recorded(write):
    stored = Path(__file__).parents[1] / "project" / "compatibility" / "release-2" / "all-win.jsonl"
    with resume(Path(write("game.jsonl", stored.read_bytes()))) as table:
        assert (table.question, table.ended.winners) == (None, (SCARLETT,))
    assert Path("game.jsonl").read_bytes() == stored.read_bytes()


ESCAPE = '[powers.Escape]\nif = { guilty = true }\ndo = { say = "Catch me." }'


def test_each_player_alone_is_told_whether_they_did_it():
    scene = scene_of(ESCAPE, envelope=["mustard", "wrench", "library"])
    assert [event for event in scene.events if event.kind == "guilt"] == [
        Guilt(SCARLETT, False, (SCARLETT,)),
        Guilt(MUSTARD, True, (MUSTARD,)),
        Guilt(WHITE, False, (WHITE,)),
    ]
    assert scene.notebook("mustard").knowledge.owner(MUSTARD) == "envelope"
    assert scene.notebook("white").knowledge.owner(MUSTARD) is None
    assert "envelope" not in scene.notebook("white").knowledge.possible_owners(WHITE)


def test_only_the_guilty_may_use_it_and_then_everyone_knows():
    scene = scene_of(ESCAPE, envelope=["mustard", "wrench", "library"])
    assert "use" not in scene.actions
    assert Guilt(MUSTARD, True) in scene.play(End(), Use("Escape"))
    assert scene.notebook(None).knowledge.owner(MUSTARD) == "envelope"


def test_nobody_is_told_where_nothing_asks():
    assert [event for event in with_power('"win"').events if event.kind == "guilt"] == []


@pytest.mark.parametrize("count", [1, 5, 8])
def test_the_last_whistle_puts_its_drawer_out_however_many_there_are(count):
    deck = load_ruleset("carnival").to_data()["decks"]["lucky dip"]["cards"]
    settings = [f'decks."lucky dip".cards."{name}".count=0' for name in deck if name != "Whistle"]
    settings.append(f'decks."lucky dip".cards.Whistle.count={count}')
    draws = ", ".join(['{ draw = "lucky dip" }'] * count)
    nowhere = {"hands": None, "envelope": (), "places": None}
    _, events = after_using(draws, "", "carnival", settings=settings, **nowhere)
    told = [event.kind for event in events if event.kind in ("drew", "eliminated")]
    assert told == ["drew"] * count + ["eliminated"]
