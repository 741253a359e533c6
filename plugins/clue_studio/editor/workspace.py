"""One run of the studio: the edition that is open, if any, and each change to it."""

from pathlib import Path

from clue_core import (
    BadFile,
    ClueError,
    Plugins,
    Problem,
    Ruleset,
    draft_ruleset,
    fold,
    load_ruleset,
    quoted,
)
from clue_studio.drafting.drafts import Data
from clue_studio.editor import panes, starting
from clue_studio.editor.board_edits import PLAN, BlankBoard, Generate
from clue_studio.editor.edition_file import EditionFile
from clue_studio.editor.edits import Edit
from clue_studio.editor.key_edits import Put
from clue_studio.editor.problems import placed, unreadable
from clue_studio.editor.revision import Revision
from clue_studio.editor.shipped import editions, is_shipped
from clue_studio.editor.trials import BackgroundWork
from clue_studio.editor.uploads import MAX_UPLOAD, keep_picture


class Workspace:
    """`given` is a file to edit or create, a zip, or a shipped name. `scratch` is for uploads."""

    def __init__(self, given: str | None, scratch: Path, plugins: Plugins) -> None:
        self.scratch, self.plugins = scratch, plugins
        self.sources: dict[str, Path] = {}  # What the first screen has uploaded.
        self.files: dict[str, Path] = {}  # The pictures and fonts that pages may ask for.
        self.jobs: dict[str, BackgroundWork] = {}  # The latest trial of each kind.
        self._file: EditionFile | None = None
        self._folder, self._chosen = Path.cwd().resolve(), "classic"
        self._wanted: Path | None = None
        self._watched: list[Path] = []
        self._shown: tuple[str, Revision] | None = None  # With its stamp.
        if given is not None:
            self._find(given)
        if self._file is None and is_shipped(self._folder, plugins):
            raise ClueError("this folder holds the shipped rulesets: start the studio in another")

    @property
    def file(self) -> EditionFile:
        """The edition's file."""
        if self._file is None:
            raise ClueError("No edition is open yet.")
        return self._file

    def close(self) -> None:
        """Stop any trial that is running."""
        for job in self.jobs.values():
            job.stop()
            job.wait()

    def leave(self) -> None:
        """Go back to the first screen, unless the studio was started for one file."""
        if self._wanted:
            raise ClueError(f"This studio was started for {self._wanted.name} alone.")
        self.close()
        self._file, self._shown, self._watched = None, None, []
        for kept in (self.sources, self.files, self.jobs):
            kept.clear()

    def revision(self) -> Revision:
        """The edition as it is on the disk."""
        return Revision(self.file.path, self.file.text(), self.plugins)

    def _shown_revision(self, version: str) -> Revision:
        """The one that the page was last sent, if nothing has changed: it is resolved already."""
        shown, self._shown = self._shown, None
        return shown[1] if shown and shown[0] == self._stamp(version) else self.revision()

    def playable(self, players: int | None = None) -> Ruleset:
        """The edition, which must pass `check`, and seat any number of players that is given."""
        try:
            ruleset = load_ruleset(self.file.path, plugins=self.plugins)
        except BadFile:
            raise ClueError("Mend the edition's problems first.") from None
        if players is not None and players not in ruleset.player_counts:
            raise ClueError(f"This edition cannot be played by {players}.")
        return ruleset

    def begin(self, wanted: starting.Beginning) -> list[str]:
        """Write a new edition and open it. Returns what the author should know about it."""
        self._refuse_second()
        path, remarks = starting.begin(
            wanted, self.sources, self._folder, self._wanted, self.plugins
        )
        self._file = EditionFile(path)
        return remarks

    def open(self, name: str) -> None:
        """Open one of the editions that the first screen lists."""
        self._refuse_second()
        if name not in self._near():
            raise ClueError(f"There is no edition {quoted(name)} in this folder.")
        self._file = EditionFile(self._folder / name)

    def edit(self, edit: Edit, label: str, version: str, *, continued: bool = False) -> None:
        """Make an edit to that version of the file, and save it."""
        self.file.expect(version)
        revision = self._shown_revision(version)
        plan = revision.ruleset.files.get(PLAN) if revision.own(*PLAN) is None else None
        edit.apply(revision)
        # A grid of its own parts an edition from the drawing below it, which still fits the copy.
        is_new = isinstance(edit, Generate | BlankBoard | Put)
        if plan and not is_new and PLAN not in revision.ruleset.files:
            revision.write({PLAN: keep_picture(plan, revision.folder)})
        self.file.save(revision.document.text, version, label, continued=continued)

    def inspect(self) -> Data:
        """The warnings that take too long to find at each edit: about pictures and the font."""
        revision = self.revision()
        texts = {revision.path: revision.document.text}
        thorough = draft_ruleset(revision.path, plugins=self.plugins, thorough=True, texts=texts)
        slow = [it for it in thorough.problems if it not in revision.draft.problems]
        return {"problems": placed(slow, revision)}

    def stamp(self) -> str:
        """Changes whenever the file does, or one that it extends or names."""
        return self._stamp(self._file.version()) if self._file else ""

    def state(self, pane: str) -> Data:
        """All that a page needs to draw a pane."""
        common = {"pane": pane, "most": MAX_UPLOAD, "folder": str(self._folder), "stamp": ""}
        if self._file is None:
            shipped = list(editions(self.plugins).values())
            near = [{"path": path, "title": title} for path, title in self._near().items()]
            sources = {slot: file.name for slot, file in self.sources.items()}
            first = {"editions": shipped, "chosen": self._chosen, "files": near, "sources": sources}
            return common | first
        file = self._file
        # The version is read first: if the file changes meanwhile, the next edit is refused.
        version = file.version()
        state = common | {
            "version": version,
            "file": file.path.name,
            "alone": self._wanted is not None,
            "folder": str(file.path.parent),
            "undo": file.undos[-1].label if file.undos else None,
            "redo": file.redos[-1].label if file.redos else None,
        }
        try:
            state["text"] = file.text()
            revision = self.revision()
            state |= panes.describe(revision, pane)
        except BadFile as error:
            state["problems"] = unreadable(error.problems)
        except ClueError as error:  # A plugin has failed. The edit is saved, and can be undone.
            state["problems"] = unreadable([Problem(file.path.name, None, str(error))])
        else:
            files = revision.ruleset.files.values()
            self.files |= {panes.file_token(it): it for it in files}
            self._watched = [*revision.draft.layers, *files]
            self._shown = self._stamp(version), revision
        return state | {"stamp": self._stamp(version)}

    def _stamp(self, version: str) -> str:
        others = [it for it in self._watched if it != self.file.path and it.exists()]
        return version + "".join(panes.file_token(it)[:6] for it in others)

    def _find(self, given: str) -> None:
        path, shipped = Path(given), editions(self.plugins)
        if path.is_file() and path.suffix.lower() == ".zip":
            self.sources["zip"] = path
            self.begin(starting.Beginning("zip"))
        elif is_shipped(path, self.plugins) or (not path.is_file() and fold(given) in shipped):
            self._chosen = fold(path.stem) if fold(path.stem) in shipped else "classic"
        else:
            if path.suffix.lower() != ".toml" and not path.is_file():
                if path.suffix.lower() == ".zip" or path.is_dir():
                    raise BadFile.at(path, None, "is not a ruleset file or a zip that exists")
                path = Path(f"{given}.toml")
            self._folder, self._wanted = path.resolve().parent, path.resolve()
            if path.suffix.lower() != ".toml":
                raise BadFile.at(path, None, "is not a ruleset: its name must end in .toml")
            if not self._folder.is_dir():
                raise BadFile.at(path, None, "cannot be written: its folder does not exist")
            self._file = EditionFile(path) if path.exists() else None

    def _near(self) -> dict[str, str]:
        near = [] if self._wanted else starting.editions_near(self._folder)
        return {it: title for it, title in near if not is_shipped(self._folder / it, self.plugins)}

    def _refuse_second(self) -> None:
        if self._file:
            raise ClueError(f"{self._file.path.name} is already open. Reload this page.")
