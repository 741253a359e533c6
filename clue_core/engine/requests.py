"""Checks the parts of an effect, and tidies them, so that the engine can trust them."""

from collections.abc import Sequence

from clue_core.engine.effects import Effect
from clue_core.engine.events import Audience
from clue_core.engine.hook_calls import Hook, items_of
from clue_core.engine.rule_plugins import RulePlugins
from clue_core.engine.runaway import Runaway
from clue_core.engine.state import State
from clue_core.reading.kinds import Card, Suspect


class EffectRequest:
    """An effect that a plugin asks for. A check that fails stops the game, and names the plugin."""

    __slots__ = ("effect", "hook", "plugins", "state")

    def __init__(self, state: State, plugins: RulePlugins, hook: Hook, effect: Effect) -> None:
        self.state, self.plugins, self.hook, self.effect = state, plugins, hook, effect

    def need(self, condition: object, expected: str) -> None:
        """Something must hold."""
        if not condition:
            self.hook.illegal(self.effect, expected)

    def line(self, text: object) -> str:
        """A text, as one printable line."""
        return self.hook.line(self.effect, text)

    def number(self, value: int) -> int:
        """A whole number."""
        self.need(type(value) is int and abs(value) <= Runaway.COUNT.stopped, "a whole number")
        return value

    def player(self, player: Suspect) -> Suspect:
        """Somebody who was dealt in."""
        self.need(player in self.state.players, "a player")
        return player

    def player_or_none(self, player: Suspect | None) -> Suspect | None:
        """The same, or None."""
        self.need(player is None or player in self.state.players, "a player, or None")
        return player

    def some_of(self, given: object, pool: Sequence[str], expected: str) -> tuple[str, ...]:
        """One or more items out of a pool, in the pool's order."""
        items = items_of(given)
        if items is None:
            self.hook.illegal(self.effect, f"a list of {expected}, not a {type(given).__name__}")
        self.need(items and all(item in pool for item in items), f"a list of {expected}")
        return tuple([item for item in pool if item in items])

    def held(self, holder: Suspect | None, cards: object) -> tuple[Card, ...]:
        """Some cards of a player's hand, or with None of those set aside."""
        holder = self.player_or_none(holder)
        pool = self.state.set_aside if holder is None else self.state.hands[holder]
        return self.some_of(cards, pool, "cards that they hold")

    def audience(self, to: object, also: Suspect | None = None) -> Audience:
        """Everyone for None, or else some players and one who knows already."""
        if to is None:
            return None
        return self.state.audience(also, *self.some_of(to, self.state.players, "players for `to`"))
