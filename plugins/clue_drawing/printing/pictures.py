"""Reads a theme's pictures, upright and at a size that suits paper."""

import warnings
from collections.abc import Callable, Mapping
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps, UnidentifiedImageError
from reportlab.lib.utils import ImageReader

from clue_core import Problem

MAX_MEGAPIXELS = 64
MAX_MB = 50
_LONGEST_SIDE = 1400  # Over 600 dots an inch on a card, and about 200 on a large room.


def read_pictures(
    files: Mapping[str, Path], warn: Callable[[Problem], object]
) -> dict[str, ImageReader]:
    """The pictures that can be printed, by card, with a warning for each file that cannot."""
    read = {}
    for file in dict.fromkeys(files.values()):
        try:
            read[file] = _read(file)
        except Exception as error:  # Pillow's decoders raise many kinds.
            message = f"the picture is left out: {_reason(error)}"
            warn(Problem(str(file), None, message, warning=True))
    return {name: read[file] for name, file in files.items() if file in read}


def _reason(error: Exception) -> str:
    if isinstance(error, UnidentifiedImageError):
        return "it is not a PNG or JPEG file"
    if isinstance(error, Image.DecompressionBombError):
        return f"it is larger than the limit of {MAX_MEGAPIXELS} megapixels or {MAX_MB} MB"
    return f"it cannot be read ({error})"


def _read(file: Path) -> ImageReader:
    if file.stat().st_size > MAX_MB * 1_000_000:
        raise Image.DecompressionBombError
    with warnings.catch_warnings(action="ignore"), Image.open(file, formats=("PNG", "JPEG")) as raw:
        if raw.width * raw.height > MAX_MEGAPIXELS * 1_000_000:
            raise Image.DecompressionBombError
        raw.draft(None, (_LONGEST_SIDE, _LONGEST_SIDE))
        picture = ImageOps.exif_transpose(raw) or raw
        if picture.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip.
            picture = picture.point(lambda level: level / 257)
        clear = picture.has_transparency_data
        picture = picture.convert("RGBA" if clear else "RGB")
    picture.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    packed = BytesIO()
    picture.save(packed, "PNG" if clear else "JPEG", quality=90)
    packed.seek(0)
    return ImageReader(packed)
