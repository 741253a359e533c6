"""People who leave: their seats, their clocks, and the end of a game that they are out of."""

from pathlib import Path

import pytest

from clue_core import Plugins, Ruleset, Wording, load_ruleset
from clue_web.hosting import attendance
from clue_web.hosting.attendance import Attendance
from clue_web.hosting.opening import OpeningPause
from clue_web.hosting.series import Series
from tests.web.hosting import MUSTARD, SCARLETT, WHITE, dealt, hosted, on_a_loop
from tests.web.secrecy import assert_no_secrets
from tests.web.serving import envelope, recorded


@pytest.fixture
def missed_at_once(monkeypatch):
    monkeypatch.setattr(attendance, "AWAY_SECONDS", 0)


def wrong_cards():
    suspect, *rest = envelope("game.jsonl")
    return [WHITE if suspect == MUSTARD else MUSTARD, *rest]


def hand_overs():
    return [
        (it["player"], it["bot"]) for it in recorded("game.jsonl") if it["event"] == "handed_over"
    ]


@on_a_loop
async def test_the_others_together_hand_a_seat_to_a_bot_and_its_person_takes_it_back(
    missed_at_once,
):
    # With some seeds, such as 85, the bot wins on Ann's first turn.
    series = dealt("human,human,human", "cards-only", names=["Ann", "Bo", "Cy"], seed="1")
    async with hosted(series) as tabs:
        mustard, white = tabs[MUSTARD].open(), tabs[WHITE].open()
        (entry,) = (await mustard.until(away=lambda it: len(it) == 1))["away"]
        assert (entry["text"], entry["post"], entry["needed"]) == ("Ann is away.", "hand-over", 2)
        assert (await mustard.post("hand-over", player=WHITE)).status == 409
        assert (await tabs["onlooker"].post("hand-over", player=SCARLETT)).status == 403
        for _ in range(2):
            assert (await mustard.post("hand-over", player=SCARLETT)).status == 204
        (entry,) = (await white.until(away=lambda it: it and it[0]["votes"]))["away"]
        assert entry["text"] == "Ann is away. Votes for a bot: 1 of 2."
        assert hand_overs() == []

        await white.post("hand-over", player=SCARLETT)
        await mustard.until("ask")  # The bot has played Ann's turn.
        assert mustard.latest("away")[0]["text"] == "A bot is playing for Ann."

    async with hosted(Series.resume(Path("game.jsonl"), Plugins())) as tabs:
        scarlett = tabs[SCARLETT].open()
        assert (await scarlett.until(away=bool))["away"][0]["post"] == "take-back"
        assert (await tabs[MUSTARD].post("take-back")).status == 409
        assert (await scarlett.post("take-back")).status == 204
        for who in (MUSTARD, WHITE):
            await tabs[who].open().answer(do="end")
        await scarlett.answer(do="accuse", cards=envelope("game.jsonl"))
    assert hand_overs() == [(SCARLETT, "logic"), (SCARLETT, None)]


@on_a_loop
async def test_the_host_needs_no_vote_and_the_person_is_not_asked_the_bots_questions():
    async with hosted(dealt("human,human"), pace=60) as tabs:
        scarlett = tabs[SCARLETT].open()
        question = await scarlett.until("ask")
        assert (await tabs["referee"].post("hand-over", player=SCARLETT)).status == 204
        await scarlett.until(event="handed_over")
        for number in (question["id"], question["id"] + 1):
            assert (await scarlett.post("answer", id=number, do="roll")).status == 409
        assert (await scarlett.get("hint")).status == 409
        assert (await tabs["referee"].post("hand-over", player="Nobody")).status == 422


def test_who_is_missed_and_when():
    clock = [0.0]
    people = Attendance([SCARLETT, MUSTARD, WHITE], lambda: clock[0])
    for person in (SCARLETT, MUSTARD, WHITE):
        people.note_pages(person, 1)
    people.note_play(SCARLETT, {})
    people.note_pages(WHITE, 0)

    def missed(at):
        clock[0] = at
        return [it["text"] for it in people.entries(None, Wording(Ruleset()), {}, decides=False)]

    gone, slow = "Mrs. White is away.", "{} has not played for a while."
    assert missed(9) == []
    assert missed(10) == [gone]
    assert missed(60) == [slow.format(SCARLETT), gone]
    assert missed(180) == [slow.format(SCARLETT), slow.format(MUSTARD), gone]


def test_a_vote_lapses_when_the_person_is_back_and_carries_when_the_other_voter_leaves():
    clock = [10.0]
    people = Attendance([SCARLETT, MUSTARD, WHITE], lambda: clock[0])
    clock[0] = 20
    for person in (MUSTARD, WHITE):
        people.note_pages(person, 1)
    people.vote(MUSTARD, SCARLETT)
    for pages in (1, 0):
        people.note_pages(SCARLETT, pages)
    clock[0] = 30
    people.vote(WHITE, SCARLETT)
    assert people.voted_out() == []
    people.note_pages(MUSTARD, 0)
    clock[0] = 40
    assert people.voted_out() == [SCARLETT]


@on_a_loop
async def test_others_see_the_clock_that_is_about_to_run_out():
    timers = ["timer.turn=600", "timer.suggestion=300"]
    async with hosted(
        dealt("human,human", "cards-only", "holder-chooses", settings=timers)
    ) as tabs:
        scarlett, mustard, onlooker = (tabs[it].open() for it in (SCARLETT, MUSTARD, "onlooker"))

        async def shown():
            clock = (await onlooker.until(clock=bool))["clock"]
            return clock["player"], clock["of"], round(clock["seconds"] / 100)

        assert await shown() == (SCARLETT, "suggestion", 3)
        held = next(
            it["cards"]
            for it in recorded("game.jsonl")
            if it["event"] == "dealt" and it["player"] == MUSTARD
        )
        kinds = load_ruleset().cards.category_of
        cards = [it for it in envelope("game.jsonl") if kinds[it] != kinds[held[0]]]
        await scarlett.answer(do="suggest", cards=[*cards, held[0]])
        assert await shown() == (MUSTARD, "suggestion", 3)
        await mustard.answer(do="show", card=held[0])
        assert await shown() == (SCARLETT, "turn", 6)


@on_a_loop
async def test_after_a_resume_a_closed_page_has_a_clock_too():
    with dealt("human,human", settings=["timer.turn=1"]) as series:
        series.save_keys()
    async with hosted(Series.resume(Path("game.jsonl"), Plugins())) as tabs:
        mustard = tabs[MUSTARD].open()
        assert (await mustard.until(clock=bool))["clock"]["player"] == SCARLETT
        assert (await mustard.until(event="timed_out"))["player"] == SCARLETT


@on_a_loop
async def test_someone_who_is_out_can_skip_to_the_end():
    async with hosted(dealt("human,logic,logic", "cards-only", "holder-chooses"), pace=60) as tabs:
        scarlett = tabs[SCARLETT].open()
        assert (await scarlett.post("hurry")).status == 409
        await scarlett.answer(do="accuse", cards=wrong_cards())
        await scarlett.until(hurry=True)
        assert (await tabs["onlooker"].post("hurry")).status == 403
        assert (await scarlett.post("hurry")).status == 204
        await scarlett.until(event="ended")


@on_a_loop
async def test_in_the_next_game_a_bot_keeps_only_the_seat_of_someone_still_away(missed_at_once):
    async with hosted(dealt("human,human,human"), pace=60) as tabs:
        scarlett, _ = tabs[SCARLETT].open(), tabs[WHITE].open()
        for person in (MUSTARD, WHITE):
            await tabs["referee"].post("hand-over", player=person)
        await scarlett.until(event="handed_over", player=WHITE)
        await scarlett.answer(do="accuse", cards=envelope("game.jsonl"))
        await scarlett.post("again", game=0)
        await scarlett.until(game=1)
        away = (await scarlett.until(away=bool))["away"]
    assert [(it["player"], it["bot"]) for it in away] == [(MUSTARD, "logic")]


def test_bots_wait_for_a_story_to_be_read_but_not_for_ever():
    opening = OpeningPause("x" * 150, 2, lambda: 100)
    assert opening.end is None
    opening.begin()
    opening.note_ready(SCARLETT, {SCARLETT, WHITE})
    assert opening.end == 120
    opening.note_ready(WHITE, {SCARLETT, WHITE})
    assert opening.end == 100
    novel = OpeningPause("x" * 9000, 1, lambda: 100)
    novel.begin()
    assert novel.end == 130


@on_a_loop
async def test_no_link_is_told_a_secret_while_bots_stand_in():
    series = dealt("human,human,logic", "carnival", seed="a seed to keep secret")
    people = series.table.people
    async with hosted(series) as tabs:
        for tab in tabs.values():
            tab.open()
        for person in people:
            await tabs["referee"].post("hand-over", player=person)
        for tab in tabs.values():
            await tab.until(table=lambda it: it["ended"])
    assert {"kept", "chose", "shown"} <= {line["event"] for line in recorded("game.jsonl")}
    for who, tab in tabs.items():
        assert_no_secrets(tab.lines, who, "game.jsonl")
