"""What `check` finds, with the pane and the place at which the page shows it."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from clue_core import Cell, KeyPath, Problem, Ruleset, listing, matching_names
from clue_studio.drafting.drafts import Data
from clue_studio.editor.document import value_at
from clue_studio.editor.language_edits import without_articles
from clue_studio.editor.revision import Revision, names_of
from clue_studio.editor.rewording import reworded

MOST = 60

_NO_START = " has no start: "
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
        together = startless[0]._replace(message=f"{names} have no start: ", key=("board",))
        ordered = sorted(
            [*(it for it in ordered if it not in startless), together], key=_is_warning
        )
    return [_placed(it, revision, data) for it in ordered[:MOST]]


def _is_warning(problem: Problem) -> bool:
    return problem.warning


def reminders(revision: Revision) -> list[Data]:
    """What `check` passes, but an author would want to know."""
    if not (bare := without_articles(revision)):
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
        told |= {"pane": "board", "tool": "room", "room": message.partition(" is off the board")[0]}
    elif " is unreachable" in message:
        told["tool"] = "door"
    elif message.startswith("nothing draws from the deck"):
        told["fix"] = "draw"
    elif " no start: " in message:
        told |= {"pane": "board", "fix": "starts"}
    elif " is not a known key" in message or path[:1] == ("rename",):
        is_own = Path(problem.file).resolve() == revision.path
        told |= {"pane": "file", "fix": "remove" if is_own else None}
    if told["pane"] == "board":
        told["cell"] = _cell(message, ruleset)
    return told | {"message": reworded(message, path)}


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
