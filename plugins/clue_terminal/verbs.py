"""The words that a person types, in the game's language. The English ones are always understood."""

from collections.abc import Iterable

from clue_core import Ruleset, Wording, unaccented
from clue_seat import SeatView

COMMANDS = (
    *("roll", "move", "passage", "suggest", "show", "choose", "use", "accuse", "end", "hint"),
    *("notes", "mark", "cards", "players", "log", "board", "rules", "help"),
    *("skip", "bot", "return", "quit"),
)
ACTIONS = COMMANDS[: COMMANDS.index("hint")]  # Those that answer a question of the game.
ANSWERS = ("yes", "no", "maybe", "clear", "back", "watch")


class Verbs:
    """Commands and answers, each known to the code by its English word."""

    def __init__(self, words: Wording) -> None:
        self._own, self._english = _spellings(words), _spellings(Wording(Ruleset()))

    def __getitem__(self, name: str) -> str:
        """How to type it."""
        return self._own[name][0]

    def slots(self) -> dict[str, str]:
        """Every word, for the sentences that say what to type."""
        return {name: self[name] for name in self._own}

    def meant(self, typed: str, among: Iterable[str] = COMMANDS) -> str | None:
        """The one that a whole word stands for."""
        typed = _plain(typed)
        for spellings in (self._own, self._english):
            for name in among:
                if typed in map(_plain, spellings[name]):
                    return name
        return None

    def begun(self, typed: str, among: Iterable[str] = COMMANDS) -> list[str]:
        """Those that some first letters may stand for."""
        typed = _plain(typed)
        return [name for name in among if typed and _plain(self[name]).startswith(typed)]


def commands_for(seat: SeatView) -> list[str]:
    """The commands that are of some use to a player in this game, now or later."""
    ruleset, notebook = seat.ruleset, seat.notebook
    useful = dict.fromkeys(("roll", "move", "board"), bool(ruleset.layout)) | {
        "passage": bool(ruleset.layout and ruleset.layout.passages),
        "show": ruleset.disproval.chooser == "holder",
        "choose": False,
        "use": bool(seat.kept or seat.powers),
        "skip": seat.you in notebook.eliminated,
        "return": bool(notebook.stand_ins),
    }
    offered = seat.question.actions if seat.question else {}
    return [name for name in COMMANDS if name in offered or useful.get(name, True)]


def _spellings(words: Wording) -> dict[str, list[str]]:
    return {
        name: words.say(f"terminal.verb.{name}").replace(",", " ").split() or [name]
        for name in (*COMMANDS, *ANSWERS)
    }


def _plain(word: str) -> str:
    return unaccented(word) or word.strip()
