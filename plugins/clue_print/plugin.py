"""An edition as a print-and-play PDF."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from clue_core import Command, Finding, hookimpl

if TYPE_CHECKING:
    from clue_core import Description, Ruleset


@hookimpl
def clue_commands() -> dict[str, Command]:
    return {"print": Command("Make a print-and-play PDF.", "clue_print.command:print_edition")}


@hookimpl
def clue_inspect(ruleset: Ruleset, descriptions: Sequence[Description]) -> Iterable[Finding]:
    from clue_print.inspection import print_findings

    return print_findings(ruleset, descriptions)
