"""Shows events to the plugins, and carries out the effects that they answer with."""

from collections.abc import Generator, Iterable, Sequence
from types import GeneratorType, MappingProxyType

from clue_core.engine import answers, ending, play
from clue_core.engine import effects as fx
from clue_core.engine import events as e
from clue_core.engine.actions import Question
from clue_core.engine.changes import change_for
from clue_core.engine.decisions import Interrupt, Play, decide
from clue_core.engine.hook_calls import Hook, items_of
from clue_core.engine.requests import EffectRequest
from clue_core.engine.rule_plugins import RulePlugins, is_place
from clue_core.engine.runaway import Runaway, Tally
from clue_core.engine.state import Interruption, JointAct, Moment, State
from clue_core.reading.kinds import Suspect

_DEEPEST, _MOST_EFFECTS = Runaway.CHAIN.stopped, Runaway.EFFECTS.stopped


class Reactions:
    """Shows each event to the plugins once, and does what they ask."""

    def __init__(self, state: State, plugins: RulePlugins) -> None:
        self._state, self._plugins = state, plugins
        self._shown = 0  # How many of the events.
        self._caught_up: dict[str, int] = {}  # The events at each plugin's last `clue_catch_up`.
        self._effects = 0  # In answer to this action.
        self._extra_turns = Tally()
        # None where no plugin acts out of turn, which spares every answer a call.
        self.interrupt: Interrupt | None = None
        if "clue_interrupt" in plugins.hooks:
            self.interrupt = self._interrupt

    def settle(self) -> Play[None]:
        """React to the newest events, and then to the events of those reactions."""
        events, depth, self._effects = self._state.events, 0, 0
        hooks = self._plugins.reacting
        while hooks and self._shown < len(events):
            depth += 1
            for event in events[self._shown :]:
                self._shown += 1
                for hook in hooks:
                    for effect in self._answer_to(event, hook):
                        yield from self._carry_out(hook, effect, depth)
        self._effects = 0  # The next action's interruptions have a count of their own.

    def finish(self) -> None:
        """Show the last events too. The game is over, so effects are dropped."""
        if not self._plugins.reacting:
            return
        for event in self._state.events[self._shown :]:
            for hook in self._plugins.reacting:
                self._answer_to(event, hook)

    def _answer_to(self, event: e.Event, hook: Hook) -> Sequence[fx.Effect]:
        if hook.name == "clue_react":
            return hook.effects(hook(event=event))
        plugin, count = hook.plugin.name, len(self._state.events)
        if self._caught_up.get(plugin) == count:
            return ()
        self._caught_up[plugin] = count
        return hook.effects(hook())

    def _interrupt(self, player: Suspect, moment: Moment) -> Play[bool]:
        """Only a player who is still in gets the chance, and never inside another's."""
        state = self._state
        playing = state.has_played and player in state.players and state.is_in(player)
        if not playing or state.interruption:
            return False
        state.interruption = interruption = Interruption(player, moment)
        for hook in self._plugins.hooks["clue_interrupt"]:
            for effect in hook.effects(hook(player=player, moment=moment)):
                yield from self._carry_out(hook, effect, 1)
            if interruption.refused:
                break
        state.interruption = None
        return interruption.refused

    def _carry_out(self, hook: Hook, effect: fx.Effect, depth: int) -> Play[str | None]:
        """Do one effect. That of an `Ask` has the answer."""
        self._effects += 1
        if depth > _DEEPEST or self._effects > _MOST_EFFECTS:
            limit = f"{_DEEPEST} deep or {_MOST_EFFECTS:,} effects for one action"
            hook.fail(f"goes on reacting, past the limit of {limit}")
        request = EffectRequest(self._state, self._plugins, hook, effect)
        kind: type = type(effect)
        if change := change_for(kind):
            change(effect, request)
        elif isinstance(effect, fx.OneByOne):
            yield from self._one_by_one(effect.effects, request, depth)
        elif isinstance(effect, fx.Together):
            yield from self._together(effect, request, depth)
        elif isinstance(effect, fx.Ask):
            return (yield from self._ask(effect, request))
        elif isinstance(effect, fx.AskFor):
            yield from self._ask_for(effect, request)
        elif isinstance(effect, fx.MovePiece):
            yield from self._move_piece(effect, request)
        elif isinstance(effect, fx.ExtraTurn):
            self._extra_turn(effect, request)
        else:
            request.need(False, "one of the engine's own effects")
        return None

    def _one_by_one(
        self, effects: Iterable[fx.Effect], request: EffectRequest, depth: int
    ) -> Play[None]:
        if isinstance(effects, GeneratorType | Generator):  # The first is the quicker to ask for.
            generator = effects
        else:
            request.need(isinstance(effects, Iterable), "a generator of effects")
            generator = (it for it in effects)
        hook, answer = request.hook, None
        while (effect := hook.resume(generator, answer)) is not StopIteration:
            answer = yield from self._carry_out(hook, effect, depth + 1)
        play.find_destinations(self._state, self._plugins)

    def _together(self, effect: fx.Together, request: EffectRequest, depth: int) -> Play[None]:
        """An ending and rule 23 wait until all is done, so that no seat gains by its place."""
        state = self._state
        if state.joint_act is not None:
            yield from self._one_by_one(effect.effects, request, depth)
            return
        state.joint_act = act = JointAct()
        yield from self._one_by_one(effect.effects, request, depth)
        state.joint_act = None
        if act.ends_the_game:
            # The win is first of all the act of the player on turn, if they share in it.
            ending.end(state, "plugin", sorted(act.winners, key=lambda it: it != state.current))
        ending.see_who_is_left(state)

    def _ask(self, effect: fx.Ask, request: EffectRequest) -> Play[str]:
        state, player, given = self._state, request.player(effect.player), effect.options
        options = tuple(dict.fromkeys(map(request.line, items_of(given) or ())))
        request.need(options and not isinstance(given, set | frozenset), "a list of options")
        topic = request.line(effect.topic) if effect.topic else ""
        does = request.hook.steps(effect, effect.does)
        request.need(does.keys() <= {*options}, "`does` to have no keys but the options")
        text, actions = request.line(effect.text), MappingProxyType({"choose": options})
        question = Question(player, actions, text, does=does, secret=bool(effect.secret))
        state.events.append(e.Asked(player, text, options))
        answer = yield from decide(state, self._plugins, question)
        state.events.append(e.Chose(player, answer, topic))
        return answer

    def _ask_for(self, effect: fx.AskFor, request: EffectRequest) -> Play[None]:
        state, ruleset, player = self._state, self._state.ruleset, request.player(effect.player)
        request.some_of(effect.cards, ruleset.cards.all, "cards")
        others = ruleset.disproval.asking_order(state.players, player)
        holders = others if effect.of is None else request.some_of(effect.of, others, "others")
        if state.asking:  # Its answers could not be told from those to the question in progress.
            return
        named = effect.cards if isinstance(effect.cards, list | tuple) else sorted(effect.cards)
        claim = state.claim(player, tuple(dict.fromkeys(named)))
        answers.put_question(state, claim, e.AskedFor(player, claim.cards))
        yield from answers.hear_answers(state, self._plugins, self.interrupt, claim, holders)

    def _move_piece(self, effect: fx.MovePiece, request: EffectRequest) -> Play[None]:
        state, piece, to = self._state, effect.piece, effect.to
        if isinstance(to, list) and len(to) == 2:
            to = (to[0], to[1])
        request.need(piece in (*state.tokens, *state.weapons), "a suspect or a weapon on a board")
        request.need(is_place(state, to), "a room, or (row, column) of a corridor square")
        if piece in state.weapons:
            request.need(isinstance(to, str), "a room for a weapon")
            play.fetch_weapon(state, piece, str(to))
        elif piece == state.current and not state.turn.over:
            play.move(state, e.Moved(piece, to, "plugin"))
        else:
            yield from play.fetch_token(state, self.interrupt, piece, to)

    def _extra_turn(self, effect: fx.ExtraTurn, request: EffectRequest) -> None:
        state, player = self._state, request.player(effect.player)
        most = Runaway.EXTRA_TURNS.stopped
        request.need(self._extra_turns.one_more(state.round) <= most, f"{most:,} at most a round")
        if player not in state.dummies:
            state.extra_turns.append(player)
            state.events.append(e.TurnGained(player))
