"""The core's keys for printed editions: detectives, other dice, marks and walking through rooms."""

import pytest

from clue_core import BadFile, Lineup, Move, Roll, Suggest, destinations, load_ruleset
from clue_core.testing import Scene

DETECTIVES = 'setup.detectives=["Ada", "Bram", "Cleo"]'


def test_detectives_own_the_tokens_and_only_weapons_are_summoned():
    scene = Scene(settings=[DETECTIVES], places={"ada": (5, 16)}, dice=[1, 2])
    assert dict(scene.game.tokens) == {"Ada": (5, 16), "Bram": (7, 23), "Cleo": (24, 14)}
    events = scene.play(Roll(), Move("lounge"), Suggest(["plum", "rope", "lounge"]))
    assert [event.piece for event in events if event.kind == "summoned"] == ["Rope"]


def test_detectives_are_seated_renamed_and_go_first_like_suspects(write):
    below = write("a.toml", '[setup]\ndetectives = ["Ada", "Bram"]\nfirst = "bram"')
    ruleset = load_ruleset(below, write("b.toml", '[rename]\nBram = "Bo"'))
    assert ruleset.player_counts == range(2, 3)
    assert Lineup(ruleset, "logic:bo,logic").table(1).players == ("Bo", "Ada")


def test_detectives_do_not_inherit_the_suspects_starts(write):
    layer = write("a.toml", '[setup]\ndetectives = ["Ada", "Bram"]\n[board.starts]\nAda = "Hall"')
    ruleset = load_ruleset(write("s.toml", '[board.starts]\nplum = "Study"'), layer)
    assert dict(ruleset.layout.starts) == {"Ada": "Hall", "Bram": (7, 23)}


def test_a_detective_cannot_have_a_cards_name():
    with pytest.raises(BadFile, match='the name "rope" is taken'):
        load_ruleset(settings=['setup.detectives=["rope", "Bram"]'])


@pytest.mark.parametrize(
    ("dice", "thrown", "bonus", "totals"),
    [("2d6+1", (2, 3), 1, (3, 13)), ('"9"', (9,), 0, (9, 9)), ("9", (9,), 0, (9, 9))],
)
def test_rule_7_with_a_bonus_or_a_fixed_roll(dice, thrown, bonus, totals):
    scene = Scene(settings=[f"movement.dice={dice}"], dice=thrown if bonus else ())
    [rolled] = scene.play(Roll())
    assert (rolled.dice, rolled.bonus) == (thrown, bonus)
    assert scene.question.destinations.walk.steps == sum(thrown) + bonus
    chances = scene.ruleset.movement.totals
    assert (min(chances), max(chances), sum(chances.values())) == (*totals, pytest.approx(1))


def test_the_bonus_counts_towards_the_highest_roll():
    with pytest.raises(BadFile, match="can roll 25: the limit is 24"):
        load_ruleset(settings=["movement.dice=2d6+13"])


def test_rule_9_through_rooms_a_room_and_a_passage_are_each_one_step():
    ruleset = load_ruleset(settings=["movement.through_rooms=true"])
    assert destinations(ruleset, (4, 6), 1).rooms == ["Study"]
    assert destinations(ruleset, (4, 6), 2).rooms == ["Study", "Kitchen"]
    assert (17, 19) in destinations(ruleset, (4, 6), 3)  # Outside the Kitchen's door.
    assert (17, 19) not in destinations(load_ruleset(), (4, 6), 3)


def test_a_shut_door_is_no_way_in_or_out():
    ruleset, door = load_ruleset(), ((4, 6), "Study")
    assert destinations(ruleset, (4, 7), 4).rooms == ["Study", "Hall"]
    assert destinations(ruleset, (4, 7), 4, shut=[door]).rooms == ["Hall"]
    assert not destinations(ruleset, "Study", 5, shut=[door])


def test_marks_have_names_and_lie_in_corridors():
    layout = load_ruleset(
        settings=["board.marks={ star = [[7, 7], [16, 16]], moon = [4, 7] }"]
    ).layout
    assert dict(layout.named_marks) == {"star": ((7, 7), (16, 16)), "moon": ((4, 7),)}
    with pytest.raises(BadFile, match="row 0, column 0, which is no corridor"):
        load_ruleset(settings=["board.marks.star=[[0, 0]]"])


def test_a_question_says_why_each_usual_action_is_missing():
    scene = Scene(settings=['accusation.where=["Hall"]'])
    assert {kind: (it.rule, it.id) for kind, it in scene.question.missing.items()} == {
        "move": (7, "refusal.roll_first"),
        "passage": (12, "refusal.no_passage"),
        "suggest": (13, "refusal.not_in_a_room"),
        "accuse": (21, "refusal.accuse_from"),
        "end": (6, "refusal.must_roll"),
    }


def test_a_question_says_that_a_player_is_blocked_in():
    scene = Scene(places={"scarlett": "Study", "mustard": (4, 6)})
    scene.play(Roll())
    assert scene.question.missing["move"].id == "refusal.blocked_in"


def test_rule_20_everyone_sees_the_card_and_the_ranking_stays_secret():
    scene = Scene(
        settings=["disproval.seen_by=everyone", "board=false"], hands={"mustard": ["hall", "knife"]}
    )
    scene.play(Suggest(["plum", "rope", "hall"]))
    assert scene.notebook("white").knowledge.owner("Hall") == "Colonel Mustard"
    assert [event.kind for event in scene.seen_by("white")][-2:] == ["disproved", "shown"]
    assert scene.seen_by("white")[-1].lacks == ()
    assert scene.seen_by("scarlett")[-1].cards == ("Professor Plum", "Rope")
