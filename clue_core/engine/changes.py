"""What each effect does. A function checks its effect, changes the game, and tells it as events.

The effects that may wait for a player's decision are in `reactions.py`.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache, singledispatch
from typing import Any

from clue_core.engine import effects as fx
from clue_core.engine import ending, play
from clue_core.engine import events as e
from clue_core.engine.hook_calls import items_of
from clue_core.engine.requests import EffectRequest
from clue_core.engine.rule_plugins import is_place
from clue_core.engine.state import Moment
from clue_core.reading.kinds import Suspect


@singledispatch
def change(effect: object, request: EffectRequest) -> None:
    """Carry out an effect. Each is registered below, by the type of its first argument."""
    raise NotImplementedError


@lru_cache(maxsize=256)
def change_for(kind: type) -> Callable[[Any, EffectRequest], None] | None:
    """The function that carries out a kind of effect, if it is one of those here."""
    function = change.dispatch(kind)
    return None if function is change.dispatch(object) else function


@change.register
def _reveal(effect: fx.Reveal, request: EffectRequest) -> None:
    cards = request.held(effect.player, effect.cards)
    audience = request.audience(effect.to, effect.player)
    request.state.events.append(e.Revealed(effect.player, cards, audience))


@change.register
def _lack(effect: fx.Lack, request: EffectRequest) -> None:
    state, player = request.state, request.player(effect.player)
    others = [card for card in state.ruleset.cards.all if card not in state.hands[player]]
    cards = request.some_of(effect.cards, others, "cards that they lack")
    state.events.append(e.Lacked(player, cards, request.audience(effect.to, player)))


@change.register
def _tell_guilt(effect: fx.TellGuilt, request: EffectRequest) -> None:
    state, player = request.state, request.player(effect.player)
    request.need(player in state.ruleset.cards.suspects, "a player who is a suspect")
    audience = request.audience(effect.to, player)
    state.events.append(e.Guilt(player, player in state.envelope, audience))


@change.register
def _give(effect: fx.Give, request: EffectRequest) -> None:
    state, giver, to = request.state, effect.player, request.player(effect.to)
    cards = request.held(giver, effect.cards)
    request.need(to != giver, "another player for `to`")
    if giver is None:
        state.set_aside = tuple([card for card in state.set_aside if card not in cards])
    else:
        state.hands[giver] = tuple([card for card in state.hands[giver] if card not in cards])
    state.hands[to] = state.in_order([*state.hands[to], *cards])
    state.events.append(e.Gave(giver, to, len(cards)))
    state.events.append(e.Received(to, giver, cards, state.audience(giver, to)))


@change.register
def _lay_cards(effect: fx.LayCards, request: EffectRequest) -> None:
    state, room = request.state, effect.room
    request.need(isinstance(room, str) and is_place(state, room), "a room of the board")
    loose = [card for card in state.set_aside if card not in state.laid]
    cards = request.some_of(effect.cards, loose, "cards that are set aside, and not yet laid")
    state.laid.update(cards)
    state.events.append(e.Placed(room, len(cards)))


@change.register
def _decline(effect: fx.Decline, request: EffectRequest) -> None:
    _refuse(request, effect.player, "asked")


@change.register
def _stay(effect: fx.Stay, request: EffectRequest) -> None:
    _refuse(request, effect.player, "summoned")


def _refuse(request: EffectRequest, player: Suspect, moment: Moment) -> None:
    player, now = request.player(player), request.state.interruption
    if now and (now.player, now.moment) == (player, moment):
        now.refused = True


@change.register
def _skip_turn(effect: fx.SkipTurn, request: EffectRequest) -> None:
    state, player = request.state, request.player(effect.player)
    if player not in state.dummies:
        state.skipped_turns.append(player)
        state.events.append(e.TurnLost(player))


@change.register
def _eliminate(effect: fx.Eliminate, request: EffectRequest) -> None:
    state = request.state
    if state.is_in(request.player(effect.player)):
        ending.eliminate(state, effect.player)
        if state.joint_act is None:
            ending.see_who_is_left(state)


@change.register
def _end_game(effect: fx.EndGame, request: EffectRequest) -> None:
    state, winner = request.state, request.player_or_none(effect.winner)
    winners = [] if winner is None else [winner]
    if state.joint_act is None:
        ending.end(state, "plugin", winners)
    state.joint_act.ends_the_game = True
    state.joint_act.winners += winners


@change.register
def _all_lose(_: fx.AllLose, request: EffectRequest) -> None:
    ending.all_lose(request.state)


@change.register
def _announce(effect: fx.Announce, request: EffectRequest) -> None:
    text = request.line(effect.text)
    request.need(isinstance(effect.you, Mapping), "a dict of lines by player for `you`")
    you = {request.player(player): request.line(line) for player, line in effect.you.items()}
    request.state.events.append(e.Announced(text, request.audience(effect.to), you))


@change.register
def _trigger(effect: fx.Trigger, request: EffectRequest) -> None:
    player = request.player(effect.player)
    request.state.events.append(e.Triggered(player, request.line(effect.name)))


@change.register
def _use_now(effect: fx.UseNow, request: EffectRequest) -> None:
    player, name = request.player(effect.player), request.line(effect.name)
    deck = None if effect.deck is None else request.line(effect.deck)
    request.state.events.append(e.Used(player, name, deck))


@change.register
def _draw(effect: fx.Draw, request: EffectRequest) -> None:
    events, player = request.state.events, request.player(effect.player)
    deck, card = request.line(effect.deck), request.line(effect.card)
    if effect.keep:
        events += e.Drew(player, deck, None), e.Kept(player, deck, card)
    else:
        events.append(e.Drew(player, deck, card))


@change.register
def _show_kept(effect: fx.ShowKept, request: EffectRequest) -> None:
    player, card = request.player(effect.player), request.line(effect.card)
    request.state.events.append(e.Held(player, card, bool(effect.spent)))


@change.register
def _count(effect: fx.Count, request: EffectRequest) -> None:
    state, player = request.state, request.player_or_none(effect.player)
    value, counter = request.number(effect.value), request.line(effect.counter)
    state.counters[player, counter] = value
    state.events.append(e.Counted(player, counter, value))


@change.register
def _shut_doors(effect: fx.ShutDoors, request: EffectRequest) -> None:
    state, given = request.state, items_of(effect.doors)
    doors = state.ruleset.layout.doors if state.ruleset.layout else ()
    wanted = [door if door in doors else tuple(items_of(door) or ()) for door in given or ()]
    known = all(door in doors or door[::-1] in doors for door in wanted)
    request.need(known and given is not None, "a list out of `layout.doors`")
    state.shut = tuple([door for door in doors if door in wanted or door[::-1] in wanted])
    state.events.append(e.Shut(state.shut))
    play.find_destinations(state, request.plugins)


@change.register
def _change_roll(effect: fx.ChangeRoll, request: EffectRequest) -> None:
    state, turn, by = request.state, request.state.turn, request.number(effect.by)
    if not turn.over and (turn.dice or turn.may_move or turn.extra_moves):
        turn.change += by
        state.events.append(e.RollChanged(state.current, by, state.steps if turn.dice else None))
        play.find_destinations(state, request.plugins)


@change.register
def _reroll(_: fx.Reroll, request: EffectRequest) -> None:
    state = request.state
    if state.turn.dice and not state.turn.over:
        play.throw(state, request.plugins, {})


@change.register
def _extra_move(_: fx.ExtraMove, request: EffectRequest) -> None:
    state = request.state
    if state.tokens and not state.turn.over:
        state.turn.extra_moves += 1
        state.events.append(e.MoveGained(state.current))


@change.register
def _extra_suggestion(_: fx.ExtraSuggestion, request: EffectRequest) -> None:
    state = request.state
    if state.ruleset.suggestion.allowed and not state.turn.over:
        state.turn.extra_suggestions += 1
        state.events.append(e.SuggestionGained(state.current))
