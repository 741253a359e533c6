"""Where people share one screen, being handed it would give an offer out of turn away.

So the screen goes to everybody who might have had an offer, for all that the table knows.
"""

from clue_core import Disproved, Event, Moment, Notebook, Passed, Player, Summoned
from clue_mechanics import mechanics_of


def might_have_had_an_offer(onlooker: Notebook, event: Event) -> Player | None:
    """Who might have been made an offer just before an event, which the notebook is yet to read."""
    match event:
        case Passed(player) | Disproved(player):
            return player if _might_have_something(onlooker, player, "asked") else None
        case Summoned(player) if player in onlooker.players and player != onlooker.current:
            return player if _might_have_something(onlooker, player, "summoned") else None
    return None


def _might_have_something(onlooker: Notebook, player: Player, moment: Moment) -> bool:
    """A kept card is a secret. So is a power, where it hangs on one or on guilt."""
    mechanics = mechanics_of(onlooker.ruleset)
    if moment not in mechanics.moments or player in onlooker.eliminated:
        return False
    kept = any(card.when == moment for card in mechanics.kept_cards.values())
    left = mechanics.uses_left(onlooker, player)
    powers = [it for name, it in mechanics.powers_of(player).items() if left[name] != 0]
    secret = any(it.when == moment and (it.asks_guilt or it.asks_for) for it in powers)
    return secret or (kept and onlooker.holding.get(player, 0) > 0)
