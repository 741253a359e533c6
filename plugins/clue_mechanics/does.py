"""Reads what an option or an offer says that it does."""

from typing import Any

from clue_core import ClueError, Ruleset, read_data
from clue_mechanics.steps.step import Step, every_step
from clue_mechanics.steps.vocabulary import Steps, as_steps


def read_steps(does: Any, ruleset: Ruleset) -> tuple[Step, ...] | None:
    """The steps of a `does` list, or None if it is not one. Any plugin may have written it."""
    try:
        known, key = ruleset.derived(_nothing_read), repr(does)
        if key not in known:
            if len(known) > 10_000:
                known.clear()
            known[key] = None
            steps = as_steps(read_data(does, Steps, ruleset))
            if all(
                mistake.warning for step in every_step(steps) for mistake in step.mistakes(ruleset)
            ):
                known[key] = steps
        return known[key]
    except (ClueError, TypeError, RecursionError):  # Such as a number for a key, or no end.
        return None


def _nothing_read(_: Ruleset) -> dict[str, tuple[Step, ...] | None]:
    return {}
