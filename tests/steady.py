"""Keeps luck and the speed of the machine out of the tests.

Run as a script, this is the `clue` command with the same deals each time.
"""

import sys
from random import Random

from clue_core.__main__ import run
from clue_core.table import lineup

# Seconds after which a wait has hung. No test may depend on anything being quicker.
PATIENCE = 180
CLUE = [sys.executable, "-P", __file__]


def fixed_tokens():
    """A stand-in for `secrets.token_hex`, from which a game with no seed gets one."""
    random = Random(0)
    return lambda size: random.randbytes(size).hex()


if __name__ == "__main__":
    lineup.token_hex = fixed_tokens()
    run()
