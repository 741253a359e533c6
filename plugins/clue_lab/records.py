"""The folder that `--records` fills."""

import re
from pathlib import Path

from clue_core import BadFile, written_whole
from clue_lab.experiment import Experiment, Played


class Records:
    """A file for each game, named so that they sort in order."""

    def __init__(self, folder: Path, experiment: Experiment, games: int) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            used = any(folder.glob("game-*.jsonl"))
        except OSError as error:
            raise BadFile.at(folder, None, f"cannot be made a folder: {error.strerror}") from None
        if used:
            message = "already holds the records of a run: name another folder, or empty it"
            raise BadFile.at(folder, None, message)
        self._folder, self._digits = folder, len(str(games))
        names = [variant.name for variant in experiment.variants]
        self._suffixes = {
            name: "-".join(["", str(n), *re.findall(r"\w+", name[-40:])]) if names[1:] else ""
            for n, name in enumerate(names, 1)
        }

    def keep(self, played: Played) -> None:
        """Write one game's record."""
        row, record = played.row, played.record
        assert record
        path = self._folder / f"game-{row.game:0{self._digits}}{self._suffixes[row.variant]}.jsonl"
        with written_whole(path, overwrite=False) as scratch:
            scratch.write_bytes(record)
