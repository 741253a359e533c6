"""Says what is wrong with an action that `legal` has refused. It decides nothing.

A refusal names no card of a hand, since it may end up in an error that the whole table reads.
"""

from clue_core.engine import legal
from clue_core.engine.actions import (
    Accuse,
    Action,
    Move,
    Passage,
    Question,
    Refusal,
    Suggest,
    Use,
)
from clue_core.engine.rule_plugins import RulePlugins
from clue_core.engine.state import State
from clue_core.reading.kinds import Place
from clue_core.text import quoted


def refusal(state: State, plugins: RulePlugins, question: Question, action: Action) -> Refusal:
    """Why a question does not allow an action."""
    cards = state.ruleset.cards
    if "choose" in question.actions:
        return Refusal(None, "refusal.choose")
    if "show" in question.actions:
        return Refusal(17, "refusal.show")
    if action.kind in question.missing:
        return question.missing[action.kind]
    for forbidden, before, after in plugins.cuts:
        if legal.allows(before, action, cards) and not legal.allows(after, action, cards):
            return forbidden
    match action:
        case Move(to):
            return _why_not_there(state, to)
        case Passage(to):
            return Refusal(12, "refusal.no_passage_to", {"name": quoted(str(to))})
        case Suggest(named) | Accuse(named) if not legal.one_of_each(named, cards):
            return Refusal(13 if isinstance(action, Suggest) else 21, "refusal.one_of_each")
        case Suggest(named) if barred := [card for card in named if card in question.barred]:
            return Refusal(None, "refusal.barred", {"cards": barred})
        case Suggest() if state.tokens:
            return Refusal(13, "refusal.name_this_room", {"room": state.tokens[state.current]})
        case Suggest():
            return legal.SAME_ROOM
        case Accuse():
            return legal.NOT_THE_ROOM_ACCUSED
        case Use():
            return Refusal(None, "refusal.use")
    return Refusal(17, "refusal.not_asked")


def _why_not_there(state: State, to: Place) -> Refusal:
    layout, rules = state.ruleset.layout, state.ruleset.movement
    if not layout or to not in layout:
        return Refusal(8, "refusal.no_such_place", {"name": quoted(str(to))})
    if to == state.tokens[state.current]:
        if isinstance(to, str) and rules.reenter:
            return Refusal(11, "refusal.no_other_door")
        return Refusal(11 if isinstance(to, str) else 8, "refusal.where_it_began")
    if isinstance(to, str) and rules.exact and rules.exact_rooms:
        return Refusal(9, "refusal.not_exactly_to_room", {"room": to})
    if isinstance(to, str):
        return Refusal(9, "refusal.out_of_reach", {"room": to})
    for character, place in state.tokens.items():
        if place == to and rules.blocking and character not in state.eliminated:
            return Refusal(10, "refusal.occupied", {"player": character})
    return Refusal(8, "refusal.not_exactly" if rules.exact else "refusal.too_far")
