"""Sets each game of a variant against the same game of the first variant."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement
from math import fsum

from clue_core import Ruleset
from clue_lab.firing import times_fired
from clue_lab.intervals import Estimate, paired, paired_shares, scaled, sums
from clue_lab.row import Row
from clue_lab.summary import Summary
from clue_lab.wins import lead_in

_COUNTS = ("turns", "rounds", "suggestions", "wrong_accusations")
_PRODUCTS = list(combinations_with_replacement(range(4), 2))

_Changes = defaultdict[tuple[str, object], float]


class Pairing:
    """Keeps a histogram of the differences in each measure, leaving out those of 0.

    What grows with the length of a game is compared only where neither game was cut off.
    """

    def __init__(self, first: Ruleset, other: Ruleset, counted: Sequence[str] = ()) -> None:
        self.games = self.changed = self._ended = 0
        self._counted = counted
        # Suspects pair by their place in the list, which means nothing if the lists differ in size.
        ours, theirs = first.characters, other.characters
        self._twin = dict(zip(ours, theirs, strict=True)) if len(ours) == len(theirs) else {}
        self._both_played: Counter[str] = Counter()
        self._differences: defaultdict[tuple[str, object], Counter[float]] = defaultdict(Counter)
        self._walking = _Ratios()

    def add(self, first: Row, other: Row) -> None:
        """Count one more pair of games."""
        self.games += 1
        changes: _Changes = defaultdict(int)
        if not first.cut_off and not other.cut_off:
            self._ended += 1
            self._walking.add(first.walking_turns, first.turns, other.walking_turns, other.turns)
            self._add_lengths(first, -1, changes)
            self._add_lengths(other, 1, changes)
        _add_outcome(first, -1, changes)
        _add_outcome(other, 1, changes)
        for suspect in first.suspects:
            if (twin := self._twin.get(suspect)) in other.suspects:
                self._both_played[twin] += 1
                changes["suspects", twin] = other.winners.count(twin) - first.winners.count(suspect)
        if any(changes.values()) or first.walking_turns != other.walking_turns:
            self.changed += 1
        for measure, change in changes.items():
            if change:
                self._differences[measure][change] += 1

    def _add_lengths(self, row: Row, sign: int, changes: _Changes) -> None:
        for key in _COUNTS:
            changes[key, None] += sign * getattr(row, key)
        changes["minutes", None] += sign * row.seconds
        for name in self._counted:
            changes["fired", name] += sign * times_fired(row.fired, name)

    def estimates(
        self, first: Summary, other: Summary
    ) -> Iterator[tuple[str, str | None, Estimate]]:
        """The other variant's figure less the first's, after its `measure` and its `of`."""
        for key in _COUNTS:
            yield key, None, self._mean(key, None, self._ended)
        yield "minutes", None, scaled(self._mean("minutes", None, self._ended), 60)
        yield "walking_share", None, self._walking.difference()
        for name in self._counted:
            yield "fired", name, self._mean("fired", name, self._ended)
        for key in ("out", "won"):
            yield key, None, self._share(key, None, self.games)
        for ending in {**first.endings, **other.endings}:
            yield "endings", ending, self._share("endings", ending, self.games)
        if first.lead and other.lead:
            yield "skill", other.lead.bot, self._mean("skill", None, self.games)
        # With another number of players or of winners, every rate moves, and that tells nothing.
        if (len(first.seats), len(first.teams)) == (len(other.seats), len(other.teams)):
            yield from self._wins(other)

    def _wins(self, other: Summary) -> Iterator[tuple[str, str | None, Estimate]]:
        for index, label in enumerate(other.player_labels):
            yield "players", label, self._share("players", index, self.games)
        for bot in other.bots if other.lead else ():
            yield "bots", bot.name, scaled(self._share("bots", bot.name, self.games), bot.copies)
        kind = "teams" if other.teams else "seats"
        for side in other.teams or other.seats:
            yield kind, side.name, self._share(kind, side.name, self.games)
        for suspect in self._twin.values():
            if games := self._both_played[suspect]:
                yield "suspects", suspect, self._share("suspects", suspect, games)

    def _mean(self, key: str, of: object, games: int) -> Estimate:
        return paired(games, *sums(self._differences[key, of])[1:])

    def _share(self, key: str, of: object, games: int) -> Estimate:
        changes = self._differences[key, of]
        if any(abs(change) > 1 for change in changes):  # Like bots have shared a win.
            return self._mean(key, of, games)
        return paired_shares(games, gained=changes[1], lost=changes[-1])


def _add_outcome(row: Row, sign: int, changes: _Changes) -> None:
    changes["skill", None] += sign * (lead_in(row) or 0)
    changes["endings", row.ending] += sign
    if row.out:
        changes["out", None] += sign
    if row.winners:
        changes["won", None] += sign
    for team in row.winning_teams:
        changes["teams", str(team)] += sign
    for won in row.winning_players:
        changes["players", won] += sign
        changes["bots", row.bots[won]] += sign
        changes["seats", str(row.seats[won])] += sign


class _Ratios:
    """The difference between two shares of turns, a/b and c/d, each a ratio of totals over games.

    The turns of a game are not independent, so the game is the unit. By the delta method, a game
    moves the difference by a weighted sum of its four counts, and the spread of that sum comes
    from the totals of their products.
    """

    def __init__(self) -> None:
        self._games = 0
        self._totals = [0] * 4
        self._products = dict.fromkeys(_PRODUCTS, 0)

    def add(self, *counts: int) -> None:
        self._games += 1
        self._totals = [total + count for total, count in zip(self._totals, counts, strict=True)]
        for i, j in _PRODUCTS:
            self._products[i, j] += counts[i] * counts[j]

    def difference(self) -> Estimate:
        games, (a, b, c, d) = self._games, self._totals
        b, d = max(b, 1), max(d, 1)  # A plugin may end every game before its first turn.
        value = c / d - a / b
        weights = [games * weight for weight in (-1 / b, a / b**2, 1 / d, -c / d**2)]
        spread = fsum(  # The last digits of `sum` differ between versions of Python.
            weights[i] * weights[j] * product * (1 if i == j else 2)
            for (i, j), product in self._products.items()
        )
        return paired(games, games * value, games * value**2 + max(0, spread), unit=games / d)
