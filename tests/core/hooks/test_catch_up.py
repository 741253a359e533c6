"""`clue_catch_up` is asked once for each lot of new events, in its place among the plugins."""

from clue_core import Announced, Suggest
from clue_core.testing import Scene

CRIER = """
def clue_catch_up(game):
    news = game.events[game.state.get("read", 0):]
    game.state["read"] = len(game.events)
    assert news
    if passes := [event for event in news if isinstance(event, Passed)]:
        yield Announce(f"{len(passes)} passed")
"""
ECHO = """
def clue_react(event):
    if isinstance(event, Suggested):
        yield Announce("{name}")
"""


def test_it_answers_a_whole_action_at_once_and_in_its_turn(plugin):
    first, last = (plugin(ECHO.format(name=name), name) for name in ("first", "last"))
    scene = Scene(
        "cards-only",
        plugins=[first, plugin(CRIER), last],
        envelope=["plum", "rope", "hall"],
    )
    events = scene.play(Suggest(["plum", "rope", "hall"]))
    assert [it.text for it in events if isinstance(it, Announced)] == ["first", "2 passed", "last"]
