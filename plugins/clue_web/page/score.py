"""The `score` line."""

from collections.abc import Mapping
from typing import Any

from clue_core import Player, Wording
from clue_seat import Score


def score_line(score: Score, people: Mapping[Player, str], words: Wording) -> dict[str, Any]:
    """`people` has each person's name, by character."""
    players = {name: player for player, name in people.items()}
    return {
        "title": words.say("page.score", count=score.games),
        "text": score.text(words),
        "rows": [
            {"name": name, "player": players.get(name), "wins": wins}
            for name, wins in score.rows(words)
        ],
    }
