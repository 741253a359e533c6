"""The words that a person types, in the game's language. The English ones are always understood."""

from collections.abc import Iterable

from clue_core import Ruleset, Wording, unaccented

COMMANDS = (
    *("roll", "move", "passage", "suggest", "show", "choose", "use", "accuse", "end", "hint"),
    *("notes", "mark", "cards", "players", "log", "board", "rules", "help"),
    *("skip", "bot", "return", "quit"),
)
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


def _spellings(words: Wording) -> dict[str, list[str]]:
    return {
        name: words.say(f"terminal.verb.{name}").replace(",", " ").split() or [name]
        for name in (*COMMANDS, *ANSWERS)
    }


def _plain(word: str) -> str:
    return unaccented(word) or word.strip()
