"""An invariant of every game with counters, decks or powers."""

from collections import Counter

import clue_core as clue
from clue_mechanics import Standing, mechanics_of


def assert_supplies_add_up(scene):
    """Follows counters, kept cards and powers through the events alone."""
    mechanics = mechanics_of(scene.ruleset)
    kept, uses, this_turn = Counter(), Counter(), []
    for event in scene.events:
        match event:
            case clue.Turn():
                this_turn = []
            case clue.Counted(player, counter, value):
                assert value >= 0 and (player is None) == mechanics.counters[counter].shared
            case clue.Drew(_, deck, card) if card:
                assert not mechanics.decks[deck].cards[card].keep
            case clue.Kept(player, deck, card):
                kept[player, card] += 1
                assert event.seen_by == (player,)
                out = sum(count for (_, name), count in kept.items() if name == card)
                assert out <= mechanics.decks[deck].cards[card].count
            case clue.Held(player, card, spent):
                assert kept[player, card] > 0 and spent == mechanics.usable(card).spent
                kept[player, card] -= spent
            case clue.Used(player, name, None):
                uses[player, name] += 1
                assert uses[player, name] <= (mechanics.powers_of(player)[name].uses or 1000)
                assert (player, name) not in this_turn
                this_turn.append((player, name))
            case clue.Used(player, card):
                kept[player, card] -= 1
                assert kept[player, card] >= 0
    for player in scene.events[0].players:
        held = Counter(Standing.of(clue.Notebook(player, scene.seen_by(player)), player).kept)
        assert held == +Counter({card: n for (owner, card), n in kept.items() if owner == player})
