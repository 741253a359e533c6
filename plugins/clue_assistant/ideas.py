"""The best suggestion in each room, with its reason in words."""

from collections.abc import Mapping

from attrs import frozen

from clue_core import Card, Knowledge, Room, Ruleset, Wording
from clue_odds import Odds, percent
from clue_strategy import Inquirer, Inquiry


@frozen
class Idea:
    """A suggestion, and what to expect of it."""

    cards: tuple[Card, ...]  # In the order to rank them.
    bits: float  # How much it should teach about the envelope. One bit halves the doubt.
    reason: str

    def teaches(self, words: Wording) -> str:
        """Its `bits` as the language writes them."""
        return bits_in_words(words, self.bits)


def best_suggestions(
    ruleset: Ruleset, knowledge: Knowledge, you: str | None, *, odds: Odds | None = None
) -> Mapping[Room, Idea]:
    """The best suggestion in each room, for a player or with None an onlooker.

    The knowledge's players must be in turn order. Give its `odds` if they are already counted.
    """
    words, inquirer = Wording(ruleset), Inquirer(ruleset, knowledge, you, odds=odds)
    best = {room: inquirer.best([room]) for room in ruleset.cards.rooms}
    return {room: Idea(it.cards, it.bits, inquiry_reason(words, it)) for room, it in best.items()}


def inquiry_reason(words: Wording, inquiry: Inquiry) -> str:
    """What a suggestion is for."""
    said = []
    if inquiry.tested:
        said.append(words.say("hint.suggest.tests", cards=with_odds(words, inquiry.tested)))
    if inquiry.traced:
        said.append(words.say("hint.suggest.traces", cards=inquiry.traced))
    if not said:
        return words.say("hint.suggest.nothing")
    if inquiry.silent:
        sentence = "hint.suggest.own" if inquiry.own == inquiry.silent else "hint.suggest.silent"
        said.append(words.say(sentence, cards=inquiry.silent, count=len(inquiry.silent)))
    if inquiry.first:
        said.append(words.say("hint.suggest.order", card=inquiry.first))
    return " ".join(said)


def with_odds(words: Wording, odds: Mapping[str, float]) -> list[str]:
    """Each card or room with its figure, for a list in a sentence."""
    return [words.say("hint.odds", card=card, odds=percent(share)) for card, share in odds.items()]


def bits_in_words(words: Wording, bits: float) -> str:
    """A figure in bits, with the language's decimal sign."""
    whole, fraction = f"{bits:.2f}".split(".")
    return words.say("hint.bits", whole=whole, fraction=fraction)
