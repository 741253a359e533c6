"""Notes on disk. The file is the only state that matters, and each change is saved at once."""

import codecs
import os
import stat
from collections import deque
from collections.abc import Mapping
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING, Any

from clue_assistant.notes import Notes
from clue_assistant.notes_faults import NotesFaults
from clue_assistant.notes_keys import FORMAT, several
from clue_assistant.notes_reader import NotesReader, read_form
from clue_assistant.notes_rules import received_keys, rule_keys
from clue_assistant.toml_editing.values import toml_pair
from clue_core import (
    BadFile,
    BadName,
    ChangedMeanwhile,
    GameOptions,
    TomlFile,
    Wording,
    locked,
    read_text,
    written_whole,
)

if TYPE_CHECKING:
    from clue_assistant.toml_editing.document import TomlDocument

MAX_REVERTS = 50
MAX_OLD_FILES = 100

_PEOPLE = ("by", "of", "declined", "disproved_by", "player", "to", "out")  # Keys of an entry.


class NotesFile:
    """A file of notes, read under a command's flags.

    The methods that begin with `with` give changed `Notes`, to look at or to `save`, and raise
    `BadName` for a change that makes no sense. An entry is a dict of the keys of the file.
    """

    def __init__(self, path: Path, options: GameOptions | None = None) -> None:
        self.path, self._reader = path, NotesReader(options or GameOptions())
        self.notes = self._reader.read(self._reader.parse(path))
        self._earlier: deque[str] = deque(maxlen=MAX_REVERTS)

    @classmethod
    def start(
        cls, path: Path, rules: GameOptions, table: Mapping[str, Any], *, anew: bool = False
    ) -> "NotesFile":
        """Write new notes that name the rules of some flags. `table` is the other keys.

        With `anew`, a file that is there already is kept as NAME-1.toml, or the next number free.
        """
        heading = {"format": FORMAT, **rule_keys(path, rules), **table}
        keys = [toml_pair(key, value) for key, value in heading.items() if value is not None]
        return cls._create(path, rules, "\n".join([*keys, "", "log = [", "]", ""]), anew)

    @classmethod
    def receive(cls, path: Path, rules: GameOptions, text: str) -> "NotesFile":
        """Start `anew` with notes from elsewhere. Any ruleset file that they name means `rules`."""
        faults = NotesFaults(str(path), text, rules, trusted=False)
        with faults.reworded():
            file = TomlFile(str(path), text)
        file = _with_keys(file, received_keys(file, read_form(file, faults), rules, faults))
        NotesReader(GameOptions(plugin_files=rules.plugin_files)).read(file)
        return cls._create(path, rules, file.text, anew=True)

    @classmethod
    def _create(cls, path: Path, rules: GameOptions, text: str, anew: bool) -> "NotesFile":
        plugins = GameOptions(plugin_files=rules.plugin_files)
        notes = _read(NotesReader(plugins), TomlFile(str(path), text))
        inputs = [*notes.ruleset.read_from, *map(Path, rules.plugin_files)]
        with locked(path), written_whole(path, overwrite=anew, inputs=inputs) as scratch:
            scratch.write_text(text, encoding="utf-8")
            if anew and path.is_file():
                _keep_a_copy(path, notes.words)
        return cls(path, plugins)

    def refresh(self) -> Notes:
        """The notes as they are now. An editor may have changed them, and that must not be lost."""
        if (file := self._reader.parse(self.path)).text != self.notes.file.text:
            self.notes = self._reader.read(file)
            self._earlier.clear()
        return self.notes

    def with_entry(self, entry: Mapping[str, Any]) -> Notes:
        """One more entry at the end."""
        document = _document(self.notes.file)
        document.append(_as_written(document.file, "log"), _brief(entry))
        return self._read(document.file)

    def with_change(self, n: int, entry: Mapping[str, Any] | None) -> Notes:
        """Another entry in the place of the nth, counted from 0, or with None no entry."""
        return self._with_entries(n, 1, [] if entry is None else [entry])

    def with_insertion(self, n: int, entry: Mapping[str, Any]) -> Notes:
        """One more entry, before the nth."""
        return self._with_entries(n, 0, [entry])

    def _with_entries(self, n: int, replaced: int, entries: list[Mapping[str, Any]]) -> Notes:
        document = _document(self.notes.file)
        document.splice(_as_written(document.file, "log"), n, replaced, [*map(_brief, entries)])
        return self._read(document.file)

    def with_table(self, table: Mapping[str, Any], rules: GameOptions | None = None) -> Notes:
        """New values for keys above the log; None takes one out. The log follows a new name."""
        old, file = self.notes.players, self.notes.file
        new = table.get("players", old)
        gone, come = [it for it in old if it not in new], [it for it in new if it not in old]
        renamed = dict(zip(gone, come, strict=True)) if len(gone) == len(come) else {}
        log = _log_of(file)
        for n, entry in enumerate(self.notes.log):
            people = {key: entry.keys[key] for key in _PEOPLE if key in entry.keys}
            changed = {key: _renamed(value, renamed) for key, value in people.items()}
            if changed != {key: _renamed(value, {}) for key, value in people.items()}:
                log[n] = _brief({**entry.keys, **changed})
        file = _with_log(file, log) if log else file
        keys = rule_keys(self.path, rules) if rules and rules != self.notes.rules else {}
        return self._read(_with_keys(file, {**keys, **table}))

    def with_comment(self, comment: str) -> Notes:
        """A comment at the end."""
        document = _document(self.notes.file)
        document.add_comment(comment)
        return self._read(document.file)

    def text_to_send(self) -> str:
        """The notes for another computer: each file that they name is to be beside them there."""
        file = self.notes.file
        form = read_form(file, NotesFaults(file.name, file.text, self.notes.rules))
        named = {"ruleset": several(form.ruleset), "plugin": several(form.plugin)}
        beside = {key: tuple(PureWindowsPath(it).name for it in named[key]) for key in named}
        return _with_keys(file, {key: it for key, it in beside.items() if it != named[key]}).text

    def check_writable(self) -> None:
        """Raise `BadFile` if the file is read-only. Its owner may have meant to keep it so."""
        _check_writable(self.path, self.notes.words)

    def save(self, notes: Notes) -> None:
        """Write changed notes, with the file's own line ends and byte-order mark.

        Raises `ChangedMeanwhile` if the file has changed since it was read: `refresh`, and retry.
        """
        earlier = self.notes.file.text
        self._write(notes)
        self._earlier.append(earlier)

    def _write(self, notes: Notes) -> None:
        self.check_writable()
        old = self.path.read_bytes()
        if read_text(self.path) != self.notes.file.text:
            raise ChangedMeanwhile.of(self.path)
        encoding = "utf-8-sig" if old.startswith(codecs.BOM_UTF8) else "utf-8"
        newline = "\r\n" if b"\r\n" in old else "\n"
        with written_whole(self.path, was=old) as scratch:
            scratch.write_text(notes.file.text, encoding=encoding, newline=newline)
            try:
                read_text(scratch)  # Its text is known to be good, but not its size.
            except BadFile:
                raise BadFile.at(self.path, None, notes.words.say("notes.too_large")) from None
        self.notes = notes

    @property
    def can_revert(self) -> bool:
        """Whether there is a `save` to take back."""
        return bool(self._earlier)

    def revert(self) -> None:
        """Take back the last `save` that has not been taken back yet."""
        self._write(self._read(TomlFile(str(self.path), self._earlier[-1])))
        self._earlier.pop()

    def _read(self, file: TomlFile) -> Notes:
        return _read(self._reader, file)


def _read(reader: NotesReader, file: TomlFile) -> Notes:
    """Text that is not on disk has no lines to cite."""
    try:
        return reader.read(file)
    except BadFile as error:
        raise BadName("\n".join(dict.fromkeys(it.message for it in error.problems))) from None


def _keep_a_copy(path: Path, words: Wording) -> None:
    _check_writable(path, words)
    names = [path.with_stem(f"{path.stem}-{n + 1}") for n in range(MAX_OLD_FILES)]
    if not (free := next((it for it in names if not os.path.lexists(it)), None)):
        raise BadName(words.say("notes.too_many_files", most=MAX_OLD_FILES))
    with written_whole(free, overwrite=False) as scratch:
        scratch.write_bytes(path.read_bytes())


def _check_writable(path: Path, words: Wording) -> None:
    if not (os.access(path, os.W_OK) and path.stat().st_mode & stat.S_IWUSR):
        raise BadFile.at(path, None, words.say("notes.read_only"))


def _document(file: TomlFile) -> "TomlDocument":
    # Only now: a site would otherwise compile tomlkit before every game.
    from clue_assistant.toml_editing.document import TomlDocument

    return TomlDocument(file)


def _as_written(file: TomlFile, key: str) -> str:
    """A key may be written with capitals, and with a dash."""
    return next((name for name in file.data if name.casefold().replace("-", "_") == key), key)


def _log_of(file: TomlFile) -> list[Any]:
    return list(file.data.get(_as_written(file, "log"), ()))


def _with_log(file: TomlFile, log: list[Any]) -> TomlFile:
    document = _document(file)
    document.become({**file.data, _as_written(file, "log"): log})
    return document.file


def _with_keys(file: TomlFile, keys: Mapping[str, Any]) -> TomlFile:
    """New values for keys above the log, which go above `players` if they are new."""
    given = {_as_written(file, key): value for key, value in keys.items()}
    pairs = list(file.data.items())
    at = next((n for n, (key, _) in enumerate(pairs) if key == _as_written(file, "players")), 0)
    pairs[at:at] = [(key, value) for key, value in given.items() if key not in file.data]
    document = _document(file)
    document.become({key: it for key, it in (dict(pairs) | given).items() if it is not None})
    return document.file


def _renamed(value: str | list[str], names: Mapping[str, str]) -> str | list[str]:
    return names.get(value, value) if isinstance(value, str) else [names.get(n, n) for n in value]


def _brief(entry: Mapping[str, Any]) -> dict[str, Any]:
    """An entry as a person would write it: no empty keys, and no brackets round one holder."""

    def single(value: Any) -> Any:
        return value[0] if isinstance(value, list | tuple) and len(value) == 1 else value

    brief = dict(entry)
    if isinstance(shown := brief.get("shown"), list | tuple):
        groups = [single(group) or "" for group in shown]
        several_holders = len(several(brief.get("disproved_by"))) > 1
        # With several holders, as many items as holders would say who showed which.
        brief["shown"] = (groups if several_holders else single(groups)) if any(groups) else None
    brief |= {key: single(brief[key]) for key in ("declined", "disproved_by", "to") if key in brief}
    return {key: value for key, value in brief.items() if value}
