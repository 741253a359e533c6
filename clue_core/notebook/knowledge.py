"""Facts about who holds which card, and what follows from them.

Each owner has a mask of the cards that they may hold, and beside that are clauses: "this owner
holds one of these". Three steps repeat until nothing changes. An owner with just enough possible
cards has them all; an owner whose hand is known has no others; a clause with one card left is a
fact. This is sound, and misses a few proofs that only counting all deals would find.

All of it is about where the cards are now. When cards change hands unseen, what was known of the
giver is only known of the two together, and so some of it is dropped: see `move_unseen`.
"""

import copy
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from clue_core.errors import Contradiction
from clue_core.reading.kinds import Card
from clue_core.ruleset.model import Cards

ENVELOPE = "envelope"
ASIDE = "aside"


class Clause(NamedTuple):
    """An owner holds at least one of some cards."""

    owner: str
    cards: tuple[Card, ...]


class _CardsIn(dict[int, tuple[Card, ...]]):
    """Those of some cards that are in each mask. The same few are asked for again and again."""

    def __init__(self, cards: tuple[Card, ...], bit: Mapping[Card, int]) -> None:
        self._bits = [(card, bit[card]) for card in cards]
        self.all = sum({bit[card] for card in cards})

    def __missing__(self, mask: int) -> tuple[Card, ...]:
        if len(self) > 4000:
            self.clear()
        cards = self[mask] = tuple([card for card, bit in self._bits if bit & mask])
        return cards


class _Masks(dict[tuple[Card, ...], int]):
    """The mask of each tuple of cards. All notebooks of a deck share it, and see the same few."""

    def __init__(self, cards: tuple[Card, ...], categories: tuple[tuple[Card, ...], ...]) -> None:
        self.bit = {card: 1 << n for n, card in enumerate(cards)}
        self.of_deck = _CardsIn(cards, self.bit)
        self.of_group = {group: _CardsIn(group, self.bit) for group in categories}
        self.of_group[cards] = self.of_deck

    def __missing__(self, cards: tuple[Card, ...]) -> int:
        if len(self) > 10_000:
            self.clear()
        mask = self[cards] = sum({self.bit[card] for card in cards})
        return mask


_masks_of = lru_cache(maxsize=16)(_Masks)


class Knowledge:
    """What is known of one deal. Owners are the players, `ASIDE` if it has cards, and `ENVELOPE`.

    Facts are only stored when they are added; the next question draws the conclusions, and raises
    `Contradiction` if it finds that they cannot all be true.
    """

    def __init__(
        self, cards: Cards, hand_sizes: Mapping[str, int], face_up: Iterable[Card] = ()
    ) -> None:
        self.cards = cards
        self.face_up = tuple(face_up)
        self._mask = _masks_of(cards.all, tuple(cards.categories.values()))
        self._bit = self._mask.bit
        self._deck = (1 << len(cards.all)) - 1 & ~self._mask[self.face_up]
        self.sizes = dict(hand_sizes)  # How many cards each owner has.
        if aside := self._deck.bit_count() - len(cards.categories) - sum(hand_sizes.values()):
            self.sizes[ASIDE] = aside
        # A group is some cards of which an owner holds a known number.
        self._groups = [(n, self._deck, size) for n, size in enumerate(self.sizes.values())]
        first = 0
        for category in cards.categories.values():
            self._groups.append((len(self.sizes), (1 << len(category)) - 1 << first, 1))
            first += len(category)
        self.sizes[ENVELOPE] = len(cards.categories)
        self.owners = tuple(self.sizes)
        self._index = {owner: n for n, owner in enumerate(self.owners)}
        self._may = [self._deck] * len(self.owners)
        self._clauses: list[tuple[int, int]] = []
        self._wrong: list[int] = []
        self._open = self._deck  # Cards that more than one owner may hold.
        self._stale = True
        # What was known before each unseen move. All that it proves of the envelope still holds.
        self.earlier: tuple[Knowledge, ...] = ()

    @property
    def complete(self) -> bool:
        """Whether no fact has been dropped, so that counting the deals gives exact odds."""
        return not self.earlier

    def has(self, owner: str, cards: Iterable[Card]) -> None:
        """An owner holds all of these."""
        mask, index = self._mask[tuple(cards)], self._index[owner]
        if mask & ~self._deck:  # A face-up card: state it as a clause that cannot be met.
            self._clauses.append((index, 0))
        self._give(index, mask)
        self._stale = True

    def lacks(self, owner: str, cards: Iterable[Card]) -> None:
        """An owner holds none of these."""
        index = self._index[owner]
        if news := self._may[index] & self._mask[tuple(cards)]:
            self._may[index] ^= news
            self._stale = True

    def has_one_of(self, owner: str, cards: Iterable[Card]) -> None:
        """An owner holds at least one of these."""
        index = self._index[owner]
        live = self._may[index] & self._mask[tuple(cards)]
        if not live & ~self._open:  # Otherwise a card that they are known to hold meets it.
            self._clauses.append((index, live))
            self._stale |= not live & live - 1  # With two cards left it proves nothing yet.

    def rule_out(self, solution: Iterable[Card]) -> None:
        """These cards are not all in the envelope."""
        self._wrong.append(self._mask[tuple(solution)])
        self._stale = True

    def move(self, giver: str, receiver: str, cards: Iterable[Card]) -> None:
        """These cards went from one owner to another. Nothing that was known is lost."""
        cards = tuple(cards)
        self.has(giver, cards)
        may = self._concluded()  # Which also clears away the clauses that these cards meet.
        may[self._index[giver]] &= ~self._mask[cards]
        may[self._index[receiver]] |= self._mask[cards]
        self._resize(giver, receiver, len(cards))

    def move_unseen(self, giver: str, receiver: str, count: int) -> None:
        """So many cards went from one owner to another, who may now hold whatever the first might.

        "The giver holds one of these" no longer holds. What is left of it is that they are not all
        in the envelope. No other owner is touched, so what is proved of the envelope stays proved.
        """
        may, index = self._concluded(), self._index[giver]
        before = self.copy()
        before.earlier = ()
        self.earlier = (*self.earlier, before)
        may[self._index[receiver]] |= may[index]
        for owner, cards in self._clauses:
            if owner == index and self._fits_the_envelope(cards):
                self._wrong.append(cards)
        self._clauses = [clause for clause in self._clauses if clause[0] != index]
        self._resize(giver, receiver, count)

    def _fits_the_envelope(self, cards: int) -> bool:
        envelope = self._index[ENVELOPE]
        categories = [group for owner, group, _ in self._groups if owner == envelope]
        return all((cards & category).bit_count() <= 1 for category in categories)

    def _resize(self, giver: str, receiver: str, count: int) -> None:
        """New objects, since a copy shares the old ones."""
        sizes = self.sizes = dict(self.sizes)
        sizes[giver] -= count
        sizes[receiver] += count
        hands = [(n, self._deck, sizes[owner]) for n, owner in enumerate(self.owners[:-1])]
        self._groups = hands + self._groups[len(hands) :]
        self._stale = True

    def copy(self) -> "Knowledge":
        """A twin, to try further facts on."""
        twin = copy.copy(self)
        twin._may, twin._clauses, twin._wrong = self._may[:], self._clauses[:], self._wrong[:]
        return twin

    def possible_owners(self, card: Card) -> list[str]:
        """Who may hold a card. Nobody holds one that lies face up."""
        bit = self._bit[card]
        return [
            owner for owner, may in zip(self.owners, self._concluded(), strict=True) if may & bit
        ]

    def owner(self, card: Card) -> str | None:
        """Who is proved to hold a card."""
        self._concluded()
        owners = () if self._bit[card] & self._open else self.possible_owners(card)
        return owners[0] if owners else None

    def may_hold(self, owner: str, among: Iterable[Card] | None = None) -> list[Card]:
        """The cards, of all or of some, that an owner may hold or does."""
        may = self._concluded() if self._stale else self._may
        return self._cards(may[self._index[owner]], among)

    def holds(self, owner: str, among: Iterable[Card] | None = None) -> list[Card]:
        """The cards, of all or of some, that an owner is proved to hold."""
        return self._cards(self._concluded()[self._index[owner]] & ~self._open, among)

    def unplaced(self, among: Iterable[Card] | None = None) -> list[Card]:
        """The cards, of all or of some, whose owner is not yet known."""
        self._concluded()
        return self._cards(self._open, among)

    @property
    def solution(self) -> tuple[Card, ...] | None:
        """The envelope's cards, once they are proved."""
        envelope = (self._concluded() if self._stale else self._may)[-1]
        return (
            tuple(self._cards(envelope)) if envelope.bit_count() == self.sizes[ENVELOPE] else None
        )

    @property
    def clauses(self) -> list[Clause]:
        """The clauses that no known card meets, less the cards that are ruled out."""
        self._concluded()
        return [Clause(self.owners[n], self._mask.of_deck[mask]) for n, mask in self._clauses]

    @property
    def ruled_out(self) -> list[tuple[Card, ...]]:
        """Sets of cards that are not all in the envelope, and that nothing else rules out.

        A wrong accusation has one of each category. What is left of a clause may have fewer.
        """
        self._concluded()
        return [tuple(self._cards(mask)) for mask in self._wrong]

    def _cards(self, mask: int, among: Iterable[Card] | None = None) -> list[Card]:
        if among is None:
            return list(self._mask.of_deck[mask])
        if type(among) is tuple and (group := self._mask.of_group.get(among)) is not None:
            return list(group[mask & group.all])
        bit = self._bit
        return [card for card in among if bit[card] & mask]

    def _give(self, owner: int, cards: int) -> None:
        may = self._may
        for other, mask in enumerate(may):
            if mask & cards and other != owner:
                may[other] = mask & ~cards

    def _concluded(self) -> list[int]:
        may = self._may
        while self._stale:
            before = may[:]
            self._conclude()
            self._stale = may != before
        return may

    def _conclude(self) -> None:
        may = self._may
        once = twice = 0
        for mask in may:
            twice |= once & mask
            once |= mask
        if once != self._deck:
            raise Contradiction(f"nobody can hold {self._cards(self._deck & ~once)[0]}")
        self._open = twice
        placed = once ^ twice

        for owner, group, size in self._groups:
            could = may[owner] & group
            most, least = could.bit_count(), (could & placed).bit_count()
            if least < size < most or least == size == most:
                continue
            if most == size:
                self._give(owner, could)
            elif least == size:
                may[owner] ^= could & twice
            else:
                raise Contradiction(f"{self.owners[owner]} would hold the wrong number of cards")

        unmet = []
        for owner, cards in self._clauses:
            cards &= may[owner]
            if not cards:
                raise Contradiction(f"{self.owners[owner]} holds none of the cards that they must")
            if cards & placed:
                continue
            if cards & cards - 1:
                unmet.append((owner, cards))
            else:
                self._give(owner, cards)
        self._clauses = unmet

        if self._wrong:
            self._conclude_from_accusations()

    def _conclude_from_accusations(self) -> None:
        may = self._may
        self._wrong = [cards for cards in self._wrong if not cards & ~may[-1]]
        for cards in self._wrong:
            doubtful = cards & self._open
            if not doubtful:
                raise Contradiction("the envelope would hold a wrong accusation")
            if not doubtful & doubtful - 1:
                may[-1] &= ~doubtful
