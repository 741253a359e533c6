"""What `check` finds, in words for somebody who has never seen the file, and where to show it."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from clue_core import Cell, KeyPath, Problem, Ruleset, listing, matching_names
from clue_studio.drafts import Data
from clue_studio.editor.document import value_at
from clue_studio.editor.revision import Revision, names_of

MOST = 60

_NO_START = " has no start: "
_AT = r"row \d+, column \d+"
# `check` speaks of letters and keys. Each pattern of it, in the terms of the studio's tools.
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
    r"(.*) Give its cells in board\.marks.*": r"\1 Put one on the board with the Mark tool.",
    r"(.*) is for kept cards: add keep = true.*": r"\1 is only for a card that is held face down.",
    r"(.*): give (.*) keep = true": r"\1. Tick that \2 is held face down.",
    r"(.*), with keep = true\.": r"\1, and tick that it is held face down.",
    r"(.*) Define it as \[(deck|counter)s\.NAME]\.": r"\1 Add such a \2, or choose another.",
    r"(.*) of a \[dice\.NAME]\.": r"\1 of a die.",
    r".* is not a known key.*": r"\g<0>",
    r"(?:[\w-]+|\"[^\"]*\")(?:\.(?:[\w-]+|\"[^\"]*\"))+(?::| (is|has)) (.*)": r"{label}\2",
}
_PANES = {
    "cards": "cast",
    "look": "cast",
    "board": "board",
    "name": "look",
    "description": "look",
    "theme": "look",
    "language": "words",
    "words": "words",
    "sentences": "words",
    "extends": "file",
    "format": "file",
    "rename": "file",
}


def unreadable(problems: Iterable[Problem]) -> list[Data]:
    """The problems of a file of which no ruleset can be made."""
    return [
        {
            "message": str(it._replace(file=Path(it.file).name)),
            "warning": it.warning,
            "path": [],
            "pane": "file",
        }
        for it in list(problems)[:MOST]
    ]


def placed(problems: Iterable[Problem], revision: Revision) -> list[Data]:
    """Each problem with its pane, and its card, cell or field. Errors come first."""
    data = revision.ruleset.to_data()
    ordered = sorted(problems, key=_is_warning)
    startless = [it for it in ordered if _NO_START in it.message]
    if startless[1:]:  # One line says it, after those about the rooms that starts depend on.
        names = listing(it.message.partition(_NO_START)[0] for it in startless)
        together = startless[0]._replace(message=f"{names} have no start: ").at(("board",))
        ordered = sorted(
            [*(it for it in ordered if it not in startless), together], key=_is_warning
        )
    return [_placed(it, revision, data) for it in ordered[:MOST]]


def _is_warning(problem: Problem) -> bool:
    return problem.warning


def without_articles(ruleset: Ruleset) -> list[str]:
    """The weapons and rooms that still need one: only in English can the engine supply it."""
    things = () if ruleset.language == "en" else (*ruleset.cards.weapons, *ruleset.cards.rooms)
    return [it for it in things if it not in ruleset.look or not ruleset.look[it].forms]


def reminders(ruleset: Ruleset) -> list[Data]:
    """What `check` passes, but an author would want to know."""
    if not (bare := without_articles(ruleset)):
        return []
    names = listing([*bare[:2], f"{len(bare) - 2} more"] if len(bare) > 3 else bare)
    message = f"Choose an article for {names}, so that sentences read well."
    path = ("look", bare[0], "forms")
    return [{"message": message, "warning": True, "path": path, "pane": "words", "quiet": True}]


def _placed(problem: Problem, revision: Revision, data: Data) -> Data:
    ruleset, message, path = revision.ruleset, problem.message, problem.key
    card = _card(path, ruleset, data)
    if card and path[0] == "look":
        path = ("look", card, *path[2:])
        message = re.sub(r'^the picture "[^"]*"', lambda _: f"the picture of {card}", message)
    told: Data = {"path": path, "warning": problem.warning, "card": card}
    told["pane"] = _PANES.get(str(path[0]), "rules") if path else "file"
    if path[:2] == ("setup", "detectives"):
        told["pane"] = "cast"
    if path == ("theme", "board"):
        told["pane"] = "board"
    if path[2:3] == ("forms",):
        told["pane"] = "words"
    if " is off the board" in message:
        told |= {"pane": "board", "paint": message.partition(" is off the board")[0]}
    elif " no start: " in message:
        told |= {"pane": "board", "fix": "starts"}
    elif " is not a known key" in message or path[:1] == ("rename",):
        is_own = Path(problem.file).resolve() == revision.path
        told |= {"pane": "file", "fix": "remove" if is_own else None}
    if told["pane"] == "board":
        told["cell"] = _cell(message, ruleset)
    return told | {"message": _reworded(message, path)}


def _card(path: KeyPath, ruleset: Ruleset, data: Data) -> Any:
    if path[:1] == ("look",) and path[1:]:
        return next(iter(matching_names(str(path[1]), names_of(ruleset))), None)
    is_listed = path[:1] == ("cards",) or path[:2] == ("setup", "detectives")
    return value_at(data, path) if is_listed and isinstance(path[-1], int) else None


def _cell(message: str, ruleset: Ruleset) -> Cell | None:
    if found := re.search(r"row (\d+), column (\d+)", message):
        return int(found[1]), int(found[2])
    rooms = ruleset.layout.rooms if ruleset.layout else {}
    cells = rooms.get(message.partition(" is unreachable")[0])
    return cells[0] if cells else None


def _reworded(message: str, path: KeyPath) -> str:
    for pattern, plainer in _REWORDED.items():
        if found := re.fullmatch(pattern, message):
            message = found.expand(plainer.removeprefix("{label}"))
            if plainer.startswith("{label}"):
                names = [it.replace("_", " ") for it in path[1:] if isinstance(it, str)]
                message = f"{', '.join(names)}{f' {found[1]}' if found[1] else ':'} {message}"
            break
    return message[:1].upper() + message[1:] + ("" if message.endswith((".", "?")) else ".")
