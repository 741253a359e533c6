"""Who wins: rates, and how far a stronger bot leads."""

from collections.abc import Sequence
from typing import Any

from attrs import frozen

from clue_lab.intervals import Interval, wilson


@frozen
class Wins:
    """The wins of a bot, a seat, a character or a power's holders, in their games."""

    name: str
    wins: int
    games: int
    copies: int = 1  # Like bots are pooled, and their rate is that of one of them.

    @property
    def win_rate(self) -> float:
        """The share of those games won; 0 if there were none."""
        return self.wins / self.games / self.copies if self.games else 0.0

    @property
    def interval(self) -> Interval:
        """Wilson's 95% interval for the win rate."""
        low, high = wilson(self.wins, self.games)
        return low / self.copies, high / self.copies

    def to_json(self) -> dict[str, Any]:
        """The counts, the rate and its interval."""
        counts = {"games": self.games, "wins": self.wins}
        return counts | {"win_rate": self.win_rate, "interval": list(self.interval)}


@frozen
class Lead:
    """By how much one kind of bot's win rate is above that of the other bots."""

    bot: str
    value: float
    interval: Interval | None


def leader(bots: Sequence[str]) -> str | None:
    """The bot whose lead measures skill: the expert, or else the first. Like bots have none."""
    return None if len({*bots}) == 1 else "expert" if "expert" in bots else bots[0]


def lead_in(bots: Sequence[str], winner: int | None) -> tuple[int, int]:
    """One game's part in the lead, as a whole number and what to divide it by."""
    best = leader(bots)
    ours = bots.count(best) if best else 0
    theirs = len(bots) - ours
    points = 0 if winner is None or not best else theirs if bots[winner] == best else -ours
    return points, max(1, ours * theirs)
