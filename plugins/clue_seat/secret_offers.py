"""Being handed a shared screen, or being waited for, would give an offer out of turn away.

So the game stops for everybody who might have had an offer, for all that the table knows.
"""

from collections.abc import Container, Sequence
from typing import NamedTuple

from clue_core import Disproved, Event, Moment, Notebook, Passed, Player, Summoned
from clue_mechanics import mechanics_of

_AFTER_AN_OFFER = ("passed", "disproved", "declined", "used", "summoned", "turn")


class Cover(NamedTuple):
    """A person who had no offer, and gets the screen as if they had."""

    player: Player
    before: int  # The index of the event that nobody may be told until they have had it.


class Covers:
    """Finds the covers of one game, from the given events on."""

    def __init__(self, events: Sequence[Event]) -> None:
        self.due: Cover | None = None
        self._onlooker = Notebook(None, (event for event in events if event.visible_to(None)))
        self._read = len(events)
        self._had_it: Player | None = None

    def find(self, events: Sequence[Event], people: Container[Player]) -> Cover | None:
        """The first that is due in all of a game's events so far."""
        self.due = None
        for event in events[self._read :]:
            player = _might_have_had_an_offer(self._onlooker, event)
            if player and player != self._had_it and player in people:
                self.due = Cover(player, self._read)
                break
            if player or event.kind in _AFTER_AN_OFFER:
                self._had_it = None
            if event.visible_to(None):
                self._onlooker.read([event])
            self._read += 1
        return self.due

    def had_the_screen(self, player: Player) -> None:
        """A person has had their cover, or a real offer."""
        self._had_it, self.due = player, None


def _might_have_had_an_offer(onlooker: Notebook, event: Event) -> Player | None:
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
