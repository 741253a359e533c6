"""What the page is sent of a seat."""

import json

import pytest

from clue_core import Accuse, IllegalAction, Lineup, load_ruleset, read_answer
from clue_web.page import SeatLines, review


class Sitter:
    """A person's lines at a table whose bots play at once."""

    def __init__(self, table, you, level="deduced"):
        self.table, self.you, self._read = table, you, 0
        self.lines = SeatLines(table.ruleset, you, level)
        self._catch_up()

    def play(self, answer):
        self.lines.answering(answer)
        self.table.act(read_answer(answer))
        self._catch_up()

    def _catch_up(self):
        while self.table.question and self.table.question.player != self.you:
            self.table.step()
        self.lines.see(self.table.seen_by(self.you, self._read))
        self._read = len(self.table.events)
        self.lines.ask(self.table.question)
        self.topics = json.loads(json.dumps(self.lines.topics()))
        self.question = self.topics["question"]


@pytest.fixture
def seated(stack):
    def sit(players, seed, *rulesets, level="deduced"):
        lineup = stack.enter_context(Lineup(load_ruleset(*rulesets), players))
        table = stack.enter_context(lineup.table(seed))
        return Sitter(table, table.people[0], level)

    return sit


@pytest.mark.parametrize(("person", "seed"), [("human", 11), ("human:peacock", 16)])
def test_every_far_room_can_be_headed_for(seated, person, seed):
    me = seated(f"{person},logic,logic,logic", seed)
    me.play({"do": "roll"})
    lit, here = me.question["ask"]["move"], me.topics["table"]["table"]["places"][me.you]
    far = [room for room in me.table.ruleset.cards.rooms if room not in [*lit, here]]
    assert len(far) >= 5
    assert sorted(way["room"] for way in me.question["towards"]) == sorted(far)
    assert all(way["to"] in lit for way in me.question["towards"])


def test_the_next_roll_offers_to_go_on_to_the_same_room(seated, write):
    me = seated("human,random", 1, write("slow.toml", 'extends = "classic"\nmovement.dice = "2"'))
    for _ in range(2):
        me.play({"do": "roll"})
        first = me.question["menu"]["choices"][0]
        way = next(way for way in me.question["towards"] if way["room"] == "Kitchen")
        me.play({"do": "move", "to": way["to"], "room": "Kitchen"})
        me.play({"do": "end"})
    assert first["answer"] == {"do": "move", "to": way["to"], "room": "Kitchen"}
    assert (first["label"], first["primary"]) == ("Head for the Kitchen", True)


def test_news_stays_until_the_person_acts(seated):
    me = seated("logic,human", 1, "classic")
    before = me.topics["status"]["status"]["news"]
    me.play({"do": "roll"})
    [after] = me.topics["status"]["status"]["news"]
    assert before[-1].startswith("Miss Scarlett")
    assert after.startswith("You rolled")


def test_being_out_is_said_once(seated):
    me = seated("human,random,random", 1, "cards-only")
    start = len(me.table.events)
    me.table.act(Accuse(["Miss Scarlett", "Rope", "Hall"]))
    me.lines.see(me.table.seen_by(me.you, start))
    status = me.lines.topics()["status"]["status"]
    texts = [it["text"] for it in (*status["items"], *status["conditions"])]
    assert [text.startswith("You are out") for text in texts].count(True) == 1


def test_a_shut_door_is_a_number_with_a_sentence(seated, write):
    rule = 'extends = "classic"\nrules.Drifts = { on = "setup", do = [{ shut = "Lounge" }] }'
    me = seated("human,logic,logic", 1, write("drifts.toml", rule))
    table = me.topics["table"]["table"]
    [door], [why] = table["shut"], table["why_shut"]
    assert "Lounge" in me.table.ruleset.layout.doors[door]
    assert "Lounge" in why


def test_an_accusation_is_checked_against_the_persons_own_marks(seated):
    me = seated("human,logic,logic", 1)
    card = next(row["card"] for row in me.topics["notes"]["notes"]["rows"] if not row["seen"])
    assert me.lines.sentence([card])["warnings"] == []
    me.lines.seat.mark(card, "envelope", "no")
    [warning] = me.lines.sentence([card])["warnings"]
    assert card in warning
    with pytest.raises(IllegalAction):
        me.lines.sentence(["Trombone"])


def test_odds_are_sent_for_each_card_and_owner(seated):
    me = seated("human,logic,logic", 1, level="odds")
    assert me.topics["odds"] is None
    me.lines.seat.count_odds()
    odds, notes = (me.lines.topics()[topic][topic] for topic in ("odds", "notes"))
    assert odds["exact"]
    for row, chances in zip(notes["rows"], odds["rows"], strict=True):
        assert [chance == 0 for chance in chances] == [sign == "n" for sign in row["signs"]]
        assert sum(chances) == pytest.approx(1, abs=0.02)


@pytest.mark.parametrize("edition", ["classic", "frostbound", "cards-only"])
def test_a_game_can_be_played_by_its_hints_and_reviewed(seated, edition):
    me = seated("human,logic,logic", 2, edition)
    while me.question:
        hint = me.lines.hint()()
        assert hint["title"].endswith(".")
        assert "row " not in hint["title"] + hint["reason"]
        me.play(json.loads(json.dumps(hint["answer"])))
    assert (
        me.topics["table"]["table"]["ended"]["title"] == me.topics["status"]["status"]["headline"]
    )
    reviewed = review(me.table.events, full=edition == "classic")
    assert len(reviewed["lines"]) >= 3
    assert list(reviewed.get("coaching", me.table.players)) == list(me.table.players)
