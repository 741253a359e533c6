"""How variants differ from the first, and which of the differences are more than luck."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from attrs import frozen

from clue_lab.difference import Difference
from clue_lab.intervals import holm
from clue_lab.pairing import Pairing
from clue_lab.summary import Summary


@frozen
class Comparison:
    """Some variants that played the same games."""

    variants: tuple[Summary, ...]
    differences: tuple[Difference, ...]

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
        return {
            "variants": [it.to_json() | {"differences": found[it.name]} for it in self.variants]
        }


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


def judge(summaries: Sequence[Summary], pairings: Sequence[Pairing]) -> Comparison:
    """Compare each variant after the first with the first.

    One interval in twenty misses by luck, and a report has some twenty for each variant. So the
    verdicts go through Holm's method, in three families. Length is the main question, so turns
    and rounds have one each, and all the rest share the third. One of several like bots differs
    from the others by luck alone, so only their pooled figure can be clear.
    """
    first, *others = summaries
    found = [
        (other.name, key, of, estimate)
        for other, pairing in zip(others, pairings, strict=True)
        for key, of, estimate in pairing.estimates(first, other)
    ]
    alike = {*first.player_labels} - {it.name for it in first.bots}
    chances = defaultdict(list)
    for _, key, of, estimate in found:
        chances[_family(key)].append(1.0 if key == "players" and of in alike else estimate.p)
    verdicts = {name: iter(holm(them)) for name, them in chances.items()}
    differences = [
        Difference(name, key, of, value, interval, p, clear=next(verdicts[_family(key)]))
        for name, key, of, (value, interval, p) in found
    ]
    return Comparison(tuple(summaries), tuple(differences))


def _family(measure: str) -> str:
    return measure if measure in ("turns", "rounds") else "the rest"
