"""Commands as this system's shell takes them: cmd.exe and PowerShell on Windows, or else sh."""

import re
import shlex
import sys
from collections.abc import Iterable


def command_line(args: Iterable[object]) -> str:
    """A command for a person to paste, each of its arguments quoted as it needs to be."""
    if sys.platform != "win32":
        return shlex.join(map(str, args))
    return " ".join(map(_for_windows, map(str, args)))


def _for_windows(arg: str) -> str:
    if re.fullmatch(r"[\w./\\:=+-]+", arg):
        return arg
    # Backslashes are doubled before a quote. "" is a quote that leaves cmd.exe's quoting in step.
    quoted = re.sub(r'(\\*)("|$)', lambda found: found[1] * 2 + found[2] * 2, arg)
    return f'"{quoted}"'


def split_command(command: str) -> list[str]:
    """A command's arguments. On Windows a backslash is part of a path. Raises `ValueError`."""
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if sys.platform == "win32":
        words.escape, words.quotes = "", '"'
    return list(words)
