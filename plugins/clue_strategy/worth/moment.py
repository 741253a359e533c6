"""What cards, moves and suggestions are worth at the moment of one question."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import chain
from statistics import fmean

from clue_core import (
    ASIDE,
    ENVELOPE,
    Asked,
    Card,
    Door,
    Layout,
    Notebook,
    Place,
    Question,
    Ranked,
    Room,
    Suggested,
)
from clue_strategy.distances import Distances, distances_of
from clue_strategy.sides import (
    hands_named,
    others_playing,
    partners_playing,
    rivals_playing,
    suggestions_teach,
)
from clue_strategy.worth.aims import Aims, WayOut
from clue_strategy.worth.average_moment import (
    AVERAGE_CARD,
    AVERAGE_REFUSAL,
    CARD,
    ROOM_CARD,
    AverageMoment,
)
from clue_strategy.worth.travel import Travel, travel_to

CLEARED_CARD = 0.08  # Learning who holds a card that is known not to be in the envelope.
_SECOND_CARD = 0.5  # The share that counts of each further card of a question: one is shown.
_IN_THE_WAY = 0.1  # What a card costs that may be shown instead of the one being tested.
_ASKED_AGAIN = 0.9  # The share that is left of a card's worth, each time it was asked for in vain.
_KEEPING_THE_WAY_OUT = 3.0  # Not being fetched from the room in which one is about to win.
_MOST_SAVED = 9  # By a longer roll.
_MOST_FOR_DOORS = 2  # They may well change again before a long way round is walked.


class PresentMoment(AverageMoment):
    """The moment of one question, for the player who is asked."""

    def __init__(
        self, notebook: Notebook, question: Question, aims: Aims, way_out: WayOut | None
    ) -> None:
        self._notebook, self._question, self._aims = notebook, question, aims
        self._knowledge, self._cards = notebook.knowledge, notebook.ruleset.cards
        self._layout: Layout | None = notebook.ruleset.layout
        self._way_out = way_out
        self._asking_worths: dict[tuple[str, ...], dict[Card, float]] = {}
        turn = notebook.turn
        self.is_my_turn = turn.player == notebook.you
        # Whether it is the player's turn, and they have made its last suggestion.
        self.has_suggested = self.is_my_turn and not turn.suggestions_left
        # The question says whether a move is open, unless it is a choice that interrupts the turn.
        actions = question.actions
        if "choose" in actions:
            self.may_move, walking = self.is_my_turn and turn.move_is_next, self.is_my_turn
        else:
            self.may_move, walking = "roll" in actions or "passage" in actions, "move" in actions
        self.roll = turn.steps_to_walk if walking else 0  # One that is yet to be walked.

    @cached_property
    def doubts(self) -> Mapping[Card, float]:
        return self._aims.doubts()

    @property
    def distances(self) -> Distances:
        return distances_of(self._notebook.ruleset, self._notebook.shut)

    @cached_property
    def travel(self) -> Travel:
        return travel_to(self._goals, self.distances)

    @property
    def _goals(self) -> Mapping[Room, float]:
        if self._way_out and isinstance(self._way_out.place, str):
            return {self._way_out.place: 1.0}
        return self._aims.goals()

    def cards_of(self, whose: str, chosen: bool, hands: float) -> float:
        worths = [self._card_of(holder, chosen) for holder in self._named(whose)]
        return max(worths, default=0.0) if whose == "chosen-rival" else sum(worths)

    def _named(self, whose: str) -> Sequence[str]:
        return hands_named(self._notebook, self._question.player, whose)

    def _card_of(self, rival: str, chosen: bool) -> float:
        is_partner = rival in self._notebook.partners(self._question.player)
        if chosen and not is_partner and rival in self._notebook.seen.values():
            return 0.0  # They show the same again.
        knowledge = self._knowledge
        held, size = knowledge.holds(rival), knowledge.sizes[rival]
        unknown = knowledge.unplaced(knowledge.may_hold(rival))
        whole_hand = sum(map(self._seeing, held)) + (size - len(held)) * self._mean_seeing(unknown)
        return whole_hand / max(size, 1)

    def card_aside(self) -> float:
        knowledge, seen = self._knowledge, self._notebook.seen
        if knowledge.sizes.get(ASIDE, 0) == [*seen.values()].count(ASIDE):
            return 0.0
        # No suggestion can bring such a card to light.
        return 1.5 * self._mean_seeing(
            [card for card in knowledge.may_hold(ASIDE) if card not in seen]
        )

    def last_shown(self) -> float:
        last = next((e for e in reversed(self._notebook.suggestions) if e.disproved), None)
        if last is None or last.disproved[-1] in last.shown:
            return 0.0
        return self._mean_seeing(self._knowledge.may_hold(last.disproved[-1], last.cards))

    def naming(self, cards: Iterable[Card]) -> float:
        def worth(card: Card) -> float:
            if card in self._notebook.hand:
                return self.showing(card, None)
            if card in self._knowledge.face_up:
                return 0.0
            # If nobody holds it, that crosses off every other card of its category.
            in_doubt = self._doubts_by_category[self._cards.category_of[card]]
            crossed = 1 + self.doubts.get(card, 0) * (in_doubt - 2)
            return self._seeing(card) * crossed - AVERAGE_CARD

        return max(map(worth, cards), default=0.0)

    def showing(self, card: Card | None, to: str | None) -> float:
        notebook = self._notebook
        rivals = rivals_playing(notebook, self._question.player)
        partners = partners_playing(notebook, self._question.player)

        def unaware(players: Sequence[str], card: Card) -> int:
            return sum(card not in notebook.shown_to[it] for it in players if to in (None, it))

        def worth(card: Card) -> float:
            told = -AVERAGE_CARD * unaware(rivals, card) / max(len(rivals), 1)
            return told + AVERAGE_CARD * unaware(partners, card) if partners else told

        return max(map(worth, [card] if card else notebook.hand), default=0.0)

    def showing_hand(self) -> float:
        return sum(self.showing(card, None) for card in self._notebook.hand)

    def giving(self, card: Card | None, to: str, chosen: bool, to_partner: bool) -> float:
        """Whoever gets a card has seen it, and nothing else comes of holding one."""
        playing = others_playing(self._notebook, self._question.player)
        receivers = {"next": playing[:1], "previous": playing[-1:]}.get(to, self._named(to))
        hand = self._notebook.hand
        if card:
            hand = (card,) if card in hand else ()
        of_hand = max if chosen else fmean
        worths = [of_hand([self.showing(it, whom) for it in hand] or [0.0]) for whom in receivers]
        return max(worths, default=0.0)

    def asking(self, whom: str, named: Sequence[Card], count: int) -> float:
        asked = self._named(whom)
        hands = [[holder] for holder in asked] if whom == "chosen-rival" else [asked]
        return max((self._question_to(holders, named, count) for holders in hands), default=0.0)

    def _question_to(self, holders: Sequence[str], named: Sequence[Card], count: int) -> float:
        worth = self._asking_for(tuple(holders))
        if self._tests_one_card(holders):
            first = named[0] if named else max(worth, key=worth.__getitem__)
            return worth[first] - _IN_THE_WAY * sum(abs(worth[card]) for card in named[1:])
        best_first = sorted((card for card in worth if card not in named), key=lambda c: -worth[c])
        cards = [*named, *best_first][:count]
        return sum(worth[card] * _SECOND_CARD**n for n, card in enumerate(cards))

    def _tests_one_card(self, holders: Sequence[str]) -> bool:
        """Whether it is best to name one card in doubt, beside some that nobody can show.

        If all are asked and only one card is shown, that card is then either seen or proved.
        """
        rules, others = self._notebook.ruleset.disproval, len(self._notebook.players) - 1
        shows_one = rules.show == "one" and rules.responders == "first"
        return shows_one and len(holders) == others and ASIDE not in self._knowledge.sizes

    def _asking_for(self, holders: tuple[str, ...]) -> dict[Card, float]:
        """Each card's worth in a question. One that they are known to hold only blocks the rest."""
        if holders not in self._asking_worths:
            notebook, knowledge = self._notebook, self._knowledge
            worth = self._asking_worths[holders] = dict.fromkeys(self._cards.all, 0.0)
            mine = [entry for entry in notebook.suggestions if entry.player == notebook.you]
            times = Counter(chain.from_iterable(it.cards for it in mine if not it.shown))
            # A bot that deduces less than the notebook does has yet to find these out.
            sealed = knowledge.holds(ENVELOPE, self.doubts)
            for holder in holders:
                for card in [*knowledge.may_hold(holder), *sealed]:
                    seeing = self._seeing(card) * (1 + self.doubts.get(card, 0))
                    worth[card] = seeing * _ASKED_AGAIN ** times[card] if seeing else -CARD
        return self._asking_worths[holders]

    def declining(self) -> float:
        """A card that would be news, and more the nearer the cards named are to the answer."""
        notebook, you = self._notebook, self._question.player
        if not notebook.suggestions:
            return 0.0
        asker, named = notebook.suggestions[-1].player, notebook.suggestions[-1].cards
        if asker in notebook.partners(you):
            return -AVERAGE_REFUSAL
        unseen = [card not in notebook.shown_to[asker] for card in named if card in notebook.hand]
        holder_chooses = notebook.ruleset.disproval.chooser == "holder"
        is_news = all(unseen) if holder_chooses else any(unseen)
        if unseen and not is_news:
            return 0.0
        sealed = self._knowledge.holds(ENVELOPE, named)
        nearness = len(sealed) + sum(self.doubts.get(it, 0) for it in named if it not in sealed)
        return (AVERAGE_CARD if unseen else 0.0) + CARD * nearness

    def staying(self) -> float:
        """Only a suggestion says where the token would be fetched to."""
        if not self._layout:
            return 0.0
        latest = (it for it in reversed(self._notebook.events) if type(it) not in (Asked, Ranked))
        fetching = next(latest)
        if self._way_out and self._here == self._way_out.place:
            return _KEEPING_THE_WAY_OUT
        return -self.going([fetching.cards[2]]) if isinstance(fetching, Suggested) else 0.0

    def going(self, places: Collection[Place]) -> float:
        if not self._layout:
            return 0.0
        delays = [self._delay if place == self._here else self.delay_at(place) for place in places]
        return self._delay - min(delays, default=self._delay)

    def delay_at(self, place: Place) -> float:
        """The turns to a goal, if the player's token is put at a place now."""
        travel = self.travel
        if not self.is_my_turn:  # Whoever is fetched to a room may use it as their turn begins.
            return min(1 + travel.arriving(place), travel.leaving(place))
        return travel.leaving(place) if self._least_delay else travel.arriving(place)

    def stepping(self, more: int) -> float:
        if not self._layout or not (self.roll or self.may_move):
            return 0.0
        if self.roll:
            return self._delay - self.travel.after_roll(self._here, max(self.roll + more, 1))
        saved = self._delay - self.travel.rolling(self._here, more)
        return min(saved, 0 if more < 0 else _MOST_SAVED)

    def rerolling(self) -> float:
        return self._delay - self.travel.rolling(self._here) if self.roll else 0.0

    def moving_again(self) -> float:
        if not self._layout or not self.is_my_turn:
            return 0.0
        # After a suggestion a move only shortens the next turn's, which must still enter a room.
        return max(0.0, min(self._delay - self._least_delay, 1.0))

    def suggesting(self) -> float:
        if not self.is_my_turn or not self.doubts or not suggestions_teach(self._notebook):
            return 0.0
        if not self._layout:
            return 1.0
        if self.roll:
            return 0.7 * max(0.0, 1 - self._delay)
        if isinstance(here := self._here, str) and here in self._cards.rooms:
            return 0.5 + 0.5 * self._aims.goals().get(here, 0)
        return 0.4 if self.may_move else 0.0

    def doors(self, shut: Collection[Door]) -> float:
        if set(shut) == set(self._notebook.shut):
            return 0.0
        notebook, then = self._notebook, distances_of(self._notebook.ruleset, shut)

        def saved(place: Place, goals: Mapping[Room, float]) -> float:
            before, after = travel_to(goals, self.distances), travel_to(goals, then)
            turns = before.leaving(place) - after.leaving(place)
            return max(-_MOST_FOR_DOORS, min(turns, _MOST_FOR_DOORS))

        # Nothing says where a rival is bound, so any room is taken to do.
        any_room = dict.fromkeys(self._cards.rooms, 1.0)
        rivals = rivals_playing(notebook, self._question.player)
        theirs = [saved(notebook.tokens[rival], any_room) for rival in rivals]
        partners = partners_playing(notebook, self._question.player)
        ours = sum(saved(notebook.tokens[partner], any_room) for partner in partners)
        return saved(self._here, self._goals) + ours - fmean(theirs or [0])

    @cached_property
    def _doubts_by_category(self) -> Counter[str]:
        return Counter(self._cards.category_of[card] for card in self.doubts)

    @property
    def _here(self) -> Place:
        return self._notebook.tokens[self._question.player]

    @property
    def _least_delay(self) -> float:
        """A player who has more to ask, and no suggestion left, must wait a turn anyhow."""
        return 1.0 if self.has_suggested and self.doubts and not self._way_out else 0.0

    @cached_property
    def _delay(self) -> float:
        """The turns after this one that the next goal takes, as things stand."""
        travel, here = self.travel, self._here
        if self.roll:
            return max(travel.after_roll(here, self.roll), self._least_delay)
        staying = travel.arriving(here) if "suggest" in self._question.actions else float("inf")
        if self.may_move:
            return min(max(travel.leaving(here) - 1, self._least_delay), staying)
        return self.delay_at(here) if self.is_my_turn else travel.leaving(here)

    def _seeing(self, card: Card) -> float:
        if card in self.doubts:
            return ROOM_CARD if self._layout and card in self._cards.rooms else CARD
        return CLEARED_CARD if self.doubts and self._knowledge.unplaced([card]) else 0.0

    def _mean_seeing(self, cards: list[Card]) -> float:
        return sum(map(self._seeing, cards)) / max(len(cards), 1)
