"""Makes docs/pictures/browser.png: `python -m tests.pictures.web`.

It plays the first turns of a real game by its hints, and photographs a laptop and a phone.
"""

import io
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw

from tests.web.browsing import PHONE, STILL, chromium
from tests.web.serving import Screen, Server

OUT = Path(__file__).parents[2] / "docs" / "pictures" / "browser.png"
LAPTOP = {"viewport": {"width": 1280, "height": 760}}
TALL_PHONE = PHONE | {"viewport": {"width": 375, "height": 730}}
GAP = 20


def play_to_a_choice_of_rooms(screen):
    """Follow the hints until the notebook has filled a little, and a roll lights some rooms."""
    suggestions = 0
    while True:
        question = next(line for line in screen if "ask" in line or line.get("event") == "ended")
        assert "ask" in question, "the game ended first: choose another seed"
        rooms = [place for place in question["ask"].get("move", []) if isinstance(place, str)]
        if suggestions >= 2 and len(rooms) >= 2:
            return
        answer = screen.http.get("hint").json()["answer"]
        suggestions += answer["do"] == "suggest"
        screen.answer(question, **answer)


def photograph(browser, link, screen):
    page = browser.new_context(**screen | STILL).new_page()
    page.goto(link)
    page.wait_for_selector(".lit")
    page.wait_for_selector("#hand .drawing", state="attached")
    page.evaluate("document.activeElement.blur()")
    return Image.open(io.BytesIO(page.screenshot()))


def side_by_side(shots):
    width = sum(shot.width + GAP for shot in shots) - GAP
    sheet, left = Image.new("RGB", (width + 2 * GAP, shots[0].height + 2 * GAP), "#4a4038"), GAP
    for shot in shots:
        corners = Image.new("L", shot.size)
        ImageDraw.Draw(corners).rounded_rectangle((0, 0, *shot.size), 14, fill=255)
        sheet.paste(shot, (left, (sheet.height - shot.height) // 2), corners)
        left += shot.width + GAP
    return sheet


if __name__ == "__main__":
    flags = ("--players", "human:plum,logic,logic,logic", "--seed", 5, "--pace", 0, "--port", 0)
    with (
        TemporaryDirectory() as folder,
        Server(*flags, env=os.environ | {"XDG_DATA_HOME": folder}) as server,
        chromium() as browser,
    ):
        link = server.links["Professor Plum"]
        play_to_a_choice_of_rooms(Screen(link))
        picture = side_by_side(
            [photograph(browser, link, screen) for screen in (LAPTOP, TALL_PHONE)]
        )
    picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=3).save(OUT, optimize=True)
