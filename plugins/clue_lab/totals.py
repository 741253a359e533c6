"""Adds up the games of one variant. Only counts are kept, so memory stays flat."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from clue_core import Plugins, Ruleset, listing, quoted
from clue_lab.fairness import order_is_fixed, shares, verdict
from clue_lab.firing import Choice, Happening, Taken, add_up, firings
from clue_lab.intervals import mean_interval, paired, quantile, scaled, sums
from clue_lab.minutes import SECONDS
from clue_lab.row import Row
from clue_lab.summary import Length, Summary
from clue_lab.wins import Lead, Wins, lead_in, leader


class Totals:
    """Give it the `Row` of each game, and it gives their `Summary`."""

    def __init__(
        self,
        ruleset: Ruleset,
        plugins: Plugins,
        seed: str = "",
        seconds: Mapping[str, float] = SECONDS,
    ) -> None:
        self.games = 0
        self._ruleset, self._plugins, self._seed, self._seconds = ruleset, plugins, seed, seconds
        self._played = dict.fromkeys(ruleset.characters, 0)
        self._entered = dict.fromkeys(ruleset.layout.rooms if ruleset.layout else (), 0)
        self._turns, self._rounds = Counter[int](), Counter[int]()
        self._times, self._leads = Counter[int](), Counter[int]()
        self._endings, self._totals = Counter[str](), Counter[str]()
        self._wins = Counter[tuple[str, int | str]]()
        self._fired, self._taken = Counter[Happening](), Counter[Choice]()

    def add(self, row: Row) -> None:
        """Count one more game."""
        self.games += 1
        self._last, won = row, row.winning_player
        self._turns[row.turns] += 1
        self._rounds[row.rounds] += 1
        self._times[row.seconds] += 1
        self._leads[lead_in(row.bots, won)[0]] += 1
        self._endings[row.ending] += 1
        for key in (
            "suggestions",
            "walking_turns",
            "wrong_accusations",
            "blind_choices",
            "held_back",
        ):
            self._totals[key] += getattr(row, key)
        add_up(self._fired, row.fired)
        add_up(self._taken, row.taken)
        for suspect in row.suspects:
            self._played[suspect] += 1
        for room, count in row.entered.items():
            self._entered[room] += count
        if won is not None:
            self._wins["player", won] += 1
            self._wins["bot", row.bots[won]] += 1
            self._wins["seat", row.seats[won]] += 1
            self._wins["suspect", row.suspects[won]] += 1

    @property
    def doubt(self) -> float:
        """How far the interval of the mean length reaches each way, as a share of the mean."""
        games, total, squares = sums(self._turns)
        interval = mean_interval(games, total, squares)
        return (interval[1] - interval[0]) / 2 / max(1, total / games) if interval else 1.0

    def summary(self, notes: Sequence[str] = ()) -> Summary:
        """The games so far, of which there must be one."""
        games, last, wins, totals = self.games, self._last, self._wins, self._totals
        hands = dict(sorted(zip(last.seats, last.hand_sizes, strict=True)))
        seats = tuple(Wins(str(seat), wins["seat", seat], games) for seat in hands)
        suspects = tuple(Wins(it, wins["suspect", it], n) for it, n in self._played.items())
        fairness = shares(self._ruleset, seats, suspects)
        cautions = tuple(self._cautions())
        return Summary(
            name=last.variant,
            seed=self._seed,
            games=games,
            turns=_length(self._turns),
            rounds=_length(self._rounds),
            suggestions=totals["suggestions"] / games,
            walking_share=totals["walking_turns"] / max(1, sums(self._turns)[1]),
            wrong_accusations=totals["wrong_accusations"] / games,
            endings=dict(self._endings.most_common()),
            players=tuple(Wins(bot, wins["player", n], games) for n, bot in enumerate(last.bots)),
            seats=seats,
            suspects=suspects,
            hand_sizes=tuple(hands.values()),
            entered=dict(self._entered),
            notes=(*cautions, *notes),
            cautions=cautions,
            minutes=_length(self._times, 60),
            seconds=self._seconds,
            rules=firings(self._ruleset, self._plugins, self._fired, games, self._played),
            options=tuple(Taken(*choice, count / games) for choice, count in self._taken.items()),
            blind_choices=totals["blind_choices"] / games,
            held_back=totals["held_back"] / games,
            bots=tuple(Wins(it, wins["bot", it], games, n) for it, n in Counter(last.bots).items()),
            lead=self._lead(),
            fairness=tuple(fairness),
            verdict=tuple(verdict(self._ruleset, fairness)),
            fixed_order=order_is_fixed(self._ruleset),
        )

    def _lead(self) -> Lead | None:
        if not (bot := leader(self._last.bots)):
            return None
        value, interval, _ = scaled(paired(*sums(self._leads)), lead_in(self._last.bots, None)[1])
        return Lead(bot, value, interval)

    def _cautions(self) -> Iterator[str]:
        described = self._plugins.describe(self._ruleset)
        if blind := self._totals["blind_choices"]:
            yield (
                f"the bots made {blind / self.games:,.2f} choices a game blindly, so these figures "
                "show a rule played at random. Write the rule in TOML, or say what each option "
                "leads to with `does` in the plugin's Ask or Offer"
            )
        if held := self._totals["held_back"]:
            names = listing(quoted(it.plugin) for it in described if "clue_actions" in it.hooks)
            yield (
                f"the bots were held back on {held / self.games:,.2f} turns a game by a plugin "
                f"that they cannot read ({names}), so they may take longer than people who know "
                "the rule. If a key can say the same, such as accusation.where, use that"
            )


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
