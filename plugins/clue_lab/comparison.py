"""How variants differ from the first, and which of the differences are more than luck."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import attrs
from attrs import frozen

from clue_lab.difference import Difference
from clue_lab.intervals import Figure, Interval, holm
from clue_lab.measures import FIRED, TURNS, Measure
from clue_lab.pairing import Pairing
from clue_lab.summary import Summary

# Nobody runs a comparison for the other measures' sake, so these are not charged for them.
_JUDGED_ALONE = ("turns", "rounds", "minutes", "skill")


@frozen
class Best:
    """The variant nearest a target. Its figure is from games that had no part in picking it."""

    name: str
    value: float
    interval: Interval | None
    target: float
    games: int
    tied: tuple[str, ...]  # The variants that may be as near.

    @property
    def figure(self) -> Figure:
        """Its value with its interval."""
        return Figure(self.value, self.interval)

    def to_json(self) -> dict[str, Any]:
        """The JSON's `best`."""
        lists = {"interval": self.interval and list(self.interval), "tied": list(self.tied)}
        return attrs.asdict(self) | lists


@frozen
class Comparison:
    """Some variants that played the same games."""

    variants: tuple[Summary, ...]
    differences: tuple[Difference, ...]
    measures: tuple[Measure, ...] = (TURNS,)  # The first ranks the variants.
    casual: "Comparison | None" = None  # Where no bots were named: the table of `casual` bots.
    best: Best | None = None

    @property
    def tables(self) -> tuple["Comparison", ...]:
        """The one table or the two. The first is the one that answers the question."""
        return (self.casual, self) if self.casual else (self,)

    def change(self, variant: str, measure: Measure) -> Difference | None:
        """A variant's difference in a measure, if it has one."""
        found = (it for it in self.differences if it.variant == variant and _is_of(it, measure))
        return next(found, None)

    def difference(
        self, variant: str, measure: str = "turns", of: str | int | None = None
    ) -> Difference:
        """One of the differences. Raises `KeyError` if there is no such one."""
        wanted = (variant, measure, None if of is None else str(of))
        return {(it.variant, it.measure, it.of): it for it in self.differences}[wanted]

    def to_json(self) -> dict[str, Any]:
        """What `clue compare --json` prints."""
        found = defaultdict(list)
        for difference in self.differences:
            found[difference.variant].append(_difference_json(difference))
        variants = [it.to_json() | {"differences": found[it.name]} for it in self.variants]
        if self.casual:
            for variant, casual in zip(variants, self.casual.to_json()["variants"], strict=True):
                variant["casual"] = casual
        best = {"best": self.best.to_json()} if self.best else {}
        return {"variants": variants, "measure": self.measures[0].name} | best


def _is_of(difference: Difference, measure: Measure) -> bool:
    return difference.measure == measure.key and (
        measure.key != FIRED or difference.of == measure.name
    )


def _difference_json(difference: Difference) -> dict[str, Any]:
    return {
        "measure": difference.measure,
        "of": difference.of,
        "value": difference.value,
        "interval": difference.interval and list(difference.interval),
        "p": difference.p,
        "clear": difference.clear,
        "sentence": difference.sentence,
    }


def judge(
    summaries: Sequence[Summary],
    pairings: Sequence[Pairing],
    measures: Sequence[Measure] = (TURNS,),
) -> Comparison:
    """Compare each variant after the first with the first.

    One interval in twenty misses by luck, and a report has some twenty for each variant. So the
    verdicts go through Holm's method. Each measure that was asked about is a family of its own, as
    are length and skill, and all the rest share one. One of several like bots differs from the
    others by luck alone, so only their pooled figure can be clear.
    """
    first, *others = summaries
    found = [
        Difference(other.name, key, of, *estimate, False, first.endless or other.endless)
        for other, pairing in zip(others, pairings, strict=True)
        for key, of, estimate in pairing.estimates(first, other)
    ]
    alike = {*first.player_labels} - {it.name for it in first.bots}
    families = defaultdict(list)
    for n, it in enumerate(found):
        if it.measure in _JUDGED_ALONE or any(_is_of(it, measure) for measure in measures):
            family = (it.measure, it.of if it.measure == FIRED else None)
        else:
            family = ("the rest", None)
        if not it.endless and not (it.measure == "players" and it.of in alike):
            families[family].append(n)
    for members in families.values():
        for n, clear in zip(members, holm([found[n].p for n in members]), strict=True):
            found[n] = attrs.evolve(found[n], clear=clear)
    return Comparison(tuple(summaries), tuple(found), tuple(measures))
