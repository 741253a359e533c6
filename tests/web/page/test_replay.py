"""What a replay in the browser shows, and to whom."""

from pathlib import Path

import pytest

from clue_core import Lineup, Record, load_ruleset
from clue_web.page import Replay


def replayed(*rules, finished, you=None, spoil=False):
    with (
        Lineup(load_ruleset(*rules), "logic,logic,logic") as lineup,
        lineup.table(1, record=Path("game.jsonl")) as table,
    ):
        for _ in range(10_000 if finished else 20):
            table.step()
    record = Record.read("game.jsonl")
    return Replay(record, record.ruleset, you, spoil=spoil, level="seen")


def hands_sent(replay):
    lines = replay.lines
    assert not any(line.get("event") in ("seeded", "acted") for line in lines)
    return [line["player"] for line in lines if line.get("event") == "dealt"]


@pytest.mark.parametrize(
    ("view", "hands", "cards_seen"),
    [
        ({"finished": False}, 0, 0),
        ({"finished": False, "you": "Mrs. White"}, 1, 6),
        ({"finished": False, "spoil": True}, 3, 18),
        ({"finished": True}, 3, 18),
        ({"finished": True, "you": "Mrs. White"}, 1, 6),
    ],
)
def test_secrets_are_shown_only_when_over_or_asked_for(view, hands, cards_seen):
    replay = replayed(**view)
    assert len(hands_sent(replay)) == hands
    rows = replay.moment(replay.steps[0])["notes"]["rows"]
    assert sum(row["seen"] is not None for row in rows) == cards_seen
    assert (replay.whole_story is not None) == view["finished"]


def test_a_suggestion_is_open_until_its_answer_is_reached():
    replay = replayed(finished=True)
    items = [line["story"].get("suggestion") for line in replay.lines if line["said"]]
    first = [item for item in items if item and item["number"] == 1]
    assert (first[0]["outcome"], first[0]["answers"]) == ("open", ())
    assert {item["outcome"] for item in first[:-1]} <= {"open", "disproved"}
    assert first[-1]["outcome"] == "disproved"
    assert {item["cards"] for item in first} == {first[0]["cards"]}


def test_hands_that_are_laid_open_follow_the_cards_that_move():
    replay = replayed("pass-a-card", finished=True)
    step, line = next(it for it in enumerate(replay.lines, 1) if it[1]["event"] == "received")

    def holder(after):
        rows = replay.moment(after)["notes"]["rows"]
        return next(row["seen"] for row in rows if row["card"] == line["cards"][0])

    assert (holder(replay.steps[0]), holder(step)) == (line["giver"], line["player"])
    assert all(replay.moment(after) for after in replay.steps[step:])


def test_a_step_tells_its_turn_so_far():
    replay = replayed(finished=True)
    step = next(n for n, line in enumerate(replay.lines, 1) if line["event"] == "moved")
    status = replay.moment(step)["status"]
    assert status["headline"] == "Turn 1: Miss Scarlett."
    assert [item["text"] for item in status["items"]] == [
        line["said"] for line in replay.lines[:step] if line["event"] in ("rolled", "moved")
    ]
