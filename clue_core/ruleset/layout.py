"""Reads a drawn board into cells, rooms, doors and starts."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from types import MappingProxyType
from typing import TypeAlias

from attrs import evolve, frozen

from clue_core.errors import Finding, KeyPath
from clue_core.reading.kinds import Cell, Place
from clue_core.ruleset import faults
from clue_core.ruleset.board import Board

MAX_SIDE = 100
ARROWS = {"^": (-1, 0), "v": (1, 0), "<": (0, -1), ">": (0, 1)}
_DIGITS = "123456789"

Door: TypeAlias = tuple[Place, Place]


@frozen(eq=False, slots=False)
class Layout:
    """A board as places. A place is a room's name or a corridor's `(row, column)`."""

    height: int
    width: int
    corridor: frozenset[Cell]
    rooms: Mapping[str, tuple[Cell, ...]]  # The cells that each room covers.
    doors: tuple[Door, ...]  # One step each way; an arrow is (cell, room).
    passages: Mapping[str, tuple[str, ...]]  # Where each room's passages lead.
    starts: Mapping[str, Place]
    marks: frozenset[Cell]  # Every marked cell.
    named_marks: Mapping[str, tuple[Cell, ...]]  # The grid's own are named "?".

    def __contains__(self, place: object) -> bool:
        return place in (self.rooms if isinstance(place, str) else self.corridor)

    @cached_property
    def _beside(self) -> dict[Place, list[Place]]:
        places: list[Place] = [*self.rooms, *self.corridor]
        beside: dict[Place, list[Place]] = {place: [] for place in places}
        for one, other in self.doors:
            beside[one].append(other)
            beside[other].append(one)
        for row, column in self.corridor:
            cells = ((row + down, column + right) for down, right in ARROWS.values())
            beside[row, column] += [cell for cell in cells if cell in self.corridor]
        return beside

    def beside(self, place: Place, *, passages: bool = False) -> list[Place]:
        """The places one step away, through doors too, and by secret passages if they count."""
        far = self.passages[place] if passages and isinstance(place, str) else ()
        return [*self._beside[place], *far]

    def shut(self, doors: Iterable[Door]) -> "Layout":
        """This board without some of its doors."""
        gone = frozenset(doors)
        return _without(self, gone) if gone else self

    def steps_from(self, origins: Iterable[Place], *, passages: bool = False) -> dict[Place, int]:
        """The fewest steps to each place in reach on an empty board, over any number of turns.

        A door is one step, and so is a secret passage where `passages` allows them.
        """
        steps = dict.fromkeys(origins, 0)
        queue = deque(steps)
        while queue:
            here = queue.popleft()
            for place in self.beside(here, passages=passages):
                if place not in steps:
                    steps[place] = steps[here] + 1
                    queue.append(place)
        return steps


@lru_cache(maxsize=256)
def _without(layout: Layout, gone: frozenset[Door]) -> Layout:
    return evolve(layout, doors=tuple(it for it in layout.doors if not {it, it[::-1]} & gone))


def row_key(cell: Cell) -> KeyPath:
    """The key of the grid's row that a cell is drawn in."""
    return "board", "grid", cell[0]


def read_layout(board: Board, characters: Sequence[str]) -> tuple[Layout, list[Finding]]:
    """The layout of all that makes sense in a board, and what is wrong with the rest."""
    found: list[Finding] = []
    rows = [row.rstrip() for row in board.grid.rstrip().split("\n")]
    if max(len(rows), *map(len, rows)) > MAX_SIDE:
        found.append(faults.BOARD_TOO_LARGE.at(("board", "grid"), limit=MAX_SIDE))
        rows = [""]
    drawn = {(r, c): char for r, row in enumerate(rows) for c, char in enumerate(row)}

    rooms: dict[str, list[Cell]] = {}
    corridor: set[Cell] = set()
    doors: list[tuple[Place, Place]] = []
    numbered: dict[str, Cell] = {}
    strangers: dict[str, Cell] = {}
    for cell, char in drawn.items():
        if char in board.rooms:
            rooms.setdefault(board.rooms[char], []).append(cell)
        elif char in ".?" or char in ARROWS or char in _DIGITS:
            corridor.add(cell)
        elif char not in "# \N{NO-BREAK SPACE}":
            strangers.setdefault(char, cell)
        if char in ARROWS:
            target = drawn.get((cell[0] + ARROWS[char][0], cell[1] + ARROWS[char][1]), "#")
            if target in board.rooms:
                doors.append((cell, board.rooms[target]))
            elif target == "v" or not target.isalpha():
                fault = faults.DOOR_TO_NOTHING if target in "# " else faults.DOOR_TO_CORRIDOR
                found.append(fault.at(row_key(cell), cell=cell))
        elif char in _DIGITS and numbered.setdefault(char, cell) != cell:
            found.append(faults.START_TWICE.at(row_key(cell), digit=char, cell=cell))
    for char, cell in strangers.items():
        fault = faults.UNKNOWN_LETTER if char.isalpha() else faults.UNKNOWN_SIGN
        found.append(fault.at(row_key(cell), sign=char, cell=cell))
    for letter, room in board.rooms.items():
        if room not in rooms and drawn:
            key = ("board", "rooms", letter)
            found.append(faults.ROOM_NOT_DRAWN.at(key, room=room, letter=letter))

    def exists(place: Place, path: KeyPath) -> bool:
        if not isinstance(place, str) and place not in corridor and drawn:
            found.append(faults.NO_CORRIDOR.at(path, path=path[:2], cell=place))
        elif isinstance(place, str) and place not in board.rooms.values():
            found.append(faults.NO_SUCH_ROOM.at(path, path=path[:2], room=place))
        return place in rooms or place in corridor

    def joins(ends: tuple[Place, Place], path: KeyPath) -> bool:
        if ends[0] == ends[1]:
            found.append(faults.JOINED_TO_ITSELF.at(path, path=path[:2], place=ends[0]))
        are_there = [exists(end, path) for end in ends]  # A list, so that both are reported.
        return all(are_there) and ends[0] != ends[1]

    doors += [ends for n, ends in enumerate(board.doors) if joins(ends, ("board", "doors", n))]
    passages: dict[str, dict[str, None]] = {room: {} for room in rooms}
    for n, (one, other) in enumerate(board.passages):
        if joins((one, other), ("board", "passages", n)):
            passages[one][other] = passages[other][one] = None
    given: dict[str, Place] = {
        character: numbered[digit]
        for character, digit in zip(characters, _DIGITS, strict=False)
        if digit in numbered
    }
    given |= {who: at for who, at in board.starts.items() if exists(at, ("board", "starts", who))}
    marks = {"?": [cell for cell, char in drawn.items() if char == "?"]}
    for name, cells in board.marks.items():
        marked = [cell for n, cell in enumerate(cells) if exists(cell, ("board", "marks", name, n))]
        marks[name] = list(dict.fromkeys([*marks.get(name, ()), *marked]))
    for text, (row, column) in board.placed_labels():
        if drawn and not (0 <= row < len(rows) and 0 <= column < max(map(len, rows))):
            key = ("board", "labels", text)
            found.append(faults.LABEL_OUTSIDE.at(key, text=text, cell=(row, column)))

    layout = Layout(
        height=len(rows),
        width=max(map(len, rows)),
        corridor=frozenset(corridor),
        rooms=MappingProxyType({room: tuple(cells) for room, cells in rooms.items()}),
        doors=tuple(doors),
        passages=MappingProxyType({room: tuple(ends) for room, ends in passages.items()}),
        starts=MappingProxyType({who: given[who] for who in characters if who in given}),
        marks=frozenset(cell for cells in marks.values() for cell in cells),
        named_marks=MappingProxyType({name: tuple(at) for name, at in marks.items() if at}),
    )
    return layout, found
