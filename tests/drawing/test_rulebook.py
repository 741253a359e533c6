import pytest

from clue_core import load_ruleset
from clue_drawing import rules_in_words


def rules(*layers, settings=()):
    return {rule.number: rule for rule in rules_in_words(load_ruleset(*layers, settings=settings))}


def test_classic_leaves_out_what_does_not_apply_and_marks_nothing():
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
        ("disproval.chooser=holder", 19, "you choose"),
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


def test_without_a_board_nothing_moves():
    assert list(rules(settings=["board=false"])) == [1, 3, 5, 6, 13, 15, *range(17, 24)]


def test_a_theme_s_own_words_are_used():
    assert "one islander, one tool, one place and one motive" in rules("lighthouse")[21].text


def test_a_plugin_is_told_with_its_options():
    text = rules(settings=["plugins.second-chance.lives=3"])[None].text
    assert text.startswith("Second chance: ")
    assert text.endswith(": 3.")


def test_the_deck_says_when_to_draw():
    assert "when your first die shows 2." in rules(settings=["plugins.deck.face=2"])[None].text
