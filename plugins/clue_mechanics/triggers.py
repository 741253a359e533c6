"""What sets a rule off: one class for each value of `on`."""

import operator
from collections.abc import Mapping
from functools import reduce
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal, TypeAlias

from attrs import frozen

from clue_core import Mark, Room, Ruleset, Wording, option
from clue_mechanics.conditions import is_shared
from clue_mechanics.references import CounterName, FaceName, MarkName
from clue_mechanics.verbs import by_verb

_NO_BOARD = "this game has no board"


def moving_dice(ruleset: Ruleset) -> tuple[int, ...]:
    """The sides of each die that is thrown to move. A fixed roll, such as "9", has none."""
    movement = ruleset.movement
    return () if movement.dice.isdigit() else movement.dice_sides


@frozen
class RuleTrigger:
    """The moment at which a rule fires."""

    verb: ClassVar[str]
    example: ClassVar[str]  # The value of its verb, for the manual. A word needs none.
    is_word: ClassVar[bool] = True  # Written as a word, and not as a table.
    needs_board: ClassVar[bool] = False
    needs_suggestions: ClassVar[bool] = False

    @property
    def values(self) -> tuple[str | int | None, ...]:
        """The faces, marks, rooms or counters that it waits for."""
        return (None,)

    def told(self, words: Wording, steps: str) -> str:
        """Some sentences, with the moment at which they apply."""
        return words.say(f"mechanics.on.{self.verb.replace('-', '_')}", steps=steps)

    def never(self, ruleset: Ruleset) -> str | None:
        """Why the rules of the game rule it out, if they do."""
        if self.needs_suggestions and not ruleset.suggestion.allowed:
            return "nobody suggests in this game"
        return _NO_BOARD if self.needs_board and not ruleset.board else None


@frozen
class OnSetup(RuleTrigger):
    """Once, as the game begins, with the first player as me."""

    verb = "setup"


@frozen
class OnStart(RuleTrigger):
    """For each player as the game begins, after the rules on `"setup"`."""

    verb = "start"


@frozen
class OnTurn(RuleTrigger):
    """As my turn begins."""

    verb = "turn"


@frozen
class OnDoubles(RuleTrigger):
    """I roll two or more moving dice, and they are all alike."""

    verb = "doubles"
    needs_board = True

    def never(self, ruleset: Ruleset) -> str | None:
        too_few = len(moving_dice(ruleset)) < 2
        return super().never(ruleset) or ("doubles need two moving dice" if too_few else None)


@frozen
class OnDie(RuleTrigger):
    """Any of my moving dice shows this. It fires once for a roll."""

    verb = "die"
    example = "1"
    is_word = False
    needs_board = True

    die: Annotated[tuple[int, ...], Mark.ONE_OR_MORE] = option(doc="A moving die shows a number.")

    @property
    def values(self) -> tuple[int, ...]:
        return self.die

    def told(self, words: Wording, steps: str) -> str:
        return words.say("mechanics.on.die", numbers=list(map(str, self.die)), steps=steps)

    def never(self, ruleset: Ruleset) -> str | None:
        sides = max(moving_dice(ruleset), default=0)
        if any(1 <= number <= sides for number in self.die):
            return super().never(ruleset)
        return f'no die of "{ruleset.movement.dice}" shows {" or ".join(map(str, self.die))}'


@frozen
class OnFace(RuleTrigger):
    """A further die shows this. It fires once for a roll."""

    verb = "face"
    example = '"raven"'
    is_word = False

    face: Annotated[tuple[FaceName, ...], Mark.ONE_OR_MORE] = option(
        doc="A further die shows a face."
    )

    @property
    def values(self) -> tuple[str, ...]:
        return self.face

    def told(self, words: Wording, steps: str) -> str:
        return words.say("mechanics.on.face", faces=self.face, steps=steps)


@frozen
class OnLand(RuleTrigger):
    """My walk ends on a square with this mark."""

    verb = "land"
    example = '"star"'
    is_word = False
    needs_board = True

    land: Annotated[tuple[MarkName, ...], Mark.ONE_OR_MORE] = option(doc="A walk ends on a mark.")

    @property
    def values(self) -> tuple[str, ...]:
        return self.land

    def told(self, words: Wording, steps: str) -> str:
        return words.say("mechanics.on.land", marks=self.land, steps=steps)


@frozen
class OnPass(RuleTrigger):
    """My walk ends on this mark, or some legal walk to its end crosses one. Once a move."""

    verb = "pass"
    example = '"star"'
    is_word = False
    needs_board = True

    pass_: Annotated[tuple[MarkName, ...], Mark.ONE_OR_MORE] = option(
        doc="A walk crosses a mark, or ends on one."
    )

    @property
    def values(self) -> tuple[str, ...]:
        return self.pass_

    def told(self, words: Wording, steps: str) -> str:
        return words.say("mechanics.on.pass", marks=self.pass_, steps=steps)


@frozen
class OnEnter(RuleTrigger):
    """I come to rest in one of these rooms, or `"any"`, on my turn, by any means."""

    verb = "enter"
    example = '["Hall", "Study"]'
    is_word = False
    needs_board = True

    enter: Annotated[tuple[Literal["any"] | Room, ...], Mark.ONE_OR_MORE] = option(
        doc="A player enters a room."
    )

    @property
    def values(self) -> tuple[str, ...]:
        return self.enter

    def told(self, words: Wording, steps: str) -> str:
        if "any" in self.enter:
            return words.say("mechanics.on.enter_any", steps=steps)
        return words.say("mechanics.on.enter", rooms=self.enter, steps=steps)


@frozen
class OnPassage(RuleTrigger):
    """I take a secret passage instead of rolling."""

    verb = "passage"

    def never(self, ruleset: Ruleset) -> str | None:
        layout = ruleset.layout
        some = layout and ruleset.movement.passages and any(layout.passages.values())
        return None if some else "this game has no secret passage"


@frozen
class OnSummoned(RuleTrigger):
    """My token is fetched by another player."""

    verb = "summoned"
    needs_board = True


@frozen
class OnDisproved(RuleTrigger):
    """My suggestion has been answered, and somebody disproved it."""

    verb = "disproved"
    needs_suggestions = True


@frozen
class OnUndisproved(RuleTrigger):
    """My suggestion has been answered, and nobody disproved it."""

    verb = "undisproved"
    needs_suggestions = True


@frozen
class OnWrongAccusation(RuleTrigger):
    """My accusation was wrong. The rule runs for me even if that put me out."""

    verb = "wrong-accusation"

    def never(self, ruleset: Ruleset) -> str | None:
        ends = ruleset.accusation.wrong == "game-over" and not ruleset.plugins
        return "a wrong accusation ends the game" if ends else None


@frozen
class OnRightAccusation(RuleTrigger):
    """My accusation was right. The rule runs before the game ends."""

    verb = "right-accusation"


@frozen
class OnZero(RuleTrigger):
    """My counter falls to 0, or the table's does during my turn."""

    verb = "zero"
    example = '"nerve"'
    is_word = False

    zero: Annotated[tuple[CounterName, ...], Mark.ONE_OR_MORE] = option(doc="A counter falls to 0.")

    @property
    def values(self) -> tuple[str, ...]:
        return self.zero

    def told(self, words: Wording, steps: str) -> str:
        shared = any(is_shared(words, counter) for counter in self.zero)
        sentence = "mechanics.on.zero_shared" if shared else "mechanics.on.zero"
        return words.say(sentence, counters=self.zero, steps=steps)


TRIGGERS: Mapping[str, type[RuleTrigger]] = by_verb(RuleTrigger, globals())

if TYPE_CHECKING:
    On: TypeAlias = str | RuleTrigger
else:  # The same, spelt out for the ruleset's checker: one of the words, or one of the tables.
    _WORDS = Literal[tuple(word for word, cls in TRIGGERS.items() if cls.is_word)]
    _WRITTEN = reduce(operator.or_, [cls for cls in TRIGGERS.values() if not cls.is_word], _WORDS)
    On = Annotated[_WRITTEN, Mark.WHOLE]
