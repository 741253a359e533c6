"""What one player could have done better, by what they knew at the time."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from clue_assistant.evidence import Fact
from clue_assistant.hindsight import Hindsight
from clue_assistant.ideas import bits_in_words
from clue_assistant.moments import Moment
from clue_assistant.statements import Statements, still_open
from clue_core import ASIDE, ENVELOPE, Card, Knowledge, Ranked, Ruleset, Suggested
from clue_odds import Odds
from clue_strategy import Inquirer, Inquiry

WASTED = 0.05  # Bits: a suggestion that promises less is wasted.
BETTER = 0.5  # Bits by which another must be better to be pointed out. About 0.1 is chance.
STEPS = 100_000  # Of counting, for the odds before one suggestion.


class Remark(NamedTuple):
    """What the coach says of one suggestion."""

    text: str  # Empty if it was as good as any.
    mentions_bits: bool = False


class Coach:
    """Weighs up to `most` of a player's suggestions, the latest ones."""

    def __init__(
        self,
        ruleset: Ruleset,
        moments: Sequence[Moment],
        hindsight: Hindsight,
        statements: Statements,
        most: int,
    ) -> None:
        self._ruleset, self._moments, self._hindsight = ruleset, moments, hindsight
        self._statements, self._words = statements, statements.words
        self._own = [
            n
            for n, moment in enumerate(moments[: len(hindsight.knew)])
            if isinstance(moment.cause, Suggested) and moment.cause.player == hindsight.player
        ]
        self.weighed = self._own[-most:]

    def remark(self, n: int) -> Remark:
        """On the suggestion of the nth moment."""
        moment, player, say = self._moments[n], self._hindsight.player, self._words.say
        assert isinstance(moment.cause, Suggested)
        cards, knowledge = moment.cause.cards, self._hindsight.knew[n - 1]
        slots = {"turn": moment.turn, "claim": self._words.sentence(cards)}
        if self._hindsight.was_solved(n - 1):
            # It may still have taught a partner, or earned points.
            has_other_uses = self._ruleset.setup.teams or self._ruleset.ending.most
            return Remark("" if has_other_uses else say("review.coach.needless", **slots))
        ranked = next((it.cards for it in moment.events if isinstance(it, Ranked)), cards)
        inquirer = Inquirer(self._ruleset, knowledge, player, odds=Odds(knowledge, budget=STEPS))
        rooms = self._ruleset.cards.rooms
        here = [card for card in cards if card in rooms] if self._ruleset.layout else rooms
        made, best = inquirer.judge(ranked), inquirer.best(here)
        is_wasted = made.bits < WASTED
        if is_wasted:
            verdict = say("review.coach.wasted", **slots)
        elif best.bits - made.bits >= BETTER:
            verdict = say("review.coach.weak", bits=self._bits(made.bits), **slots)
        else:
            return Remark("")
        instead = []
        if best.bits - made.bits >= WASTED:
            instead.append(self._better(best, cards))
        elif (best := inquirer.best(rooms)).bits >= BETTER:
            instead.append(self._rather("review.coach.elsewhere", best))
        said = [verdict, *self._known_before(knowledge, cards), *instead]
        return Remark(" ".join(said), mentions_bits=bool(instead) or not is_wasted)

    def lines(self, remarks: Sequence[Remark]) -> Iterator[str]:
        """The remarks on the suggestions that were weighed, and then on accusing."""
        say, hindsight = self._words.say, self._hindsight
        if len(self.weighed) < len(self._own):
            yield say("review.coach.latest", count=len(self.weighed), total=len(self._own))
        texts = [remark.text for remark in remarks if remark.text]
        yield from texts
        if any(remark.mentions_bits for remark in remarks):
            yield say("notes.bit")
        if remarks and not texts and not hindsight.was_solved(self.weighed[-1] - 1):
            yield say("review.coach.all_good")
        for accusation in hindsight.accusations:
            if not hindsight.was_solved(accusation.after):
                left = still_open(self._ruleset, hindsight.open_after(accusation.after))
                yield say("review.coach.guess", turn=accusation.turn, open=left)
        if hindsight.solved_at is None:
            yield say("review.coach.no_proof")
            return
        proved, chance = self._moments[hindsight.solved_at].turn, hindsight.could_accuse_on
        when = say("review.coach.proof", turn=proved) if proved else say("review.coach.dealt")
        if not chance:
            yield f"{when} {say('review.coach.no_chance')}"
        elif chance == proved:
            yield f"{when} {say('review.coach.chance.at_once')}"
        else:
            yield f"{when} {say('review.coach.chance', turn=chance)}"

    def _known_before(self, knowledge: Knowledge, cards: Sequence[Card]) -> list[str]:
        """That a rival was known to hold one of the cards, and so could show it."""
        silent = (None, self._hindsight.player, ENVELOPE, ASIDE)
        owners = {card: knowledge.owner(card) for card in cards}
        held = [Fact("has", str(it), (card,)) for card, it in owners.items() if it not in silent]
        if not held:
            return []
        return [self._words.say("review.coach.known", text=self._statements.facts(held))]

    def _better(self, best: Inquiry, cards: Sequence[Card]) -> str:
        if set(best.cards) != set(cards):
            return self._rather("review.coach.better", best)
        bits = self._bits(best.bits)
        return self._words.say("review.coach.order", cards=best.cards, bits=bits)

    def _bits(self, bits: float) -> str:
        return bits_in_words(self._words, bits)

    def _rather(self, sentence: str, best: Inquiry) -> str:
        claim, bits = self._words.sentence(best.cards), self._bits(best.bits)
        return self._words.say(sentence, claim=claim, bits=bits)
