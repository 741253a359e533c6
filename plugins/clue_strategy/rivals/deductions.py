"""What each rival would know, in each of many deals at once.

What a rival knows depends on their hand, and so differs from deal to deal. Every yes or no of a
notebook is therefore a mask here (see `deal_masks.py`): the deals in which it is yes. Each deal is
also the truth for its own bit, which saves work. A rival who has placed a card has placed it
rightly, so it is enough to keep *whether* they have, and `hands` says with whom.
"""

from collections.abc import Iterable, Mapping, Sequence
from operator import and_, or_
from random import Random

from clue_core import ENVELOPE, Card, Ruleset, Suspect
from clue_strategy.deal_masks import Hands, first_of
from clue_strategy.rivals.history import Denied, Evidence, Glimpsed, Saw

_DISPROVALS = 40  # How many of the latest disprovals a rival is taken to reason from.


class CommonKnowledge:
    """The deals, and what the whole table has heard."""

    def __init__(self, hands: Hands, deals: int) -> None:
        self.hands, self.everywhere = hands, (1 << deals) - 1
        self.lacks: dict[str, set[Card]] = {owner: set() for owner in hands}
        self.disprovals: list[tuple[Suspect, tuple[Card, ...]]] = []  # Each holds one of the cards.
        self.revision = 0  # It goes up with anything that anyone is told.


class RivalNotebook:
    """One rival's notebook. It draws the usual conclusions, and none that the rival could not."""

    def __init__(self, player: Suspect, ruleset: Ruleset, common: CommonKnowledge) -> None:
        self.player, self._common, self._cards = player, common, ruleset.cards
        self.placed = dict(common.hands[player])  # Where they know a card's owner.
        self.shown: dict[Card, int] = {}
        self._denied: dict[tuple[str, Card], int] = {}  # Where they alone know who lacks a card.
        self._candidates: dict[Card, int] = {}
        self._unsolved: dict[str, int] = {}
        self._revision = -1  # Of the common knowledge, when it last drew conclusions.

    def sees(self, card: Card, deals: int) -> None:
        """In some deals they are shown a card."""
        self.placed[card] |= deals
        self.shown[card] = self.shown.get(card, 0) | deals

    def infers(self, holder: Suspect, card: Card, deals: int) -> None:
        """In some deals they learn that a player lacks a card."""
        self._denied[holder, card] = self._denied.get((holder, card), 0) | deals

    def candidates(self) -> Mapping[Card, int]:
        """For each card, the deals in which they think that it may be in the envelope."""
        self._conclude()
        return self._candidates

    def unsolved(self, category: str) -> int:
        """The deals in which they have more than one candidate in a category."""
        self._conclude()
        return self._unsolved[category]

    def unseen(self, card: Card) -> int:
        """The deals in which they have never seen a card."""
        held = self._common.hands[self.player][card]
        return self._common.everywhere ^ (held | self.shown.get(card, 0))

    def _conclude(self) -> None:
        """Draw the conclusions of what has happened since the last time."""
        common = self._common
        if self._revision == common.revision:
            return
        self._revision = common.revision
        for holder, cards in common.disprovals[-_DISPROVALS:]:
            if holder != self.player:
                self._place_what_was_shown(holder, cards)
        self._place_what_nobody_holds()
        for category, cards in self._cards.categories.items():
            self._find_candidates(category, cards)

    def _place_what_was_shown(self, holder: Suspect, cards: Sequence[Card]) -> None:
        """A disproval places a card if the holder is known to lack all the others.

        The rival thinks that a card may be the holder's if it truly is, or if they have neither
        placed it nor learned that the holder lacks it. Such cards need only be counted up to two.
        """
        hand, lacks = self._common.hands[holder], self._common.lacks[holder]
        placed, denied, everywhere = self.placed, self._denied, self._common.everywhere
        one_or_more = two_or_more = 0
        for card in cards:
            if card not in lacks:
                settled = placed[card] | denied.get((holder, card), 0)
                possible = hand[card] | (everywhere ^ settled)
                two_or_more |= one_or_more & possible
                one_or_more |= possible
        if only_one := everywhere ^ two_or_more:
            for card in cards:
                placed[card] |= hand[card] & only_one

    def _place_what_nobody_holds(self) -> None:
        """A card is in the envelope if everyone else has passed on it or has a known hand.

        It starts from the deals in which each card truly is there, and for each other owner keeps
        only those in which the rival can rule that owner out.
        """
        common, denied = self._common, self._denied
        unheld = {card: deals for card, deals in common.hands[ENVELOPE].items() if deals}
        for owner, hand in common.hands.items():
            if owner in (self.player, ENVELOPE) or not unheld:
                continue
            hand_is_known, lacks = self._knows_all_of(hand), common.lacks[owner]
            still_unheld = {}
            for card, deals in unheld.items():
                if card in lacks:
                    still_unheld[card] = deals
                elif ruled_out := deals & (hand_is_known | denied.get((owner, card), 0)):
                    still_unheld[card] = ruled_out
            unheld = still_unheld
        for card, deals in unheld.items():
            self.placed[card] |= deals

    def _knows_all_of(self, hand: Mapping[Card, int]) -> int:
        """The deals in which they have placed every card of a hand."""
        known, placed = self._common.everywhere, self.placed
        for card, held in hand.items():
            if held:
                held_but_not_placed = held ^ (held & placed[card])
                known ^= known & held_but_not_placed
                if not known:
                    break
        return known

    def _find_candidates(self, category: str, cards: Sequence[Card]) -> None:
        """The true answer is always a candidate. A *false lead* is any other that is not placed.

        There are none once the answer itself is placed. And where there are none, it is.
        """
        envelope, placed = self._common.hands[ENVELOPE], self.placed
        answer_is_placed = 0
        for card in cards:
            answer_is_placed |= placed[card] & envelope[card]
        searching, unsolved = self._common.everywhere ^ answer_is_placed, 0
        for card in cards:
            false_lead = searching ^ (searching & (placed[card] | envelope[card]))
            self._candidates[card] = false_lead | envelope[card]
            unsolved |= false_lead
        self._unsolved[category] = unsolved
        if solved := self._common.everywhere ^ unsolved:
            for card in cards:
                placed[card] |= envelope[card] & solved


class RivalNotebooks(dict[Suspect, RivalNotebook]):
    """The rivals' notebooks, told the game's answers one at a time."""

    def __init__(
        self, rivals: Iterable[Suspect], ruleset: Ruleset, hands: Hands, deals: int, random: Random
    ) -> None:
        self.common = CommonKnowledge(hands, deals)
        super().__init__({rival: RivalNotebook(rival, ruleset, self.common) for rival in rivals})
        self._rules, self._deals, self._random = ruleset.disproval, deals, random

    def tell(self, line: Evidence) -> None:
        """Let those who witnessed something know it."""
        common = self.common
        common.revision += 1
        if isinstance(line, Denied):
            common.lacks[line.player].update(line.cards)
        elif isinstance(line, Saw):
            for player in line.players:
                for card in line.cards if player in self else ():
                    self[player].sees(card, common.everywhere)
        elif isinstance(line, Glimpsed):
            self._glimpse([self[player] for player in line.players if player in self], line.cards)
        else:
            common.disprovals.append((line.player, line.cards))
            if witnesses := [self[player] for player in line.witnesses if player in self]:
                shown = self._show(witnesses[0], line.player, line.cards)
                for partner in witnesses[1:]:
                    for card, deals in zip(line.cards, shown, strict=True):
                        partner.sees(card, deals)

    def _glimpse(self, witnesses: Sequence[RivalNotebook], cards: Sequence[Card]) -> None:
        """Whoever holds it now, the card that they saw is one that is not in the envelope."""
        everywhere, envelope = self.common.everywhere, self.common.hands[ENVELOPE]
        dealt = [everywhere ^ envelope[card] for card in cards]
        shown = first_of(dealt, everywhere, self._random_mask())
        for witness in witnesses:
            for card, deals in zip(cards, shown, strict=True):
                witness.sees(card, deals)

    def _show(self, asker: RivalNotebook, holder: Suspect, cards: Sequence[Card]) -> list[int]:
        """Settle in each deal which card was shown, as players tend to. Each card gets a mask.

        Each deal has its own order of the cards: as they were spoken, or the reverse. The holder
        shows the first that is *preferred*, or else the first of any. If the asker did the ranking,
        they also learn that the holder lacks each preferred card that stood before the one shown.
        """
        everywhere, random_mask = self.common.everywhere, self._random_mask
        held = [self.common.hands[holder][card] for card in cards]
        if self._rules.show == "all":
            for card, deals in zip(cards, held, strict=True):
                asker.sees(card, deals)
                asker.infers(holder, card, everywhere ^ deals)
            return held
        as_spoken = random_mask()  # Half of the deals.
        if self._rules.ranked:  # Askers rank first what they do not know.
            preferred = [everywhere ^ asker.placed[card] for card in cards]
            as_spoken |= random_mask() | random_mask()  # Seven in eight.
        elif self._rules.chooser == "holder":  # Holders show the same card again.
            preferred = [asker.shown.get(card, 0) for card in cards]
        else:
            preferred = [0] * len(cards)
        as_preferred = first_of([*map(and_, held, preferred)], everywhere, as_spoken)
        none_preferred = everywhere ^ sum(as_preferred)
        otherwise = first_of(held, none_preferred, as_spoken)
        for n, card in enumerate(cards):
            asker.sees(card, as_preferred[n] | otherwise[n])
            if self._rules.ranked:
                spoken_later, spoken_earlier = sum(as_preferred[n + 1 :]), sum(as_preferred[:n])
                ranked_lower = (spoken_later & as_spoken) | (spoken_earlier & ~as_spoken)
                asker.infers(holder, card, (sum(otherwise) | ranked_lower) & preferred[n])
        return [*map(or_, as_preferred, otherwise)]

    def _random_mask(self) -> int:
        return self._random.getrandbits(self._deals)
