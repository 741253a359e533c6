"""The evidence about one deal: why it proves a fact, or why it cannot all be true, in words.

The entries are found by exact proof, and none can be spared. The words come from the easy steps
of `Argument`: directly if they reach, or else by supposing the opposite. Where neither does, the
entries are listed, and the rest is a count of the places in each hand.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence

from attrs import frozen

from clue_assistant.argument import Argument, Proof, Step, joined
from clue_assistant.evidence import Evidence, Fact
from clue_assistant.phrases import Voice
from clue_core import ENVELOPE, Card, Contradiction, Knowledge, listing
from clue_odds import deal_with, deal_without, find_deal

_SUPPOSED = "suppose"


@frozen
class Casebook:
    """The evidence about one deal, in order. `start` has the deck and the hand sizes alone."""

    start: Knowledge
    entries: tuple[Evidence, ...]
    you: str | None = None  # Whom its sentences call "you".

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
        if find_deal(self.knowledge()) is not None:
            return []
        return self._fewest(lambda knowledge: find_deal(knowledge) is None)

    def tell(self, facts: Iterable[Fact]) -> str:
        """Some facts as one clause."""
        return Voice(self.you).facts(facts)

    def why(self, card: Card) -> list[str]:
        """The most that is proved about a card, and then each step of the proof.

        That is its owner, or else that it is not in the envelope, or else who cannot hold it.
        """
        voice, knowledge = Voice(self.you), self.knowledge()
        if card in knowledge.face_up:
            return [f"{card} lies face up: nobody holds it, and it is not in the envelope."]
        owners = [owner for owner in knowledge.owners if deal_with(knowledge, card, owner)]
        if not owners:
            raise Contradiction("no deal agrees with these notes")
        if len(owners) == 1:
            goals = [Fact("has", owners[0], (card,))]
            claim = voice.sentence(voice.facts(goals))
        elif ENVELOPE not in owners:
            goals = [Fact("lacks", ENVELOPE, (card,))]
            claim = f"{voice.facts(goals)}, though it is not proved who holds it."
            owners = [owner for owner in knowledge.owners if owner != ENVELOPE]
        else:
            goals = [
                Fact("lacks", other, (card,)) for other in knowledge.owners if other not in owners
            ]
            may = listing(map(voice.name, owners), "or")
            claim = f"It is not proved where {card} is: {may} may hold it."
            if not goals:
                return [claim]
            claim += f" But {voice.facts(goals)}."

        def proves(known: Knowledge) -> bool:
            return deal_without(known, card, owners) is None

        entries = self._fewest(proves)
        direct = Argument(self.start, _steps(entries), voice).proofs
        if all(goal in direct for goal in goals):
            return [claim, *_told(joined(direct[goal] for goal in goals), voice)]
        opposite = [Step(_SUPPOSED, Fact("lacks", owner, (card,))) for owner in owners]
        if len(goals) == 1 and goals[0].kind == "lacks":
            opposite = [Step(_SUPPOSED, goals[0]._replace(kind="has"))]
        if clash := Argument(self.start, [*_steps(entries), *opposite], voice).clash:
            ending = f"That is impossible: {clash.absurdity}. So {voice.facts(goals)}."
            return [claim, *_told(clash.proof, voice), ending]
        ending = (
            f"Given the size of each hand, in every deal that fits all this {voice.facts(goals)}."
        )
        return [claim, *_told(self._needed(entries, proves), voice), ending]

    def why_not(self, entries: Sequence[Evidence]) -> list[str]:
        """Why a `conflict` is one. The entries are cited by line, and not told again."""
        voice = Voice(self.you)
        if clash := Argument(self.start, _steps(entries), voice).clash:
            return [
                *_told(clash.proof, voice, stories=False),
                f"That is impossible: {clash.absurdity}.",
            ]
        needed = self._needed(entries, lambda known: find_deal(known) is None)
        ending = "Given the size of each hand, no deal fits all of this."
        return [*_told(needed, voice, stories=False), ending]

    def _needed(self, entries: Iterable[Evidence], enough: Callable[[Knowledge], bool]) -> Proof:
        """Of all that some entries say, card by card, no more than is enough."""
        steps = {}
        for entry, fact in _steps(entries):
            single = fact.kind in ("has", "lacks")
            for cards in [(card,) for card in fact.cards] if single else [fact.cards]:
                part = fact._replace(cards=cards)
                steps[Evidence(0, (part,))] = Step(entry, part)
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
            return enough(self.knowledge([*rest[:count], *kept]))

        while count := bisect_left(range(len(rest)), True, key=suffices):
            kept.insert(0, rest[count - 1])
            del rest[count - 1 :]
        return kept


def _steps(entries: Iterable[Evidence]) -> list[Step]:
    return [Step(entry, fact) for entry in entries for fact in entry.facts]


def _told(proof: Proof, voice: Voice, *, stories: bool = True) -> list[str]:
    """Each source once, where it is first needed, with just the facts that are needed of it."""
    facts: dict[Evidence | str, list[Fact]] = {}
    for source, fact in proof:
        facts.setdefault(source, []).append(fact)
    lines = []
    for source, needed in facts.items():
        said = voice.facts(needed)
        if source == _SUPPOSED:
            lines.append(f"Now suppose that {said}.")
        elif isinstance(source, str):
            lines.append(voice.sentence(f"{source}, so {said}"))
        elif source.story and stories:
            lines.append(f"{voice.sentence(f'{source.story} (line {source.line})')} So {said}.")
        else:
            lines.append(voice.sentence(f"{said} (line {source.line})"))
    return lines
