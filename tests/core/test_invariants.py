from pathlib import Path
from random import Random

import pytest

from tests.core.invariants import play_and_check, random_ruleset


@pytest.mark.parametrize("seed", range(40))
def test_a_random_ruleset_keeps_the_invariants(seed):
    table = play_and_check(random_ruleset(Random(seed)), seed, record=Path("game.jsonl"))
    assert table.events[-1] is table.ended
