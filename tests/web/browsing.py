"""The system's Chromium, and a person who plays by clicking."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
READY = "#actions:not([aria-disabled=true]) [data-do]"


def browser_path():
    return next(filter(None, map(shutil.which, BROWSERS)), None)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=browser_path(), args=FLAGS)
        yield browser
        browser.close()


class Person:
    """A page at a link. `faults` has its script errors, and what the security policy refused."""

    def __init__(self, browser, link, screen=LAPTOP, **more):
        self.page = browser.new_context(**screen, **more).new_page()
        self.faults = []
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", self._logged)
        self.page.goto(link)
        self.page.wait_for_selector("#game")

    def _logged(self, message):
        if message.type == "error" and "net::ERR" not in message.text:
            self.faults.append(message.text)

    def offers(self):
        return self.page.eval_on_selector_all(READY, "all => all.map(it => it.dataset.do)")

    def press(self, action):
        self.page.locator(f"{READY}[data-do={action}]").first.click()

    def submit(self, kind):
        self.page.click(f"[data-submit={kind}]")

    def name(self, *cards):
        for card in cards:
            self.page.get_by_role("radio", name=card).check()

    def name_unknown_cards(self):
        """In each category, the first card that the notebook has not placed."""
        for choices in self.page.locator("#sheet .choices").all():
            if not choices.locator(":checked").count():
                unknown = choices.locator(".choice:not(.yours, .cleared) input")
                (unknown if unknown.count() else choices.locator("input")).first.check()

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
            self.page.locator("[data-towards]").first.click()
        return action

    def accuse(self, cards):
        self.press("accuse")
        self.name(*cards)
        self.submit("accuse")
        self.submit("confirm")
