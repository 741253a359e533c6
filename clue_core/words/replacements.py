"""Checks the sentences that an edition gives in `[sentences]`."""

from collections.abc import Iterator

from clue_core.errors import Finding
from clue_core.ruleset import faults
from clue_core.ruleset.model import Ruleset
from clue_core.ruleset.slots import SLOT
from clue_core.text import closest_name
from clue_core.words.catalogue import ENGLISH, Text, catalogue, domains, retired
from clue_core.words.grammar import CASES
from clue_core.words.wording import FORMS, NOUN_FORMS, NOUNS

_AMBIENT = {".all", *(f".{noun}" for noun in NOUNS)}
_AMBIENT |= {f".{noun}.{form}" for noun in NOUNS for form in NOUN_FORMS}


def slots_of(text: Text) -> list[tuple[str, str]]:
    """Each slot of a sentence, with its forms: `("room", ".in")`."""
    return SLOT.findall(text if isinstance(text, str) else " ".join(text))


def sentence_faults(ruleset: Ruleset) -> Iterator[Finding]:
    """Ids that no catalogue has, and slots that nothing would fill."""
    for id, text in ruleset.sentences.items():
        key, domain = ("sentences", id), id.partition(".")[0]
        known = catalogue(domain, ENGLISH).sentences
        if id not in known and id in retired():
            if successor := retired()[id]:
                yield faults.REPLACED_SENTENCE.at(key, id=id, successor=successor)
            else:
                yield faults.RETIRED_SENTENCE.at(key, id=id)
            continue
        if id not in known:
            unknown = faults.UNKNOWN_SENTENCE.at(key, id=id, meant=closest_name(id, known))
            # A whole domain may be that of a plugin which is not installed here.
            yield unknown._replace(warning=domain not in domains())
            continue
        usual = (known[id], catalogue(domain, ruleset.language).sentences.get(id, ""))
        names = {name for it in usual for name, _ in slots_of(it)}
        names |= set() if isinstance(known[id], str) else {"count"}
        names |= {"name", "the"} if id.startswith(("game.form.", "game.square.")) else set()
        for name, forms in slots_of(text):
            if not _is_filled(name, forms.lower(), names):
                slots = [f"{{{it}}}" for it in sorted(names - {"noun"})]
                yield faults.UNFILLED_SLOT.at(
                    key, id=id, slot=f"{{{name}{forms}}}", known=slots, forms=list(FORMS)
                )


def _is_filled(name: str, forms: str, names: set[str]) -> bool:
    if name == "noun":
        return forms in _AMBIENT
    return name in {*names, "case"} and {*forms.split(".")[1:]} <= {*FORMS, *CASES, "or"}
