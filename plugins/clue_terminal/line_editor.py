"""A real terminal, on any system: the one layer over prompt_toolkit."""

import asyncio
import re
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import History, InMemoryHistory
from prompt_toolkit.input import Input, create_input
from prompt_toolkit.input.typeahead import clear_typeahead, get_typeahead, store_typeahead
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys
from prompt_toolkit.output import Output, create_output
from prompt_toolkit.output.vt100 import Vt100_Output
from prompt_toolkit.shortcuts import CompleteStyle
from prompt_toolkit.styles import Style

from clue_core import Aliases, unaccented
from clue_terminal.keyboard import TICK, Leave, Prompt, TimeUp, clock_face
from clue_terminal.typed import MAX_TYPED

_URGENT = 10  # Seconds.
_IDLE_KEYS = (Keys.Enter, Keys.ControlJ, " ")
_LONGEST_NAME = 8  # Words, for completion.


class TerminalFile:
    """Standard output for rich. On Windows, prompt_toolkit switches VT mode on for each flush."""

    def __init__(self, output: Output | None = None) -> None:
        self._output = output or create_output()
        self.encoding = sys.stdout.encoding

    def write(self, text: str) -> int:
        self._output.write_raw(text)
        return len(text)

    def flush(self) -> None:
        self._output.flush()

    def isatty(self) -> bool:
        return True

    def fileno(self) -> int:
        return sys.stdout.fileno()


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
            placeholder=[("italic #808080", prompt.placeholder)],
            history=self._histories[prompt.who] if prompt.who else None,
            completer=NameCompleter(prompt.offers, prompt.aliases),
            # A menu that came unasked would keep lines free, and push the picture off the screen.
            complete_while_typing=False,
            complete_style=CompleteStyle.MULTI_COLUMN,
            reserve_space_for_menu=4,
            # French prompts have no-break spaces, which would be underlined in yellow.
            style=Style([("nbsp", "nounderline")]),
            input=self._keys,
            output=self._output,
        )

        async def watch_clock() -> None:
            shown = None
            while left := prompt.seconds_left():
                if clock_face(left) != shown:
                    shown = clock_face(left)
                    session.app.invalidate()
                await asyncio.sleep(TICK)
            if left == 0 and not session.app.is_done:
                session.app.exit(exception=TimeUp)

        def begin() -> None:
            session.app.create_background_task(watch_clock())

        start = prompt.start
        while True:
            try:
                line = session.prompt(default=start, pre_run=begin, set_exception_handler=False)
            except EOFError:
                raise Leave from None
            except KeyboardInterrupt:
                if not (prompt.cancels and session.default_buffer.text):
                    raise
                start = ""
            else:
                return line if line.strip() else prompt.default

    def pause(self, seconds: float) -> None:
        """Any key ends the pauses until the next prompt, which gets what was typed."""
        waiting = get_typeahead(self._keys)
        with self._keys.raw_mode():
            pressed = self._keys.read_keys()
            if seconds and not (pressed or waiting or self._hurried):
                pressed = asyncio.run(self._next_keys(seconds))
        if any(press.key == Keys.ControlC for press in pressed):
            raise KeyboardInterrupt
        self._hurried |= bool(pressed)
        # Enter that was pressed to hurry must not also answer a question that is yet to be seen.
        while not waiting and pressed and pressed[0].key in _IDLE_KEYS:
            del pressed[0]
        store_typeahead(self._keys, [*waiting, *pressed])

    def forget(self) -> None:
        with self._keys.raw_mode():
            while pressed := self._keys.read_keys() or self._keys.flush_keys():
                if any(press.key == Keys.ControlC for press in pressed):
                    raise KeyboardInterrupt
        clear_typeahead(self._keys)

    async def _next_keys(self, seconds: float) -> list[KeyPress]:
        pressed: list[KeyPress] = []
        done = asyncio.Event()

        def read() -> None:
            # A Windows console is also ready when a key comes up, or the mouse moves.
            pressed.extend(self._keys.read_keys() or self._keys.flush_keys())
            if pressed or self._keys.closed:
                done.set()

        with self._keys.attach(read), suppress(TimeoutError):
            await asyncio.wait_for(done.wait(), seconds)
        return pressed


def _message(prompt: Prompt) -> StyleAndTextTuples:
    parts: StyleAndTextTuples = [(f"bold {prompt.colour}", prompt.label)]
    if (left := prompt.seconds_left()) is not None:
        parts.append(
            ("bold ansired" if left <= _URGENT else "ansiyellow", f" [{clock_face(left)}]")
        )
    return [*parts, ("bold", prompt.sign)]


class NameCompleter(Completer):
    """Completes a name from the start of any of its words, by the longest run that fits one."""

    def __init__(self, offers: Callable[[str], Iterable[str]], aliases: Aliases = ()) -> None:
        self._offers = offers
        # With its stops and without, so that "mr gr" becomes one name.
        self._aliases = [
            (unaccented(spelt), name)
            for alias, name in aliases
            for spelt in (alias, alias.replace(".", ""))
        ]

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor[:MAX_TYPED]
        starts = [word.start() for word in re.finditer(r"(?<![^\s,])(?=[^\s,]|$)", typed)]
        for start in starts[-_LONGEST_NAME:]:
            run = typed[start:]
            if run and not unaccented(run):
                continue
            space = " " if run.endswith(" ") else ""
            begins = re.compile(rf"(?<!\w){re.escape(unaccented(run))}{space}")
            names = dict.fromkeys(self._offers(typed[:start]))
            fitting = [name for name in names if begins.search(unaccented(name))]
            by_alias = {name for spelt, name in self._aliases if begins.search(spelt)}
            if fitting := fitting or [name for name in names if name in by_alias]:
                yield from (Completion(f"{name} ", -len(run), name) for name in fitting)
                return
