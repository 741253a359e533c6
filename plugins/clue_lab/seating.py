"""Who sits where in each game. It follows from the game's number and seed, and nothing else."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from clue_core import BadName, Plugins, Ruleset, Seat, Suspect, quoted, read_seats, turn_order

# A prime, so its multiples reach every order of the bots before one returns, and in no pattern.
_STRIDE = 2**127 - 1


def read_players(
    players: str | None, rulesets: Sequence[Ruleset], plugins: Plugins | None = None
) -> list[list[Seat]]:
    """The entries of a `--players` under each ruleset.

    Where an edition lacks a suspect who is named, the one at the same place in its list stands in.
    """
    readings, bot = [], (plugins or Plugins()).usual_bot()
    for ruleset in rulesets:
        with suppress(BadName):
            readings.append((ruleset, read_seats(players, ruleset, bot, plugins)))
    if not readings:
        read_seats(players, rulesets[0])  # Raises the reason.
    # The usual number of seats differs between rulesets: take one that suits them all.
    suited = (it for it in readings if all(len(it[1]) in r.player_counts for r in rulesets))
    source, seats = next(suited, readings[0])
    if players is None:  # Where none does, as for a game played alone, each keeps its own.
        return [seats if len(seats) in it.player_counts else own for it, own in readings]
    return [[_carried(seat, source, ruleset) for seat in seats] for ruleset in rulesets]


def names_no_bots(players: str | None) -> bool:
    """Whether a `--players` leaves it to the lab who plays."""
    return players is None or players.strip().isdecimal()


def resized(seats: Sequence[Seat], count: int | None) -> list[Seat]:
    """A table of another size: the last seats go, or the last bot takes more."""
    if count is None or not seats:
        return list(seats)
    return [*seats[:count], *[Seat(seats[-1].name)] * (count - len(seats))]


def _carried(seat: Seat, source: Ruleset, ruleset: Ruleset) -> Seat:
    suspects = ruleset.characters
    if seat.suspect is None or seat.suspect in suspects:
        return seat
    position = source.characters.index(seat.suspect)
    if position >= len(suspects):
        raise BadName(f"{quoted(ruleset.name)} has no character in the place of {seat.suspect}.")
    return Seat(seat.name, suspects[position])


def seat(ruleset: Ruleset, players: Sequence[Seat], game: int, seed: str) -> list[Suspect]:
    """The suspect of each of the players in one game.

    The free suspects are drawn by their place in the list, so a renamed edition draws the same.
    They are then handed out in turn order, which also decides the size of a hand.
    """
    named = [player.suspect for player in players if player.suspect]
    chance = Random(f"seating/{seed}").random
    lots = {suspect: chance() for suspect in ruleset.characters}
    free = sorted((s for s in lots if s not in named), key=lots.__getitem__)
    at_table = [*named, *free[: len(players) - len(named)]]
    in_turn = [s for s in turn_order(ruleset, at_table, seed) if s not in named]
    drawn = (in_turn[place] for place in rotation(len(in_turn), game))
    return [player.suspect or next(drawn) for player in players]


def rotation(bots: int, game: int) -> list[int]:
    """The place of each bot, from 0, in the game of this number.

    A circle of bots turns one place a game, so that in a run of as many games as bots each has
    every place once. Then comes another circle, so that no bot always answers the same neighbour.
    No chance is used, which keeps the games independent of each other.
    """
    if not bots:
        return []
    circle, turned = divmod(game - 1, bots)
    code, places, left = circle * _STRIDE, [0], list(range(1, bots))
    while left:
        code, pick = divmod(code, len(left))
        places.append(left.pop(pick))
    return [(place + turned) % bots for place in places]
