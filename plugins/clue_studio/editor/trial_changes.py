"""What an author can try out without changing the file: a rule less, a rule more, a number."""

from typing import NamedTuple

from clue_assistant import toml_key
from clue_core import ClueError, KeyPath, Ruleset
from clue_mechanics import mechanics_of
from clue_studio.editor.document import value_at, within
from clue_studio.editor.edits import Edit
from clue_studio.editor.form_words import setting_in_words
from clue_studio.editor.house_rule_edits import (
    HouseRule,
    classic_switches,
    house_rules_on,
    switches_of,
)
from clue_studio.editor.key_edits import Put, Remove
from clue_studio.editor.revision import Revision
from clue_studio.editor.shipped import house_rules

# How the keys on the way to a number read. Any other is a name, or reads well as it is.
_KEY_WORDS = {
    "do": "",
    "on": "when",
    "if": "only if",
    "add": "change in",
    "cost": "cost in",
    "uses": "times it may be used",
}


class TunableNumber(NamedTuple):
    """A number of the edition."""

    path: KeyPath
    value: int

    def setting(self, value: int) -> str:
        """The `--set` that makes it another."""
        return f"{'.'.join(toml_key(str(key)) for key in self.path)}={value}"


def rules_to_try(revision: Revision) -> dict[str, Edit]:
    """Each rule in which an edition differs from classic, with the edit that takes it away."""
    ruleset = revision.ruleset
    edits: dict[str, Edit] = {}
    for part in mechanics_of(ruleset).parts():
        edits[f"The {part.kind} “{part.name}”"] = Remove(part.key)
    if len(powers := mechanics_of(ruleset).powers) > 1:
        edits["All the powers"] = _Several([Remove(("powers", name)) for name in powers])
    usual, data = classic_switches(), ruleset.to_data()
    for name in house_rules_on(revision):
        edits[_house_rule(name)] = HouseRule(name, False)
        usual = {
            at: it for at, it in usual.items() if at not in switches_of(name, revision.plugins)
        }
    for path, default in usual.items():
        if (value := value_at(data, path)) != default and path != ("setup", "detectives"):
            edits[setting_in_words(path, value)] = Put(path, default)
    return edits


class _Several:
    def __init__(self, edits: list[Edit]) -> None:
        self._edits = edits

    def apply(self, revision: Revision) -> None:
        for edit in self._edits:
            edit.apply(revision)


def changes_to_try(revision: Revision) -> dict[str, Edit]:
    """Each rule taken away, and each house rule that the edition lacks added."""
    edits = {}
    for rule, edit in rules_to_try(revision).items():
        what = f"the setting “{rule}”" if isinstance(edit, Put) else _lower(rule)
        edits[f"Without {what}"] = edit
    ticked = house_rules_on(revision)
    for name in house_rules(revision.plugins):
        if name not in ticked:
            edits[f"With {_lower(_house_rule(name))}"] = HouseRule(name, True)
    return edits


def changed(label: str, edits: dict[str, Edit], revision: Revision) -> Ruleset:
    """The edition after one of some edits. The file stays as it is."""
    if label not in edits:
        raise ClueError("This edition no longer has that rule.")
    edits[label].apply(revision)
    if not all(problem.warning for problem in revision.draft.problems):
        raise ClueError(
            f"The edition cannot be played with this change: {label}. Other rules clash with it."
        )
    return revision.draft.played


def numbers_to_try(ruleset: Ruleset) -> dict[str, TunableNumber]:
    """Each number in the edition's own rules, by what an author would call it."""
    mechanics, data = mechanics_of(ruleset), ruleset.to_data()
    numbers = {}
    for part in mechanics.parts():
        subject = f"The {part.kind} “{part.name}”"
        if part.deck is not None:
            copies = mechanics.decks[part.deck].cards[part.name].count
            numbers[f"{subject}: copies in “{part.deck}”"] = TunableNumber(
                (*part.key, "count"), copies
            )
        for path, value in within(value_at(data, part.key)):
            is_row_or_column = all(isinstance(key, int) for key in path[-2:])
            if type(value) is int and not is_row_or_column and path[0] not in ("count", "focus"):
                numbers[f"{subject}: {_path_in_words(path)}"] = TunableNumber(
                    (*part.key, *path), value
                )
    for name, counter in mechanics.counters.items():
        start = TunableNumber(("counters", name, "start"), counter.start)
        numbers[f"The counter “{name}”: its value at the start"] = start
    numbers["The most rounds in a game"] = TunableNumber(("timer", "rounds"), ruleset.timer.rounds)
    return numbers


def _path_in_words(path: KeyPath) -> str:
    words = [
        f"step {key + 1}," if isinstance(key, int) else _KEY_WORDS.get(key, key.replace("_", " "))
        for key in path
    ]
    return " ".join(filter(None, words)).rstrip(",")


def _house_rule(name: str) -> str:
    return f"The house rule “{name.replace('-', ' ').capitalize()}”"


def _lower(text: str) -> str:
    return text[0].lower() + text[1:]
