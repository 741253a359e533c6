"""Reads the code that the manual shows: its examples, and what its prose puts in backticks."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w+)(?: title=\"([^\"]+)\")?\n(.*?)^```$", re.MULTILINE | re.DOTALL)
# These describe the source, and promise nothing about it.
FOR_CONTRIBUTORS = {"contributing.md", "benchmarks.md"}


class Page:
    """`spans` are the bits of code in the prose. `passages` has the code of each example, each
    paragraph and each row of a table, so that an argument can be told from a word elsewhere."""

    def __init__(self, text):
        self.examples = [code for _, _, code in BLOCK.findall(text)]
        paragraphs = re.split(r"\n\n|\n(?=\|)", BLOCK.sub("", text))
        quoted = [re.findall(r"`([^`]+)`", paragraph) for paragraph in paragraphs]
        self.spans = [span for spans in quoted for span in spans]
        self.passages = [*self.examples, *map(" ".join, quoted)]
        self.code = "\n".join(self.passages)
        self.words = words(self.code)


def words(code):
    """The names in some code, without the words of its flags."""
    return set(re.findall(r"(?<![\w-])\w+", code))


def manual():
    """The pages for users, by name."""
    for_users = [page for page in PAGES if page.name not in FOR_CONTRIBUTORS]
    return {page.name: Page(page.read_text(encoding="utf-8")) for page in for_users}
