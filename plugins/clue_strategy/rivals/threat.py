"""How likely it is that a rival wins before our next turn."""

from collections.abc import Sequence
from operator import itemgetter, mul, truediv
from statistics import fmean
from typing import NamedTuple

from clue_core import ENVELOPE, Notebook, Suspect
from clue_strategy.deal_masks import Likelihood, by_count
from clue_strategy.rivals.belief import Belief
from clue_strategy.rivals.deductions import Rival
from clue_strategy.rivals.manners import ByKind, over_kinds

# A rival with n solutions left wins on their next turn about this many times in n.
REACH = 1.2
AIMLESS_REACH = 0.2
LAST_CARD = 0.5  # The chance that a slow rival sees the one card that they lack.
_STRIDE = 3  # One in so many of a belief's deals is enough for a mean.


class Threat(NamedTuple):
    """The chance that nobody wins before our next turn, and the rival who is likeliest to."""

    survival: float
    rival: Suspect | None


def threat(notebook: Notebook, belief: Belief) -> Threat:
    """Each rival is as fast as the kinds that explain their choices are."""
    pick = itemgetter(*belief.picks[::_STRIDE])
    fits = {
        player: ByKind(pick(fit.plain), pick(fit.sly), pick(fit.slow), fit.aimless)
        for player, fit in belief.fits.items()
    }
    playing = [player for player in fits if player not in notebook.eliminated]
    fails = {player: _fails(belief.rivals[player], notebook, belief) for player in playing}
    both = {player: _times(fits[player], fail) for player, fail in fails.items()}
    survival = fmean(map(truediv, over_kinds((fits | both).values()), over_kinds(fits.values())))
    return Threat(survival, min(fails, key=lambda player: sum(fails[player].plain), default=None))


def _times(one: ByKind, other: ByKind) -> ByKind:
    plain, sly, slow = (list(map(mul, *pair)) for pair in zip(one[:3], other[:3], strict=True))
    return ByKind(plain, sly, slow, one.aimless * other.aimless)


def _fails(rival: Rival, notebook: Notebook, belief: Belief) -> ByKind:
    """In each deal that was picked, the chance that a rival's next turn does not win."""
    cards, everywhere = notebook.ruleset.cards, belief.rivals.hearsay.everywhere

    def picked(likelihood: Likelihood) -> Sequence[float]:
        products = likelihood.products(belief.drawn)
        return [products[n] for n in belief.picks[::_STRIDE]]

    guess, candidates = Likelihood(), rival.candidates()
    for category in cards.categories.values():
        counts = by_count([candidates[card] for card in category], everywhere)
        guess.multiply((deals, 1 / n) for n, deals in enumerate(counts) if n)
    guesses = picked(guess)
    quick = [max(0, 1 - REACH * chance) for chance in guesses]
    aimless = [1 - AIMLESS_REACH * chance if chance < 1 else 0 for chance in guesses]

    envelope, slow = belief.rivals.hearsay.hands[ENVELOPE], Likelihood()
    lacking = by_count([rival.unseen(card) & ~envelope[card] for card in cards.all], everywhere)
    slow.multiply(zip(lacking, (1e-3, 1 - LAST_CARD), strict=False))
    return ByKind(quick, quick, picked(slow), fmean(aimless))
