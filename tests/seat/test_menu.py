import pytest

from clue_core import Accuse, End, Lineup, Move, Passage, Roll, Show, Suggest, load_ruleset
from clue_seat import SeatView
from tests.seat.seated import ANSWER, labels, scene, seat_in, texts


def kinds(seat):
    return [condition.kind for condition in seat.conditions]


def test_a_turn_begins_with_a_roll():
    seat = seat_in(scene())
    assert (seat.status, labels(seat)) == ("Your turn.", ["Roll", "Accuse"])
    assert (seat.menu.default.action, seat.menu.missing) == (Roll(), {})


def test_only_the_player_who_is_asked_has_a_menu():
    seat = seat_in(scene(), "mustard")
    assert (seat.menu, seat.question) == (None, None)
    assert (seat.status, seat.waiting_for) == ("Miss Scarlett's turn.", "Miss Scarlett")


@pytest.mark.parametrize(("players", "seed"), [("human", 11), ("human:peacock", 16)])
def test_every_room_is_in_reach_or_has_a_route(players, seed):
    table = Lineup(load_ruleset(), f"{players},logic,logic,logic").table(seed)
    table.play_bots()
    table.act(Roll())
    seat = SeatView(table.question.player, table.seen_by(table.question.player))
    seat.ask(table.question)
    reached = [place for place in seat.menu.moves if isinstance(place, str)]
    here = [place for place in [seat.places[seat.you]] if isinstance(place, str)]
    far = [route.room for route in seat.menu.routes]
    assert sorted([*reached, *here, *far]) == sorted(table.ruleset.cards.rooms)
    assert all(route.to in seat.menu.moves for route in seat.menu.routes)


def test_the_way_from_the_ballroom_to_the_study_is_the_kitchens_passage():
    game = scene(places={"scarlett": "Ballroom"}, dice=[4, 5])
    game.play(Roll())
    route = next(route for route in seat_in(game).menu.routes if route.room == "Study")
    assert (route.to, route.turns, route.label) == ("Kitchen", 1, "about 1 more turn")


def test_the_default_heads_on_for_a_goal():
    game = scene(dice=[1, 2])
    game.play(Roll())
    seat = seat_in(game)
    assert seat.menu.default is None
    seat.goal = "Hall"
    route = next(route for route in seat.menu.routes if route.room == "Hall")
    assert (seat.menu.default.label, seat.menu.default.action) == (
        "Head for the Hall",
        Move(route.to),
    )
    assert seat.menu.moves[route.to].label.startswith("A square near the ")


def test_a_player_who_is_blocked_in_is_told():
    game = scene(places={"scarlett": "Lounge", "mustard": (6, 17)}, dice=[3, 4])
    assert kinds(seat_in(game)) == []
    game.play(Roll())
    seat = seat_in(game)
    assert texts(seat.conditions) == [
        "You are blocked in: this roll leads nowhere, so you stay where you are."
    ]
    assert (labels(seat), seat.menu.default.action) == (["End turn", "Accuse"], End())


def summoned(*settings):
    game = scene(places={"scarlett": (6, 17)}, dice=[1, 2], settings=settings)
    game.play(Roll(), Move("Lounge"), Suggest(["mustard", "knife", "lounge"]))
    return game


def test_a_summoned_player_is_told_until_they_act():
    game = summoned()
    assert texts(seat_in(game, "mustard").conditions) == [
        "You were called to the Lounge. On your turn you may suggest there without moving."
    ]
    game.play(End())
    seat = seat_in(game, "mustard")
    assert kinds(seat) == ["summoned"]
    assert seat.menu.default.kind == "suggest"
    game.play(Roll())
    assert kinds(seat_in(game, "mustard")) == []


def test_a_summons_that_earns_nothing_promises_nothing():
    assert kinds(seat_in(summoned("suggestion.when_summoned=false"), "mustard")) == []


def test_staying_warns_of_the_suggestion_that_it_throws_away():
    game = summoned()
    game.play(End())
    stay = seat_in(game, "mustard").menu.choices[-2]
    assert stay.label == "Stay"
    assert stay.warning == "Ending your turn gives up the suggestion that you may make now."
    assert seat_in(summoned()).menu.choices[0].warning == ""


def test_a_missing_accusation_has_its_reason():
    seat = seat_in(scene(settings=['accusation.where=["Hall"]']))
    assert seat.menu.missing == {"accuse": "Accusations are made in the Hall."}


def test_a_missing_suggestion_has_its_reason_in_a_room_only():
    assert (
        "earns no suggestion" in seat_in(scene(places={"scarlett": "Hall"})).menu.missing["suggest"]
    )
    assert seat_in(summoned()).menu.missing == {}


def test_everyone_knows_who_is_choosing_a_card_and_not_from_which():
    game = scene("cards-only", "holder-chooses")
    game.play(Suggest(["green", "revolver", "study"]))
    for player in ("scarlett", "white", None):
        seat = seat_in(game, player)
        assert seat.status == "Waiting for Colonel Mustard to choose a card to show."
        assert (seat.waiting_for, seat.question) == ("Colonel Mustard", None)
    holder = seat_in(game, "mustard")
    assert holder.status == "Which card do you show to Miss Scarlett?"
    assert (labels(holder), holder.menu.default) == (["Reverend Green", "Revolver"], None)


def test_a_card_that_was_seen_before_is_pointed_out_and_shown_again():
    game = scene("cards-only", "holder-chooses", settings=["suggestion.again=always"])
    asking = Suggest(["green", "revolver", "study"])
    game.play(asking, Show("revolver"), End(), End(), End(), asking)
    seat = seat_in(game, "mustard")
    assert [choice.note for choice in seat.menu.choices] == ["", "seen before"]
    assert seat.automatic_answer() == Show("Revolver")
    assert seat.hand["Revolver"] == ("Miss Scarlett",)


def test_when_the_notes_prove_it_the_default_is_to_accuse():
    game = scene("cards-only")
    game.play(Suggest(ANSWER))
    seat = seat_in(game)
    assert (seat.solution, seat.menu.default.kind) == (ANSWER, "accuse")
    assert texts(seat.conditions) == [
        "Your notes prove it: Professor Plum with the Wrench in the Study."
    ]
    unaided = seat_in(game, notes="seen")
    assert (unaided.solution, unaided.menu.default, unaided.conditions) == (None, None, ())


def test_a_proof_says_where_to_go():
    game = scene(settings=['accusation.where=["Hall"]'], places={"scarlett": "Kitchen"})
    game.play(Passage("Study"), Suggest(ANSWER))
    assert seat_in(game).conditions[0].text.endswith(" Go to the Hall to accuse.")


def test_with_the_proof_the_default_move_is_towards_the_room_to_accuse_from():
    settings = ['accusation.where=["Ballroom"]']
    places = {"scarlett": "Kitchen", "mustard": "Hall", "white": "Hall"}
    game = scene(settings=settings, places=places, dice=[1, 2])
    game.play(Passage("Study"), Suggest(ANSWER), End(), End(), End(), Roll())
    assert seat_in(game).menu.default.label == "Head for the Ballroom"


def test_warnings_before_a_foolish_accusation():
    game = scene("cards-only")
    game.play(Suggest(["green", "knife", "kitchen"]))
    seat = seat_in(game)
    seat.mark("Hall", "envelope", "no")
    assert seat.accusation_warnings(["Reverend Green", "Knife", "Hall"]) == [
        "You hold Knife, so that card cannot be in the envelope.",
        "Your notebook rules out Reverend Green.",
        "You have crossed off Hall yourself.",
    ]
    assert seat.accusation_warnings(ANSWER) == []
    assert seat.stakes == "If you are wrong, you are out."
    assert [(it.card, it.label) for it in seat.card_options("accuse")["suspects"][2:5]] == [
        ("Mrs. White", "yours"),
        ("Reverend Green", "ruled out"),
        ("Mrs. Peacock", ""),
    ]


def test_an_accusation_that_has_failed_is_warned_of():
    game = scene("cards-only")
    game.play(Accuse(["plum", "rope", "study"]))
    assert seat_in(game, "mustard").accusation_warnings(["Professor Plum", "Rope", "Study"]) == [
        "That accusation has been made already, and it was wrong."
    ]


@pytest.mark.parametrize(
    ("goal", "default"), [("Ballroom", "Passage to the Conservatory"), ("Hall", "Roll")]
)
def test_a_goal_is_kept_through_a_passage(goal, default):
    seat = seat_in(scene(places={"scarlett": "Lounge"}))
    seat.goal = goal
    assert seat.menu.default.label == default
