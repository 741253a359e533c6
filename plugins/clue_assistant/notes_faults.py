"""Faults that keep some notes from being read, in the language that the notes seem to have.

The core words a fault in English. In any other language it is worded again, by its code.
"""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path

from attrs import frozen

from clue_assistant.notes_keys import SUFFIXES, beside
from clue_core import (
    LANGUAGES,
    BadFile,
    ClueError,
    GameOptions,
    KeyPath,
    Problem,
    Ruleset,
    TomlFile,
    Wording,
    load_ruleset,
    quoted,
)

HEAD = 64 * 1024  # Bytes that are searched for the language, of a file that cannot be read.
MOST_LAYERS = 20

# These go by the look of the text, which need not be valid TOML.
_RULESET = re.compile(r"^\W{0,3}ruleset[ \t]*=[ \t]*(\[[^\]]{0,2000}|.{0,2000})", re.I | re.M)
_LANGUAGE = re.compile(rf"\blanguage *=\W{{0,3}}({'|'.join(LANGUAGES)})\b", re.I)

# The sentence `notes.fault.NAME` for each code.
_SENTENCES = {
    "file-unreadable": "unreadable",
    "file-too-large": "too_large",
    "file-not-utf-8": "encoding",
    "file-utf-16": "encoding",
    "file-rich-text": "rich_text",
    "file-not-toml": "not_toml",
    "file-too-deep": "too_deep",
    "value-too-deep": "too_deep",
    "key-unknown": "unknown_key",
    "key-belongs-at-top": "key_at_top",
    "key-twice": "key_twice",
    "key-missing": "key_missing",
    "number-too-small": "too_small",
    "number-too-large": "too_great",
    "text-control-codes": "control_codes",
    "path-backslash": "backslash",
    "text-too-long": "too_long",
    "name-empty": "empty",
    "too-many-items": "too_many",
}

# What each key of the notes takes, where that is not a name or a list of names.
_TAKES = {
    **dict.fromkeys(("me", "by", "of", "player", "named", "out"), "name"),
    **dict.fromkeys(("players", "hand", "suggested", "accused"), "list"),
    "format": "number",
    "hand_sizes": "numbers",
    "gave": "cards_or_number",
    "log": "entries",
}


@frozen
class NotesFaults:
    """For the notes of one file. Without their `text`, it is looked for on the disk.

    Notes from elsewhere are not `trusted`: no file that they name is opened for their language.
    """

    name: str
    text: str | None
    options: GameOptions
    trusted: bool = True

    def at(self, file: TomlFile, path: KeyPath, sentence: str, **slots: object) -> BadFile:
        """A fault of the value at a path."""
        return BadFile([file.problem(path, self._words.say(sentence, **slots))])

    @contextmanager
    def reworded(self) -> Iterator[None]:
        """Word what the core finds wrong with the notes' own text, keys and types."""
        try:
            yield
        except BadFile as error:
            if self._words.language == "en":
                raise
            raise BadFile(
                it._replace(message=self._by_code(it) or self._by_key(it)) for it in error.problems
            ) from None

    def of_rules(self, problem: Problem) -> Problem:
        """A fault in the rules that the notes name. One that only an author can mend is quoted."""
        say, values = self._words.say, problem.values
        if self._words.language == "en":
            return problem
        message = self._by_code(problem)
        if problem.code == "value-unexpected":
            key, choices = _key(problem), re.findall('"[^"]*"', values["expected"])
            sentence = "notes.fault.choice" if choices[1:] else "notes.fault.wrong_kind"
            message = say(sentence, key=key, choices=choices)
        return problem._replace(message=message or say("notes.fault.rules", text=problem.message))

    def _by_code(self, problem: Problem) -> str | None:
        say, values = self._words.say, problem.values
        if problem.code not in _SENTENCES:
            return None
        key = _key(problem)
        said = [say(f"notes.fault.{_SENTENCES[problem.code]}", **{**values, "key": key})]
        if values.get("slip"):
            said.append(say(f"notes.fault.slip.{values['slip']}"))
        if values.get("meant"):
            said.append(say("notes.name.closest", name=quoted(values["meant"])))
        elif values.get("known"):
            said.append(say("notes.fault.known_keys", keys=values["known"]))
        return " ".join(said)

    def _by_key(self, problem: Problem) -> str:
        """A value of the wrong type."""
        keys = [part.casefold().replace("-", "_") for part in problem.key if isinstance(part, str)]
        key = "hand_sizes" if keys[:1] == ["hand_sizes"] else "".join(keys[-1:])
        return self._words.say(f"notes.fault.takes.{_TAKES.get(key, 'names')}", key=key)

    @cached_property
    def _words(self) -> Wording:
        """By the last `language` that the notes or the flags set, or else by their rulesets."""
        options, text = self.options, self._head() if self.text is None else self.text
        text = re.sub(r"(?m)^[ \t]*#.*", "", text)
        if languages := _LANGUAGE.findall("\n".join([text, *options.settings])):
            return Wording(Ruleset(language=languages[-1].lower()))
        shipped, written = options.plugins.rulesets(), "".join(_RULESET.findall(text)[:1])
        layers: list[Path | str] = []
        for name in map(str.strip, re.split(r"""[\[,"'“”„«»]""", written)):
            is_file = self.trusted and name.lower().endswith(SUFFIXES)
            if is_file and os.path.isfile(beside(self.name, name)):  # noqa: PTH113
                layers.append(beside(self.name, name))
            elif name.casefold() in shipped:
                layers.append(shipped[name.casefold()])
        layers = list(dict.fromkeys([*layers, *options.layers]))[:MOST_LAYERS]
        for count in range(len(layers), 0, -1):  # The last of them may be what is wrong.
            with suppress(ClueError):
                return Wording(load_ruleset(*layers[:count], plugins=options.plugins))
        return Wording(Ruleset())

    def _head(self) -> str:
        """The ASCII that the file begins with, whatever its encoding."""
        if os.path.isfile(self.name):  # noqa: PTH113
            with suppress(OSError), Path(self.name).open("rb") as file:
                return file.read(HEAD).replace(b"\0", b"").decode(errors="ignore")
        return ""


def _key(problem: Problem) -> str:
    """The key that a fault names. Its line tells which item of a list it is."""
    return ".".join(part for part in problem.values.get("path", ()) if isinstance(part, str))
