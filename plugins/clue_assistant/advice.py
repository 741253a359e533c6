"""A hint for any question, with its reason, from one player's notebook and nothing else."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from attrs import frozen

from clue_assistant.routes import Routes
from clue_assistant.suggestions import Idea, best_suggestions
from clue_core import (
    ENVELOPE,
    Accuse,
    Action,
    Card,
    Choose,
    End,
    Move,
    Notebook,
    Passage,
    Place,
    Question,
    Roll,
    Room,
    Show,
    Suggest,
    Wording,
    listing,
    place_name,
    plural,
)
from clue_odds import Odds, percent

# The odds that justify an accusation: when rivals have asked nothing, and when they are close.
EARLY_ODDS, LATE_ODDS = 0.85, 0.5
# What a look at one hidden card is worth, beside a suggestion's bits.
HIDDEN_CARD = 0.5


@frozen
class Advice:
    """A legal answer to a question, and why it is a good one, in plain text."""

    action: Action
    reason: str
    place: Place | None = None


def advise(notebook: Notebook, question: Question) -> Advice:
    """What the notebook's owner should do. The same notebook always gets the same advice."""
    adviser = _Adviser(notebook, question)
    if "show" in question.actions:
        card, reason = adviser.card_to_give(
            question.actions["show"], notebook.suggestions[-1].player
        )
        return Advice(Show(card), reason)
    if "choose" in question.actions:
        return adviser.choice(question.actions["choose"])
    return adviser.turn()


class _Adviser:
    def __init__(self, notebook: Notebook, question: Question) -> None:
        self._notebook, self._actions, self._you = notebook, question.actions, question.player
        self._ruleset = notebook.ruleset
        self._rivals = self._ruleset.disproval.asking_order(notebook.players, question.player)
        self._playing = [rival for rival in self._rivals if rival not in notebook.eliminated]

    @cached_property
    def _odds(self) -> Odds:
        return Odds(self._notebook.knowledge)

    @cached_property
    def _ideas(self) -> Mapping[Room, Idea]:
        knowledge = self._notebook.knowledge
        return best_suggestions(self._ruleset, knowledge, self._you, odds=self._odds)

    @cached_property
    def _likeliest(self) -> tuple[tuple[Card, ...], float]:
        categories = self._ruleset.cards.categories.values()
        unsampled = tuple(max(cards, key=self._sealed) for cards in categories), 0.001
        return next(iter(self._odds.solutions(1)), unsampled)

    @cached_property
    def _settled(self) -> bool:
        """Whether the search is over: the answer is proved, or no rival can add to it."""
        odds = self._odds
        open_cards = [card for card in self._ruleset.cards.all if 0 < odds.of(card, ENVELOPE) < 1]
        askable = any(odds.of(card, rival) for card in open_cards for rival in self._rivals)
        return not open_cards or not (askable or self._notebook.unvisited)

    @cached_property
    def _lessons(self) -> Mapping[Room, float]:
        """What entering each room is worth."""
        if self._settled:
            where = self._ruleset.accusation.where
            if where == "anywhere":
                return {}
            return dict.fromkeys([self._likeliest[0][2]] if where == "named-room" else where, 1.0)
        lessons = {room: idea.bits for room, idea in self._ideas.items()}
        for room, count in self._notebook.unvisited.items():
            lessons[room] = lessons.get(room, 0) + HIDDEN_CARD * count
        return lessons

    @cached_property
    def _routes(self) -> Routes:
        return Routes(self._ruleset, self._lessons)

    def turn(self) -> Advice:
        """Accuse if it is time, and else take the action that is worth most."""
        if accusation := self._accusation():
            return accusation
        if options := list(self._options()):
            return max(options, key=lambda option: option[0])[1]
        return self._forced_accusation()

    def _accusation(self) -> Advice | None:
        cards, chance = self._likeliest
        if cards[2] not in self._actions.get("accuse", ()):
            return None
        answer = Wording(self._ruleset).sentence(cards)
        if chance == 1:
            return Advice(Accuse(cards), f"Your notes prove it: {answer}.")
        guess = f"The likeliest answer is {answer}, at {percent(chance)}."
        if self._settled:
            return Advice(Accuse(cards), f"{guess} No rival holds a card that could tell you more.")
        if self._actions.keys() - {"accuse", "end"}:
            return None  # Whatever this turn can still teach comes first.
        rounds = self._ruleset.timer.rounds
        if rounds and self._notebook.turns > (rounds - 1) * len(self._notebook.players):
            return Advice(Accuse(cards), f"{guess} This is the last round, so risk it.")
        if self._playing:
            askers = [entry.player for entry in self._notebook.suggestions]
            leader = max(self._playing, key=askers.count)
            # A careful player needs about one suggestion for every three cards of the deck.
            lateness = min(1, 3 * askers.count(leader) / len(self._ruleset.cards.all))
            if chance >= EARLY_ODDS + (LATE_ODDS - EARLY_ODDS) * lateness:
                threat = f"{leader} has made {plural(askers.count(leader), 'suggestion')}"
                risk = (
                    f"It is not proved, but {threat}, and waiting a round looks the greater risk."
                )
                return Advice(Accuse(cards), f"{guess} {risk}")
        return None

    def _forced_accusation(self) -> Advice:
        cards = [
            max(self._actions["accuse"] if name == "rooms" else category, key=self._sealed)
            for name, category in self._ruleset.cards.categories.items()
        ]
        return Advice(Accuse(cards), "You must accuse, and these are the likeliest cards allowed.")

    def _sealed(self, card: Card) -> float:
        return self._odds.of(card, ENVELOPE)

    def _options(self) -> Iterator[tuple[float, Advice]]:
        """Each action but an accusation, with its worth. Of equals, the first is best."""
        actions, here = self._actions, self._notebook.tokens.get(self._you)
        if self._settled and "end" in actions and (not self._lessons or here in self._lessons):
            yield (
                float("inf"),
                Advice(End(), "You may not accuse yet. Wait, and give nothing away."),
            )
        if "suggest" in actions:
            idea = max(map(self._ideas.__getitem__, actions["suggest"]), key=lambda i: i.bits)
            free = "You need not move to suggest here. " if "roll" in actions else ""
            if idea.bits or not self._settled or len(actions.keys() - {"accuse"}) == 1:
                staying = 0.0 if here is None else self._routes.onward(here)
                yield idea.bits + staying, Advice(Suggest(idea.cards), free + idea.reason)
        for room in actions.get("passage", ()):
            reason = f"The passage needs no luck with the dice. {self._about(room)}"
            yield self._routes.worth(room), Advice(Passage(room), reason)
        if "roll" in actions and here is not None:
            yield self._roll(here)
        if "move" in actions:
            place = max(actions["move"], key=self._routes.worth)
            yield self._routes.worth(place), Advice(Move(place), self._about(place))
        if "end" in actions:
            # Staying put gains nothing, and so it is the advice only when nothing else is left.
            yield -1.0, Advice(End(), self._why_end())

    def _roll(self, here: Place) -> tuple[float, Advice]:
        notebook = self._notebook
        tokens = [at for who, at in notebook.tokens.items() if who not in notebook.eliminated]
        worth, reached = self._routes.roll(here, tokens)
        hopes = [room for room in reached if self._lessons.get(room)]
        hopes.sort(key=lambda room: -reached[room] * self._routes.worth(room))
        if hopes:
            chances = listing(
                [f"the {room} ({percent(reached[room])})" for room in hopes[:3]], "or"
            )
            reason = f"A roll may reach {chances}. {self._about(hopes[0])}"
        elif goal := self._routes.heading(here):
            reason = f"No useful room is within one roll, so set out for the {goal}."
        else:
            reason = "No room has anything to teach you, so any move will do."
        return worth, Advice(Roll(), reason)

    def _about(self, place: Place) -> str:
        """What there is to be had at a place."""
        if not isinstance(place, str) or not self._lessons.get(place):
            goal = self._routes.heading(place)
            if goal is None or goal == place:
                return "No place in reach is better than another."
            steps = self._routes.steps(place, goal)
            way = f"{plural(steps, 'step')} from" if not isinstance(place, str) and steps else ""
            there = f"The {place}" if isinstance(place, str) else place_name(place).capitalize()
            aim = f" {self._about(goal)}" if self._lessons.get(goal) else ""
            return f"{there} is {way or 'on the way to'} the {goal}.{aim}"
        if self._settled:
            return f"The {place} is where you can make your accusation."
        if count := self._notebook.unvisited.get(place):
            return f"In the {place} you will see {plural(count, 'hidden card')}."
        tested = [card for card in self._ideas[place].cards if 0 < self._sealed(card) < 1]
        odds = listing(f"{card} ({percent(self._sealed(card))})" for card in tested)
        return f"In the {place} you can test {odds} for the envelope."

    def _why_end(self) -> str:
        cards, chance = self._likeliest
        if self._settled:
            return "You cannot accuse from here, and there is nothing more to do this turn."
        if chance < LATE_ODDS / 5:
            return f"It is too early to accuse: no answer is likelier than {percent(chance)}."
        answer = Wording(self._ruleset).sentence(cards)
        return f"Do not accuse yet: the likeliest answer, {answer}, is at {percent(chance)}."

    def card_to_give(self, cards: Sequence[Card], to: str | None) -> tuple[Card, str]:
        """The card that gives least away, to a rival if it is known who will see it."""
        shown_to, decks = self._notebook.shown_to, self._ruleset.cards

        def seen_by(card: Card) -> list[str]:
            return [rival for rival in self._playing if card in shown_to[rival]]

        def cost(card: Card) -> tuple[bool, int, bool]:
            return to not in seen_by(card), -len(seen_by(card)), card in decks.rooms

        card = min(cards, key=cost)
        if len(cards) == 1:
            return card, f"{card} is the only card that you can show."
        if to in seen_by(card):
            return card, f"{to} has seen {card} before, so it gives nothing away."
        if rivals := seen_by(card):
            return card, f"{card} is known to {listing(rivals)} already: keep the rest secret."
        if card not in decks.rooms and any(other in decks.rooms for other in cards):
            return card, "Each would be news. Keep the room back: rooms are slowest to rule out."
        return card, "Each would be news, so any will do. Show this one again when you can."

    def choice(self, options: Sequence[str]) -> Advice:
        """A plugin's question, judged by its options alone: its own cards, rivals, or rooms."""
        notebook, layout = self._notebook, self._ruleset.layout
        if len(options) == 1:
            return Advice(Choose(options[0]), "It is the only choice.")
        if all(option in self._rivals for option in options):
            rival = max(options, key=self._promise)
            size = notebook.knowledge.sizes[rival]
            news = f"about {round(self._promise(rival) * size)} of {plural(size, 'card')}"
            return Advice(
                Choose(rival), f"{rival} has most to teach: {news} would narrow the envelope."
            )
        if all(option in notebook.hand for option in options):
            card, reason = self.card_to_give(options, None)
            return Advice(Choose(card), reason)
        if layout and (rooms := [option for option in options if option in layout.rooms]):
            room = max(rooms, key=self._routes.worth)
            return Advice(Choose(room), self._about(room))
        if cards := [option for option in options if option in self._ruleset.cards.all]:
            card = min(cards, key=lambda card: abs(self._sealed(card) - 0.5))
            odds = f"{percent(self._sealed(card))} for the envelope"
            return Advice(Choose(card), f"{card} is the one most in doubt, at {odds}.")
        return Advice(Choose(options[0]), "Your notes say nothing about this, so any will do.")

    def _promise(self, rival: str) -> float:
        """The chance that a card drawn from a rival's hand is one that may be in the envelope."""
        cards = [card for card in self._ruleset.cards.all if self._sealed(card)]
        size = self._notebook.knowledge.sizes[rival]
        return sum(self._odds.of(card, rival) for card in cards) / size
