"""The bots: novice, casual, logic, expert and random."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clue_core import hookimpl

if TYPE_CHECKING:
    from clue_core import Bot


@hookimpl
def clue_bots() -> dict[str, type[Bot]]:
    from clue_bots.casual import Casual
    from clue_bots.expert import Expert
    from clue_bots.logic import Logic
    from clue_bots.novice import Novice
    from clue_bots.random_bot import RandomBot

    # Menus keep this order: the four for people, weakest first.
    return {
        "novice": Novice,
        "casual": Casual,
        "logic": Logic,
        "expert": Expert,
        "random": RandomBot,
    }


@hookimpl
def clue_usual_bot() -> str:
    return "logic"
