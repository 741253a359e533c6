"""Who wins: rates, and how far a stronger bot leads."""

from collections.abc import Sequence
from typing import Any

from attrs import frozen

from clue_lab.intervals import Interval, wilson
from clue_lab.row import Row


@frozen
class Wins:
    """The wins of a bot, a seat, a character or a power's holders, in their games."""

    name: str
    wins: int
    games: int
    copies: int = 1  # Like bots are pooled, and their rate is that of one of them.
    shared: bool = False  # Several copies may win one game.

    @property
    def win_rate(self) -> float:
        """The share of those games won; 0 if there were none."""
        return self.wins / self.games / self.copies if self.games else 0.0

    @property
    def interval(self) -> Interval:
        """Wilson's 95% interval for the win rate."""
        if self.shared:  # A game gives a share from 0 to 1, which varies no more than a yes or no.
            return wilson(self.wins / self.copies, self.games)
        low, high = wilson(self.wins, self.games)
        return low / self.copies, high / self.copies

    def to_json(self) -> dict[str, Any]:
        """The counts, the rate and its interval."""
        counts = {"games": self.games, "wins": self.wins}
        return counts | {"win_rate": self.win_rate, "interval": list(self.interval)}


@frozen
class Lead:
    """By how much one kind of bot's win rate is above that of its rivals."""

    bot: str
    value: float
    interval: Interval | None


def leader(bots: Sequence[str]) -> str | None:
    """The bot whose lead measures skill: the expert, or else the first. Like bots have none."""
    return None if len({*bots}) == 1 else "expert" if "expert" in bots else bots[0]


def lead_in(row: Row) -> float | None:
    """One game's part in the lead: the share of the leaders who won, less that of their rivals.

    A partner wins with a leader, and so is no rival. A game with no rivals has no lead.
    """
    best, players = leader(row.bots), range(len(row.bots))
    ours = [n for n in players if row.bots[n] == best]
    theirs = [n for n in players if n not in ours]
    if row.teams:
        our_teams = {row.teams[n] for n in ours}
        if len({*row.teams}) == 1:
            return None
        # Where every team has a leader, all who are left are somebody's rivals.
        theirs = [n for n in theirs if row.teams[n] not in our_teams] or theirs
    if not ours:
        return None
    won = {*row.winning_players}
    return len(won.intersection(ours)) / len(ours) - len(won.intersection(theirs)) / len(theirs)
