"""The example plugins to which the hook reference links."""

import runpy
from pathlib import Path

import pytest
from click.testing import CliRunner

from clue_core import (
    Accuse,
    BadFile,
    Choose,
    Forgiven,
    Move,
    Roll,
    Rolled,
    Suggest,
    Use,
)
from clue_core.testing import Scene

EXAMPLES = Path(__file__).with_name("examples")


def scene_with(example, *rulesets, **position):
    return Scene(*rulesets, plugins=[str(EXAMPLES / f"{example}.py")], **position)


def kinds(events):
    return [event.kind for event in events]


def test_the_manor_changes_each_part_of_a_turn():
    scene = scene_with(
        "manor",
        places={"scarlett": "Study", "plum": "Library"},
        hands={"mustard": ["rope", "hall", "kitchen"]},
        envelope=["plum", "knife", "lounge"],
    )
    assert "passage" not in scene.actions
    assert scene.play(Roll()) == [Rolled("Miss Scarlett", (6, 6))]
    assert scene.question.destinations.rooms == ["Hall"]
    assert scene.play(Move("hall"), Suggest(["hall", "rope", "plum"]))[-1].cards == ("Rope",)
    assert scene.play(Accuse(["plum", "knife", "study"]))[1] == Forgiven("Miss Scarlett")


def test_the_town_crier_counts_the_passes_of_one_suggestion():
    scene = scene_with("town_crier", "cards-only", envelope=["plum", "rope", "hall"])
    assert scene.play(Suggest(["plum", "rope", "hall"]))[-1].text == "Hear ye! Passes: 2."


def test_a_lantern_is_found_in_a_storm_and_throws_the_dice_again():
    scene = scene_with("lantern", dice=[1, 2, 6, 6], faces=[{"weather": "storm"}])
    assert kinds(scene.play(Roll(), Choose("lantern")))[-4:] == ["chose", "drew", "kept", "counted"]
    assert scene.play(Use("Lantern"))[-1].total == 12


def test_at_a_seance_the_player_in_the_library_declines():
    scene = scene_with("seance", places={"mustard": "Library"}, dice=[1, 1])
    expected = ["rolled", "guilt", "asked_for", "ranked", "used", "declined"]
    assert kinds(scene.play(Roll()))[:6] == expected


def test_a_curfew_on_three_rooms_is_refused_at_its_line(write):
    write("night.toml", '[curfew]\nrooms = ["hall", "study", "lounge"]\n')
    with pytest.raises(BadFile, match=r"night\.toml:2: a curfew closes two rooms at most"):
        scene_with("curfew", "night.toml")


def test_nine_lives_are_declared_and_one_is_spent():
    scene = scene_with("nine_lives", envelope=["plum", "rope", "hall"])
    assert scene.notebook("scarlett").declared.lives == 9
    assert scene.play(Accuse(["plum", "rope", "study"]))[1] == Forgiven("Miss Scarlett")


def test_a_command_takes_the_shared_flags():
    count = runpy.run_path(str(EXAMPLES / "counting.py"))["count"]
    assert CliRunner().invoke(count, ["--ruleset", "opera"]).output == "30\n"
