"""What a notes file means, through `clue deduce --json`, and each way that it can be wrong."""

import json

import pytest

from tests.assistant.notes import CARDS, HEADING, notes

FOUR = 'players = ["Ann", "Bob", "Cy", "Di"]\n'
EVERYONE = 'set = "disproval.responders=everyone"'


@pytest.fixture
def odds(clue, write):
    def run(text, *flags):
        result = clue("deduce", write("n.toml", text), "--json", *flags)
        assert result.exit_code == 0, result.stderr
        return json.loads(result.stdout)["cards"]

    return run


@pytest.fixture
def refusal(clue, write):
    def run(text):
        result = clue("deduce", write("n.toml", text), "--json")
        assert (result.exit_code, result.stdout) == (1, "")
        return result.stderr

    return run


def test_the_document_of_a_hand_alone(clue, write):
    document = json.loads(clue("deduce", write("n.toml", HEADING), "--json").stdout)
    assert (document["exact"], document["solution"], len(document["cards"])) == (True, None, 21)
    assert document["cards"]["Rope"] == {"North": 1.0, "East": 0.0, "South": 0.0, "envelope": 0.0}
    wrench = {"North": 0.0, "East": 0.375, "South": 0.375, "envelope": 0.25}
    assert document["cards"]["Wrench"] == wrench
    assert document["solutions"][0]["probability"] == pytest.approx(1 / (4 * 4 * 7))


def test_your_own_unanswered_suggestion_is_the_solution(clue, write):
    result = clue("deduce", write("n.toml", notes(f'by = "me", {CARDS}')), "--json")
    assert json.loads(result.stdout)["solution"] == ["Reverend Green", "Wrench", "Lounge"]


def test_those_asked_before_the_holder_passed_and_the_order_named_proves_nothing(odds):
    cards = odds(notes(f'by = "North", {CARDS}, disproved_by = "south", shown = "lounge"'))
    assert (cards["Wrench"]["East"], cards["Lounge"]["South"]) == (0, 1)
    assert 0 < cards["Wrench"]["South"] < 1


def test_the_asking_goes_the_way_that_the_ruleset_says(odds):
    text = notes(f'by = "North", {CARDS}, disproved_by = "East"')
    assert odds(text)["Wrench"]["South"] > 0
    assert odds(text, "--set", "disproval.direction=right")["Wrench"]["South"] == 0


def test_where_everyone_answers_those_after_the_holder_passed_too(odds):
    cards = odds(notes(f'by = "North", {CARDS}, disproved_by = "East"', more=EVERYONE))
    assert cards["Wrench"]["South"] == 0


@pytest.mark.parametrize(
    ("shown", "wrench", "lounge"),
    [('["wrench", "lounge"]', "South", "East"), ('[["lounge"], "wrench"]', "East", "South")],
)
def test_cards_shown_go_with_their_holders_in_order(odds, shown, wrench, lounge):
    entry = f'by = "North", {CARDS}, disproved_by = ["South", "East"], shown = {shown}'
    cards = odds(notes(entry, more=EVERYONE))
    assert cards["Wrench"][wrench] == cards["Lounge"][lounge] == 1


def test_a_card_seen_from_one_of_several_holders_is_given_to_neither(odds):
    entry = f'by = "North", {CARDS}, disproved_by = ["East", "South"], shown = '
    assert odds(notes(entry + '"wrench"', more=EVERYONE))["Wrench"]["East"] == pytest.approx(0.5)
    assert odds(notes(entry + '["", "wrench"]', more=EVERYONE))["Wrench"]["South"] == 1


def test_a_holder_who_shows_all_lacks_the_rest(odds):
    entry = f'by = "North", {CARDS}, disproved_by = "East", shown = ["wrench", "green"]'
    cards = odds(notes(entry, more='ruleset = "show-all"'))
    assert [cards[card]["East"] for card in ("Reverend Green", "Wrench", "Lounge")] == [1, 1, 0]


def test_an_entry_that_the_rules_do_not_allow_is_read_with_a_warning(clue, write):
    entry = f'by = "North", {CARDS}, disproved_by = ["East", "South"]'
    result = clue("deduce", write("n.toml", notes(entry)), "--json")
    assert result.exit_code == 0
    assert result.stderr.startswith("n.toml:5: warning: In these rules only the first holder")


def test_a_wrong_accusation_rules_out_that_one_combination(odds):
    known = 'player = "envelope", has = ["green", "wrench"]'
    cards = odds(notes(known, 'by = "East", accused = ["green", "wrench", "lounge"]'))
    assert (cards["Lounge"]["envelope"], cards["Kitchen"]["envelope"]) == (0, pytest.approx(1 / 6))


def test_a_card_shown_outside_a_suggestion_is_its_holders(odds):
    assert odds(notes('player = "East", showed = "Wrench", to = "me"'))["Wrench"]["East"] == 1


def test_a_named_card_that_no_player_holds_is_in_the_envelope_or_set_aside(odds):
    assert odds(notes('named = "Wrench", player = "South"'))["Wrench"]["South"] == 1
    assert odds(notes('named = "Wrench"'))["Wrench"]["envelope"] == 1
    text = notes('named = "Wrench"', heading=FOUR, more='set = "setup.set_aside=2"')
    wrench = odds(text)["Wrench"]
    assert wrench["aside"] > 0 and wrench["aside"] + wrench["envelope"] == pytest.approx(1)


def test_a_player_who_is_out_still_answers(odds):
    cards = odds(notes('out = "East"', f'by = "North", {CARDS}, disproved_by = "South"'))
    assert cards["Wrench"]["East"] == 0


def test_an_onlooker_with_cards_face_up(odds):
    cards = odds(FOUR + 'face_up = ["rope", "hall"]')
    assert set(cards["Rope"].values()) == {0}
    assert cards["Knife"] == pytest.approx(
        {"envelope": 0.2} | dict.fromkeys(FOUR.split('"')[1::2], 0.2)
    )


def test_cards_set_aside_have_an_owner(odds):
    text = FOUR + 'set = "setup.leftovers=face-down"\n[[log]]\nplayer = "Aside"\nhas = "rope"'
    assert odds(text)["Rope"] == {"Ann": 0, "Bob": 0, "Cy": 0, "Di": 0, "aside": 1, "envelope": 0}


def test_hand_sizes_may_be_given_by_name(odds):
    cards = odds(FOUR + "hand_sizes = { di = 5, cy = 5, bob = 4, ann = 4 }")
    assert cards["Rope"]["Di"] == pytest.approx(5 / 6 * 5 / 18)


def test_a_ruleset_is_found_beside_the_notes(clue, write):
    write("games/mine.toml", '[cards]\nextra = { motives = ["Greed", "Envy", "Love", "Fear"] }')
    path = write("games/n.toml", 'ruleset = "mine.toml"\nplayers = ["A", "B", "C"]')
    assert json.loads(clue("deduce", path, "--json").stdout)["cards"]["Greed"]["envelope"] == 0.25


def test_notes_as_windows_saves_them(odds):
    text = notes(f'BY = " east ", {CARDS}')
    assert odds(b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode()) == odds(text)


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ('by = "East", suggested = ["Green", "Wrnch", "Hall"]', 'Did you mean "Wrench"?'),
        ('by = "East", suggested = ["Mrs", "Rope", "Hall"]', "could be Mrs. White or Mrs. Peacock"),
        ('by = "East", suggested = ["Green", "Rope"]', "The room is missing"),
        (
            'by = "East", suggested = ["Green", "Rope", "Knife"]',
            "Rope and Knife are of the same kind",
        ),
        (f'by = "West", {CARDS}', 'There is no player "West"'),
        (CARDS, "by is missing"),
        ('by = "East"', "An entry needs"),
        (f'by = "East", {CARDS}, disproved_by = "East"', "their own suggestion"),
        (f'by = "East", {CARDS}, disproved_by = "South", shown = "Rope"', "Rope was shown, but"),
        (f'by = "East", {CARDS}, shown = "Wrench"', "say who showed it"),
        (f'by = "East", {CARDS}, has = ["Rope"]', "has does not belong here"),
        (f'by = "East", {CARDS}, disproved = "South"', 'Did you mean "disproved_by"?'),
        ('player = "aside", has = ["Wrench"]', "No cards are set aside"),
        ('player = "East", has_one_of = []', "at least one card"),
        ('player = "East"', "needs has, lacks, has_one_of, showed, gave or named"),
        ('showed = "Rope"', "player is missing"),
        ('player = "East", showed = "Kitchen", to = "West"', 'There is no player "West"'),
        ('named = "Kitchen", player = "envelope"', 'There is no player "envelope"'),
        ('out = "East", has = "Kitchen"', "has does not belong here"),
    ],
)
def test_a_bad_entry_names_its_line(refusal, entry, message):
    error = refusal(notes('player = "East", lacks = ["Rope"]', entry))
    assert error.startswith("n.toml:6: ") and message in error


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEADING.replace('"Rope", ', ""), "3: Your hand has 5 cards here, but you were dealt 6"),
        (HEADING.replace("Hall", "rope"), "3: Rope is named twice"),
        (HEADING + "format = 2\nnew_key = 1", "4: These notes need a newer clue-engine"),
        (HEADING + f'set = "{"x" * 300}"', "4: expected KEY=VALUE"),
        (HEADING + 'ruleset = "clasic"', '4: There is no shipped ruleset "clasic"'),
        (HEADING + 'set = "disproval.show=al"', '4: disproval.show is "al"'),
        (FOUR, "1: 18 cards do not go evenly among 4 players"),
        (FOUR + "hand_sizes = [4, 4, 4, 4]", "2: The hand sizes add up to 16, but 18"),
        (FOUR + "hand_sizes = [9, 9]", "2: There must be 4 hand sizes"),
        (FOUR + 'set = "setup.leftovers=face-up"', "1: These rules lay 2 cards face up, not 0"),
        ('players = ["Ann", "Envelope"]', '1: A player cannot be called "Envelope"'),
        ('players = ["Ann", "ann"]', '1: Two players are called "Ann"'),
        ('players = ["Ann"]', "1: There must be 2 to 18 players"),
        ('players = ["Ann", "Bob"]\nme = "Ann"', "2: The key hand is missing"),
        (HEADING + "[[log]]\n" * 1001, "1004: The log is past the limit of 1000 entries"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_heading_names_its_line(refusal, text, message):
    assert refusal(text).startswith(f"n.toml:{message}")


def test_a_contradiction_names_the_first_false_entry_and_only_those_it_conflicts_with(refusal):
    text = notes(
        f'by = "North", {CARDS}, disproved_by = "South"',
        'player = "South", has = ["Kitchen"]',
        'player = "East", has = ["Wrench"]',
        'player = "East", has = ["Rope"]',
    )
    assert refusal(text).splitlines() == [
        "n.toml:7: This cannot be true: East holds Wrench.",
        "n.toml:5: It conflicts with this: You suggested Reverend Green with the Wrench in the "
        "Lounge. East passed. South showed a card.",
        "n.toml: Line 5: East does not hold Wrench. Line 7: East holds Wrench. "
        "That is impossible: these disagree about where Wrench is.",
    ]


def test_a_contradiction_that_only_counting_finds(refusal):
    """Four suggestions with no card in common cannot all be disproved from three cards."""
    triples = ["plum rope hall", "white knife study", "green pipe lounge", "peacock wrench kitchen"]
    log = [f'by = "A", suggested = {json.dumps(it.split())}, disproved_by = "B"' for it in triples]
    error = refusal(notes(*log, heading=f"players = {json.dumps(list('ABCDEF'))}\n"))
    assert [line.split(":")[1] for line in error.splitlines()[:4]] == ["6", "3", "4", "5"]


def test_a_missing_file_is_not_started_by_a_question(clue, tmp_path):
    assert clue("deduce", "n.toml", "--json").exit_code == 1
    assert "does not exist" in clue("deduce", "n.toml", input="").stderr
    assert clue("deduce", "n.toml", "--edit", "--json").exit_code == 2
    assert not list(tmp_path.iterdir())


def test_a_warning_for_the_author_of_the_rules_is_not_told_at_the_table(clue, write):
    write("n.toml", 'set = "setup.set_aside=3"\nplayers = ["Ann", "Bob", "Cy"]')
    result = clue("deduce", "n.toml", "--json")
    assert (result.exit_code, result.stderr) == (0, "")


def test_only_the_first_twenty_faults_are_told(refusal):
    entry = f'player = "East", has = {[f"x{n}" for n in range(15)]}'
    assert refusal(notes(*[entry] * 50)).count("There is no card") == 20


@pytest.mark.parametrize(
    ("ruleset", "card", "is_told"),
    [("", "Bibliothèque", True), ("", "Wrnch", False), ('ruleset = "classic"', "Oil Can", False)],
)
def test_notes_with_another_editions_cards_are_told_to_name_it(ruleset, card, is_told, clue, write):
    text = notes(f'player = "East", has = "{card}"', more=ruleset)
    errors = clue("deduce", write("n.toml", text)).stderr
    assert "There is no card" in errors
    assert ("n.toml: These notes name no edition" in errors) == is_told
