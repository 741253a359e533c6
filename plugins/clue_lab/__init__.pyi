from .api import Interrupted, compare, simulate
from .comparison import Comparison
from .row import Row
from .summary import Summary, Wins
from .variants import Variant

__all__ = ["Comparison", "Interrupted", "Row", "Summary", "Variant", "Wins", "compare", "simulate"]
