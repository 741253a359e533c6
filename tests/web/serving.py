"""A real `clue serve` on loopback, and a client that speaks its lines."""

import json
import re
import signal
import subprocess
from pathlib import Path

import httpx

from tests.steady import CLUE, PATIENCE


class Server:
    """One process. `links` has what it printed, by label."""

    def __init__(self, *args, command="serve", **popen):
        self.process = subprocess.Popen(
            [*CLUE, command, *map(str, args)],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            **popen,
        )
        self.printed = ""
        for line in self.process.stdout:
            self.printed += line
            if line == "Ctrl-C stops.\n":
                break
        else:
            raise AssertionError(self.process.communicate()[1])
        self.links = dict(re.findall(r"^  (\S.*?) +(https?://\S+)$", self.printed, re.MULTILINE))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def kill(self):
        if self.process.returncode is None:
            self.process.kill()
            self.process.communicate()

    def interrupt(self):
        """Ctrl-C. Returns the rest of the output, and the errors."""
        self.process.send_signal(signal.SIGINT)
        return self.process.communicate(timeout=PATIENCE)


class Screen:
    """One open stream. `lines` is all that it has been sent, and `numbers` the events' ids."""

    def __init__(self, link, **headers):
        self.http = httpx.Client(base_url=link, timeout=PATIENCE, trust_env=False, verify=False)
        request = self.http.build_request("GET", "stream", headers=headers)
        self.response = self.http.send(request, stream=True)
        self.lines, self.numbers = [], []
        self._rows = self.response.iter_lines()

    def __iter__(self):
        for row in self._rows:
            if row.startswith("id: "):
                self.numbers.append(int(row[4:]))
            elif row.startswith("data: ") and (line := json.loads(row[6:])):
                self.lines.append(line)
                yield line

    def until(self, *keys, **values):
        """The next line that has one of these keys, or all of these values."""
        if keys:
            return next(line for line in self if line.keys() & set(keys))
        return next(line for line in self if values.items() <= line.items())

    def post(self, route, data):
        return self.http.post(route, json=data)

    def answer(self, question, **answer):
        response = self.post("answer", {"id": question["id"], **answer})
        assert response.status_code == 204, response.text

    @property
    def events(self):
        return [line for line in self.lines if "event" in line]

    def close(self):
        self.response.close()
        self.http.close()


def recorded(path):
    return [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines()]


def answers():
    return [line["answer"] for line in recorded("game.jsonl") if line["event"] == "acted"]


def envelope(path):
    return next(line["cards"] for line in recorded(path) if line["event"] == "sealed")
