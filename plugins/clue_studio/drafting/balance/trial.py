"""Plays a ruleset with bots, and counts where they go and who wins."""

import time
from collections import Counter
from random import Random

import attrs
from attrs import define, field

from clue_core import Lineup, Moved, Place, Plugins, Ruleset, Seat, Table
from clue_lab import ObservedPlugins, Row, Troubles, Wins, measure

CAREFUL, CASUAL = "logic", "casual"


@define
class Trial:
    """What some games came to."""

    ruleset: Ruleset
    seats: int
    turns: list[int] = field(factory=list)  # Of each game.
    unfinished: int = 0
    walking_turns: int = 0  # With a roll or a move, and no suggestion or accusation.
    stops: Counter[Place] = field(factory=Counter)  # Where moves ended.
    played: Counter[str] = field(factory=Counter)
    won: Counter[str] = field(factory=Counter)
    cut_short: bool = False  # By the clock, so another run may count other games.
    bot: str = CAREFUL
    troubles: Troubles = field()
    teams_won: Counter[int] = field(factory=Counter)
    games_won: int = 0
    games_with_out: int = 0
    ended_turns: int = 0  # These two are totals over the games that were not cut off.
    ended_seconds: int = 0

    @troubles.default
    def _no_troubles(self) -> Troubles:
        return Troubles(self.ruleset)

    @property
    def ended(self) -> int:
        """How many games ended by the rules."""
        return len(self.turns) - self.troubles.cut_off

    @property
    def out(self) -> Wins:
        """The games in which somebody was put out, as a rate with an interval."""
        return Wins("out", self.games_with_out, len(self.turns))

    @property
    def team_wins(self) -> list[Wins]:
        """Each team's wins, where there are several. The first has the first player."""
        teams = range(1, self.ruleset.setup.teams + 1)
        wins = [Wins(f"team {team}", self.teams_won[team], len(self.turns)) for team in teams]
        return wins if len(wins) > 1 else []

    @property
    def wins(self) -> list[Wins]:
        """Each character's wins, in the games where they were played."""
        return [Wins(it, self.won[it], self.played[it]) for it in self.ruleset.characters]

    @property
    def visits(self) -> dict[str, float]:
        """How often each room with a card is entered, where an even share is 1."""
        rooms = self.ruleset.cards.rooms
        total = sum(self.stops[room] for room in rooms) or 1
        return {room: self.stops[room] * len(rooms) / total for room in rooms}

    def add(self, table: Table, row: Row) -> None:
        """Count a game that is over, by the lab's row for it, and where its moves ended."""
        self.turns.append(row.turns)
        self.walking_turns += row.walking_turns
        self.stops.update(event.to for event in table.events if isinstance(event, Moved))
        self.played.update(row.suspects)
        self.won.update(row.winners)
        self.teams_won.update(row.winning_teams)
        self.troubles.add(row)
        if row.ending == "rounds":
            self.unfinished += 1
        if row.winners:
            self.games_won += 1
        if row.out:
            self.games_with_out += 1
        if not row.cut_off:
            self.ended_turns += row.turns
            self.ended_seconds += row.seconds


@attrs.frozen
class Budget:
    """When to stop. Games and turns give one result for one seed; the clock is for slow games."""

    games: int
    turns: int | None = None
    seconds: float | None = None


def by_lot(ruleset: Ruleset) -> Ruleset:
    """With a random first player, so that no character's wins are really those of a seat."""
    return attrs.evolve(ruleset, setup=attrs.evolve(ruleset.setup, first="random"))


def nearest_seats(ruleset: Ruleset, wanted: int) -> int:
    """So many players, or the nearest number that a ruleset allows."""
    return min(ruleset.player_counts, key=lambda it: abs(it - wanted))


def play(trial: Trial, plugins: Plugins, seed: str, budget: Budget) -> Trial:
    """Add games, unless they do not end. The characters and the first player are drawn by lot."""
    ruleset, seats = trial.ruleset, trial.seats
    deadline = time.monotonic() + (budget.seconds or float("inf"))
    seating, turns = Random(f"seating {seed}".encode(errors="backslashreplace")), 0
    observed = ObservedPlugins(plugins)
    with Lineup(by_lot(ruleset), [Seat(trial.bot)] * seats, observed) as lineup:
        for game in range(budget.games):
            if trial.troubles.endless:
                break
            suspects = seating.sample(ruleset.characters, seats)
            with lineup.table(f"{seed}/{game}", suspects=suspects) as table:
                while table.step():
                    if time.monotonic() > deadline:
                        trial.cut_short = True
                        return trial
            trial.add(table, measure(table, deeds=observed.take_deeds()))
            turns += trial.turns[-1]
            if budget.turns and turns >= budget.turns:
                break
    return trial
