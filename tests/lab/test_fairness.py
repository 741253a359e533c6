"""Who is ahead, by how much and how surely, from counts made for the purpose."""

from random import Random

from clue_core import load_ruleset
from clue_lab import Wins
from clue_lab.fairness import against_even, shares, shares_worth_telling, short_verdict, verdict

CAST = load_ruleset().characters
SEATS = [Wins(str(n), wins, 1500) for n, wins in enumerate([450, 375, 375, 300], 1)]
CHARACTERS = [Wins(*it, 1000) for it in zip(CAST, [330, 250, 250, 250, 240, 180], strict=True)]
PEEK = 'powers.Peek={ player = "scarlett", do.see = "next" }'
RUN = 'powers.Run={ player = ["peacock", "plum"], do = "move-again" }'


def told(*settings, seats=SEATS):
    ruleset = load_ruleset(settings=settings)
    won = Wins("", sum(it.wins for it in seats), seats[0].games)
    found = shares_worth_telling(ruleset, seats, CHARACTERS)
    return list(verdict(ruleset, found, won, len(seats)))


def test_the_verdict_says_who_is_off_by_how_much_and_what_could_be_missed():
    assert told("setup.first=random", PEEK, RUN) == [
        "An even share is 25 wins in 100 games.",
        "Seat 1 is ahead: 30 wins in 100 (27.7 to 32.4).",
        "Seat 4 is behind: 20 wins in 100 (18.1 to 22.1).",
        "No other seat is clearly ahead or behind, though one could be off by up to 3 in 100.",
        'Miss Scarlett, who has "Peek", is ahead: 33 wins in 100 (30.2 to 36).',
        "Professor Plum is behind: 18 wins in 100 (15.7 to 20.5).",
        "No other character is clearly ahead or behind, though one could be off by up to 4 in 100.",
        'Whoever has "Run" is behind: 21 wins in 100 (19.3 to 22.8).',
    ]


def test_in_a_fixed_order_no_power_is_blamed_for_its_holders_seat():
    sentences = told(PEEK, RUN)
    assert [it for it in sentences if "Peek" in it or "Run" in it] == []
    assert sentences[-1] == (
        "The order of play is fixed, so a character's wins include those of its seat."
    )


def test_characters_that_only_repeat_their_seats_are_not_told():
    assert [it for it in told() if "Scarlett" in it or "character" in it] == []


def test_with_no_winner_there_is_no_verdict():
    nobody = [Wins(str(seat), 0, 10) for seat in (1, 2)]
    assert told(seats=nobody) == ["Nobody won a game, so there is nothing to judge."]


def test_only_a_share_that_is_off_by_more_than_luck_is_clear():
    seats = [Wins("1", 320, 1000), Wins("2", 270, 1000), Wins("3", 0, 0)]
    found = against_even({"seat": seats}, 0.25)
    assert [(it.wins.name, it.clear) for it in found] == [("1", True), ("2", False)]


def test_a_fair_game_is_seldom_called_unfair():
    random, ruleset, called = Random(1), load_ruleset(settings=["setup.first=random", PEEK]), 0
    for _ in range(400):
        tables = [(random.sample(CAST, 4), random.randrange(4)) for _ in range(100)]
        seats = [Wins(str(n), sum(won == n for _, won in tables), 100) for n in range(4)]
        characters = [
            Wins(it, sum(at[won] == it for at, won in tables), sum(it in at for at, _ in tables))
            for it in CAST
        ]
        called += any(it.clear for it in shares(ruleset, seats, characters))
    assert called <= 20


def test_a_power_that_wins_is_named_with_its_holder(clue, write):
    rules = write("r.toml", 'board = false\n[powers.Cheat]\nplayer = "plum"\ndo = "win"')
    command = ["simulate", rules, "--games", 40, "--jobs", 1, "--seed", 1]
    assert "add --set setup.first=random" in " ".join(clue(*command).stdout.split())
    report = " ".join(clue(*command, "--set", "setup.first=random").stdout.split())
    assert 'Professor Plum, who has "Cheat", is ahead: ' in report
    assert "add --set setup.first=random" not in report


def test_among_variants_only_the_names_are_given():
    ruleset = load_ruleset(settings=["setup.first=random", RUN])
    assert short_verdict(shares(ruleset, SEATS, CHARACTERS)) == (
        'Ahead: seat 1 and Miss Scarlett. Behind: seat 4, Professor Plum and whoever has "Run".'
    )


def test_few_games_are_said_to_leave_much_doubt():
    few = [Wins(str(seat), 5, 20) for seat in range(1, 5)]
    assert told(seats=few)[-1] == "Four times as many games would halve the doubt."
    assert short_verdict(against_even({"seat": few}, 0.25)) == (
        "No seat is clearly ahead or behind, though one could be off by up to 22 in 100."
    )
