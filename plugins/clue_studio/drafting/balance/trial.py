"""Plays a ruleset with bots, and counts where they go and who wins."""

import time
from collections import Counter
from random import Random

import attrs
from attrs import define, field

from clue_core import (
    Lineup,
    Moved,
    Place,
    Plugins,
    Ruleset,
    Seat,
    Table,
)
from clue_lab import Wins, measure

BOT = "logic"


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

    def add(self, table: Table) -> None:
        """Count a game that is over, as the lab does, and where its moves ended."""
        row = measure(table)
        self.turns.append(row.turns)
        self.walking_turns += row.walking_turns
        self.stops.update(event.to for event in table.events if isinstance(event, Moved))
        self.played.update(row.suspects)
        if row.ending == "rounds":
            self.unfinished += 1
        if row.winner:
            self.won[row.winner] += 1


@attrs.frozen
class Budget:
    """When to stop. Games and turns give one result for one seed; the clock is for slow games."""

    games: int
    turns: int | None = None
    seconds: float | None = None


def by_lot(ruleset: Ruleset) -> Ruleset:
    """With a random first player, so that no character's wins are really those of a seat."""
    return attrs.evolve(ruleset, setup=attrs.evolve(ruleset.setup, first="random"))


def play(trial: Trial, plugins: Plugins, seed: str, budget: Budget) -> Trial:
    """Add games. The characters and the first player are drawn by lot."""
    ruleset, seats = trial.ruleset, trial.seats
    deadline = time.monotonic() + (budget.seconds or float("inf"))
    seating, turns = Random(f"seating {seed}"), 0
    with Lineup(by_lot(ruleset), [Seat(BOT)] * seats, plugins) as lineup:
        for game in range(budget.games):
            suspects = seating.sample(ruleset.characters, seats)
            with lineup.table(f"{seed}/{game}", suspects=suspects) as table:
                while table.step():
                    if time.monotonic() > deadline:
                        trial.cut_short = True
                        return trial
            trial.add(table)
            turns += trial.turns[-1]
            if budget.turns and turns >= budget.turns:
                break
    return trial
