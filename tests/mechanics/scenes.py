"""Sets a scene from a few lines of TOML."""

from pathlib import Path

from clue_core import Announced, Chose, Counted, Triggered, Use
from clue_core.testing import Scene

SCARLETT, MUSTARD, WHITE, GREEN = "Miss Scarlett", "Colonel Mustard", "Mrs. White", "Reverend Green"
HANDS = {"scarlett": ["Knife", "Study"], "mustard": ["Rope"], "white": ["Hall", "Lounge"]}
ROOMS = {"scarlett": "Hall", "mustard": "Hall", "white": "Kitchen"}


def scene_of(toml, *layers, **more):
    """Three players, each in a room, so that any of them may simply end a turn."""
    Path("rules.toml").write_text(toml, encoding="utf-8")
    usual = {"hands": HANDS, "envelope": ["plum", "wrench", "library"], "places": ROOMS}
    if "cards-only" in layers:
        del usual["places"]
    return Scene(*layers, "rules.toml", **usual | more)


def with_power(steps, toml="", *layers, **more):
    """A scene in which everyone has a power, Trick, with these steps."""
    return scene_of(f"{toml}\n[powers.Trick]\ndo = [{steps}]", *layers, **more)


def after_using(steps, toml="", *layers, **more):
    """The scene once Miss Scarlett has used that power, and the events of its steps."""
    scene = with_power(steps, toml, *layers, **more)
    return scene, scene.play(Use("Trick"))[1:]


def facts(events):
    """Events less those that are only talk."""
    return [e for e in events if not isinstance(e, Announced | Chose) and e.kind != "asked"]


def said(events):
    return [event.text for event in events if isinstance(event, Announced)]


def fired(events):
    return [(event.name, event.player) for event in events if isinstance(event, Triggered)]


def counts(events):
    return [(event.player, event.value) for event in events if isinstance(event, Counted)]


def result(scene):
    ended = scene.events[-1]
    return ended.winner, ended.winners, ended.reason
