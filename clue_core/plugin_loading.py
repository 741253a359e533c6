"""Loads one plugin, checks its hooks, and keeps a broken one from taking the rest down."""

import sys
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from importlib.metadata import entry_points
from itertools import islice
from operator import itemgetter
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple
from zlib import crc32

import pluggy

from clue_core import hooks
from clue_core.errors import BadFile, PluginError
from clue_core.failure import FAILURES, describe, warn
from clue_core.text import did_you_mean, listing, printable

HOOKS = [name for name in vars(hooks) if name.startswith("clue_")]
_ORDERING = ("tryfirst", "trylast", "wrapper", "hookwrapper")
MAX_RESULTS = 10_000
MAX_BYTES = 16 * 1024 * 1024


class Plugin(NamedTuple):
    """A loaded plugin, with a caller for each hook that it implements."""

    name: str
    origin: str  # Its file, or the distribution that installed it.
    description: str
    hooks: Mapping[str, Callable[..., Any]]

    def asked(self, hook: str, **arguments: object) -> Any:
        """The result of a hook that is asked outside any game, or None."""
        try:
            result = self.hooks[hook](**arguments) if hook in self.hooks else None
            return list(islice(result, MAX_RESULTS)) if isinstance(result, Iterator) else result
        except FAILURES as error:
            raise PluginError(f'plugin "{self.name}": {hook} raised {describe(error)}') from None


class PluginFile(NamedTuple):
    """A `--plugin` file with its source, so that it can be sent to another machine."""

    path: str
    source: bytes


@cache
def installed() -> tuple[list[Plugin], dict[str, str]]:
    """The plugins that load, and for each that does not, the reason."""
    plugins, broken = [], {}
    for entry in sorted(entry_points(group="clue"), key=lambda entry: entry.name):
        try:
            plugins.append(_load(entry.name, entry.value, entry.load))
        except PluginError as error:
            broken[entry.name] = str(error)
            warn(str(error))
    return plugins, broken


def read_file(file: str | Path | PluginFile) -> PluginFile:
    if isinstance(file, PluginFile):
        return file
    from clue_core.reading.files import read_bytes

    try:
        return PluginFile(str(Path(file)), read_bytes(Path(file), MAX_BYTES))
    except BadFile as error:
        raise PluginError(str(error)) from None


def load_file(file: PluginFile) -> Plugin:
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
    for hook, caller in callers.items():
        for it in caller.get_hookimpls():
            if unused := [flag for flag in _ORDERING if getattr(it, flag)]:
                what = (
                    f'plugin "{name}": {hook} has {listing(unused)}, which the engine does not use'
                )
                order = "Plugins are asked one by one: the --plugin files, then the rest by name"
                warn(printable(f"{what}. {order}."))
    description = (getattr(module, "__doc__", None) or "").strip().partition("\n")[0]
    return Plugin(
        name, origin, printable(description), {it: _direct(callers[it]) for it in callers}
    )


def _direct(caller: pluggy.HookCaller) -> Callable[..., Any]:
    """A lone plain function is called without pluggy's loop, which would double the cost."""
    first, *others = caller.get_hookimpls()
    if others or first.wrapper or first.hookwrapper or first.kwargnames:
        return caller
    function, names = first.function, first.argnames
    if not names:
        return lambda **_: function()
    pick = itemgetter(*names)
    if len(names) == 1:
        return lambda **given: function(pick(given))
    return lambda **given: function(*pick(given))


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
