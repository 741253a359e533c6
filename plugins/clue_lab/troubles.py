"""What puts a run's figures in doubt: games that do not end, and rules that bots cannot read."""

from collections import Counter
from collections.abc import Iterator

from clue_core import Ruleset, listing, plural, quoted
from clue_lab.deeds import Deed
from clue_lab.row import Row

# A game that is cut off costs as much as two hundred others, so a few of them are proof enough.
_ENOUGH_CUT_OFF, _TOO_OFTEN = 4, 0.1
_SAY_WHAT_IT_DOES = (
    ". Write the rule in TOML, or say what each option leads to with `does` in the plugin's Ask "
    "or Offer"
)


class Troubles:
    """Give it the `Row` of each game of one ruleset."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.games = self.cut_off = self.blind_choices = self.held_back = 0
        self._ruleset, self._rounds_allowed = ruleset, 0
        self._games_with: Counter[Deed] = Counter()

    def add(self, row: Row) -> None:
        """Count one more game."""
        self.games += 1
        self.blind_choices += row.blind_choices
        self.held_back += row.held_back
        self._games_with.update(row.deeds.keys())
        if row.cut_off:
            self.cut_off += 1
            self._rounds_allowed = row.rounds

    @property
    def endless(self) -> bool:
        """Whether so many games had to be cut off that no more should be played."""
        return self.cut_off >= max(_ENOUGH_CUT_OFF, _TOO_OFTEN * self.games)

    def cautions(self) -> Iterator[str]:
        """Each trouble as a sentence, with what to do about it."""
        if self.cut_off:
            yield self.not_ending()
        for (plugin, kind), games in self._games_with.items():
            if kind in ("end", "put-out"):
                deed = "ended" if kind == "end" else "put a player out in"
                yield (
                    f"the plugin {quoted(plugin)} {deed} {games:,} of {plural(self.games, 'game')} "
                    "in a way that the bots cannot read. They neither play for it nor against it, "
                    "as people would. Write the rule in TOML, which they do read"
                )
        if self.blind_choices:
            advice = _SAY_WHAT_IT_DOES if self._ruleset.plugins else ""
            yield (
                f"the bots made {self.blind_choices / self.games:,.2f} choices a game blindly, so "
                f"these figures show a rule played at random{advice}"
            )
        if self.held_back and (names := self._plugins_that("restrict")):
            yield (
                f"the bots were held back on {self.held_back / self.games:,.2f} turns a game by a "
                f"plugin that they cannot read ({names}), so they may take longer than people who "
                "know the rule. If a key can say the same, such as accusation.where, use that"
            )

    def notes(self) -> Iterator[str]:
        """What is less than a caution."""
        if names := self._plugins_that("steer"):
            yield (
                f"the bots cannot read what {names} does after a move or a suggestion, so they "
                "neither seek it nor avoid it"
            )

    def _plugins_that(self, kind: str) -> str:
        names = [quoted(deed.plugin) for deed in self._games_with if deed.kind == kind]
        return listing(names) if names else ""

    def not_ending(self) -> str:
        """The caution about the games that were cut off."""
        how_many = f"{self.cut_off:,} of {plural(self.games, 'game')}"
        found = f"we cut off {how_many} after {self._rounds_allowed:,} rounds"
        if self.endless:
            found += ", and played no more"
        cause = ""
        if self._ruleset.setup.set_aside:
            cause = ". These bots never guess, and may have no way to see the cards set aside"
        if self.endless or self.cut_off == self.games:
            return f"games do not end: {found}{cause}"
        return f"some games do not end: {found}. The lengths given are those of the rest{cause}"
