"""Differences between variants, on rows made for the purpose."""

from random import Random

from attrs import evolve
from pytest import approx

from clue_core import Plugins, load_ruleset
from clue_lab import Row
from clue_lab.comparison import judge
from clue_lab.difference import Difference, with_range
from clue_lab.pairing import Pairing
from clue_lab.totals import Totals

CLASSIC = load_ruleset()
PAIR = ("Miss Scarlett", "Professor Plum")
ROW = Row("a", 1, "g1", ("x", "y"), PAIR, (1, 2), (9, 9), 20, 10, 15, 5, 0, "solved", PAIR[0], {})


def won_by(winner, **changes):
    return evolve(ROW, winner=winner, winners=(winner,), **changes)


def compared(games, other=CLASSIC):
    totals, pairing = (
        [Totals(CLASSIC, Plugins(), "1"), Totals(other, Plugins(), "1")],
        Pairing(CLASSIC, other),
    )
    for first, second in games:
        totals[0].add(first)
        totals[1].add(evolve(second, variant="b"))
        pairing.add(first, second)
    return judge([total.summary(()) for total in totals], [pairing])


def any_game(random, walking=0.25):
    turns = 5 + int(30 * random.random())
    walks = int(turns * 2 * walking * random.random() + random.random())  # Rounded without bias.
    return won_by(random.choice(PAIR), turns=turns, walking_turns=walks)


def test_pairing_takes_out_what_the_games_have_in_common():
    games = [(evolve(ROW, turns=n), evolve(ROW, turns=n - 1 - 2 * (n % 2))) for n in range(10, 110)]
    assert compared(games).difference("b").sentence == "games are 2.0 turns shorter (1.8 to 2.2)"


def test_a_win_that_changes_hands_is_told_by_bot_seat_and_suspect():
    result = compared([(ROW, won_by(PAIR[1]))] * 40 + [(ROW, ROW)] * 60)
    assert [it.sentence.partition(" (")[0] for it in result.differences if it.clear] == [
        "the lead of x over the others is 80.0 wins in 100 smaller",
        "x wins 40.0 fewer games in 100",
        "y wins 40.0 more games in 100",
        "x wins 40.0 fewer games in 100",  # Again, as the pool of its kind.
        "y wins 40.0 more games in 100",
        "seat 1 wins 40.0 fewer games in 100",
        "seat 2 wins 40.0 more games in 100",
        "Miss Scarlett wins 40.0 fewer games in 100",
        "Professor Plum wins 40.0 more games in 100",
    ]


def test_a_renamed_suspect_is_set_against_the_old_name():
    renamed = load_ruleset(settings=["rename.scarlett=Ruby"])
    ruby = won_by("Ruby", suspects=("Ruby", PAIR[1]))
    assert compared([(ROW, ruby)] * 40, renamed).difference("b", "suspects", "Ruby").value == 0


def test_the_interval_of_the_walking_share_covers_95_times_in_100():
    random, covered = Random(2), 0
    for _ in range(300):
        result = compared((any_game(random), any_game(random, 0.35)) for _ in range(40))
        low, high = result.difference("b", "walking_share").interval
        covered += low <= 0.1 <= high
    assert covered / 300 == approx(0.95, abs=0.025)


def test_luck_alone_is_seldom_called_clear_though_some_interval_often_misses():
    random, called, missed = Random(3), 0, 0
    for _ in range(150):
        found = compared((any_game(random), any_game(random)) for _ in range(40)).differences
        others = [it for it in found if it.measure not in ("turns", "rounds", "minutes", "skill")]
        called += any(it.clear for it in others)
        missed += any(it.p < 0.05 for it in others)
    assert called <= 7 < missed


def test_an_unclear_difference_shows_its_range():
    def told(value, interval):
        return with_range(Difference("b", "walking_share", None, value, interval, 0.04, False))

    assert told(0.01, (-0.01, 0.03)) == "no clear difference (-1.0 to +3.0 in 100)"
    assert told(0.02, (0.001, 0.039)) == "no clear difference (+0.1 to +3.9 in 100, may be luck)"
    assert told(3, None) == "no clear difference"


def test_an_end_near_zero_is_not_rounded_to_it():
    close = Difference("b", "turns", None, -0.6, (-1.17, -0.03), 0.04, True)
    assert close.sentence == "games are 0.6 turns shorter (0.03 to 1.2)"
    assert with_range(evolve(close, clear=False)).endswith("(-1.2 to -0.03, may be luck)")


def test_skill_is_not_charged_for_the_minor_measures():
    result = compared([(ROW, won_by(PAIR[1]))] * 7 + [(ROW, ROW)] * 93)
    skill, seat = result.difference("b", "skill", "x"), result.difference("b", "seats", 1)
    assert (skill.value, seat.value) == approx((-0.14, -0.07))
    assert (skill.clear, seat.clear) == (True, False) and seat.p < 0.05


def test_a_game_that_was_cut_off_is_left_out_of_the_difference_in_length():
    endless = evolve(ROW, turns=2000, rounds=1000, ending="rounds", cut_off=True)
    result = compared([(ROW, evolve(ROW, turns=21))] * 99 + [(ROW, endless)])
    assert result.difference("b").value == 1
    assert result.variants[1].of_ended.turns.mean == 21
    assert result.variants[1].cautions[0].startswith("some games do not end: we cut off 1 of 100")
