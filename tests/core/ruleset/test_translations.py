from pathlib import Path

import pytest
from PIL import Image

from clue_core import (
    LANGUAGES,
    BadFile,
    Lineup,
    Plugins,
    Suggested,
    TomlFile,
    Wording,
    draft_ruleset,
    load_ruleset,
    read_seats,
)

HOUSE_RULES = [
    name for name, path in Plugins().rulesets().items() if "name" not in TomlFile.read(path).data
]
CLASSICS = {"en": "classic", "fr": "french", "es": "spanish", "de": "german"}
TOLL = """
counters.coins.start = 2
decks.luck.cards.Toll = { text = "Pay.", picture = "toll.png", do = [{ add = { coins = -1 } }] }
rules.Luck = { on = "doubles", if = { at_least = { round = 2 } }, do = [{ draw = "luck" }] }

[translations.fr]
coins = "pièces"
luck = "chance"
Luck = "Chance"
Toll = "Péage"
"Pay." = "Payez\u00a0!"
round = "manche"
"""


def layer(text, name="mine.toml"):
    Path(name).write_text(text, encoding="utf-8")
    return name


@pytest.mark.parametrize("rule", HOUSE_RULES)
def test_a_shipped_house_rule_has_nothing_left_in_another_language(rule):
    for language in LANGUAGES:
        assert load_ruleset(CLASSICS[language], rule).foreign_text == ()


@pytest.mark.parametrize("layers", [("german", "powers"), ("powers", "german")])
def test_the_order_of_the_layers_does_not_matter(layers):
    assert list(load_ruleset(*layers).tables["powers"]) == [
        "Lauschen",
        "Hintertreppe",
        "Noch eine Frage",
    ]


@pytest.mark.parametrize("name", ["Eavesdrop", "Lauschen"])
def test_a_setting_takes_either_name(name):
    powers = load_ruleset("german", "powers", settings=[f"powers.{name}.uses=2"]).tables["powers"]
    assert [power["uses"] for power in powers.values()] == [2, 1, 1]


def test_a_setting_reaches_into_a_list_by_the_translated_names():
    setting = 'decks.chance.cards."Péage".do.0.add."pièces"=-2'
    decks = load_ruleset("french", layer(TOLL), settings=[setting]).to_data()["decks"]
    assert decks["chance"]["cards"]["Péage"]["do"] == [{"add": {"pièces": -2}}]


def test_a_file_extends_a_house_rule_by_its_written_names_and_may_translate_them_otherwise():
    text = 'extends = ["german", "powers"]\npowers."Back Stairs" = false\ntranslations.de.Eavesdrop = "Horchen"'
    assert list(load_ruleset(layer(text)).tables["powers"]) == ["Horchen", "Noch eine Frage"]


def test_references_texts_and_pictures_follow_an_author_s_own_translations():
    Image.new("RGB", (300, 300)).save("toll.png")
    ruleset = load_ruleset("french", layer(TOLL))
    data = ruleset.to_data()
    card = {"text": "Payez\u00a0!", "picture": "toll.png", "do": [{"add": {"pièces": -1}}]}
    assert data["decks"] == {"chance": {"cards": {"Péage": card}}}
    assert data["rules"]["Chance"]["do"] == [{"draw": "chance"}]
    assert data["rules"]["Chance"]["if"] == {"at_least": {"round": 2}}
    assert list(ruleset.files) == [("decks", "chance", "cards", "Péage", "picture")]
    assert load_ruleset(layer(ruleset.to_toml(), "whole.toml")) == ruleset


def test_a_name_that_the_edition_has_already_is_not_taken_from_it():
    own = layer('extends = "german"\npowers.Hintertreppe.do = ["extra-turn"]')
    powers = load_ruleset(own, "powers").tables["powers"]
    assert list(powers) == ["Hintertreppe", "Lauschen", "Back Stairs", "Noch eine Frage"]


def test_a_mistyped_key_is_warned_of_but_not_one_whose_power_a_later_layer_removes():
    text = 'extends = "powers"\npowers."Back Stairs" = false\n[translations.de]\nEvesdrop = "Ohr"'
    assert [str(it) for it in draft_ruleset(layer(text)).problems] == [
        'mine.toml:4: warning: no rule, mark or label has the name or text "Evesdrop", '
        'so it is not translated. Did you mean "Eavesdrop"?'
    ]


def test_a_translation_that_is_no_name_is_an_error_at_its_table():
    own = layer(f'extends = ["german", "powers"]\n\n[translations.de]\nEavesdrop = "{"x" * 81}"')
    with pytest.raises(BadFile, match=r"mine.toml:3: .*80 characters"):
        load_ruleset(own)


@pytest.mark.parametrize(
    ("text", "languages"),
    [
        ('extends = "carnival"', []),
        ('extends = "carnival"\nlanguage = "fr"', ["en"]),
        ('language = "de"', ["en"]),  # Classic's cards.
        ('extends = "german"\nlanguage = "en"', ["de"]),
        ('extends = "german"\npowers.Tanz.do = ["extra-turn"]', []),
        ('extends = "french"\ntheme.story = "The cake is gone, and nobody saw it go."', ["en"]),
        ('theme.story = "Die Torte ist weg, und niemand hat den Dieb gesehen."', ["de"]),
        ('theme.story = "The die is cast at Café Noël."', []),
    ],
)
def test_text_in_another_language_is_found(text, languages):
    assert [it.language for it in load_ruleset(layer(text)).foreign_text] == languages


@pytest.mark.parametrize(
    "command",
    [
        ("run", "--players", "logic,logic"),
        ("print", "--parts", "rules"),
        ("export", "--out", "a.zip"),
    ],
)
def test_a_command_tells_of_it_first(clue, command):
    result = clue(*command, "--ruleset", "classic", "--set", "language=fr")
    assert result.stderr.startswith(
        "Ce jeu est en français, mais une partie de son texte est en anglais"
    )


@pytest.mark.parametrize("rule", ["powers", "snooping", "naming-cards", "together", "pass-a-card"])
def test_a_translated_game_is_the_same_game(rule):
    def played(language):
        ruleset = load_ruleset(rule, settings=[f"language={language}"])
        with Lineup(ruleset, read_seats("logic,logic,logic", ruleset), Plugins()).table(
            "7"
        ) as table:
            while table.question:
                table.step()
            return [it if isinstance(it, Suggested) else type(it) for it in table.events]

    assert played("de") == played("en")


def test_the_notice_is_in_the_reader_s_language():
    ruleset = load_ruleset("german", layer('powers.Peek.do = ["extra-turn"]'))
    assert Wording(ruleset).foreign_text_notices() == [
        "Dieses Spiel ist auf Deutsch eingestellt, aber ein Teil seiner Texte ist auf Englisch, etwa „Peek“."
    ]
    assert Wording(load_ruleset()).foreign_text_notices(ruleset) == [
        "This game is set to German, but some of its text is in English, such as “Peek”."
    ]
