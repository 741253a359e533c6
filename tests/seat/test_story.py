from random import Random

import pytest

from clue_core import Accuse, End, Lineup, Move, Roll, Show, Suggest, load_ruleset
from clue_seat import SeatView, question_for, reading_time
from tests.seat.seated import ANSWER, scene, seat_in, texts

WRONG = Accuse(["plum", "rope", "study"])
DARK = """
from clue_core import Announce, Rolled, hookimpl

@hookimpl
def clue_react(game, event):
    if isinstance(event, Rolled):
        return [Announce("The lights go out, and somebody screams in the dark.")]
"""


def test_turns_are_numbered():
    game = scene("cards-only")
    game.play(End(), End())
    assert [(line.turn, line.text) for line in seat_in(game, "mustard").last_turns(3)] == [
        (1, "Turn 1: Miss Scarlett."),
        (2, "Turn 2: your turn."),
        (3, "Turn 3: Mrs. White."),
    ]


def test_a_square_is_told_by_its_room_and_can_be_lit():
    game = scene(places={"scarlett": (8, 16)}, dice=[1, 2])
    game.play(Roll(), Move((5, 16)))
    line = seat_in(game, None).story[-1]
    assert (line.text, line.cell) == ("Miss Scarlett walked to a square near the Lounge.", (5, 16))


def test_a_suggestion_is_one_item_with_all_its_answers():
    game = scene(
        "cards-only",
        settings=["disproval.responders=everyone"],
        players=4,
        hands={
            "scarlett": ["scarlett"],
            "mustard": ["green"],
            "white": ["rope"],
            "green": ["white"],
        },
    )
    game.play(Suggest(["green", "rope", "study"]))
    mine, public = seat_in(game).latest_suggestion, seat_in(game, None).latest_suggestion
    assert mine.text == "You suggested Reverend Green with the Rope in the Study."
    assert mine.summary == (
        "Reverend Green passed. Colonel Mustard showed Reverend Green. Mrs. White showed Rope."
    )
    assert [(it.player, it.kind, it.cards) for it in public.answers] == [
        ("Colonel Mustard", "disproved", ()),
        ("Mrs. White", "disproved", ()),
        ("Reverend Green", "passed", ()),
    ]
    assert (public.outcome, public.this_turn, public.turn) == ("disproved", True, 1)
    assert seat_in(game, None).news == []


def test_a_suggestion_is_open_until_its_answer_is_reached():
    game = scene("cards-only")
    events = game.play(Suggest(ANSWER), End())
    seat = SeatView(None, [it for it in game.events[: -len(events)] if it.visible_to(None)])
    states = []
    for event in (event for event in events if event.visible_to(None)):
        seat.read([event])
        item = seat.latest_suggestion
        states.append((item.outcome, item.summary, item.this_turn))
    assert list(dict.fromkeys(states)) == [
        ("open", "Nobody has answered yet.", True),
        ("open", "Colonel Mustard passed.", True),
        ("open", "Colonel Mustard and Mrs. White passed.", True),
        ("undisproved", "Nobody could disprove it.", True),
        ("undisproved", "Nobody could disprove it.", False),
    ]


def test_news_takes_as_long_as_it_takes_to_read(write):
    game = scene(plugins=[write("dark.py", DARK)])
    game.play(Roll())
    rolled, announced = seat_in(game, None).story[-2:]
    assert (rolled.weight, rolled.seconds) == ("minor", 0.4)
    assert (announced.weight, announced.seconds) == ("major", 2.68)
    assert reading_time([announced] * 9) == 10
    assert seat_in(game, None).news == [announced]


def test_news_about_me_stays_until_i_dismiss_it_and_out_stays_for_good():
    game = scene("cards-only")
    game.play(WRONG, End(), End(), End(), End())
    seat = seat_in(game)
    assert [line.event.kind for line in seat.notices] == ["accused", "peeked", "eliminated"]
    seat.dismiss()
    assert seat.notices == []
    assert [condition.kind for condition in seat.conditions] == ["out"]
    assert seat_in(game, "white").notices == []


def test_news_about_me_goes_when_i_act(write):
    game = scene(plugins=[write("dark.py", DARK)], places={"scarlett": (6, 17)})
    game.play(Roll())
    assert texts(seat_in(game).notices) == ["The lights go out, and somebody screams in the dark."]
    game.play(Move("Lounge"))
    assert seat_in(game).notices == []
    assert [line.event.kind for line in seat_in(game).news] == ["moved"]


def test_a_time_out_is_a_notice():
    clock = iter(range(0, 1000, 100))
    ruleset = load_ruleset(settings=["timer.turn=30"])
    table = Lineup(ruleset, "human,logic").table(1, now=lambda: next(clock))
    table.start_clock()
    table.expire()
    table.play_bots()
    seat = SeatView("Miss Scarlett", table.seen_by("Miss Scarlett"))
    assert seat.notices[0].text == "You ran out of time."


def test_people_have_names_and_a_stand_in_shows():
    table = Lineup(load_ruleset(), "human,human,logic", names=["Ann", "Bo"]).table(1)
    table.hand_over("Colonel Mustard", "logic")
    seat = SeatView("Colonel Mustard", table.seen_by("Colonel Mustard"))
    assert "Turn 1: Ann (Miss Scarlett)." in texts(seat.story)
    assert (seat.status, seat.grid.headings["Miss Scarlett"]) == ("Ann's turn.", "Ann")
    assert [(it.name, it.stand_in) for it in seat.players] == [
        ("Ann", None),
        ("Bo", "logic"),
        (None, None),
    ]
    assert texts(seat.conditions) == ["A bot (logic) is playing for you."]


def test_the_result():
    game = scene("cards-only")
    game.play(Accuse(ANSWER))
    assert [seat_in(game, who).status for who in ("scarlett", None)] == [
        "You win!",
        "Miss Scarlett wins.",
    ]


def test_a_shown_card_is_in_no_bystanders_seat():
    game = scene("cards-only", "holder-chooses")
    game.play(Suggest(["green", "revolver", "study"]))
    asked = question_for("Mrs. White", game.question)
    assert dict(asked.actions) == {"show": ()}
    seats = []
    for card in ("green", "revolver"):
        game = scene("cards-only", "holder-chooses")
        game.play(Suggest(["green", "revolver", "study"]), Show(card))
        seat = seat_in(game, "white")
        seats.append((texts(seat.story), seat.suggestions, seat.grid, seat.status, seat.news))
    assert seats[0] == seats[1]


@pytest.mark.parametrize("language", ["en", "fr", "es", "de"])
@pytest.mark.parametrize("layer", ["classic", "opera", "carnival", "frostbound"])
def test_a_game_can_be_played_from_its_menus_in_whole_sentences(layer, language):
    ruleset = load_ruleset(layer, settings=[f"language={language}", "timer.rounds=6"])
    table, random = Lineup(ruleset, "human,human,human").table(language), Random(1)
    seats, read = {you: SeatView(you) for you in table.players}, 0
    while table.question:
        for you, seat in seats.items():
            seat.read(table.seen_by(you, read))
            seat.ask(question_for(you, table.question))
            said = [seat.status, seat.stakes, *seat.grid.facts, *seat.marks_in_words.values()]
            said += texts([*seat.conditions, *seat.news, *seat.kept, *seat.suggestions])
            assert "{" not in "".join(said)
        seat, read = seats[table.question.player], len(table.events)
        menu = seat.menu
        assert "{" not in "".join([*labels_and_notes(menu), *menu.missing.values()])
        cards = [random.choice(pool).card for pool in seat.card_options("suggest").values()]
        actions = [it.action or Suggest(cards) for it in menu.choices if it.kind != "accuse"]
        table.act(random.choice(actions + [Move(route.to) for route in menu.routes[:1]]))


def labels_and_notes(menu):
    for item in (*menu.choices, *menu.moves.values()):
        yield from (item.label, item.note)
