"""Takes notes at the table, a line at a time, and saves after each."""

import codecs
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from rich.console import Console
from rich.table import Table
from rich.text import Text

from clue_assistant import splice
from clue_assistant.notes import Notes, NotesReader
from clue_core import (
    ENVELOPE,
    BadFile,
    BadName,
    ClueError,
    TomlFile,
    Wording,
    matching_names,
    quoted,
    written_whole,
)
from clue_odds import Fact
from clue_terminal.deduce import report
from clue_terminal.deduce.prompts import QUIT, Prompts
from clue_terminal.deduce.shorthand import read_entry
from clue_terminal.styles import complaint
from clue_terminal.command_lines import command, file_argument
from clue_terminal.typed import Unfinished, check_length, read_name

COMMANDS = {
    "grid": "who may hold each card",
    "best [ROOM]": "the likeliest solutions, and what to suggest",
    "why CARD": "what is proved about a card, and how",
    "log": "the entries, by line",
    "undo [LINE]": "take out the last entry, or that one",
    "redo": "take back the last undo",
    "help": "this list",
    "quit": "stop: everything is saved already",
}


class Session:
    """Notes that are open for more entries. The file is the only state that matters."""

    def __init__(self, path: Path, reader: NotesReader, prompts: Prompts, console: Console) -> None:
        self._path, self._reader, self._prompts, self._console = path, reader, prompts, console
        self._errors = Console(stderr=True, highlight=False, soft_wrap=not prompts.live)
        self._undone: list[tuple[str, str]] = []  # The text before and after each undo.
        self._notes = reader.read(TomlFile.read(path))
        self._commands: dict[str, Callable[[str], None]] = {
            "grid": self._grid,
            "best": self._best,
            "why": self._why,
            "log": self._log,
            "undo": self._undo,
            "redo": self._redo,
            "help": self._help,
            "?": self._help,
        }

    def run(self) -> bool:
        """Take lines until the input ends. False if a piped line was refused."""
        live, all_taken, again = self._prompts.live, True, ""
        if live:
            self._help("")
        self._outlook()
        with suppress(EOFError):
            while (line := self._prompts.ask("> ", self._offers, again)).casefold() not in QUIT:
                again = ""
                try:
                    self._take(line)
                except ClueError as error:
                    again, all_taken = line, False
                    self._complain(error, "" if live else f"{quoted(line)} was not taken: ")
                    if not live:
                        self._keep(line)
        if live:
            onward = command("deduce", file_argument(self._path), "--edit")
            self._say(f"The notes are saved. To go on: {onward}")
        return live or all_taken

    def _take(self, line: str) -> None:
        if not line or line.startswith("#"):
            return
        check_length(line)
        # An editor may have changed the file meanwhile, and its changes must not be overwritten.
        if (file := TomlFile.read(self._path)).text != self._notes.file.text:
            self._notes = self._reader.read(file)
        if obey := self._command(line):
            obey(line.partition(" ")[2].strip())
        else:
            self._add(line)

    def _command(self, line: str) -> Callable[[str], None] | None:
        """The command that a line starts with. A player called Best still gets their entries."""
        first, *rest = line.casefold().split() or [""]
        if len(rest) > 1 and matching_names(first, self._notes.players):
            return None
        return self._commands.get(first)

    def _add(self, line: str) -> None:
        before = self._notes
        before.check()
        notes = self._read(splice.with_entry(before.file, read_entry(line, before)))
        try:
            notes.check()
        except BadFile as error:
            # The new line may be the true one, so it must outlast the prompt.
            if self._prompts.live:
                self._keep(line)
            advice = "Change this line, or if an earlier one is wrong, take it out with: undo LINE"
            raise ClueError("\n".join([*self._in_brief(error), advice])) from None
        self._save(notes)
        entry = notes.log[-1]
        self._say(f"Line {entry.line}: {notes.tell(entry)}.", "dim")
        stated = {(it.owner, card) for it in entry.facts if it.kind == "has" for card in it.cards}
        for owner in notes.knowledge.owners:
            if news := [
                card
                for card in notes.ruleset.cards.all
                if notes.odds.of(card, owner) == 1 > before.odds.of(card, owner)
                and (owner, card) not in stated
            ]:
                proved = notes.casebook.tell([Fact("has", owner, tuple(news))])
                self._say(f"Now proved: {proved}.", "green")
        self._outlook()

    def _in_brief(self, error: BadFile) -> Iterator[str]:
        """A contradiction, less the file's name and the line that the new entry never got."""
        new, *others, reason = error.problems
        yield new.message[0].upper() + new.message[1:]
        for problem in others:
            yield f"Line {problem.line}: {problem.message}"
        yield reason.message.replace(f"(line {new.line})", "(this entry)")

    def _read(self, text: str) -> Notes:
        try:
            return self._reader.read(TomlFile(str(self._path), text))
        except BadFile as error:
            raise ClueError("\n".join(problem.message for problem in error.problems)) from None

    def _save(self, notes: Notes) -> None:
        old = self._path.read_bytes() if self._path.is_file() else b""
        encoding = "utf-8-sig" if old.startswith(codecs.BOM_UTF8) else "utf-8"
        with written_whole(self._path) as scratch:
            scratch.write_text(
                notes.file.text, encoding, newline="\r\n" if b"\r\n" in old else "\n"
            )
            TomlFile.read(scratch)  # Notes past the limit of size could never be opened again.
        self._notes = notes

    def _keep(self, line: str) -> None:
        """Put a refused entry in the file as a comment."""
        with suppress(ClueError):  # It has been shown with the error, so it is not lost even then.
            check_length(line)
            file = TomlFile.read(self._path)
            if not self._command(line):
                self._save(self._read(splice.with_comment(file, f"Not taken: {line}")))

    def _undo(self, which: str) -> None:
        before = self._notes
        number = re.sub("(?i)^line *", "", which)
        chosen = [n for n, entry in enumerate(before.log) if number in ("", str(entry.line))]
        if not chosen:
            raise BadName(f"no entry starts on line {number}." if number else "the log is empty.")
        self._save(self._read(splice.without_entry(before.file, chosen[-1])))
        self._undone.append((before.file.text, self._notes.file.text))
        self._say(f"Taken out: {before.tell(before.log[chosen[-1]])}.", "dim")
        self._outlook()

    def _redo(self, _: str) -> None:
        if not self._undone or self._undone[-1][1] != self._notes.file.text:
            raise BadName("there is nothing to redo: it works straight after an undo.")
        self._save(self._read(self._undone[-1][0]))
        self._undone.pop()
        self._say("Put back.", "dim")
        self._outlook()

    def _grid(self, _: str) -> None:
        # Without its rules, the classic grid just fits a terminal of 24 lines.
        roomy = self._console.height > len(self._notes.ruleset.cards.all) + 8
        for part in report.grids(self._console, self._notes, ruled=roomy):
            self._console.print(part)

    def _best(self, typed: str) -> None:
        notes = self._notes
        room = read_name(typed, notes.ruleset.cards.rooms, "room") if typed else None
        if notes.odds.solution or not room:
            self._console.print(report.solutions(notes))
        if not notes.odds.solution:
            self._console.print(report.suggestions(notes, room))

    def _why(self, typed: str) -> None:
        notes = self._notes
        card = read_name(typed, notes.ruleset.cards.all, "card")
        notes.check()
        self._console.print(*report.reasons(notes.casebook.why(card)))

    def _log(self, _: str) -> None:
        for entry in self._notes.casebook.entries:
            self._say(f"Line {entry.line}: {self._notes.tell(entry)}.")

    def _help(self, _: str) -> None:
        notes = self._notes
        one, other, *_rest = [
            *(_short(p, notes.players) for p in notes.players if p != notes.me),
            "me",
        ]
        deck, categories = notes.ruleset.cards, notes.ruleset.cards.categories.values()
        named = [min((_short(it, deck.all) for it in cards), key=len) for cards in categories]
        cards, noun = " ".join(named), Wording(notes.ruleset).noun("weapons")
        examples = {
            f"{one} {cards} {other}": "who asked what, and who showed",
            f"{'me' if notes.me else other} {cards} {one} {named[1]}": f"and you saw the {noun}",
            f"{one} {cards} nobody": "no one could show a card",
            f"{one} accused {cards}": "and was wrong",
            f"{one} has {named[1]}": "also: lacks, has one of",
        }
        table = Table.grid(padding=(0, 2))
        for typed, meaning in (examples | COMMANDS).items():
            table.add_row(Text(typed, "bold"), Text(meaning, "dim"))
        self._console.print(table)
        self._say("First letters will do, Tab completes a name, and Ctrl-C clears the line.", "dim")

    def _offers(self, before: str) -> list[str]:
        """The names that may come next in a line."""
        notes, first = self._notes, before.casefold().split()[:1]
        deck = notes.ruleset.cards
        if not first:
            return [*notes.players, ENVELOPE, *(usage.split()[0] for usage in COMMANDS)]
        if self._command(before):
            return list({"why": deck.all, "best": deck.rooms}.get(first[0], ()))
        try:
            entry = read_entry(before, notes)
        except Unfinished as end:
            return [*end.expected, *["has", "lacks", "accused"] * (len(before.split()) == 1)]
        except BadName:
            return []
        if "suggested" not in entry:
            return list(deck.all) if "player" in entry else []
        everyone = notes.ruleset.disproval.responders == "everyone"
        return [*entry["suggested"], *notes.players * everyone] * ("disproved_by" in entry)

    def _outlook(self) -> None:
        try:
            self._console.print(report.outlook(self._notes))
        except BadFile as error:
            self._complain(error)
            self._errors.print(complaint("Take out the wrong entry with: undo LINE"))

    def _complain(self, error: ClueError, lead: str = "") -> None:
        self._errors.print(complaint(f"{lead}{error}", capital=not isinstance(error, BadFile)))

    def _say(self, text: str, style: str = "") -> None:
        self._console.print(Text(text, style), soft_wrap=not self._prompts.live)


def _short(name: str, names: tuple[str, ...]) -> str:
    """A name as someone in a hurry would type it."""
    word = name.split()[-1].casefold()
    return word if matching_names(word, names) == [name] else name.casefold()
