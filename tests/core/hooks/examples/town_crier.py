"""Reads all new events at once."""

from clue_core import Announce, Passed, hookimpl


@hookimpl
def clue_catch_up(game):
    news = game.events[game.state.get("read", 0) :]
    game.state["read"] = len(game.events)
    if passes := [event for event in news if isinstance(event, Passed)]:
        yield Announce(f"Hear ye! Passes: {len(passes)}.")
