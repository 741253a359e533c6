"""Arithmetic on many deals at once. A mask is an integer with one bit for each deal."""

import math
import sys
from array import array
from collections.abc import Iterable, Sequence
from functools import lru_cache

UNITS = 4  # A tally counts in quarters of a bit.
MOST_COUNTED = 12


def by_count(masks: Iterable[int], among: int) -> list[int]:
    """Splits `among` into the deals that are in 0, 1, 2 and so on of some masks, up to a limit."""
    at_least = [among]
    for mask in masks:
        if mask:
            if len(at_least) <= MOST_COUNTED:
                at_least.append(0)
            for n in range(len(at_least) - 1, 0, -1):
                at_least[n] |= at_least[n - 1] & mask
    return [some ^ more for some, more in zip(at_least, [*at_least[1:], 0], strict=True)]


def first_of(masks: Sequence[int], among: int, forward: int) -> list[int]:
    """Gives each deal to the first mask that has it; outside `forward`, to the last."""
    given = [0] * len(masks)
    order = range(len(masks))
    for left, indexes in ((among & forward, order), (among & ~forward, order[::-1])):
        for n in indexes:
            taken = left & masks[n]
            given[n] |= taken
            left ^= taken
    return given


class Tally:
    """A product of chances for each deal, kept as its logarithm: a mask for each binary digit."""

    def __init__(self) -> None:
        self._digits: list[int] = []

    def multiply(self, cases: Iterable[tuple[int, float]]) -> None:
        """Takes masks that do not overlap, each with the chance to multiply its deals by."""
        digits, addend = self._digits, [0] * 8
        for mask, chance in cases:
            if mask:
                for place in _places(chance):
                    addend[place] |= mask
        while addend and not addend[-1]:
            addend.pop()
        digits += [0] * (len(addend) - len(digits))
        carry = 0
        for place, digit in enumerate(digits):
            added = addend[place] if place < len(addend) else 0
            odd = digit ^ added
            digits[place], carry = odd ^ carry, digit & added | odd & carry
        if carry:
            digits.append(carry)

    def costs(self, deals: int) -> Sequence[int]:
        """For each deal, the `UNITS` that its product has fallen by. Deal 0 comes last.

        Writing a mask out in UTF-16 spaces its bits 16 apart, which leaves room to add them up.
        """
        if not self._digits:
            return [0] * deals
        zeros = int.from_bytes(("0" * deals).encode("utf-16-be"))
        total = 0
        for place, digit in enumerate(self._digits):
            total += int.from_bytes(f"{digit:0{deals}b}".encode("utf-16-be")) - zeros << place
        costs = array("H", total.to_bytes(2 * deals))
        if sys.byteorder == "little":
            costs.byteswap()
        return costs

    def chances(self, scale: float = 1) -> list[float]:
        """What each cost that this tally can hold stands for, times `scale`."""
        return [scale * chance for chance in _chances(len(self._digits))]


@lru_cache(maxsize=4096)
def _places(chance: float) -> list[int]:
    cost = min(round(-UNITS * math.log2(chance)), 255)
    return [place for place in range(8) if cost >> place & 1]


@lru_cache(maxsize=16)
def _chances(digits: int) -> list[float]:
    return [2 ** (-cost / UNITS) for cost in range(1 << digits)]
