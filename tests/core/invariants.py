"""Plays one game of a random ruleset, and checks what must hold in every game."""

from contextlib import suppress
from pathlib import Path
from random import Random

from clue_core import (
    ENVELOPE,
    BadFile,
    Lineup,
    Narrator,
    Notebook,
    Plugins,
    load_ruleset,
    resume,
)
from tests.core.hooks.truth import assert_notebook_true, whereabouts

KEYS = {
    "setup.leftovers": ["face-up", "face-down"],
    "setup.set_aside": [1, 4],
    "setup.teams": [1, 2],
    "setup.partners_see": ["hands", "answers"],
    "setup.dummies": [1, 2],
    "movement.exact_rooms": ["true"],
    "setup.first": ["random"],
    "movement.stay": ["false"],
    "movement.dice": ["1d6", "3d4", "9d1", "2d6+1", "7"],
    "movement.exact": ["false"],
    "movement.blocking": ["false"],
    "movement.reenter": ["true"],
    "movement.passages": ["false"],
    "movement.through_rooms": ["true"],
    "setup.detectives": ['["Ada", "Bram", "Cleo"]'],
    "language": ["fr", "es", "de"],
    "suggestion.summon": ["false"],
    "suggestion.again": ["always", "after-another-room"],
    "suggestion.when_summoned": ["false"],
    "disproval.direction": ["right"],
    "disproval.responders": ["everyone"],
    "disproval.show": ["all"],
    "disproval.chooser": ["holder", "random"],
    "disproval.seen_by": ["everyone"],
    "accusation.where": ["named-room"],
    "accusation.wrong": ["hand-shown", "game-over"],
    "accusation.last_player_wins": ["false"],
    "cards.extra.motives": ['["Greed", "Envy", "Spite"]'],
    "board": ["false"],
}
PLUGINS = Plugins([Path(__file__).parent / "reckless.py"])
RULE_PLUGINS = [
    plugin.name for plugin in PLUGINS.all if plugin.origin.startswith("clue_house_rules")
]
SECRET = {"sealed", "set_aside", "dealt", "ranked", "peeked", "kept", "asked", "chose"}


def random_settings(random, chance=0.2):
    settings = [f"{key}={random.choice(KEYS[key])}" for key in KEYS if random.random() < chance]
    return settings + [f"plugins.{name}={{}}" for name in RULE_PLUGINS if random.random() < chance]


def random_ruleset(random, editions=("classic",)):
    while True:
        settings = random_settings(random)
        with suppress(BadFile):  # Such as a room that only a closed passage leads to.
            return load_ruleset(
                random.choice(editions), settings=[*settings, "timer.rounds=30"], plugins=PLUGINS
            )


def play_and_check(ruleset, seed, record=None, weights=None):
    random = Random(seed)
    bots = random.choices(
        ["logic", "novice", "random", "reckless"], weights, k=random.choice(ruleset.player_counts)
    )
    lineup = Lineup(ruleset, ",".join(bots), PLUGINS)
    with lineup.table(
        seed, record=record, suspects=random.sample(ruleset.characters, len(bots))
    ) as table:
        table.play_bots()
    check_secrets(table)
    check_ending(table)
    check_cards_and_notebook(table, random.choice([None, *table.players]))
    if record:
        whole = record.read_bytes()
        record.write_bytes(whole[: random.randrange(whole.index(b'"sealed"'), len(whole))])
        with resume(record, PLUGINS) as again:
            again.play_bots()
        assert record.read_bytes() == whole
    return table


def check_secrets(table):
    """Each secret reaches only its audience."""
    ruleset, asker, teams, dealing = table.ruleset, None, (), True
    for event in table.events:
        if event.kind == "began":
            teams = event.teams
        elif event.kind in ("suggested", "asked_for"):
            asker = event.player
        elif event.kind == "shown" and ruleset.disproval.seen_by == "everyone":
            assert event.seen_by is None
        elif event.kind == "shown":
            sharing = [team for team in teams if "answers" in ruleset.setup.partners_see]
            team = next((team for team in sharing if asker in team), [asker])
            assert {*event.seen_by} == {*team, event.player}
        elif event.kind == "received":
            assert {*event.seen_by} == {event.player, event.giver} - {None}
        elif event.kind == "guilt" and dealing:
            assert event.seen_by == (event.player,)
        elif event.kind in SECRET:
            assert event.seen_by == ((event.player,) if hasattr(event, "player") else ())
        dealing = dealing and event.kind != "turn"


def check_ending(table):
    """A dummy never plays or wins, and a team wins whole."""
    winner, winners = table.ended.winner, {*table.ended.winners}
    assert winner in winners if winners else winner is None
    assert all(winners.isdisjoint(team) or winners.issuperset(team) for team in table.teams)
    playing = {event.player for event in table.events if event.kind in ("turn", "eliminated")}
    assert (winners | playing).isdisjoint(table.dummies)


def check_cards_and_notebook(table, you):
    """Each card is in one place, and a notebook never says otherwise."""
    notebook, narrator = Notebook(you), Narrator(table.ruleset, you)
    for event, owners in whereabouts(table.events):
        if event.visible_to(you):
            notebook.read([event])
            assert narrator.tell(event) or event.kind in ("ranked", "asked", "shut")
        if event.kind in ("turn", "received", "ended"):
            assert_notebook_true(notebook, owners)
    state = table._game.state
    assert {card for card in owners if owners[card] == ENVELOPE} == {*table.ended.cards}
    assert all(owners[card] == player for player in state.hands for card in state.hands[player])
    assert (notebook.tokens, notebook.shut) == (state.tokens, state.shut)
