"""Searches all that a link was sent for what its seat may not know."""

import json

from tests.web.serving import recorded

TOPICS = {"you", "event", "ask", "table", "notes", "odds", "marks", "spots", "absent", "clock"}
TOPICS |= {"away", "hurry", "score", "signs", "status", "closed"}


def assert_no_secrets(lines, you, record):
    """`lines` is one stream from its start to the end of the game in `record`."""
    everything = recorded(record)
    allowed = [line for line in everything if you in line.get("seen_by", [you])]
    events = [
        {k: v for k, v in line.items() if k not in ("said", "story")}
        for line in lines
        if "event" in line
    ]
    assert events == allowed
    assert everything[1]["seed"] not in json.dumps(lines)

    # Going through the stream: a card is named only once an event has shown or named it.
    holder = {c: e["player"] for e in everything if e["event"] == "dealt" for c in e["cards"]}
    holder |= {c: "envelope" for e in everything if e["event"] == "sealed" for c in e["cards"]}
    seen, hidden = set(), {line["card"] for line in everything if line["event"] == "kept"}
    for line in lines:
        assert line.keys() & TOPICS, line
        seen |= set(line.get("face_up", ()))
        if line.get("event") in ("kept", "drew", "used"):
            hidden -= {line.get("card"), line.get("name")}
        if not ("you" in line or line.get("event") == "game"):  # These have the rules.
            assert [card for card in hidden if card in json.dumps(line)] == []
        if line.get("event") in ("dealt", "shown", "revealed", "peeked", "ended"):
            seen |= set(line["cards"])
        elif "notes" in line:
            assert {row["card"] for row in line["notes"]["rows"] if row["seen"]} == seen
            if line["notes"]["level"] == "seen":
                assert {row["card"] for row in line["notes"]["rows"] if "y" in row["signs"]} == seen
        elif "table" in line:
            table = line["table"]
            assert all(holder[held["card"]] == you for held in table["hand"])
            shown = table["suggestion"]["shown"] if table["suggestion"] else {}
            assert {card for cards in shown.values() for card in cards} <= seen
            assert not table["ended"] or set(table["ended"]["cards"]) <= seen
        elif "ask" in line:
            assert all(holder[card] == you for card in line["ask"].get("show", []))
