"""The notes on a screen: the grid of odds, the likeliest solutions, and what to suggest."""

import math
from collections.abc import Iterator, Sequence

from attrs import evolve
from rich import box
from rich.cells import cell_len
from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from clue_assistant.notes import Notes
from clue_core import ENVELOPE, Card, Room, Wording, listing
from clue_odds import best_suggestions, percent

SOLUTIONS = 5
BAR = 10
NARROWEST = 4  # A column of odds: ">99%".
GAP = 2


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
    whose = f"{notes.me}'s notes" if notes.me else "an onlooker's notes"
    count = "1 entry" if len(notes.log) == 1 else f"{len(notes.log):,} entries"
    odds = "Exact odds." if notes.odds.exact else "Estimated odds: too many deals to count."
    return Text.assemble((notes.ruleset.name, "bold"), f": {whose}, {count}. {odds}")


def grids(console: Console, notes: Notes, *, ruled: bool = True) -> Iterator[RenderableType]:
    """A row for each card and a column for each owner, in as many tables as the width needs."""
    cards, owners = notes.ruleset.cards, list(notes.knowledge.owners[:-1])
    yes, no = ("yes", ".") if console.options.ascii_only else ("✓", "·")
    first = min(max(map(cell_len, [*cards.all, *cards.categories])), max(12, console.width // 3))
    free = console.width - first - GAP - len(ENVELOPE)
    tables = -(-len(owners) // max(1, free // (NARROWEST + 1)))
    each = -(-len(owners) // tables)
    gap = GAP if free // each >= NARROWEST + GAP else 1
    width = max(NARROWEST, min(free // each - gap, max(map(cell_len, owners))))
    bar = free - each * (width + gap) >= BAR + gap and not console.options.ascii_only
    labels = _labels(owners, width)
    lines = box.ASCII2 if console.options.ascii_only else box.HORIZONTALS

    def cell(card: Card, owner: str) -> Text:
        share = notes.odds.of(card, owner)
        if share == 1:
            return Text(yes, "bold red" if owner == ENVELOPE else "green")
        return Text(percent(share), "bold" * (owner == ENVELOPE)) if share else Text(no, "dim")

    for start in range(0, len(owners), each):
        some = owners[start : start + each]
        table = Table(
            box=lines if ruled else None,
            show_edge=False,
            padding=(0, gap - ruled, 0, 0),
            pad_edge=False,
        )
        table.add_column(width=first, no_wrap=True)
        for owner in some:
            style = "underline" if owner == notes.me else ""
            table.add_column(Text(labels[owner], style), width=width, justify="right", no_wrap=True)
        table.add_column(ENVELOPE, justify="right", no_wrap=True)
        if bar:
            table.add_column(width=BAR)
        for category in cards.categories.values():
            for card in category:
                sealed = notes.odds.of(card, ENVELOPE)
                row = [Text(card, "bold red" if sealed == 1 else "" if sealed else "dim")]
                row += [cell(card, owner) for owner in (*some, ENVELOPE)]
                if card in notes.knowledge.face_up:
                    row[-1] = Text("face up", "dim")
                if bar:
                    row.append(Text(_bar(sealed), "red" if sealed == 1 else "yellow"))
                table.add_row(*row, end_section=card == category[-1])
        yield table
    short = [f"{label} is {owner}" for owner, label in labels.items() if label != owner]
    key = f"{yes} proved   {no} ruled out" + (f"\n{'; '.join(short)}" if short else "")
    yield Text(key, "dim")


def _bar(share: float) -> str:
    """Only a proof fills it, and only a proof leaves it empty."""
    halves = round(share * 2 * BAR)
    if 0 < share < 1:
        halves = min(max(halves, 1), 2 * BAR - 1)
    return "━" * (halves // 2) + "╸" * (halves % 2)


def _labels(owners: Sequence[str], width: int) -> dict[str, str]:
    """Headings that fit and differ: from each name's start, or its last word, or else its seat."""

    def cut(text: str) -> str:
        (label := Text(text)).truncate(width, overflow="crop")
        return label.plain.strip()

    starts = [cut(owner) for owner in owners]
    ends = [cut(owner if cell_len(owner) <= width else owner.split()[-1]) for owner in owners]
    seats = [cut(f"{seat}{owner}") for seat, owner in enumerate(owners, 1)]
    labels = next((it for it in (ends, starts) if len(set(it)) == len(owners)), seats)
    return dict(zip(owners, labels, strict=True))


def solutions(notes: Notes) -> RenderableType:
    """The answer if it is proved, and else the likeliest ones."""
    words = Wording(notes.ruleset)
    if answer := notes.odds.solution:
        return Text(f"Solved: {words.sentence(answer)}.", "bold red")
    table = _listed("Likeliest solutions")
    table.add_column(justify="right", no_wrap=True)
    table.add_column()
    likeliest = notes.odds.solutions(SOLUTIONS + 1)
    for cards, chance in likeliest[:SOLUTIONS]:
        table.add_row(Text(percent(chance), "bold"), Text(words.sentence(cards)))
    if len(likeliest) > SOLUTIONS and likeliest[-1][1] == likeliest[-2][1]:
        table.add_row("", Text("and others just as likely", "dim"))
    return table


def suggestions(notes: Notes, only: Room | None = None) -> RenderableType:
    """The best suggestion in each room, the most useful room first, or in one."""
    # At a real table the holder picks the card, whatever the ruleset says.
    ruleset = evolve(notes.ruleset, disproval=evolve(notes.ruleset.disproval, chooser="holder"))
    ideas = best_suggestions(ruleset, notes.knowledge, notes.me, odds=notes.odds)
    ideas = {only: ideas[only]} if only else ideas
    table = _listed("Best suggestion" if only else "Best suggestion in each room")
    table.show_header, table.header_style = True, "dim"
    table.add_column("in")
    table.add_column("name")
    table.add_column("teaches", justify="right", no_wrap=True)
    own = notes.knowledge.holds(notes.me) if notes.me else []
    bluffs = False
    for room, idea in sorted(ideas.items(), key=lambda item: -item[1].bits):
        rest = [card for card in notes.ruleset.cards.all if card in idea.cards and card != room]
        bluffs |= not set(own).isdisjoint(idea.cards)
        place, *marked = [card + "*" * (card in own) for card in (room, *rest)]
        table.add_row(Text(place), Text(", ".join(marked)), f"{idea.bits:.2f} bits")
    table.caption = Text("* your own card.  " * bluffs + "One bit halves the doubt.", "dim")
    return table


def outlook(notes: Notes) -> RenderableType:
    """One line for after an entry: how the envelope stands."""
    if notes.odds.solution:
        return solutions(notes)
    parts = []
    for name, category in notes.ruleset.cards.categories.items():
        odds = {card: notes.odds.of(card, ENVELOPE) for card in category}
        most = max(odds.values())
        best = [card for card in category if math.isclose(odds[card], most)]
        cards = listing(best, "or") if len(best) < 3 else f"{len(best)} {name}"
        parts.append(
            f"{cards} {'proved' if most == 1 else percent(most)}{' each' * (len(best) > 1)}"
        )
    return Text(f"Envelope{'' if notes.odds.exact else ', estimated'}: {', '.join(parts)}.", "cyan")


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
