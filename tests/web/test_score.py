"""A table's score over its games: served, in a lobby, and on a site."""

from pathlib import Path

from clue_core import Plugins
from clue_web import write_site
from clue_web.hosting.series import Series
from tests.web.hosting import MUSTARD, SCARLETT, Tab, club, dealt, hosted, on_a_loop
from tests.web.serving import envelope
from tests.web.visitor import visiting


async def score_on(tab):
    score = (await tab.until(score=bool))["score"]
    return score["title"], [(row["name"], row["wins"]) for row in score["rows"]]


@on_a_loop
async def test_wins_add_up_by_person_and_a_restart_counts_none_twice():
    async with hosted(dealt("human,human", "cards-only", names=["Ann", "Bo"])) as tabs:
        ann, bo = tabs[SCARLETT].open(), tabs[MUSTARD].open()
        await ann.answer(do="accuse", cards=envelope("game.jsonl"))
        assert await score_on(bo) == ("Wins after 1 game", [("Ann", 1), ("Bo", 0)])
        await ann.post("again", game=0)
        await ann.answer(do="end")
        assert bo.latest("score") is None
    for is_over in (False, True):
        async with hosted(Series.resume(Path("game.jsonl"), Plugins())) as tabs:
            if not is_over:
                await tabs[MUSTARD].open().answer(do="accuse", cards=envelope("game-2.jsonl"))
            score = await score_on(tabs["onlooker"].open())
            assert score == ("Wins after 2 games", [("Ann", 1), ("Bo", 1)])


@on_a_loop
async def test_a_lobbys_table_keeps_its_score():
    async with club() as night:
        ann, _ = await night.seat_two(rules=["cards-only"])
        await night.at(ann).open().answer(do="accuse", cards=envelope("lobby/table-1.jsonl"))
        await night.at(ann).post("again", game=0)
    async with club() as night:
        tab = night.at(ann).open()
        await tab.answer(do="accuse", cards=envelope("lobby/table-1-2.jsonl"))
        assert await score_on(tab) == ("Wins after 2 games", [("Ann", 2), ("Bo", 0)])


@on_a_loop
async def test_a_sites_table_keeps_its_score_from_one_visit_to_the_next():
    async def win(visitor, game, record):
        tab = Tab(visitor.worker._links[game["people"][0]["key"]]).open()
        await tab.answer(do="accuse", cards=envelope(next(Path("saved").rglob(record))))
        return tab, await score_on(tab)

    write_site(Path("site"), ["classic"])
    new = {"plan": {"edition": "own", "bots": ["logic"]}, "guests": [["Ann", SCARLETT]]}
    async with visiting("site") as visitor:
        tab, _ = await win(visitor, await visitor.ask("home", "POST new", new), "game.jsonl")
        await tab.post("again", game=0)
    async with visiting("site") as visitor:
        _, score = await win(visitor, await visitor.ask("home", "POST resume"), "game-2.jsonl")
    assert score == ("Wins after 2 games", [("Ann", 2)])
