"""Picks a suggestion, and its ranking, by what the answer is expected to teach.

Each suggestion is put to the same deals. It splits them by the answer that would come, and is worth
the fall in doubt (entropy) about the envelope. Sets of deals are bits of an integer, so a split is
a few `&`s.
"""

import math
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import permutations
from random import Random

from clue_core import ASIDE, ENVELOPE, Card, Knowledge, Room, Ruleset
from clue_odds import Odds
from clue_strategy.deal_masks import Deals, first_of
from clue_strategy.grounds import Inquiry

Ranking = tuple[Card, ...]

HANDS = 0.1  # What a bit about the hands is worth, beside a bit about the envelope.
ROOMS = 0.7  # How much more a bit about the room is worth, where it takes a walk to ask.
BUDGET = 200_000  # Of masks counted in the search for one room's suggestion. Never a clock.
_FEW_SOLUTIONS = 24
_SHORTLIST = 4
_LEAST = 0.01
_MOST_DEALS, _CARDS_DEALT = 1000, 60_000


class SuggestionSearch:
    """Tries suggestions on some deals, for a player or with None an onlooker.

    Everyone else answers, unless `holders` says who.
    """

    def __init__(
        self,
        ruleset: Ruleset,
        knowledge: Knowledge,
        you: str | None,
        deals: Deals,
        holders: Collection[str] | None = None,
    ) -> None:
        self._cards, self._rules, self._deals = ruleset.cards, ruleset.disproval, deals
        self._knowledge, self._you = knowledge, you
        players = [owner for owner in knowledge.owners if owner not in (ENVELOPE, ASIDE)]
        self._responders = players if you is None else self._rules.asking_order(players, you)
        if holders is not None:
            self._responders = [player for player in self._responders if player in holders]
        self._hand = knowledge.holds(you) if you else []
        envelope, unplaced = deals.hands[ENVELOPE], set(knowledge.unplaced())
        # In how many deals each is in the envelope. One that may be comes before one that is not.
        self._sealed = {card: float(some.bit_count()) for card, some in envelope.items()}
        for card in knowledge.may_hold(ENVELOPE):
            self._sealed[card] += 0.5
        # A fair first ranking: the likeliest first, and cards whose owner is known last.
        fair = sorted(envelope, key=lambda card: (card not in unplaced, -self._sealed[card]))
        self._rank = {card: n for n, card in enumerate(fair)}

        # Among many solutions the deals are too few, and the categories are measured one by one.
        categories = self._cards.categories
        live = {name: [envelope[c] for c in cs if envelope[c]] for name, cs in categories.items()}
        solutions = deals.solutions(_FEW_SOLUTIONS)
        unknowns = [[*solutions.values()]] if solutions else live.values()
        self._unknowns = [answers for answers in unknowns if len(answers) > 1]
        self._answers = [answer for answers in self._unknowns for answer in answers]
        self._rooms = live["rooms"] if ruleset.layout and len(live["rooms"]) > 1 else []
        self._n_log_n = _n_log_n(deals.size)
        self._gains: dict[Ranking, float] = {}
        self._doubts: dict[int, float] = {}
        outcomes = min(len(self._cards.categories) * len(self._responders), deals.size)
        self._trials = BUDGET // (outcomes * (len(self._answers) + len(self._cards.categories)))
        self._before = self._doubt(deals.everywhere)

    def rough_gains(self) -> dict[Room, float]:
        """About what the best suggestion in each room would teach, in bits."""
        rooms = sorted(self._cards.rooms, key=lambda room: -self._sealed[room])
        options = self._options(())
        named = self._climb(rooms[0], options)
        gains = {room: self.gain(self._ranked([room, *named])) for room in rooms}
        # The deals may all be wrong, so any room is better than none.
        return {r: max(gain, _LEAST * (1 + bool(self._sealed[r]))) for r, gain in gains.items()}

    def best(self, rooms: Sequence[Room], barred: Collection[Card] = ()) -> Ranking:
        """The suggestion that teaches most, in one of some rooms and with no barred card."""
        options = self._options(barred)
        shortlist = self._shortlist([room for room in rooms if room not in barred] or rooms)
        found = [self._ranked([room, *self._climb(room, options)]) for room in shortlist]
        best = max(found, key=self.gain)
        if not self._rules.ranked:
            return best
        return max(((*first, *best[3:]) for first in permutations(best[:3])), key=self.gain)

    def best_question(self, named: Sequence[Card], count: int) -> Ranking:
        """The question of so many cards, of any kinds, that teaches most and begins with some."""
        categories = self._cards.categories.values()
        options = [card for cards in categories for card in self._shortlist(cards)]
        ranking = tuple(named)
        while len(ranking) < min(count, len(self._cards.all)):
            left = [card for card in options if card not in ranking]
            left = left or [card for card in self._cards.all if card not in ranking]
            ranking = max(((*ranking, card) for card in left), key=self.gain)
        return ranking

    def gain(self, ranking: Ranking) -> float:
        """How far the answer is expected to cut the doubt about the envelope and the hands."""
        if ranking not in self._gains:
            after, doubts = 0.0, self._doubts
            for deals in self._outcomes(ranking):
                if deals.bit_count() > 1:  # One deal leaves no doubt.
                    if deals not in doubts:
                        doubts[deals] = self._doubt(deals)
                    after += doubts[deals]
            self._gains[ranking] = round((self._before - after) / self._deals.size, 6)
        return self._gains[ranking]

    def inquiry(self, ranking: Ranking, odds: Odds) -> Inquiry:
        """What is to be said of a suggestion."""
        silent = [c for c in ranking if not any(odds.of(c, rival) for rival in self._responders)]
        sealed = {card: odds.of(card, ENVELOPE) for card in ranking}
        tested = {card: share for card, share in sealed.items() if 0 < share < 1}
        showable = [card for card in ranking if card not in silent]
        traced = [c for c in showable if not sealed[c] and 1 not in odds.cards[c].values()]
        return Inquiry(
            ranking,
            self._bits(ranking) if tested or traced else 0.0,
            tested,
            tuple(traced),
            tuple(card for card in silent if card not in tested),
            tuple(card for card in ranking if card in self._hand),
            showable[0] if self._rules.ranked and len(showable) > 1 else None,
        )

    def _bits(self, ranking: Ranking) -> float:
        """The part of a gain that is about the envelope."""

        def doubt(deals: int) -> float:
            # Miller and Madow's correction: a small sample looks more certain than it is.
            spare = sum(bool(deals & answer) for answer in self._answers) - len(self._unknowns)
            return self._entropy(deals, self._answers, len(self._unknowns)) + spare / math.log(4)

        after = sum(doubt(deals) for deals in self._outcomes(ranking) if deals)
        return max(0.0, round((doubt(self._deals.everywhere) - after) / self._deals.size, 3))

    def _doubt(self, deals: int) -> float:
        """About the envelope, with a share more for its room and a little for the hands."""
        doubt = self._entropy(deals, self._answers, len(self._unknowns) + HANDS)
        return doubt + ROOMS * self._entropy(deals, self._rooms, 1) if self._rooms else doubt

    def _entropy(self, deals: int, answers: list[int], unknowns: float) -> float:
        """What is left among some deals of some unknowns with these answers, times their number."""
        n_log_n, counts = self._n_log_n, map(int.bit_count, map(deals.__and__, answers))
        return n_log_n[deals.bit_count()] * unknowns - sum(map(n_log_n.__getitem__, counts))

    def _outcomes(self, ranking: Ranking) -> Iterator[int]:
        """Splits the deals into those that would give the same answers."""
        left, everyone = self._deals.everywhere, self._rules.responders == "everyone"
        seen = [0] * len(ranking)
        for holder in self._responders:
            shown = self._shown(holder, ranking, left)
            if everyone:  # Who shows which card matters little, and would split the deals too fine.
                seen = [before | deals for before, deals in zip(seen, shown, strict=True)]
            elif self._rules.show == "all":
                *some, left = _split(left, shown)
                yield from some
            else:
                yield from shown
                left ^= sum(shown)
        yield from _split(left, seen) if everyone else [left]

    def _shown(self, holder: str, ranking: Ranking, among: int) -> list[int]:
        """For each card, the deals in which a holder would show it."""
        hand = self._deals.hands[holder]
        if self._rules.show == "all":
            return [hand[card] & among for card in ranking]
        if self._rules.ranked:
            shown = []
            for card in ranking:
                shown.append(among & hand[card])
                among ^= shown[-1]
            return shown
        if self._rules.chooser == "holder":  # One who may choose shows old news.
            for card in ranking:
                if hand[card] == self._deals.everywhere:
                    return [among if other == card else 0 for other in ranking]
        every_other = self._deals.everywhere // 3  # 111111 / 11 is 010101.
        return first_of([hand[card] for card in ranking], among, every_other)

    def _options(self, barred: Collection[Card]) -> list[list[Card]]:
        """The cards worth trying, of each category but the rooms."""
        return [
            self._shortlist([card for card in cards if card not in barred] or cards)
            for name, cards in self._cards.categories.items()
            if name != "rooms"
        ]

    def _shortlist(self, cards: Sequence[Card]) -> list[Card]:
        """The likeliest of some cards, and those that let the others be answered."""
        likely = sorted(cards, key=lambda card: -self._sealed[card])[:_SHORTLIST]
        own = [card for card in cards if card in self._hand][:1]
        last = self._deals.hands[self._responders[-1]]
        late = max(cards, key=lambda card: last[card].bit_count())
        return list(dict.fromkeys([*(c for c in likely if self._sealed[c]), *own, late]))

    def _climb(self, room: Room, options: list[list[Card]]) -> list[Card]:
        """From the likeliest cards to name beside a room, improves a category at a time."""
        named = [cards[0] for cards in options]
        for n in [*range(len(named)), 0][: self._trials // _SHORTLIST]:
            variants = [[*named[:n], card, *named[n + 1 :]] for card in options[n]]
            named = max(variants, key=lambda cards: self.gain(self._ranked([room, *cards])))
        return named

    def _ranked(self, cards: list[Card]) -> Ranking:
        return tuple(sorted(cards, key=self._rank.__getitem__))


class Inquirer:
    """Weighs suggestions by the facts alone, for a player or with None an onlooker.

    The knowledge's players must be in turn order. Give its `odds` if they are already counted.
    """

    def __init__(
        self, ruleset: Ruleset, knowledge: Knowledge, you: str | None, *, odds: Odds | None = None
    ) -> None:
        self._odds, cards = odds or Odds(knowledge), ruleset.cards
        drawn = self._odds.deals(Random(0), min(_MOST_DEALS, _CARDS_DEALT // len(cards.all)))
        hands = {owner: dict.fromkeys(cards.all, 0) for owner in knowledge.owners}
        for n, deal in enumerate(drawn):
            for card, owner in deal.items():
                hands[owner][card] |= 1 << n
        self._search = SuggestionSearch(
            ruleset, knowledge, you, Deals(len(drawn) or 1, hands, cards)
        )

    def best(self, rooms: Sequence[Room], barred: Collection[Card] = ()) -> Inquiry:
        """The suggestion that teaches most, in one of some rooms and with no barred card."""
        return self.judge(self._search.best(rooms, barred))

    def judge(self, cards: Sequence[Card]) -> Inquiry:
        """What to expect of any suggestion, with its cards in the order of their ranking."""
        return self._search.inquiry(tuple(cards), self._odds)


@cache
def _n_log_n(most: int) -> list[float]:
    return [n * math.log2(n or 1) for n in range(most + 1)]


def _split(among: int, masks: Sequence[int]) -> list[int]:
    """The deals that are in the same of some masks, together. Those in none come last."""
    groups = [among]
    for mask in masks:
        parts = [part for group in groups for part in (group & mask, group & ~mask)]
        groups = [*filter(None, parts[:-1]), parts[-1]]
    return groups
