"""Which walks cross a mark, against a search that tries every walk."""

from random import Random

import pytest

from clue_core import Walk, destinations, load_ruleset
from clue_mechanics import marks_earned

YARD = """
extends = "classic"
[board]
grid = '''
SS..#...HH
SS<.....HH
#...#.#.^.
#.#.....#.
OO<.#LL<..
OO..#LL#.#
......^..K
DD.#.v.v.K
D<..IIBBC#
'''
passages = [["Study", "Library"], ["Hall", "Lounge"]]
doors = [[[0, 3], [5, 8]], [[0, 7], "Hall"], ["Billiard Room", "Ballroom"], ["Kitchen", [6, 8]], ["Conservatory", [7, 8]]]
rooms = { S = "Study", H = "Hall", O = "Lounge", L = "Library", D = "Dining Room", I = "Billiard Room", B = "Ballroom", C = "Conservatory", K = "Kitchen" }
starts = { "Miss Scarlett" = "Hall", "Colonel Mustard" = "Hall", "Mrs. White" = "Hall", "Reverend Green" = "Hall", "Mrs. Peacock" = "Hall", "Professor Plum" = "Hall" }
"""
SNOOP = "rules.Snoop={on = {pass = 'star'}, do = 'extra-turn'}"


def marked(*layers, cells, settings=()):
    star = f"board.marks.star={[list(cell) for cell in cells]}"
    return load_ruleset(*layers, settings=[star, SNOOP, *settings])


def every_walk(ruleset, walk):
    """Each place where a walk can end, and whether any such walk steps on a mark."""
    rules, layout, ends = ruleset.movement, ruleset.layout.shut(walk.shut), {}
    tokens = [place for place in walk.tokens if rules.blocking and not isinstance(place, str)]

    def go_on(path):
        for place in layout.beside(path[-1], passages=rules.through_rooms and rules.passages):
            room, longer = isinstance(place, str), [*path, place]
            back_in = room and place == walk.start and rules.reenter and len(path) > 2
            if place in tokens or (place in path and not back_in):
                continue
            if (room and not rules.exact_rooms) or not rules.exact or len(path) == walk.steps:
                ends[place] = ends.get(place) or not layout.marks.isdisjoint(longer[1:])
            if len(path) < walk.steps and not back_in and (rules.through_rooms or not room):
                go_on(longer)

    go_on([walk.start])
    return ends


@pytest.mark.parametrize("seed", range(16))
def test_it_agrees_with_trying_every_walk(seed, write):
    random = Random(seed)
    board = write("yard.toml", YARD) if seed % 4 else "classic"
    layout = load_ruleset(board).layout
    cells = sorted(layout.corridor)
    keys = ["exact", "blocking", "reenter", "passages", "through_rooms", "exact_rooms"]
    settings = [f"movement.{key}={random.choice(['true', 'false'])}" for key in keys]
    stars = random.sample(cells, len(cells) // 25)
    ruleset = marked(board, cells=stars, settings=settings)
    answers = set()
    for _ in range(25):
        start = random.choice(random.choice([cells, list(layout.rooms)]))
        shut = tuple(random.sample(layout.doors, 2))
        walk = Walk(start, random.randint(1, 10), (start, *random.sample(cells, 3)), shut)
        expected = every_walk(ruleset, walk)
        places = destinations(ruleset, *walk)
        assert {place: bool(marks_earned(ruleset, walk, place)) for place in places} == expected
        answers.update(expected.values())
    assert answers == {True, False}


def test_a_mark_in_a_dead_end_is_earned_only_by_stopping_on_it():
    ruleset = marked(cells=[(5, 0)])
    walk = Walk((5, 8), 24, (), ())
    places = destinations(ruleset, *walk)
    assert [place for place in places if marks_earned(ruleset, walk, place)] == [(5, 0)]


def test_a_room_is_earned_if_the_roll_allows_the_detour():
    ruleset = marked(cells=[(5, 7)])
    assert marks_earned(ruleset, Walk((4, 7), 4, (), ()), "Study") == ["star"]
    assert marks_earned(ruleset, Walk((4, 7), 3, (), ()), "Study") == []
    assert marks_earned(ruleset, Walk((4, 7), 4, ((5, 7),), ()), "Study") == []


def test_the_cell_that_a_walk_begins_on_does_not_count():
    assert marks_earned(marked(cells=[(4, 7)]), Walk((4, 7), 6, (), ()), "Study") == []
