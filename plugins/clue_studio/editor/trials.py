"""Games that bots play in the background: the board's balance, and what one rule does."""

import re
import threading
from collections.abc import Callable
from typing import Any

import clue_drawing
from clue_core import ClueError, Plugins, Ruleset
from clue_lab import Summary, Variant, compare
from clue_mechanics import mechanics_of
from clue_studio.drafting.balance.figures import Figures
from clue_studio.drafting.balance.findings import findings, verdict
from clue_studio.drafting.balance.trial import Budget, Trial, by_lot, play
from clue_studio.drafting.drafts import Data
from clue_studio.editor.document import value_at
from clue_studio.editor.edits import Edit
from clue_studio.editor.house_rule_edits import (
    HouseRule,
    classic_switches,
    house_rules_on,
    switches_of,
)
from clue_studio.editor.key_edits import Put, Remove
from clue_studio.editor.revision import Revision

SEED = "studio"
BATCH = 10  # Games between two reports of progress.

_CELL = re.compile(r" \(at row \d+, column \d+\)")  # The heat map has no numbers on its edges.


class Stopped(Exception):
    """The author has stopped a job."""


class BackgroundWork:
    """Work on a thread of its own, which calls `played` as it goes and returns a report."""

    def __init__(self, version: str, total: int, work: Callable[["BackgroundWork"], Data]) -> None:
        self.total, self._done, self._stopping = total, 0, False
        self._outcome: Data = {"version": version}
        self._thread = threading.Thread(target=self._run, args=[work], daemon=True)
        self._thread.start()

    def played(self, done: int) -> None:
        """Note how many games are done. Raises `Stopped` if no more are wanted."""
        self._done = done
        if self._stopping:
            raise Stopped

    def stop(self) -> None:
        self._stopping = True

    def wait(self) -> None:
        """Give the lab's processes a few seconds to end."""
        self._thread.join(5)

    def progress(self) -> Data:
        """How far it is, and at the end its `report` or its `error`."""
        running = self._thread.is_alive()
        return {"running": running, "done": self._done, "total": self.total} | self._outcome

    def _run(self, work: Callable[["BackgroundWork"], Data]) -> None:
        try:
            self._outcome |= {"report": work(self)}
        except Stopped:
            pass
        except ClueError as error:
            self._outcome |= {"error": str(error)}


def balance(ruleset: Ruleset, plugins: Plugins, players: int, job: BackgroundWork) -> Data:
    """The findings of `clue balance`, with its heat map."""
    figures = Figures(Trial(ruleset, players))
    for done in range(0, job.total, BATCH):
        job.played(done)
        play(figures.trial, plugins, f"{SEED} {done}", Budget(min(BATCH, job.total - done)))
    told = [
        {"fault": fault, "text": _CELL.sub("", f"{it.text} {it.advice}" if fault else it.text)}
        for it in findings(figures, figures)
        for fault in [it.measure in figures.faults]
    ]
    heat = ruleset.layout and clue_drawing.board_svg(ruleset, {}, heat=figures.heat)
    return {"verdict": verdict(figures), "findings": told, "heat": heat}


def rules_to_try(revision: Revision) -> dict[str, Edit]:
    """Each rule in which an edition differs from classic, with the edit that takes it away."""
    ruleset = revision.ruleset
    edits: dict[str, Edit] = {}
    for part in mechanics_of(ruleset).parts():
        edits[f"The {part.kind} “{part.name}”"] = Remove(part.key)
    if len(powers := mechanics_of(ruleset).powers) > 1:
        edits["All the powers"] = _Several([Remove(("powers", name)) for name in powers])
    usual, data = classic_switches(), ruleset.to_data()
    for name in house_rules_on(revision):
        edits[f"The house rule “{name.replace('-', ' ').capitalize()}”"] = HouseRule(name, False)
        usual = {
            at: it for at, it in usual.items() if at not in switches_of(name, revision.plugins)
        }
    for path, default in usual.items():
        if (value := value_at(data, path)) != default and path != ("setup", "detectives"):
            name = ", ".join(map(str, path)).replace("_", " ").capitalize()
            edits[f"{name}: {_in_words(value)}"] = Put(path, default)
    return edits


def _in_words(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ", ".join(value) if isinstance(value, list | dict) else str(value)


class _Several:
    def __init__(self, edits: list[Edit]) -> None:
        self._edits = edits

    def apply(self, revision: Revision) -> None:
        for edit in self._edits:
            edit.apply(revision)


def without(rule: str, revision: Revision) -> Ruleset:
    """The edition with one rule taken away. The file stays as it is."""
    edits = rules_to_try(revision)
    if rule not in edits:
        raise ClueError("This edition no longer has that rule.")
    edits[rule].apply(revision)
    if not all(problem.warning for problem in revision.draft.problems):
        raise ClueError("Other rules need this one, so the edition cannot be played without it.")
    return revision.ruleset


def effect_of(
    rule: str,
    rulesets: tuple[Ruleset, Ruleset],
    plugins: Plugins,
    players: int,
    job: BackgroundWork,
) -> Data:
    """The lab's comparison of the same games without a rule and with it."""
    rows = iter(range(2 * job.total))
    if rulesets[0].setup.first == rulesets[1].setup.first:  # Unless that is the rule to measure.
        rulesets = by_lot(rulesets[0]), by_lot(rulesets[1])
    variants = [
        Variant(it, ruleset, plugins)
        for it, ruleset in zip(("Without it", "With it"), rulesets, strict=True)
    ]
    comparison = compare(
        variants, players, job.total, seed=SEED, on_game=lambda _: job.played(next(rows) // 2)
    )
    measures: dict[str, Callable[[Summary], str]] = {
        "Turns in a game": lambda it: f"{it.turns.mean:.1f}",
        "Minutes for people, roughly": lambda it: f"{it.minutes.mean:.0f}" if it.minutes else "",
        "Suggestions in a game": lambda it: f"{it.suggestions:.1f}",
        "Turns that are only walking": lambda it: f"{it.walking_share:.0%}",
        "Games that the first player wins": lambda it: f"{it.seats[0].win_rate:.0%}",
    }
    own = comparison.variants[1]
    # The players are all one bot, so the differences between them only repeat those of the seats.
    clear = [it for it in comparison.differences if it.clear and it.measure != "players"]
    changes = clear or [it for it in comparison.differences if it.measure == "turns"]
    return {
        "title": rule,
        "cautions": own.notes,
        "rows": [[what, *map(told, comparison.variants)] for what, told in measures.items()],
        "lines": [f"With it, {it.sentence}." for it in changes] + [*own.verdict],
        "fired": [[it.name, f"{it.fired:.2f}" if it.fired else "never"] for it in own.rules],
    }
