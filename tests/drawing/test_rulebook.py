from typing import Literal, get_args, get_origin

import attrs
import pytest

from clue_core import Plugins, Ruleset, key_types, load_ruleset
from clue_drawing import rules_in_words


def rules(*layers, settings=()):
    layers = layers or ["holder-chooses"]
    return {rule.number: rule for rule in rules_in_words(load_ruleset(*layers, settings=settings))}


def test_the_boxed_game_leaves_out_what_does_not_apply_and_marks_nothing():
    assert list(rules()) == [1, *range(3, 24)]
    assert not any(rule.differs for rule in rules().values())


@pytest.mark.parametrize(
    ("setting", "number", "words"),
    [
        ("setup.leftovers=face-up", 1, "left over face up"),
        ("setup.set_aside=4", 2, "set 4 cards aside"),
        ("setup.max_players=4", 3, "2 to 4 can play"),
        ('setup.weapons={Rope="Hall"}', 4, "Put the Rope in the Hall. Put each other weapon"),
        ("setup.first=random", 5, "Draw lots"),
        ("movement.stay=false", 6, "you must roll or take a secret passage"),
        ("movement.dice=1d8", 7, "Roll one die with 8 sides."),
        ("movement.dice=9d1", 7, "every roll counts as 9"),
        ("movement.dice=2d6+1", 7, "Roll 2 dice, and add them up. Then add 1."),
        ('movement.dice="9"', 7, "every roll counts as 9"),
        (
            "board.doors=[[[5,1],[17,20]]]",
            9,
            "Stairs join the two squares that have the same letter",
        ),
        ("movement.exact=false", 8, "from one square up to"),
        ("movement.blocking=false", 10, "may pass each other"),
        ("movement.reenter=true", 11, "by another door"),
        ("movement.passages=false", 12, "closed"),
        ("suggestion.summon=false", 14, "moves nothing"),
        ("suggestion.again=always", 15, "on any turn"),
        ("suggestion.when_summoned=false", 16, "no suggestion"),
        ("disproval.direction=right", 17, "suggester's right"),
        ("disproval.responders=everyone", 17, "everyone is asked"),
        ("disproval.show=all", 18, "every named card"),
        ("disproval.chooser=random", 19, "at random"),
        ("disproval.seen_by=everyone", 20, "Everyone sees"),
        ('accusation.where=["Hall","Study"]', 21, "only from the Hall or the Study"),
        ("accusation.wrong=game-over", 22, "nobody wins"),
        ("accusation.last_player_wins=false", 23, "must still accuse"),
        ("timer.turn=120", 24, "2 minutes"),
        ("timer.rounds=9", 25, "After 9 rounds"),
    ],
)
def test_each_key_changes_its_own_rule(setting, number, words):
    written = rules(settings=[setting])
    assert [rule.number for rule in written.values() if rule.differs] == [number]
    assert words in written[number].text


def test_classic_differs_from_the_box_in_who_chooses_the_card():
    assert [rule.number for rule in rules("classic").values() if rule.differs] == [19]
    assert "you choose" in rules()[19].text


POINTS = ["ending.most=fame", "counters.fame.start=0"]


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        (["setup.teams=2"], {23: "the last team wins", 26: "Play in 2 teams"}),
        (["setup.teams=1"], {23: "Once everybody is out, it is lost", 26: "are one team"}),
        (
            ["setup.teams=3", 'setup.partners_see=["hands","answers"]'],
            {1: "to your partners", 20: "and their partners see", 23: "last team", 26: "3 teams"},
        ),
        (["setup.dummies=2"], {27: "The first 2 characters in the order that nobody plays"}),
        (POINTS, {21: "the points decide", 28: "the counter “fame”"}),
        (
            [*POINTS, "timer.rounds=9", "accusation.wrong=game-over"],
            {21: "points decide", 22: "points decide", 25: "points decide", 28: "Those who tie"},
        ),
        (["suggestion.allowed=false"], {6: "you move your token", 13: "Nobody makes suggestions"}),
        (["movement.exact_rooms=true"], {9: "only with the last step of your roll"}),
        (["setup.set_aside=18"], {2: "Nobody is dealt any cards"}),
    ],
)
def test_a_key_changes_every_rule_that_it_would_make_false(settings, said):
    changed = {it.number: it.text for it in rules(settings=settings).values() if it.differs}
    changed.pop(None, None)
    assert list(changed) == list(said)
    assert all(words in changed[number] for number, words in said.items())


def test_alone_nobody_wins_by_being_the_last_and_on_paper_the_dummies_need_a_helper():
    printed = {it.number: it.text for it in rules_in_words(load_ruleset("solo"), printed=True)}
    assert printed[3].startswith("You play alone.") and "it is lost" in printed[23]
    assert "Somebody who is not playing must hold" in printed[27]


def test_with_few_cards_to_deal_a_hand_may_be_empty():
    assert "Some hands may be empty" in rules(settings=["setup.set_aside=13"])[1].text
    assert "empty" not in rules(settings=["setup.set_aside=12"])[1].text


def test_without_a_board_nothing_moves():
    assert list(rules(settings=["board=false"])) == [1, 3, 5, 6, 13, 15, *range(17, 24)]


def test_a_theme_s_own_words_are_used():
    assert "one card of each kind (islander, tool, place and motive)" in rules("lighthouse")[1].text


def test_walking_through_rooms_changes_doors_and_passages():
    written = rules(settings=["movement.through_rooms=true"])
    assert [rule.number for rule in written.values() if rule.differs] == [9, 12]
    assert "A room counts as one square" in written[9].text
    assert "It may also be one step of a walk." in written[12].text


def test_detectives_own_the_seats_and_only_weapons_are_summoned():
    written = rules(settings=['setup.detectives=["Ann","Bo"]'])
    assert "a different detective: Ann or Bo." in written[3].text
    assert "Ann goes first" in written[5].text
    assert "yourself" not in written[13].text
    assert written[14].text == "Move the named weapon to your room. It stays there."
    assert 16 not in written


def test_on_paper_the_holder_is_given_the_ranking():
    screen, paper = (rules_in_words(load_ruleset(), printed=it)[17] for it in (False, True))
    assert "rank the named cards in secret" in screen.text
    assert "pass it face down to whoever must show" in paper.text


def test_a_name_with_its_own_article_gets_no_second():
    written = rules(settings=['rename.Study="The Old Barn"'])
    assert "One joins the Kitchen and The Old Barn." in written[12].text


def test_a_german_character_s_article_is_small_within_a_sentence():
    names = ['rename.Gloria="Die Braut"', 'rename.Gatow="Der Trauzeuge"']
    text = rules("german", settings=names)[5].text
    assert "weitergeht: die Braut, der Trauzeuge, Frau Weiß" in text
    assert "Bloom. Die Braut beginnt" in text


def with_plugin(write, code):
    plugins = Plugins([write("rule.py", code)])
    return rules_in_words(load_ruleset(plugins=plugins), plugins)


def test_a_plugin_with_only_a_docstring_gives_it_and_may_bar_accusations(write):
    code = '''"""You may accuse only from the Conservatory."""
import clue_core
@clue_core.hookimpl
def clue_actions(game, player, actions): ...
'''
    written = with_plugin(write, code)
    assert (written[-1].number, written[-1].text) == (
        None,
        "You may accuse only from the Conservatory.",
    )
    assert not any("anywhere" in rule.text for rule in written)


def test_a_plugin_replaces_a_numbered_rule_and_adds_its_own(write):
    code = """from clue_core import RuleText, hookimpl
@hookimpl
def clue_describe():
    return [RuleText("Sing the number.", replaces=7), RuleText("Hum.", "Music"), RuleText("Hide two.", replaces=2)]
"""
    written = with_plugin(write, code)
    assert [(it.number, it.text) for it in written if it.differs and it.number != 19] == [
        (2, "Hide two."),
        (7, "Sing the number."),
        (None, "Music: Hum."),
    ]
    assert written[1].topic == "Setting up"


def test_a_plugin_that_is_not_at_hand_is_still_named():
    ruleset = attrs.evolve(load_ruleset(), plugins={"lost": {}})
    assert rules_in_words(ruleset)[-1].text == "The house rule “lost” applies."


@pytest.mark.parametrize(
    ("layer", "example", "where"),
    [
        (
            "french",
            "Professeur Violet avec la Clé anglaise dans la Salle à manger",
            "dans la Cuisine",
        ),
        ("spanish", "Profesor Mora con la Llave inglesa en el Comedor", "en la Cocina"),
        ("german", "Professor Bloom mit der Rohrzange im Speisezimmer", "in der Küche"),
    ],
)
def test_each_language_layer_has_its_usual_names_in_the_right_forms(layer, example, where):
    kitchen = load_ruleset(layer).cards.rooms[0]
    written = rules(layer, settings=[f'accusation.where=["{kitchen}"]'])
    assert example in written[13].text
    assert where in written[21].text


@pytest.mark.parametrize("language", ["en", "fr", "es", "de"])
def test_every_choice_of_every_key_has_whole_sentences(language):
    choices = [
        f"{table}.{key}={value}"
        for table in ("setup", "suggestion", "disproval", "accusation")
        for key, kind in key_types(type(getattr(Ruleset(), table))).items()
        if get_origin(kind) is Literal
        for value in get_args(kind)
    ]
    assert len(choices) == 20
    for choice in choices:
        ruleset = load_ruleset(settings=[choice, f"language={language}"])
        for rule in rules_in_words(ruleset, printed=True):
            assert rule.text.endswith(".") and "{" not in rule.text
