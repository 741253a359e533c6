import copy
import tomllib
from pathlib import Path
from random import Random

import pytest

from clue_core import ClueError, Plugins
from clue_studio.editor.document import Document
from clue_studio.editor.edition_file import Conflict, EditionFile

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
    document = Document("x.toml", text)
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


def test_a_key_is_renamed_where_it_stands():
    document = Document("x.toml", BY_HAND)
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


@pytest.fixture
def file(write):
    return EditionFile(Path(write("x.toml", b'\xef\xbb\xbfname = "A"\r\n# note\r\n')))


def test_a_save_keeps_the_files_mark_and_line_ends_and_undo_gives_its_bytes_back(file):
    before = file.path.read_bytes()
    file.save(file.text().replace("A", "B"), file.version(), "Rename")
    assert file.path.read_bytes() == before.replace(b"A", b"B")
    file.undo(file.version())
    assert file.path.read_bytes() == before
    file.redo(file.version())
    assert file.path.read_bytes() == before.replace(b"A", b"B")
    assert list(Path().iterdir()) == [Path("x.toml")]


def test_typing_is_undone_as_one_edit(file):
    for n, name in enumerate(["P", "Pi", "Pie"]):
        file.save(f'name = "{name}"', file.version(), "Title", continued=n > 0)
    file.undo(file.version())
    assert file.text() == 'name = "A"\n# note\n'


def test_a_change_made_elsewhere_is_neither_overwritten_nor_undone(file):
    file.save('name = "B"', file.version(), "Rename")
    seen = file.version()
    file.path.write_bytes(b'name = "Theirs"')
    with pytest.raises(Conflict):
        file.save('name = "C"', seen, "Rename")
    file.undo(file.version())
    assert file.path.read_bytes() == b'name = "Theirs"'


def test_a_read_only_file_and_a_vast_text_are_refused(file):
    before = file.path.read_bytes()
    with pytest.raises(ClueError, match="limit of 512 kB"):
        file.save("#" * 600_000, file.version(), "Paste")
    file.path.chmod(0o444)
    with pytest.raises(ClueError, match="read-only"):
        file.save("", file.version(), "Clear")
    assert file.path.read_bytes() == before
