"""The game in a terminal, and the assistant for a real table."""

from clue_core import Command, hookimpl


@hookimpl
def clue_commands() -> dict[str, Command]:
    return {
        "run": Command("Play a game.", "clue_terminal.commands:run"),
        "resume": Command("Go on with a saved game.", "clue_terminal.commands:resume"),
        "replay": Command("Tell a recorded game, or review it.", "clue_terminal.replay:replay"),
        "deduce": Command(
            "Work out the odds for a game at a real table.", "clue_terminal.deduce.command:deduce"
        ),
    }
