"""Facts with their sources, so that a proof or a contradiction can say what it rests on."""

from typing import Literal, NamedTuple, TypeAlias

from attrs import field, frozen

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


class Handover(NamedTuple):
    """So many cards changed hands. `cards` is empty if they were not seen."""

    giver: str
    receiver: str
    size: int
    cards: tuple[Card, ...] = ()

    def may_change(self, fact: Fact) -> bool:
        """Whether a fact that was true before may not be true after."""
        at_risk = self.receiver if fact.kind == "lacks" else self.giver
        return fact.owner == at_risk and (not self.cards or bool({*self.cards} & {*fact.cards}))

    def applied_to(self, hand: tuple[Card, ...], owner: str | None) -> tuple[Card, ...]:
        """The hand afterwards, of an owner who saw any card that they gave or got."""
        kept = tuple(card for card in hand if card not in self.cards)
        return kept + self.cards if owner == self.receiver else kept


@frozen(eq=False)
class Evidence:
    """Something that was seen: the line where it is written, and what it proves."""

    line: int
    facts: tuple[Fact, ...]
    story: str = ""  # What happened, in sentences; nothing where the facts were simply stated.
    stage: int = field(default=0, kw_only=True)  # How many handovers came before its facts.
    handover: Handover | None = field(default=None, kw_only=True)  # It follows the facts.
