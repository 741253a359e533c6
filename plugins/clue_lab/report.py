"""The report for a terminal: the answer on one screen, and then the details."""

import textwrap
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from io import StringIO

import click
from rich.cells import cell_len
from rich.console import Console
from rich.table import Table
from rich.text import Text

from clue_core import listing, printable, quoted
from clue_lab.answers import Column, Remark, answer, remarks, short_names, table_name
from clue_lab.comparison import Comparison
from clue_lab.difference import with_range
from clue_lab.fairness import short_verdict
from clue_lab.figure_words import figure_rows, fired_rows
from clue_lab.firing import Firing
from clue_lab.summary import Summary

_MOST_RANKED = 12  # Rows beside the answer. The details have every variant.
_MOST_COLUMNS = 4
_MOST_QUESTIONS, _MOST_OPTIONS = 20, 4  # The JSON has them all.
# Rounds and minutes repeat turns, `won` repeats the endings, and `players` repeats the bots.
_OTHER_CHANGES = (
    *("fired", "out", "skill", "suggestions", "walking_share", "wrong_accusations", "endings"),
    *("bots", "teams", "seats", "suspects"),
)


def first_screen(comparison: Comparison, width: int) -> Iterator[str]:
    """The cautions, the answer and the ranked table."""
    found = answer(comparison)
    for line in _remarks("Caution", found.cautions, width):
        yield click.style(line, fg="yellow", bold=True)
    if found.cautions:
        yield ""
    for line in _wrapped(" ".join(found.sentences), width, indent=""):
        yield click.style(line, bold=True)
    if found.sentences:
        yield ""
    yield from _wrapped(found.played, width, indent="")
    if found.columns:
        shown = [Column(it.heading, it.cells[:_MOST_RANKED]) for it in found.columns]
        yield from _table(shown, width, names=1)
        left_out = len(found.ranking) - _MOST_RANKED
        more = f"{left_out} more are in the details. " if left_out > 0 else ""
        yield from _wrapped(more + found.key, width, indent="")
    else:
        yield from _fairness_of_one(comparison, width)


def details(comparison: Comparison, rules: Sequence[str], width: int) -> Iterator[str]:
    """All the rest. Every variant has the `rules`."""
    several = len(comparison.variants) > 1
    yield from _of_several(comparison, width) if several else _of_one(comparison, width)
    yield ""
    yield from _remarks("Note", remarks(comparison, _notes), width)
    if rules:
        yield from _wrapped(
            f"Rules{' in every variant' if several else ''}: {', '.join(rules)}.", width
        )
    yield printable(f"Seed: {comparison.variants[0].seed}.")


def _fairness_of_one(comparison: Comparison, width: int) -> Iterator[str]:
    people, *careful = (table.variants[0] for table in comparison.tables)
    if not people.endless:
        yield from _heading(f"Is it fair{' among casual players' if careful else ''}?")
        for sentence in people.verdict:
            yield from _wrapped(f"  {sentence}", width)
    for summary in careful:
        if summary.judged and not summary.endless:
            yield from _wrapped(f"  Among careful players: {short_verdict(summary.judged)}", width)


def _of_one(comparison: Comparison, width: int) -> Iterator[str]:
    summaries = [it for table in comparison.tables for it in table.variants if not it.endless]
    if not summaries:
        return
    # People's minutes are those of the first table.
    groups = [figure_rows(it, minutes=it is comparison.tables[0].variants[0]) for it in summaries]
    labels, cells = list[str](), [list[str]() for _ in summaries]
    for heading in dict.fromkeys(heading for group in groups for heading in group):
        rows = list(dict.fromkeys(label for group in groups for label in group.get(heading, ())))
        labels += [heading, *(f"  {label}" for label in rows)]
        for column, group in zip(cells, groups, strict=True):
            column += ["", *(group.get(heading, {}).get(label, "") for label in rows)]
    columns = [Column(it.who, column) for it, column in zip(summaries, cells, strict=True)]
    yield ""
    yield from _table([Column("", labels), *columns], width)
    yield "The true figure very likely lies in the range in brackets (a 95% interval)."
    yield from _choices(summaries[0], f" by {summaries[0].who}", width)


def _of_several(comparison: Comparison, width: int) -> Iterator[str]:
    tables, names = comparison.tables, short_names(comparison)
    head = tables[0]
    yield from _heading(
        f"Every variant ({' / '.join(map(table_name, tables))})" if tables[1:] else "Every variant"
    )
    yield from _table([Column("", list(names.values())), *_overview(tables)], width)
    at = f" ({table_name(head)})" if tables[1:] else ""
    if len(names) <= _MOST_COLUMNS:
        fired = {
            it.name: fired_rows(it.of_ended, briefly=True) for it in head.variants if not it.endless
        }
        if labels := list(dict.fromkeys(label for rows in fired.values() for label in rows)):
            columns = [
                Column(names[n], [it.get(label, "") for label in labels]) for n, it in fired.items()
            ]
            yield from _heading(f"Fired in a game{at}")
            yield from _table([Column("", labels), *columns], width)
        for summary in head.variants:
            yield from _choices(summary, f" in {names[summary.name]}{at}", width)
    yield from _heading("Is it fair?")
    for summaries in zip(*(table.variants for table in tables), strict=True):
        verdicts = {it.who: short_verdict(it.judged) for it in summaries if not it.endless}
        for who, verdict in verdicts.items():
            yield from _wrapped(f"  {names[summaries[0].name]}, {who}: {verdict}", width)
    first, *others = names
    for name in others:
        yield from _heading(f"{names[name]}, against {names[first]}{at}")
        yield from _changes(head, name, width)


def _overview(tables: Sequence[Comparison]) -> Iterator[Column]:
    def column(heading: str, cell: Callable[[Summary], str], at: Sequence[Comparison]) -> Column:
        rows = zip(*(table.variants for table in at), strict=True)
        cells = [" / ".join("-" if it.endless else cell(it) for it in row) for row in rows]
        return Column(heading, cells)

    def minutes(summary: Summary) -> str:
        return f"{summary.of_ended.minutes.mean:,.0f}" if summary.of_ended.minutes else ""

    everyone = [it for table in tables for it in table.variants if not it.endless]
    yield column("Minutes", minutes, tables[:1])
    yield column("Turns", lambda it: f"{it.of_ended.turns.mean:,.1f}", tables)
    if any(it.walking_share for it in everyone):
        yield column("Walking", lambda it: f"{it.of_ended.walking_share:.0%}", tables)
    if any(it.games_with_out for it in everyone):
        yield column("Somebody out", lambda it: f"{it.out.value:.0%}", tables)
    if any(it.games_won < it.games for it in everyone):
        yield column("Won", lambda it: f"{it.won.value:.0%}", tables)


def _changes(table: Comparison, variant: str, width: int) -> Iterator[str]:
    """The length, and whatever else has clearly changed."""
    yield from _wrapped(f"  length: {with_range(table.difference(variant))}", width)
    summary = next(it for it in table.variants if it.name == variant)
    has_characters = any(it.kind == "character" for it in summary.judged)
    clear = [it for it in table.differences if it.variant == variant and it.clear]
    for measure in _OTHER_CHANGES:
        for difference in clear:
            if difference.measure == measure and (measure != "suspects" or has_characters):
                yield from _wrapped(f"  {difference.sentence}", width)


def _notes(summary: Summary) -> list[str]:
    if summary.endless:
        return []
    notes = [note for note in summary.notes if note not in summary.cautions]
    if never := [_part(it) for it in summary.rules if not it.fired]:
        notes.append(f"{listing(never)} never fired")
    if summary.fixed_order and len(summary.seats) > 1:
        notes.append(
            "to judge characters and powers apart from their seats, add --set setup.first=random"
        )
    notes.append("minutes are an estimate, from seconds for each action that --seconds changes")
    return notes


def _part(it: Firing) -> str:
    deck = f" of the deck {quoted(it.deck)}" if it.deck else ""
    return f"the {it.kind} {quoted(it.name)}{deck}"


def _choices(summary: Summary, where: str, width: int) -> Iterator[str]:
    """For each question of a rule, its commonest answers."""
    questions = defaultdict(list)
    for it in sorted(() if summary.endless else summary.of_ended.choices, key=lambda it: -it.taken):
        questions[it.question].append(it)
    if questions:
        yield from _heading(f"Options taken{where}")
    for question, options in list(questions.items())[:_MOST_QUESTIONS]:
        total = sum(it.taken for it in options) or 1
        shares = [f"{it.option} {it.taken / total:.0%}" for it in options[:_MOST_OPTIONS]]
        if len(options) > _MOST_OPTIONS:
            shares.append(f"{len(options) - _MOST_OPTIONS} more")
        yield from _wrapped(f"  {question} ({total:,.2f} a game): {', '.join(shares)}", width)


def _heading(text: str) -> list[str]:
    return ["", click.style(printable(text), bold=True)]


def _wrapped(text: str, width: int, indent: str | None = None) -> list[str]:
    if indent is None:
        indent = " " * (len(text) - len(text.lstrip()) + 2)
    return textwrap.wrap(
        printable(text), max(20, width), subsequent_indent=indent, break_on_hyphens=False
    )


def _remarks(word: str, found: Sequence[Remark], width: int) -> Iterator[str]:
    for about, text in found:
        yield from _wrapped(f"{word}{f' ({about})' if about else ''}: {text}.", width)


def _table(columns: Sequence[Column], width: int, names: int = 0) -> Iterator[str]:
    """Names and words wrap where the terminal is narrow, and figures never do."""
    table = Table(box=None, pad_edge=False, padding=(0, 1))
    if sum(_width_of(it) + 2 for it in columns) - 2 > width:  # Headings give way before names do.
        columns = [it._replace(heading=_narrowed(it)) for it in columns]
    for n, column in enumerate(columns):
        is_words = n == names or not all(any(map(str.isdigit, it)) for it in column.cells if it)
        is_plain = not is_words and not any("(" in it or "," in it for it in column.cells)
        heading = "\n".join(map(printable, column.heading.split("\n")))
        table.add_column(
            Text(heading),
            justify="right" if is_plain else "left",
            overflow="fold",
            no_wrap=not is_words and 2 * max(map(cell_len, column.cells)) < width,
        )
    for row in zip(*(column.cells for column in columns), strict=True):
        table.add_row(*(Text(printable(cell)) for cell in row))
    console = Console(file=StringIO(), width=max(40, width))
    for line in console.render_lines(table, pad=False):
        text = "".join(segment.text for segment in line).rstrip()
        is_heading = any(segment.style and segment.style.bold for segment in line)
        yield click.style(text, bold=True) if is_heading else text


def _width_of(column: Column) -> int:
    return max(map(cell_len, [*column.heading.split("\n"), *column.cells]))


def _narrowed(column: Column) -> str:
    """A column's heading, broken between words where it is wider than the cells."""
    width = max(1, *map(cell_len, column.cells))
    lines = column.heading.split("\n")
    return "\n".join(textwrap.fill(it, width, break_long_words=False) for it in lines)
