"""The promise is what the manual shows: all of it exists, and none of it goes."""

import builtins
import re
from itertools import pairwise

import pytest

from clue_core import Ruleset, Wording
from clue_core.words.catalogue import retired
from clue_core.words.replacements import sentence_faults
from tests.tools.manual import ROOT, Page, manual, words
from tests.tools.surface import PINNED, SENTENCES, Surface, read

NAME_OR_CALL = re.compile(r"\.?([A-Za-z_][\w.]*)(?:\((.*)\))?")
# What the manual shows of Python, other libraries, other programs and HTTP.
OF_OTHERS = {*dir(builtins), "Random", "Literal", "DataFrame", "api_test", "seed_test", "NO_COLOR"}
OF_OTHERS |= {"zsh_source", "fish_source", "Origin", "Host", "--extra"}
NOT_PYTHON = {"Other", "Language"}  # A spreadsheet's heading; a type that a translator edits.


@pytest.fixture(scope="module")
def surface():
    return Surface()


@pytest.fixture(scope="module")
def unknown_names(surface):
    """Lists a page's classes, calls, commands, flags and underscored names that do not exist."""
    exported = words(" ".join(surface.exists)) | OF_OTHERS | NOT_PYTHON
    flags = {line.split()[-1] for line in surface.exists} | OF_OTHERS | {"--help", "--version"}
    # `Table.act` or `clue_core.Table`: where the owner is named, the member must be its own.
    paths = [line.split(".") for line in surface.exists if re.fullmatch(r"clue_[\w.]+", line)]
    owned = {pair for path in paths for pair in pairwise(path)}
    owners = {owner for owner, _ in owned if owner != "testing"}
    patterns = [f"{top}/**/*.{end}" for top in ("clue_core", "plugins") for end in ("py", "js")]
    files = [file for pattern in patterns for file in ROOT.glob(pattern)]
    in_source = words(" ".join(file.read_text(encoding="utf-8") for file in files))

    def unknown(page):
        known = exported | words(" ".join(page.examples))
        for span in page.spans:
            yield from (it for it in re.findall(r"(?<![\w-])--\w[\w-]*", span) if it not in flags)
            command = re.match(r"clue [a-z]+", span)
            if command and command[0] not in surface.exists:
                yield command[0]
            if not (found := NAME_OR_CALL.fullmatch(span)):
                continue
            names = found[1].split(".")
            yield from (b for a, b in pairwise(names) if a in owners and (a, b) not in owned)
            for name in (it for it in names if it not in known):
                is_call = found[2] is not None and name == names[-1]
                is_class = re.fullmatch(r"[A-Z][a-z]{2}\w*", name)
                is_key = "_" in name  # Of JSON, say, which only the source lists.
                if is_call or is_class or (is_key and name not in in_source):
                    yield name

    return lambda page: sorted(set(unknown(page)))


def test_nothing_that_is_pinned_is_gone(surface):
    advice = "If users gain by it, delete its line in surface.txt and give the step in CHANGELOG.md"
    assert sorted(read(PINNED) - surface.exists) == [], advice


def test_the_manual_shows_no_name_that_does_not_exist(unknown_names):
    unknown = {name: unknown_names(page) for name, page in manual().items()}
    assert {name: it for name, it in unknown.items() if it} == {}


def test_a_name_that_does_not_exist_is_noticed(unknown_names):
    page = Page("`Table`, `Tabel`, `table.act(x)`, `table.acts()`, `lode_it`, `clue run --sede 1`")
    assert unknown_names(page) == ["--sede", "Tabel", "acts", "lode_it"]
    page = Page("`Table.act`, `Table.hand`, `clue_odds.Odds`, `clue_odds.advise`, `clue walk`")
    assert unknown_names(page) == ["advise", "clue walk", "hand"]


def test_only_what_is_shown_would_be_pinned():
    page = Page("A `Table` has `seen_by(player)`.\n\nUse `clue run --seed`.")
    shown = {it for it in Surface({"page": page}).shown if it.startswith("clue")}
    assert {"clue run --seed", "clue print --paper"} <= shown  # Every flag is in `--help`.
    assert {it for it in shown if " -" not in it} == {
        "clue run",
        "clue_core.Table",
        "clue_core.Table.seen_by",
        "clue_core.Table.seen_by(0 player)",
    }


def test_an_edition_that_rewords_every_released_sentence_still_opens():
    released = {line.split()[0] for line in read(SENTENCES)}
    advice = "For a sentence that goes or loses a slot, add a line to its words/retired.toml"
    assert sorted(released - Wording(Ruleset()).sentences().keys() - retired().keys()) == [], advice
    for line in read(SENTENCES):
        faults = sentence_faults(Ruleset(sentences={line.split()[0]: line}))
        assert [it for it in faults if not it.warning] == [], advice


def test_a_retired_sentence_is_gone_and_its_successor_exists():
    today = Wording(Ruleset()).sentences()
    assert [id for id in retired() if id in today] == []
    assert [it for it in retired().values() if it and it not in today] == []
