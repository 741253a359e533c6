from html import escape
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from clue_core import load_ruleset

BARN = "LD,L,L,W,W,S,S,S\nL,L,L,W<,W>,S,S,S\nW,W^,W,W,W,W,W^,W\nW,Wv,W,W,W,W,Wv,W\nY,Y,Y,W<,W>,D,D,D\nY,Y,Y,X,X,D,D,DL\n"
SETUP = "Room,Loft,L\nRoom,Café,S\nRoom,Yard,Y\nRoom,Dairy,D\nSpace,Walkway,W\nPerson,Zoë,blue,0,4\nPerson,Œdipe\n"
OFFICE = "http://schemas.openxmlformats.org"
ODF = "urn:oasis:names:tc:opendocument:xmlns"


def zipped(parts):
    with ZipFile(out := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return out.getvalue()


def xlsx(*sheets, last="", merged=""):
    def cell(at, text):
        inside = (
            f"><v>{text}</v>"
            if text.isdigit()
            else f' t="inlineStr"><is><t>{escape(text)}</t></is>'
        )
        return f'<c r="{at}"{inside}</c>' if text else ""

    def rows(text):
        for r, line in enumerate(text.splitlines(), 1):
            cells = (cell(f"{chr(65 + c)}{r}", it) for c, it in enumerate(line.split(",")))
            yield f'<row r="{r}">{"".join(cells)}</row>'

    numbers, kind = range(len(sheets)), f"{OFFICE}/officeDocument/2006/relationships"
    listed = "".join(f'<sheet name="S{n}" sheetId="{n + 1}" r:id="r{n}"/>' for n in numbers)
    links = "".join(
        f'<Relationship Id="r{n}" Type="{kind}/worksheet" Target="worksheets/{n}.xml"/>'
        for n in numbers
    )
    parts = {
        "_rels/.rels": f'<Relationships><Relationship Id="r" Type="{kind}/officeDocument" Target="xl/workbook.xml"/></Relationships>',
        "xl/workbook.xml": f'<workbook xmlns:r="{kind}"><sheets>{listed}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
    }
    for n, text in enumerate(sheets):
        data = (
            f"<sheetData>{''.join(rows(text))}{last}</sheetData><mergeCells>{merged}</mergeCells>"
        )
        parts[f"xl/worksheets/{n}.xml"] = f"<worksheet>{data}</worksheet>"
    return zipped(parts)


def ods_row(line, repeated=1):
    cells = (
        f'<table:table-cell office:value-type="string"><text:p>{escape(it)}</text:p></table:table-cell>'
        for it in line.split(",")
        if it
    )
    rest = '<table:table-cell table:number-columns-repeated="16000"/>'
    return f'<table:table-row table:number-rows-repeated="{repeated}">{"".join(cells)}{rest}</table:table-row>'


def ods(*sheets, first="", last=""):
    tables = "".join(
        f'<table:table table:name="S{n}">{first}{"".join(map(ods_row, text.splitlines()))}{ods_row("", 1_000_000)}{last}</table:table>'
        for n, text in enumerate(sheets)
    )
    spaces = " ".join(f'xmlns:{it}="{ODF}:{it}:1.0"' for it in ("office", "table", "text"))
    content = f"<office:document-content {spaces}><office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body></office:document-content>"
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped(
        {"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content}
    )


def headed(corner):
    rows = [f"{n},{line}\n" for n, line in enumerate(BARN.splitlines(), 1)]
    return f"{corner},A,B,C,D,E,F,G,H\n{''.join(rows)}"


@pytest.fixture
def run(clue, write):
    def run_import(*files):
        Path("out.toml").unlink(missing_ok=True)
        names = [write(f"file{n}", it) for n, it in enumerate(files)]
        return clue("import", *names, "--out", "out.toml")

    return run_import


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
    "Windows": (BARN, SETUP.encode("cp1252")),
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


def test_text_that_is_not_utf_8_is_shown_as_it_was_read(run):
    assert (
        'file1:2: warning: is not UTF-8, and was read as "Room,Café,S"'
        in run(*SAVED["Windows"]).stderr
    )
    result = run(BARN, SETUP.encode() + b"Person,A\x81\n")
    assert (result.exit_code, "file1:8: has a letter that cannot be read" in result.stderr) == (
        1,
        True,
    )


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
    "old Excel": (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0", "save it as .xlsx, .ods"),
}


@pytest.mark.parametrize("how", REFUSED)
def test_a_workbook_that_cannot_be_read_says_why(run, how):
    result = run(REFUSED[how][0])
    assert (result.exit_code, REFUSED[how][1] in result.stderr) == (1, True), result.stderr


def test_more_cards_than_an_edition_can_have_are_refused(run):
    result = run(BARN, SETUP + "".join(f"Weapon,Tool {n}\n" for n in range(295)))
    assert "that makes 301 cards, and the limit is 300" in result.stderr
