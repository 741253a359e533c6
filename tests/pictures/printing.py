"""Makes docs/pictures/printed.png from real pages. Needs pdftoppm."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

OUT = Path(__file__).parents[2] / "docs" / "pictures" / "printed.png"
PAGES = (1, 3, 5, 2)
GAP = 14


def main():
    with TemporaryDirectory() as folder:
        clue = Path(sys.executable).with_name("clue")
        subprocess.run([clue, "print", "lighthouse"], cwd=folder, check=True)
        draw = ["pdftoppm", "-r", "80", "-l", str(max(PAGES)), "lighthouse.pdf", "page"]
        subprocess.run(draw, cwd=folder, check=True)
        files = sorted(Path(folder).glob("page-*"))
        pages = [Image.open(files[number - 1]).reduce(2) for number in PAGES]
    width, height = pages[0].size
    sheet = Image.new("RGB", ((width + GAP) * len(pages) + GAP, height + 2 * GAP), "#d9d2c5")
    for n, page in enumerate(pages):
        sheet.paste(page, (GAP + n * (width + GAP), GAP))
    OUT.parent.mkdir(exist_ok=True)
    sheet.quantize(256, Image.Quantize.FASTOCTREE).save(OUT, optimize=True)


if __name__ == "__main__":
    main()
