"""Takes notes at the table, a line at a time, and saves after each."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from operator import itemgetter
from typing import Any

import click
from rich.console import Console
from rich.text import Text

from clue_assistant import Evidence, Notes, NotesFile
from clue_core import BadFile, BadName, ChangedMeanwhile, ClueError, quoted
from clue_terminal.deduce import report
from clue_terminal.deduce.guidance import command_in, help_table, offers
from clue_terminal.deduce.keywords import Keywords
from clue_terminal.deduce.opening import read_deal
from clue_terminal.deduce.shorthand import Shorthand, typed_form
from clue_terminal.keyboard import Keyboard, Leave, Prompt
from clue_terminal.styles import complaint
from clue_terminal.typed import Unfinished, check_length, read_cards, read_name, split


class NoteTaking:
    """Notes that are open for more entries.

    A line that ends too soon comes back to the prompt, to be finished. No other refused line does,
    since what is typed next would be joined to it.
    """

    def __init__(self, file: NotesFile, keyboard: Keyboard, console: Console) -> None:
        self._file, self._keyboard, self._console = file, keyboard, console
        self._start = ""  # What the next prompt begins with.
        self._revertible = 0  # How many undos and changes `redo` can take back.
        # The entries that were typed here, and those that another writer has made meanwhile.
        self._own: list[Mapping[str, Any]] = []
        self._others: list[Mapping[str, Any]] = []

    def run(self) -> bool:
        """Take lines until the input ends. False if a piped line was refused."""
        live, all_taken = self._keyboard.live, True
        if live:
            self._help("", in_full=False)
        self._standing()
        with suppress(Leave, KeyboardInterrupt):
            while True:
                line = self._ask()
                try:
                    self._take(line)
                except ClueError as error:
                    all_taken = False
                    self._refuse(line, error)
        return live or all_taken

    @property
    def _notes(self) -> Notes:
        return self._file.notes

    def _say(self, sentence: str, **slots: object) -> str:
        """A sentence, in which `{undo}` and the like are this language's commands."""
        word = Keywords(self._notes.words).usual
        commands = {
            command: word(command) for command in ("change", "insert", "undo", "redo", "log")
        }
        return self._notes.words.say(sentence, **commands, **slots)

    def _ask(self) -> str:
        start, self._start = self._start, ""
        prompt = Prompt(
            label="",
            who="deduce",
            offers=lambda before: offers(before, self._notes),
            aliases=self._notes.ruleset.aliases,
            start=start,
            cancels=True,
            echo=False,
        )
        return self._keyboard.ask(prompt).strip()

    def _take(self, line: str) -> None:
        if not line or line.startswith("#"):
            return
        check_length(line, words=self._notes.words)
        command = command_in(line, self._notes)
        if command == "quit":
            raise Leave
        commands = {
            "grid": self._grid,
            "best": self._best,
            "show": self._show,
            "why": self._why,
            "log": self._log,
            "change": self._change,
            "insert": self._insert,
            "undo": self._undo,
            "redo": self._redo,
            "help": self._help,
        }
        if command:
            self._on_latest(commands[command], split(line)[1])
        else:
            self._on_latest(self._add, line)

    def _on_latest(self, do: Callable[[str], None], typed: str) -> None:
        """If somebody else saves first, what was typed is read and judged again after theirs."""
        while True:
            self._refresh()
            with suppress(ChangedMeanwhile):
                return do(typed)

    def _refresh(self) -> Notes:
        before, notes = self._notes, self._file.refresh()
        if notes is not before:
            known = [entry.keys for entry in before.log]
            self._others += [entry.keys for entry in notes.log if entry.keys not in known]
        return notes

    def _add(self, line: str) -> None:
        before = self._notes
        notes = self._file.with_entry(Shorthand(line, before).entry())
        if notes.conflict:
            if self._keyboard.live:  # The new line may be the true one, so it must not be lost.
                self._keep(line)
            raise self._conflict(notes, notes.log[-1])
        self._file.save(notes)
        self._revertible = 0
        self._own.append(notes.log[-1].keys)
        self._taken(notes.log[-1], before)

    def _insert(self, rest: str) -> None:
        before, (number, typed) = self._notes, self._numbered(rest)
        if number is None or not typed:
            raise BadName(self._say("deduce.insert.how"))
        n = self._entry_on(number)
        notes = self._file.with_insertion(n, Shorthand(typed, before).entry())
        if notes.conflict and not before.conflict:
            raise self._conflict(notes, notes.log[n])
        self._file.save(notes)
        self._revertible += 1
        self._own.append(notes.log[n].keys)
        self._taken(notes.log[n], before)

    def _change_sizes(self, typed: str) -> None:
        before = self._notes
        start, word = before.casebook.start, Keywords(before.words).usual
        if typed:
            sizes, face_up = read_deal(typed, before.ruleset)
            notes = self._file.with_table({"hand_sizes": sizes, "face_up": face_up or None})
            if not before.conflict:
                notes.check()
            self._file.save(notes)
            self._revertible += 1
            self._print(self._sizes(notes), "dim")
            self._standing()
        elif self._keyboard.live:
            old = [*(str(start.sizes[player]) for player in before.players), *start.face_up]
            self._start = f"{word('change')} {before.sizes_line} {' '.join(old)}"
        else:
            raise BadName(self._say("deduce.change.how"))

    def _sizes(self, notes: Notes) -> str:
        return self._say("notes.line", line=notes.sizes_line, text=notes.tell_sizes())

    def _change(self, rest: str) -> None:
        before = self._notes
        number, typed = self._numbered(rest)
        if number == before.sizes_line:
            self._change_sizes(typed)
            return
        is_hand = self._is_hand(number)
        n = 0 if is_hand else self._entry_on(number)
        if not typed:
            if not self._keyboard.live:
                raise BadName(self._say("deduce.change.how"))
            old = ", ".join(before.hand) if is_hand else typed_form(before.log[n].keys, before)
            at = before.casebook.entries[0] if is_hand else before.log[n]
            self._start = f"{Keywords(before.words).usual('change')} {at.line} {old}"
            return
        if is_hand:
            hand = read_cards(typed, before.ruleset.cards.all, words=before.words)
            notes = self._file.with_table({"hand": hand})
        else:
            notes = self._file.with_change(n, Shorthand(typed, before).entry())
        changed = notes.casebook.entries[0] if is_hand else notes.log[n]
        if notes.conflict and not before.conflict:
            raise self._conflict(notes, changed)
        self._file.save(notes)
        self._revertible += 1
        if not is_hand and before.log[n].keys in self._own:
            self._own.append(notes.log[n].keys)
        self._taken(changed, before)

    def _undo(self, rest: str) -> None:
        before, (number, more) = self._notes, self._numbered(rest)
        if more:
            raise BadName(self._say("deduce.no_such_line", line=quoted(rest)))
        if self._is_hand(number):
            raise BadName(self._say("deduce.undo.hand", line=number))
        n = self._entry_on(number)
        self._file.save(self._file.with_change(n, None))
        self._revertible += 1
        self._print(self._say("deduce.taken_out", text=before.tell(before.log[n])), "dim")
        self._standing()

    def _redo(self, _: str) -> None:
        if not (self._revertible and self._file.can_revert):
            raise BadName(self._say("deduce.nothing_to_redo"))
        self._file.revert()
        self._revertible -= 1
        self._print(self._say("deduce.put_back"), "dim")
        self._standing()

    def _numbered(self, text: str) -> tuple[int | None, str]:
        """The line number that some text begins with, as "12" or "line 12", and the rest."""
        found = re.match(r"([^\W\d]*) *([0-9]{1,9})\b[\s,:]*", text)
        if found and (not found[1] or Keywords(self._notes.words).meaning(found[1], ["line"])):
            return int(found[2]), text[found.end() :]
        return None, text

    def _is_hand(self, line: int | None) -> bool:
        return bool(self._notes.me) and line == self._notes.casebook.entries[0].line

    def _entry_on(self, line: int | None) -> int:
        """The place in the log of the entry on a line, or with None of the last.

        If another writer made the last, None means the last that was typed here.
        """
        log = self._notes.log
        chosen = [n for n, entry in enumerate(log) if line in (None, entry.line)]
        if line is None and log and log[-1].keys in self._others:
            chosen = [n for n, entry in enumerate(log) if entry.keys in self._own]
            if not chosen:
                raise BadName(self._say("deduce.not_yours", line=log[-1].line))
        if not chosen:
            sentence = "deduce.empty_log" if line is None else "deduce.no_such_line"
            raise BadName(self._say(sentence, line=line))
        return chosen[-1]

    def _grid(self, _: str) -> None:
        # Without its rules, the classic grid just fits a terminal of 24 lines.
        roomy = self._console.height > len(self._notes.ruleset.cards.all) + 8
        for part in report.grids(self._console, self._notes, ruled=roomy):
            self._console.print(part)
        if self._notes.caveat:
            self._print(self._notes.caveat, "dim")

    def _best(self, typed: str) -> None:
        notes, room = self._notes, None
        if typed:
            room = read_name(typed, notes.ruleset.cards.rooms, "room", words=notes.words)
        if notes.odds.solution or not room:
            self._console.print(report.solutions(notes))
        if not notes.odds.solution:
            self._console.print(report.suggestions(notes, room))

    def _show(self, typed: str) -> None:
        advice = self._notes.showing(*Shorthand(typed, self._notes).question())
        self._print(advice[1] if advice else self._say("notes.show.none"))

    def _why(self, typed: str) -> None:
        notes = self._notes
        card = read_name(typed, notes.ruleset.cards.all, "card", words=notes.words)
        notes.check()
        self._console.print(*report.reasons(notes.casebook.why(card)))

    def _log(self, _typed: str) -> None:
        notes = self._notes
        lines = [(it.line, self._cited(it, notes.tell(it))) for it in notes.casebook.entries]
        for _, text in sorted([(notes.sizes_line, self._sizes(notes)), *lines], key=itemgetter(0)):
            self._print(text)

    def _help(self, _: str, *, in_full: bool = True) -> None:
        self._console.print(help_table(self._notes, in_full=in_full))
        self._print(self._say("deduce.help.keys"), "dim")

    def _taken(self, entry: Evidence, before: Notes) -> None:
        notes = self._notes
        self._print(self._cited(entry, notes.tell(entry)), "dim")
        if not (notes.conflict or before.conflict) and (news := notes.news(before)):
            self._print(self._say("notes.news", text=news), "green")
        self._standing()

    def _standing(self) -> None:
        try:
            self._console.print(report.standing(self._notes))
        except BadFile as error:
            self._complain(f"{error}\n{self._say('deduce.conflict.mend')}")

    def _conflict(self, notes: Notes, new: Evidence) -> ClueError:
        """Why an entry is refused. It is in no file, so it has no line to cite."""
        saved, entries = self._notes, list(notes.casebook.entries)
        if len(notes.log) > len(saved.log):  # It would have moved the lines below it.
            entries.remove(new)
        line_of = {it: old.line for it, old in zip(entries, saved.casebook.entries, strict=True)}

        def cited(line: int, text: str) -> str:
            return f"  {self._say('notes.line', line=line, text=text)}"

        def lines() -> Iterator[str]:
            others = [entry for entry in notes.conflict if entry is not new]
            if new in notes.conflict:
                yield self._say("notes.conflict.this", text=notes.tell(new))
            yield self._say(
                "deduce.conflict.with" if new in notes.conflict else "deduce.conflict.old"
            )
            yield from (cited(line_of[entry], notes.tell(entry)) for entry in others)
            if sizes := notes.miscount:
                yield cited(saved.sizes_line, sizes.message)
            for text, entry in notes.casebook.refutation(notes.conflict):
                if entry is new:
                    yield self._say("deduce.conflict.typed", text=text)
                elif entry:
                    yield self._say("deduce.conflict.line", line=line_of[entry], text=text)
                else:
                    yield text
            yield self._say("deduce.conflict.mend")

        return ClueError("\n".join(lines()))

    def _refuse(self, line: str, error: ClueError) -> None:
        if self._keyboard.live:
            self._complain(str(error))
            if isinstance(error, Unfinished) and len(line.split()) > 1:
                self._start = f"{line} "
            elif len(line.split()) > 2:
                self._print(self._say("deduce.again"), "dim")
        else:
            self._complain(f"{self._say('deduce.refused', line=quoted(line))} {error}")
            self._keep(line)

    def _keep(self, line: str) -> None:
        """Put a refused entry in the file as a comment."""
        with suppress(ClueError):  # It has been shown with the error, so it is not lost even then.
            check_length(line, self._notes.words)
            if not command_in(line, self._refresh()):
                self._on_latest(self._comment, self._say("deduce.not_taken", line=line))

    def _comment(self, text: str) -> None:
        self._file.save(self._file.with_comment(text))
        self._revertible = 0

    def _cited(self, entry: Evidence, text: str) -> str:
        return self._say("notes.line", line=entry.line, text=text)

    def _complain(self, message: str) -> None:
        if self._keyboard.live:
            self._console.print(complaint(message, capital=False))
        else:
            click.echo(complaint(message, capital=False).plain, err=True)

    def _print(self, text: str, style: str = "") -> None:
        self._console.print(Text(text, style), soft_wrap=not self._keyboard.live)
