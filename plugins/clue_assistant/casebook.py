"""The evidence about one deal: why it proves a fact, or why it cannot all be true, in words.

The entries are found by exact proof, and none can be spared. The words come from the easy steps
of `Argument`: directly if they reach, or else by supposing the opposite. Where neither does, the
entries are listed, and the rest is a count of the places in each hand.

No handover can be left out, since the facts after it are about other hands. So sparing one means
only that its cards count as unseen.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from itertools import islice, permutations
from typing import NamedTuple

from attrs import evolve, field, frozen

from clue_assistant.argument import Argument, Proof, ProofStep, joined
from clue_assistant.evidence import Evidence, Fact
from clue_assistant.statements import Statements
from clue_core import ENVELOPE, Card, Contradiction, Knowledge, Ruleset, Wording
from clue_odds import Undecided, deal_with, deal_without, find_deal, with_earlier_proofs

MOST_MISCOUNTS = 60  # Other hand sizes that are tried on a conflict.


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
        stages: list[list[Evidence]] = [[] for _ in range(len(self.handovers) + 1)]
        for entry in self.entries if entries is None else entries:
            stages[entry.stage].append(entry)
        with suppress(Contradiction):  # It stays there, and is raised by the next question.
            for chosen, last in zip(stages, [*self.handovers, None], strict=True):
                for fact in (fact for entry in chosen for fact in entry.facts):
                    fact.tell(knowledge)
                if last and last.handover:
                    giver, receiver, size, cards = last.handover
                    if cards and last in chosen:
                        knowledge.move(giver, receiver, cards)
                    else:
                        knowledge.move_unseen(giver, receiver, size)
        return knowledge

    @cached_property
    def handovers(self) -> list[Evidence]:
        """The entries in which cards changed hands. Each ends a stage."""
        return [entry for entry in self.entries if entry.handover]

    def conflict(self) -> list[Evidence]:
        """Entries that cannot all be true, with none to spare; empty if some deal fits them all.

        The last is the first entry that cannot be true, given those before it.
        """
        with self._within_budget():
            if not _is_impossible(self.knowledge()):
                return []
        return self._fewest(_is_impossible)

    def may_be_miscounted(self, conflict: Sequence[Evidence]) -> bool:
        """Whether a `conflict` would be none if a card or two had been dealt to another hand."""
        start, named = self.start, {fact.owner for entry in conflict for fact in entry.facts}
        hands = [owner for owner in start.owners if owner not in (ENVELOPE, self.you)]
        pairs = sorted(permutations(hands, 2), key=named.isdisjoint)
        miscounts = ((a, b, n) for a, b in pairs for n in (1, 2) if n <= start.sizes[a])
        for fewer, more, count in islice(miscounts, MOST_MISCOUNTS):
            other = start.copy()
            other.move_unseen(fewer, more, count)  # Nothing is known yet, so it only resizes.
            with suppress(Undecided):
                if not _is_impossible(evolve(self, start=other).knowledge(conflict)):
                    return True
        return False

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
            in_full = with_earlier_proofs(knowledge)
            owners = [owner for owner in knowledge.owners if deal_with(in_full, card, owner)]
        if not owners:
            raise Contradiction(say("proof.no_deal"))
        if len(owners) > 1 and ENVELOPE not in owners:
            owners = [owner for owner in knowledge.owners if owner != ENVELOPE]
        claim, goals = self._claim(card, owners)
        if len(owners) > 1 and not knowledge.complete:
            claim = Explained(f"{claim.text} {say('proof.moved')}")
        if not goals:
            return [claim]
        with self._within_budget():
            looks_back = deal_without(knowledge, card, owners) is not None

        def proves(known: Knowledge) -> bool:
            known = with_earlier_proofs(known) if looks_back else known
            return deal_without(known, card, owners) is None

        entries, now = self._fewest(proves), len(self.handovers)
        # The envelope never changes, so what is proved of it needs no later handover.
        until = 0 if all(goal.owner == ENVELOPE for goal in goals) else now
        direct = self._argument(_steps(entries)).proofs
        if all(goal in direct for goal in goals):
            return [claim, *self._told(joined(direct[goal] for goal in goals), until)]
        conclusion = self._statements.facts(goals, concluded=True)
        if ENVELOPE in owners or len(owners) == 1:
            supposed = say("proof.suppose.elsewhere", card=card)
            opposite = [ProofStep(supposed, Fact("lacks", it, (card,)), until) for it in owners]
        else:
            supposed = say("proof.suppose.envelope", card=card)
            opposite = [ProofStep(supposed, Fact("has", ENVELOPE, (card,)))]
        if clash := self._argument([*_steps(entries), *opposite]).clash:
            steps = self._told(tuple(it for it in clash.proof if it.source != supposed), until)
            return [
                claim,
                Explained(supposed),
                *steps,
                Explained(f"{clash.absurdity} {conclusion}"),
            ]
        ending = Explained(f"{say('proof.by_counting')} {conclusion}")
        return [claim, *self._told(self._needed(entries, proves), until), ending]

    def refutation(self, entries: Sequence[Evidence]) -> list[Explained]:
        """`why_not`, with each step's entry in place of its line number."""
        if clash := self._argument(_steps(entries)).clash:
            return [*self._told(clash.proof, stories=False), Explained(clash.absurdity)]
        needed = self._needed(entries, _is_impossible)
        ending = Explained(self.words.say("proof.clash.by_counting"))
        return [*self._told(needed, stories=False), ending]

    @property
    def _statements(self) -> Statements:
        return Statements(self.words, self.you)

    def _argument(self, given: Sequence[ProofStep]) -> Argument:
        return Argument(self.start, given, self._statements, self.handovers)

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

    def _told(self, proof: Proof, until: int = 0, *, stories: bool = True) -> list[Explained]:
        """Each source once, where it is first needed, with just the facts needed of it.

        Each stage begins with its handover, if that bears on a fact that has been told.
        """
        stages: dict[int, dict[Evidence | str, list[Fact]]] = {}
        for source, fact, stage in proof:
            stages.setdefault(stage, {}).setdefault(source, []).append(fact)
        first, steps, told = min(stages, default=0), list[Explained](), list[Fact]()
        last = max([until, *stages])
        if first < (len(self.handovers) if stories else last):
            steps.append(Explained(self.words.say("proof.in_time")))
        for stage in range(first, last + 1):
            facts = dict(stages.get(stage, {}))
            if stage and (move := (entry := self.handovers[stage - 1]).handover):
                after = facts.pop(entry, [])
                is_just_told = bool(steps) and steps[-1].entry is entry
                if after or (any(map(move.may_change, told)) and not is_just_told):
                    said = self._statements.facts(after, concluded=True)
                    steps.append(Explained(f"{entry.story} {said}".strip(), entry))
            steps += [self._step(source, needed, stories) for source, needed in facts.items()]
            told += [fact for needed in stages.get(stage, {}).values() for fact in needed]
        return steps

    def _step(self, source: Evidence | str, needed: Sequence[Fact], stories: bool) -> Explained:
        if isinstance(source, str):
            said = self._statements.facts(needed, concluded=True)
            return Explained(f"{source} {said}".strip())
        story = source.story if stories else ""
        if source.handover:
            cards = [card for fact in needed for card in fact.cards]
            said = self._statements.about(source.handover.giver, "proof.held", cards=cards)
        else:
            said = self._statements.facts(needed, concluded=bool(story))
        return Explained(f"{story} {said}".strip(), source)

    def _cited(self, steps: Iterable[Explained]) -> list[str]:
        say = self.words.say
        return [say("notes.line", line=it.line, text=text) if it else text for text, it in steps]

    def _needed(self, entries: Iterable[Evidence], enough: Callable[[Knowledge], bool]) -> Proof:
        """Of all that some entries say, card by card, no more than is enough."""
        steps = {}
        stated = [(entry, fact) for entry in entries for fact in entry.facts]
        for entry, fact in stated:
            single = fact.kind in ("has", "lacks") and not entry.handover
            for cards in [(card,) for card in fact.cards] if single else [fact.cards]:
                part = fact._replace(cards=cards)
                piece = entry if entry.handover else Evidence(0, (part,), stage=entry.stage)
                steps[piece] = ProofStep(entry, part, entry.stage)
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
    return [ProofStep(entry, fact, entry.stage) for entry in entries for fact in entry.facts]


def _is_impossible(knowledge: Knowledge) -> bool:
    """Whether no deal fits it, or fitted it before a handover made it drop some facts."""
    if any(find_deal(stage) is None for stage in (knowledge, *knowledge.earlier)):
        return True
    try:
        return not knowledge.complete and find_deal(with_earlier_proofs(knowledge)) is None
    except Contradiction:
        return True
