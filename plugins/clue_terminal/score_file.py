"""Keeps an evening's score from one `clue run` to the next."""

import json
import time
from collections.abc import Callable
from contextlib import suppress

from clue_core import BadFile, Notebook, Table, Wording, data_folder, written_whole
from clue_seat import Score

EVENING = 8 * 60 * 60  # Seconds with no game ended, after which the score starts afresh.
_DAMAGED = (ValueError, LookupError, TypeError, OverflowError, RecursionError)


def score_after(table: Table, now: Callable[[], float] = time.time) -> Score:
    """Count a game that has ended. All new people, or another evening, start a fresh score."""
    assert table.ended
    names = Notebook(None, table.seen_by(None)).names
    you = Wording(table.ruleset).say("seat.score.you") if len(table.people) == 1 else None
    people = {player: names.get(player) or you or player for player in table.people}
    path, score = data_folder() / "score.json", Score()
    with suppress(OSError, *_DAMAGED):  # A lost score is no great loss.
        kept = json.loads(path.read_bytes())
        earlier = Score.from_data(kept["score"])
        if now() - kept["at"] < EVENING and not earlier.wins.keys().isdisjoint(people.values()):
            score = earlier
    score = score.after(f"{table.record} {table.seed}", table.ended, people)
    with suppress(OSError, BadFile):
        path.parent.mkdir(parents=True, exist_ok=True)
        with written_whole(path, private=True) as scratch:
            scratch.write_text(json.dumps({"at": now(), "score": score.to_data()}), "utf-8")
    return score
