"""Every flag that writes: it replaces what that command wrote, and nothing else."""

import os
import shutil
import zipfile
from pathlib import Path

import pytest
from PIL import Image

FEW = ["--games", 2, "--jobs", 1]
HUT = """
board = false
[cards]
suspects = ["Ann", "Bo", "Cy"]
weapons = ["Axe", "Rope"]
rooms = ["Hall", "Shed"]
"""
STRANGERS = "already exists, and does not look like this command's output"
WRITERS = {
    "rows.csv": ["simulate", *FEW, "--csv"],
    "plot.png": ["simulate", *FEW, "--plot"],
    "plot.svg": ["simulate", *FEW, "--plot"],
    "plot.pdf": ["compare", "base", "show-all", *FEW, "--plot"],
    "game.pdf": ["print", "--parts", "envelope", "--out"],
    "photos.zip": ["export", "--out"],
    "board.svg": ["show", "--out"],
    "heat.svg": ["balance", "--games", 1, "--out"],
    "package.json": ["schema", "--out"],
}


def contents(folder="."):
    return {it.name: it.read_bytes() for it in Path(folder).iterdir() if it.is_file()}


@pytest.mark.parametrize("name", WRITERS)
def test_a_command_replaces_its_own_output_and_no_other_file(clue, name):
    Path(name).write_bytes(b"somebody's work")
    refused = clue(*WRITERS[name], name)
    assert refused.stderr == f"{name}: {STRANGERS}: choose another name, or remove it\n"
    assert refused.exit_code == 1 and contents() == {name: b"somebody's work"}

    Path(name).unlink()
    assert clue(*WRITERS[name], name).exit_code == 0
    os.utime(name, (0, 0))
    assert clue(*WRITERS[name], name).exit_code == 0
    assert Path(name).stat().st_mtime > 0


@pytest.mark.parametrize(("first", "second"), [("board.svg", "heat.svg"), ("game.pdf", "plot.pdf")])
def test_one_command_does_not_replace_anothers_output(clue, first, second):
    clue(*WRITERS[first], first)
    assert STRANGERS in clue(*WRITERS[second], first).stderr


def test_an_output_that_somebody_has_added_to_is_theirs(clue):
    clue("export", "--out", "a.zip")
    with zipfile.ZipFile("a.zip", "a") as archive:
        archive.writestr("letter.txt", "Dear Bo")
    assert STRANGERS in clue("export", "--out", "a.zip").stderr

    clue("simulate", *FEW, "--csv", "a.csv")
    Path("a.csv").write_bytes(Path("a.csv").read_bytes().replace(b"minutes", b"minutes,remarks"))
    assert STRANGERS in clue("simulate", *FEW, "--csv", "a.csv").stderr


@pytest.mark.posix
@pytest.mark.parametrize("spelling", ["mine.toml", "art/../mine.toml", "soft.csv", "hard.csv"])
def test_the_ruleset_is_not_replaced_under_any_name(clue, write, spelling):
    write("mine.toml", HUT)
    Path("art").mkdir()
    Path("soft.csv").symlink_to("mine.toml")
    Path("hard.csv").hardlink_to("mine.toml")
    result = clue("simulate", "mine.toml", "--players", 3, "--csv", spelling)
    assert "is one of the files that this command reads" in result.stderr
    assert Path(spelling).read_text() == HUT


def test_a_zip_is_not_replaced_by_an_edition_that_extends_it(clue, write):
    clue("export", "--out", "base.zip")
    result = clue("export", write("mine.toml", 'extends = "base.zip"'), "--out", "base.zip")
    assert "base.zip: is one of the files that this command reads" in result.stderr


def test_images_are_refused_whole_if_one_would_replace_the_themes_own(clue, write):
    Image.new("RGB", (825, 1125)).save("back.png")
    write("mine.toml", HUT + '[theme]\nback = "back.png"')
    before = contents()
    result = clue("export", "mine.toml", "--images", ".")
    assert "back.png: is one of the files that this command reads" in result.stderr
    assert STRANGERS in clue("export", write("hut.toml", HUT), "--images", ".").stderr
    assert contents().keys() == {*before, "hut.toml"} and contents().items() >= before.items()


@pytest.mark.parametrize("mine", ["a.zip", "shop/back.png", "table/cards.png", "site/index.html"])
def test_an_export_writes_nothing_if_any_one_of_its_flags_is_refused(clue, write, mine):
    write(mine, "somebody's work")
    flags = ["--out", "a.zip", "--images", "shop", "--tabletop", "table", "--site", "site"]
    assert clue("export", write("hut.toml", HUT), *flags).exit_code == 1
    assert {it.as_posix() for it in Path().rglob("*") if it.is_file()} == {"hut.toml", mine}


def test_images_lose_a_renamed_card_and_keep_what_is_the_users(clue, write):
    clue("export", write("hut.toml", HUT), "--images", "out")
    shutil.copy("out/card-001-ann.png", "out/card-001-ann-best.png")
    Image.new("RGB", (825, 1125)).save("out/card-099-mine.png", dpi=(300, 300))
    # As release 2 wrote a card.
    Image.new("RGB", (825, 1125)).save("out/card-001-old.png", dpi=(300, 300), compress_level=3)
    before = contents("out").keys()
    clue("export", write("hut.toml", HUT.replace("Ann", "Zoë")), "--images", "out")
    assert before - contents("out").keys() == {"card-001-ann.png", "card-001-old.png"}
    assert contents("out").keys() - before == {"card-001-zoë.png"}


def test_records_replace_an_earlier_runs_and_no_other_game(clue, write):
    clue("compare", "base", "show-all", *FEW, "--records", "games")
    write("games/readme.txt", "mine")
    assert clue("simulate", *FEW, "--records", "games").exit_code == 0
    assert sorted(contents("games")) == ["game-1.jsonl", "game-2.jsonl", "readme.txt"]

    clue("run", "--players", "logic,logic,logic", "--seed", 1, "--record", "games/game-3.jsonl")
    before = contents("games")
    assert f"game-3.jsonl: {STRANGERS}" in clue("simulate", *FEW, "--records", "games").stderr
    assert contents("games") == before
