"""Makes docs/pictures/assistant.png: `python -m tests.tools.pictures.assistant`."""

import io
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.tools.pictures.web import side_by_side
from tests.web.assistant.phone import Phone
from tests.web.browsing import PHONE, STILL, chromium
from tests.web.serving import Server

OUT = Path(__file__).parents[3] / "docs" / "pictures" / "assistant.png"
NOTES = """
players = ["Ann", "Bob", "Cy", "Di"]
me = "Ann"
hand = ["Rope", "Knife", "Hall", "Study", "plum"]
hand_sizes = [5, 5, 4, 4]
log = [
  { by = "Ann", suggested = ["Green", "Wrench", "Hall"], disproved_by = "Cy", shown = "Green" },
  { by = "Bob", suggested = ["Green", "Rope", "Lounge"], disproved_by = "Cy" },
  { by = "Cy", suggested = ["Mustard", "Knife", "Library"], disproved_by = "Ann", shown = "Knife" },
]
"""


def photographs(me):
    def photograph():
        me.page.wait_for_timeout(600)
        return Image.open(io.BytesIO(me.page.screenshot()))

    me.name("Professor Plum", "Knife")
    yield photograph()
    me.name("Kitchen")
    me.sees("#sheet", "Di suggested")
    yield photograph()
    me.tap('[data-shown="Knife"]')
    me.tab("grid")
    yield photograph()
    me.tab("enter")
    me.name("Mrs. White", "Wrench", "Ballroom")
    me.tap('[data-holder="Bob"] [data-shown="Wrench"]')
    me.sees("#standing", "conflict")
    yield photograph()


if __name__ == "__main__":
    with TemporaryDirectory() as folder, chromium() as browser:
        (path := Path(folder, "notes.toml")).write_text(NOTES, encoding="utf-8")
        with Server(path, "--browser", "--port", 0, command="deduce") as server:
            (page := browser.new_context(**PHONE | STILL).new_page()).goto(*server.links.values())
            picture = side_by_side(list(photographs(Phone(page))))
    picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=3).save(OUT, optimize=True)
