"""Where typed lines come from: a terminal with completion and history, or a pipe."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.shortcuts import CompleteStyle

from clue_terminal.devices import at_terminal
from clue_terminal.typed import MAX_TYPED

QUIT = ("quit", "exit", "q")

Offers: TypeAlias = Callable[[str], Iterable[str]]  # The names that may follow some text.


class Prompts:
    """Asks for lines. Both Ctrl-D and Ctrl-C at an empty prompt raise `EOFError`."""

    def __init__(self) -> None:
        self.live = at_terminal()
        self._session: PromptSession[str] | None = None
        if self.live:
            # A menu that came unasked would keep five lines free, and push the grid off the screen.
            self._session = PromptSession(
                complete_while_typing=False,
                complete_style=CompleteStyle.MULTI_COLUMN,
                reserve_space_for_menu=4,
            )

    def ask(self, prompt: str, offers: Offers = lambda _: (), start: str = "") -> str:
        """The next line. At a terminal it begins as `start`, ready to be changed."""
        if self._session is None:
            if not sys.stdin:
                raise EOFError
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


class _Names(Completer):
    def __init__(self, offers: Offers) -> None:
        self._offers = offers

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
        text = document.text_before_cursor[:MAX_TYPED]
        word = re.split(r"[\s,]", text)[-1]
        before = text.removesuffix(word)
        start = re.compile(rf"(?<!\w){re.escape(word.casefold())}")
        for name in dict.fromkeys(self._offers(before)):
            if start.search(name.casefold()):
                yield Completion(f"{name} ", -len(word), display=name)
