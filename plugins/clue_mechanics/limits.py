"""The limits on what a ruleset may have. Those of play are the core's `Runaway`."""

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
MAX_CARDS_ASKED = 10  # In one question.


class PastLimit(Exception):
    """Unwinds the steps in progress, from wherever a limit of play was reached."""
