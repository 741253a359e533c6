"""Where typed lines come from: a terminal with completion and history, or a pipe."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from clue_core import BadName

MAX_LINE = 2000  # Characters.

Offers: TypeAlias = Callable[[str], Iterable[str]]  # The names that may follow some text.


class Prompts:
    """Asks for lines. Both Ctrl-D and Ctrl-C at an empty prompt raise `EOFError`."""

    def __init__(self) -> None:
        self.live = sys.stdin.isatty() and sys.stdout.isatty()
        self._session = PromptSession[str](reserve_space_for_menu=5) if self.live else None

    def ask(self, prompt: str, offers: Offers = lambda _: (), start: str = "") -> str:
        """The next line. At a terminal it begins as `start`, ready to be changed."""
        if self._session is None:
            if sys.stdin.isatty():
                print(prompt, end="", file=sys.stderr, flush=True)
            if not (raw := sys.stdin.buffer.readline()):
                raise EOFError
            return raw.decode("utf-8-sig", "replace").strip()
        while True:
            try:
                return self._session.prompt(prompt, completer=_Names(offers), default=start).strip()
            except KeyboardInterrupt:
                if not self._session.default_buffer.text:
                    raise EOFError from None
                start = ""


def check_length(line: str) -> None:
    """Refuse a line that nobody would type."""
    if len(line) > MAX_LINE:
        raise BadName(f"that line is longer than the limit of {MAX_LINE:,} characters.")


class _Names(Completer):
    def __init__(self, offers: Offers) -> None:
        self._offers = offers

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        text = document.text_before_cursor[:MAX_LINE]
        word = re.split(r"[\s,]", text)[-1]
        if not word and not event.completion_requested:
            return
        before = text.removesuffix(word)
        start = re.compile(rf"(?<!\w){re.escape(word.casefold())}")
        for name in dict.fromkeys(self._offers(before)):
            if start.search(name.casefold()):
                yield Completion(f"{name} ", -len(word), display=name)
