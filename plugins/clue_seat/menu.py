"""A question for a person: what is on offer, what is not and why, and the obvious choice."""

import math
from collections.abc import Container, Iterator, Mapping

from attrs import evolve, frozen

import clue_core as clue
from clue_core import Action, Card, Notebook, Place, Question, Room, Wording
from clue_mechanics import RuleWords, marks_earned, read_steps
from clue_seat.card_grid import Grid, solution_in
from clue_seat.card_options import CardOption, cards_to_choose, standing_in_words
from clue_seat.dangers import Dangers
from clue_seat.detours import Detour, detours_of, steps_to_rooms
from clue_seat.holdings import cost_of, role_of
from clue_seat.status import rooms_to_accuse_from
from clue_strategy import ways_to_rooms


@frozen
class Choice:
    """One thing that a player may do."""

    kind: str  # The action's name in the question.
    option: str | None
    label: str
    action: Action | None  # None for suggest and accuse, which need cards.
    note: str = ""
    warning: str = ""  # What it throws away.
    cost: str = ""  # Of a power or a kept card. The label has it too.
    danger: str = ""  # How it may put the player out, or lose the game. A screen asks first.


@frozen
class Landing:
    """A place that the roll reaches."""

    place: Place
    label: str
    mark: str | None
    note: str  # What going there sets off.
    danger: str = ""


@frozen
class Route:
    """The best move towards a room that is out of reach."""

    room: Room
    to: Place
    turns: int  # How many more it usually takes.
    label: str


@frozen
class Menu:
    """All that a screen offers for one question."""

    prompt: str
    choices: tuple[Choice, ...]
    missing: Mapping[str, str]  # Why each usual action is not on offer, where one may wonder.
    default: Choice | None
    moves: Mapping[Place, Landing]
    routes: tuple[Route, ...]  # The nearest room is first.
    barred: tuple[Card, ...]
    cards: Mapping[str, tuple[CardOption, ...]]  # A rule's options by category, if they are cards.
    detours: tuple[Detour, ...]

    def danger_of(self, action: Action) -> str:
        """What a screen must say, and have confirmed, before it plays an action."""
        if isinstance(action, clue.Move) and action.to in self.moves:
            return self.moves[action.to].danger
        alike = (
            it for it in self.choices if it.kind == action.kind and it.action in (None, action)
        )
        return next((choice.danger for choice in alike), "")


@frozen
class MenuMaker:
    """Works out the menu for one question."""

    notebook: Notebook
    question: Question
    grid: Grid
    words: Wording
    rules: RuleWords

    def menu(self, goal: Room | None) -> Menu:
        """`goal` is the far room that the player was last heading for."""
        moves = {place: self._landing(place) for place in self.question.actions.get("move", ())}
        choices, routes = tuple(self._choices(moves)), self._routes()
        default = self._default(choices, routes, goal)
        if default and isinstance(default.action, clue.Move):
            default = evolve(default, danger=moves[default.action.to].danger)
        return Menu(
            prompt=self._prompt(),
            choices=choices,
            missing=self._missing(),
            default=default,
            moves=moves,
            routes=routes,
            barred=tuple(self.question.barred),
            cards=cards_to_choose(self.question, self.grid, self.words),
            detours=detours_of(self.notebook, self.question, self.rules),
        )

    @property
    def _dangers(self) -> Dangers:
        return Dangers(self.notebook, self.question, self.words)

    def _prompt(self) -> str:
        actions, say = self.question.actions, self.words.say
        if "choose" in actions:
            return clue.printable(self.question.text)
        if "show" in actions:
            asker = self.notebook.name_of(self.notebook.suggestions[-1].player)
            return say("seat.prompt.show", player=asker)
        if "move" in actions:
            return say("seat.prompt.move")
        if "roll" in actions or "passage" in actions:
            return say("told.turn.you")
        return say("seat.prompt.suggest" if "suggest" in actions else "seat.prompt.finish")

    def _choices(self, moves: Mapping[Place, Landing]) -> Iterator[Choice]:
        actions, say, dangers = self.question.actions, self.words.say, self._dangers
        if "suggest" in actions:
            label = say("seat.choice.suggest")
            yield Choice("suggest", None, label, None, danger=dangers.of_suggesting())
        if "roll" in actions:
            yield Choice("roll", None, say("seat.choice.roll"), clue.Roll())
        for room in actions.get("passage", ()):
            label = say("seat.choice.passage", room=room)
            note, danger = self.rules.room(room), dangers.of_passage(room)
            yield Choice("passage", room, label, clue.Passage(room), note, danger=danger)
        for room in self.question.destinations.rooms if "move" in actions else ():
            note, danger = moves[room].note, moves[room].danger
            yield Choice("move", room, room, clue.Move(room), note, danger=danger)
        for card in actions.get("show", ()):
            seen = card in self.notebook.shown_to[self.notebook.suggestions[-1].player]
            note = say("seat.note.seen_before") if seen else ""
            yield Choice("show", card, card, clue.Show(card), note)
        for option in actions.get("choose", ()):
            note, danger = self._meaning(option), dangers.of_choosing(option)
            yield Choice("choose", option, option, clue.Choose(option), note, danger=danger)
        for name in actions.get("use", ()):
            note = self.rules.usable(name) or self._steps(name)
            cost, danger = cost_of(self.words, name), dangers.of_using(name)
            label = say("seat.choice.use.cost" if cost else "seat.choice.use", name=name, cost=cost)
            yield Choice("use", name, label, clue.Use(name), note, cost=cost, danger=danger)
        if "end" in actions:
            stays = "roll" in actions and not self.notebook.turn.rolled
            label = say("seat.choice.stay" if stays else "seat.choice.end")
            warning = say("seat.warning.suggestion_lost") if "suggest" in actions else ""
            danger = dangers.of_ending_the_turn()
            yield Choice("end", None, label, clue.End(), warning=warning, danger=danger)
        if "accuse" in actions:
            yield Choice("accuse", None, say("seat.choice.accuse"), None)

    def _meaning(self, option: str) -> str:
        """What an option does. A name among names needs no gloss, beyond what the notes say."""
        book, options = self.notebook, set(self.question.actions["choose"])
        if options <= set(book.hand):
            seen = [book.name_of(it) for it in book.players if option in book.shown_to[it]]
            seen = [name for name in seen if name != book.name_of(self.question.player)]
            return self.words.say("seat.note.seen_by", players=seen) if seen else ""
        if options <= set(book.players):
            return role_of(book, self.words, option)
        if row := self.grid.rows.get(option):
            return standing_in_words(self.words, row.standing)
        layout = book.ruleset.layout
        is_name = option in book.players or (layout and option in layout.rooms)
        return "" if is_name else self._steps(option)

    def _steps(self, option: str) -> str:
        steps = read_steps(self.question.does.get(option, ()), self.notebook.ruleset)
        return self.rules.steps(steps) if steps else ""

    def _missing(self) -> dict[str, str]:
        if "move" in self.question.actions:
            return {}  # Nobody who has just rolled looks for anything else.
        here = self.notebook.tokens.get(self.question.player)
        came = isinstance(here, str) and "roll" not in self.question.actions
        could = came or here is None or here in self.notebook.ruleset.cards.rooms
        wondered = {"accuse": True, "suggest": could and not self.notebook.turn.suggestions}
        missing = dict(self.question.missing)
        if not self.notebook.ruleset.suggestion.allowed:
            missing.pop("suggest", None)
        return {
            kind: refusal.told(self.words)
            for kind, refusal in missing.items()
            if refusal.rule is None or wondered.get(kind)
        }

    def _default(
        self, choices: tuple[Choice, ...], routes: tuple[Route, ...], goal: Room | None
    ) -> Choice | None:
        """Only where there is nothing to weigh, and nothing to lose."""
        actions, first = self.question.actions, {it.kind: it for it in reversed(choices)}
        if (solution := solution_in(self.grid)) and set(solution) & {*actions.get("accuse", ())}:
            return first["accuse"]
        if "move" in actions:
            wanted = rooms_to_accuse_from(self.notebook.ruleset, solution) if solution else ()
            return self._towards(wanted or [goal], choices, routes)
        if "suggest" in actions:
            return first["suggest"]
        if "roll" in actions and "passage" in actions:
            return self._way_to(goal, choices) if goal else None
        if "roll" in actions:
            return first["roll"]
        if "accuse" in actions and self._nobody_disproved_mine():
            return None  # This may be the moment to accuse.
        usual = [choice for choice in choices if choice.kind not in ("accuse", "use")]
        return usual[0] if len(usual) == 1 else None

    def _towards(
        self, rooms: Container[Room | None], choices: tuple[Choice, ...], routes: tuple[Route, ...]
    ) -> Choice | None:
        """The move into one of some rooms, or else towards the nearest of them."""
        into = (it for it in choices if it.kind == "move" and it.option in rooms)
        heading = (
            Choice(
                "move",
                it.room,
                self.words.say("seat.choice.head_for", room=it.room),
                clue.Move(it.to),
            )
            for it in routes
            if it.room in rooms
        )
        return next(into, None) or next(heading, None)

    def _way_to(self, goal: Room, choices: tuple[Choice, ...]) -> Choice | None:
        """The passage that brings a player nearer to their goal, or else the roll."""
        here = self.notebook.tokens[self.question.player]
        steps = self.notebook.ruleset.derived(steps_to_rooms)[goal]
        ways = {it.option or here: it for it in choices if it.kind in ("roll", "passage")}
        return ways[min(ways, key=lambda place: steps.get(place, math.inf))]

    def _nobody_disproved_mine(self) -> bool:
        return self.notebook.turn.suggestions > 0 and self.notebook.suggestions[-1].undisproved

    def _landing(self, place: Place) -> Landing:
        ruleset, walk = self.notebook.ruleset, self.question.destinations.walk
        assert ruleset.layout
        marks = ruleset.layout.named_marks
        mark = next((name for name, cells in marks.items() if place in cells), None)
        notes = [self.rules.move(walk, place)]
        if mark and mark not in marks_earned(ruleset, walk, place):
            notes.append(self.notebook.declared.marks.get(mark, ""))
        label = place if isinstance(place, str) else self.words.say("seat.square", place=place)
        note = " ".join(filter(None, notes))
        return Landing(place, label, mark, note, self._dangers.of_move(place))

    def _routes(self) -> tuple[Route, ...]:
        if "move" not in self.question.actions:
            return ()
        places, here = self.question.destinations, self.notebook.tokens[self.question.player]
        ways = sorted(ways_to_rooms(self.notebook, places).items(), key=lambda it: it[1].turns)
        far = [(room, way) for room, way in ways if room not in places and room != here]
        return tuple(self._route(room, way.place, max(round(way.turns), 1)) for room, way in far)

    def _route(self, room: Room, to: Place, turns: int) -> Route:
        return Route(room, to, turns, self.words.say("seat.route.turns", count=turns))
