"""Reads the rivals: how well each deal explains what they named, and where they walked.

A rival is one of three kinds, and which is not known. The *plain* kind asks about cards that it
thinks may be in the envelope. The *sly* kind often names its own. The third does anything. A deal
is weighted by how likely the rival's choices are in it, summed over the kinds, so one proved bluff
is enough to stop trusting a rival's words, and no deal is ever ruled out by reading.
"""

from collections.abc import Sequence
from typing import NamedTuple

from clue_bots.expert.diary import Choice, Line, Named, Walked
from clue_bots.expert.masks import MOST_COUNTED, Tally, by_count
from clue_bots.expert.minds import Mind, Minds
from clue_core import Cards, Suspect


class Manner(NamedTuple):
    """The chances that a kind of player makes each sort of choice."""

    share: float  # Of all players.
    candidate: float  # Names one of their candidates, while they have several.
    own: float  # Names a given card of their own instead.
    answer: float  # Names the answer, once they know that category.
    own_once_solved: float
    placed: float  # Names a given card that they know someone else holds.
    stray: float  # Goes to any room, with no regard to their candidates.


PLAIN = Manner(0.6, 1.0, 0.002, 1.0, 0.004, 0.008, 0.04)
SLY = Manner(0.3, 0.7, 0.2, 0.3, 0.5, 0.015, 0.4)
MANNERS = (PLAIN, SLY)
_WAITS_THOUGH_SURE = 0.05
_CHOICES = 200  # Only the latest are read, which also keeps their product within a float.


class Reading:
    """One rival's choices, weighed."""

    def __init__(self, mind: Mind, cards: Cards, minds: Minds) -> None:
        self._mind, self._cards = mind, cards
        self._hand, self._everywhere = minds.hearsay.hands[mind.player], minds.hearsay.everywhere
        self._tallies = [Tally() for _ in MANNERS]
        self._aimless = 1 - sum(manner.share for manner in MANNERS)

    def named(self, line: Named) -> None:
        category = self._cards.category_of[line.card]
        cards, candidates = self._cards.categories[category], self._mind.candidates()
        wanted, own = candidates[line.card], self._hand[line.card]
        unsolved = self._mind.unsolved(category)
        counts = by_count([candidates[card] for card in cards], wanted)
        for tally, manner in zip(self._tallies, MANNERS, strict=True):
            tally.multiply(
                [
                    (own & unsolved, manner.own),
                    (own & ~unsolved, manner.own_once_solved),
                    (self._everywhere ^ (wanted | own), manner.placed),
                    (wanted & ~unsolved, manner.answer),
                    *((deals, manner.candidate / n) for n, deals in enumerate(counts) if n > 1),
                ]
            )
        self._aimless /= min(len(cards), MOST_COUNTED)

    def walked(self, line: Walked) -> None:
        """A player with a purpose takes a room of the first tier that has a candidate."""
        candidates, unsolved = self._mind.candidates(), self._mind.unsolved("rooms")
        cases, left = [], unsolved
        for tier in line.tiers:
            counts = by_count([candidates[room] for room in tier], left)
            fits = 0
            for room in tier:
                fits |= candidates[room] if room in line.toward else 0
            for n, deals in enumerate(counts[1:], 1):
                cases += [(deals & fits, 1 / n), (deals & ~fits, 0.0)]
            left = counts[0]
        # With no candidate on offer, a room is only a step on the way.
        anyhow = 1 / max(2, min(sum(map(len, line.tiers)), 3))
        cases.append((left, anyhow))
        # With the room known, any will do, and the handiest is best.
        handiest = any(room in line.toward for room in line.tiers[0])
        cases.append((self._everywhere ^ unsolved, 1 / len(line.tiers[0]) if handiest else 0.0))
        for tally, manner in zip(self._tallies, MANNERS, strict=True):
            stray = manner.stray
            tally.multiply((deals, (1 - stray) * fit + stray * anyhow) for deals, fit in cases)
        self._aimless *= anyhow

    def waited(self) -> None:
        sure = self._everywhere
        for category in self._cards.categories:
            sure &= ~self._mind.unsolved(category)
        for tally in self._tallies if sure else ():
            tally.multiply([(sure, _WAITS_THOUGH_SURE)])

    def weigh(self, weights: list[float]) -> list[float]:
        """Each deal's weight, times the chance of this rival's choices in it."""
        plain, sly = self._tallies
        if_plain, if_sly, aimless = (
            plain.chances(PLAIN.share),
            sly.chances(SLY.share),
            self._aimless,
        )
        costs = zip(weights, plain.costs(len(weights)), sly.costs(len(weights)), strict=True)
        weights = [weight * (if_plain[a] + if_sly[b] + aimless) for weight, a, b in costs]
        most = max(weights)
        return [weight / most for weight in weights] if most < 1e-30 else weights


def read(lines: Sequence[Line], minds: Minds, cards: Cards) -> dict[Suspect, Reading]:
    """Plays a diary through the rivals' minds, which end up knowing what they know now."""
    readings = {rival: Reading(mind, cards, minds) for rival, mind in minds.items()}
    too_old = sum(isinstance(line, Choice) for line in lines) - _CHOICES
    for line in lines:
        if not isinstance(line, Choice):
            minds.tell(line)
        elif too_old > 0:
            too_old -= 1
        elif isinstance(line, Named):
            readings[line.player].named(line)
        elif isinstance(line, Walked):
            readings[line.player].walked(line)
        else:
            readings[line.player].waited()
    return readings
