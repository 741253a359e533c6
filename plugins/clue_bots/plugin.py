"""The bots: random, novice, logic and expert."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clue_core import hookimpl

if TYPE_CHECKING:
    from clue_core import Bot


@hookimpl
def clue_bots() -> dict[str, type[Bot]]:
    from clue_bots.expert import Expert
    from clue_bots.logic import Logic
    from clue_bots.novice import Novice
    from clue_bots.random_bot import RandomBot

    return {"random": RandomBot, "novice": Novice, "logic": Logic, "expert": Expert}


@hookimpl
def clue_usual_bot() -> str:
    return "logic"
