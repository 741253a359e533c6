"""The files that an author takes away: the PDF with its preview, and the exports."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from attrs import frozen

from clue_core import ClueError, Problem, bundle
from clue_print import PARTS, LackingCharacters, Printout, write_images, write_tabletop
from clue_studio.editor.problems import in_its_file
from clue_studio.editor.uploads import plain_stem
from clue_studio.editor.workspace import Workspace
from clue_web import Reply, write_site


@frozen
class Printing:
    """The choices above the preview."""

    paper: Literal["a4", "letter", "a3"] = "a4"
    backs: Literal["duplex", "fold", "none"] = "duplex"
    low_ink: bool = False
    card_size: Literal["standard", "poker"] = "standard"
    sets: int = 1
    without: tuple[str, ...] = ("signs", "host")  # Parts that are left out.


@contextmanager
def _in_the_studio_s_terms() -> Iterator[None]:
    try:
        yield
    except LackingCharacters as error:
        raise ClueError(f"The font lacks {error.lacking}. Change the text or the font.") from None


@_in_the_studio_s_terms()
def lay_out(workspace: Workspace, wanted: Printing) -> tuple[Printout, list[str]]:
    """The pages, and what had to be left off them."""
    parts = [part for part in PARTS if part not in wanted.without]
    if not parts:
        raise ClueError("Choose at least one part to print.")
    warnings: list[Problem] = []
    printout = Printout(
        workspace.playable(),
        paper=wanted.paper,
        backs=wanted.backs,
        low_ink=wanted.low_ink,
        card_size=wanted.card_size,
        sets=wanted.sets,
        parts=parts,
        plugins=workspace.plugins,
        warn=warnings.append,
    )
    return printout, [in_its_file(it) for it in warnings]


@_in_the_studio_s_terms()
def exported(workspace: Workspace, kind: str) -> Reply:
    """The edition as a zip of itself, of a site, or of pictures."""
    ruleset = workspace.playable()
    stem = plain_stem(ruleset.name)
    if kind == "zip":
        return Reply(bundle(ruleset), "application/zip", f"{stem}.zip")
    with TemporaryDirectory(dir=workspace.scratch) as scratch:
        folder = Path(scratch, f"{stem}-{kind}")
        if kind == "site":
            write_site(folder, [str(workspace.file.path)])
        elif kind == "images":
            write_images(ruleset, folder, plugins=workspace.plugins)
        elif kind == "tabletop":
            write_tabletop(ruleset, folder, plugins=workspace.plugins)
        else:
            raise ClueError("An export is a zip, a site, images or a tabletop.")
        with ZipFile(out := BytesIO(), "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
            for file in sorted(folder.rglob("*")):
                is_packed = file.suffix in (".png", ".jpg")
                archive.write(file, file.relative_to(scratch), ZIP_STORED if is_packed else None)
    return Reply(out.getvalue(), "application/zip", f"{folder.name}.zip")
