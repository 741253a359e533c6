from .earlier_proofs import with_earlier_proofs
from .odds import Odds
from .percentage import percent
from .proofs import deal_with, deal_without, find_deal
from .prover import Prover
from .search import Undecided

__all__ = [
    "Odds",
    "Prover",
    "Undecided",
    "deal_with",
    "deal_without",
    "find_deal",
    "percent",
    "with_earlier_proofs",
]
