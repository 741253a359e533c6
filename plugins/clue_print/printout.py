"""An edition as a print-and-play PDF, and as images. All of it needs the `print` extra."""

from collections.abc import Callable, Iterable
from pathlib import Path
from threading import Lock
from typing import get_args

from clue_core import (
    BadName,
    Plugins,
    Problem,
    Ruleset,
    check_folder,
    listing,
    needs_extra,
    quoted,
    write_folder,
    written_whole,
)
from clue_print.own_files import is_exported_image, is_printout
from clue_print.print_options import PAPERS, PARTS, Backs, Paper

_ONE_AT_A_TIME = Lock()  # Neither reportlab's fonts nor PDFium may be shared between threads.


class Printout:
    """An edition's pages: `pdf` is the file, and `captions` has a line for each page.

    `warn` gets each picture that is left out. Raises `ClueError` for what cannot be printed.
    """

    def __init__(
        self,
        ruleset: Ruleset,
        *,
        paper: Paper = "a4",
        font: str | Path | None = None,
        plugins: Plugins | None = None,
        warn: Callable[[Problem], object] = lambda _: None,
        parts: Iterable[str] | None = None,
        backs: Backs = "duplex",
        low_ink: bool = False,
    ) -> None:
        chosen = PARTS if parts is None else tuple(parts)
        asked = [(paper, tuple(PAPERS)), (backs, get_args(Backs)), *((it, PARTS) for it in chosen)]
        for value, choices in asked:
            if value not in choices:
                raise BadName(f"{quoted(value)} cannot be printed: use {listing(choices, 'or')}")
        with needs_extra("print"):
            from clue_print.book import book
            from clue_print.painter import paint_pages
            from clue_print.print_job import PrintJob

        with _ONE_AT_A_TIME:
            job = PrintJob(ruleset, plugins, font, warn, paper, backs, low_ink)
            pages = book(job, chosen)
            self.pdf = paint_pages(job, pages, job.paper)
        self.captions = tuple(page.caption for page in pages)
        self._inputs = ruleset.read_from

    def write(self, path: str | Path) -> int:
        """Write the PDF, whole and over no file but an earlier one. Gives the number of pages."""
        with written_whole(Path(path), overwrite=is_printout, inputs=self._inputs) as scratch:
            scratch.write_bytes(self.pdf)
        return len(self.captions)

    def png(self, index: int, dpi: float = 60) -> bytes:
        """A page as a picture. The first is 0."""
        with needs_extra("print"):
            from clue_print.images import page_png

        with _ONE_AT_A_TIME:
            return page_png(self.pdf, range(len(self.captions))[index], dpi / 72, dpi)


def write_pdf(
    ruleset: Ruleset,
    path: str | Path,
    *,
    paper: Paper = "a4",
    font: str | Path | None = None,
    plugins: Plugins | None = None,
    warn: Callable[[Problem], object] = lambda _: None,
) -> int:
    """Write the whole of a `Printout` to a file, and give the number of pages."""
    return Printout(ruleset, paper=paper, font=font, plugins=plugins, warn=warn).write(path)


def write_images(
    ruleset: Ruleset,
    folder: str | Path,
    *,
    plugins: Plugins | None = None,
    warn: Callable[[Problem], object] = lambda _: None,
) -> list[Path]:
    """Write a PNG of each card and back, 825 by 1125 pixels, and of the board in one piece.

    They replace the pictures of an earlier call. Raises `BadFile` if another file is in the way.
    """
    with needs_extra("print"):
        from clue_print.images import edition_images
        from clue_print.print_job import PrintJob

    with _ONE_AT_A_TIME:
        images = edition_images(PrintJob(ruleset, plugins, warn=warn))
        check_folder(Path(folder), images, is_exported_image, ruleset.read_from)
        files = {name: draw() for name, draw in images.items()}
    write_folder(Path(folder), files, is_exported_image, ruleset.read_from)
    return [Path(folder, name) for name in files]
