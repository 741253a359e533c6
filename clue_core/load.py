"""Loads and checks rulesets, with the plugins at hand."""

from collections.abc import Callable, Iterable
from pathlib import Path

from clue_core.errors import Problem
from clue_core.plugins import Plugins
from clue_core.ruleset.model import Ruleset
from clue_core.ruleset.resolve import resolve


def load_ruleset(
    *layers: str | Path,
    settings: Iterable[str] = (),
    plugins: Plugins | None = None,
    folder: Path = Path(),
    warn: Callable[[Problem], object] = lambda _: None,
) -> Ruleset:
    """Files or shipped names as one ruleset, with `settings` on top as `--set` takes them.

    No layers is `classic`. Paths start from `folder`. Raises `BadFile` with every problem.
    """
    ruleset, warnings = resolve(layers, settings, plugins or Plugins(), folder)
    for warning in warnings:
        warn(warning)
    return ruleset
