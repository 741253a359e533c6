"""The notebook as a grid: a row for each card, and a column for each player."""

from collections.abc import Iterable, Iterator, Sequence
from string import ascii_uppercase

from rich.cells import cell_len
from rich.text import Text

from clue_core import ASIDE, ENVELOPE, Card, listing, printable
from clue_terminal.styles import GOLD, OWN, Ink
from clue_terminal.viewer import Viewer

SHORTEST_NAME = 9
_MARKS = {"yes": "y", "no": "n", "maybe": "?"}
_LEAD = 2  # The envelope's column, before the name.
_COLUMN = 3


class Sheet:
    """One person's notebook, in blocks of lines: one block for each category."""

    def __init__(self, viewer: Viewer, ink: Ink) -> None:
        self._viewer, self._ink, self._notebook = viewer, ink, viewer.notebook
        knowledge = viewer.notebook.knowledge
        self._owners = [owner for owner in knowledge.owners if owner != ENVELOPE]
        self._categories = ink.ruleset.cards.categories
        self._unanswered = {
            card
            for entry in self._notebook.suggestions
            if entry.undisproved
            for card in entry.cards
        }
        self._letters: dict[tuple[str, Card], str] = {}
        for owner in self._owners if viewer.notes == "deduced" else ():
            self._letter(owner, (cards for who, cards in knowledge.clauses if who == owner))

    @property
    def grid_width(self) -> int:
        """The width of a row, less the card's name."""
        return _LEAD + _COLUMN * len(self._owners) + (5 if self._viewer.notes == "odds" else 0)

    def tall(self, width: int, only: str | None = None) -> list[Text]:
        """The categories one below another, within a width."""
        longest = max(map(cell_len, self._ink.ruleset.cards.all))
        name_width = max(min(longest, width - self.grid_width), SHORTEST_NAME)
        categories = [only] if only else self._categories
        return [row for category in categories for row in self._block(category, name_width)]

    def wide(self, width: int) -> list[list[Text]]:
        """The categories as blocks to lay side by side, with short names if that saves a row."""
        for short in (False, True):
            widths = [
                max(SHORTEST_NAME, *(cell_len(self._name(card, short)) for card in cards))
                for cards in self._categories.values()
            ]
            if sum(widths) + (self.grid_width + 2) * len(widths) - 2 <= width:
                break
        most = max(width - self.grid_width, SHORTEST_NAME)
        pairs = zip(self._categories, widths, strict=True)
        return [self._block(category, min(each, most)) for category, each in pairs]

    def key(self, width: int) -> list[Text]:
        """What the signs mean."""
        signs = [("✓", "green", "has"), ("×", "dim", "lacks"), ("★", GOLD, "envelope")]
        if ASIDE in self._owners:
            signs.append(("as", "", "set aside"))
        if self._letters:
            signs.append(("A", "cyan", "has some card marked A"))
        if self._unanswered:
            signs.append(("!", GOLD, "undisproved"))
        if odds := self._viewer.odds:
            signs.append(("%", GOLD, "chance" if odds.exact else "estimate"))
        rows = [Text()]
        for sign, style, meaning in signs:
            item = Text.assemble((sign, style), (f" {meaning}", "dim"))
            if rows[-1] and len(rows[-1]) + len(item) + 2 > width:
                rows.append(Text())
            rows[-1] += Text("  " * bool(rows[-1])) + item
        return rows

    def suggestions(self) -> Iterator[Text]:
        """Every suggestion, with who passed and who disproved."""
        for number, entry in enumerate(self._notebook.suggestions, 1):
            answers = [f"{listing(entry.passed)} passed"] if entry.passed else []
            for holder in entry.disproved:
                shown = entry.shown.get(holder)
                answers.append(
                    f"{holder} showed {listing(shown)}" if shown else f"{holder} disproved"
                )
            answers = ["nobody could disprove it"] if entry.undisproved else answers
            asked = self._ink.sentence(f"{entry.player}: {', '.join(entry.cards)}")
            yield Text.assemble(
                (f"{number:>3} ", "dim"), asked, (f" — {'; '.join(answers)}" * bool(answers), "dim")
            )

    def _letter(self, owner: str, clauses: Iterable[Sequence[Card]]) -> None:
        """As players do on paper, give each "holds one of these" a letter in the owner's column.

        A cell is two characters wide. A letter that one of its cards has no room for is left out
        altogether, since on the other cards alone it would claim too much.
        """
        letters, marks = iter(ascii_uppercase), self._viewer.marks
        for cards in sorted(dict.fromkeys(clauses), key=len):
            used = [
                len(self._letters.get((owner, c), "")) + (owner in marks.get(c, ())) for c in cards
            ]
            if max(used) < 2 and (letter := next(letters, None)):
                for card in cards:
                    self._letters[owner, card] = self._letters.get((owner, card), "") + letter

    def _block(self, category: str, name_width: int) -> list[Text]:
        cards = self._categories[category]
        noun = printable(self._ink.words.noun(category)).upper()
        left = sum(not self._viewer.cleared(card) for card in cards)
        title = Text.assemble((noun, "bold"), (f" {left}/{len(cards)}", "dim"))
        if title.cell_len > name_width + _LEAD:
            title = Text.assemble((noun, "bold"))
        title.truncate(name_width + _LEAD, overflow="ellipsis", pad=True)
        heads = [Text("as") if who == ASIDE else self._ink.token(who) for who in self._owners]
        heads += [Text.assemble(("   %", GOLD))] * (self._viewer.notes == "odds")
        short = any(cell_len(card) > name_width for card in cards)
        return [Text(" ").join([title, *heads]), *(self._row(c, name_width, short) for c in cards)]

    def _name(self, card: Card, short: bool) -> str:
        """A suspect is known well enough by a surname that no other has."""
        suspects = self._ink.ruleset.cards.suspects
        if short and card in suspects:
            surnames = [suspect.split()[-1] for suspect in suspects]
            return card.split()[-1] if surnames.count(card.split()[-1]) == 1 else card
        return card

    def _row(self, card: Card, name_width: int, short: bool) -> Text:
        viewer = self._viewer
        guilty = viewer.holds(ENVELOPE, card)
        style = f"bold {GOLD}" if guilty else "dim strike" if viewer.cleared(card) else ""
        name = Text.assemble((self._name(card, short), style or self._ink.style(card)))
        name.truncate(name_width, overflow="ellipsis", pad=True)
        cells = [self._cell(card, owner) for owner in self._owners]
        if viewer.notes == "odds":
            share = viewer.odds.of(card, ENVELOPE) if viewer.odds and guilty is None else None
            percent = "100" if guilty else "" if share is None else _percent(share)
            cells.append(Text.assemble((f"{percent and percent + '%':>4}", GOLD)))
        return Text(" ").join([self._lead(card, guilty), name, *cells])

    def _lead(self, card: Card, guilty: bool | None) -> Text:
        if guilty is not None:
            return Text.assemble(("★", GOLD) if guilty else ("×", "dim"))
        if mark := _MARKS.get(self._viewer.marks.get(card, {}).get(ENVELOPE, "")):
            return Text.assemble((mark, OWN))
        return Text.assemble(("!" if card in self._unanswered else " ", GOLD))

    def _cell(self, card: Card, owner: str) -> Text:
        viewer = self._viewer
        if (holds := viewer.holds(owner, card)) is not None:
            return Text.assemble((" ✓", "bold green") if holds else (" ×", "dim"))
        letters = self._letters.get((owner, card), "")
        if mark := _MARKS.get(viewer.marks.get(card, {}).get(owner, "")):
            return Text.assemble((f"{letters:1}", "cyan"), (mark, OWN))
        if viewer.odds:
            return Text(f"{_percent(viewer.odds.of(card, owner)):>2}")
        return Text.assemble((f"{letters:>2}", "cyan") if letters else (" ·", "dim"))

    def hand(self) -> Text:
        """The player's own cards, and those that lie face up."""
        parts: Sequence[tuple[str, Sequence[Card]]] = [
            ("Your hand", self._notebook.hand),
            ("Face up", self._notebook.knowledge.face_up),
        ]
        return Text("\n").join(
            Text.assemble((f"{title}: ", "bold"), self._ink.sentence(", ".join(cards)))
            for title, cards in parts
            if cards
        )


def _percent(share: float) -> str:
    """Never 0 or 100, which would read as proved."""
    return str(min(max(round(share * 100), 1), 99))
