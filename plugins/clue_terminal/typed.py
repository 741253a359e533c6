"""Reads what a person types: "plum lead pipe", "Plum, with the lead pipe", or just "pl pi"."""

import re
from collections.abc import Iterable, Sequence

from clue_core import BadName, Place, find_name, listing, matching_names, quoted

MAX_TYPED = 2000  # Characters.
FILLERS = frozenset(
    {"a", "and", "at", "in", "into", "on", "the", "to", "toward", "towards", "with"}
)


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

    def __init__(self, line: str, fillers: frozenset[str] = FILLERS) -> None:
        check_length(line)
        self._line, self._fillers = line, fillers
        self._words = list(re.finditer(r"[^\s,]+", line))

    @property
    def next(self) -> str:
        """The next word in small letters; nothing at the end."""
        return self._words[0][0].casefold() if self._words else ""

    def skip(self, count: int = 1) -> None:
        del self._words[:count]

    def fitting(self, names: Sequence[str]) -> tuple[int, list[str]]:
        """How many of the next words some name fits, at most, and the names that fit them."""
        longest = max((len(re.findall(r"\w+|[^\w\s]+", name)) for name in names), default=1)
        for count in range(min(len(self._words), longest), 0, -1):
            if fitting := self._fitting_run(count, names):
                return count, fitting
        if not self._words or self.next in self._fillers:
            return 0, []
        # "rev green" is one name, though "rev" alone might be the revolver.
        pair = [re.escape(word[0].casefold()) for word in self._words[:2] if len(word[0]) > 2]
        patterns = {2: r"\w*\W+".join(pair)} if len(pair) == 2 and "," not in self._run(2) else {}
        for count, pattern in (patterns | {1: re.escape(self.next)}).items():
            start = re.compile(rf"(?<!\w){pattern}")
            if fitting := [name for name in names if start.search(name.casefold())]:
                return count, fitting
        return 1, []

    def more(self, names: Sequence[str]) -> bool:
        """Pass over words such as "with the", and say whether any others are left."""
        while self.next in self._fillers and not self.fitting(names)[1]:
            self.skip()
        return bool(self._words)

    def take(self, names: Sequence[str], what: str = "card") -> str:
        """The one name that comes next."""
        if not self.more(names):
            raise Unfinished(f"the line ends where a {what} should be.", names)
        count, fitting = self.fitting(names)
        typed = self._run(count)
        if len(fitting) > 1:
            raise BadName(f"{quoted(typed)} could be {listing(fitting, 'or')}. Say which.")
        self.skip(count)
        return fitting[0] if fitting else find_name(typed, names, what)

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
        fitting = [name for name in matching_names(run, names) if "," in name or "," not in run]
        if self._fillers.issuperset(words):  # The "the" of "with the rope" is not The Captain.
            return [name for name in fitting if name.casefold().split() == words]
        # Matching ignores punctuation, so "hall -" would swallow its dash.
        if count > 1 and not all(re.search(r"\w", word) for word in words):
            return [name for name in fitting if " ".join(words) in name.casefold()]
        return fitting


def check_length(line: str) -> None:
    """Refuse a line that nobody would type."""
    if len(line) > MAX_TYPED:
        raise BadName(f"that line is longer than the limit of {MAX_TYPED:,} characters.")


def read_cards(line: str, names: Iterable[str]) -> list[str]:
    """The names in a line, in the order typed. Raises `BadName` for words that fit none, or two."""
    return Words(line).take_all(list(names))


def read_name(line: str, names: Sequence[str], what: str) -> str:
    """The one name that a whole line stands for, or `BadName`."""
    words = Words(line)
    if not matching_names(line, names) and words.more(names) and words.fitting(names)[1]:
        name = words.take(names, what)
        if not words.more(()):
            return name
    return find_name(line, names, what)


def number_in(typed: str) -> int | None:
    """The whole number that was typed, if that is what was typed."""
    typed = typed.strip()
    return int(typed) if typed.isdecimal() and len(typed) < 10 else None


def by_number(typed: str, options: Sequence[str]) -> str | None:
    """The option with a number in its list, unless an option is itself called that."""
    number = number_in(typed) or 0
    return options[number - 1] if 0 < number <= len(options) and typed not in options else None


def place_typed(place: Place) -> str:
    """A place as `move` takes it."""
    return place if isinstance(place, str) else f"{place[0]},{place[1]}"
