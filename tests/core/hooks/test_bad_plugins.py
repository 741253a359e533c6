"""A broken plugin gets one message that names it, and costs nobody their game."""

import os
from pathlib import Path

import pytest

from clue_core import (
    Accuse,
    Lineup,
    PluginError,
    Plugins,
    Record,
    Roll,
    Suggest,
    load_ruleset,
    resume,
)
from clue_core.testing import Scene

HOOKS = [
    "clue_roll",
    "clue_destinations",
    "clue_actions",
    "clue_choose_disproval",
    "clue_wrong_accusation",
    "clue_react",
]


def message_of(file):
    """What stops a game in which every rule hook is called."""
    with pytest.raises(PluginError) as stopped:
        scene = Scene(
            plugins=[file],
            hands={"scarlett": ["Knife"], "mustard": ["Rope", "Hall"]},
            set_aside=["Lounge"],
            places={"scarlett": "Study"},
            settings=["suggestion.again=always"],
        )
        scene.play(Suggest(["plum", "Rope", "Study"]), Accuse(["plum", "Rope", "Study"]), Roll())
    assert "\n" not in str(stopped.value)
    return str(stopped.value)


def on_turn(effects):
    return f"def clue_react(game, event):\n if isinstance(event, Turn): return [{effects}]"


@pytest.mark.parametrize("hook", HOOKS)
def test_a_hook_that_raises_is_named_with_its_line(plugin, hook):
    assert message_of(plugin(f"def {hook}(): 1 / 0")) == (
        f'plugin "mine": {hook} raised ZeroDivisionError: division by zero (mine.py:3). '
        "Fix it, or switch the plugin off."
    )


@pytest.mark.parametrize(
    ("body", "raised"), [("raise SystemExit(0)", "SystemExit"), ("yield {}[1]", "KeyError")]
)
def test_an_exit_or_a_failing_generator_is_a_failure_like_any_other(plugin, body, raised):
    assert f"clue_react raised {raised}" in message_of(plugin(f"def clue_react(): {body}"))


@pytest.mark.parametrize(
    ("hook", "result", "expected"),
    [
        *[("clue_roll", bad, "a list of dice") for bad in ["7", "[]", "[0]", "[True]", "[2.0]"]],
        ("clue_roll", "[20, 5]", "24 at most"),
        ("clue_destinations", "'Hall'", "a list of places"),
        *[
            ("clue_destinations", bad, "rooms, or (row, column)")
            for bad in ["['Attic']", "[(0, 0)]", "(4, 1)", "[{}]", "[[4, [1]]]"]
        ],
        ("clue_actions", "{}", "removed every action"),
        ("clue_actions", "{'accuse': []}", "removed every action"),
        ("clue_actions", "['roll']", "must return a dict"),
        ("clue_actions", "{'fly': []}", "and no others"),
        ("clue_actions", "{'passage': ['Hall']}", "the options that it had"),
        ("clue_actions", "{'roll': None}", "the options that it had"),
        *[
            ("clue_choose_disproval", bad, "out of `matches`")
            for bad in ["[]", "'Rope'", "['Hall']"]
        ],
        ("clue_wrong_accusation", "'pardoned'", '"game-over" or "forgiven"'),
        ("clue_wrong_accusation", "False", '"game-over" or "forgiven"'),
        *[("clue_react", bad, "a list of effects") for bad in ["'Boo'", "[Roll()]", "[EndGame]"]],
    ],
)
def test_an_illegal_result_says_what_was_expected(plugin, hook, result, expected):
    message = message_of(plugin(f"def {hook}(): return {result}"))
    assert message.startswith(f'plugin "mine": {hook} ')
    assert expected in message


@pytest.mark.parametrize(
    ("effects", "expected"),
    [
        ("Reveal(game.current, ['Rope'])", "cards that they hold"),
        ("Reveal(None, game.envelope)", "cards that they hold"),
        ("Reveal(game.current, 'Knife')", "a list of cards"),
        ("Reveal('Professor Plum', ['Rope'])", "a player, or None"),
        ("Reveal(game.current, ['Knife'], to='Mrs. White')", "a list of players for `to`"),
        ("MovePiece('Hall', 'Study')", "a suspect or a weapon"),
        ("MovePiece(game.current, (0, 0))", "a corridor square"),
        ("MovePiece('Rope', (4, 1))", "a room for a weapon"),
        *[
            (f"{kind}('Professor Plum')", "a player")
            for kind in ("ExtraTurn", "SkipTurn", "EndGame")
        ],
        ("Eliminate([])", "a player"),
        *[(f"Announce({bad})", "text of 1 to 1,000") for bad in ("' '", "7", "'x' * 1001")],
        ("LayCards('Attic', game.set_aside)", "a room of the board"),
        ("LayCards('Hall', ['Rope'])", "cards that are set aside"),
        ("*[LayCards('Hall', game.set_aside)] * 2", "not yet laid"),
        *[(f"Ask(game.current, 'Tea?', {bad})", "a list of options") for bad in ("[]", "'Yes'")],
        ("Ask(game.current, 'Tea?', {'Yes', 'No'})", "a list of options"),
        ("Effect()", "one of the engine's own effects"),
        ("*[Announce('Boo!')] * 1001", "1,000 effects for one action"),
    ],
)
def test_an_illegal_effect_says_what_was_expected_and_tells_no_card(plugin, effects, expected):
    message = message_of(plugin(on_turn(effects)))
    assert message.startswith('plugin "mine": clue_react ')
    assert expected in message
    assert not any(card in message for card in load_ruleset().cards.all)


def test_reactions_to_reactions_stop_at_the_stated_depth(plugin):
    echo = """
        def clue_react(event):
            if isinstance(event, Began):
                yield Announce("1")
            if isinstance(event, Announced) and int(event.text) < {}:
                yield Announce(str(int(event.text) + 1))
    """
    assert Scene(plugins=[plugin(echo.format(16))]).events[-2].text == "16"
    assert "past the limit of 16 deep" in message_of(plugin(echo.format(17)))


def test_extra_turns_cannot_go_on_for_ever(plugin):
    plugins = Plugins([plugin(on_turn("ExtraTurn(game.current)"))])
    table = Lineup(
        load_ruleset("cards-only", settings=["plugins.patience={}"]), "random,random", plugins
    ).table(1)
    with pytest.raises(PluginError, match="1,000 at most a round"):
        table.play_bots()


@pytest.mark.parametrize(
    "change",
    [
        "game.tokens[game.current] = 'Hall'",
        "game.weapons['Rope'] = 'Hall'",
        "game.hands[game.current] = ()",
        "game.hands[game.current].append('Rope')",
        "game.envelope = ()",
        "game.current = 'Mrs. White'",
        "game.eliminated.append('Mrs. White')",
        "game.players.reverse()",
        "game.set_aside.clear()",
        "game.ruleset.movement.exact = False",
        "game.ruleset.plugins['mine']['x'] = 1",
        "game.ruleset.cards.categories['rooms'] = ()",
        "game.ruleset.layout.passages['Hall'] = ('Study',)",
        "event.hand_sizes[game.current] = 0",
        "event.face_up = game.envelope",
    ],
)
def test_a_plugin_cannot_change_the_game_through_its_view(plugin, change):
    source = f"def clue_react(game, event):\n if isinstance(event, Began): {change}"
    raised = message_of(plugin(source)).split()[4]
    assert raised in ("TypeError:", "AttributeError:", "FrozenInstanceError:")


def test_changing_an_argument_changes_nothing(plugin):
    source = """
        def clue_actions(actions): actions.clear()
        def clue_destinations(places): places.append("Hall")
    """
    scene = Scene(plugins=[plugin(source)], dice=[1, 1])
    scene.play(Roll())
    assert scene.actions["move"] == [(1, 15), (2, 16)]


@pytest.mark.parametrize(
    ("source", "advice"),
    [
        ("@hookimpl\ndef clue_rol(): pass", 'which is not a hook. Did you mean "clue_roll"?'),
        ("@hookimpl\ndef roll(): pass", "which is not a hook"),
        ("def clue_roll(): pass", "without the decorator. Put @hookimpl above it"),
        ("@hookimpl\ndef clue_roll(gme): pass", "wrong arguments"),
        (
            "from functools import cache\n@hookimpl\n@cache\ndef clue_options(): pass",
            "clue_options",
        ),
        ("def clue_roll(:", "SyntaxError"),
        ("import no_such_module", "No module named 'no_such_module' (mine.py:2)"),
        ("@hookimpl\ndef clue_options(): return dict", "must return an attrs class"),
    ],
)
def test_a_slip_in_the_file_is_caught_before_any_game(clue, write, source, advice):
    file = write("mine.py", f"from clue_core import hookimpl\n{source}")
    result = clue("check", "classic", "--plugin", file)
    [message] = result.stderr.splitlines()
    assert result.exit_code == 1
    assert 'plugin "mine"' in message
    assert advice in message


def test_a_ruleset_names_a_plugin_that_is_not_installed(clue, write):
    write("dubles.py", "raise SystemExit('a ruleset must never load a file')")
    result = clue("check", write("rule.toml", "format = 1\n[plugins.dubles]"))
    assert result.exit_code == 1
    assert result.stderr == (
        'rule.toml:2: the plugin "dubles" is not installed. Did you mean "doubles"? '
        "Install it, or give its file with --plugin dubles.py.\n"
    )


def test_an_installed_plugin_that_fails_to_import_costs_a_warning(clue_process, write):
    write("site/bad.py", "1 / 0")
    write("site/bad-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: bad\nVersion: 1\n")
    write("site/bad-1.dist-info/entry_points.txt", "[clue]\nbad = bad\n")
    result = clue_process("check", "classic", env=os.environ | {"PYTHONPATH": "site"})
    [warning] = result.stderr.splitlines()
    assert result.returncode == 0
    assert warning.startswith('warning: plugin "bad" (bad) failed to load: ZeroDivisionError')


@pytest.mark.parametrize("fails_on", ["Began", "Shown", "Ended"])
def test_the_game_goes_on_from_its_record_once_the_plugin_is_fixed(plugin, fails_on):
    source = """
        def clue_react(game, event):
            if isinstance(event, Rolled):
                yield Announce(str(game.random.random()))
            assert not isinstance(event, {})
    """

    def play(record, fails_on):
        plugins = Plugins([plugin(source.format(fails_on))])
        lineup = Lineup(load_ruleset(plugins=plugins), "logic,logic,logic", plugins)
        with lineup.table(1, record=Path(record)) as table:
            table.play_bots()
        return plugins

    with pytest.raises(PluginError, match="AssertionError"):
        play("broken.jsonl", fails_on)
    assert not Record.read("broken.jsonl").ended
    fixed = play("whole.jsonl", "()")
    with resume(Path("broken.jsonl"), fixed) as table:
        table.play_bots()
    assert Path("broken.jsonl").read_text() == Path("whole.jsonl").read_text()


def test_the_command_line_says_how_to_go_on(clue, plugin):
    file = plugin("def clue_choose_disproval(): return []")
    stopped = clue("run", "--players", "logic,logic", "--plugin", file, "--record", "game.jsonl")
    assert stopped.exit_code == 1
    assert 'plugin "mine": clue_choose_disproval returned' in stopped.stderr
    assert "this game needs --plugin mine.py" in clue("resume", "game.jsonl").stderr
    plugin("def clue_choose_disproval(matches): return matches")
    assert clue("resume", "game.jsonl", "--plugin", file).exit_code == 0
    assert Record.read("game.jsonl").ended
