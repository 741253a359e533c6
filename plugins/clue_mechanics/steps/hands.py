"""Steps that move cards of evidence from one hand to another."""

from collections.abc import Iterator, Sequence
from typing import Literal, TypeAlias

from attrs import frozen

from clue_core import Card, Finding, Lack, Player, Reveal, Ruleset, Wording, option
from clue_mechanics import faults
from clue_mechanics.steps.step import Step, Trait, WordStep, own_first, players_named
from clue_mechanics.tabletop import Doing, Me

OneOther: TypeAlias = Literal["next", "previous", "chosen-rival"]


def _sentence(words: Wording, verb: str, whom: str) -> str:
    """Each word has a sentence of its own, and a player's name goes into one for all of them."""
    words_of_its_own = ("next", "previous", "chosen-rival", "aside")
    kind = whom.replace("-", "_") if whom in words_of_its_own else "player"
    return words.say(f"mechanics.step.{verb}.{kind}", player=whom)


def _one_other(me: Me, step: Step, whom: str, among: Sequence[str]) -> Doing[str | None]:
    """The player whom a step means. A word means one of `among`, and a name anybody but me."""
    among = me.game.players if whom in me.game.players else among
    named = [player for player in players_named(me, whom, among) if player != me.name]
    if not named:
        yield me.tells("mechanics.cannot.who")
        return None
    own_keys = {key: it for key, it in step.data.items() if key not in ("who", "if", "unless")}
    does = {player: [own_keys | {step.verb: player}] for player in named}
    return (yield from me.picks(f"mechanics.ask.{step.verb}", does))


def _give_by_choice(me: Me, to: str) -> Doing[None]:
    does = {card: [{"give": to, "card": card}] for card in me.tabletop.free_cards(me.name)}
    card = yield from me.picks("mechanics.ask.give_card", does, rival=to)
    yield from me.tabletop.gives(me.name, to, card)


@frozen(field_transformer=own_first)
class GiveStep(Step):
    """I give a card to another player. Under a `who` of several, all choose before any moves."""

    verb = "give"
    traits = Trait.MOVES_A_CARD
    example = '"next"'

    give: OneOther | Player = option(doc="Give a card away.")
    pick: Literal["holder", "random"] = option("holder", "Who picks the card.")
    card: Card | None = option(None, "A certain card. Everyone learns whether I hold it.")

    def do_it(self, me: Me) -> Doing[None]:
        tabletop, game = me.tabletop, me.game
        free = tabletop.free_cards(me.name)
        if self.card and self.card not in game.hands[me.name]:
            yield Lack(me.name, [self.card])
            return
        if self.card:  # Not saying that I lack it gives it away, so notebooks are told as well.
            yield Reveal(me.name, [self.card])
        if not free or (self.card and self.card not in free):
            yield me.tells("mechanics.cannot.give")
        elif to := (yield from _one_other(me, self, self.give, game.still_in)):
            if self.card or self.pick == "random":
                yield from tabletop.gives(me.name, to, self.card or game.random.choice(free))
            else:
                yield from _give_by_choice(me, to)

    def sentence(self, words: Wording) -> str:
        if self.card:
            which = words.say("mechanics.step.give.certain", card=self.card)
        elif self.pick == "random":
            which = words.say("mechanics.step.see.at_random")
        else:
            which = words.say("mechanics.step.give.you_pick")
        return f"{_sentence(words, 'give', self.give)} {which}"


@frozen(field_transformer=own_first)
class TakeStep(Step):
    """I take a card at random from another player, or from those set aside."""

    verb = "take"
    traits = Trait.MOVES_A_CARD | Trait.SHOWS_A_CARD
    example = '"chosen-rival"'

    take: OneOther | Literal["aside"] | Player = option(doc="Take a card at random.")

    @property
    def reaches_aside(self) -> bool:
        return self.take == "aside"

    def do_it(self, me: Me) -> Doing[None]:
        tabletop, game = me.tabletop, me.game
        holder = None
        if self.take != "aside":
            among: Sequence[str] = game.players
            if self.take == "chosen-rival":
                among = [player for player in among if tabletop.free_cards(player)]
            if not (holder := (yield from _one_other(me, self, self.take, among))):
                return
        if free := tabletop.free_cards(holder):
            yield from tabletop.gives(holder, me.name, game.random.choice(free))
        else:
            yield me.tells("mechanics.cannot.take")

    def sentence(self, words: Wording) -> str:
        return _sentence(words, "take", self.take)

    def mistakes(self, ruleset: Ruleset) -> Iterator[Finding]:
        if self.take == "aside" and not ruleset.setup.hides_cards:
            yield faults.NOTHING_ASIDE_TO_TAKE.at(("take",))


@frozen(field_transformer=own_first)
class SwapStep(Step):
    """Another player and I each give the other a card of our choice, if we both have one."""

    verb = "swap"
    traits = Trait.MOVES_A_CARD | Trait.SHOWS_A_CARD
    example = '"chosen-rival"'

    swap: OneOther | Player = option(doc="Swap a card with another player.")

    def do_it(self, me: Me) -> Doing[None]:
        free_cards, among = me.tabletop.free_cards, me.game.still_in
        if self.swap == "chosen-rival":
            among = tuple(filter(free_cards, among))
        if not free_cards(me.name):
            yield me.tells("mechanics.cannot.give")
        elif other := (yield from _one_other(me, self, self.swap, among)):
            if free_cards(other):
                yield from me.tabletop.together(self._exchange(me, other))
            else:
                yield me.becomes(other).tells("mechanics.cannot.give")

    def _exchange(self, me: Me, other: str) -> Doing[None]:
        yield from _give_by_choice(me, other)
        yield from _give_by_choice(me.becomes(other), me.name)

    def sentence(self, words: Wording) -> str:
        return (
            f"{_sentence(words, 'swap', self.swap)} {words.say('mechanics.step.swap.each_picks')}"
        )


@frozen
class DealOutStep(WordStep):
    """My hand is shuffled, and dealt from my left to the other players who are still in."""

    verb = "deal-out"
    traits = Trait.MOVES_A_CARD | Trait.SHOWS_A_CARD

    def do_it(self, me: Me) -> Doing[None]:
        hand = me.tabletop.free_cards(me.name)
        heirs = [player for player in me.leftward if player in me.game.still_in]
        if not (hand and heirs):
            yield me.tells("mechanics.cannot.who" if hand else "mechanics.cannot.give")
            return
        me.game.random.shuffle(hand)
        for seat, heir in enumerate(heirs[: len(hand)]):
            yield from me.tabletop.gives(me.name, heir, *hand[seat :: len(heirs)])

    def sentence(self, words: Wording) -> str:
        return words.say("mechanics.step.deal_out")
