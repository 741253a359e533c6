"""Events in words, the same on every screen. The words are plain text, never markup."""

import re
from collections.abc import Iterable

from clue_core.engine import events as e
from clue_core.reading.kinds import Card, Place, Suspect
from clue_core.ruleset.audit import SLOT, category_named
from clue_core.ruleset.layout import place_name
from clue_core.ruleset.model import Ruleset
from clue_core.text import listing, plural


class Wording:
    """An edition's own words, with the usual ones where it gives none."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset = ruleset
        self._categories = names = ruleset.cards.categories
        self._nouns = {category_named(key, names): word for key, word in ruleset.words.items()}
        self.case = ruleset.words.get("case") or "the case"

    def noun(self, category: str) -> str:
        """What one card of a category is called: "suspect" for `suspects`."""
        return self._nouns.get(category) or re.sub("(?<!s)s$", "", re.sub("ies$", "y", category))

    def sentence(self, cards: Iterable[Card]) -> str:
        """One card of each category, as a suggestion names them."""
        ruleset = self._ruleset
        named = {ruleset.cards.category_of[card]: card for card in cards}
        pattern = ruleset.words.get("suggestion") or "{suspect} with the {weapon} in the {room}"
        slots = {
            slot: category_named(slot, self._categories) or "" for slot in SLOT.findall(pattern)
        }
        # str.format would let a theme's sentence reach into attributes.
        text = SLOT.sub(lambda slot: named.get(slots[slot[1]], slot[0]), pattern)
        rest = [name for name in self._categories if name in named.keys() - slots.values()]
        return text + "".join(f" ({self.noun(name)}: {named[name]})" for name in rest)


class Narrator:
    """Tells one game to a player, or with None to an onlooker. Give it the events in order."""

    def __init__(self, ruleset: Ruleset, you: Suspect | None = None) -> None:
        self._you = you
        self._ruleset = ruleset
        self._words = Wording(ruleset)
        self._suggester: Suspect | None = None

    def tell(self, event: e.Event) -> str | None:
        """An event as a sentence or two; None for one that is not worth telling."""
        text = (
            self._setup(event) or self._turn(event) or self._answer(event) or self._outcome(event)
        )
        return "You" + text[3:] if text and text.startswith("you ") else text

    def _who(self, player: Suspect | None) -> str:
        return "you" if player == self._you else str(player)

    def _verb(self, player: Suspect, yours: str, theirs: str) -> str:
        return f"{self._who(player)} {yours if player == self._you else theirs}"

    def _setup(self, event: e.Event) -> str | None:
        match event:
            case e.Opened(_, ruleset, players):
                return f"{ruleset.name}: {listing(players)} set out to solve {self._words.case}."
            case e.EnvelopeSealed(cards):
                return f"Into the envelope went {listing(cards)}."
            case e.SetAside(cards):
                return f"Set aside, face down: {listing(cards)}."
            case e.Dealt(player, cards):
                return f"{self._verb(player, 'were', 'was')} dealt {listing(cards)}."
            case e.Began(sizes, face_up, _, _):
                hands = listing(f"{self._who(player)} {size}" for player, size in sizes.items())
                return f"Cards in hand: {hands}." + (
                    f" Face up: {listing(face_up)}." * bool(face_up)
                )
            case e.Placed(room, count):
                return f"The {room} holds {plural(count, 'card')}, face down."
        return None

    def _turn(self, event: e.Event) -> str | None:
        match event:
            case e.Turn(player):
                return "Your turn." if player == self._you else f"{player}'s turn."
            case e.Rolled(player, dice):
                parts = f" ({' + '.join(map(str, dice))})" if len(dice) > 1 else ""
                return f"{self._who(player)} rolled {sum(dice)}{parts}."
            case e.Moved(player, to, "passage"):
                return f"{self._who(player)} took the secret passage to {_there(to)}."
            case e.Moved(player, to, "plugin"):
                return f"{self._who(player)} went straight to {_there(to)}."
            case e.Moved(player, to, _):
                verb = "entered" if isinstance(to, str) else "walked to"
                return f"{self._who(player)} {verb} {_there(to)}."
            case e.Summoned(piece, to) if piece in self._ruleset.cards.suspects:
                return f"{self._verb(piece, 'were', 'was')} called to {_there(to)}."
            case e.Summoned(piece, to):
                return f"The {piece} was brought to {_there(to)}."
            case e.TimedOut(player, _):
                return f"{self._who(player)} ran out of time."
            case e.TurnGained(player):
                return f"{self._verb(player, 'get', 'gets')} an extra turn."
            case e.TurnLost(player):
                return f"{self._who(player)} will miss a turn."
            case e.Announced(text):
                return text
            case e.Chose(player, option):
                return f"{self._who(player)} chose {option}."
        return None

    def _answer(self, event: e.Event) -> str | None:
        match event:
            case e.Suggested(player, cards):
                self._suggester = player
                return f"{self._who(player)} suggested {self._words.sentence(cards)}."
            case e.Passed(player):
                return f"{self._who(player)} passed."
            case e.Disproved(player):
                return f"{self._who(player)} disproved it."
            case e.Shown(player, cards, lacks, seen_by):
                to = "everyone" if seen_by is None else self._who(self._suggester)
                also = f", and so {'lack' if player == self._you else 'lacks'} {listing(lacks)}"
                return f"{self._who(player)} showed {to} {_cards(cards)}{also if lacks else ''}."
            case e.Undisproved():
                return "Nobody could disprove it."
            case e.Revealed(holder, cards, seen_by):
                others = [self._who(player) for player in seen_by or () if player != holder]
                who = "Everyone" if seen_by is None else listing(others or [self._who(holder)])
                whose = "your hand" if holder == self._you else f"{holder}'s hand"
                return f"{who} saw {_cards(cards)}, {f'from {whose}' if holder else 'set aside'}."
        return None

    def _outcome(self, event: e.Event) -> str | None:
        match event:
            case e.Accused(player, cards, correct):
                verdict = "That is right!" if correct else "That is wrong."
                return f"{self._who(player)} accused {self._words.sentence(cards)}. {verdict}"
            case e.Peeked(player, cards):
                return f"{self._who(player)} looked in the envelope: {listing(cards)}."
            case e.Eliminated(player):
                return f"{self._verb(player, 'are', 'is')} out, and must still answer suggestions."
            case e.Forgiven(player):
                return f"{self._verb(player, 'stay', 'stays')} in the game."
            case e.Ended(winner, cards, reason):
                result = f"{self._verb(winner, 'win', 'wins')}" if winner else "Nobody wins"
                why = {
                    "solved": f" by solving {self._words.case}",
                    "last-player": " as the last player left",
                    "all-eliminated": ": everyone is out",
                    "wrong-accusation": ": a wrong accusation ends the game",
                    "rounds": ": the last round is over",
                    "plugin": " by a house rule",
                }[reason]
                return f"{result}{why}. It was {self._words.sentence(cards)}."
        return None


def _there(place: Place) -> str:
    return f"the {place}" if isinstance(place, str) else place_name(place)


def _cards(cards: tuple[Card, ...]) -> str:
    return f"the card{'s' * (len(cards) != 1)} {listing(cards)}"
