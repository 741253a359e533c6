"""The lab: `simulate` and `compare` measure rules and bots over many games."""

from clue_core import Command, hookimpl


@hookimpl
def clue_commands() -> dict[str, Command]:
    return {
        "simulate": Command("Measure a ruleset or a field of bots.", "clue_lab.commands:simulate"),
        "compare": Command("Measure what a rule does to the game.", "clue_lab.commands:compare"),
    }
