"""The table in a browser, with a screen for each player."""

from clue_core import Command, hookimpl


@hookimpl
def clue_commands() -> dict[str, Command]:
    return {"serve": Command("Play in the browser, a screen each.", "clue_web.command:serve")}
