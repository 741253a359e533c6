"""`casual`: keeps the notebook of the printed rules. It is our model of how a family plays."""

from collections.abc import Sequence
from itertools import pairwise

from clue_bots.novice import Novice
from clue_core import ENVELOPE, Card, Event, Lacked, Shown, Suspect


class Casual(Novice):
    """Crosses off what it has seen, and circles what it asked for and nobody could show.

    It learns nothing from the passes on other players' turns, and otherwise plays as `novice`.
    """

    def __init__(self, you: Suspect, seed: int) -> None:
        super().__init__(you, seed)
        self._unanswered: set[Card] = set()
        self._circled: set[Card] = set()
        self._entries_read = 0

    def see(self, events: Sequence[Event]) -> None:
        super().see(events)
        notebook = self.notebook
        for entry in notebook.suggestions[self._entries_read :]:
            if entry.undisproved and entry.player == self.you:
                self._unanswered.update(entry.cards)
        self._entries_read = max(0, len(notebook.suggestions) - 1)  # The last may still be open.
        for before, event in pairwise(notebook.events[-len(events) - 1 :]):
            if type(event) is Lacked and type(before) is not Shown:  # A rule named the card.
                self._unanswered.update(event.cards)
        # Where cards lie aside or a player may decline, silence proves less, as people would know.
        self._circled = {card for card, owner in notebook.seen.items() if owner == ENVELOPE}
        if self._unanswered:
            self._circled.update(notebook.knowledge.holds(ENVELOPE, self._unanswered))

    def candidates(self, cards: Sequence[Card]) -> list[Card]:
        unseen = super().candidates(cards)
        for category in self.notebook.ruleset.cards.categories.values() if self._circled else ():
            if not self._circled.isdisjoint(category):
                unseen = [card for card in unseen if card in self._circled or card not in category]
        return unseen

    def unplaced(self, cards: Sequence[Card]) -> list[Card]:
        return [card for card in super().candidates(cards) if card not in self._circled]
