"""`logic`: the yardstick. It deduces by propagation, never bluffs, and guesses only if it must."""

import math
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from itertools import chain, product

from clue_bots.shipped_bot import ShippedBot
from clue_core import (
    ASIDE,
    ENVELOPE,
    Accuse,
    Accused,
    Action,
    Card,
    Choose,
    Door,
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
    Suspect,
    Use,
)
from clue_odds import Odds
from clue_strategy import (
    Appraiser,
    Permits,
    best_option,
    holds_back,
    least_telling,
    odds_to_beat,
    rewarding_rooms,
    sparing_partners,
    suggestions_teach,
    watches_the_clock,
)

# How often it is shown one room's card before it stops suggesting there.
WASTED_ANSWERS = 3
ANY_ROOM = 0.5  # What any room is worth for a suggestion, beside one that it wants.
TOLL = 1.0  # In turns: what the rules of a room or a passage must cost to put it off.
_ROLL, _END = Roll(), End()


class Logic(ShippedBot):
    """Heads for the rooms that may be in the envelope, and accuses as soon as it is sure."""

    def __init__(self, you: Suspect, seed: int) -> None:
        super().__init__(you, seed)
        self._permits = Permits(self.notebook)
        self._counted = self._suggested = 0  # The suggestions counted so far, and its own of them.
        self._shown: dict[Card, int] = {}  # How often each card has answered its own.
        self._last_candidates: list[Card] = []
        self._last_doubts: dict[Card, float] = {}

    def asked(self, question: Question) -> None:
        self._permits.notice(question)

    def act(self, question: Question) -> Action:
        actions, notebook = question.actions, self.notebook
        if "show" in actions:
            asker = notebook.suggestions[-1].player
            return Show(least_telling(notebook, actions["show"], asker).card)
        if "choose" in actions:
            return self._option(question)
        answer = self._to_accuse(question) if watches_the_clock(notebook) else self.solution()
        if answer and answer[2] in actions.get("accuse", ()):
            return Accuse(answer)
        ruleset = notebook.ruleset
        appraiser = self.appraiser(question) if ruleset.plugins or ruleset.tables else None
        if appraiser and (action := self._by_house_rule(question, answer, appraiser)):
            return action
        if "move" in actions:
            return self._move(question, answer, appraiser)
        if "roll" in actions or "passage" in actions:
            return self.set_out(question, answer)
        if "suggest" in actions:
            return self.suggestion(question)
        if "end" in actions:
            return _END
        if "accuse" in actions:
            return Accuse(self.name_cards(actions["accuse"]))
        return Use(actions["use"][0])

    def appraiser(self, question: Question) -> Appraiser:
        """What weighs the edition's own rules."""
        return Appraiser(self.notebook, question, self)

    def doubts(self) -> Mapping[Card, float]:
        """The cards that may be in the envelope or not, all of a category as likely."""
        cards = self.notebook.ruleset.cards
        candidates = self.candidates(cards.all)
        if candidates != self._last_candidates:  # They are often the same for turns on end.
            self._last_candidates, self._last_doubts = candidates, {}
            for category in cards.categories.values():
                if len(open_cards := self.candidates(category)) > 1:
                    self._last_doubts |= dict.fromkeys(open_cards, 1 / len(open_cards))
        return self._last_doubts

    def goals(self) -> Mapping[Room, float]:
        """The rooms worth entering: those that it wants, and until it is sure any with a card."""
        answer, rooms = self.solution(), self.notebook.ruleset.cards.rooms
        return dict.fromkeys(() if answer else rooms, ANY_ROOM) | dict.fromkeys(
            self.wanted(answer), 1.0
        )

    def solution(self) -> tuple[Card, ...] | None:
        """The answer, if this bot is sure of it."""
        return self.notebook.knowledge.solution

    def best_guess(self) -> tuple[tuple[Card, ...], float]:
        """The likeliest answer by its notes, and how likely."""
        likeliest = Odds(self.notebook.knowledge).solutions(1)
        return likeliest[0] if likeliest else self.any_guess()

    def any_guess(self) -> tuple[tuple[Card, ...], float]:
        """An answer out of its candidates that nobody has tried, with all of them as likely."""
        notebook = self.notebook
        open_cards = [*map(self.candidates, notebook.ruleset.cards.categories.values())]
        tried = {event.cards for event in notebook.events if isinstance(event, Accused)}
        guess = next(cards for cards in product(*open_cards) if cards not in tried)
        return guess, 1 / math.prod(map(len, open_cards))

    def candidates(self, cards: Sequence[Card]) -> list[Card]:
        """Those of some cards that may be in the envelope."""
        return self.notebook.knowledge.may_hold(ENVELOPE, cards)

    def unplaced(self, cards: Sequence[Card]) -> list[Card]:
        """Those of some cards whose owner it does not know."""
        return self.notebook.knowledge.unplaced(cards)

    def wanted(self, answer: tuple[Card, ...] | None) -> Sequence[Room]:
        """The rooms worth going to: to accuse, to see cards there, to suggest, or for a reward."""
        notebook = self.notebook
        rooms = notebook.ruleset.cards.rooms
        if answer and self._permits.must_walk:
            return self._permits.rooms(answer)
        if self._needs_an_errand():
            rewarding = rewarding_rooms(notebook, len(self.doubts()))
            return [*notebook.unvisited, *rewarding] or rooms
        open_rooms = self.candidates(rooms)
        asking = self.askable(open_rooms) if len(open_rooms) > 1 else []
        return [*asking, *notebook.unvisited] or self._useful(rooms)

    def askable(self, rooms: list[Room]) -> list[Room]:
        """Those of some rooms that a suggestion can settle: not one that may be set aside."""
        knowledge = self.notebook.knowledge
        if ASIDE not in knowledge.sizes:
            return rooms
        return [room for room in rooms if knowledge.possible_owners(room)[0] != ASIDE]

    def set_out(self, question: Question, answer: tuple[Card, ...] | None) -> Action:
        """Suggest here if this room is wanted; else a passage to a wanted room; else roll."""
        actions = question.actions
        if "suggest" not in actions and "passage" not in actions:
            return _ROLL
        wanted = self._within_reach(self.wanted(answer))
        if "suggest" in actions and actions["suggest"][0] in wanted:
            return self.suggestion(question)
        for room in actions.get("passage", ()):
            cheap = (
                not self.notebook.ruleset.tables or self.appraiser(question).passage(room) > -TOLL
            )
            if (room in wanted and cheap) or self._only_way(room, wanted):
                return Passage(room)
        return _ROLL if "roll" in actions else Passage(actions["passage"][0])

    def suggestion(self, question: Question) -> Suggest:
        """Cards that may be in the envelope, those of unknown owner ranked first."""
        named = self.name_cards(question.actions["suggest"], question.barred)
        if self.notebook.teams:
            named = [*sparing_partners(self.notebook, named, self.doubts(), question.barred)]
        unplaced = self.unplaced(named)
        return Suggest(unplaced + [card for card in named if card not in unplaced])

    def name_cards(self, rooms: Sequence[Room], barred: Collection[Card] = ()) -> list[Card]:
        """One of these rooms, and of each other category a card that may be in the envelope."""
        shortlists = []
        for name, cards in self.notebook.ruleset.cards.categories.items():
            options: Sequence[Card] = rooms if name == "rooms" else cards
            if barred:
                options = [card for card in options if card not in barred] or options
            if name != "rooms":
                options = self.candidates(options) or options
            elif len(options) > 1:
                options = self.candidates(options) or self._useful(options)
            shortlists.append(options)
        if max(map(len, shortlists)) == 1:  # Then `random` need not be seeded, which is slow.
            return [options[0] for options in shortlists]
        random = self.random.random
        return [options[int(random() * len(options))] for options in shortlists]

    def _by_house_rule(
        self, question: Question, answer: tuple[Card, ...] | None, appraiser: Appraiser
    ) -> Action | None:
        """Use something, or spend a suggestion or a move that a rule has given."""
        actions, notebook = question.actions, self.notebook
        if notebook.ruleset.plugins:
            self.count_troubles(question, sure=bool(answer))
        if "use" in actions and (use := appraiser.best_use()):
            return Use(use[0])
        if escape := appraiser.escape():
            return escape
        if "suggest" in actions and (safe := appraiser.without_ruin()) is not question:
            return self.act(safe)
        if "roll" not in actions and "move" not in actions:
            return None
        if "suggest" in actions:
            return self.suggestion(question) if appraiser.has_spare_suggestion else None
        asked_last = notebook.suggestions and notebook.suggestions[-1].player == self.you
        return appraiser.with_spare_move() if asked_last else None

    def _needs_an_errand(self) -> bool:
        """Whether only the rules have anything left to give: cards to see, or points."""
        if self.notebook.ruleset.ending.most and self.solution():
            return True
        return not suggestions_teach(self.notebook)

    def _to_accuse(self, question: Question) -> tuple[Card, ...] | None:
        """The answer, unless points are lacking; or a guess, if there may be no later chance."""
        if answer := self.solution():
            return None if holds_back(self.notebook) else answer
        actions, must_walk = question.actions, self._permits.must_walk
        can_move = "roll" in actions or "passage" in actions or "move" in actions
        may_move = can_move and self.notebook.turn.suggestions_left > 0  # Or it leads to nothing.
        # A guess waits for all that the turn can teach, unless the move is needed to make it.
        if may_move and not must_walk:
            return None
        if not may_move and self._may_yet_learn(question):
            return None
        to_beat = odds_to_beat(self.notebook, must_walk)
        if to_beat == 1:
            return None
        guess, odds = self.best_guess()
        return guess if odds >= to_beat else None

    def _may_yet_learn(self, question: Question) -> bool:
        """Whether it is about to suggest, or to use something."""
        if not self.notebook.ruleset.tables:
            return "suggest" in question.actions
        appraiser = self.appraiser(question)
        will_use = "use" in question.actions and appraiser.best_use() is not None
        return will_use or "suggest" in appraiser.without_ruin().actions

    def _option(self, question: Question) -> Choose:
        option, steps = best_option(self.notebook, question, self.appraiser(question), self.random)
        if steps is None and len(question.actions["choose"]) > 1:
            self.blind_choices += 1
        return Choose(option)

    def _move(
        self, question: Question, answer: tuple[Card, ...] | None, appraiser: Appraiser | None
    ) -> Move:
        """Toward a wanted room other than this one, or else any other room, to come back from."""
        here, layout = self.notebook.tokens[self.you], self.notebook.ruleset.layout
        assert layout
        goals = [room for room in self._within_reach(self.wanted(answer)) if room != here]
        if appraiser:
            goals = [room for room in goals if appraiser.entering(room) > -TOLL] or goals
        places = question.destinations.nearest(goals or [r for r in layout.rooms if r != here])
        place = places[0] if len(places) == 1 else self.random.choice(places)
        detour = appraiser and appraiser.detour(place)
        return Move(detour.place if detour else place)

    def _within_reach(self, wanted: Sequence[Room]) -> Sequence[Room]:
        """Those of some rooms that no shut door keeps it from; if there are none, any that are."""
        notebook, layout = self.notebook, self.notebook.ruleset.layout
        if not notebook.shut or not layout:
            return wanted
        here, passages = notebook.tokens[self.you], notebook.ruleset.movement.passages
        reached = _rooms_reached(layout, notebook.shut, passages, here)
        any_room = notebook.ruleset.cards.rooms
        return [it for it in wanted if it in reached] or [it for it in any_room if it in reached]

    def _useful(self, rooms: Sequence[Room]) -> Sequence[Room]:
        """Any of these rooms, but not one whose card keeps stopping its suggestions."""
        suggestions, shown = self.notebook.suggestions, self._shown
        for entry in suggestions[self._counted :]:
            if entry.player == self.you:
                self._suggested += 1
                for card in chain.from_iterable(entry.shown.values()):
                    shown[card] = shown.get(card, 0) + 1
        self._counted = len(suggestions)
        if self._suggested <= WASTED_ANSWERS:
            return rooms
        return [room for room in rooms if shown.get(room, 0) < WASTED_ANSWERS] or rooms

    def _only_way(self, passage: Room, wanted: Sequence[Room]) -> bool:
        """Whether a passage leads toward wanted rooms, none of which can be reached on foot."""
        notebook, layout = self.notebook, self.notebook.ruleset.layout
        assert layout
        here, layout = notebook.tokens[self.you], layout.shut(notebook.shut)
        goals = [room for room in wanted if room != here]
        if not goals or not _rooms_reached(layout, (), False, here).isdisjoint(goals):
            return False
        ways = [steps for room in goals if here in (steps := _steps(layout, room, passages=True))]
        return bool(ways) and min(s[passage] for s in ways) < min(s[here] for s in ways)


@lru_cache(maxsize=1024)
def _steps(layout: Layout, room: Room, passages: bool) -> Mapping[Place, int]:
    return layout.steps_from([room], passages=passages)


@lru_cache(maxsize=4096)
def _rooms_reached(
    layout: Layout, shut: tuple[Door, ...], passages: bool, start: Place
) -> frozenset[Room]:
    layout = layout.shut(shut)
    return frozenset(
        room for room in layout.rooms if start in _steps(layout, room, passages=passages)
    )
