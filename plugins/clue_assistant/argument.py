"""Reasons as a person does at the table, keeping the shortest argument for each conclusion.

`Knowledge` draws most of the same conclusions much faster, but cannot say how. Where cards change
hands, it reasons about one stage of the game at a time, and carries over what is still true.
"""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple, TypeAlias

from clue_assistant.evidence import Evidence, Fact, Handover, Kind
from clue_assistant.statements import Statements
from clue_core import ENVELOPE, Card, Knowledge


class ProofStep(NamedTuple):
    """A fact, and where it comes from: an entry, or a reason in sentences."""

    source: Evidence | str
    fact: Fact
    stage: int = 0  # When the fact was true.


Proof: TypeAlias = tuple[ProofStep, ...]  # Each step rests on those before it.


class Clash(NamedTuple):
    """Something impossible, in sentences, and the steps that lead to it."""

    absurdity: str
    proof: Proof


def joined(proofs: Iterable[Proof]) -> Proof:
    """Several proofs as one, with nothing said twice."""
    return tuple(dict.fromkeys(chain.from_iterable(proofs)))


def _length(proof: Proof) -> int:
    return len({step.source for step in proof})


class Argument:
    """All that follows in easy steps from some facts, up to the first contradiction."""

    def __init__(
        self,
        start: Knowledge,
        given: Sequence[ProofStep],
        statements: Statements,
        handovers: Sequence[Evidence] = (),
    ) -> None:
        """A handover counts as unseen unless its own facts are `given`."""
        self._start, self._statements, self._say = start, statements, statements.words.say
        self._deck = [card for card in start.cards.all if card not in start.face_up]
        self.proofs: dict[Fact, Proof] = {}  # For "has" and "lacks", each of a single card.
        self.clash: Clash | None = None
        self._demands: list[tuple[Fact, Proof]] = []
        self._sizes, self._stage = dict(start.sizes), 0
        for card in start.face_up:
            for owner in start.owners:
                self._conclude(self._say("proof.face_up", card=card), "lacks", owner, [card], [])
        self._reason(given)
        for entry in handovers:
            if entry.handover and not self.clash:
                self._stage += 1
                self._sizes[entry.handover.giver] -= entry.handover.size
                self._sizes[entry.handover.receiver] += entry.handover.size
                is_seen = any(step.source is entry for step in given)
                (self._follow if is_seen else self._lose_track)(entry, entry.handover)
                self._reason(given)

    def _reason(self, given: Iterable[ProofStep]) -> None:
        for step in (step for step in given if step.stage == self._stage):
            kind, owner, cards = step.fact
            if kind in ("has", "lacks"):
                self._conclude(step.source, kind, owner, cards, [])
            elif kind == "has_one_of" and len(cards) == 1:
                self._conclude(step.source, "has", owner, cards, [])
            else:
                self._demands.append((step.fact, (step,)))
        self._changed = True
        while self._changed and not self.clash:
            self._changed = False
            for rule in (self._one_owner_each, self._meet_demands, self._hand_sizes):
                if not self.clash:
                    rule()

    def _follow(self, entry: Evidence, handover: Handover) -> None:
        """Cards were seen to move. They met the giver's demands, and cannot meet the receiver's."""
        moved, demands = set(handover.cards), []
        for fact, proof in self._demands:
            if moved.isdisjoint(fact.cards) or fact.owner not in handover[:2]:
                demands.append((fact, proof))
            elif fact.owner == handover.receiver:
                lacked = self._known("lacks", fact.owner, moved.intersection(fact.cards))
                rest = tuple(card for card in fact.cards if card not in moved)
                grounds = [proof, *(lacked[card] for card in sorted(lacked))]
                demands.append((fact._replace(cards=rest), joined(grounds)))
        self._demands = demands
        self.proofs = {fact: it for fact, it in self.proofs.items() if fact.cards[0] not in moved}
        self._conclude(entry, "has", handover.receiver, handover.cards, [])

    def _lose_track(self, entry: Evidence, handover: Handover) -> None:
        """Cards moved unseen. As in `Knowledge.move_unseen`, some of what was known is dropped."""
        giver, receiver, demands = handover.giver, handover.receiver, []
        lacked = self._known("lacks", giver, self._deck)
        for fact, proof in self._demands:
            left = tuple(card for card in fact.cards if card not in lacked)
            if fact.owner != giver:
                demands.append((fact, proof))
            elif len(left) > 1:
                rest = Fact("rule_out", ENVELOPE, left)
                grounds = [proof, *(lacked[card] for card in fact.cards if card in lacked)]
                demands.append((rest, (*joined(grounds), ProofStep(entry, rest, self._stage))))
        self._demands = demands
        for card in self._deck:
            self.proofs.pop(Fact("has", giver, (card,)), None)
            before = self.proofs.pop(Fact("lacks", receiver, (card,)), None)
            if before and card in lacked:
                self._conclude(entry, "lacks", receiver, [card], [before, lacked[card]])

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
            self._keep(fact, (*before, ProofStep(source, fact, self._stage)))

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
                    self._refute(
                        self._say("proof.clash.two_places", card=cards[0]), [denial, proof]
                    )
        for card in self._deck:
            lacking = {o: p for o in owners if (p := self.proofs.get(Fact("lacks", o, (card,))))}
            left = [owner for owner in owners if owner not in lacking]
            if not left:
                self._refute(self._say("proof.clash.no_place", card=card), lacking.values())
            elif len(left) == 1:
                reason = self._say("proof.one_place", card=card)
                self._conclude(reason, "has", left[0], [card], lacking.values())

    def _hand_sizes(self) -> None:
        for category in self._start.cards.categories.values():
            self._count(ENVELOPE, [card for card in category if card in self._deck], 1)
        for owner in self._start.owners[:-1]:
            self._count(owner, self._deck, self._sizes[owner])

    def _size(self, owner: str, size: int, *more: str) -> str:
        return " ".join([self._statements.about(owner, "proof.size", count=size), *more])

    def _count(self, owner: str, cards: Sequence[Card], size: int) -> None:
        """An owner holds `size` of some cards: enough known, or ruled out, fixes the rest."""
        cases: list[tuple[Kind, int, Kind, str, str]] = [
            ("has", size, "lacks", "proof.full", "proof.clash.too_many"),
            ("lacks", len(cards) - size, "has", "proof.forced", "proof.clash.too_few"),
        ]
        for given, enough, kind, reason, absurdity in cases:
            known = self._known(given, owner, cards)
            if len(known) > enough:
                grounds = list(known.values())[: enough + 1]
                self._refute(self._size(owner, size, self._say(absurdity)), grounds)
            elif len(known) == enough:
                rest = [card for card in cards if card not in known]
                because = self._size(owner, size, self._say(reason))
                self._conclude(because, kind, owner, rest, known.values())

    def _meet_demands(self) -> None:
        unmet: dict[str, list[tuple[list[Card], Proof]]] = {}
        for (kind, owner, cards), proof in self._demands:
            known = self._known("has" if kind == "rule_out" else "lacks", owner, cards)
            left = [card for card in cards if card not in known]
            grounds, others = [proof, *known.values()], [card for card in cards if card in known]
            if kind == "rule_out":
                if not left:
                    self._refute(self._say("proof.clash.all_sealed"), grounds)
                elif len(left) == 1:
                    reason = self._statements.facts([Fact("has", owner, tuple(others))])
                    self._conclude(reason, "lacks", owner, left, grounds)
            elif not left:
                lack = self._statements.facts([Fact("lacks", owner, cards)], concluded=True)
                self._refute(f"{lack} {self._say('proof.clash.none_left')}", grounds)
            elif len(left) == 1:
                lack = self._statements.facts([Fact("lacks", owner, tuple(others))])
                self._conclude(lack, "has", owner, left, grounds)
            elif not self._known("has", owner, cards):
                unmet.setdefault(owner, []).append((left, joined(grounds)))
        for owner, demands in unmet.items():
            self._crowd(owner, demands)

    def _crowd(self, owner: str, demands: list[tuple[list[Card], Proof]]) -> None:
        """Demands that share no card each take a place in a hand, and may fill it."""
        held = self._known("has", owner, self._deck)
        size = self._sizes[owner]
        places = [Fact("has", owner, (card,)) for card in held]
        taken, grounds = set(held), list(held.values())
        for cards, proof in sorted(demands, key=lambda demand: len(demand[0])):
            if len(places) < size and taken.isdisjoint(cards):
                places.append(Fact("has_one_of", owner, tuple(cards)))
                taken.update(cards)
                grounds.append(proof)
        if len(places) == size > len(held):
            reason = self._size(
                owner, size, self._statements.facts(places), self._say("proof.full")
            )
            rest = [card for card in self._deck if card not in taken]
            self._conclude(reason, "lacks", owner, rest, grounds)
