"""A plugin says what its marks do and how many lives it gives, and every reader is told."""

from pathlib import Path

import pytest

from clue_core import Lineup, PluginError, Plugins, Record, load_ruleset, resume, to_json
from clue_core.testing import Scene
from clue_seat import SeatView

TRAPS = """
def clue_marks():
    return {"?": "You fall through a trapdoor."}

def clue_lives():
    return 3
"""


def test_a_strangers_mark_is_in_the_legend_beside_the_decks(plugin):
    deck = Scene("opera").notebook(None).declared.marks["?"]
    scene = Scene("opera", plugins=[plugin(TRAPS)])
    seat = SeatView(None, scene.seen_by(None))
    assert seat.marks_in_words == {"?": f"You fall through a trapdoor. {deck}"}


def test_a_player_has_one_life_or_the_most_that_a_plugin_gives(plugin):
    def lives(*layers, plugins=()):
        return Scene(*layers, plugins=plugins).notebook("scarlett").declared.lives

    assert (lives(), lives("second-chance")) == (1, 2)
    assert lives("second-chance", plugins=[plugin(TRAPS)]) == 3


def test_it_is_not_written_down_and_a_reader_of_the_record_asks_again():
    path = Path("game.jsonl")
    with Lineup(load_ruleset("opera", "second-chance"), "3").table(1, record=path) as table:
        opened = table.events[0]
    assert set(to_json(opened)) == {"event", "format", "ruleset", "players"}
    assert (opened.declared.lives, set(opened.declared.marks)) == (2, {"?"})
    assert Record.read(path).events[0].declared == opened.declared
    with resume(path) as again:
        assert again.events[0].declared == opened.declared


def test_a_record_is_still_read_when_a_plugin_refuses_its_options():
    path = Path("game.jsonl")
    Lineup(load_ruleset("second-chance"), "3").table(1, record=path).close()
    path.write_text(path.read_text().replace('"lives": 2', '"lives": "many"'))
    assert Record.read(path).events[0].declared.lives == 1


@pytest.mark.parametrize(
    ("hook", "result", "expected"),
    [
        ("clue_lives", "0", "a whole number from 1"),
        ("clue_lives", "'2'", "a whole number from 1"),
        ("clue_harms", "{'Calm': 'out'}", "a dict of lists"),
        ("clue_marks", "['?']", "a dict of texts"),
        ("clue_marks", "{'?': 1}", "a dict of texts"),
    ],
)
def test_a_wrong_answer_names_the_plugin_and_the_hook(plugin, hook, result, expected):
    plugins = Plugins([plugin(f"def {hook}():\n    return {result}")])
    with pytest.raises(PluginError, match=f'plugin "mine": {hook} must return {expected}'):
        Lineup(load_ruleset(plugins=plugins), "3", plugins)
