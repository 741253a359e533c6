"""Says which rule forbids an action that `legal` has refused."""

from clue_core.engine import legal
from clue_core.engine.actions import (
    Accuse,
    Action,
    Choose,
    End,
    Move,
    Passage,
    Question,
    Roll,
    Show,
    Suggest,
)
from clue_core.engine.house import HouseRules
from clue_core.engine.state import State
from clue_core.reading.kinds import Place
from clue_core.ruleset.layout import place_name
from clue_core.text import listing, printable, quoted


def refusal(state: State, house: HouseRules, question: Question, action: Action) -> str:
    """The message for an action that a question does not allow."""
    if options := question.actions.get("choose"):
        return f"A house rule asks you to choose first: {listing(options, 'or')}."
    if options := question.actions.get("show"):
        return f"Rule 17: you must show {listing(options, 'or')}."
    if legal.allows(
        Question(state.current, legal.turn_actions(state)), action, state.ruleset.cards
    ):
        for plugin, left in house.cuts:
            if not legal.allows(left, action, state.ruleset.cards):
                return (
                    f'The house rule "{plugin.name}" forbids that now. {plugin.description}'.strip()
                )
    rule, reason = _why(state, action)
    return printable(f"Rule {rule}: {reason}.")


def _why(state: State, action: Action) -> tuple[int, str]:
    turn, here = state.turn, state.tokens.get(state.current)
    match action:
        case Show() | Choose():
            return 17, "nobody is waiting for your answer"
        case Roll() | Move() | Passage() if here is None:
            return 6, "this game has no board, so nothing moves"
        case Roll() | Passage() | Suggest() | End() if turn.destinations is not None:
            return 8, "you have rolled, so you must move"
        case Move(to) if turn.destinations is not None:
            return _why_not_there(state, to)
        case Roll() | Move() | Passage() if not turn.may_move:
            return 6, "a turn has one move, and it comes before the suggestion"
        case Move():
            return 7, "roll the dice before you move"
        case Passage() if not state.ruleset.movement.passages:
            return 12, "the secret passages are closed in this game"
        case Passage(to):
            return 12, f"no secret passage leads from here to {quoted(str(to))}"
        case Suggest(cards) | Accuse(cards) if not legal.one_of_each(cards, state.ruleset.cards):
            kinds = listing(state.ruleset.cards.categories)
            return 13 if isinstance(action, Suggest) else 21, f"name one card each of {kinds}"
        case Suggest():
            return _why_no_suggestion(state)
        case Accuse() if isinstance(where := state.ruleset.accusation.where, tuple):
            return 21, f"accusations are made in the {listing(where, 'or')}"
        case Accuse():
            return 21, "you must stand in the room that you accuse"
        case End() if isinstance(here, str):
            return 6, "you may not stay in a room: roll, or take a passage"
        case End():
            return 6, "a player in a corridor must roll"
    return 6, "that is not an action of this game"


def _why_not_there(state: State, to: Place) -> tuple[int, str]:
    ruleset = state.ruleset
    if not ruleset.layout or to not in ruleset.layout:
        return 8, f"{quoted(str(to))} is not a room or a corridor cell"
    if to == state.tokens[state.current]:
        if isinstance(to, str) and ruleset.movement.reenter:
            return 11, "this roll does not bring you back in by another door"
        return 11 if isinstance(to, str) else 8, "a move cannot end where it began"
    if isinstance(to, str):
        return 9, f"this roll does not reach a free door of the {to}"
    for suspect, place in state.tokens.items():
        if place == to and ruleset.movement.blocking and suspect not in state.eliminated:
            return 10, f"{suspect} stands there, and a corridor cell holds one token"
    length = "exactly this roll" if ruleset.movement.exact else "this roll or less"
    return 8, f"no walk of {length} ends at {place_name(to)}"


def _why_no_suggestion(state: State) -> tuple[int, str]:
    here = state.tokens.get(state.current)
    if state.turn.suggested:
        return 13, "a turn has one suggestion"
    if isinstance(here, tuple):
        return 13, "suggestions are made in a room"
    if here is not None and here not in state.ruleset.cards.rooms:
        return 13, f"the {here} has no card, so nothing is suggested there"
    if here is not None and legal.rooms_to_suggest(state):
        return 13, f"a suggestion names the room that you are in, the {here}"
    if here is None or state.turn.arrived:
        return 15, "you cannot suggest in the same room twice running"
    return 15, "staying in a room earns no suggestion: leave, and come back on a later turn"
