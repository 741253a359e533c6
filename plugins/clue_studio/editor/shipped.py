"""The shipped rulesets, sorted into editions to start from and house rules to add."""

import re
from functools import cache
from pathlib import Path

from clue_core import BadFile, Plugins, TomlFile
from clue_studio.drafting.drafts import Data

CLASSICS = {"en": "classic", "fr": "french", "es": "spanish", "de": "german"}


def editions(plugins: Plugins) -> dict[str, Data]:
    """The title and description of each ruleset that has a title, with classic first."""
    found = {name: shipped_keys(path) for name, path in plugins.rulesets().items()}
    return {
        name: {"name": name, "title": keys["name"], "description": keys.get("description", "")}
        for name, keys in sorted(found.items(), key=lambda it: it[0] != "classic")
        if "name" in keys and (name == "classic" or name not in CLASSICS.values())
    }


def house_rules(plugins: Plugins) -> dict[str, str]:
    """The description of each ruleset that only changes rules."""
    found = {name: shipped_keys(path) for name, path in plugins.rulesets().items()}
    return {
        name: re.sub("^House rule:? ", "", keys.get("description", ""))
        for name, keys in found.items()
        if keys and not {"name", "language"} & keys.keys()
    }


def is_shipped(path: Path, plugins: Plugins) -> bool:
    """Whether a file is one of the engine's or a plugin's own, or would lie among the engine's."""
    shipped, real = plugins.rulesets(), path.resolve()
    own = real.is_relative_to(shipped["classic"].resolve().parent)
    return own or real in (it.resolve() for it in shipped.values())


@cache
def shipped_keys(path: Path) -> Data:
    """The keys of a shipped file itself, without those of what it extends."""
    try:
        return TomlFile.read(path).data
    except BadFile:  # A plugin's broken ruleset is for `clue check` to report.
        return {}
