"""Random rulesets from the whole vocabulary, played under the invariants of every game."""

import re
from collections import Counter
from pathlib import Path
from random import Random

import attrs
import pytest

import clue_core as clue
from clue_core.testing import Scene
from clue_mechanics import STEPS, TRIGGERS, Standing, mechanics_of, read_steps
from tests.core.hooks.truth import assert_notebooks_true
from tests.core.invariants import PLUGINS, play_and_check
from tests.mechanics.random_rules import random_rules

ANSWERS = {"choose": clue.Choose, "show": clue.Show, "use": clue.Use, "passage": clue.Passage}


def any_action(scene, random):
    """Anything legal, but seldom an accusation, and a power or a card whenever there is one."""
    actions = scene.question.actions
    weights = {"accuse": 0.02, "use": 3, "suggest": 3}
    [kind] = random.choices(list(actions), [weights.get(kind, 1) for kind in actions])
    if kind in ANSWERS:
        return ANSWERS[kind](random.choice(actions[kind]))
    if kind == "move":
        places = scene.question.destinations
        return clue.Move(random.choice(places.rooms) if places.rooms else places.pick(random))
    if kind in ("roll", "end"):
        return clue.Roll() if kind == "roll" else clue.End()
    suspects, weapons, _ = scene.ruleset.cards.categories.values()
    cards = [random.choice(pool) for pool in (suspects, weapons, actions[kind])]
    return clue.Suggest(cards) if kind == "suggest" else clue.Accuse(cards)


def play_at_random(path, seed, most=150):
    random = Random(seed)
    scene = Scene(path, players=random.randint(2, 6), seed=seed)
    for _ in range(most):
        if scene.events[-1].kind == "ended":
            break
        question = scene.question
        for option in (*question.actions.get("use", ()), *question.actions.get("choose", ())):
            assert read_steps(question.does[option], scene.ruleset) is not None
        assert list(question.actions) != ["use"]
        scene.play(any_action(scene, random))
    return scene


def assert_supplies_add_up(scene):
    """Follows counters, kept cards and powers through the events alone."""
    mechanics = mechanics_of(scene.ruleset)
    kept, uses, this_turn = Counter(), Counter(), []
    for event in scene.events:
        match event:
            case clue.Turn():
                this_turn = []
            case clue.Counted(player, counter, value):
                assert value >= 0 and (player is None) == mechanics.counters[counter].shared
            case clue.Drew(_, deck, card) if card:
                assert not mechanics.decks[deck].cards[card].keep
            case clue.Kept(player, deck, card):
                kept[player, card] += 1
                assert event.seen_by == (player,)
                out = sum(count for (_, name), count in kept.items() if name == card)
                assert out <= mechanics.decks[deck].cards[card].count
            case clue.Held(player, card, spent):
                assert kept[player, card] > 0 and spent == mechanics.usable(card).spent
                kept[player, card] -= spent
            case clue.Used(player, name, None):
                uses[player, name] += 1
                assert uses[player, name] <= (mechanics.powers_of(player)[name].uses or 1000)
                assert name not in this_turn
                this_turn.append(name)
            case clue.Used(player, card):
                kept[player, card] -= 1
                assert kept[player, card] >= 0
    for player in scene.events[0].players:
        held = Counter(Standing.of(clue.Notebook(player, scene.seen_by(player)), player).kept)
        assert held == +Counter({card: n for (owner, card), n in kept.items() if owner == player})


@pytest.mark.parametrize("seed", range(40))
def test_whatever_passes_the_check_plays_and_stays_true(seed, write):
    scene = play_at_random(write("random.toml", random_rules(Random(seed), seed % 8 > 0)), seed)
    assert_notebooks_true(scene.events)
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
    text = "".join(random_rules(Random(seed)) for seed in range(40))
    assert [
        word for word in (*STEPS, *TRIGGERS) if not re.search(f'"{word}"|\\b{word} =', text)
    ] == []


@pytest.mark.parametrize("seed", range(4))
def test_written_out_as_one_file_it_plays_the_same_game(seed, write):
    first = write("random.toml", random_rules(Random(seed)))
    second = write("again.toml", clue.load_ruleset(first).to_toml())
    assert play_at_random(first, seed).events[1:] == play_at_random(second, seed).events[1:]
