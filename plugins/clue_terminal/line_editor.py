"""The keyboard of a real terminal: Tab completion, history, and a countdown in the prompt."""

import asyncio
import re
import select
import sys
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import History, InMemoryHistory
from prompt_toolkit.input import Input, create_input
from prompt_toolkit.input.typeahead import clear_typeahead, get_typeahead, store_typeahead
from prompt_toolkit.keys import Keys
from prompt_toolkit.output import Output, create_output
from prompt_toolkit.output.vt100 import Vt100_Output
from prompt_toolkit.shortcuts import CompleteStyle

from clue_terminal.keyboard import TICK, Leave, Prompt, TimeUp, clock_face

_URGENT = 10  # Seconds.
_IDLE_KEYS = (Keys.Enter, Keys.ControlJ, " ")


class LineEditor:
    """Each prompt is a new session, so that only a person's own history is in reach."""

    live = True

    def __init__(self, keys: Input | None = None, output: Output | None = None) -> None:
        self._keys, self._output = keys or create_input(), output or create_output()
        if isinstance(self._output, Vt100_Output):
            # Nothing here needs the cursor's position, and a terminal that does not tell it
            # would get a pause and a warning.
            self._output.enable_cpr = False
        self._histories: defaultdict[str | None, History] = defaultdict(InMemoryHistory)
        self._hurried = False

    def ask(self, prompt: Prompt) -> str:
        self._hurried = False
        session: PromptSession[str] = PromptSession(
            lambda: _message(prompt),
            placeholder=[("italic #808080", f"Enter: {prompt.default}")]
            if prompt.default
            else None,
            history=self._histories[prompt.who] if prompt.who else None,
            completer=PromptCompleter(prompt),
            complete_while_typing=False,
            complete_style=CompleteStyle.MULTI_COLUMN,
            reserve_space_for_menu=4,
            input=self._keys,
            output=self._output,
        )

        async def watch_clock() -> None:
            face = None
            while left := prompt.seconds_left():
                if face != (face := clock_face(left)):
                    session.app.invalidate()
                await asyncio.sleep(TICK)
            if left == 0 and not session.app.is_done:
                session.app.exit(exception=TimeUp)

        def start() -> None:
            session.app.create_background_task(watch_clock())

        try:
            line = session.prompt(pre_run=start, set_exception_handler=False)
        except EOFError:
            raise Leave from None
        return line if line.strip() else prompt.default

    def pause(self, seconds: float) -> None:
        """Any key ends the pauses until the next prompt, which gets what was typed."""
        if sys.platform == "win32":
            time.sleep(seconds)
            return
        with self._keys.raw_mode():
            waiting = get_typeahead(self._keys)
            wait = 0 if self._hurried or waiting else seconds
            ready = select.select([self._keys.fileno()], [], [], wait)[0]
            pressed = self._keys.read_keys() if ready else []
        if any(press.key == Keys.ControlC for press in pressed):
            raise KeyboardInterrupt
        self._hurried |= bool(ready)
        # Enter that was pressed to hurry must not also answer a question that is yet to be seen.
        while not waiting and pressed and pressed[0].key in _IDLE_KEYS:
            del pressed[0]
        store_typeahead(self._keys, [*waiting, *pressed])

    def forget(self) -> None:
        self.pause(0)
        clear_typeahead(self._keys)


def _message(prompt: Prompt) -> StyleAndTextTuples:
    parts: StyleAndTextTuples = [(f"bold {prompt.colour}", prompt.label)]
    if (left := prompt.seconds_left()) is not None:
        parts.append(
            ("bold ansired" if left <= _URGENT else "ansiyellow", f" [{clock_face(left)}]")
        )
    return [*parts, ("bold", "> ")]


class PromptCompleter(Completer):
    """Completes a command, or a name from the start of any of its words."""

    def __init__(self, prompt: Prompt) -> None:
        self._prompt = prompt

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterable[Completion]:
        commands, typed = self._prompt.commands, document.text_before_cursor.lstrip()
        verb, space, rest = typed.partition(" ")
        meant = [name for name in commands if name.startswith(verb.lower())]
        if not space:
            yield from (Completion(f"{name} ", -len(verb), name) for name in meant)
        if space and meant:
            yield from _names(rest, commands[verb.lower() if verb.lower() in meant else meant[0]])
        else:
            yield from _names(typed, self._prompt.names)


def _names(typed: str, names: Iterable[str]) -> Iterator[Completion]:
    """The names that the longest run of last words begins, less those already in the line."""
    names = [name for name in names if name not in typed[:-1]]
    for start in re.finditer(r"(?<![^\s,])(?=[^\s,]|$)", typed[-200:]):
        run = typed[-200:][start.start() :]
        if fitting := [name for name in names if f" {run.casefold()}" in f" {name.casefold()}"]:
            yield from (Completion(name, -len(run)) for name in fitting)
            return
