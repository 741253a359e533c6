"""An edition as one zip to send: its ruleset, its pictures and its font. It is data only."""

import io
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Any

import platformdirs
import tomli_w

from clue_core.errors import BadFile, Problem
from clue_core.photo_metadata.formats import without_metadata
from clue_core.reading.files import read_bytes
from clue_core.ruleset import faults
from clue_core.ruleset.model import Ruleset
from clue_core.ruleset.switches import without_usual_switches

MAX_BYTES = 200 * 1024 * 1024  # Both of the zip and of all that it holds.
MAX_FILES = 1000
RULESET = "edition.toml"
_NAME_IS_UTF_8 = 0x800
_DATA = {".toml", ".png", ".jpg", ".jpeg", ".webp", ".heic", ".heif", ".gif", ".ttf", ".otf"}
_DATA |= {".bmp", ".tif", ".tiff", ".avif", ".ttc"}


def bundle(ruleset: Ruleset, *, warn: Callable[[Problem], object] = lambda _: None) -> bytes:
    """The bytes of a zip that holds a ruleset, as one layer, and the files that it names.

    Pictures lose their metadata. One that nothing could draw is sent empty, and `warn` is told.
    """
    data, names = without_usual_switches(ruleset.to_data()), dict[Path, str]()
    for key, file in ruleset.files.items():
        if file not in names:
            suffix = file.suffix.lower() if file.suffix.lower() in _DATA - {".toml"} else ".png"
            stem = "".join(c if c.isalnum() else "-" for c in file.stem)[:40]
            names[file] = f"files/{len(names) + 1}-{stem}{suffix}"
        table: Any = data
        for part in key[:-1]:
            table = table[part]
        table[key[-1]] = names[file]
    out, left = io.BytesIO(), MAX_BYTES - (1 << 20)
    with zipfile.ZipFile(out, "w") as archive:
        text = tomli_w.dumps(data, multiline_strings=True)
        # A ZipInfo has a fixed date, so one edition always gives the same bytes.
        archive.writestr(zipfile.ZipInfo(RULESET), text, zipfile.ZIP_DEFLATED)
        for file, name in names.items():
            left -= len(raw := read_bytes(file, MAX_BYTES))
            if left < 0:
                raise BadFile.at(
                    file, None, f"takes the zip past its limit of {MAX_BYTES >> 20} MB"
                )
            sent = raw if file == ruleset.files.get(("theme", "font")) else without_metadata(raw)
            if sent is None:
                why = "it is damaged, or is not a PNG, JPEG, WebP or HEIC file"
                warn(Problem(str(file), None, f"the picture is left out: {why}", warning=True))
            archive.writestr(zipfile.ZipInfo(name), sent or b"")
    return out.getvalue()


def unbundle(path: Path, folder: Path) -> Path:
    """Unpack a zip's ruleset, pictures and fonts into a folder, and return the ruleset's path.

    Raises `BadFile` for a zip that is too large, is damaged, or has a path that leaves it. Nothing
    is then written, and no file in the folder is ever replaced.
    """
    return _unpack(path, read_bytes(path, MAX_BYTES), folder)


def unpacked(path: Path) -> Path:
    """The ruleset of a zip, which is unpacked once into the user's cache."""
    raw = read_bytes(path, MAX_BYTES)
    cache = platformdirs.user_cache_path("clue-engine", appauthor=False) / "editions"
    folder = cache / sha256(raw).hexdigest()[:32]
    files, ruleset = _contents(path, raw)
    if not all((folder / name).is_file() for name in files):
        try:
            cache.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=cache) as scratch:
                _unpack(path, raw, Path(scratch, "edition"))
                # One by one, since a cleaner of caches may have left some of them.
                for name in files:
                    if not (folder / name).is_file():
                        (folder / name).parent.mkdir(parents=True, exist_ok=True)
                        Path(scratch, "edition", name).replace(folder / name)
        except OSError as error:
            raise faults.ZIP_NOT_CACHED.error(
                path, None, folder=str(cache), reason=error.strerror
            ) from None
    return folder / ruleset


def _contents(path: Path, raw: bytes) -> tuple[dict[PurePosixPath, zipfile.ZipInfo], PurePosixPath]:
    """The files worth unpacking, and the ruleset among them."""
    # zipfile makes an object of every entry, so count them before it does.
    if raw.count(b"PK\x01\x02") > 2 * MAX_FILES:
        raise faults.ZIP_TOO_MANY_FILES.error(path, None, limit=MAX_FILES)
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            entries = archive.infolist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise faults.NOT_A_ZIP.error(path, None) from None
    if len(entries) > MAX_FILES:
        raise faults.ZIP_TOO_MANY_FILES.error(path, None, limit=MAX_FILES)
    if sum(entry.file_size for entry in entries) > MAX_BYTES:
        raise faults.ZIP_TOO_LARGE.error(path, None, megabytes=MAX_BYTES >> 20)
    files = {}
    for entry in entries:
        name = PureWindowsPath(_name_of(entry))  # Reads either kind of slash.
        if name.anchor or ":" in entry.filename or any(not it.strip(". ") for it in name.parts):
            raise faults.ZIP_PATH_LEAVES.error(path, None, name=entry.filename)
        hidden = any(part.startswith((".", "__MACOSX")) for part in name.parts)
        if name.suffix.lower() in _DATA and not hidden and not entry.is_dir():
            files[PurePosixPath(*name.parts)] = entry
    rulesets = [name for name in files if name.suffix.lower() == ".toml"]
    if not rulesets:
        raise faults.ZIP_WITHOUT_RULESET.error(path, None)
    if len(rulesets) > 1:
        raise faults.ZIP_OF_RULESETS.error(path, None, count=len(rulesets))
    return files, rulesets[0]


def _name_of(entry: zipfile.ZipInfo) -> str:
    """A zip's names are in code page 437 unless flagged, but macOS writes UTF-8 with no flag."""
    if not entry.flag_bits & _NAME_IS_UTF_8:
        with suppress(UnicodeError):
            return entry.filename.encode("cp437").decode("utf-8")
    return entry.filename


def _unpack(path: Path, raw: bytes, folder: Path) -> Path:
    files, ruleset = _contents(path, raw)
    written: list[Path] = []
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            for name, entry in files.items():
                if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise ValueError("it is packed in an unusual way")  # With no bound on memory.
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                # zipfile reads no more than the size that the entry states.
                with archive.open(entry) as source, (folder / name).open("xb") as target:
                    written.append(folder / name)
                    shutil.copyfileobj(source, target)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError) as error:
        for file in written:
            file.unlink()
        reason = "it has a password" if "encrypted" in str(error) else str(error)[:200]
        raise faults.ZIP_NOT_UNPACKED.error(path, None, reason=reason) from None
    return folder / ruleset
