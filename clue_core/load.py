"""Loads and checks rulesets, with the plugins at hand."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from clue_core.errors import BadFile, KeyPath, PluginError, Problem
from clue_core.plugins import Plugins
from clue_core.reading.checker import Checker
from clue_core.reading.kinds import Names
from clue_core.ruleset.model import Ruleset
from clue_core.ruleset.resolve import Draft, resolve


def load_ruleset(
    *layers: str | Path,
    settings: Iterable[str] = (),
    plugins: Plugins | None = None,
    folder: Path = Path(),
    warn: Callable[[Problem], object] = lambda _: None,
    thorough: bool = False,
    texts: Mapping[Path, str] | None = None,
) -> Ruleset:
    """Files or shipped names as one ruleset, with `settings` on top as `--set` takes them.

    No layers is `classic`. Paths start from `folder`. Raises `BadFile` with every problem.
    `thorough` adds the slow checks of `clue check`. `texts` are read in place of their files.
    """
    _, problems, _, ruleset = resolve(
        layers, settings, plugins or Plugins(), folder, texts or {}, thorough
    )
    if not all(problem.warning for problem in problems):
        raise BadFile(problems)
    for warning in problems:
        warn(warning)
    return ruleset


def draft_ruleset(
    *layers: str | Path,
    plugins: Plugins | None = None,
    thorough: bool = False,
    texts: Mapping[Path, str] | None = None,
) -> Draft:
    """As `load_ruleset`, for an editor: it raises only if a file is missing or is not TOML."""
    return resolve(layers, (), plugins or Plugins(), Path(), texts or {}, thorough)


def names_written(data: dict[str, Any], plugins: Plugins) -> list[tuple[KeyPath, str, Names]]:
    """Every name in one file's data, keys included, each with its path as it is written."""
    found = []

    def note(name: str, kind: Names, path: KeyPath) -> str:
        found.append((path, name, kind))
        return name

    checker = Checker(partial=True, on_name=note)
    checked = checker.check(data, plugins.file_class())
    for name, options in checked.get("plugins", {}).items():
        with suppress(PluginError):
            checker.check(options, plugins.options_class(name), ("plugins", name))
    return found
