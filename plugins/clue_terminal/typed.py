"""Reads what a person types: "plum lead pipe", "Plum, with the lead pipe", or just "pl pi"."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias

from clue_core import (
    BadName,
    Cell,
    Place,
    Wording,
    closest_name,
    matching_names,
    quoted,
    unaccented,
)

MAX_TYPED = 2000  # Characters.
_LONGEST_PHRASE = 6  # Words.
_SQUARE = re.compile(r"\(?\s*(?:[^\W\d]+\s*)?(\d{1,4})[\s,]+(?:[^\W\d]+\s*)?(\d{1,4})\s*\)?")

NameKind: TypeAlias = Literal["card", "room", "player", "choice"]


class Unfinished(BadName):
    """The line ends too soon. `expected` is what could come next, for completion."""

    def __init__(self, message: str, expected: Sequence[str]) -> None:
        super().__init__(message)
        self.expected = expected


class Words:
    """A typed line, taken from the left.

    Any run of a name's words will do, or else the first letters of one. Each name takes as many
    words as it can. A comma ends it, unless the name has one itself.
    """

    def __init__(self, line: str, words: Wording, fillers: frozenset[str] | None = None) -> None:
        check_length(line, words)
        self._line, self._wording = line.replace("’", "'"), words
        if fillers is None:  # The little words that may stand between names: "with the".
            fillers = frozenset(words.say("terminal.typed.fillers").casefold().split())
        self._fillers, self._aliases = fillers, words.ruleset.aliases
        # An elided word, as in "l'épée", is a word of its own.
        elided = [re.escape(word) for word in self._fillers if word.endswith("'")]
        self._words = list(re.finditer("|".join([*elided, r"[^\s,]+"]), self._line, re.I))

    @property
    def next(self) -> str:
        """The next word in small letters; nothing at the end."""
        return self._words[0][0].casefold() if self._words else ""

    def skip(self, count: int = 1) -> None:
        del self._words[:count]

    def phrase(self, phrases: Iterable[str]) -> str | None:
        """Take the longest of some phrases that the next words spell in full, if there is one."""
        runs = [_spelt(self._run(n)) for n in range(1, min(len(self._words), _LONGEST_PHRASE) + 1)]
        for phrase in sorted(phrases, key=len, reverse=True):
            if _spelt(phrase) in runs:
                self.skip(runs.index(_spelt(phrase)) + 1)
                return phrase
        return None

    def fitting(self, names: Sequence[str]) -> tuple[int, list[str]]:
        """How many of the next words some name fits, at most, and the names that fit them."""
        spellings = [*names, *(alias for alias, _ in self._aliases)]
        longest = max((len(re.findall(r"\w+|[^\w\s]+", it)) for it in spellings), default=1)
        for count in range(min(len(self._words), longest), 0, -1):
            if fitting := self._fitting_run(count, names):
                return count, fitting
        if not self._words or self.next in self._fillers:
            return 0, []
        # "rev green" is one name, though "rev" alone might be the revolver.
        pair = [re.escape(_plain(word[0])) for word in self._words[:2] if len(word[0]) > 2]
        patterns = {2: r"\w*\W+".join(pair)} if len(pair) == 2 and "," not in self._run(2) else {}
        for count, pattern in (patterns | {1: re.escape(_plain(self.next))}).items():
            start = re.compile(rf"(?<!\w){pattern}")
            fitting = [name for name in names if start.search(_both_ways(name))]
            by_alias = {name for alias, name in self._aliases if start.search(_both_ways(alias))}
            if fitting := fitting or [name for name in names if name in by_alias]:
                return count, fitting
        return 1, []

    def more(self, names: Sequence[str]) -> bool:
        """Pass over words such as "with the", and say whether any others are left."""
        while self.next in self._fillers and not self.fitting(names)[1]:
            self.skip()
        return bool(self._words)

    def take(self, names: Sequence[str], what: NameKind = "card") -> str:
        """The one name that comes next."""
        if not self.more(names):
            raise Unfinished(self._wording.say(f"terminal.unfinished.{what}"), names)
        count, fitting = self.fitting(names)
        name = _only(self._run(count), fitting, names, what, self._wording)
        self.skip(count)
        return name

    def take_all(self, names: Sequence[str]) -> list[str]:
        """The cards in the rest of the line."""
        cards = []
        while self.more(names):
            cards.append(self.take(names))
        return cards

    def _run(self, count: int) -> str:
        return self._line[self._words[0].start() : self._words[count - 1].end()]

    def _fitting_run(self, count: int, names: Sequence[str]) -> list[str]:
        run = self._run(count)
        words = run.casefold().split()

        def fits(spelling: str) -> bool:
            if "," in run and "," not in spelling:
                return False
            if self._fillers.issuperset(words):  # The "the" of "with the rope" is not The Captain.
                return spelling.casefold().split() == words
            # Matching ignores punctuation, so "hall -" would swallow its dash.
            if count > 1 and not all(re.search(r"\w", word) for word in words):
                return " ".join(words) in spelling.casefold()
            return True

        by_alias = {name for alias, name in self._aliases if fits(alias)}
        matching = matching_names(run, names, self._aliases)
        return [name for name in matching if fits(name) or name in by_alias]


def check_length(line: str, words: Wording) -> None:
    """Refuse a line that nobody would type."""
    if len(line) > MAX_TYPED:
        raise BadName(words.say("terminal.too_long", limit=MAX_TYPED))


def read_cards(line: str, names: Iterable[str], words: Wording) -> list[str]:
    """The names in a line, in the order typed. Raises `BadName` for words that fit none, or two."""
    return Words(line, words).take_all(list(names))


def read_name(line: str, names: Sequence[str], what: NameKind, words: Wording) -> str:
    """The one name that a whole line stands for, or `BadName`."""
    rest, fitting = Words(line, words), matching_names(line, names, words.ruleset.aliases)
    if not fitting and rest.more(names) and rest.fitting(names)[1]:
        name = rest.take(names, what)
        if not rest.more(()):
            return name
    return _only(line, fitting, names, what, words)


def unknown(
    typed: str, names: Iterable[str], what: NameKind | Literal["command"], words: Wording
) -> BadName:
    """The complaint about a word that fits no name, with the closest if one is close."""
    sentences = [words.say(f"terminal.unknown.{what}", typed=quoted(typed))]
    if closest := closest_name(typed, names):
        sentences.append(words.say("terminal.did_you_mean", name=quoted(closest)))
    return BadName(" ".join(sentences))


def ambiguous(typed: str, names: Sequence[str], words: Wording) -> BadName:
    """The complaint about a word that fits several names."""
    return BadName(words.say("terminal.ambiguous", typed=quoted(typed), names=names))


def _only(
    typed: str, fitting: Sequence[str], names: Sequence[str], what: NameKind, words: Wording
) -> str:
    if len(fitting) != 1:
        raise ambiguous(typed, fitting, words) if fitting else unknown(typed, names, what, words)
    return fitting[0]


def _both_ways(name: str) -> str:
    return f"{unaccented(name)} {name.casefold()}"


def _plain(word: str) -> str:
    """A word without its accents. One with signs in it is left whole, so that those still count."""
    return unaccented(word) if word.isalnum() else word.casefold()


def _spelt(text: str) -> str:
    return re.sub(r"\w+", lambda word: _plain(word[0]), " ".join(text.replace("’", "'").split()))


def split(line: str) -> tuple[str, str]:
    """A line's first word, and the rest."""
    word, rest = [*line.split(None, 1), "", ""][:2]
    return word, rest


def number_in(typed: str) -> int | None:
    """The whole number that was typed, if that is what was typed."""
    typed = typed.strip()
    return int(typed) if typed.isdecimal() and len(typed) < 10 else None


def by_number(typed: str, options: Sequence[str]) -> str | None:
    """The option with a number in its list, unless an option is itself called that."""
    number = number_in(typed) or 0
    return options[number - 1] if 0 < number <= len(options) and typed not in options else None


def square_in(typed: str) -> Cell | None:
    """The square in "8,17" or "row 8, column 17", if that is what was typed."""
    found = _SQUARE.fullmatch(typed)
    return (int(found[1]), int(found[2])) if found else None


def place_typed(place: Place) -> str:
    """A place as `move` takes it."""
    return place if isinstance(place, str) else f"{place[0]},{place[1]}"
