"""Powers and kept cards: which a player may use, on their turn or out of it, and using one."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from clue_core import Ask, Moment, Offer, Ruleset, Runaway, Used, UseNow, Wording
from clue_mechanics.tables import OUT_OF_TURN, DeckCard, Mechanics, Usable, When, mechanics_of
from clue_mechanics.tabletop import Copy, Doing, Me, Tabletop

_MOST_USES = Runaway.AGAIN.cut_short  # In one turn.


def options_out_of_turn(ruleset: Ruleset) -> list[str]:
    """Every option that an offer out of turn may have under a ruleset."""
    mechanics, words = mechanics_of(ruleset), Wording(ruleset)
    usable = {**mechanics.powers, **mechanics.kept_cards}
    names = [name for name, it in usable.items() if it.when in OUT_OF_TURN]
    return names + [_going_along(words, it) for it in OUT_OF_TURN if it in mechanics.moments]


def _going_along(words: Wording, moment: str) -> str:
    return words.line(f"mechanics.offer.{moment}.no")


class _AtHand(NamedTuple):
    """Something that a player has to use."""

    offer: Offer
    usable: Usable


def _choices_by_name(ruleset: Ruleset) -> dict[tuple[str | None, str], _AtHand]:
    """By deck, or None for a power. They are made once, as the engine checks each new offer."""
    mechanics = mechanics_of(ruleset)
    usables: dict[tuple[str | None, str], Usable] = {
        (None, name): power for name, power in mechanics.powers.items()
    }
    for deck_name, deck in mechanics.decks.items():
        usables |= {(deck_name, name): card for name, card in deck.cards.items() if card.keep}
    return {
        (deck, name): _AtHand(Offer(name, deck, it.does), it)
        for (deck, name), it in usables.items()
    }


class Belongings:
    """What each player has to use, and has used."""

    def __init__(self, tabletop: Tabletop, mechanics: Mechanics) -> None:
        self._tabletop, self._game, self._mechanics = tabletop, tabletop.game, mechanics
        self._powers = {player: mechanics.powers_of(player) for player in self._game.players}
        self._choice = tabletop.game.ruleset.derived(_choices_by_name)
        self._uses = Counter[tuple[str, str]]()  # By player and power.
        self._this_turn: dict[str, list[str]] = {}  # What each player has used.

    def new_turn(self) -> None:
        """Each power may be used again."""
        self._this_turn.clear()

    def offers(self, player: str) -> list[Offer]:
        """The powers and kept cards that a player may use now, on their turn."""
        if not (self._powers[player] or self._tabletop.kept[player]):
            return []
        return [choice.offer for choice in self._choices(player, self._parts_of_the_turn())]

    def offer_out_of_turn(self, player: str, moment: Moment) -> Doing[None] | None:
        """The offer of what a player may use at such a moment; None if they have nothing."""
        choices = {it.offer.name: it for it in self._choices(player, [moment])}
        return self._offer(player, moment, choices) if choices else None

    def use(self, used: Used) -> Doing[None]:
        """Carry out what a player has used on their turn, unless another plugin offered it."""
        player, name = used.player, used.name
        card = self._kept(player, used.deck, name)
        usable = self._kind(card) if card else self._powers[player].get(name)
        if usable and (card or used.deck is None) and usable.when not in OUT_OF_TURN:
            yield from self._carry_out(Me(player, self._tabletop, name, card), usable)

    def _offer(self, player: str, moment: Moment, choices: dict[str, _AtHand]) -> Doing[None]:
        tabletop, asking = self._tabletop, self._game.asking
        tabletop.step()
        text = tabletop.line(f"mechanics.offer.{moment}", cards=asking.cards if asking else ())
        # Going along comes last, since that is the option taken when time is up.
        does = {name: choice.offer.does for name, choice in choices.items()}
        does.setdefault(_going_along(tabletop.words, moment), ())
        name = yield Ask(player, text, list(does), f"mechanics: {moment}", does, secret=True)
        if name in choices:
            offer, usable = choices[name]
            yield UseNow(player, name, offer.deck)
            card = self._kept(player, offer.deck, name)
            yield from self._carry_out(Me(player, tabletop, name, card), usable)

    def _carry_out(self, me: Me, usable: Usable) -> Doing[None]:
        tabletop = self._tabletop
        if me.card:
            tabletop.kept[me.name].remove(me.card)
            tabletop.in_play.append(me.card)
        else:
            self._uses[me.name, me.source] += 1
        self._this_turn.setdefault(me.name, []).append(me.source)
        yield from me.owns_up(usable)
        yield from me.proof(usable.if_)
        for counter, amount in usable.cost.items():
            yield from me.adds(counter, -amount)
        yield from usable.perform(me)
        if me.card:
            tabletop.put_away(me.card, "discards")

    def _choices(self, player: str, moments: Collection[When]) -> list[_AtHand]:
        used = self._this_turn.get(player, ())
        found: dict[str, _AtHand] = {}
        for name, power in self._powers[player].items():
            if power.when not in moments or name in used:
                continue
            is_left = power.uses != self._uses.get((player, name), 0)
            if is_left and self._may_use(player, name, power):
                found[name] = self._choice[None, name]
        if len(used) >= _MOST_USES:
            return list(found.values())
        for card in self._tabletop.kept[player]:
            _, kind = choice = self._choice[card.deck, card.name]
            is_timely = kind.when in moments and kind.do and card.name not in found
            if is_timely and self._may_use(player, card.name, kind, card):
                found[card.name] = choice
        return list(found.values())

    def _may_use(self, player: str, name: str, usable: Usable, card: Copy | None = None) -> bool:
        tabletop = self._tabletop
        if usable.cost and not usable.affordable(tabletop.shared | tabletop.counters[player]):
            return False
        if not (usable.if_ or usable.unless):
            return True
        standing = Me(player, tabletop, name, card).standing
        if card:  # A card does not satisfy its own `holds`.
            others = [it.name for it in tabletop.kept[player] if it is not card]
            standing = standing._replace(kept=others)
        return usable.applies(standing)

    def _parts_of_the_turn(self) -> list[When]:
        """With no board there is no roll or move, and so only the suggestion divides a turn."""
        turn = self._game.turn
        parts: list[When] = ["any", "after-suggestion"] if turn.suggested else ["any"]
        if not self._game.ruleset.board:
            parts += (
                ["after-move"] if turn.suggested else ["before-roll", "after-roll", "after-move"]
            )
            return parts
        if turn.may_move:
            parts.append("before-roll")
        if turn.rolled:
            parts.append("after-roll")
        elif turn.moved:
            parts.append("after-move")
        return parts

    def _kept(self, player: str, deck: str | None, name: str) -> Copy | None:
        kept = self._tabletop.kept[player]
        return next((card for card in kept if card.deck == deck and card.name == name), None)

    def _kind(self, card: Copy) -> DeckCard:
        return self._mechanics.decks[card.deck].cards[card.name]
