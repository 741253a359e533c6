"""What the first release promised: its names stay, and its files open."""

import json
import shutil
import tomllib
from pathlib import Path

import pytest

from clue_core import Record, load_ruleset, resume, to_json
from tests.compatibility.surface import pinned, surface

FORMAT_1 = Path(__file__).with_name("format-1")


def within(old, new):
    """Whether all of the old data is in the new, which may have further keys."""
    if isinstance(old, dict):
        return all(key in new and within(old[key], new[key]) for key in old)
    if isinstance(old, list):
        return len(old) == len(new) and all(map(within, old, new))
    return old == new


def test_nothing_that_was_released_is_gone():
    assert sorted(pinned() - surface()) == []


def test_whatever_is_public_is_so_on_purpose():
    assert sorted(surface() - pinned()) == [], "python -m tests.compatibility.surface"


def test_a_ruleset_of_format_1():
    resolved = tomllib.loads((FORMAT_1 / "resolved.toml").read_text(encoding="utf-8"))
    for name in ("ruleset.toml", "resolved.toml"):
        assert within(resolved, load_ruleset(FORMAT_1 / name).to_data())


def test_notes_of_format_1(clue):
    odds = json.loads(clue("deduce", FORMAT_1 / "notes.toml", "--json").stdout)
    assert odds["solution"] == ["Colonel Mustard", "Revolver", "Library"]
    assert odds["cards"]["Wrench"]["South"] == odds["cards"]["Ballroom"]["East"] == 1
    assert odds["cards"]["Miss Scarlett"]["East"] == pytest.approx(3 / 14)


@pytest.mark.parametrize(("name", "asked"), [("finished", None), ("unfinished", "Miss Scarlett")])
def test_a_record_of_format_1_opens_whole_and_resumes(name, asked):
    path = Path(shutil.copy(FORMAT_1 / f"{name}.jsonl", "game.jsonl"))
    lines = [json.loads(line) for line in path.read_bytes().splitlines()]
    assert within(lines, list(map(to_json, Record.read(path).events)))
    with resume(path) as table:
        assert (table.question and table.question.player) == asked
