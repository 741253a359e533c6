"""An edition as a print-and-play PDF. Its pages are laid out in `printing/`."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal

from clue_core import Plugins, Problem, Ruleset, needs_extra, written_whole


def write_pdf(
    ruleset: Ruleset,
    path: str | Path,
    *,
    paper: Literal["a4", "letter"] = "a4",
    font: str | Path | None = None,
    plugins: Plugins | None = None,
    warn: Callable[[Problem], object] = lambda _: None,
) -> int:
    """Write what `clue print` does, and give the number of pages. Needs the `print` extra.

    `warn` gets each picture that is left out. On `ClueError`, nothing has been written.
    """
    with needs_extra("print"):
        from clue_drawing.printing.book import book
        from clue_drawing.printing.edition import PAPERS, Edition
        from clue_drawing.printing.painter import paint_pages
        from clue_drawing.printing.pictures import read_pictures
        from clue_drawing.printing.typeface import Typeface

    typeface = Typeface(Path(font) if font else None)
    pictures = read_pictures(ruleset.pictures, warn)
    edition = Edition(ruleset, plugins or Plugins(), PAPERS[paper], typeface, pictures)
    pages = book(edition)
    with written_whole(Path(path)) as scratch:
        paint_pages(edition, pages, scratch)
    return len(pages)
