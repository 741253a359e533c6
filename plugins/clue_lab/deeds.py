"""Notes what Python plugins do in a game that no bot can read from the rules."""

from collections import Counter
from collections.abc import Callable, Generator, Iterator
from typing import Any, Literal, NamedTuple

import clue_core as clue
from clue_core import Effect, OneByOne, Plugins, Ruleset

__tracebackhide__ = True  # These frames stand between the engine and the code at fault.

READABLE = "mechanics"  # The plugin that plays the rules written in TOML.

_RESTRICTING = ("clue_actions", "clue_barred_cards")
_REACTING = ("clue_react", "clue_interrupt")
_ONLY_TELLING = (clue.Announce, clue.Trigger)


class Deed(NamedTuple):
    """Something that a plugin did. To "steer" is to reward or punish a move or a suggestion."""

    plugin: str
    kind: Literal["end", "put-out", "restrict", "steer"]


class ObservedPlugins(Plugins):
    """Plugins whose deeds are counted. Take them after each game."""

    def __init__(self, plugins: Plugins) -> None:
        vars(self).update(vars(plugins))  # Loading the files again would run them again.
        self._deeds: Counter[Deed] = Counter()

    def take_deeds(self) -> dict[Deed, int]:
        """The deeds since the last call."""
        deeds = dict(self._deeds)
        self._deeds.clear()
        return deeds

    def switched_on(self, ruleset: Ruleset) -> list[Any]:
        observed = []
        for plugin in super().switched_on(ruleset):
            hooks = dict(plugin.hooks)
            for name in hooks if plugin.name != READABLE else ():
                if name in _RESTRICTING:
                    hooks[name] = self._restricting(plugin.name, hooks[name])
                elif name in _REACTING:
                    hooks[name] = self._reacting(plugin.name, hooks[name])
            observed.append(plugin._replace(hooks=hooks))
        return observed

    def _restricting(self, plugin: str, hook: Callable[..., Any]) -> Callable[..., Any]:
        def observed(**arguments: object) -> Any:
            if (result := hook(**arguments)) is not None:
                self._deeds[Deed(plugin, "restrict")] += 1
            return result

        return observed

    def _reacting(self, plugin: str, hook: Callable[..., Any]) -> Callable[..., Any]:
        def observed(**arguments: object) -> Any:
            if (result := hook(**arguments)) is None:
                return None
            return _Reaction(plugin, arguments.get("event"), self._deeds).observed(result)

        return observed


class _Reaction:
    """One answer of a hook, which the engine may take an effect at a time."""

    def __init__(self, plugin: str, event: object, deeds: Counter[Deed]) -> None:
        self._plugin, self._deeds = plugin, deeds
        self._can_be_sought = isinstance(event, clue.Moved | clue.Suggested)
        # What follows a card drawn is luck, and a choice made blindly has a caution of its own.
        self._explained = isinstance(event, clue.Used | clue.Chose)

    def observed(self, result: Any) -> Any:
        if type(result) is OneByOne:
            return OneByOne(self.observed(result.effects))
        if type(result) in (list, tuple):
            return [self.observed(item) for item in result]
        if isinstance(result, Iterator):
            return self._one_at_a_time(result)
        if isinstance(result, Effect):
            self._note(result)
        return result

    def _one_at_a_time(self, effects: Iterator[object]) -> Generator[object, object, None]:
        answer = None
        while True:
            try:
                item = effects.send(answer) if isinstance(effects, Generator) else next(effects)
            except StopIteration:
                return
            answer = yield self.observed(item) if isinstance(item, Effect) else item

    def _note(self, effect: Effect) -> None:
        self._explained |= isinstance(effect, clue.Draw | clue.Ask)
        if self._explained:
            return
        if isinstance(effect, clue.EndGame):
            self._deeds[Deed(self._plugin, "end")] += 1
        elif isinstance(effect, clue.Eliminate):
            self._deeds[Deed(self._plugin, "put-out")] += 1
        elif self._can_be_sought and not isinstance(effect, _ONLY_TELLING):
            self._deeds[Deed(self._plugin, "steer")] += 1
