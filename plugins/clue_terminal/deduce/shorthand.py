"""One short typed line as an entry of the log: "ann plum rope hall bob".

A line is read by position (who, a card of each category, who showed), so players may be named
after suspects. Any run of a name's words will do, or the first letters of one word.
"""

import re
from collections.abc import Sequence
from typing import Any

from clue_core import (
    ASIDE,
    ENVELOPE,
    BadName,
    Card,
    find_name,
    listing,
    matching_names,
    quoted,
)
from clue_terminal.deduce.deal import one_of_each
from clue_terminal.deduce.entries import UNSEEN
from clue_terminal.deduce.names import means_me
from clue_terminal.deduce.notes import Notes

NOBODY = ("nobody", "none", "-")
VERBS = {
    **dict.fromkeys(["accused", "accuses", "accuse"], "accused"),
    **dict.fromkeys(["has", "have", "holds", "hold"], "has"),
    **dict.fromkeys(["lacks", "lack"], "lacks"),
}
_FILLERS = {"and", "at", "by", "in", "on", "or", "the", "with", "disproved"}
_FILLERS |= {"suggested", "suggests", "suggest", "showed", "shows", "show"}
_MOST_WORDS = 12  # In one name.


class Unfinished(BadName):
    """The line ends too soon. `expected` is what could come next, for completion."""

    def __init__(self, message: str, expected: Sequence[str]) -> None:
        super().__init__(message)
        self.expected = expected


class Words:
    """A typed line, taken from the left. A comma ends a name, unless the name has one itself."""

    def __init__(self, line: str) -> None:
        self._line = line
        # "a" alone may be short for Ann, so only "a card" is passed over.
        found = re.finditer(r"(?i)(?P<filler>(?<=showed) a card\b)|[^\s,]+", line)
        self._words = [word for word in found if not word["filler"]]

    @property
    def next(self) -> str:
        """The next word in small letters; nothing at the end."""
        return self._words[0][0].casefold() if self._words else ""

    def skip(self, count: int = 1) -> None:
        del self._words[:count]

    def fitting(self, names: Sequence[str]) -> tuple[int, list[str]]:
        """The names that fit as many of the next words as any does, and how many words that is."""
        for count in range(min(len(self._words), _MOST_WORDS), 0, -1):
            run = self._line[self._words[0].start() : self._words[count - 1].end()]
            fitting = [name for name in matching_names(run, names) if "," in name or "," not in run]
            # Matching ignores punctuation, which would let "hall -" swallow its dash.
            bare = not re.search(r"\w", self._words[count - 1][0])
            if bare or _FILLERS.issuperset(run.casefold().split()):
                fitting = [name for name in fitting if name.casefold().endswith(run.casefold())]
            if fitting:
                return count, fitting
        if not self._words or self.next in _FILLERS:
            return 0, []
        # "rev green" is one name, though "rev" alone might be the revolver.
        pair = [re.escape(word[0].casefold()) for word in self._words[:2] if len(word[0]) > 2]
        patterns = {2: r"\w*\W+".join(pair)} if len(pair) == 2 else {}
        for count, pattern in (patterns | {1: re.escape(self.next)}).items():
            if fitting := [
                name for name in names if re.search(rf"(?<!\w){pattern}", name.casefold())
            ]:
                return count, fitting
        return 1, []

    def more(self, names: Sequence[str]) -> bool:
        """Pass over words such as "with the", and say whether any others are left."""
        while self.next in _FILLERS and not self.fitting(names)[1]:
            self.skip()
        return bool(self._words)

    def take(self, names: Sequence[str], what: str) -> str:
        """The one name that comes next."""
        if not self.more(names):
            raise Unfinished(f"the line ends where a {what} should be.", names)
        count, fitting = self.fitting(names)
        typed = " ".join(word[0] for word in self._words[: count or 1])
        if len(fitting) > 1:
            raise BadName(f"{quoted(typed)} could be {listing(fitting, 'or')}. Say which.")
        self.skip(count)
        return fitting[0] if fitting else find_name(typed, names, what)

    def take_all(self, names: Sequence[str]) -> list[Card]:
        """The cards in the rest of the line."""
        cards = []
        while self.more(names):
            cards.append(self.take(names, "card"))
        return cards


def read_entry(line: str, notes: Notes) -> dict[str, Any]:
    """The keys of the entry that a line stands for, with full names. Raises `BadName`."""
    words = Words(line)
    who = _person(words, notes, notes.knowledge.owners)
    verb = VERBS.get(words.next)
    if verb in ("has", "lacks"):
        words.skip()
        if verb == "has" and re.search(r"(?i)\bone of\b", line) and words.next == "one":
            words.skip(2)
            verb = "has_one_of"
        elif verb == "has" and " or " in line.casefold():
            verb = "has_one_of"
        cards = [
            words.take(notes.ruleset.cards.all, "card"),
            *words.take_all(notes.ruleset.cards.all),
        ]
        return {"player": who, verb: cards}
    if who in (ENVELOPE, ASIDE):
        raise Unfinished(f"expected has or lacks after {who}.", ["has", "lacks"])
    if verb:
        words.skip()
        entry = {"by": who, "accused": _one_of_each(words, notes)}
    else:
        cards = _one_of_each(words, notes)
        entry = {"by": who, "suggested": cards, **_answers(words, notes, who, cards)}
    if words.more(()):
        raise BadName(f"the entry is complete before {quoted(words.next)}.")
    return entry


def _person(words: Words, notes: Notes, names: Sequence[str]) -> str:
    if notes.me and means_me(words.next, names):
        words.skip()
        return notes.me
    players = [name for name in names if name in notes.players]
    # "e" is East, if there is an East, and not the envelope.
    wordy = len(words.next) > 2 and matching_names(words.next, names)
    return words.take(players if words.fitting(players)[1] and not wordy else names, "player")


def _one_of_each(words: Words, notes: Notes) -> list[Card]:
    cards, named = notes.ruleset.cards, list[Card]()
    for _ in cards.categories:
        done = {cards.category_of[card] for card in named}
        left = [card for card in cards.all if cards.category_of[card] not in done]
        # A whole word from a category already named is a slip, not the start of something else.
        slip = words.more(cards.all) and not matching_names(words.next, left)
        if slip and (again := matching_names(words.next, cards.all)):
            kind = cards.category_of[again[0]]
            raise BadName(f"{again[0]} is the second of the {kind}: name one of each category.")
        named.append(words.take(left, "card"))
    return list(one_of_each(notes.ruleset, named))


def _answers(words: Words, notes: Notes, by: str, cards: list[Card]) -> dict[str, Any]:
    rivals = [player for player in notes.players if player != by]
    if not words.more(rivals):
        message = 'end the line with who showed a card, or with "nobody".'
        raise Unfinished(message, [*rivals, NOBODY[0]])
    if words.next in NOBODY and not matching_names(words.next, rivals):
        words.skip()
        return {}

    rules, deck = notes.ruleset.disproval, notes.ruleset.cards.all
    shown: dict[str, list[Card]] = {}
    while not shown or (rules.responders == "everyone" and words.more(rivals)):
        holder = _person(words, notes, notes.players)
        seen = shown.setdefault(holder, [])
        others = [it for it in rivals if it not in shown] if rules.responders == "everyone" else []
        in_sight = notes.me in (by, holder) or rules.seen_by == "everyone"
        while (not seen or rules.show == "all") and words.more([*deck, *others]):
            is_card = bool(words.fitting([card for card in cards if card not in seen])[1])
            is_player = others and (words.fitting(others)[1] or means_me(words.next, others))
            # A word that fits both is a card only where one would have been seen.
            if is_player and not (is_card and in_sight and not seen):
                break
            if words.next in UNSEEN:
                words.skip()
                break
            if not is_card and not words.fitting(deck)[1] and words.fitting(rivals)[1]:
                raise BadName("in these rules the asking stops at the first player who can show.")
            seen.append(words.take(cards if is_card else deck, "card"))

    groups = [seen[0] if len(seen) == 1 else seen or "" for seen in shown.values()]
    answers: dict[str, Any] = {"disproved_by": list(shown) if len(shown) > 1 else holder}
    if any(groups):
        answers["shown"] = groups if len(groups) > 1 else groups[0]
    return answers
