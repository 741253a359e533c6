"""The slow, obvious twin of `Odds`: list every deal, and keep those that agree with the facts."""

from itertools import combinations, product
from random import Random

from clue_core import ENVELOPE, Cards, Knowledge


def deck(*sizes):
    """Cards named s0, w0, r0 and, in a fourth category, m0."""
    named = [tuple("swrm"[k] + str(n) for n in range(size)) for k, size in enumerate(sizes)]
    return Cards(*named[:3], extra={"motives": named[3]} if named[3:] else {})


def every_deal(blank):
    """All the deals of a `Knowledge` that has been told nothing."""

    def hands(cards, owners):
        if not owners:
            yield {}
            return
        for hand in combinations(cards, blank.sizes[owners[0]]):
            for rest in hands([card for card in cards if card not in hand], owners[1:]):
                yield dict.fromkeys(hand, owners[0]) | rest

    down = [card for card in blank.cards.all if card not in blank.face_up]
    for solution in product(*blank.cards.categories.values()):
        if set(solution) <= set(down):
            for deal in hands([card for card in down if card not in solution], blank.owners[:-1]):
                yield deal | dict.fromkeys(solution, ENVELOPE)


def agrees(deal, fact):
    kind, *owner, cards = fact
    held = [deal.get(card) == (owner[0] if owner else ENVELOPE) for card in cards]
    truth = {"has": all(held), "lacks": not any(held), "has_one_of": any(held)}
    return truth.get(kind, not all(held))


def any_fact(blank, random):
    """A fact of any kind about any owner, as (method of `Knowledge`, *arguments)."""
    kind = random.choice(["has", "lacks", "lacks", "rule_out", *["has_one_of"] * 5])
    if kind == "rule_out":
        return kind, [random.choice(cards) for cards in blank.cards.categories.values()]
    count = {"has": 1, "lacks": random.randint(1, 2), "has_one_of": random.randint(2, 4)}[kind]
    return kind, random.choice(blank.owners), random.sample(blank.cards.all, count)


def told(blank, facts):
    knowledge = blank.copy()
    for kind, *arguments in facts:
        getattr(knowledge, kind)(*arguments)
    return knowledge


def any_deal(blank, random):
    """A shuffle and a deal."""
    down = [card for card in blank.cards.all if card not in blank.face_up]
    categories = blank.cards.categories.values()
    solution = [random.choice([card for card in cards if card in down]) for cards in categories]
    rest = [card for card in down if card not in solution]
    random.shuffle(rest)
    seats = [owner for owner in blank.owners[:-1] for _ in range(blank.sizes[owner])]
    return dict(zip(rest, seats, strict=True)) | dict.fromkeys(solution, ENVELOPE)


def true_facts(blank, seed, count):
    """Some facts about one deal."""
    random, facts = Random(seed), []
    deal = any_deal(blank, random)
    while len(facts) < count:
        if agrees(deal, fact := any_fact(blank, random)):
            facts.append(fact)
    return facts


SMALL = {
    "three hands": Knowledge(deck(3, 3, 3), {"Ann": 2, "Bob": 2, "Cy": 2}),
    "uneven hands": Knowledge(deck(2, 3, 4), {"Ann": 3, "Bob": 2, "Cy": 1, "Di": 0}),
    "set aside": Knowledge(deck(3, 3, 3), {"Ann": 2, "Bob": 2}),
    "face up": Knowledge(deck(3, 3, 4), {"Ann": 2, "Bob": 2, "Cy": 1}, ["s1", "r0"]),
    "four categories": Knowledge(deck(2, 2, 3, 3), {"Ann": 3, "Bob": 2}),
}
