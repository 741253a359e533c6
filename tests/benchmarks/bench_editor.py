"""How long an edit takes in the studio: from the click to the new picture and problems."""

import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from clue_core import Plugins
from clue_studio.editor.edits import read_edit
from clue_studio.editor.workspace import Workspace
from tests.benchmarks.figure import Figure
from tests.studio.authoring import running_studio
from tests.studio.clicking import Clicker
from tests.web.browsing import LAPTOP, chromium

RUNS = 20
EDITS = {
    "a stroke": (
        "board",
        lambda n: ("paint", {"brush": ("nothing", "corridor")[n % 2], "cells": [[18, 3]]}),
    ),
    "a rename": (
        "cast",
        lambda n: ("rename", {"name": "Baton" + "s" * n, "to": "Batons" + "s" * n}),
    ),
    "a colour": ("look", lambda n: ("put", {"path": ["theme", "ground"], "value": f"#2030{n:02}"})),
    "a rule": (
        "rules",
        lambda n: ("put", {"path": ["powers", "A", "do"], "value": [{"steps": n + 1}]}),
    ),
}
# From the release of the button to the frame after the one in which the answer was drawn.
STOPWATCH = """() => {
  window.took = new Promise((resolve) => addEventListener("pointerup", ({ timeStamp }) => {
    const main = document.querySelector("main");
    const watcher = new MutationObserver(() => {
      if (main.ariaBusy === "true") return;
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
    });
    watcher.observe(main, { attributeFilter: ["aria-busy"] });
  }, { once: true, capture: true }));
}"""


def copy_of_opera(folder):
    (file := Path(folder, "opera.toml")).write_bytes(Plugins().rulesets()["opera"].read_bytes())
    return file


def server_times(folder, pane, edit):
    workspace = Workspace(str(copy_of_opera(folder)), Path(folder), Plugins())
    version = workspace.state(pane)["version"]
    for n in range(RUNS):
        began = time.process_time()
        workspace.edit(*read_edit(*edit(n)), version)
        version = workspace.state(pane)["version"]
        yield 1000 * (time.process_time() - began)


def browser_times(folder):
    with running_studio(copy_of_opera(folder)) as link, chromium() as browser:
        author = Clicker(page := browser.new_context(**LAPTOP).new_page())
        page.goto(f"{link}#board")
        chrome = page.context.new_cdp_session(page)
        chrome.send("Performance.enable", {"timeDomain": "threadTicks"})

        def busy():
            metrics = chrome.send("Performance.getMetrics")["metrics"]
            return 1000 * next(it["value"] for it in metrics if it["name"] == "TaskDuration")

        for n in range(RUNS):
            author.press(("Erase", "Corridor")[n % 2])
            page.evaluate(STOPWATCH)
            where, before = author.at((18, 3)), busy()
            page.mouse.click(*where)
            yield page.evaluate("took"), busy() - before


def measure():
    with TemporaryDirectory() as folder:
        for what, (pane, edit) in EDITS.items():
            took = median(server_times(folder, pane, edit))
            yield Figure(f"The studio's work on `opera` for {what} (CPU)", f"{took:.0f} ms")
        times, work = zip(*browser_times(folder), strict=True)
    yield Figure("The page's work for a stroke (CPU of its main thread)", f"{median(work):.0f} ms")
    told = f"{median(times):.0f} ms; slowest {max(times):.0f} ms"
    yield Figure(
        "A stroke on `opera`, until Chromium has drawn it", told, "200 ms", median(times) < 200
    )
