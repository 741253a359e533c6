"""Finds the facts that a decision rests on."""

from collections.abc import Sequence

import clue_mechanics as m
from clue_core import ENVELOPE, Notebook, Place
from clue_strategy.accusing import Guess
from clue_strategy.assessment import Assessment
from clue_strategy.grounds import Aimless, Gamble, Giving, Ground, Heading, Looking, Naming, Waiting
from clue_strategy.points import holds_back
from clue_strategy.routes import Routes
from clue_strategy.showing import least_telling

_CHANCES = 3


class Explainer:
    """Grounds for the decisions of one position. Their odds are those that the player can see."""

    def __init__(self, notebook: Notebook, assessment: Assessment) -> None:
        self._notebook, self._assessment = notebook, assessment

    def gamble(self, guess: Guess) -> Gamble:
        odds = self._assessment.odds.of_solution(guess.cards)
        rival = self._assessment.threat.rival if guess.why == "rival-close" else None
        return Gamble(guess.cards, odds, guess.chance, guess.why, rival)

    def waiting(self, guess: Guess | None) -> Waiting:
        """Why a turn ends with no accusation, given the one that would be worth making."""
        assessment = self._assessment
        if assessment.solution:
            lacks_points = holds_back(self._notebook)
            return Waiting("points" if lacks_points else "not-here", assessment.solution, 1.0, 1.0)
        cards, chance = assessment.best_guess
        odds = assessment.odds.of_solution(cards)
        return Waiting("not-here" if guess else "unsure", cards, odds, chance)

    def heading(
        self, routes: Routes, place: Place | None, accusing: bool, later: bool = False
    ) -> Heading | Aimless:
        """What a move to a place is for, or with None a roll. `later`: it is for the next turn."""
        notebook, chances = self._notebook, {}
        if place is None:
            here = notebook.tokens[notebook.you or ""]
            chances = {} if later else dict(list(routes.chances(here).items())[:_CHANCES])
            goal = routes.next_goal(here)
        else:
            goal = routes.next_goal(place) if later else routes.goal(place)
        if goal is None:
            return Aimless()
        room, turns = goal[0], round(goal[1] - (place is None), 2)
        if accusing:
            return Heading(place, room, turns, "accuse", chances=chances)
        if count := notebook.unvisited.get(room):
            return Heading(place, room, turns, "hidden-cards", count=count, chances=chances)
        if self._assessment.gains.get(room, 0) <= 0:
            return Heading(place, room, turns, "reward", chances=chances)
        search = self._assessment.search
        tested = search.inquiry(search.best([room]), self._assessment.odds).tested
        return Heading(place, room, turns, "suggest", tested, chances=chances)

    def option(self, option: str, steps: Sequence[m.Step], options: Sequence[str]) -> Ground | None:
        """Why this rival or this card, where an option is no more than that."""
        notebook, knowledge = self._notebook, self._notebook.knowledge
        of_own_hand = set(options) <= set(notebook.hand)
        match steps:
            case [m.SeeStep(see=rival, who="me")] if rival == option and rival in knowledge.sizes:
                size = knowledge.sizes[rival]
                return Looking(rival, size - len(knowledge.holds(rival)), size)
            case [m.NameStep(name=card, who="me")] if (
                card == option and card in knowledge.cards.all
            ):
                return Naming(card, self._assessment.odds.of(card, ENVELOPE))
            case [m.ShowStep(show=card, to=asker, who="me")] if of_own_hand:
                giving = least_telling(notebook, options, asker)
                return giving if giving.card == card else None
            case [m.GiveStep(give=receiver, card=card, who="me")] if card == option and of_own_hand:
                giving = least_telling(notebook, options, receiver)
                return Giving(option, "gift") if giving.why in ("any", "keep-room") else giving
            case [m.AskStep(naming=(*_, card), who="me")] if card == option:
                return Naming(card, self._assessment.odds.of(card, ENVELOPE))
        return None
