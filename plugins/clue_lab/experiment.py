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
from clue_lab.seating import read_players, seat
from clue_lab.variants import Variant, check_count


class Played(NamedTuple):
    """A game's row, and its record if records are kept."""

    row: Row
    record: bytes | None
    unseeded: bool  # Whether somebody drew on the `random` module, which no seed governs.


class Batch(NamedTuple):
    """What came of some games: each game in every variant, up to the first failure."""

    games: list[list[Played]]
    seconds: float = 0
    failure: str | None = None


@frozen
class Experiment:
    """Some variants, their players and a seed."""

    variants: tuple[Variant, ...]
    players: tuple[tuple[Seat, ...], ...]  # Under each variant.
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
    ) -> Self:
        """Raises `BadName` unless these players can play every variant."""
        check_count(len(variants))
        variants, seated = _named_apart(variants), []
        asked = read_players(
            players, [variant.ruleset for variant in variants], variants[0].plugins
        )
        for variant, seats in zip(variants, asked, strict=True):
            try:
                seated.append(Lineup(variant.ruleset, seats, variant.plugins, programs).seats)
            except BadName as error:
                where = f"{printable(variant.name)}: " if len(variants) > 1 else ""
                raise BadName(f"{where}{error}") from None
            if any(player.name == HUMAN for player in seated[-1]):
                raise BadName("only bots play in the lab. Name one for each seat: logic,novice")
        return cls(
            tuple(variants), tuple(seated), dict(programs), seed, recorded, checked_seconds(seconds)
        )

    def seed_of(self, game: int) -> str:
        """One game's seed. It begins with a letter, so that a spreadsheet leaves it alone."""
        return "g" + sha256(f"{game}/{self.seed}".encode(errors="replace")).hexdigest()[:32]

    def notes(self, index: int) -> Iterator[str]:
        """What might mislead a reader of one variant's figures."""
        ruleset = self.variants[index].ruleset
        if ruleset.timer.turn or ruleset.timer.suggestion:
            yield "clocks bind people only, so timer.turn and timer.suggestion change nothing here"
        if named := [str(player) for player in self.players[index] if player.suspect]:
            yield (
                f"a named character decides the seat, so there is no rotation for {listing(named)}"
                ", and that bot's skill is counted as the character's"
            )

    def failure(self, what: str, game: int, index: int) -> str:
        """The one message of a run that stops in a game."""
        name, seed = self.variants[index].name, self.seed_of(game)
        variant = f" of {quoted(name)}" if len(self.variants) > 1 else ""
        bots = [player.name for player in self.players[index]]
        suspects = seat(self.variants[index].ruleset, self.players[index], game, seed)
        again = command_line(["--seed", seed, "--players", players_flag(bots, suspects)])
        hint = f"To play it again, give `clue run` the same rules and {printable(again)}"
        return f"game {game:,}{variant}: {what}\n{hint}"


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
