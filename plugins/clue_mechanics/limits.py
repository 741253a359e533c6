"""Every limit of the vocabulary. Those of play keep a ruleset well inside the engine's own."""

# `clue check` refuses a ruleset that is past one of these.
MAX_DICE = 8
MAX_FACES = 100  # On one die.
MAX_COUNTERS = 20
MAX_AMOUNT = 10_000  # A start, a cost, or what one step adds.
MAX_DECKS = 20
MAX_DECK_SIZE = 1000
MAX_KINDS = 300  # Of card, in all decks together.
MAX_POWERS = 100
MAX_RULES = 100
MAX_STEPS = 100  # In one rule, card or power, with those inside its groups and choices.
MAX_ALL_STEPS = 2000  # In all of them together.
MAX_NESTING = 4  # Groups and choices inside each other.
MAX_OPTIONS = 20  # In one choice.
MAX_OPENING = 400  # Counters set and cards dealt as a game begins.

# In play, what is left of an action past one of these is dropped, and the table is told.
MAX_CHAIN = 16  # Rules set off by rules.
MAX_DRAW_DEPTH = 8  # Cards drawn by cards.
MAX_RUN = 2000  # Steps in answer to one action.
MAX_CHANGES = 500  # Effects in answer to one action.
MAX_EXCHANGES = 4  # Times that one action goes back and forth with Python plugins.
MAX_A_TURN = 20  # Further moves and suggestions in one turn; also kept cards used in one.
MAX_EXTRA_TURNS = 100  # In one round.
MAX_VALUE = 1_000_000  # Of a counter.


class PastLimit(Exception):
    """Unwinds the steps in progress, from wherever a limit of play was reached."""
