"""One message for an exception out of somebody else's code."""

import re
import sys
from collections.abc import Iterable
from functools import cache

from clue_core.errors import ClueError
from clue_core.text import printable

# A plugin that calls sys.exit() has failed like any other.
FAILURES = (Exception, SystemExit)


@cache
def warn(message: str) -> None:
    """Say once that something is broken, where the rest can go on without it."""
    print(f"warning: {message}", file=sys.stderr)


def describe(error: BaseException) -> str:
    """What was raised, and the innermost line outside libraries, so that no traceback is needed."""
    if isinstance(error, ClueError):
        return str(error)
    import sysconfig
    import traceback
    from pathlib import Path

    ours = (str(Path(__file__).parent), sysconfig.get_path("stdlib"), "<")
    frames: list[tuple[str, int | None]] = [
        (frame.f_code.co_filename, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if not frame.f_globals.get("__tracebackhide__")  # As in pytest, for wrappers.
    ]
    if isinstance(error, SyntaxError):
        frames.append((error.filename or "", error.lineno))
    theirs = [
        frame for frame in frames if not frame[0].startswith(ours) and "pluggy" not in frame[0]
    ]
    where = " ({}:{})".format(*theirs[-1]) if theirs else ""
    what = error.msg if isinstance(error, SyntaxError) else str(error)
    if len(what) > 300:
        what = f"{what[:300]}..."
    return printable(f"{type(error).__name__}: {what}{where}")


def without_cards(message: str, cards: Iterable[str]) -> str:
    """Somebody's error may quote a hand, and a person who reads it may yet resume the game."""
    import json

    forms = {it for card in cards for it in (card, json.dumps(card)[1:-1], repr(card)[1:-1])}
    if "..." in message:  # A long text is cut short, which may leave the start of a name.
        forms |= {f"{form[:n]}..." for form in forms for n in range(1, len(form))}
    lower = message.lower()
    found = sorted((form for form in forms if form.lower() in lower), key=len, reverse=True)
    any_card = "|".join(map(re.escape, found))
    return re.sub(rf"(?i)(?<!\w)(?:{any_card})(?!\w)", "[a card]", message) if found else message
