"""Steps that move a token or change a roll."""

from functools import lru_cache
from typing import Literal

from attrs import frozen

from clue_core import (
    ChangeRoll,
    Effect,
    ExtraMove,
    Layout,
    MovePiece,
    Place,
    Reroll,
    Room,
    Ruleset,
    Runaway,
    Stay,
    Wording,
    option,
)
from clue_mechanics.steps.step import Step, Trait, WordStep, own_first
from clue_mechanics.tabletop import Doing, Me


def open_rooms(ruleset: Ruleset) -> tuple[Room, ...]:
    """The rooms that a token can get to. A room drawn as scenery would be a trap."""
    layout = ruleset.layout
    return _joined_up(layout, ruleset.movement.passages) if layout else ()


@lru_cache(maxsize=16)
def _joined_up(layout: Layout, passages: bool) -> tuple[Room, ...]:
    reached = layout.steps_from(layout.starts.values(), passages=passages)
    return tuple(room for room in layout.rooms if room in reached)


def on_my_turn(me: Me, effect: Effect, otherwise: str) -> Doing[None]:
    """Change the turn in progress. If it is not mine, or nothing comes of it, say so."""
    before = len(me.game.events)
    if me.on_turn:
        yield effect
    if len(me.game.events) == before:
        yield me.tells(otherwise)


@frozen(field_transformer=own_first)
class GoStep(Step):
    """I go to a room, to `"any-room"` that I pick, or to my `"start"`, even through shut doors."""

    verb = "go"
    traits = Trait.MOVES_A_TOKEN
    example = '"Hall"'
    needs_board = True

    go: Literal["any-room", "start"] | Room = option(doc="Go to a room, or back to the start.")

    @property
    def destination(self) -> str:
        return self.go

    def do_it(self, me: Me) -> Doing[None]:
        ruleset = me.game.ruleset
        layout = ruleset.layout
        to: Place | None = None
        if layout and self.go == "any-room":
            does = {room: [{"go": room}] for room in open_rooms(ruleset)}
            to = yield from me.picks("mechanics.ask.go", does)
        elif layout:
            to = layout.starts[me.name] if self.go == "start" else self.go
        if layout and to is not None and to in layout and to != me.game.tokens[me.name]:
            yield MovePiece(me.name, to)
        else:
            yield me.tells("mechanics.cannot.go")

    def sentence(self, words: Wording) -> str:
        if self.go == "any-room":
            return words.say("mechanics.step.go.any_room")
        if self.go == "start":
            return words.say("mechanics.step.go.start")
        return words.say("mechanics.step.go.room", room=self.go)


@frozen
class StayStep(WordStep):
    """My token is not fetched. It is for `when = "summoned"`."""

    verb = "stay"
    traits = Trait.NONE
    needs_board = True
    needs_moment = "summoned"

    def do_it(self, me: Me) -> Doing[None]:
        yield Stay(me.name)
        yield me.tells("mechanics.stays")

    def sentence(self, words: Wording) -> str:
        return words.say("mechanics.step.stay")


@frozen(field_transformer=own_first)
class StepsStep(Step):
    """Adds this to the turn's roll, before or after it is thrown. It stays within 1 to 24."""

    verb = "steps"
    traits = Trait.NONE
    example = "-2"
    needs_board = needs_turn = True

    steps: int = option(doc="Add to this turn's roll, or take from it.", low=-100, high=100)

    def do_it(self, me: Me) -> Doing[None]:
        if self.steps:
            yield from on_my_turn(me, ChangeRoll(self.steps), "mechanics.cannot.steps")

    def sentence(self, words: Wording) -> str:
        if self.steps < 0:
            return words.say("mechanics.step.steps.less", amount=-self.steps)
        return words.say("mechanics.step.steps.more", amount=self.steps)


@frozen
class RerollStep(WordStep):
    """The moving dice are thrown again, if I have rolled and not yet moved."""

    verb = "reroll"
    traits = Trait.THROWS_THE_DICE
    needs_board = needs_turn = True

    def do_it(self, me: Me) -> Doing[None]:
        yield from on_my_turn(me, Reroll(), "mechanics.cannot.reroll")

    def sentence(self, words: Wording) -> str:
        return words.say("mechanics.step.reroll")


@frozen
class MoveAgainStep(WordStep):
    """After this move I may make another. It earns no second suggestion."""

    verb = "move-again"
    traits = Trait.NONE
    needs_board = needs_turn = True

    def do_it(self, me: Me) -> Doing[None]:
        if me.on_turn:
            me.tabletop.within(Runaway.AGAIN, me.tabletop.turns)
        yield from on_my_turn(me, ExtraMove(), "mechanics.cannot.move_again")

    def sentence(self, words: Wording) -> str:
        return words.say("mechanics.step.move_again")
