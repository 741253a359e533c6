"""The commands that change nothing in the game, and so may be typed at any time."""

from collections.abc import Callable, Mapping, Sequence

from rich.table import Table as Grid
from rich.text import Text

from clue_core import Question, printable
from clue_drawing import rules_in_words
from clue_terminal import marks
from clue_terminal.card_faces import card_faces
from clue_terminal.keyboard import Leave
from clue_terminal.screen import Screen
from clue_terminal.seat_file import SeatFile
from clue_terminal.sheet import Sheet
from clue_terminal.styles import GOLD
from clue_terminal.typed import number_in, place_typed, read_cards
from clue_terminal.viewer import Viewer

HELP: Mapping[str, str] = {
    "roll": "Throw the dice.",
    "move ROOM|ROW,COL": "Walk to a cell, into a room, or toward a far one.",
    "passage [ROOM]": "Take the secret passage instead of rolling.",
    "suggest [CARDS]": "Ask the table. One word of each name will do.",
    "show CARD": "Disprove a suggestion, where the holder chooses.",
    "choose OPTION": "Answer a house rule's question, by name or number.",
    "accuse [CARDS]": "Name what is in the envelope. You are asked to confirm.",
    "end": "End your turn.",
    "notes": "Your notebook, and every suggestion so far.",
    "mark CARD [PLAYER]": "Your own mark. End with yes, no, maybe or clear.",
    "hint": "What a good player would do now, and why.",
    "cards [CARDS]": "Look at your hand, or at any card.",
    "log [TURNS]": "The story so far, or its last turns.",
    "board": "The whole board, and where everyone is.",
    "rules [NUMBER]": "The rules of this game.",
    "help": "This list.",
    "skip": "Once you are out, go to the end of the game.",
    "quit": "Stop for now. The game is saved.",
}


class Lookups:
    """One person's look-ups, during one question."""

    def __init__(
        self, screen: Screen, viewer: Viewer, question: Question, seat_file: SeatFile | None
    ) -> None:
        self._screen, self._viewer, self._seat_file = screen, viewer, seat_file
        self._ink, self._ruleset = screen.ink, screen.ink.ruleset
        self._lit = list(question.actions.get("move", ()))
        self.commands: Mapping[str, Callable[[str], None]] = {
            "notes": self._notes,
            "mark": self._mark,
            "cards": self._cards,
            "log": self._log,
            "board": self._board,
            "rules": self._rules,
            "help": self._help,
            "quit": self._quit,
        }

    def completions(self) -> dict[str, Sequence[str]]:
        """What may follow each command."""
        cards, owners = self._ruleset.cards.all, self._viewer.notebook.knowledge.owners
        to_mark = list(dict.fromkeys([*cards, *owners, *marks.SIGNS]))
        return {**dict.fromkeys(self.commands, ()), "mark": to_mark, "cards": cards}

    def _notes(self, _: str) -> None:
        sheet = Sheet(self._viewer, self._ink)
        self._screen.say(*sheet.suggestions(), "")
        self._screen.notes(self._viewer)
        self._screen.say(sheet.hand())
        if odds := self._viewer.odds:
            for cards, share in odds.solutions(3):
                self._screen.say(
                    self._ink.sentence(f"{share:6.1%}  {self._ink.words.sentence(cards)}")
                )

    def _mark(self, typed: str) -> None:
        done = marks.mark(self._viewer, typed, self._seat_file)
        self._screen.draw(self._viewer, self._lit)
        self._screen.say(self._ink.sentence(done))

    def _cards(self, typed: str) -> None:
        cards = read_cards(typed, self._ink.colours) or self._viewer.notebook.hand
        self._screen.say(card_faces(self._ink, dict.fromkeys(cards)))

    def _log(self, typed: str) -> None:
        self._screen.scroll(self._viewer.story.last_turns(number_in(typed) or 0), self._viewer.you)

    def _board(self, _: str) -> None:
        if not self._ruleset.layout:
            self._screen.say("This game has no board.")
            return
        if not self._screen.draw(self._viewer, self._lit):
            self._screen.board(self._viewer, self._lit)
        tokens = (
            Text.assemble(self._ink.token(who), f" {who} ", (place_typed(place), "dim"))
            for who, place in self._viewer.notebook.tokens.items()
        )
        key = "▲ door   » secret passage   ○ start   * and ═ in reach   ? marked cell"
        self._screen.say(Text("   ").join(tokens), Text(key, "dim"))

    def _rules(self, typed: str) -> None:
        rules = rules_in_words(self._ruleset)
        rules = [rule for rule in rules if rule.number and rule.number == number_in(typed)] or rules
        grid = Grid.grid(padding=(0, 1))
        for rule in rules:
            number = f"{rule.number or '+':>2}{'*' if rule.differs else ' '}"
            grid.add_row(Text(number, "dim"), Text(printable(rule.text), GOLD * rule.differs))
        self._screen.say(grid)
        if any(rule.differs for rule in rules):
            self._screen.say(Text("* differs from the classic game", "dim"))

    def _help(self, _: str) -> None:
        grid = Grid.grid(padding=(0, 2))
        for form, meaning in HELP.items():
            grid.add_row(Text(form, f"bold {GOLD}"), Text(meaning))
        tips = "Tab completes, first letters will do, and any key hurries the bots."
        self._screen.say(grid, Text(tips, "dim"))

    def _quit(self, _: str) -> None:
        raise Leave
