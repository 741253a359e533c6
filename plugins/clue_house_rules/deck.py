"""A deck of event cards, drawn on one face of a die or on a marked square."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING

import clue_core as clue
import clue_mechanics as mechanics
from clue_house_rules import faults

if TYPE_CHECKING:
    from clue_house_rules.options import DeckOptions, EventCard


@clue.hookimpl
def clue_options() -> type:
    from clue_house_rules.options import DeckOptions

    return DeckOptions


@clue.hookimpl
def clue_check(ruleset: clue.Ruleset, options: DeckOptions) -> Iterator[clue.Finding]:
    key, dice = ("plugins", "deck"), ruleset.movement.dice
    if options.face and not _can_be_thrown(ruleset, options.face):
        yield faults.FACE_NEVER_THROWN.at((*key, "face"), face=options.face, dice=dice)
    elif not options.face and not (options.marks and _marks(ruleset)):
        yield faults.EVENTS_NEVER_DRAWN.at(key)


@clue.hookimpl
def clue_describe(
    ruleset: clue.Ruleset, options: DeckOptions, words: clue.Wording
) -> Iterator[clue.RuleText | clue.ExtraCard]:
    say, sides, face = words.say, ruleset.movement.dice_sides, options.face
    when = []
    if _can_be_thrown(ruleset, face) and not ruleset.board:
        when.append(say("house_rules.deck.on_turn", sides=sides[0], face=face))
    elif _can_be_thrown(ruleset, face):
        die = "house_rules.deck.on_first_die" if len(sides) > 1 else "house_rules.deck.on_die"
        when.append(say(die, face=face))
    if options.marks and _marks(ruleset):
        when.append(say("house_rules.deck.on_mark"))
    title = say("house_rules.deck.title")
    if not when:
        yield clue.RuleText(say("house_rules.deck.never"), title)
        return
    shuffle = say("house_rules.deck.shuffle", count=sum(card.count for card in options.cards))
    yield clue.RuleText(" ".join([shuffle, *when]), title)
    for card in options.cards:
        yield clue.ExtraCard(title, card.title(words), card.told(words), card.count)


@clue.hookimpl
def clue_marks(options: DeckOptions, words: clue.Wording) -> dict[str, str]:
    return {"?": words.say("house_rules.deck.on_mark")} if options.marks else {}


def mark_in_words(ruleset: clue.Ruleset, mark: str) -> str:
    """What a marked square does, as the installed plugins say: this deck, and any other."""
    return clue.Plugins().declared(ruleset).marks.get(mark, "")


def _can_be_thrown(ruleset: clue.Ruleset, face: int) -> bool:
    return 0 < face <= max(mechanics.moving_dice(ruleset), default=0)


def _marks(ruleset: clue.Ruleset) -> Collection[clue.Cell]:
    return ruleset.layout.named_marks.get("?", ()) if ruleset.layout else ()


@clue.hookimpl
def clue_react(game: clue.GameView, event: clue.Event) -> Iterator[clue.Effect]:
    options, ruleset = game.options, game.ruleset
    match event:
        case clue.Rolled(player, (options.face, *_)) if mechanics.moving_dice(ruleset):
            yield from _draw(game, player, "house_rules.deck.drawn.face")
        case clue.Moved(player, to, "dice") if options.marks and to in _marks(ruleset):
            yield from _draw(game, player, "house_rules.deck.drawn.mark")
        case clue.Turn(player) if not ruleset.board and (dice := mechanics.moving_dice(ruleset)):
            # Nobody rolls in a game of cards alone, so the deck throws the die for them.
            if game.random.randint(1, dice[0]) == options.face:
                yield from _draw(game, player, "house_rules.deck.drawn.face")
        case clue.Chose(player, rival, "deck: see-card") if game.hands[rival]:
            yield from _look(game, player, rival)
        case clue.Chose(player, card, "deck: everyone-shows") if card in game.hands[player]:
            yield clue.Reveal(player, [card])
        case clue.Chose(player, room, "deck: move-anywhere"):
            yield clue.MovePiece(player, room)


def _draw(game: clue.GameView, player: clue.Player, why: str) -> Iterator[clue.Effect]:
    pile: list[EventCard] = game.state.setdefault("pile", [])
    if not pile:
        pile += [card for card in game.options.cards for _ in range(card.count)]
        game.random.shuffle(pile)
    card, words = pile.pop(), clue.Wording(game.ruleset)
    slots = {"player": game.name_of(player), "face": game.options.face, "text": card.told(words)}
    yield clue.Announce(words.line(why, **slots), you={player: words.line(f"{why}.you", **slots)})
    yield clue.Trigger(player, card.title(words))

    def ask(whom: str, question: str, verb: str, options: Collection[str]) -> clue.Ask:
        topic = f"deck: {card.effect}"  # Every plugin hears every answer, so ours are marked.
        does = {option: [{verb: option}] for option in options}
        return clue.Ask(whom, words.line(question), list(options), topic, does)

    match card.effect:
        case "see-card":
            team = game.team_of(player)
            rivals = [rival for rival in game.players if rival not in team and game.hands[rival]]
            if len(rivals) > 1:
                yield ask(player, "house_rules.deck.ask.see", "see", rivals)
            elif rivals:
                yield from _look(game, player, rivals[0])
        case "everyone-shows":
            for holder, hand in game.hands.items():
                if hand:
                    yield ask(holder, "house_rules.deck.ask.show", "show", hand)
        case "move-anywhere":
            if rooms := mechanics.open_rooms(game.ruleset):
                yield ask(player, "house_rules.deck.ask.go", "go", rooms)
        case "extra-turn":
            yield clue.ExtraTurn(player)
        case "miss-turn":
            yield clue.SkipTurn(player)
        case "clock" if left := sum(other.effect == "clock" for other in pile):
            yield clue.Announce(words.line("house_rules.deck.clocks_left", count=left))
        case "clock":
            yield clue.Announce(words.line("house_rules.deck.last_clock"))
            yield clue.Eliminate(player)


def _look(game: clue.GameView, player: clue.Player, rival: clue.Player) -> Iterator[clue.Effect]:
    names = {"player": game.name_of(player), "rival": game.name_of(rival)}
    line = clue.Wording(game.ruleset).line
    you = {
        player: line("house_rules.deck.looks.you", **names),
        rival: line("house_rules.deck.looks.to_you", **names),
    }
    yield clue.Announce(line("house_rules.deck.looks", **names), you=you)
    yield clue.Reveal(rival, [game.random.choice(game.hands[rival])], to=[player])
