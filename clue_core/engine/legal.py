"""What may be done now, and why the rest may not. Menus, bots and `apply` all go by this."""

from collections.abc import Sequence
from types import MappingProxyType as ReadOnly
from typing import Any, NamedTuple, TypeAlias

from clue_core.engine.actions import (
    Accuse,
    Action,
    Question,
    Refusal,
    Suggest,
)
from clue_core.engine.state import State
from clue_core.reading.kinds import Card, Room, Suspect
from clue_core.ruleset.model import Cards, Ruleset

Allowed: TypeAlias = Sequence[Any] | Refusal  # An action's options, or the rule against it.

MUST_MOVE = Refusal(8, "refusal.must_move")
SAME_ROOM = Refusal(15, "refusal.same_room")
NOT_THE_ROOM_ACCUSED = Refusal(21, "refusal.accuse_from_named_room")

# The field of each action that must be one of its options.
_OPTION = {"move": "to", "passage": "to", "show": "card", "choose": "option", "use": "name"}


class Stage(NamedTuple):
    """All that decides what a player may do on their turn."""

    player: Suspect
    room: Room | None  # None in a corridor, and in a game with no board.
    may_move: bool  # The turn's own move is still to be made.
    may_move_again: bool
    rolled: bool
    must_move: bool
    arrived: bool
    summoned: bool
    suggested: bool
    may_suggest_again: bool
    last_suggested_in: Room | None
    barred: tuple[Card, ...]


class Questions:
    """The questions of turns under one ruleset. The same few come up again and again."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset = ruleset
        self._known: dict[tuple[Any, ...], Question] = {}

    def of(self, state: State, barred: tuple[Card, ...] = ()) -> Question:
        """What the current player is asked."""
        stage = _stage_of(state, barred)
        if (question := self._known.get(stage)) is None:
            if len(self._known) > 4096:
                self._known.clear()
            question = self._known[stage] = _question(self._ruleset, Stage(*stage))
        if (places := state.turn.destinations) is None:
            return question
        actions = ReadOnly(question.actions | {"move": places})  # type: ignore[operator]
        return Question(state.current, actions, "", question.missing, barred)


def _stage_of(state: State, barred: tuple[Card, ...] = ()) -> tuple[Any, ...]:
    """The fields of the current `Stage`. A plain tuple is quicker to make, and is made often."""
    player, turn = state.current, state.turn
    here = state.tokens.get(player)
    remembers = state.ruleset.suggestion.again == "after-another-room"
    return (
        player,
        here if type(here) is str else None,
        turn.may_move,
        turn.extra_moves > 0,
        turn.dice != (),
        turn.destinations is not None,
        turn.arrived,
        turn.summoned,
        turn.suggested,
        turn.extra_suggestions > 0,
        state.last_suggested_in.get(player) if remembers else None,
        barred,
    )


def _question(ruleset: Ruleset, stage: Stage) -> Question:
    """Rule 6: move, then perhaps suggest, with an accusation possible at any point."""
    rules = {
        "move": moving(ruleset, stage),
        "roll": rolling(ruleset, stage),
        "passage": passages(ruleset, stage),
        "suggest": suggesting(ruleset, stage),
        "accuse": accusing(ruleset, stage),
        "end": ending(ruleset, stage),
    }
    actions = {kind: it for kind, it in rules.items() if not isinstance(it, Refusal)}
    missing = {kind: it for kind, it in rules.items() if isinstance(it, Refusal)}
    return Question(stage.player, ReadOnly(actions), "", ReadOnly(missing), stage.barred)


def moving(ruleset: Ruleset, stage: Stage) -> Allowed:
    """Rules 7, 8 and 10: who has rolled must move, if they can."""
    if stage.rolled:
        return () if stage.must_move else Refusal(10, "refusal.blocked_in")
    return rolling(ruleset, stage) or Refusal(7, "refusal.roll_first")


def rolling(ruleset: Ruleset, stage: Stage) -> Allowed:
    """Rule 6: a turn has one move."""
    if stage.must_move:
        return MUST_MOVE
    if stage.may_move or stage.may_move_again:
        return ()
    return Refusal(6, "refusal.one_move" if ruleset.layout else "refusal.no_board")


def passages(ruleset: Ruleset, stage: Stage) -> Allowed:
    """Rule 12: the far ends of this room's secret passages, instead of a roll."""
    if refusal := rolling(ruleset, stage):
        return refusal
    if not ruleset.movement.passages:
        return Refusal(12, "refusal.passages_closed")
    assert ruleset.layout
    return ruleset.layout.passages.get(stage.room or "") or Refusal(12, "refusal.no_passage")


def suggesting(ruleset: Ruleset, stage: Stage) -> Allowed:
    """Rule 13: in a room that has a card, and not between a roll and its move."""
    cards = ruleset.cards
    if not ruleset.suggestion.allowed:
        return Refusal(13, "refusal.no_suggestions")
    if stage.must_move:
        return MUST_MOVE
    if ruleset.layout and stage.room is None:
        return Refusal(13, "refusal.not_in_a_room")
    if ruleset.layout and stage.room not in cards.rooms:
        return Refusal(13, "refusal.room_has_no_card", {"room": stage.room})
    here = (stage.room,) if stage.room else cards.rooms
    rooms = here if stage.may_suggest_again else _earned(ruleset, stage, here)
    return rooms if isinstance(rooms, Refusal) else _not_barred(rooms, stage.barred, cards)


def has_own_suggestion(state: State, room: Room) -> bool:
    """Whether the current player could suggest in a room with none that a plugin gave."""
    return not isinstance(_earned(state.ruleset, Stage(*_stage_of(state)), (room,)), Refusal)


def _earned(ruleset: Ruleset, stage: Stage, rooms: tuple[Room, ...]) -> Allowed:
    """Rules 13, 15 and 16: the turn's one suggestion, in a room that the player has come to."""
    again = ruleset.suggestion.again
    if stage.suggested:
        return Refusal(13, "refusal.one_suggestion")
    if stage.summoned or again == "always":
        return rooms
    if ruleset.layout and not stage.arrived:
        return Refusal(15, "refusal.stayed")
    if again == "after-another-room":
        return tuple([room for room in rooms if room != stage.last_suggested_in]) or SAME_ROOM
    return rooms


def accusing(ruleset: Ruleset, stage: Stage) -> Allowed:
    """Rule 21: any room from anywhere, unless the ruleset says where to stand."""
    places = {room: ruleset.accuse_from(room) for room in ruleset.cards.rooms}
    if rooms := tuple([room for room, at in places.items() if not at or stage.room in at]):
        return rooms
    if (where := ruleset.accusation.where) == "named-room":
        return NOT_THE_ROOM_ACCUSED
    return Refusal(21, "refusal.accuse_from", {"rooms": where})


def ending(ruleset: Ruleset, stage: Stage) -> Allowed:
    """Rules 6 and 8: a player in a corridor must roll, and one in a room may stay."""
    if stage.must_move:
        return MUST_MOVE
    if not stage.may_move:
        return ()
    if stage.room is None:
        return Refusal(6, "refusal.must_roll")
    return () if ruleset.movement.stay else Refusal(6, "refusal.must_leave")


def _not_barred(rooms: Sequence[Room], barred: tuple[Card, ...], cards: Cards) -> Allowed:
    if any({*category} <= {*barred} for category in (rooms, *cards.categories.values())):
        return Refusal(None, "refusal.all_barred")
    return tuple([room for room in rooms if room not in barred])


def allows(question: Question, action: Action, cards: Cards) -> bool:
    """Whether an action is one that a question lists, with one of its options."""
    kind = action.kind
    options = question.actions.get(kind)
    if options is None:
        return False
    if isinstance(action, (Suggest, Accuse)):
        named = action.cards
        if not one_of_each(named, cards) or {*named}.isdisjoint(options):
            return False
        return not (
            question.barred and isinstance(action, Suggest) and {*named} & {*question.barred}
        )
    option = _OPTION.get(kind)
    return option is None or getattr(action, option) in options


def one_of_each(named: Sequence[str], cards: Cards) -> bool:
    """Whether some cards are exactly one of each category."""
    categories = {*map(cards.category_of.get, named)}
    return None not in categories and len(categories) == len(named) == len(cards.categories)
