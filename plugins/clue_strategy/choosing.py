"""Answers a plugin's question: by the steps that it gives for each option, or else by guessing."""

from collections.abc import Mapping, Sequence
from random import Random

import clue_mechanics as m
from clue_core import (
    Asked,
    Chose,
    Eliminated,
    Event,
    Notebook,
    Question,
    Revealed,
    Rolled,
    Suggested,
    Turn,
    TurnGained,
    TurnLost,
)
from clue_strategy.showing import least_telling
from clue_strategy.worth.appraiser import Appraiser
from clue_strategy.worth.average_moment import AVERAGE_CARD
from clue_strategy.worth.step_worths import OUT

Meanings = Mapping[str, Sequence[m.Step]]

_MEMORY = 2000  # The latest events that it learns from: some hundreds of turns.


def best_option(
    notebook: Notebook, question: Question, appraiser: Appraiser, random: Random | None = None
) -> tuple[str, Sequence[m.Step] | None]:
    """The option that is worth most, and its steps: None if the choice was made blindly.

    Of questions that are worth the same, `random` picks one, so that not all seats ask alike.
    """
    options = question.actions["choose"]
    told = {name: steps for name in options if (steps := appraiser.meaning(name)) is not None}
    meanings = told or _guessed(notebook, options)
    if receiver := _receiver_of(told, options):
        card = least_telling(notebook, options, receiver).card
        return card, told[card]
    if random and any(isinstance(step, m.AskStep) for steps in told.values() for step in steps):
        options = random.sample(options, len(options))
    outcomes = _outcomes(notebook) if len(meanings) < len(options) else {}
    best = max(
        options,
        key=lambda o: appraiser.margin(o, meanings[o]) if o in meanings else outcomes.get(o, 0.0),
    )
    return best, meanings.get(best)


def _receiver_of(meanings: Meanings, options: Sequence[str]) -> str | None:
    """Who gets the card, if the options are just the cards that the player may give them."""
    receivers = set()
    for option in options:
        match meanings.get(option):
            case [m.GiveStep(give=to, card=card, who="me")] if card == option:
                receivers.add(to)
            case _:
                return None
    return receivers.pop() if len(receivers) == 1 else None


def _guessed(notebook: Notebook, options: Sequence[str]) -> Meanings:
    """What options most likely mean that are the player's own cards, rivals, rooms or cards.

    A suspect's name may be a rival or a card. Nobody is asked to look at their own hand, or at
    that of a suspect whom nobody plays.
    """
    ruleset, some = notebook.ruleset, set(options)
    rivals = {player for player in notebook.players if player != notebook.you}
    rooms = some.intersection(ruleset.layout.rooms if ruleset.layout else ())
    if some <= set(notebook.hand) and some != rivals:
        return {card: [m.ShowStep(card)] for card in options}
    if some & rivals and some.intersection(ruleset.cards.all) <= rivals:
        rivals -= set(notebook.partners(notebook.you))  # It may as well do harm.
        return {rival: [m.SeeStep(rival)] for rival in options if rival in rivals}
    if rooms and some.intersection(ruleset.cards.all) <= rooms:
        return {room: [m.GoStep(room)] for room in options if room in rooms}
    return {card: [m.NameStep(card)] for card in options if card in ruleset.cards.position}


def _outcomes(notebook: Notebook) -> dict[str, float]:
    """For each option that the player has chosen before, the worth of what last came of it."""
    outcomes: dict[str, float] = {}
    chosen = None
    for event in notebook.events[-_MEMORY:]:
        if isinstance(event, Chose):
            chosen = event.option
            outcomes[chosen] = 0.0
        elif isinstance(event, Turn | Rolled | Suggested | Asked):
            chosen = None
        elif chosen is not None:
            outcomes[chosen] += _worth_of(event, (notebook.you, *notebook.partners(notebook.you)))
    return outcomes


def _worth_of(event: Event, side: tuple[str | None, ...]) -> float:
    match event:
        case TurnGained(player):
            worth = 1.0
        case TurnLost(player):
            worth = -1.0
        case Eliminated(player):
            worth = -OUT
        case Revealed(player, cards):
            return AVERAGE_CARD * len(cards) * (-1 if player == side[0] else 1)
        case _:
            return 0.0
    return worth if player in side else -worth / 3
