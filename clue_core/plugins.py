"""The plugins at hand, and all that is asked of them outside a game."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cached_property, partial
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from clue_core.descriptions import Declared, Description, ExtraCard, RuleText
from clue_core.errors import Finding, PluginError
from clue_core.failure import FAILURES, describe, warn
from clue_core.hooks import Command
from clue_core.plugin_loading import Plugin, PluginFile, installed, load_file, read_file
from clue_core.text import did_you_mean, printable, quoted

if TYPE_CHECKING:
    from clue_core.engine.hook_calls import RulePlugin
    from clue_core.ruleset.model import Ruleset
    from clue_core.table.bot import Bot


class Plugins:
    """The installed plugins, and some `--plugin` files, which are always switched on."""

    def __init__(self, files: Iterable[str | Path | PluginFile] = ()) -> None:
        self.files = tuple(dict.fromkeys(map(read_file, files)))
        packaged, self._broken = installed()
        own = [load_file(file) for file in self.files]
        self.always_on = tuple(plugin.name for plugin in own)
        for name in self.always_on:
            if self.always_on.count(name) > 1:
                raise PluginError(f"two --plugin files are called {quoted(name)}: rename one")
        self.all = (*packaged, *own)
        self._named = {plugin.name: plugin for plugin in self.all}

    def __reduce__(self) -> tuple[Any, ...]:
        return Plugins, (self.files,)

    def bots(self) -> dict[str, Callable[[str, int], Bot]]:
        """The makers of bots, by name."""
        return self._gather("clue_bots")

    def usual_bot(self) -> str:
        """The bot that fills the seats which `--players` does not name."""
        named = (plugin.asked("clue_usual_bot") for plugin in reversed(self.all))
        if bot := next(filter(None, named), None) or next(iter(self.bots()), None):
            return str(bot)
        raise PluginError("no bot is installed: name every player, as in --players human,human")

    def commands(self) -> dict[str, Command]:
        """The commands that plugins add, by name."""
        return self._gather("clue_commands")

    def rulesets(self) -> dict[str, Path]:
        """The rulesets that can be named without a path: the engine's own, then plugins'."""
        from clue_core.ruleset.sources import shipped_rulesets

        return dict(sorted((self._gather("clue_rulesets") | shipped_rulesets()).items()))

    def options_class(self, name: str) -> type:
        """The attrs class of a plugin's options; one with no fields if it takes none."""
        from clue_core.reading.checker import NoOptions, options_fault

        cls = self._find(name).asked("clue_options") or NoOptions
        if fault := options_fault(cls):
            raise PluginError(f'plugin "{name}": clue_options {fault}')
        return cls

    def file_class(self) -> type:
        """The attrs class of a whole ruleset file, with the top-level tables that plugins own."""
        from clue_core.ruleset.model import layer_with

        return layer_with(tuple(self._tables.values()))

    @cached_property
    def _tables(self) -> dict[str, type]:
        from clue_core.reading.checker import options_fault
        from clue_core.reading.key_kinds import key_types, needed_keys
        from clue_core.ruleset.model import Layer

        tables = {}
        taken = {*key_types(Layer), "pictures", "files", "read_from", "tables", "table", "layout"}
        for plugin in self.all:
            try:
                if (cls := plugin.asked("clue_tables")) is None:
                    continue
                fault = options_fault(cls)
                if not fault and (clash := sorted(taken & key_types(cls).keys())):
                    fault = f"has the table {clash[0]}, which is taken"
                if not fault and needed_keys(cls):
                    fault = "must give each table a default"
                if fault:
                    raise PluginError(f'plugin "{plugin.name}": clue_tables {fault}')
                tables[plugin.name] = cls
                taken |= key_types(cls).keys()
            except PluginError as error:
                self._failed(plugin, error)
        return tables

    def _names_on(self, ruleset: Ruleset) -> list[str]:
        from clue_core.reading.key_kinds import key_types

        tables = self._tables if ruleset.tables else {}
        owners = [name for name, cls in tables.items() if ruleset.tables.keys() & key_types(cls)]
        return list(dict.fromkeys([*self.always_on, *sorted({*ruleset.plugins, *owners})]))

    def _options(self, name: str, ruleset: Ruleset) -> Any:
        from clue_core.reading.convert import build, plain

        cls = self.options_class(name)
        try:
            return build(plain(ruleset.plugins.get(name, {})), cls)
        except FAILURES as error:
            raise PluginError(f'plugin "{name}" refuses its options: {describe(error)}') from None

    def switched_on(self, ruleset: Ruleset) -> list[RulePlugin]:
        """The plugins of a game in the order they are asked: the files, then the rest by name."""
        from clue_core.engine.hook_calls import RulePlugin

        plugins = []
        for name in self._names_on(ruleset):
            plugin, options = self._find(name), partial(self._options, name, ruleset)
            options()
            # Only one that takes actions away is ever asked for its reason.
            rules = self._description(name, ruleset).rules if "clue_actions" in plugin.hooks else ()
            reason = rules[0].text if rules else plugin.description
            plugins.append(RulePlugin(name, plugin.hooks, options, reason))
        return plugins

    def describe(self, ruleset: Ruleset) -> list[Description]:
        """What each plugin of a game says of itself. One that is not at hand says nothing."""
        return [self._description(name, ruleset) for name in self._names_on(ruleset)]

    def _description(self, name: str, ruleset: Ruleset) -> Description:
        from clue_core.words.wording import Wording

        if (plugin := self._named.get(name)) is None:
            return Description(name, (), (), (), False)
        hooks = tuple(plugin.hooks)
        if "clue_describe" not in hooks:
            docstring = (RuleText(plugin.description),) if plugin.description else ()
            return Description(name, docstring, (), hooks, False)
        given = {"options": self._options(name, ruleset), "words": Wording(ruleset)}
        parts = _results(plugin, "clue_describe", (RuleText, ExtraCard), ruleset=ruleset, **given)
        rules = tuple(part for part in parts if isinstance(part, RuleText))
        cards = tuple(part for part in parts if isinstance(part, ExtraCard))
        return Description(name, rules, cards, hooks, True)

    def declared(self, ruleset: Ruleset) -> Declared:
        """What a game's plugins say of marks, lives and cards. One not at hand says nothing."""
        from clue_core.words.wording import Wording

        marks: dict[str, str] = {}
        harms: dict[str, Collection[str]] = {}
        lives = 1
        for plugin in filter(None, map(self._named.get, self._names_on(ruleset))):
            if any(hook in plugin.hooks for hook in ("clue_marks", "clue_lives", "clue_harms")):
                given = {"ruleset": ruleset, "options": self._options(plugin.name, ruleset)}
                for mark, text in _marks(plugin, words=Wording(ruleset), **given).items():
                    marks[mark] = f"{marks[mark]} {text}" if mark in marks else text
                lives = max(lives, _lives(plugin, **given))
                harms |= _harms(plugin, **given)
        return Declared(MappingProxyType(marks), lives, MappingProxyType(harms))

    def findings(self, ruleset: Ruleset, *, thorough: bool = False) -> Iterator[Finding]:
        """What catalogues and plugins find wrong with a ruleset that the core has passed."""
        from clue_core.engine.hook_calls import REACTING
        from clue_core.ruleset.idle_keys import keys_that_need_rules

        if ruleset.sentences:
            from clue_core.words.replacements import sentence_faults

            yield from sentence_faults(ruleset)
        on = [self._find(name) for name in self._names_on(ruleset)]
        is_sound = True
        for plugin in on:
            if "clue_check" in plugin.hooks:
                given = {"ruleset": ruleset, "options": self._options(plugin.name, ruleset)}
                checked = _results(plugin, "clue_check", (Finding,), **given)
                is_sound = is_sound and all(finding.warning for finding in checked)
                yield from checked
        if not any(plugin.hooks.keys() & REACTING for plugin in on):
            yield from keys_that_need_rules(ruleset)
        if thorough:
            yield from self._inspected(ruleset, on if is_sound else [])

    def _inspected(self, ruleset: Ruleset, describing: list[Plugin]) -> Iterator[Finding]:
        descriptions = []
        for plugin in describing:
            try:
                descriptions.append(self._description(plugin.name, ruleset))
            except PluginError as error:
                warn(str(error))
        given = {"ruleset": ruleset, "descriptions": descriptions}
        for plugin in self.all:
            try:
                found = _results(plugin, "clue_inspect", (Finding,), **given)
                yield from (finding._replace(warning=True) for finding in found)
            except PluginError as error:
                self._failed(plugin, error)

    def _find(self, name: str) -> Plugin:
        if name in self._named:
            return self._named[name]
        if name in self._broken:
            raise PluginError(self._broken[name])
        fix = f"Install it, or give its file with --plugin {printable(name)}.py."
        hint = did_you_mean(name, self._named)
        raise PluginError(f"the plugin {quoted(name)} is not installed.{hint} {fix}")

    def listed_by(self, plugin: Plugin, hook: str) -> dict[str, Any]:
        """What one plugin adds through a listing hook. If an installed one fails, a warning."""
        values, convert = _LISTED[hook]
        try:
            result = plugin.asked(hook) or {}
            try:
                return {str(name): convert(value) for name, value in result.items()}
            except (AttributeError, TypeError):
                expected = f"must return a dict from names to {values}"
                raise PluginError(f'plugin "{plugin.name}": {hook} {expected}') from None
        except PluginError as error:
            self._failed(plugin, error)
            return {}

    def _failed(self, plugin: Plugin, error: PluginError) -> None:
        if plugin.name in self.always_on:
            raise error
        warn(str(error))

    def _gather(self, hook: str) -> dict[str, Any]:
        return {n: it for plugin in self.all for n, it in self.listed_by(plugin, hook).items()}


def _results(plugin: Plugin, hook: str, kinds: tuple[type, ...], **arguments: object) -> list[Any]:
    result = plugin.asked(hook, **arguments) or []
    items = [result] if isinstance(result, kinds) else result
    if not isinstance(items, list | tuple) or not all(isinstance(it, kinds) for it in items):
        expected = " or ".join(kind.__name__ for kind in kinds)
        raise PluginError(f'plugin "{plugin.name}": {hook} must return a list of {expected}')
    return list(items)


def _marks(plugin: Plugin, **arguments: object) -> dict[str, str]:
    marks = plugin.asked("clue_marks", **arguments) or {}
    if not isinstance(marks, Mapping) or not all(isinstance(it, str) for it in marks.values()):
        raise PluginError(f'plugin "{plugin.name}": clue_marks must return a dict of texts')
    return {mark: printable(text) for mark, text in marks.items() if text}


def _harms(plugin: Plugin, **arguments: object) -> Mapping[str, Collection[str]]:
    harms = plugin.asked("clue_harms", **arguments) or {}
    if not isinstance(harms, Mapping) or not all(isinstance(it, list) for it in harms.values()):
        raise PluginError(f'plugin "{plugin.name}": clue_harms must return a dict of lists')
    return harms


def _lives(plugin: Plugin, **arguments: object) -> int:
    lives = plugin.asked("clue_lives", **arguments)
    if lives is None:
        return 1
    if type(lives) is not int or lives < 1:
        raise PluginError(f'plugin "{plugin.name}": clue_lives must return a whole number from 1')
    return lives


def _maker(value: object) -> object:
    if not callable(value):
        raise TypeError
    return value


_LISTED: dict[str, tuple[str, Callable[[Any], object]]] = {
    "clue_bots": ("Bot classes", _maker),
    "clue_commands": ("Command(help, target)", lambda value: Command(*map(str, value))),
    "clue_rulesets": ("paths", lambda path: Path(str(path))),
}
