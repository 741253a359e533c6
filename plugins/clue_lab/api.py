"""`simulate` and `compare`, for Python and for the commands of the same names."""

import signal
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from secrets import token_hex
from typing import Final, Literal, TypedDict, Unpack

from clue_core import BadName, Plugins, Ruleset, needs_extra
from clue_lab.comparison import Comparison, judge
from clue_lab.experiment import Experiment
from clue_lab.pairing import Pairing
from clue_lab.pool import LocalPool, Pool, in_order, usable_cores
from clue_lab.records import Records
from clue_lab.row import Row
from clue_lab.summary import Summary
from clue_lab.totals import Totals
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
    plugins = _loaded(plugins)
    if not isinstance(ruleset, Ruleset):
        [typed] = Base(plugins=plugins).variants([str(ruleset)])
        ruleset, plugins = typed.ruleset, typed.plugins
    variant = Variant(ruleset.name, ruleset, plugins)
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
) -> Comparison:
    """Play the same games in each variant, and set the others against the first.

    A variant is a `Variant`, or what `clue compare` takes, which is loaded with `plugins`.
    `programs` has the command of each outside bot by name, and the other keywords are as the
    command's flags. `on_game` gets each row, game by game and in the order of the variants.
    Raises `PluginError` if a bot or plugin fails, and `Interrupted` on Ctrl-C.
    """
    auto, most = (True, max_games) if games == AUTO else (False, games)
    _check(variants, most, jobs, timeout)
    typed = [str(it) for it in variants if not isinstance(it, Variant)]
    built = iter(Base(plugins=_loaded(plugins)).variants(typed))
    experiment = Experiment.checked(
        [it if isinstance(it, Variant) else next(built) for it in variants],
        _as_flag(players),
        programs or {},
        token_hex(16) if seed is None else str(seed),
        recorded=records is not None,
        seconds=seconds,
    )
    rulesets = [variant.ruleset for variant in experiment.variants]
    totals = [
        Totals(it.ruleset, it.plugins, experiment.seed, experiment.seconds)
        for it in experiment.variants
    ]
    pairings = [Pairing(rulesets[0], other) for other in rulesets[1:]]
    unseeded: set[str] = set()
    folder = None if records is None else Records(Path(records), experiment, most)
    pool = _pool(experiment, timeout, min(jobs or usable_cores(), most), scheduler)
    with _ctrl_c_noted() as pressed, closing(pool):
        for game in in_order(pool, most, pressed.is_set):
            for pairing, other in zip(pairings, game[1:], strict=True):
                pairing.add(game[0].row, other.row)
            for total, played in zip(totals, game, strict=True):
                total.add(played.row)
                if played.unseeded:
                    unseeded.add(played.row.variant)
                if folder:
                    folder.keep(played)
                if on_game:
                    on_game(played.row)
            if (
                auto
                and not totals[0].games % AUTO_STEP
                and max(it.doubt for it in totals) <= AUTO_DOUBT
            ):
                most = totals[0].games
                break
    if not totals[0].games:
        raise KeyboardInterrupt
    summaries = []
    for n, (variant, total) in enumerate(zip(experiment.variants, totals, strict=True)):
        changed = pairings[n - 1].changed if n else None
        notes = [
            *experiment.notes(n),
            *_notes(total.games, most, changed, variant.name in unseeded),
        ]
        if auto and total.games == most:
            notes.append(_why_it_stopped(most, max(it.doubt for it in totals)))
        summaries.append(total.summary(notes))
    comparison = judge(summaries, pairings)
    if pressed.is_set():
        raise Interrupted(comparison)
    return comparison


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


def _notes(done: int, asked: int, changed: int | None, unseeded: bool) -> Iterator[str]:
    if done < asked:
        yield f"interrupted: these are the first {done:,} of {asked:,} games"
    if done < FEW_GAMES:
        yield f"with fewer than {FEW_GAMES} games, take the intervals as rough"
    if changed == 0:
        yield "every game came out the same as in the first variant"
    elif changed and changed < done * _SELDOM:
        yield f"only {changed:,} of the {done:,} games came out otherwise than in the first variant"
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
