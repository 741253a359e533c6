from .api import Interrupted, compare, simulate
from .comparison import Comparison, Difference
from .row import Row
from .summary import Length, Summary, Wins
from .variants import Variant

__all__ = [
    "Comparison",
    "Difference",
    "Interrupted",
    "Length",
    "Row",
    "Summary",
    "Variant",
    "Wins",
    "compare",
    "simulate",
]
