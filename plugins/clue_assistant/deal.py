"""Who can sit at a table, and how the cards fall there. Files and typed answers both go by this.

Each check raises `BadName`, whose message the caller puts at a line or under a prompt.
"""

from collections.abc import Sequence

from clue_assistant.form import MAX_NAME, MAX_PLAYERS
from clue_core import ASIDE, ENVELOPE, BadName, Card, Ruleset, listing, plural, printable, quoted


def check_players(ruleset: Ruleset, players: Sequence[str]) -> None:
    """There are enough players, and their names can be told apart."""
    most = min(MAX_PLAYERS, _outside(ruleset))
    if not 2 <= len(players) <= most:
        raise BadName(f"expected 2 to {most} players, not {len(players):,}.")
    folded = [name.casefold() for name in players]
    for name in players:
        if not 0 < len(name) <= MAX_NAME or name != printable(name):
            raise BadName(f"a name is 1 to {MAX_NAME} printable characters, not {quoted(name)}.")
        if name.casefold() in (ENVELOPE, ASIDE):
            raise BadName(f"a player cannot be called {quoted(name)}: cards that nobody holds are.")
        if folded.count(name.casefold()) > 1:
            raise BadName(f"two players are called {quoted(name)}. Give each a name of their own.")


def check_once(cards: Sequence[Card], face_up: Sequence[Card] = ()) -> None:
    """No card is named twice, or is held and also face up."""
    seen = set()
    for card in cards:
        if card in seen:
            raise BadName(f"{card} is named twice.")
        if card in face_up:
            raise BadName(f"{card} lies face up, so it cannot be in a hand.")
        seen.add(card)


def leftovers(ruleset: Ruleset, players: int) -> int:
    """How many cards equal hands would leave over."""
    return _outside(ruleset) % players


def check_face_up(ruleset: Ruleset, players: int, face_up: Sequence[Card]) -> None:
    """The cards face up are as many as the rules say, and leave a game to play."""
    check_once(face_up)
    due = leftovers(ruleset, players)
    if ruleset.setup.leftovers == "face-up" and len(face_up) != due:
        raise BadName(f"these rules lay {plural(due, 'card')} face up, not {len(face_up)}.")
    for name, cards in ruleset.cards.categories.items():
        if set(cards) <= set(face_up):
            raise BadName(f"all the {name} lie face up, which leaves none for the envelope.")
    if _outside(ruleset) - len(face_up) < players:
        raise BadName("so many cards lie face up that some player would have none.")


def usual_sizes(ruleset: Ruleset, players: int, face_up: Sequence[Card]) -> list[int]:
    """The hand sizes if the first player was dealt to first. Uneven ones are only a guess."""
    size, over = divmod(_outside(ruleset) - len(face_up), players)
    return [size + (seat < over and ruleset.setup.leftovers == "dealt") for seat in range(players)]


def check_sizes(
    ruleset: Ruleset, players: int, face_up: Sequence[Card], sizes: Sequence[int]
) -> None:
    """There is a size for each hand, and together they take every card that is dealt."""
    if len(sizes) != players:
        raise BadName(f"expected {players} hand sizes, one for each player, not {len(sizes)}.")
    dealt = sum(usual_sizes(ruleset, players, face_up))
    if not all(0 <= size <= dealt for size in sizes):
        raise BadName(f"a hand has from 0 to {dealt} cards.")
    if sum(sizes) != dealt:
        rest = " Are some face up, or set aside (setup.set_aside)?" * (sum(sizes) < dealt)
        raise BadName(f"the hand sizes add up to {sum(sizes)}, but {dealt} cards are dealt.{rest}")


def check_hand(hand: Sequence[Card], size: int, face_up: Sequence[Card]) -> None:
    """A hand has as many cards as were dealt to it."""
    check_once(hand, face_up)
    if len(hand) != size:
        raise BadName(f"your hand has {plural(len(hand), 'card')} here, but you were dealt {size}.")


def one_of_each(ruleset: Ruleset, cards: Sequence[Card]) -> tuple[Card, ...]:
    """The cards of a suggestion or an accusation, in category order."""
    for name, category in ruleset.cards.categories.items():
        named = [card for card in cards if card in category]
        if len(named) != 1:
            fault = f"{listing(named)} are {len(named)}" if named else "there is none"
            raise BadName(f"expected one card of each category, but of the {name} {fault}.")
    return tuple(sorted(cards, key=ruleset.cards.position.__getitem__))


def _outside(ruleset: Ruleset) -> int:
    return len(ruleset.cards.all) - len(ruleset.cards.categories) - ruleset.setup.set_aside
