"""Owns a table of the ruleset, checks it, and puts it into words."""

import attrs

from clue_core import Finding, Room, RuleText, hookimpl


@attrs.frozen
class Curfew:
    rooms: tuple[Room, ...] = ()


@attrs.frozen
class Tables:
    curfew: Curfew = Curfew()


@hookimpl
def clue_tables():
    return Tables


@hookimpl
def clue_check(ruleset):
    if len(ruleset.table(Tables).curfew.rooms) > 2:
        yield Finding(("curfew", "rooms"), "a curfew closes two rooms at most")


@hookimpl
def clue_inspect(ruleset):
    if not ruleset.board:
        yield Finding(("board",), "a curfew does nothing without a board")


@hookimpl
def clue_describe(ruleset):
    for room in ruleset.table(Tables).curfew.rooms:
        yield RuleText(f"Nobody may walk into the {room}.", title="Curfew")


@hookimpl
def clue_destinations(game, places):
    return [place for place in places if place not in game.ruleset.table(Tables).curfew.rooms]
