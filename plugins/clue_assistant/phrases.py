"""Odds and owners in words."""

from collections.abc import Iterable, Sequence

from attrs import frozen

from clue_assistant.evidence import Fact
from clue_core import ASIDE, ENVELOPE, Card, listing

_PLACES = {ENVELOPE: "in the envelope", ASIDE: "set aside"}


@frozen
class Voice:
    """Speaks of who holds what, to one player or with None to an onlooker."""

    you: str | None = None

    def name(self, owner: str) -> str:
        """An owner, as the subject or object of a sentence."""
        return {self.you: "you", ENVELOPE: "the envelope", ASIDE: "the pile set aside"}.get(
            owner, owner
        )

    def has(self, owner: str, cards: Iterable[Card]) -> str:
        """That some cards are with an owner."""
        cards = list(cards)
        if owner in _PLACES:
            return f"{listing(cards)} {'is' if len(cards) == 1 else 'are'} {_PLACES[owner]}"
        return f"{self._holds(owner)} {listing(cards)}"

    def has_one_of(self, owner: str, cards: Iterable[Card]) -> str:
        """That at least one of some cards is with an owner."""
        either = listing(cards, "or")
        return (
            f"{either} is {_PLACES[owner]}"
            if owner in _PLACES
            else f"{self._holds(owner)} {either}"
        )

    def lacks(self, owners: Sequence[str], cards: Iterable[Card]) -> str:
        """That none of some cards is with any of some owners."""
        cards = list(cards)
        if len(owners) == 1 and owners[0] in _PLACES:
            return f"{listing(cards)} {'is' if len(cards) == 1 else 'are'} not {_PLACES[owners[0]]}"
        verb = "do" if len(owners) > 1 or owners[0] == self.you else "does"
        return f"{listing(map(self.name, owners))} {verb} not hold {listing(cards, 'or')}"

    def facts(self, facts: Iterable[Fact]) -> str:
        """Some facts as one clause. Owners who lack the same cards are named together."""
        cards: dict[tuple[str, str], dict[Card, None]] = {}
        demands = []
        for kind, owner, named in dict.fromkeys(facts):
            if kind == "has_one_of":
                demands.append(self.has_one_of(owner, named))
            elif kind == "rule_out":
                demands.append(f"{listing(named)} are not all in the envelope")
            else:
                cards.setdefault((kind, owner), {}).update(dict.fromkeys(named))
        held, lacking = [], dict[tuple[Card, ...], list[str]]()
        for (kind_of, owner), these in cards.items():
            if kind_of == "has":
                held.append(self.has(owner, these))
            else:
                lacking.setdefault(tuple(these), []).append(owner)
        lacks = [self.lacks(owners, these) for these, owners in lacking.items()]
        *most, last = [*held, *lacks, *demands] or [""]
        return f"{', '.join(most)}, and {last}" if most else last

    def sentence(self, text: str) -> str:
        """A clause as a sentence. Names keep the letter case that their owners gave them."""
        ours = text.startswith(("you ", "your ", "the ", "that "))
        return f"{text[0].upper() if ours else text[0]}{text[1:]}."

    def _holds(self, owner: str) -> str:
        return "you hold" if owner == self.you else f"{owner} holds"
