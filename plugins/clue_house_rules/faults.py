"""The ways in which a plugin of this package can be switched on to no effect. All are warnings."""

from clue_core import Fault

NEEDS_BOARD = Fault(
    "plugin-needs-board", "plugins.{plugin} does nothing in a game with no board", warning=True
)
NOTHING_TO_PICK = Fault(
    "plugin-needs-one-card",
    'plugins.{plugin} does nothing with disproval.show = "all", since no card is picked',
    warning=True,
)
FACE_NEVER_THROWN = Fault(
    "event-face-never-thrown",
    'plugins.deck.face is {face}, which no die of "{dice}" shows: no roll draws a card',
    warning=True,
)
EVENTS_NEVER_DRAWN = Fault(
    "events-never-drawn",
    "nothing draws from plugins.deck: give it a face, or draw a ? in the grid",
    warning=True,
)
NO_SUCH_DOUBLE = Fault(
    "double-never-thrown",
    'plugins.doubles can never fire: "{dice}" has no such double',
    warning=True,
)
NOTHING_TO_HIDE = Fault(
    "nothing-to-hide",
    "plugins.hidden-cards has no cards to hide: set setup.set_aside",
    warning=True,
)
HIDDEN_OUT_OF_REACH = Fault(
    "hidden-out-of-reach",
    "nobody can walk to {room:quoted} to see the cards that lie there",
    warning=True,
)
PATIENCE_OUTLASTS_GAME = Fault(
    "patience-outlasts-game",
    "nobody may accuse before round {round}, and timer.rounds is {rounds}",
    warning=True,
)
