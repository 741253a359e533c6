"""Editions with rules of their own, in the two small windows."""

import pytest

from clue_core import data_folder
from clue_terminal.ending import show_ending
from clue_terminal.score_file import EVENING, score_after
from tests.terminal.scripted import Game

SIZES = [(100, 32), (80, 24)]
COLD = """
counters.warmth.start = 4
rules.Frozen = { on = { zero = "warmth" }, do = "out" }
powers.Watch = { cost.warmth = 4, do = "suggest" }
powers.Look = { do = [{ draw = "sky" }] }
decks.sky.cards.Aurora.text = "It glows."
"""
KIT = """
[decks.kit]
deal = 1
cards.Dud = { count = %d, keep = true }
cards.Hush = { count = %d, keep = true, when = "asked", do = "decline" }
"""


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("layers", [("carnival", "fr"), ("frostbound", "de"), ("opera", "en")])
def test_the_board_and_my_token_are_in_sight_whenever_i_am_to_move(layers, size):
    game, checked = Game(layers[0], settings=[f"language={layers[1]}"], size=size), []

    def look_and_ask_for_a_hint(_):
        question = game.table.question
        if question.actions.keys() & {"roll", "move"}:
            rows = [row.plain for row in game.shown.split()][1 - size[1] :]
            token = game.screen.styles.token(question.player).plain
            assert any(row.startswith("   0   2   4") for row in rows)
            assert any(token in row[3:52] for row in rows if row[:2].strip().isdecimal())
            checked.append(question)
        return "hint"

    game.play([look_and_ask_for_a_hint, ""] * 8)
    assert len(checked) > 2


def test_carnival_draws_its_passages():
    board = Game("carnival", size=(100, 32)).play([]).in_sight
    assert all(sign in board for sign in ("»Helt…", "»Waxw…", "»Ghos…", "»Caro…"))


@pytest.mark.parametrize("size", SIZES)
def test_the_notebook_keeps_one_shape(size):
    game = Game(size=size).play(["roll", "lounge", "suggest plum rope", "end", "notes"])
    headings = [row for row in game.shown.plain.splitlines() if "SUSPECT " in row and "/" in row]
    assert len(headings) > 1 and all("WEAPON" in row and "ROOM" in row for row in headings)


@pytest.mark.parametrize(("answer", "out"), [("no", 0), ("yes", 1)])
def test_what_would_put_me_out_asks_first(write, answer, out):
    game = Game("cards-only", write("own.toml", COLD), live=False).play(["use watch", answer])
    assert "This puts you out of the game, by “Frozen”." in game.text
    assert len(game.events("eliminated")) == out


def test_a_drawn_card_is_shown_as_a_card(write):
    game = Game("cards-only", write("own.toml", COLD), size=(130, 32)).play(["use look"])
    assert "╭─ Aurora ─" in game.in_sight and "│ It glows. │" in game.in_sight


@pytest.mark.parametrize(
    "lines", [["rope, hall"], ["11 19"], ["rope", "hall"], ["choose rope hall"]]
)
def test_two_cards_can_be_asked_for_on_one_line(lines):
    game = Game("two-cards", "teams", live=False).play(lines)
    assert game.events("asked_for")[0].cards == ("Rope", "Hall")
    assert "WEAPON 7 Candlestick" in game.text and "Wh partner" in game.text


def test_the_keyboard_goes_round_the_same_with_an_offer_and_without(write):
    def handed_to(toml, answer):
        game = Game("cards-only", write("own.toml", toml), players="human,human,logic", seed=2)
        game.play(["", "suggest plum wrench study", "", "", answer, "", ""])
        return [it.label for it in game.keyboard.prompts if "only you can see" in it.label][:3]

    with_offer = handed_to(KIT % (0, 3), "2")
    assert with_offer == handed_to(KIT % (3, 0), "")
    assert [label.partition(",")[0] for label in with_offer] == [
        "Miss Scarlett",
        "Colonel Mustard",
        "Miss Scarlett",
    ]


def test_a_game_alone_ends_with_why_and_the_score():
    def finished(seed):
        game = Game("solo", "cards-only", players="human", seed=seed, settings=["timer.rounds=1"])
        return game.play(["end", "yes"])

    game = finished(1)
    assert "This is the last turn." in game.text
    score_after(game.table, lambda: 0)
    score = score_after((game := finished(2)).table, lambda: EVENING - 1)
    show_ending(game.screen, game.table, score)
    for fact in ("★ You lose ★", "the last round is over.", "Wins after 2 games: you 0."):
        assert fact in game.in_sight
    assert score_after(finished(3).table, lambda: 3 * EVENING).games == 1


def test_cards_that_i_type_ahead_never_answer_for_another_person(write):
    pick = """
from clue_core import Ask, Turn, hookimpl, OneByOne

def round_the_table(players):
    for player in players:
        yield Ask(player, "Name a card.", ["Rope", "Hall", "Study"])

@hookimpl
def clue_react(game, event):
    if isinstance(event, Turn):
        return [OneByOne(round_the_table(game.players))]
"""
    game = Game("cards-only", plugins=[write("pick.py", pick)], players="human,human", live=False)
    game.play(["rope, hall"])
    assert [(it.player, it.option) for it in game.events("chose")] == [("Miss Scarlett", "Rope")]


@pytest.mark.parametrize(
    "kept",
    [
        b"\xff\x00",
        b"[" * 100_000,
        b"[]",
        b'{"at": "noon", "score": 3}',
        b'{"at": 1%s, "score": {}}' % (b"0" * 400),
        b'{"at": 0, "score": {"games": 1, "wins": {"you": "all"}, "bots": 0, "latest": ""}}',
    ],
    ids=range(6),
)
def test_a_damaged_score_starts_afresh(kept, write):
    write(data_folder() / "score.json", kept)
    game = Game("solo", "cards-only", players="human", settings=["timer.rounds=1"])
    assert score_after(game.play(["end", "yes"]).table, lambda: 0.0).games == 1


@pytest.mark.parametrize("size", [(130, 45), (80, 24)])
def test_a_card_that_was_just_kept_is_explained_once(write, size):
    own = """
    powers.Dip.do = { draw = "tub" }
    decks.tub.cards.Gossip = { keep = true, do = { see = "next" } }
    """
    game = Game(write("own.toml", own), size=size).play(["use dip"])
    assert "use Gossip" in game.text
    assert "\n".join(game.shown.plain.splitlines()[1 - size[1] :]).count("Use it") == 1


@pytest.mark.parametrize("size", [(100, 32), (80, 24), (80, 20)])
def test_a_card_that_is_kept_on_entering_a_room_is_in_sight_once_above_the_prompt(write, size):
    own = """
    rules.Dip = { on = { enter = "Lounge" }, do = { draw = "tub" } }
    decks.tub.cards.Gossip = { keep = true, do = { see = "next" } }
    """
    game = Game(write("own.toml", own), size=size).play(["roll", "lounge"])
    assert "\n".join(game.shown.plain.splitlines()[1 - size[1] :]).count("Use it") == 1
