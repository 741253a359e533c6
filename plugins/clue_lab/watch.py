"""Shows whose code a job is running, in memory that its parent shares.

A job that hangs or is killed can say nothing, so it says beforehand: each call into a bot or a
plugin is marked on the way in and out.
"""

import mmap
from collections.abc import Callable, Generator, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, cast

from clue_core import (
    Action,
    Bot,
    Event,
    OneByOne,
    Plugins,
    Question,
    Ruleset,
    Suspect,
    printable,
    quoted,
)
from clue_lab.deeds import ObservedPlugins

__tracebackhide__ = True  # These frames stand between the engine and the code at fault.

GAME, ARM, ACTIONS, RUNNING = range(4)
ENGINE = 0  # `RUNNING` when no bot or plugin is. Otherwise it is where a name starts in the text.
_NUMBERS, _SIZE = 4 * 8, 1 << 20


class Whereabouts:
    """A few numbers and some names, in a file that both processes map into memory."""

    def __init__(self, path: Path) -> None:
        with path.open("a+b") as file:
            if not file.tell():
                file.truncate(_SIZE)
            self._memory = mmap.mmap(file.fileno(), _SIZE)
        self.numbers = memoryview(self._memory)[:_NUMBERS].cast("q")
        self._marks: dict[str, int] = {}
        self._memory.seek(_NUMBERS)

    def mark_of(self, name: str) -> int:
        """The value of `RUNNING` that stands for a name."""
        if name not in self._marks:
            self._marks[name] = self._memory.tell()
            self._memory.write(printable(name).encode() + b"\n")
        return self._marks[name]

    def close(self) -> None:
        """Let go of the file. Windows cannot delete one that is mapped."""
        self.numbers.release()
        self._memory.close()

    def running(self) -> str | None:
        """The name of the bot or plugin whose code is running."""
        start = self.numbers[RUNNING]
        return self._memory[start : self._memory.find(b"\n", start)].decode() if start else None


class WatchedPlugins(ObservedPlugins):
    """Plugins whose bots and hooks leave their mark while they run."""

    def __init__(self, plugins: Plugins, whereabouts: Whereabouts) -> None:
        super().__init__(plugins)
        self._whereabouts = whereabouts

    def bots(self) -> dict[str, Callable[[str, int], Bot]]:
        return {name: partial(self._bot, name, make) for name, make in super().bots().items()}

    def switched_on(self, ruleset: Ruleset) -> list[Any]:
        watched = []
        for plugin in super().switched_on(ruleset):
            name = f"plugin {quoted(plugin.name)}"
            hooks = {it: self._marked(f"{name}: {it}", call) for it, call in plugin.hooks.items()}
            options = self._marked(f"{name}: its options", plugin.options)
            watched.append(plugin._replace(hooks=hooks, options=options))
        return watched

    def _bot(self, name: str, make: Callable[[str, int], Bot], you: Suspect, seed: int) -> Bot:
        numbers, mark = (
            self._whereabouts.numbers,
            self._whereabouts.mark_of(f'the bot "{name}" ({you})'),
        )
        numbers[RUNNING] = mark
        bot = make(you, seed)
        numbers[RUNNING] = ENGINE
        return cast(Bot, _WatchedBot(bot, numbers, mark))

    def _marked(self, name: str, call: Callable[..., Any]) -> Callable[..., Any]:
        numbers, mark = self._whereabouts.numbers, self._whereabouts.mark_of(name)

        def marked(**arguments: object) -> Any:
            numbers[RUNNING] = mark
            result = call(**arguments)
            numbers[RUNNING] = ENGINE
            return watched(result)

        def watched(result: Any) -> Any:
            """A generator's code runs only as the engine takes its results, wherever it lies."""
            if type(result) is OneByOne:
                return OneByOne(watched(result.effects))
            if type(result) in (list, tuple) and OneByOne in map(type, result):
                return list(map(watched, result))
            return resumed(result) if isinstance(result, Iterator) else result

        def resumed(results: Iterator[object]) -> Generator[object, object, None]:
            answer = None
            while True:
                numbers[RUNNING] = mark
                try:
                    item = results.send(answer) if isinstance(results, Generator) else next(results)
                except StopIteration:
                    numbers[RUNNING] = ENGINE
                    return
                numbers[RUNNING] = ENGINE
                answer = yield watched(item) if type(item) is OneByOne else item

        return marked


class _WatchedBot:
    __slots__ = ("_bot", "_mark", "_numbers")

    def __init__(self, bot: Bot, numbers: memoryview, mark: int) -> None:
        self._bot, self._numbers, self._mark = bot, numbers, mark

    def see(self, events: Sequence[Event]) -> None:
        self._numbers[RUNNING] = self._mark
        self._bot.see(events)
        self._numbers[RUNNING] = ENGINE

    def act(self, question: Question) -> Action:
        self._numbers[RUNNING] = self._mark
        action = self._bot.act(question)
        self._numbers[RUNNING] = ENGINE
        return action

    def asked(self, question: Question) -> None:
        self._numbers[RUNNING] = self._mark
        if asked := getattr(self._bot, "asked", None):
            asked(question)
        self._numbers[RUNNING] = ENGINE

    @property
    def blind_choices(self) -> int:
        return getattr(self._bot, "blind_choices", 0)

    @property
    def held_back(self) -> int:
        return getattr(self._bot, "held_back", 0)

    def refused(self, reason: str) -> None:
        self._numbers[RUNNING] = self._mark
        self._bot.refused(reason)
        self._numbers[RUNNING] = ENGINE
