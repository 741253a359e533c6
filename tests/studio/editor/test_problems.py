"""The studio words each finding by its code, and picks its pane and tool by code and key."""

from pathlib import Path

import pytest

from clue_core import Phrasing, Plugins, Problem
from clue_studio.editor.problem_words import AS_IN_THE_TERMINAL, WORDS, worded
from clue_studio.editor.workspace import Workspace
from tests.studio.authoring import Author
from tests.tools.faults import declared_faults


def test_every_fault_has_words_in_the_studio():
    codes = {fault.code for fault in declared_faults()}
    worded_codes = {*WORDS, *AS_IN_THE_TERMINAL}
    assert not codes - worded_codes, "give each a line in clue_studio/editor/problem_words.py"
    assert not worded_codes - codes, "no fault has these codes"
    assert not AS_IN_THE_TERMINAL & WORDS.keys()


def test_a_wording_names_only_values_that_its_fault_has():
    for fault in declared_faults():
        assert Phrasing().slots(WORDS.get(fault.code, "")) <= fault.value_names, fault.code


def test_every_wording_can_be_filled_in():
    samples = {"path": ("rules", "Storm", "do", 0), "cell": (1, 2), "place": (1, 2), "near": (3, 4)}
    samples |= dict.fromkeys(["count", "limit", "size"], 2)
    for fault in declared_faults():
        values = {name: samples.get(name, "x") for name in fault.value_names}
        assert "{" not in worded(fault.at((), **values).in_file("a.toml", 1)).replace("{ ", "")


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        ('powers.P.do = { draw = "luck" }', "Add such a deck, or choose another."),
        ('rules.R = { on.land = "star", do = "out" }', "Put one on the board with the Mark tool."),
        ('rules.R = { on.face = "owl", do = "out" }', "Put it among the faces of a die."),
        (
            'decks.d = { deal = 1, cards.A = { do = "out", count = 9 } }',
            'Tick that "A" is kept face down.',
        ),
        (
            "board.starts.plum = [0, 16]",
            "Miss Scarlett and Professor Plum start on the same square.",
        ),
        (
            'setup.set_aside = 2\nrules.R = { on = "doubles", do = "reroll" }',
            "Add a rule that shows one.",
        ),
        ("timer.turn = -1", "“Seconds for a turn” is -1: expected at least 0."),
    ],
)
def test_problems_name_the_studios_tools_and_not_the_files_keys(text, ending):
    assert Author(text).messages[0].endswith(ending)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        (
            "board.marks.star = [0, 0]",
            {
                "message": "The board's marks include row 0, column 0, which is no corridor. "
                "Paint a corridor there.",
                "pane": "board",
                "tool": "corridor",
                "cell": (0, 0),
            },
        ),
        (
            'decks.luck.cards.A = { do = "extra-turn" }',
            {"message": 'Nothing draws from the deck "luck".', "pane": "rules", "fix": "draw"},
        ),
        (
            'rules.Storm = { on = "turn", do = { draw = "luck" } }',
            {
                "message": 'The rule "Storm": there is no deck "luck". '
                "Add such a deck, or choose another.",
                "pane": "rules",
            },
        ),
        (
            'look.plum.picture = "pictures/me-0123abcd.png"',
            {
                "message": "The picture of Professor Plum is missing, so it is left out.",
                "pane": "cast",
                "card": "Professor Plum",
            },
        ),
        (
            'theme.cover = "pictures/house-0123abcd.png"',
            {"message": 'The picture "house" is missing, so it is left out.', "pane": "look"},
        ),
        ("setup.max_player = 4", {"pane": "file", "fix": "remove"}),
    ],
)
def test_a_problem_has_its_words_its_pane_and_its_tool(text, shown):
    [problem] = Author(text).problems
    assert {key: problem[key] for key in shown} == shown


def test_a_name_that_reads_like_a_message_picks_no_tool():
    [problem] = Author('decks."Hall is off the board: x has no start: ".cards = {}').problems
    assert problem["message"] == 'The deck "Hall is off the board: x has no start:" has no cards.'
    assert (problem["pane"], problem.get("tool"), problem.get("fix")) == ("rules", None, None)


def test_a_slow_finding_is_in_the_studios_words_too():
    [unused] = Author("board.marks.star = [7, 7]").workspace.inspect()["problems"]
    assert unused["message"] == 'Nothing uses the mark "star". Add a rule for landing on it.'


def test_a_finding_with_no_code_or_a_strangers_code_is_shown_as_it_is():
    Path("curfew.py").write_text(
        "from clue_core import Finding, hookimpl\n"
        "@hookimpl\n"
        "def clue_check():\n"
        "    yield Finding(('board',), 'Hall is unreachable: after ten')\n"
    )
    Path("game.toml").write_text('name = "Late"')
    workspace = Workspace("game.toml", Path("scratch"), Plugins(["curfew.py"]))
    [problem] = workspace.state("cast")["problems"]
    assert (problem["message"], problem.get("tool")) == ("Hall is unreachable: after ten.", None)
    assert worded(Problem("a.toml", 1, "too late", code="curfew-too-late")) == "too late"


@pytest.mark.parametrize("part", ["powers.Hush", "decks.d.cards.Hush"])
def test_one_press_gives_a_refusal_its_moment(part):
    author = Author(f'{part}.do = "decline"')
    [problem] = author.problems
    assert "the step “Refuse to answer” is only for" in problem["message"]
    author.edit("put-all", value=problem["keys"])
    assert all(it["warning"] for it in author.problems) and 'when = "asked"' in author.text


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ('powers.P.do = { draw = "luck" }', {"pane": "rules", "at": ("decks",)}),
        ('powers.P.do = { take = "aside" }', {"pane": "rules", "at": ("setup", "set_aside")}),
        ("setup.min_players = 7", {"pane": "cast", "at": ("cards", "suspects")}),
        ('rules.R = { on.land = "x", do = "out" }', {"pane": "board", "tool": "mark", "mark": "x"}),
        ('decks.d = { deal = 1, cards.A = { do = "out", count = 9 } }', {"at": ("decks", "d", "cards", "A", "keep")}),
    ],
)  # fmt: skip
def test_show_me_leads_to_where_the_fix_is(text, shown):
    problem = Author(text).problems[0]
    assert {key: problem[key] for key in shown} == shown
