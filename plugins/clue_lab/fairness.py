"""Whether any seat, team, character or power wins more than its share, and how to say so."""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil
from typing import Any

from attrs import frozen

from clue_core import Ruleset, capitalised, listing, quoted
from clue_lab.intervals import ALPHA, Figure, holm, share_p, stretch_for, wilson
from clue_lab.wins import Wins
from clue_mechanics import mechanics_of

_NO_WINNER = "Nobody won a game, so there is nothing to judge."
_SUBJECTS = {"seat": "seat {}", "team": "team {}", "character": "{}", "power": 'whoever has "{}"'}
_WIDE = 0.1  # An interval that could hide an edge which players would notice.


@frozen
class Share:
    """A seat, a team, a character or a power, against an even share of the wins."""

    kind: str  # "seat", "team", "character" or "power".
    wins: Wins
    even: float
    clear: bool  # Whether it is off by more than luck, allowing for the number looked at.

    @property
    def is_ahead(self) -> bool:
        """Whether it has won more than its share, clearly or not."""
        return self.wins.win_rate > self.even

    @property
    def subject(self) -> str:
        """What a sentence calls it."""
        return _SUBJECTS[self.kind].format(self.wins.name)

    def to_json(self) -> dict[str, Any]:
        """Its entry in `fairness`."""
        verdict = {"even": self.even, "clear": self.clear}
        return {"kind": self.kind, "name": self.wins.name, **self.wins.to_json(), **verdict}


def order_is_fixed(ruleset: Ruleset) -> bool:
    """Whether some characters always play before others, which mixes them up with their seats."""
    return ruleset.setup.first != "random"


def shares(
    ruleset: Ruleset, seats: Sequence[Wins], characters: Sequence[Wins], teams: Sequence[Wins] = ()
) -> list[Share]:
    """Each seat, character and power against an even share. No power is judged in a fixed order.

    Teams stand in for their seats, and where all are on one side there are neither. A power that
    one character has gets that character's verdict, and is no further test.
    """
    even = _mean_rate(seats)
    sides = {"team": teams} if teams else {"seat": seats}
    if len(teams or seats) == 1:
        sides = {}
    holders = {} if order_is_fixed(ruleset) and len(seats) > 1 else _holders(ruleset)
    powers = [
        Wins(power, sum(it.wins for it in who), sum(it.games for it in who))
        for power, names in holders.items()
        for who in [[it for it in characters if it.name in names]]
    ]
    shared = [it for it in powers if len(holders[it.name]) > 1]
    found = against_even(sides | {"character": characters, "power": shared}, even)
    clear = {it.wins.name for it in found if it.kind == "character" and it.clear}
    alone = [it for it in powers if it.games and it not in shared]
    return found + [Share("power", it, even, holders[it.name] <= clear) for it in alone]


def against_even(
    groups: Mapping[str, Sequence[Wins]], even: float, risk: float = ALPHA
) -> list[Share]:
    """Test all of some groups together, by Holm's method."""
    played = [(kind, wins) for kind, group in groups.items() for wins in group if wins.games]
    evens = {kind: _mean_rate(groups[kind]) if kind == "team" else even for kind, _ in played}
    clear = holm([share_p(wins.wins, wins.games, evens[kind]) for kind, wins in played], risk)
    return [
        Share(kind, it, evens[kind], off) for (kind, it), off in zip(played, clear, strict=True)
    ]


def shares_worth_telling(
    ruleset: Ruleset, seats: Sequence[Wins], characters: Sequence[Wins], teams: Sequence[Wins] = ()
) -> list[Share]:
    """Less characters that only repeat their seats, and powers that only repeat a character."""
    holders, players = _holders(ruleset), len(seats)
    is_fixed = order_is_fixed(ruleset) and players > 1
    if is_fixed and (players == len(ruleset.characters) or not holders):
        characters = ()
    found = shares(ruleset, seats, characters, teams)
    return [it for it in found if it.kind != "power" or len(holders[it.wins.name]) > 1]


def largest_gap(found: Sequence[Share]) -> Figure | None:
    """How far from even the most favoured or the most slighted is.

    The largest of many gaps is too large by luck, so each interval is stretched to hold for all.
    """
    if not found or not found[0].even:
        return None
    stretch = stretch_for(ALPHA / 2 / len(found))
    ends = [(*wilson(it.wins.wins, it.wins.games, stretch), it.even) for it in found]
    least = max(max(0.0, low - even, even - high) for low, high, even in ends)
    most = max(max(high - even, even - low) for low, high, even in ends)
    return Figure(max(abs(it.wins.win_rate - it.even) for it in found), (least, most))


def verdict(ruleset: Ruleset, found: Sequence[Share], won: Wins, players: int) -> Iterator[str]:
    """The shares in sentences, for a reader who knows no statistics. `won` counts any winner."""
    if not won.wins:
        yield _NO_WINNER
        return
    if players == 1:
        yield f"The one player has {_rate(won)}."
    elif ruleset.setup.teams == 1:
        yield f"All win or lose together: {_rate(won)}."
    else:
        whose = " for a team" if found[0].kind == "team" else ""
        yield f"An even share{whose} is {_in_100(found[0].even)} wins in 100 games."
    fixed, holders = order_is_fixed(ruleset) and players > 1, _holders(ruleset)
    for kind in _SUBJECTS:
        group = [it for it in found if it.kind == kind]
        clear = sorted((it for it in group if it.clear), key=lambda it: -it.wins.win_rate)
        for share in clear:
            who = _subject(share, {} if fixed else holders)
            yield f"{who} is {'ahead' if share.is_ahead else 'behind'}: {_rate(share.wins)}."
        if rest := [it for it in group if not it.clear]:
            yield _unclear(f"other {kind}" if clear else kind, rest)
    if fixed and any(it.kind == "character" for it in found):
        yield "The order of play is fixed, so a character's wins include those of its seat."
    if any(it.wins.interval[1] - it.wins.interval[0] > _WIDE for it in found):
        yield "Four times as many games would halve the doubt."


def short_verdict(found: Sequence[Share]) -> str:
    """Only who is ahead and who is behind, for one variant among several."""
    if not found:
        return "All win or lose together."
    if not found[0].even:
        return _NO_WINNER
    named: dict[str, list[str]] = {"Ahead": [], "Behind": []}
    for share in (it for it in found if it.clear):
        named["Ahead" if share.is_ahead else "Behind"].append(share.subject)
    told = " ".join(f"{way}: {listing(names)}." for way, names in named.items() if names)
    return told or _unclear(listing(dict.fromkeys(it.kind for it in found), "or"), found)


def _mean_rate(group: Sequence[Wins]) -> float:
    return sum(it.wins for it in group) / group[0].games / len(group)


def _rate(wins: Wins) -> str:
    return f"{_in_100(wins.win_rate)} wins in 100 ({' to '.join(map(_in_100, wins.interval))})"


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
        return capitalised(share.subject)
    own = [quoted(power) for power, who in holders.items() if who == {name}]
    return f"{name}, who has {listing(own)}," if own else name


def _in_100(share: float) -> str:
    return f"{100 * share:.1f}".removesuffix(".0")
