"""What `clue check` says of pictures and characters."""

from pathlib import Path

import pytest
from PIL import Image


@pytest.mark.parametrize(
    ("line", "warning"),
    [
        ('look.Rope.picture = "none.png"', 'the picture "none.png" is missing'),
        (
            'look.Rope.picture = "words.jpg"',
            'the picture "words.jpg" is left out: it is not a PNG, JPEG, WebP or HEIC file',
        ),
        ('look.Rope.picture = "cut.png"', 'the picture "cut.png" is left out: it cannot be read'),
        (
            'look.Rope.picture = "small.png"',
            'the picture "small.png" is too small to print well: it has 299 by 400 pixels, and needs 300 by 300',
        ),
        (
            'theme.cover = "small.png"',
            'the picture "small.png" is too small to print well: it has 299 by 400 pixels, and needs 740 by 840',
        ),
        ('theme.board = "wide.png"', 'the picture "wide.png" will be stretched to fit the grid'),
        ('theme.font = "words.jpg"', 'the font "words.jpg" cannot be embedded'),
        ('rename.Rope = "Rope ❤️"', 'the font lacks "❤" (U+2764), in the card "Rope ❤️"'),
        ('look.Rope.text = "With ❤️"', 'the font lacks "❤" (U+2764), in the text of "Rope"'),
        ('theme.story = "For שי"', 'the font lacks "ש" (U+05E9) and "י" (U+05D9), in the story.'),
        ('powers."Pet 🐕".do = ["extra-turn"]', 'the font lacks "🐕" (U+1F415), in "Pet 🐕"'),
    ],
)
def test_each_fault_is_a_warning_on_its_line(clue, write, line, warning):
    write("words.jpg", "no picture")
    Image.new("RGB", (299, 400)).save("small.png")
    Image.new("1", (2000, 1000)).save("wide.png")
    Image.effect_noise((400, 400), 50).save("whole.png")
    write("cut.png", Path("whole.png").read_bytes()[:9000])
    result = clue("check", write("a.toml", f'extends = "classic"\n{line}'))
    assert result.exit_code == 0
    assert f"a.toml:2: warning: {warning}" in result.stderr


def test_good_pictures_and_other_alphabets_pass(clue, write):
    Image.new("RGB", (300, 300)).save("写真.png")
    write("a.toml", 'look.Rope = { picture = "写真.png", text = "“Жизнь” — Ἑλένη" }')
    result = clue("check", "a.toml", "lighthouse")
    assert (result.exit_code, result.stderr) == (0, "")


def deck_of(count):
    cards = (f'decks.luck.cards.C{n} = {{ count = 100, do = ["miss-turn"] }}\n' for n in range(9))
    last = f'decks.luck.cards.Last = {{ count = {count - 900}, do = ["miss-turn"] }}\n'
    rule = 'rules.Luck = { on = "turn", do = [{ draw = "luck" }] }'
    return f'extends = "classic"\n{"".join(cards)}{last}{rule}'


def test_check_warns_of_a_deck_that_print_refuses_and_of_no_smaller_one(clue, write):
    result = clue("check", write("a.toml", deck_of(901)))
    assert result.exit_code == 0
    assert "a.toml:2: warning: the decks and powers have 901 cards" in result.stderr
    assert "the limit in print is 900" in clue("print", "a.toml").stderr
    assert clue("check", write("a.toml", deck_of(900))).stderr == ""


def test_check_warns_of_what_a_plugin_would_print(clue, write):
    plugin = """import clue_core as clue
@clue.hookimpl
def clue_describe():
    yield clue.ExtraCard("Pets", "The 🐕", "It barks.", 1000)
"""
    flags = "classic", "--plugin", write("pets.py", plugin)
    warned = clue("check", *flags).stderr
    assert "the decks and powers have 1,000 cards" in warned
    assert 'the font lacks "🐕" (U+1F415)' in warned


def test_an_alias_is_never_printed_so_the_font_need_not_have_it(clue, write):
    assert clue("check", write("a.toml", 'look.Rope.aliases = ["縄"]')).stderr == ""
