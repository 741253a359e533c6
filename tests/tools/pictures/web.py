"""Makes browser.png, lobby.png and site.png in docs/pictures: `python -m tests.tools.pictures.web`.

Each is photographed in Chromium, from a real game. Name some of them to make only those.
"""

import io
import os
import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw

from clue_web import write_site
from tests.web.browsing import PHONE, STILL, Person, chromium
from tests.web.serving import Screen, Server
from tests.web.static_host import pyodide_folder, static_host

OUT = Path(__file__).parents[3] / "docs" / "pictures"
LAPTOP = {"viewport": {"width": 1280, "height": 760}}
TALL_PHONE = PHONE | {"viewport": {"width": 375, "height": 730}}
GAP = 20
PUBLIC = "https://games.example.org/"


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


def opened(browser, link, screen=PHONE):
    page = browser.new_context(**screen | STILL).new_page()
    page.set_default_timeout(180_000)
    page.goto(link)
    return page


def photograph(page):
    for frame in page.frames:
        frame.wait_for_function("() => [...document.images].every(it => it.complete)")
        frame.evaluate("document.activeElement.blur()")
    page.mouse.move(0, 0)
    return Image.open(io.BytesIO(page.screenshot()))


def served(folder, *flags):
    return Server(*flags, "--port", 0, env=os.environ | {"XDG_DATA_HOME": str(folder)})


def a_move(browser, folder):
    players = ("--players", "human:plum,logic,logic,logic")
    with served(folder, *players, "--seed", 5, "--pace", 0) as server:
        link = server.links["Professor Plum"]
        play_to_a_choice_of_rooms(Screen(link))
        for screen in (LAPTOP, TALL_PHONE):
            page = opened(browser, link, screen)
            page.wait_for_selector(".lit")
            page.wait_for_selector("#hand .drawing", state="attached")
            yield photograph(page)


def an_invitation(browser, folder):
    with served(folder, "--lobby", "--public-url", PUBLIC) as server:
        own = "http://{}/".format(re.search(r"Listening on (\S+),", server.printed)[1])
        host = opened(browser, server.links["Lobby"].replace(PUBLIC, own))
        host.select_option("[name=edition]", "lighthouse")
        yield photograph(host)
        host.click("form .primary")
        guest = opened(browser, host.input_value(".address input").replace(PUBLIC, own))
        yield photograph(host)
        guest.fill("[name=name]", "Ann")
        guest.click("[data-card='Widow Samphire']")
        guest.locator("form .primary").scroll_into_view_if_needed()
        yield photograph(guest)


def a_site(browser, folder):
    write_site(folder / "site", ["lighthouse"], pyodide=pyodide_folder())
    with static_host(folder / "site") as host:
        page = opened(browser, host.url)
        page.click("[data-count=people] [data-by='1']")
        for box, name in zip(page.locator("[name=name]").all(), ("Ann", "Bo"), strict=True):
            box.fill(name)
        page.evaluate("scrollTo(0, 0)")
        yield photograph(page)
        page.click("form .primary")
        reveal = page.wait_for_selector("[data-settles]:not([aria-disabled=true]) > #reveal")
        yield photograph(page)
        reveal.click()
        person = Person(page.wait_for_selector("iframe").content_frame())
        person.submit("begin")
        person.press("roll")
        person.page.wait_for_selector(".die")  # An event card may take the move away.
        yield photograph(page)


def side_by_side(shots):
    width = sum(shot.width + GAP for shot in shots) - GAP
    sheet, left = Image.new("RGB", (width + 2 * GAP, shots[0].height + 2 * GAP), "#4a4038"), GAP
    for shot in shots:
        corners = Image.new("L", shot.size)
        ImageDraw.Draw(corners).rounded_rectangle((0, 0, *shot.size), 14, fill=255)
        sheet.paste(shot, (left, (sheet.height - shot.height) // 2), corners)
        left += shot.width + GAP
    return sheet


PICTURES = {"browser": a_move, "lobby": an_invitation, "site": a_site}

if __name__ == "__main__":
    for name in sys.argv[1:] or PICTURES:
        with TemporaryDirectory() as folder, chromium() as browser:
            picture = side_by_side(list(PICTURES[name](browser, Path(folder))))
        if name == "browser":  # The others are small, and their backgrounds would show bands.
            picture = picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=3)
        picture.save(OUT / f"{name}.png", optimize=True)
