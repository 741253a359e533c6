"""The notes on a screen: the grid of odds, the likeliest solutions, and what to suggest."""

from collections.abc import Iterator, Sequence
from math import ceil

from rich import box
from rich.cells import cell_len
from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from clue_assistant import Notes
from clue_core import ASIDE, ENVELOPE, FACE_UP, Room
from clue_odds import percent
from clue_seat import GridRow, grid_of_notes

SOLUTIONS = 5
BAR = 10
NARROWEST = 4  # A column of odds: ">99%".
GAP = 2
_NAME_STYLES = {"envelope": "bold red", "yours": "dim", "cleared": "dim", None: ""}


def report(console: Console, notes: Notes) -> None:
    """Print all that the notes say."""
    parts = [*grids(console, notes), solutions(notes)]
    if not notes.odds.solution:
        parts.append(suggestions(notes))
    console.print(heading(notes))
    for part in parts:
        console.print()
        console.print(part)


def heading(notes: Notes) -> Text:
    """Whose notes they are, and whether the odds are exact."""
    say, count = notes.words.say, len(notes.log)
    whose = say("notes.whose" if notes.me else "notes.whose.onlooker", player=notes.me, count=count)
    odds = notes.caveat or say("notes.exact")
    return Text.assemble((notes.ruleset.name, "bold"), f". {whose} {odds}")


def grids(console: Console, notes: Notes, *, ruled: bool = True) -> Iterator[RenderableType]:
    """A row for each card and a column for each owner, in as many tables as the width needs."""
    grid = grid_of_notes(notes)
    cards, owners = notes.ruleset.cards, grid.owners[:-1]
    say = notes.words.say
    envelope, face_up = say("deduce.grid.envelope"), say("deduce.grid.face_up")
    yes, no = (say("deduce.grid.yes"), ".") if console.options.ascii_only else ("✓", "·")
    first = min(max(map(cell_len, [*cards.all, *cards.categories])), max(12, console.width // 3))
    free = console.width - first - GAP - max(cell_len(envelope), cell_len(face_up))
    names = [say("deduce.grid.aside") if owner == ASIDE else owner for owner in owners]
    tables = ceil(len(owners) / max(1, free // (NARROWEST + 1)))
    each = ceil(len(owners) / tables)
    gap = GAP if free // each >= NARROWEST + GAP else 1
    width = max(NARROWEST, min(free // each - gap, max(map(cell_len, names))))
    bar = free - each * (width + gap) >= BAR + gap and not console.options.ascii_only
    labels = dict(zip(owners, _labels(names, width), strict=True))
    lines = box.ASCII2 if console.options.ascii_only else box.HORIZONTALS

    def cell(row: GridRow, owner: str) -> Text:
        known = row.cells[owner]
        if owner == ENVELOPE and row.seen == FACE_UP:
            return Text(face_up, "dim")
        if known.share is not None:
            return Text(percent(known.share), "bold" if owner == ENVELOPE else "")
        if known.holds:
            return Text(yes, "bold red" if owner == ENVELOPE else "green")
        return Text(no, "dim")

    for start in range(0, len(owners), each):
        some = owners[start : start + each]
        table = Table(
            box=lines if ruled else None,
            show_edge=False,
            padding=(0, gap - 1 if ruled else gap, 0, 0),
            pad_edge=False,
        )
        table.add_column(width=first, no_wrap=True)
        for owner in some:
            style = "underline" if owner == notes.me else ""
            table.add_column(Text(labels[owner], style), width=width, justify="right", no_wrap=True)
        table.add_column(Text(envelope), justify="right", no_wrap=True)
        if bar:
            table.add_column(width=BAR)
        for category in cards.categories.values():
            for card in category:
                row = grid.rows[card]
                texts = [Text(card, _NAME_STYLES[row.standing])]
                texts += [cell(row, owner) for owner in (*some, ENVELOPE)]
                if bar:
                    texts.append(_bar(row))
                table.add_row(*texts, end_section=card == category[-1])
        yield table
    short = [
        say("deduce.grid.short", label=label, name=name)
        for label, name in zip(labels.values(), names, strict=True)
        if label != name
    ]
    yield Text("\n".join([say("deduce.grid.key", yes=yes, no=no), " ".join(short)]).strip(), "dim")


def _bar(row: GridRow) -> Text:
    """The odds of the envelope. Only a proof fills it, and only a proof leaves it empty."""
    cell = row.cells[ENVELOPE]
    if cell.share is None:
        return Text("━" * BAR if cell.holds else "", "red")
    halves = min(max(round(cell.share * 2 * BAR), 1), 2 * BAR - 1)
    return Text("━" * (halves // 2) + "╸" * (halves % 2), "yellow")


def _labels(owners: Sequence[str], width: int) -> list[str]:
    """Headings that fit and differ: from each name's start, or its last word, or else its seat."""

    def cut(text: str) -> str:
        (label := Text(text)).truncate(width, overflow="crop")
        return label.plain.strip()

    starts = [cut(owner) for owner in owners]
    ends = [cut(owner if cell_len(owner) <= width else owner.split()[-1]) for owner in owners]
    seats = [cut(f"{seat}{owner}") for seat, owner in enumerate(owners, 1)]
    return next((it for it in (ends, starts) if len(set(it)) == len(owners)), seats)


def solutions(notes: Notes) -> RenderableType:
    """The answer if it is proved, and else the likeliest ones."""
    words = notes.words
    if notes.odds.solution:
        return standing(notes)
    table = _listed(words.say("notes.likeliest"))
    table.add_column(justify="right", no_wrap=True)
    table.add_column()
    likeliest = notes.odds.solutions(SOLUTIONS + 1)
    for cards, chance in likeliest[:SOLUTIONS]:
        table.add_row(Text(percent(chance), "bold"), Text(words.sentence(cards)))
    if len(likeliest) > SOLUTIONS and likeliest[-1][1] == likeliest[-2][1]:
        table.add_row("", Text(words.say("notes.likeliest.more"), "dim"))
    return table


def suggestions(notes: Notes, only: Room | None = None) -> RenderableType:
    """The best suggestion in each room, the most useful room first, or in one."""
    say = notes.words.say
    if not notes.ideas:
        return Text(notes.what_to_ask())
    ideas = {only: notes.ideas[only]} if only else notes.ideas
    table = _listed(say("deduce.best.one" if only else "notes.best"))
    table.show_header, table.header_style = True, "dim"
    table.add_column(Text(say("deduce.best.where")))
    table.add_column(Text(say("deduce.best.what")))
    table.add_column(Text(say("deduce.best.teaches")), justify="right", no_wrap=True)
    for room, idea in ideas.items():
        rest = [card for card in notes.ruleset.cards.all if card in idea.cards and card != room]
        place, *marked = [f"{card}*" if card in notes.held else card for card in (room, *rest)]
        table.add_row(Text(place), Text(", ".join(marked)), Text(idea.teaches(notes.words)))
    bluffs = any(card in notes.held for idea in ideas.values() for card in idea.cards)
    caption = ["deduce.best.own", "notes.bit"] if bluffs else ["notes.bit"]
    table.caption = Text(" ".join(map(say, caption)), "dim")
    return table


def standing(notes: Notes) -> Text:
    """One line for after an entry: how the envelope stands."""
    return Text(notes.standing(), "bold red" if notes.odds.solution else "cyan")


def reasons(lines: Sequence[str]) -> Iterator[RenderableType]:
    """A claim, and its numbered steps."""
    claim, *steps = lines
    yield Text(claim, "bold")
    table = Table.grid(padding=(0, 1))
    table.add_column(justify="right", style="dim")
    table.add_column(overflow="fold")
    for n, step in enumerate(steps, 1):
        table.add_row(f"{n:>2}.", Text(step))
    if steps:
        yield table


def _listed(title: str) -> Table:
    return Table(
        title=Text(title, "bold"),
        title_justify="left",
        caption_justify="left",
        min_width=len(title),
        box=None,
        show_header=False,
        pad_edge=False,
    )
