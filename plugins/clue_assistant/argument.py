"""Reasons as a person does at the table, keeping the shortest argument for each conclusion.

`Knowledge` draws most of the same conclusions much faster, but cannot say how.
"""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple, TypeAlias

from clue_assistant.evidence import Evidence, Fact, Kind
from clue_assistant.phrases import Voice
from clue_core import ENVELOPE, Card, Knowledge, listing, plural


class Step(NamedTuple):
    """A fact, and where it comes from: an entry, or a reason in words."""

    source: Evidence | str
    fact: Fact


Proof: TypeAlias = tuple[Step, ...]  # Each step rests on those before it.


class Clash(NamedTuple):
    """Something impossible, as a clause, and the steps that lead to it."""

    absurdity: str
    proof: Proof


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
        self.clash: Clash | None = None
        self._demands: list[Step] = []
        for card in start.face_up:
            for owner in start.owners:
                self._conclude(f"{card} lies face up", "lacks", owner, [card], [])
        for step in given:
            kind, owner, cards = step.fact
            if kind in ("has", "lacks"):
                self._conclude(step.source, kind, owner, cards, [])
            elif kind == "has_one_of" and len(cards) == 1:
                self._conclude(step.source, "has", owner, cards, [])
            else:
                self._demands.append(step)
        self._changed = True
        while self._changed and not self.clash:
            self._changed = False
            for rule in (self._one_owner_each, self._meet_demands, self._hand_sizes):
                if not self.clash:
                    rule()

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

    def _refute(self, absurdity: str, grounds: Iterable[Proof]) -> None:
        proof = joined(grounds)
        if self.clash is None or _length(proof) < _length(self.clash.proof):
            self.clash = Clash(absurdity, proof)

    def _one_owner_each(self) -> None:
        owners = self._start.owners
        for (kind, owner, cards), proof in list(self.proofs.items()):
            if kind == "has":
                for other in owners:
                    if other != owner:
                        self._keep(Fact("lacks", other, cards), proof)
                if denial := self.proofs.get(Fact("lacks", owner, cards)):
                    self._refute(f"these disagree about where {cards[0]} is", [denial, proof])
        for card in self._deck:
            lacking = {o: p for o in owners if (p := self.proofs.get(Fact("lacks", o, (card,))))}
            left = [owner for owner in owners if owner not in lacking]
            if not left:
                self._refute(f"no place is left for {card}", lacking.values())
            elif len(left) == 1:
                reason = f"that leaves one place for {card}"
                self._conclude(reason, "has", left[0], [card], lacking.values())

    def _hand_sizes(self) -> None:
        for name, category in self._start.cards.categories.items():
            cards = [card for card in category if card in self._deck]
            size = f"the envelope has exactly one of the {name}"
            self._count(ENVELOPE, cards, 1, size, size, f"that rules out all the other {name}")
        for owner in self._start.owners[:-1]:
            size = self._size(owner)
            full, forced = (
                f"{size}, all now known",
                f"{size}, and no others are left to choose from",
            )
            self._count(owner, self._deck, self._start.sizes[owner], size, full, forced)

    def _size(self, owner: str) -> str:
        verb = "have" if owner == self._voice.you else "has"
        return f"{self._voice.name(owner)} {verb} {plural(self._start.sizes[owner], 'card')}"

    def _count(
        self, owner: str, cards: Sequence[Card], size: int, rule: str, full: str, forced: str
    ) -> None:
        """An owner holds `size` of some cards: enough known, or ruled out, fixes the rest."""
        cases: list[tuple[dict[Card, Proof], int, Kind, str]] = [
            (self._known("has", owner, cards), size, "lacks", full),
            (self._known("lacks", owner, cards), len(cards) - size, "has", forced),
        ]
        for known, enough, kind, reason in cases:
            if len(known) > enough:
                amiss = "that makes too many" if kind == "lacks" else "too few are left"
                self._refute(f"{rule}, and {amiss}", list(known.values())[: enough + 1])
            elif len(known) == enough:
                rest = [card for card in cards if card not in known]
                self._conclude(reason, kind, owner, rest, known.values())

    def _meet_demands(self) -> None:
        unmet: dict[str, list[tuple[list[Card], Proof]]] = {}
        for step in self._demands:
            kind, owner, cards = step.fact
            known = self._known("has" if kind == "rule_out" else "lacks", owner, cards)
            left = [card for card in cards if card not in known]
            grounds, others = [(step,), *known.values()], [card for card in cards if card in known]
            if kind == "rule_out":
                if not left:
                    self._refute("that would make the accusation right", grounds)
                elif len(left) == 1:
                    reason = f"the accusation was right about {listing(others)}"
                    self._conclude(reason, "lacks", owner, left, grounds)
            elif not left:
                who = self._voice.name(owner)
                self._refute(f"none of {listing(cards)} is left for {who}", grounds)
            elif len(left) == 1:
                self._conclude(self._voice.lacks([owner], others), "has", owner, left, grounds)
            elif not self._known("has", owner, cards):
                unmet.setdefault(owner, []).append((left, joined(grounds)))
        for owner, demands in unmet.items():
            self._crowd(owner, demands)

    def _crowd(self, owner: str, demands: list[tuple[list[Card], Proof]]) -> None:
        """Demands that share no card each take a place in a hand, and may fill it."""
        held = self._known("has", owner, self._deck)
        size = self._start.sizes[owner]
        places, taken, grounds = list(held), set(held), list(held.values())
        for cards, proof in sorted(demands, key=lambda demand: len(demand[0])):
            if len(places) < size and taken.isdisjoint(cards):
                places.append(f"one of {listing(cards)}")
                taken.update(cards)
                grounds.append(proof)
        if len(places) == size > len(held):
            reason = f"{self._size(owner)}, all spoken for ({'; '.join(places)})"
            rest = [card for card in self._deck if card not in taken]
            self._conclude(reason, "lacks", owner, rest, grounds)
