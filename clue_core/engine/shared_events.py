"""The commonest events, each made once. An event never changes, so games share them."""

from functools import lru_cache

from clue_core.engine import events as e

turn_of = lru_cache(maxsize=1024)(e.Turn)
passed = lru_cache(maxsize=1024)(e.Passed)
disproved = lru_cache(maxsize=1024)(e.Disproved)
summoned = lru_cache(maxsize=1024)(e.Summoned)
