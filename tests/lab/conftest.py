from pathlib import Path
from tempfile import mkdtemp
from types import SimpleNamespace

import pytest

from clue_lab.playing import GamePlayer


@pytest.fixture
def in_this_process(monkeypatch, tmp_path_factory):
    """Jobs play here. Starting a process takes longer than these tests' games."""

    def job(experiment, _timeout):
        player = GamePlayer(experiment, Path(mkdtemp(dir=tmp_path_factory.getbasetemp())))
        return SimpleNamespace(play=player.play, dismiss=lambda: None, close=player.close)

    monkeypatch.setattr("clue_lab.pool.Job", job)
