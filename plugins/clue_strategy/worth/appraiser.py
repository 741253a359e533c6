"""Decides what the rules of an edition leave to a player: uses, options, and moves for a reward."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from attrs import evolve

import clue_mechanics as m
from clue_core import Action, End, Move, Notebook, Place, Question, Roll, Room
from clue_strategy.grounds import Detour, Gain, Merit
from clue_strategy.sides import others_playing, suggestions_teach
from clue_strategy.worth.aims import Aims
from clue_strategy.worth.averages import Averages
from clue_strategy.worth.detours import Detours
from clue_strategy.worth.errands import way_out
from clue_strategy.worth.escaping import escaping
from clue_strategy.worth.moment import PresentMoment
from clue_strategy.worth.player_state import PlayerState, player_state
from clue_strategy.worth.step_worths import OUT, SLIGHT, WORTH, can_wait_for_dice
from clue_strategy.worth.weighing import Weighing

_NEAR_ENOUGH = 1.2  # Turns to a goal, which no further move would shorten by much.
_IDLE_TURNS = 4  # After so many with no suggestion, rules on moves count for less and less.
_NO_PATIENCE = 60  # And after so many, for nothing that matters.
_ONCE_SOLVED = 0.3  # The share of a reward that still counts for a player who knows the answer.


class Appraiser:
    """Weighs what is on offer at one question."""

    def __init__(self, notebook: Notebook, question: Question, aims: Aims) -> None:
        self._notebook, self._question, self._ruleset = notebook, question, notebook.ruleset
        self._averages = notebook.ruleset.derived(Averages)
        self._mechanics, self._index = self._averages.mechanics, self._averages.index
        self.way_out = way_out(notebook, question, aims) if self._index.may_end_the_game else None
        self._moment = PresentMoment(notebook, question, aims, self.way_out)
        self._rule_worths: dict[str, float] = {}

    def worth(self, steps: Sequence[m.Step]) -> float:
        """Of taking some steps now, in turns saved."""
        weighing = Weighing(
            self._averages,
            self._me,
            self._moment,
            others=lambda: self._others,
            shut=self._notebook.shut,
        )
        return weighing.steps(steps)

    def margin(self, name: str, steps: Sequence[m.Step]) -> float:
        """Of an option over doing nothing. One that is offered out of turn could be kept."""
        worth = self.worth(steps)
        if not self._question.secret or not steps:
            return worth
        if worth > 0:  # Or a table at which everyone refuses to answer would play for ever.
            worth *= self._patience_with_the_game()
        return worth - self._worth_later(name) - SLIGHT

    def meaning(self, name: str) -> Sequence[m.Step] | None:
        """The steps of an offer or an option, if its plugin says what they are."""
        does = self._question.does.get(name)
        return None if does is None else m.read_steps(does, self._ruleset)

    def merit(self, name: str, steps: Sequence[m.Step]) -> Merit:
        """An offer or an option, with its worth and the sort of step that most of it comes from."""
        worth = self.worth(steps)
        if self._question.secret and not steps:
            return Merit(name, 0.0, "keep")
        return Merit(name, round(worth, 3), self._gain(steps) if worth > 0 else "least-harm")

    def best_use(self) -> tuple[str, Sequence[m.Step]] | None:
        """The offer to take now, if one is worth more than it is likely to be later."""
        best, most = None, SLIGHT
        for name in self._question.actions["use"]:
            steps = self.meaning(name)
            if steps and self._is_time_for(name, steps) and (worth := self.worth(steps)) > most:
                margin = worth - self._worth_later(name)
                if margin > most:
                    best, most = (name, steps), margin
        return best

    def escape(self) -> Action | None:
        """What to do with the turn's move, if the player is on their way to a win."""
        return self.way_out and escaping(self._notebook, self._question, self.way_out)

    def entering(self, room: Room) -> float:
        """What the rules on coming to rest in a room are worth."""
        rules = self._index.on_entering.get(room)
        return self._firing(rules) if rules else 0.0

    def passage(self, end: Room) -> float:
        """What the rules on taking a secret passage are worth, with any harm at its end."""
        return self._firing(self._mechanics.rules_on("passage")) + min(self.entering(end), 0)

    def without_ruin(self) -> Question:
        """The question, less a suggestion whose answer is likely to put the player out."""
        question, on_answers = self._question, self._index.on_answers
        if not on_answers or "suggest" not in question.actions or "end" not in question.actions:
            return question
        if sum(share * self._firing([rule]) for rule, share in on_answers.items()) > -OUT / 2:
            return question
        actions = {kind: options for kind, options in question.actions.items() if kind != "suggest"}
        return evolve(question, actions=actions)

    @property
    def has_spare_suggestion(self) -> bool:
        """Whether a rule has given the player a suggestion that costs no move."""
        return self._moment.is_my_turn and self._notebook.turn.spare_suggestions > 0

    def with_spare_move(self) -> Action | None:
        """What to do with a move that is left after the turn's last suggestion, if that is so.

        A room entered now would have to be left again, so the best place is just short of one.
        """
        actions, moment = self._question.actions, self._moment
        if "suggest" in actions or not moment.has_suggested or not moment.doubts:
            return None
        leaving = moment.travel.leaving
        if "move" in actions:
            return Move(min(actions["move"], key=leaving))
        near = leaving(self._notebook.tokens[self._question.player]) < _NEAR_ENOUGH
        if near and "end" in actions:
            return End()
        return Roll() if "roll" in actions else None

    def detour(self, usual: Place) -> Detour | None:
        """A better move than the usual one, for a reward that it earns or a harm that it avoids."""
        if not self._index.on_entering and not self._index.on_marked_cells:
            return None
        places = self._question.destinations
        detours = Detours(self._ruleset, self._index, places, self._moment, self._firing)
        return detours.better_than(usual)

    def _firing(self, rules: Iterable[str]) -> float:
        """What it is worth to set off some rules by a move or a suggestion."""
        total = 0.0
        for name in rules:
            if name not in self._rule_worths:
                worth = self._averages.firing(self._me, name)
                if worth:
                    worth *= self._patience()
                if worth > 0 and not self._moment.doubts and not self._ruleset.ending.most:
                    worth *= _ONCE_SOLVED
                self._rule_worths[name] = worth
            total += self._rule_worths[name]
        return total

    def _patience(self) -> float:
        """From 1 down to 0, so that nobody collects rewards, or shuns a room, for ever."""
        turn = self._notebook.turn
        idle = min(turn.turns_since_suggesting[self._question.player], _NO_PATIENCE)
        if idle > _IDLE_TURNS and not suggestions_teach(self._notebook):
            idle = 0  # The rules are then all that there is to learn by.
        return 0.8 ** max(idle - _IDLE_TURNS, 0) * self._patience_with_the_game()

    def _patience_with_the_game(self) -> float:
        late = self._notebook.round - len(self._ruleset.cards.all)
        return 0.95 ** max(late, 0)

    def _is_time_for(self, name: str, steps: Sequence[m.Step]) -> bool:
        usable = self._mechanics.usable(name)
        if name in self._notebook.turn.used and not isinstance(usable, m.DeckCard):
            return False
        if usable is None or usable.when != "any" or not self._moment.may_move:
            return True
        # What changes a move can wait to see the dice, if it may be used after them.
        is_scarce = isinstance(usable, m.DeckCard) or usable.uses or usable.cost
        return not (is_scarce and any(map(can_wait_for_dice, steps)))

    def _worth_later(self, name: str) -> float:
        """What a use would be worth if it were kept for later. Nothing, if there are plenty."""
        usable, me = self._mechanics.usable(name), self._me
        if isinstance(usable, m.DeckCard):
            kept = list(me.kept)
            uses = kept.count(name)
            kept.remove(name)
            later = self._averages.keeping(me._replace(kept=tuple(kept)), name)
        elif usable is None or usable.uses is None:
            return 0.0
        else:
            uses = usable.uses - self._notebook.used.get((me.name, name), 0)
            later = self._averages.using(me, name)
        chances = max(me.turns_left - uses, 0)
        return later * chances / (chances + 3)

    def _gain(self, steps: Sequence[m.Step]) -> Gain:
        """The sort of gain of the step that is worth most, or of the best inside it."""
        main = max(steps, key=lambda step: self.worth([step]))
        side = self._me.side
        ours = ("me", "everyone", "partners", self._me.name, *side.partners, *side.beside)
        if main.who not in ours:
            return "hinder"
        entry = WORTH[main.verb]
        best = max(filter(None, entry.alternatives(main)), key=self.worth, default=None)
        return self._gain(best) if best else entry.gain

    @cached_property
    def _me(self) -> PlayerState:
        return self._state_of(self._question.player)

    @cached_property
    def _others(self) -> list[PlayerState]:
        return [*map(self._state_of, others_playing(self._notebook, self._question.player))]

    def _state_of(self, name: str) -> PlayerState:
        return player_state(self._notebook, name, len(self._moment.doubts), self._index.removable)
