"""Sets each game of a variant against the same game of the first variant."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations_with_replacement
from math import fsum

from clue_core import Ruleset
from clue_lab.intervals import Estimate, paired, paired_shares, scaled, sums
from clue_lab.row import Row
from clue_lab.summary import Summary
from clue_lab.wins import lead_in

_COUNTS = ("turns", "rounds", "suggestions", "wrong_accusations")
_PRODUCTS = list(combinations_with_replacement(range(4), 2))


class Pairing:
    """Keeps a histogram of the differences in each measure, leaving out those of 0."""

    def __init__(self, first: Ruleset, other: Ruleset) -> None:
        self.games = self.changed = 0
        # Suspects pair by their place in the list, which means nothing if the lists differ in size.
        ours, theirs = first.characters, other.characters
        self._twin = dict(zip(ours, theirs, strict=True)) if len(ours) == len(theirs) else {}
        self._both_played: Counter[str] = Counter()
        self._differences: defaultdict[tuple[str, object], Counter[int]] = defaultdict(Counter)
        self._walking = _Ratios()

    def add(self, first: Row, other: Row) -> None:
        """Count one more pair of games."""
        self.games += 1
        self._walking.add(first.walking_turns, first.turns, other.walking_turns, other.turns)
        shared = [twin for it in first.suspects if (twin := self._twin.get(it)) in other.suspects]
        self._both_played.update(shared)
        changes: Counter[tuple[str, object]] = Counter()
        twin = self._twin.get(first.winner or "")
        for row, winner, sign in ((first, twin, -1), (other, other.winner, 1)):
            for key in _COUNTS:
                changes[key, None] += sign * getattr(row, key)
            changes["minutes", None] += sign * row.seconds
            changes["skill", None] += sign * lead_in(row.bots, row.winning_player)[0]
            changes["endings", row.ending] += sign
            if (won := row.winning_player) is not None:
                changes["players", won] += sign
                changes["bots", row.bots[won]] += sign
                changes["seats", str(row.seats[won])] += sign
            if winner in shared:
                changes["suspects", winner] += sign
        if any(changes.values()) or first.walking_turns != other.walking_turns:
            self.changed += 1
        for measure, change in changes.items():
            if change:
                self._differences[measure][change] += 1

    def estimates(
        self, first: Summary, other: Summary
    ) -> Iterator[tuple[str, str | None, Estimate]]:
        """The other variant's figure less the first's, after its `measure` and its `of`."""
        for key in _COUNTS:
            yield key, None, paired(self.games, *sums(self._differences[key, None])[1:])
        seconds = paired(self.games, *sums(self._differences["minutes", None])[1:])
        yield "minutes", None, scaled(seconds, 60)
        yield "walking_share", None, self._walking.difference()
        for ending in {**first.endings, **other.endings}:
            yield "endings", ending, self._share("endings", ending, self.games)
        for index, label in enumerate(other.player_labels):
            yield "players", label, self._share("players", index, self.games)
        if other.lead:
            unit = lead_in([it.name for it in other.players], None)[1]
            lead = paired(self.games, *sums(self._differences["skill", None])[1:], unit=unit)
            yield "skill", other.lead.bot, scaled(lead, unit)
            for bot in other.bots:
                yield (
                    "bots",
                    bot.name,
                    scaled(self._share("bots", bot.name, self.games), bot.copies),
                )
        for seat in other.seats:
            yield "seats", seat.name, self._share("seats", seat.name, self.games)
        for suspect in self._twin.values():
            if games := self._both_played[suspect]:
                yield "suspects", suspect, self._share("suspects", suspect, games)

    def _share(self, key: str, of: object, games: int) -> Estimate:
        changes = self._differences[key, of]
        return paired_shares(games, gained=changes[1], lost=changes[-1])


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
