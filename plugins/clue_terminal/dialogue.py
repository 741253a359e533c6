"""Turns what a person types into one legal action. Nothing in the game changes until it has."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Literal

import clue_core as clue
from clue_core import Action, BadFile, BadName, Card, IllegalAction, Table, matching_names
from clue_seat import Detour, SeatView
from clue_terminal import menu_rows
from clue_terminal.command_reader import CommandReader, detour_typed, held_names
from clue_terminal.keyboard import Keyboard
from clue_terminal.lookups import Lookups
from clue_terminal.prompter import BackedOut, Prompter
from clue_terminal.screen import Screen
from clue_terminal.styles import GOLD, WARNING, complaint
from clue_terminal.typed import NameKind, by_number, read_cards, read_name, square_in


class SkipAhead(Exception):
    """A person who is out wants to be asked nothing more."""


class SeatsChanged(Exception):
    """A seat has been handed to a bot, or taken back."""


class Dialogue:
    """One question, put to one person."""

    def __init__(
        self, table: Table, seat: SeatView, screen: Screen, keyboard: Keyboard, lookups: Lookups
    ) -> None:
        assert seat.question and seat.menu
        self._table, self._seat, self._menu, self._live = table, seat, seat.menu, keyboard.live
        self._screen, self._styles, self._words = screen, screen.styles, seat.words
        self._actions, self._cards = seat.question.actions, seat.ruleset.cards
        self._rooms = list(seat.ruleset.layout.rooms if seat.ruleset.layout else ())
        self._here = seat.places.get(seat.question.player)
        self._prompter = Prompter(table, seat, screen, keyboard, lookups)
        self._lookups, self._verbs = lookups, screen.styles.verbs
        self._reader = CommandReader(seat, screen.styles, lookups.completions())
        default = self._menu.default
        self._default = f"{self._verbs[default.kind]} {default.option or ''}" if default else ""
        self.further_cards: list[Card] = []  # Typed along with the one that was asked for.
        self._commands: Mapping[str, Callable[[str], Action | None]] = {
            "roll": lambda _: clue.Roll(),
            "move": self._move,
            "passage": self._passage,
            "suggest": lambda typed: clue.Suggest(self._claim("suggest", typed)),
            "show": lambda typed: clue.Show(self._pick("show", typed, self._cards.all, "card")),
            "choose": lambda typed: clue.Choose(self._choose(typed)),
            "use": lambda typed: clue.Use(self._pick("use", typed, held_names(seat), "choice")),
            "accuse": self._accuse,
            "end": self._end,
            "hint": self._hint,
            "skip": self._skip,
            "bot": self._hand_over,
            "return": self._take_back,
        }

    def answer(self) -> Action:
        """Ask until the answer is legal, or raise `Leave`, `TimeUp` or one of the two above."""
        line, instead = None, ""
        while True:
            if line and not instead:
                self._screen.say(*menu_rows.commands(self._styles, self._seat, self._screen.width))
            try:
                line = instead or self._prompter.ask(self._reader.offers, self._default)
                instead = ""
                if line and (action := self._run(*self._reader.read(line))):
                    self._table.check(action)
                    self._ask_first(action)
                    return action
            except (BadName, BadFile, IllegalAction) as error:
                self._complain(error)
            except BackedOut as left:
                if not (instead := left.instead):
                    self._screen.say(self._styles.say("terminal.unchanged", "dim"))

    def _ask_first(self, action: Action) -> None:
        """A script may end its last turn with one line, as it does any other."""
        if danger := self._menu.danger_of(action):
            self._screen.say(self._styles.sentence(danger, f"bold {WARNING}"))
            if self._live or not isinstance(action, clue.End):
                self._prompter.confirm("terminal.ask.danger")

    def _complain(self, error: Exception) -> None:
        self._screen.say(complaint(str(error), capital=not isinstance(error, BadFile)))

    def _run(self, command: str, rest: str) -> Action | None:
        if command in self._commands:
            return self._commands[command](rest)
        self._prompter.look_up(command, rest)
        return None

    def _move(self, typed: str) -> Action:
        if "move" not in self._actions:
            if "roll" not in self._actions and self._here in self._matching(typed, self._rooms):
                raise BadName(self._styles.plain("terminal.already_there", room=self._here))
            return clue.Move("")  # The rules say why not.
        label = self._styles.plain("terminal.ask.where")
        typed = typed or self._prompter.follow_up(label, self._rooms)
        if not self._matching(typed, self._rooms) and (square := square_in(typed)):
            return clue.Move(square)
        by_mark = detour_typed(self._menu, typed)
        if by_mark and typed.casefold() not in map(str.casefold, self._rooms):
            return self._detour(*by_mark)
        room = read_name(typed, self._rooms, "room", self._words)
        route = next((route for route in self._menu.routes if route.room == room), None)
        self._seat.goal = route.room if route else None
        return clue.Move(route.to if route else room)

    def _detour(self, detour: Detour, typed: str) -> Action:
        """Go into a room or towards it, by way of a marked square."""
        rooms = [*detour.into, *detour.towards]
        typed = typed or self._prompter.follow_up(self._styles.plain("terminal.ask.where"), rooms)
        room = read_name(typed, rooms, "room", self._words)
        self._seat.goal = room if room in detour.towards else None
        return clue.Move(detour.towards.get(room, room))

    def _choose(self, typed: str) -> str:
        """A rule asks for cards one at a time, but they may all be typed at once."""
        options = self._actions.get("choose", ())
        if self._menu.cards and typed and not self._matching(typed, options):
            parts = typed.replace(",", " ").split()
            line = ", ".join(by_number(part, options) or "" for part in parts)
            numbers = all(part.isdecimal() and by_number(part, options) for part in parts)
            if cards := read_cards(line if numbers else typed, options, self._words):
                self.further_cards = cards[1:]
                return cards[0]
        return self._pick("choose", typed, (), "choice")

    def _matching(self, typed: str, names: Iterable[str]) -> list[str]:
        return matching_names(typed, names, self._seat.ruleset.aliases)

    def _passage(self, typed: str) -> Action:
        if "passage" in self._actions:
            return clue.Passage(self._pick("passage", typed, self._rooms, "room"))
        return clue.Passage("")  # The rules say why not.

    def _pick(self, kind: str, typed: str, others: Sequence[str], what: NameKind) -> str:
        """One of an action's options. Any of `others` is let through, for the rules to refuse."""
        if kind not in self._actions:
            return next(iter(self._matching(typed, others)), "")
        options: Sequence[str] = self._actions[kind]
        if not typed and len(options) == 1:
            return options[0]
        if not typed:
            listed = (choice for choice in self._menu.choices if choice.kind == kind)
            self._screen.say(*menu_rows.numbered(self._styles, listed, self._screen.width))
            typed = self._prompter.follow_up(self._styles.plain("terminal.ask.which"), options)
        if option := by_number(typed, options):
            return option
        # "r" is the Rope if that is on offer, but "rope" is never a Ropewalk that is.
        exact = self._matching(typed, dict.fromkeys([*options, *others]))
        names = options if not exact or self._matching(typed, options) else exact
        return read_name(typed, names, what, self._words)

    def _claim(self, kind: Literal["suggest", "accuse"], typed: str) -> list[Card]:
        """One card of each category, in the order typed. Those that are missing are asked for."""
        action = clue.Suggest if kind == "suggest" else clue.Accuse
        if not (pools := self._seat.card_options(kind)):
            return [cards[0] for cards in self._cards.categories.values()]  # The rules say why not.
        named = list(dict.fromkeys(read_cards(typed, self._cards.all, self._words)))
        while True:
            given = {self._cards.category_of[card] for card in named}
            missing = [category for category in pools if category not in given]
            # Tried with stand-ins, so that a refusal comes before any more is asked.
            whole = [*named, *(it.card for category in missing for it in pools[category][:1])]
            self._table.check(action(whole))
            if not (open_ := [category for category in missing if len(pools[category]) > 1]):
                return whole
            pool, noun = pools[open_[0]], self._words.noun(open_[0])
            cards = [option.card for option in pool]
            proved = [it.card for it in pool if kind == "accuse" and it.standing == "envelope"]
            self._screen.say(*menu_rows.numbered(self._styles, pool, self._screen.width))
            try:
                line = self._prompter.follow_up(noun, cards, "".join(proved))
                more = self._cards_in(by_number(line, cards) or line, cards)
                named += [card for card in dict.fromkeys(more) if card not in named]
            except BadName as error:
                self._complain(error)

    def _cards_in(self, line: str, asked_for: Sequence[Card]) -> list[Card]:
        """The card that was asked for, if the line is one; or else all that it names."""
        with suppress(BadName):
            return [read_name(line, asked_for, "card", self._words)]
        return read_cards(line, self._cards.all, self._words)

    def _accuse(self, typed: str) -> Action:
        seat, styles = self._seat, self._styles
        cards = list(seat.solution) if seat.solution and not typed else self._claim("accuse", typed)
        self._table.check(clue.Accuse(cards))
        accusing = styles.plain("terminal.accusing", claim=self._words.sentence(cards))
        self._screen.say(styles.sentence(f"{accusing} {seat.stakes}", "bold"))
        self._screen.say(*(styles.sentence(it, WARNING) for it in seat.accusation_warnings(cards)))
        self._prompter.confirm("terminal.ask.accuse")
        return clue.Accuse(cards)

    def _end(self, _: str) -> Action:
        warning = next((it.warning for it in self._menu.choices if it.kind == "end"), "")
        if warning:
            self._screen.say(self._styles.sentence(warning, WARNING))
        asks_anyway = self._menu.danger_of(clue.End())
        if warning and self._live and "roll" in self._actions and not asks_anyway:
            # Staying looks like no loss.
            self._prompter.confirm("terminal.ask.end")
        return clue.End()

    def _hint(self, _: str) -> None:
        from clue_assistant import advise

        assert self._seat.question
        advice, styles = advise(self._seat.notebook, self._seat.question), self._styles
        self._default = menu_rows.as_typed(styles, advice.action)
        hint = styles.say("terminal.hint", f"bold {GOLD}", command=self._default)
        rows = self._screen.rows(hint, styles.sentence(advice.reason))
        self._screen.draw(self._seat, more_rows=len(rows), lit=advice.place)
        self._screen.say(hint, styles.sentence(advice.reason))

    def _skip(self, _: str) -> None:
        if self._seat.you not in self._seat.notebook.eliminated:
            raise BadName(self._styles.plain("terminal.skip.not_out"))
        raise SkipAhead

    def _hand_over(self, _: str) -> None:
        assert self._seat.you
        self._prompter.confirm("terminal.ask.bot")
        self._table.hand_over(self._seat.you, self._lookups.plugins.usual_bot())
        raise SeatsChanged

    def _take_back(self, typed: str) -> None:
        seat = self._seat
        away = {name: it for it in seat.notebook.stand_ins for name in (it, seat.name_of(it))}
        if not away:
            raise BadName(self._styles.plain("terminal.return.nobody"))
        names = list(away)
        if not typed and len(seat.notebook.stand_ins) > 1:
            typed = self._prompter.follow_up(self._styles.plain("terminal.ask.who"), names)
        player = away[read_name(typed, names, "player", self._words) if typed else names[0]]
        self._table.hand_over(player, clue.HUMAN)
        raise SeatsChanged
