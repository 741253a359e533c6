"""What may be done now. Menus, bots, the browser and `apply` all go by this."""

from collections.abc import Sequence
from typing import Any

from clue_core.engine.actions import Accuse, Action, Choose, Move, Passage, Question, Show, Suggest
from clue_core.engine.state import State
from clue_core.reading.kinds import Room
from clue_core.ruleset.model import Cards


def turn_actions(state: State) -> dict[str, Sequence[Any]]:
    """Rule 6: move, then perhaps suggest, with an accusation possible at any point."""
    turn, rules = state.turn, state.ruleset.movement
    here = state.tokens.get(state.current)
    actions: dict[str, Sequence[Any]] = {}
    if turn.destinations is not None:  # Rule 8: who has rolled must move.
        actions["move"] = turn.destinations
    else:
        if turn.may_move:
            actions["roll"] = ()
            if rooms := passages(state):
                actions["passage"] = rooms
        if rooms := rooms_to_suggest(state):
            actions["suggest"] = rooms
    if rooms := rooms_to_accuse(state):
        actions["accuse"] = rooms
    if turn.destinations is None and (not turn.may_move or (rules.stay and isinstance(here, str))):
        actions["end"] = ()
    return actions


def passages(state: State) -> tuple[Room, ...]:
    """Rule 12: the far ends of this room's secret passages."""
    ruleset, here = state.ruleset, state.tokens[state.current]
    if ruleset.layout and ruleset.movement.passages and isinstance(here, str):
        return ruleset.layout.passages[here]
    return ()


def rooms_to_suggest(state: State) -> tuple[Room, ...]:
    """Rules 13, 15 and 16: the room that the player has come to, once in a turn."""
    turn, ruleset = state.turn, state.ruleset
    if turn.suggested:
        return ()
    again = ruleset.suggestion.again
    barred = state.last_suggested_in.get(state.current) if again == "after-another-room" else None
    if not ruleset.board:
        return tuple([room for room in ruleset.cards.rooms if room != barred])
    here = state.tokens[state.current]
    if not isinstance(here, str) or here not in ruleset.cards.rooms:
        return ()
    earned = turn.summoned or again == "always" or (turn.arrived and here != barred)
    return (here,) if earned else ()


def rooms_to_accuse(state: State) -> tuple[Room, ...]:
    """Rule 21: any room from anywhere, unless the ruleset says where to stand."""
    ruleset = state.ruleset
    where, rooms = ruleset.accusation.where, ruleset.cards.rooms
    if where == "anywhere" or not ruleset.board:
        return rooms
    here = state.tokens[state.current]
    if where == "named-room":
        return tuple([room for room in rooms if room == here])
    return rooms if here in where else ()


def allows(question: Question, action: Action, cards: Cards) -> bool:
    """Whether an action is one that a question lists, with one of its options."""
    options = question.actions.get(action.kind)
    if options is None:
        return False
    if isinstance(action, Move | Passage):
        return action.to in options
    if isinstance(action, Suggest | Accuse):
        return one_of_each(action.cards, cards) and not set(action.cards).isdisjoint(options)
    if isinstance(action, Show):
        return action.card in options
    return not isinstance(action, Choose) or action.option in options


def one_of_each(named: Sequence[str], cards: Cards) -> bool:
    """Whether some cards are exactly one of each category."""
    categories = set(map(cards.category_of.get, named))
    return None not in categories and len(categories) == len(named) == len(cards.categories)
