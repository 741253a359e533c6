"""A rival's notebook, kept for many deals at once, against the same kept for one deal in sets."""

from random import Random

import pytest

from clue_core import ENVELOPE, load_ruleset
from clue_strategy.rivals.deductions import RivalNotebooks
from clue_strategy.rivals.history import Answered, Denied, Saw

PLAYERS = ("Ada", "Bram", "Cleo")
DEALS = 30


def dealt(cards, random):
    owners = {random.choice(category): ENVELOPE for category in cards.categories.values()}
    rest = [card for card in cards.all if card not in owners]
    random.shuffle(rest)
    return owners | {card: PLAYERS[n % len(PLAYERS)] for n, card in enumerate(rest)}


def candidates_in_one_deal(cards, owners, lines):
    """Ada's, after one pass over the lines."""
    placed = {card for card in owners if owners[card] == "Ada"}
    placed |= {card for line in lines if isinstance(line, Saw) for card in line.cards}
    lacks = {(it.player, card) for it in lines if isinstance(it, Denied) for card in it.cards}
    for line in lines:
        if isinstance(line, Answered):
            held = {card for card in line.cards if owners[card] == line.player}
            possible = [it for it in line.cards if it in held or it not in placed]
            if len([it for it in possible if (line.player, it) not in lacks]) < 2:
                placed |= held
    unknown_hands = {owners[card] for card in owners if card not in placed} - {ENVELOPE}
    answer = {card for card in owners if owners[card] == ENVELOPE}
    placed |= {card for card in answer if all((it, card) in lacks for it in unknown_hands)}
    candidates = set(answer)
    for category in cards.categories.values():
        if not answer & placed & set(category):
            candidates |= set(category) - placed
    return candidates


@pytest.mark.parametrize("seed", range(8))
def test_each_deal_has_the_candidates_that_it_would_have_alone(seed):
    ruleset, random = load_ruleset(), Random(seed)
    cards = ruleset.cards
    deals = [dealt(cards, random) for _ in range(DEALS)]
    hands = {owner: dict.fromkeys(cards.all, 0) for owner in (*PLAYERS, ENVELOPE)}
    for n, owners in enumerate(deals):
        for card, owner in owners.items():
            hands[owner][card] |= 1 << n
    lines = [Saw(("Ada",), tuple(random.sample(cards.all, 6)))]
    for _ in range(3 * seed):
        player, named = random.choice(PLAYERS[1:]), tuple(random.sample(cards.all, 3))
        lines.append(random.choice([Denied(player, named), Answered(player, named, ())]))

    rivals = RivalNotebooks(["Ada"], ruleset, hands, DEALS, random)
    for line in lines:
        rivals.tell(line)
    masks = rivals["Ada"].candidates()
    for n, owners in enumerate(deals):
        found = {card for card in masks if masks[card] >> n & 1}
        assert found == candidates_in_one_deal(cards, owners, lines)
