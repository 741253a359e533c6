"""Scenes with known hands, and what the strategist makes of them."""

from pathlib import Path

from clue_assistant import advise
from clue_core.testing import Scene
from clue_mechanics import read_steps
from clue_strategy import Strategist, decide

SCARLETT, MUSTARD, WHITE = "Miss Scarlett", "Colonel Mustard", "Mrs. White"
HANDS = {  # The envelope has Plum, the Wrench and the Dining Room. In two teams, Mustard is alone.
    "scarlett": ["scarlett", "mustard", "candlestick", "knife", "kitchen", "ballroom"],
    "mustard": ["white", "pipe", "revolver", "conservatory", "billiard", "library"],
    "white": ["green", "peacock", "rope", "study", "hall", "lounge"],
}


def scene_under(rules, *layers, **more):
    """A scene under some lines of TOML."""
    Path("rules.toml").write_text(rules, encoding="utf-8")
    return Scene(*layers, "rules.toml", **more)


def scene_of(rules, *layers, **more):
    """The same, with `HANDS`."""
    return scene_under(rules, *layers, hands=HANDS, **more)


def ground(scene):
    return decide(scene.notebook(scene.question.player), scene.question).ground


def hint(scene):
    return advise(scene.notebook(scene.question.player), scene.question).reason


def worth(scene, does):
    """Of some steps, in turns, to the player who is asked."""
    strategist = Strategist(scene.notebook(scene.question.player))
    strategist.assess()
    return strategist.appraiser(scene.question).worth(read_steps(does, scene.ruleset))
