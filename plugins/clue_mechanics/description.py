"""The rule sheet's paragraphs, and the cards to print."""

from collections.abc import Iterator

from clue_core import ExtraCard, Ruleset, RuleText, Wording
from clue_mechanics.rule_words import RuleWords
from clue_mechanics.tables import mechanics_of


def describe(ruleset: Ruleset) -> Iterator[RuleText | ExtraCard]:
    """Dice, counters and rules first, since cards and powers speak of them."""
    mechanics, say = mechanics_of(ruleset), Wording(ruleset).say
    told = RuleWords(ruleset).by_key()

    def printed(deck: str, name: str, text: str | None, count: int, *key: str) -> ExtraCard:
        words = f"{text} {told[key]}" if text else told[key]
        picture = (*key, "picture")
        return ExtraCard(deck, name, words, count, picture if picture in ruleset.files else None)

    if mechanics.has_a_culprit and not ruleset.setup.detectives:
        yield RuleText(say("mechanics.culprit"), say("mechanics.title.culprit"))
    for name in mechanics.dice:
        yield RuleText(told["dice", name], say("mechanics.title.die", die=name))
    for name in mechanics.counters:
        yield RuleText(told["counters", name], say("mechanics.title.counter", counter=name))
    for name in mechanics.rules:
        yield RuleText(told["rules", name], name)
    for name, power in mechanics.powers.items():
        if power.player:
            owners = say("mechanics.power.of", players=power.player)
        else:
            owners = say("mechanics.power.of_all")
        yield RuleText(f"{owners} {told['powers', name]}", name)
        text = f"{owners} {power.text}" if power.text else owners
        count = len(power.player) or max(ruleset.player_counts)
        yield printed(say("mechanics.title.powers"), name, text, count, "powers", name)
    for deck_name, deck in mechanics.decks.items():
        yield RuleText(told["decks", deck_name], say("mechanics.title.deck", deck=deck_name))
        for name, card in deck.cards.items():
            if card.count:
                key = ("decks", deck_name, "cards", name)
                yield RuleText(told[key], say("mechanics.title.card", card=name, count=card.count))
                yield printed(deck_name, name, card.text, card.count, *key)
