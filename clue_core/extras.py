"""The optional parts of an installation."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from clue_core.command_lines import command_line
from clue_core.errors import ClueError


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Around the imports of an optional library: if it is missing, say how to install it."""
    try:
        yield
    except ModuleNotFoundError as error:
        # This very Python's pip finds the project installed, and adds only what the extra needs.
        install = f'{command_line([sys.executable])} -m pip install "clue-engine[{extra}]"'
        what = f'this needs {error.name}, which comes with the optional part "{extra}"'
        raise ClueError(f"{what}. Install that with: {install}") from None
