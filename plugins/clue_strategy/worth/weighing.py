"""Weighs a list of steps, in turns of one's own saved.

The game is a race, so a turn saved by one of three rivals costs a third of a turn. One that a
partner saves counts in full. A step is weighed for the player who takes it, and then by that share.
What a step sets off in its turn (the cards of a deck, a counter that runs out) is weighed as it
would be at an average moment, and only a few levels deep.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Protocol

import clue_mechanics as m
from clue_core import Door, Ruleset
from clue_strategy.worth.average_moment import AverageMoment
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
        others: Callable[[], list[PlayerState]] = list,
        shut: Iterable[Door] = (),
    ) -> None:
        self.worths, self.player, self.moment, self.depth = worths, player, moment, depth
        self.counters, self.shut = dict(player.counters), tuple(shut)
        self.others = others  # Those who are playing, in turn order, where they are known.
        self.is_last_card = False  # Whether the steps are those of the last card of its kind.
        self.decider: Weighing | None = None  # That of the one who is deciding, if it is another.
        self.ended = False  # Whether a step has ended the game.
        self.won = False  # And with a win for the one who is deciding.
        self.share = 1.0  # Of this player's gains, what comes to the one who is deciding.

    def standing(self) -> m.Standing:
        """The player, as conditions read them after the steps so far."""
        player = self.player
        return m.Standing(
            player.name,
            player.place,
            player.round,
            self.counters,
            player.kept,
            player.guilty,
            self.is_last_card,
            self.worths.ruleset.cards.rooms[-1],
        )

    @property
    def has_most_points(self) -> bool:
        """Whether the player's side would win by `ending.most`, after the steps so far."""
        points = self.counters.get(self.worths.ruleset.ending.most or "", 0)
        return points >= self.player.side.points_to_beat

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
        for partner, count in self._partners(who):
            own += self._theirs(partner, count, step, 1.0)
        rivals = max(self.player.rivals_playing, 1)
        theirs = [self._theirs(it, count, step, -1 / rivals) for it, count in self._rivals(who)]
        total = min(theirs, default=0) if who == "chosen-rival" else sum(theirs)
        return own - total / rivals

    def _own(self, step: m.Step) -> float:
        if self.ended or ((step.if_ or step.unless) and not step.applies(self.standing())):
            return 0.0
        return self.worths.of_step(self, step)

    def _partners(self, who: str) -> Iterator[tuple[PlayerState, int]]:
        """The partners that `who` stands for, each with how many they count as."""
        side = self.player.side
        if not side.partners:
            return
        named = side.partners if who in ("partners", "everyone") else (who,)
        if who in side.beside:
            named = side.partners[:1] if who == "next" else side.partners[-1:]
        if known := self.others():
            yield from ((it, 1) for it in known if it.name in named and it.name in side.partners)
        elif count := len([name for name in named if name in side.partners]):
            yield self._stranger, count

    def _rivals(self, who: str) -> Iterator[tuple[PlayerState, int]]:
        """The same for the rivals."""
        player, side = self.player, self.player.side
        if who in ("partners", *side.partners, *side.beside) or not player.rivals_playing:
            return
        known = [other for other in self.others() if other.name not in side.partners]
        if not known:
            counts = dict.fromkeys(("rivals", "everyone"), player.rivals_playing)
            counts["here"] = player.rivals_in_room
            yield self._stranger, counts.get(who, 1)
        elif who in ("next", "previous"):
            yield known[0 if who == "next" else -1], 1
        else:
            for rival in known:
                beside = (
                    who == "here" and isinstance(rival.place, str) and rival.place == player.place
                )
                if beside or who in ("rivals", "everyone", "chosen-rival", rival.name):
                    yield rival, 1

    @property
    def _stranger(self) -> PlayerState:
        """Where the others are not known, each is taken to be much like the player."""
        return self.player._replace(name="?", kept=(), guilty=False)

    def _theirs(self, other: PlayerState, count: int, step: m.Step, share: float) -> float:
        """What a step is worth to another player, who stands for so many."""
        moment = AverageMoment(other.turns_left)
        weighing = Weighing(self.worths, other, moment, max(self.depth, 1))
        weighing.share, weighing.decider = self.share * share, self.decider or self
        weighing.ended, weighing.is_last_card = self.ended, self.is_last_card
        worth = weighing._own(step)
        self.ended, self.won = weighing.ended, self.won or weighing.won
        return worth if self.ended else worth * count
