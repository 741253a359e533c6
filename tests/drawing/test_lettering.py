"""The rule for fitting a name into a box: shrink, wrap between words, and only then hyphenate."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clue_drawing import long_words, site_syllables
from clue_drawing.lettering import Typesetter, screen_width

GERMAN = Typesetter(len, "de")  # Every letter is as wide as the size.


@pytest.mark.parametrize(
    ("text", "width", "lines", "size"),
    [
        ("Hochzeitstorte", 15, ("Hochzeitstorte",), 1),
        ("Hochzeitstorte", 8.4, ("Hochzeitstorte",), 0.6),
        ("Die Hochzeitstorte", 8.4, ("Die", "Hochzeitstorte"), 0.6),
        ("Hochzeitstorte", 6, ("Hoch-", "zeits-", "torte"), 0.7),
        ("ÜBERRASCHUNGEN", 6, ("ÜBERRA-", "SCHUNGEN"), 0.7),
        ("Müller-Lüdenscheidt", 13, ("Müller-", "Lüdenscheidt"), 1),
        ("Xxxxxxxxxxxxxxxxxxxx", 2, ("Xxxxxxxxxxxxxxxxxxxx",), 0.1),
        ("図書室の鍵", 3.1, ("図書室", "の鍵"), 1),
    ],
)
def test_a_name_shrinks_then_wraps_then_is_hyphenated(text, width, lines, size):
    fitted = GERMAN.fit(text, width, 9, 1)
    assert fitted.lines == lines
    assert fitted.size == pytest.approx(size, abs=0.01)


def test_a_word_takes_the_next_line_before_it_is_hyphenated():
    assert GERMAN.wrap("Wer hat Hochzeitstorte", 14) == ("Wer hat", "Hochzeitstorte")


def test_each_language_has_its_own_hyphenation_points():
    assert Typesetter(len, "en").wrap("Mademoiselle", 7) == ("Made-", "moi-", "selle")
    assert Typesetter(len, "fr").wrap("Mademoiselle", 8) == ("Mademoi-", "selle")


def test_no_line_begins_with_the_last_letter_of_a_compound_s_first_word():
    assert GERMAN.wrap("Junggesellinnenabschied", 15) == ("Junggesellin-", "nenabschied")


@given(st.text("aW -Жsch", max_size=80), st.floats(0.5, 9), st.floats(0.5, 9))
def test_any_text_fits_its_box_with_nothing_lost(text, width, height):
    fitted = Typesetter(screen_width).fit(text, width, height, 1)
    assert fitted.width <= width
    assert fitted.height <= height * 1.001
    bare = str.maketrans("", "", " -")
    assert "".join(fitted.lines).translate(bare) == text.translate(bare)


@pytest.mark.parametrize(("width", "height"), [(-1, 9), (0, 9), (9, 0), (9, -1)])
def test_a_box_with_no_room_gets_a_speck(width, height):
    fitted = GERMAN.fit("Tor", width, height, 1)
    assert fitted.lines == ("Tor",) and 0 < fitted.size < 0.01


def test_french_punctuation_stays_on_the_line_of_its_word():
    lines = Typesetter(len, "fr").wrap("Qui dit « oui » ici ? Moi !", 7)
    assert lines == ("Qui dit", "« oui »", "ici ?", "Moi !")


def test_a_page_and_a_site_are_told_the_syllables():
    assert long_words(["Die Hochzeitstorte, Musikzimmer"], "de") == {
        "Hochzeitstorte": ["Hoch", "zeits", "torte"]
    }
    assert json.loads(site_syllables(["Die Hochzeitstorte"], ["de"])) == {
        "de": {"hochzeitstorte": [4, 9]}
    }
