import json
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from clue_core import (
    BadFile,
    ClueError,
    Lineup,
    Narrator,
    Notebook,
    Plugins,
    Record,
    latest_unfinished,
    load_ruleset,
    record_path,
    resume,
)

GAME = Path("game.jsonl")
RULESET = load_ruleset(settings=["disproval.chooser=holder"])
LINEUP = Lineup(RULESET, "logic,novice,random")


def played(path=GAME, steps=10**6):
    with LINEUP.table(3, record=path) as table:
        for _ in range(steps):
            if not table.step():
                break
    return path.read_bytes()


def finish(path=GAME):
    with resume(path) as table:
        table.play_bots()
    return path.read_bytes()


def test_the_opening_lines():
    lines = [json.loads(line) for line in played(steps=1).splitlines()]
    kinds = [
        "game",
        "seeded",
        "seated",
        "sealed",
        "dealt",
        "dealt",
        "dealt",
        "began",
        "turn",
        "acted",
        "rolled",
    ]
    assert [line["event"] for line in lines] == kinds
    players = ["Miss Scarlett", "Colonel Mustard", "Mrs. White"]
    assert lines[0] == {
        "event": "game",
        "format": 1,
        "ruleset": RULESET.to_data(),
        "players": players,
    }
    assert lines[1] == {"event": "seeded", "seed": "3", "seen_by": []}
    assert lines[2]["seats"] == dict(zip(players, ["logic", "novice", "random"], strict=True))
    assert lines[4]["seen_by"] == ["Miss Scarlett"]
    assert lines[-2] == {
        "event": "acted",
        "player": "Miss Scarlett",
        "answer": {"do": "roll"},
        "events": 1,
        "seen_by": [],
    }


@pytest.mark.posix
def test_only_its_owner_may_read_a_record():
    LINEUP.table(1, record=GAME).close()
    assert GAME.stat().st_mode & 0o077 == 0


def test_a_game_cut_at_any_byte_resumes_to_the_same_record():
    whole = played()
    header = whole.index(b'{"event": "sealed"')
    line_ends = [n for n in range(header, len(whole)) if whole[n] == 10][:40:3]
    for size in [
        *range(header, len(whole), len(whole) // 20),
        *line_ends,
        *(n + 1 for n in line_ends),
    ]:
        GAME.write_bytes(whole[:size])
        assert finish() == whole


def test_one_seed_gives_one_game_under_any_hash_seed():
    script = "import sys, clue_core as c; c.Lineup(c.load_ruleset(), 'logic,novice,random').table(3, record=__import__('pathlib').Path(sys.argv[1])).play_bots()"
    for name in "12":
        subprocess.run(
            [sys.executable, "-c", script, name],
            env=os.environ | {"PYTHONHASHSEED": name},
            check=True,
        )
    assert Path("1").read_bytes() == Path("2").read_bytes()


def test_a_drawn_seed_has_128_bits():
    seeds = {LINEUP.table().seed for _ in range(3)}
    assert [len(bytes.fromhex(seed)) for seed in seeds] == [16] * 3


@pytest.mark.parametrize(
    "change",
    [
        lambda raw: b"\xef\xbb\xbf" + raw,
        lambda raw: raw.replace(b"\n", b"\r\n"),
        lambda raw: raw.replace(b"\n", b" \n\n"),
        lambda raw: raw.rstrip(),
        lambda raw: raw.replace(
            b'{"event": "turn"', b'{"event": "new"}\n{"new": 1, "event": "turn"'
        ),
        lambda raw: raw.replace(b'"timer": {', b'"timer": {"new": 1, '),
    ],
)
def test_a_record_as_an_editor_or_a_later_release_leaves_it(change):
    played(Path("whole.jsonl"))
    GAME.write_bytes(change(played(steps=20)))
    finish()
    assert Record.read(GAME).events == Record.read("whole.jsonl").events


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b'"seed": "3"', b'"seed": "4"', 'game.jsonl:4: this "sealed" event differs'),
        (b'{"do": "roll"}', b'{"do": "end"}', "game.jsonl:10: cannot be played: Rule 6"),
        (b'{"event": "began"', b'{"event" "began"', "game.jsonl:8: is not a JSON object"),
        (
            b'"turn", "player": "Miss Scarlett"',
            b'"turn", "player": "X"',
            'game.jsonl:9: this game has no suspect "X"',
        ),
        (
            b'"game", "format": 1',
            b'"game", "format": 2',
            "game.jsonl:1: this clue-engine reads records of format 1",
        ),
        (
            b'"hand_sizes"',
            b'"dummies": ["Mrs. White"], "hand_sizes"',
            'game.jsonl:8: "began" does not list the dummies of this game',
        ),
        (b'"novice"', b'"mine"', "game.jsonl: this game needs --bot mine=COMMAND"),
        (b'"plugins": []', b'"plugins": ["mine"]', "game.jsonl: this game needs --plugin mine.py"),
    ],
)
def test_a_record_that_cannot_be_resumed_is_left_as_it_is(old, new, message):
    damaged = played(steps=20).replace(old, new) + b'{"event": "ac'
    GAME.write_bytes(damaged)
    with pytest.raises(BadFile) as error:
        resume(GAME)
    assert str(error.value).startswith(message)
    assert GAME.read_bytes() == damaged


def test_a_record_past_64_megabytes_opens_and_resumes():
    played(whole := Path("whole.jsonl"))
    played(steps=30)
    later = b'{"event": "of a later release", "text": "%s"}\n' % (b"x" * 2**20)
    with GAME.open("ab") as file:
        file.writelines([later] * 65)
    finish()
    assert Record.read(GAME).events == Record.read(whole).events


def test_a_vast_file_that_is_no_record_is_refused_at_its_first_line():
    with GAME.open("wb") as file:
        file.write(b"{}")
        file.truncate(65 * 2**20)
    with pytest.raises(BadFile, match="jsonl:1: has a line longer than the limit of 64 MB"):
        Record.read(GAME)


def test_a_record_is_never_overwritten_or_shared():
    with LINEUP.table(1, record=GAME), pytest.raises(BadFile, match="is open in another game"):
        resume(GAME)
    with pytest.raises(BadFile, match="already exists"):
        LINEUP.table(1, record=GAME)


@pytest.mark.posix
def test_a_full_disk_leaves_whole_actions(clue_process, monkeypatch):
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")  # Python would cache half of a module.

    def small_disk():
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (6000, 6000))

    arguments = [
        "--set",
        "disproval.chooser=holder",
        "--players",
        "logic,novice,random",
        "--seed",
        3,
    ]
    done = clue_process("run", *arguments, "--record", GAME, preexec_fn=small_disk)
    assert (done.returncode, "Traceback" in done.stderr) == (1, False)
    assert "cannot be written" in done.stderr
    assert Record.read(GAME).size == GAME.stat().st_size
    assert finish() == played(Path("whole.jsonl"))


def test_a_plugin_that_fails_leaves_a_record_that_resumes_once_it_is_mended(write):
    plugin = "from clue_core import hookimpl\n@hookimpl\ndef clue_actions(game):\n    assert game.round < {}"

    def plugins(rounds):
        return Plugins([write("mine.py", plugin.format(rounds))])

    with pytest.raises(ClueError, match='plugin "mine": clue_actions raised AssertionError'):
        Lineup(load_ruleset(plugins=plugins(0)), "logic,logic", plugins(0)).table(1, record=GAME)
    with resume(GAME, plugins(3)) as table, pytest.raises(ClueError, match=r"\(mine.py:4\)"):
        table.play_bots()
    with resume(GAME, plugins(999)) as table:
        table.play_bots()
    assert Record.read(GAME).ended.reason == "solved"


def test_the_latest_unfinished_game_is_found_wherever_it_is_recorded():
    with pytest.raises(ClueError, match="no unfinished game"):
        latest_unfinished()
    older, newer, over = record_path(), record_path(GAME), record_path()
    for age, (path, steps) in enumerate([(older, 3), (newer, 3), (over, 10**6)]):
        played(path, steps)
        os.utime(path, (age, age))
    assert latest_unfinished() == GAME.absolute()
    GAME.unlink()
    assert latest_unfinished() == older


JUNK = st.sampled_from(
    [
        None,
        True,
        -1,
        10**30,
        1.5,
        "",
        "Hall",
        "Rope",
        "Mrs. White",
        "Professor Plum",
        "\x1b",
        [],
        [0, 0],
        ["Rope"],
        [[]],
        {},
    ]
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=100)
@given(st.data())
def test_a_damaged_record_is_told_or_refused(data):
    if not Path("short.jsonl").exists():
        played(Path("short.jsonl"), 20)
    lines = [json.loads(line) for line in Path("short.jsonl").read_bytes().splitlines()]
    line = data.draw(st.sampled_from(lines))
    if data.draw(st.booleans()):
        line[data.draw(st.sampled_from(list(line)))] = data.draw(JUNK)
    else:
        lines.remove(line)
    GAME.write_text("\n".join(map(json.dumps, lines)))
    with suppress(ClueError):
        record = Record.read(GAME)
        told = list(map(Narrator(record.ruleset).tell, record.events))
        assert "\x1b" not in str(told)
        Notebook("Miss Scarlett", record.seen_by("Miss Scarlett"))
        resume(GAME).close()
