"""Notes of cards that change hands, refusals, questions and missed answers."""

from collections import Counter
from itertools import pairwise
from pathlib import Path

import pytest

import clue_core as clue
from clue_assistant import Fact, NotesFile
from clue_assistant.argument import Argument, ProofStep
from clue_assistant.statements import Statements
from clue_core import ASIDE, ENVELOPE, BadFile, GameOptions
from tests.assistant.notes import CARDS, notes
from tests.odds.moving_cards import Twin, random_game

SOUTH_HAS = 'player = "South", has = "Wrench"'
UNSEEN = 'player = "South", gave = 1, to = "East"'


@pytest.fixture
def read(write):
    return lambda *entries, **more: NotesFile(Path(write("n.toml", notes(*entries, **more)))).notes


def noted(events):
    """Each entry that a person would make, with the events that it stands for."""
    starts = ("suggested", "asked_for", "gave", "guilt", "accused", "revealed", "ended", "peeked")
    cuts = [n for n, event in enumerate(events) if event.kind in starts]
    for first, *rest in (events[a:b] for a, b in pairwise(cuts)):
        match first:
            case clue.Suggested(by, cards) | clue.AskedFor(by, cards):
                holders = [it.player for it in rest if it.kind == "disproved"]
                shown = {it.player: it.cards for it in rest if it.kind == "shown"}
                entry = {
                    "by": by,
                    "suggested" if first.kind == "suggested" else "asked": cards,
                    "declined": [it.player for it in rest if it.kind == "declined"],
                    "disproved_by": holders,
                    "shown": [shown.get(holder, ()) for holder in holders],
                }
            case clue.Gave(giver, to, count):
                cards = next((it.cards for it in rest if it.kind == "received"), count)
                entry = {"player": giver or ASIDE, "gave": cards, "to": to}
            case clue.Guilt(player, guilty):
                entry = {"player": ENVELOPE, "has" if guilty else "lacks": player}
            case _:
                return
        yield entry, [first, *rest]


def is_true(fact, world):
    held = [world[card] == fact.owner for card in fact.cards]
    return all(held) if fact.kind == "has" else not any(held)


@pytest.mark.parametrize("seed", range(16))
def test_the_odds_and_every_argument_agree_with_the_twin(seed, write, tmp_path):
    scene = random_game(seed, write, teams=False)
    me = [None, "Ann", "Bob", "Cy"][seed % 4]
    events = scene.seen_by(me)
    dealt = next(n for n, event in enumerate(events) if event.kind == "began") + 1
    notebook, twin = clue.Notebook(me, events[:dealt]), Twin(events)
    for event in events[:dealt]:
        twin.read(event)
    ruleset = scene.ruleset
    settings = (
        f"setup.set_aside={ruleset.setup.set_aside}",
        f"disproval.responders={ruleset.disproval.responders}",
    )
    table = {"players": notebook.players, "me": me, "hand": notebook.hand if me else None}
    table["hand_sizes"] = [notebook.knowledge.sizes[it] for it in notebook.players]
    rules = GameOptions((str(tmp_path / "nine.toml"),), settings=settings)
    file = NotesFile.start(tmp_path / "n.toml", rules, table)
    sealable = set(ruleset.cards.all)
    for entry, happened in noted(events):
        for event in happened:  # At a real table, no ranking proves what a holder lacks.
            if event.kind != "lacked":
                twin.read(
                    clue.Revealed(event.player, event.cards) if event.kind == "shown" else event
                )
        file.save(now := file.with_entry(entry))
        assert not now.conflict
        counts = Counter(pair for world in twin.worlds for pair in world.items())
        for (card, owner), count in counts.items():
            assert now.odds.of(card, owner) > 0
            assert now.seen.get(card, owner) == owner
            assert (card in now.held) == (owner == me)
            if not now.caveat:
                assert now.odds.of(card, owner) == pytest.approx(count / len(twin.worlds))
        was, sealable = sealable, {it for it in sealable if now.odds.of(it, ENVELOPE)}
        assert not any(now.odds.of(it, ENVELOPE) for it in ruleset.cards.all if it not in was)

        book = now.casebook
        given = [ProofStep(it, fact, it.stage) for it in book.entries for fact in it.facts]
        argument = Argument(book.start, given, Statements(now.words), book.handovers)
        assert argument.clash is None
        assert all(is_true(fact, world) for fact in argument.proofs for world in twin.worlds)
    for card in ruleset.cards.all:
        claim = file.notes.casebook.why(card)[0]
        for owner, share in file.notes.odds.cards[card].items():
            assert (claim == file.notes.casebook.tell([Fact("has", owner, (card,))])) == (
                share == 1
            )


def test_a_card_that_is_seen_to_move_keeps_the_odds_exact(read):
    after = read('player = "North", gave = "Rope", to = "East"')
    assert (after.odds.of("Rope", "East"), after.caveat) == (1, None)
    assert after.showing("South", ["Rope"]) is None
    assert after.casebook.why("Rope") == [
        "East holds Rope.",
        "Line 5: You gave Rope to East. So East holds Rope.",
    ]


def test_a_card_that_i_got_is_shown_to_its_giver_again(read):
    after = read('player = "East", gave = "Wrench", to = "me"')
    assert after.showing("East", ["Rope", "Wrench"])[0] == "Wrench"


def test_after_an_unseen_move_a_card_is_with_one_of_the_two(read):
    after = read(SOUTH_HAS, UNSEEN)
    assert [it for it, share in after.odds.cards["Wrench"].items() if share] == ["East", "South"]
    assert after.caveat == "The odds are not exact, since cards have changed hands unseen."
    assert after.casebook.why("Wrench")[1:] == [
        "Cards have changed hands, so each step tells where they lay at its own time.",
        "Line 5: South holds Wrench.",
    ]


def test_a_proof_goes_through_a_move(read):
    after = read(SOUTH_HAS, UNSEEN, 'player = "South", lacks = "Wrench"')
    claim, *steps = after.casebook.why("Wrench")
    assert claim == "East holds Wrench."
    assert steps[1:] == [
        "Line 5: South holds Wrench.",
        "Line 6: South gave East a card, unseen.",
        "Line 7: South does not hold Wrench.",
        "That leaves one place for Wrench. So East holds Wrench.",
    ]


@pytest.mark.parametrize(
    ("entries", "lines"),
    [
        ([SOUTH_HAS, 'player = "East", gave = "Wrench", to = "South"'], [5, 6]),
        ([SOUTH_HAS, 'player = "East", has = "Wrench"', UNSEEN], [5, 6]),
        ([SOUTH_HAS, UNSEEN, 'player = "envelope", has = "Wrench"'], [5, 7]),
        ([SOUTH_HAS, UNSEEN, 'player = "East", has = "Wrench"'], []),
        (['player = "me", gave = "Wrench", to = "East"'], [3, 5]),
    ],
)
def test_a_conflict_is_found_on_either_side_of_a_move(read, entries, lines):
    after = read(*entries)
    assert [entry.line for entry in after.conflict] == lines
    assert not after.before_conflict.conflict
    if lines:
        assert "impossible" in after.casebook.why_not(after.conflict)[-1]


def test_a_card_is_taken_from_those_set_aside(read):
    more = 'set = "setup.set_aside=3"\nhand_sizes = [6, 5, 4]'
    after = read('player = "aside", gave = "Wrench", to = "South"', more=more)
    assert (after.knowledge.sizes[ASIDE], after.knowledge.owner("Wrench")) == (2, "South")


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ('player = "me", gave = 1, to = "East"', "so name it"),
        ('player = "East", gave = 7, to = "South"', "East has 6 cards."),
        ('player = "East", gave = 0, to = "South"', "At least one card"),
        ('player = "East", gave = 1', "to one other player"),
        ('player = "envelope", gave = 1, to = "East"', "to one other player"),
        (f'by = "East", {CARDS}, declined = "South", disproved_by = "South"', "cannot both"),
        ('by = "East", asked = "Rope", of = "South", disproved_by = "me"', "North is not among"),
    ],
)
def test_an_entry_that_makes_no_sense_is_refused_at_its_line(read, entry, message):
    with pytest.raises(BadFile, match=f"n.toml:5: .*{message}"):
        read(entry)


def test_a_refusal_tells_nothing_of_a_hand(read):
    after = read(f'by = "me", {CARDS}, declined = "East"')
    assert after.knowledge.possible_owners("Wrench") == ["East", ENVELOPE]
    assert after.tell(after.log[0]).endswith("East refused to answer. South passed.")
    assert not after.undisproved


def test_a_question_to_one_player_tells_nothing_of_the_others(read):
    after = read('by = "me", asked = ["Wrench", "Revolver"], of = "South"')
    assert after.knowledge.possible_owners("Revolver") == ["East", ENVELOPE]


def test_a_missed_answer_proves_only_that_somebody_holds_a_card(read):
    after = read('by = "me", suggested = ["plum", "Rope", "Lounge"], disproved_by = "?"')
    assert after.knowledge.possible_owners("Lounge") == ["East", "South"]
    assert "does not say who" in after.caveat


def test_a_missed_answer_that_can_only_have_been_mine_is_no_conflict(read):
    after = read('by = "South", suggested = ["Green", "Rope", "Lounge"], disproved_by = "?"')
    assert (after.conflict, after.caveat) == ([], None)


def test_a_conflict_names_the_hand_sizes_only_if_they_matter(read):
    five = 'player = "East", has = ["Wrench", "Revolver", "Lounge", "Kitchen", "Library"]'
    more = 'player = "East", has = ["Green", "Mustard"]'
    with pytest.raises(BadFile, match=":1: Every entry may be right, and the hand sizes"):
        read(five, more).check()
    assert read(SOUTH_HAS, 'player = "East", has = "Wrench"').miscount is None
