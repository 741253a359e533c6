"""Facts with their sources, so that a proof or a contradiction can say what it rests on."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from attrs import frozen

from clue_core import Card, Knowledge
from clue_odds.proofs import find_deal

Kind: TypeAlias = Literal["has", "lacks", "has_one_of", "rule_out"]


class Fact(NamedTuple):
    """One thing that a `Knowledge` can be told. Only the envelope has a `rule_out`."""

    kind: Kind
    owner: str
    cards: tuple[Card, ...]

    def tell(self, knowledge: Knowledge) -> None:
        if self.kind == "rule_out":
            knowledge.rule_out(self.cards)
        else:
            getattr(knowledge, self.kind)(self.owner, self.cards)


@frozen(eq=False)
class Evidence:
    """Something that was seen: the line where it is written, and what it proves."""

    line: int
    facts: tuple[Fact, ...]
    story: str = ""  # What happened, as a clause; nothing where the facts were simply stated.


@frozen
class Casebook:
    """The evidence about one deal, in order. `start` has the deck and the hand sizes alone."""

    start: Knowledge
    entries: tuple[Evidence, ...]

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
        return self.fewest(lambda knowledge: find_deal(knowledge) is None)

    def fewest(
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
