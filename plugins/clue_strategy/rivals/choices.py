"""Reads the rivals: how well each deal explains what they named, and where they walked.

A rival is one of four kinds, and which is not known. The *plain* kind asks about cards that it
thinks may be in the envelope. The *sly* kind often names its own. The *slow* kind deduces nothing,
and asks about any card that it has not seen. The *aimless* kind does anything. A deal is weighted
by how likely the rivals' choices are in it, summed over the kinds. So one proved bluff is enough to
stop trusting a rival's words, and no deal is ever ruled out by reading.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import repeat
from operator import mul
from typing import NamedTuple

from clue_core import ENVELOPE, Card, Cards, Suspect
from clue_strategy.deal_masks import MOST_COUNTED, Likelihood, by_count
from clue_strategy.rivals.deductions import RivalNotebook, RivalNotebooks
from clue_strategy.rivals.history import HistoryLine, Mentioned, RivalChoice, Waited, Walked


class Habits(NamedTuple):
    """The chances that a kind of player makes each sort of choice."""

    candidate: float  # Names one of their candidates, while they have several.
    own: float  # Names a given card of their own instead.
    answer: float  # Names the answer, once they know that category.
    own_once_solved: float
    placed: float  # Names a given card that they know someone else holds.
    stray: float  # Goes to any room, with no regard to their candidates.


class ByKind(NamedTuple):
    """For one rival, a number for each deal under each kind."""

    plain: Sequence[float]
    sly: Sequence[float]
    slow: Sequence[float]
    aimless: float  # The same in every deal.


PLAIN = Habits(1.0, 0.002, 1.0, 0.004, 0.008, 0.04)
SLY = Habits(0.7, 0.2, 0.3, 0.5, 0.015, 0.4)
SHARES = (0.5, 0.22, 0.2, 0.08)  # Of all players, by kind.
ALIKE = 0.6  # The share of tables at which every rival is of one kind.
WAITS_THOUGH_SURE = 0.01
_CHOICES = 200  # Only the latest are read, which also keeps their product within a float.


class ChoiceLikelihoods:
    """One rival's choices, weighed."""

    def __init__(
        self, rival: RivalNotebook, cards: Cards, rivals: RivalNotebooks, careful: bool
    ) -> None:
        common = rivals.common
        self._rival, self._cards, self._everywhere = rival, cards, common.everywhere
        self._hand, self._envelope = common.hands[rival.player], common.hands[ENVELOPE]
        self._plain, self._sly, self._slow = Likelihood(), Likelihood(), Likelihood()
        self._aimless, self._careful = 1.0, careful  # Without care, slow is taken for plain.

    def by_kind(self, deals: int) -> ByKind:
        """The chance of all this rival's choices."""
        plain, sly = self._plain.products(deals), self._sly.products(deals)
        slow = self._slow.products(deals) if self._careful else plain
        return ByKind(plain, sly, slow, self._aimless)

    def named(self, line: Mentioned) -> None:
        category = self._cards.category_of[line.card]
        cards, own = self._cards.categories[category], self._hand[line.card]
        for candidates, unsolved, kinds in self._views(category):
            wanted = candidates[line.card]
            counts = by_count([candidates[card] for card in cards], wanted)
            for likelihood, habits in kinds:
                cases = [(deals, habits.candidate / n) for n, deals in enumerate(counts) if n > 1]
                cases += [
                    (own & unsolved, habits.own),
                    (own & ~unsolved, habits.own_once_solved),
                    (self._everywhere ^ (wanted | own), habits.placed),
                    (wanted & ~unsolved, habits.answer),
                ]
                likelihood.multiply(cases)
        self._aimless /= min(len(cards), MOST_COUNTED)

    def walked(self, line: Walked) -> None:
        """A player with a purpose takes a room of the first tier that has a candidate."""
        anyhow = 1 / max(2, min(sum(map(len, line.tiers)), 3))
        handiest = any(room in line.toward for room in line.tiers[0])
        for candidates, unsolved, kinds in self._views("rooms"):
            cases, left, misfits = [], unsolved, 0
            for tier in line.tiers:
                if not left:
                    break
                counts = by_count([candidates[room] for room in tier], left)
                fits = 0
                for room in tier:
                    fits |= candidates[room] if room in line.toward else 0
                if fits:
                    cases += [(deals & fits, 1 / n) for n, deals in enumerate(counts) if n]
                misfits |= (left ^ counts[0]) & ~fits
                left = counts[0]
            # With no candidate on offer, a room is only a step on the way. With the room known,
            # any will do, and the handiest is best.
            solved = (self._everywhere ^ unsolved, 1 / len(line.tiers[0]) if handiest else 0.0)
            cases += [(misfits, 0.0), (left, anyhow), solved]
            for likelihood, habits in kinds:
                stray = habits.stray
                likelihood.multiply(
                    [(some, (1 - stray) * fit + stray * anyhow) for some, fit in cases]
                )
        self._aimless *= anyhow

    def waited(self) -> None:
        """Whoever deduces would have accused by now, if they were sure."""
        sure = self._everywhere
        for category in self._cards.categories:
            sure &= ~self._rival.unsolved(category)
        for likelihood in (self._plain, self._sly) if sure else ():
            likelihood.multiply([(sure, WAITS_THOUGH_SURE)])

    def _views(
        self, category: str
    ) -> Iterator[tuple[Mapping[Card, int], int, list[tuple[Likelihood, Habits]]]]:
        """The candidates of a category, where it is unsolved, and the kinds who would think so."""
        rival = self._rival
        yield rival.candidates(), rival.unsolved(category), [(self._plain, PLAIN), (self._sly, SLY)]
        if not self._careful:
            return
        unseen = {card: rival.unseen(card) for card in self._cards.categories[category]}
        unsolved = 0
        for card, deals in unseen.items():
            unsolved |= deals & ~self._envelope[card]
        yield unseen, unsolved, [(self._slow, PLAIN)]


def weigh_choices(
    lines: Sequence[HistoryLine], rivals: RivalNotebooks, cards: Cards, careful: bool
) -> dict[Suspect, ChoiceLikelihoods]:
    """Plays a history through the rivals' notebooks, which end up as they are now."""
    weighed = {
        player: ChoiceLikelihoods(rival, cards, rivals, careful) for player, rival in rivals.items()
    }
    too_old = sum(isinstance(line, RivalChoice) for line in lines) - _CHOICES
    # Whoever is sure stays sure, so a rival's latest wait says all that the earlier ones do.
    waits = {line.player: line for line in lines if isinstance(line, Waited)}
    for line in lines:
        if not isinstance(line, RivalChoice):
            rivals.tell(line)
        elif too_old > 0:
            too_old -= 1
        elif isinstance(line, Mentioned):
            weighed[line.player].named(line)
        elif isinstance(line, Walked):
            weighed[line.player].walked(line)
        elif careful and line is waits[line.player]:
            weighed[line.player].waited()
    return weighed


def over_kinds(rivals: Iterable[ByKind]) -> list[float]:
    """For each deal, the product of the rivals' numbers, on average over the kinds they may be."""
    plain, sly, slow, aimless = SHARES
    # The product so far if each rival may be of any kind, and if they are all of one kind.
    mixed: Iterable[float] = repeat((1 - ALIKE) / ALIKE)
    alike: list[Iterable[float]] = []
    all_aimless = aimless
    for rival in rivals:
        kinds: list[Iterable[float]] = [rival.plain, rival.sly, rival.slow]
        all_aimless, rest = all_aimless * rival.aimless, aimless * rival.aimless
        alike = [map(mul, *pair) for pair in zip(alike, kinds, strict=True)] if alike else kinds
        each = zip(mixed, *kinds, strict=False)
        mixed = [so_far * (plain * a + sly * b + slow * c + rest) for so_far, a, b, c in each]
    each = zip(mixed, *alike, strict=True)
    return [mix + plain * a + sly * b + slow * c + all_aimless for mix, a, b, c in each]
