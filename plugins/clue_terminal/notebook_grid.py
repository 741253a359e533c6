"""Draws a seat's grid: a row for each card, and a column for each player."""

from string import ascii_uppercase
from textwrap import wrap

from rich.cells import cell_len
from rich.text import Text

from clue_core import ASIDE, ENVELOPE, Card, printable
from clue_seat import Grid, GridRow
from clue_terminal.styles import GOLD, OWN, Styles, flowed

SHORTEST_NAME = 9
_LEAD = 2  # The envelope's column, before the name.
_COLUMN = 3


class NotebookGrid:
    """One person's notebook, in blocks of lines: one block for each category."""

    def __init__(self, grid: Grid, styles: Styles) -> None:
        self._grid, self._styles = grid, styles
        self._owners = [owner for owner in grid.owners if owner != ENVELOPE]
        self._categories = styles.ruleset.cards.categories
        self._signs = {"yes": styles.verbs["yes"][0], "no": styles.verbs["no"][0], "maybe": "?"}
        self._letters: dict[tuple[str, Card], str] = {}
        for owner in self._owners if grid.level == "deduced" else ():
            self._letter(owner)

    @property
    def grid_width(self) -> int:
        """The width of a row, less the card's name."""
        return _LEAD + _COLUMN * len(self._owners) + (5 if self._grid.level == "odds" else 0)

    def tall(self, width: int) -> list[Text]:
        """The categories one below another, within a width."""
        longest = max(map(cell_len, self._grid.rows))
        name_width = max(min(longest, width - self.grid_width), SHORTEST_NAME)
        return [row for category in self._categories for row in self._block(category, name_width)]

    def wide(self, width: int) -> list[list[Text]]:
        """The categories as blocks to lay side by side, with short names if that saves a row."""
        room = width + 2 - (self.grid_width + 2) * len(self._categories)  # For all the names.
        for short in (False, True):
            widths = [
                max(SHORTEST_NAME, *(cell_len(self._name(card, short)) for card in cards))
                for cards in self._categories.values()
            ]
            if sum(widths) <= room:
                break
        while sum(widths) > room >= SHORTEST_NAME * len(widths):
            widths[widths.index(max(widths))] -= 1
        most = max(width - self.grid_width, SHORTEST_NAME)
        pairs = zip(self._categories, widths, strict=True)
        return [self._block(category, min(each, most)) for category, each in pairs]

    def key(self, width: int) -> list[Text]:
        """What the signs mean."""
        grid = self._grid
        signs = [
            ("✓", "green", "terminal.key.has"),
            ("×", "dim", "terminal.key.lacks"),
            ("★", GOLD, "terminal.key.envelope"),
        ]
        if ASIDE in self._owners:
            signs.append((self._heading(ASIDE).plain, "", "terminal.key.aside"))
        for players, role in (grid.partners, "partner"), (grid.dummies, "dummy"):
            if players:
                heads = " ".join(self._heading(player).plain for player in players)
                signs.append((heads, "bold", f"seat.role.{role}"))
        if any(row.undisproved for row in grid.rows.values()):
            signs.append(("!", GOLD, "terminal.key.undisproved"))
        if grid.exact is not None:
            signs.append(
                ("%", GOLD, "terminal.key.odds" if grid.exact else "terminal.key.estimate")
            )
        items = [
            Text.assemble((sign, style), (f" {self._styles.plain(meaning)}", "dim"))
            for sign, style, meaning in signs
        ]
        if self._letters:
            letters = wrap(self._styles.plain("terminal.key.letters"), max(width, 1))
            items += [Text.assemble((line, "dim")) for line in letters]
        return flowed(items, width)

    def _letter(self, owner: str) -> None:
        """As players do on paper, give each "holds one of these" a letter in the owner's column.

        A cell is two characters wide. A letter that one of its cards has no room for is left out
        altogether, since on the other cards alone it would claim too much.
        """
        letters = iter(ascii_uppercase)
        cells = {card: row.cells[owner] for card, row in self._grid.rows.items()}
        for clue in sorted({clue for cell in cells.values() for clue in cell.clues}):
            cards = [card for card, cell in cells.items() if clue in cell.clues]
            used = [
                len(self._letters.get((owner, c), "")) + (1 if cells[c].mark else 0) for c in cards
            ]
            if max(used) < 2 and (letter := next(letters, None)):
                for card in cards:
                    self._letters[owner, card] = self._letters.get((owner, card), "") + letter

    def _block(self, category: str, name_width: int) -> list[Text]:
        rows = [self._grid.rows[card] for card in self._categories[category]]
        noun = printable(self._styles.words.noun(category)).upper()
        left = sum(not row.crossed_off for row in rows)
        title = Text.assemble((noun, "bold"), (f" {left}/{len(rows)}", "dim"))
        if title.cell_len > name_width + _LEAD:
            title = Text.assemble((noun, "bold"))
        title.truncate(name_width + _LEAD, overflow="ellipsis", pad=True)
        heads = [self._heading(owner) for owner in self._owners]
        if self._grid.level == "odds":
            heads.append(Text.assemble(("   %", GOLD)))
        short = any(cell_len(row.card) > name_width for row in rows)
        return [Text(" ").join([title, *heads]), *(self._row(it, name_width, short) for it in rows)]

    def _heading(self, owner: str) -> Text:
        if owner == ASIDE:
            return Text(f"{self._styles.plain('terminal.sign.aside'):2.2}")
        token = self._styles.token(owner)
        if owner in self._grid.partners:
            token.stylize("underline")
        return token

    def _name(self, card: Card, short: bool) -> str:
        """A suspect is known well enough by a surname that no other has."""
        suspects = self._styles.ruleset.cards.suspects
        if short and card in suspects:
            surnames = [suspect.split()[-1] for suspect in suspects]
            return card.split()[-1] if surnames.count(card.split()[-1]) == 1 else card
        return card

    def _cut(self, row: GridRow, width: int, short: bool) -> str:
        """Of names that begin alike and do not fit, the end is what tells them apart."""
        name = self._name(row.card, short)
        alike = sum(card.startswith(name[: width - 1]) for card in self._categories[row.category])
        return f"…{name[1 - width :].lstrip()}" if len(name) > width and alike > 1 else name

    def _row(self, row: GridRow, name_width: int, short: bool) -> Text:
        guilty = row.standing == "envelope"
        style = f"bold {GOLD}" if guilty else "dim strike" if row.crossed_off else ""
        name = Text.assemble(
            (self._cut(row, name_width, short), style or self._styles.style(row.card))
        )
        name.truncate(name_width, overflow="ellipsis", pad=True)
        cells = [self._cell(row, owner) for owner in self._owners]
        if self._grid.level == "odds":
            percent = 100 if guilty else row.cells[ENVELOPE].percent
            cells.append(Text.assemble((f"{percent:>3}%" if percent else "    ", GOLD)))
        return Text(" ").join([self._lead(row), name, *cells])

    def _lead(self, row: GridRow) -> Text:
        cell = row.cells[ENVELOPE]
        if cell.holds is not None:
            return Text.assemble(("★", GOLD) if cell.holds else ("×", "dim"))
        if cell.mark:
            return Text.assemble((self._signs[cell.mark], OWN))
        return Text.assemble(("!" if row.undisproved else " ", GOLD))

    def _cell(self, row: GridRow, owner: str) -> Text:
        cell, letters = row.cells[owner], self._letters.get((owner, row.card), "")
        if cell.holds is not None:
            return Text.assemble((" ✓", "bold green") if cell.holds else (" ×", "dim"))
        if cell.mark:
            return Text.assemble((f"{letters:1}", "cyan"), (self._signs[cell.mark], OWN))
        if cell.percent:
            return Text(f"{cell.percent:>2}")
        return Text.assemble((f"{letters:>2}", "cyan") if letters else (" ·", "dim"))
