"""An edition as a print-and-play PDF."""

from collections.abc import Iterable

from clue_core import Command, Finding, Ruleset, hookimpl


@hookimpl
def clue_commands() -> dict[str, Command]:
    return {"print": Command("Make a print-and-play PDF.", "clue_print.command:print_edition")}


@hookimpl
def clue_inspect(ruleset: Ruleset) -> Iterable[Finding]:
    from clue_print.inspection import print_findings

    return print_findings(ruleset)
