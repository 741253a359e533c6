"""The suggestion that would teach most about the envelope.

Each suggestion is put to the same sample of deals that agree with the notebook. It splits them by
the answer that would come, and is worth the fall in doubt (entropy) about each category's card.
Sets of deals are bits of an integer, so a split is a few `&`s.
"""

import math
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import permutations
from random import Random

from attrs import frozen

from clue_core import ASIDE, ENVELOPE, Card, Knowledge, Room, Ruleset, listing
from clue_odds import Odds, percent

SAMPLE = 1000
SHORTLIST = 6  # Open cards of a category that are tried, the likeliest first.


@frozen
class Idea:
    """A suggestion, and what to expect of it."""

    cards: tuple[Card, ...]  # In the order to rank them.
    bits: float  # How much it should teach about the envelope. One bit halves the doubt.
    reason: str


def best_suggestions(
    ruleset: Ruleset, knowledge: Knowledge, you: str | None, *, odds: Odds | None = None
) -> Mapping[Room, Idea]:
    """The best suggestion in each room, for a player or with None an onlooker.

    The knowledge's players must be in turn order. Give its `odds` if they are already counted.
    """
    trial = _Trial(ruleset, knowledge, odds or Odds(knowledge), you)
    return {room: trial.best_in(room) for room in ruleset.cards.rooms}


class _Trial:
    """Tries suggestions on a sample of deals."""

    def __init__(self, ruleset: Ruleset, knowledge: Knowledge, odds: Odds, you: str | None) -> None:
        self._cards, self._rules = ruleset.cards, ruleset.disproval
        self._knowledge, self._odds, self._you = knowledge, odds, you
        players = [owner for owner in knowledge.owners if owner not in (ENVELOPE, ASIDE)]
        self._asked = players if you is None else self._rules.asking_order(players, you)
        self._all = (1 << SAMPLE) - 1
        self._held = {card: dict.fromkeys(knowledge.owners, 0) for card in self._cards.all}
        for n, deal in enumerate(odds.deals(Random(0), SAMPLE)):
            bit = 1 << n
            for card, owner in deal.items():
                self._held[card][owner] |= bit
        self._sealed = [
            [deals for card in category if (deals := self._held[card][ENVELOPE])]
            for category in self._cards.categories.values()
        ]
        self._options = {
            name: self._shortlist(category) for name, category in self._cards.categories.items()
        }
        self._doubt_now = self._doubt(self._all)
        self._bits = cache(self._lesson)

    def best_in(self, room: Room) -> Idea:
        """From the likeliest cards, change one at a time to whichever teaches most, twice round."""
        options = [[room] if name == "rooms" else cards for name, cards in self._options.items()]
        named = tuple(cards[0] for cards in options)
        for n, cards in list(enumerate(options)) * 2:
            changes = [(*named[:n], card, *named[n + 1 :]) for card in cards]
            named = max(changes, key=lambda change: self._bits(self._rank(change)))
        if self._rules.ranked:
            first = self._rank(named)
            named = max(((*head, *first[3:]) for head in permutations(first[:3])), key=self._bits)
            bits = self._bits(named)
        else:
            bits = self._bits(self._rank(named))
        return Idea(named, bits, self._reason(named))

    def _shortlist(self, category: Sequence[Card]) -> list[Card]:
        """The likeliest cards, and one that nobody can show: all of those do the same."""
        likeliest = sorted(category, key=lambda card: -self._odds.of(card, ENVELOPE))
        open_cards = [card for card in likeliest if 0 < self._odds.of(card, ENVELOPE) < 1]
        # Its own cards come first: naming the envelope's would point rivals to it.
        silent = [card for card in reversed(likeliest) if not self._can_be_shown(card)]
        return open_cards[:SHORTLIST] + silent[:1]

    def _can_be_shown(self, card: Card) -> bool:
        return any(self._odds.of(card, player) for player in self._asked)

    def _rank(self, named: Sequence[Card]) -> tuple[Card, ...]:
        """The order in which a holder would show them. One who may choose shows old news."""
        sign = 1 if self._rules.ranked else -1
        return tuple(sorted(named, key=lambda card: -sign * self._odds.of(card, ENVELOPE)))

    def _lesson(self, named: tuple[Card, ...]) -> float:
        """The doubt that the answer to a suggestion is expected to remove, in bits."""
        after = sum(map(self._doubt, self._answers(named)))
        return max(0.0, round((self._doubt_now - after) / SAMPLE, 3))

    def _answers(self, named: Sequence[Card]) -> list[int]:
        """The sample, split by the cards that would be shown.

        Who shows them is left out. It says little about the envelope, and would split the sample
        too finely to measure anything.
        """
        shown = dict.fromkeys(named, 0)
        asking = self._all
        for player in self._asked:
            passing = asking
            for card in named:
                held = self._held[card][player]
                shown[card] |= held & (asking if self._rules.show == "all" else passing)
                passing &= ~held
            if self._rules.responders == "first":
                asking = passing
        parts = [self._all]
        for deals in shown.values():
            parts = [half for part in parts for half in (part & deals, part & ~deals) if half]
        return parts

    def _doubt(self, deals: int) -> float:
        """The entropy of the envelope's cards in some deals, times the number of those deals."""
        total, doubt = deals.bit_count(), 0.0
        for category in self._sealed:
            counts = [count for sealed in category if (count := (sealed & deals).bit_count())]
            doubt += sum(count * math.log2(total / count) for count in counts)
            # Miller and Madow's correction: a small sample looks more certain than it is.
            doubt += (len(counts) - 1) / (2 * math.log(2))
        return doubt

    def _reason(self, named: Sequence[Card]) -> str:
        odds = {card: self._odds.of(card, ENVELOPE) for card in named}
        tested = [f"{card} ({percent(odds[card])})" for card in named if 0 < odds[card] < 1]
        if not tested:
            return "No card that may be in the envelope can be tested here."
        reason = f"It tests {listing(tested)} for the envelope."
        silent = [
            f"your own {card}" if self._knowledge.owner(card) == self._you is not None else card
            for card in named
            if not self._can_be_shown(card) and odds[card] in (0, 1)
        ]
        if silent:
            reason += f" Nobody can show {listing(silent, 'or')}, so the answer is about the rest."
        if self._rules.ranked and len(named) - len(silent) > 1:
            first = next(card for card in named if self._can_be_shown(card) or 0 < odds[card] < 1)
            reason += f" In this order, a holder of several shows you {first} if they can."
        return reason
