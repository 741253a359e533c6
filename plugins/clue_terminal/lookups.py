"""The commands that change nothing in the game, and so may be typed at any time."""

from collections.abc import Callable, Mapping, Sequence

from attrs import frozen
from rich.table import Table as Grid
from rich.text import Text

from clue_core import Plugins, SeatFile, printable
from clue_drawing import board_key, rules_in_words
from clue_seat import SeatView
from clue_terminal import marks, menu_rows, panels
from clue_terminal.card_faces import card_faces
from clue_terminal.keyboard import Leave
from clue_terminal.screen import Screen
from clue_terminal.styles import GOLD
from clue_terminal.typed import number_in, place_typed, read_cards
from clue_terminal.verbs import commands_for


@frozen
class Pages:
    """What a look-up shows. If it takes several screens, each begins with its first `head` rows."""

    rows: Sequence[Text]
    head: int = 0


class Lookups:
    """One person's look-ups."""

    def __init__(
        self, screen: Screen, seat: SeatView, plugins: Plugins, seat_file: SeatFile | None
    ) -> None:
        self._screen, self._styles, self._seat = screen, screen.styles, seat
        self.plugins, self._seat_file = plugins, seat_file
        self.commands: Mapping[str, Callable[[str], Pages]] = {
            "notes": self._notes,
            "mark": self._mark,
            "cards": self._cards,
            "players": self._players,
            "log": self._log,
            "board": self._board,
            "rules": self._rules,
            "help": self._help,
            "quit": self._quit,
        }

    def completions(self) -> dict[str, Sequence[str]]:
        """What may follow the commands that take names."""
        cards, styles = self._seat.ruleset.cards.all, self._styles
        signs = (styles.verbs[sign] for sign in marks.SIGNS)
        return {"mark": [*cards, *marks.owners_by_name(styles, self._seat), *signs], "cards": cards}

    def _notes(self, _: str) -> Pages:
        seat, styles, screen = self._seat, self._styles, self._screen
        likeliest = [
            styles.sentence(f"{share:6.1%}  {seat.words.sentence(cards)}")
            for cards, share in (seat.odds.solutions(3) if seat.odds else ())
        ]
        asked = [row for it in panels.suggestions(styles, seat) for row in screen.hanging(*it)]
        table = panels.in_sight(styles, seat, screen.width)
        if seat.odds and not seat.notebook.knowledge.complete:
            table.append(styles.say("seat.grid.moved_unseen", "dim"))
        return Pages([*asked, Text(), *screen.notes(seat), *screen.rows(*table, *likeliest)])

    def _mark(self, typed: str) -> Pages:
        seat = self._seat
        done = marks.mark(self._styles, seat, typed)
        if self._seat_file:
            others = self._seat_file.read().get("marks", {})
            self._seat_file.write({"marks": {**others, seat.you: seat.marks}})
        self._screen.draw(seat, more_rows=2)
        return Pages(self._screen.rows(self._styles.sentence(done)))

    def _cards(self, typed: str) -> Pages:
        seat = self._seat
        cards = read_cards(typed, self._styles.colours, seat.words) or seat.hand
        kept = [] if typed else [f"{card.name}  {card.text}" for card in seat.kept]
        faces = card_faces(self._styles, dict.fromkeys(cards))
        if not cards:
            kept.insert(0, self._styles.plain("terminal.no_cards"))
        return Pages(self._screen.rows(faces, *map(self._styles.sentence, kept)))

    def _players(self, _: str) -> Pages:
        listed = panels.players(self._styles, self._seat)
        return Pages([row for it in listed for row in self._screen.hanging(*it)])

    def _log(self, typed: str) -> Pages:
        return Pages(self._screen.story_rows(self._seat.last_turns(number_in(typed) or 0)))

    def _board(self, _: str) -> Pages:
        seat, styles, screen = self._seat, self._styles, self._screen
        if not seat.ruleset.layout:
            return Pages([styles.say("terminal.no_board")])
        tokens = [
            Text.assemble(styles.token(who), f" {who}  ", (place_typed(place), "dim"))
            for who, place in seat.notebook.tokens.items()
        ]
        key = [Text(printable(f"{sign} {it}"), "dim") for sign, it in board_key(seat.ruleset)]
        notes = [styles.sentence(text) for text in seat.marks_in_words.values() if text]
        notes += menu_rows.landings(styles, seat) if seat.menu else ()
        return Pages(
            [*screen.board.with_legend(seat, [*tokens, *key]), *screen.rows(*notes)], head=1
        )

    def _rules(self, typed: str) -> Pages:
        rules = rules_in_words(self._seat.ruleset, self.plugins)
        rules = [rule for rule in rules if rule.number and rule.number == number_in(typed)] or rules
        grid = Grid.grid(padding=(0, 1))
        for rule in rules:
            number = f"{rule.number or '+':>2}{'*' if rule.differs else ' '}"
            grid.add_row(
                Text(number, "dim"), Text(printable(rule.text), GOLD if rule.differs else "")
            )
        if any(rule.differs for rule in rules):
            return Pages(self._screen.rows(grid, self._styles.say("terminal.rules.differs", "dim")))
        return Pages(self._screen.rows(grid))

    def _help(self, _: str) -> Pages:
        styles, grid = self._styles, Grid.grid(padding=(0, 2))
        for name in commands_for(self._seat):
            form, _, meaning = styles.plain(f"terminal.help.{name}").partition(" = ")
            grid.add_row(Text(form, f"bold {GOLD}"), Text(meaning))
        return Pages(self._screen.rows(grid, styles.say("terminal.help.tips", "dim")))

    def _quit(self, _: str) -> Pages:
        raise Leave
