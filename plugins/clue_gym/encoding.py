"""What each action number means, and where each fact stands in an observation."""

from collections.abc import Hashable, Iterable
from math import prod
from typing import Any, TypeAlias, TypeVar

from clue_core import ClueError, Place, Ruleset, needs_extra
from clue_mechanics import (
    ChooseStep,
    Refers,
    every_step,
    mechanics_of,
    names_of,
    options_out_of_turn,
)

with needs_extra("gym"):
    import numpy as np
    from numpy.typing import NDArray

T = TypeVar("T", bound=Hashable)
Vector: TypeAlias = NDArray[np.float32]
Observation: TypeAlias = dict[str, NDArray[Any]]

SLOTS = 8
HISTORY = 8
MAX_SIZE = 1000  # Of `slots`, and of `history`.
HASH_BITS = 16
# A trained policy reads columns by number, so these keep their order. Any other step gets a column
# only under a ruleset that uses it.
VERBS = (
    *("see", "show-card", "show-hand", "show", "name", "go", "steps", "reroll", "move-again"),
    *("suggest", "extra-turn", "miss-turn", "out", "win", "all-lose", "draw", "put-back"),
    *("remove", "add", "shut", "open", "switch", "choose", "say", "do"),
)


def numbered(*groups: Iterable[T]) -> dict[T, int]:
    """Each different item with its index, in the order given."""
    items = dict.fromkeys(item for group in groups for item in group)
    return {item: index for index, item in enumerate(items)}


def check_number(name: str, value: object, low: int, high: int) -> None:
    """Refuse an argument that is not a whole number within its limits."""
    if not isinstance(value, int | np.integer) or not low <= value <= high:
        raise ClueError(f"{name} is {value!r:.40}: expected a whole number from {low} to {high}.")


class Encoding:
    """The actions and the observations of a ruleset, for a number of players.

    `actions` has each action as `(kind, option)`, and `number` is its inverse. `shapes` has the
    parts of an observation in order, and `size` is their total length.

    `labels` are names that Python plugins use, which then get their own actions and columns. Other
    names share `slots` actions. `history` is how many of the latest suggestions are given in full.

    In an observation, seat 0 is the observer's own, and the others follow in the order of play.
    Owners are the seats, then the cards set aside, then the envelope. Tokens are the seats, then
    the characters whom nobody plays. Usable is the powers, kept cards and `labels`. Every other
    axis has a dict from a name to its index, such as `cards`. Values are 0 or 1 unless said
    otherwise. A count n is scaled to n / (|n| + 5). A part that the ruleset has no use for is
    empty, and a hash changes with the language and with any name in the text. These are the parts,
    in order, with their shapes:

    - `characters` (seats x characters): Who each seat plays.
    - `first`, `current`, `out` (seats): Who began; whose turn it is; who is eliminated.
    - `hand_sizes`, `round` (seats; 1): Counts: the cards in each hand; the number of the round.
    - `holds`, `may_hold` (owners x cards): What the notebook proves that an owner holds; what it
      has not ruled out.
    - `holds_one_of` (seats x cards): 1/k if the seat is known to hold at least one of k cards, this
      card among them. The smallest such k is used.
    - `face_up` (cards): The leftover cards that lie face up.
    - `shown_to` (seats x cards): The cards of your hand that each has seen.
    - `times_suggested`, `accused` (seats x cards): A count of each seat's suggestions of a card;
      whether it has accused the card.
    - `suggester`, `suggested` (history x seats; history x cards): The latest suggestions, newest
      first.
    - `passed`, `disproved`, `shown` (history x seats, twice; history x cards): Their answers, and
      the cards shown if you saw them.
    - `place` (places): Where you stand.
    - `token_rooms`, `token_cells` (tokens x rooms; tokens x 2): A token's room, or else its (row +
      1) / height and (column + 1) / width.
    - `weapon_rooms` (weapons x rooms): Where the weapons lie.
    - `unvisited`, `shut` (rooms; doors): A count of the cards in each room that you have not yet
      seen; the doors that are shut.
    - `this_turn` (3): Counts: the latest roll, the moves made and the suggestions made.
    - `faces` (faces): What further dice show in this turn.
    - `counters` ((seats + 1) x counters): Counts. The last row has the table's own counters.
    - `kept`, `holding` (usable; seats): Counts: your kept cards by name, and how many each seat
      has.
    - `used`, `drawn` (seats x usable; drawn): Counts: uses of each power and kept card; draws of
      each card that is read out.
    - `naming`, `named` (2; cards): Whether you have begun a suggestion or an accusation; the cards
      named so far in it or in an `ask`, as 1 for the first, 1/2 for the second, and so on.
    - `barred` (cards): The cards that your suggestion may not name.
    - `text_hash`, `verbs` (16; verbs): The low bits of the CRC-32 of a rule's question; the kinds
      of steps that its options lead to. The columns are `verbs`: 25 that every ruleset has, then
      any others that this one uses.
    - `slot_hashes`, `slot_verbs` (slots x 16; slots x verbs): The same for the option in each slot.
    - `partners`, `dummies` (seats): Your partners; the hands that nobody plays, which count as
      seats.
    - `questions`, `declined` (history; history x seats): Which of the latest suggestions were a
      rule's `ask`; who refused to answer.
    """

    def __init__(
        self,
        ruleset: Ruleset,
        players: int,
        *,
        labels: Iterable[str] = (),
        slots: int = SLOTS,
        history: int = HISTORY,
    ) -> None:
        counts = ruleset.player_counts
        check_number("players", players, counts[0], counts[-1])
        check_number("slots", slots, 1, MAX_SIZE)
        check_number("history", history, 0, MAX_SIZE)
        labels = [labels] if isinstance(labels, str) else list(labels)
        layout, mechanics = ruleset.layout, mechanics_of(ruleset)
        self.ruleset, self.players, self.slots, self.history = ruleset, players, slots, history

        self.cards = numbered(ruleset.cards.all)
        self.characters = numbered(ruleset.characters)
        self.rooms = numbered(layout.rooms if layout else ())
        self.places = numbered(_places(ruleset))
        self.doors = numbered(layout.doors if layout else ())
        self.weapons = numbered(ruleset.cards.weapons if layout else ())
        self.counters = numbered(mechanics.counters, labels)
        self.usable = numbered(mechanics.powers, mechanics.kept_cards, labels)
        drawn = [part.name for part in mechanics.parts() if part.kind == "card"]
        self.drawn = numbered([card for card in drawn if card not in mechanics.kept_cards], labels)
        self.faces = numbered(names_of(ruleset, Refers.FACE), labels)

        steps = [*every_step([step for _, it in mechanics.scripts() for step in it.steps])]
        self.verbs = numbered(VERBS, [step.verb for step in steps])
        written = [label for step in steps if isinstance(step, ChooseStep) for label in step.choose]
        written += options_out_of_turn(ruleset)
        options: dict[str, Iterable[Any]] = {
            "roll": [None],
            "end": [None],
            "suggest": [None],
            "accuse": [None],
            "name": self.cards,
            "show": self.cards,
            "move": self.places,
            "passage": self.rooms,
            "use": self.usable,
            "choose": numbered(self.cards, self.rooms, self.characters, written, labels),
            "slot": range(slots),
            "more": [None],
        }
        self.number = numbered((kind, it) for kind in options for it in options[kind])
        self.actions = tuple(self.number)

        self.shapes = self._shapes()
        self._slices, self.size = {}, 0
        for name, shape in self.shapes.items():
            self._slices[name] = slice(self.size, self.size + prod(shape))
            self.size += prod(shape)

    def __deepcopy__(self, _: object) -> "Encoding":
        return self  # It never changes.

    def _shapes(self) -> dict[str, tuple[int, ...]]:
        setup, history, slots = self.ruleset.setup, self.history, self.slots
        seats = self.players + setup.dummies
        cards, rooms, verbs = len(self.cards), len(self.rooms), len(self.verbs)
        tokens = len(self.characters) if self.places else 0
        return {
            "characters": (seats, len(self.characters)),
            "first": (seats,),
            "current": (seats,),
            "out": (seats,),
            "hand_sizes": (seats,),
            "round": (1,),
            "holds": (seats + 2, cards),
            "may_hold": (seats + 2, cards),
            "holds_one_of": (seats, cards),
            "face_up": (cards,),
            "shown_to": (seats, cards),
            "times_suggested": (seats, cards),
            "accused": (seats, cards),
            "suggester": (history, seats),
            "suggested": (history, cards),
            "passed": (history, seats),
            "disproved": (history, seats),
            "shown": (history, cards),
            "place": (len(self.places),),
            "token_rooms": (tokens, rooms),
            "token_cells": (tokens, 2),
            "weapon_rooms": (len(self.weapons), rooms),
            "unvisited": (rooms,),
            "shut": (len(self.doors),),
            "this_turn": (3,),
            "faces": (len(self.faces),),
            "counters": (seats + 1, len(self.counters)),
            "kept": (len(self.usable),),
            "holding": (seats,),
            "used": (seats, len(self.usable)),
            "drawn": (len(self.drawn),),
            "naming": (2,),
            "named": (cards,),
            "barred": (cards,),
            "text_hash": (HASH_BITS,),
            "verbs": (verbs,),
            "slot_hashes": (slots, HASH_BITS),
            "slot_verbs": (slots, verbs),
            "partners": (seats if setup.teams else 0,),
            "dummies": (seats if setup.dummies else 0,),
            "questions": (history if "ask" in self.verbs else 0,),
            "declined": (history if "decline" in self.verbs else 0, seats),
        }

    def part(self, vector: Vector, name: str) -> Vector:
        """One part of an observation's vector, or of a batch of them, as a view in its shape."""
        return vector[..., self._slices[name]].reshape(vector.shape[:-1] + self.shapes[name])

    def check(self, ruleset: Ruleset, players: int) -> None:
        """Raise `ClueError` unless a game has these cards, characters, places and seats."""
        if players != self.players:
            raise ClueError(f"has an encoding for {self.players} players, not {players}.")
        for what, ours, theirs in [
            ("cards", self.ruleset.cards, ruleset.cards),
            ("characters", self.ruleset.characters, ruleset.characters),
            ("rooms or squares", {*self.places}, {*_places(ruleset)}),
        ]:
            if ours != theirs:
                raise ClueError(f"has an encoding for other {what} than those of this game.")


def _places(ruleset: Ruleset) -> list[Place]:
    layout = ruleset.layout
    return [*layout.rooms, *sorted(layout.corridor)] if layout else []
