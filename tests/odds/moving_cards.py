"""Games of nine cards that move, and a slow twin that lists every deal and every hidden choice."""

from itertools import combinations
from random import Random

import clue_core as clue
from clue_core import ASIDE, ENVELOPE, Knowledge
from clue_core.testing import Scene
from tests.mechanics.random_play import any_action
from tests.odds.brute import every_deal

NINE_CARDS = """
board = false
[cards]
suspects = ["Ann", "Bob", "Cy"]
weapons = ["Axe", "Bow", "Club"]
rooms = ["Attic", "Barn", "Cave"]
[accusation]
last_player_wins = false
[powers]
Refuse = { when = "asked", uses = 1, do = "decline" }
Confess = { uses = 1, unless = { guilty = true }, do = { say = "Not me." } }
Ask = { do = { ask = "rivals" } }
"""
MOVES = [
    '{ give = "next" }',
    '{ give = "previous", who = "everyone" }',
    '{ give = "chosen-rival", pick = "random" }',
    '{ take = "chosen-rival" }',
    '{ take = "aside" }',
    '{ swap = "next" }',
    '"deal-out"',
]
SETTINGS = [
    "setup.set_aside=2",
    "setup.teams=2",
    "setup.partners_see=answers",
    "disproval.chooser=holder",
    "disproval.responders=everyone",
]


class Twin:
    """Every way in which the cards may lie now, given what one player has seen."""

    def __init__(self, events):
        began = next(event for event in events if event.kind == "began")
        self.worlds = list(every_deal(Knowledge(events[0].ruleset.cards, began.hand_sizes)))
        self.named, self.before_gift = (), []

    def keep(self, owner, cards, test):
        self.worlds = [it for it in self.worlds if test([it[card] == owner for card in cards])]

    def lacks(self, owner, cards):
        self.keep(owner, cards, lambda held: not any(held))

    def read(self, event):
        match event:
            case clue.Suggested(_, cards) | clue.AskedFor(_, cards):
                self.named = cards
            case clue.Passed(player):
                self.lacks(player, self.named)
            case clue.Disproved(player):
                self.keep(player, self.named, any)
            case clue.Dealt(player, cards) | clue.Revealed(player, cards):
                self.keep(player or ASIDE, cards, all)
            case clue.Shown(player, cards, lacks):
                self.keep(player, cards, all)
                self.lacks(player, lacks)
            case clue.Lacked(player, cards):
                self.lacks(player, cards)
            case clue.Guilt(player, guilty):
                self.keep(ENVELOPE, [player], lambda held: held == [guilty])
            case clue.Accused(_, cards, right):
                self.keep(ENVELOPE, cards, lambda held: all(held) == right)
            case clue.Peeked(_, cards) | clue.Ended(_, cards):
                self.keep(ENVELOPE, cards, all)
            case clue.Gave(giver, to, count):
                self.before_gift, after = self.worlds, {}
                for world in self.worlds:
                    hand = [card for card in world if world[card] == (giver or ASIDE)]
                    for cards in combinations(hand, count):
                        moved = world | dict.fromkeys(cards, to)
                        after[frozenset(moved.items())] = moved
                self.worlds = list(after.values())
            case clue.Received(to, giver, cards):
                self.worlds = self.before_gift
                self.keep(giver or ASIDE, cards, all)
                self.worlds = [world | dict.fromkeys(cards, to) for world in self.worlds]


def random_game(seed, write, teams=True):
    random = Random(seed)
    moves = "".join(
        f"Move{n} = {{ uses = 1, do = [{step}] }}\n"
        for n, step in enumerate(random.sample(MOVES, 2))
    )
    settings = [setting for setting in SETTINGS if random.random() < 0.4]
    settings = [it for it in settings if teams or not it.startswith("setup.teams")]
    scene = Scene(write("nine.toml", NINE_CARDS + moves), settings=settings, seed=seed)
    for _ in range(45):
        if scene.events[-1].kind != "ended":
            scene.play(any_action(scene, random, use=1))
    return scene
