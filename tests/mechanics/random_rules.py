"""Draws a ruleset from the whole vocabulary, as the text of a layer on classic."""

import tomllib

import tomli_w

from clue_core import load_ruleset
from clue_mechanics import STEPS, TRIGGERS

CLASSIC = load_ruleset()
ROOMS, LAYOUT = list(CLASSIC.cards.rooms), CLASSIC.layout
DOORS = [list(cell) for cell, _ in LAYOUT.doors]
CELLS = [list(cell) for cell in sorted(LAYOUT.corridor)]
DETECTIVES = ["Ash", "Birch", "Cedar", "Damson", "Elder", "Fir"]
OTHERS = ["next", "previous", "chosen-rival", "rivals", "everyone", "here", "partners"]
ONE_OTHER = ["next", "previous", "chosen-rival"]
COUNTERS, DECKS, KEPT = ["nerve", "coins", "hours"], ["kit", "night"], ["Lamp", "Map", "Whip"]
FACES, MARKS = ["raven", "moon"], ["star", "pit"]
WHEN = ["any", "before-roll", "after-roll", "after-move", "after-suggestion", "asked", "summoned"]
REFUSALS = {"asked": "decline", "summoned": "stay"}
# These are rare, or few games would get anywhere.
ENDINGS = {"out": 0.3, "win": 0.05, "all-lose": 0.05, "end": 0.05}


def random_rules(random, board=True):
    """TOML that passes `clue check`, though perhaps with warnings."""
    return tomli_w.dumps(_Author(random, board).ruleset())


class _Author:
    def __init__(self, random, board):
        self.random, self.pick, self.board = random, random.choice, board
        self.detectives = self.sometimes(0.3)
        self.when = None  # That of the power or kept card that is being written.
        self.players = DETECTIVES if self.detectives else list(CLASSIC.cards.suspects)

    def sometimes(self, chance):
        return self.random.random() < chance

    def some(self, items):
        """A list, or the one item that will do for one."""
        items = self.random.sample(items, self.random.randint(1, min(3, len(items))))
        return items[0] if len(items) == 1 and self.sometimes(0.5) else items

    def ruleset(self):
        pick, number = self.pick, self.random.randint
        marks = {mark: self.random.sample(CELLS, number(1, 20)) for mark in MARKS}
        night = {f"Omen {n}": self.script(card=True) | {"count": number(1, 3)} for n in range(3)}
        return {
            "extends": "classic",
            "board": {"marks": marks} if self.board else False,
            "setup": {
                "set_aside": pick([0, 0, 0, 3, 3, 16, 18]),
                "teams": pick([0, 0, 0, 1, 2, 3]),
                "partners_see": self.random.sample(["hands", "answers"], number(0, 2)),
                "dummies": pick([0, 0, 0, 1, 2]),
            }
            | ({"detectives": DETECTIVES} if self.detectives else {}),
            "movement": {
                "dice": pick(["2d6", "2d6", "1d6", "2d6+1", "3d4", "9"]),
                "through_rooms": self.sometimes(0.3),
                "exact": self.sometimes(0.8),
                "reenter": self.sometimes(0.2),
                "exact_rooms": self.sometimes(0.1),
            },
            "suggestion": {"allowed": self.sometimes(0.9)},
            "ending": {"most": "coins"} if self.sometimes(0.2) else {},
            "disproval": {"responders": pick(["first", "first", "everyone"])},
            "accusation": {"last_player_wins": self.sometimes(0.5)},
            "timer": {"rounds": 20},
            "dice": {"omen": {"faces": [*FACES, "", ""]}, "sky": {"faces": ["moon", "", ""]}},
            "counters": {c: {"start": number(0, 9), "shared": c == "hours"} for c in COUNTERS},
            "decks": {
                "kit": {"deal": number(0, 2), "cards": {name: self.kept() for name in KEPT}},
                "night": {"cards": night | {"Charm": self.kept()}},
            },
            "powers": {f"Power {n}": self.power() for n in range(number(0, 3))},
            "rules": {
                f"Rule {n}": {"on": self.trigger()} | self.script() for n in range(number(1, 7))
            },
        }

    def usable(self, card=False):
        cost = {self.pick(COUNTERS): self.random.randint(0, 4)} if self.sometimes(0.3) else {}
        when = self.when = self.pick(WHEN)
        script = self.script(card)
        if when in REFUSALS and self.sometimes(0.7):
            script["do"].append(REFUSALS[when])
        self.when = None
        return script | {"when": when, "cost": cost}

    def kept(self):
        keys = self.usable(card=True) if self.sometimes(0.8) else {}
        count = self.random.randint(1, 4)
        return keys | {"keep": True, "spent": self.sometimes(0.4), "count": count}

    def power(self):
        keys = {"player": self.some(self.players), "uses": self.random.randint(1, 3)}
        return self.usable() | {key: value for key, value in keys.items() if self.sometimes(0.5)}

    def trigger(self):
        verb = self.pick(list(TRIGGERS))
        if TRIGGERS[verb].is_word:
            return verb
        values = {"die": [1, 2, 6], "face": FACES, "land": MARKS, "pass": MARKS, "zero": COUNTERS}
        return {verb: self.some([*ROOMS, "any"] if verb == "enter" else values[verb])}

    def script(self, card=False):
        text = {"text": "So it goes."} if self.sometimes(0.3) else {}
        return {"do": self.steps(card, 0)} | self.conditions(card) | text

    def conditions(self, card):
        return {key: self.condition(card) for key in ("if", "unless") if self.sometimes(0.15)}

    def condition(self, card):
        keys = {
            "in": self.some([*ROOMS, "any", "last-room"]),
            "player": self.some(self.players),
            "holds": self.some(KEPT),
            "at_least": {self.pick([*COUNTERS, "round"]): self.random.randint(0, 6)},
            "at_most": {self.pick([*COUNTERS, "round"]): self.random.randint(0, 9)},
        }
        if card:
            keys["last"] = self.sometimes(0.5)
        if self.when:
            keys["guilty"] = self.sometimes(0.5)
        return {key: keys[key] for key in self.random.sample(list(keys), self.pick([1, 1, 2]))}

    def steps(self, card, depth):
        return [self.step(card, depth) for _ in range(self.random.randint(1, 3))]

    def step(self, card, depth):
        verbs = [verb for verb, cls in STEPS.items() if card or not cls.needs_card]
        verbs = [verb for verb in verbs if depth < 2 or verb not in ("do", "choose")]
        verbs = [verb for verb in verbs if STEPS[verb].needs_moment in (None, self.when)]
        verbs += ["draw", "add"] * 2
        [verb] = self.random.choices(verbs, [ENDINGS.get(verb, 1) for verb in verbs])
        if STEPS[verb].is_word:
            return verb
        who = {"who": self.pick([*OTHERS, self.pick(self.players)])} if self.sometimes(0.3) else {}
        return self.verb(verb, card, depth) | who | self.conditions(card)

    def verb(self, verb, card, depth):
        pick, cards = self.pick, CLASSIC.cards
        match verb:
            case "see" if self.sometimes(0.3):
                return {"see": pick(["aside", "last-shown"])}
            case "see":
                return {"see": pick([*OTHERS, self.players[1]]), "pick": pick(["random", "holder"])}
            case "show":
                to = {"to": pick(self.players)} if self.sometimes(0.5) else {}
                return {"show": pick(cards.all)} | to
            case "name":
                return {"name": pick(["any", *cards.categories, pick(cards.all)])}
            case "ask":
                naming = {"naming": self.some(cards.all)} if self.sometimes(0.2) else {}
                return {"ask": pick([*OTHERS, self.players[1]]), "cards": pick([1, 2, 3])} | naming
            case "give":
                which = pick([{}, {}, {"pick": "random"}, {"card": pick(cards.all)}])
                return {"give": pick([*ONE_OTHER, self.players[1]])} | which
            case "take":
                return {"take": pick([*ONE_OTHER, "aside", self.players[1]])}
            case "swap":
                return {"swap": pick([*ONE_OTHER, self.players[1]])}
            case "go":
                return {"go": pick(["any-room", "start", pick(ROOMS)])}
            case "steps":
                return {"steps": pick([-30, -3, 1, 6, 30])}
            case "draw":
                return {"draw": pick(DECKS)}
            case "add":
                return {"add": {pick(COUNTERS): self.random.randint(-6, 4)}}
            case "shut" | "open" | "switch":
                return {verb: self.some([*ROOMS, *DOORS])}
            case "choose":
                return {
                    "choose": {
                        label: self.steps(card, depth + 1) for label in "ABC"[: pick([1, 2, 3])]
                    }
                }
            case "say":
                return {"say": "A floorboard creaks."}
            case "do":
                return {"do": self.steps(card, depth + 1)}
        return tomllib.loads(f"{verb} = {STEPS[verb].example}")
