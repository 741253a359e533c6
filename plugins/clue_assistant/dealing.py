"""Who can sit at a table, and how the cards fall there. Files and screens all go by this."""

from collections.abc import Sequence

from clue_assistant.notes_keys import MAX_NAME, MAX_PLAYERS
from clue_core import ASIDE, ENVELOPE, BadName, Card, Ruleset, Wording, fold, printable, quoted


class Dealing:
    """The deal under one ruleset. Each check raises `BadName`, in the ruleset's language."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._cards, self._setup, self._words = ruleset.cards, ruleset.setup, Wording(ruleset)
        self._outside = len(self._cards.all) - len(self._cards.categories) - self._setup.set_aside
        self._disproval = ruleset.disproval

    def check_players(self, players: Sequence[str]) -> None:
        """There are enough players, and their names can be told apart."""
        most = min(MAX_PLAYERS, self._outside + self._setup.set_aside)
        if not 2 <= len(players) <= most:
            raise self._refusal("notes.players.number", most=most, number=len(players))
        folded = [fold(name) for name in players]
        for name in players:
            if not 0 < len(name) <= MAX_NAME or name != printable(name):
                raise self._refusal("notes.players.bad_name", most=MAX_NAME, name=quoted(name))
            if fold(name) in (ENVELOPE, ASIDE):
                raise self._refusal("notes.players.reserved", name=quoted(name))
            if folded.count(fold(name)) > 1:
                raise self._refusal("notes.players.twice", name=quoted(name))

    def check_once(self, cards: Sequence[Card], face_up: Sequence[Card] = ()) -> None:
        """No card is named twice, or is held and also face up."""
        seen = set()
        for card in cards:
            if card in seen:
                raise self._refusal("notes.cards.twice", card=card)
            if card in face_up:
                raise self._refusal("notes.cards.face_up", card=card)
            seen.add(card)

    def leftovers(self, players: int) -> int:
        """How many cards equal hands would leave over."""
        return self._outside % players

    def check_usual_face_up(self, players: int, face_up: Sequence[Card]) -> None:
        """The cards face up are as many as the rules say. Hand sizes may say otherwise."""
        due = self.leftovers(players)
        if self._setup.leftovers == "face-up" and len(face_up) != due:
            raise self._refusal("notes.face_up.number", count=due, number=len(face_up))

    def check_face_up(self, players: int, face_up: Sequence[Card]) -> None:
        """The cards face up leave a game to play."""
        self.check_once(face_up)
        for name, cards in self._cards.categories.items():
            if set(cards) <= set(face_up):
                raise self._refusal("notes.face_up.all", kind=self._words.noun(name))
        if face_up and self._outside - len(face_up) < players:
            raise self._refusal("notes.face_up.too_many")

    def usual_sizes(self, players: int, face_up: Sequence[Card]) -> list[int]:
        """The hand sizes if the first player was dealt to first. Uneven ones are only a guess."""
        size, over = divmod(self._outside - len(face_up), players)
        uneven = self._setup.leftovers == "dealt"
        return [size + 1 if uneven and seat < over else size for seat in range(players)]

    def due_face_up(self, sizes: Sequence[int]) -> int:
        """How many cards must lie face up, for hands of these sizes to add up."""
        return 0 if self._setup.leftovers == "face-down" else max(0, self._outside - sum(sizes))

    def check_sizes(self, players: int, face_up: Sequence[Card], sizes: Sequence[int]) -> None:
        """There is a size for each hand, and with the cards that nobody holds they add up."""
        if len(sizes) != players:
            raise self._refusal("notes.sizes.number", players=players, number=len(sizes))
        dealt = self._outside - len(face_up)
        if not all(0 <= size <= dealt for size in sizes):
            raise self._refusal("notes.sizes.range", dealt=dealt)
        if len(face_up) < self.due_face_up(sizes):
            raise self._refusal("notes.sizes.too_few", total=sum(sizes), dealt=dealt)
        if sum(sizes) > dealt:
            raise self._refusal("notes.sizes.too_many", total=sum(sizes), dealt=dealt)

    def check_hand(self, hand: Sequence[Card], size: int, face_up: Sequence[Card]) -> None:
        """A hand has as many cards as were dealt to it."""
        self.check_once(hand, face_up)
        if len(hand) != size:
            raise self._refusal("notes.hand.size", count=len(hand), size=size)

    def one_of_each(self, cards: Sequence[Card]) -> tuple[Card, ...]:
        """The cards of a suggestion or an accusation, in category order."""
        for name, category in self._cards.categories.items():
            named = [card for card in cards if card in category]
            if not named:
                raise self._refusal("notes.cards.missing", kind=self._words.noun(name))
            if len(named) > 1:
                raise self._refusal("notes.cards.same_kind", cards=named)
        return tuple(sorted(cards, key=self._cards.position.__getitem__))

    def who_sees_answers(self, players: Sequence[str], asker: str) -> tuple[str, ...]:
        """Who sees a card that is shown to a player. Teams sit alternately from the first."""
        teams = self._setup.teams
        if self._disproval.seen_by == "everyone":
            return tuple(players)
        if teams and "answers" in self._setup.partners_see:
            return tuple(players[players.index(asker) % teams :: teams])
        return (asker,)

    def _refusal(self, sentence: str, **slots: object) -> BadName:
        return BadName(self._words.say(sentence, **slots))
