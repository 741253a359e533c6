"""What many games of one variant come to. Only counts are kept, so memory stays flat."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import attrs
from attrs import frozen

from clue_core import Room, Ruleset
from clue_lab.intervals import Interval, mean_interval, quantile, sums, wilson
from clue_lab.row import Row


@frozen
class Length:
    """How long games last, in turns or in rounds. `interval` is that of the mean."""

    mean: float
    interval: Interval | None
    median: float
    p90: float
    counts: Mapping[int, int] = attrs.field(repr=False)  # How many games had each length.


@frozen
class Wins:
    """The wins of a bot, a seat or a suspect, in the games that they played."""

    name: str
    wins: int
    games: int

    @property
    def win_rate(self) -> float:
        """The share of those games won; 0 if there were none."""
        return self.wins / self.games if self.games else 0.0

    @property
    def interval(self) -> Interval:
        """Wilson's 95% interval for the win rate."""
        return wilson(self.wins, self.games)


@frozen
class Summary:
    """The games of one variant. Unfinished ones count in every figure."""

    name: str
    seed: str
    games: int
    turns: Length
    rounds: Length
    suggestions: float  # In a game, on average.
    walking_share: float  # Of all turns.
    wrong_accusations: float  # In a game, on average.
    endings: Mapping[str, int]  # Games, by the reason that they ended.
    players: tuple[Wins, ...]  # In the order given, each named for its bot.
    seats: tuple[Wins, ...]  # In turn order, named "1", "2" and so on.
    suspects: tuple[Wins, ...]  # All of the ruleset's, in its order.
    hand_sizes: tuple[int, ...]  # By seat.
    entered: Mapping[Room, int]  # The moves that ended in each room, in all the games.
    notes: tuple[str, ...] = ()  # What a reader of the figures should know.

    @property
    def unfinished(self) -> int:
        """The games in which the rounds ran out."""
        return self.endings.get("rounds", 0)

    @property
    def player_labels(self) -> list[str]:
        """The players' bots, numbered where one plays twice."""
        bots = [player.name for player in self.players]
        return [bot if bots.count(bot) == 1 else f"{bot} #{n}" for n, bot in enumerate(bots, 1)]

    def to_json(self) -> dict[str, Any]:
        """What `clue simulate --json` prints."""
        seats = enumerate(zip(self.seats, self.hand_sizes, strict=True), 1)
        return {
            "name": self.name,
            "seed": self.seed,
            "games": self.games,
            "unfinished": self.unfinished,
            "turns": _length_json(self.turns),
            "rounds": _length_json(self.rounds),
            "suggestions": self.suggestions,
            "walking_share": self.walking_share,
            "wrong_accusations": self.wrong_accusations,
            "endings": dict(self.endings),
            "players": [{"bot": it.name} | _wins_json(it) for it in self.players],
            "seats": [{"seat": n, "hand_size": size} | _wins_json(it) for n, (it, size) in seats],
            "suspects": [{"suspect": it.name} | _wins_json(it) for it in self.suspects],
            "entered": dict(self.entered),
            "notes": list(self.notes),
        }


def _length_json(length: Length) -> dict[str, Any]:
    interval = length.interval and list(length.interval)
    return {"mean": length.mean, "interval": interval, "median": length.median, "p90": length.p90}


def _wins_json(wins: Wins) -> dict[str, Any]:
    counts = {"games": wins.games, "wins": wins.wins}
    return counts | {"win_rate": wins.win_rate, "interval": list(wins.interval)}


class Tally:
    """Adds up the rows of one variant."""

    def __init__(self, ruleset: Ruleset, seed: str) -> None:
        self.games = 0
        self._seed = seed
        self._played = dict.fromkeys(ruleset.cards.suspects, 0)
        self._entered = dict.fromkeys(ruleset.layout.rooms if ruleset.layout else (), 0)
        self._turns: Counter[int] = Counter()
        self._rounds: Counter[int] = Counter()
        self._endings: Counter[str] = Counter()
        self._wins: Counter[tuple[str, int | str]] = Counter()
        self._suggestions = self._walking_turns = self._wrong_accusations = 0

    def add(self, row: Row) -> None:
        """Count one more game."""
        self.games += 1
        self._last = row
        self._turns[row.turns] += 1
        self._rounds[row.rounds] += 1
        self._endings[row.ending] += 1
        self._suggestions += row.suggestions
        self._walking_turns += row.walking_turns
        self._wrong_accusations += row.wrong_accusations
        for suspect in row.suspects:
            self._played[suspect] += 1
        for room, count in row.entered.items():
            self._entered[room] += count
        if (won := row.winning_player) is not None:
            self._wins["player", won] += 1
            self._wins["seat", row.seats[won]] += 1
            self._wins["suspect", row.suspects[won]] += 1

    def summary(self, notes: Sequence[str]) -> Summary:
        """The games so far, of which there must be one."""
        games, last, wins = self.games, self._last, self._wins
        hands = dict(sorted(zip(last.seats, last.hand_sizes, strict=True)))
        return Summary(
            name=last.variant,
            seed=self._seed,
            games=games,
            turns=_length(self._turns),
            rounds=_length(self._rounds),
            suggestions=self._suggestions / games,
            walking_share=self._walking_turns / max(1, sums(self._turns)[1]),
            wrong_accusations=self._wrong_accusations / games,
            endings=dict(self._endings.most_common()),
            players=tuple(Wins(bot, wins["player", n], games) for n, bot in enumerate(last.bots)),
            seats=tuple(Wins(str(seat), wins["seat", seat], games) for seat in hands),
            suspects=tuple(Wins(it, wins["suspect", it], n) for it, n in self._played.items()),
            hand_sizes=tuple(hands.values()),
            entered=dict(self._entered),
            notes=tuple(notes),
        )


def _length(counts: Mapping[int, int]) -> Length:
    games, total, squares = sums(counts)
    interval = mean_interval(games, total, squares)
    return Length(
        mean=total / games,
        interval=interval and (max(0.0, interval[0]), interval[1]),
        median=quantile(counts, 0.5),
        p90=quantile(counts, 0.9),
        counts=dict(sorted(counts.items())),
    )
