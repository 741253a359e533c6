"""`simulate` and `compare`, for Python and for the commands of the same names."""

import signal
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from secrets import token_hex
from typing import Final, Literal, TypedDict, Unpack

import attrs

from clue_core import BadName, Plugins, Ruleset, needs_extra, printable
from clue_lab.comparison import Comparison, judge
from clue_lab.experiment import Experiment, Played
from clue_lab.measures import FIRED, LEAD, Measure, measure_named
from clue_lab.pairing import Pairing
from clue_lab.pool import LocalPool, Pool, usable_cores
from clue_lab.records import Records
from clue_lab.row import Row
from clue_lab.run import Run
from clue_lab.summary import Summary
from clue_lab.target_search import TargetSearch
from clue_lab.variants import Base, Variant

GAMES, MAX_GAMES = 1000, 10**9
MAX_JOBS = 256
TIMEOUT = 30  # Seconds, as for an outside program.
FEW_GAMES = 30
AUTO: Final = "auto"
AUTO_DOUBT, AUTO_STEP, AUTO_MOST = 0.02, 100, 20_000  # Looked at after every step of games.
_SELDOM = 0.25  # Of the games. A rule that changes fewer has little to show.
_ECHO = 1  # Seconds in which more interrupts are the same one: `timeout -s INT` sends two.


class Interrupted(KeyboardInterrupt):
    """Ctrl-C, with the games done so far. `so_far.variants[0]` is what `simulate` would give."""

    def __init__(self, so_far: Comparison) -> None:
        super().__init__()
        self.so_far = so_far


class _RunKeywords(TypedDict, total=False):
    """The keywords that `simulate` passes on to `compare`."""

    seed: str | int | None
    jobs: int | None
    programs: Mapping[str, str] | None
    on_game: Callable[[Row], object] | None
    records: str | Path | None
    scheduler: str | None
    timeout: float
    seconds: Mapping[str, float] | None
    max_games: int


def simulate(
    ruleset: Ruleset | str | Path = "classic",
    players: str | int | Sequence[str] | None = None,
    games: int | Literal["auto"] = GAMES,
    *,
    plugins: Plugins | Iterable[str | Path] | None = None,
    **keywords: Unpack[_RunKeywords],
) -> Summary:
    """Play a `Ruleset`, or one variant as typed, many times. The keywords are as in `compare`."""
    plugins, size = _loaded(plugins), None
    if not isinstance(ruleset, Ruleset):
        [typed] = Base(plugins=plugins).variants([str(ruleset)])
        ruleset, plugins, size = typed.ruleset, typed.plugins, typed.players
    variant = Variant(ruleset.name, ruleset, plugins, size)
    return compare([variant], players, games, **keywords).variants[0]


def compare(
    variants: Sequence[Variant | str | Path],
    players: str | int | Sequence[str] | None = None,
    games: int | Literal["auto"] = GAMES,
    *,
    plugins: Plugins | Iterable[str | Path] | None = None,
    seed: str | int | None = None,
    jobs: int | None = None,
    programs: Mapping[str, str] | None = None,
    on_game: Callable[[Row], object] | None = None,
    records: str | Path | None = None,
    scheduler: str | None = None,
    timeout: float = TIMEOUT,
    seconds: Mapping[str, float] | None = None,
    max_games: int = AUTO_MOST,
    measure: str | Sequence[str] = "turns",
    target: str | float | None = None,
    on_progress: Callable[[int, int], object] | None = None,
    on_given_up: Callable[[str], object] | None = None,
) -> Comparison:
    """Play the same games in each variant, and set the others against the first.

    A variant is a `Variant`, or what `clue compare` takes, which is loaded with `plugins`.
    `programs` has the command of each outside bot by name, and the other keywords are as the
    command's flags. `on_game` gets each row, game by game and in the order of the variants.
    `on_progress` gets how many games are done at all tables, and how many are known to follow.
    `on_given_up` gets the caution about a variant whose games do not end, while others play on.
    Raises `PluginError` if a bot or plugin fails, and `Interrupted` on Ctrl-C.
    """
    auto, most = (True, max_games) if games == AUTO else (False, games)
    _check(variants, most, jobs, timeout)
    typed = [str(it) for it in variants if not isinstance(it, Variant)]
    built = iter(Base(plugins=_loaded(plugins)).variants(typed))
    chosen = [it if isinstance(it, Variant) else next(built) for it in variants]
    names = [measure] if isinstance(measure, str) else measure or ["turns"]
    measures = list({it.name: it for it in (measure_named(n, chosen) for n in names)}.values())
    aim = None if target is None else measures[0].target(target)
    if aim is not None and (auto or most < 2):
        raise BadName("a target shares out the games itself: give their number, 2 or more.")
    experiment = Experiment.checked(
        chosen,
        _as_flag(players),
        programs or {},
        token_hex(16) if seed is None else str(seed),
        recorded=records is not None,
        seconds=seconds,
        for_skill=LEAD in measures,
    )
    if LEAD in measures and all(len({it.name for it in arm.seats}) == 1 for arm in experiment.arms):
        raise BadName("lead is a stronger bot's edge, so it needs two kinds of bot at the table.")
    folder = None if records is None else Records(Path(records), experiment, most)

    def on_played(played: Played, to_come: int) -> None:
        if on_progress:
            on_progress(sum(it.games for it in run.totals), to_come)
        if on_given_up and to_come and (caution := _given_up(run, played.arm)):
            on_given_up(caution)
        if not experiment.arms[played.arm].casual:
            if folder:
                folder.keep(played)
            if on_game:
                on_game(played.row)

    pool = _pool(experiment, timeout, min(jobs or usable_cores(), most), scheduler)
    counted = [it.name for it in measures if it.key == FIRED]
    with _ctrl_c_noted() as pressed, closing(pool):
        run, best = Run(experiment, pool, counted, on_played, pressed.is_set), None
        if aim is None:
            arms = range(len(experiment.arms))
            run.play(range(1, most + 1), arms, lambda game: auto and _is_known(run, game))
        else:
            best = TargetSearch(run, measures[0]).nearest(aim, most)
    if not run.totals[0].games:
        raise KeyboardInterrupt
    comparison = _judged(run, measures, most, auto=auto, interrupted=pressed.is_set())
    comparison = attrs.evolve(comparison, best=best)
    if pressed.is_set():
        raise Interrupted(comparison)
    return comparison


def _given_up(run: Run, index: int) -> str | None:
    """The caution about an arm, if its games do not end and those of another do."""
    if not run.totals[index].troubles.endless or all(it.troubles.endless for it in run.totals):
        return None
    arm, experiment = run.experiment.arms[index], run.experiment
    tables = experiment.arms_of(index - experiment.first_of(index))
    about = arm.variant.name
    if not all(run.totals[it].troubles.endless for it in tables):
        about += ", casual table" if arm.casual else ", careful table"
    return printable(f"Caution ({about}): {run.totals[index].troubles.not_ending()}.")


def _doubt(run: Run) -> float:
    return max((it.doubt for it in run.totals if not it.troubles.endless), default=0)


def _is_known(run: Run, game: Mapping[int, Played]) -> bool:
    is_time = any(it.row.game % AUTO_STEP == 0 for it in game.values())
    return is_time and _doubt(run) <= AUTO_DOUBT


def _judged(
    run: Run, measures: Sequence[Measure], most: int, *, auto: bool, interrupted: bool
) -> Comparison:
    summaries = []
    for arm, totals in enumerate(run.totals):
        notes = [*run.experiment.notes(arm)]
        if not totals.troubles.endless:
            if interrupted:
                notes.append(f"interrupted: these are the first {totals.games:,} of {most:,} games")
            notes += _notes(totals.games, run.pairings.get(arm), arm in run.unseeded)
            if auto and not interrupted:
                notes.append(_why_it_stopped(totals.games, _doubt(run)))
        summaries.append(totals.summary(notes))
    count, pairings = len(run.experiment.variants), list(run.pairings.values())
    careful, casual = summaries[:count], summaries[count:]
    if not casual:
        return judge(careful, pairings, measures)
    both = [attrs.evolve(it, casual=twin) for it, twin in zip(careful, casual, strict=True)]
    second = judge(casual, pairings[count - 1 :], measures)
    return attrs.evolve(judge(both, pairings[: count - 1], measures), casual=second)


def _check(variants: Sequence[object], games: int, jobs: int | None, timeout: float) -> None:
    if isinstance(variants, str) or not variants:
        raise BadName('compare takes a list of variants, such as ["base", "show-all"].')
    if not 1 <= games <= MAX_GAMES:
        raise BadName(f"the number of games is 1 to {MAX_GAMES:,}, not {games:,}.")
    if jobs is not None and not 1 <= jobs <= MAX_JOBS:
        raise BadName(f"the number of jobs is 1 to {MAX_JOBS}, not {jobs:,}.")
    if not timeout > 0:
        raise BadName(f"the timeout is a number of seconds above 0, not {timeout:g}.")


def _as_flag(players: str | int | Sequence[str] | None) -> str | None:
    if players is None:
        return None
    return str(players) if isinstance(players, str | int) else ",".join(players)


def _loaded(plugins: Plugins | Iterable[str | Path] | None) -> Plugins:
    if isinstance(plugins, Plugins):
        return plugins
    return Plugins([plugins] if isinstance(plugins, str | Path) else plugins or ())


def _pool(experiment: Experiment, timeout: float, jobs: int, scheduler: str | None) -> Pool:
    if scheduler is None:
        return LocalPool(experiment, timeout, jobs)
    with needs_extra("cluster"):
        from clue_lab.cluster import ClusterPool
    return ClusterPool(experiment, timeout, scheduler)


def _why_it_stopped(games: int, doubt: float) -> str:
    if doubt <= AUTO_DOUBT:
        return f"stopped after {games:,} games, when the length was known to {AUTO_DOUBT:.0%}"
    short = f"the length is known to {doubt:.1%}, not yet to {AUTO_DOUBT:.0%}"
    return f"stopped at the most of {games:,} games: {short}. Raise --max-games for more"


def _notes(done: int, pairing: Pairing | None, unseeded: bool) -> Iterator[str]:
    if done < FEW_GAMES:
        yield f"with fewer than {FEW_GAMES} games, take the intervals as rough"
    if pairing and not pairing.changed:
        yield "every game came out the same as in the first variant"
    elif pairing and pairing.changed < pairing.games * _SELDOM:
        some = f"{pairing.changed:,} of the {pairing.games:,} games"
        yield f"only {some} came out otherwise than in the first variant"
    if unseeded:
        yield (
            "a plugin or bot used the random module, so the seed may not repeat these games. "
            "Use game.random in a hook, and self.random in a bot"
        )


@contextmanager
def _ctrl_c_noted() -> Iterator[threading.Event]:
    """Ctrl-C only sets a flag, so that it cannot strike with a game half counted."""
    pressed = threading.Event()
    ours = threading.current_thread() is threading.main_thread()
    if not ours or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield pressed
        return

    first = 0.0

    def note(*_: object) -> None:
        nonlocal first
        if not first:
            first = time.monotonic()
            pressed.set()
        elif time.monotonic() - first > _ECHO:
            raise KeyboardInterrupt  # A second one does not wait.

    signal.signal(signal.SIGINT, note)
    try:
        yield pressed
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
