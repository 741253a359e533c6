"""Rules 26 and 27: teams and dummies."""

import json
from pathlib import Path

import pytest

from clue_core import (
    Accuse,
    BadFile,
    Disproved,
    End,
    Lacked,
    Lineup,
    Passed,
    Revealed,
    Shown,
    Suggest,
    Turn,
    load_ruleset,
    resume,
)
from clue_core.testing import Scene

SCARLETT, MUSTARD, WHITE, GREEN = "Miss Scarlett", "Colonel Mustard", "Mrs. White", "Reverend Green"
PEACOCK, PLUM = "Mrs. Peacock", "Professor Plum"
RIGHT, WRONG = Accuse(["plum", "wrench", "library"]), Accuse(["plum", "rope", "library"])


def cards_only(*settings, players=4, **more):
    hands = {"scarlett": ["Knife"], "mustard": ["Rope", "Hall"]}
    usual = {"hands": hands, "envelope": ["plum", "wrench", "library"]}
    return Scene("cards-only", settings=settings, players=players, **usual | more)


def result(scene):
    ended = scene.events[-1]
    return ended.winner, ended.winners, ended.reason


@pytest.mark.parametrize(
    ("teams", "expected"),
    [
        (0, ()),
        (1, ((MUSTARD, WHITE, GREEN, PEACOCK, SCARLETT),)),
        (2, ((MUSTARD, GREEN, SCARLETT), (WHITE, PEACOCK))),
        (3, ((MUSTARD, PEACOCK), (WHITE, SCARLETT), (GREEN,))),
    ],
)
def test_teams_sit_alternately_from_the_first_player(teams, expected):
    assert (
        cards_only(f"setup.teams={teams}", "setup.first=mustard", players=5).game.teams == expected
    )


def test_a_team_wins_together_with_those_who_are_out():
    scene = cards_only("setup.teams=2")
    scene.play(WRONG, End(), RIGHT)
    assert result(scene) == (WHITE, (SCARLETT, WHITE), "solved")


def test_rule_23_counts_teams():
    scene = cards_only("setup.teams=2")
    scene.play(End(), WRONG, WRONG)
    assert scene.question.player == GREEN
    scene.play(WRONG)
    assert result(scene) == (SCARLETT, (SCARLETT, WHITE), "last-player")


def test_rule_23_does_not_apply_to_one_team():
    scene = cards_only("setup.teams=1", players=3)
    scene.play(WRONG, WRONG)
    assert scene.question.player == WHITE
    scene.play(WRONG)
    assert result(scene) == (None, (), "all-eliminated")


def test_partners_see_nothing_unless_the_ruleset_says_so():
    scene = cards_only("setup.teams=2")
    scene.play(Suggest(["plum", "rope", "library"]))
    assert scene.notebook("white").seen.keys() == {*scene.game.hands[WHITE]}


def test_partners_see_hands_at_the_deal():
    scene = cards_only("setup.teams=2", "setup.partners_see=hands")
    assert Revealed(SCARLETT, ("Knife",), (SCARLETT, WHITE)) in scene.events
    assert scene.notebook("white").seen["Knife"] == SCARLETT
    assert "Knife" not in scene.notebook("mustard").seen
    assert scene.notebook(None).seen == {}


def test_partners_see_an_answer_but_not_the_ranking_behind_it():
    scene = cards_only("setup.teams=2", "setup.partners_see=answers")
    assert scene.play(Suggest(["plum", "rope", "hall"]))[-2:] == [
        Shown(MUSTARD, ("Rope",), (), (SCARLETT, MUSTARD, WHITE)),
        Lacked(MUSTARD, (PLUM,), (SCARLETT, MUSTARD)),
    ]


def test_dummies_answer_and_never_take_a_turn():
    scene = cards_only("setup.dummies=2", players=1)
    assert (scene.game.players, scene.game.dummies) == (
        (SCARLETT, MUSTARD, WHITE),
        (MUSTARD, WHITE),
    )
    events = scene.play(Suggest(["plum", "revolver", "library"]), End())
    assert [events[2], events[3], events[-1]] == [Passed(MUSTARD), Disproved(WHITE), Turn(SCARLETT)]
    assert scene.game.round == scene.notebook("scarlett").round == 2


def test_a_dummy_chooses_at_random_where_a_holder_chooses():
    shown = set()
    for seed in range(8):
        scene = cards_only("setup.dummies=2", "disproval.chooser=holder", players=1, seed=seed)
        shown.add(scene.play(Suggest(["plum", "rope", "hall"]))[-1].cards)
        assert scene.question.player == SCARLETT
    assert shown == {("Rope",), ("Hall",)}


def test_a_dummy_is_not_the_last_player_left():
    alone = cards_only("setup.dummies=2", players=1)
    alone.play(WRONG)
    assert result(alone) == (None, (), "all-eliminated")
    two = cards_only("setup.dummies=2", players=2)
    two.play(WRONG)
    assert result(two) == (MUSTARD, (MUSTARD,), "last-player")


def test_the_first_player_is_never_a_dummy_and_no_team_has_one():
    scene = Scene(settings=["setup.dummies=2", "setup.teams=2"], players=["mustard", "green"])
    assert scene.game.players == (MUSTARD, WHITE, GREEN, SCARLETT)
    assert scene.game.teams == ((MUSTARD,), (GREEN,))


def test_all_hands_may_be_empty():
    scene = Scene("cards-only", settings=["setup.set_aside=18"], players=6)
    assert {*scene.game.hands.values()} == {()}
    assert scene.play(Suggest(["plum", "rope", "hall"]))[-1].kind == "undisproved"


def test_the_record_has_teams_and_dummies_only_where_the_rules_do():
    def lines(name, *settings):
        ruleset = load_ruleset("cards-only", settings=settings)
        with Lineup(ruleset, "logic,logic").table(1, record=Path(name)) as table:
            table.play_bots()
        with resume(Path(name)) as again:
            assert again.ended == table.ended
        return {it["event"]: it for it in map(json.loads, Path(name).read_text().splitlines())}

    plain, rich = lines("plain.jsonl"), lines("rich.jsonl", "setup.teams=1", "setup.dummies=1")
    assert plain["began"].keys().isdisjoint(["teams", "dummies"])
    assert plain["ended"]["winners"] == [plain["ended"]["winner"]]
    assert (rich["began"]["teams"], rich["began"]["dummies"]) == ([[SCARLETT, MUSTARD]], [WHITE])
    assert rich["game"]["players"] == [*rich["began"]["hand_sizes"]] == [SCARLETT, MUSTARD, WHITE]
    assert rich["ended"]["winners"] == [SCARLETT, MUSTARD]


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("setup.teams=7", "setup.teams is 7, and at most 6 can play"),
        ("setup.dummies=6", "leaves nobody to play: this game has room for 5"),
        ("ending.most=coins", 'ending.most is "coins", and this game has no such counter'),
    ],
)
def test_seats_and_points_that_cannot_be(setting, message):
    with pytest.raises(BadFile, match=message):
        load_ruleset(settings=[setting])
