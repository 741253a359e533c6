"""Writes a ruleset for a person to edit, with each key explained from the attrs classes."""

import json
import re
import textwrap
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import attrs

from clue_core import Layer, printable
from clue_studio.drafts import Data
from clue_studio.keys import Key, choices, keys_of, members

WIDTH = 96

_KEYS = {key.name: key for key in keys_of(Layer)}
_HOW_TO = "To use a line such as #dice = ..., take its # away. `clue check` finds any slip."
_COVER = "The title of the game, and a line to go under it on the printed cover."
_PLUGINS = """\
#[plugins.second-chance]

# An event deck: a 1 on the first die draws a card.
#[plugins.deck]
#face = 1
#cards = [
#{ text = "Gossip. Look at a rival's card.", count = 4, effect = "see-card" },
#{ text = "A short cut. Go to any room.", count = 3, effect = "move-anywhere" },
#{ text = "Held up. Miss a turn.", count = 2, effect = "miss-turn" },
#]
"""


def ruleset_text(name: str, data: Data, remarks: Iterable[str] = ()) -> str:
    """A layer as TOML. Each key that it leaves alone is there too, switched off by a `#`."""
    lines = [line for remark in (*remarks, _HOW_TO) for line in _comment(remark)]
    lines += ["", _pair("format", 1), *_comment(_COVER)]
    lines += [_pair("name", name), _pair("description", "")]
    lines += (_pair(key, value) for key, value in data.items() if type(value) is not dict)
    if "rename" in data:
        lines += _heading("rename", "Change the names on the right.")
        lines += (_pair(old, new) for old, new in data["rename"].items())
    lines += _cards(data.get("cards", {}))
    if data.get("board"):
        lines += _board(data["board"])
    lines += _theme(data)
    for table, key in _KEYS.items():
        if attrs.has(key.kind) and any("rule" in rule.about for rule in keys_of(key.kind)):
            lines += _heading(table)
            lines += (line for rule in keys_of(key.kind) for line in _rule(rule))
    lines += ["", *_comment(f"{_KEYS['plugins'].about['doc']} `clue plugins` lists them.")]
    return "\n".join(lines) + "\n" + _PLUGINS


def _cards(cards: Data) -> Iterator[str]:
    yield from _heading("cards")
    docs = _docs("cards")
    for category, names in cards.items():
        yield from _comment(docs[category])
        yield _pair(category, names)
    yield from _comment(docs["extra"])
    yield "#extra." + _pair("motives", ["Greed", "Envy", "Revenge"])


def _board(board: Data) -> Iterator[str]:
    docs = _docs("board")
    if any(not isinstance(value, dict) for value in board.values()):
        yield from _heading("board")
    for key, value in sorted(board.items(), key=lambda item: isinstance(item[1], dict)):
        if isinstance(value, dict):
            yield from ("", *_comment(docs[key]), f"[board.{key}]")
            yield from (_pair(name, item) for name, item in value.items())
        else:
            yield from _comment(docs[key])
            yield f"grid = '''\n{value}'''" if key == "grid" else _pair(key, value)


def _theme(data: Data) -> Iterator[str]:
    yield from _heading("words")
    yield "#" + _pair("case", "the missing cake")
    yield from _comment('The suggestion follows "Ann accused", so it has no verb of its own.')
    yield "#" + _pair("suggestion", "{suspect}, hiding in the {room} with the {weapon}")
    yield "#" + _pair("suspects", "guest")
    yield from _heading("look", "A picture is a PNG or JPEG in this file's folder, or below it.")
    looks = data.get("look", {})
    for name, look in looks.items():
        yield from (f"{_key(name)}.{_pair(key, value)}" for key, value in look.items())
    first = next(iter(data["cards"].get("suspects") or data["rename"].values()))
    samples = {"colour": "#c77dba", "picture": "pictures/first.png", "text": "A line for the card."}
    for key, value in samples.items():
        if key not in looks.get(first, ()):
            yield f"#{_key(first)}.{_pair(key, value)}"


def _rule(key: Key) -> Iterator[str]:
    values = [value for member in members(key.kind) for value in choices(member)]
    others = ", ".join(_value(value) for value in values if value != key.default)
    yield from _comment(key.about["doc"])
    yield "#" + _pair(key.name, key.default) + (f"  # or {others}" if others else "")


def _docs(table: str) -> Mapping[str, str]:
    return {key.name: key.about["doc"] for key in keys_of(members(_KEYS[table].kind)[0])}


def _heading(table: str, more: str = "") -> list[str]:
    return ["", *_comment(f"{_KEYS[table].about['doc']} {more}"), f"[{table}]"]


def _comment(text: str) -> list[str]:
    lines = textwrap.wrap(printable(text), WIDTH - 2, break_on_hyphens=False)
    return [f"# {line}" for line in lines]


def _pair(key: str, value: Any) -> str:
    line = f"{_key(key)} = {_value(value)}"
    if len(line) <= WIDTH or not isinstance(value, list):
        return line
    return f"{_key(key)} = [\n" + "".join(f"    {_value(item)},\n" for item in value) + "]"


def _key(key: str) -> str:
    return key if re.fullmatch("[A-Za-z_]+", key) else _value(key)


def _value(value: Any) -> str:
    # For printable text, numbers and lists, JSON is TOML; tomli-w would spread a list over lines.
    return json.dumps(value, ensure_ascii=False)
