"""Tells screens and bots of its marks, lives and cards."""

from clue_core import Draw, Moved, SkipTurn, hookimpl


@hookimpl
def clue_lives():
    return 9


@hookimpl
def clue_wrong_accusation(game, player):
    game.state[player] = game.state.get(player, 9) - 1
    return "forgiven" if game.state[player] else None


@hookimpl
def clue_marks():
    return {"?": "Stop here for a nap, and miss a turn."}


@hookimpl
def clue_harms():
    return {"Catnap": []}


@hookimpl
def clue_react(game, event):
    if isinstance(event, Moved) and event.to in game.ruleset.layout.named_marks.get("?", ()):
        yield Draw(event.player, "naps", "Catnap")
        yield SkipTurn(event.player)
