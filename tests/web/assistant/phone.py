"""The assistant's page, as a person with a phone uses it."""

import tomllib
from pathlib import Path

from playwright.sync_api import expect

from tests.web.browsing import axe, broken_words


class Phone:
    def __init__(self, page):
        self.page, self.taps = page, 0

    def tap(self, selector):
        """As a person would: only on what is in sight, and not the instant that it appears."""
        expect(self.page.locator("[aria-disabled=true], [aria-busy]")).to_have_count(0)
        self.page.locator(selector).first.tap()
        self.taps += 1

    def name(self, *cards, within="#enter"):
        for card in cards:
            self.tap(f'{within} [data-card="{card}"]')

    def tab(self, name):
        self.tap(f"#tabs [data-tab={name}]")

    def sees(self, selector, text):
        expect(self.page.locator(selector).first).to_contain_text(text)

    def saved(self):
        expect(self.page.locator("#sheet[open], [aria-busy]")).to_have_count(0)
        return tomllib.loads(Path("n.toml").read_text(encoding="utf-8"))

    def check(self):
        expect(self.page.locator("[aria-disabled=true]")).to_have_count(0)
        assert axe(self.page) == []
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert broken_words(self.page, ".choice, #tabs button") == []
