"""From layers to a frozen `Ruleset`, with every problem on the way."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple, Protocol

import attrs

from clue_core.errors import BadFile, Finding, PluginError, Problem
from clue_core.reading.convert import build, plain
from clue_core.reading.key_kinds import as_key, key_types
from clue_core.ruleset import faults
from clue_core.ruleset.audit import audit
from clue_core.ruleset.files import found_files
from clue_core.ruleset.foreign_text import foreign_text
from clue_core.ruleset.idle_keys import idle_keys
from clue_core.ruleset.layers import Data, Layers
from clue_core.ruleset.model import Layer, Ruleset
from clue_core.ruleset.sources import Setting, Stack
from clue_core.ruleset.translations import usable_translations


class Installed(Protocol):
    """What a ruleset needs to know of the plugins at hand."""

    @property
    def always_on(self) -> Sequence[str]:
        """The plugins that are on whatever the ruleset says."""

    def rulesets(self) -> Mapping[str, Path]:
        """The rulesets that can be named without a path."""

    def options_class(self, name: str) -> type:
        """The class of a plugin's options. Raises `PluginError` if there is no such plugin."""

    def file_class(self) -> type:
        """The class of a whole file, with the top-level tables that plugins own."""

    def findings(self, ruleset: Ruleset, *, thorough: bool) -> Iterable[Finding]:
        """What plugins and catalogues find wrong with a ruleset that the core has passed."""


class Draft(NamedTuple):
    """A ruleset less its bad values, fit to play only if all of its problems are warnings."""

    ruleset: Ruleset
    problems: list[Problem]
    layers: list[Path]  # The files that were read, from the bottom up.
    played: Ruleset  # In the table's language. `ruleset` has the names that the files use.


def resolve(
    names: Iterable[str | Path],
    settings: Iterable[str],
    plugins: Installed,
    folder: Path,
    texts: Mapping[Path, str],
    thorough: bool,
) -> Draft:
    """The ruleset with all its problems, or `BadFile` if there is too little to make one of."""

    def options(name: str) -> type | None:
        try:
            return plugins.options_class(name)
        except PluginError:
            return None  # Reported below, unless a later layer switches the plugin off.

    stack = Stack(plugins.rulesets(), options, texts)
    sources = stack.gather(names, folder)
    problems = list(stack.problems)
    for setting in settings:
        try:
            sources.append(Setting(setting))
        except BadFile as error:
            problems += error.problems

    # Plugins' tables take time to import, and most rulesets have none.
    usual = all(as_key(key) in key_types(Layer) for source in sources for key in source.data)
    layers = Layers(Layer if usual else plugins.file_class(), options)
    for source in sources:
        layers.add(source)
    if stack.problems:  # With a whole layer missing, most other complaints would be false.
        raise BadFile(_tidy(problems + layers.problems))
    for name in plugins.always_on:
        layers.data.setdefault("plugins", {}).setdefault(name, {})
    data = layers.finish()
    problems += [*layers.problems, *_fill_options(data, plugins, layers)]
    ruleset = _built(data)
    # A list may be empty only because its items were refused, which has been said already.
    problems += [layers.place(it) for it in audit(ruleset) if it.key not in layers.faulted]
    problems += _curly_lists(ruleset, layers)
    files = dict(found_files(layers, problems))
    pictures = {str(key[1]): file for key, file in files.items() if key[0] == "look"}
    given = ruleset.translations.get(ruleset.language, {})
    translations = usable_translations(given, (text for _, text in layers.shown))
    ruleset = attrs.evolve(
        ruleset,
        foreign_text=foreign_text(ruleset, layers, translations),
        pictures=MappingProxyType(pictures),
        files=MappingProxyType(files),
        read_from=(*stack.files, *files.values()),
    )
    if all(problem.warning for problem in problems):
        problems += map(layers.place, idle_keys(ruleset, layers))
        problems += map(layers.place, plugins.findings(ruleset, thorough=thorough))
    played = ruleset
    if ruleset.translations and all(problem.warning for problem in problems):
        played, errors = _translated(ruleset, data, translations, layers, plugins)
        key = ("translations", ruleset.language)
        problems += [layers.place(error._replace(key=key)) for error in errors]
    return Draft(ruleset, _tidy(problems), [Path(it.name) for it in sources if it.folder], played)


def _built(data: Data) -> Ruleset:
    ruleset: Ruleset = build(
        {key: it for key, it in data.items() if it or key in key_types(Layer)}, Ruleset
    )
    return ruleset


def _translated(
    ruleset: Ruleset, data: Data, texts: Mapping[str, str], layers: Layers, plugins: Installed
) -> tuple[Ruleset, list[Finding]]:
    """A sound ruleset with some texts replaced, and any error that the new ones bring."""
    if not texts:
        return attrs.evolve(ruleset, translations=MappingProxyType({})), []
    data, checker = layers.translated(data, texts)
    if checker.findings:
        return ruleset, checker.findings
    _, again = layers.translated(data, {})  # A checker knows each key as it was before.
    moved = dict(zip(layers.files, again.files, strict=True))
    played = attrs.evolve(
        _built(data),
        foreign_text=ruleset.foreign_text,
        pictures=ruleset.pictures,
        files=MappingProxyType({moved[key]: file for key, file in ruleset.files.items()}),
        read_from=ruleset.read_from,
    )
    return played, [it for it in plugins.findings(played, thorough=False) if not it.warning]


def _tidy(problems: list[Problem]) -> list[Problem]:
    """In the order of the files, and each line of the report once."""
    distinct: dict[str, Problem] = {}
    for problem in problems:
        distinct.setdefault(str(problem), problem)
    return sorted(distinct.values(), key=lambda problem: (problem.file, problem.line or 0))


def _fill_options(data: Data, plugins: Installed, layers: Layers) -> Iterator[Problem]:
    """Write each plugin's defaults into the ruleset, so that a record needs no other file."""
    for name, given in data.get("plugins", {}).items():
        if ("plugins", name) in layers.faulted:
            continue
        try:
            options: object = build(given, plugins.options_class(name))
        except PluginError as error:
            yield layers.place(
                faults.PLUGIN_UNUSABLE.at(("plugins", name), plugin=name, reason=str(error))
            )
        except Exception as error:  # The plugin's own validators may raise anything.
            reason = str(error.args[0]) if error.args else type(error).__name__
            key = [key for key in given if key in reason][:1]
            yield layers.place(
                faults.OPTIONS_REFUSED.at(("plugins", name, *key), plugin=name, reason=reason)
            )
        else:
            data["plugins"][name] = plain(options)


def _curly_lists(ruleset: Ruleset, layers: Layers) -> Iterator[Problem]:
    """An editor's curly quotes inside a list close nothing, so several names become one."""
    lists: dict[tuple[str, ...], tuple[str, ...]] = {
        ("cards", key): ruleset.cards.categories[key] for key in ("suspects", "weapons", "rooms")
    }
    lists |= {("cards", "extra", key): cards for key, cards in ruleset.cards.extra.items()}
    for key, names in (*lists.items(), (("setup", "detectives"), ruleset.setup.detectives)):
        for n, name in enumerate(names):
            if re.search("[“”„‘’«»] ?, ?[“”„‘’«»]", name):
                yield layers.place(faults.CURLY_QUOTES.at((*key, n), name=name))
