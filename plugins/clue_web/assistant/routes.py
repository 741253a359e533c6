"""What the touch assistant's page may ask for. It has no I/O but its `NotesFile`."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any
from zlib import crc32

from clue_assistant import Dealing, Notes, NotesFile
from clue_core import BadFile, ChangedMeanwhile, ClueError, GameOptions, Ruleset, Wording, find_name
from clue_web.assistant import view
from clue_web.assistant.setting_up import SettingUp, names, table_keys
from clue_web.link import STATIC, Link, Refused, Reply, Request
from clue_web.page import describe_edition, edition_files

MAX_BODY = 512 * 1024  # As large as notes may be.
MOST_FAULTS = 3  # That a page is told at once.


def assistant_link(notes: Path, options: GameOptions) -> Link:
    """The page for one file of notes. If there is none yet, the page starts it under `options`."""
    return _Assistant(notes, options).link


class _Assistant:
    def __init__(self, path: Path, options: GameOptions) -> None:
        self._path, self._options, self._form = path, options, SettingUp(options)
        self._file: NotesFile | None = None
        self._shown = options.ruleset()  # The edition that the page was last sent.
        routes: dict[str, Callable[[Request], Any]] = {
            "GET notes": self._state,
            "GET edition": lambda _: self._edition(self._open().notes.ruleset),
            "GET why": self._why,
            "GET download": self._download,
            "GET theme/font": self._font,
            "POST form": self._plan,
            "POST start": self._start,
            "POST table": self._table,
            "POST answers": self._answers,
            "POST entry": self._entry,
            "POST revert": self._revert,
            "POST upload": self._upload,
        }
        routes = {route: self._without_paths()(handler) for route, handler in routes.items()}
        page = STATIC / "assistant" / "index.html"
        self.link = Link(page, routes, Wording(self._shown), max_body=MAX_BODY)

    @contextmanager
    def _without_paths(self) -> Iterator[None]:
        """Tell a file's faults by line alone: the page need not know where the host keeps it."""
        try:
            yield
        except ChangedMeanwhile:
            raise Refused(409, self.link.words.say("touch.stale")) from None
        except BadFile as error:
            raise Refused(422, self._told(error)) from None

    def _told(self, error: BadFile) -> str:
        say = self.link.words.say
        return " ".join(
            say("notes.line", line=it.line, text=it.message) if it.line else it.message
            for it in error.problems[:MOST_FAULTS]
        )

    def _open(self) -> NotesFile:
        """The notes as they are on disk now, which a terminal or an editor may have changed."""
        if not self._path.exists():
            raise Refused(409, self.link.words.say("touch.stale"))
        plugins = GameOptions(plugin_files=self._options.plugin_files)
        self._file = self._file or NotesFile(self._path, plugins)
        self.link.words = self._file.refresh().words
        return self._file

    def _notes_if_any(self) -> Notes | None:
        with suppress(ClueError):
            return self._open().notes
        return None

    def _as_seen(self, request: Request) -> NotesFile:
        """The notes, if they are still as the page shows them."""
        file = self._open()
        if request.field("version", int) != view.version(file.notes):
            raise Refused(409, self.link.words.say("touch.stale"))
        return file

    def _state(self, _: Request | None = None) -> dict[str, Any]:
        if not self._path.exists():
            return {"notes": None}
        try:
            file = self._open()
        except BadFile as error:
            return {"notes": None, "fault": self._told(error)}
        rules = file.notes.rules
        edition = str((rules.layers, rules.settings)).encode()
        more = {"can_revert": file.can_revert, "edition": crc32(edition)}
        return {"notes": view.view(file.notes) | more}

    def _edition(self, ruleset: Ruleset, rules: GameOptions | None = None) -> dict[str, Any]:
        self._shown, words = ruleset, Wording(ruleset)
        edition = describe_edition(ruleset, (rules or self._open().notes.rules).plugins)
        shared = {id: words.say(id) for id in ("notes.likeliest", "notes.best", "notes.bit")}
        own = words.templates("touch") | words.templates("host") | shared
        for look in (*edition["cards"], *edition["detectives"]):
            look["picture"] = None  # This link serves none.
        return edition | {"words": edition["words"] | own}

    def _font(self, _: Request) -> Path:
        if font := edition_files(self._shown).get("theme/font"):
            return font
        raise Refused(404, "This edition has no font.")

    def _plan(self, request: Request) -> dict[str, Any]:
        notes = self._notes_if_any()
        rules, ruleset = self._form.rules(request, notes)
        return self._form.form(request, ruleset, notes) | {"edition": self._edition(ruleset, rules)}

    def _start(self, request: Request) -> dict[str, Any]:
        rules, _ = self._form.rules(request, self._notes_if_any())
        self._file = NotesFile.start(self._path, rules, table_keys(request), anew=True)
        return self._state()

    def _upload(self, request: Request) -> dict[str, Any]:
        try:
            text = re.sub("\r\n?", "\n", request.body.decode("utf-8-sig"))
        except UnicodeDecodeError:
            raise Refused(422, self.link.words.say("touch.not_text")) from None
        notes = self._notes_if_any()
        rules = notes.rules if notes and not self._options.layers else self._options
        self._file = NotesFile.receive(self._path, rules, text)
        return self._state()

    def _download(self, _: Request) -> Reply:
        text = self._open().text_to_send()
        return Reply(text.encode(), "application/toml", filename=self._path.name)

    def _table(self, request: Request) -> dict[str, Any]:
        file = self._as_seen(request)
        rules, _ = self._form.rules(request, file.notes)
        file.save(file.with_table(table_keys(request), rules))
        return self._state()

    def _answers(self, request: Request) -> dict[str, Any]:
        notes = self._open().notes
        player = partial(find_name, names=notes.players, what="player")
        cards: Sequence[str] = [
            find_name(it, notes.ruleset.cards.all, aliases=notes.ruleset.aliases)
            for it in names(request.field("cards", list), 1)
        ]
        is_question, of = request.field("asking", bool, False), request.field("of", str, None)
        asking = view.Asking(
            player(request.field("by", str)),
            cards if is_question else Dealing(notes.ruleset).one_of_each(cards),
            is_question,
            of and player(of),
            [player(it) for it in names(request.field("declined", list, []), 1)],
        )
        return view.answers(notes, asking, judged=not request.field("number", int, 0))

    def _entry(self, request: Request) -> dict[str, Any]:
        """Add an entry, or with its `number` change it; with no entry, take that one out.

        With `insert`, the entry goes before the one of that number.
        """
        file, number = self._as_seen(request), request.field("number", int, None)
        before, given = file.notes, request.field("entry", dict, None)
        if not all(re.fullmatch("[a-z_]+", key) for key in given or ()):
            raise Refused(422, "That is not a key of an entry.")
        entry = given and {
            key: value if key == "gave" and type(value) is int else names(value)
            for key, value in given.items()
        }
        if number is None:
            notes = file.with_entry(entry or {})
        elif not 0 < number <= len(before.log):
            raise Refused(422, "There is no such entry.")
        elif request.field("insert", bool, False):
            notes = file.with_insertion(number - 1, entry or {})
        else:
            notes = file.with_change(number - 1, entry)
        file.save(notes)
        news = "" if notes.conflict or before.conflict else notes.news(before)
        return self._state() | {"news": news and notes.words.say("notes.news", text=news)}

    def _revert(self, request: Request) -> dict[str, Any]:
        if (file := self._as_seen(request)).can_revert:
            file.revert()
        return self._state()

    def _why(self, request: Request) -> dict[str, Any]:
        notes = self._open().notes.before_conflict
        typed = request.query.get("card", [""])[0]
        card = find_name(typed, notes.ruleset.cards.all, aliases=notes.ruleset.aliases)
        return {"steps": view.steps(notes, notes.casebook.proof(card))}
