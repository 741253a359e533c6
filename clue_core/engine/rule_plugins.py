"""Asks the rule plugins of one game, in order, and checks all that they return."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from types import MappingProxyType
from typing import Any, Literal, NamedTuple, TypeAlias, cast, get_args

from attrs import evolve

from clue_core.engine.actions import NOTHING, Question, Refusal
from clue_core.engine.effects import Offer
from clue_core.engine.game_view import GameView
from clue_core.engine.hook_calls import REACTING, Hook, RulePlugin, items_of
from clue_core.engine.movement import Destinations
from clue_core.engine.state import Claim, State
from clue_core.reading.kinds import Card, Place, Suspect
from clue_core.ruleset.audit import MAX_ROLL
from clue_core.ruleset.model import Penalty
from clue_core.text import listing

Verdict: TypeAlias = Literal[Penalty, "forgiven"]


def is_place(state: State, place: object) -> bool:
    """Whether something is a room or a corridor cell of this board."""
    cell = isinstance(place, tuple) and all(type(part) is int for part in place)
    layout = state.ruleset.layout
    return bool(layout and (cell or isinstance(place, str)) and place in layout)


class _CheckedOffer(NamedTuple):
    given: Offer
    name: str
    deck: str | None
    does: Mapping[str, Any]  # Its steps under its name, if it has any.


class RulePlugins:
    """Typed wrappers around the rule hooks. `None` leaves a decision to the next in line."""

    def __init__(self, state: State, plugins: Iterable[RulePlugin]) -> None:
        self._state = state
        self.hooks: dict[str, list[Hook]] = {}
        # Each plugin that narrowed the latest question: its reason, the question before and after.
        self.cuts: list[tuple[Refusal, Question, Question]] = []
        self.offered: dict[str, str | None] = {}  # The latest offers, each with its deck.
        self.reacting: list[Hook] = []  # Those that answer events, in the order they are asked.
        self._checked: dict[str, _CheckedOffer] = {}  # The latest of each name.
        for plugin in plugins:
            view = GameView(state, plugin.name, plugin.options())
            for name, function in plugin.hooks.items():
                hook = Hook(plugin, name, function, view)
                self.hooks.setdefault(name, []).append(hook)
                if name in REACTING:
                    self.reacting.append(hook)

    def roll(self) -> tuple[int, ...] | None:
        """The dice, if a plugin throws them."""
        for hook in self.hooks.get("clue_roll", ()):
            if (result := hook(player=self._state.current)) is not None:
                dice = items_of(result) or []
                are_dice = dice and all(type(die) is int and die >= 1 for die in dice)
                if not are_dice or sum(dice) > MAX_ROLL:
                    limits = f"each 1 or more, {MAX_ROLL} at most in all"
                    hook.refuse(result, f"a list of dice, {limits}")
                return tuple(dice)
        return None

    def faces(self) -> Mapping[str, str]:
        """What the further dice of all plugins show."""
        faces = NOTHING
        for hook in self.hooks.get("clue_faces", ()):
            if (result := hook(player=self._state.current)) is not None:
                if not isinstance(result, dict | Mapping):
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
        self.offered = {}
        does: dict[str, Any] = {}
        for hook in self.hooks["clue_offers"]:
            if result := hook(player=question.player):
                for offer in items_of(result) or [result]:
                    _, name, deck, steps = self._checked_offer(hook, offer)
                    self.offered[name] = deck
                    does.update(steps)
        if not self.offered:
            return question
        actions = MappingProxyType(question.actions | {"use": tuple(self.offered)})  # type: ignore[operator]
        return Question(question.player, actions, "", question.missing, question.barred, does)

    def _checked_offer(self, hook: Hook, offer: object) -> _CheckedOffer:
        """The same offer comes at question after question, and is not checked twice."""
        if not isinstance(offer, Offer):
            hook.illegal(offer, "a list such as [Offer(name)]")
        last = self._checked.get(offer.name) if type(offer.name) is str else None
        if last and last.given is offer:
            return last
        name = hook.line(offer, offer.name)
        deck = None if offer.deck is None else hook.line(offer, offer.deck)
        if last and last.given.does is offer.does:
            does = last.does
        else:
            does = dict(hook.steps(offer, {name: offer.does} if offer.does else {}))
        self._checked[offer.name] = checked = _CheckedOffer(offer, name, deck, does)
        return checked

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
        self, suggestion: Claim, holder: Suspect, matches: list[Card]
    ) -> tuple[Card, ...] | None:
        """The cards that a holder shows, if a plugin picks them."""
        for hook in self.hooks.get("clue_choose_disproval", ()):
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
