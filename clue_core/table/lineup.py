"""Who plays: people, bots and outside programs, and the suspects that they take (rule 3)."""

import re
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from secrets import token_hex
from typing import NamedTuple, Self

from clue_core.errors import BadName
from clue_core.plugins import Plugins
from clue_core.reading.kinds import Suspect
from clue_core.reading.names import find_name, fold
from clue_core.ruleset.model import Ruleset
from clue_core.table.dealer import HUMAN, Dealer, people_in
from clue_core.table.record import Seated, Seeded
from clue_core.table.recorder import Recorder
from clue_core.table.table import Table, in_turn_order
from clue_core.text import plural, printable, quoted, span
from clue_core.words.wording import Wording

USUAL_SEATS = 4
MAX_OWN_NAME = 40


class Seat(NamedTuple):
    """One entry of `--players`: `human` or a bot's name, and the suspect asked for, if any."""

    name: str
    suspect: Suspect | None = None

    def __str__(self) -> str:
        return self.name if self.suspect is None else f"{self.name}:{self.suspect}"


def read_seats(
    players: str | None, ruleset: Ruleset, first: str = HUMAN, plugins: Plugins | None = None
) -> list[Seat]:
    """The seats of a `--players`. A number, or None for the usual, is `first` and some bots."""
    counts = ruleset.player_counts
    if players is None or re.fullmatch(r"\s*[0-9]{1,4}\s*", players):
        count = int(players or min(max(USUAL_SEATS, counts[0]), counts[-1]))
        bot = (plugins or Plugins()).usual_bot()
        return [Seat(first if n == 0 else bot) for n in range(count)]
    seats, characters = [], ruleset.characters
    for entry in filter(str.strip, players.split(",")):
        name, _, suspect = (part.strip() for part in entry.partition(":"))
        asked = find_name(suspect, characters, "character", ruleset.aliases) if suspect else None
        seats.append(Seat(name, asked))
    return seats


class Lineup:
    """A ruleset and its players, ready for any number of games. Close it to stop its programs."""

    def __init__(
        self,
        ruleset: Ruleset,
        seats: str | Sequence[Seat],
        plugins: Plugins | None = None,
        programs: Mapping[str, str] | None = None,
        names: Sequence[str] = (),
    ) -> None:
        """`seats` is as `--players` takes it, and `programs` has each `--bot`'s command by name.

        `names` are the people's own, in the order of their seats. An empty one is no name.
        """
        plugins = plugins or Plugins()
        self._dealer = dealer = Dealer(ruleset, plugins, programs or {})
        given = read_seats(seats, ruleset, HUMAN, plugins) if isinstance(seats, str) else seats
        self.seats = tuple(Seat(dealer.spelt_out(seat.name), seat.suspect) for seat in given)
        counts = ruleset.player_counts
        if len(self.seats) not in counts:
            raise BadName(
                f"rule 3: this game is for {span(counts)} players, not {len(self.seats)}."
            )
        asked = [seat.suspect for seat in self.seats if seat.suspect]
        for suspect in asked:
            if asked.count(suspect) > 1:
                raise BadName(f"rule 3: two players ask for {suspect}.")
        # Rule 3: players who name no suspect take the first free ones.
        free = (suspect for suspect in ruleset.characters if suspect not in asked)
        self.suspects = tuple(seat.suspect or next(free) for seat in self.seats)
        self.names = _own_names(names, people_in(self._seating(self.suspects)), ruleset)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def ruleset(self) -> Ruleset:
        """The rules of its games."""
        return self._dealer.ruleset

    def close(self) -> None:
        """Stop the outside programs."""
        self._dealer.close()

    def variant(self, ruleset: Ruleset, seats: Sequence[Seat], plugins: Plugins) -> "Lineup":
        """The same players under other rules. Outside programs are shared, not started again."""
        other = Lineup(ruleset, seats, plugins, self._dealer.commands)
        other._dealer.running = self._dealer.running
        return other

    def table(
        self,
        seed: str | int | None = None,
        *,
        record: Path | None = None,
        suspects: Sequence[Suspect] | None = None,
        now: Callable[[], float] = time.monotonic,
    ) -> Table:
        """Deal a game. `suspects` gives each seat's suspect, for this game only."""
        dealer, seats = self._dealer, self._seating(suspects or self.suspects)
        game = dealer.deal(token_hex(16) if seed is None else str(seed), seats)
        named = zip(people_in(seats), self.names, strict=False)
        game.name_people({who: name for who, name in named if name})
        if record is None:
            game.start()
            return Table(game, seats, dealer, None, now)
        with ExitStack() as on_failure:
            recorder = on_failure.enter_context(closing(Recorder(record, new=True)))
            # Written before any plugin or bot runs, so that the game outlives their failure.
            events = game.state.events
            seated = Seated(in_turn_order(seats, game), dealer.rule_plugins)
            recorder.write([events[0], Seeded(game.state.seed), seated, *events[1:]])
            dealt = len(events)
            game.start()
            recorder.write(events[dealt:])
            table = Table(game, seats, dealer, recorder, now)
            on_failure.pop_all()
        return table

    def _seating(self, suspects: Sequence[Suspect]) -> dict[Suspect, str]:
        if len({*suspects} & {*self.ruleset.characters}) != len(self.seats):
            raise BadName("rule 3: each seat needs a character of its own.")
        return {who: seat.name for who, seat in zip(suspects, self.seats, strict=True)}


def check_own_name(name: str, words: Wording) -> None:
    """Refuse a new name such as "You", which would read in the story as the person reading it.

    A `Lineup` does not ask, since its names may come from a saved table.
    """
    if fold(name) in map(fold, words.say("refusal.name.pronouns").split(",")):
        raise BadName(words.say("refusal.name.pronoun", name=name))


def _own_names(
    given: Sequence[str], people: Sequence[Suspect], ruleset: Ruleset
) -> tuple[str, ...]:
    names = tuple(" ".join(name.split()) for name in given)
    if len(names) > len(people):
        raise BadName(f"there are more names than people, who have {plural(len(people), 'seat')}.")
    taken = {fold(character): character for character in ruleset.characters}
    for name, own in zip(names, people, strict=False):
        if len(name) > MAX_OWN_NAME or name != printable(name):
            raise BadName(f"a name has at most {MAX_OWN_NAME} printable characters: {quoted(name)}")
        if name and taken.setdefault(fold(name), own) != own:
            raise BadName(f"the name {quoted(name)} is taken, by a character or another person.")
    return names
