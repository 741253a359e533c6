"""A copy of a table goes on as the first would."""

import copy
import pickle
import sys
from pathlib import Path

import pytest

from clue_core import HUMAN, End, Lineup, Plugins, Suggest, load_ruleset, resume

MAYHEM = Path(__file__).parents[1] / "hooks" / "mayhem.py"
COPIES = {"deepcopy": copy.deepcopy, "pickle": lambda it: pickle.loads(pickle.dumps(it))}
WANDERER = """
import json, random, sys
for line in map(json.loads, sys.stdin):
    if "you" in line:
        chance = random.Random(line["seed"])
    elif ask := line.get("ask"):
        do = next(do for do in ("move", "roll", "end") if do in ask)
        print(json.dumps({"do": do, "to": chance.choice(ask[do] or [0])}), flush=True)
"""


@pytest.fixture(params=COPIES)
def copied(request):
    return COPIES[request.param]


def assert_both_end_alike(table, copied):
    so_far = list(table.events)
    with copied(table) as twin:
        twin.play_bots()
    assert table.events == so_far and table.question
    table.play_bots()
    assert twin.events == table.events and twin.ended


@pytest.mark.parametrize(
    ("layers", "files", "players"),
    [
        (["classic"], [], "expert,logic,casual"),
        (["carnival", "teams"], [], "logic,novice,random"),
        (["aside.toml"], [MAYHEM], "random,random"),
    ],
)
def test_under_any_rules(layers, files, players, copied, write):
    write("aside.toml", "setup.set_aside = 3")
    plugins = Plugins(files)
    table = Lineup(load_ruleset(*layers, plugins=plugins), players, plugins).table(1)
    for _ in range(12):
        table.step()
    assert_both_end_alike(table, copied)


def test_a_program_with_a_memory_is_started_again_and_reminded(write, copied):
    programs = {"wanderer": f'"{sys.executable}" {write("wanderer.py", WANDERER)}'}
    with Lineup(load_ruleset(), "wanderer,logic", programs=programs) as lineup:
        table = lineup.table(1)
        for _ in range(20):
            table.step()
        assert_both_end_alike(table, copied)


def test_so_is_a_subclass_of_a_shipped_bot(write, copied):
    source = """
import clue_core as clue
class Idler(clue.Plugins().bots()["logic"]):
    questions = 0
    def act(self, question):
        self.questions += 1
        return clue.End() if self.questions < 6 else super().act(question)
@clue.hookimpl
def clue_bots():
    return {"idler": Idler}
"""
    plugins = Plugins([write("idler.py", source)])
    table = Lineup(load_ruleset("cards-only"), "idler,idler", plugins).table(1)
    for _ in range(6):
        table.step()
    assert_both_end_alike(table, copied)


def test_a_resumed_game_keeps_its_people_and_the_copy_has_no_record(copied):
    path = Path("game.jsonl")
    with Lineup(load_ruleset("cards-only"), "human,logic", names=["Ann"]).table(
        1, record=path
    ) as table:
        table.act(Suggest(["Professor Plum", "Rope", "Hall"]))
        table.act(End())
    with resume(path) as table:
        table.hand_over("Miss Scarlett", "novice")
        written = path.read_bytes()
        twin = copied(table)
        assert (twin.record, twin.people, twin.seats) == (None, table.people, table.seats)
        twin.hand_over("Miss Scarlett", HUMAN)
        assert path.read_bytes() == written
        assert_both_end_alike(table, copied)


def test_a_result_of_the_second_release_is_the_same_in_a_copy(write, copied):
    stored = Path(__file__).parents[2] / "project" / "compatibility" / "release-2" / "all-win.jsonl"
    with resume(Path(write("game.jsonl", stored.read_bytes()))) as table:
        twin = copied(copied(table))
    assert (twin.question, twin.ended.winners) == (None, ("Miss Scarlett",))
    assert twin.events == table.events
