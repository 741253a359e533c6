"""Why a fact is proved, or why some entries cannot all be true, in plain words.

The entries are found by exact proof, and none can be spared. The words come from the easy steps
of `Argument`: directly if they reach, or else by supposing the opposite. Where neither does, the
entries are listed, and the rest is a count of the places in each hand.
"""

from collections.abc import Iterable, Sequence

from clue_core import ENVELOPE, Card, Contradiction, listing
from clue_odds.argument import Argument, Proof, Step, joined
from clue_odds.evidence import Casebook, Evidence, Fact
from clue_odds.phrases import Voice
from clue_odds.proofs import deal_with, deal_without

_SUPPOSED = "suppose"


def why(casebook: Casebook, card: Card, you: str | None = None) -> list[str]:
    """The most that is proved about a card, and then each step of the proof.

    That is its owner, or else that it is not in the envelope, or else who cannot hold it.
    """
    voice, knowledge = Voice(you), casebook.knowledge()
    if card in knowledge.face_up:
        return [f"{card} lies face up: nobody holds it, and it is not in the envelope."]
    owners = [owner for owner in knowledge.owners if deal_with(knowledge, card, owner)]
    if not owners:
        raise Contradiction("no deal agrees with these notes")
    if len(owners) == 1:
        goals = [Fact("has", owners[0], (card,))]
        claim = voice.sentence(voice.facts(goals))
    elif ENVELOPE not in owners:
        goals = [Fact("lacks", ENVELOPE, (card,))]
        claim = f"{voice.facts(goals)}, though it is not proved who holds it."
        owners = [owner for owner in knowledge.owners if owner != ENVELOPE]
    else:
        goals = [Fact("lacks", other, (card,)) for other in knowledge.owners if other not in owners]
        may = listing(map(voice.name, owners), "or")
        claim = f"It is not proved where {card} is: {may} may hold it."
        if not goals:
            return [claim]
        claim += f" But {voice.facts(goals)}."

    entries = casebook.fewest(lambda known: deal_without(known, card, owners) is None)
    direct = Argument(casebook.start, _steps(entries), voice).proofs
    if all(goal in direct for goal in goals):
        return [claim, *_told(joined(direct[goal] for goal in goals), voice)]
    opposite = [Step(_SUPPOSED, Fact("lacks", owner, (card,))) for owner in owners]
    if len(goals) == 1 and goals[0].kind == "lacks":
        opposite = [Step(_SUPPOSED, goals[0]._replace(kind="has"))]
    if clash := Argument(casebook.start, [*_steps(entries), *opposite], voice).clash():
        ending = f"{_impossible(clash[0], voice)} So {voice.facts(goals)}."
        return [claim, *_told(clash[1], voice), ending]
    ending = (
        f"Given the size of each hand, every deal that fits all this agrees: {voice.facts(goals)}."
    )
    return [claim, *_told(tuple(_steps(entries)), voice), ending]


def why_not(casebook: Casebook, entries: Sequence[Evidence], you: str | None = None) -> list[str]:
    """Why a `Casebook.conflict` is one. The entries are cited by line, and not told again."""
    voice = Voice(you)
    if clash := Argument(casebook.start, _steps(entries), voice).clash():
        fact, proof = clash
        plain = [step.fact for step in proof] == [fact._replace(kind="lacks"), fact]
        ending = "Both cannot be true." if plain else _impossible(fact, voice)
        return [*_told(proof, voice, stories=False), ending]
    return ["Given the size of each hand, there is no way to deal the cards that fits them all."]


def _steps(entries: Iterable[Evidence]) -> list[Step]:
    return [Step(entry, fact) for entry in entries for fact in entry.facts]


def _impossible(fact: Fact, voice: Voice) -> str:
    return f"That is impossible: {voice.facts([fact])}, and yet {voice.lacks([fact.owner], fact.cards)}."


def _told(proof: Proof, voice: Voice, *, stories: bool = True) -> list[str]:
    """Each source once, where it is first needed, with just the facts that are needed of it."""
    facts: dict[Evidence | str, list[Fact]] = {}
    for source, fact in proof:
        facts.setdefault(source, []).append(fact)
    lines = []
    for source, needed in facts.items():
        said = voice.facts(needed)
        if source == _SUPPOSED:
            lines.append(f"Now suppose that {said}.")
        elif isinstance(source, str):
            lines.append(voice.sentence(f"{source}, so {said}"))
        elif source.story and stories:
            lines.append(f"{voice.sentence(f'{source.story} (line {source.line})')} So {said}.")
        else:
            lines.append(voice.sentence(f"{said} (line {source.line})"))
    return lines
