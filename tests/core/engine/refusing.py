"""Plays an action that the rules must refuse."""

import pytest

from clue_core import IllegalAction


def refused(scene, action):
    before = (len(scene.events), scene.question, dict(scene.game.tokens))
    with pytest.raises(IllegalAction) as refusal:
        scene.play(action)
    assert (len(scene.events), scene.question, scene.game.tokens) == before
    return str(refusal.value)
