"""Rolling, moving and suggesting: rules 6 to 16."""

from collections.abc import Mapping

from clue_core.engine import answers, legal, shared_events
from clue_core.engine.decisions import Interrupt, Play
from clue_core.engine.events import Moved, Rolled, Suggested
from clue_core.engine.movement import Walk, reached
from clue_core.engine.rule_plugins import RulePlugins
from clue_core.engine.state import Progress, State
from clue_core.reading.kinds import Card, Place, Room, Suspect, Weapon


def roll(state: State, plugins: RulePlugins) -> None:
    """Rule 7: the move begins with a throw of the dice."""
    turn = state.turn
    _spend_move(turn)
    turn.arrived = turn.summoned = False  # Rule 16: that chance is gone.
    throw(state, plugins, plugins.faces())


def take_passage(state: State, to: Room) -> None:
    """Rule 12: a secret passage is the whole move."""
    _spend_move(state.turn)
    move(state, Moved(state.current, to, "passage"))


def _spend_move(turn: Progress) -> None:
    """Rule 6: the turn's own move is used first, and then those that plugins gave."""
    if turn.may_move:
        turn.may_move = False
    else:
        turn.extra_moves -= 1


def throw(state: State, plugins: RulePlugins, faces: Mapping[str, str]) -> None:
    """Rule 7: throw the moving dice, and see where they lead."""
    turn = state.turn
    # Thrown even if a plugin overrules them, so that later throws match a game without it.
    thrown = state.ruleset.movement.throw(state.stream("dice"))
    turn.dice, turn.walk = plugins.roll() or thrown, None
    state.events.append(Rolled(state.current, turn.dice, faces, state.steps - sum(turn.dice)))
    find_destinations(state, plugins)


def find_destinations(state: State, plugins: RulePlugins) -> None:
    """Rules 8 and 10: where the dice on the table lead, worked out again if anything changed."""
    turn = state.turn
    if not turn.dice:
        return
    # Tokens that nobody plays block too; those of eliminated players do not.
    tokens = state.tokens
    if state.eliminated:
        tokens = {who: at for who, at in tokens.items() if who not in state.eliminated}
    walk = Walk(state.tokens[state.current], state.steps, tuple(tokens.values()), state.shut)
    if walk != turn.walk:
        places = plugins.destinations(turn.dice, reached(state.ruleset, walk))
        turn.walk, turn.destinations = walk, places or None


def move(state: State, moved: Moved) -> None:
    """Rules 9, 12 and 13: the move is made, and a room entered allows a suggestion."""
    turn = state.turn
    state.tokens[moved.player] = moved.to
    state.events.append(moved)
    turn.may_move, turn.dice, turn.change, turn.destinations = False, (), 0, None
    turn.arrived, turn.summoned = isinstance(moved.to, str), False
    turn.moves += 1


def fetch_token(
    state: State, interrupt: Interrupt | None, character: Suspect, to: Place
) -> Play[None]:
    """Rules 14 and 16: a token is brought to a place, unless it is there or its player stays."""
    if character not in state.tokens or state.tokens[character] == to:
        return
    if interrupt and character != state.current and (yield from interrupt(character, "summoned")):
        return
    state.tokens[character] = to
    state.summoned.add(character)
    state.events.append(shared_events.summoned(character, to))


def fetch_weapon(state: State, weapon: Weapon, to: Room) -> None:
    """Rule 14: a weapon is brought to a room, unless it is there."""
    if weapon in state.weapons and state.weapons[weapon] != to:
        state.weapons[weapon] = to
        state.events.append(shared_events.summoned(weapon, to))


def suggest(
    state: State, plugins: RulePlugins, interrupt: Interrupt | None, named: tuple[Card, ...]
) -> Play[None]:
    """Rules 13, 14 and 17: name the cards, fetch the pieces, and ask round the table."""
    ruleset, player = state.ruleset, state.current
    suggestion = state.claim(player, named)
    suspect, weapon, room, *_ = suggestion.cards
    _spend_suggestion(state, room)
    state.last_suggested_in[player] = room
    answers.put_question(state, suggestion, Suggested(player, suggestion.cards))
    if ruleset.suggestion.summon:
        yield from fetch_token(state, interrupt, suspect, room)
        fetch_weapon(state, weapon, room)
    holders = ruleset.disproval.asking_order(state.players, player)
    yield from answers.hear_answers(state, plugins, interrupt, suggestion, holders)


def _spend_suggestion(state: State, room: Room) -> None:
    """Rule 13: the turn's own suggestion ends its moving. One that a plugin gave costs no move.

    So the turn's own is used first only where it costs nothing: once the move is made.
    """
    turn = state.turn
    turn.suggestions += 1
    if turn.extra_suggestions and (turn.may_move or not legal.has_own_suggestion(state, room)):
        turn.extra_suggestions -= 1
    else:
        turn.suggested, turn.may_move, turn.dice = True, False, ()
