"""Arithmetic on many deals at once. A mask is an integer with one bit for each deal."""

import math
import struct
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from clue_core import ENVELOPE, Card, Cards

Hands = Mapping[str, Mapping[Card, int]]  # By owner and card, the deals in which it is theirs.

UNITS = 4  # A `Likelihood` counts in quarters of a bit.
MOST_COUNTED = 12
_ADDED_DIGITS = 6  # So that one factor is never taken as less than 1 in 55,000.


class Deals(NamedTuple):
    """Some equally likely deals, side by side."""

    size: int
    hands: Hands
    cards: Cards

    @property
    def everywhere(self) -> int:
        return (1 << self.size) - 1

    def solutions(self, most: float = math.inf) -> dict[tuple[Card, ...], int]:
        """Each solution with the deals that have it, or nothing if there are more than `most`."""
        found: dict[tuple[Card, ...], int] = {(): self.everywhere}
        envelope = self.hands[ENVELOPE]
        for cards in self.cards.categories.values():
            live = [card for card in cards if envelope[card]]
            found = {
                (*begun, card): both
                for begun, deals in found.items()
                for card in live
                if (both := deals & envelope[card])
            }
            if len(found) > most:
                return {}
        return found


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


class Likelihood:
    """A product of chances for each deal, kept as its logarithm: a mask for each binary digit."""

    def __init__(self) -> None:
        self._digits = [0] * _ADDED_DIGITS

    def multiply(self, cases: Iterable[tuple[int, float]]) -> None:
        """Takes masks that do not overlap, each with the chance to multiply its deals by."""
        addend = [0] * _ADDED_DIGITS
        for mask, chance in cases:
            if mask:
                for place in _places(chance):
                    addend[place] |= mask
        digits, carry = self._digits, 0
        for place, added in enumerate(addend):
            digit = digits[place]
            odd = digit ^ added
            digits[place], carry = odd ^ carry, digit & added | odd & carry
        for place in range(_ADDED_DIGITS, len(digits)):
            if not carry:
                return
            digits[place], carry = digits[place] ^ carry, digits[place] & carry
        if carry:
            digits.append(carry)

    def products(self, deals: int) -> Sequence[float]:
        """Each deal's product. Deal 0 comes last.

        Writing a mask out as text gives each bit a byte or two, which leaves room to add them up.
        """
        digits = self._digits
        width, encoding = (1, "ascii") if len(digits) <= 8 else (2, "utf-16-be")
        total = -int.from_bytes(("0" * deals).encode(encoding)) * ((1 << len(digits)) - 1)
        for place, digit in enumerate(digits):
            total += int.from_bytes(f"{digit:0{deals}b}".encode(encoding)) << place
        data = total.to_bytes(width * deals)
        costs = data if width == 1 else struct.unpack(f">{deals}H", data)
        products: Sequence[float] = itemgetter(*costs)(_chances(len(digits)))
        return products


@lru_cache(maxsize=4096)
def _places(chance: float) -> list[int]:
    cost = min(round(-UNITS * math.log2(chance)), 2**_ADDED_DIGITS - 1)
    return [place for place in range(_ADDED_DIGITS) if cost >> place & 1]


@lru_cache(maxsize=16)
def _chances(digits: int) -> list[float]:
    return [2 ** (-cost / UNITS) for cost in range(1 << digits)]
