from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clue_core import BadFile, Lineup, TomlFile, load_ruleset
from tests.core.ruleset.tiny import TINY


def problems(*layers, **more):
    with pytest.raises(BadFile) as error:
        load_ruleset(*layers, **more)
    return str(error.value).split("\n")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            '\n[disproval]\nshow = "al"',
            '3: disproval.show is "al": expected "one" or "all". Did you mean "all"?',
        ),
        ('[disproval]\nshwo = "all"', '2: disproval.shwo is not a known key. Did you mean "show"?'),
        ('show = "all"', "1: show is not a known key here: it belongs in [disproval]."),
        (
            "[timer]\nboard = false",
            "2: timer.board is not a known key here: it belongs at the top of the file.",
        ),
        ('[movement]\nstay = "false"', '2: movement.stay is "false": expected true or false.'),
        ("[timer]\nturn = 2.7", "2: timer.turn is 2.7: expected a whole number."),
        ("[timer]\nturn = true", "2: timer.turn is true: expected a whole number."),
        ("[timer]\nturn = -1", "2: timer.turn is -1: expected at least 0."),
        ("name = 3", "1: name is 3: expected text in quotes."),
        ('name = "\\u001b[2J"', '1: name is "\\x1b[2J": expected text without control codes.'),
        (
            '[accusation]\nwhere = "Hall"',
            '2: accusation.where is "Hall": expected "anywhere", "named-room" or a list in [brackets].',
        ),
        (
            '[accusation]\nwhere = [\n"Hall",\n"Celar"]',
            '4: accusation.where: there is no room "Celar".',
        ),
        (
            '[setup]\nfirst = "Mrs"',
            '2: setup.first: "Mrs" could be Mrs. White or Mrs. Peacock. Say which.',
        ),
        ('[movement]\ndice = "5d6"', "2: movement.dice can roll 30: the limit is 24"),
        (
            '[movement]\ndice = "two"',
            '2: movement.dice is "two": expected dice such as "2d6", "2d6+1" or a fixed "9".',
        ),
        (
            '[rename]\nKnive = "Dirk"',
            '2: rename: there is no card or room "Knive". Did you mean "Knife"?',
        ),
        (
            '[rename]\nKnife = "rope"',
            "2: rename makes Knife a duplicate of rope: each card needs its own name",
        ),
        (
            '[look.plum]\ncolour = "purpel"',
            '2: look.plum.colour is "purpel": expected a colour such as "#c77dba" or "navy". Did you mean "purple"?',
        ),
        (
            '[look.plum]\npicture = "../a.png"',
            """2: the picture "../a.png" is outside the ruleset's folder: move it inside""",
        ),
        (
            '[words]\nsuggestion = "{room.x}"',
            '2: words.suggestion has "{room.x}": expected {suspect}, {weapon} or {room}',
        ),
        (
            "[setup]\nset_aside = 19",
            "2: setup.set_aside is 19, and only 18 cards are not in the envelope",
        ),
        (
            "\n[plugins.absent]",
            '2: the plugin "absent" is not installed. Install it, or give its file with --plugin absent.py.',
        ),
        (
            "name =\xa0'a'",
            "1: is not valid TOML: Invalid value. The line has a no-break space: type an ordinary one.",
        ),
        ('[accusation]\nwhere = ["Cellar"]', '2: accusation.where: there is no room "Cellar".'),
        ('name="' + '\\"' * 100_000, "1: is not valid TOML: Unterminated string."),
        (
            "[rename]\nMrs White = 'Zoe'",
            "2: is not valid TOML: Expected '=' after a key in a key/value pair. A name with a space or an accent needs quotes around it.",
        ),
        (
            'name = "a\\z"',
            "1: is not valid TOML: Unescaped '\\' in a string. Between double quotes, \\ starts a code: write a path with /.",
        ),
        ('extends = "a"', '1: there is no file "a". Did you mean "a.toml"?'),
        ("format = 2", "1: format 2 needs a newer clue-engine: this reads 1"),
        (
            '\nextends = "clasic"',
            '2: there is no file or shipped ruleset "clasic". Did you mean "classic"?',
        ),
        ('extends = "a.toml"', "1: extends makes a cycle: a.toml extends a.toml"),
        (
            "\nname = Clue",
            "2: is not valid TOML: Invalid value. Text needs straight quotes around it.",
        ),
        (b"\nname = '\xe9'", "2: is not UTF-8 text. Save it again as UTF-8."),
        ("x = " + "[" * 999, "1: is nested deeper than the limit of 64 levels"),
        ("a." * 9999 + "a = 1", "1: is nested deeper than the limit of 64 levels"),
        ("#" * 600_000, "1: is larger than the limit of 512 kB"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_house_rule_with_a_mistake(write, text, message):
    assert [line for line in problems(write("a.toml", text)) if "warning" not in line] == [
        f"a.toml:{message}"
    ]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"Bow"', '"ann"', '4: "ann" is a duplicate of "Ann": each card needs its own name'),
        ("AA<1.", "AA<1<", "8: the door at row 0, column 4 points at a corridor, not a room"),
        ("AA<1.", "AA<1^", "8: the door at row 0, column 4 points at nothing, not a room"),
        (
            "AA<1.",
            "AA<1Z",
            '8: "Z" at row 0, column 4 means nothing: give it a room in board.rooms',
        ),
        ("AA<1.", "AA<11", "8: start 1 is drawn again at row 0, column 4: keep one"),
        (
            "..2>B",
            "..2.B",
            "9: Barn is unreachable: give it a door (^ v < >) that the corridor leads to",
        ),
        ("..2>B", "...>B", "3: Bob has no start: draw a 2 in board.grid, or add to board.starts"),
        (
            "..2>B",
            "2#.>B",
            "9: Bob starts at row 1, column 0, where the rooms are unreachable: join it to the corridor",
        ),
        (
            '"Barn"]',
            '"Barn", "Cave"]',
            "5: Cave is off the board: give it a letter in board.rooms, and draw it",
        ),
        (
            '"Barn" }',
            '"Barn" }\nstarts = { Ann = [0, 0] }',
            "12: board.starts has row 0, column 0, which is no corridor",
        ),
        (
            '["Axe", "Bow"]',
            "[]",
            "4: there are no weapons: each category needs a card for the envelope",
        ),
        ('"Bob"', '"Envelope"', '3: a suspect cannot be called "Envelope": notebooks use that'),
        ("AA<1.", "." * 101, "7: board.grid is larger than the limit of 100 rows by 100 columns"),
        (
            '"Axe"',
            ", ".join(f'"w{n}"' for n in range(300)),
            "2: there are 305 cards: the limit is 300",
        ),
    ],
    ids=lambda value: value[:30],
)
def test_an_edition_with_a_mistake(write, old, new, message):
    assert problems(write("a.toml", TINY.replace(old, new))) == [f"a.toml:{message}"]


def test_all_problems_come_at_once_each_in_its_own_file(write):
    write("base.toml", TINY.replace("AA<1.", "AA<1<") + "[timer]\nturn = 'x'\nrund = 3")
    found = problems(
        write("top.toml", 'extends = "base.toml"\nname = 1'), settings=["timer=3", "x"]
    )
    places = [line.split(": ")[0] for line in found]
    assert places == [
        "--set timer=3",
        "--set x",
        "base.toml:8",
        "base.toml:13",
        "base.toml:14",
        "top.toml:2",
    ]


def test_layers_have_a_limit_of_depth(write):
    for n in range(40):
        write(f"{n}.toml", f'extends = "{n + 1}.toml"')
    assert problems("0.toml") == ["31.toml:1: extends goes deeper than the limit of 32 files"]


def test_check_reports_each_ruleset_and_warnings_do_not_fail(clue, write):
    write("aside.toml", "[setup]\nset_aside = 2")
    warned = clue("check", "classic", "aside.toml")
    assert (warned.exit_code, warned.stdout.split("\n")[0]) == (
        0,
        "classic: ok (21 cards, 2 to 6 players)",
    )
    assert "aside.toml:2: warning: cards are set aside and no rule shows them" in warned.output
    assert "empty.toml:1: warning: is empty" in clue("check", write("empty.toml", "")).output
    failed = clue("check", write("bad.toml", "name = 1"), "classic")
    assert failed.exit_code == 1
    assert failed.stderr == "bad.toml:1: name is 1: expected text in quotes.\n"


def test_the_line_of_every_kind_of_key():
    text = """# [fake]
a = \"\"\"
b = 1\"\"\"
"x.y" . z = [ # ]
  1.5, [2,
  3], { k = "}" },
]
[[log]]
[[log]]
by = 1979-05-27 07:32:00
[log.more]
deep = '#'
"""
    line = TomlFile("t", text).line
    assert [line(("a", 0)), line(("b",)), line(("x.y", "z"))] == [3, 1, 4]
    assert [line(("x.y", "z", *rest)) for rest in [(0,), (1, 0), (1, 1), (2, "k")]] == [5, 5, 6, 6]
    assert [line(("log", 0)), line(("log", 1, "by")), line(("log", 1, "more", "deep"))] == [
        8,
        10,
        12,
    ]


KEYS = [
    "name",
    "board",
    "board.grid",
    "board.rooms",
    "board.starts",
    "board.doors",
    "cards",
    "cards.extra",
    "cards.rooms",
    "setup.first",
    "setup.weapons",
    "movement.dice",
    "accusation.where",
    "words",
    "look",
    "look.plum.picture",
    "plugins",
    "rename",
    "extends",
]
VALUES = st.recursive(
    st.sampled_from(
        [
            "0",
            "-1",
            "false",
            "true",
            "1e999",
            '""',
            '"Hall"',
            '"plum"',
            '"1d0"',
            '"\\u0000"',
            "9" * 5000,
        ]
    ),
    lambda inner: (
        st.lists(inner, max_size=3).map(lambda items: f"[{', '.join(items)}]")
        | st.tuples(st.sampled_from(["plum", "Hall", "H", "grid", '""']), inner).map(
            lambda pair: "{{{} = {}}}".format(*pair)
        )
    ),
    max_leaves=5,
)


def loads_and_plays_or_is_refused(settings):
    with suppress(BadFile):
        table = Lineup(load_ruleset(settings=[*settings, "timer.rounds=3"]), "logic,random").table(
            1
        )
        table.play_bots()
        assert table.ended


@given(st.lists(st.tuples(st.sampled_from(KEYS), VALUES | st.text()), min_size=1, max_size=2))
def test_any_setting_gives_a_game_or_a_message(pairs):
    loads_and_plays_or_is_refused([f"{key}={value}" for key, value in pairs])


@given(st.text(), st.text("AB12.<>^v#? \n", max_size=30))
def test_any_text_or_grid_gives_a_game_or_a_message(text, grid):
    loads_and_plays_or_is_refused([text])
    cards = 'cards={suspects=["a", "b"], rooms=["A", "B"]}'
    loads_and_plays_or_is_refused(
        [cards, f"board={{rooms={{A='A', B='B'}}, grid='''A<12>B\n{grid}'''}}"]
    )


def test_a_plugin_given_as_a_ruleset(write):
    assert problems("doubles", write("mine.py", "import attrs")) == [
        """doubles: "doubles" is a plugin: switch it on with --set 'plugins.doubles={}'""",
        "mine.py: is not a ruleset: a plugin is given with --plugin",
    ]
