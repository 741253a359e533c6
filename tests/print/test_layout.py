"""What a printer, a pair of scissors and a fold would make of the pages."""

from io import BytesIO
from itertools import pairwise

import pytest
from PIL import Image, ImageChops, ImageOps, ImageStat
from pypdf import PdfReader

from clue_core import Plugins, load_ruleset
from clue_drawing import Box, Group
from clue_drawing.board_plan import plan_board
from clue_drawing.shapes import bounds
from clue_print import Printout
from clue_print.board_pages import seams_of, tiling
from clue_print.card_pages import card_pages
from clue_print.print_job import PrintJob
from tests.print.pages import picture

EDITIONS = [
    name for name in Plugins().rulesets() if "grid" in Plugins().rulesets()[name].read_text("utf-8")
]


def cards_on(page):
    return [
        (shape.at, shape.turn)
        for shape in page.shapes
        if isinstance(shape, Group) and shape.parts[0].__class__ is Group
    ]


@pytest.mark.parametrize("paper", ["a4", "letter", "a3"])
@pytest.mark.parametrize("name", ["classic", "lighthouse"])
def test_backs_lie_behind_their_faces_the_same_way_up(name, paper):
    job = PrintJob(load_ruleset(name), paper=paper)
    faces, backs, *_ = card_pages(job)
    turned_over = [((job.paper.width - x, y), -turn) for (x, y), turn in cards_on(faces)]
    assert len(turned_over) >= 6
    assert cards_on(backs) == turned_over


def test_folding_puts_each_back_behind_its_face():
    page, *_ = card_pages(PrintJob(load_ruleset(), backs="fold"))
    assert cards_on(page) == [
        ((x, y), turn) for x, turn in ((152, 90), (58, -90)) for y in (56, 116, 176, 236)
    ]


@pytest.mark.parametrize("name", ["classic", "lighthouse"])
@pytest.mark.parametrize("shift", [(4, 4), (-4, -4)])
def test_backs_cut_4_mm_astray_are_all_alike_and_have_no_white_edge(name, shift):
    ruleset = load_ruleset(name)
    sheet = picture(Printout(ruleset, parts=["cards"]), 1, 4)
    _, backs, *_ = card_pages(PrintJob(ruleset))
    cut = []
    for (x, y), turn in cards_on(backs):
        box = Box.around((x + shift[0], y + shift[1]), *((84, 60) if turn else (60, 84)))
        cut.append(sheet.crop([4 * n for n in (box.x, box.y, box.right, box.bottom)]))
    assert max(ImageStat.Stat(ImageChops.difference(cut[0], it)).mean[0] for it in cut) < 4
    for card in cut:
        rim = ImageOps.expand(Image.new("L", (card.width - 4, card.height - 4)), 2, 255)
        assert ImageStat.Stat(card, rim).extrema[0][1] < 250


@pytest.mark.parametrize("side", [3, 10, 25, 100])
def test_a_cell_always_holds_a_pawn_and_no_seam_cuts_one(side):
    xs, ys, cell, _ = tiling(Box(0, 0, side, side).inset(-0.6), Box(0, 0, 190, 270))
    assert cell >= 18
    assert max(b - a for a, b in pairwise(xs)) * cell <= 190.001
    assert max(b - a for a, b in pairwise(ys)) * cell <= 270.001
    assert all(seam == int(seam) for seam in (*xs[1:-1], *ys[1:-1]))


@pytest.mark.parametrize("paper", ["a4", "letter", "a3"])
@pytest.mark.parametrize("name", EDITIONS)
def test_no_words_lie_on_a_door_or_a_seam(name, paper):
    job = PrintJob(load_ruleset(name), paper=paper)
    seams = seams_of(job.board_box, tiling(job.board_box, job.area))
    plan = plan_board(job, seams)
    doors = [bounds([door.arrow]) for door in plan.walls.openings.values()]
    words = [box for room in plan.rooms.values() for box in (room.plate, *room.signs)]
    words += [box for _, box in plan.labels] + ([plan.title] if plan.title else [])
    assert [box for box in words if any(map(box.overlaps, (*seams, *doors)))] == []
    assert min(room.name.size for room in plan.rooms.values()) >= 0.3


def test_every_fold_is_named():
    printout = Printout(load_ruleset(), parts=["cards", "tokens", "envelope"], backs="fold")
    pages = PdfReader(BytesIO(printout.pdf)).pages
    # Tokens have three folds and the envelope four, and each of those pages has a sample.
    assert [pages[n].extract_text().split("\n").count("fold") for n in (0, -2, -1)] == [1, 4, 5]
