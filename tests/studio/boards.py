"""Boards for the studio's tests and benchmarks."""

import tempfile
from pathlib import Path

import tomli_w

from clue_core import load_ruleset
from clue_studio import generate_board


def generated(rooms, suspects, seed):
    """A checked ruleset on a generated board, with these many rooms and suspects."""
    cards = {
        "suspects": [f"Suspect {n}" for n in range(suspects)],
        "weapons": [f"Weapon {n}" for n in range(6)],
        "rooms": [f"Room {n}" for n in range(rooms)],
    }
    board = generate_board(cards["rooms"], cards["suspects"], seed)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "generated.toml")
        path.write_text(tomli_w.dumps({"cards": cards, "board": board}), encoding="utf-8")
        return load_ruleset(path)


NEWER_LAYOUT = """\
KS,K,K#,W,H,H#,H
K,K*,K,W<,H,H*,H
W,W,W,W,W,W^,W
W,Wv,X,X,W,W,W
L,L*,W,W,W>,S,S#
L#,L,W,W,W,S*,SK
"""
NEWER_SETUP = """\
// Rooms
Room, Kitchen, K
Room, Hall, H
Room, Loft, L
Room, Shed, S
Space, Unused, X
Space, Walkway, W
"""
OLDER_LAYOUT = """\
K,KN,K,W,H,H
K,K,KR,W,HL,H
W,W,W,W,W,W
RU,R,X,X,W,W
RA,RR,W,W,W,W
"""
OLDER_LEGEND = """\
K, Kitchen, Card
H, Hall, Card, 0 4
R, Rookery, Card
X, Closet, Other,
W, Walkway, Other
"""

# The Attic is a long walk down a corridor one cell wide, and Bea starts far along it.
LOPSIDED = """\
name = "Lopsided"
[cards]
suspects = ["Ann", "Bea"]
weapons = ["Pan", "Pot"]
rooms = ["Kitchen", "Hall", "Attic"]
[board]
grid = '''
KK<.>HH###################
KK<1>HH###################
##..............2......>AA
'''
rooms = { K = "Kitchen", H = "Hall", A = "Attic" }
"""
