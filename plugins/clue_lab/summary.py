"""What many games of one variant come to."""

from collections.abc import Mapping
from typing import Any

import attrs
from attrs import frozen

from clue_core import Room, listing, plural
from clue_lab.fairness import Share
from clue_lab.firing import Firing, Taken
from clue_lab.intervals import Figure, Interval, wilson
from clue_lab.wins import Lead, Wins


@frozen
class Length:
    """How long games last, in turns, rounds or minutes. `interval` is that of the mean."""

    mean: float
    interval: Interval | None
    median: float
    p90: float
    counts: Mapping[int, int] = attrs.field(repr=False)  # Games by length; minutes as seconds.


@frozen
class Summary:
    """The games of one variant at one table. Unfinished ones count in every figure."""

    name: str
    seed: str
    games: int
    turns: Length
    rounds: Length
    suggestions: float  # In a game, on average.
    walking_share: float  # Of all turns.
    wrong_accusations: float  # In a game, on average.
    endings: Mapping[str, int]  # Games, by the reason that they ended.
    players: tuple[Wins, ...]  # In the order given, each named for its bot.
    seats: tuple[Wins, ...]  # In turn order, named "1", "2" and so on.
    suspects: tuple[Wins, ...]  # All of the ruleset's, in its order.
    hand_sizes: tuple[int, ...]  # By seat.
    entered: Mapping[Room, int]  # The moves that ended in each room, in all the games.
    notes: tuple[str, ...] = ()  # What a reader of the figures should know.
    cautions: tuple[str, ...] = ()  # Those of the notes that put the figures in doubt.
    minutes: Length | None = None  # What people would take, by an estimate.
    seconds: Mapping[str, float] = attrs.Factory(dict)  # For each kind of action in that estimate.
    rules: tuple[Firing, ...] = ()
    options: tuple[Taken, ...] = ()
    blind_choices: float = 0  # In a game, on average.
    held_back: float = 0  # In a game, on average.
    bots: tuple[Wins, ...] = ()  # Like bots pooled.
    lead: Lead | None = None  # Only where the bots differ.
    fairness: tuple[Share, ...] = ()
    verdict: tuple[str, ...] = ()  # The fairness in sentences.
    fixed_order: bool = False  # A character's wins then include those of its seat.
    games_with_out: int = 0
    games_won: int = 0  # By anybody.
    questions: float = 0  # In a game, on average.
    teams: tuple[Wins, ...] = ()
    dummies: int = 0
    judged: tuple[Share, ...] = ()  # The fairness, less what only repeats the rest.
    choices: tuple[Taken, ...] = ()  # The options, less those of which card, player or room.
    counted: Mapping[str, Figure] = attrs.Factory(dict)  # The firings of each rule asked about.
    cut_off: int = 0  # The games that would not end.
    endless: bool = False  # So many would not that the figures mean nothing.
    ended: "Summary | None" = None  # Where some were cut off: the summary of the others.
    casual: "Summary | None" = None  # Where no bots were named: the table of `casual` bots.

    @property
    def of_ended(self) -> "Summary":
        """The figures that our cut-off does not inflate."""
        return self.ended or self

    @property
    def out(self) -> Figure:
        """The share of games in which somebody is put out."""
        return Figure(self.games_with_out / self.games, wilson(self.games_with_out, self.games))

    @property
    def won(self) -> Figure:
        """The share of games that anybody wins."""
        return Figure(self.games_won / self.games, wilson(self.games_won, self.games))

    @property
    def is_one_side(self) -> bool:
        """Whether it is played alone or all together."""
        return len(self.teams or self.seats) == 1

    @property
    def who(self) -> str:
        """Who played, such as "1 expert and 3 logic bots"."""
        *others, last = self.bots
        bots = [f"{it.copies} {it.name}" for it in others]
        return listing([*bots, plural(last.copies, f"{last.name} bot")])

    @property
    def unfinished(self) -> int:
        """The games in which the rounds ran out."""
        return self.endings.get("rounds", 0)

    @property
    def player_labels(self) -> list[str]:
        """The players' bots, numbered where one plays twice."""
        bots = [player.name for player in self.players]
        return [bot if bots.count(bot) == 1 else f"{bot} #{n}" for n, bot in enumerate(bots, 1)]

    def to_json(self) -> dict[str, Any]:
        """What `clue simulate --json` prints."""
        seats = enumerate(zip(self.seats, self.hand_sizes, strict=True), 1)
        return {
            "name": self.name,
            "seed": self.seed,
            "games": self.games,
            "unfinished": self.unfinished,
            "turns": _length_json(self.turns),
            "rounds": _length_json(self.rounds),
            "suggestions": self.suggestions,
            "walking_share": self.walking_share,
            "wrong_accusations": self.wrong_accusations,
            "endings": dict(self.endings),
            "players": [{"bot": it.name} | it.to_json() for it in self.players],
            "seats": [{"seat": n, "hand_size": size} | it.to_json() for n, (it, size) in seats],
            "suspects": [{"suspect": it.name} | it.to_json() for it in self.suspects],
            "entered": dict(self.entered),
            "notes": list(self.notes),
            "cautions": list(self.cautions),
            "minutes": self.minutes
            and _length_json(self.minutes) | {"seconds": dict(self.seconds)},
            "rules": [it.to_json() for it in self.rules],
            "options": [attrs.asdict(it) for it in self.options],
            "blind_choices": self.blind_choices,
            "held_back": self.held_back,
            "bots": [{"bot": it.name, "copies": it.copies} | it.to_json() for it in self.bots],
            "lead": self.lead and _lead_json(self.lead),
            "fairness": [it.to_json() for it in self.fairness],
            "verdict": list(self.verdict),
            "fixed_order": self.fixed_order,
            "out": _share_json(self.out),
            "won": _share_json(self.won),
            "questions": self.questions,
            "teams": [{"team": int(it.name)} | it.to_json() for it in self.teams],
            "dummies": self.dummies,
            "cut_off": self.cut_off,
        } | ({"casual": self.casual.to_json()} if self.casual else {})


def _share_json(share: Figure) -> dict[str, Any]:
    return {"share": share.value, "interval": list(share.interval or ())}


def _length_json(length: Length) -> dict[str, Any]:
    interval = length.interval and list(length.interval)
    return {"mean": length.mean, "interval": interval, "median": length.median, "p90": length.p90}


def _lead_json(lead: Lead) -> dict[str, Any]:
    return {"bot": lead.bot, "value": lead.value, "interval": lead.interval and list(lead.interval)}
