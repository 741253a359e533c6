"""The slots of an edition's own sentences, such as `{room.in}`."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from clue_core.errors import Finding
from clue_core.ruleset import faults

# str.format would let a theme's sentence reach into attributes.
SLOT = re.compile(r"\{(\w+)((?:\.\w+)*)\}")
# In `words.suggestion` a slot is a category, whose name may have spaces.
CLAIM_SLOT = re.compile(r"\{([^{}]*?)(?:\.(the|in|to|with))?\}")
MAX_REPEATS = 3


def overused_slots(sentences: Mapping[str, str | Sequence[str]]) -> Iterator[Finding]:
    """Sentences fill the slots of other sentences, so repeats would multiply into gigabytes."""
    for id, text in sentences.items():
        for form in [text] if isinstance(text, str) else text:
            # Each form of `noun` is a word of its own.
            slots = SLOT.findall(form)
            names = Counter(name + rest.lower() if name == "noun" else name for name, rest in slots)
            for name, count in names.items():
                # That one is filled with itself, once for each further category.
                most = 1 if (id, name) == ("game.claim.extra", "claim") else MAX_REPEATS
                if count > most:
                    yield faults.OVERUSED_SLOT.at(
                        ("sentences", id), id=id, slot=f"{{{name}}}", count=count, limit=most
                    )
