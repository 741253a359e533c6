"""Who plays: people, bots and outside programs, and the suspects that they take (rule 3)."""

import re
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, closing
from hashlib import sha256
from pathlib import Path
from secrets import token_hex
from typing import Any, NamedTuple, Self

from clue_core.engine.events import HandedOver
from clue_core.engine.game import Game
from clue_core.engine.legal import Questions
from clue_core.engine.setup import set_up
from clue_core.errors import BadFile, BadName
from clue_core.plugins import Plugins
from clue_core.reading.kinds import Suspect
from clue_core.reading.names import find_name, fold
from clue_core.ruleset.model import Ruleset
from clue_core.table.bot import Bot
from clue_core.table.program import Program, ProgramBot
from clue_core.table.record import Record, Seated, Seeded
from clue_core.table.recorder import Recorder
from clue_core.table.rerun import header, rerun
from clue_core.table.table import HUMAN, History, Table, handed_over
from clue_core.text import did_you_mean, listing, plural, printable, quoted, span
from clue_core.words.wording import Wording

USUAL_SEATS = 4
MAX_SEED = 200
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
        self.ruleset, self._plugins = ruleset, plugins
        self._rules = plugins.switched_on(ruleset)
        self._declared = plugins.declared(ruleset)
        self._questions = Questions(ruleset)
        self._makers = plugins.bots()
        self._commands = dict(programs or {})
        self._running: dict[tuple[int, str], Program] = {}
        given = read_seats(seats, ruleset, HUMAN, plugins) if isinstance(seats, str) else seats
        self.seats = tuple(Seat(self._known(seat.name), seat.suspect) for seat in given)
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
        self.names = _own_names(names, self._people(self.suspects), ruleset)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __deepcopy__(self, _: object) -> "Lineup":
        """Nothing of a lineup changes but its outside programs, and the twin starts its own."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _running={})
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        arguments = self.ruleset, self.seats, self._plugins, self._commands, self.names
        return Lineup, arguments, [rule.name for rule in self._rules]

    def __setstate__(self, rule_plugins: Sequence[str]) -> None:
        self._ask_in_order(rule_plugins)

    def _ask_in_order(self, rule_plugins: Sequence[str]) -> None:
        """A resumed game asks its plugins in the order that it began with."""
        rules = {rule.name: rule for rule in self._rules}
        self._rules = [rules[name] for name in rule_plugins if name in rules]

    def close(self) -> None:
        """Stop the outside programs."""
        while self._running:
            self._running.popitem()[1].close()

    def variant(self, ruleset: Ruleset, seats: Sequence[Seat], plugins: Plugins) -> "Lineup":
        """The same players under other rules. Outside programs are shared, not started again."""
        other = Lineup(ruleset, seats, plugins, self._commands)
        other._running = self._running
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
        suspects = suspects or self.suspects
        game = self._deal(token_hex(16) if seed is None else str(seed), suspects)
        events, state = game.state.events, game.state
        people = self._people(suspects)
        game.name_people({who: name for who, name in zip(people, self.names, strict=False) if name})
        if record is None:
            game.start()
            return self._seat(game, suspects, None, now)
        with ExitStack() as on_failure:
            recorder = on_failure.enter_context(closing(Recorder(record, new=True)))
            # Written before any plugin or bot runs, so that the game outlives their failure.
            seated = Seated(self._names(game, suspects), tuple(rule.name for rule in self._rules))
            recorder.write([events[0], Seeded(state.seed), seated, *events[1:]])
            dealt = len(events)
            game.start()
            recorder.write(events[dealt:])
            table = self._seat(game, suspects, recorder, now)
            on_failure.pop_all()
        return table

    def _deal(self, seed: str, suspects: Sequence[Suspect]) -> Game:
        if len({*suspects} & {*self.ruleset.characters}) != len(self.seats):
            raise BadName("rule 3: each seat needs a character of its own.")
        if not 0 < len(seed) <= MAX_SEED or seed != printable(" ".join(seed.split())):
            raise BadName(f"a seed is 1 to {MAX_SEED} printable characters, with no stray spaces.")
        state = set_up(self.ruleset, suspects, seed)
        state.declared = self._declared
        return Game(state, self._rules, self._people(suspects), self._questions)

    def _people(self, suspects: Sequence[Suspect]) -> list[Suspect]:
        return [who for who, seat in zip(suspects, self.seats, strict=True) if seat.name == HUMAN]

    def _names(self, game: Game, suspects: Sequence[Suspect]) -> dict[Suspect, str]:
        seated = [player for player in game.state.players if player in suspects]
        return {player: self.seats[suspects.index(player)].name for player in seated}

    def _seat(
        self,
        game: Game,
        suspects: Sequence[Suspect],
        recorder: Recorder | None,
        now: Callable[[], float],
    ) -> Table:
        dealer = _Dealer(self, tuple(suspects), game.state.seed)
        return Table(game, self._names(game, suspects), dealer, recorder, now)

    def _known(self, name: str) -> str:
        names = [HUMAN, *self._commands, *self._makers]
        fitting = [name] if name in names else [n for n in names if fold(n) == fold(name)]
        if not fitting:
            hint = (
                did_you_mean(name, names)
                or f" Choose from {listing(names)}, or add your own with --plugin or --bot."
            )
            raise BadName(f"there is no bot {quoted(name)}.{hint}")
        return fitting[0]

    def _bot(self, name: str, index: int, you: Suspect, seed: str) -> Bot:
        # A hash, so that no bot can work back to the deal. 48 bits are exact in any JSON reader.
        position = self.ruleset.characters.index(you)
        own = int.from_bytes(sha256(f"bot {position}/{seed}".encode()).digest()[:6])
        if name not in self._commands:
            return self._makers[name](you, own)
        if (index, name) not in self._running:
            self._running[index, name] = Program(self._commands[name])
        return ProgramBot(self._running[index, name], you, own)


class _Dealer(NamedTuple):
    """What a table needs of its lineup."""

    lineup: Lineup
    suspects: tuple[Suspect, ...]
    seed: str

    def bot(self, name: str, you: Suspect) -> Bot:
        lineup = self.lineup
        return lineup._bot(lineup._known(name), self.suspects.index(you), you, self.seed)

    def table_after(self, names: Mapping[Suspect, str], history: History) -> Table:
        game = self.lineup._deal(self.seed, self.suspects)
        game.name_people(names)
        game.start()
        for item in history:
            if isinstance(item, HandedOver):
                game.hand_over(item)
            else:
                game.apply(item)
        table = self.lineup._seat(game, self.suspects, None, time.monotonic)
        table.closing.enter_context(self.lineup)
        return table


def check_own_name(name: str, words: Wording) -> None:
    """Refuse a new name such as "You", which would read in the story as the person reading it.

    A `Lineup` does not ask, since its names may come from a saved table.
    """
    if fold(name) in map(fold, words.say("refusal.name.pronouns").split(",")):
        raise BadName(words.say("refusal.name.pronoun", name=name))


def _own_names(given: Sequence[str], people: list[Suspect], ruleset: Ruleset) -> tuple[str, ...]:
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


def resume(
    path: Path,
    plugins: Plugins | None = None,
    programs: Mapping[str, str] | None = None,
    *,
    now: Callable[[], float] = time.monotonic,
) -> Table:
    """Go on with a record. It starts no program and loads no file that is not given here."""
    plugins = plugins or Plugins()
    with ExitStack() as on_failure:
        recorder = on_failure.enter_context(closing(Recorder(path, new=False)))
        record = Record.read(path)
        seed, seated = header(record)
        at_hand = {plugin.name for plugin in plugins.all}
        needs = [f"--plugin {name}.py" for name in seated.plugins if name not in at_hand]
        bots = {HUMAN, *plugins.bots(), *(programs or ())}
        seated_bots = {*record.seats.values(), *handed_over(record.events).values()}
        needs += [f"--bot {name}=COMMAND" for name in sorted(seated_bots - bots)]
        if needs:
            message = f"this game needs {listing(needs)}, or the package that installs it"
            raise BadFile.at(path, None, message)
        seats = [Seat(name, player) for player, name in record.seats.items()]
        lineup = on_failure.enter_context(Lineup(record.ruleset, seats, plugins, programs))
        lineup._ask_in_order(seated.plugins)
        game = lineup._deal(seed, lineup.suspects)
        unwritten = rerun(game, record)
        recorder.keep(record.size)
        recorder.write(unwritten)
        table = lineup._seat(game, lineup.suspects, recorder, now)
        table.closing.push(on_failure.pop_all())
    return table
