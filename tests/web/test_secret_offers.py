"""An offer out of turn reaches one browser, and the others cannot tell that it was made."""

import asyncio
import json
import re
from pathlib import Path

import pytest

from clue_core import Choose, Plugins, Suggest
from clue_web.hosting import attendance
from clue_web.hosting.series import Series
from tests.web.hosting import MUSTARD, SCARLETT, WHITE, dealt, hosted, on_a_loop
from tests.web.serving import envelope

KIT = """
timer.turn = 600
[decks.kit]
deal = 1
cards.Hush = { count = 3, keep = true, when = "%s", do = "%s" }
"""
# Each holds a kept card, and none of them is the one that could be used.
DUDS = KIT.replace("3", "0") % ("asked", "decline") + "cards.Dud = { count = 3, keep = true }"
REAL_OR_EMPTY = pytest.mark.parametrize(
    "kit", [DUDS, KIT % ("asked", "decline")], ids=["empty", "real"]
)


@on_a_loop
async def test_the_others_are_sent_the_same_with_an_offer_and_without(write):
    async def sent(when, step):
        layers = ("cards-only", write(f"{when}/kit.toml", KIT % (when, step)))
        series = dealt("human,human,human", *layers, record=Path(f"{when}.jsonl"), seed="1")
        suggestion = list(next(it.cards for it in series.table.events if it.kind == "sealed"))
        async with hosted(series) as tabs:
            scarlett, onlooker = tabs[SCARLETT].open(), tabs["onlooker"].open()
            rivals = [tabs[MUSTARD].open(), tabs[WHITE].open()]
            await onlooker.until("clock")
            await scarlett.answer(do="suggest", cards=suggestion)
            for rival in rivals if when == "asked" else ():
                offer = await rival.until("ask")
                assert "suggested" not in [
                    it.get("event") for it in scarlett.lines + onlooker.lines
                ]
                await rival.post("answer", id=offer["id"], do="choose", option="Answer as usual")
            for tab in (scarlett, onlooker, *rivals):
                await tab.until(event="undisproved")
            told = [[it["event"] for it in tab.lines if "event" in it] for tab in rivals]
            assert [kinds.count("suggested") for kinds in told] == [1, 1]
        turn = next(n for n, it in enumerate(onlooker.lines) if it.get("event") == "turn")
        return re.sub(r'"seconds": [\d.]+', "", json.dumps(onlooker.lines[turn:]))

    assert await sent("asked", "decline") == await sent("any", "extra-turn")


@on_a_loop
async def test_a_restart_during_an_offer_does_not_show_where_the_answers_stopped(write):
    layers = "cards-only", write("kit.toml", KIT % ("asked", "decline"))
    with dealt("human,human,human", *layers, seed="1") as series:
        series.save_keys()
        series.table.act(Suggest(envelope("game.jsonl")))
        series.table.act(Choose("Answer as usual"))
    async with hosted(Series.resume(Path("game.jsonl"), Plugins())) as tabs:
        white, onlooker = tabs[WHITE].open(), tabs["onlooker"].open()
        offer = await white.until("ask")
        await onlooker.until("status")
        assert [it["event"] for it in onlooker.lines if "event" in it][-1] == "turn"
        await white.post("answer", id=offer["id"], do="choose", option="Answer as usual")
        for tab in (white, onlooker):
            await tab.until(event="undisproved")
            assert [it["player"] for it in tab.lines if it.get("event") == "passed"] == [
                MUSTARD,
                WHITE,
            ]


@pytest.mark.parametrize("home", ["/", None], ids=["one device", "a phone each"])
@on_a_loop
async def test_whoever_might_have_had_an_offer_is_waited_for(write, home):
    series = dealt("human,human,logic", "cards-only", write("kit.toml", DUDS), seed="1")
    async with hosted(series, home=home) as tabs:
        scarlett, mustard = tabs[SCARLETT].open(), tabs[MUSTARD].open()
        await scarlett.answer(do="suggest", cards=envelope("game.jsonl"))
        cover = await mustard.until("ask")
        assert cover["text"] == "You have nothing to use now, and the others cannot know that."
        assert "suggested" not in [it.get("event") for it in scarlett.lines]
        assert (await mustard.get("hint")).status == 200
        await mustard.post("answer", id=cover["id"], do="choose", option="Go on")
        await scarlett.answer(do="end")
        await mustard.until(event="turn")
        assert [it["player"] for it in mustard.lines if it.get("event") == "passed"] == [
            MUSTARD,
            WHITE,
        ]


@REAL_OR_EMPTY
@on_a_loop
async def test_an_onlooker_cannot_tell_whether_the_only_person_had_an_offer(write, kit):
    series = dealt("logic,human", "cards-only", write("kit.toml", kit), seed="1")
    async with hosted(series) as tabs:
        mustard, onlooker = tabs[MUSTARD].open(), tabs["onlooker"].open()
        offer = await mustard.until("ask")
        await onlooker.until(event="turn")
        assert [it["event"] for it in onlooker.lines if "event" in it][-1] == "turn"
        assert offer["ask"]["choose"][-1] == ("Go on" if kit == DUDS else "Answer as usual")


@on_a_loop
async def test_a_person_whom_nobody_can_watch_gets_no_empty_offer(write):
    series = dealt("logic,human", "cards-only", write("kit.toml", DUDS), seed="1")
    async with hosted(series, can_be_watched=False) as tabs:
        assert "choose" not in (await tabs[MUSTARD].open().until("ask"))["ask"]


@REAL_OR_EMPTY
@on_a_loop
async def test_an_offer_runs_out_of_time_in_silence(write, kit):
    layers = "cards-only", write("kit.toml", kit)
    series = dealt("human,human", *layers, settings=["timer.suggestion=1"], seed="1")
    async with hosted(series) as tabs:
        scarlett = tabs[SCARLETT]  # With every page closed, no clock starts.
        await asyncio.sleep(0)
        asked = {"id": scarlett.link.feed.number, "cards": envelope("game.jsonl")}
        assert (await scarlett.post("answer", do="suggest", **asked)).status == 204
        mustard = tabs[MUSTARD].open()
        clock = (await mustard.until(clock=bool))["clock"]
        assert (clock["player"], clock["of"]) == (MUSTARD, "suggestion")
        await mustard.until(event="undisproved")
    assert "timed_out" not in [it.get("event") for it in mustard.lines]


@on_a_loop
async def test_a_bot_can_be_voted_in_for_somebody_who_left_an_empty_offer(write, monkeypatch):
    monkeypatch.setattr(attendance, "AWAY_SECONDS", 0)
    async with hosted(dealt("human,human", "cards-only", write("kit.toml", DUDS))) as tabs:
        scarlett = tabs[SCARLETT].open()
        await scarlett.answer(do="suggest", cards=envelope("game.jsonl"))
        assert (await scarlett.post("hand-over", player=MUSTARD)).status == 204
        await scarlett.until(event="undisproved")


def since_the_suggestion(tab):
    events = [(it["event"], it.get("player")) for it in tab.lines if "event" in it]
    return events[events.index(("suggested", SCARLETT)) + 1 :]


async def let_pass(tab):
    offer = await tab.until("ask")
    await tab.post("answer", id=offer["id"], do="choose", option=offer["ask"]["choose"][-1])


@REAL_OR_EMPTY
@pytest.mark.parametrize("leaver", [SCARLETT, MUSTARD, WHITE])
@on_a_loop
async def test_a_change_of_seat_comes_after_the_answers(write, kit, leaver):
    series = dealt("human,human,human", "cards-only", write("kit.toml", kit), seed="1")
    async with hosted(series, pace=1000) as tabs:
        seats = {who: tabs[who].open() for who in (SCARLETT, MUSTARD, WHITE)}
        onlooker = tabs["onlooker"].open()
        await seats[SCARLETT].answer(do="suggest", cards=envelope("game.jsonl"))
        assert (await seats[leaver].post("hand-over", player=leaver)).status == 204
        for rival in (MUSTARD, WHITE):
            if rival != leaver:
                await let_pass(seats[rival])
        await onlooker.until(event="handed_over")
    assert since_the_suggestion(onlooker)[:4] == [
        ("passed", MUSTARD),
        ("passed", WHITE),
        ("undisproved", SCARLETT),
        ("handed_over", leaver),
    ]


@REAL_OR_EMPTY
@on_a_loop
async def test_a_restart_waits_again_for_an_offer_that_was_open_and_for_no_other(write, kit):
    series = dealt("human,human", "cards-only", write("kit.toml", kit), seed="1")
    async with hosted(series) as tabs:
        await tabs[SCARLETT].open().answer(do="suggest", cards=envelope("game.jsonl"))
    for is_open in (True, False):
        async with hosted(Series.resume(Path("game.jsonl"), Plugins())) as tabs:
            onlooker = tabs["onlooker"].open()
            await onlooker.until("status")
            told = [it["event"] for it in onlooker.lines if "event" in it]
            assert told[-1] == ("turn" if is_open else "undisproved")
            if is_open:
                await let_pass(tabs[MUSTARD].open())
                await onlooker.until(event="undisproved")
