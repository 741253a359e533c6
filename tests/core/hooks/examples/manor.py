"""Changes the roll, the moves, the actions, the card shown and a wrong accusation."""

from clue_core import hookimpl


@hookimpl
def clue_roll(game):
    """Everyone's first throw is a double six."""
    return [6, 6] if game.round == 1 else None


@hookimpl
def clue_destinations(game, places):
    """Nobody walks into a room with someone in it."""
    return [place for place in places if place not in game.tokens.values()]


@hookimpl
def clue_actions(game, player, actions):
    """A secret passage is locked, unless you hold the card of its far end."""
    if "passage" in actions:
        return actions | {"passage": [r for r in actions["passage"] if r in game.hands[player]]}
    return None


@hookimpl
def clue_choose_disproval(matches):
    """A suspect is shown before a weapon, and a weapon before a room."""
    return matches[:1]


@hookimpl
def clue_wrong_accusation(game, accusation):
    """One wrong card is forgiven."""
    if len(set(accusation.cards) - set(game.envelope)) == 1:
        return "forgiven"
    return None
