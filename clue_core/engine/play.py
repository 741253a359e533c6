"""What each action does: rules 7 to 23.

A rule that needs a player's decision is a generator: it yields a question, and is sent a legal
answer.
"""

from collections.abc import Generator, Mapping, Sequence
from types import MappingProxyType
from typing import Any, TypeAlias, TypeVar, cast

from clue_core.engine import legal
from clue_core.engine.actions import NOTHING, Action, Choose, Question, Show, TimeOut
from clue_core.engine.events import (
    Accused,
    Disproved,
    Eliminated,
    Forgiven,
    Lacked,
    Moved,
    Passed,
    Peeked,
    Ranked,
    Revealed,
    Rolled,
    Shown,
    Suggested,
    Summoned,
    TimedOut,
    Undisproved,
)
from clue_core.engine.game_view import Claim
from clue_core.engine.movement import Walk, reached
from clue_core.engine.rule_plugins import RulePlugins
from clue_core.engine.state import Progress, State
from clue_core.reading.kinds import Card, Place, Room, Suspect

T = TypeVar("T")
Play: TypeAlias = Generator[Question, Action, T]


def roll(state: State, plugins: RulePlugins) -> None:
    """Rule 7: the move begins with a throw of the dice."""
    turn = state.turn
    begin_move(turn)
    turn.arrived = turn.summoned = False  # Rule 16: that chance is gone.
    throw(state, plugins, plugins.faces())


def begin_move(turn: Progress) -> None:
    """Rule 6: the turn's own move is used first, and then those that plugins gave."""
    turn.extra_moves -= not turn.may_move
    turn.may_move = False


def throw(state: State, plugins: RulePlugins, faces: Mapping[str, str]) -> None:
    """Rule 7: throw the moving dice, and see where they lead."""
    turn = state.turn
    # Thrown even if a plugin overrules them, so that later throws match a game without it.
    thrown = state.ruleset.movement.throw(state.stream("dice"))
    turn.dice, turn.walk = plugins.roll() or thrown, None
    state.events.append(Rolled(state.current, turn.dice, faces, state.steps - sum(turn.dice)))
    measure(state, plugins)


def measure(state: State, plugins: RulePlugins) -> None:
    """Rules 8 and 10: where the dice on the table lead, worked out again if anything changed."""
    turn = state.turn
    if turn.dice:
        # Tokens that nobody plays block too; those of eliminated players do not.
        tokens = tuple([at for who, at in state.tokens.items() if who not in state.eliminated])
        walk = Walk(state.tokens[state.current], state.steps, tokens, state.shut)
        if walk != turn.walk:
            turn.walk = walk
            turn.destinations = (
                plugins.destinations(turn.dice, reached(state.ruleset, walk)) or None
            )


def move(state: State, moved: Moved) -> None:
    """Rules 9, 12 and 13: the move is made, and a room entered allows a suggestion."""
    turn = state.turn
    state.tokens[moved.player] = moved.to
    state.events.append(moved)
    turn.may_move, turn.dice, turn.change, turn.destinations = False, (), 0, None
    turn.arrived, turn.summoned = isinstance(moved.to, str), False
    turn.moves += 1


def summon(state: State, piece: Card, to: Place) -> None:
    """Rules 14 and 16: a piece is brought to a place. One that is there already is not summoned."""
    if piece in state.tokens and state.tokens[piece] != to:
        state.tokens[piece] = to
        state.summoned.add(piece)
        state.events.append(Summoned(piece, to))
    elif piece in state.weapons and isinstance(to, str) and state.weapons[piece] != to:
        state.weapons[piece] = to
        state.events.append(Summoned(piece, to))


def suggest(state: State, plugins: RulePlugins, ranking: tuple[Card, ...]) -> Play[None]:
    """Rules 13, 14 and 17: name the cards, fetch the pieces, and ask round the table."""
    ruleset, player, events = state.ruleset, state.current, state.events
    suspect, weapon, room, *_ = cards = state.in_order(ranking)
    spend_suggestion(state, room)
    state.last_suggested_in[player] = room
    events.append(Suggested(player, cards))
    if ruleset.disproval.ranked:
        events.append(Ranked(player, ranking))
    if ruleset.suggestion.summon:
        summon(state, suspect, room)
        summon(state, weapon, room)

    disproved, named = False, {*cards}
    for holder in ruleset.disproval.asking_order(state.players, player):
        hand = state.hands[holder]
        if named.isdisjoint(hand):
            events.append(Passed(holder))
            continue
        disproved = True
        events.append(Disproved(holder))
        matches = [card for card in hand if card in named]
        shown, lacks = yield from pick(state, plugins, ranking, holder, matches)
        show(state, holder, shown, lacks)
        if ruleset.disproval.responders == "first":
            break
    if not disproved:
        events.append(Undisproved(player))


def spend_suggestion(state: State, room: Room) -> None:
    """Rule 13: the turn's own suggestion ends its moving. One that a plugin gave costs no move."""
    turn = state.turn
    turn.suggestions += 1
    if extra := turn.extra_suggestions:
        turn.extra_suggestions = 0  # To see whether the turn's own would do, at no cost.
        own = not turn.may_move and room in legal.Questions(state.ruleset).of(state).actions.get(
            "suggest", ()
        )
        turn.extra_suggestions = extra - (not own)
        if not own:
            return
    turn.suggested, turn.may_move, turn.dice = True, False, ()


def show(state: State, holder: Suspect, cards: tuple[Card, ...], lacks: tuple[Card, ...]) -> None:
    """Rule 20: only the suggester sees the card, or everyone does. A ranking stays secret."""
    rules, both = state.ruleset.disproval, state.audience(state.current, holder)
    if rules.seen_by == "suggester":
        state.events.append(Shown(holder, cards, lacks, both))
    elif rules.ranked and lacks:
        state.events += Shown(holder, cards, ()), Lacked(holder, lacks, both)
    else:
        state.events.append(Shown(holder, cards, lacks))


def pick(
    state: State,
    plugins: RulePlugins,
    ranking: tuple[Card, ...],
    holder: Suspect,
    matches: list[Card],
) -> Play[tuple[tuple[Card, ...], tuple[Card, ...]]]:
    """Rules 18 and 19: the cards shown, and those that this way of choosing proves not held."""
    rules = state.ruleset.disproval
    if chosen := plugins.cards_to_show(ranking, holder, matches):
        return chosen, ()
    if rules.show == "all":
        return tuple(matches), state.in_order([card for card in ranking if card not in matches])
    if rules.chooser == "suggester":
        rank = min(map(ranking.index, matches))
        return (ranking[rank],), state.in_order(ranking[:rank]) if rank > 1 else ranking[:rank]
    if rules.chooser == "holder":
        # Asked even with one match, so that a pause gives nothing away.
        return ((yield from ask(state, plugins, holder, "show", tuple(matches))),), ()
    return (state.stream("pick").choice(matches),), ()


def ask(
    state: State,
    plugins: RulePlugins,
    player: Suspect,
    kind: str,
    options: Sequence[str],
    text: str = "",
    does: Mapping[str, Any] = NOTHING,
) -> Play[str]:
    """Have a player pick an option. Rule 24: when time is up, one is picked for them."""
    question = plugins.narrowed(
        Question(player, MappingProxyType({kind: options}), text, does=does)
    )
    answer = yield question
    if isinstance(answer, TimeOut):
        state.events.append(TimedOut(player, answer.clock))
        return str(state.stream("pick").choice(question.actions[kind]))
    return answer.card if isinstance(answer, Show) else cast(Choose, answer).option


def accuse(state: State, plugins: RulePlugins, named: tuple[Card, ...]) -> None:
    """Rules 21 and 22: a right accusation wins, and a wrong one costs. Either ends the turn."""
    player, cards = state.current, state.in_order(named)
    state.turn.over = True
    state.events.append(Accused(player, cards, cards == state.envelope))
    if cards == state.envelope:
        state.end(player, "solved")
    verdict = plugins.verdict(Claim(player, cards, named)) or state.ruleset.accusation.wrong
    if verdict == "game-over":
        state.end(None, "wrong-accusation")
    if verdict == "forgiven":
        state.events.append(Forgiven(player))
        return
    state.events.append(Peeked(player, state.envelope))
    if verdict == "hand-shown":
        state.events.append(Revealed(player, state.hands[player]))
    eliminate(state, player)


def eliminate(state: State, player: Suspect) -> None:
    """Rules 22 and 23: a player is out, and the last one left may win by it."""
    state.eliminated.append(player)
    state.events.append(Eliminated(player))
    state.turn.over |= player == state.current
    left = [other for other in state.players if other not in state.eliminated]
    if not left:
        state.end(None, "all-eliminated")
    if len(left) == 1 and state.ruleset.accusation.last_player_wins:
        state.end(left[0], "last-player")
