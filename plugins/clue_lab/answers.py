"""The answer to a run's question, in sentences and one ranked table. A screen only lays it out."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from attrs import frozen

from clue_core import capitalised, listing, plural, quoted
from clue_lab.comparison import Best, Comparison
from clue_lab.difference import UNCLEAR, with_range
from clue_lab.disagreement import changes_that_disagree, figures_that_disagree
from clue_lab.intervals import ALPHA, Figure, apart, stretch_for
from clue_lab.measures import FAIRNESS, FIRED, LEAD, OUT, WON, Measure
from clue_lab.summary import Summary

_MOST_NAMED = 3
_SHORT_ENOUGH = 24  # Letters of a variant's name.
_FOLDERS = re.compile(r"[^+]*[/\\]")
_KEY_PATH = re.compile(r"""(?:^|(?<=\+))(?:(?:"[^"]*"|[^".=+]+)\.)+(?=[^".=+]+=)""")


class Remark(NamedTuple):
    """A caution or a note, and which variants it is about, unless that is all of them."""

    about: str
    text: str


class Column(NamedTuple):
    """One column of the ranked table, with a cell for each variant in rank order."""

    heading: str
    cells: list[str]


@frozen
class Answer:
    """What a reader needs first."""

    cautions: list[Remark]
    sentences: list[str]
    played: str  # Who played how many games.
    ranking: list[str]  # The variants, best first. One variant alone has no table.
    columns: list[Column]
    key: str  # How to read the table.


def answer(comparison: Comparison) -> Answer:
    """The answer of the casual table if there is one, with the careful table beside it."""
    cautions, played = remarks(comparison, lambda it: it.cautions), _who_played(comparison)
    if len(comparison.variants) == 1:
        return Answer(cautions, list(_one_variant(comparison)), played, [], [], "")
    ranking = _Ranking(comparison)
    sentences = list(ranking.sentences())
    columns = [it for it in ranking.columns() if any(it.cells)]
    return Answer(cautions, sentences, played, ranking.names, columns, ranking.key())


def remarks(comparison: Comparison, of: Callable[[Summary], Sequence[str]]) -> list[Remark]:
    """Each remark once. Of those that differ only in their figures, the first is told."""
    names, tables = short_names(comparison), comparison.tables
    alike: defaultdict[str, list[tuple[Summary, str]]] = defaultdict(list)
    for summary in (it for table in tables for it in table.variants):
        for text in of(summary):
            alike[re.sub(r"(?<= )\d[\d,.]*%?", "", text)].append((summary, text))
    found = []
    for group in alike.values():
        summary, text = group[0]
        same = list(dict.fromkeys(names[it.name] for it, told in group if told == text))
        others = [it for it in dict.fromkeys(names[it.name] for it, _ in group) if it not in same]
        about = [_some(same)] if len(same) < len(names) else []
        if len(tables) > 1 and sum(it.name == summary.name for it, _ in group) == 1:
            about.append(summary.who)
        likewise = f"; likewise {_some(others)}" if others else ""
        found.append(Remark(", ".join(about) + likewise, text))
    return found


def short_names(comparison: Comparison) -> dict[str, str]:
    """Each variant's name. A long key or path is cut to its end, if that tells them apart."""
    names = [it.name for it in comparison.variants]
    short = [_briefly(it) if len(it) > _SHORT_ENOUGH else it for it in names]
    return {
        name: brief if short.count(brief) == 1 else name
        for name, brief in zip(names, short, strict=True)
    }


def _briefly(name: str) -> str:
    return _KEY_PATH.sub("", name) if "=" in name else _FOLDERS.sub("", name)


def table_name(table: Comparison) -> str:
    """What one of two tables is called."""
    return "careful" if table.casual else "casual"


def _who_played(comparison: Comparison) -> str:
    tables, variants = comparison.tables, comparison.variants
    counts = sorted({it.games for table in tables for it in table.variants})
    games = plural(counts[-1], "game") if len(counts) == 1 else f"Up to {counts[-1]:,} games"
    each = " of each variant" if len(variants) > 1 else ""
    if len(sizes := sorted({len(it.seats) for it in variants})) == 1:
        who = [table.variants[0].who for table in tables]
    else:
        kinds = [
            listing(dict.fromkeys(bot.name for it in table.variants for bot in it.bots))
            for table in tables
        ]
        who = [
            f"{listing(map(str, sizes), 'or')} {kinds[0]} bots",
            *(f"{it} bots" for it in kinds[1:]),
        ]
    dummies = {it.dummies for it in variants}
    beside = f", beside {plural(max(dummies), 'dummy hand')}" if dummies - {0} else ""
    if len(dummies) > 1:
        beside = ", with dummy hands where the rules have them"
    if len(who) == 1:
        return f"{games}{each} by {who[0]}{beside}."
    return f"{games}{each} by {who[0]} (our model of people), and by {who[1]} (careful){beside}."


def _one_variant(comparison: Comparison) -> Iterator[str]:
    people, *careful = (table.variants[0] for table in comparison.tables)
    if not people.endless and (ended := people.of_ended).minutes:
        minutes = f"about {ended.minutes.mean:,.0f} minutes"
        turns = f"{ended.turns.mean:,.0f} turns"
        if careful:
            yield f"A game of {len(people.seats)} takes people {minutes}, or {turns}."
        else:
            yield f"A game takes {turns}, or {minutes} for people who play as these bots do."
    disagreements = dict(figures_that_disagree(people, careful[0])) if careful else {}
    for measure, matters in ((WON, people.games_won < people.games), (OUT, people.games_with_out)):
        if matters and measure.name not in disagreements and (figure := measure.figure(people)):
            yield f"{capitalised(measure.in_words(figure))}."
    if disagreements:
        yield f"The tables disagree: {'; '.join(disagreements.values())}."


class _Ranking:
    """The variants in order of the measure that was named first."""

    def __init__(self, comparison: Comparison) -> None:
        self._measure, *self._further = comparison.measures
        self._careful, self._best = comparison, comparison.best
        self._tables = (comparison,) if self._measure is LEAD else comparison.tables
        self._head, self._short = self._tables[0], short_names(comparison)
        self._base = comparison.variants[0].name
        if LEAD not in comparison.measures and comparison.variants[0].lead:
            self._further.append(LEAD)
        self._figures = self._figures_of(self._head, self._measure)
        if self._best:
            self._figures[self._best.name] = self._best.figure
        self._ranked = sorted(self._figures, key=self._rank)
        self.names = self._ranked + [it for it in self._short if it not in self._figures]

    def _rank(self, name: str) -> float:
        value = self._figures[name].value
        if self._best:
            return -1 if name == self._best.name else abs(value - self._best.target)
        return -value if self._measure.most_first else value

    @staticmethod
    def _figures_of(table: Comparison, measure: Measure) -> dict[str, Figure]:
        return {it.name: figure for it in table.variants if (figure := measure.figure(it))}

    def _named(self, names: Sequence[str], joined_by: str = "and") -> str:
        return _some([self._short[name] for name in names], joined_by)

    def sentences(self) -> Iterator[str]:
        """The answer, its ties, what it does to skill, and what the other table says."""
        among = "Among casual players, " if len(self._tables) > 1 else ""
        if not self._ranked:
            yield f"No variant has a figure for {self._measure.name}, so none is ranked."
            return
        if self._never_fired():
            name = quoted(self._measure.name)
            yield f"Nothing called {name} fired in any game. Check how the rules spell it."
            return
        if self._best:
            first, *rest = self._nearest(self._best)
        elif self._measure is FAIRNESS:
            first, *rest = self._fairest()
        else:
            first, *rest = self._first()
        starts_with_a_name = first.startswith(tuple(f"{it} " for it in self._short.values()))
        yield among + first if among or starts_with_a_name else capitalised(first)
        yield from rest
        if endless := [it.name for it in self._head.variants if it.endless]:
            yield f"With {self._named(endless)}, games do not end."
        if LEAD in self._further:
            yield from self._luck()
        if len(self._tables) > 1:
            yield from self._disagreement()

    def _never_fired(self) -> bool:
        """Any name is taken for a Python plugin's rule, so a misspelt one shows only here."""
        figures = (self._figures_of(table, self._measure).values() for table in self._tables)
        return self._measure.key == FIRED and not any(it.value for it in chain(*figures))

    def _nearest(self, best: Best) -> Iterator[str]:
        measure, target = self._measure, self._measure.told(best.target)
        figure = f"{measure.in_words(best.figure)}, by {plural(best.games, 'fresh game')}"
        yield f"the nearest to {target.replace('.0%', '%')} is {self._short[best.name]}: {figure}."
        if best.tied:
            yield f"These games cannot tell it apart from {self._named(best.tied)}."
        if best.interval and not best.interval[0] <= best.target <= best.interval[1]:
            values = [it.value for it in self._figures.values()]
            where = "between" if min(values) < best.target < max(values) else "beyond"
            more = "play more games, or " if best.tied else ""
            yield f"That misses the target: {more}try a value {where} these."

    def _first(self) -> Iterator[str]:
        measure, (top, *others) = self._measure, self._ranked
        figure = measure.in_words(self._figures[top])
        if not others:
            yield f"with {self._short[top]}, {figure}."
        elif len(self.names) == 2 and (change := self._head.change(list(self._short)[1], measure)):
            verb = "with {}, {}." if change.clear else "with {} there is {}."
            told = with_range(change).replace(UNCLEAR, f"{UNCLEAR} in {measure.subject}")
            yield verb.format(self._short[change.variant], told)
            yield f"With {self._short[self._base]}, {measure.in_words(self._figures[self._base])}."
        elif (tied := [it for it in others if not self._differ(top, it)]) == others:
            yield f"these games cannot tell the variants apart. With {self._short[top]}, {figure}."
        else:
            before = self._figures.get(self._base) if top != self._base else None
            against = (
                f", against {measure.told(before.value)} for {self._short[self._base]}"
                if before
                else ""
            )
            if tied:
                yield f"{self._short[top]} comes first: {figure}{against}."
                yield f"These games cannot tell it apart from {self._named(tied)}."
            else:
                yield f"{self._short[top]} {measure.best}: {figure}{against}."

    def _differ(self, top: str, other: str) -> bool:
        if self._base in (top, other):
            change = self._head.change(other if top == self._base else top, self._measure)
            if change:
                return change.clear
        stretch = stretch_for(ALPHA / (len(self._ranked) - 1))
        return apart(self._figures[top], self._figures[other], stretch)

    def _fairest(self) -> Iterator[str]:
        top, *others = self._ranked
        uneven = {it.name for it in self._head.variants if any(s.clear for s in it.judged)}
        even = [name for name in self._ranked if name not in uneven]
        if not uneven:
            yield "nobody is clearly ahead or behind in any variant."
        else:
            rest = f", and nobody with {self._named(even)}" if even else ""
            named = self._named([name for name in self._ranked if name in uneven])
            yield f"somebody is clearly ahead or behind with {named}{rest}."
        tied = [it for it in others if not self._differ(top, it)]
        if tied == others:
            yield "These games cannot tell which is the fairest."
        else:
            yield f"The fairest is {self._named([top, *tied], 'or')}."

    def _luck(self) -> Iterator[str]:
        changes = filter(None, (self._careful.change(name, LEAD) for name in self._ranked))
        falls = [it for it in changes if it.interval and it.interval[1] < 0 and not it.endless]
        luckier = [it.variant for it in falls if it.clear]
        if luckier:
            yield f"Skill counts for clearly less with {self._named(luckier)}."
        if doubtful := [it.variant for it in falls if not it.clear]:
            yield f"Skill may count for less with {self._named(doubtful)}: play more games."
        if not falls:
            yield "No variant clearly makes skill count for less."
        if self._ranked[0] in luckier and (rest := [n for n in self._ranked if n not in luckier]):
            yield f"Of the others, the first is {self._short[rest[0]]}."

    def _disagreement(self) -> Iterator[str]:
        casual, careful = self._tables
        if best := self._best:
            theirs = self._figures_of(careful, self._measure).get(best.name)
            if theirs and apart(best.figure, theirs, 1):
                told = self._measure.told(theirs.value)
                yield f"The tables disagree: among careful players it is {told}."
            return
        if self._measure is FAIRNESS:
            found = [
                f"with {self._short[ours.name]}, {text}"
                for ours, theirs in zip(casual.variants, careful.variants, strict=True)
                for about, text in figures_that_disagree(ours, theirs)
                if about == FAIRNESS.name
            ]
        else:
            changes = changes_that_disagree(casual, careful, self._measure)
            found = [f"with {self._short[name]}, {text}" for name, text in changes]
        if found:
            more = f" They disagree on {len(found) - 1} more." if found[1:] else ""
            yield f"The tables disagree: {found[0]}.{more}"

    def columns(self) -> Iterator[Column]:
        """The names, the measure at each table, and then any further measures."""
        measure, both = self._measure, len(self._tables) > 1
        places = {name: f"{n}." for n, name in enumerate(self._ranked, 1)}
        yield Column("", [places.get(name, "-") for name in self.names])
        yield Column("\nVariant" if both else "Variant", [self._short[name] for name in self.names])
        for table in self._tables:
            is_head = table is self._head
            figures = self._figures if is_head else self._figures_of(table, measure)
            heading = measure.heading if is_head else ""
            heading += f"\n{table_name(table)}" if both else ""
            has_range = is_head and (bool(self._best) or measure is FAIRNESS)
            yield Column(heading, self._values(table, measure, figures, has_range))
            if measure is FAIRNESS:
                yield Column("Clearly\nuneven", self._each(table, _uneven))
            elif not self._best:
                yield Column(
                    "\nchange" if both else "change", self._changes(table, measure, is_head)
                )
        for further in self._further:
            if further is LEAD:
                yield Column("Skill\nchange", self._changes(self._careful, LEAD, False))
                continue
            figures = self._figures_of(self._head, further)
            yield Column(further.heading, self._values(self._head, further, figures, False))
            yield Column("change", self._changes(self._head, further, False))
        if self._best:
            yield Column("Games", self._each(self._head, lambda it: f"{it.games:,}"))

    def _each(self, table: Comparison, cell: Callable[[Summary], str]) -> list[str]:
        cells = {it.name: cell(it) for it in table.variants}
        return [cells[name] for name in self.names]

    def _values(
        self, table: Comparison, measure: Measure, figures: dict[str, Figure], has_range: bool
    ) -> list[str]:
        def cell(summary: Summary) -> str:
            if not (figure := figures.get(summary.name)):
                return "no end" if summary.endless else "-"
            ends = " to ".join(map(measure.number, figure.interval or ()))
            return measure.told(figure.value) + (f" ({ends})" if has_range and ends else "")

        return self._each(table, cell)

    def _changes(self, table: Comparison, measure: Measure, has_range: bool) -> list[str]:
        def cell(summary: Summary) -> str:
            change = table.change(summary.name, measure)
            if not change or change.endless:
                return ""
            text = measure.number(change.value, "+") + (" " if change.clear else "?")
            ends = " to ".join(measure.number(end, "+") for end in change.interval or ())
            return text + (f" ({ends})" if has_range and ends else "")

        return self._each(table, cell)

    def key(self) -> str:
        """What the marks in the table mean."""
        key = "Brackets are 95% intervals."
        if self._measure is FAIRNESS:
            key += " A gap is from an even share, in wins of 100 games."
        has_changes = self._further or not (self._best or self._measure is FAIRNESS)
        if has_changes and len(self._ranked) > 1:
            key += f" A change is from {self._short[self._base]}; with ? it may be luck."
        return key


def _uneven(summary: Summary) -> str:
    clear = [it for it in summary.judged if it.clear]
    told = [f"{it.subject} {'ahead' if it.is_ahead else 'behind'}" for it in clear]
    return "" if summary.endless else _some(told) if told else "nobody"


def _some(names: Sequence[str], joined_by: str = "and") -> str:
    rest = len(names) - _MOST_NAMED
    return listing(names if rest < 2 else [*names[:_MOST_NAMED], f"{rest} more"], joined_by)
