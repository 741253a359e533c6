import pytest
from PIL import Image

from clue_core import ClueError, Plugins, load_ruleset
from clue_mechanics import Condition, mechanics_of
from tests.studio.authoring import Author

THEMED = """\
extends = "classic"  # the usual house

[look]
plum.text = "Absent-minded."  # from the novel
"Library".forms.in = "among the books"

[accusation]
where = ["library", "Hall"]

[powers.Browse]
player = "Professor Plum"
do = [{ go = "Library" }, { say = "Library" }]
"""


def test_a_rename_follows_everywhere_and_keeps_each_comment():
    author = Author(THEMED)
    author.edit("rename", name="Professor Plum", to="Zoë")
    author.edit("rename", name="Library", to="Attic")
    assert author.text == (
        THEMED.replace("plum.", '"Zoë".').replace('"Professor Plum"', '"Zoë"')
        .replace('"Library".forms.in = "among the books"\n', "")
        .replace('"library"', '"Attic"').replace('go = "Library"', 'go = "Attic"')
        + '\n[rename]\n"Professor Plum" = "Zoë"\nLibrary = "Attic"\n'
    )  # fmt: skip
    assert author.ruleset.layout.starts["Zoë"] == (5, 0)


def test_a_name_changed_back_needs_no_rename():
    author = Author('[rename]\nrope = "Scarf"\n')
    author.edit("rename", name="Scarf", to="Tie")
    assert author.text == '[rename]\nrope = "Tie"\n'
    author.edit("rename", name="Tie", to="Rope")
    assert author.text == "[rename]\n"


def test_a_removed_cards_name_can_be_used_again():
    author = Author("")
    author.edit("remove-card", name="Knife")
    author.edit("rename", name="Rope", to="Knife")
    assert author.ruleset.cards.weapons == (
        "Candlestick",
        "Lead Pipe",
        "Revolver",
        "Knife",
        "Wrench",
    )
    assert len(author.ruleset.cards.rooms) == 9


@pytest.mark.parametrize("name", ["opera", "frostbound", "carnival"])
def test_names_of_a_whole_edition_are_replaced_in_its_own_file_and_from_above(name):
    before = load_ruleset(name).to_toml()
    for text in (before, f'extends = "{name}"'):
        author, expected = Author(text), load_ruleset(name)
        names = [expected.characters[0], expected.cards.rooms[0], expected.cards.weapons[0]]
        for n, old in enumerate(names):
            author.edit("rename", name=old, to=f"New {n}")
        renames = [f'rename."{old}"=New {n}' for n, old in enumerate(names)]
        assert author.ruleset == load_ruleset(name, settings=renames)


def test_tokens_keep_their_starts_when_the_order_changes_and_a_new_one_gets_a_start():
    author, starts = Author('extends = "classic"'), dict(load_ruleset().layout.starts)
    author.edit("move-card", name="Professor Plum", to=0)
    author.edit("remove-card", name="Mrs. White")
    del starts["Mrs. White"]
    assert author.ruleset.characters[:2] == ("Professor Plum", "Miss Scarlett")
    assert author.ruleset.layout.starts == starts
    author.edit("add-cards", group=["cards", "suspects"], typed="Ann, Bo")
    assert len(set(author.ruleset.layout.starts.values())) == 7
    assert "grid" not in author.text


def test_a_category_is_added_renamed_and_removed_with_its_slot():
    author = Author("")
    author.edit("add-cards", group=["cards", "extra", "motives"])
    author.edit("put", path=["words", "suggestion"], value="{suspect} for {motive}")
    assert author.ruleset.cards.extra["motives"] == ("Motive 1", "Motive 2", "Motive 3")
    author.edit("rename-category", group=["cards", "extra", "motives"], to="hours")
    assert author.ruleset.words["suggestion"] == "{suspect} for {hours}"
    author.edit("remove-category", group=["cards", "extra", "hours"])
    assert author.ruleset == load_ruleset()


def test_detectives_take_over_the_tokens_and_give_them_back():
    author = Author("")
    author.edit("add-cards", group=["setup", "detectives"], typed="Ann, Bo, Cy")
    assert list(author.ruleset.layout.starts) == ["Ann", "Bo", "Cy"]
    author.edit("remove-category", group=["setup", "detectives"])
    assert author.ruleset.layout.starts == load_ruleset().layout.starts


def test_classics_names_are_translated_but_not_the_authors_own():
    author = Author('language = "fr"\n[rename]\nRope = "Écharpe"\n')
    author.edit("usual-names")
    ruleset, french = author.ruleset, load_ruleset("french")
    assert (ruleset.cards.rooms, ruleset.cards.weapons[4]) == (french.cards.rooms, "Écharpe")
    assert ruleset.look["Cuisine"].forms["the"] == "la Cuisine"


def test_a_renamed_counter_or_deck_is_followed_by_the_rules_that_name_it():
    tables = load_ruleset("frostbound").tables
    counter, deck = next(iter(tables["counters"])), next(iter(tables["decks"]))
    for text in ('extends = "frostbound"', Plugins().rulesets()["frostbound"].read_text("utf-8")):
        author = Author(text)
        author.edit("rename-key", path=["counters", counter], to="pluck")
        author.edit("rename-key", path=["decks", deck], to="luck")
        after = author.ruleset.tables
        assert (list(after["counters"]), "luck" in after["decks"], deck in after["decks"]) == (
            ["pluck"],
            True,
            False,
        )


def test_an_inherited_power_is_removed_and_a_house_rule_switched():
    author = Author("")
    author.edit("house-rule", name="powers", on=True)
    first, *others = author.ruleset.tables["powers"]
    author.edit("remove", path=["powers", first])
    assert list(author.ruleset.tables["powers"]) == others
    author.edit("house-rule", name="powers", on=False)
    assert author.ruleset == load_ruleset()


def test_a_house_rule_takes_the_place_of_the_files_own_switch():
    author = Author('disproval.chooser = "holder"\ndisproval.show = "one"\n')
    house = author.workspace.state("rules")["rules"]["house"]
    assert [it["name"] for it in house if it["on"]] == ["holder-chooses"]
    author.edit("house-rule", name="holder-chooses", on=False)
    author.edit("house-rule", name="show-all", on=True)
    assert (author.ruleset.disproval.chooser, author.ruleset.disproval.show) == ("suggester", "all")


def test_a_part_taken_out_of_an_inherited_condition_stays_out(write):
    write(
        "below.toml",
        'counters.c.start = 1\npowers.P = { do = "out", if = { in = "Hall", at_least.c = 1 } }',
    )
    author = Author('extends = "below.toml"')
    author.edit("put", path=["powers", "P", "if"], value={"player": ["Mrs. White"]})
    assert mechanics_of(author.ruleset).powers["P"].if_ == Condition(player=("Mrs. White",))


def test_a_french_author_is_reminded_of_articles():
    author = Author('extends = "french"')
    author.edit("rename", name="Corde", to="Écharpe")
    assert author.messages == ["Choose an article for Écharpe, so that sentences read well."]
    author.edit("put", path=["look", "Écharpe", "forms"], value={"the": "l’Écharpe"})
    assert author.messages == []


def test_a_key_is_changed_as_the_author_spelt_it_and_unknown_keys_stay():
    author = Author("mine = 1\n[Setup]\nmax-players = 4\n")
    author.edit("put", path=["setup", "max_players"], value=5)
    assert author.text == "mine = 1\n[Setup]\nmax-players = 5\n"
    assert [(it["path"], it["fix"]) for it in author.problems] == [(("mine",), "remove")]


@pytest.mark.parametrize(
    ("do", "fields", "message"),
    [
        ("rename", {"name": "Rope", "to": "hall"}, 'There is already a "Hall"'),
        ("rename", {"name": "Rope", "to": "x" * 81}, "limit of 80 characters"),
        ("rename", {"name": "Rope", "to": "\x1b[31m"}, "control codes"),
        ("add-cards", {"group": ["cards", "weapons"], "typed": "Pan, pan"}, "There is already"),
        (
            "add-cards",
            {"group": ["cards", "weapons"], "names": [*map(str, range(280))]},
            "at most 300",
        ),
        ("remove-category", {"group": ["cards", "rooms"]}, "Every edition has"),
        ("house-rule", {"name": "../x.toml", "on": True}, "There is no house rule"),
    ],
)
def test_a_refused_edit_changes_nothing(do, fields, message):
    author = Author(THEMED)
    with pytest.raises(ClueError, match=message):
        author.edit(do, **fields)
    assert author.text == THEMED


def test_a_problem_in_a_rule_is_on_its_field_and_the_rule_keeps_its_form():
    author = Author('powers.Browse = { player = "Nemo", do = "extra-turn" }')
    [problem] = author.problems
    assert (problem["pane"], problem["path"][:3]) == ("rules", ("powers", "Browse", "player"))
    assert problem["message"] == '“Who has it” of Browse: there is no character "Nemo".'
    assert author.workspace.state("rules")["data"]["powers"]["Browse"]["player"] == "Nemo"


def test_further_categories_keep_the_order_that_they_are_given():
    author = Author("")

    def order():
        return list(author.ruleset.cards.categories)[3:]

    for name in ("motives", "hours", "alibis"):
        author.edit("add-cards", group=["cards", "extra", name])
    assert order() == ["motives", "hours", "alibis"]
    author.edit("move-category", name="alibis", to=1)
    author.edit("rename-category", group=["cards", "extra", "motives"], to="reasons")
    assert order() == ["reasons", "alibis", "hours"]
    author.edit("remove-category", group=["cards", "extra", "reasons"])
    assert (order(), "order" in author.text) == (["alibis", "hours"], False)


def test_a_new_language_asks_for_new_articles_and_offers_its_own_names():
    author = Author(
        'extends = "french"\nrename.Corde = "Louche"\nlook.Louche.forms.the = "la Louche"'
    )
    assert author.messages == []
    author.edit("language", language="de")
    author.edit("usual-names")
    assert author.ruleset.cards.rooms == load_ruleset("german").cards.rooms
    assert author.messages == ["Choose an article for Louche, so that sentences read well."]
    author.edit("language", language="en")
    author.edit("usual-names")
    assert author.ruleset.cards.rooms == load_ruleset().cards.rooms
    assert author.messages[0].startswith("Choose an article for Revolver and Hall")  # Still "le".


def test_a_shipped_edition_s_english_articles_are_asked_for_again_in_french():
    author = Author('extends = "lighthouse"\nlanguage = "fr"')
    names = author.workspace.state("words")["words"]["names"]
    cards = author.ruleset.cards
    assert {it["name"] for it in names if it["bare"]} == {*cards.weapons, *cards.rooms}


def test_a_photo_is_cropped_round_its_focus_until_it_would_blur_and_turns_with_it():
    photo = Image.new("RGB", (1200, 600), "white")
    photo.paste("red", (1060, 100, 1100, 140))
    photo.save("all.png")
    author = Author('look.Rope = { picture = "all.png", focus = [0.9, 0.2] }')

    def shown():
        picture, (x, y) = (
            Image.open(author.ruleset.pictures["Rope"]),
            author.ruleset.look["Rope"].focus,
        )
        return picture.size, picture.getpixel((x * picture.width, y * picture.height))[1] < 40

    author.edit("turn-picture", path=["look", "Rope", "picture"])
    assert (shown(), author.ruleset.look["Rope"].focus) == (((600, 1200), True), (0.8, 0.9))
    for side in (420, 300):
        author.edit("crop-closer", name="Rope")
        assert shown() == ((side, side), True)
    with pytest.raises(ClueError, match="would print blurred"):
        author.edit("crop-closer", name="Rope")


@pytest.mark.parametrize(
    "text",
    [
        'extends = "lighthouse"',
        'extends = "lighthouse"\nlook.Mallet = { picture = "old.png", focus = [0, 0], fit = "whole" }',
    ],
)
def test_a_photo_that_is_replaced_takes_its_focus_with_it(text):
    for name in ("old.png", "new.png"):
        Image.new("RGB", (400, 400)).save(name)
    author = Author(text)
    author.edit("put", path=["look", "Mallet", "picture"], value="new.png")
    look = author.ruleset.look["Mallet"]
    assert (look.picture, look.focus, look.fit) == ("new.png", None, None)


def test_a_focus_asks_for_a_crop_and_turns_with_the_cover():
    Image.new("RGB", (400, 200)).save("a.png")
    author = Author('theme = { cover = "a.png", cover_fit = "whole" }')
    author.edit("set-focus", path=["theme", "cover"], focus=[0.9, 0.2])
    author.edit("turn-picture", path=["theme", "cover"])
    assert (author.ruleset.theme.cover_focus, author.ruleset.theme.cover_fit) == ((0.8, 0.9), None)


def test_a_house_rule_that_comes_with_the_edition_below_can_be_switched_off():
    author = Author('extends = "opera"')
    assert "The house rule “Everyone answers”" in author.workspace.state("try")["trials"]["rules"]
    author.edit("house-rule", name="everyone-answers", on=False)
    assert author.ruleset.disproval.responders == "first"


@pytest.mark.parametrize(
    "text", ["#\n" * 10_001, f"junk = {[1] * 10_000}"], ids=["lines", "values"]
)
def test_a_file_past_the_limit_is_not_edited(text):
    with pytest.raises(ClueError, match="past the limit of 10,000 lines or values"):
        Author(text).edit("put", path=["name"], value="A")
