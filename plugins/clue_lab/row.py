"""What is measured in one game."""

from collections import Counter
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any

from attrs import Factory, field, frozen

from clue_core import Accused, AskedFor, Began, Moved, Rolled, Room, Suggested, Suspect, Table, Turn
from clue_lab.deeds import Deed
from clue_lab.firing import Choice, Happening, happenings
from clue_lab.minutes import SECONDS, seconds_of


@frozen
class Row:
    """One game. `bots`, `suspects`, `seats` and `hand_sizes` are in the order of the players."""

    variant: str
    game: int  # From 1. Games with the same number have the same seed in every variant.
    seed: str
    bots: tuple[str, ...]
    suspects: tuple[Suspect, ...]
    seats: tuple[int, ...]  # Places in turn order, from 1.
    hand_sizes: tuple[int, ...]
    turns: int
    rounds: int
    suggestions: int
    walking_turns: int  # Turns with a roll or a move, and no suggestion, question or accusation.
    wrong_accusations: int
    ending: str  # The `reason` of the record's last event.
    winner: Suspect | None
    entered: Mapping[Room, int]  # For each room of the board, the moves that ended in it.
    seconds: int = 0  # What people would take, by an estimate.
    fired: Mapping[Happening, int] = field(factory=dict, repr=False)
    taken: Mapping[Choice, int] = field(factory=dict, repr=False)
    blind_choices: int = 0  # Answers that bots gave without understanding them.
    held_back: int = 0  # Turns on which a plugin that they cannot read took away what they wanted.
    winners: tuple[Suspect, ...] = Factory(
        lambda self: (self.winner,) if self.winner else (), takes_self=True
    )
    teams: tuple[int, ...] = ()  # Each player's, from 1, where there are teams.
    out: int = 0  # Players put out, by a rule or a wrong accusation.
    questions: int = 0  # Those for some cards, which are no suggestions.
    cut_off: bool = False  # It ended only because a game of bots has to.
    deeds: Mapping[Deed, int] = field(factory=dict, repr=False)

    @property
    def players(self) -> str:
        """The `--players` with which `clue run --seed` plays this game again."""
        return players_flag(self.bots, self.suspects)

    @property
    def winning_player(self) -> int | None:
        """The winner's index among the players."""
        return None if self.winner is None else self.suspects.index(self.winner)

    @property
    def winning_players(self) -> list[int]:
        """The index of each winner among the players."""
        return [self.suspects.index(winner) for winner in self.winners]

    @property
    def winning_teams(self) -> list[int]:
        """The teams that won. A tie on points may give several."""
        return sorted({self.teams[won] for won in self.winning_players}) if self.teams else []

    def to_dict(self) -> dict[str, Any]:
        """The game as plain columns, for a CSV file or a dataframe."""
        won = self.winning_player
        return {
            "variant": self.variant,
            "game": self.game,
            "seed": self.seed,
            "players": self.players,
            "turns": self.turns,
            "rounds": self.rounds,
            "suggestions": self.suggestions,
            "walking_turns": self.walking_turns,
            "wrong_accusations": self.wrong_accusations,
            "ending": self.ending,
            "winner": self.winner,
            "winner_bot": None if won is None else self.bots[won],
            "winner_player": None if won is None else won + 1,
            "winner_seat": None if won is None else self.seats[won],
            **{room_column(room): count for room, count in self.entered.items()},
            "winners": ", ".join(self.winners),
            **({"winner_teams": " ".join(map(str, self.winning_teams))} if self.teams else {}),
            "out": self.out,
            "questions": self.questions,
            "minutes": round(self.seconds / 60, 1),
        }


def players_flag(bots: Sequence[str], suspects: Sequence[Suspect]) -> str:
    """The `--players` that gives each of these bots its suspect."""
    # A comma would end the entry, and a name is found by its words alone.
    names = [suspect.replace(",", " ") for suspect in suspects]
    return ",".join(f"{bot}:{name}" for bot, name in zip(bots, names, strict=True))


def room_column(room: Room) -> str:
    """The column that counts the moves into a room."""
    return f"entered {room}"


def measure(
    table: Table,
    variant: str = "",
    game: int = 1,
    suspects: Sequence[Suspect] = (),
    seconds: Mapping[str, float] = SECONDS,
    deeds: Mapping[Deed, int] = MappingProxyType({}),
) -> Row:
    """The row of a game that is over, whose players took these characters, or are in turn order."""
    seated = [player for player in table.players if player not in table.dummies]
    layout, ended, suspects = table.ruleset.layout, table.ended, suspects or seated
    assert ended
    entered = dict.fromkeys(layout.rooms if layout else (), 0)
    wrong = walks = cards_named = 0
    walked = spoke = False
    for event in table.events:
        if type(event) is Turn:
            if walked and not spoke:
                walks += 1
            walked = spoke = False
        elif type(event) is Rolled:
            walked |= bool(event.dice)
        elif type(event) is Moved:
            walked = True
            if isinstance(event.to, str):
                entered[event.to] += 1
        elif type(event) is Suggested:
            spoke = True
        elif type(event) is AskedFor:
            spoke = True
            cards_named += len(event.cards)
        elif type(event) is Accused:
            if not event.correct:
                wrong += 1
            spoke = True
    kinds = Counter([event.kind for event in table.events])
    # Each card of a question is picked as a choice, but people say the question in one breath.
    kinds -= Counter(chose=cards_named)
    team_of = {player: n for n, team in enumerate(table.teams, 1) for player in team}
    ruled = table.ruleset.plugins or table.ruleset.tables
    fired, taken = happenings(table.events if ruled else ())
    bots = [table.bot(player) for player in seated]
    began = next(event for event in table.events if type(event) is Began)
    return Row(
        variant=variant,
        game=game,
        seed=table.seed,
        bots=tuple([table.seats[suspect] for suspect in suspects]),
        suspects=tuple(suspects),
        seats=tuple([seated.index(suspect) + 1 for suspect in suspects]),
        hand_sizes=tuple([began.hand_sizes[suspect] for suspect in suspects]),
        turns=kinds["turn"],
        rounds=table.rounds,
        suggestions=kinds["suggested"],
        walking_turns=walks + 1 if walked and not spoke else walks,
        wrong_accusations=wrong,
        ending=ended.reason,
        winner=ended.winner,
        entered=entered,
        seconds=seconds_of(kinds, seconds),
        fired=fired,
        taken=taken,
        blind_choices=sum([getattr(bot, "blind_choices", 0) for bot in bots]),
        held_back=sum([getattr(bot, "held_back", 0) for bot in bots]),
        winners=ended.winners,
        teams=tuple([team_of[suspect] for suspect in suspects if team_of]),
        out=kinds["eliminated"],
        questions=kinds["asked_for"],
        cut_off=ended.reason == "rounds" and table.rounds != table.ruleset.timer.rounds,
        deeds=dict(deeds),
    )
