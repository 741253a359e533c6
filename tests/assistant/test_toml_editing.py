import copy
import re
import tomllib
from random import Random

import pytest

from clue_assistant import TomlDocument
from clue_core import Plugins, TomlFile

BY_HAND = """\
# Our game.
name = 'Cake'   # for now
extends = "classic"
movement.dice = "1d6"
mine = { kept = true }

[cards]
weapons = [  # sharpest first
    "Slice",  # silver
    "Fork",
]

[look]
"Ann".colour = "#112233"  # her dress
Bo = { text = "Hi" }
"Ann".text = "Aunt"

[look.Cy]
text = "Vicar"

# Lucky cards.
[[plugins.deck.cards]]
text = "Gossip"
count = 2

[setup]
first = "Ann"

# Clocks.
[timer]
turn = 0
"""


def changed(text, path, value):
    document = TomlDocument(TomlFile("x.toml", text))
    wanted = table = copy.deepcopy(document.data)
    for key in path[:-1]:
        table = table[key] if isinstance(table, list) else table.setdefault(key, {})
    if value is None:
        del table[path[-1]]
    else:
        table[path[-1]] = value
    document.become(wanted)
    assert tomllib.loads(document.text) == wanted
    return document.text


@pytest.mark.parametrize(
    ("path", "value", "old", "new"),
    [
        (["language"], "fr", "kept = true }\n", 'kept = true }\nlanguage = "fr"\n'),
        (["name"], "Pie", "'Cake'", '"Pie"'),
        (["movement", "stay"], False, '"1d6"\n', '"1d6"\nmovement.stay = false\n'),
        (["cards", "weapons", 0], "Knife", '"Slice"', '"Knife"'),
        (["cards", "weapons"], ["Slice", "Fork", "Pan"], '"Fork",\n', '"Fork",\n    "Pan",\n'),
        (["look", "Ann", "colour"], "red", '"#112233"', '"red"'),
        (["plugins", "deck", "cards", 0, "count"], 3, "count = 2", "count = 3"),
        (["setup", "set_aside"], 1, 'first = "Ann"\n', 'first = "Ann"\nset_aside = 1\n'),
        (["setup"], None, '[setup]\nfirst = "Ann"\n\n', ""),
        (["timer", "turn"], False, "turn = 0", "turn = false"),
        (
            ["powers", "Spy", "do"],
            [{"see": "next"}],
            "turn = 0\n",
            'turn = 0\n\n[powers.Spy]\ndo = [{ see = "next" }]\n',
        ),
    ],
)
def test_a_change_touches_only_its_own_lines(path, value, old, new):
    assert changed(BY_HAND, path, value) == BY_HAND.replace(old, new)


@pytest.mark.parametrize("at", range(5))
@pytest.mark.parametrize("layout", ["log = [\n{}]\n", "{}"])
def test_a_list_is_spliced_with_its_comments_kept(layout, at):
    item = "  {{ n = {0} }},  # is {0}\n" if "log" in layout else "[[log]]\nn = {0}  # is {0}\n\n"
    document = TomlDocument(TomlFile("n.toml", layout.format("".join(map(item.format, range(5))))))
    document.splice("log", at, 1, [])
    kept = [n for n in range(5) if n != at]
    assert [it["n"] for it in document.data["log"]] == kept
    assert all(f"# is {n}" in document.text for n in kept)


def test_a_key_is_renamed_where_it_stands():
    document = TomlDocument(TomlFile("x.toml", BY_HAND))
    document.rename_keys({("look", "Ann"): "Zoë", ("look", "Bo"): "B. J.", ("look", "Cy"): "Di"})
    expected = BY_HAND.replace('"Ann".', '"Zoë".').replace("Bo =", '"B. J." =')
    assert document.text == expected.replace("look.Cy", "look.Di")


def paths_in(data, path=()):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield (*path, key)
        if isinstance(value, dict | list):
            yield from paths_in(value, (*path, key))
        if isinstance(value, dict):
            yield (*path, key, "new key")


@pytest.mark.parametrize("name", ["by hand", "opera", "classic"])
def test_any_run_of_changes_gives_the_data_that_was_wanted(name):
    random = Random(name)
    values = [
        None,
        1,
        "a'''\"\\\x7f",
        "two\nlines",
        [[1, 2]],
        [{"a": {"b": 1}}],
        {},
        {"x": {"y": [1]}},
    ]
    for _ in range(12 if name == "by hand" else 2):
        text = BY_HAND if name == "by hand" else Plugins().rulesets()[name].read_text("utf-8")
        for _ in range(8):
            path = random.choice([*paths_in(tomllib.loads(text))])
            text = changed(text, path, random.choice(values[path[-1] == "new key" :]))


LIST = """\
a = [  # oldest first
    # The host.
    "Ann",  # in red
    "Bo",
    "Cy" # no comma
    # More to come.
]
"""
TABLES = """\
# The first.
[[a]]  # one
n = 1  # low

# The second.
[[a]]
n = 2

# Clocks.
[timer]
"""


@pytest.mark.parametrize(
    ("wanted", "items"),
    [
        (["Cy", "Bo", "Ann"], '"Cy", # no comma|"Bo",|# The host.|"Ann"  # in red|# More to come.'),
        (["Bo", "Cy"], '# The host.|# in red|"Bo",|"Cy" # no comma|# More to come.'),
        (
            ["Al", "Bo", "Cy", "Di"],
            '# The host.|"Al",  # in red|"Bo",|"Cy", # no comma|# More to come.|"Di",',
        ),
    ],
)
def test_comments_move_with_an_item_and_outlast_it(wanted, items):
    lines = "".join(f"    {line}\n" for line in items.split("|"))
    assert changed(LIST, ["a"], wanted) == f"a = [  # oldest first\n{lines}]\n"


def test_comments_move_with_a_table():
    first, second, rest = TABLES.split("\n\n")
    assert changed(TABLES, ["a"], [{"n": 2}, {"n": 1}]) == f"{second}\n\n{first}\n\n{rest}"


@pytest.mark.parametrize(
    "text",
    [LIST, TABLES, 'a = [ "x#y" # one\n  , true # two\n  , [1, # three\n 2]]\n'],
    ids=["list", "tables", "commas first"],
)
def test_no_run_of_moves_and_additions_loses_a_comment(text):
    random, comments = Random(1), sorted(re.findall("# .*", text))
    for n in range(20):
        items = [*tomllib.loads(text)["a"], {"new": n}]
        text = changed(text, ["a"], random.sample(items, len(items)))
        assert sorted(re.findall("# .*", text)) == comments


@pytest.mark.parametrize(
    "text", [LIST, TABLES, "a = [1,\n  2]\n", "a = [\n  1, 2,\n  [3,\n  4], 5,\n]", "a = []\n"]
)
def test_the_quick_way_to_append_gives_what_the_slow_way_does(text):
    document = TomlDocument(TomlFile("x.toml", text))
    document.append("a", {"n": 9})
    assert document.text == changed(text, ["a"], [*tomllib.loads(text)["a"], {"n": 9}])


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("{ a = 1 }", "{ a = 1, x = 8, y = 9 }"),
        ("{ a = 1, b = 2 }", "{ a = 1, b = 2, x = 8, y = 9 }"),
        ("{a = 1}", "{a = 1, x = 8, y = 9}"),
    ],
)
def test_keys_that_are_added_within_braces_are_spaced_like_the_others(before, after):
    document = TomlDocument(TomlFile("x.toml", f"it = {before}  # mine\n"))
    document.become({"it": document.data["it"] | {"x": 8, "y": 9}})
    assert document.text == f"it = {after}  # mine\n"
