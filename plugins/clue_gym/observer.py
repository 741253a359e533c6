"""One seat's observations. They come from its notebook and its own question, and nothing else."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any
from zlib import crc32

from clue_core import (
    ASIDE,
    ENVELOPE,
    Accused,
    Drew,
    Notebook,
    Question,
    Suggested,
    needs_extra,
)
from clue_gym.decision import CLAIMS, DraftAnswer
from clue_gym.encoding import HASH_BITS, Encoding, Observation, Vector, numbered
from clue_mechanics import AskStep, every_step, read_steps

with needs_extra("gym"):
    import numpy as np

HALF = 5  # The count that is given as 0.5.


def _scaled(count: int) -> float:
    """A count of any size, between -1 and 1."""
    return count / (abs(count) + HALF)


def _mark(row: Vector, columns: Mapping[Any, int], names: Iterable[Any]) -> None:
    for name in names:
        if name in columns:
            row[columns[name]] = 1


def _count(row: Vector, columns: Mapping[Any, int], counts: Mapping[Any, int]) -> None:
    for name, count in counts.items():
        if name in columns:
            row[columns[name]] = _scaled(count)


def _hash(text: str) -> list[int]:
    bits = crc32(text.encode(errors="replace"))
    return [bits >> n & 1 for n in range(HASH_BITS)]


class Observer:
    """Turns a notebook into numbers. Seats count from its owner's, in the order of play."""

    def __init__(self, encoding: Encoding, notebook: Notebook) -> None:
        self._encoding, self._notebook = encoding, notebook
        players = notebook.players
        own = players.index(str(notebook.you))
        self._seats = numbered(players[own:], players[:own])
        self._tokens = numbered(self._seats, encoding.characters)

        # What the notebook does not keep is added up here, an event at a time.
        self._read = 0
        self._suggested: list[Counter[str]] = [Counter() for _ in players]
        self._accused: list[set[str]] = [set() for _ in players]
        self._drawn: Counter[str] = Counter()

        self._known = np.zeros(encoding.size, np.float32)
        self._parts = {name: encoding.part(self._known, name) for name in encoding.shapes}

    def observe(self, decision: DraftAnswer | None) -> Observation:
        """What the seat knows now, with its own decision if it is the one asked."""
        if self._read < len(self._notebook.events):
            self._tally()
            self._known.fill(0)
            self._write_seats()
            self._write_cards()
            self._write_suggestions()
            self._write_board()
            self._write_supplies()
        vector, mask = self._known.copy(), np.zeros(len(self._encoding.actions), np.int8)
        if decision:
            mask[decision.legal] = 1
            self._write_decision(vector, decision)
        return {"observation": vector, "action_mask": mask}

    def _tally(self) -> None:
        events = self._notebook.events
        for event in events[self._read :]:
            match event:
                case Suggested(player, cards):
                    self._suggested[self._seats[player]].update(cards)
                case Accused(player, cards):
                    self._accused[self._seats[player]].update(cards)
                case Drew(card=str(card)):
                    self._drawn[card] += 1
        self._read = len(events)

    def _write_seats(self) -> None:
        parts, notebook, seats = self._parts, self._notebook, self._seats
        for player, seat in seats.items():
            parts["characters"][seat, self._encoding.characters[player]] = 1
        _mark(parts["first"], seats, notebook.players[:1])
        _mark(parts["current"], seats, [notebook.current])
        _mark(parts["out"], seats, notebook.eliminated)
        if parts["partners"].size:
            _mark(parts["partners"], seats, notebook.partners(notebook.you))
        if parts["dummies"].size:
            _mark(parts["dummies"], seats, notebook.dummies)
        _count(parts["hand_sizes"], seats, notebook.knowledge.sizes)
        turn = notebook.turn
        parts["round"][0] = _scaled(turn.round)
        parts["this_turn"][:] = [*map(_scaled, (turn.total or 0, turn.moves, turn.suggestions))]

    def _write_cards(self) -> None:
        parts, cards, knowledge = self._parts, self._encoding.cards, self._notebook.knowledge
        may_hold = parts["may_hold"]
        for row, owner in enumerate([*self._seats, ASIDE, ENVELOPE]):
            if owner in knowledge.sizes:
                _mark(may_hold[row], cards, knowledge.may_hold(owner))
        parts["holds"][:] = may_hold * (may_hold.sum(axis=0) == 1)
        for owner, some in knowledge.clauses:
            one_of = parts["holds_one_of"][self._seats[owner]]
            for card in some:
                one_of[cards[card]] = max(one_of[cards[card]], 1 / len(some))
        _mark(parts["face_up"], cards, knowledge.face_up)
        for player, seat in self._seats.items():
            if seat:
                _mark(parts["shown_to"][seat], cards, self._notebook.shown_to[player])
            _count(parts["times_suggested"][seat], cards, self._suggested[seat])
            _mark(parts["accused"][seat], cards, self._accused[seat])

    def _write_suggestions(self) -> None:
        parts, cards, seats = self._parts, self._encoding.cards, self._seats
        latest = reversed(self._notebook.suggestions)
        for row, entry in zip(range(self._encoding.history), latest, strict=False):
            parts["suggester"][row, seats[entry.player]] = 1
            _mark(parts["suggested"][row], cards, entry.cards)
            _mark(parts["passed"][row], seats, entry.passed)
            _mark(parts["disproved"][row], seats, entry.disproved)
            if parts["questions"].size:
                parts["questions"][row] = entry.is_question
            if parts["declined"].size:
                _mark(parts["declined"][row], seats, entry.declined)
            for shown in entry.shown.values():
                _mark(parts["shown"][row], cards, shown)

    def _write_board(self) -> None:
        parts, encoding, notebook = self._parts, self._encoding, self._notebook
        if not (layout := encoding.ruleset.layout):
            return
        parts["place"][encoding.places[notebook.tokens[str(notebook.you)]]] = 1
        for character, place in notebook.tokens.items():
            token = self._tokens[character]
            if isinstance(place, str):
                parts["token_rooms"][token, encoding.rooms[place]] = 1
            else:
                row, column = place
                parts["token_cells"][token] = (row + 1) / layout.height, (column + 1) / layout.width
        for weapon, room in notebook.weapons.items():
            parts["weapon_rooms"][encoding.weapons[weapon], encoding.rooms[room]] = 1
        _count(parts["unvisited"], encoding.rooms, notebook.unvisited)
        _mark(parts["shut"], encoding.doors, notebook.shut)

    def _write_supplies(self) -> None:
        parts, encoding, notebook, seats = self._parts, self._encoding, self._notebook, self._seats
        _mark(parts["faces"], encoding.faces, notebook.turn.faces.values())
        for (player, counter), value in notebook.counters.items():
            row = parts["counters"][-1 if player is None else seats[player]]
            _count(row, encoding.counters, {counter: value})
        _count(parts["kept"], encoding.usable, Counter(card for _, card in notebook.kept))
        _count(parts["holding"], seats, notebook.holding)
        for (player, name), times in notebook.used.items():
            _count(parts["used"][seats[player]], encoding.usable, {name: times})
        _count(parts["drawn"], encoding.drawn, self._drawn)

    def _write_decision(self, vector: Vector, decision: DraftAnswer) -> None:
        encoding, question = self._encoding, decision.question
        part, cards = encoding.part, encoding.cards
        if decision.naming:
            part(vector, "naming")[:] = [kind == decision.naming for kind in CLAIMS]
        for rank, card in enumerate(decision.named or self._asked_for(question), 1):
            part(vector, "named")[cards[card]] = 1 / rank
        _mark(part(vector, "barred"), cards, question.barred)
        if question.text:
            part(vector, "text_hash")[:] = _hash(question.text)
        for option in question.actions.get("choose", ()):
            _mark(part(vector, "verbs"), encoding.verbs, self._verbs(question, option))
        for slot, option in enumerate(decision.in_slots):
            part(vector, "slot_hashes")[slot] = _hash(option)
            _mark(part(vector, "slot_verbs")[slot], encoding.verbs, self._verbs(question, option))

    def _asked_for(self, question: Question) -> tuple[str, ...]:
        """The cards named so far, where each option is one more card to ask for."""
        options = question.actions.get("choose", ())
        if not options or options[0] not in self._encoding.cards:
            return ()
        match read_steps(question.does.get(options[0], ()), self._notebook.ruleset):
            case [AskStep(naming=naming)]:
                return naming[:-1]
        return ()

    def _verbs(self, question: Question, option: str) -> list[str]:
        steps = read_steps(question.does.get(option, ()), self._notebook.ruleset)
        return [step.verb for step in every_step(steps or ())]
