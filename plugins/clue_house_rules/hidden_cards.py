"""The cards set aside lie in rooms, and whoever enters one sees them."""

from __future__ import annotations

from collections.abc import Iterator
from math import dist
from typing import TYPE_CHECKING

import clue_core as clue
import clue_mechanics as mechanics
from clue_house_rules import faults

if TYPE_CHECKING:
    from clue_house_rules.options import HiddenCards


@clue.hookimpl
def clue_options() -> type:
    from clue_house_rules.options import HiddenCards

    return HiddenCards


@clue.hookimpl
def clue_check(ruleset: clue.Ruleset, options: HiddenCards) -> Iterator[clue.Finding]:
    key = ("plugins", "hidden-cards")
    if not ruleset.setup.hides_cards:
        yield faults.NOTHING_TO_HIDE.at(key)
    for room in options.rooms if ruleset.board else ():
        if room not in mechanics.open_rooms(ruleset):
            yield faults.HIDDEN_OUT_OF_REACH.at((*key, "rooms"), room=room)


@clue.hookimpl
def clue_describe(
    ruleset: clue.Ruleset, options: HiddenCards, words: clue.Wording
) -> Iterator[clue.RuleText]:
    setup, rooms = ruleset.setup, options.rooms or _corner_rooms(ruleset)
    told = []
    if setup.set_aside:
        told.append(words.say("house_rules.hidden_cards.set_aside", count=setup.set_aside))
    if setup.leftovers != "face-down":
        rooms = rooms[: setup.set_aside]
    if not (rooms := list(dict.fromkeys(rooms))):
        return
    if not ruleset.board:
        told.append(words.say("house_rules.hidden_cards.no_board", count=len(rooms)))
    elif len(rooms) == 1:
        told.append(words.say("house_rules.hidden_cards.one_room", room=rooms[0]))
    else:
        told.append(words.say("house_rules.hidden_cards.rooms", rooms=rooms))
    yield clue.RuleText(" ".join(told), replaces=2)


@clue.hookimpl
def clue_react(game: clue.GameView, event: clue.Event) -> Iterator[clue.Effect]:
    piles: dict[clue.Room, list[clue.Card]] = game.state.setdefault("piles", {})
    match event:
        case clue.Began():
            rooms = game.options.rooms or _corner_rooms(game.ruleset)
            # They come in category order, which would tell everyone what kind of card lies where.
            for n, card in enumerate(game.random.sample(game.set_aside, len(game.set_aside))):
                piles.setdefault(rooms[n % len(rooms)], []).append(card)
            if game.ruleset.board:
                yield from (clue.LayCards(room, cards) for room, cards in piles.items())
        case clue.Moved(player, str(room)) if room in piles:
            yield from _look(game, player, room)
        case clue.Turn(player):
            # For a token that started here or was summoned. With no board, any one pile a turn.
            for room in piles:
                if game.tokens.get(player, room) == room and (player, room) not in game.state:
                    yield from _look(game, player, room)
                    break


def _look(game: clue.GameView, player: clue.Player, room: clue.Room) -> Iterator[clue.Effect]:
    """Another rule may have taken some of the cards."""
    game.state[player, room] = "seen"
    if cards := [card for card in game.state["piles"][room] if card in game.set_aside]:
        yield clue.Reveal(None, cards, to=[player])


def _corner_rooms(ruleset: clue.Ruleset) -> list[clue.Room]:
    """A different room for each corner, clockwise from the top left; with no board, any four."""
    layout = ruleset.layout
    if layout is None:
        return list(ruleset.cards.rooms[:4])
    bottom, right = layout.height - 1, layout.width - 1
    corners = [(0, 0), (0, right), (bottom, right), (bottom, 0)]
    rooms: list[clue.Room] = []
    for corner in corners[: len(ruleset.cards.rooms)]:
        free = [room for room in ruleset.cards.rooms if room not in rooms]
        _, nearest = min((dist(cell, corner), room) for room in free for cell in layout.rooms[room])
        rooms.append(nearest)
    return rooms
