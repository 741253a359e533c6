"""Which rules, cards and powers of a ruleset bear on a counter or on a kept card."""

from collections.abc import Iterator
from statistics import fmean

import clue_mechanics as m
from clue_core import Layout

Part = m.Rule | m.Power | m.DeckCard

_DISPROVED = 0.85
_ANYONE = {"me", "next", "previous", "chosen-rival", "rivals", "everyone", "here"}


class Survey:
    """Reads the conditions and the steps of a ruleset once."""

    def __init__(self, mechanics: m.Mechanics, layout: Layout | None) -> None:
        # Each with its share of the times that its kind comes up.
        self._parts: list[tuple[Part, float]] = [(rule, 1.0) for rule in mechanics.rules.values()]
        self._parts += [(power, 1.0) for power in mechanics.powers.values()]
        self.removed: dict[str, int] = {}  # The cards that leave the game once drawn, by count.
        for deck in mechanics.decks.values():
            size = sum(card.count for card in deck.cards.values())
            for name, card in deck.cards.items():
                self._parts.append((card, card.count / max(size, 1)))
                if any(isinstance(step, m.RemoveStep) for step in m.every_step(card.steps)):
                    self.removed[name] = max(card.count, self.removed.get(name, 0))
        steps = [step for part, _ in self._parts for step in m.every_step(part.steps)]
        conditions: list[m.Condition] = []
        # By counter: each value that a condition looks for, from below (1) or above, and whose.
        self.limits: dict[str, list[tuple[int, int, Part]]] = {}
        self.reading_kept: dict[str, list[tuple[Part, float]]] = {}  # By the card to be held.
        for part, share in self._parts:
            conditions += (own := list(_conditions(part)))
            least = {(*limit, 1) for each in own for limit in each.at_least.items()}
            most = {(*limit, -1) for each in own for limit in each.at_most.items()}
            for counter, limit, way in sorted(least | most):
                self.limits.setdefault(counter, []).append((limit, way, part))
            for name in {name for each in own for name in each.holds}:
                self.reading_kept.setdefault(name, []).append((part, share))
        self.reads_rooms = any(each.in_ for each in conditions)
        self.reads_rounds = any("round" in {**each.at_least, **each.at_most} for each in conditions)
        self.reads_names = any(each.player for each in conditions) or any(
            power.player and power.cost for power in mechanics.powers.values()
        )
        self.reads_names |= any(step.who not in _ANYONE for step in steps)
        # The rules on entering each room, and on landing on each mark and crossing it, if any.
        rooms, marks = (layout.rooms, layout.named_marks) if layout else ((), ())
        on = mechanics.rules_on
        self.rooms = {room: rules for room in rooms if (rules := on("enter", room))}
        self.marks = {at: two for at in marks if any(two := (on("land", at), on("pass", at)))}
        # The rules on the answer to a suggestion, each with the share of them that sets it off.
        self.answers = dict.fromkeys(on("disproved"), _DISPROVED)
        self.answers |= dict.fromkeys(on("undisproved"), 1 - _DISPROVED)

        changes: dict[tuple[str, bool], list[int]] = {}
        for step in steps:
            for counter, more in step.add.items() if isinstance(step, m.AddStep) else ():
                changes.setdefault((counter, more > 0), []).append(abs(more) or 1)
        self._strides = {key: fmean(sizes) for key, sizes in changes.items()}

    def stride(self, counter: str, way: int) -> float:
        """The usual size of a change in a counter, up (1) or down (-1). Tiny if none is made."""
        return self._strides.get((counter, way > 0), 0.01)

    def bought_with(self, counter: str, player: str) -> Iterator[m.Power | m.DeckCard]:
        """The kept cards, and a player's powers, that cost some of a counter."""
        for part, _ in self._parts:
            if not isinstance(part, m.Rule) and part.cost.get(counter, 0) > 0:
                owners = part.player if isinstance(part, m.Power) else ()
                if not owners or player in owners:
                    yield part


def _conditions(part: Part) -> Iterator[m.Condition]:
    for owner in (part, *m.every_step(part.steps)):
        yield from (each for each in (owner.if_, owner.unless) if each)
