"""Makes the pictures of docs/editions.md: `python -m tests.tools.pictures.studio [FOLDER]`.

It makes the guide's edition in a real studio, by clicking, and photographs each step.
"""

import io
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from clue_core import load_ruleset
from tests.studio.authoring import portrait, running_studio
from tests.studio.clicking import Clicker
from tests.web.browsing import STILL, chromium

OUT = Path(__file__).parents[3] / "docs" / "pictures"
SCREEN = {"viewport": {"width": 1200, "height": 720}, "locale": "en-GB"}
GUESTS = ["Aunt Zoë", "The Vicar", "Best Man", "Bridesmaid", "Grandpa Joe"]
LISTS = {
    "Suspects": GUESTS,
    "Weapons": ["Cake Slice", "Bouquet", "Corkscrew", "Top Hat", "Candlestick"],
    "Rooms (4 to 16)": ["Marquee", "Chapel", "Orchard", "Bar", "Dance Floor", "Kitchen"],
}


def steps(author, folder):
    """Yields the name of each picture when the page is ready for it."""
    page = author.page
    page.get_by_label("A list of names").check()
    for label, names in LISTS.items():
        page.get_by_label(label, exact=True).fill("\n".join(names))
    page.get_by_label("Title").fill("Who Took the Cake?")
    yield "start"
    author.press("Start")
    author.press("Look")
    author.press("Wedding")
    author.press("Cast")
    for n, guest in reversed(list(enumerate(GUESTS))):
        author.press(f"Edit {guest}")
        author.upload("Photo", portrait(folder / f"{n}.jpg", n))
    author.type("A line on the card", "She has an opinion on marzipan.")
    yield "cast"

    author.press("Board")
    left = load_ruleset(next(folder.glob("*/*.toml"))).layout.width + 1
    author.page.get_by_role("button", name="Add a floor…").click()
    page.keyboard.press("Enter")
    author.saved()
    for room, start, end in [
        ("Attic", (5, left), (10, left + 4)),
        ("Nursery", (11, left + 7), (16, left + 11)),
    ]:
        author.paint_room(room, start, end)
    author.press("Door")
    author.click((8, left + 4.3))
    page.mouse.move(*author.at((13, left + 6.7)))
    yield "board"
    author.click((13, left + 6.7))

    author.press("Rules")
    author.press("Give every player a power to start from")
    page.get_by_role("button", name="Eavesdrop").click()
    page.get_by_role("heading", name="Powers").evaluate("it => it.scrollIntoView()")
    page.locator(".work").evaluate("it => it.scrollBy(0, -12)")
    yield "rules"
    author.press("Try it")
    author.press("Check the balance")
    page.locator("#balance").wait_for(timeout=300_000)
    page.get_by_text("Is it fair?").evaluate("it => it.scrollIntoView()")
    yield "balance"
    author.press("Print and send")
    page.locator(".pages").wait_for(timeout=120_000)
    yield "print"


def main(out, folder):
    folder.mkdir()
    with running_studio(folder=folder) as link, chromium() as browser:
        page = browser.new_context(**SCREEN | STILL).new_page()
        page.goto(link)
        for name in steps(Clicker(page), folder):
            page.wait_for_timeout(6000 if name == "print" else 1000)  # For the pictures to arrive.
            picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
            small = picture.quantize(
                method=Image.Quantize.MAXCOVERAGE, kmeans=3, dither=Image.Dither.NONE
            )
            small.save(out / f"studio-{name}.png", optimize=True)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]) if sys.argv[1:] else OUT, Path(scratch, "Games"))
