from .answers import Answer, answer
from .api import Interrupted, compare, simulate
from .comparison import Comparison
from .deeds import ObservedPlugins
from .fairness import against_even
from .row import Row, measure
from .summary import Summary
from .troubles import Troubles
from .variants import Variant
from .wins import Wins

__all__ = [
    "Answer",
    "Comparison",
    "Interrupted",
    "ObservedPlugins",
    "Row",
    "Summary",
    "Troubles",
    "Variant",
    "Wins",
    "against_even",
    "answer",
    "compare",
    "measure",
    "simulate",
]
