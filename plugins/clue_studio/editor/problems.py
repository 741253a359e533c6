"""What `check` finds, with the pane and the place at which the page shows it."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from clue_core import Cell, KeyPath, Problem, Ruleset, Wording, capitalised, listing, matching_names
from clue_studio.drafting.drafts import Data
from clue_studio.editor.document import value_at
from clue_studio.editor.language_edits import without_articles
from clue_studio.editor.problem_words import worded
from clue_studio.editor.revision import Revision, names_of

MOST = 60

_NO_START = ("start-missing", "start-not-listed")
_UNKNOWN_KEY = ("key-unknown", "key-belongs-at-top", "key-belongs-in-table", "word-unknown")
_ASIDE, _TEAMS = ("setup", "set_aside"), ("setup", "teams")
# Where a problem is mended, if not at its own key: the pane, the field (`at`) or the board's tool
# to which "Show me" leads. `fix` is a mend that one press makes.
_REMEDIES: dict[str | None, Data] = {
    "room-off-board": {"pane": "board", "tool": "room"},
    "room-not-drawn": {"pane": "board", "tool": "room"},
    "room-not-listed": {"pane": "board", "tool": "room"},
    "room-unreachable": {"tool": "door"},
    "door-to-nothing": {"tool": "door"},
    "door-to-corridor": {"tool": "door"},
    "square-not-corridor": {"tool": "corridor"},
    "start-cut-off": {"tool": "corridor"},
    "start-shared": {"tool": "start"},
    "start-missing": {"pane": "board", "fix": "starts"},
    "start-not-listed": {"pane": "board", "fix": "starts"},
    "label-outside-grid": {"tool": "label"},
    "start-drawn-twice": {"tool": "corridor"},
    "mark-unknown": {"pane": "board", "tool": "mark"},
    "events-never-drawn": {"pane": "board", "tool": "mark"},
    "hidden-out-of-reach": {"pane": "board", "tool": "door"},
    "too-few-cards": {"pane": "cast", "at": ("cards", "weapons")},
    "too-few-suspects": {"pane": "cast", "at": ("cards", "suspects")},
    "too-few-detectives": {"pane": "cast", "at": ("setup", "detectives")},
    "font-lacks-characters": {"pane": "look", "at": ("theme", "font")},
    "deck-never-drawn": {"fix": "draw", "at": ("rules",)},
    "deck-unknown": {"at": ("decks",)},
    "kept-card-unknown": {"at": ("decks",)},
    "face-unknown": {"at": ("dice",)},
    "counter-unknown": {"at": ("counters",)},
    "points-uncounted": {"at": ("counters",)},
    "mark-unused": {"pane": "rules", "at": ("rules",)},
    "die-unused": {"at": ("rules",)},
    "counter-unused": {"at": ("rules",)},
    "aside-never-shown": {"at": ("rules",)},
    "aside-never-seen": {"at": ("rules",)},
    "nothing-to-learn": {"at": ("rules",)},
    "no-way-to-learn": {"at": ("rules",)},
    "nothing-to-hide": {"at": _ASIDE},
    "nothing-aside-to-see": {"at": _ASIDE},
    "nothing-aside-to-take": {"at": _ASIDE},
    "no-partners": {"at": _TEAMS},
    "partners-without-teams": {"at": _TEAMS},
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
    "translations": "file",
}


def unreadable(problems: Iterable[Problem]) -> list[Data]:
    """The problems of a file of which no ruleset can be made."""
    return [
        {
            "message": in_its_file(it),
            "warning": it.warning,
            "path": [],
            "pane": "file",
        }
        for it in list(problems)[:MOST]
    ]


def in_its_file(problem: Problem) -> str:
    """A problem after the name of its file and its line, where no field can show it."""
    return str(problem._replace(file=Path(problem.file).name, message=worded(problem)))


def placed(problems: Iterable[Problem], revision: Revision) -> list[Data]:
    """Each problem with its pane, and its card, cell or field. Errors come first."""
    data = revision.ruleset.to_data()
    ordered = sorted(problems, key=lambda it: it.warning)
    startless = [it for it in ordered if it.code in _NO_START]
    if len(startless) < 2:
        return [_placed(it, revision, data) for it in ordered[:MOST]]
    # One line says it, after those about the rooms that starts depend on.
    names = listing(it.values["player"] for it in startless)
    together = {"message": f"{names} have no place to start.", "warning": False, "path": ["board"]}
    others = [it for it in ordered if it.code not in _NO_START][: MOST - 1]
    told = [_placed(it, revision, data) for it in others]
    return sorted([*told, together | _REMEDIES["start-missing"]], key=lambda it: it["warning"])


def reminders(revision: Revision) -> list[Data]:
    """What `check` passes, but an author would want to know."""
    notices = Wording(Ruleset()).foreign_text_notices(revision.ruleset)
    foreign = [{"message": it, "path": ("language",)} for it in notices]
    usual = {"warning": True, "pane": "words", "quiet": True}
    return [it | usual for it in (*_wanted_articles(revision), *foreign)]


def _wanted_articles(revision: Revision) -> list[Data]:
    if not (bare := without_articles(revision)):
        return []
    names = listing([*bare[:2], f"{len(bare) - 2} more"] if len(bare) > 3 else bare)
    message = f"Choose an article for {names}, so that sentences read well."
    return [{"message": message, "path": ("look", bare[0], "forms")}]


def _placed(problem: Problem, revision: Revision, data: Data) -> Data:
    ruleset, path = revision.ruleset, problem.key
    card = _card(path, ruleset, data)
    if card and path[0] == "look":
        path = ("look", card, *path[2:])
    told: Data = {"path": path, "warning": problem.warning, "card": card}
    told["pane"] = _PANES.get(str(path[0]), "rules") if path else "file"
    if path[:2] == ("setup", "detectives"):
        told["pane"] = "cast"
    if path == ("theme", "board"):
        told["pane"] = "board"
    if path[2:3] == ("forms",):
        told["pane"] = "words"
    told |= _REMEDIES.get(problem.code, {})
    if told.get("tool") == "room":
        told["room"] = problem.values["room"]
    if problem.code == "mark-unknown":
        told["mark"] = problem.values["name"]
    if problem.code == "step-needs-moment" and path[0] != "rules":
        told |= {"fix": "moment", "keys": _moment_keys(path, problem.values["when"])}
    if at := _field_beside(problem):
        told["at"] = at
    if problem.code in _UNKNOWN_KEY or path[:1] == ("rename",):
        is_own = Path(problem.file).resolve() == revision.path
        told |= {"pane": "file", "fix": "remove" if is_own else None}
    if told["pane"] == "board":
        told["cell"] = _cell(problem)
    return told | {"message": _sentence(worded(problem, card))}


def _field_beside(problem: Problem) -> KeyPath | None:
    """Another field of the same deck, card or power, where that is the one to change."""
    path = problem.key
    part = path[:4] if path[:1] == ("decks",) else path[:2]
    match problem.code:
        case "dealt-card-not-kept":
            return (*path[:2], "cards", problem.values["card"], "keep")
        case "deck-empty":
            return (*path[:2], "cards")
        case "only-for-kept-cards":
            return (*part, "keep")
        case "step-needs-moment" if path[0] == "powers":
            return (*part, "when")
        case "does-nothing" | "kept-for-nothing":
            return (*part, "do")
    return None


def _moment_keys(path: KeyPath, when: str) -> Data:
    """The keys that make a power, or a card that is then kept, usable at a moment."""
    if path[0] == "powers":
        return {"powers": {path[1]: {"when": when}}}
    return {"decks": {path[1]: {"cards": {path[3]: {"keep": True, "when": when}}}}}


def _sentence(text: str) -> str:
    return capitalised(text) + ("" if text.endswith((".", "?")) else ".")


def _card(path: KeyPath, ruleset: Ruleset, data: Data) -> Any:
    if path[:1] == ("look",) and path[1:]:
        return next(iter(matching_names(str(path[1]), names_of(ruleset), ruleset.aliases)), None)
    is_listed = path[:1] == ("cards",) or path[:2] == ("setup", "detectives")
    return value_at(data, path) if is_listed and isinstance(path[-1], int) else None


def _cell(problem: Problem) -> Cell | None:
    place = problem.values.get("cell", problem.values.get("place"))
    return place if isinstance(place, tuple) else None
