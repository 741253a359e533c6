"""Edits to a picture. Each keeps a new file, so that undo finds the old one."""

from io import BytesIO
from pathlib import Path

from attrs import frozen
from PIL import Image

from clue_core import ClueError, KeyPath
from clue_drawing import focus_of
from clue_studio.editor.revision import Name, Revision
from clue_studio.editor.uploads import keep_version, upright

CLOSER = 0.7  # Of the shorter side.
FEWEST_PIXELS = 300  # With fewer, `check` warns that a card would print badly.


@frozen
class CropCloser:
    """Cut a card's photo down to a square round its focus."""

    name: Name

    def apply(self, revision: Revision) -> None:
        path = ("look", self.name, "picture")
        file, picture = _opened(revision, path)
        side = max(round(min(picture.size) * CLOSER), FEWEST_PIXELS)
        if side >= min(picture.size):
            raise ClueError("Any closer, and this photo would print blurred.")
        across, down = focus_of(revision.ruleset, self.name)
        x, y = across * picture.width, down * picture.height
        left = round(min(max(x - side / 2, 0), picture.width - side))
        top = round(min(max(y - side / 2, 0), picture.height - side))
        kept = keep_version(
            picture.crop((left, top, left + side, top + side)), file, revision.folder
        )
        focus = [round((x - left) / side, 2), round((y - top) / side, 2)]
        revision.write({path: kept, ("look", self.name, "focus"): focus})


@frozen
class TurnPicture:
    """Turn any picture by a quarter, clockwise. Its focus turns with it."""

    path: KeyPath

    def apply(self, revision: Revision) -> None:
        file, picture = _opened(revision, self.path)
        turned = picture.transpose(Image.Transpose.ROTATE_270)
        revision.write({self.path: keep_version(turned, file, revision.folder)})
        if focus := revision.resolved(*self.path[:-1], "focus"):
            revision.write({(*self.path[:-1], "focus"): [round(1 - focus[1], 2), focus[0]]})


def _opened(revision: Revision, path: KeyPath) -> tuple[Path, Image.Image]:
    if path not in revision.ruleset.files:
        raise ClueError("There is no picture there.")
    file = revision.ruleset.files[path]
    return file, Image.open(BytesIO(upright(file)[0]))
