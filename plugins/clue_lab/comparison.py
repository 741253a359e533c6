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
    verdicts go through Holm's method, in families. Length and skill are the main questions, so
    each of their measures has one, and all the rest share another. One of several like bots differs
    from the others by luck alone, so only their pooled figure can be clear.
    """
    first, *others = summaries
    found = [
        (other.name, key, of, estimate)
        for other, pairing in zip(others, pairings, strict=True)
        for key, of, estimate in pairing.estimates(first, other)
    ]
    chances = defaultdict(list)
    alike = {label for label in first.player_labels if label not in {it.name for it in first.bots}}

    def family(key: str, of: str | None) -> str:
        if key == "players":
            return "like bots" if of in alike else key
        return key if key in ("turns", "rounds", "minutes", "skill") else "the rest"

    for _, key, of, estimate in found:
        chances[family(key, of)].append(1.0 if family(key, of) == "like bots" else estimate.p)
    verdicts = {name: iter(holm(them)) for name, them in chances.items()}
    differences = [
        Difference(name, key, of, value, interval, p, clear=next(verdicts[family(key, of)]))
        for name, key, of, (value, interval, p) in found
    ]
    return Comparison(tuple(summaries), tuple(differences))
