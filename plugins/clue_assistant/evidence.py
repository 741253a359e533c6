"""Facts with their sources, so that a proof or a contradiction can say what it rests on."""

from typing import Literal, NamedTuple, TypeAlias

from attrs import frozen

from clue_core import Card, Knowledge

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
    story: str = ""  # What happened, in sentences; nothing where the facts were simply stated.
