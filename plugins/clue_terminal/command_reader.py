"""Which command a typed line means, though it be shortened or left out, and what Tab offers."""

from collections.abc import Iterable, Mapping, Sequence

from clue_core import BadName, matching_names
from clue_seat import Detour, Menu, SeatView
from clue_terminal.styles import Styles
from clue_terminal.typed import Words, ambiguous, split, square_in, unknown
from clue_terminal.verbs import ACTIONS, COMMANDS, commands_for


class CommandReader:
    """Reads lines for one question. `completions` are the names that follow a look-up."""

    def __init__(
        self, seat: SeatView, styles: Styles, completions: Mapping[str, Sequence[str]]
    ) -> None:
        assert seat.question and seat.menu
        self._menu = seat.menu
        self._seat, self._actions, self._completions = seat, seat.question.actions, completions
        self._styles, self._verbs, self._words = styles, styles.verbs, seat.words
        self._rooms = list(seat.ruleset.layout.rooms if seat.ruleset.layout else ())
        # The options that need no command before them, each with the one that it stands for.
        self._bare = dict.fromkeys(self._rooms, "move") | dict.fromkeys(held_names(seat), "use")
        for kind in ("passage", "use", "show", "choose"):
            self._bare |= dict.fromkeys(self._actions.get(kind, ()), kind)

    def read(self, line: str) -> tuple[str, str]:
        """The command, and the text that it is to read; or `BadName`."""
        word, rest = split(line)
        bare, command = self._bare, self._verbs.meant(word)
        offered = [option for option, kind in bare.items() if kind in self._actions]
        whole = [option for option in offered if option.casefold() == line.casefold()]
        if command and (command == "quit" or not whole):
            return command, rest
        if fitting := whole or matching_names(line, offered, self._seat.ruleset.aliases):
            return bare[fitting[0]], line
        if detour_typed(self._menu, line):
            return "move", line
        if self._menu.cards and Words(line, self._words).fitting(offered)[1]:
            return "choose", line
        if line.isdecimal() or square_in(line):
            return next((it for it in ("show", "choose") if it in self._actions), "move"), line
        meant = self._commands_meant(word)
        if len(meant) == 1:
            return meant[0], rest
        if meant:
            raise ambiguous(word, [self._verbs[name] for name in meant], self._words)
        for names in (offered, list(bare), self._seat.ruleset.cards.all):
            typed = Words(line, self._words)
            if typed.more(names) and (fitting := typed.fitting(names)[1]):
                if fitting[0] in bare:
                    return bare[fitting[0]], line
                raise BadName(self._styles.plain("terminal.card_alone", card=fitting[0]))
        known = [*(self._verbs[name] for name in COMMANDS), *offered]
        error = unknown(word, known, "command", self._words)
        raise BadName(f"{error} {self._styles.plain('terminal.type_help')}")

    def offers(self, before: str) -> Iterable[str]:
        """What Tab offers after some text."""
        if not before:
            names = [
                it for it in commands_for(self._seat) if it in self._actions or it not in ACTIONS
            ]
            return [*(self._verbs[name] for name in names), *self._bare]
        kind, *_ = [*self._commands_meant(split(before)[0]), ""]
        if kind in ("suggest", "accuse"):
            pools = self._seat.card_options("suggest" if kind == "suggest" else "accuse").values()
            return [it.card for pool in pools for it in pool if it.card not in before]
        if kind == "move":
            return self._rooms
        return self._actions.get(kind) or self._completions.get(kind, ())

    def _commands_meant(self, word: str) -> list[str]:
        """A whole word's command; or those that it begins, and of them those that are on offer."""
        if command := self._verbs.meant(word):
            return [command]
        begun = self._verbs.begun(word)
        return [name for name in begun if name in self._actions] or begun


def detour_typed(menu: Menu, typed: str) -> tuple[Detour, str] | None:
    """The detour whose mark some text begins with, and the rest of that text."""
    for detour in menu.detours:
        start, rest = typed[: len(detour.mark)], typed[len(detour.mark) :]
        if start.casefold() == detour.mark.casefold() and not rest[:1].strip():
            return detour, rest.strip()
    return None


def held_names(seat: SeatView) -> list[str]:
    """What `use` may name, now or at another moment."""
    return [held.name for held in (*seat.kept, *seat.powers)]
