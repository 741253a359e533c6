"""Edits to a picture. One that changes its pixels keeps a new file, for the sake of undo."""

from io import BytesIO
from pathlib import Path

from attrs import frozen
from PIL import Image

from clue_core import ClueError, Focus, KeyPath, framing_keys
from clue_drawing import focus_of
from clue_studio.editor.revision import Name, Revision
from clue_studio.editor.uploads import keep_version, upright

CLOSER = 0.7  # Of the shorter side.
FEWEST_PIXELS = 300  # With fewer, `check` warns that a card would print badly.


@frozen
class SetFocus:
    """Say which point of a picture every crop keeps. That asks for a crop."""

    path: KeyPath
    focus: Focus

    def apply(self, revision: Revision) -> None:
        _file_at(revision, self.path)
        if not (keys := framing_keys(self.path)):
            raise ClueError("That picture is never cropped.")
        focus_key, fit_key = keys
        is_inherited = revision.resolved(*fit_key) != revision.own(*fit_key)
        revision.write({focus_key: list(self.focus), fit_key: "fill" if is_inherited else None})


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
        changes: dict[KeyPath, object] = {self.path: keep_version(turned, file, revision.folder)}
        if keys := framing_keys(self.path):
            focus_key, fit_key = keys
            changes[fit_key] = revision.resolved(*fit_key)  # A new file inherits neither.
            if focus := revision.resolved(*focus_key):
                changes[focus_key] = [round(1 - focus[1], 2), focus[0]]
        revision.write(changes)


def _file_at(revision: Revision, path: KeyPath) -> Path:
    if path not in revision.ruleset.files:
        raise ClueError("There is no picture there.")
    return revision.ruleset.files[path]


def _opened(revision: Revision, path: KeyPath) -> tuple[Path, Image.Image]:
    file = _file_at(revision, path)
    return file, Image.open(BytesIO(upright(file)[0]))
