from pathlib import Path

from rich.cells import cell_len

from clue_core import load_ruleset
from clue_drawing import colour_of, initials, ink_on


def test_a_theme_s_colour_wins():
    assert colour_of(load_ruleset(settings=['look.Rope.colour="#AB12CD"']), "Rope") == "#ab12cd"


def test_suspects_without_colours_get_different_ones():
    ruleset = load_ruleset(Path(__file__).with_name("odd.toml"))
    assert len({colour_of(ruleset, suspect) for suspect in ruleset.cards.suspects}) == 5


def test_ink_is_dark_on_light_and_light_on_dark():
    assert (ink_on("#e3b505"), ink_on("#1f3a34")) == ("#17130f", "#ffffff")


def test_classic_initials():
    assert " ".join(initials(load_ruleset()).values()) == "Sc Mu Wh Gr Pe Pl ca kn le re ro wr"


def test_initials_differ_and_fit_whatever_the_names(write):
    names = [f"Mr {n} Smith" for n in range(60)] + ["山田 太郎", "山田 太一", "!!", "ßß"]
    cards = f"suspects = {names}\nweapons = ['??']\nrooms = ['Hall']"
    labels = initials(load_ruleset(write("a.toml", f"board = false\n[cards]\n{cards}")))
    assert len(set(labels.values())) == 65
    assert {cell_len(label) for label in labels.values()} <= {1, 2}


def test_initials_that_look_alike_in_two_alphabets_are_not_both_used():
    labels = initials(load_ruleset(settings=['rename.Rope="Самовар"']))
    assert (labels["Candlestick"], labels["Самовар"]) == ("ca", "см")
