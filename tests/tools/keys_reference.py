"""Writes the tables of keys in docs/rulesets.md from the attrs classes."""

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
    """Each key, with the number of its rule or None, and its meaning."""
    for key, kind in key_types(cls).items():
        field = attrs.fields_dict(cls)[key]
        table = next(filter(attrs.has, [kind, *get_args(kind)]), None)
        if table is not kind:
            default = (
                None if isinstance(field.default, attrs.Factory) or table else plain(field.default)
            )
            others = [f"`{json.dumps(choice)}`" for choice in choices(kind) if choice != default]
            meaning = field.metadata["doc"].replace("^ v < >", "`^ v < >`")
            meaning += "" if default in (None, "", []) else f" Default `{json.dumps(default)}`."
            meaning += f" Also {', '.join(others)}." if others and not table else ""
            yield prefix + key, field.metadata["rule"], meaning
        if table:
            named = getattr(kind, "__origin__", None) is Mapping
            yield from rows(table, f"{prefix}{key}.{'NAME.' if named else ''}")


def page():
    ruled = sorted((rule, key, meaning) for key, rule, meaning in rows(Layer) if rule)
    lines = ["| Rule | Key | Meaning |", "|---|---|---|"]
    lines += [f"| {rule} | `{key}` | {meaning} |" for rule, key, meaning in ruled]
    lines += ["", "| Key | Meaning |", "|---|---|"]
    lines += [f"| `{key}` | {meaning} |" for key, rule, meaning in rows(Layer) if not rule]
    table = "\n".join(lines)
    text = PAGE.read_text(encoding="utf-8")
    return re.sub(r"(?s)(?<=<!-- keys -->\n).*(?=<!-- /keys -->)", lambda _: table + "\n", text)
