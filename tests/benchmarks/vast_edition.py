"""An edition far larger than any shipped one: 48 rooms, 21 rules, 60 cards and 20 powers."""

from random import Random
from string import ascii_letters

import tomli_w

ACROSS, DOWN = 8, 6
STEPS = [
    {"see": "chosen-rival"},
    {"go": "any-room"},
    {"steps": 3},
    {"add": {"coins": 2}},
    {"add": {"coins": -1}, "who": "rivals"},
    {"name": "any"},
    "suggest",
]


def grid():
    """Rooms of four squares by four, in a lattice of corridors two squares wide."""
    rows = [["."] * (6 * ACROSS + 2) for _ in range(6 * DOWN + 2)]
    for n, letter in enumerate(letters()):
        top, left = 6 * (n // ACROSS) + 2, 6 * (n % ACROSS) + 2
        for row in rows[top : top + 4]:
            row[left : left + 4] = letter * 4
        rows[top - 1][left + 1], rows[top + 2][left - 1] = "v", ">"
    for n in range(6):
        rows[0][8 * n + 1] = str(n + 1)
    return "\n".join(map("".join, rows))


def letters():
    return ascii_letters.replace("v", "")[: ACROSS * DOWN]


def vast_edition():
    """As TOML."""
    random, rooms = Random(0), [f"Room {n}" for n in range(ACROSS * DOWN)]
    crossings = [[6 * row, 6 * column] for row in range(1, DOWN) for column in range(1, ACROSS)]
    cards = {f"Card {n}": {"keep": n % 2 == 0, "do": random.sample(STEPS, 2)} for n in range(60)}
    rules = {
        f"Toll {n}": {"on": {"enter": room}, "do": [{"add": {"coins": random.choice([-1, 1])}}]}
        for n, room in enumerate(rooms[:20])
    }
    rules["Star"] = {"on": {"pass": "star"}, "do": [{"draw": "luck"}]}
    powers = {
        f"Power {n}": {"uses": 2, "cost": {"coins": 2}, "do": [random.choice(STEPS)]}
        for n in range(20)
    }
    edition = {
        "extends": "classic",
        "cards": {"rooms": rooms, "weapons": [f"Weapon {n}" for n in range(30)]},
        "board": {
            "grid": grid(),
            "rooms": dict(zip(letters(), rooms, strict=True)),
            "passages": [],
            "marks": {"star": crossings},
        },
        "counters": {"coins": {"start": 5}},
        "decks": {"luck": {"cards": cards}},
        "rules": rules,
        "powers": powers,
    }
    return tomli_w.dumps(edition, multiline_strings=True)
