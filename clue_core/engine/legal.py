"""What may be done now, and why the rest may not. Menus, bots and `apply` all go by this."""

from collections.abc import Callable, Sequence
from types import MappingProxyType
from typing import Any, TypeAlias

from clue_core.engine.actions import (
    Accuse,
    Action,
    Choose,
    Move,
    Passage,
    Question,
    Refusal,
    Show,
    Suggest,
    Use,
)
from clue_core.engine.state import State
from clue_core.reading.kinds import Card, Room
from clue_core.ruleset.model import Cards

Allowed: TypeAlias = Sequence[Any] | Refusal  # An action's options, or the rule against it.

NO_BOARD = Refusal(6, "refusal.no_board")
ONE_MOVE = Refusal(6, "refusal.one_move")
MUST_ROLL = Refusal(6, "refusal.must_roll")
MUST_LEAVE = Refusal(6, "refusal.must_leave")
ROLL_FIRST = Refusal(7, "refusal.roll_first")
MUST_MOVE = Refusal(8, "refusal.must_move")
BLOCKED_IN = Refusal(10, "refusal.blocked_in")
NO_PASSAGE = Refusal(12, "refusal.no_passage")
PASSAGES_CLOSED = Refusal(12, "refusal.passages_closed")
ONE_SUGGESTION = Refusal(13, "refusal.one_suggestion")
NOT_IN_A_ROOM = Refusal(13, "refusal.not_in_a_room")
SAME_ROOM = Refusal(15, "refusal.same_room")
STAYED = Refusal(15, "refusal.stayed")
NOT_THE_ROOM_ACCUSED = Refusal(21, "refusal.accuse_from_named_room")
ALL_BARRED = Refusal(None, "refusal.all_barred")


def turn_question(state: State, barred: tuple[Card, ...] = ()) -> Question:
    """Rule 6: move, then perhaps suggest, with an accusation possible at any point."""
    actions, missing = {}, {}
    for kind, rule in _RULES:
        allowed = rule(state)
        if barred and kind == "suggest" and not isinstance(allowed, Refusal):
            allowed = _not_barred(allowed, barred, state.ruleset.cards)
        if isinstance(allowed, Refusal):
            missing[kind] = allowed
        else:
            actions[kind] = allowed
    return Question(state.current, MappingProxyType(actions), missing=missing, barred=barred)


def moving(state: State) -> Allowed:
    """Rules 7, 8 and 10: who has rolled must move, if they can."""
    turn = state.turn
    if turn.destinations is not None:
        return turn.destinations
    if turn.dice:
        return BLOCKED_IN
    return rolling(state) or ROLL_FIRST


def rolling(state: State) -> Allowed:
    """Rule 6: a turn has one move."""
    turn = state.turn
    if turn.destinations is not None:
        return MUST_MOVE
    if turn.may_move or turn.extra_moves:
        return ()
    return ONE_MOVE if state.tokens else NO_BOARD


def passages(state: State) -> Allowed:
    """Rule 12: the far ends of this room's secret passages, instead of a roll."""
    if refusal := rolling(state):
        return refusal
    ruleset, here = state.ruleset, state.tokens[state.current]
    if not ruleset.movement.passages:
        return PASSAGES_CLOSED
    assert ruleset.layout
    return (isinstance(here, str) and ruleset.layout.passages[here]) or NO_PASSAGE


def suggesting(state: State) -> Allowed:
    """Rule 13: in a room that has a card, and not between a roll and its move."""
    turn, rooms = state.turn, state.ruleset.cards.rooms
    if turn.destinations is not None:
        return MUST_MOVE
    if state.tokens:
        here = state.tokens[state.current]
        if not isinstance(here, str):
            return NOT_IN_A_ROOM
        if here not in rooms:
            return Refusal(13, "refusal.room_has_no_card", {"room": here})
        rooms = (here,)
    return rooms if turn.extra_suggestions else earned(state, rooms)


def earned(state: State, rooms: tuple[Room, ...]) -> Allowed:
    """Rules 13, 15 and 16: the turn's one suggestion, in a room that the player has come to."""
    turn, again = state.turn, state.ruleset.suggestion.again
    if turn.suggested:
        return ONE_SUGGESTION
    if turn.summoned or again == "always":
        return rooms
    if state.tokens and not turn.arrived:
        return STAYED
    if again == "after-another-room":
        last = state.last_suggested_in.get(state.current)
        return tuple([room for room in rooms if room != last]) or SAME_ROOM
    return rooms


def accusing(state: State) -> Allowed:
    """Rule 21: any room from anywhere, unless the ruleset says where to stand."""
    where, rooms = state.ruleset.accusation.where, state.ruleset.cards.rooms
    if where == "anywhere" or not state.tokens:
        return rooms
    here = state.tokens[state.current]
    if where == "named-room":
        return (here,) if here in rooms else NOT_THE_ROOM_ACCUSED
    return rooms if here in where else Refusal(21, "refusal.accuse_from", {"rooms": where})


def ending(state: State) -> Allowed:
    """Rules 6 and 8: a player in a corridor must roll, and one in a room may stay."""
    turn = state.turn
    if turn.destinations is not None:
        return MUST_MOVE
    if not turn.may_move:
        return ()
    if not isinstance(state.tokens[state.current], str):
        return MUST_ROLL
    return () if state.ruleset.movement.stay else MUST_LEAVE


_RULES: tuple[tuple[str, Callable[[State], Allowed]], ...] = (
    ("move", moving),
    ("roll", rolling),
    ("passage", passages),
    ("suggest", suggesting),
    ("accuse", accusing),
    ("end", ending),
)


def _not_barred(rooms: Sequence[Room], barred: tuple[Card, ...], cards: Cards) -> Allowed:
    if any({*category} <= {*barred} for category in (rooms, *cards.categories.values())):
        return ALL_BARRED
    return tuple([room for room in rooms if room not in barred])


def allows(question: Question, action: Action, cards: Cards) -> bool:
    """Whether an action is one that a question lists, with one of its options."""
    options = question.actions.get(action.kind)
    if options is None:
        return False
    if isinstance(action, Move | Passage):
        return action.to in options
    if isinstance(action, Suggest | Accuse):
        if not one_of_each(action.cards, cards) or set(action.cards).isdisjoint(options):
            return False
        return isinstance(action, Accuse) or set(action.cards).isdisjoint(question.barred)
    if isinstance(action, Show):
        return action.card in options
    if isinstance(action, Use):
        return action.name in options
    return not isinstance(action, Choose) or action.option in options


def one_of_each(named: Sequence[str], cards: Cards) -> bool:
    """Whether some cards are exactly one of each category."""
    categories = set(map(cards.category_of.get, named))
    return None not in categories and len(categories) == len(named) == len(cards.categories)
