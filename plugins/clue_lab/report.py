"""The report for a terminal: a table with a column for each variant, then the differences."""

import textwrap
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import click
from rich.cells import cell_len

from clue_core import plural, printable
from clue_lab.comparison import Comparison
from clue_lab.difference import ENDINGS, Difference, with_range
from clue_lab.summary import Length, Summary, Wins

_GAP = 3
_LABELS = {
    "turns": "length",
    "rounds": "rounds",
    "suggestions": "suggestions",
    "walking_share": "walking",
    "wrong_accusations": "wrong accusations",
    "endings": "endings",
    "players": "wins by bot",
    "seats": "wins by seat",
    "suspects": "wins by suspect",
}


class _Line(NamedTuple):
    label: str
    cells: Sequence[str] = ()  # A heading has none.


def report(comparison: Comparison, rules: Sequence[str], width: int) -> Iterator[str]:
    """The lines of the report, in a terminal of this width. All variants have the `rules`."""
    first, *others = summaries = comparison.variants
    each = " of each variant, with the same deals and dice" if others else ""
    yield f"{plural(first.games, 'game')}{each}."
    if rules:
        yield printable(f"Rules{' in every variant' if others else ''}: {', '.join(rules)}.")
    yield printable(f"Seed: {first.seed}. In brackets are 95% intervals.")
    yield from _table([printable(it.name) for it in summaries], list(_lines(summaries)), width)
    for other in others:
        yield ""
        yield click.style(printable(f"{other.name}, against {first.name}"), bold=True)
        yield from _sentences(
            [it for it in comparison.differences if it.variant == other.name], width
        )
    notes = list(dict.fromkeys(note for it in summaries for note in it.notes))
    yield from [""] if notes else []
    for note in notes:
        about = [it.name for it in summaries if note in it.notes]
        which = "" if len(about) == len(summaries) else f" ({', '.join(about)})"
        yield from textwrap.wrap(printable(f"Note{which}: {note}."), width, subsequent_indent="  ")


def _lines(summaries: Sequence[Summary]) -> Iterator[_Line]:
    def line(label: str, cell: Callable[[Summary], str]) -> _Line:
        return _Line(label, [cell(it) for it in summaries])

    def lines(heading: str, cells: Callable[[Summary], dict[str, str]]) -> Iterator[_Line]:
        columns = [cells(it) for it in summaries]
        yield _Line(heading)
        for label in dict.fromkeys(label for column in columns for label in column):
            yield _Line(printable(label), [column.get(label, "") for column in columns])

    yield from lines("Turns", lambda it: _length(it.turns))
    yield from lines("Rounds", lambda it: _length(it.rounds))
    yield _Line("In a game")
    yield line("suggestions", lambda it: f"{it.suggestions:,.1f}")
    yield line("turns only walking", lambda it: f"{it.walking_share:.1%}")
    yield line("wrong accusations", lambda it: f"{it.wrong_accusations:,.2f}")
    endings = [e for e in ENDINGS if e == "rounds" or any(e in it.endings for it in summaries)]
    yield from lines(
        "Endings", lambda it: {ENDINGS[e]: f"{it.endings.get(e, 0):,}" for e in endings}
    )
    yield from lines("Wins by bot", lambda it: _rates(it.player_labels, it.players))
    same_hands = len({it.hand_sizes for it in summaries}) == 1
    yield from lines("Wins by seat", lambda it: _rates(_seat_labels(it, same_hands), it.seats))
    yield from lines(
        "Wins by suspect", lambda it: _rates([wins.name for wins in it.suspects], it.suspects)
    )


def _length(length: Length) -> dict[str, str]:
    interval = " ({:,.1f}-{:,.1f})".format(*length.interval) if length.interval else ""
    return {
        "mean": f"{length.mean:,.1f}{interval}",
        "median": f"{round(length.median, 1):,.10g}",
        "90th percentile": f"{round(length.p90, 1):,.10g}",
    }


def _rates(labels: Sequence[str], group: Sequence[Wins]) -> dict[str, str]:
    return {
        label: f"{it.win_rate:.1%} ({100 * it.interval[0]:.1f}-{100 * it.interval[1]:.1f})"
        for label, it in zip(labels, group, strict=True)
        if it.games
    }


def _seat_labels(summary: Summary, with_hands: bool) -> list[str]:
    return [
        f"{seat}, with {plural(size, 'card')}" if with_hands else str(seat)
        for seat, size in enumerate(summary.hand_sizes, 1)
    ]


def _table(names: Sequence[str], lines: Sequence[_Line], width: int) -> Iterator[str]:
    """As many columns side by side as fit, and the rest in further tables."""
    rows = [line for line in lines if line.cells]
    margin = max(cell_len(row.label) for row in rows) + 2
    widths = [
        max(map(cell_len, [name, *(row.cells[n] for row in rows)])) for n, name in enumerate(names)
    ]
    pages: list[list[int]] = []
    for n in range(len(names)):
        if not pages or margin + sum(widths[it] + _GAP for it in [*pages[-1], n]) > width:
            pages.append([])
        pages[-1].append(n)

    def laid_out(label: str, cells: Sequence[str], page: list[int]) -> str:
        texts = [(label, margin), *((cells[n], widths[n]) for n in page)]
        return "".join(text + " " * (room + _GAP - cell_len(text)) for text, room in texts).rstrip()

    for page in pages:
        yield ""
        yield click.style(laid_out("", names, page), bold=True)
        for label, cells in lines:
            if not cells:
                yield click.style(label, bold=True)
            elif any(cells[n] for n in page):
                yield laid_out(f"  {label}", cells, page)


def _sentences(differences: Sequence[Difference], width: int) -> Iterator[str]:
    """For each measure, its clear differences, or else its largest."""
    margin = max(map(len, _LABELS.values())) + _GAP
    room = max(20, width - margin - 2)
    for measure, label in _LABELS.items():
        found = [it for it in differences if it.measure == measure]
        clear = [it for it in found if it.clear]
        told = clear or sorted(found, key=lambda it: -abs(it.value))[:1]
        lines = [line for it in told for line in textwrap.wrap(printable(with_range(it)), room)]
        colour = "cyan" if clear else None
        for n, line in enumerate(lines):
            yield f"  {'' if n else label:{margin}}{click.style(line, fg=colour)}"
