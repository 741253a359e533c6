"""Picks a suggestion, and its ranking, by what the answer is expected to teach."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import permutations

from clue_bots.expert.belief import KEPT, Belief
from clue_bots.expert.masks import first_of
from clue_core import Card, Notebook, Room

Ranking = tuple[Card, ...]

HANDS = 0.25  # What a bit about the hands is worth, beside a bit about the envelope.
_FEW_SOLUTIONS = 24
_SHORTLIST = 4
_N_LOG_N = [n * math.log2(n or 1) for n in range(KEPT + 1)]


class Asking:
    """Tries suggestions on the deals of a belief."""

    def __init__(self, notebook: Notebook, belief: Belief) -> None:
        self._notebook, self._belief, self._rules = notebook, belief, notebook.ruleset.disproval
        self.responders = self._rules.asking_order(notebook.players, notebook.you or "")
        self._open = set(notebook.knowledge.unplaced())
        self._odds = {card: deals.bit_count() for card, deals in belief.envelope.items()}

        # Among many solutions the deals are too few, and the categories are measured one by one.
        categories = notebook.ruleset.cards.categories
        if len(belief.solutions) <= _FEW_SOLUTIONS:
            self._puzzles = [list(belief.solutions.values())]
        else:
            live = [[belief.envelope[c] for c in cs if self._odds[c]] for cs in categories.values()]
            self._puzzles = [answers for answers in live if len(answers) > 1]
        self._options = [self._shortlist(cs) for name, cs in categories.items() if name != "rooms"]
        self._before = self._doubt(belief.everywhere)
        self._gains: dict[Ranking, float] = {}
        self._doubts: dict[int, float] = {}

    @cached_property
    def rough_gains(self) -> Mapping[Room, float]:
        """About what the best suggestion in each room would teach, in bits."""
        rooms = sorted(self._notebook.ruleset.cards.rooms, key=lambda room: -self._odds[room])
        start = [cards[0] for cards in self._options]
        tried = [start, self._climb(rooms[0], start, self.gain)]
        return {
            room: max(self.gain(self._ranked([room, *named])) for named in tried) for room in rooms
        }

    def best(self, rooms: Sequence[Room], harm: Callable[[Ranking], float]) -> Ranking:
        """The suggestion that teaches most, less the harm that it does."""

        def worth(ranking: Ranking) -> float:
            return self.gain(ranking) - harm(ranking)

        start = [cards[0] for cards in self._options]
        shortlist = rooms if len(rooms) == 1 else self._shortlist(rooms)
        found = [self._ranked([room, *self._climb(room, start, worth)]) for room in shortlist]
        best = max(found, key=worth)
        if not self._rules.ranked:
            return best
        return max(((*top, *best[3:]) for top in permutations(best[:3])), key=self.gain)

    def gain(self, ranking: Ranking) -> float:
        """How far the answer is expected to cut our doubt, in bits."""
        if ranking not in self._gains:
            after = 0.0
            for deals in self._outcomes(ranking):
                if deals not in self._doubts:
                    self._doubts[deals] = self._doubt(deals)
                after += self._doubts[deals]
            self._gains[ranking] = round((self._before - after) / KEPT, 6)
        return self._gains[ranking]

    def _doubt(self, deals: int) -> float:
        """The entropy that is left among some deals, times their number."""
        whole = _N_LOG_N[deals.bit_count()]
        doubt = whole * HANDS
        for answers in self._puzzles:
            doubt += whole - sum([_N_LOG_N[(deals & answer).bit_count()] for answer in answers])
        return doubt

    def _outcomes(self, ranking: Ranking) -> Iterator[int]:
        """Splits the deals into those that would give the same answers."""
        left, everyone = self._belief.everywhere, self._rules.responders == "everyone"
        seen = [0] * len(ranking)
        for holder in self.responders:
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
        hand = self._belief.hands[holder]
        if self._rules.show == "all":
            return [hand[card] & among for card in ranking]
        if self._rules.ranked:
            shown = []
            for card in ranking:
                shown.append(among & hand[card])
                among ^= shown[-1]
            return shown
        if self._rules.chooser == "holder":
            for card in ranking:
                if self._notebook.seen.get(card) == holder:
                    return [among if other == card else 0 for other in ranking]
        every_other = self._belief.everywhere // 3
        return first_of([hand[card] for card in ranking], among, every_other)

    def _shortlist(self, cards: Sequence[Card]) -> list[Card]:
        """The likeliest of some cards, and those that let the others be answered."""
        likely = sorted(cards, key=lambda card: -self._odds[card])[:_SHORTLIST]
        hand, last = self._notebook.hand, self._belief.hands[self.responders[-1]]
        own = [card for card in cards if card in hand][:3]
        late = max(cards, key=lambda card: last[card].bit_count())
        return list(dict.fromkeys([*(c for c in likely if self._odds[c]), *own, late]))

    def _climb(
        self, room: Room, named: list[Card], worth: Callable[[Ranking], float]
    ) -> list[Card]:
        """Improves the cards beside a room, a category at a time."""
        for n in [*range(len(named)), 0]:
            variants = [[*named[:n], card, *named[n + 1 :]] for card in self._options[n]]
            named = max(variants, key=lambda cards: worth(self._ranked([room, *cards])))
        return named

    def _ranked(self, cards: list[Card]) -> Ranking:
        """A fair first ranking: the likeliest first, and cards whose owner is known last."""
        return tuple(sorted(cards, key=lambda card: (card not in self._open, -self._odds[card])))


def _split(among: int, masks: Sequence[int]) -> list[int]:
    """The deals that are in the same of some masks, together. Those in none come last."""
    groups = [among]
    for mask in masks:
        parts = [part for group in groups for part in (group & mask, group & ~mask)]
        groups = [*filter(None, parts[:-1]), parts[-1]]
    return groups
