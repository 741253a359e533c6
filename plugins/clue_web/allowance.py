"""A limit on how often something may be done."""

import time
from collections.abc import Callable


class Allowance:
    """A bucket that holds `burst` goes, and fills at a steady rate."""

    def __init__(
        self, burst: int, per_second: float, now: Callable[[], float] = time.monotonic
    ) -> None:
        self._burst, self._per_second = burst, per_second
        self._now, self._at = now, now()
        self._left = float(burst)

    def take(self) -> bool:
        """Whether one more is allowed."""
        before, self._at = self._at, self._now()
        self._left = min(self._burst, self._left + (self._at - before) * self._per_second)
        if self._left < 1:
            return False
        self._left -= 1
        return True
