"""An exported site in Chromium, on loopback: its size, and its start beside the bare runtime's."""

import gzip
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from clue_web import write_site
from tests.benchmarks.figure import Figure
from tests.web.browsing import PHONE, STILL, chromium
from tests.web.static_host import pyodide_folder, static_host

RUNS = 5
PATIENCE = 120_000

BARE_WORKER = """
import { loadPyodide } from "./classic/pyodide/pyodide.js";
import createPyodideModule from "./classic/pyodide/pyodide.asm.js";
const indexURL = new URL("classic/pyodide/", location).href;
postMessage((await loadPyodide({ indexURL, createPyodideModule })).runPython("1 + 1"));
"""
BARE_PAGE = """<script>
new Worker("bare.js", { type: "module" }).onmessage = () => (window.done = performance.now());
</script>"""

# It runs in the page, so that the time has none of the driver's delays in it.
FIRST_MOVE = """
if (window === top) {
  const timer = setInterval(() => {
    const table = document.querySelector("iframe")?.contentDocument;
    if (!table) document.querySelector("form .primary:not([aria-busy])")?.click();
    else if (table.querySelector(".die") && table.querySelector("#board svg")) {
      window.done = performance.now();
      clearInterval(timer);
    } else table.querySelector("[data-do=roll]:enabled")?.click();
  }, 20);
}
"""


def seconds(browser, url, script=""):
    """From asking for the page until it is `done`, with nothing cached."""
    with browser.new_context(**PHONE | STILL) as context:
        context.add_init_script(script or "0")
        page = context.new_page()
        page.goto(url, timeout=PATIENCE)
        done = page.wait_for_function("() => window.done", timeout=PATIENCE, polling=250)
        return done.json_value() / 1000


def measure():
    sites = {"classic": ["classic"], "lighthouse": ["lighthouse"], "every edition": []}
    with (
        TemporaryDirectory() as scratch,
        static_host(scratch, "application/wasm") as host,
        chromium() as browser,
    ):
        Path(scratch, "bare.js").write_text(BARE_WORKER)
        Path(scratch, "bare.html").write_text(BARE_PAGE)
        for name, layers in sites.items():
            write_site(Path(scratch, name), layers, pyodide=pyodide_folder())
            files = (file for file in Path(scratch, name).rglob("*") if file.is_file())
            size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)
            yield Figure(
                f"All its files with gzip, {name}", f"{size / 1e6:.1f} MB", "9 MB", size < 9e6
            )

        times = {name: [] for name in ("bare", *sites)}
        for _ in range(RUNS):  # In turn, so that a busy moment falls on all alike.
            for name, taken in times.items():
                page = ("bare.html",) if name == "bare" else (f"{name}/", FIRST_MOVE)
                taken.append(seconds(browser, host.url + page[0], *page[1:]))
                time.sleep(1)
    bare = median(times.pop("bare"))
    yield Figure("The bare runtime starts", f"{bare:.1f} s")
    for name, taken in times.items():
        value = f"{median(taken):.1f} s, {median(taken) / bare:.2f} times that"
        yield Figure(
            f"The first roll is on the screen, {name}", value, "2 times", median(taken) <= 2 * bare
        )
