"""A setup or legend file: what each letter stands for, and any people and weapons."""

import re
from collections import Counter
from collections.abc import Iterable, Set
from typing import NamedTuple

from attrs import define, field

from clue_core import BadName, quoted
from clue_studio.drafting.drafts import card_name
from clue_studio.drafting.importing.columns import in_usual_order
from clue_studio.drafting.importing.dates import refuse_dates
from clue_studio.drafting.importing.people import Person, read_person
from clue_studio.drafting.importing.spreadsheet import Sheet, SheetRow

_KINDS = {
    "room": "rooms?",
    "space": "spaces?",
    "person": "people|persons?|players?|suspects?|characters?|humans?|computers?|npcs?|cpus?|bots?",
    "weapon": "weapons?",
}
_ALSO_NAMES = ("human", "computer", "cpu", "bot")  # Alone under a heading, a card.
_LISTS = ("people", "persons", "players", "suspects", "characters", "weapons")


class LetterMeaning(NamedTuple):
    """What a letter stands for."""

    name: str
    card: bool | None  # None where the file does not say.
    line: int | None


@define
class SetupFile:
    """All that a setup file says."""

    sheet: Sheet
    newer: bool = False  # It has `Room, Kitchen, K`, and not `K, Kitchen, Card`.
    areas: dict[str, LetterMeaning] = field(factory=dict)
    people: list[Person] = field(factory=list)
    weapons: list[tuple[str, int]] = field(factory=list)  # Each with its line.


def likeliest_setup(sheets: Iterable[Sheet], letters: Set[str]) -> SetupFile | None:
    """The setup that names most of a board's letters. A sheet of notes is none."""

    def fit(setup: SetupFile) -> tuple[int, int]:
        cards = len(setup.areas) + len(setup.people) + len(setup.weapons)
        return len(letters & setup.areas.keys()), cards

    best = max(map(read_setup, sheets), key=fit, default=None)
    return best if best and any(fit(best)) else None


def read_setup(sheet: Sheet) -> SetupFile:
    """Either dialect, with people and weapons in whatever form the author chose."""
    setup = SetupFile(sheet)
    rows = list(in_usual_order(sheet.rows, _kind))
    firsts = Counter(row.filled[0].casefold() for row in rows)
    heading = None
    for row in rows:
        if row.is_comment:
            heading = _mentioned(" ".join(row.filled))
            continue
        fields = _fields(row)
        kind = _kind(fields[0])
        if kind and len(fields) == 1:
            if not (heading and fields[0].casefold() in _ALSO_NAMES):
                heading = kind
                continue
            kind = None
        try:
            if fields[0].casefold() in _LISTS and firsts[row.filled[0].casefold()] == 1:
                for name in fields[1:]:
                    _add(setup, kind, [name], row.line)
            elif kind:
                _add(setup, kind, fields[1:], row.line)
            else:
                tagged = len(fields) > 1 and firsts[fields[0].casefold()] > 1
                _add_untagged(setup, heading, fields, tagged, row.line)
        except BadName as error:
            sheet.refuse(row.line, str(error))
    if not setup.areas:
        forms = '"Room, Kitchen, K" or "K, Kitchen, Card"'
        sheet.refuse(1, f"names no rooms: expected lines such as {forms}")
    return setup


def _fields(row: SheetRow) -> list[str]:
    """A line's fields, without a comment at its end, and with `Weapon: Rope` as two."""
    fields = []
    for text in row.filled:
        before, *comment = re.split(r"(?:^|\s)//", text, maxsplit=1)
        fields += [before.strip()] if before.strip() else []
        if comment:
            break
    tag, colon, rest = fields[0].partition(":")
    if colon and rest.strip() and _kind(tag):
        return [tag, rest.strip(), *fields[1:]]
    return fields[1:] if tag.casefold() == "card" and fields[1:] and _kind(fields[1]) else fields


def _kind(text: str) -> str | None:
    """What a tag or a heading announces: `Weapon`, `[PLAYERS]`, `Room cards:`, `HumanPlayer`."""
    word = re.sub(r"[\W\d_]", "", text[:80].casefold())
    for kind, words in _KINDS.items():
        if re.fullmatch(f"(?:{words})(?:{words}|cards?|list)?", word):
            return kind
    return None


def _mentioned(comment: str) -> str | None:
    """A comment that speaks of people alone, or of weapons alone, is a heading for them."""
    kinds = {_kind(word) for word in re.findall(r"\w+", comment)[:20]} - {None}
    return kinds.pop() if len(kinds) == 1 else None


def _add(setup: SetupFile, kind: str | None, fields: list[str], line: int) -> None:
    refuse_dates(fields)
    if kind == "person":
        setup.people.append(read_person(fields, line))
    elif kind == "weapon":
        name = next((text for text in fields if len(text) > 1 and not text.isdigit()), fields[0])
        setup.weapons.append((card_name(name), line))
    else:
        setup.newer = True
        at = next((n for n, text in enumerate(fields) if n and len(text) == 1), 0)
        if len(fields[at]) > 1 or len(fields) < 2:
            form = f'"{str(kind).title()}, NAME, LETTER"'
            raise BadName(f"{quoted(', '.join(fields))} has no letter: expected {form}")
        _add_area(setup, fields[at], ", ".join(fields[:at]) or fields[1], kind == "room", line)


def _add_untagged(
    setup: SetupFile, heading: str | None, fields: list[str], tagged: bool, line: int
) -> None:
    """A line with no known tag. It is `tagged` with the author's own if others begin likewise."""
    says = [text.casefold() for text in fields[2:] if text.casefold() in ("card", "other")]
    lettered = len(fields) > 1 and len(fields[0]) == 1
    if heading in ("person", "weapon") and not (lettered and says):
        _add(setup, heading, fields[tagged:], line)
    elif lettered:
        if fields[1].casefold() in ("card", "other") and not says:
            raise BadName(f'{fields[0]} has no name: expected "LETTER, NAME, {fields[1]}"')
        card = says[0] == "card" if says else None
        _add_area(setup, fields[0], fields[1], card, line)
    elif len(fields) == 2 and len(fields[1]) == 1:
        card = heading == "room" if heading else None
        _add_area(setup, fields[1], fields[0], card, line)
    elif tag := next(filter(_kind, fields[1:]), None):  # As in `Kitchen, Room, K`.
        _add(setup, _kind(tag), [text for text in fields if text != tag], line)
    else:
        what = "is no room, space, person or weapon"
        setup.sheet.warn(line, f"left out {quoted(', '.join(fields))}, which {what}")


def _add_area(setup: SetupFile, letter: str, name: str, card: bool | None, line: int) -> None:
    area = LetterMeaning(card_name(name), card, line)
    first = setup.areas.setdefault(letter, area)
    if first.name != area.name:
        what = f"{letter} stands for {quoted(area.name)}, and on line {first.line} for"
        raise BadName(f"{what} {quoted(first.name)}: give each its own letter")
