"""Proofs, conflicts and arguments on a small deck, against a list of every deal."""

from functools import cache
from itertools import combinations, product

from hypothesis import given, settings
from hypothesis import strategies as st

from clue_assistant import Casebook, Evidence, Fact
from clue_assistant.argument import Argument, ProofStep
from clue_assistant.statements import Statements
from clue_core import ENVELOPE, Cards, Knowledge, Ruleset, Wording
from clue_odds import find_deal

CARDS = Cards(("s1", "s2", "s3"), ("w1", "w2", "w3"), ("r1", "r2", "r3"))
START = Knowledge(CARDS, {"A": 2, "B": 2, "C": 2})
STATEMENTS = Statements(Wording(Ruleset()))
SOLUTIONS = list(product(*CARDS.categories.values()))


def every_deal():
    for sealed in SOLUTIONS:
        rest = [card for card in CARDS.all if card not in sealed]
        for first in combinations(rest, 2):
            for second in combinations([card for card in rest if card not in first], 2):
                hands = {ENVELOPE: sealed, "A": first, "B": second}
                held = {card: owner for owner, hand in hands.items() for card in hand}
                yield dict.fromkeys(rest, "C") | held


DEALS = list(every_deal())
EVERY = frozenset(range(len(DEALS)))


@cache
def where_true(fact):
    """The numbers of the deals in which a fact holds."""
    held = [holding(fact.owner, card) for card in fact.cards]
    some, every = frozenset.union(*held), frozenset.intersection(*held)
    return {"has": every, "lacks": EVERY - some, "has_one_of": some}.get(fact.kind, EVERY - every)


@cache
def holding(owner, card):
    return frozenset(n for n, deal in enumerate(DEALS) if deal[card] == owner)


def agreeing(entries):
    return EVERY.intersection(*(where_true(entry.facts[0]) for entry in entries))


def cited(proof):
    return [step.source for step in proof if isinstance(step.source, Evidence)]


def facts(kind, least, most):
    cards = st.lists(st.sampled_from(CARDS.all), min_size=least, max_size=most, unique=True)
    return st.builds(Fact, st.just(kind), st.sampled_from(START.owners), cards.map(tuple))


WRONG = st.builds(Fact, st.just("rule_out"), st.just(ENVELOPE), st.sampled_from(SOLUTIONS))
FACTS = st.one_of(facts("has", 1, 1), facts("lacks", 1, 3), facts("has_one_of", 2, 3), WRONG)
CASEBOOKS = st.lists(FACTS, min_size=5, max_size=14).map(
    lambda found: Casebook(START, tuple(Evidence(n, (fact,)) for n, fact in enumerate(found, 1)))
)


@settings(max_examples=100)
@given(CASEBOOKS)
def test_a_conflict_is_the_first_and_has_no_entry_to_spare(casebook):
    conflict, deals = casebook.conflict(), agreeing(casebook.entries)
    assert bool(conflict) == (not deals)
    if deals:
        assert DEALS.index(find_deal(casebook.knowledge())) in deals
        return
    assert not agreeing(conflict)
    assert agreeing(casebook.entries[: conflict[-1].line - 1])
    assert all(agreeing([it for it in conflict if it is not spared]) for spared in conflict)


@given(CASEBOOKS)
def test_each_conclusion_of_an_argument_follows_from_the_entries_that_it_cites(casebook):
    argument = Argument(START, [ProofStep(it, it.facts[0]) for it in casebook.entries], STATEMENTS)
    if argument.clash:
        assert not agreeing(cited(argument.clash.proof))
    for fact, proof in argument.proofs.items():
        assert agreeing(cited(proof)) <= where_true(fact)


@given(CASEBOOKS, st.sampled_from(CARDS.all))
def test_why_claims_the_owner_exactly_when_every_deal_agrees(casebook, card):
    if owners := {DEALS[n][card] for n in agreeing(casebook.entries)}:
        claims = [STATEMENTS.facts([Fact("has", owner, (card,))]) for owner in owners]
        assert (casebook.why(card)[0] in claims) == (len(owners) == 1)
