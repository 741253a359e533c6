"""Deals the games of one ruleset, and makes the bots that play them."""

from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import Any

from clue_core.engine.game import Game
from clue_core.engine.legal import Questions
from clue_core.engine.setup import set_up
from clue_core.errors import BadName
from clue_core.plugins import Plugins
from clue_core.reading.kinds import Suspect
from clue_core.reading.names import fold
from clue_core.ruleset.model import Ruleset
from clue_core.table.bot import Bot
from clue_core.table.program import Program, ProgramBot
from clue_core.text import did_you_mean, listing, printable, quoted

HUMAN = "human"
MAX_SEED = 200


class Dealer:
    """It can be copied and pickled. Close it to stop its outside programs."""

    def __init__(
        self,
        ruleset: Ruleset,
        plugins: Plugins,
        commands: Mapping[str, str],
        rule_plugins: Sequence[str] | None = None,
    ) -> None:
        """`commands` has each `--bot`'s, by name.

        `rule_plugins` are those that a resumed game began with, in the order that it asked them.
        """
        self.ruleset, self.commands, self._plugins = ruleset, dict(commands), plugins
        rules = {rule.name: rule for rule in plugins.switched_on(ruleset)}
        order = rules if rule_plugins is None else rule_plugins
        self.rule_plugins = tuple(name for name in order if name in rules)
        self._rules = [rules[name] for name in self.rule_plugins]
        self._declared = plugins.declared(ruleset)
        self._questions = Questions(ruleset)
        self._makers = plugins.bots()
        self.running: dict[tuple[int, str], Program] = {}  # By seat, and by the bot's name.

    def __deepcopy__(self, _: object) -> "Dealer":
        """Nothing of a dealer changes but its outside programs, and the twin starts its own."""
        twin = object.__new__(Dealer)
        vars(twin).update(vars(self), running={})
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        return Dealer, (self.ruleset, self._plugins, self.commands, self.rule_plugins)

    def close(self) -> None:
        """Stop the outside programs."""
        while self.running:
            self.running.popitem()[1].close()

    def deal(self, seed: str, seats: Mapping[Suspect, str]) -> Game:
        """A game that is yet to start. `seats` has `HUMAN` or a bot's name for each player."""
        if not 0 < len(seed) <= MAX_SEED or seed != printable(" ".join(seed.split())):
            raise BadName(f"a seed is 1 to {MAX_SEED} printable characters, with no stray spaces.")
        state = set_up(self.ruleset, seats, seed)
        state.declared = self._declared
        return Game(state, self._rules, people_in(seats), self._questions)

    def spelt_out(self, name: str) -> str:
        """`HUMAN` or a bot's name, from one that is typed in any letter case."""
        names = [HUMAN, *self.commands, *self._makers]
        fitting = [name] if name in names else [n for n in names if fold(n) == fold(name)]
        if not fitting:
            hint = (
                did_you_mean(name, names)
                or f" Choose from {listing(names)}, or add your own with --plugin or --bot."
            )
            raise BadName(f"there is no bot {quoted(name)}.{hint}")
        return fitting[0]

    def bot(self, name: str, seat: int, you: Suspect, seed: str) -> Bot:
        """A bot for the game of a seed. A seat keeps its outside program from game to game."""
        name = self.spelt_out(name)
        # A hash, so that no bot can work back to the deal. 48 bits are exact in any JSON reader.
        position = self.ruleset.characters.index(you)
        own = int.from_bytes(sha256(f"bot {position}/{seed}".encode()).digest()[:6])
        if name not in self.commands:
            return self._makers[name](you, own)
        if (seat, name) not in self.running:
            self.running[seat, name] = Program(self.commands[name])
        return ProgramBot(self.running[seat, name], you, own)


def people_in(seats: Mapping[Suspect, str]) -> tuple[Suspect, ...]:
    """The players who are no bots."""
    return tuple([player for player, name in seats.items() if name == HUMAN])
