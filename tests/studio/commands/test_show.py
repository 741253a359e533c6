import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from clue_core import Wording, load_ruleset
from clue_drawing import rules_in_words

ODD = 'name = "[bold]x"\n[rename]\nStudy = "<b>&[red]{0}"\n[look.Rope]\ntext = "[i]:smile:"\n'


def marked(text):
    return [line.split()[1] for line in text.splitlines() if line.startswith("* ")]


def test_only_what_differs_from_the_box_is_marked(clue):
    assert marked(clue("show", "holder-chooses").stdout) == []
    assert marked(clue("show", "orchid", "--set", "disproval.direction=right").stdout) == [
        "Suspect",
        "17",
        "19",
        "differs",
    ]


def test_names_stay_text_on_screen_and_in_svg(clue, write):
    shown = clue("show", write("odd.toml", ODD)).stdout
    assert all(text in shown for text in ("[bold]x", "<b>&[red]{0}", "Rope: [i]:smile:"))
    clue("show", "odd.toml", "--out", "odd.svg")
    rooms = {part.get("data-room") for part in ElementTree.parse("odd.svg").iter()}
    assert "<b>&[red]{0}" in rooms


@pytest.mark.parametrize("name", ["lighthouse", "opera", "cards-only"])
def test_the_toml_is_the_whole_ruleset(clue, write, name):
    assert clue("show", name).exit_code == 0
    assert load_ruleset(write("one.toml", clue("show", name, "--toml").stdout)) == load_ruleset(
        name
    )


def test_the_svg_links_to_the_themes_pictures(clue, write):
    write("my #1.png", "")
    Path("out").mkdir()
    clue("show", write("x.toml", 'look.Hall.picture = "my #1.png"'), "--out", "out/x.svg")
    assert 'href="../my%20%231.png"' in Path("out/x.svg").read_text()


def test_out_never_replaces_a_ruleset(clue, write):
    write("odd.toml", ODD)
    assert clue("show", "odd.toml", "--out", "odd.toml").exit_code == 2
    assert clue("show", "odd.toml", "--toml", "--out", "odd.toml").exit_code == 1
    assert Path("odd.toml").read_text() == ODD


@pytest.mark.parametrize(
    ("flags", "rooms", "cells"),
    [
        ("--from study --roll 2", [], [[4, 5], [4, 7], [5, 6]]),
        ("--from study --roll 12 --blocked 4,6", [], []),
        ("--from 6,17 --roll 1 --blocked 7,17 --blocked 6,18", ["Lounge"], [[6, 16]]),
        ("--from plum --roll 2 --set movement.exact=false", [], [[4, 1], [5, 1], [5, 2]]),
    ],
)
def test_where_a_roll_reaches(clue, flags, rooms, cells):
    result = clue("moves", *flags.split(), "--json")
    assert json.loads(result.stdout) == {"rooms": rooms, "cells": cells}


def test_moves_are_drawn_and_told(clue):
    told = clue("moves", "classic", "--from", "6,17", "--roll", 1).stdout
    assert "From row 6, column 17, a roll of 1 reaches Lounge and 3 squares." in told
    assert told.endswith("6,16 6,18 7,17\n")


@pytest.mark.parametrize(
    ("flags", "status", "message"),
    [
        ("--from 0,0 --roll 2", 2, 'it is part of "Study"'),
        ("--from 99,0 --roll 2", 2, "rows go from 0 to 24"),
        ("--from Stdy --roll 2", 2, 'Did you mean "Study"?'),
        ("--from Study --roll 25", 2, "--roll"),
        ("--from Study --roll 2 --blocked Hall", 2, "expected ROW,COL"),
        ("cards-only --from Study --roll 2", 1, "has no board"),
    ],
)
def test_a_move_that_makes_no_sense(clue, flags, status, message):
    result = clue("moves", *flags.split())
    assert (result.exit_code, message in result.stderr) == (status, True)


def test_a_shut_door_stops_a_move(clue):
    result = clue("moves", "--from", "6,17", "--roll", 1, "--shut", "lounge", "--json")
    assert json.loads(result.stdout) == {"rooms": [], "cells": [[6, 16], [6, 18], [7, 17]]}


def test_the_sentences_are_toml_that_changes_nothing_until_it_is_reworded(clue, write):
    listed = clue("show", "french", "--sentences").stdout
    pasted = load_ruleset("french", write("words.toml", listed))
    usual = Wording(load_ruleset("french")).sentences()
    assert pasted.sentences.keys() == usual.keys()
    assert rules_in_words(pasted) == rules_in_words(load_ruleset("french"))
    assert pasted.sentences["game.noun.room"] == "pièce"


def test_the_toml_says_that_it_leaves_pictures_behind(clue, write):
    write("a.png", "")
    result = clue("show", write("x.toml", 'look.Hall.picture = "a.png"'), "--toml")
    assert "names 1 picture or font file, but holds none. `clue export --out" in result.stderr
    assert clue("show", "--toml").stderr == ""


def test_detectives_marks_and_a_plugins_own_words_are_shown(clue, write):
    plugin = write(
        "toll.py",
        '"""Each door costs a coin."""\nfrom clue_core import hookimpl\n@hookimpl\ndef clue_react(): pass\n',
    )
    shown = clue("show", "frostbound", "--plugin", plugin).stdout
    assert "Each door costs a coin." in shown
    assert "Detective" in marked(shown)
    assert "Marks" in marked(clue("show", "opera").stdout)


@pytest.mark.parametrize(
    "command",
    [
        "show --out X.svg",
        "show --toml --out X",
        "schema --out X",
        "export --out X.zip",
        "export --out X.tar",
    ],
)
def test_a_files_name_cannot_drive_the_terminal(clue, command):
    said = clue(*command.replace("X", "a\x1b]0;b\x07").split()).output
    assert "a\\x1b]0;b\\x07" in said
