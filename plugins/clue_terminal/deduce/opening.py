"""The questions that start new notes: who plays, and what you were dealt."""

import re
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from rich.console import Console
from rich.text import Text

from clue_assistant import Dealing
from clue_core import BadName, Card, ClueError, Ruleset, Wording, quoted
from clue_terminal.deduce.keywords import Keywords
from clue_terminal.keyboard import Keyboard, Leave, Prompt
from clue_terminal.styles import complaint
from clue_terminal.typed import Words, check_length, read_cards, read_name

T = TypeVar("T")

_COMMAS = "[,;，、]"


class OpeningQuestions:
    """Asks until each answer fits. Raises `Leave` if the person stops."""

    def __init__(self, ruleset: Ruleset, keyboard: Keyboard, console: Console) -> None:
        self._ruleset, self._keyboard, self._console = ruleset, keyboard, console
        self._dealing, self._words = Dealing(ruleset), Wording(ruleset)
        self._keywords = Keywords(self._words)
        self._players: list[str] = []
        self._face_up: list[Card] = []
        self._uneven = ""  # What to type about an uneven deal.

    def answers(self) -> dict[str, Any]:
        """The keys that go above the log."""
        say, deck = self._words.say, self._ruleset.cards.all
        players = self._players = self._ask(say("deduce.ask.players"), self._read_players)
        me = self._ask(say("deduce.ask.me"), self._read_me, players)
        answers: dict[str, Any] = {"players": players} | ({"me": me} if me else {})

        over = self._dealing.leftovers(len(players))
        if over and self._ruleset.setup.leftovers == "face-up":
            self._ask(say("deduce.ask.face_up", count=over), self._read_face_up, deck)
        sizes = self._dealing.usual_sizes(len(players), self._face_up)
        if sizes[0] != sizes[-1]:
            usual = " ".join(map(str, sizes))
            self._uneven = say("deduce.uneven.how", sizes=usual, count=over)
            if self._keyboard.live:
                self._console.print(Text(f"{say('deduce.uneven')} {self._uneven}"))
            sizes = self._ask(say("deduce.ask.sizes"), self._read_sizes, deck, usual)

        if me:
            size = sizes[players.index(me)]
            label = say("deduce.ask.hand", count=size)
            answers["hand"] = self._ask(label, lambda line: self._read_hand(line, size), deck)
        answers["hand_sizes"] = sizes
        return answers | ({"face_up": self._face_up} if self._face_up else {})

    def _ask(
        self, label: str, read: Callable[[str], T], offers: Sequence[str] = (), default: str = ""
    ) -> T:
        prompt = Prompt(
            label=label,
            sign=" ",
            who=label,
            offers=lambda _: offers,
            aliases=self._words.ruleset.aliases,
            default=default,
            placeholder=default and self._words.say("terminal.enter", command=default),
            cancels=True,
            echo=False,
        )
        while True:
            line = self._keyboard.ask(prompt).strip()
            try:
                check_length(line, words=self._words)
                return read(line)
            except BadName as error:
                if self._keywords.meaning(line, ["quit"]):
                    raise Leave from None
                if not self._keyboard.live:  # The next piped line answers another question.
                    raise ClueError(f"{label} {quoted(line)}: {error}") from None
                self._console.print(complaint(str(error)))
                if len(line.split()) > 2:
                    self._console.print(Text(self._words.say("deduce.again"), "dim"))

    def _read_players(self, line: str) -> list[str]:
        names = re.split(_COMMAS, line) if re.search(_COMMAS, line) else line.split()
        players = [" ".join(name.split()) for name in names if name.strip()]
        self._dealing.check_players(players)
        return players

    def _read_me(self, line: str) -> str | None:
        typed = Words(line, self._words, frozenset())
        if not line or self._keywords.take(typed, ["nobody"], self._players):
            return None
        return read_name(line, self._players, "player", self._words)

    def _read_cards(self, line: str) -> list[Card]:
        return read_cards(line, self._ruleset.cards.all, words=self._words)

    def _read_face_up(self, line: str) -> None:
        face_up = self._read_cards(line)
        self._dealing.check_face_up(len(self._players), face_up)
        self._face_up = face_up

    def _read_sizes(self, line: str) -> list[int]:
        count = len(self._players)
        if re.fullmatch(r"[\s,/0-9]*", line):
            self._face_up = []
            sizes = [int(number) for number in re.findall("[0-9]+", line)]
            self._dealing.check_sizes(count, (), sizes)
            return sizes
        if len(self._read_cards(line)) != self._dealing.leftovers(count):
            raise BadName(f"{self._words.say('deduce.uneven.later')} {self._uneven}")
        self._read_face_up(line)
        return self._dealing.usual_sizes(count, self._face_up)

    def _read_hand(self, line: str, size: int) -> list[Card]:
        hand = self._read_cards(line)
        self._dealing.check_hand(hand, size, self._face_up)
        return hand
