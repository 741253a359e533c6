"""What the touch assistant's page may ask for, and all that it is refused."""

import asyncio
import json
from pathlib import Path

import pytest

from clue_assistant import NotesFile
from clue_core import GameOptions
from clue_web import Request
from clue_web.assistant import assistant_link
from tests.assistant.notes import CARDS, HEADING, notes

NAMED = ["Reverend Green", "Wrench", "Lounge"]
TABLE = {"players": ["Ann", "Bo", "Cy"], "hand_sizes": [6, 6, 6]}


class Page:
    def __init__(self, text=None, *layers):
        if text:
            Path("n.toml").write_text(text, encoding="utf-8")
        self.link = assistant_link(Path("n.toml").resolve(), GameOptions(layers))

    def ask(self, method, route, body=b""):
        reply = asyncio.run(self.link.answer(Request(method, route, body=body)))
        return reply.status, reply.json()

    @property
    def notes(self):
        return self.ask("GET", "notes")[1]["notes"]

    def post(self, route, **data):
        data = {"version": (self.notes or {}).get("version")} | data
        return self.ask("POST", route, json.dumps(data).encode())


def test_the_turn_passes_over_a_player_who_is_out_until_they_suggest_again():
    page = Page(notes('by = "East", accused = ["green", "rope", "hall"]'))
    assert (page.notes["turn"], page.notes["out"]) == ("South", ["East"])
    page.post("entry", entry={"by": "North", "suggested": NAMED, "disproved_by": "East"})
    assert page.notes["turn"] == "South"
    for _ in range(2):  # A further suggestion in one turn is one more entry.
        page.post("entry", entry={"by": "East", "suggested": NAMED})
    assert (page.notes["turn"], page.notes["out"]) == ("South", [])


def test_an_entry_is_refused_if_a_terminal_saves_while_it_is_being_judged(monkeypatch):
    page, save, theirs = Page(HEADING), NotesFile.save, notes('out = "East"')

    def save_second(file, changed):
        Path("n.toml").write_text(theirs, encoding="utf-8")
        save(file, changed)

    monkeypatch.setattr(NotesFile, "save", save_second)
    assert page.post("entry", entry={"out": "South"})[0] == 409
    assert Path("n.toml").read_text(encoding="utf-8") == theirs


def test_answers_that_the_notes_rule_out_are_marked():
    page = Page(notes('player = "East", has = "Wrench"'))
    _, asked = page.post("answers", by="North", cards=NAMED)
    assert [(it["player"], it["possible"]) for it in asked["rivals"]] == [
        ("East", NAMED),
        ("South", []),
    ]
    assert (asked["nobody"], asked["advice"]) == (False, None)


def test_while_entries_conflict_the_odds_are_of_those_before_the_fault():
    view = Page(notes('player = "East", has = "Wrench"', 'player = "East", has = "Rope"')).notes
    assert [it["number"] for it in view["entries"] if it["conflicts"]] == [0, 2]
    assert [step["entry"] for step in view["conflict"]] == [0, 2, None]
    assert (view["cards"]["Wrench"], view["cards"]["Rope"]) == ("cleared", "yours")


@pytest.mark.parametrize(
    ("route", "data"),
    [
        ("entry", {}),
        ("entry", {"entry": {"out = 1 }, { out": "East"}}),
        ("entry", {"entry": {"out": 7}}),
        ("entry", {"entry": {"out": "\ud800"}}),
        ("entry", {"entry": {"by": "East", "suggested": NAMED, "shown": [[["Wrench"]]]}}),
        ("entry", {"entry": {"by": "East", "suggested": NAMED, "disproved_by": [["x"]]}}),
        ("entry", {"entry": {}, "number": 1}),
        ("entry", {"number": 0}),
        ("entry", {"number": 2}),
        ("entry", {"number": -1}),
        ("answers", {"by": "East", "cards": ["Rope"]}),
        ("answers", {"by": "envelope", "cards": NAMED}),
        ("table", TABLE | {"players": ["Ann", "Bo"], "hand_sizes": [9, 9]}),
        ("start", TABLE | {"players": [["Ann"], "Bo", "Cy"]}),
        ("start", TABLE | {"hand_sizes": [6, 6, 5]}),
        ("start", TABLE | {"edition": "../mine.toml"}),
        ("start", TABLE | {"switches": {"extends": "mine.toml"}}),
        ("start", TABLE | {"switches": {"setup.set_aside": 300}}),
        ("form", {"switches": {"setup.set_aside": True}}),
    ],
)
def test_a_bad_request_changes_nothing(route, data, tmp_path):
    page = Page(text := notes(f'by = "East", {CARDS}'))
    status, reply = page.post(route, **data)
    assert status == 422 and str(tmp_path) not in reply["error"]
    assert [file.read_text() for file in tmp_path.iterdir()] == [text]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            HEADING + 'ruleset = "mine.toml"',
            'Line 4: These notes need the ruleset "mine.toml", which',
        ),
        (
            HEADING + 'set = "extends=mine.toml"',
            'Line 4: "extends=mine.toml" cannot be set from here.',
        ),
        (
            HEADING + r'set = "setup.first=[]\nextends=\u0027mine.toml\u0027"',
            "Line 4: is not valid TOML",
        ),
        (notes('out = "West"'), 'Line 5: There is no player "West".'),
        (HEADING.encode("utf-16"), "That file is not UTF-8 text."),
    ],
)
def test_notes_from_elsewhere_name_no_file_of_the_hosts(write, text, message):
    write("mine.toml", 'name = "Private"')
    status, reply = Page().ask("POST", "upload", text if isinstance(text, bytes) else text.encode())
    assert status == 422 and reply["error"].startswith(message)
    assert not Path("n.toml").exists()


def test_notes_from_elsewhere_get_this_links_edition_and_no_plugin(write):
    page = Page(None, write("editions/mine.toml", '[rename]\nKitchen = "Galley"'))
    text = HEADING + 'ruleset = "wedding.toml"\nplugin = "theirs.py"\n'
    assert (
        page.ask("POST", "upload", b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode())[0] == 200
    )
    assert Path("n.toml").read_text() == HEADING + 'ruleset = "editions/mine.toml"\n'
    assert "Galley" in page.notes["cards"]
    download = asyncio.run(page.link.answer(Request("GET", "download")))
    assert download.body.decode() == HEADING + 'ruleset = ["mine.toml"]\n'


def test_a_read_only_file_is_shown_and_never_changed():
    page = Page(HEADING)
    Path("n.toml").chmod(0o444)
    for route, data in (("entry", {"entry": {"out": "East"}}), ("start", TABLE)):
        assert page.post(route, **data)[1]["error"].startswith("This file is read-only")
    assert Path("n.toml").read_text() == HEADING


def test_notes_that_cannot_be_read_are_told_and_kept_when_new_ones_start():
    page = Page(text := notes('out = "West"'))
    assert page.ask("GET", "notes")[1]["fault"].startswith("Line 5: There is no player")
    assert page.post("start", **TABLE)[0] == 200
    assert Path("n-1.toml").read_text() == text


def test_hand_sizes_in_a_table_of_their_own_can_be_corrected():
    sizes = "[hand_sizes]\nAnn = 6\nBo = 6\nCy = 6\n"
    page = Page(f'players = ["Ann", "Bo", "Cy"]\n{sizes}[[log]]\nout = "Bo"\n')
    page.post("table", **TABLE | {"hand_sizes": [7, 6, 5]})
    assert (page.notes["table"]["hand_sizes"], page.notes["out"]) == ([7, 6, 5], ["Bo"])
