from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from clue_core import load_ruleset
from clue_drawing import colour_of, initials, ink_on, theme_of
from clue_drawing.monograms import mark_signs
from clue_drawing.palette import contrast, theme_from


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


def test_a_theme_keeps_classic_s_colours_where_it_gives_none():
    theme = theme_of(load_ruleset(settings=["theme.ground=mistyrose"]))
    assert (theme.ground, theme.accent, theme.paper) == ("#ffe4e1", "#d8b45f", "#fbf5e4")
    assert theme.on_ground == "#17130f"


COLOURS = st.binary(min_size=3, max_size=3).map(lambda rgb: f"#{rgb.hex()}")


@given(COLOURS, COLOURS, COLOURS)
def test_every_ink_of_any_theme_can_be_read(ground, accent, paper):
    theme = theme_from(ground, accent, paper)
    inks = {theme.on_ground: ground}, {theme.trim: ground}, {theme.on_accent: accent}
    for pair in (*inks, {theme.on_paper: paper}, {theme.heading: paper}):
        assert contrast(*pair.popitem()) >= 4.5


def test_detectives_have_colours_and_the_first_pick_of_initials():
    ruleset = load_ruleset(settings=['setup.detectives=["Ann Plum","Bo"]'])
    assert [colour_of(ruleset, who) for who in ("Ann Plum", "Bo")] == ["#d7263d", "#e3b505"]
    assert [initials(ruleset)[who] for who in ("Ann Plum", "Professor Plum")] == ["Pl", "Pp"]


def test_each_mark_has_a_sign_of_its_own():
    marks = 'board.marks={star=[[5,1]], clock=[[5,2]], crate=[[5,3]], "井"=[[5,4]]}'
    assert "".join(mark_signs(load_ruleset(settings=[marks])).values()) == "★CRA"
