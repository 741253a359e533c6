"""Announcements of an older record, which has no words for the players whom they name."""

import re
from typing import NamedTuple

from attrs import evolve

from clue_core import Announced, Player, Ruleset, Wording

_SLOT = re.compile(r"\{(\w+)[\w.]*\}")
_FORMS = {".you": "player", ".to_you": "rival"}


class _Sentence(NamedTuple):
    third_person: re.Pattern[str]  # With a group for each slot.
    slot: str
    to_them: str  # The sentence for the player in that slot.


def addressed(event: Announced, ruleset: Ruleset, you: Player, name: str) -> Announced:
    """The event with words for `you`, if it is a sentence of ours that calls them by `name`."""
    if event.you or name not in event.text:
        return event
    for sentence in ruleset.derived(_sentences):
        found = sentence.third_person.fullmatch(event.text)
        if found and found[sentence.slot] == name:
            return evolve(event, you={you: _filled(sentence.to_them, found.groupdict())})
    return event


def _sentences(ruleset: Ruleset) -> list[_Sentence]:
    words = Wording(ruleset)
    known = words.templates("mechanics") | words.templates("house_rules")
    return [
        _Sentence(_pattern(text), slot, known[id + ending])
        for id, text in known.items()
        for ending, slot in _FORMS.items()
        if id + ending in known and slot in _SLOT.findall(text)
    ]


def _pattern(template: str) -> re.Pattern[str]:
    first, *rest = _SLOT.split(template)
    pattern = re.escape(first)
    for slot, words in zip(rest[::2], rest[1::2], strict=True):
        again = f"(?P<{slot}>" in pattern
        pattern += (f"(?P={slot})" if again else f"(?P<{slot}>.+?)") + re.escape(words)
    return re.compile(pattern.replace("’", "['’]"))


def _filled(template: str, slots: dict[str, str]) -> str:
    return _SLOT.sub(lambda slot: slots.get(slot[1], slot[0]), template)
