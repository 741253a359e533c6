"""The measures of one board, and the bounds past which each is a fault."""

import copy
from functools import cached_property
from statistics import mean, median
from typing import Any

from clue_core import Cell, Place
from clue_lab import Wins, against_even
from clue_studio.drafting.balance.distances import chance_to_roll, room_distances, sealing_cells
from clue_studio.drafting.balance.trial import Trial

START_GAP = 2  # Steps between the nearest start and the farthest.
HARD = 0.25  # The chance of getting in with one roll, from the nearest other room.
REMOTE = 1.6  # Mean steps from the other rooms, against the same for a middling room.
RARE = 0.5  # Of an even share of the visits.
EDGE = 0.15  # Of an even share of the wins.
LUCK = 0.01  # The chance of blaming a board on which all suspects are equal.
FEW_GAMES = 100


class Figures:
    """A ruleset's board, measured as it is drawn and as it was played."""

    def __init__(self, trial: Trial) -> None:
        self.trial, self.ruleset = trial, trial.ruleset
        self.starts: dict[str, int] = {}  # Steps to a first room with a card.
        self.nearest: dict[str, int] = {}  # Steps on foot from the nearest other room.
        self.remoteness: dict[str, float] = {}
        self.sealed: dict[str, Cell] = {}
        self.with_passage: set[str] = set()
        if not (layout := self.ruleset.layout):
            return
        rooms, passages = self.ruleset.cards.rooms, self.ruleset.movement.passages
        steps = layout.steps_from(rooms, passages=passages)
        self.starts = {suspect: steps[start] for suspect, start in layout.starts.items()}
        on_foot = room_distances(layout, rooms, passages=False)
        self.nearest = {room: min(far.values()) for room, far in on_foot.items() if far}
        any_way = room_distances(layout, rooms, passages=passages)
        self.remoteness = {room: mean(far.values()) for room, far in any_way.items() if far}
        self.with_passage = {room for room in rooms if passages and layout.passages[room]}
        if self.ruleset.movement.blocking:
            self.sealed = sealing_cells(layout, rooms)

    def of_table(self, bot: str) -> "Figures":
        """The same board, which is not measured again, with no games yet by another bot."""
        other = copy.copy(self)
        other.trial = Trial(self.ruleset, self.trial.seats, bot=bot)
        return other

    def chance(self, steps: int) -> float:
        """The chance of a roll that goes so far."""
        return chance_to_roll(self.ruleset, steps)

    @property
    def start_gap(self) -> int:
        return max(self.starts.values(), default=0) - min(self.starts.values(), default=0)

    @cached_property
    def hard_rooms(self) -> list[str]:
        """Rooms that take a lucky roll from even the nearest, or that lie far from all."""
        middling = median(self.remoteness.values()) if self.remoteness else 0
        rolls = {room: self.chance(steps) for room, steps in self.nearest.items()}
        return [
            room
            for room, far in self.remoteness.items()
            if (rolls.get(room, 0) < HARD and room not in self.with_passage)
            or (far > REMOTE * middling and self.chance(round(far)) < HARD)
        ]

    @property
    def rare_rooms(self) -> list[str]:
        if not self.ruleset.layout or len(self.trial.turns) < FEW_GAMES:
            return []
        return [room for room, share in self.trial.visits.items() if share < RARE]

    @property
    def traps(self) -> list[str]:
        """Rooms that one token can seal, and that have no passage to leave by."""
        return [room for room in self.sealed if room not in self.with_passage]

    @property
    def even_share(self) -> float:
        """The share of their games that each suspect would win if all were equal."""
        return self.trial.won.total() / (self.trial.played.total() or 1)

    @property
    def uneven_wins(self) -> list[Wins]:
        """The suspects and teams who are off by more than luck explains, and enough to matter."""
        groups = {"character": self.trial.wins, "team": self.trial.team_wins}
        return [
            it.wins
            for it in against_even(groups, self.even_share, LUCK)
            if it.clear
            and it.wins.games >= FEW_GAMES
            and abs(it.wins.win_rate - it.even) > EDGE * it.even
        ]

    @property
    def faults(self) -> list[str]:
        """The measures that are out of bounds."""
        found = {
            "starts": self.start_gap > START_GAP,
            "reach": self.hard_rooms,
            "visits": self.rare_rooms,
            "doors": self.traps,
            "wins": self.uneven_wins,
            "length": self.trial.troubles.cut_off,
        }
        return [measure for measure, fault in found.items() if fault]

    @property
    def fair(self) -> bool | None:
        """None if no fault was found, but too few games were played to tell."""
        if self.faults:
            return False
        return True if len(self.trial.turns) >= FEW_GAMES else None

    @property
    def heat(self) -> dict[Place, float]:
        """Where moves end, from 0 to 1. Rooms and cells each have a scale of their own."""
        heat: dict[Place, float] = {}
        layout, stops = self.ruleset.layout, self.trial.stops
        if layout is None:
            return heat
        for places in (layout.rooms, layout.corridor):
            most = max((stops[place] for place in places), default=0) or 1
            heat |= {
                place: stops[place] / most
                for place in places
                if stops[place] or place in layout.rooms
            }
        return heat

    def to_json(self) -> dict[str, Any]:
        """The figures, as `--json` prints them."""
        trial = self.trial
        rooms = {
            room: {
                "nearest": self.nearest.get(room),
                "mean_steps": self.remoteness.get(room),
                "visits": visits,
                "hard_to_reach": room in self.hard_rooms,
                "rarely_visited": room in self.rare_rooms,
                "sealed_at": self.sealed.get(room),
                "passage": room in self.with_passage,
            }
            for room, visits in trial.visits.items()
            if self.ruleset.layout
        }
        return {
            "name": self.ruleset.name,
            "fair": self.fair,
            "faults": self.faults,
            "players": trial.seats,
            "games": len(trial.turns),
            "unfinished": trial.unfinished,
            "turns": {"mean": mean(trial.turns) if trial.turns else None},
            "minutes": {"mean": trial.ended_seconds / trial.ended / 60 if trial.ended else None},
            "out": _share(trial.out),
            "won": _share(Wins("won", trial.games_won, len(trial.turns))),
            "teams": [{"team": n} | it.to_json() for n, it in enumerate(trial.team_wins, 1)],
            "cautions": list(trial.troubles.cautions()),
            "starts": self.starts,
            "rooms": rooms,
            "suspects": [
                {
                    "suspect": it.name,
                    "wins": it.wins,
                    "games": it.games,
                    "win_rate": it.win_rate,
                    "interval": it.interval,
                }
                for it in trial.wins
            ],
        }


def _share(share: Wins) -> dict[str, Any]:
    return {"share": share.win_rate, "interval": share.interval}
