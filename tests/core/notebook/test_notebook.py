import pytest

from clue_core import (
    ASIDE,
    ENVELOPE,
    FACE_UP,
    Accuse,
    Cards,
    Contradiction,
    End,
    Gave,
    Knowledge,
    Received,
    Revealed,
    Suggest,
)
from clue_core.testing import Scene

SCARLETT, MUSTARD, WHITE, PLUM = "Miss Scarlett", "Colonel Mustard", "Mrs. White", "Professor Plum"
CARDS = Cards(("s1", "s2", "s3"), ("w1", "w2", "w3"), ("r1", "r2", "r3"))


def scene_with(*settings):
    hands = {"scarlett": ["knife", "hall"], "mustard": ["rope", "study"]}
    return Scene(
        hands=hands, envelope=["plum", "wrench", "lounge"], settings=["board=false", *settings]
    )


def knowing(**sizes):
    return Knowledge(CARDS, sizes or {"A": 2, "B": 2, "C": 2})


def test_it_crosses_off_own_cards_and_those_shown_and_says_who_showed():
    scene = scene_with()
    scene.play(Suggest(["plum", "rope", "hall"]))
    assert scene.notebook("scarlett").seen == {"Knife": SCARLETT, "Hall": SCARLETT, "Rope": MUSTARD}
    assert scene.notebook("mustard").shown_to == {
        SCARLETT: {"Rope"},
        MUSTARD: {"Rope"},
        WHITE: set(),
    }
    assert "Rope" not in scene.notebook("white").seen


def test_the_ranking_proves_what_the_holder_lacks():
    scene = scene_with()
    scene.play(Suggest(["plum", "rope", "study"]))
    knowledge = scene.notebook("scarlett").knowledge
    assert knowledge.possible_owners(PLUM) == [WHITE, ENVELOPE]
    assert knowledge.possible_owners("Study") == [MUSTARD, WHITE, ENVELOPE]


def test_an_undisproved_card_may_be_in_the_suggesters_hand():
    scene = scene_with()
    scene.play(Suggest(["plum", "knife", "hall"]))
    notebook = scene.notebook("mustard")
    [entry] = notebook.suggestions
    assert (entry.passed, entry.disproved, entry.undisproved) == ([MUSTARD, WHITE], [], True)
    assert notebook.knowledge.possible_owners(PLUM) == [SCARLETT, ENVELOPE]
    assert scene.notebook("scarlett").knowledge.owner(PLUM) == ENVELOPE


def test_who_disproved_holds_one_and_a_pass_tells_which():
    scene = scene_with()
    scene.play(Suggest(["plum", "rope", "hall"]), End(), End())
    assert scene.notebook(None).knowledge.clauses == [(MUSTARD, (PLUM, "Rope", "Hall"))]
    scene.play(End(), Suggest(["plum", "knife", "hall"]))
    assert scene.notebook(None).knowledge.owner("Rope") == MUSTARD


def test_a_wrong_accusation_rules_out_that_combination_and_the_accuser_knows_all():
    scene = scene_with()
    scene.play(Accuse(["plum", "wrench", "library"]))
    assert scene.notebook("mustard").knowledge.ruled_out == [(PLUM, "Wrench", "Library")]
    assert scene.notebook("scarlett").knowledge.solution == (PLUM, "Wrench", "Lounge")


def test_face_up_cards_have_no_owner():
    scene = Scene(players=4, settings=["setup.leftovers=face-up"])
    notebook = scene.notebook(None)
    assert notebook.seen == dict.fromkeys(scene.game.face_up, FACE_UP)
    assert notebook.knowledge.possible_owners(scene.game.face_up[0]) == []


def test_a_disproval_may_be_with_a_card_already_known():
    knowledge = knowing()
    knowledge.has("A", ["s1"])
    knowledge.lacks("A", ["r1"])
    knowledge.has_one_of("A", ["s1", "w1", "r1"])
    assert (knowledge.owner("w1"), knowledge.clauses) == (None, [])


def test_a_full_hand_has_no_other_cards():
    knowledge = knowing()
    knowledge.has("A", ["s1", "w1"])
    assert knowledge.may_hold("A") == ["s1", "w1"]


def test_an_owner_with_just_enough_possible_cards_has_them():
    knowledge = knowing()
    knowledge.lacks("B", ["s1", "s2", "s3", "w1", "w2", "w3", "r1"])
    assert knowledge.holds("B") == ["r2", "r3"]


def test_the_last_card_of_a_category_is_in_the_envelope():
    knowledge = knowing()
    knowledge.has("A", ["s1"])
    knowledge.has("B", ["s2"])
    assert (knowledge.owner("s3"), knowledge.solution) == (ENVELOPE, None)


def test_a_wrong_accusation_with_two_cards_right_clears_the_third():
    knowledge = knowing()
    knowledge.rule_out(["s1", "w1", "r1"])
    knowledge.has(ENVELOPE, ["s1", "w1"])
    assert knowledge.may_hold(ENVELOPE) == ["s1", "w1", "r2", "r3"]


def test_a_card_that_no_player_holds_may_be_set_aside():
    knowledge = knowing(A=2, B=2)
    knowledge.lacks("A", ["s1"])
    knowledge.lacks("B", ["s1"])
    assert knowledge.possible_owners("s1") == [ASIDE, ENVELOPE]


@pytest.mark.parametrize(
    "events",
    [
        [Gave(None, WHITE, 1)],
        [Gave(MUSTARD, WHITE, 1), Received(WHITE, None, ("Rope",))],
        [Revealed(None, ("Rope",))],
    ],
)
def test_no_card_comes_from_those_set_aside_where_there_are_none(events):
    with pytest.raises(Contradiction, match="set aside, and there are none"):
        scene_with().notebook(None).read(events)


def test_a_copy_takes_facts_of_its_own():
    knowledge = knowing()
    knowledge.copy().has("A", ["s1"])
    assert knowledge.owner("s1") is None


@pytest.mark.parametrize(
    "facts",
    [
        [("has", "A", ["s1"]), ("has", "B", ["s1"])],
        [("has", "A", ["s1", "s2", "w1"])],
        [("has", ENVELOPE, ["s1", "s2"])],
        [("lacks", "A", ["s1", "w1"]), ("has_one_of", "A", ["s1", "w1"])],
        [("has", ENVELOPE, ["s1", "w1", "r1"]), ("rule_out", ["s1", "w1", "r1"])],
    ],
)
def test_facts_that_cannot_all_be_true(facts):
    knowledge = knowing()
    for method, *arguments in facts:
        getattr(knowledge, method)(*arguments)
    for _ in range(2):
        with pytest.raises(Contradiction):
            knowledge.owner("r3")
