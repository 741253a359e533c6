"""The system's browsers, checks on a page, and a person who plays by clicking."""

import math
import os
import shutil
from contextlib import contextmanager

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.steady import PATIENCE

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SMALL = PHONE | {"viewport": {"width": 320, "height": 568}}
STILL = {"reduced_motion": "reduce"}  # Animations cost more than all the rest.
BOARD = "#board:not([aria-disabled=true])"
READY = "#actions:not([aria-disabled=true]) [data-do]:enabled"

BROKEN_WORDS = """nodes => nodes.flatMap(node => {
  const broken = [], texts = document.createTreeWalker(node, NodeFilter.SHOW_TEXT);
  const { left, right } = node.getBoundingClientRect();
  while (texts.nextNode()) {
    if (texts.currentNode.parentElement.closest(".unseen")) continue;
    for (const { 0: word, index } of texts.currentNode.data.matchAll(/[^\\s-]+/g)) {
      const range = new Range();
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      const [box, more] = range.getClientRects();
      if (more || (box && (box.left < left - 1 || box.right > right + 1))) broken.push(word);
    }
  }
  for (const word of node.querySelectorAll("long-word")) {
    const top = (text) => {
      const range = new Range();
      range.selectNode(text);
      return [...range.getClientRects()].at(-1)?.top;
    };
    const parts = [...word.childNodes].filter(it => it instanceof Text);
    const lines = parts.map((it, n) => (n && top(it) > top(parts[n - 1]) ? "-" : "") + it.data);
    if (lines.join("").includes("-")) broken.push(lines.join(""));
  }
  return broken;
})"""

# After five seconds a page takes a silence for a lost host, and takes a banner away. On a busy
# machine either could come at any step of a test, so such a timer waits for `release_timers`.
LONG_MS = 5000
HOLD_TIMERS = f"""{{
  window.heldFrom = {LONG_MS};
  const later = setTimeout;
  window.setTimeout = (run, wait, ...rest) => {{
    if (!(wait >= heldFrom)) return later(run, wait, ...rest);
    const timer = setInterval(() => {{
      if (wait >= heldFrom) return;
      clearInterval(timer);
      run(...rest);
    }}, wait);
    return timer;
  }};
}}"""

expect.set_options(timeout=PATIENCE * 1000)


def browser_path(names=BROWSERS):
    return next(filter(None, map(shutil.which, names)), None)


def need_browser(names, package):
    """The path of one of these programs. Without it a test is skipped, or in CI fails."""
    if (path := browser_path(names)) is None:
        advice = f"No {names[0]} on PATH. On Debian: sudo apt-get install {package}"
        (pytest.fail if os.environ.get("CLUE_NO_SKIPS") == "1" else pytest.skip)(advice)
    return path


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=browser_path(), args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture(scope="module")
def browser():
    need_browser(BROWSERS, "chromium")
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser):
    """Opens an address. Any script error, or anything that the policy refuses, fails the test."""
    pages, faults = [], []

    def open_page(address, screen=LAPTOP, **more):
        pages.append(page := browser.new_context(**screen | STILL | more).new_page())
        page.context.set_default_timeout(PATIENCE * 1000)
        page.context.add_init_script(HOLD_TIMERS)
        watch_for_faults(page, faults)
        page.goto(address)
        return page

    yield open_page
    for page in pages:
        page.context.close()
    assert faults == []


def hold_timers(page, milliseconds):
    """From now on, a timer of the page that is as long as this does not go off."""
    page.evaluate("it => { window.heldFrom = it }", milliseconds)


def release_timers(page):
    hold_timers(page, math.inf)


def watch_for_faults(page, faults):
    """Add the page's errors to `faults`. A request that fails is the page's own to deal with."""

    def logged(message):
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            faults.append(message.text)

    page.on("pageerror", lambda error: faults.append(error.stack or error.message))
    page.on("console", logged)


def axe(page):
    """What axe-core finds wrong with the page as it now is."""
    return [
        f"{violation['id']}: {node['target']}: {node['failureSummary']}"
        for violation in Axe().run(page).response["violations"]
        for node in violation["nodes"]
    ]


def broken_words(page, selector):
    """The words in these elements that are split over two lines, or stick out.

    One that is split at a hyphenation point comes with its hyphen.
    """
    return page.eval_on_selector_all(selector, BROKEN_WORDS)


class Person:
    """Someone at a table's page."""

    def __init__(self, page):
        self.page = page
        page.wait_for_selector("#game")

    def offers(self):
        return self.page.eval_on_selector_all(READY, "all => all.map(it => it.dataset.do)")

    def press(self, action):
        self.page.locator(f"{READY}[data-do={action}]").first.click()

    def submit(self, kind):
        self.page.click(f"[data-settles]:not([aria-disabled=true]) [data-submit={kind}]")

    def choices(self):
        return self.page.locator("#sheet:not([aria-disabled=true]) .choices")

    def name(self, *cards):
        for card in cards:
            self.choices().locator("b").get_by_text(card, exact=True).click()

    def name_unknown_cards(self):
        """In each category, the first card that the notebook has not placed."""
        self.choices().first.wait_for()
        for choices in self.choices().all():
            if not choices.locator("[aria-pressed=true]").count():
                unknown = choices.locator(".choice:enabled:not(.yours, .cleared)")
                (unknown if unknown.count() else choices.locator(".choice:enabled")).first.click()

    def play_once(self):
        """Make the obvious answer, and return its kind; None if nothing is asked."""
        wanted = ("show", "choose", "suggest", "passage", "roll", "move", "towards", "end")
        offers = self.offers()
        action = next((kind for kind in wanted if kind in offers), None)
        if action:
            self.press(action)
        if action == "suggest":
            self.name_unknown_cards()
            self.submit("suggest")
        elif action == "towards":
            self.choices().locator("[data-towards]").first.click()
        return action

    def accuse(self, cards):
        self.press("accuse")
        self.name(*cards)
        self.submit("accuse")
        self.submit("confirm")
