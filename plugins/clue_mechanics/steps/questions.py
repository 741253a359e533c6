"""Steps that ask for cards, and that refuse to answer."""

from typing import Annotated, get_args

from attrs import frozen

from clue_core import AskFor, Card, Decline, Mark, Player, Wording, option
from clue_mechanics.limits import MAX_CARDS_ASKED
from clue_mechanics.steps.step import Others, Step, Trait, WordStep, own_first, players_named
from clue_mechanics.tabletop import Doing, Me


@frozen(field_transformer=own_first)
class AskStep(Step):
    """I name some cards, of any kinds, and am answered as for a suggestion."""

    verb = "ask"
    traits = Trait.SHOWS_A_CARD
    example = '"rivals"'

    ask: Others | Player = option(doc="Ask for cards.")
    cards: int = option(2, "How many I name.", low=1, high=MAX_CARDS_ASKED)
    naming: Annotated[tuple[Card, ...], Mark.ONE_OR_MORE] = option(
        (), "Certain cards that are among them."
    )

    def do_it(self, me: Me) -> Doing[None]:
        game = me.game
        asked = [it for it in players_named(me, self.ask, game.players) if it != me.name]
        if game.asking or not asked:
            yield me.tells("mechanics.cannot.ask" if asked else "mechanics.cannot.who")
            return
        whom = self.ask
        if whom == "chosen-rival":
            does = {rival: [self._data(rival, self.naming)] for rival in asked}
            whom = yield from me.picks("mechanics.ask.ask", does)
            asked = [whom]
        named, deck = list(dict.fromkeys(self.naming)), game.ruleset.cards.all
        while len(named) < min(self.cards, len(deck)):
            does = {card: [self._data(whom, (*named, card))] for card in deck if card not in named}
            named.append((yield from me.picks(self._question(me, named), does, cards=named)))
        yield AskFor(me.name, named, asked)

    def _data(self, whom: str, naming: tuple[Card, ...]) -> dict[str, object]:
        return {"ask": whom, "cards": self.cards, "naming": list(naming)}

    def _question(self, me: Me, named: list[Card]) -> str:
        if named:
            return "mechanics.ask.ask_more"
        ranked = self.cards > 1 and me.game.ruleset.disproval.ranked
        return "mechanics.ask.ask_first" if ranked else "mechanics.ask.ask_card"

    def sentence(self, words: Wording) -> str:
        count = max(self.cards, len({*self.naming}))
        told = [words.say("mechanics.step.ask", count=count)]
        if self.naming:
            told.append(words.say("mechanics.step.ask.naming", cards=self.naming))
        kind = self.ask.replace("-", "_") if self.ask in get_args(Others) else "player"
        told.append(words.say(f"mechanics.step.ask.{kind}", player=self.ask))
        return " ".join(told)


@frozen
class DeclineStep(WordStep):
    """I openly give no answer, and the asking goes on. It is for `when = "asked"`."""

    verb = "decline"
    traits = Trait.NONE
    needs_moment = "asked"

    def do_it(self, me: Me) -> Doing[None]:
        yield Decline(me.name)

    def sentence(self, words: Wording) -> str:
        return words.say("mechanics.step.decline")
