"""Steps that show cards of evidence."""

from collections.abc import Iterator
from typing import Annotated, Literal

from attrs import frozen

from clue_core import (
    Card,
    Finding,
    Lack,
    Names,
    Player,
    Reveal,
    Ruleset,
    Wording,
    option,
)
from clue_mechanics import faults
from clue_mechanics.steps.step import Others, Step, Trait, WordStep, own_first, players_named
from clue_mechanics.tabletop import Doing, Me

_SEE = {
    "next": "mechanics.step.see.next",
    "previous": "mechanics.step.see.previous",
    "chosen-rival": "mechanics.step.see.chosen_rival",
    "rivals": "mechanics.step.see.rivals",
    "everyone": "mechanics.step.see.everyone",
    "partners": "mechanics.step.see.partners",
    "here": "mechanics.step.see.here",
    "aside": "mechanics.step.see.aside",
    "last-shown": "mechanics.step.see.last_shown",
}


@frozen(field_transformer=own_first)
class SeeStep(Step):
    """I see one card of a rival or of several, one that is set aside, or the last one shown."""

    verb = "see"
    traits = Trait.SHOWS_A_CARD
    example = '"next"'

    see: Others | Literal["aside", "last-shown"] | Player = option(doc="See a card.")
    pick: Literal["random", "holder"] = option("random", "Who picks a rival's card.")

    @property
    def reaches_aside(self) -> bool:
        return self.see == "aside"

    def do_it(self, me: Me) -> Doing[None]:
        if self.see == "aside":
            yield from self._aside(me)
        elif self.see == "last-shown":
            yield from self._last_shown(me)
        else:
            yield from self._hands(me)

    def _aside(self, me: Me) -> Doing[None]:
        game = me.game
        seen = me.tabletop.showings().revealed[me.name]
        if unseen := [card for card in game.set_aside if card not in seen]:
            yield me.tells("mechanics.sees.aside")
            yield Reveal(None, [game.random.choice(unseen)], [me.name])
        else:
            yield me.tells("mechanics.cannot.see")

    def _last_shown(self, me: Me) -> Doing[None]:
        last = me.tabletop.showings().last
        if last and last.player != me.name:
            yield me.tells("mechanics.sees.last_shown", rival=last.player)
            yield Reveal(last.player, last.cards[-1:], [me.name])
        else:
            yield me.tells("mechanics.cannot.see")

    def _hands(self, me: Me) -> Doing[None]:
        game = me.game
        named = players_named(me, self.see, game.players)
        rivals = [rival for rival in named if rival != me.name and game.hands[rival]]
        if not rivals:
            yield me.tells("mechanics.cannot.see")
        elif self.see == "chosen-rival":
            does = {rival: [{"see": rival, "pick": self.pick}] for rival in rivals}
            rivals = [(yield from me.picks("mechanics.ask.see", does))]
        for rival in rivals:
            me.tabletop.step()
            yield me.tells("mechanics.sees.rival", rival=rival)
            if self.pick == "holder":
                shows = {card: [{"show": card, "to": me.name}] for card in game.hands[rival]}
                holder = me.becomes(rival)
                card = yield from holder.picks("mechanics.ask.show_to", shows, rival=me.name)
            else:
                card = game.random.choice(game.hands[rival])
            yield Reveal(rival, [card], [me.name])

    def sentence(self, words: Wording) -> str:
        look = words.say(_SEE.get(self.see, "mechanics.step.see.player"), player=self.see)
        if self.see in ("aside", "last-shown"):
            return look
        if self.pick == "holder":
            return f"{look} {words.say('mechanics.step.see.holder_picks')}"
        return f"{look} {words.say('mechanics.step.see.at_random')}"

    def mistakes(self, ruleset: Ruleset) -> Iterator[Finding]:
        if self.see in ("aside", "last-shown") and self.pick == "holder":
            yield faults.NOBODY_PICKS.at(("pick",), see=self.see)
        if self.see == "aside" and not ruleset.setup.hides_cards:
            yield faults.NOTHING_ASIDE.at(("see",))


@frozen(field_transformer=own_first)
class ShowStep(Step):
    """I show this card if I hold it. If I do not, those who would have seen it learn that."""

    verb = "show"
    traits = Trait.SHOWS_A_CARD
    example = '"Rope"'

    show: Card = option(doc="Show a certain card.")
    to: Player | None = option(None, "The player who sees it; everyone, if left out.")

    def do_it(self, me: Me) -> Doing[None]:
        to = None if self.to is None else [self.to]
        if self.to is not None and self.to not in me.game.players:
            yield me.tells("mechanics.cannot.who")
        elif self.show in me.game.hands[me.name]:
            yield Reveal(me.name, [self.show], to)
        else:
            yield Lack(me.name, [self.show], to)

    def sentence(self, words: Wording) -> str:
        if self.to is None:
            return words.say("mechanics.step.show", card=self.show)
        return words.say("mechanics.step.show_to", card=self.show, player=self.to)


@frozen
class ShowCardStep(WordStep):
    """I show everyone a card of my choice."""

    verb = "show-card"
    traits = Trait.SHOWS_A_CARD

    def do_it(self, me: Me) -> Doing[None]:
        if does := {card: [{"show": card}] for card in me.game.hands[me.name]}:
            yield Reveal(me.name, [(yield from me.picks("mechanics.ask.show", does))])
        else:
            yield me.tells("mechanics.cannot.show")

    def sentence(self, words: Wording) -> str:
        return words.say("mechanics.step.show_card")


@frozen
class ShowHandStep(WordStep):
    """I show everyone my whole hand."""

    verb = "show-hand"
    traits = Trait.SHOWS_A_CARD

    def do_it(self, me: Me) -> Doing[None]:
        hand = me.game.hands[me.name]
        yield Reveal(me.name, hand) if hand else me.tells("mechanics.cannot.show")

    def sentence(self, words: Wording) -> str:
        return words.say("mechanics.step.show_hand")


@frozen(field_transformer=own_first)
class NameStep(Step):
    """The holder of a card shows it to everyone. Given a category, or `"any"`, I pick a card."""

    verb = "name"
    traits = Trait.SHOWS_A_CARD
    example = '"weapons"'

    name: Literal["any"] | Annotated[str, Names.CARD_OR_CATEGORY] = option(
        doc="Name a card, which its holder shows to everyone."
    )

    def cards(self, ruleset: Ruleset) -> tuple[str, ...]:
        """The cards that may be named."""
        cards = ruleset.cards
        return cards.all if self.name == "any" else cards.categories.get(self.name, (self.name,))

    def do_it(self, me: Me) -> Doing[None]:
        game = me.game
        does = {card: [{"name": card}] for card in self.cards(game.ruleset)}
        card = yield from me.picks("mechanics.ask.name", does)
        yield me.tells("mechanics.names", card=card)
        if holders := [player for player in game.players if card in game.hands[player]]:
            yield Reveal(holders[0], [card])
        else:
            for player in game.players:
                yield Lack(player, [card])

    def sentence(self, words: Wording) -> str:
        if self.name == "any":
            return words.say("mechanics.step.name.any")
        if self.name in words.ruleset.cards.categories:
            return words.say("mechanics.step.name.category", kind=words.noun(self.name))
        return words.say("mechanics.step.name.card", card=self.name)
