"""How much ink a printout takes, and how long it takes to make."""

import time

from clue_core import load_ruleset
from clue_print import Printout
from tests.benchmarks.figure import Figure
from tests.print.pages import near_black, picture


def measure():
    for name in ("classic", "opera", "lighthouse"):
        ruleset = load_ruleset(name)
        for low_ink in (False, True):
            board = Printout(ruleset, parts=["board"], low_ink=low_ink)
            darkest = max(near_black(picture(board, n)) for n in range(len(board.captions)))
            style = "low ink" if low_ink else "usual"
            yield Figure(f"Near-black on the darkest board page: {name}, {style}", f"{darkest:.1%}")
        began = time.process_time()
        pages = len(Printout(ruleset).captions)
        took = time.process_time() - began
        yield Figure(f"CPU time for all {pages} pages of {name}", f"{took:.1f} s")
