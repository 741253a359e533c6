"""The fast walk, against a slow and obvious one."""

from collections import Counter
from random import Random

import attrs
import pytest

from clue_core import destinations, load_ruleset
from clue_core.ruleset.board import Board
from clue_core.ruleset.model import Movement

CLASSIC = load_ruleset()


def slow_destinations(ruleset, start, roll, tokens, shut=()):
    layout, rules, found = ruleset.layout, ruleset.movement, set()

    def neighbours(place):
        doors = [door for door in layout.doors if not {door, door[::-1]} & {*shut}]
        near = [ends[1 - n] for ends in doors for n in (0, 1) if ends[n] == place]
        if rules.through_rooms and rules.passages:
            near += layout.passages.get(place, ())
        if isinstance(place, tuple):
            r, c = place
            near += {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)} & layout.corridor
        return near

    def walk(path):
        for place in neighbours(path[-1]):
            if isinstance(place, str):
                on_time = len(path) == roll and place not in path[1:]
                may_stop = on_time or not (rules.exact and rules.exact_rooms)
                if may_stop and (place != start or (rules.reenter and len(path) > 2)):
                    found.add(place)
                if rules.through_rooms and place not in path and len(path) < roll:
                    walk([*path, place])
            elif place not in path and not (rules.blocking and place in tokens):
                if len(path) == roll or not rules.exact:
                    found.add(place)
                if len(path) < roll:
                    walk([*path, place])

    walk([start])
    return found


def odd_board(random):
    """A small maze, with doors that join any two places, so that parity does not hold."""
    rows = ["".join(random.choices(".#", [4, 1], k=5)) for _ in range(4)]
    cells = [(r, c) for r, row in enumerate(rows) for c, char in enumerate(row) if char == "."]
    doors = tuple(tuple(random.sample([*cells, "A", "B", "C"], 2)) for _ in range(2))
    doors += tuple((room, random.choice(cells)) for room in "AABBC")
    return Board(
        "\n".join([*rows, "ABC"]), {room: room for room in "ABC"}, (("A", "C"),), doors=doors
    )


@pytest.mark.parametrize("seed", range(10))
def test_the_fast_walk_agrees_with_the_slow_one(seed):
    random = Random(seed)
    for _ in range(60):
        keys = ("exact", "blocking", "reenter", "passages", "exact_rooms")
        rules = Movement(**{key: random.random() < 0.7 for key in keys}, through_rooms=seed > 5)
        board = odd_board(random) if seed % 2 else CLASSIC.board
        ruleset = attrs.evolve(CLASSIC, movement=rules, board=board)
        cells = sorted(ruleset.layout.corridor)
        start = random.choice([*cells, *list(ruleset.layout.rooms) * 4])
        roll, tokens = random.randint(1, 8), random.sample(cells, len(cells) // 8)
        shut = random.sample(ruleset.layout.doors, random.choice([0, 2]))
        expected = slow_destinations(ruleset, start, roll, tokens, shut)
        assert set(destinations(ruleset, start, roll, tokens, shut)) == expected
        lazy = destinations(ruleset, start, roll, tokens, shut)
        assert {place for place in [*cells, *ruleset.layout.rooms] if place in lazy} == expected
        assert bool(destinations(ruleset, start, roll, tokens, shut)) == bool(expected)


@pytest.mark.parametrize(("exact_rooms", "rooms"), [(False, "BCDFGH"), (True, "DF")])
def test_a_roll_can_count_rooms(exact_rooms, rooms):
    ring = "ABCDEFGH"
    doors = tuple(zip(ring, ring[1:] + ring[0], strict=True))
    board = Board(ring, {room: room for room in ring}, doors=doors)
    rules = Movement(through_rooms=True, exact_rooms=exact_rooms)
    assert destinations(attrs.evolve(CLASSIC, movement=rules, board=board), "A", 3).rooms == [
        *rooms
    ]


def test_pick_is_even():
    random = Random(1)
    picks = Counter(destinations(CLASSIC, (0, 16), 6).pick(random) for _ in range(2000))
    assert set(picks) == slow_destinations(CLASSIC, (0, 16), 6, [])
    assert all(0.75 < count * len(picks) / 2000 < 1.25 for count in picks.values())
