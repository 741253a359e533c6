"""Steps that shut and open doors."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from math import atan2, tau
from statistics import fmean
from typing import Annotated, ClassVar, TypeAlias

from attrs import frozen

from clue_core import (
    Cell,
    Door,
    Finding,
    Layout,
    Mark,
    Place,
    Ruleset,
    ShutDoors,
    Wording,
    option,
)
from clue_mechanics import faults
from clue_mechanics.steps.step import Step, Trait, own_first
from clue_mechanics.tabletop import Doing, Me

Doors: TypeAlias = Annotated[tuple[Place, ...], Mark.ONE_OR_MORE]

_SIDES = ("east", "north_east", "north", "north_west", "west", "south_west", "south", "south_east")


def _side(layout: Layout, place: Place, door: Cell) -> str:
    """The sentence for where a door lies, seen from the middle of the place that it leads to."""
    cells = layout.rooms[place] if isinstance(place, str) else [place]
    row, column = map(fmean, zip(*cells, strict=True))
    eighths = round(atan2(row - door[0], door[1] - column) / tau * 8)
    return f"mechanics.side.{_SIDES[eighths]}"


@lru_cache(maxsize=256)
def _doors_at(layout: Layout, places: tuple[Place, ...]) -> tuple[Door, ...]:
    return tuple([door for door in layout.doors if door[0] in places or door[1] in places])


@frozen(kw_only=True)
class DoorStep(Step):
    """A step that changes which doors are shut."""

    needs_board = True
    of_rooms: ClassVar[str]  # The ids of its sentences.
    of_door: ClassVar[str]

    @property
    def places(self) -> tuple[Place, ...]:
        """The rooms and squares that it names."""
        places: tuple[Place, ...] = getattr(self, self.verb)
        return places

    def is_shut(self, was_shut: bool) -> bool:
        """What becomes of one of its doors."""
        raise NotImplementedError

    def doors(self, layout: Layout) -> list[Door]:
        """The doors that it names, out of `layout.doors`."""
        return [*_doors_at(layout, self.places)]

    def after(self, layout: Layout, shut: Collection[Door]) -> list[Door]:
        """Every door that is shut after this step, given those that are shut before it."""
        named, shut = _doors_at(layout, self.places), set(shut)
        return [
            door
            for door in dict.fromkeys(layout.doors)
            if (self.is_shut(door in shut) if door in named else door in shut)
        ]

    def do_it(self, me: Me) -> Doing[None]:
        layout, shut = me.game.ruleset.layout, me.game.shut
        after = self.after(layout, shut) if layout else []
        yield me.tells("mechanics.cannot.doors") if set(after) == set(shut) else ShutDoors(after)

    def sentence(self, words: Wording) -> str:
        rooms = [place for place in self.places if isinstance(place, str)]
        told = [words.say(self.of_rooms, rooms=rooms)] if rooms else []
        if layout := words.ruleset.layout:
            for ends in self.doors(layout):
                cell, beyond = ends if ends[0] in self.places else ends[::-1]
                if not isinstance(cell, str) and beyond not in rooms:
                    side = words.say(_side(layout, beyond, cell))
                    told.append(words.say(self.of_door, place=beyond, side=side))
        return " ".join(told) or words.say("mechanics.nothing")

    def mistakes(self, ruleset: Ruleset) -> Iterator[Finding]:
        if not self.places:
            yield faults.NO_DOOR_NAMED.at((self.verb,), verb=self.verb)
        if not (layout := ruleset.layout):
            return
        ends = [end for door in layout.doors for end in door]
        cells = [end for end in ends if not isinstance(end, str)]
        for place in (place for place in self.places if place not in ends):
            if cells and not isinstance(place, str):
                row, column = place
                near = min(cells, key=lambda cell: abs(cell[0] - row) + abs(cell[1] - column))
                yield faults.MISPLACED_DOOR.at(
                    (self.verb,), verb=self.verb, place=place, near=list(near)
                )
            else:
                yield faults.UNKNOWN_DOOR.at((self.verb,), verb=self.verb, place=place)


@frozen(field_transformer=own_first)
class ShutStep(DoorStep):
    """Doors shut: all those of a room, or the one at a corridor square. Passages stay open."""

    verb = "shut"
    traits = Trait.NONE
    example = '["Hall", [4, 6]]'
    of_rooms, of_door = "mechanics.step.shut.rooms", "mechanics.step.shut.door"

    shut: Doors = option(doc="Shut doors: a room's, or the one at [row, column].")

    def is_shut(self, was_shut: bool) -> bool:
        return True


@frozen(field_transformer=own_first)
class OpenStep(DoorStep):
    """These doors open."""

    verb = "open"
    traits = Trait.NONE
    example = '"Hall"'
    of_rooms, of_door = "mechanics.step.open.rooms", "mechanics.step.open.door"

    open: Doors = option(doc="Open doors: a room's, or the one at [row, column].")

    def is_shut(self, was_shut: bool) -> bool:
        return False


@frozen(field_transformer=own_first)
class SwitchStep(DoorStep):
    """Each of these doors shuts if it is open, and opens if it is shut."""

    verb = "switch"
    traits = Trait.NONE
    example = "[4, 6]"
    of_rooms, of_door = "mechanics.step.switch.rooms", "mechanics.step.switch.door"

    switch: Doors = option(doc="Switch doors: a room's, or the one at [row, column].")

    def is_shut(self, was_shut: bool) -> bool:
        return not was_shut
