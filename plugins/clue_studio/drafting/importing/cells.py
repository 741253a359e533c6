"""Makes rooms, corridors, doors and passages of a layout's cells, in either dialect."""

from collections import Counter
from collections.abc import Mapping

from clue_core import Cell, listing, plural, quoted
from clue_studio.drafting.grid import ARROWS, BoardSketch, beside, letters_for, toward
from clue_studio.drafting.importing.drawn_cells import DrawnCells
from clue_studio.drafting.importing.legend import LetterMeaning

SIDES = {"U": "^", "D": "v", "L": "<", "R": ">"}
DOOR_FORM = "a corridor cell with an arrow that points at the room, such as W< or Wv"


class Cells:
    """A drawing, read with the help of its legend. An empty legend is worked out from the cells."""

    def __init__(
        self, drawing: DrawnCells, legend: Mapping[str, LetterMeaning], newer: bool
    ) -> None:
        self._drawing = drawing
        self._letter = {cell: text[0] for cell, text in drawing.cells.items()}
        self._mark = {cell: text[1] for cell, text in drawing.cells.items() if text[1:]}
        used = dict.fromkeys(self._letter.values())
        self._corridors = self._find_corridors(legend)
        arrows = self._arrows()
        self._doors = arrows or self._sides()
        # Only where the corridor has the doors can a room's second letter be a passage.
        self._newer = bool(arrows) or (newer and not self._doors)
        legend = legend or _guessed(used)
        self._refuse_strangers(legend)
        entered = {self._letter.get(end) for door in self._doors for end in door}
        self.rooms: dict[str, LetterMeaning] = {}  # By letter.
        self.unused: dict[str, LetterMeaning] = {}
        for letter, area in legend.items():
            if letter in used and letter not in self._corridors:
                if area.card is None:
                    # W and X are seldom rooms. If X is the corridor, another letter is nothing.
                    likely = letter != "W" and "X" not in self._corridors
                    area = area._replace(card=letter != "X" and (likely or letter in entered))
                is_room = area.card or (letter in entered and letter != "X")
                (self.rooms if is_room else self.unused)[letter] = area

    def plan(self, names: Mapping[str, str]) -> BoardSketch:
        """The board, given each room's name by its letter."""
        drawing = self._drawing
        letters = letters_for(names.values(), {name: letter for letter, name in names.items()})
        plan = BoardSketch(len(drawing.lines), drawing.width, letters)
        plan.corridor = {cell for cell, it in self._letter.items() if it in self._corridors}
        plan.rooms = {cell: names[it] for cell, it in self._letter.items() if it in names}
        for cell, target in self._doors:
            here, there = plan.rooms.get(cell), plan.rooms.get(target)
            if there and there != here and (here or cell in plan.corridor):
                plan.doors.append((cell, target))
            elif here and target in plan.corridor:
                plan.doors.append((target, cell))
            else:
                what = (
                    "a corridor"
                    if target in plan.corridor
                    else "its own room"
                    if there
                    else "nothing"
                )
                needed = "a corridor" if here else "a room"
                drawing.refuse(cell, f"is a door that points at {what}: point it at {needed}")
        ways = {(plan.rooms[cell], names[self._mark[cell]]): cell for cell in self._passages()}
        for (one, other), cell in ways.items():
            if (other, one) not in ways:
                drawing.warn(cell, f"has no match in {quoted(other)}: the passage goes both ways")
            if (other, one) not in plan.passages:
                plan.passages.append((one, other))
        self._mention_marks()
        return plan

    def marked_starts(self) -> list[Cell]:
        """The corridor cells that are marked `%`, or else numbered."""
        texts = {
            cell: text[1:].lstrip("".join(ARROWS))
            for cell, text in self._drawing.cells.items()
            if text[0] in self._corridors
        }
        numbered = sorted((len(text), text, cell) for cell, text in texts.items() if text.isdigit())
        return [cell for cell, text in texts.items() if "%" in text] or [n[2] for n in numbered]

    def _find_corridors(self, legend: Mapping[str, LetterMeaning]) -> set[str]:
        """The spaces that carry arrows, or that doors face; else W, or what borders most rooms."""
        used = set(self._letter.values())
        said = {letter for letter, area in legend.items() if area.card is False}
        unsaid = {letter for letter, area in legend.items() if area.card is None}
        spaces = (said | unsaid | ({"W"} - legend.keys())) & used if legend else used
        arrows = Counter(self._letter[cell] for cell, mark in self._mark.items() if mark in ARROWS)
        if carrying := (arrows.keys() & said) - {"X"}:
            return carrying
        borders: dict[str, set[str | None]] = {letter: set() for letter in used}
        for cell, letter in self._letter.items():
            borders[letter].update(map(self._letter.get, beside(cell)))

        faced = Counter(
            self._letter.get(toward(cell, SIDES[mark]))
            for cell, mark in self._mark.items()
            if mark in SIDES and not arrows
        )

        def likeness(letter: str) -> tuple[int, ...]:
            only_one = len(arrows) == 1 and letter in arrows
            return only_one, faced[letter], letter == "W", letter != "X", len(borders[letter])

        return {max(sorted(spaces if spaces - {"X"} else used), key=likeness)}

    def _arrows(self) -> list[tuple[Cell, Cell]]:
        """The newer dialect's doors. A board with no small v at all may have used the capital."""
        arrows = {arrow: arrow for arrow in ARROWS}
        marks = {c: mark for c, mark in self._mark.items() if self._letter[c] in self._corridors}
        if "v" not in marks.values():
            arrows["V"] = "v"
        return [
            (cell, toward(cell, arrows[mark])) for cell, mark in marks.items() if mark in arrows
        ]

    def _sides(self) -> list[tuple[Cell, Cell]]:
        """The older dialect's doors, which some authors draw with arrows."""
        marks = {
            c: m for c, m in self._mark.items() if self._letter[c] not in {*self._corridors, "X"}
        }
        for sides in (
            SIDES,
            {arrow: arrow for arrow in ARROWS},
            {k.lower(): v for k, v in SIDES.items()},
        ):
            if doors := [(c, toward(c, sides[mark])) for c, mark in marks.items() if mark in sides]:
                return doors
        return []

    def _passages(self) -> list[Cell]:
        return [
            cell
            for cell, mark in self._mark.items()
            if self._newer and len({mark, self._letter[cell]} & self.rooms.keys()) == 2
        ]

    def _refuse_strangers(self, legend: Mapping[str, LetterMeaning]) -> None:
        known = {*legend, *self._corridors, "X"}
        counts = Counter(letter for letter in self._letter.values() if letter not in known)
        for cell, letter in self._letter.items():
            if count := counts.pop(letter, 0):
                more = f" (and in {plural(count - 1, 'more cell')})" if count > 1 else ""
                other = letter.swapcase()
                hint = f" Did you mean {quoted(other)}?" if other in known else ""
                if letter in ARROWS and not hint:
                    hint = f" A door is {DOOR_FORM}."
                what = f"{quoted(letter)} stands for no room or space{more}"
                self._drawing.refuse(cell, f"cannot be understood: {what}.{hint}")

    def _mention_marks(self) -> None:
        """Say once which marks had no meaning, since one may be a mistyped door or passage."""
        read = {*(cell for cell, _ in self._doors), *self._passages(), *self.marked_starts()}
        own = [
            cell
            for cell, mark in self._mark.items()
            if cell not in read and mark not in "*#" and (self._newer or not mark.isalpha())
        ]
        if own:
            others = list(dict.fromkeys(quoted(self._drawing.cells[cell]) for cell in own[1:]))
            likewise = f"; likewise {listing(others[:8])}" if others else ""
            self._drawing.warn(own[0], f"has a mark that is no door or passage{likewise}")


def _guessed(letters: Mapping[str, None]) -> dict[str, LetterMeaning]:
    """A legend for a layout that has none. Names must differ by more than case."""
    small = {it for it in letters if it.islower() and it.upper() in letters}
    return {
        it: LetterMeaning(f"Small Room {it}" if it in small else f"Room {it}", None, None)
        for it in sorted(letters)
        if it.isalnum()
    }
