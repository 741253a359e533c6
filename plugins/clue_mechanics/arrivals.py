"""The rules that a move sets off, by where it ends and what it may cross."""

from clue_core import Place, Ruleset, Walk
from clue_mechanics.crossing import crosses
from clue_mechanics.tables import mechanics_of


def marks_earned(ruleset: Ruleset, walk: Walk | None, place: Place) -> list[str]:
    """The marks for which a walk to a place sets off a rule on `land` or on `pass`."""
    mechanics = mechanics_of(ruleset)
    landed = [mark for mark in _marks_at(ruleset, place) if mechanics.rules_on("land", mark)]
    return list(dict.fromkeys([*landed, *_marks_passed(ruleset, walk, place)]))


def rules_earned(ruleset: Ruleset, walk: Walk | None, place: Place) -> list[str]:
    """The rules that a walk to a place sets off, in order. Their conditions are not read."""
    mechanics = mechanics_of(ruleset)
    earned = (
        mechanics.rules_on("enter", place)
        if isinstance(place, str)
        else mechanics.rules_on("land", *_marks_at(ruleset, place))
    ) | mechanics.rules_on("pass", *_marks_passed(ruleset, walk, place))
    return [name for name in mechanics.rules if name in earned] if earned else []


def _marks_at(ruleset: Ruleset, place: Place) -> list[str]:
    layout = ruleset.layout
    if layout is None or place not in layout.marks:
        return []
    return [mark for mark, cells in layout.named_marks.items() if place in cells]


def _marks_passed(ruleset: Ruleset, walk: Walk | None, place: Place) -> list[str]:
    mechanics = mechanics_of(ruleset)
    if ruleset.layout is None or "pass" not in mechanics.rules_by_trigger:
        return []
    return [
        mark
        for mark, cells in ruleset.layout.named_marks.items()
        if mechanics.rules_on("pass", mark)
        and (place in cells or (walk and crosses(ruleset, walk, place, cells)))
    ]
