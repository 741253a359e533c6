import os
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_a_built_wheel_plays_outside_the_checkout(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall("site")
        packed = set(wheel.namelist())
    about = next(Path("site").glob("*.dist-info/METADATA")).read_text(encoding="utf-8")
    assert "License-Expression: MIT AND Bitstream-Vera AND OFL-1.1\n" in about
    for font in (name for name in packed if name.endswith((".ttf", ".otf", ".woff2"))):
        assert f"License-File: plugins/{font.rpartition('/')[0]}/" in about
    sources = [path for path in (ROOT / "plugins").rglob("*.*") if "__pycache__" not in path.parts]
    assert {path.relative_to(ROOT / "plugins").as_posix() for path in sources} <= packed

    # -S leaves out the .pth file through which an editable install finds the checkout.
    env = os.environ | {"PYTHONPATH": os.pathsep.join(["site", sysconfig.get_path("purelib")])}
    script = "import clue_core.__main__ as m; print(m.__file__); m.run()"
    flags = ["--ruleset", "classic.toml", "--seed", "1"]
    command = [sys.executable, "-S", "-c", script, "run", *flags]
    done = subprocess.run(command, env=env, input="", capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith(str(tmp_path / "site"))
    assert "wins by solving the case" in done.stdout
