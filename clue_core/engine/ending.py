"""Accusing, going out and winning: rules 21 to 23, and 28."""

from collections.abc import Sequence
from typing import NoReturn

from clue_core.engine.events import (
    Accused,
    Eliminated,
    Ended,
    Forgiven,
    Peeked,
    Reason,
    Revealed,
)
from clue_core.engine.rule_plugins import RulePlugins
from clue_core.engine.state import State
from clue_core.reading.kinds import Card, Suspect


class GameOver(Exception):
    """Unwinds the turn in progress, from wherever the game ended."""


def accuse(state: State, plugins: RulePlugins, named: tuple[Card, ...]) -> bool:
    """Rules 21 and 22: whether an accusation is right. A wrong one costs. Either ends the turn."""
    player = state.current
    accusation = state.claim(player, named)
    right = accusation.cards == state.envelope
    state.turn.over = True
    state.events.append(Accused(player, accusation.cards, right))
    if right:
        return True
    verdict = plugins.verdict(accusation) or state.ruleset.accusation.wrong
    if verdict == "game-over":
        end(state, "wrong-accusation")
    if verdict == "forgiven":
        state.events.append(Forgiven(player))
        return False
    state.events.append(Peeked(player, state.envelope))
    if verdict == "hand-shown" and state.hands[player]:
        state.events.append(Revealed(player, state.hands[player]))
    eliminate(state, player)
    see_who_is_left(state)
    return False


def eliminate(state: State, player: Suspect) -> None:
    """Rule 22: a player takes no more turns."""
    state.eliminated.append(player)
    state.events.append(Eliminated(player))
    if player == state.current:
        state.turn.over = True


def see_who_is_left(state: State) -> None:
    """Rule 23: the last player or team wins, if it began with any others."""
    left = _sides_still_in(state)
    if not left:
        end(state, "all-eliminated")
    if len(left) == 1 and len(state.sides) > 1 and state.ruleset.accusation.last_player_wins:
        end(state, "last-player", left[0])


def end(state: State, reason: Reason, by: Sequence[Suspect] = ()) -> NoReturn:
    """End the game. `by` are those whose act won it, which points may overrule (rule 28)."""
    if counter := state.ruleset.ending.most:
        sides = _with_the_most(state, counter)
    else:
        sides = [side for side in state.sides if any(player in side for player in by)]
    winners = state.audience(*(player for side in sides for player in side))
    winner = next((player for player in (*by, *winners) if player in winners), None)
    _open_the_envelope(state, Ended(winner, state.envelope, reason, winners))


def all_lose(state: State) -> NoReturn:
    """End the game with no winner, whatever the points."""
    _open_the_envelope(state, Ended(None, state.envelope, "plugin"))


def _open_the_envelope(state: State, ended: Ended) -> NoReturn:
    state.events.append(ended)
    raise GameOver


def _sides_still_in(state: State) -> list[tuple[Suspect, ...]]:
    return [side for side in state.sides if any(map(state.is_in, side))]


def _with_the_most(state: State, counter: str) -> list[tuple[Suspect, ...]]:
    """Rule 28: a team adds its counters up, and all who tie win."""
    points = {
        side: sum(state.counters.get((player, counter), 0) for player in side)
        for side in _sides_still_in(state)
    }
    return [side for side in points if points[side] == max(points.values())]
