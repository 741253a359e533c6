"""How near the rivals are to winning, and what a suggestion of ours would do for them."""

from collections.abc import Sequence
from functools import cached_property

from clue_bots.expert.asking import Ranking
from clue_bots.expert.atlas import atlas_of
from clue_bots.expert.belief import DRAWN, Belief
from clue_bots.expert.masks import Tally, by_count
from clue_core import Card, Notebook, Place, Suspect

# A rival with n solutions left wins on their next turn about this many times in n.
REACH = 1.2
_MOST_ROOMS = 16


class Rivalry:
    """The rivals who are still in the game, as a belief sees them."""

    def __init__(self, notebook: Notebook, belief: Belief) -> None:
        self._notebook, self._picks, self._hearsay = notebook, belief.picks, belief.minds.hearsay
        self._minds = {r: mind for r, mind in belief.minds.items() if r not in notebook.eliminated}
        for mind in self._minds.values():
            mind.think()
        # Among the deals that were drawn, those that were picked: roughly the belief.
        self._likely = sum(1 << DRAWN - 1 - pick for pick in set(belief.picks))
        self._accesses: dict[tuple[Suspect, Place, bool], float] = {}
        self._leaks: dict[frozenset[Card], float] = {}

    @cached_property
    def survival(self) -> float:
        """The odds that nobody wins before our next turn."""
        alive = [1.0] * len(self._picks)
        for mind in self._minds.values():
            guess, candidates = Tally(), mind.candidates()
            for cards in self._notebook.ruleset.cards.categories.values():
                counts = by_count([candidates[card] for card in cards], self._likely)
                guess.multiply((deals, 1 / n) for n, deals in enumerate(counts) if n)
            fails = [max(0, 1 - chance) for chance in guess.chances(REACH)]
            costs = guess.costs(DRAWN)
            alive = [so_far * fails[costs[n]] for so_far, n in zip(alive, self._picks, strict=True)]
        return sum(alive) / len(alive)

    def lift(self, ranking: Ranking) -> float:
        """What summoning the named suspect does to their odds of a useful suggestion next turn."""
        ruleset = self._notebook.ruleset
        rival, _, room, *_ = sorted(ranking, key=ruleset.cards.position.__getitem__)
        if rival not in self._minds or not ruleset.layout or not ruleset.suggestion.summon:
            return 0
        here = self._notebook.tokens[rival]
        summoned = ruleset.suggestion.when_summoned and here != room
        return self._access(rival, room, summoned) - self._access(rival, here, False)

    def leak(self, ranking: Ranking, responders: Sequence[Suspect]) -> float:
        """How many cards the rivals are expected to cross off by watching the answers."""
        if (named := frozenset(ranking)) not in self._leaks:
            left, crossed = self._likely, 0
            for holder in responders:
                holds = 0
                for card in ranking:
                    holds |= self._hearsay.hands[holder][card] & left
                if holds:
                    crossed += self._crossed(holder, ranking, holds)
                if self._notebook.ruleset.disproval.responders == "first":
                    left ^= holds
            self._leaks[named] = crossed / self._likely.bit_count()
        return self._leaks[named]

    def _crossed(self, holder: Suspect, cards: Ranking, among: int) -> int:
        return sum(
            (deals & among & mind.candidates()[card]).bit_count()
            for rival, mind in self._minds.items()
            if rival != holder
            for card, deals in mind.singles_out(holder, cards)
        )

    def _access(self, rival: Suspect, start: Place, summoned: bool) -> float:
        """The odds that a rival can get from a place to a room that they want, in one turn."""
        if (rival, start, summoned) not in self._accesses:
            ruleset, mind = self._notebook.ruleset, self._minds[rival]
            atlas, candidates = atlas_of(ruleset), mind.candidates()
            rooms = [room for room in ruleset.cards.rooms[:_MOST_ROOMS] if room != start]
            needs = {room: atlas.steps(room, start) for room in rooms}
            if isinstance(start, str):
                needs |= {room: 0 for room in atlas.passages[start] if room in candidates}
                needs |= {start: 0} if summoned else {}
            access, left, solved = 0.0, self._likely, ~mind.unsolved("rooms")
            for room in sorted(needs, key=needs.__getitem__):
                wanting = left & (candidates[room] | solved)
                left ^= wanting
                enough = sum(chance for roll, chance in atlas.rolls if roll >= needs[room])
                access += wanting.bit_count() * enough
            self._accesses[rival, start, summoned] = access / self._likely.bit_count()
        return self._accesses[rival, start, summoned]
