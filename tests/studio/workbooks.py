"""Makes small spreadsheet files."""

from html import escape
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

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
