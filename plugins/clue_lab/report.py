"""The report for a terminal: a table with a column for each variant, then the differences."""

import textwrap
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import click
from rich.cells import cell_len

from clue_core import listing, plural, printable, quoted
from clue_lab.comparison import Comparison
from clue_lab.difference import ENDINGS, Difference, with_range
from clue_lab.fairness import short_verdict
from clue_lab.firing import Firing
from clue_lab.summary import Length, Summary
from clue_lab.wins import Wins

_GAP = 3
_MOST_QUESTIONS, _MOST_OPTIONS = 20, 4  # The JSON has them all.
_LABELS = {
    "turns": "length",
    "rounds": "rounds",
    "minutes": "minutes",
    "suggestions": "suggestions",
    "walking_share": "walking",
    "wrong_accusations": "wrong accusations",
    "endings": "endings",
    "skill": "skill",
    "bots": "wins by bot",
    "seats": "wins by seat",
    "suspects": "wins by character",
}


class _ReportLine(NamedTuple):
    label: str
    cells: Sequence[str] = ()  # A heading has none.


def report(comparison: Comparison, rules: Sequence[str], width: int) -> Iterator[str]:
    """The lines of the report, in a terminal of this width. All variants have the `rules`."""
    first, *others = summaries = comparison.variants
    each = " of each variant, with the same deals and dice" if others else ""
    for caution in _notes("Caution", summaries, lambda it: it.cautions, width):
        yield click.style(caution, fg="yellow", bold=True)
    if any(it.cautions for it in summaries):
        yield ""
    yield f"{plural(first.games, 'game')}{each}."
    if rules:
        yield printable(f"Rules{' in every variant' if others else ''}: {', '.join(rules)}.")
    yield printable(f"Seed: {first.seed}.")
    yield "The true figure very likely lies in the range in brackets (a 95% interval)."
    yield from _table([printable(it.name) for it in summaries], list(_lines(summaries)), width)
    for summary in summaries:
        yield from _choices(summary, f" in {summary.name}" if others else "", width)
    yield ""
    yield click.style("Is it fair?", bold=True)
    verdicts = [f"{it.name}: {short_verdict(it.fairness)}" for it in summaries]
    for sentence in verdicts if others else first.verdict:
        yield from _wrapped(f"  {sentence}", width)
    for other in others:
        yield ""
        yield click.style(printable(f"{other.name}, against {first.name}"), bold=True)
        yield from _sentences(
            [it for it in comparison.differences if it.variant == other.name], width
        )
    yield ""
    yield from _notes("Note", summaries, _remarks, width)


def _wrapped(text: str, width: int) -> list[str]:
    indent = " " * (len(text) - len(text.lstrip()) + 2)
    return textwrap.wrap(printable(text), max(20, width), subsequent_indent=indent)


def _notes(
    word: str, summaries: Sequence[Summary], of: Callable[[Summary], Sequence[str]], width: int
) -> Iterator[str]:
    """Each note once, with the variants that it is about."""
    for note in dict.fromkeys(note for it in summaries for note in of(it)):
        about = [it.name for it in summaries if note in of(it)]
        which = "" if len(about) == len(summaries) else f" ({', '.join(about)})"
        yield from _wrapped(f"{word}{which}: {note}.", width)


def _remarks(summary: Summary) -> list[str]:
    notes = [note for note in summary.notes if note not in summary.cautions]
    if never := [_part(it) for it in summary.rules if not it.fired]:
        notes.append(f"{listing(never)} never fired")
    if summary.fixed_order:
        notes.append(
            "to judge characters and powers apart from their seats, add --set setup.first=random"
        )
    notes.append("minutes are an estimate, from seconds for each action that --seconds changes")
    if not summary.lead:
        notes.append("to see how far skill counts, add --players expert,logic,logic,logic")
    return notes


def _choices(summary: Summary, where: str, width: int) -> Iterator[str]:
    """For each question of a rule, its commonest answers."""
    questions = defaultdict(list)
    for it in sorted(summary.options, key=lambda it: -it.taken):
        questions[it.question].append(it)
    if questions:
        yield ""
        yield click.style(printable(f"Options taken{where}"), bold=True)
    for question, options in list(questions.items())[:_MOST_QUESTIONS]:
        total = sum(it.taken for it in options) or 1
        shares = [f"{it.option} {it.taken / total:.0%}" for it in options[:_MOST_OPTIONS]]
        if len(options) > _MOST_OPTIONS:
            shares.append(f"{len(options) - _MOST_OPTIONS} more")
        yield from _wrapped(f"  {question} ({total:,.2f} a game): {', '.join(shares)}", width)


def _lines(summaries: Sequence[Summary]) -> Iterator[_ReportLine]:
    def line(label: str, cell: Callable[[Summary], str]) -> _ReportLine:
        return _ReportLine(label, [cell(it) for it in summaries])

    def lines(heading: str, cells: Callable[[Summary], dict[str, str]]) -> Iterator[_ReportLine]:
        columns = [cells(it) for it in summaries]
        yield _ReportLine(heading)
        for label in dict.fromkeys(label for column in columns for label in column):
            yield _ReportLine(printable(label), [column.get(label, "") for column in columns])

    yield from lines("Turns", lambda it: _length(it.turns))
    yield from lines("Rounds", lambda it: _length(it.rounds))
    yield from lines("Minutes for people", lambda it: _length(it.minutes) if it.minutes else {})
    yield _ReportLine("In a game")
    yield line("suggestions", lambda it: f"{it.suggestions:,.1f}")
    yield line("turns only walking", lambda it: f"{it.walking_share:.1%}")
    yield line("wrong accusations", lambda it: f"{it.wrong_accusations:,.2f}")
    if any(it.rules for it in summaries):
        yield from lines("Fired in a game", lambda it: dict(map(_firing, it.rules)))
    endings = [e for e in ENDINGS if e == "rounds" or any(e in it.endings for it in summaries)]
    yield from lines(
        "Endings", lambda it: {ENDINGS[e]: f"{it.endings.get(e, 0):,}" for e in endings}
    )
    if any(it.lead for it in summaries):  # Like bots win an even share, and so say nothing.
        yield from lines("Wins by bot", lambda it: _rates([*map(_bot_label, it.bots)], it.bots))
        yield from lines("Skill", _lead)
    same_hands = len({it.hand_sizes for it in summaries}) == 1
    yield from lines("Wins by seat", lambda it: _rates(_seat_labels(it, same_hands), it.seats))
    yield from lines(
        "Wins by character", lambda it: _rates([wins.name for wins in it.suspects], it.suspects)
    )


def _length(length: Length) -> dict[str, str]:
    interval = " ({:,.1f}-{:,.1f})".format(*length.interval) if length.interval else ""
    return {
        "mean": f"{length.mean:,.1f}{interval}",
        "median": f"{round(length.median, 1):,.10g}",
        "90th percentile": f"{round(length.p90, 1):,.10g}",
    }


def _part(it: Firing) -> str:
    deck = f" of the deck {quoted(it.deck)}" if it.deck else ""
    return f"the {it.kind} {quoted(it.name)}{deck}"


def _firing(it: Firing) -> tuple[str, str]:
    drawn = "" if it.drawn is None else f", of {it.drawn:,.2f} drawn"
    each = f", or {it.each:,.2f} for each holder" if it.each else ""
    fired = f"{it.fired:,.2f}" if it.fired >= 0.005 else "rarely" if it.fired else "never"
    return f"{it.deck or it.kind}: {it.name}", fired + drawn + each


def _bot_label(wins: Wins) -> str:
    return wins.name if wins.copies == 1 else f"{wins.name}, each of {wins.copies}"


def _lead(summary: Summary) -> dict[str, str]:
    if not (lead := summary.lead):
        return {}
    ends = (
        " ({:+.1f} to {:+.1f})".format(*(100 * it for it in lead.interval)) if lead.interval else ""
    )
    return {f"{lead.bot}'s lead, in 100": f"{100 * lead.value:+.1f}{ends}"}


def _rate(wins: Wins) -> str:
    return f"{wins.win_rate:.1%} ({100 * wins.interval[0]:.1f}-{100 * wins.interval[1]:.1f})"


def _rates(labels: Sequence[str], group: Sequence[Wins]) -> dict[str, str]:
    return {label: _rate(it) for label, it in zip(labels, group, strict=True) if it.games}


def _seat_labels(summary: Summary, with_hands: bool) -> list[str]:
    return [
        f"{seat}, with {plural(size, 'card')}" if with_hands else str(seat)
        for seat, size in enumerate(summary.hand_sizes, 1)
    ]


def _table(names: Sequence[str], lines: Sequence[_ReportLine], width: int) -> Iterator[str]:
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
