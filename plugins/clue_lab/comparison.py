"""How variants differ from the first, and which of the differences are more than luck."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from attrs import frozen

from clue_lab.intervals import Interval, holm
from clue_lab.pairing import Pairing
from clue_lab.sentences import sentence
from clue_lab.summary import Summary


@frozen
class Difference:
    """A variant's figure less the first variant's."""

    variant: str
    measure: str  # The key in a summary's JSON.
    of: str | None  # Which ending, player, seat or suspect.
    value: float
    interval: Interval | None  # Paired, and 95% taken alone. One game has none.
    p: float
    clear: bool  # Whether it stands once the number of comparisons is allowed for.

    @property
    def sentence(self) -> str:
        """The difference in plain words."""
        return sentence(self)

    def to_json(self) -> dict[str, Any]:
        """The difference, as `--json` prints it."""
        return {
            "measure": self.measure,
            "of": self.of,
            "value": self.value,
            "interval": self.interval and list(self.interval),
            "p": self.p,
            "clear": self.clear,
            "sentence": self.sentence,
        }


@frozen
class Comparison:
    """Some variants that played the same games."""

    variants: tuple[Summary, ...]
    differences: tuple[Difference, ...]

    def difference(self, variant: str, measure: str = "turns", of: str | None = None) -> Difference:
        """One of the differences. Raises `KeyError` if there is no such one."""
        found = {(it.variant, it.measure, it.of): it for it in self.differences}
        return found[variant, measure, of]

    def differences_of(self, variant: str) -> list[Difference]:
        """All the differences of one variant; none for the first."""
        return [it for it in self.differences if it.variant == variant]

    def to_json(self) -> dict[str, Any]:
        """What `clue compare --json` prints."""
        variants = [
            it.to_json() | {"differences": [d.to_json() for d in self.differences_of(it.name)]}
            for it in self.variants
        ]
        return {"variants": variants}


def judge(summaries: Sequence[Summary], pairings: Sequence[Pairing]) -> Comparison:
    """Compare each variant after the first with the first.

    One interval in twenty misses by luck, and a report has some twenty for each variant. So the
    verdicts go through Holm's method, in three families. Length is the main question, so turns
    and rounds have one each, and all the rest share the third.
    """
    first, *others = summaries
    found = [
        (other.name, measure, estimate)
        for other, pairing in zip(others, pairings, strict=True)
        for measure, estimate in pairing.estimates(first, other)
    ]
    chances = defaultdict(list)
    for _, measure, estimate in found:
        chances[_family(measure.key)].append(estimate.p)
    verdicts = {family: iter(holm(them)) for family, them in chances.items()}
    differences = [
        Difference(name, key, of, value, interval, p, clear=next(verdicts[_family(key)]))
        for name, (key, of), (value, interval, p) in found
    ]
    return Comparison(tuple(summaries), tuple(differences))


def _family(measure: str) -> str:
    return measure if measure in ("turns", "rounds") else "the rest"
