"""Goes on with a recorded game."""

import time
from collections.abc import Callable, Mapping
from contextlib import ExitStack, closing
from pathlib import Path

from clue_core.errors import BadFile
from clue_core.plugins import Plugins
from clue_core.table.dealer import HUMAN, Dealer
from clue_core.table.record import Record, Seated
from clue_core.table.recorder import Recorder
from clue_core.table.rerun import header, rerun
from clue_core.table.table import Table, handed_over
from clue_core.text import listing


def resume(
    path: Path,
    plugins: Plugins | None = None,
    programs: Mapping[str, str] | None = None,
    *,
    now: Callable[[], float] = time.monotonic,
) -> Table:
    """Go on with a record. It starts no program and loads no file that is not given here."""
    plugins, programs = plugins or Plugins(), programs or {}
    with ExitStack() as on_failure:
        recorder = on_failure.enter_context(closing(Recorder(path, new=False)))
        record = Record.read(path)
        seed, seated = header(record)
        if needs := _flags_needed(record, seated, plugins, programs):
            message = f"this game needs {listing(needs)}, or the package that installs it"
            raise BadFile.at(path, None, message)
        dealer = Dealer(record.ruleset, plugins, programs, seated.plugins)
        on_failure.callback(dealer.close)
        game = dealer.deal(seed, seated.seats)
        unwritten, old_ending = rerun(game, record)
        recorder.keep(record.size)
        recorder.write(unwritten)
        table = Table(game, seated.seats, dealer, recorder, now, old_ending)
        table.closing.push(on_failure.pop_all())
    return table


def _flags_needed(
    record: Record, seated: Seated, plugins: Plugins, programs: Mapping[str, str]
) -> list[str]:
    """One for each of the game's plugins and bots that is not at hand."""
    at_hand = {plugin.name for plugin in plugins.all}
    bots = {*seated.seats.values(), *handed_over(record.events).values()}
    strangers = sorted(bots - {HUMAN, *plugins.bots(), *programs})
    needs = [f"--plugin {name}.py" for name in seated.plugins if name not in at_hand]
    return needs + [f"--bot {name}=COMMAND" for name in strangers]
