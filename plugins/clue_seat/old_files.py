"""Announcements of an older record, which has no words for the players whom they name."""

import re
from collections.abc import Iterator

from attrs import evolve

from clue_core import Announced, Player, Wording

_SLOT = re.compile(r"\{(\w+)[\w.]*\}")
_FORMS = {".you": "player", ".to_you": "rival"}


def addressed(event: Announced, words: Wording, you: Player, name: str) -> Announced:
    """The event with words for `you`, if it is a sentence of ours that calls them by `name`."""
    if event.you or name not in event.text:
        return event
    for third_person, slot, to_you in _sentences(words):
        found = _pattern(third_person).fullmatch(event.text)
        if found and found[slot] == name:
            text = _SLOT.sub(lambda it: found.groupdict().get(it[1], it[0]), to_you)  # noqa: B023
            return evolve(event, you={you: text})
    return event


def _sentences(words: Wording) -> Iterator[tuple[str, str, str]]:
    known = words.templates("mechanics") | words.templates("house_rules")
    for id, text in known.items():
        for ending, slot in _FORMS.items():
            if id + ending in known and f"{{{slot}}}" in text:
                yield text, slot, known[id + ending]


def _pattern(template: str) -> re.Pattern[str]:
    parts = _SLOT.split(template)  # Words and slots by turns.
    groups = [
        re.escape(part) if n % 2 == 0 else ".+?" if part in parts[1:n:2] else f"(?P<{part}>.+?)"
        for n, part in enumerate(parts)
    ]
    return re.compile("".join(groups))
