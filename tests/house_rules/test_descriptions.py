"""Each rule plugin in its own words, and the slips that it finds."""

import pytest

from clue_core import ExtraCard, Plugins, Roll, load_ruleset
from clue_core.testing import Scene
from clue_house_rules import mark_in_words

NAMES = ["deck", "doubles", "hidden-cards", "patience", "reroll", "second-chance", "show-seen"]
RULES = [
    (["plugins.second-chance.lives=3", "accusation.wrong=game-over"], 22, "Your first 2 wrong accusations are forgiven: you stay in the game without seeing the envelope, and your turn ends. If you are wrong once more, the game is over and nobody wins."),
    (["plugins.patience={}", "accusation.where=['Hall', 'Study']"], 21, "Nobody may accuse before round 3. From then on, you may accuse at any point of your own turn, but only in the Hall or in the Study. Name one card of each kind (suspect, weapon and room), and look in the envelope in secret. If you are right, show the cards: you have solved the case, and win."),
    (["plugins.reroll.below=20", "movement.dice=2d6+1"], 7, "Roll 2 dice with 6 sides, and add them up. Add 1. If the total is below 13, roll again until it is not."),
    (["plugins.doubles.faces=[1, 6]"], 8, "Walk exactly that many squares, never diagonally, and never onto a square that you have stood on this turn. Once you have rolled you must move, if you can. If you roll a double 1 or 6, you may instead go straight to any other room."),
    (["plugins.hidden-cards={}", "setup.set_aside=2"], 2, "Before dealing, set 2 cards aside, face down and held by nobody. Shuffle the cards set aside, and lay them face down, one at a time, in the Study and in the Lounge. Whoever enters looks at the cards there in secret, and leaves them there."),
    (["plugins.show-seen={}", "disproval.chooser=holder"], 19, "If you hold a named card that the suggester has already seen, you must show such a card. Otherwise, if you hold several, you choose which."),
    (["plugins.deck.face=6"], None, "Shuffle the 16 event cards, and again whenever the pile runs out. When your first die shows 6, draw an event card and do as it says."),
]  # fmt: skip


def described(*settings):
    return Plugins().describe(load_ruleset(settings=settings))


@pytest.mark.parametrize(("settings", "number", "text"), RULES, ids=range(len(RULES)))
def test_a_plugin_replaces_the_rule_that_it_changes(settings, number, text):
    [description] = described(*settings)
    assert [(rule.replaces, rule.text) for rule in description.rules] == [(number, text)]


@pytest.mark.parametrize(
    "settings",
    [
        ["plugins.second-chance.lives=1"],
        ["plugins.patience.round=1"],
        ["plugins.reroll.below=2"],
        ["plugins.doubles={}", "board=false"],
        ["plugins.hidden-cards={}"],
        ["plugins.show-seen={}", "disproval.show=all"],
    ],
)
def test_one_that_changes_nothing_leaves_the_rule_as_it_is(settings):
    assert described(*settings)[0].rules == ()


@pytest.mark.parametrize("language", ["en", "fr", "es", "de"])
@pytest.mark.parametrize(
    "more", [[], ["board=false", "accusation.wrong=hand-shown", "disproval.chooser=random"]]
)
def test_all_speak_every_language(language, more):
    settings = [f"plugins.{name}={{}}" for name in NAMES]
    descriptions = described(*settings, "setup.set_aside=4", f"language={language}", *more)
    assert all(description.own_words for description in descriptions)
    texts = [part.text for it in descriptions for part in (*it.rules, *it.cards)]
    assert len(texts) >= 11 and not any("{" in text for text in texts)


def test_the_deck_gives_its_cards_to_print_and_says_what_its_mark_does():
    [deck] = described("plugins.deck.cards=[{text = 'Boo.', effect = 'clock', count = 3}]")
    assert deck.cards == (ExtraCard("Event cards", "Time runs out", "Boo.", 3),)
    told = "When your walk ends on a square with a question mark, draw an event card and do as it says."
    assert mark_in_words(load_ruleset("opera"), "?") == told
    assert mark_in_words(load_ruleset("opera", settings=["plugins.deck.marks=false"]), "?") == ""


@pytest.mark.parametrize(
    ("toml", "message"),
    [
        (
            "[plugins.deck]\nface = 7",
            '2: warning: plugins.deck.face is 7, which no die of "2d6" shows: no roll draws a card',
        ),
        (
            "[plugins.deck]\nface = 0",
            "1: warning: nothing draws from plugins.deck: give it a face, or draw a ? in the grid",
        ),
        (
            "[plugins.doubles]\nfaces = [7]",
            '1: warning: plugins.doubles can never fire: "2d6" has no such double',
        ),
    ],
)
def test_a_rule_that_can_never_fire_is_only_a_warning(toml, message, write):
    problems = []
    load_ruleset(write("a.toml", toml), warn=problems.append)
    assert list(map(str, problems)) == [f"a.toml:{message}"]


def test_the_new_dice_count_their_bonus_and_a_fixed_roll_is_no_double():
    scene = Scene(settings=["plugins.reroll.below=13", "movement.dice=2d6+1"])
    assert scene.play(Roll())[0].dice == (6, 6)
    scene = Scene(settings=["plugins.doubles={}", "movement.dice=2"])
    scene.play(Roll())
    assert scene.question.destinations.rooms == []
