"""The move that reaches each room in the fewest turns."""

import pytest

from clue_core import Roll, Shut, destinations, load_ruleset
from clue_core.testing import Scene
from clue_strategy import Way, ways_to_rooms
from clue_strategy.distances import distances_of


def ways(start, dice, *settings, shut=()):
    scene = Scene(places={"scarlett": start}, dice=dice, settings=settings)
    scene.play(Roll())
    notebook, walk = scene.notebook("scarlett"), scene.question.destinations.walk
    doors = tuple(door for door in scene.ruleset.layout.doors if set(door) & set(shut))
    notebook.read([Shut(doors)])
    return ways_to_rooms(notebook, destinations(scene.ruleset, *walk._replace(shut=doors)))


def test_every_room_has_a_way_even_with_the_least_roll():
    assert list(ways((7, 17), [1, 1])) == list(load_ruleset().layout.rooms)


def test_a_room_in_reach_is_its_own_way():
    assert ways("Ballroom", [4, 5])["Kitchen"] == Way("Kitchen", 0)


def test_a_passage_is_one_turn():
    assert ways("Ballroom", [4, 5])["Study"] == Way("Kitchen", 1)


def test_a_walk_into_another_room_is_not_counted_as_steps():
    place, turns = ways("Ballroom", [4, 5], "movement.passages=false")["Study"]
    assert load_ruleset().layout.steps_from(["Study"])[place] == 8
    assert turns == pytest.approx(1.61, abs=0.01)  # 21 throws of 36 fall short of 8.


def test_a_shut_room_is_reached_by_its_passage_or_not_at_all():
    found = ways("Ballroom", [4, 5], shut=["Kitchen", "Hall"])
    assert "Hall" not in found
    assert found["Kitchen"].turns == pytest.approx(2.61, abs=0.01)  # On foot to the Study.


def test_where_rooms_may_be_walked_through_a_passage_is_one_step():
    found = ways("Ballroom", [1, 2], "movement.through_rooms=true")
    assert found["Lounge"].turns == 1  # One step into the Conservatory, and one more.


def true_turns(ruleset, room):
    """The slow twin: value iteration over every move that the engine allows."""
    layout, totals = ruleset.layout, ruleset.movement.totals
    places = [place for place in (*layout.corridor, *layout.rooms) if place != room]
    moves = {(at, n): [*destinations(ruleset, at, n)] or [at] for at in places for n in totals}
    turns = dict.fromkeys([room, *places], 0.0)
    for _ in range(8):
        for at in places:
            rolling = sum(p * min(map(turns.get, moves[at, n])) for n, p in totals.items())
            ends = layout.passages[at] if isinstance(at, str) else ()
            turns[at] = 1 + min([rolling, *map(turns.get, ends)])
    return turns


def test_the_turns_agree_with_trying_every_move():
    ruleset = load_ruleset(settings=["movement.exact=false"])
    distances = distances_of(ruleset)
    for place, turns in true_turns(ruleset, "Study").items():
        assert distances.turns("Study", place) == pytest.approx(turns, abs=0.05), place
