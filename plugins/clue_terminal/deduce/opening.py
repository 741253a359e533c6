"""The questions that start new notes: who plays, and what you were dealt."""

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from rich.console import Console
from rich.text import Text

from clue_assistant import deal
from clue_assistant.form import FORMAT
from clue_assistant.splice import keys
from clue_core import BadName, Card, ClueError, GameOptions, Ruleset, plural, printable, quoted
from clue_terminal.deduce.prompts import QUIT, Prompts
from clue_terminal.deduce.shorthand import NOBODY
from clue_terminal.styles import complaint
from clue_terminal.typed import Words, check_length, read_cards

T = TypeVar("T")


def new_notes(path: Path, options: GameOptions, prompts: Prompts, console: Console) -> str:
    """The text of notes with an empty log. It names the rules, so no flag need be given again."""
    ruleset = options.ruleset()
    heading: dict[str, Any] = {"format": FORMAT}
    layers = [_from_notes(path, layer) for layer in options.layers] or ["classic"]
    heading["ruleset"] = layers if len(layers) > 1 else layers[0]
    if options.settings:
        heading["set"] = options.settings
    if prompts.live:
        console.print(Text(f"New notes for {ruleset.name}, in {printable(str(path))}.", "bold"))
    heading |= _Opening(ruleset, prompts, console).answers()
    return "\n".join([*keys(heading), "", "log = [", "]", ""])


def _from_notes(notes: Path, layer: str) -> str:
    if not os.path.isfile(layer):  # noqa: PTH113
        return layer
    if not layer.lower().endswith(".toml"):
        raise ClueError(f"{layer}: notes can only name a ruleset file that ends in .toml")
    return Path(os.path.relpath(Path(layer).resolve(), notes.parent.resolve())).as_posix()


class _Opening:
    def __init__(self, ruleset: Ruleset, prompts: Prompts, console: Console) -> None:
        self._ruleset, self._prompts, self._console = ruleset, prompts, console
        self._players: list[str] = []
        self._face_up: list[Card] = []
        self._uneven = ""  # What to type about an uneven deal.

    def answers(self) -> dict[str, Any]:
        ruleset, deck = self._ruleset, self._ruleset.cards.all
        players = self._players = self._ask("Players, in turn order: ", self._read_players)
        me = self._ask("Which is you? (Enter for an onlooker) ", self._read_me, players)
        answers: dict[str, Any] = {"players": players} | ({"me": me} if me else {})

        over = deal.leftovers(ruleset, len(players))
        if over and ruleset.setup.leftovers == "face-up":
            self._ask(f"The {plural(over, 'card')} face up: ", self._read_face_up, deck)
        sizes = deal.usual_sizes(ruleset, len(players), self._face_up)
        if sizes[0] != sizes[-1]:
            self._uneven = (
                f"Type how many each player has, such as {' '.join(map(str, sizes))}, "
                f"or name the {plural(over, 'card')} left face up."
            )
            if self._prompts.live:
                self._console.print(Text(f"The cards do not go evenly. {self._uneven}"))
            sizes = self._ask("Hand sizes: ", self._read_sizes, deck)

        if me:
            size = sizes[players.index(me)]
            ask = f"Your {plural(size, 'card')}: "
            answers["hand"] = self._ask(ask, lambda line: self._read_hand(line, size), deck)
        answers["hand_sizes"] = sizes
        return answers | ({"face_up": self._face_up} if self._face_up else {})

    def _ask(self, prompt: str, read: Callable[[str], T], offers: Sequence[str] = ()) -> T:
        line = ""
        while True:
            line = self._prompts.ask(prompt, lambda _: offers, line)
            try:
                check_length(line)
                return read(line)
            except BadName as error:
                if line.casefold() in QUIT:
                    raise EOFError from None
                if not self._prompts.live:  # The next piped line answers another question.
                    raise ClueError(f"{prompt}{quoted(line)}: {error}") from None
                self._console.print(complaint(str(error)))

    def _read_players(self, line: str) -> list[str]:
        names = line.split(",") if "," in line else line.split()
        players = [" ".join(name.split()) for name in names if name.strip()]
        deal.check_players(self._ruleset, players)
        return players

    def _read_me(self, line: str) -> str | None:
        words = Words(line, fillers=frozenset())
        if not line or (line.casefold() in NOBODY and not words.fitting(self._players)[1]):
            return None
        return words.take(self._players, "player")

    def _read_face_up(self, line: str) -> None:
        face_up = read_cards(line, self._ruleset.cards.all)
        deal.check_face_up(self._ruleset, len(self._players), face_up)
        self._face_up = face_up

    def _read_sizes(self, line: str) -> list[int]:
        count = len(self._players)
        if re.fullmatch(r"[\s,/0-9]*", line):
            self._face_up = []
            sizes = [int(number) for number in re.findall("[0-9]+", line)]
            deal.check_sizes(self._ruleset, count, (), sizes)
            return sizes
        if len(read_cards(line, self._ruleset.cards.all)) != deal.leftovers(self._ruleset, count):
            raise BadName(f"your own cards come later. {self._uneven}")
        self._read_face_up(line)
        return deal.usual_sizes(self._ruleset, count, self._face_up)

    def _read_hand(self, line: str, size: int) -> list[Card]:
        hand = read_cards(line, self._ruleset.cards.all)
        deal.check_hand(hand, size, self._face_up)
        return hand
