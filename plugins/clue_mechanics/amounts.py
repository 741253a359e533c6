"""So much of a counter, in words. An author gives it one name, which is often a plural."""

import re

from clue_core import Wording

_PLAIN_PLURAL = re.compile(r"\S*(?<![aiosu])(?<![hiosvxz]e)s")  # keys, but not lives or chaos.


def counter_after(words: Wording, amount: int, counter: str) -> str:
    """A counter's name as it follows a number: 3 "keys", 1 "key". Only English leaves it bare."""
    if amount != 1 or words.language != "en" or not counter.endswith("s"):
        return counter
    return counter[:-1] if _PLAIN_PLURAL.fullmatch(counter) else f"× {counter}"
