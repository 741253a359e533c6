"""A counter as a player reads it: how much, out of how much, and what it leads to."""

from attrs import frozen

from clue_core import Wording
from clue_mechanics import CounterGoal, counter_after, counter_goals

_NO_GOAL = CounterGoal(None, "")  # That of a Python plugin's counter.
_PLURAL_ENDINGS = {"fr": ("s", "x"), "es": ("s",), "de": ("e", "n", "r", "s")}


@frozen
class Gauge:
    """One counter of a player, or of the table."""

    name: str
    value: int
    limit: int | None  # The value that it is counting up to, if that decides something.
    label: str  # "3 of 8 whistles"
    leads_to: str  # "" if nothing hangs on it.


def gauge(words: Wording, counter: str, value: int) -> Gauge:
    """A counter at some value."""
    goal = words.ruleset.derived(counter_goals).get(counter, _NO_GOAL)
    limit = goal.limit if goal.limit and value <= goal.limit else None
    label = so_much(words, counter, value)
    if limit:
        named = counter_after(words, limit, counter)
        label = words.say("seat.amount.of", amount=value, limit=limit, counter=named)
    return Gauge(counter, value, limit, label, goal.text)


def so_much(words: Wording, counter: str, amount: int) -> str:
    """Such as "4 warmth" or "1 key"."""
    if amount == 1 and counter.endswith(_PLURAL_ENDINGS.get(words.language, ())):
        return words.say("seat.amount.one", counter=counter)
    return words.say("seat.amount", amount=amount, counter=counter_after(words, amount, counter))
