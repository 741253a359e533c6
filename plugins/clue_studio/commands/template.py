"""Writes a ruleset for a person to edit, with each key explained from the attrs classes."""

import textwrap
from collections.abc import Iterable, Iterator, Mapping

import attrs

from clue_assistant import TOML_WIDTH, toml_key, toml_pair, toml_value
from clue_core import Layer, printable
from clue_studio.drafting.drafts import Data
from clue_studio.drafting.keys import Key, choices, keys_of, members

_KEYS = {key.name: key for key in keys_of(Layer)}
_HOW_TO = "To use a line such as #dice = ..., take its # away. `clue check` finds any slip."
_COVER = "The title of the game, and a line to go under it on the printed cover."
_THEME = {
    "ground": "navy",
    "accent": "#f4c95d",
    "paper": "ivory",
    "font": "fonts/lettering.ttf",
    "story": "For Anna and Tom, who know where the cake went.",
    "back_focus": [0.5, 0.5],
    "back_fit": "whole",
    "cover_focus": [0.5, 0.3],
    "cover_fit": "fill",
}
_UNSET = {"most": "fame"}  # A sample for each classic rule that has no default to show.
_MORE_RULES = """
# Powers, decks, counters and rules of your own. "Rules without code" in the manual has recipes.
#[powers.Eavesdrop]
#uses = 1
#do = [{ see = "chosen-rival" }]

#[decks.luck.cards]
#Gossip = { count = 4, text = "You overhear something.", do = [{ see = "next" }] }
#"Short Cut" = { count = 3, keep = true, when = "before-roll", do = [{ go = "any-room" }] }

#[counters.fame]

#[rules.Luck]
#on = "undisproved"
#do = [{ draw = "luck" }, { add = { fame = 1 } }]
"""


def ruleset_text(name: str, data: Data, remarks: Iterable[str] = ()) -> str:
    """A layer as TOML. Each key that it leaves alone is there too, switched off by a `#`."""
    lines = [line for remark in (*remarks, _HOW_TO) for line in _comment(remark)]
    lines += ["", toml_pair("format", 1), *_comment(_COVER)]
    lines += [toml_pair("name", name), toml_pair("description", "")]
    lines += _rule(_KEYS["language"], {})
    lines += (toml_pair(key, value) for key, value in data.items() if type(value) is not dict)
    if "rename" in data:
        lines += _heading("rename", "Change the names on the right.")
        lines += (toml_pair(old, new) for old, new in data["rename"].items())
    lines += _cards(data.get("cards", {}))
    if data.get("board"):
        lines += _board(data["board"])
    lines += _theme(data)
    for table, key in _KEYS.items():
        if attrs.has(key.kind) and any("rule" in rule.about for rule in keys_of(key.kind)):
            lines += _heading(table)
            lines += (
                line for rule in keys_of(key.kind) for line in _rule(rule, data.get(table, {}))
            )
    lines += ["", *_comment(f"{_KEYS['plugins'].about['doc']} `clue plugins` lists them.")]
    return "\n".join([*lines, "#[plugins.second-chance]", _MORE_RULES])


def _cards(cards: Data) -> Iterator[str]:
    yield from _heading("cards")
    docs = _docs("cards")
    for category, names in cards.items():
        yield from _comment(docs[category])
        yield toml_pair(category, names)
    yield from _comment(docs["extra"])
    yield "#extra." + toml_pair("motives", ["Greed", "Envy", "Revenge"])


def _board(board: Data) -> Iterator[str]:
    docs = _docs("board")
    if any(not isinstance(value, dict) for value in board.values()):
        yield from _heading("board")
    for key, value in sorted(board.items(), key=lambda item: isinstance(item[1], dict)):
        if isinstance(value, dict):
            yield from ("", *_comment(docs[key]), f"[board.{key}]")
            yield from (toml_pair(name, item) for name, item in value.items())
        else:
            yield from _comment(docs[key])
            yield f"grid = '''\n{value}'''" if key == "grid" else toml_pair(key, value)


def _theme(data: Data) -> Iterator[str]:
    yield from _heading("words")
    yield "#" + toml_pair("case", "the missing cake")
    yield from _comment('The suggestion follows "Ann accused", so it has no verb of its own.')
    yield "#" + toml_pair("suggestion", "{suspect}, hiding in the {room} with the {weapon}")
    yield "#" + toml_pair("suspects", "guest")
    yield from _heading("theme")
    for key in keys_of(_KEYS["theme"].kind):
        yield from _comment(key.about["doc"])
        yield "#" + toml_pair(key.name, _THEME.get(key.name, f"pictures/{key.name}.jpg"))
    yield from _heading("look", "A picture lies in this file's folder, or below it.")
    looks = data.get("look", {})
    for name, look in looks.items():
        yield from (f"{toml_key(name)}.{toml_pair(*item)}" for item in look.items())
    first = next(iter(data["cards"].get("suspects") or data["rename"].values()))
    samples = {"colour": "#c77dba", "picture": "pictures/first.png", "text": "A line for the card."}
    for name, value in (samples | {"focus": [0.5, 0.3]}).items():
        if name not in looks.get(first, ()):
            yield f"#{toml_key(first)}.{toml_pair(name, value)}"


def _rule(key: Key, given: Data) -> Iterator[str]:
    values = [value for member in members(key.kind) for value in choices(member)]
    chosen = given.get(key.name, _UNSET.get(key.name, []) if key.default is None else key.default)
    others = ", ".join(toml_value(value) for value in values if value != chosen)
    yield from _comment(key.about["doc"])
    line = toml_pair(key.name, chosen) + (f"  # or {others}" if others else "")
    yield line if key.name in given else f"#{line}"


def _docs(table: str) -> Mapping[str, str]:
    return {key.name: key.about["doc"] for key in keys_of(members(_KEYS[table].kind)[0])}


def _heading(table: str, more: str = "") -> list[str]:
    return ["", *_comment(f"{_KEYS[table].about['doc']} {more}"), f"[{table}]"]


def _comment(text: str) -> list[str]:
    lines = textwrap.wrap(printable(text), TOML_WIDTH - 2, break_on_hyphens=False)
    return [f"# {line}" for line in lines]
