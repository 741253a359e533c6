"""Before a game with no `--players`: how to win, who is playing, and how strong the bots are."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar

from rich.table import Table as Grid
from rich.text import Text

from clue_core import (
    HUMAN,
    MAX_OWN_NAME,
    BadName,
    ClueError,
    Seat,
    Wording,
    check_own_name,
    fold,
    printable,
    read_seats,
)
from clue_seat import theme_text
from clue_terminal.keyboard import Keyboard, Leave, Prompt
from clue_terminal.printer import Printer
from clue_terminal.styles import GOLD, complaint
from clue_terminal.typed import by_number, check_length, number_in, read_name

T = TypeVar("T")

_LOW = 30  # Lines of a terminal. With fewer, no width keeps the classic board on screen.
_STRENGTHS = {
    "novice": "terminal.strength.novice",
    "casual": "terminal.strength.casual",
    "logic": "terminal.strength.logic",
    "expert": "terminal.strength.expert",
    "random": "terminal.strength.random",
}


class Welcome:
    """The opening questions. Each may raise `Leave`."""

    def __init__(self, printer: Printer, keyboard: Keyboard) -> None:
        self._printer, self._keyboard, self._styles = printer, keyboard, printer.styles
        self._ruleset = printer.styles.ruleset

    def choose(self, bots: Iterable[str], names: Sequence[str]) -> tuple[list[Seat], list[str]]:
        """The seats, and the people's names. If `names` are given, they are not asked for."""
        for name in names:
            check_own_name(name, Wording(self._ruleset))
        usual = read_seats(None, self._ruleset)
        if len(names) > (most := self._ruleset.player_counts[-1]):
            raise BadName(f"--names has {len(names)} names: this game is for {most} at most.")
        self._introduce()
        people, named = list[Seat](), list(names)
        count = len(names) or self._how_many()
        for number in range(1, count + 1):
            if not names:
                named.append(self._name(number, count, named))
            people.append(Seat(HUMAN, self._character(people, named[number - 1])))
        rivals = len(usual) - count
        bot = self._strength(list(bots), usual[-1].name) if rivals > 0 else ""
        return [*people, *[Seat(bot)] * rivals], named

    def _introduce(self) -> None:
        printer, say, ruleset = self._printer, self._styles.say, self._ruleset
        printer.cover()
        asking = "terminal.how.suggest" if ruleset.board else "terminal.how.suggest.no_board"
        if not ruleset.suggestion.allowed:
            asking = "terminal.how.no_suggestions"
        printer.say(*map(say, ("terminal.how.envelope", asking, "terminal.how.accuse")))
        if ruleset.setup.dummies:
            printer.say(say("terminal.how.dummies", count=ruleset.setup.dummies))
        if ruleset.timer.rounds:
            printer.say(say("terminal.how.rounds", count=ruleset.timer.rounds))
        tips = []
        if ruleset.disproval.ranked:
            tips.append(say("terminal.how.ranked", "dim", flag="--ruleset holder-chooses"))
        if ruleset.board and printer.height < _LOW:
            tips.append(say("terminal.how.window", "dim", columns=120, lines=40))
        if tips:
            printer.say("", *tips)

    def _how_many(self) -> int:
        most = self._ruleset.player_counts[-1]
        if most == 1:
            return 1

        def read(typed: str) -> int:
            if not 1 <= (count := number_in(typed) or 0) <= most:
                raise BadName(self._styles.plain("terminal.welcome.people.range", most=most))
            return count

        self._printer.say("", self._styles.say("terminal.welcome.people", "bold"))
        return self._ask(f"1-{most}", read, default="1")

    def _name(self, number: int, count: int, taken: Sequence[str]) -> str:
        def read(typed: str) -> str:
            if len(typed) > MAX_OWN_NAME or typed != printable(typed) or "," in typed:
                raise BadName(self._styles.plain("terminal.welcome.name.odd", most=MAX_OWN_NAME))
            check_own_name(typed, Wording(self._ruleset))
            if typed and fold(typed) in map(fold, [*taken, *self._ruleset.characters]):
                raise BadName(self._styles.plain("terminal.welcome.name.taken"))
            return typed

        asking = "terminal.welcome.name" if count > 1 else "terminal.welcome.name.you"
        self._printer.say("", self._styles.say(asking, "bold", number=number))
        return self._ask(self._styles.plain("terminal.ask.name"), read)

    def _character(self, people: Sequence[Seat], name: str) -> str:
        styles, taken = self._styles, [seat.suspect for seat in people]
        free = [who for who in self._ruleset.characters if who not in taken]
        asking = "terminal.welcome.character.named" if name else "terminal.welcome.character"
        self._printer.say("", styles.say(asking, "bold", name=name))
        labels = {who: Text.assemble(styles.token(who), " ", styles.sentence(who)) for who in free}
        return self._pick(labels, {who: theme_text(self._ruleset, who) for who in free}, free[0])

    def _strength(self, installed: Sequence[str], usual: str) -> str:
        bots = [bot for bot in _STRENGTHS if bot in installed] + sorted(
            {*installed} - {*_STRENGTHS}
        )
        self._printer.say("", self._styles.say("terminal.welcome.rivals", "bold"))
        about = {bot: self._styles.plain(sentence) for bot, sentence in _STRENGTHS.items()}
        return self._pick({bot: Text(printable(bot), GOLD) for bot in bots}, about, usual)

    def _pick(self, labels: Mapping[str, Text], about: Mapping[str, str], default: str) -> str:
        names, grid = list(labels), Grid.grid(padding=(0, 2))
        for number, name in enumerate(names, 1):
            gloss = Text(about.get(name, ""), "dim italic")
            grid.add_row(Text(f"{number:>2}", "dim"), labels[name], gloss)
        self._printer.say(grid)

        def read(typed: str) -> str:
            return by_number(typed, names) or read_name(typed, names, "choice", self._styles.words)

        return self._ask(self._styles.plain("terminal.ask.pick"), read, names, default)

    def _ask(
        self, label: str, read: Callable[[str], T], names: Sequence[str] = (), default: str = ""
    ) -> T:
        styles = self._styles
        enter = styles.plain("terminal.enter", command=default) if default else ""
        prompt = Prompt(label=label, offers=lambda _: names, default=default, placeholder=enter)
        while True:
            typed = self._keyboard.ask(prompt).strip()
            if styles.verbs.meant(typed, ["quit"]) and typed not in names:
                raise Leave
            try:
                check_length(typed, styles.words)
                return read(typed)
            except ClueError as error:
                self._printer.say(complaint(str(error)))
