from random import Random

import pytest


@pytest.fixture(autouse=True)
def no_luck_in_resets(monkeypatch):
    """An environment that is reset with no seed deals the same games each time."""
    monkeypatch.setattr("clue_gym.environment.Random", lambda: Random(0))
