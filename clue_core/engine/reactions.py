"""Carries out the effects that plugins answer events with."""

from collections.abc import Sequence

from clue_core.engine import play
from clue_core.engine.effects import (
    Announce,
    Ask,
    Effect,
    Eliminate,
    EndGame,
    ExtraTurn,
    LayCards,
    MovePiece,
    Reveal,
    SkipTurn,
)
from clue_core.engine.events import (
    Announced,
    Asked,
    Audience,
    Chose,
    Moved,
    Placed,
    Revealed,
    TurnGained,
    TurnLost,
)
from clue_core.engine.house import Hook, HouseRules, is_place, items_of
from clue_core.engine.state import State
from clue_core.reading.checker import MAX_TEXT
from clue_core.text import printable

MAX_DEPTH = 16  # Reactions to the events of reactions.
MAX_EFFECTS = 1000  # In answer to one action.
MAX_EXTRA_TURNS = 1000  # In one round.


class Reactions:
    """Shows each event to the plugins once, and does what they ask."""

    def __init__(self, state: State, house: HouseRules) -> None:
        self._state, self._house = state, house
        self._shown = 0
        self._extra_turns = (0, 0)  # A round, and how many it has had.

    def settle(self) -> play.Play[None]:
        """React to the newest events, and then to the events of those reactions."""
        events, depth, effects = self._state.events, 0, 0
        while self._shown < len(events):
            depth += 1
            for event in events[self._shown :]:
                self._shown += 1
                for hook, effect in self._house.reactions(event):
                    effects += 1
                    if depth > MAX_DEPTH or effects > MAX_EFFECTS:
                        limit = f"{MAX_DEPTH} deep or {MAX_EFFECTS:,} effects for one action"
                        hook.fail(f"goes on reacting, past the limit of {limit}")
                    yield from self._carry_out(hook, effect)

    def finish(self) -> None:
        """Show the last events too. The game is over, so effects are dropped."""
        for event in self._state.events[self._shown :]:
            list(self._house.reactions(event))

    def _carry_out(self, hook: Hook, effect: Effect) -> play.Play[None]:
        state, events = self._state, self._state.events

        def need(condition: object, expected: str) -> None:
            # The effect itself may hold secrets, and the whole table may read this message.
            if not condition:
                hook.fail(f"returned an illegal {type(effect).__name__}: expected {expected}")

        def some_of(given: object, pool: Sequence[str], expected: str) -> list[str]:
            items = items_of(given)
            need(items is not None, f"a list of {expected}, not a {type(given).__name__}")
            need(items and all(item in pool for item in items), f"a list of {expected}")
            return [item for item in pool if item in (items or ())]

        def audience(to: object, holder: str | None = None) -> Audience:
            if to is None:
                return None
            return state.audience(holder, *some_of(to, state.players, "players for `to`"))

        def line(text: object) -> str:
            tidy = printable(" ".join(text.split())) if isinstance(text, str) else ""
            need(0 < len(tidy) <= MAX_TEXT, f"text of 1 to {MAX_TEXT:,} characters")
            return tidy

        if isinstance(effect, ExtraTurn | SkipTurn | Eliminate | Ask):
            need(effect.player in state.players, "a player")
        match effect:
            case Reveal(holder, cards, to):
                need(holder is None or holder in state.players, "a player, or None")
                pool = state.set_aside if holder is None else state.hands[holder]
                shown = some_of(cards, pool, "cards that they hold")
                events.append(Revealed(holder, tuple(shown), audience(to, holder)))
            case MovePiece(piece, to):
                to = (to[0], to[1]) if isinstance(to, list) and len(to) == 2 else to
                need(piece in (*state.tokens, *state.weapons), "a suspect or a weapon on a board")
                need(is_place(state, to), "a room, or (row, column) of a corridor cell")
                need(piece in state.tokens or isinstance(to, str), "a room for a weapon")
                if piece == state.current and piece in state.has_played and not state.turn.over:
                    play.move(state, Moved(piece, to, "plugin"))
                else:
                    play.summon(state, piece, to)
            case ExtraTurn(player):
                latest, count = self._extra_turns
                self._extra_turns = (state.round, count + 1 if latest == state.round else 1)
                need(
                    self._extra_turns[1] <= MAX_EXTRA_TURNS, f"{MAX_EXTRA_TURNS:,} at most a round"
                )
                state.extra_turns.append(player)
                events.append(TurnGained(player))
            case SkipTurn(player):
                state.skipped_turns.append(player)
                events.append(TurnLost(player))
            case Eliminate(player):
                if player not in state.eliminated:
                    play.eliminate(state, player)
            case EndGame(winner):
                need(winner is None or winner in state.players, "a player, or None")
                state.end(winner, "plugin")
            case Announce(text, to):
                events.append(Announced(line(text), audience(to)))
            case LayCards(room, cards):
                need(isinstance(room, str) and is_place(state, room), "a room of the board")
                loose = [card for card in state.set_aside if card not in state.laid]
                laid = some_of(cards, loose, "cards that are set aside, and not yet laid")
                state.laid.update(laid)
                events.append(Placed(room, len(laid)))
            case Ask(player, text, given, topic):
                options = tuple(dict.fromkeys(map(line, items_of(given) or ())))
                need(options and not isinstance(given, set | frozenset), "a list of options")
                text, topic = line(text), line(topic) if topic else ""
                events.append(Asked(player, text, options))
                option = yield from play.ask(state, self._house, player, "choose", options, text)
                events.append(Chose(player, option, topic))
            case _:
                need(False, "one of the engine's own effects")
