"""A plain static host on loopback, and the Pyodide that a site is exported with."""

import mimetypes
import os
import shutil
import subprocess
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event, Thread

from filelock import FileLock

from clue_web.site.runtime import VERSION

CACHE = Path(__file__).parents[2] / ".cache"


def pyodide_folder():
    """The folder in `CLUE_PYODIDE`, or else npm's package, installed once into the checkout."""
    if given := os.environ.get("CLUE_PYODIDE"):
        return Path(given)
    prefix = CACHE / f"pyodide-{VERSION}"
    folder = prefix / "node_modules" / "pyodide"
    CACHE.mkdir(exist_ok=True)
    with FileLock(CACHE / "npm.lock"):
        if not folder.is_dir():
            npm = shutil.which("npm")
            assert npm, "Install npm, or set CLUE_PYODIDE."
            flags = ["--silent", "--no-audit", "--ignore-scripts", "--prefix", prefix]
            subprocess.run([npm, "install", *flags, f"pyodide@{VERSION}"], check=True)
    return folder


class _Files(SimpleHTTPRequestHandler):
    def guess_type(self, path):
        known = self.server.wasm_type if path.endswith(".wasm") else mimetypes.guess_type(path)[0]
        return known or "application/octet-stream"

    def end_headers(self):
        self.send_header("Access-Control-Allow-Origin", "*")  # As a CDN does.
        super().end_headers()

    def send_head(self):
        del self.headers["If-Modified-Since"]  # Its whole seconds are too coarse for a test.
        if self.server.is_down:
            self.close_connection = True
            return None
        return super().send_head()

    def copyfile(self, source, outputfile):
        raw, fault = source.read(), self.server.cut.get(self.path.rpartition("/")[2])
        outputfile.write(raw[: len(raw) // 2] if fault else raw)
        if fault == "stall":
            self.server.goes_on.wait()
            outputfile.write(raw[len(raw) // 2 :])

    def log_message(self, *_):
        pass


@contextmanager
def static_host(folder, wasm_type=None):
    """Yields a server with a `url`. While it `is_down`, it drops every request.

    A file whose name is in `cut` stops halfway: with "drop" for good, and with "stall" until
    `goes_on` is set. With no `wasm_type` it has not heard of WebAssembly, like some hosts.
    """
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, directory=folder)) as server:
        server.url, server.is_down = f"http://127.0.0.1:{server.server_port}/", False
        server.wasm_type, server.cut, server.goes_on = wasm_type, {}, Event()
        server.handle_error = lambda *_: None  # A page that is closed drops its downloads.
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.goes_on.set()
            server.shutdown()
