"""Writes the table of keys in docs/rulesets.md from the attrs classes."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import get_args

import attrs

from clue_core import Layer
from clue_core.reading.convert import plain
from clue_core.reading.key_kinds import all_choices as choices
from clue_core.reading.key_kinds import key_types

PAGE = Path(__file__).parents[2] / "docs" / "rulesets.md"


def rows(cls, prefix=""):
    for key, kind in key_types(cls).items():
        field = attrs.fields_dict(cls)[key]
        table = next(filter(attrs.has, [kind, *get_args(kind)]), None)
        if table is not kind:
            default = (
                None if isinstance(field.default, attrs.Factory) or table else plain(field.default)
            )
            shown = "" if default in (None, "", []) else f"`{json.dumps(default)}`"
            others = [f"`{json.dumps(choice)}`" for choice in choices(kind) if choice != default]
            meaning = field.metadata["doc"].replace("^ v < >", "`^ v < >`")
            meaning += f" Also {', '.join(others)}." if others and not table else ""
            yield f"| `{prefix}{key}` | {field.metadata['rule'] or ''} | {shown} | {meaning} |"
        if table:
            named = getattr(kind, "__origin__", None) is Mapping
            yield from rows(table, f"{prefix}{key}.{'NAME.' if named else ''}")


def page():
    table = "\n".join(["| Key | Rule | Default | Meaning |", "|---|---|---|---|", *rows(Layer)])
    text = PAGE.read_text(encoding="utf-8")
    return re.sub(r"(?s)(?<=<!-- keys -->\n).*(?=<!-- /keys -->)", lambda _: table + "\n", text)
