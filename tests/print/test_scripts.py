"""Any alphabet is printed rightly or refused."""

from pathlib import Path

import matplotlib
import pytest
import reportlab
from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from pypdf import PdfReader

from clue_core import ClueError, load_ruleset
from clue_print import Printout
from clue_print.print_job import PrintJob
from clue_print.typeface import Typeface
from tests.print.pages import near_black, picture, text

ODD = Path(__file__).parent.parent / "drawing" / "odd.toml"
SANS = Path(
    matplotlib.get_data_path(), "fonts", "ttf", "DejaVuSans.ttf"
)  # It has Arabic and Hebrew.


def glyphs(typeface, line):
    """The names of a line's shaped glyphs, and its plain stretches, from left to right."""
    return [
        name
        for run in typeface.runs(line, False)
        for name in (
            [run.font.shaper.glyph_to_string(it.number) for it in run.glyphs]
            if run.glyphs
            else [run.text]
        )
    ]


def devanagari_font(rules):
    """An OpenType font of two black squares: the consonant ka, and the vowel sign i."""
    pen, names = T2CharStringPen(900, None), [".notdef", "ka", "i"]
    pen.moveTo((0, 0))
    for corner in ((800, 0), (800, 800), (0, 800)):
        pen.lineTo(corner)
    pen.closePath()
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({0x915: "ka", 0x93F: "i"})
    builder.setupCFF("Squares", {}, dict.fromkeys(names, pen.getCharString()), {})
    builder.setupHorizontalMetrics(dict.fromkeys(names, (900, 0)))
    builder.setupHorizontalHeader()
    if rules:
        addOpenTypeFeaturesFromString(
            builder.font, "languagesystem dev2 dflt; feature pres { sub i by i; } pres;"
        )
    builder.save("squares.otf")
    return Path("squares.otf")


def test_hebrew_runs_leftwards_with_its_digits_and_brackets():
    assert glyphs(Typeface(SANS), "אב (12)") == [
        "parenleft",
        "12",
        "parenright",
        "space",
        "uni05D1",
        "uni05D0",
    ]


def test_arabic_letters_are_joined():
    # Final dal, medial meem, medial hah and initial meem.
    assert glyphs(Typeface(SANS), "محمد") == ["uniFEAA", "uniFEE4", "uniFEA4", "uniFEE3"]


def test_leftward_names_keep_their_order_in_an_english_list():
    job = PrintJob(load_ruleset(settings=['rename.Rope="אב"', 'rename.Knife="גד"']), font=SANS)
    (line,) = job.wrap("אב, גד go", 99, 1)
    assert glyphs(job.typeface, line) == [
        "uni05D1",
        "uni05D0",
        ", ",
        "uni05D3",
        "uni05D2",
        " ",
        "go",
    ]


def test_an_indic_vowel_sign_goes_before_its_consonant():
    assert glyphs(Typeface(devanagari_font(rules=True)), "कि") == ["i", "ka"]


def test_shaped_text_reaches_the_page():
    def ink(story):
        ruleset = load_ruleset(settings=[f'theme.story="{story}"'])
        return near_black(
            picture(Printout(ruleset, parts=["story"], font=devanagari_font(True)), 0)
        )

    # Eight squares of 6.4 mm, on a page of 210 by 297.
    assert (ink("कि कि कि कि .") - ink(".")) * 210 * 297 == pytest.approx(8 * 6.4**2, rel=0.15)


@pytest.mark.parametrize("name", ["שרה", "محمد", "कि"])
def test_a_script_is_refused_without_a_font_that_has_its_rules(name):
    with pytest.raises(ClueError, match="the font lacks"):
        Printout(
            load_ruleset(settings=[f'rename.Rope="{name}"']),
            parts=["cards"],
            font=devanagari_font(rules=False),
        )


def test_names_stay_text_in_any_alphabet_from_embedded_fonts(clue):
    assert clue("print", ODD).exit_code == 0
    for name in ("<b>&[red]{0}", "=1+1", "Ἑλένη Παπαδοπούλου", "Фёдор Михайлович", "(Nguyễn)"):
        assert name in text("odd.pdf", 3)
    fonts = PdfReader("odd.pdf").pages[2]["/Resources"]["/Font"].values()
    assert all("/FontFile2" in font["/FontDescriptor"] for font in fonts)


def test_a_character_that_the_font_lacks_is_reported_and_the_old_file_kept(clue, write):
    clue("print", "--parts", "envelope")
    old = Path("classic.pdf").read_bytes()
    result = clue("print", "--set", "board=false", "--set", 'rename.Rope="縄"')
    assert result.exit_code == 1
    assert "U+7E04" in result.stderr
    assert [(file.name, file.read_bytes()) for file in Path().iterdir()] == [("classic.pdf", old)]


def test_the_theme_s_font_is_used_and_the_usual_one_fills_its_gaps(clue, write):
    write("Vera.ttf", (Path(reportlab.__file__).parent / "fonts" / "Vera.ttf").read_bytes())
    clue("print", ODD, "--set", "theme.font=Vera.ttf")
    fonts = PdfReader("odd.pdf").pages[2]["/Resources"]["/Font"].values()
    assert any("Vera" in font["/BaseFont"] for font in fonts)
    assert "Фёдор" in text("odd.pdf", 3)
