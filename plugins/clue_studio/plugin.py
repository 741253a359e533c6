"""The studio: start an edition, import or generate its board, judge it and send it."""

from clue_core import Command, hookimpl


@hookimpl
def clue_commands() -> dict[str, Command]:
    return {
        "studio": Command("Make an edition in a browser.", "clue_studio.editor.command:studio"),
        "new": Command("Start an edition of your own.", "clue_studio.commands.new:new"),
        "show": Command(
            "Show a ruleset's board, cards and rules.", "clue_studio.commands.show:show"
        ),
        "moves": Command("Show where a roll reaches.", "clue_studio.commands.moves:moves"),
        "import": Command(
            "Read a board drawn in a spreadsheet.", "clue_studio.commands.import_board:import_board"
        ),
        "balance": Command("Say whether a board is fair.", "clue_studio.commands.balance:balance"),
        "export": Command("Make a zip, pictures or a site.", "clue_studio.commands.export:export"),
        "schema": Command(
            "Write the JSON Schema of a ruleset file.", "clue_studio.commands.schema:schema"
        ),
    }
