"""Where a roll reaches: rules 8 to 11."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple, cast

from clue_core.engine.bit_board import BitBoard, bit_board
from clue_core.errors import ClueError
from clue_core.reading.kinds import Cell, Place
from clue_core.ruleset.audit import MAX_ROLL
from clue_core.ruleset.layout import Door
from clue_core.ruleset.model import Ruleset


class Walk(NamedTuple):
    """All that decides where a roll reaches, as `destinations` takes it."""

    start: Place
    steps: int
    tokens: tuple[Place, ...]
    shut: tuple[Door, ...]


class Destinations(Sequence[Place]):
    """The places where a move may end: rooms, then cells row by row.

    A cell nearer than the roll needs a detour, and the search for one is the costly part of a
    turn. So it is made only for the cells that somebody asks about.
    """

    __slots__ = ("_board", "_detour", "_passages", "_possible", "_sure", "_unsure", "walk")

    def __init__(
        self,
        board: BitBoard,
        passages: bool,
        walk: Walk | None,
        sure: int,
        unsure: int = 0,
        detour: tuple[int, int, int] = (0, 0, 0),
    ) -> None:
        self._board, self._passages, self._detour = board, passages, detour
        self.walk = walk  # None for places that no roll gave.
        self._sure, self._unsure, self._possible = sure, unsure, sure | unsure

    @classmethod
    def of(cls, ruleset: Ruleset, places: Iterable[Place]) -> "Destinations":
        """Exactly these places of a ruleset's board."""
        assert ruleset.layout
        board = bit_board(ruleset.layout)
        return cls(board, ruleset.movement.passages, None, board.mask(places))

    def instead(self, places: Iterable[Place]) -> "Destinations":
        """Other places, for the same roll."""
        return Destinations(self._board, self._passages, self.walk, self._board.mask(places))

    @property
    def rooms(self) -> list[str]:
        """The rooms in reach."""
        return cast("list[str]", self._board.places(self._sure & ~self._board.corridor))

    @property
    def cells(self) -> list[Cell]:
        """The corridor cells in reach."""
        return cast("list[Cell]", self._board.places(self._among(self._board.corridor)))

    def nearest(self, rooms: Iterable[str]) -> list[Place]:
        """Those with the fewest steps left to any of some rooms; all, if none leads there.

        Steps are on foot, and go by secret passages only where there is no other way.
        """
        goals, possible = tuple(rooms), self._possible
        for passages in (False, self._passages):
            for ring in self._board.rings(goals, passages):
                if ring & possible and (best := self._among(ring)):
                    return self._board.places(best)
        return list(self)

    def pick(self, random: Random) -> Place:
        """One destination, each as likely as any other, without working all of them out."""
        left = self._possible
        while left:
            rest = left
            for _ in range(random.randrange(left.bit_count())):
                rest &= rest - 1
            if found := self._among(rest & -rest):
                return self._board.places(found)[0]
            left ^= rest & -rest
        raise IndexError("there is nowhere to go")

    def _among(self, places: int) -> int:
        if doubtful := places & self._unsure:
            self._sure |= self._board.walk(*self._detour, doubtful)
            self._unsure &= ~doubtful
        return places & self._sure

    def __contains__(self, place: Any) -> bool:
        return bool(self._among(self._board.bit.get(place, 0)))

    def __bool__(self) -> bool:
        return bool(self._sure or self._among(self._unsure))

    def __iter__(self) -> Iterator[Place]:
        return iter([*self.rooms, *self.cells])

    def __len__(self) -> int:
        return self._among(self._possible).bit_count()

    def __getitem__(self, index: Any) -> Any:
        return [*self.rooms, *self.cells][index]

    def __repr__(self) -> str:
        return f"Destinations({list(self)})"


def destinations(
    ruleset: Ruleset,
    start: Place,
    roll: int,
    tokens: Iterable[Place] = (),
    shut: Iterable[Door] = (),
) -> Destinations:
    """Where a roll reaches from a place, with other tokens in the way and some doors shut."""
    if ruleset.layout is None or start not in ruleset.layout or not 1 <= roll <= MAX_ROLL:
        raise ClueError(f"a move needs a place on the board, and a roll from 1 to {MAX_ROLL}")
    return reached(ruleset, Walk(start, roll, tuple(tokens), tuple(shut)))


def reached(ruleset: Ruleset, walk: Walk) -> Destinations:
    """Rules 8 to 11: where a walk may end."""
    layout, rules, (start, roll, tokens, shut) = ruleset.layout, ruleset.movement, walk
    assert layout
    through = rules.through_rooms
    board = bit_board(layout.shut(shut) if shut else layout, through, through and rules.passages)
    here = board.bit[start]

    # Rules 8 and 10: no step goes back over the start, or onto a token in a corridor.
    taken = here | board.mask(tokens) & board.corridor if rules.blocking else here
    free = board.walkable & ~taken
    first = (board.beyond[start] if isinstance(start, str) else board.spread(here)) & free
    ends, sooner = board.flood(first, free, roll)

    # Rule 9: a door is one step, and a move may end in a room whatever is left of the roll.
    with_a_step_left = here | sooner
    rooms = 0
    for room, doorway in board.doorways:
        if doorway & with_a_step_left:
            rooms |= room

    # Rule 11: not back into the same room, or else only by another door.
    if rooms & here and not (rules.reenter and _by_another_door(board, first, free, roll)):
        rooms ^= here

    if rules.exact and rules.exact_rooms:
        rooms = _on_the_last_step(board, rooms, here, first, free, roll)

    # Rule 8: the whole roll, or any part of it.
    ends, sooner = ends & board.corridor, sooner & board.corridor
    if not rules.exact:
        return Destinations(board, rules.passages, walk, rooms | ends | sooner)
    sure, detour = rooms | ends & ~sooner, (first, free, roll)
    return Destinations(board, rules.passages, walk, sure, ends & sooner, detour)


def _on_the_last_step(
    board: BitBoard, rooms: int, here: int, first: int, free: int, roll: int
) -> int:
    """Those of some rooms that a walk enters with the whole roll, and not before."""
    exits = [board.bit[place] for place in board.places(first)]
    found = 0
    for room, doorway in board.doorways:
        if not room & rooms:
            continue
        if roll == 1:
            reaches = bool(doorway & here)
        elif room == here:  # Rule 11: out by one door, and in by another.
            reaches = any(board.walk(out, free, roll - 1, first & ~out) for out in exits)
        else:
            reaches = bool(board.walk(first & ~room, free & ~room, roll - 1, doorway & free))
        if reaches:
            found |= room
    return found


def _by_another_door(board: BitBoard, doorways: int, free: int, roll: int) -> bool:
    exits = (board.bit[cell] for cell in board.places(doorways))
    return any(board.flood(out, free, roll)[1] & doorways & ~out for out in exits)
