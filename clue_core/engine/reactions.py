"""Shows events to the plugins, and carries out the effects that they answer with."""

from collections.abc import Generator, Sequence

from clue_core.engine import effects as fx
from clue_core.engine import events as e
from clue_core.engine import play
from clue_core.engine.checked_effects import checked
from clue_core.engine.rule_plugins import Hook, RulePlugins
from clue_core.engine.state import State

MAX_DEPTH = 16  # Reactions to the events of reactions.
MAX_EFFECTS = 1000  # In answer to one action.
MAX_EXTRA_TURNS = 1000  # In one round.


class Reactions:
    """Shows each event to the plugins once, and does what they ask."""

    def __init__(self, state: State, plugins: RulePlugins) -> None:
        self._state, self._plugins = state, plugins
        self._shown = self._effects = 0
        self._extra_turns = (0, 0)  # A round, and how many it has had.

    def settle(self) -> play.Play[None]:
        """React to the newest events, and then to the events of those reactions."""
        events, depth, self._effects = self._state.events, 0, 0
        while self._shown < len(events):
            depth += 1
            for event in events[self._shown :]:
                self._shown += 1
                for hook, effect in self._plugins.reactions(event):
                    yield from self._carry_out(hook, effect, depth)

    def finish(self) -> None:
        """Show the last events too. The game is over, so effects are dropped."""
        for event in self._state.events[self._shown :]:
            list(self._plugins.reactions(event))

    def _carry_out(self, hook: Hook, given: object, depth: int) -> play.Play[str | None]:
        self._effects += 1
        if depth > MAX_DEPTH or self._effects > MAX_EFFECTS:
            limit = f"{MAX_DEPTH} deep or {MAX_EFFECTS:,} effects for one action"
            hook.fail(f"goes on reacting, past the limit of {limit}")
        state, plugins = self._state, self._plugins
        match effect := checked(state, hook, given):
            case fx.OneByOne(Generator() as steps):
                answer = None
                while (step := hook.resume(steps, answer)) is not StopIteration:
                    answer = yield from self._carry_out(hook, step, depth + 1)
                play.measure(state, plugins)
            case fx.Ask(player, text, options, topic, does):
                state.events.append(e.Asked(player, text, tuple(options)))
                answer = yield from play.ask(state, plugins, player, "choose", options, text, does)
                state.events.append(e.Chose(player, answer, topic))
                return answer
            case fx.ExtraTurn(player):
                latest, count = self._extra_turns
                self._extra_turns = (state.round, count + 1 if latest == state.round else 1)
                if self._extra_turns[1] > MAX_EXTRA_TURNS:
                    hook.illegal(effect, f"{MAX_EXTRA_TURNS:,} at most a round")
                state.extra_turns.append(player)
                state.events.append(e.TurnGained(player))
            case fx.ChangeRoll() | fx.Reroll() | fx.ExtraMove() | fx.ExtraSuggestion():
                if not state.turn.over:
                    self._change_turn(effect)
            case _:
                self._change_table(effect)
        return None

    def _change_turn(self, effect: fx.Effect) -> None:
        state, turn, player = self._state, self._state.turn, self._state.current
        match effect:
            case fx.ChangeRoll(by) if turn.dice or turn.may_move or turn.extra_moves:
                turn.change += by
                state.events.append(e.RollChanged(player, by, state.steps if turn.dice else None))
                play.measure(state, self._plugins)
            case fx.Reroll() if turn.dice:
                play.throw(state, self._plugins, {})
            case fx.ExtraMove() if state.tokens:
                turn.extra_moves += 1
                state.events.append(e.MoveGained(player))
            case fx.ExtraSuggestion():
                turn.extra_suggestions += 1
                state.events.append(e.SuggestionGained(player))

    def _change_table(self, effect: fx.Effect) -> None:
        state, tell = self._state, self._state.events.append
        match effect:
            case fx.Reveal(holder, cards, to):
                tell(e.Revealed(holder, tuple(cards), self._audience(to, holder)))
            case fx.Lack(player, cards, to):
                tell(e.Lacked(player, tuple(cards), self._audience(to, player)))
            case fx.MovePiece(piece, to) if piece == state.current and not state.turn.over:
                play.move(state, e.Moved(piece, to, "plugin"))
            case fx.MovePiece(piece, to):
                play.summon(state, piece, to)
            case fx.SkipTurn(player):
                state.skipped_turns.append(player)
                tell(e.TurnLost(player))
            case fx.Eliminate(player) if player not in state.eliminated:
                play.eliminate(state, player)
            case fx.EndGame(winner):
                state.end(winner, "plugin")
            case fx.Announce(text, to):
                tell(e.Announced(text, self._audience(to)))
            case fx.LayCards(room, cards):
                state.laid.update(cards)
                tell(e.Placed(room, len(cards)))
            case fx.Trigger(player, name):
                tell(e.Triggered(player, name))
            case fx.Draw(player, deck, card, False):
                tell(e.Drew(player, deck, card))
            case fx.Draw(player, deck, card, True):
                state.events += e.Drew(player, deck, None), e.Kept(player, deck, card)
            case fx.ShowKept(player, card, spent):
                tell(e.Held(player, card, spent))
            case fx.Count(player, counter, value):
                tell(e.Counted(player, counter, value))
            case fx.ShutDoors(doors):
                state.shut = tuple(doors)
                tell(e.Shut(state.shut))
                play.measure(state, self._plugins)

    def _audience(self, to: Sequence[str] | None, holder: str | None = None) -> e.Audience:
        return None if to is None else self._state.audience(holder, *to)
