from .api import Interrupted, compare, simulate
from .comparison import Comparison
from .row import Row, measure
from .summary import Summary
from .variants import Variant
from .wins import Wins

__all__ = [
    "Comparison",
    "Interrupted",
    "Row",
    "Summary",
    "Variant",
    "Wins",
    "compare",
    "measure",
    "simulate",
]
