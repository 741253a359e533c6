"""Random rulesets from the whole vocabulary, played under the invariants of every game."""

import re
from pathlib import Path
from random import Random

import attrs
import pytest

import clue_core as clue
from clue_core.testing import Scene
from clue_mechanics import STEPS, TRIGGERS, read_steps
from tests.core.hooks.truth import assert_notebooks_true
from tests.core.invariants import PLUGINS, check_secrets, play_and_check
from tests.mechanics.random_play import any_action
from tests.mechanics.random_rules import random_rules
from tests.mechanics.supplies import assert_supplies_add_up


def play_at_random(path, seed, most=150):
    random = Random(seed)
    scene = Scene(path, players=random.choice(clue.load_ruleset(path).player_counts), seed=seed)
    for _ in range(most):
        if scene.events[-1].kind == "ended":
            break
        question = scene.question
        for option in (*question.actions.get("use", ()), *question.actions.get("choose", ())):
            assert read_steps(question.does[option], scene.ruleset) is not None
        assert list(question.actions) != ["use"]
        scene.play(any_action(scene, random))
    return scene


@pytest.mark.parametrize("seed", range(40))
def test_whatever_passes_the_check_plays_and_stays_true(seed, write):
    scene = play_at_random(write("random.toml", random_rules(Random(seed), seed % 8 > 0)), seed)
    assert_notebooks_true(scene.events)
    check_secrets(scene)
    assert_supplies_add_up(scene)


@pytest.mark.parametrize("seed", range(40, 52))
def test_bots_play_it_and_its_record_resumes(seed, write):
    path = write("random.toml", random_rules(Random(seed), seed % 4 > 0))
    play_and_check(clue.load_ruleset(path, plugins=PLUGINS), seed, Path("game.jsonl"))


def test_each_is_put_into_words_in_every_language(write):
    for seed in range(10):
        ruleset = clue.load_ruleset(write("random.toml", random_rules(Random(seed), seed % 8 > 0)))
        spoken = attrs.evolve(ruleset, language=["en", "fr", "es", "de"][seed % 4])
        [description] = clue.Plugins().describe(spoken)
        assert all(rule.text and "{" not in rule.text for rule in description.rules)


def test_the_draws_cover_the_vocabulary():
    text = "".join(random_rules(Random(seed)) for seed in range(80))
    assert [
        word for word in (*STEPS, *TRIGGERS) if not re.search(f'"{word}"|\\b{word} =', text)
    ] == []


@pytest.mark.parametrize("seed", range(4))
def test_written_out_as_one_file_it_plays_the_same_game(seed, write):
    first = write("random.toml", random_rules(Random(seed)))
    second = write("again.toml", clue.load_ruleset(first).to_toml())
    assert play_at_random(first, seed).events[1:] == play_at_random(second, seed).events[1:]
