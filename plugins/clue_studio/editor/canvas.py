"""A board as it is being painted: a character for each cell, and the keys that name cells."""

from collections.abc import Callable, Iterable, Sequence
from itertools import product
from typing import Any

from clue_core import MAX_SIDE, Cell, ClueError, Place, Ruleset
from clue_studio.drafting.drafts import Data
from clue_studio.drafting.grid import (
    ARROWS,
    DIGITS,
    beside,
    letters_for,
    nearest,
    toward,
    written_place,
)

CORRIDOR, NOTHING, PLAIN_MARK = ".", "#", "?"
_SIGNS = {PLAIN_MARK, *DIGITS}
_WALKABLE = {CORRIDOR, *ARROWS, *_SIGNS}


class EditedBoard:
    """A ruleset's board. Cells that no stroke touches keep the characters that they have."""

    def __init__(self, ruleset: Ruleset) -> None:
        board = ruleset.board
        if not board:
            raise ClueError("This edition has no board. Give it one first.")
        self._characters: Sequence[str] = ruleset.characters
        self._grid = board.grid
        rows = [row.rstrip()[:MAX_SIDE] for row in board.grid.rstrip().split("\n")[:MAX_SIDE]]
        self.height, self.width = len(rows), max(map(len, rows))
        self._drawn = {(r, c): it for r, row in enumerate(rows) for c, it in enumerate(row)}
        self._before = dict(self._drawn)
        self.rooms = dict(board.rooms)  # By letter.
        self.passages = list(board.passages)
        self.starts: dict[str, Place] = dict(board.starts)
        self.doors = list(board.doors)
        self.marks = {name: list(cells) for name, cells in board.marks.items()}
        self.labels = list(board.placed_labels())
        self.shift = 0, 0  # How far down and to the right `resize` has moved every cell.
        self.moved_doors: dict[Cell, Cell] = {}  # Old square to new, both after that shift.

    def place(self, cell: Cell) -> Place | None:
        """The room that a cell is part of, the cell itself if it is corridor, or else None."""
        char = self._drawn.get(cell, NOTHING)
        return self.rooms.get(char) or (cell if char in _WALKABLE else None)

    def is_inside(self, cell: Cell) -> bool:
        """Whether a cell is on the board at all."""
        return 0 <= cell[0] < self.height and 0 <= cell[1] < self.width

    def cells_of(self, room: str) -> set[Cell]:
        """The cells of a room."""
        return {cell for cell, char in self._drawn.items() if self.rooms.get(char) == room}

    def doors_of(self, room: str) -> list[tuple[Cell, Cell]]:
        """Each door between a corridor and a room: the square outside it, and the cell inside."""
        arrows = [(at, toward(at, char)) for at, char in self._drawn.items() if char in ARROWS]
        doors = [(outside, inside) for outside, inside in arrows if self.place(inside) == room]
        for outside in (end for ends in self.doors if room in ends for end in ends):
            if isinstance(outside, tuple):
                doors += [(outside, it) for it in beside(outside) if self.place(it) == room][:1]
        return doors

    def has_door(self, cell: Cell) -> bool:
        """Whether a door or stairs lead from a corridor square."""
        return self._drawn.get(cell) in ARROWS or any(cell in ends for ends in self.doors)

    def cover(self, cells: set[Cell], room: str, vacated: set[Cell], *, corridor: bool) -> None:
        """Paint a room, and clear what it has left. Starts, marks and stairs there step aside."""
        signs = {it: self._drawn[it] for it in cells if self._drawn.get(it, "") in _SIGNS}
        self._drawn |= dict.fromkeys(vacated, CORRIDOR if corridor else NOTHING)
        self._drawn |= dict.fromkeys(cells, self._letter(room))
        marked = [cell for squares in self.marks.values() for cell in squares]
        used = {*signs, *self.starts.values(), *marked, *(it for ends in self.doors for it in ends)}
        free = {cell for cell, char in self._drawn.items() if char == CORRIDOR} - used
        moved: dict[Any, Any] = {}
        for cell in sorted(cells & used):
            if not free:
                break
            moved[cell] = aside = nearest(free, cell)
            free.remove(aside)
            self._drawn[aside] = signs.get(cell, CORRIDOR)
        self.moved_doors |= {old: new for old, new in moved.items() if self.has_door(old)}
        self._move_places(lambda place: moved.get(place, place))
        self._tidy()

    def paint(self, cells: Iterable[Cell], *, room: str = "", corridor: bool = False) -> None:
        """Make cells part of a room, or corridor, or else nothing."""
        char = self._letter(room) if room else CORRIDOR if corridor else NOTHING
        for cell in filter(self.is_inside, cells):
            if self.place(cell) != (room or (cell if corridor else "")):
                self._drawn[cell] = char
        self._tidy()

    def join(self, one: Cell, other: Cell) -> None:
        """Put a door between two places, or stairs if they are apart; or take them away."""
        if isinstance(self.place(one), str):
            one, other = other, one
        outside, inside = self.place(one), self.place(other)
        if outside is None or inside is None or outside == inside:
            raise ClueError("A door or stairs must join two different rooms or corridor squares.")
        if other in beside(one) and not isinstance(inside, str):
            raise ClueError("Those two squares are already one step apart.")
        char = self._drawn[one]
        if char in ARROWS and self.place(toward(one, char)) == inside:
            self._drawn[one] = CORRIDOR
        elif same := [ends for ends in self.doors if {*ends} == {outside, inside}]:
            self.doors.remove(same[0])
        elif char == CORRIDOR and other in beside(one):
            self._drawn[one] = next(arrow for arrow in ARROWS if toward(one, arrow) == other)
        else:
            self.doors.append((outside, inside))

    def tunnel(self, one: Cell, other: Cell) -> None:
        """Put a secret passage between two rooms, or take it away."""
        start, end = self.place(one), self.place(other)
        if not isinstance(start, str) or not isinstance(end, str) or start == end:
            raise ClueError("A secret passage joins two different rooms.")
        others = [ends for ends in self.passages if {*ends} != {start, end}]
        self.passages = others if others != self.passages else [*others, (start, end)]

    def start(self, who: str, place: Place) -> None:
        """Move a token's start. It is a digit in the grid wherever a digit can say it."""
        digit = dict(zip(self._characters, DIGITS, strict=False)).get(who)
        self._drawn |= {cell: CORRIDOR for cell, char in self._drawn.items() if char == digit}
        self.starts[who] = place
        if digit and isinstance(place, tuple) and self._drawn[place] == CORRIDOR:
            self._drawn[place] = digit
            del self.starts[who]

    def mark(self, name: str, cell: Cell) -> None:
        """Put a mark on a corridor cell, or take it off."""
        if self.place(cell) != cell:
            raise ClueError("A mark goes on a corridor square.")
        cells = self.marks.setdefault(name, [])
        if cell in cells:
            cells.remove(cell)
        elif name == PLAIN_MARK and self._drawn[cell] in (CORRIDOR, PLAIN_MARK):
            self._drawn[cell] = PLAIN_MARK if self._drawn[cell] == CORRIDOR else CORRIDOR
        else:
            cells.append(cell)

    def resize(self, top: int, right: int, bottom: int, left: int) -> None:
        """Add so many empty lines on each side. A number below 0 cuts lines off."""
        self.height, self.width = self.height + top + bottom, self.width + left + right
        if not 1 <= min(self.height, self.width) <= max(self.height, self.width) <= MAX_SIDE:
            raise ClueError(f"A board has 1 to {MAX_SIDE} rows and columns.")

        def moved(place: Any) -> Any:
            return place if isinstance(place, str) else (place[0] + top, place[1] + left)

        drawn = {moved(cell): char for cell, char in self._drawn.items()}
        cells = product(range(self.height), range(self.width))
        self._drawn = {cell: drawn.get(cell, NOTHING) for cell in cells}
        self._move_places(moved)
        self.shift = moved(self.shift)
        self.labels = [(text, moved(at)) for text, at in self.labels]
        self._tidy()

    def table(self) -> Data:
        """The `[board]` table."""
        rows = (
            "".join(self._drawn.get((row, col), " ") for col in range(self.width)).rstrip()
            for row in range(self.height)
        )
        return {
            "grid": self._grid if self._drawn == self._before else "\n".join(rows) + "\n",
            "passages": [list(ends) for ends in self.passages],
            "doors": [[written_place(end) for end in ends] for ends in self.doors],
            "rooms": self.rooms,
            "starts": {who: written_place(at) for who, at in self.starts.items()},
            "marks": {name: [*map(list, cells)] for name, cells in self.marks.items() if cells},
            "labels": {text: self._written_label(text) for text, _ in self.labels},
        }

    def _move_places(self, moved: Callable[[Any], Any]) -> None:
        self.starts = {who: moved(at) for who, at in self.starts.items()}
        self.doors = [(moved(one), moved(other)) for one, other in self.doors]
        self.marks = {name: [*map(moved, cells)] for name, cells in self.marks.items()}

    def _written_label(self, text: str) -> Any:
        cells = [list(at) for it, at in self.labels if it == text]
        return cells if len(cells) > 1 else cells[0]

    def _letter(self, room: str) -> str:
        taken = {name: letter for letter, name in self.rooms.items()}
        if room not in taken:
            taken[room] = letters_for([*self.rooms, room], {it: it for it in self.rooms})[room]
            self.rooms[taken[room]] = room
        return taken[room]

    def _tidy(self) -> None:
        """Drop whatever stood on, or led to, a place that is gone."""
        used = set(self._drawn.values())
        self.rooms = {letter: room for letter, room in self.rooms.items() if letter in used}
        for cell, char in self._drawn.items():
            if char in ARROWS and not isinstance(self.place(toward(cell, char)), str):
                self._drawn[cell] = CORRIDOR

        def exists(place: Place) -> bool:
            if isinstance(place, str):
                return place in self.rooms.values()
            return self.place(place) == place

        self.passages = [ends for ends in self.passages if all(map(exists, ends))]
        self.doors = [ends for ends in self.doors if all(map(exists, ends))]
        self.starts = {who: at for who, at in self.starts.items() if exists(at)}
        self.marks = {name: [*filter(exists, cells)] for name, cells in self.marks.items()}
        self.labels = [(text, at) for text, at in self.labels if self.is_inside(at)]
