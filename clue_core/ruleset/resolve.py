"""From layers to a frozen `Ruleset`, with every problem on the way."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path, PureWindowsPath
from types import MappingProxyType
from typing import Protocol

import attrs

from clue_core.errors import BadFile, PluginError, Problem
from clue_core.reading.convert import build, plain
from clue_core.ruleset.audit import audit
from clue_core.ruleset.layers import Data, Layers
from clue_core.ruleset.model import Ruleset
from clue_core.ruleset.sources import Setting, Stack
from clue_core.text import quoted


class Installed(Protocol):
    """What a ruleset needs to know of the plugins at hand."""

    @property
    def always_on(self) -> Sequence[str]:
        """The plugins that are on whatever the ruleset says."""

    def rulesets(self) -> Mapping[str, Path]:
        """The rulesets that can be named without a path."""

    def options_class(self, name: str) -> type:
        """The class of a plugin's options. Raises `PluginError` if there is no such plugin."""

    def reacts(self, name: str) -> bool:
        """Whether a plugin can have effects, such as showing the cards set aside."""


def resolve(
    names: Iterable[str | Path], settings: Iterable[str], plugins: Installed, folder: Path
) -> tuple[Ruleset, list[Problem]]:
    """The ruleset and its warnings, or `BadFile` with all the problems."""

    def options(name: str) -> type | None:
        try:
            return plugins.options_class(name)
        except PluginError:
            return None  # Reported below, unless a later layer switches the plugin off.

    stack = Stack(plugins.rulesets(), options)
    sources = stack.gather(names, folder)
    problems = list(stack.problems)
    for setting in settings:
        try:
            sources.append(Setting(setting))
        except BadFile as error:
            problems += error.problems

    layers = Layers(options)
    for source in sources:
        layers.add(source)
    if stack.problems:  # With a whole layer missing, most other complaints would be false.
        raise BadFile(_tidy(problems + layers.problems))
    for name in plugins.always_on:
        layers.data.setdefault("plugins", {}).setdefault(name, {})
    data = layers.finish()
    problems += [*layers.problems, *_fill_options(data, plugins, layers)]
    ruleset = build(data, Ruleset)
    # A list may be empty only because its items were refused, which has been said already.
    faults = [fault for fault in audit(ruleset) if fault[0] not in layers.faulted]
    problems += [layers.problem(path, message) for path, message in faults]
    problems += _unseen_cards(ruleset, plugins, layers)
    pictures = dict(_pictures(ruleset, layers, problems))
    if not all(problem.warning for problem in problems):
        raise BadFile(_tidy(problems))
    return attrs.evolve(ruleset, pictures=MappingProxyType(pictures)), _tidy(problems)


def _tidy(problems: list[Problem]) -> list[Problem]:
    return sorted(dict.fromkeys(problems), key=lambda problem: (problem.file, problem.line or 0))


def _fill_options(data: Data, plugins: Installed, layers: Layers) -> Iterator[Problem]:
    """Write each plugin's defaults into the ruleset, so that a record needs no other file."""
    for name, given in data.get("plugins", {}).items():
        if ("plugins", name) in layers.faulted:
            continue
        try:
            options: object = build(given, plugins.options_class(name))
        except PluginError as error:
            yield layers.problem(("plugins", name), str(error))
        except Exception as error:  # The plugin's own validators may raise anything.
            reason = str(error.args[0]) if error.args else type(error).__name__
            key = [key for key in given if key in reason][:1]
            yield layers.problem(("plugins", name, *key), f"plugins.{name}: {reason}")
        else:
            data["plugins"][name] = plain(options)


def _unseen_cards(ruleset: Ruleset, plugins: Installed, layers: Layers) -> Iterator[Problem]:
    key = "set_aside" if ruleset.setup.set_aside else "leftovers"
    hidden = ruleset.setup.set_aside or ruleset.setup.leftovers == "face-down"
    if hidden and not any(map(plugins.reacts, ruleset.plugins)):
        message = (
            "cards are set aside and no plugin shows them, so nobody can be sure of the envelope. "
            "Add [plugins.hidden-cards] to lay them in rooms."
        )
        yield layers.problem(("setup", key), message, warning=True)


def _pictures(
    ruleset: Ruleset, layers: Layers, problems: list[Problem]
) -> Iterator[tuple[str, Path]]:
    for name, look in ruleset.look.items():
        if not look.picture:
            continue
        key = ("look", name, "picture")
        folder = layers.origin(key).folder or Path.cwd()
        written = PureWindowsPath(look.picture)  # Reads either kind of slash.
        what = f"the picture {quoted(look.picture)}"
        try:
            file = folder.joinpath(*written.parts).resolve()
            if written.anchor or not file.is_relative_to(folder):
                message = f"{what} is outside the ruleset's folder: move it inside"
                problems.append(layers.problem(key, message))
                continue
            found = file.is_file()
        except (OSError, RuntimeError):  # A name too long, or a loop of links.
            found = False
        if found:
            yield name, file
        else:
            problems.append(
                layers.problem(key, f"{what} is missing, so it is left out", warning=True)
            )
