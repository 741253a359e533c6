"""A scene, as one of its players sees it."""

from clue_core import find_name
from clue_core.testing import Scene
from clue_seat import SeatView, question_for

HANDS = {
    "scarlett": ["scarlett", "white", "knife", "candlestick", "kitchen", "ballroom"],
    "mustard": ["mustard", "green", "revolver", "conservatory", "dining", "billiard"],
    "white": ["peacock", "pipe", "rope", "library", "lounge", "hall"],
}
ANSWER = ("Professor Plum", "Wrench", "Study")


def scene(*layers, **more):
    """Three players with `HANDS`, unless the test deals."""
    return Scene(*layers, **{"hands": HANDS, "envelope": ANSWER} | more)


def seat_in(scene, player="scarlett", **more):
    you = player and find_name(player, scene.ruleset.characters)
    seat = SeatView(you, scene.seen_by(you), **more)
    seat.ask(None if seat.ended else question_for(you, scene.question))
    return seat


def texts(items):
    return [item.text for item in items]


def labels(seat):
    return [choice.label for choice in seat.menu.choices]
