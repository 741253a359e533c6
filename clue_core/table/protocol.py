"""Events, questions and answers as JSON: the lines of a record and of the bot protocol."""

import json
from collections.abc import Mapping
from typing import Any

import attrs

from clue_core.engine import actions
from clue_core.engine.actions import Action, Question, TimeOut
from clue_core.engine.events import Event
from clue_core.errors import IllegalAction
from clue_core.reading.checker import Checker
from clue_core.reading.convert import build, plain
from clue_core.text import listing

ACTIONS: dict[str, type[Action]] = {
    cls.kind: cls
    for cls in vars(actions).values()
    if isinstance(cls, type) and issubclass(cls, Action) and cls is not Action
}


class NotJson(ValueError):
    """A line that holds no JSON object."""


def to_json(item: Event | Question | Action) -> dict[str, Any]:
    """An event, a question or an answer as data for `json.dumps`."""
    if isinstance(item, Question):
        asked = {"ask": {kind: plain(list(options)) for kind, options in item.actions.items()}}
        more = {"text": item.text, "barred": item.barred, "does": item.does}
        return asked | {key: plain(value) for key, value in more.items() if value}
    fields = {
        it.name: value
        for it in attrs.fields(type(item))  # type: ignore[arg-type]
        if it.name != "seen_by" and "internal" not in it.metadata
        for value in [getattr(item, it.name)]
        if value or "rare" not in it.metadata
    }
    data = {
        key: to_json(value) if isinstance(value, Action) else plain(value)
        for key, value in fields.items()
    }
    if isinstance(item, Action):
        return {"do": item.kind, **data}
    audience = {} if item.seen_by is None else {"seen_by": list(item.seen_by)}
    return {"event": item.kind, **data, **audience}


def to_line(data: Mapping[str, Any], *, ascii: bool = False) -> bytes:
    """One line of UTF-8 JSON. In `ascii` it reads the same whatever the reader's encoding."""
    return json.dumps(data, ensure_ascii=ascii).encode() + b"\n"


def from_line(line: str | bytes) -> dict[str, Any]:
    """The object on a line. Raises `NotJson` for anything else."""
    try:
        data = json.loads(line)
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise NotJson("is not a JSON object")
    return data


def read_answer(data: object) -> Action:
    """A player's answer, such as `{"do": "roll"}`, as an action. Raises `IllegalAction`."""
    return read_action(data, [kind for kind in ACTIONS if kind != TimeOut.kind])


def read_action(data: object, kinds: list[str]) -> Action:
    """An action of one of some kinds."""
    if not isinstance(data, dict) or data.get("do") not in kinds:
        raise IllegalAction(f'An answer is an object whose "do" is {listing(kinds, "or")}.')
    checker, cls = Checker(lenient=True), ACTIONS[data["do"]]
    fields = checker.check(data, cls)
    if checker.findings:
        raise IllegalAction(" ".join(it.message for it in checker.findings[:3]))
    return build(fields, cls)
