"""The folder that `--records` fills."""

import re
from pathlib import Path

from clue_core import check_folder, write_folder, written_whole
from clue_lab.experiment import Experiment, Played

_NAME = re.compile(r"game-\d+(-\d+(-\w+)*)?\.jsonl")
_SEEDED = re.compile(rb'\{"event": "seeded", "seed": "g[0-9a-f]{32}"')  # As `seed_of` makes them.
_LONGEST_LINE = 64 * 1024 * 1024


class Records:
    """A file for each game, named so that they sort in order. They replace an earlier run's."""

    def __init__(self, folder: Path, experiment: Experiment, games: int) -> None:
        # Any other game's record would be taken for one of this run's.
        check_folder(folder, (it.name for it in folder.glob("game-*.jsonl")), _is_from_a_run)
        write_folder(folder, {}, lambda _: False)  # Makes the folder, or fails before any game.
        self._folder, self._digits, self._begun = folder, len(str(games)), False
        names = [variant.name for variant in experiment.variants]
        self._suffixes = {
            name: "-".join(["", str(n), *re.findall(r"\w+", name[-40:])]) if names[1:] else ""
            for n, name in enumerate(names, 1)
        }

    def keep(self, played: Played) -> None:
        """Write one game's record. An earlier run's go only when this one has its first."""
        row, record = played.row, played.record
        assert record
        name = f"game-{row.game:0{self._digits}}{self._suffixes[row.variant]}.jsonl"
        if self._begun:
            with written_whole(self._folder / name, overwrite=False) as scratch:
                scratch.write_bytes(record)
        else:
            write_folder(self._folder, {name: record}, _is_from_a_run)
            self._begun = True


def _is_from_a_run(path: Path) -> bool:
    """A game of bots alone, under a name and a seed such as a run gives it."""
    if not _NAME.fullmatch(path.name):
        return False
    with path.open("rb") as file:
        _, seeded, seated = (file.readline(_LONGEST_LINE) for _ in range(3))
    return bool(_SEEDED.match(seeded)) and b': "human"' not in seated
