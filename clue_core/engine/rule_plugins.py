"""Asks the rule plugins of one game, in order, and checks all that they return."""

import json
import reprlib
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import islice
from types import MappingProxyType
from typing import Any, Literal, NamedTuple, NoReturn, TypeAlias, cast, get_args

from attrs import evolve, frozen

from clue_core.engine.actions import NOTHING, Question, Refusal
from clue_core.engine.effects import Effect, Offer
from clue_core.engine.events import Event
from clue_core.engine.game_view import Claim, GameView
from clue_core.engine.movement import Destinations
from clue_core.engine.state import State
from clue_core.errors import PluginError
from clue_core.failure import FAILURES, describe
from clue_core.reading.checker import MAX_TEXT
from clue_core.reading.kinds import Card, Place, Suspect
from clue_core.ruleset.audit import MAX_ROLL
from clue_core.ruleset.model import Penalty
from clue_core.text import listing, one_line, printable

Verdict: TypeAlias = Literal[Penalty, "forgiven"]

MAX_YIELDED = 100_000  # More than the places of the largest board.
_tidy = lru_cache(maxsize=1024)(lambda text: printable(one_line(text)))


class RulePlugin(NamedTuple):
    """A plugin that is switched on: its hooks by name, and a maker of its options."""

    name: str
    hooks: Mapping[str, Callable[..., Any]]
    options: Callable[[], Any]
    description: str = ""


@frozen
class Hook:
    """One plugin's function for one hook."""

    plugin: RulePlugin
    name: str
    function: Callable[..., Any]
    view: GameView

    def __call__(self, **arguments: object) -> Any:
        try:
            result = self.function(game=self.view, **arguments)
            if not isinstance(result, Iterator):
                return result
            items = list(islice(result, MAX_YIELDED + 1))
        except FAILURES as error:
            self.fail(f"raised {describe(error)}")
        if len(items) > MAX_YIELDED:
            self.fail(f"goes on yielding, past the limit of {MAX_YIELDED:,} items")
        return items

    def resume(self, steps: Generator[Any, Any, Any], answer: str | None) -> Any:
        """The next of a generator's effects, or `StopIteration`."""
        try:
            return steps.send(answer)
        except StopIteration:
            return StopIteration
        except FAILURES as error:
            self.fail(f"raised {describe(error)}")

    def line(self, within: object, text: object) -> str:
        """A text that is part of a result, as one printable line."""
        tidy = _tidy(text) if isinstance(text, str) else ""
        if not 0 < len(tidy) <= MAX_TEXT:
            self.illegal(within, f"text of 1 to {MAX_TEXT:,} characters")
        return tidy

    def steps(self, within: object, does: Any) -> Mapping[str, Any]:
        """A copy of what some options do, which must be fit to send to an outside bot."""
        try:
            copy = json.loads(json.dumps(does, allow_nan=False, default=dict)) if does else {}
            return MappingProxyType({self.line(within, key): it for key, it in copy.items()})
        except (AttributeError, TypeError, ValueError, RecursionError):
            self.illegal(within, "`does` to be steps, written as lists, dicts and strings")

    def illegal(self, result: object, expected: str) -> NoReturn:
        """Stop the game. The result may hold secrets, and the whole table may read the message."""
        self.fail(f"returned an illegal {type(result).__name__}: expected {expected}")

    def fail(self, what: str) -> NoReturn:
        """Stop the game, with one message."""
        where = f'plugin "{self.plugin.name}": {self.name}'
        raise PluginError(printable(f"{where} {what}. Fix it, or switch the plugin off."))

    def refuse(self, result: object, expected: str) -> NoReturn:
        """Stop the game over a result that is not legal."""
        shown = repr(result)[:200] if isinstance(result, Effect) else reprlib.repr(result)
        self.fail(f"returned {shown}: expected {expected}")


def items_of(result: object) -> list[Any] | None:
    """The items of a list, tuple or set, with `[row, column]` as a cell; None for anything else."""
    if isinstance(result, str | bytes | Mapping) or not isinstance(result, Iterable):
        return None
    return [tuple(item) if isinstance(item, list) else item for item in result]


def is_place(state: State, place: object) -> bool:
    """Whether something is a room or a corridor cell of this board."""
    cell = isinstance(place, tuple) and all(type(part) is int for part in place)
    layout = state.ruleset.layout
    return bool(layout and (cell or isinstance(place, str)) and place in layout)


class RulePlugins:
    """Typed wrappers around the rule hooks. `None` leaves a decision to the next in line."""

    def __init__(self, state: State, plugins: Iterable[RulePlugin]) -> None:
        self._state = state
        self.hooks: dict[str, list[Hook]] = {}
        # The latest question before and after each plugin, and what its offers are drawn from.
        self.cuts: list[tuple[Refusal, Question, Question]] = []
        self.offered: dict[str, str | None] = {}
        self._does: dict[str, tuple[object, Mapping[str, Any]]] = {}  # As given, and as checked.
        for plugin in plugins:
            view = GameView(state, plugin.name, plugin.options())
            for name, function in plugin.hooks.items():
                self.hooks.setdefault(name, []).append(Hook(plugin, name, function, view))

    def roll(self) -> tuple[int, ...] | None:
        """The dice, if a plugin throws them."""
        for hook in self.hooks.get("clue_roll", ()):
            if (result := hook(player=self._state.current)) is not None:
                dice = items_of(result) or [None]
                if any(type(die) is not int or die < 1 for die in dice) or sum(dice) > MAX_ROLL:
                    limits = f"each 1 or more, {MAX_ROLL} at most in all"
                    hook.refuse(result, f"a list of dice, {limits}")
                return tuple(dice)
        return None

    def faces(self) -> Mapping[str, str]:
        """What the further dice of all plugins show."""
        faces = NOTHING
        for hook in self.hooks.get("clue_faces", ()):
            if (result := hook(player=self._state.current)) is not None:
                if not isinstance(result, Mapping):
                    hook.refuse(result, "a dict from each die's name to its face")
                line = partial(hook.line, result)
                own = {line(die): line(face) if face else "" for die, face in result.items()}
                faces = MappingProxyType({**faces, **own})
        return faces

    def barred(self) -> tuple[Card, ...]:
        """The cards that any plugin keeps the current player from suggesting."""
        barred: tuple[Card, ...] = ()
        for hook in self.hooks.get("clue_barred_cards", ()):
            if (result := hook(player=self._state.current)) is not None:
                cards, known = items_of(result), self._state.ruleset.cards.all
                if cards is None or any(card not in known for card in cards):
                    hook.illegal(result, "a list of cards")
                barred = self._state.in_order([*{*barred, *cards}])
        return barred

    def with_offers(self, question: Question) -> Question:
        """A turn's question, with the action `use` if plugins offer anything."""
        if "clue_offers" not in self.hooks:
            return question
        self.offered, does = {}, dict[str, Any]()
        for hook in self.hooks["clue_offers"]:
            result = hook(player=question.player)
            for offer in items_of(result or ()) or [result] * bool(result):
                if not isinstance(offer, Offer):
                    hook.illegal(offer, "a list such as [Offer(name)]")
                name = hook.line(offer, offer.name)
                self.offered[name] = None if offer.deck is None else hook.line(offer, offer.deck)
                if name not in self._does or self._does[name][0] is not offer.does:
                    self._does[name] = (
                        offer.does,
                        hook.steps(offer, offer.does and {name: offer.does}),
                    )
                does |= self._does[name][1]
        if not self.offered:
            return question
        actions = MappingProxyType({**question.actions, "use": tuple(self.offered)})
        return Question(question.player, actions, "", question.missing, question.barred, does)

    def destinations(self, dice: tuple[int, ...], places: Destinations) -> Destinations:
        """Where the move may end, once each plugin has had its say."""
        state = self._state
        for hook in self.hooks.get("clue_destinations", ()):
            if (result := hook(player=state.current, roll=dice, places=list(places))) is not None:
                chosen = items_of(result)
                if chosen is None:
                    hook.refuse(result, "a list of places")
                for place in chosen:
                    if not is_place(state, place):
                        hook.refuse([place], "rooms, or (row, column) of corridor squares")
                places = places.instead(cast(list[Place], chosen))
        return places

    def cards_to_show(
        self, ranking: tuple[Card, ...], holder: Suspect, matches: list[Card]
    ) -> tuple[Card, ...] | None:
        """The cards that a holder shows, if a plugin picks them."""
        for hook in self.hooks.get("clue_choose_disproval", ()):
            suggestion = Claim(self._state.current, self._state.in_order(ranking), ranking)
            result = hook(suggestion=suggestion, holder=holder, matches=list(matches))
            if result is not None:
                cards = items_of(result)
                if not cards or any(card not in matches for card in cards):
                    # The cards stay out of the message, which the whole table may read.
                    hook.fail("returned something other than a non-empty list out of `matches`")
                return tuple(card for card in matches if card in cards)
        return None

    def verdict(self, accusation: Claim) -> Verdict | None:
        """What a wrong accusation costs, if a plugin decides."""
        for hook in self.hooks.get("clue_wrong_accusation", ()):
            if (result := hook(player=accusation.player, accusation=accusation)) is not None:
                if result not in get_args(Verdict):
                    hook.refuse(result, listing([f'"{v}"' for v in get_args(Verdict)], "or"))
                return cast(Verdict, result)
        return None

    def narrowed(self, question: Question) -> Question:
        """A question, less the actions and options that plugins remove."""
        self.cuts.clear()
        for hook in self.hooks.get("clue_actions", ()):
            offered = {kind: list(options) for kind, options in question.actions.items()}
            if (result := hook(player=question.player, actions=offered)) is not None:
                kept = MappingProxyType(self._kept(hook, result, question.actions))
                name, reason = hook.plugin.name, hook.plugin.description
                forbidden = Refusal(None, "refusal.house_rule", {"name": name, "reason": reason})
                gone = {kind: forbidden for kind in question.actions if kind not in kept}
                narrower = evolve(question, actions=kept, missing={**question.missing, **gone})
                self.cuts.append((forbidden, question, narrower))
                question = narrower
        return question

    def _kept(
        self, hook: Hook, result: Any, legal: Mapping[str, Sequence[Any]]
    ) -> dict[str, Sequence[Any]]:
        if not isinstance(result, Mapping) or not result.keys() <= legal.keys():
            hook.fail(f"must return a dict with some of the keys {listing(legal)}, and no others")
        kept: dict[str, Sequence[Any]] = {}
        for kind in (kind for kind in legal if kind in result):
            wanted = items_of(result[kind])
            options = [option for option in legal[kind] if option in (wanted or ())]
            if wanted is None or any(option not in options for option in wanted):
                hook.fail(f"must give {kind} a list of the options that it had, and no others")
            if options or not legal[kind]:
                had = legal[kind]
                kept[kind] = had.instead(options) if isinstance(had, Destinations) else (*options,)
        if not kept:
            hook.fail("removed every action: the player needs one")
        return kept

    def reactions(self, event: Event) -> Iterator[tuple[Hook, Effect]]:
        """The effects that plugins answer an event with."""
        for hook in self.hooks["clue_react"]:
            if (result := hook(event=event)) is not None:
                effects = [result] if isinstance(result, Effect) else items_of(result)
                if effects is None or not all(isinstance(effect, Effect) for effect in effects):
                    hook.refuse(result, "a list of effects, such as [Announce(...)]")
                yield from ((hook, effect) for effect in effects)
