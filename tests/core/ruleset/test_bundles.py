"""An edition as one zip."""

import io
import zipfile
from pathlib import Path
from random import Random

import pytest
from PIL import Image

from clue_core import BadFile, bundle, load_ruleset, unbundle
from clue_core.ruleset import bundle as bundles


def picture(kind):
    Image.new("RGB", (8, 8), "red").save(out := io.BytesIO(), kind)
    return out.getvalue()


ANN, BACK = picture("JPEG"), picture("PNG")


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile("sent.zip", "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return "sent.zip"


@pytest.fixture
def wedding(write):
    write("w/photos/ann.jpg", ANN)
    write("w/back.png", BACK)
    text = 'name = "Wedding"\n[look.plum]\npicture = "photos/ann.jpg"\n[theme]\nback = "back.png"'
    return load_ruleset(write("w/wedding.toml", text))


def test_a_zip_holds_the_pictures_and_works_wherever_a_ruleset_does(wedding, write):
    write("sent.zip", bundle(wedding))
    for layer in ("sent.zip", write("more.toml", 'extends = "sent.zip"')):
        again = load_ruleset(layer, "show-all")
        assert (again.name, again.cards, again.disproval.show) == ("Wedding", wedding.cards, "all")
        assert again.pictures["Professor Plum"].read_bytes() == ANN
        assert again.files["theme", "back"].read_bytes() == BACK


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
    assert load_ruleset("sent.zip").pictures["Professor Plum"].read_bytes() == ANN


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("photos/ann.jpg", "Photos/Ann.JPG"),
        ("Zoë/Zoë.jpg", "Zoe\u0308/Zoë.jpg"),
        ("КУХНЯ.jpg", "кухня.jpg"),
    ],
)
@pytest.mark.parametrize("flagged", [True, False])
def test_a_picture_is_found_as_on_the_system_that_zipped_it(write, typed, stored, flagged):
    # zipfile flags any name that is not ASCII, so an unflagged one is put in afterwards.
    stand_in = "x" * len(stored.encode())
    files = {"w.toml": f'look.Rope.picture = "{typed}"', stored if flagged else stand_in: ANN}
    raw = Path(zipped(files)).read_bytes().replace(stand_in.encode(), stored.encode())
    assert load_ruleset(write("sent.zip", raw)).pictures["Rope"].read_bytes() == ANN


def test_a_name_in_the_code_page_of_old_zips_is_found(write):
    raw = Path(zipped({"w.toml": 'look.Rope.picture = "Zoë.jpg"', "Zox.jpg": ANN})).read_bytes()
    assert "Rope" in load_ruleset(write("sent.zip", raw.replace(b"Zox", b"Zo\x89"))).pictures


def test_a_house_rule_works_below_a_zip_as_below_its_edition(write):
    write("opera.zip", bundle(load_ruleset("opera")))
    assert load_ruleset("opera.zip") == load_ruleset("opera")
    for rule in ("two-player", "teams", "short-moves"):
        assert load_ruleset(rule, "opera.zip") == load_ruleset(rule, "opera")


def test_a_house_rule_works_below_a_zip_of_the_last_release():
    old = Path(__file__).parents[2] / "project/compatibility/release-2/edition.zip"
    setup = load_ruleset("two-player", old).setup
    assert (setup.max_players, setup.set_aside) == (2, 4)


def test_a_switch_that_an_author_zipped_by_hand_still_overrules():
    sent = zipped({"mine.toml": 'disproval.show = "one"'})
    assert load_ruleset("show-all", sent).disproval.show == "one"
