"""`novice`: crosses off the cards that it has seen, and deduces nothing."""

from collections.abc import Sequence

from clue_bots.logic import Logic
from clue_core import ENVELOPE, Card, Room


class Novice(Logic):
    """Moves and asks as `logic` does, but learns nothing from passes or from others' turns."""

    def solution(self) -> tuple[Card, ...] | None:
        cards = self.notebook.ruleset.cards
        if len(self.candidates(cards.rooms)) > 1:  # Nearly always, and it is asked at every step.
            return None
        unseen = self.candidates(cards.all)
        return tuple(unseen) if len(unseen) == len(cards.categories) else None

    def best_guess(self) -> tuple[tuple[Card, ...], float]:
        return self.any_guess()

    def candidates(self, cards: Sequence[Card]) -> list[Card]:
        seen, strayed = self.notebook.seen, self.notebook.strayed
        unseen = [card for card in cards if seen.get(card, ENVELOPE) == ENVELOPE]
        return [card for card in unseen if card not in strayed] if strayed else unseen

    def unplaced(self, cards: Sequence[Card]) -> list[Card]:
        return self.candidates(cards)

    def askable(self, rooms: list[Room]) -> list[Room]:
        # It cannot tell that a room is the answer, so it must not ask there for ever.
        latest_first = reversed(self.notebook.suggestions)
        last = next((entry.cards for entry in latest_first if entry.player == self.you), ())
        return [] if self.notebook.unvisited else [room for room in rooms if room not in last]
