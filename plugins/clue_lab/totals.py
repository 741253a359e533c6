"""Adds up the games of one variant. Only counts are kept, so memory stays flat."""

from collections import Counter
from collections.abc import Mapping, Sequence

import attrs

from clue_core import Plugins, Ruleset
from clue_lab.fairness import order_is_fixed, shares, shares_worth_telling, verdict
from clue_lab.firing import Choice, Happening, Taken, add_up, firings, times_fired, worth_telling
from clue_lab.intervals import mean_interval, padded_mean, quantile, sums
from clue_lab.minutes import SECONDS
from clue_lab.row import Row
from clue_lab.summary import Length, Summary
from clue_lab.troubles import Troubles
from clue_lab.wins import Lead, Wins, lead_in, leader

_ADDED_UP = ("suggestions", "questions", "walking_turns", "wrong_accusations")


class Totals:
    """Give it the `Row` of each game, and it gives their `Summary`."""

    def __init__(
        self,
        ruleset: Ruleset,
        plugins: Plugins,
        seed: str,
        seconds: Mapping[str, float] = SECONDS,
        counted: Sequence[str] = (),
    ) -> None:
        """`counted` names the rules whose firings need an interval."""
        self.troubles = Troubles(ruleset)
        self._all = _Counts(ruleset, plugins, seed, seconds, counted)
        self._ended = _Counts(ruleset, plugins, seed, seconds, counted)  # Less those cut off.

    @property
    def games(self) -> int:
        """How many have been counted."""
        return self._all.games

    def add(self, row: Row) -> None:
        """Count one more game."""
        self.troubles.add(row)
        self._all.add(row)
        if not row.cut_off:
            self._ended.add(row)

    @property
    def doubt(self) -> float:
        """How far the interval of the mean length reaches each way, as a share of the mean."""
        games, total, squares = sums(self._ended.turns)
        interval = mean_interval(games, total, squares)
        return (interval[1] - interval[0]) / 2 / max(1, total / games) if interval else 1.0

    def summary(self, notes: Sequence[str] = ()) -> Summary:
        """The games so far, of which there must be one."""
        troubles, some_ended = self.troubles, self._ended.games > 0
        cautions = tuple(troubles.cautions())
        return attrs.evolve(
            self._all.summary(),
            notes=(*cautions, *troubles.notes(), *notes),
            cautions=cautions,
            blind_choices=troubles.blind_choices / self.games,
            held_back=troubles.held_back / self.games,
            cut_off=troubles.cut_off,
            endless=troubles.endless or not some_ended,
            ended=self._ended.summary() if troubles.cut_off and some_ended else None,
        )


class _Counts:
    def __init__(
        self,
        ruleset: Ruleset,
        plugins: Plugins,
        seed: str,
        seconds: Mapping[str, float],
        counted: Sequence[str],
    ) -> None:
        self.games = 0
        self.turns, self._rounds, self._times = Counter[int](), Counter[int](), Counter[int]()
        self._ruleset, self._plugins, self._seed, self._seconds = ruleset, plugins, seed, seconds
        self._played = dict.fromkeys(ruleset.characters, 0)
        self._entered = dict.fromkeys(ruleset.layout.rooms if ruleset.layout else (), 0)
        self._leads = Counter[float]()
        self._endings, self._totals = Counter[str](), Counter[str]()
        self._wins = Counter[tuple[str, int | str]]()
        self._fired, self._taken = Counter[Happening](), Counter[Choice]()
        self._counted = {name: Counter[int]() for name in counted}

    def add(self, row: Row) -> None:
        self.games += 1
        self._last = row
        self.turns[row.turns] += 1
        self._rounds[row.rounds] += 1
        self._times[row.seconds] += 1
        self._endings[row.ending] += 1
        for key in _ADDED_UP:
            self._totals[key] += getattr(row, key)
        add_up(self._fired, row.fired)
        add_up(self._taken, row.taken)
        for name, counts in self._counted.items():
            counts[times_fired(row.fired, name)] += 1
        for suspect in row.suspects:
            self._played[suspect] += 1
        for room, count in row.entered.items():
            self._entered[room] += count
        if row.out:
            self._totals["with out"] += 1
        self._add_wins(row)

    def _add_wins(self, row: Row) -> None:
        if (lead := lead_in(row)) is not None:
            self._leads[lead] += 1
        if row.winners:
            self._totals["won"] += 1
        if len(row.winners) > 1:
            self._totals["shared"] += 1
        for team in row.winning_teams:
            self._wins["team", team] += 1
        for won in row.winning_players:
            self._wins["player", won] += 1
            self._wins["bot", row.bots[won]] += 1
            self._wins["seat", row.seats[won]] += 1
            self._wins["suspect", row.suspects[won]] += 1

    def summary(self) -> Summary:
        games, last, wins, totals = self.games, self._last, self._wins, self._totals
        ruleset, players = self._ruleset, len(last.bots)
        hands = dict(sorted(zip(last.seats, last.hand_sizes, strict=True)))
        seats = tuple(Wins(str(seat), wins["seat", seat], games) for seat in hands)
        teams = tuple(Wins(str(team), wins["team", team], games) for team in sorted({*last.teams}))
        suspects = tuple(Wins(it, wins["suspect", it], n) for it, n in self._played.items())
        fairness = shares(ruleset, seats, suspects, teams)
        judged = shares_worth_telling(ruleset, seats, suspects, teams)
        options = tuple(Taken(*choice, count / games) for choice, count in self._taken.items())
        return Summary(
            name=last.variant,
            seed=self._seed,
            games=games,
            turns=_length(self.turns),
            rounds=_length(self._rounds),
            suggestions=totals["suggestions"] / games,
            walking_share=totals["walking_turns"] / max(1, sums(self.turns)[1]),
            wrong_accusations=totals["wrong_accusations"] / games,
            endings=dict(self._endings.most_common()),
            players=tuple(Wins(bot, wins["player", n], games) for n, bot in enumerate(last.bots)),
            seats=seats,
            suspects=suspects,
            hand_sizes=tuple(hands.values()),
            entered=dict(self._entered),
            minutes=_length(self._times, 60),
            seconds=self._seconds,
            rules=firings(ruleset, self._plugins, self._fired, games, self._played),
            options=options,
            bots=tuple(
                Wins(bot, wins["bot", bot], games, copies, shared=totals["shared"] > 0)
                for bot, copies in Counter(last.bots).items()
            ),
            lead=self._lead(),
            fairness=tuple(fairness),
            verdict=tuple(verdict(ruleset, judged, Wins("", totals["won"], games), players)),
            fixed_order=order_is_fixed(ruleset),
            games_with_out=totals["with out"],
            games_won=totals["won"],
            questions=totals["questions"] / games,
            teams=teams,
            dummies=ruleset.setup.dummies,
            judged=tuple(judged),
            choices=worth_telling(options, ruleset),
            counted={name: padded_mean(counts) for name, counts in self._counted.items()},
        )

    def _lead(self) -> Lead | None:
        bot = leader(self._last.bots)
        return Lead(bot, *padded_mean(self._leads, -1.0, 1.0)) if bot and self._leads else None


def _length(counts: Mapping[int, int], unit: int = 1) -> Length:
    games, total, squares = sums(counts)
    interval = mean_interval(games, total, squares)
    return Length(
        mean=total / games / unit,
        interval=interval and (max(0.0, interval[0]) / unit, interval[1] / unit),
        median=quantile(counts, 0.5) / unit,
        p90=quantile(counts, 0.9) / unit,
        counts=dict(sorted(counts.items())),
    )
