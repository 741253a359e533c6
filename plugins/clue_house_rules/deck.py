"""A deck of event cards, drawn on one face of a die or on a marked cell."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

import clue_core as clue
from clue_house_rules.rooms import open_rooms

if TYPE_CHECKING:
    from clue_house_rules.options import EventCard


@clue.hookimpl
def clue_options() -> type:
    from clue_house_rules.options import Deck

    return Deck


@clue.hookimpl
def clue_react(game: clue.GameView, event: clue.Event) -> Iterator[clue.Effect]:
    options, layout = game.options, game.ruleset.layout
    match event:
        case clue.Rolled(player, dice) if dice[0] == options.face:
            yield from _draw(game, player)
        case clue.Moved(player, to, "dice") if options.marks and layout and to in layout.marks:
            yield from _draw(game, player)
        case clue.Turn(player) if not layout:
            # Nobody rolls in a game of cards alone, so the deck throws the die for them.
            if game.random.randint(1, game.ruleset.movement.dice_sides[0]) == options.face:
                yield from _draw(game, player)
        case clue.Chose(player, rival, "deck: see-card"):
            yield from _look(game, player, rival)
        case clue.Chose(player, card, "deck: everyone-shows"):
            yield clue.Reveal(player, [card])
        case clue.Chose(player, room, "deck: move-anywhere"):
            yield clue.MovePiece(player, room)


def _draw(game: clue.GameView, player: clue.Suspect) -> Iterator[clue.Effect]:
    pile: list[EventCard] = game.state.setdefault("pile", [])
    if not pile:
        pile += [card for card in game.options.cards for _ in range(card.count)]
        game.random.shuffle(pile)
    card = pile.pop()
    yield clue.Announce(f"Event card for {player}: {card.text}")
    topic = f"deck: {card.effect}"  # Every plugin hears every answer, so ours are marked.
    match card.effect:
        case "see-card":
            rivals = [rival for rival in game.players if rival != player]
            if len(rivals) > 1:
                yield clue.Ask(player, "Whose card do you look at?", rivals, topic)
            else:
                yield from _look(game, player, rivals[0])
        case "everyone-shows":
            for holder, hand in game.hands.items():
                yield clue.Ask(holder, "Which card do you show to everyone?", hand, topic)
        case "move-anywhere":
            if rooms := open_rooms(game.ruleset):
                yield clue.Ask(player, "Where do you go?", rooms, topic)
        case "extra-turn":
            yield clue.ExtraTurn(player)
        case "miss-turn":
            yield clue.SkipTurn(player)
        case "clock":
            left = sum(other.effect == "clock" for other in pile)
            yield clue.Announce(f"{left} more to come." if left else "That was the last of them.")
            if not left:
                yield clue.Eliminate(player)


def _look(game: clue.GameView, player: clue.Suspect, rival: clue.Suspect) -> Iterator[clue.Effect]:
    yield clue.Announce(f"{player} looks at one of {rival}'s cards.")
    yield clue.Reveal(rival, [game.random.choice(game.hands[rival])], to=[player])
