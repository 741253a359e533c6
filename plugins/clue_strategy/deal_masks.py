"""Arithmetic on many deals at once. A *mask* is an integer with one bit for each deal.

A mask is thus a set of deals, and one operation on it does the work of a loop over hundreds:

    a & b          the deals that are in both
    a | b          in either
    sum(some)      in any of some that do not overlap
    a & ~b         in a, and not in b
    a ^ (a & b)    the same, and quicker, since no negative number is made
    a ^ b          the same again, where b is part of a
    a.bit_count()  how many there are
"""

import math
import struct
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from clue_core import ENVELOPE, Card, Cards

Hands = Mapping[str, Mapping[Card, int]]  # By owner and card, the deals in which it is theirs.

MOST_COUNTED = 12
_COST_OF_HALVING = 4  # In the units of a `Likelihood`.
_DIGITS_OF_A_FACTOR = 6  # So that one factor is never taken as less than 1 in 55,000.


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
    """Splits `among` into the deals that are in 0, 1, 2 and so on of some masks, up to a limit.

    `at_least[n]` has the deals that are in n or more of the masks so far. The next mask lifts its
    own deals by one, from the top down, so that none is lifted twice.
    """
    at_least = [among]
    for mask in masks:
        if mask & among:
            if len(at_least) <= MOST_COUNTED:
                at_least.append(0)
            for n in range(len(at_least) - 1, 0, -1):
                at_least[n] |= at_least[n - 1] & mask
            if len(at_least) > MOST_COUNTED and at_least[-1] == among:
                break
    return [some ^ more for some, more in zip(at_least, [*at_least[1:], 0], strict=True)]


def first_of(masks: Sequence[int], among: int, forward: int) -> list[int]:
    """Gives each deal to the first mask that has it; outside `forward`, to the last."""
    given = [0] * len(masks)
    order = range(len(masks))
    for ungiven, indexes in ((among & forward, order), (among & ~forward, order[::-1])):
        for n in indexes:
            taken = ungiven & masks[n]
            given[n] |= taken
            ungiven ^= taken
    return given


class Likelihood:
    """A product of chances for each deal.

    A chance is kept as its *cost*, a whole number that grows by 4 each time the chance halves, so
    that multiplying chances is adding costs. The costs of all deals are written in binary, one
    beside the other: `_digits[k]` is the mask of the deals whose cost has a 1 in place k. Adding
    then goes as on paper, a place at a time with a carry, for all deals at once.
    """

    def __init__(self) -> None:
        self._digits = [0] * _DIGITS_OF_A_FACTOR

    def multiply(self, cases: Iterable[tuple[int, float]]) -> None:
        """Takes masks that do not overlap, each with the chance to multiply its deals by."""
        addend = [0] * _DIGITS_OF_A_FACTOR
        for mask, chance in cases:
            if mask:
                for place in _ones_in_cost(chance):
                    addend[place] |= mask
        digits, carry = self._digits, 0
        for place, added in enumerate(addend):
            if added or carry:
                both, just_one = digits[place] & added, digits[place] ^ added
                digits[place] = just_one ^ carry
                carry = both | (just_one & carry)
        for place in range(_DIGITS_OF_A_FACTOR, len(digits)):
            if not carry:
                return
            digits[place], carry = digits[place] ^ carry, digits[place] & carry
        if carry:
            digits.append(carry)

    def products(self, deals: int) -> Sequence[float]:
        """Each deal's product. Deal 0 comes last."""
        chances = _chance_by_cost(len(self._digits))
        products: Sequence[float] = itemgetter(*self._costs(deals))(chances)
        return products

    def _costs(self, deals: int) -> Sequence[int]:
        """Turns a mask for each digit into a number for each deal, with no loop over the deals.

        Written out as a text of 0s and 1s, a mask has a byte for each deal, or in UTF-16 two. Read
        as one long integer, less the code of "0" in each byte, it has room beside each bit. So the
        masks can be shifted to their places and joined, and each deal's bytes are then its cost.
        """
        digits = self._digits
        width, encoding = (1, "ascii") if len(digits) <= 8 else (2, "utf-16-be")
        zeros, total = int.from_bytes(("0" * deals).encode(encoding)), 0
        for place, mask in enumerate(digits):
            if mask:
                total |= (int.from_bytes(f"{mask:0{deals}b}".encode(encoding)) ^ zeros) << place
        costs = total.to_bytes(width * deals)
        return costs if width == 1 else struct.unpack(f">{deals}H", costs)


@lru_cache(maxsize=4096)
def _ones_in_cost(chance: float) -> list[int]:
    """The binary places in which the cost of a chance has a 1."""
    cost = min(round(-_COST_OF_HALVING * math.log2(chance)), 2**_DIGITS_OF_A_FACTOR - 1)
    return [place for place in range(_DIGITS_OF_A_FACTOR) if (cost >> place) & 1]


@lru_cache(maxsize=16)
def _chance_by_cost(digits: int) -> list[float]:
    return [2 ** (-cost / _COST_OF_HALVING) for cost in range(1 << digits)]
