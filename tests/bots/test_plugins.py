"""Bots under a stranger's Python plugins, which may or may not say what they do."""

import pytest

from clue_core import (
    ENVELOPE,
    Accused,
    Chose,
    End,
    Lineup,
    Move,
    Plugins,
    Revealed,
    Roll,
    Suggested,
    Used,
    load_ruleset,
)
from clue_core.testing import Scene

BARGAIN = """
import clue_core as clue

@clue.hookimpl
def clue_react(event):
    match event:
        case clue.Turn(player):
            yield clue.Ask(player, "Rest?", %s, "rest", does=%s)
        case clue.Chose(player, "Miss a turn", "rest"):
            yield clue.SkipTurn(player)
"""
OFFERS = """
import clue_core as clue

@clue.hookimpl
def clue_offers(game, player):
    yield clue.Offer("Nap", does=["miss-turn"])
    yield clue.Offer("Riddle")
    if player not in game.state:
        yield clue.Offer("Dash", does=["extra-turn"])

@clue.hookimpl
def clue_react(game, event):
    if isinstance(event, clue.Used):
        game.state[event.player] = "used"
        yield clue.ExtraTurn(event.player)
"""
NAME_A_SUSPECT = """
import clue_core as clue

@clue.hookimpl
def clue_react(game, event):
    if isinstance(event, clue.Rolled):
        yield clue.Ask(event.player, "Name a suspect card.", game.ruleset.cards.suspects)
"""
ONE_PEEK = """
import clue_core as clue

@clue.hookimpl
def clue_react(game, event):
    match event:
        case clue.Began():
            yield clue.LayCards("Library", game.set_aside)
        case clue.Moved(player, "Library"):
            n = game.state[player] = game.state.get(player, -1) + 1
            yield clue.Reveal(None, [game.set_aside[n % len(game.set_aside)]], to=[player])
"""
CONSERVATORY = """
import clue_core as clue

@clue.hookimpl
def clue_actions(game, player, actions):
    if game.tokens[player] != "Conservatory" and "accuse" in actions:
        return {kind: options for kind, options in actions.items() if kind != "accuse"}
"""
BARRED = """
import clue_core as clue

@clue.hookimpl
def clue_barred_cards(game, player):
    return [*game.ruleset.cards.weapons[game.round % 6 :][:3], player]
"""


@pytest.fixture
def lineup_of(write):
    def make(source, seats, *settings):
        plugins = Plugins([write("stranger.py", source)])
        return Lineup(load_ruleset(settings=settings, plugins=plugins), seats, plugins)

    return make


def play(lineup, seed=0):
    table = lineup.table(seed)
    table.play_bots()
    return table


def total(table, counter):
    return sum(getattr(table.bot(player), counter) for player in table.players)


def chosen(table):
    return [event.option for event in table.events if isinstance(event, Chose)]


@pytest.mark.parametrize("bot", ["novice", "casual", "logic", "expert"])
def test_options_with_steps_are_understood(lineup_of, bot):
    source = BARGAIN % (["Miss a turn", "Play on"], {"Miss a turn": ["miss-turn"], "Play on": []})
    table = play(lineup_of(source, f"{bot},{bot}"))
    assert (set(chosen(table)), total(table, "blind_choices")) == ({"Play on"}, 0)


@pytest.mark.parametrize("bot", ["logic", "expert"])
@pytest.mark.parametrize(
    ("options", "losses"), [(["Play on", "Miss a turn"], 0), (["Miss a turn", "Play on"], 2)]
)
def test_without_steps_it_takes_the_first_option_until_that_has_hurt(
    lineup_of, bot, options, losses
):
    table = play(lineup_of(BARGAIN % (options, {}), f"{bot},{bot}"))
    assert chosen(table).count("Miss a turn") == losses
    assert total(table, "blind_choices") == len(chosen(table))


@pytest.mark.parametrize("bot", ["logic", "expert"])
def test_it_takes_an_offer_that_helps_and_counts_one_that_it_cannot_read(lineup_of, bot):
    table = play(lineup_of(OFFERS, f"{bot},{bot}"))
    assert [event.name for event in table.events if isinstance(event, Used)] == ["Dash", "Dash"]
    assert total(table, "blind_choices") > 2


@pytest.mark.parametrize("bot", ["novice", "casual", "logic", "expert"])
@pytest.mark.parametrize("players", [3, 6])
def test_suspects_are_not_mistaken_for_rivals(write, bot, players):
    hand = ["scarlett", "mustard", "white"]
    scene = Scene(
        plugins=[write("name.py", NAME_A_SUSPECT)], players=players, hands={"scarlett": hand}
    )
    scene.play(Roll())
    player = Plugins().bots()[bot]("Miss Scarlett", 0)
    player.see(scene.seen_by("scarlett"))
    assert player.act(scene.question).option in ("Reverend Green", "Mrs. Peacock", "Professor Plum")


@pytest.mark.parametrize("bot", ["novice", "casual", "logic", "expert"])
def test_it_goes_back_for_cards_that_a_room_shows_one_at_a_time(lineup_of, bot):
    lineup, looks = lineup_of(ONE_PEEK, f"{bot},{bot}", "setup.set_aside=3", "timer.rounds=80"), []
    for seed in range(4):
        table = play(lineup, seed)
        assert table.ended.reason != "rounds"
        looks.append(sum(isinstance(event, Revealed) for event in table.events))
    assert max(looks) > 2


@pytest.mark.parametrize("bot", ["random", "novice", "casual", "logic", "expert"])
def test_it_finds_where_a_plugin_lets_it_accuse_and_says_that_it_was_held_back(lineup_of, bot):
    lineup = lineup_of(CONSERVATORY, f"{bot},logic", "timer.rounds=60")
    tables = [play(lineup, seed) for seed in range(4)]
    assert all(any(isinstance(event, Accused) for event in table.events) for table in tables)
    assert sum(total(table, "held_back") for table in tables) > 0


def test_it_goes_straight_back_to_where_it_was_once_allowed_to_accuse(write):
    scene = Scene(
        plugins=[write("c.py", CONSERVATORY)],
        players=2,
        places={"scarlett": "Conservatory"},
        dice=[2, 2, 1, 1, 2, 2],
    )
    bot, told = Plugins().bots()["logic"]("Miss Scarlett", 0), 0

    def ask():
        nonlocal told
        seen = scene.seen_by("scarlett")
        bot.see(seen[told:])
        told = len(seen)
        bot.asked(scene.question)

    ask()
    scene.play(Roll(), Move("Ballroom"))
    ask()
    scene.play(End(), Roll())
    scene.play(Move(scene.question.destinations[0]), End(), Roll())
    ask()
    bot.notebook.knowledge.has(ENVELOPE, scene.game.envelope)
    assert bot.act(scene.question) == Move("Conservatory")
    assert bot.held_back == 1


@pytest.mark.parametrize("bot", ["random", "novice", "casual", "logic", "expert"])
def test_it_names_no_barred_card(lineup_of, bot):
    table = play(lineup_of(BARRED, f"{bot},{bot}", "timer.rounds=25"))
    suggestions = [event for event in table.events if isinstance(event, Suggested)]
    assert suggestions
    assert all(event.player not in event.cards for event in suggestions)
