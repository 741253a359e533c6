"""Prints sentences and the story, one below another, to a terminal or a pipe."""

from collections.abc import Iterator, Sequence

from rich.console import Console, Group, RenderableType
from rich.panel import Panel
from rich.text import Text

from clue_core import Ended, Ruleset, Turn, printable
from clue_seat import Happening, Line
from clue_terminal.card_faces import drawn_card
from clue_terminal.devices import open_console
from clue_terminal.styles import GOLD, Styles

_NO_BREAK = "\N{NO-BREAK SPACE}"
# Rich would end a row at a no-break space, so a character that no text has stands in for it.
_STAND_IN = "\uffff"


class Printer:
    """Lays things out as rows of the console's width, and prints them."""

    def __init__(self, ruleset: Ruleset, console: Console | None = None) -> None:
        self.styles, self.console = Styles(ruleset), console or open_console()
        self._on_terminal = self.console.is_terminal

    @property
    def width(self) -> int:
        return self.console.width

    @property
    def height(self) -> int:
        return self.console.height

    def rows(self, *parts: RenderableType, width: int = 0) -> list[Text]:
        """What some things look like, a row at a time. In a pipe, sentences are left unbroken."""
        rows, options = [], self.console.options.update(width=width or self.width, height=None)
        for part in parts:
            if isinstance(part, str | Text) and not self._on_terminal:
                rows.append(Text.assemble(part))
                continue
            joined = _with_stand_ins(part) if isinstance(part, Text) else part
            for segments in self.console.render_lines(joined, options, pad=False):
                runs = ((it.text.replace(_STAND_IN, _NO_BREAK), it.style or "") for it in segments)
                rows.append(Text.assemble(*runs))
                rows[-1].rstrip()
        return rows

    def hanging(self, lead: Text | str, body: Text) -> list[Text]:
        """Rows of a text that stay clear of what leads it, such as a number."""
        indent = Text.assemble(lead).cell_len
        rows = self.rows(body, width=max(self.width - indent, 1))
        return [Text.assemble(" " * indent if n else lead, row) for n, row in enumerate(rows)]

    def story_rows(
        self, lines: Sequence[Line], width: int = 0, *, brief: bool = False
    ) -> list[Text]:
        """Lines and their asides, beside a bar in the colour of whoever has the turn.

        If they are `brief`, they have no flavour, and a drawn card has no frame.
        """
        rows = []
        for line in lines:
            heads = isinstance(line.event, Turn | Ended)
            bar = Text("  " if line.player and not heads else "")
            if self._on_terminal and line.player:
                bar = Text.assemble(("▎ ", self.styles.style(line.player)))
            room, whole = (width or self.width) - len(bar), line.happening
            parts: Sequence[RenderableType] = self.styles.line(line, brief=brief)
            if whole and whole.text == line.text and self._on_terminal and not brief:
                parts = [*self._with_cards(whole, room), *parts[1:]]
            told = self.rows(*parts, width=room)
            if heads:
                rows.append(Text())
            rows += [bar + row for row in told]
        return rows

    def _with_cards(self, whole: Happening, width: int) -> Iterator[RenderableType]:
        """A happening with each card that was drawn in a frame."""
        styles, parts = self.styles, (whole, *whole.set_off)
        if not any(part.kind == "card" and not part.face_down for part in parts):
            yield styles.happening(whole.text, whole)
            return
        for part in parts:
            outcomes = [outcome.text for outcome in part.outcomes]
            if part.kind == "card" and not part.face_down:
                yield styles.sentence(part.headline, "bold")
                yield drawn_card(styles, part, width)
            elif part is whole:
                outcomes[:0] = [part.headline, part.flavour]
            else:
                outcomes = [part.text]
            if text := " ".join(filter(None, outcomes)):
                yield styles.happening(text, part)

    def show(self, rows: Sequence[Text]) -> None:
        """Print some rows as they are, below whatever is there."""
        if rows:
            self.console.print(Text("\n").join(rows), soft_wrap=True)

    def say(self, *parts: RenderableType) -> None:
        """Print below whatever is there."""
        self.show(self.rows(*parts))

    def cover(self) -> None:
        """Print the edition's title, and its story or else its description."""
        ruleset = self.styles.ruleset
        title = Text(printable(ruleset.name), f"bold {GOLD}", justify="center")
        told = (ruleset.theme.story or ruleset.description or "").strip().splitlines()
        about = [self.styles.sentence(line) for line in told]
        self.say(Panel(Group(title, *about), border_style=GOLD, width=min(self.width, 78)))


def _with_stand_ins(text: Text) -> Text:
    copy = text.copy()
    copy.plain = text.plain.replace(_NO_BREAK, _STAND_IN)
    return copy
