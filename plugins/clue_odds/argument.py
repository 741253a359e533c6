"""Reasons as a person does at the table, keeping the shortest argument for each conclusion.

`Knowledge` draws most of the same conclusions much faster, but cannot say how.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple, TypeAlias

from clue_core import ENVELOPE, Card, Knowledge, listing, plural
from clue_odds.evidence import Evidence, Fact, Kind
from clue_odds.phrases import Voice


class Step(NamedTuple):
    """A fact, and where it comes from: an entry, or a reason in words."""

    source: Evidence | str
    fact: Fact


Proof: TypeAlias = tuple[Step, ...]  # Each step rests on those before it.


def joined(proofs: Iterable[Proof]) -> Proof:
    """Several proofs as one, with nothing said twice."""
    return tuple(dict.fromkeys(chain.from_iterable(proofs)))


def _length(proof: Proof) -> int:
    return len({step.source for step in proof})


class Argument:
    """All that follows in easy steps from some facts, up to the first contradiction."""

    def __init__(self, start: Knowledge, given: Iterable[Step], voice: Voice) -> None:
        self._start, self._voice = start, voice
        self._deck = [card for card in start.cards.all if card not in start.face_up]
        self.proofs: dict[Fact, Proof] = {}  # For "has" and "lacks", each of a single card.
        self._demands: list[Step] = []
        for card in start.face_up:
            for owner in start.owners:
                self._conclude(f"{card} lies face up", "lacks", owner, [card], [])
        for step in given:
            kind, owner, cards = step.fact
            if kind in ("has", "lacks"):
                self._conclude(step.source, kind, owner, cards, [])
            else:
                self._demands.append(step)
        self._changed = True
        while self._changed and not self.clash():
            self._changed = False
            self._one_owner_each()
            self._hand_sizes()
            self._meet_demands()

    def clash(self) -> tuple[Fact, Proof] | None:
        """A card that an owner would both hold and lack, with the proof of each."""
        clashes = [
            (fact, joined([denial, proof]))
            for fact, proof in self.proofs.items()
            if fact.kind == "has" and (denial := self.proofs.get(fact._replace(kind="lacks")))
        ]
        return min(clashes, key=lambda clash: _length(clash[1]), default=None)

    def _known(self, kind: Kind, owner: str, cards: Iterable[Card]) -> dict[Card, Proof]:
        """Those of some cards that an owner has, or lacks, the shortest proof first."""
        found = [(card, self.proofs.get(Fact(kind, owner, (card,)))) for card in cards]
        proved = [(card, proof) for card, proof in found if proof]
        return dict(sorted(proved, key=lambda item: _length(item[1])))

    def _keep(self, fact: Fact, proof: Proof) -> None:
        if fact not in self.proofs or _length(proof) < _length(self.proofs[fact]):
            self.proofs[fact], self._changed = proof, True

    def _conclude(
        self,
        source: Evidence | str,
        kind: Kind,
        owner: str,
        cards: Iterable[Card],
        grounds: Iterable[Proof],
    ) -> None:
        before = joined(grounds)
        for card in cards:
            fact = Fact(kind, owner, (card,))
            self._keep(fact, (*before, Step(source, fact)))

    def _one_owner_each(self) -> None:
        owners = self._start.owners
        for fact, proof in list(self.proofs.items()):
            if fact.kind == "has":
                for other in owners:
                    if other != fact.owner:
                        self._keep(Fact("lacks", other, fact.cards), proof)
        for card in self._deck:
            lacking = {o: p for o in owners if (p := self.proofs.get(Fact("lacks", o, (card,))))}
            for owner in owners:
                if len(lacking) - (owner in lacking) == len(owners) - 1:
                    grounds = [proof for other, proof in lacking.items() if other != owner]
                    reason = f"that leaves one place for {card}"
                    self._conclude(reason, "has", owner, [card], grounds)

    def _hands(self) -> Iterator[tuple[str, Sequence[Card], int, str, str]]:
        """Each owner's size among some cards, with the words for a full hand and a forced one."""
        for name, category in self._start.cards.categories.items():
            cards = [card for card in category if card in self._deck]
            full = f"the envelope has only one of the {name}"
            yield ENVELOPE, cards, 1, full, f"that rules out all the other {name}"
        for owner, size in self._start.sizes.items():
            if owner != ENVELOPE:
                who, count = self._voice.name(owner), plural(size, "card")
                has = f"{who} {'have' if owner == self._voice.you else 'has'}"
                full = (
                    f"{has} only {count}, and that accounts for {'them all' if size > 1 else 'it'}"
                )
                yield owner, self._deck, size, full, f"{has} {count}, and only {size} can be there"

    def _hand_sizes(self) -> None:
        for owner, cards, size, full, forced in self._hands():
            for known, kind, count, reason in (
                (self._known("has", owner, cards), "lacks", size, full),
                (self._known("lacks", owner, cards), "has", len(cards) - size, forced),
            ):
                if len(known) >= count:
                    used = list(known)[:count]
                    rest = [card for card in cards if card not in used]
                    self._conclude(reason, kind, owner, rest, map(known.__getitem__, used))

    def _meet_demands(self) -> None:
        unmet: dict[str, list[tuple[list[Card], Proof]]] = {}
        for step in self._demands:
            kind, owner, cards = step.fact
            against, follows = ("has", "lacks") if kind == "rule_out" else ("lacks", "has")
            known = self._known(against, owner, cards)
            left = [card for card in cards if card not in known]
            for card in cards if not left else left if len(left) == 1 else ():
                grounds = [(step,), *(proof for other, proof in known.items() if other != card)]
                others = listing(other for other in cards if other != card)
                if len(cards) == 1:
                    self._conclude(step.source, follows, owner, [card], [])
                elif kind == "rule_out":
                    reason = f"that accusation was right about {others}"
                    self._conclude(reason, follows, owner, [card], grounds)
                else:
                    reason = (
                        f"of {listing(cards)}, only {card} is left for {self._voice.name(owner)}"
                    )
                    self._conclude(reason, follows, owner, [card], grounds)
            if kind == "has_one_of" and len(left) > 1 and not self._known("has", owner, cards):
                unmet.setdefault(owner, []).append((left, joined([(step,), *known.values()])))
        for owner, demands in unmet.items():
            self._crowd(owner, demands)

    def _crowd(self, owner: str, demands: list[tuple[list[Card], Proof]]) -> None:
        """Demands that share no card each take a place in a hand, and may fill it."""
        held = self._known("has", owner, self._deck)
        size = self._start.sizes[owner]
        places, taken, grounds = list(held), set(held), list(held.values())
        for cards, proof in sorted(demands, key=lambda demand: len(demand[0])):
            if len(places) < size and taken.isdisjoint(cards):
                places.append(listing(cards, "or"))
                taken.update(cards)
                grounds.append(proof)
        if len(places) == size > len(held):
            whose = "your hand" if owner == self._voice.you else self._voice.name(owner)
            reason = f"that fills the {plural(size, 'place')} of {whose}: {'; '.join(places)}"
            rest = [card for card in self._deck if card not in taken]
            self._conclude(reason, "lacks", owner, rest, grounds)
