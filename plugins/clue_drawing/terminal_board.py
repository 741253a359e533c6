"""A board as terminal text. Every fact is in the characters, so that it reads without colour."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from textwrap import wrap

from rich.cells import cell_len
from rich.text import Text

from clue_core import Cell, Door, Place, Room, Ruleset, Suspect, Weapon, Wording, printable
from clue_drawing.monograms import initials, mark_signs, stairs_sign
from clue_drawing.palette import blend, colour_of, ink_on
from clue_drawing.terminal_canvas import TerminalCanvas
from clue_drawing.terminal_room import RoomSketch, Word
from clue_drawing.walls import is_outdoors, stairs_of

_MARGIN = 3  # For the row numbers.
_SMALL = 54  # A board that stays this narrow with it gets a third character to each cell.
_NIGHT, _CHALK, _GOLD, _EMBER = "#14121a", "#f4ecd8", "#ffd75f", "#ff5a1f"
_TILES = ("#3a3a3a", "#303030")
_LIT_TILE = "#7a6420"
_ARROWS = {(-1, 0): "▲ ", (1, 0): "▼ ", (0, -1): "◀ ", (0, 1): " ▶"}
_SHUT, _STAIRS, _FAR_DOOR, _START = "╳", "≡", "◊", "○"
_SHUT_INK, _MARK_INK = "bold #ff5f5f", "bold #5fd7ff"


def board_text(
    ruleset: Ruleset,
    tokens: Mapping[Suspect, Place] | None = None,
    weapons: Mapping[Weapon, Room] | None = None,
    *,
    lit: Iterable[Place] = (),
    heat: Mapping[Place, float] | None = None,
    width: int = 80,
    shut: Iterable[Door] = (),
) -> Text:
    """The board, no wider than `width`; empty for a game of cards alone.

    The first line numbers the columns, and then comes a line for each row. A board that is too
    wide goes in strips, one below another. Last comes, in words, whatever the drawing had no room
    for; in a crowd the first `tokens` are drawn. With none, each stands on its start.
    `heat` is 0 to 1 by place, and shows as a digit from 0 to 9. `shut` doors are crossed out.
    """
    layout = ruleset.layout
    if layout is None:
        return Text()
    if tokens is None:
        tokens = {} if heat else layout.starts
    cell = 3 if _MARGIN + 3 * layout.width <= min(width, _SMALL) else 2
    canvas = TerminalCanvas(layout.height, layout.width, cell)
    drawing = _BoardText(ruleset, canvas, set(lit), heat or {}, set(shut))
    drawing.corridors()
    for room in layout.rooms:
        drawing.room(room, tokens, weapons or {})
    drawing.labels()
    drawing.tokens(tokens)

    lines: list[Text] = []
    step = 1 if cell == 3 else 2  # Numbers of two digits need a space between them.
    across = max((width - _MARGIN) // cell, step)
    across -= across % step if across < layout.width else 0
    for first in range(0, layout.width, across):
        columns = range(first, min(first + across, layout.width))
        numbers = "".join(f"{column:<{cell * step}}" for column in columns[::step])
        if first:
            lines.append(Text())
        lines.append(Text.assemble((" " * _MARGIN + numbers.rstrip(), "dim")))
        for row in range(layout.height):
            lines.append(Text.assemble((f"{row:>2} ", "dim"), drawing.canvas.line(row, columns)))
    across = max(min(width, _MARGIN + layout.width * cell), min(width, 40))
    for note in drawing.notes():
        wrapped = wrap(printable(note), across, subsequent_indent="  ")
        lines += [Text.assemble((line, "dim")) for line in wrapped]
    return Text("\n", no_wrap=True, overflow="crop").join(lines)


def board_key(ruleset: Ruleset) -> list[tuple[str, str]]:
    """Each sign that `board_text` draws on this board, with its meaning."""
    if not (layout := ruleset.layout):
        return []
    say, marks = Wording(ruleset).say, mark_signs(ruleset)
    key = [("▲▼◀▶", say("drawing.key.door"))]
    if any(not isinstance(start, str) for start in layout.starts.values()):
        key.append((_START, say("drawing.key.start")))
    if ruleset.movement.passages and any(layout.passages.values()):
        key.append(("»", say("drawing.key.passage")))
    if stairs_of(layout):
        key.append((_STAIRS + stairs_sign(0), say("drawing.key.stairs")))
    return key + [(sign, say("drawing.key.mark", mark=name)) for name, sign in marks.items()]


class _BoardText:
    def __init__(
        self,
        ruleset: Ruleset,
        canvas: TerminalCanvas,
        lit: set[Place],
        heat: Mapping[Place, float],
        shut: Collection[Door],
    ) -> None:
        assert ruleset.layout
        self.canvas, self._layout = canvas, ruleset.layout
        self._notes: list[str] = []
        self._odd_doors: list[Door] = []
        self._passages: dict[frozenset[Place], Door] = {}
        self._ruleset, self._lit, self._heat, self._shut = ruleset, lit, heat, shut
        self._initials, self._marks = initials(ruleset), mark_signs(ruleset)
        self._say = Wording(ruleset).say

    def notes(self) -> Iterator[str]:
        """What the drawing had no room for."""
        stairs = list(stairs_of(self._layout).values())
        lists: dict[str, Iterable[Door]] = {
            "drawing.note.doors": [door for door in self._odd_doors if door not in self._shut],
            "drawing.note.shut": [
                door for door in (*self._odd_doors, *stairs) if door in self._shut
            ],
            "drawing.note.passages": self._passages.values(),
        }
        for id, doors in lists.items():
            if listed := "; ".join(map(_both_ends, doors)):
                yield self._say(id, doors=listed)
        for number, ends in enumerate(stairs):
            yield self._say(
                "drawing.note.stairs", letter=stairs_sign(number), ends=_both_ends(ends)
            )
        if named := [f"{sign} {name}" for name, sign in self._marks.items() if sign != name]:
            yield self._say("drawing.note.marks", marks="; ".join(named))
        yield from self._notes

    def corridors(self) -> None:
        signs, marks = self._signs(), self._layout.marks
        for cell in self._layout.corridor:
            ground = _TILES[sum(cell) % 2]
            sign, ink = signs.get(cell, (" ·" if self._heat else "· ", "#626262"))
            if cell in self._heat:
                ground, digit = self._warm(cell, ground)
                # Always the second column, so that two cells' digits never run together.
                sign, ink = (sign.strip("· ")[:1] or " ") + digit, ink_on(ground)
            if cell in self._lit:
                # A mark matters most just when its cell can be chosen, so it is never given up.
                sign = f"{self._mark_on(cell)} " if cell in marks else sign
                sign, ink, ground = _beside(sign, "*"), f"bold {_GOLD}", _LIT_TILE
            self._fill(cell, Word(sign, ink, ground))

    def room(
        self, room: Room, tokens: Mapping[Suspect, Place], weapons: Mapping[Weapon, Room]
    ) -> None:
        colour, lit = colour_of(self._ruleset, room), room in self._lit
        ground, title = blend(colour, _NIGHT, 0.3 if lit else 0.62), printable(room)
        if room in self._heat:
            ground, digit = self._warm(room, _TILES[1])
            title += f" {digit}"
        sketch = RoomSketch(self.canvas, self._layout.rooms[room])
        outdoors = is_outdoors(self._ruleset, room)
        sketch.paint(f"bold {_GOLD}" if lit else blend(colour, _CHALK, 0.15), ground, lit, outdoors)
        self._doors(room, sketch)

        ends = self._layout.passages[room] if self._ruleset.movement.passages else ()
        if not sketch.name(title, f"bold {ink_on(ground)}", 3 if ends else 2):
            corner = _end(self._layout.rooms[room][0])
            self._notes.append(self._say("drawing.note.room", cell=corner, room=title))
        soft = blend(colour, _CHALK, 0.6)
        beyond = printable(", ".join(ends))
        signed = len(ends) == 1 and sketch.footer(Word(f"» {beyond}", f"italic {soft}"))
        if len(ends) == 1 and not signed:
            others = [printable(it) for it in self._layout.rooms if it not in ends]
            signed = sketch.short_footer("»", Word(beyond, f"italic {soft}"), others)
        if ends and not signed:
            self._passages.update({frozenset((room, end)): (room, end) for end in ends})

        people = [who for who, place in tokens.items() if place == room]
        things = [what for what, place in weapons.items() if place == room]
        left_out = people[self._crowd(sketch, people, soft) :]
        in_full = [Word(printable(what).lower(), soft) for what in things]
        in_short = [Word(self._initials[what], soft) for what in things]
        left_out += [] if sketch.pieces(in_full, in_short) else things
        if left_out:
            self._notes.append(self._say("drawing.note.in", room=room, names=", ".join(left_out)))

    def labels(self) -> None:
        """A label is written where the board is empty, as near its cell as it fits."""
        assert self._ruleset.board
        for text, (row, column) in self._ruleset.board.placed_labels():
            middle, size = column * self.canvas.cell + 1, cell_len(shown := printable(text))
            starts = sorted(
                range(middle - size, middle + 1), key=lambda n: abs(n + size // 2 - middle)
            )
            start = next((n for n in starts if self.canvas.is_blank((row, n), size)), None)
            if start is None:
                self._note_at((row, column), [text])
            else:
                self.canvas.put((row, start), shown, "italic")

    def tokens(self, tokens: Mapping[Suspect, Place]) -> None:
        standing: dict[Cell, list[Suspect]] = {}
        for who, place in tokens.items():
            if not isinstance(place, str):
                standing.setdefault(place, []).append(who)
        for cell, people in standing.items():
            self._fill(cell, self._token(people[0]))
            if len(people) > 1:
                self._note_at(cell, people)

    def _note_at(self, cell: Cell, names: list[str]) -> None:
        self._notes.append(self._say("drawing.note.at", cell=_end(cell), names=", ".join(names)))

    def _crowd(self, sketch: RoomSketch, people: list[Suspect], ink: str) -> int:
        """Draw as many tokens as a room holds, with a count of the rest. Returns how many."""
        for count in range(len(people), 0, -1):
            rest = [Word(f"+{len(people) - count}", ink)] if count < len(people) else []
            if sketch.pieces([*map(self._token, people[:count]), *rest]):
                return count
        return 0

    def _fill(self, cell: Cell, word: Word) -> None:
        row, column, size = cell[0], cell[1] * self.canvas.cell, self.canvas.cell
        self.canvas.put((row, column), " " * size, word.ink, word.ground)
        self.canvas.put((row, column + size - 2), word.text, word.ink)

    def _signs(self) -> dict[Cell, tuple[str, str]]:
        """What is drawn on corridor cells: starts, marks and doors."""
        layout = self._layout
        signs = {
            start: (f"{_START} ", colour_of(self._ruleset, who))
            for who, start in layout.starts.items()
            if not isinstance(start, str)
        }
        flights = enumerate(stairs_of(layout).values())
        stairs = {cell: _STAIRS + stairs_sign(n)[0] for n, ends in flights for cell in ends}
        for ends in sorted(layout.doors, key=self._shut.__contains__):
            for one, other in (ends, ends[::-1]):
                if isinstance(one, str):
                    continue
                if ends in self._shut:
                    signs[one] = (f"{_SHUT} ", _SHUT_INK)
                elif isinstance(other, str):
                    signs[one] = (self._arrow(one, other) or f"{_FAR_DOOR} ", _CHALK)
                else:
                    signs[one] = (stairs[one], _CHALK)
        for cell in layout.marks:
            under = signs[cell][0].strip()[0] if cell in signs else " "
            signs[cell] = (self._mark_on(cell) + under, _MARK_INK)
        return signs

    def _mark_on(self, cell: Cell) -> str:
        marks = self._layout.named_marks
        return next(sign for name, sign in self._marks.items() if cell in marks[name])

    def _arrow(self, cell: Cell, to: Place) -> str | None:
        inside = self._layout.rooms[to] if isinstance(to, str) else ()
        ways = (
            arrow
            for (down, right), arrow in _ARROWS.items()
            if (cell[0] + down, cell[1] + right) in inside
        )
        return next(ways, None)

    def _doors(self, room: Room, sketch: RoomSketch) -> None:
        for door in self._layout.doors:
            if room in door:
                far = door[1] if door[0] == room else door[0]
                cells = self._layout.rooms[far] if isinstance(far, str) else [far]
                near = sketch.open_towards(
                    cells, Word(_SHUT, _SHUT_INK) if door in self._shut else None
                )
                # A gap in two walls is easy to miss, or under a name.
                if (isinstance(far, str) or not near) and door not in self._odd_doors:
                    self._odd_doors.append(door)

    def _token(self, who: Suspect) -> Word:
        colour = colour_of(self._ruleset, who)
        return Word(self._initials[who], f"bold {ink_on(colour)}", colour)

    def _warm(self, place: Place, ground: str) -> tuple[str, str]:
        heat = min(max(self._heat[place], 0), 1)
        return blend(ground, _EMBER, heat), str(round(heat * 9))


def _beside(sign: str, extra: str) -> str:
    """A cell's sign with one more character, which takes the place of a bare tile's dot."""
    if sign == "· ":
        return extra + " "
    return sign[0] + extra if sign[0] == _STAIRS else sign.replace(" ", extra)


def _end(place: Place) -> str:
    return place if isinstance(place, str) else f"{place[0]},{place[1]}"


def _both_ends(door: Door) -> str:
    return " ↔ ".join(map(_end, door))
