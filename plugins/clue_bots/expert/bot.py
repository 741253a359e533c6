"""The expert's decisions.

It draws deals that agree with its notebook, and weights each by how well it explains the rivals'
choices (`belief.py`, `reading.py`). On those deals it tries suggestions (`asking.py`), plans its
route (`routes.py`) and judges how near the rivals are (`rivalry.py`). Each idea is one method here,
so that a subclass can switch it off.
"""

from collections.abc import Sequence

from clue_bots.expert.asking import Ranking
from clue_bots.expert.diary import Diary, Line
from clue_bots.expert.outlook import Outlook
from clue_bots.expert.routes import Routes
from clue_bots.logic import Logic
from clue_core import (
    Accuse,
    Action,
    Card,
    Choose,
    End,
    Event,
    Move,
    Passage,
    Question,
    Roll,
    Room,
    Suggest,
    Suspect,
)

# It accuses if its odds are at least those of getting another turn, to this power. At 1 it would
# take another turn to be a sure win.
NERVE = 1.25
# In bits of its own doubt: a rival's crossing off a card, and its own seeing one in a room.
LEAK = 0.2
CARD_IN_A_ROOM = 0.6
_LONG_SHOT = 0.08


class Expert(Logic):
    """Reads its rivals, asks what teaches it most, and accuses when waiting is the greater risk."""

    def __init__(self, you: Suspect, seed: int) -> None:
        super().__init__(you, seed)
        self.diary, self._own_seed = Diary(you), seed
        self._outlook: tuple[str, Outlook] | None = None

    def see(self, events: Sequence[Event]) -> None:
        super().see(events)
        self.diary.read(events)

    @property
    def outlook(self) -> Outlook:
        """What it makes of the game as it stands."""
        seed = f"{self._own_seed} {len(self.diary.lines)} {self.diary.upsets}"
        if not self._outlook or self._outlook[0] != seed:
            self._outlook = seed, Outlook(self.notebook, self.evidence(), seed)
        return self._outlook[1]

    def evidence(self) -> Sequence[Line]:
        """What it reads the rivals by."""
        return self.diary.lines

    def act(self, question: Question) -> Action:
        actions = question.actions
        if "show" in actions:
            return super().act(question)
        if not self.outlook.has_deals:
            return self._plain().act(question)
        if "choose" in actions:
            return Choose(self.option_to_choose(actions["choose"]))
        answer, rooms = self.solution(), actions.get("accuse", ())
        if answer and answer[2] in rooms:
            return Accuse(answer)
        if "move" in actions:
            return self.move(question)
        may_move = "roll" in actions or "passage" in actions
        if "suggest" in actions and not may_move and not answer:
            return self.suggestion(actions["suggest"])
        # A guess waits for the end of the turn, unless moving would give up the right to make it.
        if rooms and (self._must_walk or not may_move):
            guess = self.guess()
            if guess and guess[2] in rooms:
                return Accuse(guess)
        if may_move:
            return self.set_out(question, answer)
        return End() if "end" in actions else super().act(question)

    def solution(self) -> tuple[Card, ...] | None:
        return self.outlook.solution

    def guess(self) -> tuple[Card, ...] | None:
        """The likeliest solution, if accusing now is likelier to win than waiting."""
        outlook, patience = self.outlook, self._patience()
        if outlook.rough_chance < _LONG_SHOT * patience:
            return None
        solution, chance = outlook.belief.best_guess
        return solution if chance >= patience * outlook.rivalry.survival**NERVE else None

    def suggestion(self, rooms: Sequence[Room]) -> Suggest:
        return Suggest(self.outlook.asking.best(rooms, self.leak))

    def leak(self, ranking: Ranking) -> float:
        """The cost of what the rivals would learn from the answers."""
        return LEAK * self.outlook.rivalry.leak(ranking, self.outlook.asking.responders)

    def set_out(self, question: Question, answer: tuple[Card, ...] | None) -> Action:
        """Suggest here, take a passage or roll, whichever is worth most."""
        actions, here = question.actions, self.notebook.tokens[self.you]
        if "passage" not in actions and "suggest" not in actions:
            return Roll()
        routes = self._routes()
        options: list[tuple[float, Action]] = []
        if "roll" in actions:
            options.append((routes.worth_of_rolling(here), Roll()))
        options += [(routes.worth(room), Passage(room)) for room in actions.get("passage", ())]
        worth, action = max(options, key=lambda option: option[0])
        if "suggest" in actions and not answer and routes.worth(here) > worth:
            return self.suggestion(actions["suggest"])
        return action

    def move(self, question: Question) -> Action:
        """To the place that is worth most."""
        place = self._routes().best(question.destinations)
        return Move(place) if place else super().act(question)

    def card_to_show(self, matches: Sequence[Card]) -> Card:
        """One that this suggester has seen; else one that others have, and a room last."""
        notebook = self.notebook
        ruleset, seen = notebook.ruleset, notebook.shown_to[notebook.suggestions[-1].player]

        def given_away(card: Card) -> tuple[bool, bool, int]:
            # On a board it takes a walk to ask about a room.
            hard_to_ask = ruleset.layout is not None and card in ruleset.cards.rooms
            unaware = sum(card not in cards for cards in notebook.shown_to.values())
            return card not in seen, hard_to_ask, unaware

        return min(matches, key=given_away)

    def option_to_choose(self, options: Sequence[str]) -> str:
        """Among rooms, the one that is worth most; anything else as `logic` would."""
        layout = self.notebook.ruleset.layout
        rooms = [option for option in options if layout and option in layout.rooms]
        if rooms and not all(option in self.notebook.hand for option in options):
            return max(rooms, key=self._routes().worth)
        return super().option_to_choose(options)

    @property
    def _must_walk(self) -> bool:
        """Whether accusing takes a walk to some room."""
        ruleset = self.notebook.ruleset
        return ruleset.layout is not None and ruleset.accusation.where != "anywhere"

    def _routes(self) -> Routes:
        """Routes to the rooms where it can accuse, if it means to, or else learn most."""
        notebook, ruleset = self.notebook, self.notebook.ruleset
        if self._must_walk and (answer := self.solution() or self.guess()):
            return Routes(ruleset, dict.fromkeys(self.wanted(answer), 1.0))
        gains = dict(self.outlook.asking.rough_gains)
        if ruleset.suggestion.again == "after-another-room" and self.diary.last_room:
            gains[self.diary.last_room] = 0
        for room, count in notebook.unvisited.items():
            gains[room] = gains.get(room, 0) + CARD_IN_A_ROOM * count
        return Routes(ruleset, gains)

    def _patience(self) -> float:
        """From 1 down to 0: how far waiting can still help, rivals aside.

        It cannot in the last round, or when what is left to learn is out of reach.
        """
        diary = self.diary
        if diary.round == self.notebook.ruleset.timer.rounds:
            return 0
        return 0.9 ** max(diary.idle_suggestions - 3, 0) * 0.98 ** max(diary.idle_turns - 100, 0)

    def _plain(self) -> Logic:
        """`logic` in its seat, for a position so hard that no deal which fits it was found."""
        plain = Logic(self.you, self.random.getrandbits(32))
        plain.notebook = self.notebook
        return plain
