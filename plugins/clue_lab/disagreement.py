"""Where the casual table and the careful one differ by more than luck.

That casual games are longer is no news. What is told is what would change a designer's mind.
"""

from collections.abc import Iterator

from clue_lab.comparison import Comparison
from clue_lab.intervals import ALPHA, Figure, apart, stretch_for
from clue_lab.measures import FAIRNESS, OUT, TURNS, WON, Measure
from clue_lab.summary import Summary


def figures_that_disagree(casual: Summary, careful: Summary) -> Iterator[tuple[str, str]]:
    """For one variant: each measure's name, and how the tables disagree on it."""
    if casual.endless or careful.endless:
        if casual.endless != careful.endless:
            yield TURNS.name, f"only {'careful' if casual.endless else 'casual'} games end"
        return
    measures = (OUT, WON)
    theirs = {(it.kind, it.wins.name): it for it in careful.judged}
    shares = [
        (it, theirs[key]) for it in casual.judged if (key := (it.kind, it.wins.name)) in theirs
    ]
    stretch = stretch_for(ALPHA / 2 / (len(measures) + len(shares)))
    for measure in measures:
        ours, other = measure.figure(casual), measure.figure(careful)
        if ours and other and apart(ours, other, stretch):
            told = measure.phrase.format(measure.number(ours.value))
            yield (
                measure.name,
                f"{told} if players are casual, and {measure.told(other.value)} if careful",
            )
    edges = []
    for share, twin in shares:
        gaps = [
            Figure(it.wins.win_rate - it.even, (low - it.even, high - it.even))
            for it in (share, twin)
            for low, high in [it.wins.interval]
        ]
        if (share.clear or twin.clear) and apart(gaps[0], gaps[1], stretch):
            edges.append(
                f"{share.subject} wins {share.wins.win_rate:.0%} if players are casual, "
                f"and {twin.wins.win_rate:.0%} if careful"
            )
    if edges:
        yield FAIRNESS.name, "; ".join(edges[:2])


def changes_that_disagree(
    casual: Comparison, careful: Comparison, measure: Measure
) -> Iterator[tuple[str, str]]:
    """Each variant whose change is clear at one table, and at the other is the reverse or none."""
    others = casual.variants[1:]
    stretch = stretch_for(ALPHA / 2 / len(others))
    for variant in others:
        ours, theirs = (table.change(variant.name, measure) for table in (casual, careful))
        if not ours or not theirs or ours.endless or theirs.endless:
            continue
        agree = ours.clear == theirs.clear and (not ours.clear or ours.value * theirs.value > 0)
        figures = [Figure(it.value, it.interval) for it in (ours, theirs)]
        if not agree and apart(figures[0], figures[1], stretch):
            first, second = (measure.number(it.value, "+") for it in figures)
            yield (
                variant.name,
                f"the change is {first} if players are casual, and {second} if careful",
            )
