"""A rule that needs a player's decision is a generator: it yields a question, and is sent a legal
answer.
"""

from collections.abc import Callable, Generator
from typing import TypeAlias, TypeVar, cast

from clue_core.engine.actions import Action, Choose, Question, Show, TimeOut
from clue_core.engine.events import TimedOut
from clue_core.engine.rule_plugins import RulePlugins
from clue_core.engine.state import Moment, State
from clue_core.reading.kinds import Suspect

T = TypeVar("T")
Play: TypeAlias = Generator[Question, Action, T]
# Gives a player the chance to act out of turn, and says whether they refused what was to come.
Interrupt: TypeAlias = Callable[[Suspect, Moment], Play[bool]]


def decide(state: State, plugins: RulePlugins, question: Question) -> Play[str]:
    """Have a player pick one of the options of a `show` or a `choose`.

    Chance picks for a dummy (rule 27), and for a person whose time is up (rule 24).
    """
    question = plugins.narrowed(question)
    [options] = question.actions.values()
    if question.player not in state.dummies:
        answer = yield question
        if not isinstance(answer, TimeOut):
            return answer.card if isinstance(answer, Show) else cast(Choose, answer).option
        if question.secret:
            return str(options[-1])
        state.events.append(TimedOut(question.player, answer.clock))
    return str(state.stream("pick").choice(options))
