"""What each rival would know, in each of many deals at once."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random

from clue_core import ENVELOPE, Card, Ruleset, Suspect
from clue_strategy.deal_masks import Hands, first_of
from clue_strategy.rivals.history import Answered, Denied, Saw

_CLAUSES = 40  # How many of the latest disprovals a rival is taken to reason from.


class Hearsay:
    """What the whole table has heard."""

    def __init__(self, hands: Hands, deals: int) -> None:
        self.hands, self.everywhere = hands, (1 << deals) - 1
        self.lacks: dict[str, set[Card]] = {owner: set() for owner in hands}
        self.clauses: list[tuple[Suspect, tuple[Card, ...]]] = []
        self.news = 0


class Rival:
    """One rival's notebook. It draws the usual conclusions, and none that the rival could not."""

    def __init__(self, player: Suspect, ruleset: Ruleset, hearsay: Hearsay) -> None:
        self.player, self._hearsay, self._cards = player, hearsay, ruleset.cards
        self.placed = dict(hearsay.hands[player])  # Where they know a card's owner.
        self.shown: dict[Card, int] = {}
        self._denied: dict[tuple[str, Card], int] = {}  # Where they alone know who lacks a card.
        self._candidates: dict[Card, int] = {}
        self._unsolved: dict[str, int] = {}
        self._news = -1

    def sees(self, card: Card, deals: int) -> None:
        """In some deals they are shown a card."""
        self.placed[card] |= deals
        self.shown[card] = self.shown.get(card, 0) | deals

    def infers(self, holder: Suspect, card: Card, deals: int) -> None:
        """In some deals they learn that a player lacks a card."""
        self._denied[holder, card] = self._denied.get((holder, card), 0) | deals

    def candidates(self) -> Mapping[Card, int]:
        """For each card, the deals in which they think that it may be in the envelope."""
        self.think()
        return self._candidates

    def unsolved(self, category: str) -> int:
        """The deals in which they have more than one candidate in a category."""
        self.think()
        return self._unsolved[category]

    def unseen(self, card: Card) -> int:
        """The deals in which they have never seen a card."""
        held = self._hearsay.hands[self.player][card]
        return self._hearsay.everywhere ^ (held | self.shown.get(card, 0))

    def think(self) -> None:
        """Draw the conclusions of what has happened since the last time."""
        hearsay, placed = self._hearsay, self.placed
        if self._news == hearsay.news:
            return
        self._news = hearsay.news
        for holder, cards in hearsay.clauses[-_CLAUSES:]:
            if holder != self.player:
                self._single_out(holder, cards)
        self._find_unheld()

        envelope = hearsay.hands[ENVELOPE]
        for category, cards in self._cards.categories.items():
            searching, unsolved = hearsay.everywhere, 0
            for card in cards:
                searching ^= placed[card] & envelope[card]
            for card in cards:
                decoy = searching ^ searching & (placed[card] | envelope[card])
                self._candidates[card] = decoy | envelope[card]
                unsolved |= decoy
            self._unsolved[category] = unsolved
            for card in cards:
                placed[card] |= envelope[card] & ~unsolved

    def _single_out(self, holder: Suspect, cards: Sequence[Card]) -> None:
        """A disproval places a card if the holder is known to lack all the others."""
        hand, lacks = self._hearsay.hands[holder], self._hearsay.lacks[holder]
        placed, denied = self.placed, self._denied
        once = twice = 0  # The deals in which one of the cards may be theirs, and several.
        for card in cards:
            if card not in lacks:
                may = hand[card] | ~(placed[card] | denied.get((holder, card), 0))
                once, twice = once | may, twice | once & may
        for card in cards:
            placed[card] |= hand[card] & ~twice

    def _find_unheld(self) -> None:
        """A card is in the envelope if everyone else has passed on it or has a known hand."""
        hearsay, placed = self._hearsay, self.placed
        unheld = {card: deals for card, deals in hearsay.hands[ENVELOPE].items() if deals}
        for owner, hand in hearsay.hands.items():
            if owner in (self.player, ENVELOPE) or not unheld:
                continue
            known = hearsay.everywhere
            for card, deals in hand.items():
                if deals and known:
                    known ^= known & (deals ^ deals & placed[card])
            lacks, denied = hearsay.lacks[owner], self._denied
            unheld = {
                card: left
                for card, deals in unheld.items()
                if (
                    left := deals
                    if card in lacks
                    else deals & (known | denied.get((owner, card), 0))
                )
            }
        for card, deals in unheld.items():
            placed[card] |= deals


class Rivals(dict[Suspect, Rival]):
    """The rivals' notebooks, told the game's answers one at a time."""

    def __init__(
        self, rivals: Iterable[Suspect], ruleset: Ruleset, hands: Hands, deals: int, random: Random
    ) -> None:
        self.hearsay = Hearsay(hands, deals)
        super().__init__({rival: Rival(rival, ruleset, self.hearsay) for rival in rivals})
        self._rules, self._deals, self._random = ruleset.disproval, deals, random

    def tell(self, line: Denied | Answered | Saw) -> None:
        """Let those who witnessed something know it."""
        hearsay = self.hearsay
        hearsay.news += 1
        if isinstance(line, Denied):
            hearsay.lacks[line.player].update(line.cards)
        elif isinstance(line, Saw):
            for player in line.players:
                for card in line.cards if player in self else ():
                    self[player].sees(card, hearsay.everywhere)
        else:
            hearsay.clauses.append((line.player, line.cards))
            if line.asker is not None and line.asker in self:
                self._show(self[line.asker], line.player, line.cards)

    def _show(self, asker: Rival, holder: Suspect, cards: Sequence[Card]) -> None:
        """Settle in each deal which card was shown, as players tend to."""
        everywhere, bits = self.hearsay.everywhere, self._random.getrandbits
        held = [self.hearsay.hands[holder][card] for card in cards]
        if self._rules.show == "all":
            for card, deals in zip(cards, held, strict=True):
                asker.sees(card, deals)
                asker.infers(holder, card, everywhere ^ deals)
            return
        forward = bits(self._deals)
        if self._rules.ranked:
            # Askers rank what they do not know first, and mostly as the cards are spoken.
            liked = [everywhere ^ asker.placed[card] for card in cards]
            forward |= bits(self._deals) | bits(self._deals)
        else:
            repeat = self._rules.chooser == "holder"
            liked = [asker.shown.get(card, 0) if repeat else 0 for card in cards]
        first = first_of(
            [h & like for h, like in zip(held, liked, strict=True)], everywhere, forward
        )
        rest = first_of(held, everywhere ^ sum(first), forward)
        for n, card in enumerate(cards):
            asker.sees(card, first[n] | rest[n])
            if self._rules.ranked:
                outranked = sum(rest) | sum(first[n + 1 :]) & forward | sum(first[:n]) & ~forward
                asker.infers(holder, card, outranked & liked[n])
