"""Before a game with no `--players`: the choice of a suspect, and of the bots' strength."""

from collections.abc import Iterable, Mapping

from rich.panel import Panel
from rich.table import Table as Grid
from rich.text import Text

from clue_core import HUMAN, BadName, Seat, printable, read_seats
from clue_terminal.keyboard import Keyboard, Leave, Prompt
from clue_terminal.screen import Screen
from clue_terminal.styles import GOLD, complaint
from clue_terminal.typed import by_number, read_name

_STRENGTHS = {
    "random": "wanders, and names any card",
    "novice": "remembers only the cards that it has seen",
    "logic": "draws every conclusion from who passes",
    "expert": "counts the odds, bluffs, and reads you",
}


def choose_seats(screen: Screen, keyboard: Keyboard, bots: Iterable[str]) -> list[Seat]:
    """One person and some bots. Raises `Leave`."""
    ink, ruleset = screen.ink, screen.ink.ruleset
    seats = read_seats(None, ruleset)
    title = Text(printable(ruleset.name), f"bold {GOLD}", justify="center")
    about = Text(
        f"\n{printable(ruleset.description)}" * bool(ruleset.description), "not bold default"
    )
    screen.say(Panel(title + about, border_style=GOLD, width=min(screen.console.width, 78)))

    suspects = {
        who: Text.assemble(ink.token(who), " ", ink.sentence(who)) for who in ruleset.cards.suspects
    }
    screen.say("", Text(f"Who will you be, to solve {printable(ink.words.case)}?", "bold"))
    you = _choose(screen, keyboard, suspects, {who: ink.text_of(who) for who in suspects})

    installed = list(bots)
    names = [bot for bot in _STRENGTHS if bot in installed] + sorted({*installed} - {*_STRENGTHS})
    screen.say("", Text("How strong are your rivals?", "bold"))
    labels = {bot: Text(printable(bot), GOLD) for bot in names}
    bot = _choose(screen, keyboard, labels, _STRENGTHS, seats[-1].name)
    return [Seat(HUMAN, you), *(Seat(bot) for _ in seats[1:])]


def _choose(
    screen: Screen,
    keyboard: Keyboard,
    labels: Mapping[str, Text],
    about: Mapping[str, str],
    default: str | None = None,
) -> str:
    names, grid = list(labels), Grid.grid(padding=(0, 2))
    for n, name in enumerate(names, 1):
        grid.add_row(Text(f"{n:>2}", "dim"), labels[name], Text(about.get(name, ""), "dim italic"))
    screen.say(grid)
    while True:
        typed = keyboard.ask(
            Prompt(label="name or number", offers=lambda _: names, default=default or names[0])
        ).strip()
        if typed.lower() in ("quit", "exit") and typed not in names:
            raise Leave
        try:
            return by_number(typed, names) or read_name(typed, names, "choice")
        except BadName as error:
            screen.say(complaint(str(error)))
