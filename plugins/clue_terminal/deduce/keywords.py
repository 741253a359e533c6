"""The words that `deduce` understands besides names, in the notes' language and in English."""

from collections.abc import Iterable, Sequence

from clue_core import Ruleset, Wording, fold, matching_names, unaccented
from clue_terminal.typed import Words


class Keywords:
    """Each meaning has a sentence `deduce.typed.MEANING`: its words, with commas between."""

    def __init__(self, words: Wording) -> None:
        self.words, self._english = words, Wording(Ruleset())
        # These differ from a game's, since here "a" may be short for Ann.
        self._fillers = frozenset(map(fold, self.all("fillers")))

    def usual(self, meaning: str) -> str:
        """The word to offer for a meaning."""
        return self.all(meaning)[0]

    def all(self, meaning: str) -> list[str]:
        """Every word for a meaning. In another language, "I" would be somebody's initial."""
        own_only = meaning in ("me", "fillers")
        languages = [self.words] if own_only else [self.words, self._english]
        lists = [words.say(f"deduce.typed.{meaning}") for words in languages]
        return [word.strip() for word in ",".join(lists).split(",")]

    def meaning(self, typed: str, meanings: Iterable[str]) -> str | None:
        """The one of some meanings that a word has."""
        return next(
            (it for it in meanings if unaccented(typed) in map(unaccented, self.all(it))), None
        )

    def line(self, typed: str) -> Words:
        """An entry to read."""
        return Words(typed, self.words, self._fillers)

    def skip_filler(self, line: Words, names: Sequence[str]) -> bool:
        """Pass over one word such as "the", if that comes next and begins none of some names."""
        return not line.fitting(names)[1] and bool(line.phrase(self._fillers))

    def take(self, line: Words, meanings: Iterable[str], names: Sequence[str] = ()) -> str | None:
        """The one of some meanings that comes next, unless the word is part of one of `names`."""
        if matching_names(line.next, names, self.words.ruleset.aliases):
            return None
        phrases = {phrase: meaning for meaning in meanings for phrase in self.all(meaning)}
        return phrases.get(line.phrase(phrases) or "")
