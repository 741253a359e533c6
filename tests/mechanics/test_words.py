"""The vocabulary in words, and read back from plain data."""

import attrs
import pytest

from clue_core import Plugins, Walk, field_of, key_types, load_ruleset
from clue_mechanics import STEPS, TRIGGERS, GoStep, MissTurnStep, RuleWords, Step, read_steps

RULESET = load_ruleset(settings=["counters.nerve={}", "counters.hours.shared=true"])
SENTENCES = [
    ({"see": "chosen-rival"}, "Choose a rival, and look at one of their cards. The card is picked at random."),
    ({"see": "here", "pick": "holder"}, "Look at one card of each rival in your room. Its holder picks the card."),
    ({"see": "aside"}, "Look at one of the cards set aside that you have not yet seen."),
    ("show-card", "Show everyone one of your cards."),
    ("show-hand", "Show everyone your whole hand."),
    ({"show": "Rope"}, "Show the Rope to everyone, or say that you do not hold that card."),
    ({"name": "weapons"}, "Name any weapon. Whoever holds that card shows it to everyone."),
    ({"name": "Rope"}, "Whoever holds the Rope shows that card to everyone."),
    ({"go": "Study"}, "Go straight to the Study."),
    ({"steps": -2}, "Take 2 off this turn's roll."),
    ({"ask": "rivals"}, "Name any 2 cards aloud. Your rivals answer in turn, as to a suggestion."),
    ("decline", "Give no answer. The asking goes on."),
    ("stay", "Your token stays where it is."),
    ({"give": "next", "who": "everyone"}, "Everyone does this: “Give a card to the player on your left. You pick the card.” Every card is picked before any changes hands."),
    ({"take": "aside"}, "Take one of the cards set aside into your hand, at random."),
    ({"swap": "Mrs. White"}, "Swap a card with Mrs. White. Each of you picks the card to give."),
    ("deal-out", "Shuffle your hand, and deal it from your left to the players who are still in."),
    ("end", "The game ends, and everyone loses."),
    ({"do": "win", "if": {"guilty": True, "in": "last-room"}}, "If your character's card is in the envelope and you are in the Dining Room: You win."),
    ({"do": "remove", "unless": {"last": True}}, "If another card like this one is left in the pile: Take this card out of the game."),
    ("reroll", "Throw your moving dice again."),
    ("move-again", "You may make one more move this turn."),
    ("suggest", "You may make one more suggestion this turn, in the room where you stand."),
    ("extra-turn", "Take another turn."),
    ("miss-turn", "Miss your next turn."),
    ("out", "You are out."),
    ("win", "You win."),
    ("all-lose", "The game ends, and everyone loses."),
    ({"draw": "kit"}, "Draw a card from the kit deck."),
    ("put-back", "Shuffle this card back into its deck."),
    ("remove", "Take this card out of the game."),
    ({"add": {"nerve": -3, "hours": 1}}, "Take 3 from your nerve. Add 1 to the table's hours."),
    ({"shut": ["Study", [4, 8]]}, "Shut every door of the Study. Shut the west door to the Hall."),
    ({"open": ["Study", "Hall"]}, "Open every door of the Study and the Hall."),
    ({"switch": [12, 15]}, "Open the west door to the Dining Room if it is shut, or else shut it."),
    ({"choose": {"Rest": "miss-turn", "Wait": []}}, "Choose one of these. Rest: “Miss your next turn.” Wait: “Nothing happens.”"),
    ({"say": "Boo.", "unless": {"at_least": {"hours": 2}, "at_most": {"round": 4}}}, "Unless all of this is so (the table's hours counter is at 2 or more and it is round 4 or earlier): Read out: “Boo.”"),
    ({"say": "Boo."}, "Read out: “Boo.”"),
    ({"do": "out", "who": "rivals", "unless": {"holds": ["Lamp", "Map"]}}, "Each of your rivals does this: “Unless you hold the Lamp or Map card (you must then show it): You are out.”"),
    ({"do": "win", "if": {"in": "Hall", "at_least": {"round": 3}}}, "If you are in the Hall and it is round 3 or later: You win."),
]  # fmt: skip


def told(*does):
    return RuleWords(RULESET).steps(read_steps(does, RULESET))


@pytest.mark.parametrize(("step", "sentence"), SENTENCES, ids=range(len(SENTENCES)))
def test_a_step_in_words(step, sentence):
    assert told(step) == sentence


def test_every_step_has_a_sentence_here_and_is_in_the_vocabulary():
    worded = {read_steps([step], RULESET)[0].verb for step, _ in SENTENCES}
    assert [verb for verb in STEPS if verb not in worded] == [], "add its sentence to SENTENCES"
    classes = [Step]
    for cls in classes:
        classes += cls.__subclasses__()
    assert {cls.verb for cls in classes if hasattr(cls, "verb")} == set(STEPS)


@pytest.mark.parametrize("cls", [*STEPS.values(), *TRIGGERS.values()])
def test_every_class_and_key_has_its_line_and_a_table_begins_with_its_verb(cls):
    assert cls.__doc__ and all(field_of(cls, key).metadata["doc"] for key in key_types(cls))
    assert cls.is_word or next(iter(key_types(cls))) == cls.verb


def test_a_card_that_is_spent_unasked_is_worded_so():
    block = "decks.kit.cards.Block={keep = true, spent = true}"
    rule = 'rules.Stay={on = "summoned", if.holds = "Block", do = "extra-turn"}'
    assert RuleWords(load_ruleset(settings=[block, rule])).rule("Stay") == (
        "When another player fetches your token: If you hold the Block card "
        "(you must then show it, and discard it): Take another turn."
    )


def test_quotes_show_where_a_condition_ends():
    step = {"do": ["show-hand", "out"], "if": {"at_most": {"nerve": 0}}}
    assert told(step, "reroll") == (
        "If your nerve counter is at 0 or less: “Show everyone your whole hand. You are out.” "
        "Throw your moving dice again."
    )


def test_every_trigger_has_a_sentence_of_its_own():
    values = {
        "die": 1,
        "face": "'x'",
        "land": "'x'",
        "pass": "'x'",
        "enter": "'Hall'",
        "zero": "'x'",
    }
    ons = {
        verb: f"{{{verb} = {values[verb]}}}" if verb in values else f"'{verb}'" for verb in TRIGGERS
    }
    rules = [f"rules.{verb}={{on = {on}, do = 'win'}}" for verb, on in ons.items()]
    ruleset = load_ruleset(
        settings=[*rules, "dice.x.faces='x'", "counters.x={}", "board.marks.x=[[4, 7]]"]
    )
    sentences = {RuleWords(ruleset).rule(verb) for verb in TRIGGERS}
    assert len(sentences) == len(TRIGGERS) and all(it.endswith(": You win.") for it in sentences)


def test_the_rule_sheet_and_the_cards_of_an_edition():
    [sheet] = Plugins().describe(load_ruleset("frostbound"))
    rules = {rule.title: rule.text for rule in sheet.rules}
    assert (
        rules["Frozen"]
        == "When your warmth counter falls to 0: Show everyone your whole hand. You are out."
    )
    assert (
        rules["Lifeline (3 cards)"]
        == "You must show it whenever Crevasse asks for it. Once shown, it is discarded."
    )
    assert (
        rules["Run for It"]
        == "Everyone has this power. Use it after you roll, before you move: Add 3 to this turn's roll. It costs 1 warmth. You may use it once a turn."
    )
    cards = {card.title: card for card in sheet.cards}
    assert cards["Dog Sled"][:3] == (
        "stores",
        "Dog Sled",
        "The dogs know a way in, drifts or no drifts. Use it before you roll: Go straight to any hut.",
    )
    assert (cards["Run for It"].deck, cards["Run for It"].count) == ("Powers", 5)


def test_a_mark_and_a_move_say_what_they_do_in_the_games_language():
    ruleset = load_ruleset("snooping")
    words, walk = RuleWords(ruleset), Walk((5, 8), 2, (), ())
    assert words.mark("keyhole").startswith(
        "When your walk crosses a square marked “keyhole”, or ends on one: Choose a rival"
    )
    assert (words.move(walk, (5, 6)), words.move(walk, (7, 8))) == (words.mark("keyhole"), "")
    assert (
        RuleWords(attrs.evolve(ruleset, language="de"))
        .mark("keyhole")
        .startswith("Wenn dein Weg über ein Feld")
    )


def test_a_plugins_does_is_read_as_steps():
    assert read_steps(["miss-turn", {"go": "Hall"}], RULESET) == (MissTurnStep(), GoStep("Hall"))
    assert read_steps([], RULESET) == ()


@pytest.mark.parametrize(
    "does",
    [
        None,
        7,
        ["fly"],
        [{"go": "Moon"}],
        [{"steps": "6"}],
        [object()],
        [{1: 2}],
        [[]],
        [{"choose": {}}],
        [{"see": "next", "go": "Hall"}],
        [{"steps": 1e999}],
    ],
)
def test_anything_else_is_no_steps(does):
    assert read_steps(does, RULESET) is None


def test_a_does_that_holds_itself_is_no_steps():
    does = [{}]
    does[0]["do"] = does
    assert read_steps(does, RULESET) is None


def test_what_a_python_plugin_brings_has_no_words_here():
    words = RuleWords(RULESET)
    asks = words.rule, words.counter, words.deck, words.die, words.usable, words.face, words.mark
    assert {words.card("kit", "Lamp"), *(ask("Lamp") for ask in asks)} == {""}


def test_a_printed_card_names_its_picture(write):
    write("lamp.png", b"")
    toml = '[powers.Glow]\ndo = "win"\npicture = "lamp.png"\n[powers.Dim]\ndo = "out"'
    ruleset = load_ruleset(write("a.toml", toml))
    glow, dim = Plugins().describe(ruleset)[0].cards
    assert (ruleset.files[glow.picture].name, dim.picture) == ("lamp.png", None)


@pytest.mark.parametrize(("edition", "is_told"), [("classic", True), ("frostbound", False)])
def test_the_rule_sheet_tells_nobody_of_their_guilt_where_detectives_play(edition, is_told):
    [sheet] = Plugins().describe(load_ruleset(edition, "culprit"))
    assert any(rule.text.startswith("At the deal") for rule in sheet.rules) == is_told
