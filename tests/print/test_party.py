"""For a class or a party: several sets, signs and badges, poker cards, and a virtual tabletop."""

from collections import Counter
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

from clue_core import ClueError, load_ruleset
from clue_drawing import Label, Strokes
from clue_print import Printout
from clue_print.card_pages import card_pages
from clue_print.notebook_pages import notebook_pages
from clue_print.print_job import PrintJob
from clue_print.tabletop import _grid
from tests.drawing.nested import every

LIVE = """
name = "The Missing Mascot"
board = false
[cards]
suspects = ["Caretaker", "Coach", "Cook", "Nurse"]
weapons = ["Ladder", "Trolley", "Sack"]
rooms = ["Gym", "Office", "Yard", "Stage"]
"""


@pytest.fixture
def live(write):
    return load_ruleset(write("live.toml", LIVE))


def texts(printout):
    return [page.extract_text() for page in PdfReader(BytesIO(printout.pdf)).pages]


@pytest.mark.parametrize("backs", ["duplex", "fold"])
def test_both_sides_of_every_card_have_the_sign_of_their_set(live, backs):
    seen = Counter()
    for page in card_pages(PrintJob(live, backs=backs, sets=4)):
        signs = [it.text for it in every(Label, page.shapes) if it.text in ("A", "B", "C", "D")]
        assert {f"Set {letter}" for letter in signs} == {page.caption.split(":")[0]}
        seen.update(signs)
    assert seen == dict.fromkeys("ABCD", 22)


def test_one_command_prints_the_sets_the_signs_and_the_hosts_page(clue, live):
    assert clue("print", "live.toml", "--sets", 4, "--parts", "all").exit_code == 0
    captions = Counter(item.title for item in PdfReader("live.pdf").outline)
    assert [captions[f"Set {letter}: The envelope"] for letter in "ABCD"] == [1, 1, 1, 1]
    assert captions["Set D: Notebook sheets"] == 2
    once = ("Rules", "Door sign: Gym", "Door sign: Stage", "Badges", "For whoever runs the game")
    assert [captions[it] for it in once] == [1] * 5


def test_signs_are_printed_only_when_asked_for_and_a_hosts_page_with_several_sets(live):
    one, two = (" ".join(Printout(live, sets=sets).captions) for sets in (1, 2))
    assert not any(word in one for word in ("Door", "Badges", "whoever", "Set A"))
    assert "whoever" in two and "Door" not in two


def test_an_unknown_part_is_answered_with_the_parts_that_there_are(clue):
    assert "notebooks, signs, host and instructions." in clue("print", "--parts", "badges").stderr


def test_each_room_has_a_page_and_each_character_a_badge(live):
    *doors, badges = texts(Printout(live, parts=["signs"]))
    assert [door.split("\n")[0] for door in doors] == ["Gym", "Office", "Yard", "Stage"]
    assert all(name in badges for name in ("Caretaker", "Coach", "Cook", "Nurse"))


def test_the_hosts_page_fits_the_edition_and_has_a_row_for_every_set(live):
    pages = texts(Printout(live, parts=["host"], sets=26))
    said = " ".join(" ".join(pages).split())
    assert "up to 26 groups, each with at least 2 and at most 4 players" in said
    assert "11 cards, an envelope" in said and "real rooms" in said
    assert pages[-1].count("Z") == 1
    assert "real rooms" not in texts(Printout(load_ruleset("classic"), parts=["host"]))[0]


def test_a_group_s_largest_size_is_never_below_its_smallest(write):
    crowd = LIVE.replace('"Nurse"', ", ".join(f'"Pupil {n}"' for n in range(12)))
    ruleset = load_ruleset(write("crowd.toml", crowd), settings=["setup.min_players=14"])
    (page,) = texts(Printout(ruleset, parts=["host"]))
    assert "at least 14 and at most 14 players" in " ".join(page.split())


@pytest.mark.parametrize(
    ("sets", "settings", "message"),
    [
        (0, [], "ask for 1 to 26"),
        (27, [], "ask for 1 to 26"),
        (26, ['decks.a.cards.b={count=100,do=["extra-turn"]}'], "3,146 cards: the limit is 3,000"),
    ],
)
def test_too_many_sets_are_refused(sets, settings, message):
    with pytest.raises(ClueError, match=message):
        Printout(load_ruleset("classic", settings=settings), parts=["cards"], sets=sets)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("backs", ["duplex", "fold"])
def test_the_cut_marks_of_poker_cards_are_63_by_88_mm_apart(live, paper, backs):
    job = PrintJob(live, paper=paper, backs=backs, card_size="poker")
    ticks = next(card_pages(job)).shapes[0].lines
    xs = sorted({round(a[0], 3) for a, b in ticks if a[0] == b[0]})
    ys = sorted({round(a[1], 3) for a, b in ticks if a[1] == b[1]})
    assert sorted([xs[1] - xs[0], ys[1] - ys[0]]) == pytest.approx([63, 88])
    assert min(xs[0], ys[0], job.paper.width - xs[-1]) >= 10


def test_a_notebook_has_a_column_for_each_dummy():
    (page,) = notebook_pages(PrintJob(load_ruleset("solo")))
    grid = next(it for it in page.shapes[1:] if isinstance(it, Strokes))
    upright = {a[0] for a, b in grid.lines if a[0] == b[0]}
    assert len(upright) == 2 + 3  # The names, and three hands.


def test_a_sheet_of_any_number_of_faces_is_within_ten_by_seven():
    for count in range(1, 71):
        columns, rows = _grid(count)
        assert 2 <= columns <= 10 and 2 <= rows <= 7 and columns * rows >= count


def test_a_tabletop_gets_a_grid_of_faces_a_back_and_the_numbers_to_type(clue, live):
    assert clue("export", "live.toml", "--tabletop", "out").exit_code == 0
    assert {it.name for it in Path("out").iterdir()} == {
        "cards.png",
        "back.png",
        "how-to-import.txt",
    }
    notes = Path("out/how-to-import.txt").read_text(encoding="utf-8")
    assert "Face: cards.png, Back: back.png, Width: 4, Height: 3, Number: 11" in notes
    assert "Objects > Components > Custom > Deck" in notes and "“Cloud”" in notes
    with Image.open("out/cards.png") as sheet, Image.open("out/back.png") as back:
        assert (sheet.size, back.size) == ((3000, 3150), (750, 1050))
        # The band at the head of each face is of the ground colour, and the last place is empty.
        heads = [sheet.getpixel((n % 4 * 750 + 75, n // 4 * 1050 + 110)) for n in range(12)]
    assert heads == [(31, 58, 52)] * 11 + [(255, 255, 255)]


def test_a_deck_has_sheets_of_its_own_which_the_next_export_clears_away(clue, live, write):
    deck = 'decks.Luck.cards.Again={count=72,do=["extra-turn"]}'
    clue("export", "live.toml", "--tabletop", "out", "--set", deck)
    lines = Path("out/how-to-import.txt").read_text(encoding="utf-8").splitlines()
    assert lines[-2:] == [
        "Face: deck-1-luck.png, Back: deck-1-luck-back.png, Width: 10, Height: 7, Number: 70",
        "Face: deck-1-luck-2.png, Back: deck-1-luck-back.png, Width: 2, Height: 2, Number: 2",
    ]
    write("out/mine.png", "mine")
    assert clue("export", "live.toml", "--tabletop", "out").exit_code == 0
    assert sorted(it.name for it in Path("out").glob("*.png")) == [
        "back.png",
        "cards.png",
        "mine.png",
    ]


def test_a_tabletop_never_replaces_the_authors_own_picture(clue, live):
    Image.new("RGB", (9, 9)).save("back.png")
    own = Path("back.png").read_bytes()
    assert "back.png: already exists" in clue("export", "live.toml", "--tabletop", ".").stderr
    assert Path("back.png").read_bytes() == own
