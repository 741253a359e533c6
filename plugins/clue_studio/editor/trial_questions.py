"""The questions of "Try it", each as work for the lab, and its answer in an author's words."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from attrs import frozen

from clue_core import BadFile, ClueError, Ruleset, load_ruleset, plural
from clue_lab import Comparison, Variant, answer, compare
from clue_studio.drafting.balance.trial import by_lot, nearest_seats
from clue_studio.drafting.drafts import Data
from clue_studio.editor.trial_changes import changed, changes_to_try, numbers_to_try, rules_to_try
from clue_studio.editor.trials import SEED, BackgroundWork, balance
from clue_studio.editor.workspace import Workspace

MAX_GAMES, MAX_VERSIONS = 5000, 12
AS_IT_IS = "the edition as it is"
_MOST_SIZES = 6


@frozen
class TrialRequest:
    """What the page sends. Each kind of question reads its own part."""

    players: int
    games: int
    rule: str = ""
    changes: tuple[str, ...] = ()
    number: str = ""
    values: str = ""
    measure: str = "minutes"
    target: str = ""
    skill: bool = False


class TrialWork(NamedTuple):
    """A question in words, and the work that answers it."""

    title: str
    work: Callable[[BackgroundWork], Data]


def work_for(kind: str, asked: TrialRequest, workspace: Workspace) -> TrialWork:
    """Raises `ClueError` for a question that cannot be asked, before any game is played."""
    ruleset = workspace.playable(asked.players)
    if kind not in _QUESTIONS or not 1 <= asked.games <= MAX_GAMES:
        raise ClueError(f"A trial is one of the page's questions, of 1 to {MAX_GAMES:,} games.")
    return _QUESTIONS[kind](asked, ruleset, workspace)


def _balance(asked: TrialRequest, ruleset: Ruleset, workspace: Workspace) -> TrialWork:
    work = partial(balance, ruleset, workspace.plugins, asked.players, asked.games)
    return TrialWork(f"The balance with {plural(asked.players, 'player')}", work)


def _sizes(asked: TrialRequest, ruleset: Ruleset, workspace: Workspace) -> TrialWork:
    counts = ruleset.player_counts
    if len(counts) == 1:
        raise ClueError(f"This edition is always played by {counts[0]}.")
    sizes = sorted(
        {counts[round(n * (len(counts) - 1) / (_MOST_SIZES - 1))] for n in range(_MOST_SIZES)}
    )
    variants = [Variant(plural(n, "player"), by_lot(ruleset), workspace.plugins, n) for n in sizes]
    return TrialWork("Fairness at each size of table", _lab(variants, asked, ["fairness"]))


def _one_rule(asked: TrialRequest, ruleset: Ruleset, workspace: Workspace) -> TrialWork:
    revision = workspace.revision()
    without = changed(asked.rule, rules_to_try(revision), revision)
    variants = _variants({"the rule off": without, "the rule on": ruleset}, asked, workspace)
    return TrialWork(asked.rule, _lab(variants, asked, ["minutes"], in_detail=True))


def _several_changes(asked: TrialRequest, ruleset: Ruleset, workspace: Workspace) -> TrialWork:
    if not 1 <= len(asked.changes) < MAX_VERSIONS:
        raise ClueError(f"Tick from 1 to {MAX_VERSIONS - 1} changes.")
    rulesets = {AS_IT_IS: ruleset}
    for label in asked.changes:
        revision = workspace.revision()
        # It must read well after "with": "with no card “Gossip”", "with the house rule “Teams”".
        name = re.sub("^With ", "", re.sub("^Without (?:all )?(?:the )?", "no ", label))
        rulesets[name] = changed(label, changes_to_try(revision), revision)
    measures = [asked.measure, "lead"] if asked.skill else [asked.measure]
    return TrialWork(
        "The changes, best first", _lab(_variants(rulesets, asked, workspace), asked, measures)
    )


def _right_number(asked: TrialRequest, ruleset: Ruleset, workspace: Workspace) -> TrialWork:
    number = numbers_to_try(workspace.revision().ruleset).get(asked.number)
    if number is None:
        raise ClueError("This edition no longer has that number.")
    typed = list(filter(None, re.split(r"[,;\s]+", asked.values)))
    if not all(re.fullmatch("-?[0-9]{1,9}", it) for it in typed):
        raise ClueError("Give whole numbers to try, with commas between them, such as 4, 6, 8.")
    values = sorted({int(it) for it in typed})
    if not 2 <= len(values) <= MAX_VERSIONS:
        raise ClueError(f"Give from 2 to {MAX_VERSIONS} numbers to try.")
    if not re.fullmatch(r"[0-9]{1,4}([.,][0-9]+)?\s*%?", asked.target.strip()):
        raise ClueError("Give the figure that you want as a number, such as 20.")
    target = asked.target.strip(" %").replace(",", ".")
    rulesets = {}
    for value in values:
        try:
            rulesets[str(value)] = load_ruleset(
                workspace.file.path, settings=[number.setting(value)], plugins=workspace.plugins
            )
        except BadFile:
            raise ClueError(f"The edition cannot be played with {value} there.") from None
    unit = "" if asked.measure == "minutes" else "%"
    variants = _variants(rulesets, asked, workspace)
    return TrialWork(asked.number, _lab(variants, asked, [asked.measure], target + unit))


_QUESTIONS = {
    "balance": _balance,
    "sizes": _sizes,
    "lab": _one_rule,
    "changes": _several_changes,
    "number": _right_number,
}


def _variants(
    rulesets: dict[str, Ruleset], asked: TrialRequest, workspace: Workspace
) -> list[Variant]:
    """With a random first player, unless who begins is what is tried. Each seats what it can."""
    same_first = len({it.setup.first for it in rulesets.values()}) == 1
    return [
        Variant(
            name,
            by_lot(ruleset) if same_first else ruleset,
            workspace.plugins,
            nearest_seats(ruleset, asked.players),
        )
        for name, ruleset in rulesets.items()
    ]


def _lab(
    variants: Sequence[Variant],
    asked: TrialRequest,
    measures: Sequence[str],
    target: str | None = None,
    *,
    in_detail: bool = False,
) -> Callable[[BackgroundWork], Data]:
    def work(job: BackgroundWork) -> Data:
        comparison = compare(
            variants,
            games=asked.games,
            seed=SEED,
            measure=measures,
            target=target,
            on_progress=job.played,
        )
        return _report(comparison) | (_details(comparison) if in_detail else {})

    return work


def _report(comparison: Comparison) -> Data:
    found = answer(comparison)
    return {
        "cautions": [
            f"With {about}: {text}." if about else f"Take care: {text}."
            for about, text in found.cautions
        ],
        "answer": _for_an_author(" ".join(found.sentences)),
        "heads": [_for_an_author(_on_one_line(it.heading)) or "rank" for it in found.columns],
        "rows": [list(row) for row in zip(*(it.cells for it in found.columns), strict=True)],
        "key": _for_an_author(f"{found.played} {found.key}"),
    }


def _details(comparison: Comparison) -> Data:
    """What else one rule changes among casual players, and how often each rule is used."""
    people = comparison.tables[0]
    own = people.variants[1]
    if own.endless:
        return {}
    # The first of these is the answer, and the rest only repeat it or the seats.
    told_already = ("minutes", "turns", "rounds", "won", "players")
    clear = [it for it in people.differences if it.clear and it.measure not in told_already]
    return {
        "lines": [f"With it, {it.sentence}." for it in clear] + [*own.verdict],
        "fired": [
            [it.name, f"{it.fired:.2f}" if it.fired else "never"] for it in own.of_ended.rules
        ],
    }


def _on_one_line(heading: str) -> str:
    """Its second line either names a table of bots or goes on from the first."""
    return re.sub(r"\n(?=casual|careful)", ", ", heading.strip()).replace("\n", " ")


def _for_an_author(text: str) -> str:
    for ours, theirs in (("variant", "version"), ("Variant", "Version")):
        text = re.sub(rf"\b{ours}(?=s?\b)", theirs, text)
    return text.replace("are 95% intervals", "hold the true figure 19 times in 20")
