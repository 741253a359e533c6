"""Steps that use the decks and the counters."""

from collections.abc import Iterator, Mapping

from attrs import frozen

from clue_core import Draw, Finding, Ruleset, Runaway, Wording, option
from clue_mechanics import faults
from clue_mechanics.conditions import is_shared
from clue_mechanics.limits import MAX_AMOUNT, PastLimit
from clue_mechanics.references import CounterName, DeckName
from clue_mechanics.steps.step import Step, Trait, WordStep, own_first
from clue_mechanics.tabletop import Doing, Me

_OWN = "mechanics.step.add.less", "mechanics.step.add.more"
_SHARED = "mechanics.step.add.shared_less", "mechanics.step.add.shared_more"


@frozen(field_transformer=own_first)
class DrawStep(Step):
    """I draw a card. I keep it, or else it is read out and its steps run at once."""

    verb = "draw"
    traits = Trait.DRAWS_A_CARD
    example = '"kit"'

    draw: DeckName = option(doc="Draw a card from a deck.")

    @property
    def deck(self) -> str:
        return self.draw

    def do_it(self, me: Me) -> Doing[None]:
        tabletop = me.tabletop
        if me.depth == Runaway.DRAWS.cut_short:
            raise PastLimit
        card = tabletop.take(self.draw)
        if card is None:
            yield me.tells("mechanics.cannot.draw", deck=self.draw)
        elif card.kind.keep:
            tabletop.kept[me.name].append(card)
            yield Draw(me.name, card.deck, card.name, keep=True)
        else:
            tabletop.in_play.append(card)
            yield Draw(me.name, card.deck, card.name)
            yield from card.kind.read_out(Me(me.name, tabletop, card.name, card, me.depth + 1))
            tabletop.put_away(card, "discards")

    def sentence(self, words: Wording) -> str:
        return words.say("mechanics.step.draw", deck=self.draw)


@frozen
class PutBackStep(WordStep):
    """This card is shuffled back into its deck, instead of being discarded."""

    verb = "put-back"
    traits = Trait.RETURNS_ITS_CARD
    needs_card = True

    def do_it(self, me: Me) -> Doing[None]:
        if me.card and me.card in me.tabletop.in_play:
            me.tabletop.put_away(me.card, "pile")
            yield me.tells("mechanics.put_back", card=me.card.name, deck=me.card.deck)

    def sentence(self, words: Wording) -> str:
        return words.say("mechanics.step.put_back")


@frozen
class RemoveStep(WordStep):
    """This card leaves the game, instead of being discarded."""

    verb = "remove"
    traits = Trait.REMOVES_ITS_CARD
    needs_card = True

    def do_it(self, me: Me) -> Doing[None]:
        if me.card and me.card in me.tabletop.in_play:
            me.tabletop.put_away(me.card, "box")
            yield me.tells("mechanics.removed", card=me.card.name)

    def sentence(self, words: Wording) -> str:
        return words.say("mechanics.step.remove")


@frozen(field_transformer=own_first)
class AddStep(Step):
    """My counters, or the table's, change by so much. None falls below 0."""

    verb = "add"
    traits = Trait.NONE
    example = "{ nerve = -5 }"

    add: Mapping[CounterName, int] = option(doc="Add to counters, or take from them.")

    @property
    def amounts(self) -> Mapping[str, int]:
        return self.add

    def do_it(self, me: Me) -> Doing[None]:
        for counter, amount in self.add.items():
            yield from me.adds(counter, amount)

    def sentence(self, words: Wording) -> str:
        told = []
        for counter, amount in self.add.items():
            less, more = _SHARED if is_shared(words, counter) else _OWN
            told.append(
                words.say(less if amount < 0 else more, counter=counter, amount=abs(amount))
            )
        return " ".join(told) or words.say("mechanics.nothing")

    def mistakes(self, ruleset: Ruleset) -> Iterator[Finding]:
        if not self.add:
            yield faults.ADDS_NOTHING.at(("add",))
        for counter, amount in self.add.items():
            if abs(amount) > MAX_AMOUNT:
                yield faults.ADDS_TOO_MUCH.at(("add", counter), limit=MAX_AMOUNT)
