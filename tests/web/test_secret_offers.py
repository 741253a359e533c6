"""An offer out of turn reaches one browser, and the others cannot tell that it was made."""

import json
import re
from pathlib import Path

from tests.web.hosting import MUSTARD, SCARLETT, WHITE, dealt, hosted, on_a_loop

KIT = """
timer.turn = 600
[decks.kit]
deal = 1
cards.Hush = { count = 3, keep = true, when = "%s", do = "%s" }
"""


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
async def test_a_shared_device_goes_to_whoever_might_have_had_an_offer(write):
    kit = KIT.replace("3", "0") % ("asked", "decline") + "cards.Dud = { count = 3, keep = true }"
    series = dealt("human,human,logic", "cards-only", write("kit.toml", kit), seed="1")
    suggestion = list(next(it.cards for it in series.table.events if it.kind == "sealed"))
    async with hosted(series, home="/") as tabs:
        scarlett, mustard = tabs[SCARLETT].open(), tabs[MUSTARD].open()
        await scarlett.answer(do="suggest", cards=suggestion)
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
