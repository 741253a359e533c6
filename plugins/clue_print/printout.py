"""An edition as a print-and-play PDF, and as images. All of it needs the `print` extra."""

from collections.abc import Callable, Iterable
from pathlib import Path
from threading import Lock
from typing import Literal, get_args

from clue_core import (
    BadName,
    ClueError,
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
from clue_print.own_files import is_exported_image, is_printout, is_tabletop_file
from clue_print.print_options import (
    CARD_SIZES,
    MAX_SETS,
    PAPERS,
    PARTS,
    Backs,
    CardSize,
    Paper,
    usual_parts,
)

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
        card_size: CardSize = "standard",
        sets: int = 1,
    ) -> None:
        if not 1 <= sets <= MAX_SETS:
            raise ClueError(f"{sets} sets cannot be printed: ask for 1 to {MAX_SETS}")
        chosen = usual_parts(sets) if parts is None else tuple(parts)
        asked: list[tuple[str, tuple[str, ...]]]
        asked = [(paper, tuple(PAPERS)), (backs, get_args(Backs)), (card_size, tuple(CARD_SIZES))]
        asked += [(it, PARTS) for it in chosen]
        for value, choices in asked:
            if value not in choices:
                raise BadName(f"{quoted(value)} cannot be printed: use {listing(choices, 'or')}")
        with needs_extra("print"):
            from clue_print.book import book
            from clue_print.painter import paint_pages
            from clue_print.print_job import PrintJob

        with _ONE_AT_A_TIME:
            job = PrintJob(ruleset, plugins, font, warn, paper, backs, low_ink, card_size, sets)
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


class PictureFolder:
    """An edition's pictures, for a print shop or a virtual tabletop, before they are written.

    Whatever would refuse them is raised on making this: a lacking character, or a file in the way.
    """

    def __init__(
        self,
        kind: Literal["images", "tabletop"],
        ruleset: Ruleset,
        folder: Path,
        plugins: Plugins | None,
        warn: Callable[[Problem], object],
    ) -> None:
        with needs_extra("print"):
            from clue_print.images import edition_images
            from clue_print.print_job import PrintJob
            from clue_print.tabletop import tabletop_files

        files_of = edition_images if kind == "images" else tabletop_files
        self._ours = is_exported_image if kind == "images" else is_tabletop_file
        self._folder, self._inputs = folder, ruleset.read_from
        with _ONE_AT_A_TIME:
            self._files = files_of(PrintJob(ruleset, plugins, warn=warn))
        check_folder(folder, self._files, self._ours, self._inputs)

    def write(self) -> list[Path]:
        """Draw the files, and write them in place of an earlier export's."""
        with _ONE_AT_A_TIME:
            drawn = {name: draw() for name, draw in self._files.items()}
        write_folder(self._folder, drawn, self._ours, self._inputs)
        return [self._folder / name for name in drawn]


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
    return PictureFolder("images", ruleset, Path(folder), plugins, warn).write()


def write_tabletop(
    ruleset: Ruleset,
    folder: str | Path,
    *,
    plugins: Plugins | None = None,
    warn: Callable[[Problem], object] = lambda _: None,
) -> list[Path]:
    """Write sheets of cards, their backs and the board for Tabletop Simulator, and last its notes.

    They replace the files of an earlier call. Raises `BadFile` if another file is in the way.
    """
    return PictureFolder("tabletop", ruleset, Path(folder), plugins, warn).write()
