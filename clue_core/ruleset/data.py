"""Reads plain data that belongs to one game, such as a line of its record."""

from collections.abc import Collection
from typing import Any
from unicodedata import normalize

from clue_core.errors import ClueError, Finding, KeyPath
from clue_core.reading.checker import Checker, any_text
from clue_core.reading.convert import build, plain
from clue_core.reading.key_kinds import BAD
from clue_core.reading.kinds import Names
from clue_core.ruleset.audit import audit
from clue_core.ruleset.model import Ruleset
from clue_core.text import quoted


def read_data(
    data: object, kind: Any, ruleset: Ruleset | None, *, path: KeyPath = (), lenient: bool = False
) -> Any:
    """Lists, dicts and scalars as a type, with each name one of a ruleset's. Raises `ClueError`.

    `path` is the data's key, for the message. `lenient` skips unknown keys.
    """

    def exists(name: str, names: Names, at: KeyPath) -> Any:
        known = _names(ruleset, names) if ruleset else None
        if known is None or name in known:
            return name
        # Some programs save an accent apart from its letter.
        alike = (it for it in known if normalize("NFC", it) == normalize("NFC", name))
        missing = f"this game has no {names.value} {quoted(name)}"
        return next(alike, None) or checker.note(Finding(at, missing))

    checker = Checker(lenient=lenient, on_name=exists, is_name=any_text)
    checked = checker.check(data if lenient else plain(data), kind, path)
    if checker.findings or checked is BAD:
        raise ClueError(checker.findings[0].message)
    return build(checked, kind)


def read_stored_ruleset(data: object) -> Ruleset:
    """A whole ruleset as `to_data` gave it, such as a record's. Raises `ClueError`."""
    ruleset: Ruleset = read_data(data, Ruleset, None, path=("ruleset",), lenient=True)
    read_data(data, Ruleset, ruleset, path=("ruleset",), lenient=True)  # Now that names are known.
    for finding in audit(ruleset):
        raise ClueError(f"its ruleset cannot be played: {finding.message}")
    return ruleset


def _names(ruleset: Ruleset, kind: Names) -> Collection[str] | None:
    cards, detectives = ruleset.cards, ruleset.setup.detectives
    on_board = ruleset.board.rooms.values() if ruleset.board else ()
    match kind:
        case Names.CARD:
            return cards.position
        case Names.SUSPECT:
            return (*cards.suspects, *detectives)
        case Names.PLAYER:
            return ruleset.characters
        case Names.WEAPON:
            return cards.weapons
        case Names.ROOM if ruleset.board:  # With no board, no rule looks at a room with no card.
            return (*cards.rooms, *on_board)
        case Names.CARD_OR_CATEGORY:
            return (*cards.all, *cards.categories)
        case Names.ANY if ruleset.board:
            return (*cards.all, *on_board, *detectives)
    return None
