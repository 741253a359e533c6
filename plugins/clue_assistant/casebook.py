"""The evidence about one deal: why it proves a fact, or why it cannot all be true, in words.

The entries are found by exact proof, and none can be spared. The words come from the easy steps
of `Argument`: directly if they reach, or else by supposing the opposite. Where neither does, the
entries are listed, and the rest is a count of the places in each hand.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from attrs import field, frozen

from clue_assistant.argument import Argument, Proof, ProofStep, joined
from clue_assistant.evidence import Evidence, Fact
from clue_assistant.statements import Statements
from clue_core import ENVELOPE, Card, Contradiction, Knowledge, Ruleset, Wording
from clue_odds import Undecided, deal_with, deal_without, find_deal


class Explained(NamedTuple):
    """One step of an explanation in sentences, with the entry that it rests on, if any."""

    text: str
    entry: Evidence | None = None


@frozen
class Casebook:
    """The evidence about one deal, in order. `start` has the deck and the hand sizes alone."""

    start: Knowledge
    entries: tuple[Evidence, ...]
    you: str | None = None  # Whom its sentences call "you".
    words: Wording = field(factory=lambda: Wording(Ruleset()), kw_only=True, eq=False)

    def knowledge(self, entries: Iterable[Evidence] | None = None) -> Knowledge:
        """What all of the entries say, or some."""
        knowledge = self.start.copy()
        for entry in self.entries if entries is None else entries:
            for fact in entry.facts:
                fact.tell(knowledge)
        return knowledge

    def conflict(self) -> list[Evidence]:
        """Entries that cannot all be true, with none to spare; empty if some deal fits them all.

        The last is the first entry that cannot be true, given those before it.
        """
        with self._within_budget():
            if find_deal(self.knowledge()) is not None:
                return []
        return self._fewest(lambda knowledge: find_deal(knowledge) is None)

    def tell(self, facts: Iterable[Fact]) -> str:
        """Some facts in sentences."""
        return self._statements.facts(facts)

    def why(self, card: Card) -> list[str]:
        """The most that is proved about a card, and then each step of the proof.

        That is its owner, or else that it is not in the envelope, or else who cannot hold it.
        """
        return self._cited(self.proof(card))

    def why_not(self, entries: Sequence[Evidence]) -> list[str]:
        """Why a `conflict` is one. The entries are cited by line, and not told again."""
        return self._cited(self.refutation(entries))

    def proof(self, card: Card) -> list[Explained]:
        """`why`, with each step's entry in place of its line number."""
        knowledge, say = self.knowledge(), self.words.say
        if card in knowledge.face_up:
            return [Explained(say("proof.claim.face_up", card=card))]
        with self._within_budget():
            owners = [owner for owner in knowledge.owners if deal_with(knowledge, card, owner)]
        if not owners:
            raise Contradiction(say("proof.no_deal"))
        if len(owners) > 1 and ENVELOPE not in owners:
            owners = [owner for owner in knowledge.owners if owner != ENVELOPE]
        claim, goals = self._claim(card, owners)
        if not goals:
            return [claim]

        def proves(known: Knowledge) -> bool:
            return deal_without(known, card, owners) is None

        entries = self._fewest(proves)
        direct = Argument(self.start, _steps(entries), self._statements).proofs
        if all(goal in direct for goal in goals):
            return [claim, *self._told(joined(direct[goal] for goal in goals))]
        conclusion = self._statements.facts(goals, concluded=True)
        if ENVELOPE in owners or len(owners) == 1:
            supposed = say("proof.suppose.elsewhere", card=card)
            opposite = [ProofStep(supposed, Fact("lacks", owner, (card,))) for owner in owners]
        else:
            supposed = say("proof.suppose.envelope", card=card)
            opposite = [ProofStep(supposed, Fact("has", ENVELOPE, (card,)))]
        if clash := Argument(self.start, [*_steps(entries), *opposite], self._statements).clash:
            steps = self._told(tuple(step for step in clash.proof if step.source != supposed))
            return [
                claim,
                Explained(supposed),
                *steps,
                Explained(f"{clash.absurdity} {conclusion}"),
            ]
        ending = Explained(f"{say('proof.by_counting')} {conclusion}")
        return [claim, *self._told(self._needed(entries, proves)), ending]

    def refutation(self, entries: Sequence[Evidence]) -> list[Explained]:
        """`why_not`, with each step's entry in place of its line number."""
        if clash := Argument(self.start, _steps(entries), self._statements).clash:
            return [*self._told(clash.proof, stories=False), Explained(clash.absurdity)]
        needed = self._needed(entries, lambda known: find_deal(known) is None)
        ending = Explained(self.words.say("proof.clash.by_counting"))
        return [*self._told(needed, stories=False), ending]

    @property
    def _statements(self) -> Statements:
        return Statements(self.words, self.you)

    @contextmanager
    def _within_budget(self) -> Iterator[None]:
        try:
            yield
        except Undecided:
            raise Undecided(self.words.say("notes.too_tangled")) from None

    def _claim(self, card: Card, owners: Sequence[str]) -> tuple[Explained, list[Fact]]:
        """What it means that only some owners may hold a card, and the facts that need proof."""
        say = self.words.say
        if len(owners) == 1:
            goals = [Fact("has", owners[0], (card,))]
            return Explained(self.tell(goals)), goals
        goals = [Fact("lacks", it, (card,)) for it in self.start.owners if it not in owners]
        if ENVELOPE not in owners:
            return Explained(say("proof.claim.cleared", card=card)), goals
        places = [self._statements.about(owner, "proof.place") for owner in owners]
        claim = say("proof.claim.open", card=card, places=places)
        return Explained(f"{claim} {self.tell(goals)}".strip()), goals

    def _told(self, proof: Proof, *, stories: bool = True) -> list[Explained]:
        """Each source once, where it is first needed, with just the facts needed of it."""
        facts: dict[Evidence | str, list[Fact]] = {}
        for source, fact in proof:
            facts.setdefault(source, []).append(fact)
        steps = []
        for source, needed in facts.items():
            entry = None if isinstance(source, str) else source
            story = entry.story if entry and stories else ""
            lead = source if isinstance(source, str) else story
            said = self._statements.facts(needed, concluded=bool(lead))
            steps.append(Explained(f"{lead} {said}".strip(), entry))
        return steps

    def _cited(self, steps: Iterable[Explained]) -> list[str]:
        say = self.words.say
        return [say("notes.line", line=it.line, text=text) if it else text for text, it in steps]

    def _needed(self, entries: Iterable[Evidence], enough: Callable[[Knowledge], bool]) -> Proof:
        """Of all that some entries say, card by card, no more than is enough."""
        steps = {}
        for entry, fact in _steps(entries):
            single = fact.kind in ("has", "lacks")
            for cards in [(card,) for card in fact.cards] if single else [fact.cards]:
                part = fact._replace(cards=cards)
                steps[Evidence(0, (part,))] = ProofStep(entry, part)
        return tuple(steps[part] for part in self._fewest(enough, list(steps)))

    def _fewest(
        self, enough: Callable[[Knowledge], bool], among: Sequence[Evidence] | None = None
    ) -> list[Evidence]:
        """Entries that are enough for something, of which none can be spared.

        The shortest run from the top that is enough needs its last entry. Keep that one, and do
        the same above it: a binary search for each entry kept, however long the notes are.
        """
        rest = list(self.entries if among is None else among)
        kept: list[Evidence] = []

        def suffices(count: int) -> bool:
            with self._within_budget():
                return enough(self.knowledge([*rest[:count], *kept]))

        while count := bisect_left(range(len(rest)), True, key=suffices):
            kept.insert(0, rest[count - 1])
            del rest[count - 1 :]
        return kept


def _steps(entries: Iterable[Evidence]) -> list[ProofStep]:
    return [ProofStep(entry, fact) for entry in entries for fact in entry.facts]
