"""Whether any seat, character or power wins more than its share, and how to say so."""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil
from typing import Any

from attrs import frozen

from clue_core import Ruleset, listing, quoted
from clue_lab.intervals import holm, share_p
from clue_lab.wins import Wins
from clue_mechanics import mechanics_of

_NO_WINNER = "Nobody won a game, so there is nothing to judge."
_WIDE = 0.1  # An interval that could hide an edge which players would notice.


@frozen
class Share:
    """A seat, a character or a power, against an even share of the wins."""

    kind: str  # "seat", "character" or "power".
    wins: Wins
    even: float
    clear: bool  # Whether it is off by more than luck, allowing for the number looked at.

    def to_json(self) -> dict[str, Any]:
        """Its entry in `fairness`."""
        verdict = {"even": self.even, "clear": self.clear}
        return {"kind": self.kind, "name": self.wins.name, **self.wins.to_json(), **verdict}


def order_is_fixed(ruleset: Ruleset) -> bool:
    """Whether some characters always play before others, which mixes them up with their seats."""
    return ruleset.setup.first != "random"


def shares(ruleset: Ruleset, seats: Sequence[Wins], characters: Sequence[Wins]) -> list[Share]:
    """Each seat, character and power against an even share. No power is judged in a fixed order.

    A power that one character has gets that character's verdict, and is no further test.
    """
    even = sum(it.wins for it in seats) / seats[0].games / len(seats)
    holders = {} if order_is_fixed(ruleset) else _holders(ruleset)
    powers = [
        Wins(power, sum(it.wins for it in who), sum(it.games for it in who))
        for power, names in holders.items()
        for who in [[it for it in characters if it.name in names]]
    ]
    shared = [it for it in powers if len(holders[it.name]) > 1]
    found = against_even({"seat": seats, "character": characters, "power": shared}, even)
    clear = {it.wins.name for it in found if it.kind == "character" and it.clear}
    alone = [it for it in powers if it.games and it not in shared]
    return found + [Share("power", it, even, holders[it.name] <= clear) for it in alone]


def against_even(groups: Mapping[str, Sequence[Wins]], even: float) -> list[Share]:
    """Test all of some groups together, by Holm's method."""
    played = [(kind, wins) for kind, group in groups.items() for wins in group if wins.games]
    clear = holm([share_p(wins.wins, wins.games, even) for _, wins in played])
    return [Share(*it, even, off) for it, off in zip(played, clear, strict=True)]


def verdict(ruleset: Ruleset, found: Sequence[Share]) -> Iterator[str]:
    """The shares in sentences, for a reader who knows no statistics."""
    if not found[0].even:
        yield _NO_WINNER
        return
    yield f"An even share is {_in_100(found[0].even)} wins in 100 games."
    fixed, holders = order_is_fixed(ruleset), _holders(ruleset)
    for kind in ("seat", "character", "power"):
        group = [it for it in found if it.kind == kind]
        if kind == "power":  # One character's power is told with that character.
            group = [it for it in group if len(holders[it.wins.name]) > 1]
        clear = sorted((it for it in group if it.clear), key=lambda it: -it.wins.win_rate)
        for share in clear:
            wins, who = share.wins, _subject(share, {} if fixed else holders)
            way, ends = "ahead" if wins.win_rate > share.even else "behind", wins.interval
            rate = f"{_in_100(wins.win_rate)} wins in 100 ({' to '.join(map(_in_100, ends))})"
            yield f"{who} is {way}: {rate}."
        if rest := [it for it in group if not it.clear]:
            yield _unclear(f"other {kind}" if clear else kind, rest)
    if fixed:
        yield "The order of play is fixed, so a character's wins include those of its seat."
    if max(it.wins.interval[1] - it.wins.interval[0] for it in found) > _WIDE:
        yield "Four times as many games would halve the doubt."


def short_verdict(found: Sequence[Share]) -> str:
    """Only who is ahead and who is behind, for one variant among several."""
    if not found[0].even:
        return _NO_WINNER
    named: dict[str, list[str]] = {"Ahead": [], "Behind": []}
    for share in (it for it in found if it.clear):
        forms = {"seat": "seat {}", "character": "{}", "power": 'whoever has "{}"'}
        way = "Ahead" if share.wins.win_rate > share.even else "Behind"
        named[way].append(forms[share.kind].format(share.wins.name))
    told = " ".join(f"{way}: {listing(names)}." for way, names in named.items() if names)
    return told or _unclear("seat or character", found)


def _unclear(what: str, group: Sequence[Share]) -> str:
    doubt = ceil(100 * max(abs(end - it.even) for it in group for end in it.wins.interval))
    return f"No {what} is clearly ahead or behind, though one could be off by up to {doubt} in 100."


def _holders(ruleset: Ruleset) -> dict[str, set[str]]:
    """Who has each power that not everyone has."""
    powers, everyone = mechanics_of(ruleset).powers.items(), {*ruleset.characters}
    return {name: {*it.player} for name, it in powers if it.player and {*it.player} < everyone}


def _subject(share: Share, holders: Mapping[str, set[str]]) -> str:
    name = share.wins.name
    if share.kind != "character":
        return f"Seat {name}" if share.kind == "seat" else f"Whoever has {quoted(name)}"
    own = [quoted(power) for power, who in holders.items() if who == {name}]
    return f"{name}, who has {listing(own)}," if own else name


def _in_100(share: float) -> str:
    return f"{100 * share:.1f}".removesuffix(".0")
