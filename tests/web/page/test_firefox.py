"""A game in the system's Firefox. Playwright drives only its own build, so Marionette does it."""

import socket

import pytest
from marionette_driver import By, Wait
from marionette_driver.errors import StaleElementException
from marionette_driver.marionette import Marionette

from tests.steady import PATIENCE
from tests.web.browsing import READY, need_browser
from tests.web.serving import envelope, recorded

SHEET = "#sheet:not([aria-disabled=true])"
WATCH = """
  window.faults = [];
  for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"])
    addEventListener(kind, (event) => window.faults.push(String(event.message ?? event.reason ?? kind)));
"""


@pytest.fixture
def firefox(tmp_path):
    program = need_browser(("firefox-esr", "firefox"), "firefox-esr")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    prefs = {"ui.prefersReducedMotion": 1}
    log = str(tmp_path / "firefox.log")
    firefox = Marionette(bin=program, port=port, headless=True, gecko_log=log, prefs=prefs)
    try:
        firefox.start_session()
        firefox.set_window_rect(width=500, height=800)
        yield firefox
    finally:
        firefox.cleanup()


def test_a_game_is_played_to_the_end(firefox, serve):
    server = serve("--players", "human,random,random", "--seed", 3, "--set", "movement.dice=8d1")
    firefox.navigate(server.links["Miss Scarlett"])
    firefox.execute_script(WATCH, sandbox=None)
    wait = Wait(firefox, timeout=PATIENCE, ignored_exceptions=StaleElementException)

    def find(selector):
        return wait.until(
            lambda _: firefox.find_elements(By.CSS_SELECTOR, selector), message=selector
        )

    def click(selector):
        wait.until(lambda _: find(selector)[0].click() or True)

    click(f"{READY}[data-do=roll]")
    assert firefox.find_elements(By.ID, "old-browser") == []
    click("#board:not([aria-disabled=true]) .lit.room path")
    click(f"{READY}[data-do=suggest]")
    for selector in (
        '[data-card="Mrs. White"]',
        "[data-card=Rope]",
        "[data-submit=suggest]:enabled",
    ):
        click(f"{SHEET} {selector}")
    click(f"{READY}[data-do=end]")
    find(f"{READY}[data-do=roll]")
    click("#tabs [data-tab=notebook]")
    click('.cell[data-sign="."]')
    find(".cell[data-mark=no]")
    click(f"{READY}[data-do=accuse]")
    for card in envelope("game.jsonl"):
        click(f'{SHEET} [data-card="{card}"]')
    click(f"{SHEET} [data-submit=accuse]")
    click(f"{SHEET} [data-submit=confirm]")

    assert find(".ending h2")[0].text == "You win!"
    assert recorded("game.jsonl")[-1]["winner"] == "Miss Scarlett"
    assert firefox.execute_script("return window.faults", sandbox=None) == []
