"""What lies before each player besides evidence: counters, kept cards, powers and dice."""

from collections import Counter
from collections.abc import Mapping

from attrs import frozen

from clue_core import CurrentTurn, Notebook, Player, Wording
from clue_mechanics import RuleWords, mechanics_of
from clue_seat.counters import Gauge, gauge, so_much


@frozen
class Holding:
    """A kept card, or a power."""

    name: str
    deck: str | None  # None for a power.
    text: str  # What it does.
    left: int | None  # Copies held, or uses left; None for no limit.
    cost: str = ""  # "4 warmth"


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
    gauges: tuple[Gauge, ...]  # The counters again, each with its words.
    team: int | None  # From 1, where there are teams.
    partner: bool  # Of this seat's own player.
    dummy: bool  # A hand that only answers.
    role: str  # Those three in a word or two; "" where there is nothing to say.


@frozen
class Dice:
    """This turn's throw."""

    dice: tuple[int, ...]
    faces: Mapping[str, str]  # Of the further dice, by name.
    total: int | None  # With any bonus and change; None where nothing moves.
    text: str


@frozen
class Rounds:
    """How far a game with a limit of rounds has come."""

    number: int
    limit: int
    label: str  # "Round 3 of 14"

    @property
    def left(self) -> int:
        """After this one."""
        return self.limit - self.number


def rounds_in(notebook: Notebook, words: Wording) -> Rounds | None:
    """None where there is no limit."""
    number, limit = notebook.round, notebook.ruleset.timer.rounds
    if not limit:
        return None
    return Rounds(number, limit, words.say("seat.rounds", number=number, limit=limit))


def gauges_of(notebook: Notebook, words: Wording, player: Player | None) -> tuple[Gauge, ...]:
    """A player's counters, or with None the table's, each with its words."""
    return tuple(gauge(words, name, value) for name, value in counters_of(notebook, player).items())


def cost_of(words: Wording, name: str) -> str:
    """What using a power or a kept card takes from counters; "" if nothing."""
    usable = mechanics_of(words.ruleset).usable(name)
    costs = usable.cost.items() if usable else ()
    return ", ".join(so_much(words, counter, amount) for counter, amount in costs if amount)


def role_of(notebook: Notebook, words: Wording, player: Player) -> str:
    """What a player is to this seat, if they are no ordinary rival."""
    if player in notebook.dummies:
        return words.say("seat.role.dummy")
    if player in notebook.partners(notebook.you):
        return words.say("seat.role.partner")
    # With two teams, whoever is no partner is in the other.
    goes_without_saying = len(notebook.teams) < (3 if notebook.you else 2)
    if goes_without_saying or player == notebook.you:
        return ""
    return words.say("seat.role.team", number=_team_of(notebook, player))


def _team_of(notebook: Notebook, player: Player) -> int | None:
    return next((n for n, team in enumerate(notebook.teams, 1) if player in team), None)


def counters_of(notebook: Notebook, player: Player | None) -> dict[str, int]:
    """A player's counters, or with None the table's."""
    return {name: value for (who, name), value in notebook.counters.items() if who == player}


def kept_cards(notebook: Notebook, words: Wording, rules: RuleWords) -> tuple[Holding, ...]:
    """This player's own. A Python plugin's card has no words but its name."""
    return tuple(
        Holding(card, deck, rules.card(deck, card), count, cost_of(words, card))
        for (deck, card), count in Counter(notebook.kept).items()
    )


def players_in(
    notebook: Notebook, words: Wording, powers: Mapping[str, str], current: Player | None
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
                Holding(name, None, powers[name], left, cost_of(words, name))
                for name, left in uses_left(notebook, player).items()
                if player not in notebook.dummies
            ),
            gauges=gauges_of(notebook, words, player),
            team=_team_of(notebook, player),
            partner=player in notebook.partners(notebook.you),
            dummy=player in notebook.dummies,
            role=role_of(notebook, words, player),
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
