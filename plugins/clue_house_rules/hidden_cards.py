"""The cards set aside lie in rooms, and whoever enters one sees them."""

from __future__ import annotations

from collections.abc import Iterator

import clue_core as clue
from clue_house_rules.rooms import corner_rooms


@clue.hookimpl
def clue_options() -> type:
    from clue_house_rules.options import HiddenCards

    return HiddenCards


@clue.hookimpl
def clue_react(game: clue.GameView, event: clue.Event) -> Iterator[clue.Effect]:
    piles: dict[clue.Room, list[clue.Card]] = game.state.setdefault("piles", {})
    match event:
        case clue.Began():
            rooms = game.options.rooms or corner_rooms(game.ruleset)
            # They come in category order, which would tell everyone what kind of card lies where.
            for n, card in enumerate(game.random.sample(game.set_aside, len(game.set_aside))):
                piles.setdefault(rooms[n % len(rooms)], []).append(card)
            if game.ruleset.board:
                yield from (clue.LayCards(room, cards) for room, cards in piles.items())
        case clue.Moved(player, str(room)) if room in piles:
            yield _look(game, player, room)
        case clue.Turn(player):
            # For a token that started here or was summoned. With no board, any one pile a turn.
            for room in piles:
                if game.tokens.get(player, room) == room and (player, room) not in game.state:
                    yield _look(game, player, room)
                    break


def _look(game: clue.GameView, player: clue.Suspect, room: clue.Room) -> clue.Effect:
    game.state[player, room] = "seen"
    return clue.Reveal(None, game.state["piles"][room], to=[player])
