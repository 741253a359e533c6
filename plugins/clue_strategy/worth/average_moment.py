"""What cards, moves and suggestions are worth at an average moment."""

from collections.abc import Collection, Iterable, Sequence

from clue_core import Card, Door, Place

# In turns saved. `logic` crosses off about two cards in a turn, and rooms take longest.
CARD, ROOM_CARD = 0.5, 0.8
AVERAGE_CARD = 0.35  # Any card of a hand, which may not be news.
AVERAGE_HAND = 4
AVERAGE_MOVE = 0.6  # Going anywhere, rather than rolling.
AVERAGE_STEP = 0.06
AVERAGE_QUESTION = 0.4  # For each card that it names, up to three.
AVERAGE_REFUSAL = 0.9  # Kept for a suggestion that comes near the answer.


class AverageMoment:
    """Any moment of a game: for a rival, or for what is done later or by chance."""

    def __init__(self, turns_left: int) -> None:
        self._news = min(turns_left - 1, 5) / 3  # Early on, any card is news.

    def cards_of(self, whose: str, chosen: bool, hands: float) -> float:
        """Seeing a card of each of so many hands, at random or as their holders choose."""
        return AVERAGE_CARD * self._news * hands * (0.7 if chosen else 1)

    def card_aside(self) -> float:
        return CARD * self._news

    def last_shown(self) -> float:
        return AVERAGE_CARD * self._news

    def naming(self, cards: Iterable[Card]) -> float:
        """Having the best of some cards shown to all."""
        return 2 * CARD - AVERAGE_CARD if len([*cards]) > 1 else 0.0

    def showing(self, card: Card | None, to: str | None) -> float:
        """Showing one's own card, or the one that tells least, to a rival or to all."""
        return -AVERAGE_CARD * (0.5 if to else 1)

    def showing_hand(self) -> float:
        return -AVERAGE_CARD * AVERAGE_HAND

    def giving(self, card: Card | None, to: str, chosen: bool, to_partner: bool) -> float:
        """Parting with a certain card, or else with a chosen or a random one."""
        if to_partner:
            return AVERAGE_CARD * self._news
        return -AVERAGE_CARD * (0.3 if chosen else 0.5)

    def asking(self, whom: str, named: Sequence[Card], count: int) -> float:
        """Asking for so many cards, of which some are named already."""
        return AVERAGE_QUESTION * min(count, 3)

    def declining(self) -> float:
        """What the asker loses if the player gives no answer."""
        return AVERAGE_REFUSAL

    def staying(self) -> float:
        """Not being fetched."""
        return AVERAGE_MOVE

    def going(self, places: Collection[Place]) -> float:
        """Being put on the best of some places."""
        if len(places) > 1:
            return AVERAGE_MOVE
        return 0.0 if all(isinstance(place, str) for place in places) else -AVERAGE_MOVE

    def stepping(self, more: int) -> float:
        return AVERAGE_STEP * max(-10, min(more, 10))

    def rerolling(self) -> float:
        return 3 * AVERAGE_STEP

    def moving_again(self) -> float:
        return AVERAGE_MOVE

    def suggesting(self) -> float:
        return 0.8

    def doors(self, shut: Collection[Door]) -> float:
        """Having just these doors shut. It usually hinders the rivals as much."""
        return 0.0
