"""Makes docs/pictures/printed.png from real pages."""

from io import BytesIO
from pathlib import Path

from PIL import Image

from clue_core import load_ruleset
from clue_print import Printout

OUT = Path(__file__).parents[3] / "docs" / "pictures" / "printed.png"
GAP = 14


def pages(name, *indexes, **options):
    printout = Printout(load_ruleset(name), **options)
    return [Image.open(BytesIO(printout.png(index, 120))).reduce(3) for index in indexes]


def main():
    rows = [
        [*pages("lighthouse", 0, 2), *pages("lighthouse", 3, 14, backs="fold")],
        [*pages("classic", 0, 2, 4), *pages("classic", 8, low_ink=True)],
    ]
    width, height = rows[0][0].size
    size = (width + GAP) * len(rows[0]) + GAP, (height + GAP) * len(rows) + GAP
    sheet = Image.new("RGB", size, "#d9d2c5")
    for down, row in enumerate(rows):
        for across, page in enumerate(row):
            sheet.paste(page, (GAP + across * (width + GAP), GAP + down * (height + GAP)))
    sheet.quantize(256, Image.Quantize.FASTOCTREE).save(OUT, optimize=True)


if __name__ == "__main__":
    main()
