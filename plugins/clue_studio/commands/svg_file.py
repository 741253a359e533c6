"""A drawing as a file that says which command made it, so that only that command replaces it."""

from pathlib import Path

from clue_core import Ours, Ruleset, begins, check_output, written_whole

# Release 2 named no command. A drawing program that saves such a file begins it differently.
_UNSIGNED = r'<svg xmlns="[^"]*" viewBox="[^"]*" font-family="clue-theme,[^>]* aria-label="[^"]*">'


class SvgFile:
    """Raises `BadFile` at once if the command may not write there."""

    def __init__(self, path: Path, command: str, ruleset: Ruleset) -> None:
        self._path, self._inputs = path, ruleset.read_from
        self._signature = f' data-made-by="clue {command}">'
        self._ours: Ours = begins(f"<svg [^>]*{self._signature}|{_UNSIGNED}".encode())
        check_output(path, self._ours, self._inputs)

    def write(self, drawing: str) -> None:
        """Write the text of an SVG."""
        with written_whole(self._path, overwrite=self._ours, inputs=self._inputs) as scratch:
            scratch.write_text(drawing.replace(">", self._signature, 1), encoding="utf-8")
