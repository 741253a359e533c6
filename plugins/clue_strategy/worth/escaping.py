"""The moves that take a player to a way out."""

import math

import clue_mechanics as m
from clue_core import Action, Cell, End, Move, Notebook, Passage, Place, Question, Roll, Room
from clue_strategy.distances import distances_of
from clue_strategy.worth.aims import WayOut
from clue_strategy.worth.travel import travel_to

_TRIES = 8  # Of the places nearest to a mark, for a walk that crosses it.


def escaping(notebook: Notebook, question: Question, way: WayOut) -> Action | None:
    """What to do with the turn's move. None if that is made."""
    actions, here = question.actions, notebook.tokens[question.player]
    if "move" in actions:
        if isinstance(way.place, str):
            return Move(_toward_a_room(notebook, question, way.place, way.round))
        return Move(_toward_a_mark(notebook, question, way.place, way))
    if "roll" not in actions and "passage" not in actions:
        return None
    if here == way.place and "end" in actions and not way.on_arrival:
        return End()
    if isinstance(way.place, str) and "passage" in actions:
        travel = travel_to({way.place: 1.0}, distances_of(notebook.ruleset, notebook.shut))
        end = min(actions["passage"], key=travel.arriving)
        if travel.arriving(end) <= travel.rolling(here):
            return Passage(end)
    return Roll() if "roll" in actions else Passage(actions["passage"][0])


def _toward_a_room(notebook: Notebook, question: Question, room: Room, round_: int) -> Place:
    """Into it; or, if it is too early for that, to where it is soonest entered from."""
    distances, destinations = distances_of(notebook.ruleset, notebook.shut), question.destinations
    travel = travel_to({room: 1.0}, distances)
    places: list[Place] = [*destinations.rooms, *distances.nearest_cells(destinations.cells)]
    turns = travel.leaving if notebook.round < round_ else travel.arriving
    return min(places or destinations, key=turns)


def _toward_a_mark(notebook: Notebook, question: Question, cell: Cell, way: WayOut) -> Place:
    """To a place that sets its rule off, or else as near as can be."""
    ruleset, destinations = notebook.ruleset, question.destinations
    steps = distances_of(ruleset, notebook.shut).steps(cell)
    nearest = sorted(destinations, key=lambda place: steps.get(place, math.inf))
    for place in nearest[:_TRIES]:
        if way.name in m.rules_earned(ruleset, destinations.walk, place):
            return place
    return nearest[0]
