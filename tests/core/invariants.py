"""Plays one game of a random ruleset, and checks what must hold in every game."""

from contextlib import suppress
from pathlib import Path
from random import Random

from clue_core import (
    ASIDE,
    ENVELOPE,
    BadFile,
    Lineup,
    Narrator,
    Notebook,
    Plugins,
    load_ruleset,
    resume,
)

KEYS = {
    "setup.leftovers": ["face-up", "face-down"],
    "setup.set_aside": [1, 4],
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
SECRET = {"sealed", "set_aside", "dealt", "ranked", "shown", "peeked", "kept"}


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
    truth = check_cards_are_conserved(table)
    check_secrets(table)
    check_notebook(table, random.choice([None, *table.players]), truth)
    if record:
        whole = record.read_bytes()
        record.write_bytes(whole[: random.randrange(whole.index(b'"sealed"'), len(whole))])
        with resume(record, PLUGINS) as again:
            again.play_bots()
        assert record.read_bytes() == whole
    return table


def check_cards_are_conserved(table):
    owners = {"sealed": ENVELOPE, "set_aside": ASIDE}
    placed = [
        (card, None) for event in table.events if event.kind == "began" for card in event.face_up
    ]
    for event in table.events:
        if event.kind in ("sealed", "set_aside", "dealt"):
            placed += [(card, owners.get(event.kind) or event.player) for card in event.cards]
    assert sorted(card for card, _ in placed) == sorted(table.ruleset.cards.all)
    assert {card for card, owner in placed if owner == ENVELOPE} == set(table.ended.cards)
    return dict(placed)


def check_secrets(table):
    open_show = table.ruleset.disproval.seen_by == "everyone"
    suggester = None
    for event in table.events:
        suggester = event.player if event.kind == "suggested" else suggester
        if event.kind == "shown":
            assert (
                event.seen_by is None
                if open_show
                else {*event.seen_by} == {suggester, event.player}
            )
        elif event.kind in SECRET:
            assert event.seen_by == ((event.player,) if hasattr(event, "player") else ())


def check_notebook(table, you, truth):
    notebook, narrator = Notebook(you), Narrator(table.ruleset, you)
    for event in table.seen_by(you):
        notebook.read([event])
        assert narrator.tell(event) or event.kind in ("ranked", "asked", "shut")
        if event.kind in ("turn", "ended"):
            knowledge = notebook.knowledge
            may = {owner: set(knowledge.may_hold(owner)) for owner in knowledge.owners}
            assert all(card in may[owner] for card, owner in truth.items() if owner)
            assert all(truth[card] in (owner, None) for card, owner in notebook.seen.items())
    state = table._game.state
    assert (notebook.tokens, notebook.shut) == (state.tokens, state.shut)
