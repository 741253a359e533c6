"""One play of a ruleset: a question, a legal action, its events, and the next question."""

from collections.abc import Collection, Iterable, Iterator
from types import MappingProxyType

from clue_core.engine import legal, play
from clue_core.engine.actions import (
    Accuse,
    Action,
    Move,
    Passage,
    Question,
    Roll,
    Suggest,
    TimeOut,
)
from clue_core.engine.events import Moved, TimedOut, Turn
from clue_core.engine.house import HouseRules, RulePlugin
from clue_core.engine.reactions import Reactions
from clue_core.engine.refusals import refusal
from clue_core.engine.setup import tell_setup
from clue_core.engine.state import GameOver, Progress, State
from clue_core.errors import IllegalAction
from clue_core.reading.kinds import Suspect

BOT_ROUNDS = 1000


class Game:
    """The referee. It knows every secret, so players get only its events and questions."""

    def __init__(
        self, state: State, plugins: Iterable[RulePlugin] = (), people: Collection[Suspect] = ()
    ) -> None:
        self.state = state
        self.question: Question | None = None
        self._people = people
        self._checked: Action | None = None  # Found legal for this question, so not checked twice.
        self._house = HouseRules(state, plugins)
        self._reactions = (
            Reactions(state, self._house) if "clue_react" in self._house.hooks else None
        )
        self._play = self._whole_game()
        tell_setup(state)

    def start(self) -> None:
        """Play up to the first question. No plugin is asked before this."""
        self.question = next(self._play, None)

    def check(self, action: Action) -> None:
        """Raise `IllegalAction`, naming the rule, unless the action is legal now."""
        state = self.state
        if self.question is None:
            raise IllegalAction("The game is over.")
        if isinstance(action, TimeOut):
            if not getattr(state.ruleset.timer, action.clock):
                raise IllegalAction(f"Rule 24: this game has no {action.clock} clock.")
        elif not legal.allows(self.question, action, state.ruleset.cards):
            raise IllegalAction(refusal(state, self._house, self.question, action))
        self._checked = action

    def apply(self, action: Action) -> None:
        """Play an action, and go on to the next question. An illegal one changes nothing."""
        if action is not self._checked:
            self.check(action)
        self._checked = None
        self.question = None  # And so it stays, if the game ends or a plugin fails.
        try:  # noqa: SIM105 (suppress() would cost a tenth of this method's time)
            self.question = self._play.send(action)
        except StopIteration:
            pass

    def _whole_game(self) -> play.Play[None]:
        try:
            if self._reactions:
                yield from self._reactions.settle()
            for player in self._turns():
                yield from self._turn(player)
        except GameOver:
            if self._reactions:
                self._reactions.finish()

    def _turns(self) -> Iterator[Suspect]:
        """Rules 5, 22 and 25: round the table, past those who are out, until the rounds run out."""
        state = self.state
        while True:
            for player in state.players:
                yield from self._extra_turns()
                if player in state.skipped_turns:
                    state.skipped_turns.remove(player)
                elif player not in state.eliminated:
                    yield player
            yield from self._extra_turns()
            bots_alone = all(person in state.eliminated for person in self._people)
            if state.round == state.ruleset.timer.rounds or (
                bots_alone and state.round >= BOT_ROUNDS
            ):
                state.end(None, "rounds")
            state.round += 1

    def _extra_turns(self) -> Iterator[Suspect]:
        while self.state.extra_turns:
            if (player := self.state.extra_turns.pop(0)) not in self.state.eliminated:
                yield player

    def _turn(self, player: Suspect) -> play.Play[None]:
        """Rule 6: one player's turn, an action at a time."""
        state, house, reactions = self.state, self._house, self._reactions
        turn = self._begin_turn(player)
        while True:
            if reactions:
                yield from reactions.settle()
            if turn.over:
                return
            actions = MappingProxyType(legal.turn_actions(state))
            action = yield house.narrowed(Question(player, actions))
            if isinstance(action, Roll):
                play.roll(state, house)
            elif isinstance(action, Move):
                play.move(state, Moved(player, action.to, "dice"))
            elif isinstance(action, Suggest):
                yield from play.suggest(state, house, action.cards)
            elif isinstance(action, Passage):
                play.move(state, Moved(player, action.to, "passage"))
            elif isinstance(action, Accuse):
                play.accuse(state, house, action.cards)
            else:
                if isinstance(action, TimeOut):  # Rule 24: the turn ends where the token stands.
                    state.events.append(TimedOut(player, action.clock))
                turn.over = True

    def _begin_turn(self, player: Suspect) -> Progress:
        state, ruleset = self.state, self.state.ruleset
        state.current = player
        state.turn = turn = Progress()
        if ruleset.layout:
            turn.may_move = True
            # Rule 13: a token that still stands where it started counts as just arrived.
            unmoved = state.tokens[player] == ruleset.layout.starts[player]
            turn.arrived = unmoved and player not in state.has_played
            turn.summoned = ruleset.suggestion.when_summoned and player in state.summoned  # Rule 16
        state.summoned.discard(player)
        state.has_played.add(player)
        state.events.append(Turn(player))
        return turn
