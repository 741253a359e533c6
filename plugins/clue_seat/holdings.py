"""What lies before each player besides evidence: counters, kept cards, powers and dice."""

from collections import Counter
from collections.abc import Mapping

from attrs import frozen

from clue_core import CurrentTurn, Notebook, Player, Wording
from clue_mechanics import RuleWords, mechanics_of


@frozen
class Holding:
    """A kept card, or a power."""

    name: str
    deck: str | None  # None for a power.
    text: str  # What it does.
    left: int | None  # Copies held, or uses left; None for no limit.


@frozen
class PlayerView:
    """What everyone can see of a player."""

    player: Player
    name: str | None  # The person's own.
    cards: int
    out: bool
    current: bool
    stand_in: str | None  # The bot that has been handed this person's seat.
    counters: Mapping[str, int]
    holding: int  # How many kept cards.
    powers: tuple[Holding, ...]


@frozen
class Dice:
    """This turn's throw."""

    dice: tuple[int, ...]
    faces: Mapping[str, str]  # Of the further dice, by name.
    total: int | None  # With any bonus and change; None where nothing moves.
    text: str


def counters_of(notebook: Notebook, player: Player | None) -> dict[str, int]:
    """A player's counters, or with None the table's."""
    return {name: value for (who, name), value in notebook.counters.items() if who == player}


def kept_cards(notebook: Notebook, rules: RuleWords) -> tuple[Holding, ...]:
    """This player's own. A Python plugin's card has no words but its name."""
    decks = mechanics_of(notebook.ruleset).decks
    return tuple(
        Holding(card, deck, rules.card(deck, card) if deck in decks else "", count)
        for (deck, card), count in Counter(notebook.kept).items()
    )


def players_in(
    notebook: Notebook, powers: Mapping[str, str], current: Player | None
) -> tuple[PlayerView, ...]:
    """Every player, in turn order. `powers` has what each power does."""
    uses_left = mechanics_of(notebook.ruleset).uses_left
    return tuple(
        PlayerView(
            player=player,
            name=notebook.names.get(player),
            cards=notebook.knowledge.sizes[player],
            out=player in notebook.eliminated,
            current=player == current,
            stand_in=notebook.stand_ins.get(player),
            counters=counters_of(notebook, player),
            holding=notebook.holding.get(player, 0),
            powers=tuple(
                Holding(name, None, powers[name], left)
                for name, left in uses_left(notebook, player).items()
            ),
        )
        for player in notebook.players
    )


def dice_in(turn: CurrentTurn, words: Wording) -> Dice | None:
    """The dice, once they are thrown."""
    if turn.rolled is None:
        return None
    parts = [] if turn.total is None else [words.say("seat.dice.total", total=turn.total)]
    parts += [
        words.say("told.face" if face else "told.blank_face", die=die, face=face)
        for die, face in turn.faces.items()
    ]
    return Dice(turn.rolled.dice, turn.faces, turn.total, " ".join(parts))
