"""A plugin's own top-level tables, its checks, and its words."""

from pathlib import Path

import pytest

from clue_core import BadFile, Lineup, Plugins, Record, RuleText, load_ruleset, resume

GHOSTS = """
    from collections.abc import Mapping
    from typing import Annotated, Literal
    import attrs

    @attrs.frozen
    class Haunt:
        haunt: Room
        if_: bool = True

    @attrs.frozen
    class Group:
        do: "Steps"

    Steps = Annotated[tuple[Literal["wail"] | Haunt | Group, ...], Mark.ONE_OR_MORE]

    @attrs.frozen
    class Ghost:
        do: Steps
        at: Annotated[Mapping[str, int], Mark.WHOLE] = attrs.Factory(dict)

    @attrs.frozen
    class Tables:
        ghosts: Mapping[str, Annotated[Ghost, Mark.REMOVABLE]] = attrs.Factory(dict)

    def clue_tables():
        return Tables

    def clue_check(ruleset):
        for name, ghost in ruleset.table(Tables).ghosts.items():
            if not ghost.do:
                yield Finding(("ghosts", name, "do"), f"{name} does nothing")

    def clue_describe(ruleset):
        return [RuleText(repr(ruleset.table(Tables).ghosts["Grey"]), replaces=9)]
"""
GREY = '[ghosts.Grey]\nat = { hour = 1 }\ndo = ["wail", { do = { haunt = "hall", if = false } }]\n'


@pytest.fixture
def plugins(plugin):
    return Plugins([plugin(GHOSTS)])


def test_a_table_is_checked_renamed_merged_and_built(plugins, write):
    above = '[rename]\nHall = "Foyer"\n[ghosts]\nOld = false\nGrey.at = { minute = 2 }'
    below = write("a.toml", GREY + '[ghosts.Old]\ndo = "wail"')
    ruleset = load_ruleset(below, write("b.toml", above), plugins=plugins)
    steps = ["wail", {"do": [{"haunt": "Foyer", "if": False}]}]
    assert ruleset.to_data()["ghosts"] == {"Grey": {"at": {"minute": 2}, "do": steps}}
    assert load_ruleset(write("c.toml", ruleset.to_toml()), plugins=plugins) == ruleset
    built = "Ghost(do=('wail', Group(do=(Haunt(haunt='Foyer', if_=False),))), at=mappingproxy({'minute': 2}))"
    assert plugins.describe(ruleset)[0].rules == (RuleText(built, replaces=9),)


@pytest.mark.parametrize(
    ("do", "message"),
    [
        ('{ hant = "Hall" }', 'ghosts.Grey.do: "hant" is not known here. Did you mean "haunt"?'),
        ('{ haunt = "Hal" }', 'ghosts.Grey.do.haunt: there is no room "Hal". Did you mean "Hall"?'),
        (
            '"haunt"',
            'ghosts.Grey.do has "haunt": expected "wail" or a table. It needs a value: { haunt = ... }.',
        ),
        (
            '{ haunt = "Hall", do = "wail" }',
            "ghosts.Grey.do has haunt and do in one table: give each a table of its own.",
        ),
        ("{ if = true }", "ghosts.Grey.do needs one of haunt or do."),
        ("", "Grey does nothing"),
    ],
)
def test_a_slip_in_a_table_has_its_line(plugins, write, do, message):
    with pytest.raises(BadFile) as error:
        load_ruleset(write("a.toml", f"[ghosts.Grey]\ndo = [{do}]"), plugins=plugins)
    assert str(error.value) == f"a.toml:2: {message}"


def test_a_record_keeps_a_table_and_opens_without_its_plugin(plugins, write):
    ruleset = load_ruleset(write("a.toml", GREY), plugins=plugins)
    Lineup(ruleset, "human,logic", plugins).table(1, record=Path("g.jsonl")).close()
    assert Record.read("g.jsonl").ruleset == ruleset
    with resume(Path("g.jsonl"), plugins) as table:
        assert table.question


def test_a_table_cannot_take_a_key_of_the_core(plugin, write):
    source = "import attrs\ndef clue_tables():\n    return attrs.make_class('T', {'board': attrs.field(default=0)})"
    with pytest.raises(Exception, match="clue_tables has the table board, which is taken"):
        load_ruleset(write("a.toml", "[ghosts]"), plugins=Plugins([plugin(source)]))


def test_a_plugin_with_no_words_is_described_by_its_docstring(write):
    plugins = Plugins([write("quiet.py", '"""Nobody speaks."""')])
    [about] = plugins.describe(load_ruleset(plugins=plugins))
    assert (about.rules, about.own_words) == ((RuleText("Nobody speaks."),), False)


def test_slow_checks_wait_for_clue_check_and_only_warn(plugin, clue, write):
    file = plugin('def clue_inspect():\n    yield Finding(("name",), "a dull name")')
    write("a.toml", '\nname = "X"')
    warnings = []
    load_ruleset("a.toml", plugins=Plugins([file]), warn=warnings.append)
    assert warnings == []
    done = clue("check", "a.toml", "--plugin", file)
    assert (done.exit_code, done.stderr) == (0, "a.toml:2: warning: a dull name\n")


@pytest.mark.parametrize("flag", ["tryfirst", "trylast"])
def test_pluggys_ordering_is_not_ignored_in_silence(write, capsys, flag):
    source = f"from clue_core import hookimpl\n@hookimpl({flag}=True)\ndef clue_roll(): pass"
    Plugins([write("eager.py", source)])
    assert f'plugin "eager": clue_roll has {flag}, which the engine' in capsys.readouterr().err
