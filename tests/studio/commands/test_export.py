import shutil
from pathlib import Path

import pytest
from PIL import Image

from clue_core import load_ruleset


def test_a_zip_holds_the_pictures_and_works_as_a_ruleset(clue, write):
    write("mine/x.toml", 'name = "Cake"\nlook.Hall.picture = "hall.png"')
    Image.new("RGB", (8, 8), "red").save("mine/hall.png")
    picture = Path("mine/hall.png").read_bytes()
    said = clue("export", "mine/x.toml", "--set", "timer.rounds=9", "--out", "x.zip").stdout
    assert said == "Wrote x.zip: the edition, with 1 picture or font file.\n"
    shutil.rmtree("mine")
    sent = load_ruleset("x.zip")
    assert (sent.name, sent.timer.rounds, sent.pictures["Hall"].read_bytes()) == (
        "Cake",
        9,
        picture,
    )


def test_images_are_poker_cards_with_bleed(clue, write):
    write(
        "x.toml",
        'board = false\n[cards]\nsuspects = ["A", "B"]\nweapons = ["C", "D"]\nrooms = ["E"]',
    )
    assert clue("export", "x.toml", "--images", "shop").stdout == "Wrote 6 pictures in shop.\n"
    assert {Image.open(file).size for file in Path("shop").iterdir()} == {(825, 1125)}


def test_a_site_needs_no_ruleset(clue):
    assert clue("export", "--site", "site").exit_code == 0
    assert Path("site/index.html").is_file()


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("", "say what to make"),
        ("--out x.toml", "must end in .zip"),
        ("--out x.zip --pyodide p", "only for --site"),
    ],
)
def test_flags_that_make_no_sense_write_nothing(clue, flags, message):
    result = clue("export", *flags.split())
    assert (result.exit_code, message in result.stderr, list(Path().iterdir())) == (2, True, [])
