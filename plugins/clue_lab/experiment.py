"""Everything that decides a run's games, and all that a job needs to be sent."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from hashlib import sha256
from typing import NamedTuple, Self

import attrs
from attrs import frozen

from clue_core import HUMAN, BadName, Lineup, Seat, command_line, listing, printable, quoted
from clue_lab.minutes import checked_seconds
from clue_lab.row import Row, players_flag
from clue_lab.seating import names_no_bots, read_players, resized, seat
from clue_lab.variants import Variant, check_count

CASUAL = "casual"


class Arm(NamedTuple):
    """A variant at one table."""

    variant: Variant
    seats: tuple[Seat, ...]
    casual: bool  # The second table, which is played where no bots are named.


class Order(NamedTuple):
    """Some games to play, in some arms."""

    games: range
    arms: tuple[int, ...]


class Played(NamedTuple):
    """A game's row, and its record if records are kept."""

    arm: int
    row: Row
    record: bytes | None
    unseeded: bool  # Whether somebody drew on the `random` module, which no seed governs.


class Batch(NamedTuple):
    """What came of some games: each game in every arm, up to the first failure."""

    games: list[list[Played]]
    seconds: float = 0
    failure: str | None = None


@frozen
class Experiment:
    """Some variants, their players and a seed."""

    variants: tuple[Variant, ...]
    arms: tuple[Arm, ...]  # Each variant in order, and then each again at any casual table.
    programs: Mapping[str, str]
    seed: str
    recorded: bool
    seconds: Mapping[str, float]  # For each kind of action.

    @classmethod
    def checked(
        cls,
        variants: Sequence[Variant],
        players: str | None,
        programs: Mapping[str, str],
        seed: str,
        *,
        recorded: bool,
        seconds: Mapping[str, float] | None = None,
        for_skill: bool = False,
    ) -> Self:
        """Raises `BadName` unless these players can play every variant."""
        check_count(len(variants))
        variants, plugins = _named_apart(variants), variants[0].plugins
        asked = read_players(players, [variant.ruleset for variant in variants], plugins)
        tables = [resized(seats, it.players) for it, seats in zip(variants, asked, strict=True)]
        arms = [Arm(it, tuple(seats), False) for it, seats in zip(variants, tables, strict=True)]
        if names_no_bots(players):
            if CASUAL in plugins.bots() and plugins.usual_bot() != CASUAL:
                arms += [Arm(it.variant, (Seat(CASUAL),) * len(it.seats), True) for it in arms]
            if for_skill:
                arms = list(map(_with_an_expert, arms))
        arms = [_checked(arm, programs, is_alone=len(variants) == 1) for arm in arms]
        return cls(
            tuple(variants), tuple(arms), dict(programs), seed, recorded, checked_seconds(seconds)
        )

    def arms_of(self, variant: int) -> range:
        """A variant's arm at the careful table, and then any at the casual one."""
        return range(variant, len(self.arms), len(self.variants))

    def first_of(self, arm: int) -> int:
        """The first variant's arm at the same table as another."""
        return arm - arm % len(self.variants)

    def seed_of(self, game: int) -> str:
        """One game's seed. It begins with a letter, so that a spreadsheet leaves it alone."""
        return "g" + sha256(f"{game}/{self.seed}".encode(errors="replace")).hexdigest()[:32]

    def notes(self, index: int) -> Iterator[str]:
        """What might mislead a reader of one arm's figures."""
        ruleset = self.arms[index].variant.ruleset
        if ruleset.timer.turn or ruleset.timer.suggestion:
            yield "clocks bind people only, so timer.turn and timer.suggestion change nothing here"
        if named := [str(player) for player in self.arms[index].seats if player.suspect]:
            yield (
                f"a named character decides the seat, so there is no rotation for {listing(named)}"
                ", and that bot's skill is counted as the character's"
            )

    def failure(self, what: str, game: int, index: int) -> str:
        """The one message of a run that stops in a game."""
        arm, seed = self.arms[index], self.seed_of(game)
        variant = f" of {quoted(arm.variant.name)}" if len(self.variants) > 1 else ""
        bots = [player.name for player in arm.seats]
        suspects = seat(arm.variant.ruleset, arm.seats, game, seed)
        again = command_line(["--seed", seed, "--players", players_flag(bots, suspects)])
        hint = f"To play it again, give `clue run` the same rules and {printable(again)}"
        return f"game {game:,}{variant}: {what}\n{hint}"


def _with_an_expert(arm: Arm) -> Arm:
    """Only at the careful table: among casual bots a careful one nearly always wins."""
    if arm.casual or len(arm.seats) == 1:
        return arm
    return arm._replace(seats=(Seat("expert"), *arm.seats[1:]))


def _checked(arm: Arm, programs: Mapping[str, str], *, is_alone: bool) -> Arm:
    variant = arm.variant
    try:
        seats = Lineup(variant.ruleset, arm.seats, variant.plugins, programs).seats
    except BadName as error:
        where = "" if is_alone else f"{printable(variant.name)}: "
        raise BadName(f"{where}{error}") from None
    if any(player.name == HUMAN for player in seats):
        raise BadName("only bots play in the lab. Name one for each seat: logic,novice")
    return arm._replace(seats=seats)


def _named_apart(variants: Sequence[Variant]) -> list[Variant]:
    """The variants, with a number after each name that an earlier one has."""
    uses: Counter[str] = Counter()
    named = []
    for variant in variants:
        name = variant.name
        while uses[name]:
            uses[name] += 1
            name = f"{name} ({uses[name]})"
        uses[name] += 1
        named.append(attrs.evolve(variant, name=name))
    return named
