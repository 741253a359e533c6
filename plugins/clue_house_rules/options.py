"""What each plugin takes under `[plugins.NAME]`. `clue check` validates it like any key."""

from typing import Annotated, Literal, TypeAlias

from attrs import Factory, frozen

from clue_core import Form, Mark, Room, Wording, option

Line: TypeAlias = Annotated[str, Form(".{1,200}", "a line of 1 to 200 characters")]
Outcome: TypeAlias = Literal[
    "see-card", "everyone-shows", "move-anywhere", "extra-turn", "miss-turn", "clock", "nothing"
]


@frozen(kw_only=True)
class EventCard:
    """One kind of card in the deck."""

    text: Line = option(doc="What the card says.")
    count: int = option(1, "How many of it the deck holds.", low=1, high=100)
    effect: Outcome = option(doc="What it does.")

    def title(self, words: Wording) -> str:
        """The heading of every card with its effect."""
        return words.say(f"house_rules.deck.name.{self.effect.replace('-', '_')}")

    def told(self, words: Wording) -> str:
        """Its text, which for a card of the usual deck is in the language of the game."""
        if any((self.text, self.effect) == (card.text, card.effect) for card in USUAL_DECK):
            return words.say(f"house_rules.deck.usual.{self.effect.replace('-', '_')}")
        return self.text


USUAL_DECK = (
    EventCard(text="A door stands ajar. Look at a rival's card.", count=4, effect="see-card"),
    EventCard(text="Pockets out! Everyone shows a card.", count=1, effect="everyone-shows"),
    EventCard(text="You find the back stairs. Go to any room.", count=3, effect="move-anywhere"),
    EventCard(text="The trail is still warm. Take another turn.", count=2, effect="extra-turn"),
    EventCard(text="A key turns behind you. Miss your next turn.", count=2, effect="miss-turn"),
    EventCard(text="The clock strikes. Whoever draws the last is out.", count=4, effect="clock"),
)


@frozen
class DeckOptions:
    """The deck, and when a card is drawn from it."""

    face: int = option(1, "The face of the first die that draws (0 for none).", low=0, high=24)
    marks: bool = option(True, "Stopping on a marked square draws a card.")
    cards: tuple[EventCard, ...] = option(
        Factory(lambda: USUAL_DECK), "The cards, each with a text, a count and an effect."
    )

    def __attrs_post_init__(self) -> None:
        if not self.cards:
            raise ValueError("cards is empty: add one, or leave the key out for the usual deck")


@frozen
class Doubles:
    """Which doubles open every room."""

    faces: Annotated[tuple[int, ...], Mark.ONE_OR_MORE] = option(
        (), "The doubles that count (all, if none is named).", low=1
    )


@frozen
class HiddenCards:
    """Where the cards set aside lie."""

    rooms: Annotated[tuple[Room, ...], Mark.ONE_OR_MORE] = option(
        (), "Where they lie (the corners, if none is named)."
    )


@frozen
class Patience:
    """How long accusations must wait."""

    round: int = option(3, "The first round with accusations.", low=1, high=500)


@frozen
class RerollOptions:
    """Which throws are too low."""

    below: int = option(5, "The lowest total that is not thrown again.", low=1, high=24)


@frozen
class SecondChance:
    """How many wrong accusations it takes."""

    lives: int = option(2, "The lives that each player starts with.", low=1, high=100)


@frozen
class ShowSeen:
    """What counts as seen."""

    revealed: bool = option(True, "Cards seen outside a suggestion count too.")
