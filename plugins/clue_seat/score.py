"""The score of an evening's games, by person."""

from collections.abc import Mapping
from typing import Any, Self

from attrs import asdict, field, frozen

from clue_core import Ended, Player, Wording


@frozen
class Score:
    """It is the same for every seat. Whoever holds the table keeps it, as `to_data` gives it."""

    games: int = 0
    wins: Mapping[str, int] = field(factory=dict)  # Of each person who has played.
    bots: int = 0  # Games that only bots won.
    latest: str = ""  # Tells the latest game from any other, so that none counts twice.

    def after(self, game: str, ended: Ended, people: Mapping[Player, str]) -> "Score":
        """With one more game. `people` has a name for each person, by the character they played."""
        if game == self.latest:
            return self
        won = {name for player, name in people.items() if player in ended.winners}
        wins = dict.fromkeys(people.values(), 0) | dict(self.wins)
        wins |= {name: wins[name] + 1 for name in won}
        bots = self.bots + 1 if ended.winners and not won else self.bots
        return Score(self.games + 1, wins, bots, game)

    def rows(self, words: Wording) -> list[tuple[str, int]]:
        """Each person with their wins, the most first, and then the bots if they have won any."""
        rows = sorted(self.wins.items(), key=lambda row: -row[1])
        return [*rows, (words.say("seat.score.bots"), self.bots)] if self.bots else rows

    def text(self, words: Wording) -> str:
        """The whole score as one sentence."""
        rows = [words.say("seat.score.row", name=name, wins=n) for name, n in self.rows(words)]
        return words.say("seat.score", count=self.games, rows=", ".join(rows))

    def to_data(self) -> dict[str, Any]:
        """As JSON takes it."""
        return asdict(self)

    @classmethod
    def from_data(cls, data: object) -> Self:
        """What `to_data` gave. Anything else starts a fresh score."""
        match data:
            case {
                "games": int(games),
                "wins": dict(wins),
                "bots": int(bots),
                "latest": str(latest),
            }:
                if all(isinstance(count, int) for count in wins.values()):
                    return cls(games, wins, bots, latest)
        return cls()
