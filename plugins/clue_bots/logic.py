"""`logic`: the yardstick. It deduces by propagation, never bluffs, and never guesses."""

from collections.abc import Sequence
from functools import lru_cache

from clue_core import (
    ASIDE,
    ENVELOPE,
    Accuse,
    Action,
    Bot,
    Card,
    Choose,
    End,
    Layout,
    Move,
    Passage,
    Place,
    Question,
    Roll,
    Room,
    Show,
    Suggest,
)

# How often it is shown one room's card before it stops suggesting there.
WASTED_ANSWERS = 3


class Logic(Bot):
    """Heads for the rooms that may be in the envelope, and accuses as soon as it is sure."""

    def act(self, question: Question) -> Action:
        actions = question.actions
        if "show" in actions:
            return Show(self.card_to_show(actions["show"]))
        if "choose" in actions:
            return Choose(self.option_to_choose(actions["choose"]))
        answer = self.solution()
        if answer and answer[2] in actions.get("accuse", ()):
            return Accuse(answer)
        if "move" in actions:
            places = question.destinations.nearest(self.goals(answer))
            return Move(places[0] if len(places) == 1 else self.random.choice(places))
        if "roll" in actions or "passage" in actions:
            return self.set_out(question, answer)
        if "suggest" in actions:
            return self.suggestion(actions["suggest"])
        return End() if "end" in actions else Accuse(self.name_cards(actions["accuse"]))

    def solution(self) -> tuple[Card, ...] | None:
        """The answer, if this bot is sure of it."""
        return self.notebook.knowledge.solution

    def candidates(self, cards: Sequence[Card]) -> list[Card]:
        """Those of some cards that may be in the envelope."""
        return self.notebook.knowledge.may_hold(ENVELOPE, cards)

    def unplaced(self, cards: Sequence[Card]) -> list[Card]:
        """Those of some cards whose owner it does not know."""
        return self.notebook.knowledge.unplaced(cards)

    def wanted(self, answer: tuple[Card, ...] | None) -> Sequence[Room]:
        """The rooms worth going to: to accuse, to see cards that lie there, or to suggest."""
        notebook = self.notebook
        rooms, where = notebook.ruleset.cards.rooms, notebook.ruleset.accusation.where
        if answer and where != "anywhere":
            return where if isinstance(where, tuple) else [answer[2]]
        open_rooms = self.candidates(rooms)
        asking = self.askable(open_rooms) if len(open_rooms) > 1 else []
        return [*asking, *notebook.unvisited] or self._useful(rooms)

    def askable(self, rooms: list[Room]) -> list[Room]:
        """Those of some rooms that a suggestion can settle: not one that may be set aside."""
        knowledge = self.notebook.knowledge
        if ASIDE not in knowledge.sizes:
            return rooms
        return [room for room in rooms if knowledge.possible_owners(room)[0] != ASIDE]

    def unknown_cards(self, rival: str) -> int:
        """How many of a rival's cards it does not know."""
        knowledge = self.notebook.knowledge
        return knowledge.sizes[rival] - len(knowledge.holds(rival))

    def goals(self, answer: tuple[Card, ...] | None) -> Sequence[Room]:
        """The wanted rooms other than this one; any other room, to come back from, if none is."""
        here = self.notebook.tokens.get(self.you)
        layout = self.notebook.ruleset.layout
        others = [room for room in self.wanted(answer) if room != here]
        return others or [room for room in (layout.rooms if layout else ()) if room != here]

    def set_out(self, question: Question, answer: tuple[Card, ...] | None) -> Action:
        """Suggest here if this room is wanted; else a passage to a wanted room; else roll."""
        actions = question.actions
        wanted = self.wanted(answer) if "suggest" in actions or "passage" in actions else ()
        if "suggest" in actions and actions["suggest"][0] in wanted:
            return self.suggestion(actions["suggest"])
        for room in actions.get("passage", ()):
            if room in wanted or self._only_way(room, wanted):
                return Passage(room)
        return Roll() if "roll" in actions else Passage(actions["passage"][0])

    def suggestion(self, rooms: Sequence[Room]) -> Suggest:
        """Cards that may be in the envelope, those of unknown owner ranked first."""
        named = self.name_cards(rooms)
        unplaced = self.unplaced(named)
        return Suggest(unplaced + [card for card in named if card not in unplaced])

    def name_cards(self, rooms: Sequence[Room]) -> list[Card]:
        """One of these rooms, and of each other category a card that may be in the envelope."""
        random, named = self.random.random, []
        for name, cards in self.notebook.ruleset.cards.categories.items():
            if name != "rooms":
                options: Sequence[Card] = self.candidates(cards)
            elif len(rooms) > 1:
                options = self.candidates(rooms) or self._useful(rooms)
            else:
                options = rooms
            named.append(options[int(random() * len(options))])
        return named

    def card_to_show(self, matches: Sequence[Card]) -> Card:
        """One that this suggester has seen already, if it can."""
        seen = self.notebook.shown_to[self.notebook.suggestions[-1].player]
        return self.random.choice([card for card in matches if card in seen] or matches)

    def option_to_choose(self, options: Sequence[str]) -> str:
        """A plugin's question, judged by its options alone: rooms, rivals, or its own cards."""
        notebook = self.notebook
        if all(option in notebook.hand for option in options):
            known = {card for cards in notebook.shown_to.values() for card in cards}
            good = [card for card in options if card in known]
        elif rivals := [option for option in options if option in notebook.players]:
            unknown = {rival: self.unknown_cards(rival) for rival in rivals}
            good = [who for who in rivals if unknown[who] == max(unknown.values())]
        else:
            wanted = self.wanted(self.solution())
            good = [option for option in options if option in wanted]
        return self.random.choice(good or options)

    def _useful(self, rooms: Sequence[Room]) -> Sequence[Room]:
        """Any of these rooms, but not one whose card keeps stopping its suggestions."""
        mine = [entry for entry in self.notebook.suggestions if entry.player == self.you]
        if len(mine) <= WASTED_ANSWERS:
            return rooms
        shown = [card for entry in mine for cards in entry.shown.values() for card in cards]
        return [room for room in rooms if shown.count(room) < WASTED_ANSWERS] or rooms

    def _only_way(self, passage: Room, wanted: Sequence[Room]) -> bool:
        """Whether a passage leads toward wanted rooms, none of which can be reached on foot."""
        layout, here = self.notebook.ruleset.layout, self.notebook.tokens[self.you]
        assert layout
        goals = [room for room in wanted if room != here]
        if not goals or not _on_foot(layout, here).isdisjoint(goals):
            return False
        steps = layout.steps_from(goals, passages=True)
        return passage in steps and steps[passage] < steps[here]


@lru_cache(maxsize=256)
def _on_foot(layout: Layout, start: Place) -> frozenset[Place]:
    return frozenset(place for place in layout.steps_from([start]) if isinstance(place, str))
