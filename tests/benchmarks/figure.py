"""What a benchmark yields."""

from typing import NamedTuple


class Figure(NamedTuple):
    what: str
    value: str
    target: str = ""
    met: bool | None = None
