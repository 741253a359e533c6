import sys
from pathlib import Path

import pytest
import reportlab
from PIL import Image
from pypdf import PdfReader

from clue_core import Plugins, load_ruleset
from clue_drawing.printing.board import tiling
from clue_drawing.printing.cards import card_pages
from clue_drawing.printing.edition import PAPERS, Edition
from clue_drawing.printing.typeface import Typeface
from clue_drawing.shapes import Box, Group

ODD = Path(__file__).parent.parent / "drawing" / "odd.toml"


def captions(file):
    return [entry.title for entry in PdfReader(file).outline]


def text(file, page):
    return " ".join(PdfReader(file).pages[page - 1].extract_text().split())


def test_classic_has_every_part(clue):
    assert clue("print", "classic").stdout.startswith("Wrote classic.pdf: 19 pages.")
    assert [caption.split()[0].strip(",") for caption in captions("classic.pdf")] == [
        "Cover",
        "Rules",
        *["Cards", "Backs"] * 3,
        *["Board"] * 6,
        "Tokens",
        "The",
        *["Notebook"] * 3,
    ]
    assert "Miss Scarlett" in text("classic.pdf", 3)
    assert "Cards pages 3–8" in text("classic.pdf", 1)


def test_letter_paper_and_a_rule_sheet_from_the_ruleset_s_values(clue, write):
    write("a.csv", "K,W<,W,W,W>,H\nK,W,W,W,W,H")
    clue("import", "a.csv", "--out", "a.toml")
    clue("print", "a.toml", "--paper", "Letter", "--set", "movement.dice=3d4", "--out", "a.pdf")
    assert [round(side) for side in PdfReader("a.pdf").pages[0].mediabox] == [0, 0, 612, 792]
    assert "Roll 3 dice with 4 sides" in text("a.pdf", 2)
    assert "Trim at the marks. A square is 26 mm." in text("a.pdf", 1)  # One page needs no tape.


def test_a_game_of_cards_has_no_board_or_tokens(clue):
    clue("print", "cards-only")
    assert not [it for it in captions("cards-only.pdf") if it.startswith(("Board", "Tokens"))]


def test_each_event_card_is_printed_as_often_as_its_count(clue):
    cards = '[{text="Thunder!", count=5, effect="nothing"}]'
    clue("print", "cards-only", "--set", f"plugins.deck.cards={cards}")
    assert text("cards-only.pdf", 7).count("Thunder!") == 5


def test_backs_lie_behind_their_faces():
    edition = Edition(load_ruleset(), Plugins(), PAPERS["a4"], Typeface(), {})
    *_, faces, backs = card_pages(edition)
    lefts = [[s.at[0] for s in page.shapes if isinstance(s, Group)] for page in (faces, backs)]
    assert lefts == [[15, 75, 135], [135, 75, 15]]


@pytest.mark.parametrize("side", [3, 10, 25, 101])
def test_a_cell_always_holds_a_pawn(side):
    rows, columns, cell = tiling(Box(0, 0, side, side), Box(0, 0, 190, 270))
    assert 18 <= cell <= min(190 * columns / side, 270 * rows / side)


def test_names_stay_text_in_any_alphabet_from_embedded_fonts(clue):
    assert clue("print", ODD).exit_code == 0
    for name in ("<b>&[red]{0}", "=1+1", "Ἑλένη Παπαδοπούλου", "Фёдор Михайлович", "(Nguyễn)"):
        assert name in text("odd.pdf", 3)
    fonts = PdfReader("odd.pdf").pages[2]["/Resources"]["/Font"].values()
    assert all("/FontFile2" in font["/FontDescriptor"] for font in fonts)


def test_a_character_that_the_font_lacks_is_reported_and_the_old_file_kept(clue, write):
    write("classic.pdf", "old")
    result = clue("print", "--set", "board=false", "--set", 'rename.Rope="縄"')
    assert result.exit_code == 1
    assert "U+7E04" in result.stderr
    assert [(file.name, file.read_text()) for file in Path().iterdir()] == [("classic.pdf", "old")]


def test_another_font_is_used_and_the_usual_one_fills_its_gaps(clue):
    clue("print", ODD, "--font", Path(reportlab.__file__).parent / "fonts" / "Vera.ttf")
    fonts = PdfReader("odd.pdf").pages[2]["/Resources"]["/Font"].values()
    assert any("Vera" in font["/BaseFont"] for font in fonts)
    assert "Фёдор" in text("odd.pdf", 3)


@pytest.mark.parametrize(
    ("flags", "status", "message"),
    [
        (["--font", "none.ttf"], 1, "none.ttf: there is no such font file"),
        (["--font", "bad.ttf"], 1, "bad.ttf: cannot be embedded"),
        (["--out", "mine.toml"], 2, "must end in .pdf"),
        (["--out", "no/a.pdf"], 1, "cannot be written"),
    ],
)
def test_bad_flags(clue, write, flags, status, message):
    write("bad.ttf", "not a font")
    result = clue("print", "cards-only", *flags)
    assert (result.exit_code, message in result.stderr) == (status, True)


def test_a_portrait_keeps_its_head(clue, write):
    Image.new("RGB", (100, 200)).save("a.png")
    write("a.toml", 'board = false\nlook."Miss Scarlett".picture = "a.png"')
    clue("print", "a.toml")
    # The window's middle is at 37.5 mm, and the picture is 51 mm too tall for it.
    assert b"30 50.25 cm" in PdfReader("a.pdf").pages[2].get_contents().get_data()


def test_bad_and_huge_pictures_are_reported_and_left_out(clue, write):
    Image.new("RGB", (30, 20), "red").save("Rope.jpg")
    Image.new("1", (9000, 8000)).save("Knife.png")
    write("Hall.png", "not a picture")
    files = ("Rope.jpg", "Knife.png", "Hall.png")
    write("a.toml", "".join(f'look.{file[:-4]}.picture = "{file}"\n' for file in files))
    result = clue("print", "a.toml", "--set", "board=false")
    assert "Knife.png: warning: the picture is left out: it is larger than" in result.stderr
    assert "Hall.png: warning: the picture is left out: it is not a PNG or JPEG" in result.stderr
    assert [image.image.size for image in PdfReader("a.pdf").pages[4].images] == [(30, 20)]


def test_without_the_extra_it_says_how_to_install_it(clue, monkeypatch):
    for name in [name for name in sys.modules if name.startswith("clue_drawing.printing.")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "reportlab.lib.utils", None)
    assert "[print]" in clue("print").stderr
