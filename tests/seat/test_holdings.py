import pytest

from clue_core import End, Roll, Suggest, Use
from tests.seat.seated import labels, scene, seat_in, texts

RULES = """
extends = "classic"
board.marks = { star = [[7, 16]], pit = [[9, 14]] }
dice.omen.faces = ["raven", ""]
counters = { nerve = { start = 30 }, clock = { start = 8, shared = true } }
decks.kit = { deal = 1, cards.Lantern = { count = 9, keep = true, do = [{ steps = 2 }] } }
powers.Nap = { player = ["Miss Scarlett"], uses = 2, cost = { nerve = 5 }, do = ["miss-turn"] }
powers.Bolt = { do = [{ shut = "Lounge" }] }
powers.Dither = { do = [{ choose = { Rest = [{ add = { nerve = 1 } }], Run = ["extra-turn"] } }] }
rules.Star = { on = { pass = "star" }, do = [{ draw = "kit" }] }
rules.Pit = { on = { land = "pit" }, do = [{ add = { nerve = -3 } }] }
"""
BARS = """
from clue_core import hookimpl

@hookimpl
def clue_barred_cards(game, player):
    return ["Rope"]
"""


@pytest.fixture
def game(write):
    places = {"scarlett": (8, 16)}
    return scene(write("rules.toml", RULES), places=places, dice=[1, 2], faces=[{"omen": "raven"}])


def test_counters_and_powers_are_in_everyones_sight(game):
    game.play(Use("Nap"))
    seat = seat_in(game, None)
    assert [it.counters for it in seat.players] == [{"nerve": 25}, {"nerve": 30}, {"nerve": 30}]
    assert seat.shared_counters == {"clock": 8}
    assert [[(it.name, it.left) for it in player.powers] for player in seat.players[:2]] == [
        [("Nap", 1), ("Bolt", None), ("Dither", None)],
        [("Bolt", None), ("Dither", None)],
    ]


def test_a_kept_card_is_mine_to_see_and_others_to_count(game):
    mine, public = seat_in(game), seat_in(game, None)
    assert [(it.name, it.deck, it.left) for it in mine.kept] == [("Lantern", "kit", 1)]
    assert "2" in mine.kept[0].text
    assert (public.kept, [it.holding for it in public.players]) == ((), [1, 1, 1])
    assert "Lantern" not in "".join(texts(public.story))


def test_a_power_is_one_choice_that_says_what_it_does(game):
    seat = seat_in(game)
    assert {*labels(seat)} == {
        "Roll",
        "Use Nap (costs 5 nerve)",
        "Use Bolt",
        "Use Dither",
        "Use Lantern",
        "Accuse",
    }
    nap = next(choice for choice in seat.menu.choices if choice.option == "Nap")
    assert (nap.action, nap.note) == (Use("Nap"), seat.powers[0].text)
    assert "Miss your next turn." in nap.note
    assert seat.menu.default.action == Roll()


def test_the_options_of_a_choice_say_what_they_do(game):
    game.play(Use("Dither"))
    rest, run = seat_in(game).menu.choices
    assert "nerve" in rest.note
    assert "turn" in run.note


def test_the_dice_follow_a_changed_roll(game):
    game.play(Roll(), Use("Lantern"))
    dice = seat_in(game, None).dice
    assert (dice.dice, dice.faces, dice.total) == ((1, 2), {"omen": "raven"}, 5)
    assert dice.text == "The roll is 5. The die “omen” shows “raven”."


def test_a_lit_place_says_what_landing_on_a_mark_does_or_crossing_one(game):
    game.play(Roll())
    moves = seat_in(game).menu.moves
    assert (moves[9, 14].mark, "nerve" in moves[9, 14].note) == ("pit", True)
    assert (moves[5, 16].mark, "kit" in moves[5, 16].note) == (None, True)
    assert moves[10, 15].note == ""


def test_the_event_decks_marks_say_what_they_do():
    settings = [
        "plugins.deck.marks=true",
        'plugins.deck.cards=[{text="Go.", effect="extra-turn"}]',
        'board.marks={"?"=[[9, 14]]}',
    ]
    game = scene(settings=settings, places={"scarlett": (8, 16)}, dice=[2, 1])
    game.play(Roll())
    seat = seat_in(game)
    assert seat.menu.moves[9, 14].note == seat.marks_in_words["?"] != ""


def test_shut_doors(game):
    game.play(Use("Bolt"))
    assert [set(door) for door in seat_in(game, None).shut] == [{"Lounge", (6, 17)}]


def test_a_turn_to_miss_lasts_until_it_is_missed(write):
    game = scene(write("rules.toml", RULES), "cards-only")
    game.play(Use("Nap"), End(), End())
    assert texts(seat_in(game).conditions) == ["You will miss 1 turn."]
    game.play(End())
    assert (game.question.player, seat_in(game).conditions) == ("Colonel Mustard", ())


def test_a_barred_card_is_not_offered(write):
    seat = seat_in(scene("cards-only", plugins=[write("bars.py", BARS)]))
    assert seat.menu.barred == ("Rope",)
    assert "Rope" not in [option.card for option in seat.card_options("suggest")["weapons"]]
    assert "Rope" in [option.card for option in seat.card_options("accuse")["weapons"]]


def test_detectives_are_the_players():
    game = scene("cards-only", settings=['setup.detectives=["Ida", "Max", "Noor"]'], hands={})
    game.play(Suggest(["plum", "rope", "hall"]))
    seat = seat_in(game, "ida")
    assert [player.player for player in seat.players] == ["Ida", "Max", "Noor"]
    assert seat.grid.owners == ("Ida", "Max", "Noor", "envelope")
