import errno
import os
import time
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


@pytest.fixture
def in_use(monkeypatch):
    """Makes a.txt, which Windows refuses to replace so many times. `meanwhile` runs at a pause."""

    def make(times, meanwhile=lambda: None):
        refusals, replace = (
            [PermissionError(errno.EACCES, "Access is denied")] * times,
            Path.replace,
        )
        refusals[0].winerror = 5

        def refusing(scratch, target):
            if refusals:
                raise refusals.pop()
            return replace(scratch, target)

        monkeypatch.setattr(Path, "replace", refusing)
        monkeypatch.setattr(time, "sleep", lambda _: meanwhile())
        (path := Path("a.txt")).write_bytes(b"first")
        return path

    return make


def test_a_file_that_is_briefly_in_use_is_saved(in_use):
    with written_whole(path := in_use(3), was=b"first") as scratch:
        scratch.write_bytes(b"mine")
    assert path.read_bytes() == b"mine"


def test_a_file_that_stays_in_use_is_named_and_kept(in_use):
    path = in_use(100)
    refused = pytest.raises(BadFile, match=r"a\.txt: cannot be written: Access is denied")
    with refused, written_whole(path) as scratch:
        scratch.write_bytes(b"mine")
    assert path.read_bytes() == b"first" and list(Path().iterdir()) == [path]


def test_what_is_saved_by_the_program_that_has_a_file_in_use_is_kept(in_use):
    path = in_use(1, meanwhile=lambda: path.write_bytes(b"yours"))
    with pytest.raises(ChangedMeanwhile), written_whole(path, was=b"first") as scratch:
        scratch.write_bytes(b"mine")
    assert path.read_bytes() == b"yours"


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
