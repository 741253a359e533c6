"""Checks what a plugin asks for, and tidies it, so that the engine can trust it."""

from collections.abc import Generator, Iterable, Sequence
from functools import partial
from typing import Any

from attrs import evolve

from clue_core.engine import effects as fx
from clue_core.engine.rule_plugins import Hook, is_place, items_of
from clue_core.engine.state import State

_PLAIN = (fx.ExtraTurn, fx.SkipTurn, fx.Eliminate)
_OF_A_PLAYER = (*_PLAIN, fx.Ask, fx.Lack, fx.Trigger, fx.Draw, fx.ShowKept)
_MAX_COUNT = 10**9


def checked(state: State, hook: Hook, effect: Any) -> fx.Effect:
    """An effect with its lists in order and its texts tidy. An illegal one stops the game."""

    def need(condition: object, expected: str) -> None:
        if not condition:
            hook.illegal(effect, expected)

    def some_of(given: object, pool: Sequence[str], expected: str) -> list[str]:
        items = items_of(given)
        need(items is not None, f"a list of {expected}, not a {type(given).__name__}")
        need(items and all(item in pool for item in items), f"a list of {expected}")
        return [item for item in pool if item in (items or ())]

    def players(to: object) -> list[str] | None:
        return None if to is None else some_of(to, state.players, "players for `to`")

    line = partial(hook.line, effect)
    if isinstance(effect, _OF_A_PLAYER):
        need(effect.player in state.players, "a player")
    match effect:
        case fx.Reveal(holder, cards, to):
            need(holder is None or holder in state.players, "a player, or None")
            pool = state.set_aside if holder is None else state.hands[holder]
            return fx.Reveal(holder, some_of(cards, pool, "cards that they hold"), players(to))
        case fx.Lack(player, cards, to):
            others = [card for card in state.ruleset.cards.all if card not in state.hands[player]]
            return fx.Lack(player, some_of(cards, others, "cards that they lack"), players(to))
        case fx.MovePiece(piece, to):
            to = (to[0], to[1]) if isinstance(to, list) and len(to) == 2 else to
            need(piece in (*state.tokens, *state.weapons), "a suspect or a weapon on a board")
            need(is_place(state, to), "a room, or (row, column) of a corridor square")
            need(piece in state.tokens or isinstance(to, str), "a room for a weapon")
            return fx.MovePiece(piece, to)
        case fx.EndGame(winner):
            need(winner is None or winner in state.players, "a player, or None")
        case fx.Announce(text, to):
            return fx.Announce(line(text), players(to))
        case fx.LayCards(room, cards):
            need(isinstance(room, str) and is_place(state, room), "a room of the board")
            loose = [card for card in state.set_aside if card not in state.laid]
            laid = some_of(cards, loose, "cards that are set aside, and not yet laid")
            return fx.LayCards(room, laid)
        case fx.Ask(player, text, given, topic, does):
            options = tuple(dict.fromkeys(map(line, items_of(given) or ())))
            need(options and not isinstance(given, set | frozenset), "a list of options")
            topic, does = line(topic) if topic else "", hook.steps(effect, does)
            need(does.keys() <= {*options}, "`does` to have no keys but the options")
            return fx.Ask(player, line(text), options, topic, does)
        case fx.OneByOne(steps):
            need(isinstance(steps, Iterable), "a generator of effects")
            return effect if isinstance(steps, Generator) else fx.OneByOne(it for it in steps)
        case fx.Trigger(_, name):
            return evolve(effect, name=line(name))
        case fx.Draw(player, deck, card, keep):
            return fx.Draw(player, line(deck), line(card), bool(keep))
        case fx.ShowKept(player, card, spent):
            return fx.ShowKept(player, line(card), bool(spent))
        case fx.Count(player, counter, value):
            need(player is None or player in state.players, "a player, or None")
            need(type(value) is int and abs(value) <= _MAX_COUNT, "a whole number")
            return fx.Count(player, line(counter), value)
        case fx.ChangeRoll(by):
            need(type(by) is int and abs(by) <= _MAX_COUNT, "a whole number")
        case fx.ShutDoors(given):
            doors = state.ruleset.layout.doors if state.ruleset.layout else ()
            wanted = [tuple(items_of(door) or ()) for door in items_of(given) or ()]
            known = all(door in doors or door[::-1] in doors for door in wanted)
            need(known and items_of(given) is not None, "a list out of `layout.doors`")
            return fx.ShutDoors([it for it in doors if it in wanted or it[::-1] in wanted])
        case _:
            plain = (*_PLAIN, fx.Reroll, fx.ExtraMove, fx.ExtraSuggestion)
            need(isinstance(effect, plain), "one of the engine's own effects")
    return effect  # type: ignore[no-any-return]
