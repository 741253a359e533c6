"""When to accuse without proof, and where an accusation can be made."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from clue_core import Card, Moved, Notebook, Place, Question, Room, Suspect
from clue_strategy.assessment import Assessment
from clue_strategy.clock import chance_of_lasting
from clue_strategy.distances import distances_of
from clue_strategy.grounds import Risk
from clue_strategy.points import (
    has_dragged_on,
    holds_back,
    lead,
    wins_by_solving,
    wins_whoever_solves,
)
from clue_strategy.rivals.history import History
from clue_strategy.sides import partners_playing, rivals_playing
from clue_strategy.worth.averages import Averages

# It accuses if its chance is at least that of getting another turn, to this power. At 1 it would
# take another turn to be a sure win.
NERVE = 1.2
LEAST = 0.4  # Rivals who seem sure may not be, so it never accuses on less for fear of them.
FORGIVEN = 0.3  # The share of that chance which will do, with one wrong accusation to spare.
LONG_SHOT = 0.18  # Below this by the quick estimate, no closer look is taken.
_LONGEST_WALK = 5  # In turns, of those that it plans against the clock.


class Guess(NamedTuple):
    """An accusation that is not proved, its chance, and why it is worth the risk."""

    cards: tuple[Card, ...]
    chance: float
    why: Risk


def worth_risking(
    notebook: Notebook, history: History, assessment: Assessment, must_walk: bool
) -> Guess | None:
    """The likeliest solution, if accusing now is likelier to win than waiting."""
    spare = _spare_lives(notebook, history.forgiven)
    if watches_the_clock(notebook):
        to_beat = odds_to_beat(notebook, must_walk)
        if to_beat < 1 and assessment.best_guess[1] >= to_beat:
            return Guess(*assessment.best_guess, "last-chance")
        if holds_back(notebook) or (spare <= 0 and _can_afford_to_wait(notebook)):
            return None
    elif notebook.round == notebook.ruleset.timer.rounds:
        return Guess(*assessment.best_guess, "last-round")
    # Waiting cannot help if what is left to learn is out of reach.
    idle = 0.9 ** max(history.idle_suggestions - 3, 0) * 0.98 ** max(history.idle_turns - 100, 0)
    needed = idle * (FORGIVEN / spare if spare > 0 else 1)
    if (needed == 1 and assessment.is_early) or assessment.estimate.chance < LONG_SHOT * needed:
        return None
    cards, chance = assessment.best_guess
    if spare > 0 and chance >= needed:
        return Guess(cards, chance, "forgiven")
    if idle < 1 and chance >= needed:
        return Guess(cards, chance, "nothing-to-learn")
    if chance >= needed * LEAST and chance >= needed * assessment.threat.survival**NERVE:
        return Guess(cards, chance, "forgiven" if spare > 0 else "rival-close")
    return None


def watches_the_clock(notebook: Notebook) -> bool:
    """Whether the game has teams, dummies or points. `odds_to_beat` is for such games.

    In a plain race `logic` is the yardstick, and stays a bot that never guesses.
    """
    return bool(notebook.teams or notebook.dummies or notebook.ruleset.ending.most)


def odds_to_beat(notebook: Notebook, must_walk: bool) -> float:
    """How likely a guess must be for the clock's sake: as likely as a later chance is.

    It is 1 while there is time, 0 at the last chance, and between them where luck decides.
    """
    ruleset, you = notebook.ruleset, notebook.you or ""
    if ruleset.ending.most and (lead(notebook) >= 0 or not wins_by_solving(notebook)):
        return 1.0  # The end will be a win anyhow, or else a loss anyhow.
    # A team with one guess between them leaves it to whoever plays last, and so knows most.
    has_one_guess = ruleset.accusation.wrong == "game-over"
    guessers = [you, *partners_playing(notebook, you)] if has_one_guess else [you]
    to_beat = chance_of_lasting(notebook, guessers)
    if not must_walk:
        return to_beat
    # A walk must begin while the player has as many turns left as it takes.
    for more in range(1, _turns_to_walk(notebook) + 1):
        up_to_own = chance_of_lasting(notebook, guessers, more * len(guessers))
        beyond = chance_of_lasting(notebook, guessers, more * len(guessers) + 1)
        if beyond < up_to_own:  # That turn of the player's may be the last of all.
            to_beat = beyond
    return to_beat


def _turns_to_walk(notebook: Notebook) -> int:
    """Those to allow after this one, to reach a room that accusations are made from."""
    where, here = notebook.ruleset.accusation.where, notebook.tokens[notebook.you or ""]
    if isinstance(where, str):
        return 1
    distances = distances_of(notebook.ruleset, notebook.shut)
    turns = min(distances.turns(room, here) for room in where)
    return max(1, math.floor(min(turns, _LONGEST_WALK)))


def _can_afford_to_wait(notebook: Notebook) -> bool:
    """Whether no rival can take the win away, and the game will end of itself."""
    if has_dragged_on(notebook):
        return False
    ruleset = notebook.ruleset
    has_a_clock = ruleset.timer.rounds or ruleset.derived(Averages).index.may_end_the_game
    is_unopposed = not rivals_playing(notebook, notebook.you or "")
    return bool(has_a_clock and is_unopposed) or wins_whoever_solves(notebook)


class Permits:
    """Where a player may accuse: as the ruleset says, and as their own questions have shown.

    A plugin can take an action away without saying when it gives it back. So a player who is
    refused returns to a room where they once could accuse, or else tries those that are left.
    """

    def __init__(self, notebook: Notebook) -> None:
        self._notebook = notebook
        self._allowed: dict[Room, bool] = {}
        self._refused = False
        self._visits: dict[Place, int] = {}
        self._read = 0  # The events that `_visits` has counted.

    def notice(self, question: Question) -> None:
        """Learn from one of the player's own questions."""
        allowed = "accuse" in question.actions
        if allowed or is_taken_away(question, "accuse"):
            self._refused |= not allowed
            if isinstance(here := self._notebook.tokens.get(question.player), str):
                self._allowed[here] = allowed

    @property
    def must_walk(self) -> bool:
        """Whether accusing takes a walk to some room."""
        ruleset = self._notebook.ruleset
        return bool(ruleset.layout and (self._refused or ruleset.accusation.where != "anywhere"))

    def rooms(self, answer: Sequence[Card]) -> Sequence[Room]:
        """The rooms to go to with an answer, where that takes a walk."""
        notebook, layout = self._notebook, self._notebook.ruleset.layout
        assert layout
        rooms = notebook.ruleset.accuse_from(answer[2]) or tuple(layout.rooms)
        if not self._refused:
            return rooms
        allowed = [room for room in rooms if self._allowed.get(room)]
        untried = [room for room in rooms if room not in self._allowed]
        if allowed:
            return allowed + untried if 2 * len(allowed) > len(self._allowed) else allowed
        return self._least_visited(untried or rooms)

    def _least_visited(self, rooms: Sequence[Room]) -> list[Room]:
        notebook, visits = self._notebook, self._visits
        for event in notebook.events[self._read :]:
            if isinstance(event, Moved) and event.player == notebook.you:
                visits[event.to] = visits.get(event.to, 0) + 1
        self._read = len(notebook.events)
        fewest = min(visits.get(room, 0) for room in rooms)
        return [room for room in rooms if visits.get(room, 0) == fewest]


def _spare_lives(notebook: Notebook, forgiven: Counter[Suspect]) -> int:
    """How many more wrong accusations will be forgiven: as a plugin says, or as a rival's were."""
    promised = notebook.declared.lives - 1
    return max(promised, *forgiven.values(), 0) - forgiven[notebook.you or ""]


def is_taken_away(question: Question, kind: str) -> bool:
    """Whether a plugin has taken away an action that the rules would allow."""
    refusal = question.missing.get(kind)
    return refusal is not None and refusal.rule is None
