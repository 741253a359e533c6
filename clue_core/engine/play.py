"""What each action does: rules 7 to 23.

A rule that needs a player's decision is a generator: it yields a question, and is sent a legal
answer.
"""

from collections.abc import Generator
from types import MappingProxyType
from typing import TypeAlias, TypeVar, cast

from clue_core.engine.actions import Action, Choose, Question, Show, TimeOut
from clue_core.engine.events import (
    Accused,
    Disproved,
    Eliminated,
    Forgiven,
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
from clue_core.engine.house import HouseRules
from clue_core.engine.movement import destinations
from clue_core.engine.state import State
from clue_core.engine.view import Claim
from clue_core.reading.kinds import Card, Place, Suspect

T = TypeVar("T")
Play: TypeAlias = Generator[Question, Action, T]


def roll(state: State, house: HouseRules) -> None:
    """Rules 7, 8 and 10: throw the dice, and see where they lead."""
    player, turn, chance = state.current, state.turn, state.stream("dice").random
    # Thrown even if a plugin overrules them, so that later throws match a game without it.
    thrown = tuple([int(chance() * sides) + 1 for sides in state.ruleset.movement.dice_sides])
    dice = house.roll() or thrown
    state.events.append(Rolled(player, dice))
    # Tokens that nobody plays block too; those of eliminated players do not.
    others = [at for suspect, at in state.tokens.items() if suspect not in state.eliminated]
    places = destinations(state.ruleset, state.tokens[player], sum(dice), others)
    turn.destinations = house.destinations(dice, places) or None
    turn.may_move = turn.arrived = turn.summoned = False  # Rule 16: that chance is gone.


def move(state: State, moved: Moved) -> None:
    """Rules 9, 12 and 13: the turn's one move is made, and a room entered allows a suggestion."""
    turn = state.turn
    state.tokens[moved.player] = moved.to
    state.events.append(moved)
    turn.may_move, turn.destinations = False, None
    turn.arrived, turn.summoned = isinstance(moved.to, str), False


def summon(state: State, piece: Card, to: Place) -> None:
    """Rules 14 and 16: a piece is brought to a place. One that is there already is not summoned."""
    if piece in state.tokens and state.tokens[piece] != to:
        state.tokens[piece] = to
        state.summoned.add(piece)
        state.events.append(Summoned(piece, to))
    elif piece in state.weapons and isinstance(to, str) and state.weapons[piece] != to:
        state.weapons[piece] = to
        state.events.append(Summoned(piece, to))


def suggest(state: State, house: HouseRules, ranking: tuple[Card, ...]) -> Play[None]:
    """Rules 13, 14 and 17: name the cards, fetch the pieces, and ask round the table."""
    ruleset, player, events = state.ruleset, state.current, state.events
    suspect, weapon, room, *_ = cards = state.in_order(ranking)
    state.turn.suggested, state.turn.may_move = True, False
    state.last_suggested_in[player] = room
    events.append(Suggested(player, cards))
    if ruleset.disproval.ranked:
        events.append(Ranked(player, ranking))
    if ruleset.suggestion.summon:
        summon(state, suspect, room)
        summon(state, weapon, room)

    disproved = False
    for holder in ruleset.disproval.asking_order(state.players, player):
        hand = state.hands[holder]
        matches = [card for card in cards if card in hand]
        if not matches:
            events.append(Passed(holder))
            continue
        disproved = True
        events.append(Disproved(holder))
        shown, lacks = yield from pick(state, house, Claim(player, cards, ranking), holder, matches)
        # Rule 20: only the suggester sees the card, or everyone does.
        private = ruleset.disproval.seen_by == "suggester"
        events.append(
            Shown(holder, shown, lacks, state.audience(player, holder) if private else None)
        )
        if ruleset.disproval.responders == "first":
            break
    if not disproved:
        events.append(Undisproved(player))


def pick(
    state: State, house: HouseRules, suggestion: Claim, holder: Suspect, matches: list[Card]
) -> Play[tuple[tuple[Card, ...], tuple[Card, ...]]]:
    """Rules 18 and 19: the cards shown, and those that this way of choosing proves not held."""
    rules = state.ruleset.disproval
    if chosen := house.cards_to_show(suggestion, holder, matches):
        return chosen, ()
    if rules.show == "all":
        return tuple(matches), tuple([card for card in suggestion.cards if card not in matches])
    if rules.chooser == "suggester":
        rank = min(map(suggestion.ranking.index, matches))
        return (suggestion.ranking[rank],), state.in_order(suggestion.ranking[:rank])
    if rules.chooser == "holder":
        # Asked even with one match, so that a pause gives nothing away.
        return ((yield from ask(state, house, holder, "show", tuple(matches))),), ()
    return (state.stream("pick").choice(matches),), ()


def ask(
    state: State,
    house: HouseRules,
    player: Suspect,
    kind: str,
    options: tuple[str, ...],
    text: str = "",
) -> Play[str]:
    """Have a player pick an option. Rule 24: when time is up, one is picked for them."""
    question = house.narrowed(Question(player, MappingProxyType({kind: options}), text))
    answer = yield question
    if isinstance(answer, TimeOut):
        state.events.append(TimedOut(player, answer.clock))
        return str(state.stream("pick").choice(question.actions[kind]))
    return answer.card if isinstance(answer, Show) else cast(Choose, answer).option


def accuse(state: State, house: HouseRules, named: tuple[Card, ...]) -> None:
    """Rules 21 and 22: a right accusation wins, and a wrong one costs. Either ends the turn."""
    player, cards = state.current, state.in_order(named)
    state.turn.over = True
    state.events.append(Accused(player, cards, cards == state.envelope))
    if cards == state.envelope:
        state.end(player, "solved")
    verdict = house.verdict(Claim(player, cards, named)) or state.ruleset.accusation.wrong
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
