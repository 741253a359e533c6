"""Edits to the board: strokes of the brush, doors and starts, and whole new houses."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Literal

from attrs import frozen

from clue_core import (
    MAX_SIDE,
    Cell,
    ClueError,
    KeyPath,
    Names,
    Ruleset,
    fold,
    names_written,
    option,
)
from clue_studio.drafting.drafts import Data
from clue_studio.drafting.generator.search import generate_board
from clue_studio.drafting.grid import beside, nearest, written_place
from clue_studio.drafting.starts import fair_starts
from clue_studio.editor.canvas import EditedBoard
from clue_studio.editor.revision import Name, Revision, names_by_kind, names_of, refuse_taken
from clue_studio.editor.room_placing import Frame, place_room
from clue_studio.editor.rule_squares import doors_followed, like_doors, like_marks

FLOOR_WIDTH, FLOOR_HEIGHT = 12, 14
PLAN = ("theme", "board")


@frozen
class Paint:
    """Paint cells, or with `box` the rectangle between two, as a room, corridor or nothing."""

    brush: Literal["room", "corridor", "nothing"]
    cells: tuple[Cell, ...]
    room: Name | None = None
    box: bool = False

    def apply(self, revision: Revision) -> None:
        ruleset = revision.ruleset
        room = _room_named(self.room, ruleset) if self.brush == "room" else ""
        cells = _box(self.cells[0], self.cells[-1]) if self.box and self.cells else self.cells
        with _painting(revision) as canvas:
            canvas.paint(cells, room=room, corridor=self.brush == "corridor")
        if room and room not in names_of(ruleset):
            revision.write({("cards", "rooms"): [*ruleset.cards.rooms, room]})


@frozen(kw_only=True)
class PlaceRoom:
    """Move or resize a room with its doors, or with `copy` make another like it, with a card."""

    room: Name
    top: int = option(low=-MAX_SIDE, high=MAX_SIDE)
    left: int = option(low=-MAX_SIDE, high=MAX_SIDE)
    height: int = option(low=1, high=MAX_SIDE)
    width: int = option(low=1, high=MAX_SIDE)
    copy: Name | None = None

    def apply(self, revision: Revision) -> None:
        ruleset = revision.ruleset
        copy = _room_named(self.copy, ruleset) if self.copy else None
        if copy and ruleset.layout:
            refuse_taken(copy, list(ruleset.layout.rooms))
        with _painting(revision) as canvas:
            place_room(canvas, self.room, Frame(self.top, self.left, self.height, self.width), copy)
        if copy and copy not in names_of(ruleset):
            revision.write({("cards", "rooms"): [*ruleset.cards.rooms, copy]})


@frozen
class Join:
    """Put in, or take out, a door, stairs or a secret passage between the places at two cells."""

    one: Cell
    other: Cell
    passage: bool = False

    def apply(self, revision: Revision) -> None:
        with _painting(revision) as canvas:
            (canvas.tunnel if self.passage else canvas.join)(self.one, self.other)


@frozen
class Start:
    """Move a token's start to the place at a cell."""

    who: Name
    cell: Cell

    def apply(self, revision: Revision) -> None:
        with _painting(revision) as canvas:
            place = canvas.place(self.cell)
            if place is None or self.who not in revision.ruleset.characters:
                raise ClueError("A player starts on a corridor square or in a room.")
            canvas.start(self.who, place)


@frozen
class FairStarts:
    """Choose starts that are equally far from a room: for everyone, or for those who lack one."""

    everyone: bool = False

    def apply(self, revision: Revision) -> None:
        if not give_starts(revision, everyone=self.everyone):
            raise ClueError("Starts can be chosen once a room with a card is on the board.")


@frozen
class MarkCell:
    """Put a named mark on a cell, or take it off."""

    name: Name
    cell: Cell

    def apply(self, revision: Revision) -> None:
        with _painting(revision) as canvas:
            canvas.mark(self.name, self.cell)


@frozen
class WriteLabel:
    """Write a text at a cell, in place of any that stands there. With no text, rub that out."""

    cell: Cell
    text: Name | None = None

    def apply(self, revision: Revision) -> None:
        with _painting(revision) as canvas:
            canvas.labels = [(text, at) for text, at in canvas.labels if at != self.cell]
            if self.text:
                canvas.labels.append((self.text, self.cell))


@frozen
class Resize:
    """Add lines at the edges of the board, or cut them off."""

    top: int = option(0, low=-MAX_SIDE, high=MAX_SIDE)
    right: int = option(0, low=-MAX_SIDE, high=MAX_SIDE)
    bottom: int = option(0, low=-MAX_SIDE, high=MAX_SIDE)
    left: int = option(0, low=-MAX_SIDE, high=MAX_SIDE)

    def apply(self, revision: Revision) -> None:
        with _painting(revision) as canvas:
            canvas.resize(self.top, self.right, self.bottom, self.left)


@frozen
class AddFloor:
    """Add a floor beside the board: a landing with its name, and stairs from each of its ends."""

    label: Name

    def apply(self, revision: Revision) -> None:
        layout = revision.ruleset.layout
        with _painting(revision) as canvas:
            assert layout
            left, middle = canvas.width + 1, canvas.width + FLOOR_WIDTH // 2
            canvas.resize(0, FLOOR_WIDTH + 1, max(0, FLOOR_HEIGHT + 2 - canvas.height), 0)
            top = (canvas.height - FLOOR_HEIGHT + 2) // 2
            bottom = top + FLOOR_HEIGHT - 1
            canvas.paint(_box((top, middle), (bottom, middle + 1)), corridor=True)
            canvas.labels.append((self.label, (top - 2, middle)))
            busy = {*layout.starts.values(), *layout.marks, *(e for d in layout.doors for e in d)}
            free = [it for it in layout.corridor if not busy & {it, *beside(it)}]
            for n, end in enumerate([(top, middle), (bottom, middle + 1)] if free[1:] else []):
                foot = nearest(free, (layout.height * (n + 1) / 3, left * (2 - n) / 3))
                free.remove(foot)
                canvas.join(foot, end)


@frozen
class Generate:
    """Replace the board with a generated house for the rooms that the edition names.

    It gets the old board's marks, and a step that named a door names one of the same room.
    """

    seed: str

    def apply(self, revision: Revision) -> None:
        ruleset, old = revision.ruleset, revision.ruleset.layout
        data = ruleset.to_data()
        rooms = _rooms_named(revision)
        starts = set(old.starts.values()) if old else set()
        if len(starts) == 1 and starts <= set(rooms):  # Everyone starts in one room.
            together = dict.fromkeys(ruleset.characters, starts.pop())
            _replace(revision, generate_board(rooms, [], self.seed) | {"starts": together})
        else:
            _replace(revision, generate_board(rooms, ruleset.characters, self.seed))
        revision.write({PLAN: None})  # It is a drawing of the old house.
        if old and (new := revision.ruleset.layout):
            marks = {it: [*map(written_place, at)] for it, at in like_marks(old, new).items() if at}
            revision.write({("board", "marks"): marks or None})
            doors = like_doors(data, old, new)
            revision.rewrite(data, doors_followed(data, lambda at: doors.get(at, [at])))


@frozen
class BlankBoard:
    """Replace the board with one that is all corridor."""

    rows: int = option(22, low=1, high=MAX_SIDE)
    columns: int = option(22, low=1, high=MAX_SIDE)

    def apply(self, revision: Revision) -> None:
        _replace(revision, {"grid": ("." * self.columns + "\n") * self.rows})


def reword_label(revision: Revision, old: str, new: str) -> None:
    """Change a text wherever it stands on the board."""
    with _painting(revision) as canvas:
        canvas.labels = [(new if text == old else text, at) for text, at in canvas.labels]


def give_starts(revision: Revision, *, everyone: bool = False) -> bool:
    """Choose fair starts for those who have none of their own. False if there is no room yet."""
    ruleset, layout = revision.ruleset, revision.ruleset.layout
    rooms = [room for room in ruleset.cards.rooms if layout and room in layout.rooms]
    if not layout or not rooms:
        return False
    assert ruleset.board
    written = ruleset.board.starts
    taken = [at for at in written.values() if isinstance(at, tuple)]
    kept = {who: at for who, at in layout.starts.items() if who in written or at not in taken}
    kept = {} if everyone else kept
    lacking = [who for who in ruleset.characters if who not in kept]
    places = fair_starts(layout, rooms, len(lacking), kept.values())
    with _painting(revision) as canvas:
        for who, place in zip(lacking, places, strict=True):
            if _has_own_board(revision) or everyone:
                canvas.start(who, place)
            else:
                canvas.starts[who] = place
    return True


def keep_starts(revision: Revision, before: Ruleset) -> None:
    """A digit is the start of whoever is that far down the list, so a new order would move them."""
    now = revision.ruleset
    if not before.layout or not now.layout or now.characters == before.characters:
        return
    with _painting(revision) as canvas:
        for who, place in before.layout.starts.items():
            if who in now.characters and now.layout.starts.get(who) != place:
                canvas.starts[who] = place
    give_starts(revision)


def _rooms_named(revision: Revision) -> list[str]:
    """The rooms that a card, a look or a rule names, even in an edition with no board."""
    written = names_written(revision.ruleset.to_data(), revision.plugins)
    named = {(name, kind) for path, name, kind in written if path[0] != "board"}
    names = {name for name, _ in named}
    known = [room for room in names_by_kind(revision.ruleset)[Names.ROOM] if room in names]
    if revision.ruleset.layout:
        return known
    return known + sorted(name for name, kind in named if kind is Names.ROOM and name not in known)


def _has_own_board(revision: Revision) -> bool:
    return revision.own("board", "grid") is not None


@contextmanager
def _painting(revision: Revision) -> Iterator[EditedBoard]:
    """Yields the board, and then writes as little as will give the board that was painted."""
    canvas = EditedBoard(revision.ruleset)
    before = EditedBoard(revision.ruleset).table()
    yield canvas
    if any(canvas.shift) or canvas.moved_doors:
        data = revision.ruleset.to_data()
        revision.rewrite(data, doors_followed(data, partial(_door_now, canvas)))
    changes: dict[KeyPath, object] = {}
    after, lost = canvas.table(), False
    for key, value in after.items():
        if isinstance(value, dict):
            names = [it for it in {**before[key], **value} if before[key].get(it) != value.get(it)]
            changes |= {("board", key, name): value.get(name) for name in names}
            lost |= any(name not in value for name in names)
        elif value != before[key]:
            changes["board", key] = value
    # A grid replaces the board of the layers below, so all the rest must come with it.
    if not _has_own_board(revision) and (lost or ("board", "grid") in changes):
        _replace(revision, after)
    else:
        revision.write(changes)


def _door_now(canvas: EditedBoard, square: Cell) -> list[Cell]:
    """A square with doors to two rooms becomes two squares, if one of the rooms has moved."""
    old = square[0] + canvas.shift[0], square[1] + canvas.shift[1]
    new = canvas.moved_doors.get(old, old)
    is_shared = canvas.has_door(old) and old not in canvas.moved_doors.values()
    return [new, old] if new != old and is_shared else [new]


def _replace(revision: Revision, board: Data) -> None:
    keys = ("grid", "passages", "doors", "rooms", "starts", "marks", "labels")
    revision.write({("board", key): board.get(key) or None for key in keys})


def _room_named(name: str | None, ruleset: Ruleset) -> str:
    if name is None:
        raise ClueError("A room needs a name.")
    known = next((it for it in names_of(ruleset) if fold(it) == fold(name)), name)
    if known not in ruleset.cards.rooms:
        refuse_taken(known, [*ruleset.cards.all, *ruleset.characters])
    return known


def _box(one: Cell, other: Cell) -> list[Cell]:
    rows, cols = (
        range(max(min(ends), 0), min(max(ends) + 1, MAX_SIDE))
        for ends in zip(one, other, strict=True)
    )
    return [(row, col) for row in rows for col in cols]
