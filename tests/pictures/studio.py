"""Makes docs/pictures/generated-boards.png: `python -m tests.pictures.studio`."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

OUT = Path(__file__).parents[2] / "docs" / "pictures" / "generated-boards.png"
STYLE = "div { display: inline-flex; gap: 8px } svg { width: auto; height: 300px }"


def board(rooms: int) -> str:
    clue = Path(sys.executable).with_name("clue")
    with tempfile.TemporaryDirectory() as folder:
        for command in (f"new Manor --rooms {rooms} --seed 3", "show Manor.toml --out board.svg"):
            subprocess.run([clue, *command.split()], cwd=folder, check=True, capture_output=True)
        return Path(folder, "board.svg").read_text(encoding="utf-8")


if __name__ == "__main__":
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page()
        page.set_content(f"<style>{STYLE}</style><div>{''.join(map(board, (6, 9, 14)))}</div>")
        page.locator("div").screenshot(path=OUT, omit_background=True)
