"""Setting the table: rules 1 to 5, 26 and 27."""

from collections.abc import Collection
from random import Random
from types import MappingProxyType

from clue_core.engine.events import Began, Dealt, EnvelopeSealed, Opened, Revealed, SetAside
from clue_core.engine.state import State, stream
from clue_core.reading.kinds import Room, Suspect, Weapon
from clue_core.ruleset.model import FORMAT, Ruleset

Teams = tuple[tuple[Suspect, ...], ...]


def set_up(ruleset: Ruleset, suspects: Collection[Suspect], seed: str) -> State:
    """Seal the envelope, deal, and put the pieces on the board."""
    cards, rules, deal = ruleset.cards, ruleset.setup, stream(seed, "deal")

    # Rule 27: dummies are the first characters that nobody plays.
    free = [character for character in ruleset.characters if character not in suspects]
    players = turn_order(ruleset, suspects, seed, free[: rules.dummies])
    dummies = tuple([player for player in players if player not in suspects])

    teams = _teams(ruleset, tuple([player for player in players if player in suspects]))

    # Rule 1: one card of each category goes into the envelope, and the rest are shuffled.
    envelope = tuple([deal.choice(category) for category in cards.categories.values()])
    deck = [card for card in cards.all if card not in envelope]
    deal.shuffle(deck)

    # Rule 2: cards are set aside first, and then come those that would make hands uneven.
    aside = [deck.pop() for _ in range(rules.set_aside)]
    uneven = 0 if rules.leftovers == "dealt" else len(deck) % len(players)
    leftovers = [deck.pop() for _ in range(uneven)]
    face_up, aside = (leftovers, aside) if rules.leftovers == "face-up" else ([], aside + leftovers)

    # Rule 3: every character's token stands on its start, played or not.
    tokens = dict(ruleset.layout.starts) if ruleset.layout else {}
    weapons = _place_weapons(ruleset, deal) if ruleset.layout else {}

    state = State(ruleset, seed, players, dummies, teams, players[0], envelope, tokens, weapons)
    state.face_up, state.set_aside = state.in_order(face_up), state.in_order(aside)
    for seat, player in enumerate(players):
        state.hands[player] = state.in_order(deck[seat :: len(players)])
    return state


def turn_order(
    ruleset: Ruleset, suspects: Collection[Suspect], seed: str, dummies: Collection[Suspect] = ()
) -> tuple[Suspect, ...]:
    """Rule 5: the circle of characters, begun at the first who is played, a named one, or any."""
    circle, first = ruleset.characters, ruleset.setup.first
    if first == "random":
        first = stream(seed, "first").choice([s for s in circle if s in suspects])
    start = 0 if first == "in-order" else circle.index(first)
    seated = [s for s in circle[start:] + circle[:start] if s in suspects or s in dummies]
    start = next(seat for seat, character in enumerate(seated) if character in suspects)
    return tuple(seated[start:] + seated[:start])


def teams_before_deal(ruleset: Ruleset, suspects: Collection[Suspect]) -> Teams | None:
    """The teams that these characters will form; None if the draw for first player decides."""
    rules = ruleset.setup
    if rules.teams and rules.first == "random" and len(suspects) % rules.teams:
        return None
    return _teams(ruleset, turn_order(ruleset, suspects, seed=""))


def _teams(ruleset: Ruleset, playing: tuple[Suspect, ...]) -> Teams:
    """Rule 26: teams sit alternately, from the first player."""
    count = ruleset.setup.teams
    return tuple([playing[team::count] for team in range(count)])


def _place_weapons(ruleset: Ruleset, deal: Random) -> dict[Weapon, Room]:
    """Rule 4: in different rooms, sharing only when the rooms run out."""
    cards, given = ruleset.cards, ruleset.setup.weapons
    fixed = {} if isinstance(given, str) else given
    empty = [room for room in cards.rooms if room not in fixed.values()]
    weapons = {}
    for weapon in cards.weapons:
        empty = empty or list(cards.rooms)
        weapons[weapon] = fixed.get(weapon) or empty.pop(int(deal.random() * len(empty)))
    return weapons


def tell_setup(state: State) -> None:
    """The events that open a game."""
    events = state.events
    events.append(Opened(FORMAT, state.ruleset, state.players, state.declared))
    events.append(EnvelopeSealed(state.envelope))
    if state.set_aside:
        events.append(SetAside(state.set_aside))
    events += [Dealt(player, hand) for player, hand in state.hands.items()]
    sizes = MappingProxyType({player: len(hand) for player, hand in state.hands.items()})
    tokens, weapons = MappingProxyType(dict(state.tokens)), MappingProxyType(dict(state.weapons))
    events.append(Began(sizes, state.face_up, tokens, weapons, state.teams, state.dummies))
    if "hands" in state.ruleset.setup.partners_see:
        for player, hand in state.hands.items():
            if hand and len(team := state.team_of(player)) > 1:
                events.append(Revealed(player, hand, team))
