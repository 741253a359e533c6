"""Sets a scene for a test: who holds what, who stands where, and what the dice will show.

Names may be shortened as anywhere else: "plum", "pipe".
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

import attrs

from clue_core.engine.actions import (
    Accuse,
    Action,
    Choose,
    Move,
    Passage,
    Question,
    Show,
    Suggest,
    Use,
)
from clue_core.engine.events import Event
from clue_core.engine.game import Game
from clue_core.engine.game_view import GameView
from clue_core.engine.hook_calls import RulePlugin
from clue_core.engine.setup import set_up
from clue_core.engine.state import State
from clue_core.load import load_ruleset
from clue_core.notebook.notebook import Notebook
from clue_core.plugins import Plugins
from clue_core.reading.kinds import Place
from clue_core.reading.names import find_name, matching_names

__all__ = ["Scene"]


class Scene:
    """A game with a chosen deal, played one action at a time by the test itself."""

    def __init__(
        self,
        *layers: str | Path,
        settings: Iterable[str] = (),
        plugins: Iterable[str | Path] = (),
        players: int | Sequence[str] = 3,
        hands: Mapping[str, Sequence[str]] | None = None,
        envelope: Sequence[str] = (),
        set_aside: Sequence[str] = (),
        places: Mapping[str, Place] | None = None,
        dice: Iterable[int] = (),
        seed: str | int = 0,
        faces: Iterable[Mapping[str, str]] = (),
    ) -> None:
        """`layers`, `settings` and `plugins` are as `--ruleset`, `--set` and `--plugin` take them.

        A player in `hands` holds exactly those cards. The other cards are dealt to the other
        players, or set aside if there are none. `dice` are thrown in order, and then chance,
        and so are the `faces` of further dice.
        """
        host = Plugins(plugins)
        self.ruleset = ruleset = load_ruleset(*layers, settings=settings, plugins=host)
        suspects = ruleset.characters
        seated = suspects[:players] if isinstance(players, int) else self._names(players)
        state = set_up(ruleset, seated, str(seed))
        state.declared = host.declared(ruleset)
        if hands or envelope or set_aside:
            chosen = {self._name(who): self._names(hand) for who, hand in (hands or {}).items()}
            _deal(state, chosen, self._names(envelope), self._names(set_aside))
        state.tokens |= {self._name(who): self._place(at) for who, at in (places or {}).items()}
        pips, further, count = iter(dice), iter(faces), len(ruleset.movement.throw(Random()))
        throw: dict[str, Callable[..., Any]] = {
            "clue_roll": lambda **_: list(islice(pips, count)) or None,
            "clue_faces": lambda **_: next(further, None),
        }
        self._game = Game(state, [*host.switched_on(ruleset), RulePlugin("scene", throw, object)])
        self._game.start()
        self.game = GameView(state, "scene", None)  # The same view that a plugin gets.
        self.events = state.events

    @property
    def question(self) -> Question:
        """The decision that the game waits for."""
        assert self._game.question, "the game is over"
        return self._game.question

    @property
    def actions(self) -> dict[str, list[Any]]:
        """The legal actions, with their options."""
        return {kind: list(options) for kind, options in self.question.actions.items()}

    def play(self, *actions: Action) -> list[Event]:
        """Play some actions, each for whoever is asked, and return their events."""
        start = len(self.events)
        for action in actions:
            if isinstance(action, Suggest | Accuse):
                action = attrs.evolve(action, cards=self._names(action.cards))
            elif isinstance(action, Move):
                action = Move(self._place(action.to))
            elif isinstance(action, Passage):
                action = Passage(self._name(action.to))
            elif isinstance(action, Show):
                action = Show(self._name(action.card))
            elif isinstance(action, Choose) and (options := self.actions.get("choose")):
                action = Choose(next(iter(matching_names(action.option, options)), action.option))
            elif isinstance(action, Use) and (options := self.actions.get("use")):
                action = Use(next(iter(matching_names(action.name, options)), action.name))
            self._game.apply(action)
        return self.events[start:]

    def seen_by(self, player: str | None) -> list[Event]:
        """The events that a player, or with None an onlooker, has seen."""
        you = player and self._name(player)
        return [event for event in self.events if event.visible_to(you)]

    def notebook(self, player: str | None) -> Notebook:
        """A player's notebook as it stands."""
        return Notebook(player and self._name(player), self.seen_by(player))

    def _name(self, typed: str) -> str:
        rooms = self.ruleset.layout.rooms if self.ruleset.layout else ()
        names = dict.fromkeys([*self.ruleset.cards.all, *rooms, *self.ruleset.characters])
        return find_name(typed, names, aliases=self.ruleset.aliases)

    def _names(self, typed: Iterable[str]) -> list[str]:
        return [self._name(name) for name in typed]

    def _place(self, place: Place) -> Place:
        return self._name(place) if isinstance(place, str) else place


def _deal(state: State, hands: dict[str, list[str]], envelope: list[str], aside: list[str]) -> None:
    cards = state.ruleset.cards
    named = [*envelope, *aside, *(card for hand in hands.values() for card in hand)]
    assert len(set(named)) == len(named), "a card is in two places"
    assert set(hands) <= set(state.players), "a hand is given to someone who is not playing"
    for category in cards.categories.values():
        if not set(category) & set(envelope):
            envelope.append(next(card for card in reversed(category) if card not in named))
    rest = [card for card in cards.all if card not in named and card not in envelope]
    while len(aside) < len(state.set_aside) and rest:
        aside.append(rest.pop())
    others = [player for player in state.players if player not in hands]
    hands |= {player: rest[n :: len(others)] for n, player in enumerate(others)}
    state.envelope, state.face_up = state.in_order(envelope), ()
    state.set_aside = state.in_order(aside if others else aside + rest)
    state.hands = {player: state.in_order(hands[player]) for player in state.players}
