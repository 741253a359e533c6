"""Powers and kept cards: when they are offered, what they cost, and who knows of them."""

import pytest

import clue_core as clue
from clue_core import End, Held, Move, Roll, Suggest, Use, Used
from clue_mechanics import RuleWords, mechanics_of
from tests.mechanics.scenes import (
    MUSTARD,
    SCARLETT,
    WHITE,
    after_using,
    scene_of,
)

BOO = 'do = [{ say = "Boo." }]\n'
WHEN = ["any", "before-roll", "after-roll", "after-move", "after-suggestion"]
POWERS = "".join(f'[powers.{when}]\nwhen = "{when}"\n{BOO}' for when in WHEN)


def kit(keys, deal=1):
    return f"[decks.kit]\ndeal = {deal}\n[decks.kit.cards.Lamp]\ncount = 6\nkeep = true\n{keys}\n"


def test_each_part_of_the_turn_has_its_powers():
    scene = scene_of(POWERS, dice=[2, 2])
    offered = [scene.actions["use"]]
    for action in (Roll(), Move("Study"), Suggest(["plum", "rope", "study"])):
        scene.play(action)
        offered.append(scene.actions["use"])
    assert offered == [
        ["any", "before-roll"],
        ["any", "after-roll"],
        ["any", "after-move"],
        ["any", "after-move", "after-suggestion"],
    ]


def test_with_no_board_only_the_suggestion_divides_a_turn():
    scene = scene_of(POWERS, "cards-only")
    assert scene.actions["use"] == WHEN[:4]
    scene.play(Suggest(["plum", "rope", "study"]))
    assert scene.actions["use"] == ["any", "after-move", "after-suggestion"]


def test_a_player_who_is_blocked_in_may_still_use_a_power_after_the_roll():
    scene = scene_of(POWERS, places={"scarlett": "Lounge", "mustard": (6, 17)})
    scene.play(Roll())
    assert "move" not in scene.actions and scene.actions["use"] == ["any", "after-roll"]


def test_a_power_is_used_once_a_turn_by_its_owners_until_its_uses_run_out():
    scene = scene_of(f'[powers.Trick]\nplayer = ["Miss Scarlett", "Mrs. White"]\nuses = 2\n{BOO}')
    used = []
    for _ in range(9):
        while "use" in scene.actions:
            used += scene.play(Use("Trick"))[:1]
        scene.play(End())
    assert used == [Used(SCARLETT, "Trick"), Used(WHITE, "Trick")] * 2
    mechanics = mechanics_of(scene.ruleset)
    assert mechanics.uses_left(scene.notebook(None), SCARLETT) == {"Trick": 0}
    assert mechanics.uses_left(scene.notebook(None), MUSTARD) == {}


def test_a_cost_is_paid_first_and_must_be_there():
    toml = f"[counters.nerve]\nstart = 7\n[powers.Trick]\ncost = {{ nerve = 5 }}\n{BOO}"
    scene = scene_of(toml)
    assert scene.question.does["Trick"][0] == {"add": {"nerve": -5}}
    assert scene.play(Use("Trick"))[1:] == [
        clue.Counted(SCARLETT, "nerve", 2),
        clue.Announced("Boo."),
    ]
    scene.play(End(), End(), End())
    assert "use" not in scene.actions


def test_a_power_is_offered_only_if_its_condition_holds():
    scene = scene_of(f'[powers.Trick]\nif = {{ in = "Kitchen" }}\n{BOO}')
    assert "use" not in scene.actions
    scene.play(End(), End())
    assert scene.actions["use"] == ["Trick"]


def test_a_kept_card_is_secret_until_it_is_used_and_two_may_be_used_in_a_turn():
    scene = scene_of(kit(BOO, deal=2))
    assert "Lamp" not in repr([e for e in scene.seen_by(None) if e.kind != "game"])
    assert scene.notebook("mustard").holding[SCARLETT] == 2
    assert scene.play(Use("Lamp"))[0] == Used(SCARLETT, "Lamp", "kit")
    scene.play(Use("Lamp"))
    assert "use" not in scene.actions


def test_a_kept_card_with_no_steps_is_not_offered():
    assert "use" not in scene_of(kit("")).actions


@pytest.mark.parametrize(("spent", "losses"), [(False, 0), (True, 3)])
def test_a_card_that_satisfies_holds_is_shown_and_kept_unless_spent(spent, losses):
    step = '{ do = "miss-turn", who = "everyone", unless = { holds = "Lamp" } }'
    _, events = after_using(f"{step}, {step}", kit(f"spent = {str(spent).lower()}"))
    assert events[:3] == [Held(player, "Lamp", spent) for player in (SCARLETT, MUSTARD, WHITE)]
    assert [event.kind for event in events].count("turn_lost") == losses


def test_a_card_is_not_shown_where_the_rest_of_the_condition_fails():
    step = '{ say = "Boo.", if = { holds = "Lamp", in = "Study" } }'
    assert after_using(step, kit("spent = true"))[1] == []


def test_a_powers_holds_shows_the_card_when_it_is_used_and_not_when_it_is_offered():
    scene = scene_of(kit("spent = true") + f'[powers.Trick]\nif = {{ holds = "Lamp" }}\n{BOO}')
    assert "held" not in [event.kind for event in scene.events]
    assert scene.play(Use("Trick"))[1] == Held(SCARLETT, "Lamp", True)


def test_a_card_does_not_satisfy_its_own_holds():
    assert "use" not in scene_of(kit(BOO + 'if = { holds = "Lamp" }')).actions
    assert "use" in scene_of(kit(BOO + 'if = { holds = "Lamp" }', deal=2)).actions


def test_cards_that_fetch_each_other_are_offered_twenty_times_a_turn():
    scene = scene_of(kit('do = [{ draw = "kit" }]'))
    scene.play(*[Use("Lamp")] * 20)
    assert "use" not in scene.actions


def test_layers_merge_key_by_key_remove_with_false_and_follow_a_rename(write):
    base = write(
        "base.toml",
        f"[counters.nerve]\nstart = 7\n[powers.Gone]\n{BOO}"
        '[powers.Trick]\nplayer = "Miss Scarlett"\nuses = 1\ncost = { nerve = 5 }\ndo = [{ go = "Study" }, { name = "Rope" }]\n'
        f'[rules.A]\non = {{ enter = "Study" }}\n{BOO}[rules.B]\non = {{ die = 1 }}\n{BOO}',
    )
    top = write(
        "top.toml",
        'rename = { Study = "Den", Rope = "Cord", "Miss Scarlett" = "Ruby" }\npowers.Gone = false\nrules.B.on = { enter = "any" }\n',
    )
    mechanics = mechanics_of(clue.load_ruleset(base, top, settings=["powers.Trick.cost.nerve=2"]))
    [power] = mechanics.powers.values()
    assert (power.player, power.uses, dict(power.cost)) == (("Ruby",), 1, {"nerve": 2})
    assert (power.steps[0].go, power.steps[1].name) == ("Den", "Cord")
    assert list(mechanics.rules_on("enter", "Den")) == ["A", "B"]


def test_false_removes_a_cost_or_a_key_of_a_condition(write):
    toml = f'[counters.nerve]\n[powers.Trick]\ncost.nerve = 5\nif = {{ in = "Study", at_least.nerve = 1 }}\n{BOO}'
    settings = [f"powers.Trick.{key}=false" for key in ("cost", "if.in", "if.at_least")]
    assert scene_of(toml, settings=settings).actions["use"] == ["Trick"]


def test_a_card_shown_for_unless_gives_away_no_card_that_stays_hidden():
    bag = "[decks.bag]\ndeal = 1\ncards.Map = { count = 6, keep = true }"
    step = '{ do = "out", if = { holds = "Lamp" }, unless = { holds = "Map" } }'
    events = after_using(step, kit("") + bag)[1]
    assert events == [Held(SCARLETT, "Lamp", False), Held(SCARLETT, "Map", False)]


@pytest.mark.parametrize(("place", "offered"), [("Hall", ["Inside"]), ((7, 7), ["Outside"])])
def test_any_room_is_every_place_but_the_corridor(place, offered):
    powers = f'[powers.Inside]\nif.in = "any"\n{BOO}[powers.Outside]\nunless.in = "any"\n{BOO}'
    scene = scene_of(powers, places={"scarlett": place})
    assert scene.actions["use"] == offered
    assert "only if you are in any room." in RuleWords(scene.ruleset).power("Inside")


def test_false_removes_a_whole_table():
    mechanics = mechanics_of(clue.load_ruleset("carnival", settings=["powers=false"]))
    assert (list(mechanics.powers), list(mechanics.counters)) == ([], ["whistles"])
