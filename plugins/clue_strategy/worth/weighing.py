"""Weighs a list of steps, in turns of one's own saved.

The game is a race, so a turn saved by one of three rivals costs a third of a turn. A step is
weighed for the player who takes it, and then by that share. What a step sets off in its turn (the
cards of a deck, a counter that runs out) is weighed as it would be at an average moment, and only a
few levels deep.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Protocol

import clue_mechanics as m
from clue_core import Door, Ruleset
from clue_strategy.worth.moment import AverageMoment
from clue_strategy.worth.player_state import PlayerState
from clue_strategy.worth.rule_index import RuleIndex

POINT = 0.05  # Of a Python plugin's own counter, of which more is taken to be better.

# The depths from which these count for nothing, so that every weighing ends.
TOO_DEEP_FOR_DRAWS = 3
TOO_DEEP_FOR_COUNTERS = 4


class Worths(Protocol):
    """What a weighing looks up. `Averages` has it, and works it out by further weighings."""

    ruleset: Ruleset
    mechanics: m.Mechanics
    index: RuleIndex

    def of_step(self, at: "Weighing", step: m.Step) -> float: ...

    def firing(self, player: PlayerState, rule: str) -> float: ...

    def drawing(self, player: PlayerState, deck: str, depth: int) -> float: ...

    def counting(self, player: PlayerState, counter: str, old: int, new: int) -> float: ...


class Weighing:
    """One list of steps, weighed for the player who takes them. It follows what they change.

    `depth` is 0 for steps that are taken now, and one more for each thing that sets them off.
    """

    def __init__(
        self,
        worths: Worths,
        player: PlayerState,
        moment: AverageMoment,
        depth: int = 0,
        rivals: Callable[[], list[PlayerState]] = list,
        shut: Iterable[Door] = (),
    ) -> None:
        self.worths, self.player, self.moment, self.depth = worths, player, moment, depth
        self.counters, self.shut = dict(player.counters), tuple(shut)
        self.rivals = rivals  # In turn order, where they are known.
        self.ended = False  # Whether a step has ended the game.
        self.share = 1.0  # Of this player's gains, what comes to the one who is deciding.

    def standing(self) -> m.Standing:
        """The player, as conditions read them after the steps so far."""
        player = self.player
        return m.Standing(player.name, player.place, player.round, self.counters, player.kept)

    def steps(self, steps: Iterable[m.Step]) -> float:
        """The worth of the next steps."""
        return sum(map(self._step, steps))

    def adding(self, changes: Mapping[str, int]) -> float:
        """The worth of adding to some counters."""
        worth = 0.0
        for counter, more in changes.items():
            if counter not in self.worths.mechanics.counters:
                worth += POINT * more
                continue
            old = self.counters.get(counter, 0)
            new = self.counters[counter] = max(old + more, 0)
            if self.depth < TOO_DEEP_FOR_COUNTERS:
                worth += self.worths.counting(self.player, counter, old, new)
        return worth

    def _step(self, step: m.Step) -> float:
        who = step.who
        if who in ("me", self.player.name):
            return self._own(step)
        own = self._own(step) if who == "everyone" else 0.0
        theirs = [self._theirs(rival, count, step) for rival, count in self._others(who)]
        total = min(theirs, default=0) if who == "chosen-rival" else sum(theirs)
        return own - total / max(self.player.rivals_playing, 1)

    def _own(self, step: m.Step) -> float:
        if self.ended or ((step.if_ or step.unless) and not step.applies(self.standing())):
            return 0.0
        return self.worths.of_step(self, step)

    def _others(self, who: str) -> Iterator[tuple[PlayerState, int]]:
        """The rivals that `who` stands for, each with how many they count as."""
        player, known = self.player, self.rivals()
        if not known:  # Then a rival is taken to be much like the player.
            counts = dict.fromkeys(("rivals", "everyone"), player.rivals_playing)
            counts["here"] = player.rivals_in_room
            yield player._replace(name="?", kept=()), counts.get(who, 1)
        elif who in ("next", "previous"):
            yield known[0 if who == "next" else -1], 1
        else:
            for rival in known:
                beside = (
                    who == "here" and isinstance(rival.place, str) and rival.place == player.place
                )
                if beside or who in ("rivals", "everyone", "chosen-rival", rival.name):
                    yield rival, 1

    def _theirs(self, rival: PlayerState, count: int, step: m.Step) -> float:
        """What a step is worth to a rival, who stands for so many."""
        moment = AverageMoment(rival.turns_left)
        weighing = Weighing(self.worths, rival, moment, max(self.depth, 1))
        weighing.share = -self.share / max(self.player.rivals_playing, 1)
        weighing.ended = self.ended
        worth = weighing._own(step)
        self.ended = weighing.ended
        return worth if self.ended else worth * count
