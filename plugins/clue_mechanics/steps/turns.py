"""Steps that give and take turns, and that end the game for one player or for all."""

from attrs import frozen

from clue_core import (
    AllLose,
    Eliminate,
    EndGame,
    ExtraSuggestion,
    ExtraTurn,
    Runaway,
    SkipTurn,
    Wording,
)
from clue_mechanics.steps.moving import on_my_turn
from clue_mechanics.steps.step import Trait, WordStep
from clue_mechanics.tabletop import Doing, Me


@frozen
class SuggestStep(WordStep):
    """I may make one more suggestion this turn, in the room where I stand. It costs no move."""

    verb = "suggest"
    traits = Trait.NONE
    needs_turn = True

    def do_it(self, me: Me) -> Doing[None]:
        if me.on_turn:
            me.tabletop.within(Runaway.AGAIN, me.tabletop.turns)
        yield from on_my_turn(me, ExtraSuggestion(), "mechanics.cannot.suggest")

    def sentence(self, words: Wording) -> str:
        return words.say("mechanics.step.suggest")


@frozen
class ExtraTurnStep(WordStep):
    """I take another turn as soon as this one ends."""

    verb = "extra-turn"
    traits = Trait.GIVES_A_TURN

    def do_it(self, me: Me) -> Doing[None]:
        me.tabletop.within(Runaway.EXTRA_TURNS, me.game.round)
        yield me.tells("mechanics.cannot.play") if me.is_out else ExtraTurn(me.name)

    def sentence(self, words: Wording) -> str:
        return words.say("mechanics.step.extra_turn")


@frozen
class MissTurnStep(WordStep):
    """I miss my next turn."""

    verb = "miss-turn"
    traits = Trait.TAKES_A_TURN_AWAY

    def do_it(self, me: Me) -> Doing[None]:
        yield me.tells("mechanics.cannot.play") if me.is_out else SkipTurn(me.name)

    def sentence(self, words: Wording) -> str:
        return words.say("mechanics.step.miss_turn")


@frozen
class OutStep(WordStep):
    """I am out. I do not see the envelope, and I still answer suggestions."""

    verb = "out"
    traits = Trait.PUTS_OUT

    def do_it(self, me: Me) -> Doing[None]:
        yield me.tells("mechanics.cannot.play") if me.is_out else Eliminate(me.name)

    def sentence(self, words: Wording) -> str:
        return words.say("mechanics.step.out")


@frozen
class WinStep(WordStep):
    """I win, with my team. Under a `who` of several, they win together."""

    verb = "win"
    traits = Trait.ENDS_THE_GAME

    def do_it(self, me: Me) -> Doing[None]:
        yield EndGame(me.name)

    def sentence(self, words: Wording) -> str:
        if words.ruleset.ending.most:  # The points decide, whoever ends the game.
            return words.say("mechanics.step.end")
        return words.say(
            "mechanics.step.win_team" if words.ruleset.setup.teams else "mechanics.step.win"
        )


@frozen
class EndStep(WordStep):
    """The game ends. Nobody wins, unless `ending.most` says who."""

    verb = "end"
    traits = Trait.ENDS_THE_GAME

    def do_it(self, me: Me) -> Doing[None]:
        yield EndGame()

    def sentence(self, words: Wording) -> str:
        return words.say(
            "mechanics.step.end" if words.ruleset.ending.most else "mechanics.step.all_lose"
        )


@frozen
class AllLoseStep(WordStep):
    """The game ends, and nobody wins, whatever the points."""

    verb = "all-lose"
    traits = Trait.ENDS_THE_GAME

    def do_it(self, me: Me) -> Doing[None]:
        yield AllLose()

    def sentence(self, words: Wording) -> str:
        return words.say("mechanics.step.all_lose")
