"""Turns what a person types into one legal action. Nothing in the game changes until it has."""

import re
from collections.abc import Callable, Mapping, Sequence

from attrs import evolve
from rich.text import Text

from clue_core import (
    ENVELOPE,
    Accuse,
    Action,
    BadFile,
    BadName,
    Card,
    Choose,
    End,
    IllegalAction,
    Move,
    Passage,
    Question,
    Roll,
    Show,
    Suggest,
    Table,
    did_you_mean,
    listing,
    matching_names,
    printable,
    quoted,
)
from clue_terminal import choices
from clue_terminal.keyboard import Keyboard, Prompt, TimeUp
from clue_terminal.lookups import Lookups
from clue_terminal.screen import Screen
from clue_terminal.seat_file import SeatFile
from clue_terminal.styles import GOLD, WARNING, complaint
from clue_terminal.typed import Words, by_number, check_length, number_in, read_cards, read_name
from clue_terminal.viewer import Viewer

_ALIASES = {
    "go": "move",
    "stay": "end",
    "done": "end",
    "hand": "cards",
    "exit": "quit",
    "?": "help",
}
_CELL = re.compile(r"\(?\s*(?:row\s*)?(\d{1,4})[\s,]+(?:col(?:umn)?\s*)?(\d{1,4})\s*\)?", re.I)
_STAKES = {
    "eliminated": "If you are wrong, you are out.",
    "hand-shown": "If you are wrong, you are out and your hand is shown.",
    "game-over": "If you are wrong, the game ends and nobody wins.",
}


class SkipAhead(Exception):
    """A person who is out wants to be asked nothing more."""


class _BackedOut(Exception):
    """A follow-up question was left. `instead` is the command typed there, if one was."""

    def __init__(self, instead: str = "") -> None:
        self.instead = instead


class Dialogue:
    """One question, put to one person."""

    def __init__(
        self,
        table: Table,
        question: Question,
        viewer: Viewer,
        screen: Screen,
        keyboard: Keyboard,
        seat_file: SeatFile | None,
    ) -> None:
        self._table, self._question, self._viewer = table, question, viewer
        self._screen, self._ink, self._keyboard = screen, screen.ink, keyboard
        self._actions, self._cards = question.actions, table.ruleset.cards
        self._rooms = list(table.ruleset.layout.rooms if table.ruleset.layout else ())
        self._out = viewer.you in viewer.notebook.eliminated
        self._lookups = Lookups(screen, viewer, question, seat_file)
        self._default = choices.obvious(viewer, question)
        self._commands: Mapping[str, Callable[[str], Action | None]] = {
            "roll": lambda _: Roll(),
            "move": self._move,
            "passage": self._passage,
            "suggest": lambda typed: Suggest(self._claim(Suggest, typed)),
            "show": lambda typed: Show(self._pick("show", typed, self._cards.all)),
            "choose": lambda typed: Choose(self._pick("choose", typed, ())),
            "accuse": self._accuse,
            "end": lambda _: End(),
            "hint": self._hint,
            "skip": self._skip,
            **self._lookups.commands,
        }

    def answer(self) -> Action:
        """Ask until the answer is legal. Raises `Leave`, `TimeUp` or `SkipAhead`."""
        self._screen.say(*choices.situation(self._ink, self._viewer, self._question))
        line, instead = None, ""
        while True:
            if line != "" and not instead:
                self._screen.say(choices.menu(self._ink, self._question, self._out))
            try:
                line, instead = instead or self._ask(self._prompt()), ""
                if line and (action := self._obey(line)):
                    self._table.check(action)
                    return action
            except (BadName, BadFile, IllegalAction) as error:
                self._complain(error)
            except _BackedOut as left:
                if not (instead := left.instead):
                    self._screen.say(Text("Nothing has changed.", "dim"))

    def _prompt(self) -> Prompt:
        follows = {kind: self._follows(kind) for kind in self._actions}
        commands = {**follows, "hint": (), **self._lookups.completions()}
        bare = follows.get(self._bare_command() or "", ())
        return Prompt(
            label=self._question.player,
            offers=lambda before: (
                commands.get(_split(before)[0], ()) if before else [*commands, *bare]
            ),
            default=self._default,
        )

    def _follows(self, kind: str) -> Sequence[str]:
        """What Tab offers after an action's word."""
        if kind == "move":
            return self._rooms
        if kind in ("suggest", "accuse"):
            barred = {*self._cards.rooms} - {*self._actions[kind]}
            return [card for card in self._cards.all if card not in barred]
        return list(map(str, self._actions[kind]))

    def _ask(self, prompt: Prompt) -> str:
        you = self._question.player
        line = self._keyboard.ask(
            evolve(prompt, who=you, colour=self._ink.style(you), seconds_left=self._seconds_left)
        )
        if self._seconds_left() == 0:
            raise TimeUp
        check_length(line)
        return line.strip()

    def _seconds_left(self) -> float | None:
        countdown = self._table.countdown()
        return countdown.seconds if countdown else None

    def _complain(self, error: Exception) -> None:
        self._screen.say(complaint(str(error), capital=not isinstance(error, BadFile)))

    def _bare_command(self) -> str | None:
        """The command that may be left out, because its option alone can mean nothing else."""
        return next((kind for kind in ("move", "show", "choose") if kind in self._actions), None)

    def _obey(self, line: str) -> Action | None:
        word, rest = _split(line)
        bare = self._bare_command()
        options = self._rooms if bare == "move" else self._actions.get(bare or "", ())
        whole = line.casefold() in map(str.casefold, options) and word != "quit"
        if word in self._commands and not whole:
            return self._commands[word](rest)
        if bare and (matching_names(line, options) or number_in(line) or _CELL.fullmatch(line)):
            return self._commands[bare](line)
        meant = [name for name in self._commands if name.startswith(word)]
        match [name for name in meant if name in self._actions] or meant:
            case [name]:
                return self._commands[name](rest)
            case [] if bare and Words(line).fitting(list(options))[1]:
                return self._commands[bare](line)
            case []:
                hint = did_you_mean(word, [*self._commands, *options]) or " Type help for a list."
                raise BadName(f"there is no command {quoted(word)}.{hint}")
            case several:
                raise BadName(f"{quoted(word)} could be {listing(several, 'or')}. Say which.")

    def _follow_up(self, label: str, names: Sequence[str]) -> str:
        """Ask for a missing part of a command. Look-ups work here, and any other command leaves."""
        while True:
            line = self._ask(
                Prompt(label=f"  {printable(label)}", offers=lambda _: names, default="back")
            )
            word, rest = _split(line)
            if line.casefold() in map(str.casefold, names):
                return line
            if line.lower() in ("", "back", "cancel"):
                raise _BackedOut
            if word not in self._commands or (word != "quit" and matching_names(line, names)):
                return line
            if word not in self._lookups.commands:
                raise _BackedOut(line)
            self._lookups.commands[word](rest)

    def _move(self, typed: str) -> Action:
        if "move" not in self._actions:
            return Move("")  # The rules say why not.
        typed = typed or self._follow_up("where to", self._rooms)
        if not matching_names(typed, self._rooms) and (cell := _CELL.fullmatch(typed)):
            return Move((int(cell[1]), int(cell[2])))
        room, places = read_name(typed, self._rooms, "room"), self._question.destinations
        if room in places or room == self._viewer.place:
            self._viewer.goal = None
            return Move(room)
        self._viewer.goal = room
        return Move(min(places.nearest([room]), key=lambda place: isinstance(place, str)))

    def _passage(self, typed: str) -> Action:
        layout, here = self._table.ruleset.layout, self._viewer.place
        ends = layout.passages[here] if layout and isinstance(here, str) else ()
        if "passage" in self._actions:
            return Passage(self._pick("passage", typed, self._rooms))
        if not ends and "roll" in self._actions and self._table.ruleset.movement.passages:
            raise IllegalAction("Rule 12: there is no secret passage here.")
        return Passage(ends[0] if ends else "")

    def _pick(self, kind: str, typed: str, others: Sequence[str]) -> str:
        """One of an action's options. Any of `others` is let through, for the rules to refuse."""
        if kind not in self._actions:
            return ""
        options: Sequence[str] = self._actions[kind]
        if not typed and len(options) == 1:
            return options[0]
        if not typed:
            self._screen.say(choices.numbered(self._ink, options))
            typed = self._follow_up("which", options)
        if option := by_number(typed, options):
            return option
        # "r" is the Rope if that is on offer, but "rope" is never a Ropewalk that is.
        exact = matching_names(typed, [*options, *others])
        names = options if not exact or matching_names(typed, options) else exact
        return read_name(typed, names, "card" if kind == "show" else "choice")

    def _claim(self, kind: type[Suggest | Accuse], typed: str) -> list[Card]:
        """One card of each category, in the order typed. Those that are missing are asked for."""
        rooms = self._actions.get(kind.kind)
        pools = {**self._cards.categories, "rooms": rooms or self._cards.rooms}
        named = list(dict.fromkeys(read_cards(typed, self._cards.all))) if rooms else []
        while True:
            given = {self._cards.category_of[card] for card in named}
            missing = [category for category in pools if category not in given]
            # Tried with stand-ins, so that a refusal comes before any more is asked.
            whole = [*named, *(pools[category][0] for category in missing)]
            self._table.check(kind(whole))
            if not (open_ := [category for category in missing if len(pools[category]) > 1]):
                return whole
            pool = pools[open_[0]]
            self._screen.say(choices.numbered(self._ink, pool, self._viewer))
            try:
                line = self._follow_up(self._ink.words.noun(open_[0]), pool)
                more = self._cards_in(by_number(line, pool) or line, pool)
                named += [card for card in dict.fromkeys(more) if card not in named]
            except BadName as error:
                self._complain(error)

    def _cards_in(self, line: str, asked_for: Sequence[Card]) -> list[Card]:
        """The card that was asked for, if the line is one; or else all that it names."""
        try:
            return [read_name(line, asked_for, "card")]
        except BadName:
            return read_cards(line, self._cards.all)

    def _accuse(self, typed: str) -> Action:
        cards = self._claim(Accuse, typed)
        ruleset, sentence = self._table.ruleset, self._ink.words.sentence(cards)
        stakes = _STAKES[ruleset.accusation.wrong]
        stakes = f"Unless a house rule saves you, i{stakes[1:]}" if ruleset.plugins else stakes
        self._screen.say(self._ink.sentence(f"You accuse {sentence}. {stakes}", "bold"))
        if wrong := [card for card in cards if self._viewer.holds(ENVELOPE, card) is False]:
            self._screen.say(Text(f"Your notebook rules out {listing(wrong)}.", WARNING))
        if self._follow_up("type yes to accuse", ["yes", "no"]).lower() not in ("yes", "y"):
            raise _BackedOut
        return Accuse(cards)

    def _hint(self, _: str) -> None:
        from clue_odds import advise

        advice = advise(self._viewer.notebook, self._question)
        self._default = choices.as_typed(advice.action)
        command = self._ink.sentence(self._default, "bold")
        self._screen.say(
            Text.assemble(("Hint: ", GOLD), command), self._ink.sentence(advice.reason)
        )

    def _skip(self, _: str) -> None:
        if not self._out:
            raise BadName("only a player who is out can skip to the end. To end a turn, type end.")
        raise SkipAhead


def _split(line: str) -> tuple[str, str]:
    """A line's command, and the rest."""
    word, rest = [*line.split(None, 1), "", ""][:2]
    return _ALIASES.get(word.lower(), word.lower()), rest
