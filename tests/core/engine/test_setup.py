"""Rules 1 to 5."""

import pytest

from clue_core import BadName, Began, Lineup, load_ruleset
from clue_core.testing import Scene

SCARLETT, MUSTARD, WHITE, GREEN, PEACOCK, PLUM = load_ruleset().cards.suspects


def sizes(scene):
    return [len(hand) for hand in scene.game.hands.values()]


@pytest.mark.parametrize(
    ("players", "hands"),
    [(2, [9, 9]), (3, [6, 6, 6]), (4, [5, 5, 4, 4]), (5, [4, 4, 4, 3, 3]), (6, [3] * 6)],
)
def test_rule_1_the_rest_is_dealt_from_the_first_player(players, hands):
    scene = Scene(players=players)
    kinds = [scene.ruleset.cards.category_of[card] for card in scene.game.envelope]
    assert kinds == ["suspects", "weapons", "rooms"]
    assert sizes(scene) == hands


def test_rule_1_hands_are_private_and_their_sizes_public():
    scene = Scene(players=4)
    assert [event.kind for event in scene.seen_by("mustard")] == ["game", "dealt", "began", "turn"]
    assert [event.kind for event in scene.seen_by(None)] == ["game", "began", "turn"]
    assert scene.seen_by(None)[1].hand_sizes == {SCARLETT: 5, MUSTARD: 5, WHITE: 4, GREEN: 4}


def test_rule_1_leftovers_face_up():
    scene = Scene(players=5, settings=["setup.leftovers=face-up"])
    began = next(event for event in scene.seen_by(None) if isinstance(event, Began))
    assert (sizes(scene), len(began.face_up), scene.game.set_aside) == ([3] * 5, 3, ())


def test_rule_1_leftovers_face_down():
    scene = Scene(players=4, settings=["setup.leftovers=face-down"])
    assert (sizes(scene), scene.game.face_up, len(scene.game.set_aside)) == ([4] * 4, (), 2)


def test_rule_2_cards_are_set_aside_before_the_leftovers():
    scene = Scene(players=4, settings=["setup.set_aside=3", "setup.leftovers=face-up"])
    game = scene.game
    assert (sizes(scene), len(game.set_aside), len(game.face_up)) == ([3] * 4, 3, 3)
    kinds = [event.kind for event in scene.events]
    assert kinds == ["game", "sealed", "set_aside", *["dealt"] * 4, "began", "turn"]


def test_rule_3_players_take_the_first_free_suspects():
    assert Lineup(load_ruleset(), "logic,human:scarlett,logic").suspects == (
        MUSTARD,
        SCARLETT,
        WHITE,
    )


@pytest.mark.parametrize(
    ("settings", "players", "message"),
    [
        ([], "logic", "for 2 to 6 players, not 1"),
        ([], "7", "for 2 to 6 players, not 7"),
        (["setup.min_players=3"], "2", "for 3 to 6 players, not 2"),
        (["setup.max_players=2"], "3", "for 2 players, not 3"),
        (["setup.dummies=2"], "5", "for 1 to 4 players, not 5"),
        (["setup.teams=3"], "2", "for 3 to 6 players, not 2"),
        ([], "logic:plum,human:plum", "two players ask for Professor Plum"),
    ],
)
def test_rule_3_limits_the_players(settings, players, message):
    with pytest.raises(BadName, match=message):
        Lineup(load_ruleset(settings=settings), players)


def test_rule_3_every_token_stands_on_its_start():
    assert Scene(players=2).game.tokens == {
        SCARLETT: (0, 16),
        MUSTARD: (7, 23),
        WHITE: (24, 14),
        GREEN: (24, 9),
        PEACOCK: (18, 0),
        PLUM: (5, 0),
    }


def test_rule_4_weapons_start_in_different_rooms():
    layouts = [Scene(seed=seed).game.weapons for seed in range(5)]
    assert [len(set(weapons.values())) for weapons in layouts] == [6] * 5
    assert len({tuple(weapons.values()) for weapons in layouts}) == 5


def test_rule_4_weapons_share_only_when_rooms_run_out():
    rooms = list(Scene(settings=['cards.rooms=["Hall","Study","Lounge"]']).game.weapons.values())
    assert sorted(rooms) == ["Hall", "Hall", "Lounge", "Lounge", "Study", "Study"]


def test_rule_4_a_table_places_weapons():
    weapons = Scene(settings=['setup.weapons={rope="hall", knife="hall"}']).game.weapons
    assert [weapon for weapon in weapons if weapons[weapon] == "Hall"] == ["Knife", "Rope"]


@pytest.mark.parametrize(
    ("first", "order"),
    [
        ("in-order", (MUSTARD, GREEN, PLUM)),
        ("green", (GREEN, PLUM, MUSTARD)),
        ("peacock", (PLUM, MUSTARD, GREEN)),
    ],
)
def test_rule_5_turn_order(first, order):
    scene = Scene(players=["plum", "mustard", "green"], settings=[f"setup.first={first}"])
    assert (scene.game.players, scene.question.player) == (order, order[0])


def test_rule_5_a_random_first_player_keeps_the_circle():
    orders = {Scene(settings=["setup.first=random"], seed=n).game.players for n in range(12)}
    assert orders == {
        (SCARLETT, MUSTARD, WHITE),
        (MUSTARD, WHITE, SCARLETT),
        (WHITE, SCARLETT, MUSTARD),
    }


def test_house_rules_do_not_disturb_the_deal():
    plain, changed = (
        Scene(seed=7),
        Scene(seed=7, settings=["board=false", "disproval.chooser=random"]),
    )
    assert (plain.game.envelope, plain.game.hands) == (changed.game.envelope, changed.game.hands)
