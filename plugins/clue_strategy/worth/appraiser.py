"""Decides what the rules of an edition leave to a player: uses, options, and moves for a reward."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice, takewhile

from attrs import evolve

import clue_mechanics as m
from clue_core import (
    MAX_ROLL,
    Action,
    End,
    Move,
    Notebook,
    Place,
    Question,
    Roll,
    Room,
)
from clue_strategy.distances import distances_of
from clue_strategy.grounds import Detour, Gain, Merit
from clue_strategy.worth.aims import Aims
from clue_strategy.worth.moment import Present
from clue_strategy.worth.steps import OUT, WORTH, Lot, Scales, Weighing

SLIGHT = 0.02  # Turns: less than this is no gain.
TURNS_PER_DOUBT = 0.45
_NEAR_ENOUGH = 1.2  # Turns to a goal, which no further move would shorten by much.
_TRIES = 3  # Of the best places that are near enough to a mark, in case no walk crosses it.
_IDLE_TURNS = 4  # After so many with no suggestion, rules on moves count for less and less.
_NO_PATIENCE = 60  # And after so many, for nothing that matters.


class Appraiser:
    """Weighs what is on offer at one question."""

    def __init__(self, notebook: Notebook, question: Question, aims: Aims) -> None:
        self._notebook, self._question, self._ruleset = notebook, question, notebook.ruleset
        self._scales = notebook.ruleset.derived(Scales)
        self._mechanics = self._scales.mechanics
        self._moment = Present(notebook, question, aims)
        self._fired: dict[str, float] = {}

    def worth(self, steps: Sequence[m.Step]) -> float:
        """Of taking some steps now, in turns saved."""
        return self._weighing().steps(steps)

    def meaning(self, name: str) -> Sequence[m.Step] | None:
        """The steps of an offer or an option, if its plugin says what they are."""
        does = self._question.does.get(name)
        return None if does is None else m.read_steps(does, self._ruleset)

    def merit(self, name: str, steps: Sequence[m.Step]) -> Merit:
        """An offer or an option, with its worth and the sort of step that most of it comes from."""
        worth = self.worth(steps)
        return Merit(name, round(worth, 3), self._gain(steps) if worth > 0 else "least-harm")

    def best_use(self) -> tuple[str, Sequence[m.Step]] | None:
        """The offer to take now, if one is worth more than it is likely to be later."""
        best, most = None, SLIGHT
        for name in self._question.actions["use"]:
            steps = self.meaning(name)
            if steps and self._is_time_for(name, steps) and (worth := self.worth(steps)) > most:
                margin = worth - self._reserve(name)
                if margin > most:
                    best, most = (name, steps), margin
        return best

    def entering(self, room: Room) -> float:
        """What the rules on coming to rest in a room are worth."""
        return self._firing(self._scales.survey.rooms.get(room, ()))

    def passage(self, end: Room) -> float:
        """What the rules on taking a secret passage are worth, with any harm at its end."""
        return self._firing(self._mechanics.rules_on("passage")) + min(self.entering(end), 0)

    def without_ruin(self) -> Question:
        """The question, less a suggestion whose answer is likely to put the player out."""
        question, answers = self._question, self._scales.survey.answers
        if not answers or "suggest" not in question.actions or "end" not in question.actions:
            return question
        if sum(share * self._firing([rule]) for rule, share in answers.items()) > -OUT / 2:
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
        return End() if near and "end" in actions else Roll() if "roll" in actions else None

    def detour(self, usual: Place) -> Detour | None:
        """A better move than the usual one, for a reward that it earns or a harm that it avoids."""
        survey = self._scales.survey
        lures = list(self._lures()) if survey.rooms or survey.marks else []
        if not lures:
            return None
        places, delay = self._question.destinations, self._moment.delay_at
        least, lost = self._firing(self._earned(usual)), delay(usual)
        if not lost and not self._moment.doubts and least > -OUT / 2:
            return None  # It is there to accuse.
        if least < -SLIGHT:
            lures.append((0.0, places))
        best, gain, score = usual, 0.0, SLIGHT
        for hope, near in lures:
            if (allowed := lost + hope - least - score) <= 0 or (least > 0 and hope <= least):
                continue
            # Any square is a whole turn from a room. What a move earns is slow to find out.
            delays = {at: delay(at) for at in near if allowed > 1 or isinstance(at, str)}
            tries = (at for at in sorted(delays, key=delays.__getitem__) if delays[at] < allowed)
            for place in islice(filter(places.__contains__, tries), _TRIES if hope else None):
                more = self._firing(self._earned(place)) - least
                if more > SLIGHT and more - (delays[place] - lost) > score:
                    best, gain, score = place, more, more - (delays[place] - lost)
                if more >= hope - least:
                    break
        if best == usual:
            return None
        avoids = gain + least <= SLIGHT
        return Detour(best, round(gain, 3), tuple(self._earned(usual if avoids else best)), avoids)

    def _lures(self) -> Iterator[tuple[float, Iterable[Place]]]:
        """The worth of each room and mark in reach with rules, and where moves by it may end."""
        places, layout = self._question.destinations, self._ruleset.layout
        survey, distances = self._scales.survey, distances_of(self._ruleset, self._notebook.shut)
        assert layout
        yield from ((self.entering(room), [room]) for room in survey.rooms if room in places)
        start, roll = places.walk[:2] if places.walk else (None, 0)
        for mark, (landing, passing) in survey.marks.items():
            for cell in layout.named_marks.get(mark, ()):
                steps = distances.steps(cell)
                left = roll - (steps.get(start) or MAX_ROLL + 1) if start else 0
                if left >= 0 and landing:
                    yield self._firing([*landing, *passing]), [cell]
                if left >= 0 and passing:
                    yield self._firing(passing), _within(steps, left)

    def _earned(self, place: Place) -> Sequence[str]:
        return m.rules_earned(self._ruleset, self._question.destinations.walk, place)

    def _firing(self, rules: Iterable[str]) -> float:
        worth = 0.0
        for name in rules:
            if name not in self._fired:
                fired, solved = self._scales.firing(self._me, name), not self._moment.doubts
                self._fired[name] = fired * self._patience * (0.3 if fired > 0 and solved else 1)
            worth += self._fired[name]
        return worth

    @cached_property
    def _patience(self) -> float:
        """From 1 down to 0, so that nobody collects rewards, or shuns a room, for ever."""
        idle = min(self._notebook.turn.turns_since_suggesting[self._question.player], _NO_PATIENCE)
        late = self._me.round - len(self._ruleset.cards.all)
        return 0.8 ** max(idle - _IDLE_TURNS, 0) * 0.95 ** max(late, 0)

    def _is_time_for(self, name: str, steps: Sequence[m.Step]) -> bool:
        usable = self._mechanics.usable(name)
        if name in self._notebook.turn.used and not isinstance(usable, m.DeckCard):
            return False
        # What changes a move can wait to see the dice, if it may be used after them.
        moves = any(isinstance(step, m.GoStep | m.StepsStep | m.MoveAgainStep) for step in steps)
        scarce = usable is not None and (
            isinstance(usable, m.DeckCard) or usable.uses or usable.cost
        )
        return not (moves and scarce and self._moment.may_move and usable and usable.when == "any")

    def _reserve(self, name: str) -> float:
        """What a use would be worth if it were kept for later. Nothing, if there are plenty."""
        usable, me = self._mechanics.usable(name), self._me
        if isinstance(usable, m.DeckCard):
            kept = list(me.kept)
            uses = kept.count(name)
            kept.remove(name)
            later = self._scales.keeping(me._replace(kept=tuple(kept)), name)
        elif usable is None or usable.uses is None:
            return 0.0
        else:
            uses = usable.uses - self._notebook.used.get((me.name, name), 0)
            later = self._scales.using(me, name)
        chances = max(me.turns_left - uses, 0)
        return later * chances / (chances + 3)

    def _gain(self, steps: Sequence[m.Step]) -> Gain:
        main = max(steps, key=lambda step: self.worth([step]))
        inner = [main.inner] if isinstance(main, m.DoStep) else []
        if isinstance(main, m.ChooseStep):
            inner = list(main.options.values())
        if main.who not in ("me", "everyone", self._me.name):
            return "hinder"
        best = max(filter(None, inner), key=self.worth, default=None)
        return self._gain(best) if best else WORTH[type(main)].gain

    def _weighing(self) -> Weighing:
        shut = self._notebook.shut
        return Weighing(self._scales, self._me, self._moment, 0, lambda: self._rivals, shut)

    @cached_property
    def _me(self) -> Lot:
        return self._player(self._question.player)

    @cached_property
    def _rivals(self) -> list[Lot]:
        return [self._player(rival) for rival in self._playing(self._question.player)]

    def _playing(self, but: str) -> list[str]:
        """A player's rivals who are still in the game, in turn order."""
        players, out = self._notebook.players, self._notebook.eliminated
        seat = players.index(but)
        return [rival for rival in (*players[seat + 1 :], *players[:seat]) if rival not in out]

    def _player(self, name: str) -> Lot:
        notebook, removed = self._notebook, self._scales.survey.removed.items()
        standing, rivals = m.Standing.of(notebook, name), self._playing(name)
        in_a_room = isinstance(standing.place, str)
        return Lot(
            name,
            standing.place,
            standing.round,
            tuple(standing.counters.items()),
            tuple(sorted(standing.kept)),
            len(rivals),
            sum(notebook.tokens[rival] == standing.place for rival in rivals) if in_a_room else 0,
            # In powers of two, so that what was worked out is often of use again.
            2 ** round(math.log2(1 + TURNS_PER_DOUBT * len(self._moment.doubts))),
            tuple([(card, min(notebook.drawn.get(card, 0), most)) for card, most in removed]),
        )


def _within(steps: Mapping[Place, int], most: int) -> Iterator[Place]:
    """The places that are no more than so many steps away. The nearest are listed first."""
    return takewhile(lambda place: steps[place] <= most, steps)
