"""Writes the tables of events in docs/protocol.md from the classes."""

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
    named = f"`{kind}`" + (f", `{cls.__name__}`" if cls.__name__ in clue_core.__all__ else "")
    audience = next(words for base, words in AUDIENCES.items() if issubclass(cls, base))
    meaning = cls.__doc__.split("\n")[0].replace("None", "null")
    return audience, f"| {named} | {names} | {meaning} |\n"


def page():
    rows = [row(kind, cls) for kind, cls in EVENTS.items()]
    table = "\n".join(
        f"| Seen by {audience} | Fields | Meaning |\n|---|---|---|\n"
        + "".join(line for seen_by, line in rows if seen_by == audience)
        for audience in AUDIENCES.values()
    )
    between = "(?s)(?<=<!-- events -->\n).*(?=<!-- /events -->)"
    return re.sub(between, lambda _: table, PAGE.read_text(encoding="utf-8"))
