"""Files as editors and people really write them."""

import pytest
import tomli_w

from clue_core import BadFile, draft_ruleset, find_name, load_ruleset


def said(write, text):
    warnings = []
    try:
        load_ruleset(write("a.toml", text), warn=warnings.append)
    except BadFile as error:
        return str(error)
    return "\n".join(map(str, warnings))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            'name = "Wedding”\n',
            "a.toml:1: is not valid TOML: Illegal character '\\n'. The line has a curly quote, ”",
        ),
        ('```toml\nname = "X"\n```', "The line with ``` came along from a web page"),
        ("name = “Wedding”\n", "The line has a curly quote, “"),
        ("name = ‘Wedding’\n", "The line has a curly quote, ‘"),
        ('{\\rtf1\\ansi name = "X"}', "a.toml:1: is rich text, not plain text"),
        ('name = "X"'.encode("utf-16"), "a.toml:1: is UTF-16, not UTF-8"),
        ('name = "X"'.encode("utf-16-le"), "a.toml:1: is UTF-16, not UTF-8"),
        ('name = "X"'.encode("utf-16-be"), "a.toml:1: is UTF-16, not UTF-8"),
        ('cards.weapons = ["刀、"，"枪"]', 'The line has a full-width "，"'),
        ('look.plum.picture = "photos\\new.jpg"', "Between double quotes, \\ starts a code"),
        ('look.plum.picture = "photos\\ann.jpg"', "Between double quotes, \\ starts a code"),
        ('look.plum.picture = "photos\\Uncle.jpg"', "Between double quotes, \\ starts a code"),
        ('look.plum.picture = "photos\\bob.jpg"', "A \\ starts one: write a path with /"),
        (
            '[cards]\nweapons = ["Axe”, “Bow", "Cup"]',
            'a.toml:2: warning: "Axe”, “Bow" is read as one name, since its quotes are curly',
        ),
    ],
)
def test_the_message_names_the_cause(write, text, cause):
    assert cause in said(
        write, ('extends = "classic"\n' + text) if "[cards]" in str(text) else text
    ).replace("a.toml:3", "a.toml:2")


def test_accents_may_be_left_out_unless_they_tell_names_apart():
    assert find_name("zoe", ["Zoë Hart", "Ann"]) == "Zoë Hart"
    names = ["Łukasz", "Søren", "Sœur Anne", "Işıl"]
    assert [find_name(it, names) for it in ("lukasz", "soren", "soeur", "isil")] == names
    assert find_name("rene", ["René", "Rene"]) == "Rene"


def test_a_colour_may_be_named():
    ruleset = load_ruleset(settings=["theme.ground=Dark Blue", "look.plum.colour=teal"])
    assert (ruleset.theme.ground, ruleset.look["Professor Plum"].colour) == ("#00008b", "#008080")


def test_a_story_keeps_its_lines(write):
    text = 'theme.story = """\r\nFor Ann.  \r\n\r\n  With love.\r\n"""'
    assert load_ruleset(write("a.toml", text)).theme.story == "For Ann.\n\nWith love."


def test_a_renamed_room_loses_the_forms_of_its_old_name(write):
    below = write("a.toml", 'look.Hall.forms.the = "le hall"')
    assert not load_ruleset(below, write("b.toml", 'rename.Hall = "Cave"')).look["Cave"].forms


def test_a_draft_has_its_problems_and_may_be_unsaved(tmp_path):
    path = tmp_path / "new.toml"
    draft = draft_ruleset(path, texts={path: 'name = "New"\n[movement]\nstay = 3'})
    assert draft.ruleset.name == "New"
    assert [(it.line, it.key) for it in draft.problems] == [(3, ("movement", "stay"))]


def test_a_new_grid_drops_the_drawing_of_the_old_and_false_removes_a_themes_key(write):
    write("plan.png", b"")
    below = write("a.toml", '[theme]\nboard = "plan.png"\nstory = "Once"\nground = "navy"')
    above = load_ruleset("classic").to_data()["board"]
    theme = load_ruleset(
        below, write("b.toml", tomli_w.dumps({"board": above, "theme": {"story": False}}))
    ).theme
    assert (theme.board, theme.story, theme.ground) == (None, None, "#000080")


def test_a_name_is_not_taken_for_a_keys_own_word(write):
    named = write("a.toml", 'setup.first = "plum"')
    ruleset = load_ruleset(named, write("b.toml", 'rename.plum = "Random"'))
    assert ruleset.setup.first == "Random"
    assert load_ruleset(write("c.toml", ruleset.to_toml())) == ruleset
    assert load_ruleset(settings=["setup.first=Random"]).setup.first == "random"
    assert (
        load_ruleset(settings=["rename.plum=Dr Random", "setup.first=Random"]).setup.first
        == "random"
    )


def test_a_slip_in_a_key_that_takes_names_and_words_lists_the_words(write):
    message = 'there is no character "randm". Did you mean "random"? The key also takes "in-order" or "random".'
    assert message in said(write, 'setup.first = "randm"')


def test_removing_what_is_not_there_is_pointed_out(write):
    write("b.toml", '[rules.Raven]\non = "doubles"\ndo = "extra-turn"')
    message = 'a.toml:2: warning: rules.Ravn = false removes nothing. Did you mean "Raven"?'
    assert said(write, 'extends = "b.toml"\nrules.Ravn = false') == message
