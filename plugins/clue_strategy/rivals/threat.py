"""How likely it is that a rival wins before our next turn."""

from collections.abc import Sequence
from operator import itemgetter, mul, truediv
from statistics import fmean
from typing import NamedTuple

from clue_core import ENVELOPE, Notebook, Suspect
from clue_strategy.deal_masks import Likelihood, by_count
from clue_strategy.rivals.choices import ByKind, over_kinds
from clue_strategy.rivals.deductions import RivalNotebook
from clue_strategy.rivals.weighted_deals import WeightedDeals
from clue_strategy.sides import rivals_playing

# A rival with n solutions left wins on their next turn about this many times in n.
REACH = 1.2
AIMLESS_REACH = 0.2
LAST_CARD = 0.5  # The chance that a slow rival sees the one card that they lack.
_STRIDE = 3  # One in so many of the kept deals is enough for a mean.


class Threat(NamedTuple):
    """The chance that nobody wins before our next turn, and the rival who is likeliest to."""

    survival: float
    rival: Suspect | None


def threat(notebook: Notebook, weighted: WeightedDeals) -> Threat:
    """Each rival is as fast as the kinds that explain their choices are."""
    pick = itemgetter(*weighted.picks[::_STRIDE])
    fits = {
        player: ByKind(pick(fit.plain), pick(fit.sly), pick(fit.slow), fit.aimless)
        for player, fit in weighted.fits.items()
    }
    rivals = rivals_playing(notebook, notebook.you or "")
    playing = [player for player in fits if player in rivals]
    failing = {
        player: _chance_of_failing(weighted.rivals[player], notebook, weighted)
        for player in playing
    }
    both = {player: _times(fits[player], fail) for player, fail in failing.items()}
    survival = fmean(map(truediv, over_kinds((fits | both).values()), over_kinds(fits.values())))
    return Threat(
        survival, min(failing, key=lambda player: sum(failing[player].plain), default=None)
    )


def _times(one: ByKind, other: ByKind) -> ByKind:
    plain, sly, slow = (list(map(mul, *pair)) for pair in zip(one[:3], other[:3], strict=True))
    return ByKind(plain, sly, slow, one.aimless * other.aimless)


def _chance_of_failing(rival: RivalNotebook, notebook: Notebook, weighted: WeightedDeals) -> ByKind:
    """In each deal that was picked, the chance that a rival's next turn does not win."""
    cards, everywhere = notebook.ruleset.cards, weighted.rivals.common.everywhere

    def picked(likelihood: Likelihood) -> Sequence[float]:
        products = likelihood.products(weighted.drawn)
        return [products[n] for n in weighted.picks[::_STRIDE]]

    guess, candidates = Likelihood(), rival.candidates()
    for category in cards.categories.values():
        counts = by_count([candidates[card] for card in category], everywhere)
        guess.multiply((deals, 1 / n) for n, deals in enumerate(counts) if n)
    guesses = picked(guess)
    quick = [max(0, 1 - REACH * chance) for chance in guesses]
    aimless = [1 - AIMLESS_REACH * chance if chance < 1 else 0 for chance in guesses]

    envelope, slow = weighted.rivals.common.hands[ENVELOPE], Likelihood()
    lacking = by_count([rival.unseen(card) & ~envelope[card] for card in cards.all], everywhere)
    slow.multiply(zip(lacking, (1e-3, 1 - LAST_CARD), strict=False))
    return ByKind(quick, quick, picked(slow), fmean(aimless))
