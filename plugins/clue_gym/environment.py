"""Games of any ruleset as a PettingZoo AEC environment."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random
from typing import Any

from clue_core import (
    HUMAN,
    ClueError,
    Lineup,
    Notebook,
    Plugins,
    Question,
    Ruleset,
    Seat,
    Table,
    fold,
    load_ruleset,
    needs_extra,
    read_seats,
)
from clue_gym.decision import DraftAnswer
from clue_gym.encoding import HISTORY, SLOTS, Encoding, Observation, check_number
from clue_gym.observer import Observer
from clue_gym.onlooker import Onlooker

with needs_extra("gym"):
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

AGENT = "agent"
RENDER_MODES = ["ansi", "human"]
MAX_ROUNDS = 1000  # The engine itself goes no further once every agent is out.
MAX_ANSWERS = 10_000  # In one round. A plugin may offer something again and again.
MAX_DEALS = 100
_FROM_THE_TABLE = ("_notebooks", "_read", "_observers", "_onlooker", "_decision")


def env(
    *rulesets: str | Path | Ruleset,
    players: int | str | Sequence[str] | None = None,
    settings: Iterable[str] = (),
    plugins: Iterable[str | Path] = (),
    shuffle: bool = False,
    max_rounds: int = 100,
    labels: Iterable[str] = (),
    slots: int = SLOTS,
    history: int = HISTORY,
    render_mode: str | None = None,
    mask_ruled_out: bool = False,
) -> AECEnv:
    """An environment. `rulesets`, `settings` and `plugins` are as the command line takes them.

    One `Ruleset` will do in place of the first two.

    `players` is a number of agents, or seats as in `--players`: `"agent,logic,expert:plum"`. It is
    4 if left out, or the nearest number that the ruleset allows. `shuffle` draws the characters
    anew for each game. A game is truncated after `max_rounds`. `labels`, `slots` and `history` go
    to the `Encoding`. `mask_ruled_out` masks the accusations that an agent's notebook rules out.
    """
    at_hand = Plugins(_listed(plugins))
    ruleset = _loaded(rulesets, _listed(settings), at_hand)
    seats = _seats(players, ruleset)
    encoding = Encoding(ruleset, len(seats), labels=labels, slots=slots, history=history)
    return OrderEnforcingWrapper(
        Environment(encoding, seats, at_hand, shuffle, max_rounds, render_mode, mask_ruled_out)
    )


def _loaded(given: Sequence[Any], settings: list[str], plugins: Plugins) -> Ruleset:
    if not any(isinstance(it, Ruleset) for it in given):
        return load_ruleset(*given, settings=settings, plugins=plugins)
    if len(given) > 1 or settings:
        raise ClueError("a Ruleset stands alone: give layers and settings to load_ruleset.")
    ruleset: Ruleset = given[0]
    return ruleset


def _listed(given: Iterable[str | Path]) -> list[Any]:
    """One item will do for a list."""
    return [given] if isinstance(given, str | Path) else list(given)


def _seats(players: int | str | Sequence[str] | None, ruleset: Ruleset) -> list[Seat]:
    if isinstance(players, Sequence):
        seats = read_seats(",".join(map(str, _listed(players))), ruleset)
        return [Seat(HUMAN, seat.suspect) if fold(seat.name) == AGENT else seat for seat in seats]
    count = len(read_seats(None, ruleset)) if players is None else players
    check_number("players", count, ruleset.player_counts[0], ruleset.player_counts[-1])
    return [Seat(HUMAN)] * count


class Environment(AECEnv):  # type: ignore[misc]
    """Agents sit where people would. `table` is the referee's, and has every secret."""

    metadata = {"name": "clue_v0", "render_modes": RENDER_MODES, "is_parallelizable": False}  # noqa: RUF012

    def __init__(
        self,
        encoding: Encoding,
        seats: list[Seat],
        plugins: Plugins,
        shuffle: bool,
        max_rounds: int,
        render_mode: str | None,
        mask_ruled_out: bool,
    ) -> None:
        self._mask_ruled_out = mask_ruled_out
        self._decision: DraftAnswer | None = None
        check_number("max_rounds", max_rounds, 1, MAX_ROUNDS)
        if render_mode not in (None, *RENDER_MODES):
            raise ClueError(f'render_mode is {render_mode!r:.40}: expected "ansi" or "human".')
        self.encoding, self.render_mode = encoding, render_mode
        self._lineup = Lineup(encoding.ruleset, seats, plugins)
        self._shuffle, self._max_rounds, self._seeds = shuffle, max_rounds, Random()
        self._seat_of = {
            f"player_{n}": n for n, seat in enumerate(self._lineup.seats) if seat.name == HUMAN
        }
        if not self._seat_of:
            raise ClueError(f'players needs a seat for an agent, as in "{AGENT},logic,logic".')
        self.possible_agents = list(self._seat_of)
        count = len(encoding.actions)
        self.action_spaces = {agent: spaces.Discrete(count) for agent in self._seat_of}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-1, 1, (encoding.size,), np.float32),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in self._seat_of
        }

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal a game. A seed deals that of `--seed`, and decides the games that follow it too."""
        if seed is not None:
            self._seeds.seed(str(seed))
        for _ in range(MAX_DEALS):
            self._deal(self._seeds.getrandbits(128) if seed is None else seed)
            if self._decision:
                break
            seed = None  # PettingZoo does not let a game be over as it begins.
        else:
            raise ClueError(f"{MAX_DEALS} games in a row ended before any agent was asked.")
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {
            agent: {"character": character} for agent, character in self._characters.items()
        }
        self._tell()

    def _deal(self, seed: int) -> None:
        lineup = self._lineup
        characters = list(lineup.suspects)
        if self._shuffle:
            asked = [seat.suspect for seat in lineup.seats]
            free = [it for it in lineup.ruleset.characters if it not in asked]
            self._seeds.shuffle(free)
            characters = [character or free.pop() for character in asked]
        self.table: Table = lineup.table(seed, suspects=characters)
        self._characters = {agent: characters[seat] for agent, seat in self._seat_of.items()}
        self._agent_of = {character: agent for agent, character in self._characters.items()}
        self._watch()
        self._round, self._answers = 1, 0
        self._play_on()

    def _watch(self) -> None:
        """Give each agent a notebook of the game so far."""
        self._notebooks = {
            agent: Notebook(character, self.table.seen_by(character))
            for agent, character in self._characters.items()
        }
        self._read = dict.fromkeys(self._notebooks, len(self.table.events))
        self._observers = {
            agent: Observer(self.encoding, notebook) for agent, notebook in self._notebooks.items()
        }
        self._onlooker = Onlooker(self.table)

    def __getstate__(self) -> dict[str, Any]:
        """For a copy or a pickle. All that follows from the table is made again."""
        state = {key: it for key, it in vars(self).items() if key not in _FROM_THE_TABLE}
        decision = self._decision
        return state | {"_steps_taken": decision.taken if decision else None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        steps = state.pop("_steps_taken")
        self.__dict__.update(state, _decision=None)
        if "table" in state:
            self._watch()
            self._onlooker.news()  # The first has told them.
            if (question := self.table.question) and steps is not None:
                self._decision = self._draft(question)
            for step in steps or ():
                self.step(step)

    def step(self, action: Any) -> None:
        """Take a step for the selected agent. An illegal one raises, and changes nothing."""
        if self._decision is None:
            self._was_dead_step(action)
        elif answer := self._decision.take(action):
            self.table.act(answer)
            self._play_on()
            if self._decision is None:
                self._finish()
            self._tell()

    def _play_on(self) -> None:
        """Let the bots play, until an agent is asked or the game is over or cut short."""
        table = self.table
        self._decision = None
        while question := table.question:
            self._answers = self._answers + 1 if table.rounds == self._round else 1
            self._round = table.rounds
            if self._round > self._max_rounds or self._answers > MAX_ANSWERS:
                return
            if not table.step():
                self._decision = self._draft(question)
                self.agent_selection = self._agent_of[question.player]
                return

    def _draft(self, question: Question) -> DraftAnswer:
        if not self._mask_ruled_out:
            return DraftAnswer(self.encoding, question)
        notebook = self._notebook(self._agent_of[question.player])
        return DraftAnswer(self.encoding, question, notebook.knowledge)

    def _notebook(self, agent: str) -> Notebook:
        self._notebooks[agent].read(self.table.seen_by(self._characters[agent], self._read[agent]))
        self._read[agent] = len(self.table.events)
        return self._notebooks[agent]

    def _finish(self) -> None:
        ended = self.table.ended
        winner, reason = (ended.winner, ended.reason) if ended else (None, "truncated")
        winners = ended.winners if ended else ()
        for agent, character in self._characters.items():
            self.rewards[agent] = float(character in winners)
            self.terminations[agent], self.truncations[agent] = ended is not None, ended is None
            self.infos[agent] = {"character": character, "winner": winner, "reason": reason}
            if len(winners) > 1:
                self.infos[agent]["winners"] = winners
        self._accumulate_rewards()
        self.agent_selection = self.agents[0]

    def observe(self, agent: str) -> Observation:
        """What one agent knows. Only the agent who is asked has a question and legal actions."""
        self._notebook(agent)
        asked = agent == self.agent_selection
        return self._observers[agent].observe(self._decision if asked else None)

    def _tell(self) -> None:
        for line in self._onlooker.news() if self.render_mode == "human" else ():
            print(line)

    def render(self) -> str | None:
        """The board and the latest public events: printed for `human`, and otherwise returned."""
        if self.render_mode != "human":
            return self._onlooker.picture()
        print(self._onlooker.picture())
        return None

    def close(self) -> None:
        self._lineup.close()
