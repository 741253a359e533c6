"""An edition as one zip."""

import io
import zipfile
from pathlib import Path
from random import Random

import pytest

from clue_core import BadFile, bundle, load_ruleset, unbundle
from clue_core.ruleset import bundle as bundles


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile("sent.zip", "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return "sent.zip"


@pytest.fixture
def wedding(write):
    write("w/photos/ann.jpg", b"Ann")
    write("w/back.png", b"Back")
    text = 'name = "Wedding"\n[look.plum]\npicture = "photos/ann.jpg"\n[theme]\nback = "back.png"'
    return load_ruleset(write("w/wedding.toml", text))


def test_a_zip_holds_the_pictures_and_works_wherever_a_ruleset_does(wedding, write):
    write("sent.zip", bundle(wedding))
    for layer in ("sent.zip", write("more.toml", 'extends = "sent.zip"')):
        again = load_ruleset(layer, "show-all")
        assert (again.name, again.cards, again.disproval.show) == ("Wedding", wedding.cards, "all")
        assert again.pictures["Professor Plum"].read_bytes() == b"Ann"
        assert again.files["theme", "back"].read_bytes() == b"Back"


def test_a_folder_zipped_by_hand_opens_and_its_python_stays_packed():
    files = {"w/w.toml": 'name = "W"', "w/evil.py": "1/0", "__MACOSX/w/._w.toml": "", "w/": ""}
    assert unbundle(Path(zipped(files)), Path("out")) == Path("out/w/w.toml")
    assert [path.name for path in Path("out/w").iterdir()] == ["w.toml"]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a.toml": "", "../b.png": ""}, "has a path that leaves it"),
        ({"a.toml": "", "/etc/b.png": ""}, "has a path that leaves it"),
        ({"a.toml": "", "x\\..\\..\\b.png": ""}, "has a path that leaves it"),
        ({"a.toml": "", "C:b.png": ""}, "has a path that leaves it"),
        ({"a.png": ""}, "holds no rulesets"),
        ({"a.toml": "", "b.toml": ""}, "holds 2 rulesets"),
        ({f"{n}.png": "" for n in range(1001)}, "more than the limit of 1,000 files"),
        (
            {"a.toml": 'extends = "../../x.toml"'},
            "sent.zip/a.toml:1: a ruleset in a zip can extend only",
        ),
        ({"a.toml": 'theme.back = "../x.png"'}, "outside the ruleset's folder"),
        ({"a.toml": "\nnam = 1"}, "sent.zip/a.toml:2: nam is not a known key"),
    ],
)
def test_a_bad_zip_is_refused(files, message):
    with pytest.raises(BadFile, match=message):
        load_ruleset(zipped(files))


def test_a_zip_that_swells_is_refused_before_it_is_unpacked(monkeypatch):
    monkeypatch.setattr(bundles, "MAX_BYTES", 1 << 20)
    with pytest.raises(BadFile, match="more than the limit of 1 MB"):
        unbundle(Path(zipped({"a.toml": "", "b.png": bytes(2 << 20)})), Path("out"))
    with pytest.raises(BadFile, match="packed in an unusual way"):
        unbundle(Path(zipped({"a.toml": ""}, zipfile.ZIP_BZIP2)), Path("out"))
    assert not Path("out").exists()


def test_unpacking_replaces_no_file(write):
    write("out/b.png", "mine")
    with pytest.raises(BadFile, match="cannot be unpacked"):
        unbundle(Path(zipped({"a.toml": "", "b.png": "theirs"})), Path("out"))
    assert [path.read_text() for path in Path("out").iterdir()] == ["mine"]


def test_a_damaged_zip_gives_a_message_and_no_traceback(wedding, write):
    whole, random, refused = bundle(wedding), Random(0), 0
    start = zipfile.ZipFile(io.BytesIO(whole)).start_dir
    for n in range(300):
        raw = bytearray(whole)
        for _ in range(3):
            raw[random.randrange(*random.choice([(0, 60), (start, len(raw))]))] = random.randrange(
                256
            )
        try:
            unbundle(Path(write("bad.zip", bytes(raw))), Path(f"out{n}"))
        except BadFile:
            refused += 1
    assert refused > 100


def test_a_picture_that_was_cleaned_out_of_the_cache_is_unpacked_again(wedding, write):
    write("sent.zip", bundle(wedding))
    load_ruleset("sent.zip").pictures["Professor Plum"].unlink()
    assert load_ruleset("sent.zip").pictures["Professor Plum"].read_bytes() == b"Ann"
