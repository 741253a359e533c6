"""A board as terminal text. Every fact is in the characters, so that it reads without colour."""

from collections.abc import Iterable, Mapping
from textwrap import wrap

from rich.text import Text

from clue_core import Cell, Place, Room, Ruleset, Suspect, Weapon, place_name, printable
from clue_drawing.palette import blend, colour_of, initials, ink_on
from clue_drawing.terminal_canvas import Canvas
from clue_drawing.terminal_room import RoomSketch, Word

_MARGIN = 3  # For the row numbers.
_SMALL = 54  # A board that stays this narrow with it gets a third character to each cell.
_NIGHT, _CHALK, _GOLD, _EMBER = "#14121a", "#f4ecd8", "#ffd75f", "#ff5a1f"
_TILES = ("#3a3a3a", "#303030")
_LIT_TILE = "#7a6420"
_ARROWS = {(-1, 0): "▲ ", (1, 0): "▼ ", (0, -1): "◀ ", (0, 1): " ▶"}


def board_text(
    ruleset: Ruleset,
    tokens: Mapping[Suspect, Place] | None = None,
    weapons: Mapping[Weapon, Room] | None = None,
    *,
    lit: Iterable[Place] = (),
    heat: Mapping[Place, float] | None = None,
    width: int = 80,
) -> Text:
    """The board, no wider than `width`; empty for a game of cards alone.

    The first line numbers the columns, and then comes a line for each row. A board that is too
    wide goes in strips, one below another. Last comes, in words, whatever the drawing had no room
    for; in a crowd the first `tokens` are drawn. With none, each stands on its start.
    `heat` is 0 to 1 by place, and shows as a
    digit from 0 to 9.
    """
    layout = ruleset.layout
    if layout is None:
        return Text()
    if tokens is None:
        tokens = {} if heat else layout.starts
    cell = 3 if _MARGIN + 3 * layout.width <= min(width, _SMALL) else 2
    drawing = _Drawing(ruleset, Canvas(layout.height, layout.width, cell), set(lit), heat or {})
    drawing.corridors()
    for room in layout.rooms:
        drawing.room(room, tokens, weapons or {})
    drawing.tokens(tokens)

    lines: list[Text] = []
    step = 1 if cell == 3 else 2  # Numbers of two digits need a space between them.
    across = max((width - _MARGIN) // cell, step)
    across -= across % step if across < layout.width else 0
    for first in range(0, layout.width, across):
        columns = range(first, min(first + across, layout.width))
        numbers = "".join(f"{column:<{cell * step}}" for column in columns[::step])
        lines += [Text()] * bool(first)
        lines.append(Text.assemble((" " * _MARGIN + numbers.rstrip(), "dim")))
        for row in range(layout.height):
            lines.append(Text.assemble((f"{row:>2} ", "dim"), drawing.canvas.line(row, columns)))
    across = max(min(width, _MARGIN + layout.width * cell), min(width, 40))
    for note in drawing.notes():
        wrapped = wrap(printable(note), across, subsequent_indent="  ")
        lines += [Text.assemble((line, "dim")) for line in wrapped]
    return Text("\n", no_wrap=True, overflow="crop").join(lines)


class _Drawing:
    def __init__(
        self, ruleset: Ruleset, canvas: Canvas, lit: set[Place], heat: Mapping[Place, float]
    ) -> None:
        assert ruleset.layout
        self.canvas, self._layout = canvas, ruleset.layout
        self._notes: list[str] = []
        self._odd_doors: list[str] = []
        self._passages: dict[frozenset[Room], str] = {}
        self._ruleset, self._lit, self._heat = ruleset, lit, heat
        self._initials = initials(ruleset)

    def notes(self) -> list[str]:
        """What the drawing had no room for."""
        lists = {"Doors": self._odd_doors, "Secret passage": list(self._passages.values())}
        return [
            f"{title}: {'; '.join(items)}." for title, items in lists.items() if items
        ] + self._notes

    def corridors(self) -> None:
        signs = self._signs()
        for cell in self._layout.corridor:
            ground = _TILES[sum(cell) % 2]
            sign, ink = signs.get(cell, (" ·" if self._heat else "· ", "#626262"))
            if cell in self._heat:
                ground, digit = self._warm(cell, ground)
                # Always the second column, so that two cells' digits never run together.
                sign, ink = (sign.strip("· ")[:1] or " ") + digit, ink_on(ground)
            if cell in self._lit:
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
        sketch.paint(f"bold {_GOLD}" if lit else blend(colour, _CHALK, 0.15), ground, lit)
        self._doors(room, sketch)

        ends = self._layout.passages[room] if self._ruleset.movement.passages else ()
        if not sketch.name(title, f"bold {ink_on(ground)}", 2 + bool(ends)):
            self._notes.append(f"The room at {place_name(self._layout.rooms[room][0])}: {title}.")
        soft = blend(colour, _CHALK, 0.6)
        beyond = printable(", ".join(ends))
        signed = len(ends) == 1 and sketch.footer(Word(f"» {beyond}", f"italic {soft}"))
        if ends and not signed:
            self._passages.update({frozenset((room, end)): f"{room} ↔ {end}" for end in ends})

        people = [who for who, place in tokens.items() if place == room]
        things = [what for what, place in weapons.items() if place == room]
        left_out = people[self._crowd(sketch, people, soft) :]
        in_full = [Word(printable(what).lower(), soft) for what in things]
        in_short = [Word(self._initials[what], soft) for what in things]
        left_out += [] if sketch.pieces(in_full, in_short) else things
        if left_out:
            self._notes.append(f"{room}: {', '.join(left_out)}.")

    def tokens(self, tokens: Mapping[Suspect, Place]) -> None:
        standing: dict[Cell, list[Suspect]] = {}
        for who, place in tokens.items():
            if not isinstance(place, str):
                standing.setdefault(place, []).append(who)
        for (row, column), people in standing.items():
            self._fill((row, column), self._token(people[0]))
            if len(people) > 1:
                self._notes.append(f"At {row},{column}: {', '.join(people)}.")

    def _crowd(self, sketch: RoomSketch, people: list[Suspect], ink: str) -> int:
        """Draw as many tokens as a room holds, with a count of the rest. Returns how many."""
        for count in range(len(people), 0, -1):
            rest = [Word(f"+{len(people) - count}", ink)] * (count < len(people))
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
            start: ("○ ", colour_of(self._ruleset, who))
            for who, start in layout.starts.items()
            if not isinstance(start, str)
        }
        signs |= dict.fromkeys(layout.marks, ("? ", "bold #5fd7ff"))
        for ends in layout.doors:
            for one, other in (ends, ends[::-1]):
                if not isinstance(one, str):
                    signs[one] = (self._arrow(one, other) or "◊ ", _CHALK)
            if not any(isinstance(end, str) for end in ends):
                self._note_door(*ends)
        return signs

    def _arrow(self, cell: Cell, to: Place) -> str | None:
        inside = self._layout.rooms[to] if isinstance(to, str) else ()
        ways = (
            arrow
            for (down, right), arrow in _ARROWS.items()
            if (cell[0] + down, cell[1] + right) in inside
        )
        return next(ways, None)

    def _doors(self, room: Room, sketch: RoomSketch) -> None:
        for one, other in self._layout.doors:
            if room in (one, other):
                far = other if one == room else one
                if isinstance(far, str):
                    sketch.open_towards(self._layout.rooms[far])
                    if one == room:  # A gap in two walls is easy to miss, or under a name.
                        self._note_door(one, other)
                elif not sketch.open_towards([far]):
                    self._note_door(room, far)

    def _note_door(self, *ends: Place) -> None:
        one, other = (end if isinstance(end, str) else f"{end[0]},{end[1]}" for end in ends)
        self._odd_doors.append(f"{one} ↔ {other}")

    def _token(self, who: Suspect) -> Word:
        colour = colour_of(self._ruleset, who)
        return Word(self._initials[who], f"bold {ink_on(colour)}", colour)

    def _warm(self, place: Place, ground: str) -> tuple[str, str]:
        heat = min(max(self._heat[place], 0), 1)
        return blend(ground, _EMBER, heat), str(round(heat * 9))


def _beside(sign: str, extra: str) -> str:
    """A cell's sign with one more character, which takes the place of a bare tile's dot."""
    return extra + " " if sign == "· " else sign.replace(" ", extra)
