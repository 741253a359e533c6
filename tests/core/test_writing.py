import errno
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from clue_core import BadFile, ChangedMeanwhile, begins, locked, write_folder, written_whole

OURS = begins(b"ours")


def test_a_change_to_an_older_version_is_not_saved():
    (path := Path("a.txt")).write_bytes(b"first")
    with pytest.raises(ChangedMeanwhile), written_whole(path, was=b"first") as scratch:
        scratch.write_bytes(b"mine")
        path.write_bytes(b"yours")
    assert path.read_bytes() == b"yours" and list(Path().iterdir()) == [path]


def test_a_strangers_file_that_appears_during_the_work_is_kept():
    with pytest.raises(BadFile), written_whole(Path("a.txt"), overwrite=OURS):
        Path("a.txt").write_bytes(b"yours")
    assert Path("a.txt").read_bytes() == b"yours"


def test_an_empty_file_may_be_replaced():
    Path("a.txt").touch()
    with written_whole(Path("a.txt"), overwrite=OURS) as scratch:
        scratch.write_bytes(b"ours")
    assert Path("a.txt").read_bytes() == b"ours"


def test_writers_under_the_lock_lose_nothing():
    (path := Path("count.txt")).write_bytes(b"")

    def add(_):
        with locked(path), written_whole(path, was=(old := path.read_bytes())) as scratch:
            scratch.write_bytes(old + b"x")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add, range(40)))
    assert path.read_bytes() == b"x" * 40


def test_a_folder_loses_only_its_own_stale_files_that_are_no_input():
    out = Path("out")
    write_folder(out, {"a/old": b"ours", "a/used": b"ours", "theirs": b"theirs"}, OURS)
    write_folder(out, {"b/new": b"ours"}, OURS, inputs=[out / "a/used"])
    assert {it.name for it in out.rglob("*") if it.is_file()} == {"new", "used", "theirs"}


def test_a_full_disk_names_the_file(monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(Path, "write_bytes", full)
    with pytest.raises(BadFile, match=r"page\.html: cannot be written: No space left"):
        write_folder(Path("out"), {"page.html": b"ours"}, OURS)
    assert not list(Path("out").iterdir())
