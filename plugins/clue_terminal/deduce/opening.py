"""The questions that start new notes: who plays, and what you were dealt."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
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
_SIZES = re.compile(r"(?:[0-9]{1,9}(?:[\s,/]+|$)){2,}")


class OpeningQuestions:
    """Asks until each answer fits. Raises `Leave` if the person stops."""

    def __init__(self, ruleset: Ruleset, keyboard: Keyboard, console: Console) -> None:
        self._ruleset, self._keyboard, self._console = ruleset, keyboard, console
        self._dealing, self._words = Dealing(ruleset), Wording(ruleset)
        self._keywords = Keywords(self._words)
        self._players: list[str] = []
        self._face_up: list[Card] = []
        self._sizes: list[int] = []
        self._unfilled: list[int] = []  # Typed sizes that wait for the cards face up.
        self._uneven = ""  # What to type about an uneven deal.

    def answers(self) -> dict[str, Any]:
        """The keys that go above the log."""
        say, deck = self._words.say, self._ruleset.cards.all
        players = self._players = self._ask(say("deduce.ask.players"), self._read_players)
        me = self._ask(say("deduce.ask.me"), self._read_me, players)
        answers: dict[str, Any] = {"players": players} | ({"me": me} if me else {})

        over = self._dealing.leftovers(len(players))
        sizes = self._sizes = self._dealing.usual_sizes(len(players), ())
        if over and self._ruleset.setup.leftovers == "face-up":
            self._ask(say("deduce.ask.face_up", count=over), self._read_deal, deck)
        elif sizes[0] != sizes[-1]:
            usual = " ".join(map(str, sizes))
            self._uneven = say("deduce.uneven.how", sizes=usual, count=over)
            if self._keyboard.live:
                self._console.print(Text(f"{say('deduce.uneven')} {self._uneven}"))
            self._ask(say("deduce.ask.sizes"), self._read_deal, deck, usual)

        while me and answers.get("hand") is None:
            size = self._sizes[players.index(me)]
            label, read = say("deduce.ask.hand", count=size), partial(self._read_hand, size=size)
            answers["hand"] = self._ask(label, read, deck) if size else []
        answers["hand_sizes"] = self._sizes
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

    def _read_deal(self, line: str) -> None:
        """The hand sizes, the cards face up, or both. Sizes that leave cards over ask for those."""
        dealing, count, say = self._dealing, len(self._players), self._words.say
        sizes, face_up = read_deal(line, self._ruleset)
        if sizes and not face_up and len(sizes) == count and (due := dealing.due_face_up(sizes)):
            self._unfilled = sizes
            label = say("deduce.ask.face_up", count=due)
            self._ask(label, self._read_deal, self._ruleset.cards.all)
            return
        sizes = sizes or self._unfilled
        if not sizes:
            if self._uneven and len(face_up) != dealing.leftovers(count):
                raise BadName(f"{say('deduce.uneven.later')} {self._uneven}")
            with self._offering_sizes():
                dealing.check_usual_face_up(count, face_up)
            sizes = dealing.usual_sizes(count, face_up)
        dealing.check_face_up(count, face_up)
        dealing.check_sizes(count, face_up, sizes)
        self._sizes, self._face_up = sizes, face_up

    def _read_hand(self, line: str, size: int) -> list[Card] | None:
        """None if hand sizes were typed instead, since the deal was not the usual one."""
        sizes, _ = read_deal(line, self._ruleset)
        if sizes:
            self._read_deal(line)
            return None
        hand = self._read_cards(line)
        self._dealing.check_once(hand, self._face_up)
        with self._offering_sizes():
            self._dealing.check_hand(hand, size, self._face_up)
        return hand

    @contextmanager
    def _offering_sizes(self) -> Iterator[None]:
        try:
            yield
        except BadName as error:
            sizes = " ".join(map(str, self._sizes))
            raise BadName(f"{error} {self._words.say('deduce.other_deal', sizes=sizes)}") from None


def read_deal(line: str, ruleset: Ruleset) -> tuple[list[int], list[Card]]:
    """Any hand sizes that a line begins with, and the cards that it then names."""
    found = _SIZES.match(line)
    numbers = re.findall("[0-9]+", found[0]) if found else []
    if set(numbers) <= set(ruleset.cards.all):  # Cards may be called by numbers.
        found, numbers = None, []
    cards = read_cards(line[found.end() if found else 0 :], ruleset.cards.all, Wording(ruleset))
    return [int(number) for number in numbers], cards
