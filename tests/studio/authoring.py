"""An author at a workspace or at a running studio, and photos for them to use."""

from contextlib import contextmanager
from pathlib import Path
from subprocess import PIPE, Popen
from tempfile import TemporaryFile

from PIL import Image, ImageDraw

from clue_core import Plugins, load_ruleset
from clue_studio.editor.edits import read_edit
from clue_studio.editor.workspace import Workspace
from tests.steady import CLUE, PATIENCE


class Author:
    def __init__(self, text, name="game.toml"):
        self.path = Path(name)
        self.path.write_bytes(text.encode())
        self.workspace = Workspace(name, Path("scratch"), Plugins())

    def edit(self, do, /, **fields):
        self.workspace.edit(*read_edit(do, fields), self.workspace.file.version())

    @property
    def text(self):
        return self.path.read_text(encoding="utf-8")

    @property
    def ruleset(self):
        """The edition, which must pass `check`."""
        return load_ruleset(self.path)

    @property
    def problems(self):
        return self.workspace.state("cast")["problems"]

    @property
    def messages(self):
        return [problem["message"] for problem in self.problems]


@contextmanager
def running_studio(*args, folder=None):
    """The link of `clue studio`, as a process of its own, which must end cleanly and quietly."""
    command = [*CLUE, "studio", *map(str, args), "--no-browser"]
    with TemporaryFile() as errors:
        process = Popen(command, cwd=folder, stdout=PIPE, stderr=errors, encoding="utf-8")
        try:
            yield process.stdout.readline().rpartition(" ")[2].strip()
        finally:
            process.terminate()
            process.communicate(timeout=PATIENCE)
            errors.seek(0)
            assert (said := errors.read().decode()) == "", said


def portrait(path, number=0, size=(900, 1200)):
    """A made-up photo, with the face towards one side."""
    walls = ["#9fc5d8", "#e6c79c", "#b5d0a4", "#d9b3c4", "#c3bce0", "#e8b49a"]
    skins = ["#f1c9a5", "#8d5a3b", "#d9a57c", "#f6d7c0", "#b97a50"]
    image = Image.new("RGB", (900, 1200), walls[number % 6])
    draw, x = ImageDraw.Draw(image), 400 + 50 * (number % 3)
    draw.ellipse((x - 400, 680, x + 400, 1700), fill=["#33475b", "#7a2e3a", "#2f5d46"][number % 3])
    draw.ellipse(
        (x - 220, 150, x + 220, 600), fill=["#3b2a20", "#c9c9c9", "#a5562b", "#1c1c1c"][number % 4]
    )
    draw.ellipse((x - 180, 250, x + 180, 720), fill=skins[number % 5])
    for eye in (x - 70, x + 70):
        draw.ellipse((eye - 17, 430, eye + 17, 470), fill="#222222")
    draw.arc((x - 80, 500, x + 80, 630), 20, 160, fill="#7a2e2e", width=14)
    image.resize(size).save(path)
    return path
