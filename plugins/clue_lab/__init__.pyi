from .answers import Answer, answer
from .api import Interrupted, compare, simulate
from .comparison import Comparison
from .deeds import ObservedPlugins
from .figure_words import figure_rows
from .row import Row, measure
from .summary import Summary
from .totals import Totals
from .variants import Variant
from .wins import Wins

__all__ = [
    "Answer",
    "Comparison",
    "Interrupted",
    "ObservedPlugins",
    "Row",
    "Summary",
    "Totals",
    "Variant",
    "Wins",
    "answer",
    "compare",
    "figure_rows",
    "measure",
    "simulate",
]
