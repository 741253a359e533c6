from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest

from clue_core import load_ruleset
from tests.studio.workbooks import BARN, SETUP, ods, ods_row, xlsx, zipped


def headed(corner):
    rows = [f"{n},{line}\n" for n, line in enumerate(BARN.splitlines(), 1)]
    return f"{corner},A,B,C,D,E,F,G,H\n{''.join(rows)}"


@pytest.fixture
def run(clue, write):
    def run_import(*files, flags=()):
        Path("out.toml").unlink(missing_ok=True)
        names = [write(f"file{n}", it) for n, it in enumerate(files)]
        return clue("import", *names, "--out", "out.toml", *flags)

    return run_import


def merged_ods():
    """The barn, with the six cells of the room S merged."""
    board = ods(BARN.replace("S,S,S", "@,~,~", 1).replace("S,S,S", "~,~,~"))
    with ZipFile(BytesIO(board)) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    cell = '<table:table-cell office:value-type="string"><text:p>~</text:p></table:table-cell>'
    span = ' table:number-rows-spanned="2" table:number-columns-spanned="3"><text:p>S'
    content = parts["content.xml"].replace(cell, "<table:covered-table-cell/>")
    return zipped(parts | {"content.xml": content.replace("><text:p>@", span)})


SAVED = {
    "xlsx": (xlsx(BARN), xlsx(SETUP)),
    "ods": (ods(BARN), SETUP),
    "two sheets": (xlsx(BARN, SETUP),),
    "setup first": (ods(SETUP, "", BARN),),
    "merged cells": (
        xlsx(
            BARN.replace("S,S,S", "S,,", 1).replace("S,S,S", ",,"),
            merged='<mergeCell ref="F1:H2"/>',
        ),
        SETUP,
    ),
    "short title": ("Map,,,,,,,\n" + BARN, SETUP),
    "headings": (headed(""), SETUP),
    "headings with a corner": (xlsx(headed("Row")), SETUP),
    "title and headings": ("Map\n\n" + headed("#"), SETUP),
    "merged cells in an .ods": (merged_ods(), SETUP),
    "notes before the setup": (xlsx(BARN, "Ask Tom about the attic", SETUP),),
    "notes that name a room": (ods(BARN, "Room,Attic,A", SETUP),),
    "scores before the board": (xlsx("Ann,3\nBob,4", SETUP, BARN),),
    "notes in the setup's workbook": (BARN, xlsx("Ask Tom about the attic", SETUP)),
    "Unicode text": (BARN.replace(",", "\t").encode("utf-16"), SETUP.encode("utf-16")),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_board_is_the_same_however_it_was_saved(run, how):
    run(BARN, SETUP)
    plain = load_ruleset("out.toml")
    result = run(*SAVED[how])
    assert result.exit_code == 0, result.output
    assert load_ruleset("out.toml") == plain
    assert (plain.cards.suspects, plain.cards.rooms[1]) == (("Zoë", "Œdipe"), "Café")


@pytest.mark.parametrize(
    ("encoding", "room"),
    [("cp1251", "Кухня"), ("windows-1252", "Café"), ("mac-roman", "Küche"), ("utf-16-le", "台所")],
)
def test_text_in_another_encoding_is_refused_until_that_is_named(run, encoding, room):
    setup = SETUP.replace("Café", room).split("Person")[0].encode(encoding)
    refused = run(BARN, setup)
    assert (refused.exit_code, Path("out.toml").exists()) == (1, False)
    assert "is not UTF-8 text" in refused.stderr
    assert '"CSV UTF-8"' in refused.stderr and "--encoding" in refused.stderr
    # The layout has a mark, which overrules the flag.
    assert run(BARN.encode("utf-8-sig"), setup, flags=["--encoding", encoding]).exit_code == 0
    assert load_ruleset("out.toml").cards.rooms[1] == room


def test_text_that_cannot_be_decoded_is_refused_with_its_line(run):
    result = run(BARN, SETUP.replace("\n", "\r").encode("cp1252"))
    assert result.stderr.startswith("file1:2: is not UTF-8 text.")
    result = run(BARN, SETUP.encode("cp1252") + b"Person,A\x81\n", flags=["--encoding", "cp1252"])
    assert result.stderr.startswith("file1:8: is not cp1252 text.")


@pytest.mark.parametrize("name", ["ansi-ish", "hex", "", "punycode", "unicode_escape"])
def test_an_unknown_encoding_is_refused(run, name):
    result = run(BARN, flags=["--encoding", name])
    assert (result.exit_code, "is no encoding. Try windows-1252" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    "date",
    ["2027-02-03", "3/2/2027", "03.02.27", "2-Mar", "03. Feb", "Mar-00", "03:02:00", "3:02 AM"],
)
def test_a_start_that_became_a_date_is_refused(run, date):
    result = run(BARN, f"{SETUP}Person,Vet,red,{date}\n")
    assert result.exit_code == 1
    assert result.stderr.startswith(f'file1:8: "{date}" is a date or a time')


def test_a_workbook_s_date_cell_is_refused(run):
    cells = '<c r="A8" t="inlineStr"><is><t>Person</t></is></c><c r="B8" t="inlineStr"><is><t>Vet</t></is></c>'
    date = f'<row r="8">{cells}<c r="C8" t="d"><v>2027-02-03T00:00:00</v></c></row>'
    assert 'file1 (S0):8: "2027-02-03' in run(BARN, xlsx(SETUP, last=date)).stderr


@pytest.mark.parametrize("start", ["3-2", "3:2", "3/2", "0/0/50,3,2"])
def test_a_start_that_stayed_text_is_read(run, start):
    run(BARN, f"{SETUP}Person,Vet,{start}\n")
    assert load_ruleset("out.toml").layout.starts["Vet"] == (3, 2)


def test_a_sheet_of_notes_is_no_setup(run):
    result = run(xlsx(BARN, "Ask Tom about the attic"))
    assert (result.exit_code, "left out file0 (S1)" in result.stderr) == (0, True)


REFUSED = {
    "far xlsx": (
        xlsx(BARN, last='<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
        "has a cell beyond the limit",
    ),
    "far ods": (ods(BARN, last=ods_row("W")), "has a cell beyond the limit"),
    "swollen": (zipped({"a.xml": " " * 11_000_000}), "more than the limit of 10 MB"),
    "one text in many cells": (ods(BARN, first=ods_row("a" * 100_000, 900)), "too long a text"),
    "many lines": ("W\n" * 1201, "more than the limit of 1,200 lines"),
    "cut short": (xlsx(BARN)[:300], "is not a workbook that can be read"),
    "another zip": (zipped({"a.txt": "hello"}), "is not a workbook that can be read"),
    "unknown encoding": (
        zipped({"a.xml": '<?xml version="1.0" encoding="x"?><a/>'}),
        "is not a workbook",
    ),
    "old Excel": (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0", "save it as .xlsx, .ods"),
}


@pytest.mark.parametrize("how", REFUSED)
def test_a_workbook_that_cannot_be_read_says_why(run, how):
    result = run(REFUSED[how][0])
    assert (result.exit_code, REFUSED[how][1] in result.stderr) == (1, True), result.stderr


def test_more_cards_than_an_edition_can_have_are_refused(run):
    result = run(BARN, SETUP + "".join(f"Weapon,Tool {n}\n" for n in range(295)))
    assert "that makes 301 cards, and the limit is 300" in result.stderr
