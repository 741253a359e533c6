"""One play of a ruleset: a question, a legal action, its events, and the next question."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from types import MappingProxyType
from typing import Any, NoReturn

from clue_core.engine import ending, legal, play, shared_events
from clue_core.engine.actions import (
    Accuse,
    Action,
    End,
    Move,
    Passage,
    Question,
    Refusal,
    Roll,
    Suggest,
    TimeOut,
    Use,
)
from clue_core.engine.decisions import Play
from clue_core.engine.events import HandedOver, Moved, Named, Rolled, TimedOut, Used
from clue_core.engine.hook_calls import RulePlugin
from clue_core.engine.reactions import Reactions
from clue_core.engine.refusals import refusal
from clue_core.engine.rule_plugins import RulePlugins
from clue_core.engine.setup import tell_setup
from clue_core.engine.state import Progress, State
from clue_core.errors import IllegalAction, PluginError
from clue_core.failure import without_cards
from clue_core.reading.kinds import Card, Suspect
from clue_core.text import printable
from clue_core.words.wording import Wording

BOT_ROUNDS = 1000  # A game with no person left in it ends after so many.


class Game:
    """The referee. It knows every secret, so players get only its events and questions."""

    def __init__(
        self,
        state: State,
        plugins: Iterable[RulePlugin] = (),
        people: Collection[Suspect] = (),
        questions: legal.Questions | None = None,
    ) -> None:
        self.state = state
        self.question: Question | None = None
        self._people = set(people)  # Those at the table now: no limit of rounds binds their game.
        self._secret = state.ruleset.cards.all if people else ()  # Kept out of errors.
        self._questions = questions or legal.Questions(state.ruleset)
        self._checked: Action | None = None  # Found legal for this question, so not checked twice.
        self._plugins = RulePlugins(state, plugins)
        self._reactions = Reactions(state, self._plugins)
        # Where plugins take actions away, a question tells its player what no event does.
        self.asked: list[tuple[int, Question]] = []  # Each with the number of events before it.
        # With the seed and the names, these give the same game again.
        self.history: list[Action | HandedOver] = []
        self.names: dict[Suspect, str] = {}
        self._play = self._whole_game()
        tell_setup(state)

    def name_people(self, names: Mapping[Suspect, str]) -> None:
        """Tell the table the people's own names, if they have any. It comes before `start`."""
        if names:
            self.names = dict(names)
            self.state.events.append(Named(MappingProxyType(self.names)))

    def start(self) -> None:
        """Play up to the first question. No plugin is asked before this."""
        self._go_on(None)

    def check(self, action: Action) -> None:
        """Raise `IllegalAction`, naming the rule, unless the action is legal now."""
        state = self.state
        if self.question is None:
            self._refuse(Refusal(None, "refusal.game_over"))
        if isinstance(action, TimeOut):
            if not getattr(state.ruleset.timer, action.clock):
                raise IllegalAction(f"Rule 24: this game has no {action.clock} clock.")
        elif not legal.allows(self.question, action, state.ruleset.cards):
            self._refuse(refusal(state, self._plugins, self.question, action))
        self._checked = action

    def _refuse(self, refusal: Refusal) -> NoReturn:
        words = Wording(self.state.ruleset)
        reason = refusal.told(words)
        if refusal.rule:
            reason = words.say("refusal.rule", number=refusal.rule, reason=reason)
        raise IllegalAction(printable(reason))

    def apply(self, action: Action) -> None:
        """Play an action, and go on to the next question. An illegal one changes nothing."""
        if action is not self._checked:
            self.check(action)
        self._checked = None
        self.question = None  # And so it stays, if the game ends or a plugin fails.
        self._go_on(action)
        self.history.append(action)

    def hand_over(self, event: HandedOver) -> None:
        """A person leaves their seat to a bot, or comes back."""
        self.state.events.append(event)
        self.history.append(event)
        (self._people.discard if event.bot else self._people.add)(event.player)

    def _go_on(self, action: Any) -> None:
        try:
            self.question = self._play.send(action)
        except StopIteration:
            return
        except PluginError as error:
            raise PluginError(without_cards(str(error), self._secret)) from None
        if "clue_actions" in self._plugins.hooks:
            self.asked.append((len(self.state.events), self.question))

    def _whole_game(self) -> Play[None]:
        try:
            yield from self._reactions.settle()
            for player in self._turns():
                yield from self._turn(player)
        except ending.GameOver:
            self._reactions.finish()

    def _turns(self) -> Iterator[Suspect]:
        """Rules 5, 22 and 25: round the table, past those who are out, until the rounds run out."""
        state = self.state
        while True:
            for player in state.players:
                if state.extra_turns:
                    yield from self._extra_turns()
                if player in state.skipped_turns:
                    state.skipped_turns.remove(player)
                elif state.is_in(player):
                    yield player
            yield from self._extra_turns()
            endless = state.round >= BOT_ROUNDS and not any(map(state.is_in, self._people))
            if endless or state.round == state.ruleset.timer.rounds:
                ending.end(state, "rounds")
            state.round += 1

    def _extra_turns(self) -> Iterator[Suspect]:
        while self.state.extra_turns:
            if self.state.is_in(player := self.state.extra_turns.pop(0)):
                yield player

    def _turn(self, player: Suspect) -> Play[None]:
        """Rule 6: one player's turn, an action at a time."""
        state, plugins, reactions = self.state, self._plugins, self._reactions
        turn, questions = self._begin_turn(player), self._questions
        while True:
            if plugins.hooks:
                yield from reactions.settle()
            if turn.over:
                return
            if plugins.hooks:
                question = plugins.narrowed(questions.of(state, plugins.barred()))
                action = yield plugins.with_offers(question)
            else:
                action = yield questions.of(state)
            if isinstance(action, Roll):
                play.roll(state, plugins)
            elif isinstance(action, Move):
                play.move(state, Moved(player, action.to, "dice"))
            elif isinstance(action, Suggest):
                yield from play.suggest(state, plugins, reactions.interrupt, action.cards)
            elif isinstance(action, End):
                turn.over = True
            elif isinstance(action, Passage):
                play.take_passage(state, action.to)
            elif isinstance(action, Accuse):
                yield from self._accuse(player, action.cards)
            elif isinstance(action, Use):
                state.events.append(Used(player, action.name, plugins.offered[action.name]))
            elif isinstance(action, TimeOut):  # Rule 24: the turn ends where the token stands.
                state.events.append(TimedOut(player, action.clock))
                turn.over = True

    def _accuse(self, player: Suspect, cards: tuple[Card, ...]) -> Play[None]:
        """Rule 21: a right accusation wins, once the plugins have had their say."""
        if ending.accuse(self.state, self._plugins, cards):
            yield from self._reactions.settle()
            ending.end(self.state, "solved", [player])

    def _begin_turn(self, player: Suspect) -> Progress:
        state, ruleset = self.state, self.state.ruleset
        state.current = player
        state.turn = turn = Progress()
        if layout := ruleset.layout:
            turn.may_move = True
            # Rule 13: a token that still stands where it started counts as just arrived.
            unmoved = state.tokens[player] == layout.starts[player]
            turn.arrived = unmoved and player not in state.has_played
            turn.summoned = ruleset.suggestion.when_summoned and player in state.summoned  # Rule 16
        state.summoned.discard(player)
        state.has_played.add(player)
        state.events.append(shared_events.turn_of(player))
        if not layout and (faces := self._plugins.faces()):  # Nobody will roll.
            state.events.append(Rolled(player, (), faces))
        return turn
