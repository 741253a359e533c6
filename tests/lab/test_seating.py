from collections import Counter

import pytest

from clue_core import BadName, Lineup, load_ruleset
from clue_lab.seating import read_players, rotation, seat

CLASSIC = load_ruleset()
ORCHID = load_ruleset(settings=["rename.white=Dr. Orchid"])


def seatings(ruleset, players, games):
    [seats] = read_players(players, [ruleset])
    return [seat(ruleset, seats, game, f"s{game}") for game in range(1, games + 1)]


@pytest.mark.parametrize("first", ["in-order", "random", "Mrs. Peacock"])
def test_every_bot_has_every_seat_and_hand_size_equally_often(first):
    ruleset, places = load_ruleset(settings=[f"setup.first={first}"]), Counter()
    lineup = Lineup(ruleset, "logic,logic,logic,logic")
    for game, suspects in enumerate(seatings(ruleset, "4", 20), 1):
        table = lineup.table(f"s{game}", suspects=suspects)
        [sizes] = [event.hand_sizes for event in table.events if event.kind == "began"]
        places.update((n, table.players.index(it), sizes[it]) for n, it in enumerate(suspects))
    assert places == {(bot, *at): 5 for bot in range(4) for at in enumerate([5, 5, 4, 4])}


def test_four_bots_sit_in_all_24_orders_before_any_returns():
    assert len({tuple(rotation(4, game)) for game in range(1, 25)}) == 24


def test_among_ten_bots_none_keeps_a_neighbour():
    circles = [rotation(10, game) for game in range(1, 9001, 10)]
    left = Counter((n, it.index((it[n] + 1) % 10)) for it in circles for n in range(10))
    assert len(left) == 90 and min(left.values()) > 70 and max(left.values()) < 130


def test_free_suspects_are_drawn_evenly():
    played = Counter(it for suspects in seatings(CLASSIC, "3", 1200) for it in suspects)
    assert len(played) == 6 and all(550 < games < 650 for games in played.values())


def test_a_named_suspect_stays_with_its_bot():
    found = seatings(CLASSIC, "logic,novice:white,logic", 30)
    assert {suspects[1] for suspects in found} == {"Mrs. White"}
    assert len({suspects[0] for suspects in found}) == 5


def test_a_renamed_edition_is_seated_the_same():
    renamed = str(seatings(CLASSIC, None, 30)).replace("Mrs. White", "Dr. Orchid")
    assert str(seatings(ORCHID, None, 30)) == renamed


@pytest.mark.parametrize("name", ["white", "orchid"])
def test_a_suspect_may_be_named_as_either_edition_has_it(name):
    found = read_players(f"logic:{name},logic", [CLASSIC, ORCHID])
    assert [seats[0].suspect for seats in found] == ["Mrs. White", "Dr. Orchid"]


def test_a_suspect_that_no_edition_has_is_refused():
    with pytest.raises(BadName, match='there is no character "peach"'):
        read_players("logic:peach,logic", [CLASSIC, ORCHID])


def test_the_usual_number_of_seats_suits_every_variant():
    small = load_ruleset(settings=["setup.max_players=3"])
    assert [len(seats) for seats in read_players(None, [CLASSIC, small])] == [3, 3]
