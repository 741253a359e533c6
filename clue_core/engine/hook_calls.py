"""Calls one hook of one plugin, and stops the game with one message if that goes wrong."""

import json
import reprlib
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from types import MappingProxyType
from typing import Any, NamedTuple, NoReturn

from attrs import frozen

from clue_core.engine.effects import Effect
from clue_core.engine.game_view import GameView
from clue_core.engine.runaway import Runaway
from clue_core.errors import PluginError
from clue_core.failure import FAILURES, describe
from clue_core.reading.checker import MAX_TEXT
from clue_core.text import one_line, printable

REACTING = ("clue_react", "clue_catch_up")  # The hooks that answer events with effects.
_MOST_YIELDED = Runaway.YIELDED.stopped  # More than the places of the largest board.


@lru_cache(maxsize=1024)
def _tidy(text: str) -> str:
    return printable(one_line(text))


class RulePlugin(NamedTuple):
    """A plugin that is switched on: its hooks by name, and a maker of its options."""

    name: str
    hooks: Mapping[str, Callable[..., Any]]
    options: Callable[[], Any]
    description: str = ""


@frozen
class Hook:
    """One plugin's function for one hook."""

    plugin: RulePlugin
    name: str
    function: Callable[..., Any]
    view: GameView

    def __call__(self, **arguments: object) -> Any:
        try:
            result = self.function(game=self.view, **arguments)
            if result is None or not hasattr(result, "__next__"):
                return result
            items = list(islice(result, _MOST_YIELDED + 1))
        except FAILURES as error:
            self.fail(f"raised {describe(error)}")
        if len(items) > _MOST_YIELDED:
            self.fail(f"goes on yielding, past the limit of {_MOST_YIELDED:,} items")
        return items

    def effects(self, result: object) -> Sequence[Effect]:
        """The effects in what the hook has answered."""
        if result is None:
            return ()
        if isinstance(result, Effect):
            return (result,)
        effects = items_of(result)
        if effects is None or not all(isinstance(effect, Effect) for effect in effects):
            self.refuse(result, "a list of effects, such as [Announce(...)]")
        return effects

    def resume(self, steps: Generator[Any, Any, Any], answer: str | None) -> Any:
        """The next of a generator's effects, or `StopIteration`."""
        try:
            return steps.send(answer)
        except StopIteration:
            return StopIteration
        except FAILURES as error:
            self.fail(f"raised {describe(error)}")

    def line(self, within: object, text: object) -> str:
        """A text that is part of a result, as one printable line."""
        tidy = _tidy(text) if isinstance(text, str) else ""
        if not 0 < len(tidy) <= MAX_TEXT:
            self.illegal(within, f"text of 1 to {MAX_TEXT:,} characters")
        return tidy

    def steps(self, within: object, does: Any) -> Mapping[str, Any]:
        """A copy of what some options do, which must be fit to send to an outside bot."""
        try:
            copy = json.loads(json.dumps(does, allow_nan=False, default=dict)) if does else {}
            return MappingProxyType({self.line(within, key): it for key, it in copy.items()})
        except (AttributeError, TypeError, ValueError, RecursionError):
            self.illegal(within, "`does` to be steps, written as lists, dicts and strings")

    def illegal(self, result: object, expected: str) -> NoReturn:
        """Stop the game. The result may hold secrets, and the whole table may read the message."""
        self.fail(f"returned an illegal {type(result).__name__}: expected {expected}")

    def fail(self, what: str) -> NoReturn:
        """Stop the game, with one message."""
        where = f'plugin "{self.plugin.name}": {self.name}'
        raise PluginError(printable(f"{where} {what}. Fix it, or switch the plugin off."))

    def refuse(self, result: object, expected: str) -> NoReturn:
        """Stop the game over a result that is not legal."""
        shown = repr(result)[:200] if isinstance(result, Effect) else reprlib.repr(result)
        self.fail(f"returned {shown}: expected {expected}")


def items_of(result: object) -> list[Any] | None:
    """The items of a list, tuple or set, with `[row, column]` as a cell; None for anything else."""
    # A list is known at once, where asking for an abstract class is slow.
    if not isinstance(result, list) and (
        isinstance(result, str | bytes | Mapping) or not isinstance(result, Iterable)
    ):
        return None
    return [tuple(item) if isinstance(item, list) else item for item in result]
