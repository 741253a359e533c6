"""Who holds what, in sentences."""

from collections.abc import Iterable, Iterator, Mapping

from attrs import field, frozen

from clue_assistant.evidence import Fact
from clue_core import ASIDE, ENVELOPE, Card, Ruleset, Wording


@frozen
class Statements:
    """States facts to one player, or with None to an onlooker. `names` are people's own."""

    words: Wording
    you: str | None = None
    names: Mapping[str, str] = field(factory=dict)

    def about(self, owner: str, sentence: str, **slots: object) -> str:
        """The form of a sentence that suits an owner: a player, you, the envelope or the pile."""
        ending = {self.you: ".you", ENVELOPE: ".envelope", ASIDE: ".aside"}.get(owner, "")
        return self.words.say(sentence + ending, player=self.names.get(owner, owner), **slots)

    def question(self, by: str, cards: Iterable[Card], of: str | None = None) -> str:
        """That a player asked for some cards, of one other or of all."""
        if of is None:
            return self.about(by, "told.asked_for", cards=tuple(cards))
        sentence = "notes.asked_you" if of == self.you else "notes.asked"
        return self.about(by, sentence, other=of, cards=tuple(cards))

    def facts(self, facts: Iterable[Fact], *, concluded: bool = False) -> str:
        """Some facts as sentences. The first of those that are `concluded` begins with "So"."""
        sentences: list[str] = []
        for kind, owners, cards in self._grouped(facts):
            sentence = f"proof.so.{kind}" if concluded and not sentences else f"proof.{kind}"
            slots = {"cards": cards, "count": len(cards)}
            if len(owners) > 1:
                players = [self.names.get(owner, owner) for owner in owners]
                said = self.words.say(f"{sentence}.several", players=players, **slots)
            else:
                said = self.about(owners[0], sentence, **slots)
            sentences.append(said)
        return " ".join(sentences)

    def _grouped(self, facts: Iterable[Fact]) -> Iterator[tuple[str, list[str], tuple[Card, ...]]]:
        """Each owner's cards together, and rivals who lack the same cards together."""
        distinct = list(dict.fromkeys(facts))
        for owner, cards in _by_owner(distinct, "has").items():
            yield "has", [owner], cards
        lacking: dict[tuple[str, tuple[Card, ...]], list[str]] = {}
        for owner, cards in _by_owner(distinct, "lacks").items():
            apart = owner if owner in (self.you, ENVELOPE, ASIDE) else ""
            lacking.setdefault((apart, cards), []).append(owner)
        for (_, cards), owners in lacking.items():
            yield "lacks", owners, cards
        for kind, owner, cards in distinct:
            if kind in ("has_one_of", "rule_out"):
                yield kind, [owner], cards


def still_open(ruleset: Ruleset, counts: Mapping[str, int]) -> list[str]:
    """The number of candidates in each category that has several, for a list in a sentence."""
    return [several_cards(ruleset, name, count) for name, count in counts.items() if count > 1]


def several_cards(ruleset: Ruleset, category: str, count: int) -> str:
    """Such as "4 weapons". An edition's own noun is a singular, and no plural is made up for it."""
    words = Wording(ruleset)
    usual = Wording(Ruleset(language=ruleset.language, cards=ruleset.cards))
    if words.noun(category) != usual.noun(category):
        return words.say("review.open.own", count=count, kind=words.noun(category))
    if category in ruleset.cards.extra:
        return words.say("review.open.extra", count=count, kinds=category)
    return words.say(f"review.open.{category}", count=count)


def _by_owner(facts: Iterable[Fact], kind: str) -> dict[str, tuple[Card, ...]]:
    cards: dict[str, dict[Card, None]] = {}
    for fact in facts:
        if fact.kind == kind and fact.cards:
            cards.setdefault(fact.owner, {}).update(dict.fromkeys(fact.cards))
    return {owner: tuple(these) for owner, these in cards.items()}
