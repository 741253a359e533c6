"""A finding has a code, a key and named values, beside its words for the terminal."""

import json
import pickle

import pytest

from clue_core import BadFile, Fault, Finding, load_ruleset

CURFEW = Fault(
    "curfew-room", "{room:quoted} is never open.{meant:hint}", advice=" Use {open:or}.", also=["at"]
)


def warnings_of(*layers, settings=()):
    found = []
    load_ruleset(*layers, settings=settings, warn=found.append)
    return [(it.code, it.key) for it in found]


def test_a_fault_makes_a_finding_with_its_code_and_values():
    values = {"room": "Den", "meant": None, "open": ["Hall", "Study"], "at": 10}
    message = '"Den" is never open. Use Hall or Study.'
    assert CURFEW.at(("curfew",), **values) == (("curfew",), message, False, "curfew-room", values)


def test_a_near_name_takes_the_place_of_the_advice():
    finding = CURFEW.at((), room="Hal", meant="Hall", open=[], at=10)
    assert finding.message == '"Hal" is never open. Did you mean "Hall"?'


def test_a_fault_refuses_other_values_than_its_own():
    with pytest.raises(TypeError, match="curfew-room takes the values at, meant, open and room"):
        CURFEW.at((), room="Den", meant=None, open=[])


def test_braces_in_a_value_stay_text():
    finding = CURFEW.at((), room="{at.real}", meant=None, open=["{0}"], at=10)
    assert finding.message == '"{at.real}" is never open. Use {0}.'


def test_a_finding_needs_no_code():
    finding = Finding(("board",), "too dull", warning=True)
    assert (finding.code, finding.values) == (None, {})
    assert str(finding.in_file("a.toml", 3)) == "a.toml:3: warning: too dull"


def test_problems_keep_their_values_in_a_set_and_between_processes():
    with pytest.raises(BadFile) as refused:
        load_ruleset(settings=["setup.frist=plum"])
    [problem] = set(pickle.loads(pickle.dumps(refused.value)).problems)
    assert (problem.code, problem.values["meant"]) == ("key-unknown", "first")


def test_check_tells_a_program_the_code_key_and_values(clue, write):
    write("a.toml", "# Mine\nboard.marks.star = [0, 0]\n")
    result = clue("check", "--json", "a.toml", "classic")
    assert (result.exit_code, result.stderr) == (1, "")
    problem = {
        "file": "a.toml",
        "line": 2,
        "message": "board.marks has row 0, column 0, which is no corridor",
        "warning": False,
        "key": ["board", "marks", "star", 0],
        "code": "square-not-corridor",
        "values": {"path": ["board", "marks"], "cell": [0, 0]},
    }
    assert json.loads(result.stdout) == [
        {"ruleset": "a.toml", "ok": False, "problems": [problem]},
        {"ruleset": "classic", "ok": True, "problems": []},
    ]


@pytest.mark.parametrize(
    ("layers", "code", "key"),
    [
        (["holder-chooses", "show-all"], "chooser-needs-one-card", ("disproval", "chooser")),
        (["cards-only", "short-moves"], "key-needs-board", ("movement", "exact")),
        (["through-rooms", "cards-only"], "key-needs-board", ("movement", "through_rooms")),
        (["cards-only", "suggest-again"], "key-needs-board", ("suggestion", "again")),
        (["snooping", "cards-only"], "rule-needs-board", ("rules", "Snoop", "on")),
    ],
)
def test_a_house_rule_that_would_do_nothing_is_pointed_out(layers, code, key):
    assert warnings_of(*layers) == [(code, key)]


@pytest.mark.parametrize(
    ("layer", "plugin", "code"),
    [
        ("cards-only", "doubles", "plugin-needs-board"),
        ("cards-only", "reroll", "plugin-needs-board"),
        ("show-all", "show-seen", "plugin-needs-one-card"),
    ],
)
def test_a_plugin_that_would_do_nothing_is_pointed_out(layer, plugin, code):
    assert warnings_of(layer, settings=[f"plugins.{plugin}={{}}"]) == [(code, ("plugins", plugin))]


def test_an_editions_own_key_gives_way_to_a_house_rule_in_silence(write):
    text = 'name = "Mine"\nmovement.exact = false\n'
    assert warnings_of(write("a.toml", text), "cards-only") == []
    alone = write("b.toml", text + "board = false")
    assert warnings_of(alone) == [("key-needs-board", ("movement", "exact"))]
