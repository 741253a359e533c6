"""Which house rules go with an edition and with one another, and why the rest do not."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from attrs import evolve

from clue_core import BadFile, Problem, Ruleset

# What to tell a host, by the code of a finding.
REASONS = {
    "board-empty": "lobby.unfit.needs_board",
    "key-needs-board": "lobby.unfit.needs_board",
    "plugin-needs-board": "lobby.unfit.needs_board",
    "rule-needs-board": "lobby.unfit.needs_board",
    "step-needs-board": "lobby.unfit.needs_board",
    "chooser-needs-one-card": "lobby.unfit.nothing_to_choose",
    "plugin-needs-one-card": "lobby.unfit.nothing_to_choose",
    "condition-never-met": "lobby.unfit.never",
    "moment-never-comes": "lobby.unfit.never",
    "square-not-corridor": "lobby.unfit.other_board",
    "too-few-cards": "lobby.unfit.too_few_cards",
    "max-players-below-min": "lobby.unfit.players",
    "too-many-teams": "lobby.unfit.teams",
}
OTHER_REASON = "lobby.unfit.other"
ALREADY = "lobby.unfit.already"
REPLACED = "lobby.unfit.replaced"
IDLES_EDITION = "lobby.unfit.idles_edition"

# Gives the edition with some house rules on top, and passes on each warning.
Loader = Callable[[Sequence[str], Callable[[Problem], object]], Ruleset]


class _Loaded(NamedTuple):
    ruleset: Ruleset | None  # None if one of the problems is an error.
    problems: Sequence[Problem]


class HouseRules:
    """The rules that a host has ticked, tried on an edition one after another.

    `unfit` and `cautions` have the id of a sentence, by rule. `ruleset` has the rules that fit.
    """

    def __init__(self, load: Loader, ticked: Sequence[str]) -> None:
        """Raises `BadFile` if the edition itself cannot be loaded."""
        self.unfit: dict[str, str] = {}
        self.cautions: dict[str, str] = {}
        self._load, self._ticked = load, ticked
        self._fitting: list[str] = []
        self._warnings: list[Problem] = []
        self.ruleset = load((), self._warnings.append)
        self._edition = self.ruleset
        for rule in ticked:
            self._tick(rule)
        for rule in self._fitting[:-1]:  # A later one may have changed all of its keys again.
            others = [it for it in self._fitting if it != rule]
            if _plays_alike(self._loaded(others).ruleset, self.ruleset):
                self.unfit[rule], self._fitting = REPLACED, others

    def try_others(self, rules: Sequence[str]) -> None:
        """Also find which of the rules that are not ticked could not be."""
        for rule in rules:
            if rule not in self._ticked:
                unfit = self._judge(rule, self._loaded([*self._fitting, rule]))
                if rule in unfit:
                    self.unfit[rule] = unfit[rule]

    def _tick(self, rule: str) -> None:
        loaded = self._loaded([*self._fitting, rule])
        unfit = self._judge(rule, loaded)
        self.unfit |= unfit
        if rule in unfit:
            return
        if unfit:  # It has put earlier rules out of work.
            self._fitting = [it for it in self._fitting if it not in unfit]
            self._warnings = []
            self.ruleset = self._load(self._fitting, self._warnings.append)
            self._tick(rule)
            return
        if self._new(loaded.problems):
            self.cautions[rule] = IDLES_EDITION
        assert loaded.ruleset
        self._fitting.append(rule)
        self.ruleset, self._warnings = loaded.ruleset, list(loaded.problems)

    def _judge(self, added: str, loaded: _Loaded) -> dict[str, str]:
        """The rules that are at fault once one more is added. A warning is enough."""
        unfit: dict[str, str] = {}
        for problem in self._new(loaded.problems):
            source, reason = Path(problem.file).stem, REASONS.get(problem.code or "", OTHER_REASON)
            if source in (*self._fitting, added):
                unfit.setdefault(source, reason)
            elif not problem.warning:  # The edition was sound without it.
                unfit.setdefault(added, reason)
        if _plays_alike(loaded.ruleset, self.ruleset):
            is_editions = _plays_alike(self._loaded([added]).ruleset, self._edition)
            unfit.setdefault(added, ALREADY if is_editions else REPLACED)
        return unfit

    def _new(self, problems: Sequence[Problem]) -> list[Problem]:
        return [problem for problem in problems if problem not in self._warnings]

    def _loaded(self, rules: Sequence[str]) -> _Loaded:
        warnings: list[Problem] = []
        try:
            return _Loaded(self._load(rules, warnings.append), warnings)
        except BadFile as error:
            return _Loaded(None, error.problems)


def _plays_alike(one: Ruleset | None, other: Ruleset) -> bool:
    return one is not None and evolve(one, description=other.description) == other
