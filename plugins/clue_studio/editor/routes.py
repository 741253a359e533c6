"""The studio's link: what each request of its page does."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import Any

import clue_drawing
from clue_core import (
    HUMAN,
    MAX_ROLL,
    BadFile,
    ClueError,
    Ruleset,
    Wording,
    destinations,
    load_ruleset,
    quoted,
)
from clue_print import Printout
from clue_studio.drafting.drafts import Data
from clue_studio.drafting.reach import reached
from clue_studio.editor import downloads, trials, uploads
from clue_studio.editor.canvas import EditedBoard
from clue_studio.editor.edition_file import Conflict
from clue_studio.editor.edits import read_edit, read_fields
from clue_studio.editor.form_schema import form_schema
from clue_studio.editor.loose_ends import Undecided
from clue_studio.editor.problems import in_its_file
from clue_studio.editor.shipped import editions
from clue_studio.editor.starting import Beginning
from clue_studio.editor.trial_questions import TrialRequest, work_for
from clue_studio.editor.typed_text import Renaming, old_name_in_text
from clue_studio.editor.workspace import Workspace
from clue_web import Link, Refused, Reply, Request, Server, new_key, off_loop

STATIC = Path(__file__).parent / "static"
MAX_JSON = 1024 * 1024
DPI = {"small": 40, "large": 110}
STOPPED = "The studio has stopped. Start it again to go on."

_SLOW = Lock()


def studio_link(workspace: Workspace, server: Server) -> Link:
    """The link of a workspace. `server` deals its trial games."""
    routes = _EditorRoutes(workspace, server)
    quick = {
        "GET schema": lambda _: form_schema(workspace.plugins),
        "GET stamp": lambda _: {"stamp": workspace.stamp()},
        "GET state": lambda request: workspace.state(request.query.get("pane", [""])[0]),
        "GET picture/{token}": routes.picture,
        "GET reach/{row}/{column}/{roll}": routes.reach,
        "POST source/{slot}/{name}": routes.source,
        "POST start": routes.start,
        "POST open": routes.open,
        "POST leave": routes.leave,
        "POST edit": routes.edit,
        "POST old-name": routes.old_name,
        "POST text": routes.text,
        "POST undo": routes.undo,
        "POST redo": routes.redo,
        "GET trials": routes.all_jobs,
        "POST trial/{kind}": routes.trial,
        "GET trial/{kind}": lambda request: routes.job(request).progress(),
        "POST stop/{kind}": lambda request: routes.job(request).stop(),
    }
    slow: dict[str, Callable[[Request], Any]] = {
        "GET shipped/{name}": routes.shipped,
        "POST upload/{name}": partial(routes.upload, uploads.keep_picture),
        "POST font/{name}": partial(routes.upload, uploads.keep_font),
        "GET inspect": lambda _: workspace.inspect(),
        "POST print": routes.print,
        "GET page/{id}/{index}/{size}": routes.page,
        "GET pdf/{id}": routes.pdf,
        "GET export/{kind}": lambda request: downloads.exported(workspace, request.params["kind"]),
    }
    handlers: dict[str, Any] = {route: partial(_answer, it) for route, it in quick.items()}
    handlers |= {route: _beside_edits(it) for route, it in slow.items()}
    handlers["POST play"] = routes.play
    page, words = (
        STATIC / "index.html",
        Wording(Ruleset(sentences={"host.link.unreachable": STOPPED})),
    )
    return Link(page, handlers, words, folder=STATIC, max_body=uploads.MAX_UPLOAD)


def _answer(handler: Callable[[Request], Any], request: Request) -> Any:
    """The author is at this machine, so a refusal may name its files."""
    is_file = "name" in request.params
    if len(request.body) > MAX_JSON and not is_file:
        raise Refused(413, f"That is past the limit of {MAX_JSON >> 20} MB.")
    try:
        return handler(request)
    except Conflict as error:
        raise Refused(409, str(error)) from None
    except BadFile as error:
        lines = map(in_its_file, error.problems[:4])
        raise Refused(422, " ".join(lines)) from None
    except OSError as error:
        raise Refused(507, f"The disk refused: {error.strerror}.") from None


def _beside_edits(handler: Callable[[Request], Any]) -> Callable[[Request], Any]:
    """Slow work takes its turn in a queue of its own, so that no edit waits for it."""

    def in_turn(request: Request) -> Any:
        with _SLOW:
            return _answer(handler, request)

    async def answer(request: Request) -> Any:
        return await off_loop(partial(in_turn, request))

    return answer


class _EditorRoutes:
    def __init__(self, workspace: Workspace, server: Server) -> None:
        self._workspace, self._server = workspace, server
        self._jobs = workspace.jobs
        self._printouts: dict[str, Printout] = {}  # The latest alone.

    def start(self, request: Request) -> Data:
        remarks = self._workspace.begin(read_fields(request.field("with", dict), Beginning))
        return self._state(request) | {"remarks": remarks}

    def open(self, request: Request) -> Data:
        self._workspace.open(request.field("path", str))
        return self._state(request)

    def leave(self, request: Request) -> Data:
        self._workspace.leave()
        return self._state(request)

    def edit(self, request: Request) -> Data:
        edit, label = read_edit(request.field("do", str), request.field("with", dict))
        continued = request.field("continued", bool, False)
        try:
            self._workspace.edit(edit, label, request.field("version", str), continued=continued)
        except Undecided as asked:
            return self._state(request) | {"loose_ends": asked.ends}
        return self._state(request)

    def old_name(self, request: Request) -> Data:
        renaming = read_fields(request.json(), Renaming)
        return {"texts": old_name_in_text(self._workspace.revision().ruleset, renaming)}

    def text(self, request: Request) -> Data:
        text = request.field("text", str).encode(errors="replace").decode()
        self._workspace.file.save(text, request.field("version", str), "edit the file")
        return self._state(request)

    def undo(self, request: Request) -> Data:
        self._workspace.file.undo(request.field("version", str))
        return self._state(request)

    def redo(self, request: Request) -> Data:
        self._workspace.file.redo(request.field("version", str))
        return self._state(request)

    def source(self, request: Request) -> Data:
        slot, name = request.params["slot"], request.params["name"]
        sources = self._workspace.sources
        if slot not in ("zip", "layout", "setup"):
            raise Refused(404, "A source is a zip, a layout or a setup.")
        if slot in sources and sources[slot].is_relative_to(self._workspace.scratch):
            sources[slot].unlink()
        sources[slot] = uploads.scratch_copy(request.body, name, self._workspace.scratch / slot)
        return {"name": name}

    def upload(self, keep: Callable[[Path, Path], str], request: Request) -> Data:
        folder, name = self._workspace.file.path.parent, request.params["name"]
        with TemporaryDirectory(dir=self._workspace.scratch) as scratch:
            copy = uploads.scratch_copy(request.body, name, Path(scratch))
            try:
                return {"path": keep(copy, folder)}
            except uploads.Unusable as error:
                raise uploads.Unusable(error.reason, quoted(name)) from None

    def picture(self, request: Request) -> Path:
        if request.params["token"] not in self._workspace.files:
            raise Refused(404, "There is no such picture.")
        return self._workspace.files[request.params["token"]]

    def shipped(self, request: Request) -> Reply:
        name, plugins = request.params["name"], self._workspace.plugins
        if name not in editions(plugins):
            raise Refused(404, "There is no such edition.")
        ruleset = load_ruleset(plugins.rulesets()[name], plugins=plugins)
        svg = (
            clue_drawing.board_svg(ruleset, {})
            if ruleset.layout
            else clue_drawing.back_svg(ruleset)
        )
        return Reply(svg.encode(), "image/svg+xml", cached=True)

    def reach(self, request: Request) -> Data:
        ruleset, roll = self._workspace.revision().ruleset, request.number("roll")
        start = EditedBoard(ruleset).place((request.number("row"), request.number("column")))
        if not ruleset.layout or start not in ruleset.layout or not 1 <= roll <= MAX_ROLL:
            raise ClueError(f"Choose a square or a room, and a roll from 1 to {MAX_ROLL}.")
        assert start
        reach = destinations(ruleset, start, roll)
        in_rooms = [cell for room in reach.rooms for cell in ruleset.layout.rooms[room]]
        text = f"A roll of {roll} reaches {reached(reach)}."
        return {"cells": [*reach.cells, *in_rooms], "text": text}

    def trial(self, request: Request) -> Data:
        workspace, kind = self._workspace, request.params["kind"]
        version = workspace.file.version()
        asked = {key: it for key, it in request.json().items() if key != "version"}
        title, work = work_for(kind, read_fields(asked, TrialRequest), workspace)
        if kind in self._jobs:  # Asked in another tab. Its answer would be to another question.
            self._jobs[kind].stop()
        self._jobs[kind] = trials.BackgroundWork(version, title, work)
        return self._jobs[kind].progress()

    def all_jobs(self, _: Request) -> Data:
        return {kind: job.progress() for kind, job in self._jobs.items()}

    def job(self, request: Request) -> trials.BackgroundWork:
        if request.params["kind"] not in self._jobs:
            raise Refused(404, "No such trial has been started.")
        return self._jobs[request.params["kind"]]

    async def play(self, request: Request) -> Data:
        players = request.field("players", int)
        ruleset = await off_loop(partial(self._workspace.playable, players))
        plugins, you = self._workspace.plugins, request.field("as", str, ruleset.characters[0])
        if (rival := request.field("rivals", str, plugins.usual_bot())) not in plugins.bots():
            raise ClueError("There is no such bot.")
        bots = [rival] * (players - 1)
        seats = ",".join([f"{HUMAN}:{you.replace(',', ' ')}", *bots])  # A comma would end the seat.
        return {"link": self._server.play(ruleset, plugins, players=seats)}

    def print(self, request: Request) -> Data:
        wanted = read_fields(request.json(), downloads.Printing)
        printout, warnings = downloads.lay_out(self._workspace, wanted)
        self._printouts = {(key := new_key()): printout}
        return {"id": key, "captions": printout.captions, "warnings": warnings}

    def page(self, request: Request) -> Reply:
        printout, index = self._printout(request), request.number("index")
        if index >= len(printout.captions) or request.params["size"] not in DPI:
            raise Refused(404, "There is no such page.")
        return Reply(printout.png(index, DPI[request.params["size"]]), "image/png", cached=True)

    def pdf(self, request: Request) -> Reply:
        name = f"{uploads.plain_stem(self._workspace.playable().name)}.pdf"
        return Reply(self._printout(request).pdf, "application/pdf", name)

    def _printout(self, request: Request) -> Printout:
        if request.params["id"] not in self._printouts:
            raise Refused(404, "The pages have been laid out again since. Reload this page.")
        return self._printouts[request.params["id"]]

    def _state(self, request: Request) -> Data:
        return self._workspace.state(request.field("pane", str, ""))
