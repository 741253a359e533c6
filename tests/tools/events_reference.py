"""Writes the table of events in docs/protocol.md from the classes."""

import re

import attrs

import clue_core
from clue_core.engine.events import Private, Public, Sealed
from clue_core.table.record import EVENTS
from tests.tools.manual import ROOT

PAGE = ROOT / "docs" / "protocol.md"
AUDIENCES = {Public: "all", Private: "the player", Sealed: "nobody", object: "its `seen_by`"}


def row(kind, cls):
    fields = [
        it for it in attrs.fields(cls) if it.name != "seen_by" and "internal" not in it.metadata
    ]
    names = ", ".join(f"`{it.name}`{'†' if 'rare' in it.metadata else ''}" for it in fields)
    in_python = f"`{cls.__name__}`" if cls.__name__ in clue_core.__all__ else ""
    audience = next(words for base, words in AUDIENCES.items() if issubclass(cls, base))
    meaning = cls.__doc__.split("\n")[0].replace("None", "null")
    return f"| `{kind}` | {in_python} | {names} | {meaning} | {audience} |\n"


def page():
    table = "| `event` | In Python | Fields | Meaning | Seen by |\n|---|---|---|---|---|\n"
    table += "".join(row(kind, cls) for kind, cls in EVENTS.items())
    between = "(?s)(?<=<!-- events -->\n).*(?=<!-- /events -->)"
    return re.sub(between, lambda _: table, PAGE.read_text(encoding="utf-8"))
