"""An edition's pictures, and which part of each a window shows."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import imagesize

from clue_core import BadFile, Fit, KeyPath, Ruleset, framing_keys, photo_orientation, read_bytes
from clue_drawing.photos import MAX_PHOTO_BYTES
from clue_drawing.shapes import Box, PictureKey, Point

BACK, BOARD, COVER, FONT = (("theme", key) for key in ("back", "board", "cover", "font"))

_ON_ITS_SIDE = 5, 6, 7, 8  # As EXIF numbers orientations.
_ABOVE_THE_MIDDLE = 0.5, 0.45  # A crop of a portrait takes about as much from the hair as the neck.
_LEAST_KEPT = {"fill": 0, "auto": 0.7, "whole": 2}


def picture_files(ruleset: Ruleset) -> dict[PictureKey, Path]:
    """Every picture that was found: those of `look` by name, and the rest by their key path."""
    others = (key for key in ruleset.files if key[0] != "look" and key != FONT)
    files: dict[PictureKey, Path] = {key: ruleset.files[key] for key in others}
    return dict[PictureKey, Path](ruleset.pictures.items()) | files


class Framing(NamedTuple):
    """How a picture is put into a box of any shape.

    It is cropped round its `focus`, an x and a y from 0 to 1, or else shown whole.
    """

    focus: Point = _ABOVE_THE_MIDDLE
    fit: Fit = "auto"

    @property
    def least_kept(self) -> float:
        """It is shown whole where a crop would keep less than this share of it."""
        return _LEAST_KEPT[self.fit]

    def is_whole(self, size: Point, box: Box) -> bool:
        """Whether a picture of this width and height is shown whole in a box."""
        wider = size[0] / size[1] * box.height / box.width
        return min(wider, 1 / wider) < self.least_kept


def framing_of(ruleset: Ruleset, key: PictureKey) -> Framing:
    """What the edition says of a picture. Giving it a focus asks for a crop."""
    path = ("look", key, "picture") if isinstance(key, str) else key
    focus, fit = [_value_at(ruleset, it) for it in framing_keys(path)] or (None, None)
    point = (focus[0], focus[1]) if focus else _ABOVE_THE_MIDDLE
    return Framing(point, fit or ("fill" if focus else "auto"))


def focus_of(ruleset: Ruleset, key: PictureKey) -> Point:
    """The point of a picture that every crop keeps, as x and y from 0 to 1."""
    return framing_of(ruleset, key).focus


def _value_at(ruleset: Ruleset, path: KeyPath) -> Any:
    value: Any = ruleset if path[0] in ("look", "theme") else ruleset.tables
    for key in path:
        value = value.get(key) if isinstance(value, Mapping) else getattr(value, str(key), None)
    return value


def picture_sizes(ruleset: Ruleset, keys: Iterable[PictureKey]) -> dict[PictureKey, Point | None]:
    """The width and height of each picture, the right way up, where its file can be read."""
    files = picture_files(ruleset)
    return {key: _size(files[key]) if key in files else None for key in keys}


def _size(file: Path) -> Point | None:
    try:
        stat = file.stat()
        return _upright_size(file, (stat.st_mtime_ns, stat.st_size))
    except (OSError, ValueError, BadFile):
        return None


@lru_cache(maxsize=512)
def _upright_size(file: Path, _version: object) -> Point | None:
    # imagesize turns a HEIC, but takes no notice of the orientation of a PNG or a WebP.
    orientation = photo_orientation(read_bytes(file, MAX_PHOTO_BYTES))
    width, height = imagesize.get(file, exif_rotation=orientation is None)
    if min(width, height) <= 0:
        return None
    return (height, width) if orientation in _ON_ITS_SIDE else (width, height)


def covering(window: Box, size: Point, focus: Point) -> Box:
    """Where a picture lies to fill a window, with its focus as near the middle as it can be."""
    scale = max(window.width / size[0], window.height / size[1])
    width, height = size[0] * scale, size[1] * scale
    x = min(window.x, max(window.right - width, window.centre[0] - focus[0] * width))
    y = min(window.y, max(window.bottom - height, window.centre[1] - focus[1] * height))
    return Box(x, y, width, height)
