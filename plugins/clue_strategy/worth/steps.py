"""The worth of each step, in turns of one's own saved.

The game is a race, so a turn saved by one of three rivals costs a third of a turn. A step is
weighed for the player who takes it, and then by that share. What a step sets off in its turn (the
cards of a deck, a counter that runs out) is weighed as it would be at a usual moment, and only a
few levels deep.
"""

import copy
import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

import clue_mechanics as m
from clue_core import Door, Place, Ruleset
from clue_strategy.grounds import Gain
from clue_strategy.worth.moment import USUAL_CARD, Usual
from clue_strategy.worth.survey import Survey

OUT = 6.0  # Leaving the game. To win is to put every rival out.
OFTEN = 0.3  # The share of turns in which a given deck is drawn from, or a given rule fires.
POINT = 0.05  # Of a Python plugin's own counter, of which more is taken to be better.
_NO_DRAWS, _NO_COUNTERS = 3, 4  # The depths from which these are left out.
_MEMORY = 20_000


class Lot(NamedTuple):
    """All about a player that the worth of a step depends on."""

    name: str
    place: Place | None
    round: int
    counters: tuple[tuple[str, int], ...]
    kept: tuple[str, ...]
    rivals: int  # Those still playing.
    beside: int  # Those in the same room.
    turns_left: int  # About how long the game will last.
    gone: tuple[tuple[str, int], ...]  # How many of some decks' cards have left the game.


class Scales:
    """What the cards, counters and powers of one ruleset are usually worth to a player."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset, self.mechanics = ruleset, m.mechanics_of(ruleset)
        self.survey = Survey(self.mechanics, ruleset.layout)
        self._known: dict[tuple[object, ...], Any] = {}

    def usual(self, player: Lot, steps: Iterable[m.Step], depth: int = 1) -> float:
        """Some steps, at a usual moment."""
        return Weighing(self, player, Usual(player.turns_left), depth).steps(steps)

    def firing(self, player: Lot, rule: str) -> float:
        """A rule, if its conditions hold."""
        worth: float = self._remembered(self._firing, player, rule)
        return worth

    def drawing(self, player: Lot, deck: str, depth: int) -> float:
        """The mean of a deck's cards."""
        worth: float = self._remembered(self._drawing, player, deck, depth)
        return worth

    def keeping(self, player: Lot, name: str) -> float:
        """Having a further kept card: to use it, or for what holding it wards off or earns."""
        worth: float = self._remembered(self._keeping, player, name)
        return worth

    def using(self, player: Lot, name: str) -> float:
        """A power or a kept card at a usual moment, less its cost."""
        worth: float = self._remembered(self._using, player, name)
        return worth

    def counting(self, player: Lot, counter: str, old: int, new: int) -> float:
        """A change in a counter: it brings some rule's limit nearer, and it may buy powers."""
        stakes, rate, most = self._remembered(self._stakes, player, counter)
        worth: float = rate * (min(new, most) - min(old, most))
        for limit, way, stake in stakes:
            if (limit - old) * way > 0:
                drift = self.survey.stride(counter, way) * max(1, OFTEN * player.turns_left)
                before, after = (math.exp(min(0, (at - limit) * way / drift)) for at in (old, new))
                # Until a limit is passed it can often be kept clear of.
                worth += stake * (after - before / (2 if after == 1 else 1))
        return worth

    def _remembered(self, work: Callable[..., Any], player: Lot, *more: object) -> Any:
        survey = self.survey
        name, place, round_, counters, kept, rivals, _, turns_left, gone = player
        # What no rule reads is left out, so that what was worked out is more often of use again.
        name = name if survey.reads_names else ""
        place = place if survey.reads_rooms and isinstance(place, str) else None
        round_ = round_ if survey.reads_rounds else 1
        alike = Lot(name, place, round_, counters, kept, rivals, 0, turns_left, gone)
        key = (work.__name__, alike, *more)
        if (found := self._known.get(key)) is None:
            if len(self._known) > _MEMORY:
                self._known.clear()
            found = self._known[key] = work(alike, *more)
        return found

    def _firing(self, player: Lot, rule: str) -> float:
        return self._part(player, self.mechanics.rules[rule], 1)

    def _drawing(self, player: Lot, deck: str, depth: int) -> float:
        total, count, gone = 0.0, 0, dict(player.gone)
        for name, card in self.mechanics.decks[deck].cards.items():
            if (left := card.count - gone.get(name, 0)) > 0:
                worth = self.keeping(player, name) if card.keep else self._part(player, card, depth)
                total, count = total + left * worth, count + left
        return total / max(count, 1)

    def _keeping(self, player: Lot, name: str) -> float:
        holding, warded = player._replace(kept=(*player.kept, name)), 0.0
        for part, share in self.survey.reading_kept.get(name, ()):
            saved = self._part(holding, part, _NO_DRAWS) - self._part(player, part, _NO_DRAWS)
            warded += saved * min(1, share * OFTEN * player.turns_left)
        # There may be no time to use them all.
        return max(warded, self.using(player, name) * 0.8 ** len(player.kept), min(warded, 0))

    def _using(self, player: Lot, name: str) -> float:
        usable = self.mechanics.usable(name)
        if usable is None:
            return 0.0
        weighing = Weighing(self, player, Usual(player.turns_left), _NO_DRAWS)
        paid = weighing.adding({counter: -n for counter, n in usable.cost.items()})
        draws = sum(isinstance(step, m.DrawStep) for step in usable.steps)
        return max(0.0, paid + weighing.steps(usable.steps) + draws * USUAL_CARD)

    def _stakes(self, player: Lot, counter: str) -> tuple[list[tuple[int, int, float]], float, int]:
        """Each limit, its direction and what passing it does; a point's worth; how many help."""

        def at(value: int) -> Lot:
            return player._replace(counters=(*player.counters, (counter, value)))

        zero = self.mechanics.rules_on("zero", counter).values()
        stakes = [(0, -1, sum(self._part(at(0), rule, _NO_COUNTERS) for rule in zero))]
        for limit, way, part in self.survey.limits.get(counter, ()):
            past, short = (self._part(at(n), part, _NO_COUNTERS) for n in (limit, limit - way))
            stakes.append((limit, way, past - short))
        rate, most = 0.0, 0
        for usable in self.survey.bought_with(counter, player.name):
            cost = usable.cost[counter]
            if (worth := self.usual(player, usable.steps, _NO_COUNTERS)) > 0:
                uses = usable.uses if isinstance(usable, m.Power) else 1
                rate = max(rate, worth / 2 / cost)
                most += cost * min(uses or player.turns_left, player.turns_left)
        return [stake for stake in stakes if stake[2]], rate, most

    def _part(self, player: Lot, part: m.Rule | m.Power | m.DeckCard, depth: int) -> float:
        weighing = Weighing(self, player, Usual(player.turns_left), depth)
        worth = weighing.steps(part.steps) if part.applies(weighing.standing()) else 0.0
        optional = isinstance(part, m.Power) or (isinstance(part, m.DeckCard) and part.keep)
        return max(worth, 0.0) if optional else worth


class Weighing:
    """One list of steps, weighed for the player who takes them. It follows what they change."""

    def __init__(
        self,
        scales: Scales,
        player: Lot,
        moment: Usual,
        depth: int = 0,
        rivals: Callable[[], list[Lot]] = list,
        shut: Iterable[Door] = (),
    ) -> None:
        self.scales, self.player, self.moment, self.depth = scales, player, moment, depth
        self.counters, self.shut = dict(player.counters), tuple(shut)
        self.rivals = rivals  # In turn order, where they are known.
        self.ended = False  # Whether a step has ended the game.
        self.share = 1.0  # Of this player's gains, what comes to the one who is deciding.

    def standing(self) -> m.Standing:
        player = self.player
        return m.Standing(player.name, player.place, player.round, self.counters, player.kept)

    def steps(self, steps: Iterable[m.Step]) -> float:
        return sum([self.step(step) for step in steps])

    def step(self, step: m.Step) -> float:
        mine = step.who in ("me", "everyone", self.player.name)
        worth = self._own(step) if mine else 0.0
        if not mine or step.who == "everyone":
            theirs = [self._theirs(rival, count, step) for rival, count in self._others(step.who)]
            total = min(theirs, default=0) if step.who == "chosen-rival" else sum(theirs)
            worth -= total / max(self.player.rivals, 1)
        return worth

    def adding(self, changes: Mapping[str, int]) -> float:
        worth = 0.0
        for counter, more in changes.items():
            if counter not in self.scales.mechanics.counters:
                worth += POINT * more
                continue
            old = self.counters.get(counter, 0)
            new = self.counters[counter] = max(old + more, 0)
            if self.depth < _NO_COUNTERS:
                worth += self.scales.counting(self.player, counter, old, new)
        return worth

    def _own(self, step: m.Step) -> float:
        if self.ended or ((step.if_ or step.unless) and not step.applies(self.standing())):
            return 0.0
        return WORTH[type(step)].worth(self, step)

    def _others(self, who: str) -> Iterator[tuple[Lot, int]]:
        """The rivals that `who` stands for, each with how many they count as."""
        player, known = self.player, self.rivals()
        if not known:
            counts = {"rivals": player.rivals, "everyone": player.rivals, "here": player.beside}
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

    def _theirs(self, rival: Lot, count: int, step: m.Step) -> float:
        """What a step is worth to a rival, who stands for so many."""
        weighing = Weighing(self.scales, rival, Usual(rival.turns_left), max(self.depth, 1))
        weighing.share, weighing.ended = -self.share / max(self.player.rivals, 1), self.ended
        worth = weighing._own(step)
        self.ended = weighing.ended
        return worth if self.ended else worth * count


def _see(at: Weighing, step: m.SeeStep) -> float:
    if step.see == "aside":
        return at.moment.card_aside()
    if step.see == "last-shown":
        return at.moment.last_shown()
    return at.moment.cards_of(step.see, step.pick == "holder", at.player.rivals)


def _name(at: Weighing, step: m.NameStep) -> float:
    cards = at.scales.ruleset.cards
    return at.moment.naming({"any": cards.all, **cards.categories}.get(step.name, [step.name]))


def _go(at: Weighing, step: m.GoStep) -> float:
    ruleset = at.scales.ruleset
    if not ruleset.layout:
        return 0.0
    places: list[Place] = [*m.open_rooms(ruleset)] if step.go == "any-room" else [step.go]
    if step.go == "start":
        places = [ruleset.layout.starts.get(at.player.name, (0, 0))]
    if at.depth:
        at.player = at.player._replace(place=places[0] if len(places) == 1 else None)
        return at.moment.going(places)
    worths = {place: at.moment.going([place]) for place in places}
    for room, rules in at.scales.survey.rooms.items():
        if room in worths and room != at.player.place:
            worths[room] += sum(at.scales.firing(at.player, rule) for rule in rules)
    at.player = at.player._replace(place=max(worths, key=worths.__getitem__, default=None))
    return max(worths.values(), default=0.0)


def _suggest(at: Weighing, _: m.SuggestStep) -> float:
    if not (worth := at.moment.suggesting()) or at.depth:
        return worth
    lot = at.player._replace(counters=tuple(at.counters.items()))
    answers = at.scales.survey.answers.items()
    return max(0.0, worth + sum(share * at.scales.firing(lot, rule) for rule, share in answers))


def _win(at: Weighing, _: m.WinStep) -> float:
    at.ended = True
    return OUT * max(at.player.rivals, 1)


def _all_lose(at: Weighing, _: m.AllLoseStep) -> float:
    at.ended = True
    return -OUT / at.share  # As bad for the one who is deciding, whoever brings it about.


def _draw(at: Weighing, step: m.DrawStep) -> float:
    if step.draw not in at.scales.mechanics.decks or at.depth >= _NO_DRAWS:
        return 0.0
    return at.scales.drawing(at.player, step.draw, at.depth + 1)


def _doors(at: Weighing, step: m.ShutStep | m.OpenStep | m.SwitchStep) -> float:
    layout = at.scales.ruleset.layout
    if not layout or at.depth:
        return 0.0
    before, at.shut = at.moment.doors(at.shut), tuple(step.after(layout, at.shut))
    return at.moment.doors(at.shut) - before


def _choose(at: Weighing, step: m.ChooseStep) -> float:
    tried = []
    for steps in step.options.values():
        branch = copy.copy(at)
        branch.counters = dict(at.counters)
        tried.append((branch.steps(steps), branch))
    worth, best = max(tried, key=lambda option: option[0])
    at.player, at.counters, at.shut, at.ended = best.player, best.counters, best.shut, best.ended
    return worth


class Entry(NamedTuple):
    """How one kind of step is weighed, and what sort of gain it is."""

    gain: Gain
    worth: Callable[[Weighing, Any], float]


WORTH: Mapping[type[m.Step], Entry] = {
    m.SeeStep: Entry("cards", _see),
    m.NameStep: Entry("cards", _name),
    m.ShowCardStep: Entry("cards", lambda at, _: at.moment.showing(None, None)),
    m.ShowStep: Entry("cards", lambda at, step: at.moment.showing(step.show, step.to)),
    m.ShowHandStep: Entry("cards", lambda at, _: at.moment.showing_hand()),
    m.GoStep: Entry("move", _go),
    m.StepsStep: Entry("move", lambda at, step: at.moment.stepping(step.steps)),
    m.RerollStep: Entry("move", lambda at, _: at.moment.rerolling()),
    m.MoveAgainStep: Entry("move", lambda at, _: at.moment.moving_again()),
    m.SuggestStep: Entry("suggestion", _suggest),
    m.ExtraTurnStep: Entry("turn", lambda at, _: 1.0),
    m.MissTurnStep: Entry("turn", lambda at, _: -1.0),
    m.OutStep: Entry("hinder", lambda at, _: -OUT),
    m.WinStep: Entry("win", _win),
    m.AllLoseStep: Entry("hinder", _all_lose),
    m.DrawStep: Entry("draw", _draw),
    m.PutBackStep: Entry("draw", lambda at, _: 0.0),
    m.RemoveStep: Entry("draw", lambda at, _: 0.0),
    m.AddStep: Entry("counter", lambda at, step: at.adding(step.add)),
    m.ShutStep: Entry("doors", _doors),
    m.OpenStep: Entry("doors", _doors),
    m.SwitchStep: Entry("doors", _doors),
    m.ChooseStep: Entry("cards", _choose),
    m.DoStep: Entry("cards", lambda at, step: at.steps(step.inner)),
    m.SayStep: Entry("least-harm", lambda at, _: 0.0),
}
