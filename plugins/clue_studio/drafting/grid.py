"""Writes cells, doors and starts as a ruleset's `[board]` table."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from string import ascii_letters

from attrs import define, field

from clue_core import Cell, Place
from clue_studio.drafting.drafts import Data

ARROWS = {"^": (-1, 0), "v": (1, 0), "<": (0, -1), ">": (0, 1)}
DIGITS = "123456789"

_SPARE = ascii_letters.swapcase() + "".join(map(chr, range(ord("А"), ord("я") + 1)))


def toward(cell: Cell, arrow: str) -> Cell:
    """The cell that an arrow points at."""
    return cell[0] + ARROWS[arrow][0], cell[1] + ARROWS[arrow][1]


def beside(cell: Cell) -> tuple[Cell, ...]:
    """The four cells one step away."""
    row, col = cell
    return (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)


def letters_for(rooms: Iterable[str], wanted: Mapping[str, str]) -> dict[str, str]:
    """A letter for each room: the one `wanted` if a grid can use it, else one from its name."""
    rooms = list(rooms)
    letters = {room: letter for room, letter in wanted.items() if _usable(letter)}
    for room in rooms:
        if room not in letters:
            own = [word[0] for word in room.upper().split()] + list(room.upper())
            choices = chain((letter for letter in own if letter.isascii()), _SPARE, _ideographs())
            letters[room] = next(c for c in choices if _usable(c) and c not in letters.values())
    return {room: letters[room] for room in rooms}


def _usable(letter: str) -> bool:
    return letter.isalpha() and letter != "v"


def _ideographs() -> Iterable[str]:
    return map(chr, range(0x4E00, 0x9FA0))


@define
class BoardSketch:
    """A board on its way to being written."""

    height: int
    width: int
    letters: dict[str, str] = field(factory=dict)  # By room.
    rooms: dict[Cell, str] = field(factory=dict)
    corridor: set[Cell] = field(factory=set)
    doors: list[tuple[Cell, Cell]] = field(factory=list)  # From outside, to a cell of the room.
    passages: list[tuple[str, str]] = field(factory=list)

    def table(self, starts: Mapping[str, Place], suspects: Sequence[str] = ()) -> Data:
        """The `[board]` table. What the grid's arrows and digits cannot say goes in other keys."""
        drawn = dict.fromkeys(self.corridor, ".")
        drawn |= {cell: self.letters[room] for cell, room in self.rooms.items()}
        doors: list[list[Place]] = []
        made: set[frozenset[Place]] = set()
        for outside, inside in self.doors:
            ends: list[Place] = [self.rooms.get(outside, outside), self.rooms[inside]]
            if frozenset(ends) in made:
                continue
            made.add(frozenset(ends))
            if drawn[outside] == ".":
                drawn[outside] = next(a for a in ARROWS if toward(outside, a) == inside)
            else:
                doors.append(ends)
        undrawn = dict(starts)
        for suspect, digit in zip(suspects, DIGITS, strict=False):
            if isinstance(start := starts[suspect], tuple) and drawn[start] == ".":
                drawn[start] = digit
                del undrawn[suspect]
        rows = (
            "".join(drawn.get((row, col), "#") for col in range(self.width)) + "\n"
            for row in range(self.height)
        )
        table = {
            "grid": "".join(rows),
            "passages": [list(ends) for ends in self.passages],
            "doors": [[written_place(end) for end in ends] for ends in doors],
            "rooms": {letter: room for room, letter in self.letters.items()},
            "starts": {suspect: written_place(start) for suspect, start in undrawn.items()},
        }
        return {key: value for key, value in table.items() if value}


def written_place(place: Place) -> str | list[int]:
    """A place as TOML has it."""
    return place if isinstance(place, str) else list(place)


def nearest(cells: Iterable[Cell], to: tuple[float, float]) -> Cell:
    """The cell that is fewest rows and columns from a point. Of several, the first in reading."""
    return min(cells, key=lambda it: (abs(it[0] - to[0]) + abs(it[1] - to[1]), it))
