from clue_core import hookimpl


@hookimpl
def clue_roll(game):
    return [6, 6]
