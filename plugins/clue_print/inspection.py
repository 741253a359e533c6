"""What would print badly or not at all: poor pictures, characters with no glyph, a huge deck."""

import math
from collections.abc import Iterator, Mapping, Sequence
from io import BytesIO
from typing import Any

from clue_core import BadFile, ClueError, Description, Finding, Ruleset, needs_extra, quoted
from clue_drawing import Box, browser_picture, framing_of
from clue_print import faults
from clue_print.print_options import MAX_EXTRA_CARDS

_Key = tuple[str | int, ...]

# The width and height at which each kind of picture prints, in millimetres, and the fewest dots to
# the inch at which it looks well from as far as it is seen.
_CARD = 51, 51, 150
_THEME = {"back": (70, 94, 150), "cover": (190, 215, 100)}
_BOARD_CELL, _BOARD_DPI = 20, 50
_LARGE_ENOUGH = 1400

_LAST_WESTERN = "ſ"  # The usual font has every letter and sign up to here.
_UNPRINTED = {("board", "grid"), ("board", "rooms")}


def print_findings(ruleset: Ruleset, descriptions: Sequence[Description]) -> list[Finding]:
    """Warnings, among them every reason for which `clue print` would refuse an edition."""
    return [*_extra_cards(descriptions), *_files_and_texts(ruleset, descriptions)]


def _extra_cards(descriptions: Sequence[Description]) -> Iterator[Finding]:
    counts = {it.plugin: sum(card.count for card in it.cards) for it in descriptions}
    if (count := sum(counts.values())) > MAX_EXTRA_CARDS:
        most = max(counts, key=counts.__getitem__)
        key = ("decks",) if most == "mechanics" else ("plugins", most)
        yield faults.TOO_MANY_CARDS.at(key, count=count, limit=MAX_EXTRA_CARDS)


def _files_and_texts(ruleset: Ruleset, descriptions: Sequence[Description]) -> list[Finding]:
    """Most editions have no files and only western letters, and are passed at once."""
    texts: dict[str, _Key] = {}
    for key, text in _texts(ruleset.to_data(), ()):
        is_alias = key[0] == "look" and key[2:3] == ("aliases",)
        is_path = key in ruleset.files or key[-1] == "picture"
        if not (is_alias or is_path or key[:2] in _UNPRINTED):
            texts.setdefault(text, key)
    texts |= {room: ("board", "rooms", letter) for letter, room in _bare_rooms(ruleset)}
    texts |= _from_plugins(descriptions, set("".join(texts)))
    unusual = {text: key for text, key in texts.items() if max(text, default="") > _LAST_WESTERN}
    if not ruleset.files and not unusual:
        return []
    try:
        with needs_extra("print"):
            return [*_pictures(ruleset), *_characters(ruleset, unusual)]
    except ClueError as error:
        return [faults.NOT_CHECKED.at(key, reason=str(error)) for key in list(ruleset.files)[:1]]


def _from_plugins(descriptions: Sequence[Description], seen: set[str]) -> dict[str, _Key]:
    """What plugins print, where it has a character that is not among the ruleset's own."""
    texts: dict[str, _Key] = {}
    for plugin, rules, cards, *_ in descriptions:
        printed = [text for rule in rules for text in (rule.title, rule.text)]
        printed += [text for card in cards for text in (card.deck, card.title, card.text)]
        for word in " ".join(printed).split():
            if max(set(word) - seen, default="") > _LAST_WESTERN:
                texts[word] = ("plugins", plugin)
    return texts


def _bare_rooms(ruleset: Ruleset) -> Iterator[tuple[str, str]]:
    rooms = ruleset.board.rooms if ruleset.board else {}
    return ((letter, room) for letter, room in rooms.items() if room not in ruleset.cards.rooms)


def _texts(value: Any, key: _Key) -> Iterator[tuple[_Key, str]]:
    """Every string in some data, the names of tables included."""
    if isinstance(value, str):
        yield key, value
    elif isinstance(value, Mapping):
        for name, item in value.items():
            yield (*key, name), name
            yield from _texts(item, (*key, name))
    elif isinstance(value, list | tuple):
        for index, item in enumerate(value):
            yield from _texts(item, (*key, index))


def _pictures(ruleset: Ruleset) -> Iterator[Finding]:
    from PIL import Image

    for key, file in ruleset.files.items():
        if key == ("theme", "font"):
            continue
        across, down = _pixels_needed(ruleset, key)
        try:
            data, _ = browser_picture(file, max(_LARGE_ENOUGH, 3 * across, 3 * down))
        except BadFile as error:
            yield faults.PICTURE_LEFT_OUT.at(key, name=file.name, reason=error.problems[0].message)
            continue
        width, height = Image.open(BytesIO(data)).size
        sizes = {"width": width, "height": height, "across": across, "down": down}
        # A picture that is shown whole has to span its box only one way.
        whole = framing_of(ruleset, key).is_whole((width, height), Box(0, 0, across, down))
        lacking = all if whole and key != ("theme", "board") else any
        if lacking((width < across, height < down)):
            yield faults.PICTURE_TOO_SMALL.at(key, name=file.name, **sizes)
        if key == ("theme", "board") and not 0.9 < width / height * down / across < 1.1:
            yield faults.PICTURE_STRETCHED.at(key, name=file.name, **sizes)


def _pixels_needed(ruleset: Ruleset, key: _Key) -> tuple[int, int]:
    width, height, dpi = _THEME.get(str(key[1]), _CARD) if key[0] == "theme" else _CARD
    if key == ("theme", "board") and (layout := ruleset.layout):
        width, height, dpi = layout.width * _BOARD_CELL, layout.height * _BOARD_CELL, _BOARD_DPI
    return math.floor(width / 254 * dpi) * 10, math.floor(height / 254 * dpi) * 10


def _characters(ruleset: Ruleset, texts: Mapping[str, _Key]) -> Iterator[Finding]:
    from clue_print.typeface import Typeface, spelt_out

    font = ruleset.files.get(("theme", "font"))
    try:
        typeface = Typeface(font)
    except BadFile as error:
        name, reason = font.name if font else "", error.problems[0].message
        yield faults.FONT_UNUSABLE.at(("theme", "font"), name=name, reason=reason)
        return
    for text, key in texts.items():
        if lacking := typeface.lacking(text):
            if text in ruleset.cards.category_of:
                where = f"the card {quoted(text)}"
            elif key[0] == "look" and key[-1] == "text":
                where = f"the text of {quoted(str(key[1]))}"
            elif key == ("theme", "story"):
                where = "the story"
            else:
                where = quoted(text)
            yield faults.FONT_LACKS.at(key, characters=spelt_out(lacking), where=where, text=text)
