"""Answers any question from one player's notebook.

It draws deals that agree with the notebook, and weights each by how well it explains the rivals'
choices (`rivals/`). On those deals it tries suggestions (`suggesting.py`), plans its route
(`routes.py`) and judges how near the rivals are to winning. What an edition's own rules offer is
weighed in turns saved (`worth/`).
"""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import clue_mechanics as m
from clue_core import (
    ENVELOPE,
    Accuse,
    Action,
    Card,
    Choose,
    End,
    Move,
    Notebook,
    Passage,
    Place,
    Question,
    Roll,
    Room,
    Show,
    Suggest,
    Use,
)
from clue_odds import Odds
from clue_strategy.accusing import Guess, Permits, worth_risking
from clue_strategy.assessment import Assessment
from clue_strategy.choosing import best_option
from clue_strategy.distances import distances_of
from clue_strategy.explaining import Explainer
from clue_strategy.grounds import Blind, Decision, Escaping, Forced, Ground, Proved
from clue_strategy.points import holds_back
from clue_strategy.rivals.history import History, HistoryLine
from clue_strategy.routes import Routes
from clue_strategy.showing import least_telling
from clue_strategy.sides import hands_named, sparing_partners, suggestions_teach
from clue_strategy.worth.appraiser import Appraiser
from clue_strategy.worth.errands import rewarding_rooms

CARD_IN_A_ROOM = 0.6  # Seeing one, in bits.


class PlannedAction(NamedTuple):
    """An action. Its ground takes work that a bot can spare, so it is found only on request."""

    action: Action
    ground: Callable[[], Ground]
    blind: bool = False  # Whether it answers a question that it does not understand.


class Strategist:
    """Decides for a notebook's owner, as the notebook grows. One seed gives one way to play."""

    def __init__(self, notebook: Notebook, seed: int = 0) -> None:
        self.notebook, self.permits = notebook, Permits(notebook)
        self._history, self._seed, self._read = History(notebook.you or ""), seed, 0
        self._assessment = Assessment(notebook, (), "")

    def plan(self, question: Question) -> PlannedAction:
        """The best answer to the player's question."""
        actions = question.actions
        if "show" in actions:
            giving = least_telling(
                self.notebook, actions["show"], self.notebook.suggestions[-1].player
            )
            return PlannedAction(Show(giving.card), lambda: giving)
        self.assess()
        if self.notebook.ruleset.plugins:
            self.permits.notice(question)
        if "choose" in actions:
            return self._option(question)
        if "suggest" in actions and self.notebook.ruleset.tables:
            question = self.appraiser(question).without_ruin()
            actions = question.actions
        answer, rooms = self._assessment.solution, actions.get("accuse", ())
        if answer and answer[2] in rooms and not holds_back(self.notebook):
            return PlannedAction(Accuse(answer), lambda: Proved(answer))
        if "use" in actions and (use := self._use(question)):
            return use
        if self.notebook.ruleset.tables and (escape := self._escape(question)):
            return escape
        if "move" in actions:
            return self._spare_move(question) or self._move(question)
        may_move = "roll" in actions or "passage" in actions
        if "suggest" in actions and not answer:
            free = not may_move or self.appraiser(question).has_spare_suggestion
            if free and (suggestion := self._useful_suggestion(question)):
                return suggestion
        spare = self._spare_move(question) if may_move else None
        if spare and spare.action == End():  # The move that is left is best not made.
            may_move = False
        # A guess waits for the end of the turn, unless moving would give up the right to make it.
        if rooms and (self.permits.must_walk or not may_move):
            guess = self.guess()
            if guess and guess.cards[2] in rooms:
                return PlannedAction(Accuse(guess.cards), lambda: self._explainer.gamble(guess))
        if may_move:
            return spare or self._set_out(question)
        return self._last_resort(question)

    @property
    def solution(self) -> tuple[Card, ...] | None:
        """The answer, if the notes prove it."""
        return self.assess().solution

    def appraiser(self, question: Question) -> Appraiser:
        """What weighs the edition's own rules."""
        return Appraiser(self.notebook, question, self)

    def doubts(self) -> Mapping[Card, float]:
        """The cards that may be in the envelope or not, each with its chance."""
        odds = self._assessment.estimate.odds.cards
        return {card: odds[card][ENVELOPE] for card in odds if 0 < odds[card][ENVELOPE] < 1}

    def goals(self) -> Mapping[Room, float]:
        """The rooms worth entering: 1 for the best, and less for the others."""
        gains = self._gains()
        most = max(gains.values(), default=0)
        return {room: gain / most for room, gain in gains.items() if gain > 0}

    def assess(self) -> Assessment:
        """What it makes of the game as it stands. `plan` calls it; `doubts` and `goals` need it."""
        history, events = self._history, self.notebook.events
        history.read(events[self._read :])
        self._read = len(events)
        seed = f"{self._seed} {len(history.lines)} {history.other_news}"
        if seed != self._assessment.seed:
            self._assessment = Assessment(self.notebook, self.evidence(), seed)
        return self._assessment

    def count_fully(self) -> Odds:
        """Miss no proof that the odds show in this position. A bot spares itself the work."""
        assessment = self.assess()
        assessment.solution = self.notebook.knowledge.solution or assessment.odds.solution
        return assessment.odds

    def evidence(self) -> Sequence[HistoryLine]:
        """What it reads the rivals by."""
        return self._history.lines

    def guess(self) -> Guess | None:
        """The likeliest solution, if accusing now is likelier to win than waiting."""
        return worth_risking(self.notebook, self._history, self._assessment, self.permits.must_walk)

    @property
    def _explainer(self) -> Explainer:
        return Explainer(self.notebook, self._assessment)

    def _suggestion(self, question: Question) -> PlannedAction:
        search = self._assessment.search
        ranking = search.best(question.actions["suggest"], question.barred)
        if self.notebook.teams:
            ranking = sparing_partners(self.notebook, ranking, self.doubts(), question.barred)
        return PlannedAction(
            Suggest(ranking), lambda: search.inquiry(ranking, self._assessment.odds)
        )

    def _useful_suggestion(self, question: Question) -> PlannedAction | None:
        """The best one, unless the place of each of its cards is known."""
        if not suggestions_teach(self.notebook):
            return None
        plan, odds = self._suggestion(question), self._assessment.estimate.odds.cards
        assert isinstance(plan.action, Suggest)
        shares = [share for card in plan.action.cards for share in odds[card].values()]
        return plan if any(0 < share < 1 for share in shares) else None

    def _spare_move(self, question: Question) -> PlannedAction | None:
        action = self.appraiser(question).with_spare_move()
        if action is None or self._accusing():
            return None
        place, heading = action.to if isinstance(action, Move) else None, self._explainer.heading
        return PlannedAction(
            action, lambda: heading(self._routes(question), place, False, later=True)
        )

    def _use(self, question: Question) -> PlannedAction | None:
        appraiser = self.appraiser(question)
        use = appraiser.best_use()
        return use and PlannedAction(Use(use[0]), lambda: appraiser.merit(*use))

    def _escape(self, question: Question) -> PlannedAction | None:
        appraiser = self.appraiser(question)
        way, action = appraiser.way_out, appraiser.escape()
        if way is None or action is None:
            return None
        return PlannedAction(action, lambda: Escaping(way.name, way.place, action == End()))

    def _card_to_ask_for(self, options: Sequence[str], ask: m.AskStep) -> Card | None:
        """The next card of a question that is named one card at a time. `ask` is any option's."""
        holders = hands_named(self.notebook, self.notebook.you or "", ask.ask)
        if not holders or self._assessment.solution:
            return None
        search, named = self._assessment.asking(holders), ask.naming[:-1]
        ranking = search.best_question(named, max(ask.cards, len(ask.naming)))
        card = ranking[len(named)]
        return card if card in options and search.gain(ranking) > 0 else None

    def _option(self, question: Question) -> PlannedAction:
        options, appraiser = question.actions["choose"], self.appraiser(question)
        if len(options) == 1:
            return PlannedAction(Choose(options[0]), Forced)
        option, steps = best_option(self.notebook, question, appraiser)
        if steps is None:
            return PlannedAction(Choose(option), Blind, blind=True)
        match steps:
            case [m.AskStep(naming=(*_, last), who="me") as ask] if last == option:
                if card := self._card_to_ask_for(options, ask):
                    option, steps = card, appraiser.meaning(card) or steps

        def ground() -> Ground:
            match steps:
                case [m.GoStep(go=option_room, who="me")] if option_room == option:
                    return self._heading(question, option)
            return self._explainer.option(option, steps, options) or appraiser.merit(option, steps)

        return PlannedAction(Choose(option), ground)

    def _set_out(self, question: Question) -> PlannedAction:
        """Suggest here, take a passage or roll, whichever is worth most."""
        actions, here = question.actions, self.notebook.tokens[question.player]
        rolling = PlannedAction(Roll(), lambda: self._heading(question, None))
        if "passage" not in actions and "suggest" not in actions:
            return rolling
        routes, turn = self._routes(question), max(self._gains().values(), default=0)
        worths: dict[Room | None, float] = {None: routes.worth_of_rolling(here)}
        for room in actions.get("passage", ()):
            worths[room] = routes.worth(room) + turn * self.appraiser(question).passage(room)
        if "roll" not in actions:
            del worths[None]
        end = max(worths, key=worths.__getitem__)
        staying = "suggest" in actions and not self.solution and routes.worth(here) > worths[end]
        if staying and (suggestion := self._useful_suggestion(question)):
            return suggestion
        return (
            rolling
            if end is None
            else PlannedAction(Passage(end), lambda: self._heading(question, end))
        )

    def _move(self, question: Question) -> PlannedAction:
        """To the place that is worth most."""
        places = question.destinations
        place = self._routes(question).best(places) or places[0]
        if detour := self.appraiser(question).detour(place):
            return PlannedAction(Move(detour.place), lambda: detour)
        return PlannedAction(Move(place), lambda: self._heading(question, place))

    def _last_resort(self, question: Question) -> PlannedAction:
        """With nothing worth doing: end the turn, or else do what a plugin has left."""
        actions = question.actions
        if "end" in actions:
            return PlannedAction(End(), lambda: self._explainer.waiting(self.guess()))
        if "suggest" in actions:
            return self._suggestion(question)
        if "accuse" not in actions:
            return PlannedAction(Use(actions["use"][0]), Forced)
        odds = self._assessment.odds
        cards = tuple(
            max(actions["accuse"] if name == "rooms" else some, key=lambda c: odds.of(c, ENVELOPE))
            for name, some in self.notebook.ruleset.cards.categories.items()
        )
        guess = Guess(cards, odds.of_solution(cards), "forced")
        return PlannedAction(Accuse(cards), lambda: self._explainer.gamble(guess))

    def _accusing(self) -> tuple[Card, ...] | None:
        """What it is on its way to accuse, if anything."""
        if not self.permits.must_walk or holds_back(self.notebook):
            return None
        guess = None if self._assessment.solution else self.guess()
        return guess.cards if guess else self._assessment.solution

    def _gains(self) -> dict[Room, float]:
        """What entering each room brings: the right to accuse, or else bits, or else a reward."""
        if answer := self._accusing():
            return dict.fromkeys(self.permits.rooms(answer), 1.0)
        gains = dict(self._assessment.gains)
        if not gains or (self._assessment.solution and holds_back(self.notebook)):
            gains = rewarding_rooms(self.notebook, len(self.doubts()))
        again, last = self.notebook.ruleset.suggestion.again, self._history.last_room
        if again == "after-another-room" and last:
            gains[last] = 0
        for room, count in self.notebook.unvisited.items():
            gains[room] = gains.get(room, 0) + CARD_IN_A_ROOM * count
        return gains

    def _routes(self, question: Question) -> Routes:
        """By the gain of each room, with what its own rules give or take."""
        ruleset, gains = self.notebook.ruleset, self._gains()
        distances, turn = distances_of(ruleset, self.notebook.shut), max(gains.values(), default=0)
        if m.mechanics_of(ruleset).rules:
            entering = self.appraiser(question).entering
            gains = {
                room: max(gains.get(room, 0) + turn * entering(room), gains.get(room, 0) / 100)
                for room in distances.rooms
            }
        return Routes(distances, gains, ruleset.suggestion.again == "always")

    def _heading(self, question: Question, place: Place | None) -> Ground:
        return self._explainer.heading(self._routes(question), place, bool(self._accusing()))


def decide(notebook: Notebook, question: Question) -> Decision:
    """What a notebook's owner should do, and why. The same notebook gets the same decision."""
    strategist = Strategist(notebook)
    odds = None if "show" in question.actions else strategist.count_fully()
    plan = strategist.plan(question)
    return Decision(plan.action, plan.ground(), estimated=odds is not None and not odds.counted)
