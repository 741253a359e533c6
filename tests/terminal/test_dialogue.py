from itertools import chain
from random import Random

import pytest

from clue_seat import SeatView
from clue_terminal.ending import show_ending
from clue_terminal.notebook_grid import NotebookGrid
from clue_terminal.verbs import COMMANDS
from tests.terminal.scripted import Game, by_hints

TO_THE_LOUNGE = ["roll", "move lounge"]
ASKER = """
from clue_core import Ask, Turn, hookimpl

@hookimpl
def clue_react(game, event):
    if isinstance(event, Turn):
        return [Ask(event.player, "Tea or [red]cake?", ["tea", "2", "end"])]
"""


def piped(*layers, **more):
    return Game(*layers, live=False, **more)


@pytest.mark.parametrize(
    ("lines", "ranking"),
    [
        (["suggest plum rope"], ("Professor Plum", "Rope", "Lounge")),
        (["s lounge, rope plum"], ("Lounge", "Rope", "Professor Plum")),
        (["suggest", "6", "notes", "spoon", "pipe"], ("Professor Plum", "Lead Pipe", "Lounge")),
        (["suggest pl wre"], ("Professor Plum", "Wrench", "Lounge")),
        (["suggest", "rev", "rev"], ("Reverend Green", "Revolver", "Lounge")),
        (["suggest knife", "green"], ("Knife", "Reverend Green", "Lounge")),
    ],
)
def test_the_order_typed_is_the_order_preferred(lines, ranking):
    game = piped().play([*TO_THE_LOUNGE, *lines])
    assert game.events("ranked")[0].cards == ranking
    assert "Order matters: you are shown the first card you name" in game.text


def test_nothing_is_said_of_order_where_the_holder_chooses():
    assert "order" not in piped("holder-chooses").play(TO_THE_LOUNGE).text.lower()


@pytest.mark.parametrize(
    ("typed", "to"),
    [
        ("move 7,17", None),
        ("move 8,17", (8, 17)),
        ("8 17", (8, 17)),
        ("go row 8, column 17", (8, 17)),
        ("move to the Lounge", "Lounge"),
        ("lounge", "Lounge"),
        ("move dining", (8, 17)),
        ("move hall", (7, 14)),
        ("move into lou", "Lounge"),
        ("lou", "Lounge"),
        ("move lounge hall", None),
    ],
)
def test_moves(typed, to):
    moves = piped().play(["roll", typed]).events("moved")
    assert [move.to for move in moves] == [to] * bool(to)


def test_enter_goes_on_toward_a_far_room():
    game = piped().play(["", "kitchen", "", "", ""])
    defaults = [prompt.default for prompt in game.keyboard.prompts]
    assert defaults[:5] == ["roll", "", "end", "roll", "move Kitchen"]


@pytest.mark.parametrize(
    ("lines", "refusal"),
    [
        (["end"], "Rule 6: A player in a corridor must roll."),
        (["move hall"], "Rule 7: Roll the dice before you move."),
        (["suggest"], "Rule 13: Suggestions are made in a room."),
        (["passage"], "Rule 12: No secret passage leads from here."),
        (["show rope"], "Rule 17: Nobody is waiting for your answer."),
        (["roll", "roll"], "Rule 8: You have rolled, so you must move."),
        ([*TO_THE_LOUNGE, "suggest plum rope hall"], "Rule 13: A suggestion names the room that"),
        ([*TO_THE_LOUNGE, "suggest plum green"], "Rule 13: Name one card of each kind"),
        (["rol1"], 'There is no command "rol1". Did you mean "roll"?'),
        (["h"], '"h" could be hint or help.'),
        (["lounge"], "Rule 7: Roll the dice before you move."),
        ([*TO_THE_LOUNGE, "lounge"], "You are in the Lounge already, and your move is made."),
        ([*TO_THE_LOUNGE, "the hall"], "Rule 6: A turn has one move"),
        ([*TO_THE_LOUNGE, "8,17"], "Rule 6: A turn has one move"),
        ([*TO_THE_LOUNGE, "plum rope"], "Professor Plum is a card. Begin the line with a command"),
        (["use wings"], "You have no such power or kept card to use now."),
        (["return"], "No bot is playing for anyone."),
        (["skip"], "Only a player who is out can skip"),
    ],
)
def test_a_refusal_names_its_rule(lines, refusal):
    assert refusal in piped().play(lines).text


@pytest.mark.parametrize(
    "lines",
    [["accuse plum rope hall", "no"], ["accuse plum rope hall", ""], ["accuse", "plum", "back"]],
)
def test_backing_out_changes_nothing(lines):
    game = piped().play(lines)
    assert game.table.events[-1].kind == "turn"
    assert "Nothing has changed." in game.text


@pytest.mark.parametrize(
    "asking", [["suggest"], ["accuse", "plum", "rules 17"], ["accuse plum rope hall"]]
)
def test_a_command_at_a_follow_up_question_is_obeyed(asking):
    game = piped().play([*TO_THE_LOUNGE, *asking, "end"])
    assert len(game.events("turn")) == 5
    assert "Miss Scarlett" not in [
        it.player for it in game.events("suggested") + game.events("accused")
    ]
    assert "There is no" not in game.text


def test_a_card_that_shares_a_word_with_a_command_answers_a_follow_up(write):
    theme = write("theme.toml", 'extends = "classic"\nrename = { Knife = "Candle End" }')
    game = piped(theme).play([*TO_THE_LOUNGE, "suggest plum", "end"])
    assert game.events("suggested")[0].cards[1] == "Candle End"


def test_the_nearest_room_is_signposted_though_it_is_crossed_off():
    text = piped().play(["mark dining", "mark hall", "roll"]).text
    assert "A roll of 9 reaches: Lounge. Or walk to a square marked *." in text
    assert (
        "Or head for: ×Dining Room (1 turn), Conservatory (1 turn), Library (2 turns) move" in text
    )


def test_a_passage_needs_no_room():
    game = piped().play([*TO_THE_LOUNGE, "end", "passage"])
    assert (game.events("moved")[-1].to, game.events("moved")[-1].via) == (
        "Conservatory",
        "passage",
    )


def test_someone_who_is_out_may_skip_to_the_end():
    game = Game("holder-chooses").play(["accuse plum rope hall", "yes", "skip"], pace=1)
    assert "You hold Rope, so that card cannot be in the envelope." in game.text
    assert game.table.ended.winner != "Miss Scarlett"
    assert "Miss Scarlett" in [event.player for event in game.events("shown")]
    assert len(game.keyboard.pauses) < 4


def test_bots_are_told_at_a_pace():
    game = Game().play([*TO_THE_LOUNGE, "end"], pace=2)
    assert game.keyboard.pauses == [0.6, 0.8, 1.0] * 3


@pytest.mark.parametrize(
    ("typed", "option"),
    [("TEA", "tea"), ("choose 1", "tea"), ("2", "2"), ("3", "end"), ("end", "end")],
)
def test_a_plugins_question(write, typed, option):
    game = piped(plugins=[write("asker.py", ASKER)]).play(["roll", typed])
    assert "Tea or [red]cake?" in game.text
    assert "A house rule asks you to choose first" in game.text
    assert game.events("chose")[0].option == option


@pytest.mark.parametrize(
    ("notes", "row"),
    [("seen", "Lounge × · · ·"), ("deduced", "Lounge × × · ·"), ("odds", "Lounge × × ")],
)
def test_only_deduced_notes_use_a_pass(notes, row):
    game = Game(size=(130, 40)).play([*TO_THE_LOUNGE, "suggest plum rope"], notes)
    assert "× Professor Plum × × ✓ ×" in game.text
    assert row in game.text
    assert ("% chance" in game.text) == (notes == "odds")


def test_own_marks():
    marks = [
        "mark knife",
        "mark hall mustard",
        "mark hall white maybe",
        "mark study",
        "mark study clear",
    ]
    text = Game(size=(130, 40)).play(marks, "seen").text
    assert "n Knife × · · ·" in text
    assert "Hall × y ? ·" in text
    assert " n Study ×" not in text
    assert "WEAPON 3/6" in text and "ROOM 8/9" in text


@pytest.mark.parametrize("size", [(80, 24), (80, 40), (120, 30), (200, 60)])
def test_nothing_is_wider_than_the_terminal(size):
    game = Game(players="6", size=size).play(["roll", "board", "notes", "help", "rules", "cards"])
    assert max(row.cell_len for row in game.shown.split()) <= size[0]


def test_a_theme_is_on_the_screen(write):
    theme = """
        extends = "classic"
        rename = { Rope = "<b>&[red]{0}" }
        words = { weapons = "gadget", suggestion = "{suspect} hid {weapon} in {room}" }
        look."<b>&[red]{0}" = { colour = "#123456", text = "[bold]Frayed." }
    """
    game = Game(write("theme.toml", theme))
    game.play([*TO_THE_LOUNGE, "suggest plum <b>&[red]{0}", "cards"])
    assert "You suggested Professor Plum hid <b>&[red]{0} in Lounge." in game.text
    assert "GADGET 4/6" in game.text
    assert "<b>&[red]{0}: [bold]Frayed." in game.text
    assert "48;2;18;52;86" in game.file.getvalue()


@pytest.mark.parametrize("layers", [("cards-only", "holder-chooses"), ("lighthouse",)])
def test_hints_play_a_whole_game(layers):
    game = piped(*layers).play(by_hints())
    show_ending(game.screen, game.table)
    assert game.table.ended.winner
    said = game.text.replace("There is no card for the Lamp Room", "")  # That is no refusal.
    assert "There is no" not in said and "Rule " not in said


@pytest.mark.parametrize("layers", [(), ("lighthouse", "holder-chooses"), ("cards-only",)])
def test_any_line_gets_an_answer_and_no_escape_code_comes_back(layers):
    random, game = Random(1), piped(*layers)
    odd = [
        "",
        ",",
        "0",
        "3",
        "9" * 5000,
        "5,16",
        "٣,²",
        "\x1b[2J",
        "[/]",
        "{0}",
        "\0",
        "\ud800",
        "the",
    ]
    words = [*odd, "no", "maybe", "envelope", *chain(*map(str.split, game.table.ruleset.cards.all))]
    verbs = [*{*COMMANDS} - {"quit", "log", "notes"}, "r", *odd]
    verbs.sort()
    lines = [
        " ".join([random.choice(verbs), *random.sample(words, random.randrange(4))])
        for _ in range(120)
    ]
    game.play(lines)
    assert len(game.keyboard.prompts) == 121 or game.table.ended
    assert "\x1b" not in game.file.getvalue()


def test_a_letter_is_on_all_of_its_cards_or_on_none():
    game = Game(players="3")
    seat = SeatView("Miss Scarlett", game.table.seen_by("Miss Scarlett"))
    for other in ("Lounge", "Kitchen", "Library"):
        seat.notebook.knowledge.has_one_of("Mrs. White", ["Knife", other])
    rows = {
        row.plain[2:].split()[0]: row.plain
        for row in NotebookGrid(seat.grid, game.screen.styles).tall(80)
    }
    ends = [rows[card].split()[-1] for card in ("Knife", "Lounge", "Kitchen", "Library")]
    assert ends == ["AB", "A", "B", "·"]
