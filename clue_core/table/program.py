"""A player in another process, spoken to in lines of JSON."""

import subprocess
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from queue import Empty, Queue, SimpleQueue
from typing import Any

from clue_core.command_lines import split_command
from clue_core.engine.actions import Action, Question
from clue_core.engine.events import Event
from clue_core.errors import ClueError, IllegalAction
from clue_core.table.bot import Bot
from clue_core.table.child import Child
from clue_core.table.protocol import NotJson, from_line, read_answer, to_json, to_line
from clue_core.text import quoted

SILENCE = 30  # Seconds.
MAX_LINE = 64 * 1024


class Program:
    """One running program, kept from game to game.

    A thread serves each pipe, so that a program which stops reading or writing cannot hang us.
    """

    def __init__(self, command: str, silence: float = SILENCE) -> None:
        self.silence = silence
        self.questions = 0
        try:
            self._process = Child(split_command(command) or [""])
        except (OSError, ValueError) as error:
            raise ClueError(f"could not be started: {error}") from None
        self._outbox: SimpleQueue[bytes] = SimpleQueue()
        self._inbox: Queue[bytes] = Queue(maxsize=16)
        for serve in (self._write, self._read):
            threading.Thread(target=serve, daemon=True).start()

    def send(self, *lines: Mapping[str, Any]) -> None:
        """Queue some lines."""
        if lines:
            self._outbox.put(b"".join([to_line(line, ascii=True) for line in lines]))

    def receive(self) -> bytes:
        """The program's next line."""
        try:
            line = self._inbox.get(timeout=self.silence)
        except Empty:
            raise ClueError(f"was silent for {self.silence:g} seconds") from None
        if not line:
            with suppress(subprocess.TimeoutExpired):
                raise ClueError(f"exited with status {self._process.wait(1)}")
            raise ClueError("closed its output")
        if len(line) > MAX_LINE:
            raise ClueError(f"wrote a line past the limit of {MAX_LINE // 1024} kB")
        return line

    def close(self) -> None:
        """End its input, give it a moment to finish, and leave no process behind."""
        self._outbox.put(b"")
        try:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(1)
        finally:
            self._process.stop()

    def _write(self) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as pipe:
            while lines := self._outbox.get():
                pipe.write(lines)
                pipe.flush()

    def _read(self) -> None:
        assert self._process.stdout
        with self._process.stdout as pipe:
            while line := pipe.readline(MAX_LINE + 1):
                self._inbox.put(line)
        self._inbox.put(b"")


class ProgramBot(Bot):
    """A program's seat in one game."""

    def __init__(self, program: Program, you: str, seed: int) -> None:
        super().__init__(you, seed)
        self._program = program
        self._again = False
        program.send({"you": you, "seed": seed})

    def see(self, events: Sequence[Event]) -> None:
        self._program.send(*map(to_json, events))

    def act(self, question: Question) -> Action:
        program = self._program
        if not self._again:
            program.questions += 1
        self._again = False
        program.send({"id": program.questions, **to_json(question)})
        line = program.receive()
        try:
            answer = from_line(line)
        except NotJson as error:
            what = f"The answer {quoted(line.decode(errors='replace').strip())} {error}"
            raise IllegalAction(f"{what}. Other output belongs on standard error.") from None
        if answer.get("id", program.questions) != program.questions:
            raise IllegalAction(f"The answer is not to question {program.questions}.")
        return read_answer(answer)

    def refused(self, reason: str) -> None:
        self._again = True
        self._program.send({"error": reason})
