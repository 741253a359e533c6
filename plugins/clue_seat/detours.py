"""The moves that earn a marked square's rule, told by where they lead."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from attrs import frozen

from clue_core import Notebook, Place, Question, Room, Ruleset
from clue_mechanics import RuleWords, marks_earned, mechanics_of


@frozen
class Detour:
    """Where a roll can lead by way of one kind of mark."""

    mark: str
    text: str  # What the mark does.
    into: tuple[Room, ...]  # The rooms that the roll reaches that way.
    towards: Mapping[Room, Place]  # The best such square for each other room, the nearest first.


def detours_of(notebook: Notebook, question: Question, rules: RuleWords) -> tuple[Detour, ...]:
    """One for each mark that the roll can earn."""
    ruleset, layout = notebook.ruleset, notebook.ruleset.layout
    if "move" not in question.actions or not (layout and layout.marks):
        return ()
    earning: defaultdict[str, list[Place]] = defaultdict(list)
    for place in question.destinations:
        landed = [mark for mark, cells in layout.named_marks.items() if place in cells]
        for mark in dict.fromkeys(
            [*marks_earned(ruleset, question.destinations.walk, place), *landed]
        ):
            earning[mark].append(place)

    detours, rules_on = [], mechanics_of(ruleset).rules_on
    for mark, places in earning.items():
        earned = rules_on("land", mark) | rules_on("pass", mark)
        if text := rules.effects(earned) or notebook.declared.marks.get(mark):
            into = tuple(place for place in places if isinstance(place, str))
            squares = [place for place in places if not isinstance(place, str)]
            detours.append(Detour(mark, text, into, _best_squares(notebook, squares, into)))
    return tuple(detours)


def steps_to_rooms(ruleset: Ruleset) -> dict[Room, dict[Place, int]]:
    """How far each place is from each room, on foot. Get it with `ruleset.derived`."""
    layout = ruleset.layout
    return {room: layout.steps_from([room]) for room in layout.rooms} if layout else {}


def _best_squares(
    notebook: Notebook, squares: Sequence[Place], into: tuple[Room, ...]
) -> dict[Room, Place]:
    here, ways = notebook.tokens.get(notebook.you or ""), []
    for room, steps in notebook.ruleset.derived(steps_to_rooms).items():
        near = [square for square in squares if square in steps]
        if near and room not in (*into, here):
            best = min(near, key=steps.__getitem__)
            ways.append((steps[best], room, best))
    return {room: square for _, room, square in sorted(ways, key=lambda way: way[0])}
