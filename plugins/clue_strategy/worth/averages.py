"""What the rules, cards, counters and powers of a ruleset are worth at an average moment.

These depend on the ruleset and on a `PlayerState` alone, so each is worked out once and kept with
the ruleset, for all bots and all games.
"""

import math
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

import clue_mechanics as m
from clue_core import Ruleset
from clue_strategy.worth.average_moment import AVERAGE_CARD, AverageMoment
from clue_strategy.worth.player_state import PlayerState
from clue_strategy.worth.rule_index import RuleIndex, Scripted
from clue_strategy.worth.step_worths import OUT, WORTH
from clue_strategy.worth.weighing import TOO_DEEP_FOR_COUNTERS, TOO_DEEP_FOR_DRAWS, Weighing

T = TypeVar("T")

OFTEN = 0.3  # The share of turns in which a given deck is drawn from, or a given rule fires.
_MOST_REMEMBERED = 20_000


class Threshold(NamedTuple):
    """A value of a counter at which some rule starts to apply."""

    value: int
    direction: int  # 1 if it is reached from below, and -1 if from above.
    worth: float  # Of reaching it.


class CounterWorth(NamedTuple):
    """Why a counter matters: for the rules that it sets off, and for what it pays for."""

    thresholds: list[Threshold]
    per_point: float  # As payment.
    spendable: int  # The points that there will be time to spend.


class Averages:
    """The average worths of one ruleset."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset, self.mechanics = ruleset, m.mechanics_of(ruleset)
        self.index = RuleIndex(self.mechanics, ruleset.layout)
        self._known: dict[tuple[object, ...], Any] = {}

    def of_step(self, at: Weighing, step: m.Step) -> float:
        """The next step of a weighing, for its own player."""
        return WORTH[step.verb].worth(at, step)

    def firing(self, player: PlayerState, rule: str) -> float:
        """A rule, if its conditions hold."""
        return self._remembered(self._firing, player, rule)

    def drawing(self, player: PlayerState, deck: str, depth: int) -> float:
        """The mean of a deck's cards."""
        return self._remembered(self._drawing, player, deck, depth)

    def keeping(self, player: PlayerState, name: str) -> float:
        """Having a further kept card: to use it, or for what holding it wards off or earns."""
        return self._remembered(self._keeping, player, name)

    def using(self, player: PlayerState, name: str) -> float:
        """A power or a kept card, less its cost."""
        return self._remembered(self._using, player, name)

    def offered(self, player: PlayerState, name: str) -> float:
        """The same, if its conditions hold and it can be paid for."""
        usable, standing = self.mechanics.usable(name), self._weighing(player, 1).standing()
        may_use = usable and usable.applies(standing) and usable.affordable(standing.counters)
        return self.using(player, name) if may_use else 0.0

    def wins(self, player: PlayerState, part: Scripted) -> bool:
        """Whether a rule, a power or a kept card would win the game for the player."""
        weighing = self._weighing(player, TOO_DEEP_FOR_COUNTERS)
        standing = weighing.standing()
        if not part.applies(standing):
            return False
        if not isinstance(part, m.Rule):
            if not part.affordable(standing.counters):
                return False
            weighing.adding({counter: -amount for counter, amount in part.cost.items()})
        weighing.steps(part.steps)
        return weighing.won

    def wins_by_solving(self, player: PlayerState) -> bool:
        """Under `ending.most`, whether a right accusation would leave the player with the most."""
        weighing = self._weighing(player, TOO_DEEP_FOR_COUNTERS)
        for rule in self.mechanics.rules_on("right-accusation").values():
            if rule.applies(weighing.standing()):
                weighing.steps(rule.steps)
        return weighing.has_most_points

    def counting(self, player: PlayerState, counter: str, old: int, new: int) -> float:
        """A change in a counter: it brings some threshold nearer, and it may pay for powers."""
        return self._remembered(self._counting, player, counter, old, new)

    def _remembered(self, work: Callable[..., T], player: PlayerState, *more: object) -> T:
        index = self.index
        # What no rule reads is left out, so that what was worked out is more often of use again.
        # These are the fields of a `PlayerState`, which is slower to make than a plain tuple.
        alike = (
            player.name if index.reads_names else "",
            player.place if index.reads_rooms and isinstance(player.place, str) else None,
            player.round if index.reads_rounds else 1,
            player.counters,
            player.kept,
            player.rivals_playing,
            0,  # `rivals_in_room`: at an average moment there are none.
            player.turns_left,
            player.removed_cards,
            player.side,
            player.guilty,
        )
        key = (work.__name__, alike, more)
        found: T | None = self._known.get(key)
        if found is None:
            if len(self._known) > _MOST_REMEMBERED:
                self._known.clear()
            found = self._known[key] = work(PlayerState(*alike), *more)
        return found

    def _firing(self, player: PlayerState, rule: str) -> float:
        return self._part(player, self.mechanics.rules[rule], 1)

    def _drawing(self, player: PlayerState, deck: str, depth: int) -> float:
        total, count, removed = 0.0, 0, dict(player.removed_cards)
        for name, card in self.mechanics.decks[deck].cards.items():
            if (left := card.count - removed.get(name, 0)) > 0:
                if card.keep:
                    worth = self.keeping(player, name)
                else:
                    worth = self._part(player, card, depth, is_last_card=left == 1)
                total, count = total + left * worth, count + left
        return total / max(count, 1)

    def _keeping(self, player: PlayerState, name: str) -> float:
        holder, holding = player._replace(kept=(*player.kept, name)), 0.0
        for part, share in self.index.asking_for.get(name, ()):
            with_it = self._part(holder, part, TOO_DEEP_FOR_DRAWS)
            without = self._part(player, part, TOO_DEEP_FOR_DRAWS)
            holding += (with_it - without) * min(1, share * OFTEN * player.turns_left)
        # There may be no time to use them all.
        return max(holding, self.using(player, name) * 0.8 ** len(player.kept))

    def _using(self, player: PlayerState, name: str) -> float:
        usable = self.mechanics.usable(name)
        if usable is None:
            return 0.0
        weighing = self._weighing(player, TOO_DEEP_FOR_DRAWS)
        paid = weighing.adding({counter: -n for counter, n in usable.cost.items()})
        draws = len([step for step in usable.steps if m.Trait.DRAWS_A_CARD in step.traits])
        return max(0.0, paid + weighing.steps(usable.steps) + draws * AVERAGE_CARD)

    def _counting(self, player: PlayerState, counter: str, old: int, new: int) -> float:
        """The chance of reaching a threshold is taken to fall off exponentially with its distance.

        That is measured against how far the counter is likely to drift in the rest of the game.
        """
        thresholds, per_point, spendable = self._remembered(self._counter_worth, player, counter)
        worth = per_point * (min(new, spendable) - min(old, spendable))
        if counter == self.ruleset.ending.most:
            worth += (new - old) * OUT / self.index.winning_margin(counter)
        for value, direction, at_stake in thresholds:
            if (value - old) * direction > 0:
                changes = max(1, OFTEN * player.turns_left)
                drift = self.index.mean_change(counter, direction) * changes
                before = math.exp(min(0, (old - value) * direction / drift))
                after = math.exp(min(0, (new - value) * direction / drift))
                if after == 1:  # Until a threshold is reached, it can often be kept clear of.
                    before /= 2
                worth += at_stake * (after - before)
        return worth

    def _counter_worth(self, player: PlayerState, counter: str) -> CounterWorth:
        def worth_at(value: int, part: Scripted) -> float:
            there = player._replace(counters=(*player.counters, (counter, value)))
            return self._part(there, part, TOO_DEEP_FOR_COUNTERS)

        on_zero = self.mechanics.rules_on("zero", counter).values()
        thresholds = [Threshold(0, -1, sum(worth_at(0, rule) for rule in on_zero))]
        for value, direction, part in self.index.bounds.get(counter, ()):
            change = worth_at(value, part) - worth_at(value - direction, part)
            thresholds.append(Threshold(value, direction, change))

        per_point, spendable = 0.0, 0
        for usable in self.index.bought_with(counter, player.name):
            cost = usable.cost[counter]
            if (worth := self._weighing(player, TOO_DEEP_FOR_COUNTERS).steps(usable.steps)) > 0:
                uses = usable.uses if isinstance(usable, m.Power) else 1
                per_point = max(per_point, worth / 2 / cost)
                spendable += cost * min(uses or player.turns_left, player.turns_left)
        return CounterWorth([it for it in thresholds if it.worth], per_point, spendable)

    def _part(
        self, player: PlayerState, part: Scripted, depth: int, is_last_card: bool = False
    ) -> float:
        weighing = self._weighing(player, depth)
        weighing.is_last_card = is_last_card
        worth = weighing.steps(part.steps) if part.applies(weighing.standing()) else 0.0
        optional = isinstance(part, m.Power) or (isinstance(part, m.DeckCard) and part.keep)
        return max(worth, 0.0) if optional else worth

    def _weighing(self, player: PlayerState, depth: int) -> Weighing:
        return Weighing(self, player, AverageMoment(player.turns_left), depth)
