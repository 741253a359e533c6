"""Keys and values as a person would write them in TOML. tomli-w spreads every list over lines."""

import json
import re
from typing import Any

TOML_WIDTH = 96


def fingerprint(value: Any) -> str:
    """The same for values that are equal as TOML's are: `true` is not `1`."""
    return json.dumps(value, sort_keys=True, default=repr)


def toml_pair(key: str, value: Any) -> str:
    """A line that gives a key its value."""
    name = toml_key(key)
    return f"{name} = {toml_value(value, TOML_WIDTH - len(name) - 3)}"


def toml_key(key: str) -> str:
    """A key, in quotes if it needs them."""
    return key if re.fullmatch("[A-Za-z_][A-Za-z0-9_-]*", key) else _on_one_line(key)


def toml_value(value: Any, room: int = TOML_WIDTH) -> str:
    """A value. A list that is wider than `room` gets a line for each item."""
    if isinstance(value, str) and "\n" in value and _is_literal(value):
        return f"'''\n{value}'''"
    line = _on_one_line(value)
    if len(line) <= room or not isinstance(value, list):
        return line
    return "[\n" + "".join(f"    {_on_one_line(item)},\n" for item in value) + "]"


def _is_literal(text: str) -> bool:
    return not re.search("'''|'$|[\x00-\x09\x0b-\x1f\x7f]", text)


def _on_one_line(value: Any) -> str:
    if isinstance(value, dict):
        pairs = ", ".join(f"{toml_key(key)} = {_on_one_line(it)}" for key, it in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_on_one_line, value))}]"
    # For text, numbers and booleans, JSON is TOML, but for one control code that it leaves bare.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
