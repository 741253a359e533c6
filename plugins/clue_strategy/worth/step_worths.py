"""What each step of the vocabulary is worth: one table, by its class's verb.

`at` is the weighing that has come to the step. With `at.depth` above 0 the step is taken later or
by chance, so what depends on the present position is left out.
"""

import copy
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import clue_mechanics as m
from clue_core import Card, Place
from clue_strategy.grounds import Gain
from clue_strategy.worth.weighing import TOO_DEEP_FOR_DRAWS, Weighing

# In turns saved.
OUT = 6.0  # Leaving the game. To win is to put every rival out.
SLIGHT = 0.02  # Less than this is no gain.


def _see(at: Weighing, step: m.SeeStep) -> float:
    if step.see == "aside":
        return at.moment.card_aside()
    if step.see == "last-shown":
        return at.moment.last_shown()
    return _cards_of(at, step.see, chosen=step.pick == "holder")


def _cards_of(at: Weighing, whose: str, chosen: bool) -> float:
    partners = len(at.player.side.partners)
    rivals = at.player.rivals_playing + at.worths.ruleset.setup.dummies
    hands = {"rivals": rivals, "everyone": rivals + partners, "partners": partners, "here": 0.3}
    return at.moment.cards_of(whose, chosen, hands.get(whose, 1))


def _give(at: Weighing, step: m.GiveStep) -> float:
    return _giving(at, step.give, step.card, chosen=step.pick == "holder")


def _giving(at: Weighing, to: str, card: Card | None, chosen: bool) -> float:
    side = at.player.side
    return at.moment.giving(card, to, chosen, to in side.partners or to in side.beside)


def _take(at: Weighing, step: m.TakeStep) -> float:
    if step.take == "aside":
        return at.moment.card_aside()
    return _cards_of(at, step.take, chosen=False)


def _swap(at: Weighing, step: m.SwapStep) -> float:
    return _cards_of(at, step.swap, chosen=True) + _giving(at, step.swap, None, chosen=True)


def _deal_out(at: Weighing, _: m.DealOutStep) -> float:
    """Each card is seen by one player, where a hand that is shown is seen by all."""
    others = at.player.rivals_playing + len(at.player.side.partners)
    return at.moment.showing_hand() / others if others else 0.0


def _ask(at: Weighing, step: m.AskStep) -> float:
    return at.moment.asking(step.ask, step.naming, max(step.cards, len(step.naming)))


def _decline(at: Weighing, _: m.DeclineStep) -> float:
    return at.moment.declining() / max(at.player.rivals_playing, 1)


def _stay(at: Weighing, _: m.StayStep) -> float:
    on_being_fetched = at.worths.mechanics.rules_on("summoned") if not at.depth else ()
    return at.moment.staying() - sum(at.worths.firing(at.player, it) for it in on_being_fetched)


def _name(at: Weighing, step: m.NameStep) -> float:
    cards = at.worths.ruleset.cards
    return at.moment.naming({"any": cards.all, **cards.categories}.get(step.name, [step.name]))


def _go(at: Weighing, step: m.GoStep) -> float:
    ruleset = at.worths.ruleset
    if not ruleset.layout:
        return 0.0
    places: list[Place] = [*m.open_rooms(ruleset)] if step.go == "any-room" else [step.go]
    if step.go == "start":
        places = [ruleset.layout.starts.get(at.player.name, (0, 0))]
    if at.depth:
        at.player = at.player._replace(place=places[0] if len(places) == 1 else None)
        return at.moment.going(places)
    worths = {place: at.moment.going([place]) for place in places}
    for room, rules in at.worths.index.on_entering.items():
        if room in worths and room != at.player.place:
            worths[room] += sum(at.worths.firing(at.player, rule) for rule in rules)
    at.player = at.player._replace(place=max(worths, key=worths.__getitem__, default=None))
    return max(worths.values(), default=0.0)


def _suggest(at: Weighing, _: m.SuggestStep) -> float:
    if not (worth := at.moment.suggesting()) or at.depth:
        return worth
    player = at.player._replace(counters=tuple(at.counters.items()))
    answers = at.worths.index.on_answers.items()
    return max(0.0, worth + sum(share * at.worths.firing(player, rule) for rule, share in answers))


def _win(at: Weighing, step: m.WinStep) -> float:
    if at.worths.ruleset.ending.most:
        return _end(at, step)
    if at.share < 0:
        return _all_lose(at, step)
    at.ended, at.won = True, at.share == 1
    return OUT * max(at.player.rivals_playing, 1)


def _end(at: Weighing, step: m.Step) -> float:
    decider = at.decider or at
    if not at.worths.ruleset.ending.most or not decider.has_most_points:
        return _all_lose(at, step)
    at.ended = at.won = True
    return OUT * max(decider.player.rivals_playing, 1) / at.share


def _all_lose(at: Weighing, _: m.Step) -> float:
    at.ended = True
    return -OUT / at.share  # As bad for the one who is deciding, whoever brings it about.


def _draw(at: Weighing, step: m.DrawStep) -> float:
    if step.draw not in at.worths.mechanics.decks or at.depth >= TOO_DEEP_FOR_DRAWS:
        return 0.0
    return at.worths.drawing(at.player, step.draw, at.depth + 1)


def _doors(at: Weighing, step: m.ShutStep | m.OpenStep | m.SwitchStep) -> float:
    layout = at.worths.ruleset.layout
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
    at.won = best.won
    return worth


def _all_inside(step: m.Step) -> Iterable[Sequence[m.Step]]:
    return [step.inner]


class StepWorth(NamedTuple):
    """How one kind of step is weighed."""

    gain: Gain  # What a hint says that it brings.
    worth: Callable[[Weighing, Any], float]
    adds_to_the_move: bool = False  # It lengthens this turn's move, or gives another.
    # The lists of steps inside it, of which one is taken. A hint names the best one's gain.
    alternatives: Callable[[Any], Iterable[Sequence[m.Step]]] = _all_inside


WORTH: Mapping[str, StepWorth] = {
    "see": StepWorth("cards", _see),
    "name": StepWorth("cards", _name),
    "show-card": StepWorth("cards", lambda at, _: at.moment.showing(None, None)),
    "show": StepWorth("cards", lambda at, step: at.moment.showing(step.show, step.to)),
    "show-hand": StepWorth("cards", lambda at, _: at.moment.showing_hand()),
    "give": StepWorth("cards", _give),
    "take": StepWorth("cards", _take),
    "swap": StepWorth("cards", _swap),
    "deal-out": StepWorth("cards", _deal_out),
    "ask": StepWorth("cards", _ask),
    "decline": StepWorth("hinder", _decline),
    "stay": StepWorth("move", _stay),
    "go": StepWorth("move", _go),
    "steps": StepWorth(
        "move", lambda at, step: at.moment.stepping(step.steps), adds_to_the_move=True
    ),
    "reroll": StepWorth("move", lambda at, _: at.moment.rerolling()),
    "move-again": StepWorth("move", lambda at, _: at.moment.moving_again(), adds_to_the_move=True),
    "suggest": StepWorth("suggestion", _suggest),
    "extra-turn": StepWorth("turn", lambda at, _: 1.0),
    "miss-turn": StepWorth("turn", lambda at, _: -1.0),
    "out": StepWorth("hinder", lambda at, _: -OUT),
    "win": StepWorth("win", _win),
    "end": StepWorth("win", _end),
    "all-lose": StepWorth("hinder", _all_lose),
    "draw": StepWorth("draw", _draw),
    "put-back": StepWorth("draw", lambda at, _: 0.0),
    "remove": StepWorth("draw", lambda at, _: 0.0),
    "add": StepWorth("counter", lambda at, step: at.adding(step.add)),
    "shut": StepWorth("doors", _doors),
    "open": StepWorth("doors", _doors),
    "switch": StepWorth("doors", _doors),
    "choose": StepWorth("cards", _choose, alternatives=lambda step: step.options.values()),
    "do": StepWorth("cards", lambda at, step: at.steps(step.inner)),
    "say": StepWorth("least-harm", lambda at, _: 0.0),
}


def can_wait_for_dice(step: m.Step) -> bool:
    """Whether a step is better judged after the roll, and is still of use then."""
    return m.Trait.MOVES_A_TOKEN in step.traits or WORTH[step.verb].adds_to_the_move
