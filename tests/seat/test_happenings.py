"""A rule, a card or a power is told as one item, and to each reader as "you"."""

import attrs
import pytest

from clue_assistant import review_game
from clue_core import (
    Announced,
    Choose,
    End,
    Lineup,
    PluginError,
    Suggest,
    Use,
    load_ruleset,
    to_json,
)
from clue_seat import SeatView, Story
from tests.seat.seated import scene, seat_in, texts

WEATHER = """
counters.warmth.start = 12
rules.Frozen = { on = { zero = "warmth" }, text = "Too cold.", do = "out" }
powers.Peek = { do = [{ see = "next" }] }
powers.Risk = { do = [{ draw = "weather" }] }
rules.Storm = { on = "undisproved", do = [{ draw = "weather" }] }
[decks.weather.cards."Long Night"]
text = "Forty below."
do = [{ add = { warmth = -%d }, who = "everyone" }]
"""
NOBODY_HAS = Suggest(["plum", "wrench", "study"])
KNOCK = """
from clue_core import Announce, Turn, hookimpl

@hookimpl
def clue_react(game, event):
    if isinstance(event, Turn):
        return [Announce(f"{event.player} knocks.", you={%s: "You knock."})]
"""


@pytest.fixture
def table(write):
    return lambda toml, *more, **named: scene("cards-only", write("own.toml", toml), *more, **named)


def latest(game, player="scarlett"):
    return [line for line in seat_in(game, player).story if line.happening][-1]


def test_a_drawn_card_is_one_line_for_each_reader(table):
    game = table(WEATHER % 2)
    game.play(NOBODY_HAS)
    assert [latest(game, who).text for who in ("scarlett", "white", None)] == [
        "Storm: You drew “Long Night”. Forty below. Everyone loses 2 warmth: you have 10.",
        "Storm: Miss Scarlett drew “Long Night”. Forty below. Everyone loses 2 warmth: you have 10.",
        "Storm: Miss Scarlett drew “Long Night”. Forty below. Everyone loses 2 warmth.",
    ]
    card = latest(game).happening
    assert (card.kind, card.name, card.deck) == ("card", "Long Night", "weather")
    assert card.why == "Nobody disproved your suggestion."
    assert card.brief == "Storm: You drew “Long Night”. Everyone loses 2 warmth: you have 10."
    assert seat_in(game, "white").notices == [latest(game, "white")]


def test_what_it_sets_off_is_inside_it_and_the_ending_says_why(table):
    game = table(WEATHER % 12)
    game.play(NOBODY_HAS)
    inside = latest(game).happening.set_off
    assert [(it.name, it.why) for it in inside[:2]] == [
        ("Frozen", "You have no warmth left."),
        ("Frozen", "Colonel Mustard has no warmth left."),
    ]
    assert latest(game).text.count("Too cold.") == 1
    why = "Nobody wins: everyone is out. “Long Night” took the last of everyone's warmth."
    assert seat_in(game).why_ended == why
    review = review_game(game.events)
    assert why in review.lines()
    assert review.summary()[2].endswith(
        "Mrs. White was put out when “Long Night” took the last of their warmth."
    )


def test_a_rule_that_ends_the_game_is_named(table):
    game = table('powers.Flee.do = "win"')
    game.play(Use("Flee"))
    assert seat_in(game, "white").why_ended == "“Flee” ends the game."


@pytest.mark.parametrize(
    ("card", "after", "told"),
    [
        ("[]", "'out'", "Miss Scarlett was put out by “Risk”."),
        ("'out'", "'suggest'", "Miss Scarlett was put out by “Calm”."),
        ("[]", "'all-lose'", "Nobody wins: “Risk” ends the game."),
        ("'all-lose'", "'suggest'", "Nobody wins: “Calm” ends the game."),
        (
            "[{ add = { warmth = 1 } }]",
            "{ add = { warmth = -9 } }",
            "Miss Scarlett was put out when “Risk” took the last of their warmth.",
        ),
    ],
)
def test_a_card_is_blamed_only_for_what_it_can_do(table, card, after, told):
    game = table(f"""
        counters.warmth.start = 2
        rules.Frozen = {{ on = {{ zero = "warmth" }}, do = "out" }}
        decks.sky.cards.Calm = {{ text = "Nothing stirs.", do = {card} }}
        powers.Risk.do = [{{ draw = "sky" }}, {after}]
    """)
    game.play(Use("Risk"))
    assert told in " ".join(review_game(game.events).lines())


def test_i_am_you_and_only_the_two_read_the_card(table):
    game = table(WEATHER % 2)
    game.play(Use("Peek"))
    [card] = next(event.cards for event in game.events if event.kind == "revealed")
    assert [latest(game, who).text for who in ("scarlett", "mustard", "white")] == [
        f"You used “Peek”. You saw the card {card}, from Colonel Mustard's hand.",
        f"Miss Scarlett used “Peek”. Miss Scarlett saw the card {card}, from your hand.",
        "Miss Scarlett used “Peek”. Miss Scarlett looks at one of Colonel Mustard's cards.",
    ]
    seen = [latest(game, who).happening.outcomes[0].cards for who in ("scarlett", "white")]
    assert seen == [(card,), ()]


def test_a_happening_that_a_question_cuts_in_two_stays_one_line(table):
    game = table('powers.Fork.do = [{ choose = { Rest = "miss-turn", Run = "extra-turn" } }]')
    seat = seat_in(game)
    told = [texts(seat.read(game.play(action))) for action in (Use("Fork"), Choose("Rest"))]
    assert told == [["You used “Fork”."], ["You choose “Rest”. You will miss a turn."]]
    assert seat.story[-1].text == "You used “Fork”. You choose “Rest”. You will miss a turn."
    assert seat.story == seat_in(game).story


@pytest.mark.parametrize("language", ["en", "fr", "de", "es"])
def test_a_record_with_no_words_for_me_is_told_the_same(table, language):
    steps = '[{ name = "Rope" }, { see = "next" }, { choose = { Rest = [] } }]'
    game = table(f'language = "{language}"\npowers.Pry.do = {steps}')
    game.play(Use("Pry"))
    for you in ("Miss Scarlett", "Colonel Mustard"):
        events = game.seen_by(you)
        old = [attrs.evolve(it, you={}) if isinstance(it, Announced) else it for it in events]
        assert texts(SeatView(you, old).story) == texts(SeatView(you, events).story)


def test_a_plugin_can_say_you(write):
    game = scene("cards-only", plugins=[write("knock.py", KNOCK % "event.player")])
    assert [seat_in(game, who).story[-1].text for who in ("scarlett", "white")] == [
        "You knock.",
        "Miss Scarlett knocks.",
    ]
    assert to_json(game.events[-1])["you"] == {"Miss Scarlett": "You knock."}
    with pytest.raises(PluginError, match="a player"):
        scene("cards-only", plugins=[write("stranger.py", KNOCK % "'Nobody'")])


def test_a_kept_card_says_what_it_does_to_its_holder_alone(table):
    game = table('decks.kit = { deal = 1, cards.Map = { count = 3, keep = true, do = "suggest" } }')
    mine, theirs = [it.happening for it in seat_in(game).story if it.happening][:2]
    assert mine.text.startswith("You drew “Map”, and keep it. Use it at any time in your turn: ")
    assert (theirs.text, theirs.name, theirs.face_down, theirs.does) == (
        "Colonel Mustard drew a card to keep from “kit”.",
        "kit",
        True,
        "",
    )


def test_cards_that_are_passed_round(table):
    game = table('powers.Gust.do = [{ give = "next", who = "everyone" }]')
    game.play(Use("Gust"), Choose("Knife"), Choose("Revolver"), Choose("Rope"))
    assert texts(latest(game).happening.outcomes) == [
        "Your card Knife went to Colonel Mustard.",
        "You got the card Rope from Mrs. White.",
        "A card went from Colonel Mustard to Mrs. White.",
    ]
    assert texts(latest(game, None).happening.outcomes) == [
        "A card went from Miss Scarlett to Colonel Mustard, from Colonel Mustard to Mrs. White "
        "and from Mrs. White to Miss Scarlett."
    ]


def test_while_cards_are_chosen_everyone_else_is_told_what_the_table_waits_for(table):
    game = table('powers.Gust.do = [{ give = "next", who = "everyone" }]')
    game.play(Use("Gust"), Choose("Knife"))
    statuses = {seat_in(game, who).status for who in ("scarlett", "white", None)}
    assert statuses == {"Gust: waiting for cards to change hands."}
    game.play(Choose("Revolver"), Choose("Rope"))
    assert seat_in(game, "white").status == "Miss Scarlett's turn."


@pytest.mark.parametrize(("deal", "is_asked"), [(0, True), (1, False)])
def test_the_headline_does_not_tell_whether_a_secret_condition_holds(table, deal, is_asked):
    game = table(f"""
        decks.kit = {{ deal = {deal}, cards.Map = {{ count = 3, keep = true }} }}
        powers.Gift.do = [{{ give = "next", unless = {{ holds = "Map" }} }}]
    """)
    game.play(Use("Gift"))
    assert ("choose" in game.question.actions) == is_asked
    assert seat_in(game, "white").status == "Miss Scarlett's turn."


@pytest.mark.parametrize(
    ("edition", "label", "leads_to"),
    [
        ("carnival", "0 of 8 whistles", "At 8, “Whistle” puts a player out."),
        ("frostbound", "12 warmth", "At 0, “Frozen” puts a player out."),
    ],
)
def test_a_counter_says_what_it_leads_to(edition, label, leads_to):
    game = Lineup(load_ruleset(edition), "human,human,human").table(1)
    seat = SeatView(None, game.seen_by(None))
    [gauge] = (*seat.shared_gauges, *seat.players[0].gauges)
    assert (gauge.label, gauge.leads_to) == (label, leads_to)


def test_a_threshold_is_a_limit(table):
    rule = 'rules.Dawn = { on = "turn", do = [{ add = { bells = 1 } }, BELL] }'
    bell = '{ do = "all-lose", if = { at_least = { bells = 5 } } }'
    game = table("counters.bells.shared = true\n" + rule.replace("BELL", bell))
    game.play(End())
    assert latest(game).text == "Dawn. That makes 2 of 5 bells."
    assert seat_in(game).shared_gauges[0].leads_to == "At 5, “Dawn” ends the game."


@pytest.mark.parametrize(
    ("counter", "cost"), [("keys", "1 key"), ("warmth", "1 warmth"), ("lives", "1 × lives")]
)
def test_one_of_a_counter_is_no_plural(table, counter, cost):
    game = table(
        f'counters.{counter}.start = 3\npowers.Pay = {{ cost.{counter} = 1, do = "suggest" }}'
    )
    [choice] = [it for it in seat_in(game).menu.choices if it.kind == "use"]
    assert choice.label == f"Use Pay (costs {cost})"
    assert f"It costs {cost}." in choice.note


@pytest.mark.parametrize("language", ["en", "fr", "de", "es"])
@pytest.mark.parametrize(
    "layers", [("frostbound", "pass-a-card"), ("carnival", "teams"), ("opera",)]
)
def test_whole_games_are_told_the_same_however_they_are_read(layers, language):
    ruleset = load_ruleset(*layers, settings=[f"language={language}", "timer.rounds=5"])
    game = Lineup(ruleset, "logic,logic,logic,logic").table(language)
    game.play_bots()
    you = game.players[0]
    at_once, singly = Story(ruleset, you), Story(ruleset, you)
    at_once.read(game.seen_by(you))
    for event in game.seen_by(you):
        singly.read([event])
    assert "{" not in "".join(texts(at_once.lines))
    assert [it.events for it in singly.lines] == [it.events for it in at_once.lines]


def test_a_rule_that_everybody_does_at_the_start_is_told_once(table):
    rule = 'rules.Help = { on = "start", do = [{ add = { hours = 1, coins = 2 } }] }'
    game = table("counters = { hours.shared = true, coins = {} }\n" + rule)
    assert [line.text for line in seat_in(game).story if line.happening] == [
        "Help. That makes 3 hours. Everyone gains 2 coins: you have 2."
    ]


def test_a_counter_that_goes_up_and_down_ends_on_its_newest_value(table):
    steps = ", ".join(f"{{ add = {{ bells = {amount} }} }}" for amount in (2, -1, 2))
    game = table(f"counters.bells.shared = true\npowers.Ring.do = [{steps}]")
    game.play(Use("Ring"))
    assert latest(game).text.endswith("That leaves 1 bell. That makes 3 bells.")
