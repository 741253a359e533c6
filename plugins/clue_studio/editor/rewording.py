"""Messages that speak of keys, letters and flags, in the terms of the studio's own tools."""

import re

from clue_core import KeyPath

_AT = r"row \d+, column \d+"
_REWORDED = {
    r"(.*) is off the board: give it a letter.*": r"\1 is not on the board yet.",
    r"(.*) is off the board: the grid.*": r"\1 has no squares on the board.",
    r"(.*) is unreachable: .*": r"Nobody can get into \1. Give it a door that can be reached.",
    r"(.*) (has|have) no start: .*": r"\1 \2 no place to start.",
    rf"(.*) starts at {_AT}, where the rooms.*": r"\1 starts where no room can be reached.",
    rf"(.*) both start at {_AT}: .*": r"\1 start on the same square.",
    rf"the door at {_AT} points at .*": "This door leads into no room. Erase it, or paint one.",
    r"there is no board: .*": "The board is empty. Paint rooms and corridors, or generate a house.",
    r"there are no (.*): each category.*": r"There are no \1. Add at least one.",
    r"(.*) \(setup\.min_players\)(.*)": r"\1\2",
    r"(.*) until theme\.font has it, (.*)": r"\1 until you choose a font that has it, \2",
    r"the picture \"(.*)-[0-9a-f]{8}\.\w+\"(.*)": r'The picture "\1"\2',
    r"(.*) Give its \w+ in board\.marks.*": r"\1 Put one on the board with the Mark tool.",
    r"(.*) is for kept cards: add keep = true.*": r"\1 is only for a card that is held face down.",
    r"(.*): give (.*) keep = true": r"\1. Tick that \2 is held face down.",
    r"(.*), with keep = true\.": r"\1, and tick that it is held face down.",
    r"(.*) Define it as \[(deck|counter)s\.NAME]\.": r"\1 Add such a \2, or choose another.",
    r"(.*) of a \[dice\.NAME]\.": r"\1 of a die.",
    r"(nothing draws from the deck .*): give a rule .*": r"\1.",
    r"(nothing uses the mark .*)\. Give a rule on = .*": r"\1. Add a rule for landing on it.",
    r"(.*): give a rule the step . see = .aside. .": r"\1. Add a rule that shows one.",
    r"(the font lacks .*), so nothing was written\..*": r"\1. Change the text or the font.",
}
_KEY = r"""(?:[\w-]+|"[^"]*")"""
_ABOUT_A_KEY = re.compile(rf"{_KEY}(?:\.{_KEY})+(:| is| has) (?!not a known key)(.*)")


def reworded(message: str, path: KeyPath = ()) -> str:
    """A message as a whole sentence. `path` is the key that it is about, if any."""
    for pattern, plainer in _REWORDED.items():
        if found := re.fullmatch(pattern, message):
            return _sentence(found.expand(plainer))
    if path and (found := _ABOUT_A_KEY.fullmatch(message)):
        names = [it.replace("_", " ") for it in path[1:] if isinstance(it, str)]
        return _sentence(f"{', '.join(names)}{found[1]} {found[2]}")
    return _sentence(message)


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?")) else ".")
