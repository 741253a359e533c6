from pathlib import Path

import pytest

from clue_core import ClueError
from clue_studio.editor.edition_file import Conflict, EditionFile


@pytest.fixture
def file(write):
    return EditionFile(Path(write("x.toml", b'\xef\xbb\xbfname = "A"\r\n# note\r\n')))


def test_a_save_keeps_the_files_mark_and_line_ends_and_undo_gives_its_bytes_back(file):
    before = file.path.read_bytes()
    file.save(file.text().replace("A", "B"), file.version(), "Rename")
    assert file.path.read_bytes() == before.replace(b"A", b"B")
    file.undo(file.version())
    assert file.path.read_bytes() == before
    file.redo(file.version())
    assert file.path.read_bytes() == before.replace(b"A", b"B")
    assert list(Path().iterdir()) == [Path("x.toml")]


def test_typing_is_undone_as_one_edit(file):
    for n, name in enumerate(["P", "Pi", "Pie"]):
        file.save(f'name = "{name}"', file.version(), "Title", continued=n > 0)
    file.undo(file.version())
    assert file.text() == 'name = "A"\n# note\n'


def test_a_change_made_elsewhere_is_neither_overwritten_nor_undone(file):
    file.save('name = "B"', file.version(), "Rename")
    seen = file.version()
    file.path.write_bytes(b'name = "Theirs"')
    with pytest.raises(Conflict):
        file.save('name = "C"', seen, "Rename")
    file.undo(file.version())
    assert file.path.read_bytes() == b'name = "Theirs"'


def test_a_read_only_file_and_a_vast_text_are_refused(file):
    before = file.path.read_bytes()
    with pytest.raises(ClueError, match="limit of 512 kB"):
        file.save("#" * 600_000, file.version(), "Paste")
    file.path.chmod(0o444)
    with pytest.raises(ClueError, match="read-only"):
        file.save("", file.version(), "Clear")
    assert file.path.read_bytes() == before
