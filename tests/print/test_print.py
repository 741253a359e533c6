import sys
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

from clue_core import ClueError, load_ruleset
from clue_print import Printout, write_images, write_pdf
from tests.print.pages import captions, near_black, picture, text


def test_classic_has_every_part(clue):
    assert clue("print", "classic").stdout.startswith("Wrote classic.pdf: 20 pages.")
    assert [caption.split()[0].strip(",") for caption in captions("classic.pdf")] == [
        "Cover",
        "Rules",
        *["Cards", "Backs"] * 3,
        *["Board"] * 6,
        "Tokens",
        "The",
        *["Notebook"] * 3,
        "How",
    ]
    assert "Miss Scarlett" in text("classic.pdf", 3)
    assert "Cards pages 3–8" in text("classic.pdf", -1)
    assert "page" not in text("classic.pdf", 1)
    assert "write the named cards on a slip" in text("classic.pdf", 2)
    assert "Professor Plum starts here" in text("classic.pdf", 2)


def test_write_pdf_returns_the_number_of_pages():
    assert write_pdf(load_ruleset("cards-only"), "a.pdf", paper="a3") == len(captions("a.pdf"))


def test_letter_paper_and_a_rule_sheet_from_the_ruleset_s_values(clue):
    small = Path(__file__).parents[1] / "drawing" / "odd.toml"
    clue("print", small, "--paper", "Letter", "--set", "movement.dice=3d4", "--out", "a.pdf")
    assert [round(side) for side in PdfReader("a.pdf").pages[0].mediabox] == [0, 0, 612, 792]
    assert "Roll 3 dice with 4 sides" in text("a.pdf", 2)
    assert "Trim at the marks. A square is 19 mm." in text("a.pdf", -1)  # One page needs no tape.


def test_a3_takes_fewer_pages(clue):
    clue("print", "--paper", "a3", "--parts", "cards, Board")
    assert [round(side) for side in PdfReader("classic.pdf").pages[0].mediabox] == [0, 0, 842, 1191]
    assert [it.split()[0] for it in captions("classic.pdf")] == ["Cards,", "Backs"] * 2 + [
        "Board,"
    ] * 4


def test_a_game_of_cards_has_no_board_or_tokens(clue):
    clue("print", "cards-only")
    assert not [it for it in captions("cards-only.pdf") if it.startswith(("Board", "Tokens"))]


def test_each_event_card_is_printed_as_often_as_its_count(clue):
    cards = '[{text="Thunder!", count=5, effect="nothing"}]'
    clue("print", "cards-only", "--set", f"plugins.deck.cards={cards}", "--parts", "cards")
    assert text("cards-only.pdf", 5).count("Thunder!") == 5


def test_decks_powers_counters_dice_and_door_signs_are_printed(write):
    rules = """
    dice.omen.faces = ["raven", "", "star"]
    counters.nerve.start = 130
    decks.kit.cards.Lantern = { count = 2, keep = true }
    powers.Listen = { player = ["Mrs. White"], do = [{ see = "next" }] }
    rules.Raven = { on = { face = "raven" }, do = [{ draw = "kit" }, { switch = "Hall" }] }
    setup.max_players = 3
    """
    ruleset = load_ruleset(write("a.toml", rules))
    Printout(ruleset, parts=["cards", "extras"], backs="none").write("a.pdf")
    assert [text("a.pdf", 3).count(card) for card in ("KIT ! Lantern", "POWERS ! Listen")] == [2, 1]
    extras = text("a.pdf", 4)
    assert "raven 1 2 star 3" in extras
    assert "on each door that is shut" in extras
    assert extras.count("nerve 0 100 200") == 3


def test_the_story_has_a_page_and_a_long_one_runs_on(write):
    def story(words):
        ruleset = load_ruleset(write("a.toml", f'theme.story = """{words}"""'))
        return PdfReader(BytesIO(Printout(ruleset, parts=["story"]).pdf)).pages

    (page,) = story("For Ann,\nwith love.")
    assert page.extract_text().splitlines() == ["Clue", "For Ann,", "with love."]
    assert sum(page.extract_text().count("la") for page in story("la " * 1300)) == 1300
    first = "At a quarter to midnight on the twenty-fourth of December, it"
    assert story(f"{first} went.\nCrumbs.")[0].extract_text().splitlines()[-1] == "Crumbs."
    assert story(f"{first}\nwent.")[0].extract_text().splitlines()[-1].endswith("it went.")


@pytest.mark.parametrize(
    ("settings", "is_a_race"),
    [
        (["setup.teams=2"], True),
        (["setup.teams=1"], False),
        (["setup.dummies=2", "setup.max_players=1"], False),
        (["ending.most=fame", "counters.fame.start=0"], False),
    ],
)
def test_the_rule_sheet_speaks_of_being_first_only_where_that_wins(settings, is_a_race):
    Printout(load_ruleset("cards-only", settings=settings), parts=["rules"]).write("a.pdf")
    assert ("before anyone else" in text("a.pdf", 1)) == is_a_race


def test_a_power_s_name_heads_its_rule_and_the_key_has_the_passages(write):
    ruleset = load_ruleset(write("a.toml", 'powers.Listen.do = ["extra-turn"]'))
    pages = PdfReader(BytesIO(Printout(ruleset, parts=["rules"]).pdf)).pages
    lines = [line for page in pages for line in page.extract_text().splitlines()]
    assert {"Listen", "A secret passage"} <= set(lines)


@pytest.mark.parametrize(
    ("layer", "rules", "last"),
    [
        ("french", "Mise en place", "Fabriquer le jeu"),
        ("spanish", "Preparación", "Cómo montar el juego"),
        ("german", "Vorbereitung", "So entsteht das Spiel"),
    ],
)
def test_the_print_is_in_the_edition_s_language(clue, layer, rules, last):
    clue(
        "print", layer, "--out", "a.pdf", "--parts", "rules,tokens,envelope,notebooks,instructions"
    )
    words = " ".join(page.extract_text() for page in PdfReader("a.pdf").pages)
    assert rules in words and captions("a.pdf")[-1] == last
    assert not {"the", "and", "fold", "cut", "{"} & set(words.lower().split())


def test_low_ink_leaves_the_board_nearly_white():
    usual, low = (Printout(load_ruleset(), parts=["board"], low_ink=it) for it in (False, True))
    assert max(near_black(picture(usual, n, 1)) for n in range(6)) > 0.15
    assert max(near_black(picture(low, n, 1)) for n in range(6)) < 0.06


def test_a_board_s_drawing_shows_through_its_rooms():
    page = picture(Printout(load_ruleset("lighthouse"), parts=["board"]), 0, 1)
    red, green, blue = page.getpixel(
        (97, 130)
    )  # The cottage's floor is #efcf9f, and its colour #b5835a.
    assert red > 220 and green > 180 and blue > 135


def test_images_are_poker_cards_with_bleed_and_one_board():
    hut = load_ruleset(
        Path(__file__).parents[1] / "drawing" / "upstairs.toml",
        settings=[
            'rename.Cake="../Gâteau"',
            "decks.kit.cards.Key={count=2, keep=true}",
            "decks.kit.deal=1",
        ],
    )
    sizes = {file.name: Image.open(file).size for file in write_images(hut, "out/images")}
    assert sizes.pop("board.png") == (3040, 1040)
    assert set(sizes.values()) == {(825, 1125)}
    assert list(sizes)[3:] == [
        "card-004-gâteau.png",
        "card-005-lawn.png",
        "card-006-attic.png",
        "card-007-kit-key-x2.png",
        "back.png",
        "back-1-kit.png",
    ]
    assert Image.open("out/images/back.png").getpixel((824, 560))[:3] != (255, 255, 255)


def test_no_image_is_written_if_one_cannot_be():
    with pytest.raises(ClueError, match="U\\+7E04"):
        write_images(load_ruleset(settings=['look.Hall.text="縄"']), "out")
    assert not Path("out").exists()


@pytest.mark.parametrize(
    ("flags", "status", "message"),
    [
        (["--font", "none.ttf"], 1, "none.ttf: there is no such font file"),
        (["--font", "bad.ttf"], 1, "bad.ttf: cannot be embedded"),
        (["--out", "mine.toml"], 2, "must end in .pdf"),
        (["--out", "no/a.pdf"], 1, "cannot be written"),
        (["--parts", "crads"], 2, 'there is no part "crads". Did you mean "cards"?'),
        (["--parts", "board"], 1, "there is nothing to print: this printout has no board"),
    ],
)
def test_bad_flags(clue, write, flags, status, message):
    write("bad.ttf", "not a font")
    result = clue("print", "cards-only", *flags)
    assert (result.exit_code, message in result.stderr) == (status, True)


def test_bad_and_huge_pictures_are_reported_and_left_out(clue, write):
    Image.new("RGB", (30, 20), "red").save("Rope.jpg")
    Image.new("1", (9000, 8000)).save("Knife.png")
    write("Hall.png", "not a picture")
    files = ("Rope.jpg", "Knife.png", "Hall.png")
    write("a.toml", "".join(f'look.{file[:-4]}.picture = "{file}"\n' for file in files))
    result = clue("print", "a.toml", "--set", "board=false")
    assert "Knife.png: warning: the picture is left out: it is larger than" in result.stderr
    assert "Hall.png: warning: the picture is left out: it is not a PNG, JPEG" in result.stderr
    assert [image.image.size for image in PdfReader("a.pdf").pages[4].images] == [(30, 20)]


def test_without_the_extra_it_says_how_to_install_it(clue, monkeypatch):
    monkeypatch.delitem(sys.modules, "clue_print.painter", raising=False)
    monkeypatch.setitem(sys.modules, "reportlab.lib.units", None)
    assert "[print]" in clue("print").stderr
