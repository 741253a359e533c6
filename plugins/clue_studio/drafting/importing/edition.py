"""Makes a playable ruleset of a spreadsheet, supplying what it lacks."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from clue_core import (
    ASIDE,
    ENVELOPE,
    MAX_CARDS,
    Cell,
    ClueError,
    Layout,
    Place,
    Problem,
    fold,
    listing,
    load_ruleset,
    place_name,
    quoted,
)
from clue_studio.drafting.drafts import Data, draft_layout
from clue_studio.drafting.grid import BoardSketch
from clue_studio.drafting.importing.cells import DOOR_FORM, Cells
from clue_studio.drafting.importing.drawn_cells import DrawnCells, read_drawing
from clue_studio.drafting.importing.legend import SetupFile, likeliest_setup
from clue_studio.drafting.importing.people import Person
from clue_studio.drafting.importing.spreadsheet import Sheet, read_sheets, stop_on_errors
from clue_studio.drafting.starts import fair_starts

FEWEST = 2  # A category with fewer cards leaves nothing to find out.


class ImportedEdition:
    """A spreadsheet as a ruleset's `data`, with a sentence for each thing that was `supplied`."""

    def __init__(self, drawing: DrawnCells, setup: SetupFile, usual: str) -> None:
        self.supplied: list[str] = []
        self._drawing, self._setup = drawing, setup
        self._taken: set[str] = set()
        self._classic = load_ruleset(usual)
        stop_on_errors(setup.sheet, drawing.sheet)
        cells = Cells(drawing, setup.areas, setup.newer)
        stop_on_errors(setup.sheet, drawing.sheet)
        names = {it: self._own(area.name, it, area.line) for it, area in cells.rooms.items()}
        plan = cells.plan(names)
        stop_on_errors(setup.sheet, drawing.sheet)
        self._explain_letters(cells, names, plan)
        layout = draft_layout(plan.table({}))
        carded = [names[letter] for letter, area in cells.rooms.items() if area.card]
        rooms = self._reachable(layout, carded)
        people, weapons = self._people(), self._weapons()
        if (count := len(rooms) + len(people) + len(weapons)) > MAX_CARDS:
            raise ClueError(f"that makes {count:,} cards, and the limit is {MAX_CARDS}.")
        suspects = [person.name for person in people]
        starts = self._starts(people, plan, layout, rooms, cells.marked_starts())
        wearers = {person.colour: person.name for person in reversed(people)}  # One each.
        looks: Data = {
            name: {"forms": dict(look.forms)}
            for name, look in self._classic.look.items()
            if look.forms and name in (*suspects, *weapons, *rooms)
        }
        for person in people:
            if person.colour and wearers[person.colour] == person.name:
                looks.setdefault(person.name, {})["colour"] = person.colour
        self.data: Data = {
            "cards": {"suspects": suspects, "weapons": weapons, "rooms": rooms},
            "board": plan.table(starts, suspects),
            "look": looks,
        }

    @property
    def warnings(self) -> list[Problem]:
        """What was left out of the files, or changed."""
        return [*self._setup.sheet.problems, *self._drawing.sheet.problems]

    def _own(self, name: str, label: str, line: int | None) -> str:
        """A name that no other card has."""
        own, count = name, 1
        while fold(own) in self._taken:
            own, count = f"{name[:60]} ({label if count == 1 else count})", count + 1
        if own != name:
            self._setup.sheet.warn(line, f"{quoted(name)} is taken, so this is {quoted(own)}")
        self._taken.add(fold(own))
        return own

    def _explain_letters(self, cells: Cells, names: Mapping[str, str], plan: BoardSketch) -> None:
        sheet, areas = self._setup.sheet, self._setup.areas
        if not areas:
            self.supplied.append(
                f"Supplied names for the rooms, such as {min(names.values(), default='')}."
            )
        drawn = {text[0] for text in self._drawing.cells.values()}
        for letter, area in areas.items():
            if letter not in drawn and (area.card or (area.card is None and letter not in "WX")):
                sheet.warn(area.line, f"left out {quoted(area.name)}: no cell has its {letter}")
            elif letter in cells.unused and letter != "X":
                sheet.warn(area.line, f"{quoted(area.name)} has no door, so nobody walks on it")
        for letter, name in names.items():
            if plan.letters[name] != letter:
                why = f"since a grid cannot use {letter}"
                self.supplied.append(f"Supplied the letter {plan.letters[name]} for {name}, {why}.")

    def _reachable(self, layout: Layout, rooms: list[str]) -> list[str]:
        """The rooms of the largest part of the board. A card for any other could not be named."""
        main: list[str] = []
        left = list(rooms)
        while len(left) > len(main):
            reach = layout.steps_from(left[:1], passages=True)
            main = max(main, [room for room in left if room in reach], key=len)
            left = [room for room in left if room not in reach]
        playable = len(main) >= min(FEWEST, len(rooms)) and bool(main and layout.doors)
        for room in rooms:
            if room not in main or not playable:
                what = f"is part of {quoted(room)}, which no door joins to the other rooms"
                if playable:
                    self._drawing.warn(layout.rooms[room][0], f"{what}, so it has no card")
                else:
                    self._drawing.refuse(layout.rooms[room][0], f"{what}: draw {DOOR_FORM}")
        if not rooms:
            self._drawing.sheet.refuse(self._drawing.lines[0], "has no room with a card")
        stop_on_errors(self._setup.sheet, self._drawing.sheet)
        return main

    def _people(self) -> list[Person]:
        given: dict[str, Person] = {}
        for person in self._setup.people:
            # One line may make the card, and another give its start.
            first = given.setdefault(person.name, person)
            given[person.name] = first._replace(
                colour=first.colour or person.colour, cell=first.cell or person.cell
            )
        self._taken |= {ASIDE, ENVELOPE}
        people = [p._replace(name=self._own(p.name, "suspect", p.line)) for p in given.values()]
        more = self._from_classic("suspects", len(people))
        return people + [Person(name, colour=self._classic.look[name].colour) for name in more]

    def _weapons(self) -> list[str]:
        given = dict(self._setup.weapons)
        weapons = [self._own(name, "weapon", line) for name, line in given.items()]
        return weapons + self._from_classic("weapons", len(weapons))

    def _from_classic(self, category: str, given: int) -> list[str]:
        if given >= FEWEST:
            return []
        usual = self._classic.cards.categories[category]
        more = [name for name in usual if fold(name) not in self._taken][: len(usual) - given]
        self._taken.update(fold(name) for name in more)
        self.supplied.append(f"Supplied the {category} {listing(more)}.")
        return more

    def _starts(
        self,
        people: list[Person],
        plan: BoardSketch,
        layout: Layout,
        rooms: list[str],
        marked: list[Cell],
    ) -> dict[str, Place]:
        reach = layout.steps_from(rooms, passages=True)
        starts: dict[str, Place] = {}
        for person, place in self._given_starts(people, plan):
            if place not in reach:
                why = "is not on the corridor, or in a room that can be reached"
            elif isinstance(place, tuple) and place in starts.values():
                why = "another token stands on"
            else:
                starts[person.name] = place
                continue
            what = f"left out the start of {quoted(person.name)} at {place_name(place)}"
            self._setup.sheet.warn(person.line, f"{what}, which {why}")
        free = [cell for cell in marked if cell in reach and cell not in starts.values()]
        starts |= zip(_without(people, starts), free, strict=False)
        if lacking := _without(people, starts):
            chosen = fair_starts(layout, rooms, len(lacking), starts.values())
            whom = (
                listing(lacking) if starts else "everyone, about as far from a room as each other"
            )
            self.supplied.append(f"Supplied starts for {whom}.")
            starts |= zip(lacking, chosen, strict=True)
        return starts

    def _given_starts(
        self, people: list[Person], plan: BoardSketch
    ) -> Iterator[tuple[Person, Place]]:
        cells = [person.cell for person in people if person.cell]
        on_board = plan.corridor | plan.rooms.keys()
        swapped = not on_board.issuperset(cells) or len(plan.corridor & {*cells}) * 2 < len(cells)
        swapped = swapped and len(cells) > 1 and all(cell[::-1] in plan.corridor for cell in cells)
        if swapped:
            self._setup.sheet.warn(None, "read the starts as column, row: only so do they all fit")
        rooms = {fold(room): room for room in plan.letters}
        for person in people:
            named = [rooms[fold(word)] for word in person.words if fold(word) in rooms]
            if person.cell:
                cell = (person.cell[1], person.cell[0]) if swapped else person.cell
                yield person, plan.rooms.get(cell, cell)
            elif named:
                yield person, named[0]


def read_edition(
    layout: Path, setup: Path | None = None, usual: str = "classic", encoding: str = "UTF-8"
) -> ImportedEdition:
    """A board and its setup, which a workbook may both hold. `usual` supplies missing names."""
    sheets = read_sheets(layout, encoding)
    drawing = read_drawing(max(sheets, key=_like_a_board))
    letters = {text[0] for text in drawing.cells.values()}
    others = [sheet for sheet in sheets if sheet is not drawing.sheet]
    if setup:
        given = read_sheets(setup, encoding)
        legend = likeliest_setup(given, letters) or SetupFile(given[0])  # It says what it lacks.
        others += given if setup != layout else []
    else:
        legend = likeliest_setup(others, letters) or SetupFile(Sheet(str(layout), []))
    for sheet in others:
        if sheet.name != legend.sheet.name:
            why = "only one board and one setup are read"
            drawing.sheet.warn(None, f"left out {sheet.name}: {why}")
    return ImportedEdition(drawing, legend, usual)


def _like_a_board(sheet: Sheet) -> tuple[bool, bool]:
    """Most of a board's rows have only short cells, and some of its cells are doors."""
    wordy = sum(any(len(text) > 3 for text in row.filled) for row in sheet.rows)
    doors = (re.fullmatch(r"\w[<>^vUDLR]", text) for row in sheet.rows for text in row.filled)
    return wordy * 2 <= len(sheet.rows), any(doors)


def _without(people: Iterable[Person], starts: Mapping[str, Place]) -> list[str]:
    return [person.name for person in people if person.name not in starts]
