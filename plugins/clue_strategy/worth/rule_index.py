"""Which rules, cards and powers of a ruleset bear on a counter, a kept card, a place or a turn."""

from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple, get_args

import clue_mechanics as m
from clue_core import Layout

Scripted = m.Rule | m.Power | m.DeckCard  # What has steps.

_DISPROVED = 0.85  # The share of suggestions.
_DEEDS = 3  # So many ordinary ways of earning points are taken to decide a game.
_ANYONE = {"me", *get_args(m.Others)}


class Bound(NamedTuple):
    """A value of a counter that a condition of some part looks for."""

    value: int
    direction: int  # 1 for `at_least`, and -1 for `at_most`.
    part: Scripted


class MarkRules(NamedTuple):
    """The rules on landing on a mark, and those on crossing it."""

    landing: tuple[str, ...]
    passing: tuple[str, ...]


class RuleIndex:
    """Reads the conditions and the steps of a ruleset once."""

    def __init__(self, mechanics: m.Mechanics, layout: Layout | None) -> None:
        self._parts = list(_parts(mechanics))
        steps = [step for part, _ in self._parts for step in m.every_step(part.steps)]
        conditions = [each for part, _ in self._parts for each in _conditions(part)]

        self.removable = _removable(mechanics)
        self.bounds: dict[str, list[Bound]] = {}  # By counter.
        # By the card that `holds` names.
        self.asking_for: dict[str, list[tuple[Scripted, float]]] = {}
        for part, share in self._parts:
            self._note_conditions(part, share)
        self._mean_changes = _mean_changes(steps)

        # Whether any worth can depend on where a player is, on the round, or on who they are.
        self.reads_rooms = any(each.in_ for each in conditions)
        self.reads_rounds = any("round" in {**each.at_least, **each.at_most} for each in conditions)
        self.reads_names = (
            any(each.player for each in conditions)
            or any(power.player and power.cost for power in mechanics.powers.values())
            or any(step.who not in _ANYONE for step in steps)
        )

        # The rooms and the marks that have rules, each with their names.
        on = mechanics.rules_on
        rooms, marks = (layout.rooms, layout.named_marks) if layout else ({}, {})
        self.on_entering = {room: tuple(rules) for room in rooms if (rules := on("enter", room))}
        by_mark = {at: MarkRules(tuple(on("land", at)), tuple(on("pass", at))) for at in marks}
        self.on_marked_cells = [
            (cell, rules) for mark, rules in by_mark.items() if any(rules) for cell in marks[mark]
        ]
        # The rules on the answer to a suggestion, each with the share of them that sets it off.
        self.on_answers = dict.fromkeys(on("disproved"), _DISPROVED)
        self.on_answers |= dict.fromkeys(on("undisproved"), 1 - _DISPROVED)
        # Those that any turn may set off, wherever the player goes, each with its chance.
        chances = dict.fromkeys(on("turn"), 1.0) | self.on_answers | _on_faces(mechanics)
        self.in_a_turn = {name: chances[name] for name in mechanics.rules if name in chances}

        self.may_end_the_game = bool(m.traits_of(steps) & m.Trait.ENDS_THE_GAME)
        # The rounds from which some condition starts to hold.
        bounds = self.bounds.get("round", ())
        self.opening_rounds = sorted({it.value + (0 if it.direction > 0 else 1) for it in bounds})
        solving = on("right-accusation").values()
        self._on_solving = [step for rule in solving for step in m.every_step(rule.steps)]
        self._deeds = [step for step in steps if all(step is not it for it in self._on_solving)]

    def mean_change(self, counter: str, direction: int) -> float:
        """The size of a change in a counter, up (1) or down (-1). Tiny if none is made."""
        return self._mean_changes.get((counter, direction > 0), 0.01)

    def winning_margin(self, counter: str) -> float:
        """About how many points decide a game: what solving earns, or else a few other deeds."""
        return max(self.for_solving(counter), _DEEDS * self._mean_deed(counter), 1)

    def for_solving(self, counter: str) -> int:
        """The points that a right accusation earns."""
        return sum(step.amounts.get(counter, 0) for step in self._on_solving)

    def changes_in_play(self, counter: str) -> bool:
        """Whether anything but a right accusation changes a counter."""
        return self._mean_deed(counter) > 0

    def _mean_deed(self, counter: str) -> float:
        sizes = [abs(step.amounts[counter]) for step in self._deeds if counter in step.amounts]
        return fmean(sizes or [0])

    def bought_with(self, counter: str, player: str) -> Iterator[m.Power | m.DeckCard]:
        """The kept cards, and a player's powers, that cost some of a counter."""
        for part, _ in self._parts:
            if not isinstance(part, m.Rule) and part.cost.get(counter, 0) > 0:
                owners = part.player if isinstance(part, m.Power) else ()
                if not owners or player in owners:
                    yield part

    def _note_conditions(self, part: Scripted, share: float) -> None:
        conditions = list(_conditions(part))
        least = {(*bound, 1) for each in conditions for bound in each.at_least.items()}
        most = {(*bound, -1) for each in conditions for bound in each.at_most.items()}
        for counter, value, direction in sorted(least | most):
            self.bounds.setdefault(counter, []).append(Bound(value, direction, part))
        for card in {card for each in conditions for card in each.holds}:
            self.asking_for.setdefault(card, []).append((part, share))


def _parts(mechanics: m.Mechanics) -> Iterator[tuple[Scripted, float]]:
    """Every rule, power and card. A card comes with its share of its deck, and the rest with 1."""
    yield from ((rule, 1.0) for rule in mechanics.rules.values())
    yield from ((power, 1.0) for power in mechanics.powers.values())
    for deck in mechanics.decks.values():
        size = sum(card.count for card in deck.cards.values())
        yield from ((card, card.count / max(size, 1)) for card in deck.cards.values())


def _on_faces(mechanics: m.Mechanics) -> dict[str, float]:
    """The rules on the faces of further dice, each with its chance in one throw."""
    chances: dict[str, float] = {}
    for die in mechanics.dice.values():
        for face in filter(None, die.faces):
            for name in mechanics.rules_on("face", face):
                chances[name] = min(chances.get(name, 0) + 1 / len(die.faces), 1)
    return chances


def _removable(mechanics: m.Mechanics) -> dict[str, int]:
    """The cards that may leave the game once they are drawn, each with its count."""
    counts: dict[str, int] = {}
    for deck in mechanics.decks.values():
        for name, card in deck.cards.items():
            if m.Trait.REMOVES_ITS_CARD in m.traits_of(m.every_step(card.steps)):
                counts[name] = max(card.count, counts.get(name, 0))
    return counts


def _mean_changes(steps: list[m.Step]) -> dict[tuple[str, bool], float]:
    """By counter, and by whether it goes up."""
    changes: dict[tuple[str, bool], list[int]] = {}
    for step in steps:
        for counter, more in step.amounts.items():
            changes.setdefault((counter, more > 0), []).append(abs(more) or 1)
    return {key: fmean(sizes) for key, sizes in changes.items()}


def _conditions(part: Scripted) -> Iterator[m.Condition]:
    for owner in (part, *m.every_step(part.steps)):
        yield from (each for each in (owner.if_, owner.unless) if each)
