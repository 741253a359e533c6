"""People's names, seats handed to bots, wording that changes, and errors that keep secrets."""

import sys
from pathlib import Path
from unicodedata import normalize

import pytest

from clue_core import (
    HUMAN,
    BadFile,
    BadName,
    Choose,
    End,
    IllegalAction,
    Lineup,
    Narrator,
    PluginError,
    Plugins,
    Record,
    Roll,
    Suggest,
    command_line,
    load_ruleset,
    resume,
)
from clue_core.command_lines import split_command

GAME = Path("game.jsonl")
ASKING = """
from clue_core import *
@hookimpl
def clue_react(event):
    if isinstance(event, Rolled):
        yield Announce("A knock.")
        yield Ask(event.player, "Open?", ["yes", "no"], "door")
    if isinstance(event, Chose) and event.option == "yes":
        yield SkipTurn(event.player)
"""


def test_names_are_told_recorded_and_change_no_game():
    ruleset, ends = load_ruleset(), []
    for names in ([], ["Ann"]):
        table = Lineup(ruleset, "logic,human,logic", names=names).table(3)
        table.hand_over("Colonel Mustard", "logic")
        table.play_bots()
        ends.append([event for event in table.events if event.kind != "named"])
    assert ends[0] == ends[1]
    narrator = Narrator(ruleset)
    story = [narrator.tell(event) for event in table.seen_by(None)]
    assert {"Ann plays Colonel Mustard.", "A bot now plays for Ann.", "Ann's turn."} <= {*story}


@pytest.mark.parametrize(
    "names", [["A", "B", "C"], ["A", "a"], ["mrs. white"], ["\x1b"], ["x" * 41]]
)
def test_names_that_would_confuse_are_refused(names):
    with pytest.raises(BadName):
        Lineup(load_ruleset(), "human,human", names=names)


def test_a_seat_is_handed_over_and_back_and_the_record_resumes():
    with Lineup(load_ruleset(), "human,human", names=["Ann", "Bo"]).table(1, record=GAME) as table:
        table.hand_over("Miss Scarlett", "logic")
        table.play_bots()
        assert table.question.player == "Colonel Mustard"
        events = list(table.events)
    with resume(GAME) as table:
        assert (table.events, table.seats["Miss Scarlett"]) == (events, "logic")
        table.hand_over("Miss Scarlett", HUMAN)
    with resume(GAME) as table:
        assert table.seats == {"Miss Scarlett": HUMAN, "Colonel Mustard": HUMAN}


def test_only_a_persons_seat_goes_to_a_bot_that_exists():
    table = Lineup(load_ruleset(), "human,logic").table(1)
    with pytest.raises(IllegalAction):
        table.hand_over("Colonel Mustard", HUMAN)
    with pytest.raises(BadName):
        table.hand_over("Miss Scarlett", "nobody")
    assert table.seats["Miss Scarlett"] == HUMAN


def played_with(write, source):
    plugins = Plugins([write("door.py", source)])
    with Lineup(load_ruleset(plugins=plugins), "human,logic", plugins).table(
        1, record=GAME
    ) as table:
        table.act(Roll())
        table.act(Choose("yes"))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("A knock.", "Rat-a-tat!"),
        ("Open?", "Answer it?"),
        ('"yes"', '"Oui"'),
        ('yield Announce("A knock.")', "pass"),
        ('"A knock.")', '"A"); yield Announce("B")'),
    ],
)
def test_resume_does_not_compare_wording(write, old, new):
    played_with(write, ASKING)
    with resume(GAME, Plugins([write("door.py", ASKING.replace(old, new))])) as table:
        assert table.events[-1].kind == "turn_lost"


@pytest.mark.parametrize(("old", "new"), [("SkipTurn", "ExtraTurn"), ('"no"]', '"no", "hm"]')])
def test_resume_compares_facts(write, old, new):
    played_with(write, ASKING)
    with pytest.raises(BadFile, match="differs from what the rules give now"):
        resume(GAME, Plugins([write("door.py", ASKING.replace(old, new))]))


@pytest.mark.parametrize(
    "answer", ["Show('Kitchen')", "{}[self.notebook.hand]", "self.notebook.hand"]
)
def test_a_failing_bot_gives_away_no_card(write, answer):
    source = f"""
from clue_core import *
class Bad(Bot):
    def act(self, question):
        return {answer}
@hookimpl
def clue_bots():
    return {{"bad": Bad}}
"""
    plugins = Plugins([write("bad.py", source)])
    table = Lineup(load_ruleset("cards-only", "holder-chooses"), "human,bad", plugins).table(1)
    hand = next(event.cards for event in table.seen_by("Colonel Mustard") if event.kind == "dealt")
    table.act(Suggest([hand[0], "Rope", hand[-1]]))
    with pytest.raises(PluginError) as error:
        table.play_bots()
    message = str(error.value).replace("(Colonel Mustard)", "")
    assert [card for card in hand if card in message] == []


def test_a_bot_is_shown_its_past_questions_again_on_resume(write):
    source = """
from clue_core import *
ASKED = []
class Idle(Bot):
    def asked(self, question):
        self.count = getattr(self, "count", 0) + 1
    def act(self, question):
        return End()
@hookimpl
def clue_bots():
    return {"idle": Idle}
@hookimpl
def clue_actions():
    pass
"""
    plugins = Plugins([write("idle.py", source)])
    ruleset = load_ruleset("cards-only", plugins=plugins)
    with Lineup(ruleset, "human,idle", plugins).table(1, record=GAME) as table:
        for _ in range(2):
            table.act(End())
            table.play_bots()
    with resume(GAME, plugins) as table:
        table.act(End())
        table.play_bots()
        assert table.bot("Colonel Mustard").count == 3


def test_a_record_saved_otherwise_opens_or_names_the_cause(write):
    ruleset = load_ruleset(write("a.toml", '[rename]\nscarlett = "Zoë"\nHall = "Café"'))
    with Lineup(ruleset, "logic,logic").table(1, record=GAME) as table:
        table.play_bots()
    first, rest = GAME.read_text(encoding="utf-8").split("\n", 1)
    for text in (f"{first}\n{normalize('NFD', rest)}", normalize("NFD", f"{first}\n{rest}")):
        with resume(Path(write("other.jsonl", text))) as again:
            assert again.ended
    with pytest.raises(BadFile, match="is UTF-16, not UTF-8 text"):
        Record.read(write("wide.jsonl", f"{first}\n{rest}".encode("utf-16")))
    with pytest.raises(BadFile, match=r"ansi\.jsonl:1: is not UTF-8 text"):
        Record.read(write("ansi.jsonl", f"{first}\n{rest}".encode("cp1252", "ignore")))


def test_commands_are_quoted_and_split_as_windows_does(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    args = ["clue", "resume", "C:\\My Games\\", "a&b", 'w=python "x y.py"', "100%"]
    assert command_line(args) == 'clue resume "C:\\My Games\\\\" "a&b" "w=python ""x y.py""" "100%"'
    assert split_command('python bots\\w.py "C:\\Ann\'s bots\\a"') == [
        "python",
        "bots\\w.py",
        "C:\\Ann's bots\\a",
    ]


@pytest.mark.parametrize("event", ["Began", "Rolled"])
def test_a_failing_plugin_gives_away_no_card_in_a_new_game_or_a_resumed_one(write, event):
    source = f"""
from clue_core import *
@hookimpl
def clue_react(game, event):
    if isinstance(event, {event}):
        raise KeyError(game.envelope)
"""
    sound = Plugins([write("rule.py", "")])
    broken = Plugins([write("rule.py", source)])
    with Lineup(load_ruleset(plugins=sound), "human,logic", sound).table(1, record=GAME) as table:
        table.act(Roll())
    hidden = r"KeyError: \('\[a card\]', '\[a card\]', '\[a card\]'\)"
    with pytest.raises(PluginError, match=hidden):
        Lineup(table.ruleset, "human,logic", broken).table(1).act(Roll())
    with pytest.raises(PluginError, match=hidden):
        resume(GAME, broken)


def test_a_plugin_file_may_name_the_usual_bot(write):
    source = "from clue_core import hookimpl\n@hookimpl\ndef clue_usual_bot():\n    return 'random'"
    seats = Lineup(load_ruleset(), "3", Plugins([write("usual.py", source)])).seats
    assert [seat.name for seat in seats] == [HUMAN, "random", "random"]


def test_a_game_left_to_bots_ends_at_their_limit_of_rounds_and_resumes(monkeypatch):
    monkeypatch.setattr("clue_core.engine.game.BOT_ROUNDS", 2)
    with Lineup(load_ruleset(), "human,random,random").table(1, record=GAME) as table:
        table.hand_over("Miss Scarlett", "random")
        table.play_bots()
    with resume(GAME) as again:
        assert (again.ended.reason, again.rounds) == ("rounds", 2)


@pytest.mark.parametrize(
    ("said", "told"),
    [
        ("'no REVOLVER, no lead pipe'", "ValueError: no [a card], no [a card] ("),
        ("'x' * 287 + ' Colonel Mustard'", "xxx [a card] ("),
        ("'Hallway, to be continued...'", "Hallway, to be continued... ("),
    ],
)
def test_an_error_names_no_card_in_any_case_or_cut_short(said, told, write):
    source = (
        f"import clue_core\n@clue_core.hookimpl\ndef clue_roll():\n    raise ValueError({said})"
    )
    plugins = Plugins([write("loud.py", source)])
    table = Lineup(load_ruleset(plugins=plugins), "human,logic", plugins).table(1)
    with pytest.raises(PluginError) as error:
        table.act(Roll())
    assert told in str(error.value)
