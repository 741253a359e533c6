"""Finds the plugins, checks their hooks, and keeps a broken one from taking the rest down."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial
from importlib.metadata import entry_points
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple
from zlib import crc32

import pluggy

from clue_core import hooks
from clue_core.errors import PluginError
from clue_core.failure import FAILURES, describe
from clue_core.hooks import Command
from clue_core.text import did_you_mean, listing, printable, quoted

if TYPE_CHECKING:
    from clue_core.engine.house import RulePlugin
    from clue_core.ruleset.model import Ruleset
    from clue_core.table.bot import Bot

HOOKS = [name for name in vars(hooks) if name.startswith("clue_")]


class Plugin(NamedTuple):
    """A loaded plugin, with a caller for each hook that it implements."""

    name: str
    origin: str  # Its file, or the distribution that installed it.
    description: str
    hooks: Mapping[str, Callable[..., Any]]

    def lists(self, hook: str) -> Any:
        """The result of a hook that takes no arguments, or None."""
        try:
            return self.hooks[hook]() if hook in self.hooks else None
        except FAILURES as error:
            raise PluginError(f'plugin "{self.name}": {hook} raised {describe(error)}') from None


class PluginFile(NamedTuple):
    """A `--plugin` file with its source, so that it can be sent to another machine."""

    path: str
    source: bytes


class Plugins:
    """The installed plugins, and some `--plugin` files, which are always switched on."""

    def __init__(self, files: Iterable[str | Path | PluginFile] = ()) -> None:
        self.files = tuple(dict.fromkeys(map(_read, files)))
        installed, self._broken = _installed()
        own = [_load_file(file) for file in self.files]
        self.always_on = tuple(plugin.name for plugin in own)
        for name in self.always_on:
            if self.always_on.count(name) > 1:
                raise PluginError(f"two --plugin files are called {quoted(name)}: rename one")
        self.all = (*installed, *own)
        self._named = {plugin.name: plugin for plugin in self.all}

    def __reduce__(self) -> tuple[Any, ...]:
        return Plugins, (self.files,)

    def bots(self) -> dict[str, Callable[[str, int], Bot]]:
        """The makers of bots, by name."""
        return self._gather("clue_bots")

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

        cls = self._find(name).lists("clue_options") or NoOptions
        if fault := options_fault(cls):
            raise PluginError(f'plugin "{name}": clue_options {fault}')
        return cls

    def reacts(self, name: str) -> bool:
        """Whether a plugin answers events with effects."""
        return name in self._named and "clue_react" in self._named[name].hooks

    def switched_on(self, ruleset: Ruleset) -> list[RulePlugin]:
        """The plugins of a game in the order they are asked: the files, then the rest by name."""
        from clue_core.engine.house import RulePlugin
        from clue_core.reading.convert import build, plain

        plugins = []
        for name in dict.fromkeys([*self.always_on, *sorted(ruleset.plugins)]):
            options = partial(build, plain(ruleset.plugins.get(name, {})), self.options_class(name))
            try:
                options()
            except FAILURES as error:
                raise PluginError(
                    f'plugin "{name}" refuses its options: {describe(error)}'
                ) from None
            plugin = self._find(name)
            plugins.append(RulePlugin(name, plugin.hooks, options, plugin.description))
        return plugins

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
            result = plugin.lists(hook) or {}
            try:
                return {str(name): convert(value) for name, value in result.items()}
            except (AttributeError, TypeError):
                expected = f"must return a dict from names to {values}"
                raise PluginError(f'plugin "{plugin.name}": {hook} {expected}') from None
        except PluginError as error:
            if plugin.name in self.always_on:
                raise
            _warn(str(error))
            return {}

    def _gather(self, hook: str) -> dict[str, Any]:
        return {n: it for plugin in self.all for n, it in self.listed_by(plugin, hook).items()}


def _maker(value: object) -> object:
    if not callable(value):
        raise TypeError
    return value


_LISTED: dict[str, tuple[str, Callable[[Any], object]]] = {
    "clue_bots": ("Bot classes", _maker),
    "clue_commands": ("Command(help, target)", lambda value: Command(*map(str, value))),
    "clue_rulesets": ("paths", lambda path: Path(str(path))),
}


@cache
def _warn(message: str) -> None:
    print(f"warning: {message}", file=sys.stderr)


@cache
def _installed() -> tuple[list[Plugin], dict[str, str]]:
    """The plugins that load, and for each that does not, the reason."""
    plugins, broken = [], {}
    for entry in sorted(entry_points(group="clue"), key=lambda entry: entry.name):
        try:
            plugins.append(_load(entry.name, entry.value, entry.load))
        except PluginError as error:
            broken[entry.name] = str(error)
            _warn(str(error))
    return plugins, broken


def _read(file: str | Path | PluginFile) -> PluginFile:
    if isinstance(file, PluginFile):
        return file
    try:
        return PluginFile(str(Path(file)), Path(file).read_bytes())
    except OSError as error:
        raise PluginError(printable(f"{file}: cannot be read: {error.strerror}")) from None


def _load_file(file: PluginFile) -> Plugin:
    def run() -> ModuleType:
        # Type hints are resolved through sys.modules, and two versions of a file may be in use.
        module = ModuleType(
            f"clue_plugin_{crc32(file.path.encode(errors='replace') + file.source):x}"
        )
        module.__file__ = file.path
        sys.modules[module.__name__] = module
        exec(compile(file.source, file.path, "exec"), vars(module))
        return module

    return _load(Path(file.path).stem, file.path, run)


def _load(name: str, origin: str, run: Callable[[], object]) -> Plugin:
    """Register a plugin with a manager of its own, since the engine asks each one separately."""
    manager = pluggy.PluginManager("clue")
    manager.add_hookspecs(hooks)
    try:
        module = run()
        manager.register(module)
        callers = {caller.name: caller for caller in manager.get_hookcallers(module) or ()}
        fault = _hook_fault(module, callers)
    except pluggy.PluginValidationError as error:
        fault = f"has a hook with the wrong arguments. {' '.join(str(error).splitlines()[1:])}"
    except FAILURES as error:
        fault = f"failed to load: {describe(error)}"
    if fault:
        raise PluginError(printable(f'plugin "{name}" ({origin}) {fault}'))
    description = (getattr(module, "__doc__", None) or "").strip().partition("\n")[0]
    return Plugin(name, origin, printable(description), callers)


def _hook_fault(module: object, callers: Mapping[str, pluggy.HookCaller]) -> str | None:
    """The slips that pluggy would pass over in silence."""
    functions = [n for n in dir(module) if n.startswith("clue_") and callable(getattr(module, n))]
    for name in [*callers, *functions]:
        if name in callers and name not in HOOKS:
            hint = did_you_mean(name, HOOKS) or f" The hooks are {listing(HOOKS)}."
            return f"has {name}, which is not a hook.{hint}"
        mark = getattr(getattr(module, name, None), "clue_impl", None)
        if mark and (mark["specname"] or name) not in callers:
            return f"has {name} under a second decorator. A hook must be a plain function."
        if not mark and name not in callers:
            fix = "Put @hookimpl above it (from clue_core import hookimpl), or rename it."
            return f"has {name} without the decorator. {fix}"
    return None
