"""What happens where a little word meets a name: "d’Anne", "al Salón", "vom Gärtner".

A catalogue writes `de {player}`, and never needs to know who that will be.
"""

import re
from typing import NamedTuple

from clue_core.text import capitalised

CASES = ("nominative", "accusative", "dative")

_GERMAN_CASE = dict.fromkeys(("von", "mit", "bei", "zu"), "dative")
_GERMAN_CASE |= dict.fromkeys(("an", "für", "durch", "gegen"), "accusative")
# The words that can change, or change the name after them.
JOINING_WORDS = {
    "fr": ("de", "à", "avec", "par", "pour", "que", "lorsque", "puisque", "si"),
    "es": ("de", "a", "con", "para", "por", "y", "o"),
    "de": tuple(_GERMAN_CASE),
}
PREPOSITIONS = {"de", "à", "avec", "par", "pour", "a", "con", "para", "por", *_GERMAN_CASE}

_CONTRACTIONS = {
    "fr": {"de le": "du", "de les": "des", "à le": "au", "à les": "aux"},
    "es": {"de el": "del", "a el": "al"},
    "de": {"von dem": "vom", "bei dem": "beim", "zu dem": "zum"},
}
# Spelling does not say whether an h is mute. These are, and "de" is allowed before any other.
_FRENCH_VOWEL = re.compile(
    "[aeiouàâäéèêëîïôöùûüœæáíóú]|y(?![aeiouàâéèêô])"
    "|h(?:ab|adr|ec|[eé]l|enr|er[bcmv]|érit|eur|i[lp]|omm|on[no]|or[alt]|ô|u[bg]|y)",
    re.IGNORECASE,
)
_SPANISH_I = re.compile("h?[ií](?![aeoáéó])|y(?![aeiouáéíóú])", re.IGNORECASE)
_SPANISH_O = re.compile(r"h?[oó]|8|11(?!\d)", re.IGNORECASE)
# A noun of each gender after "a", "the" and "any", by the articles that show that gender.
_GENDERS: dict[str, dict[tuple[str, ...], tuple[str, str, str]]] = {
    "fr": {
        ("le", "un"): ("un", "le", "n’importe quel"),
        ("la", "une"): ("une", "la", "n’importe quelle"),
    },
    "es": {("el", "un"): ("un", "el", "cualquier"), ("la", "una"): ("una", "la", "cualquier")},
    "de": {
        ("der",): ("ein", "der", "ein beliebiger"),
        ("die", "eine"): ("eine", "die", "eine beliebige"),
        ("das",): ("ein", "das", "ein beliebiges"),
    },
}


class Named(NamedTuple):
    """What fills a slot, with what its edition says about it."""

    text: str
    is_character: bool = False
    the: str = ""  # Its own forms, if it has them.
    with_: str = ""


def joined(language: str, word: str, name: Named) -> str:
    """One of `JOINING_WORDS` and a name, as they are written together."""
    small = word.lower()
    if language == "de":
        name = name._replace(text=declined(name, _GERMAN_CASE[small]))
    text = _contracted(language, small, name) or _before_its_sound(language, small, name.text)
    return capitalised(text) if word[0].isupper() else text


def declined(name: Named, case: str) -> str:
    """A German name that begins with its article. The form `with` has its dative, if any has."""
    article, _, rest = name.text.partition(" ")
    dative = name.with_.removeprefix("mit ") if name.with_.startswith("mit de") else ""
    is_title = article.istitle() and not (name.is_character or dative)
    if article.lower() not in ("der", "die", "das") or not rest or is_title:
        return name.text
    article = article.lower()
    if case == "nominative" or (case == "accusative" and article != "der"):
        return f"{article} {rest}"
    dative = dative or _usual_dative(article, rest)
    return dative if case == "dative" else "den " + dative.partition(" ")[2]


def noun_forms(language: str, written: str) -> dict[str, str]:
    """An edition's noun under "", and if it is written with an article, under a, the and any."""
    article, _, noun = written.partition(" ")
    for articles, (a, the, any_) in _GENDERS.get(language, {}).items():
        if noun and article.lower() in articles:
            is_elided = language == "fr" and starts_with_vowel(language, noun)
            definite = f"l’{noun}" if is_elided else f"{the} {noun}"
            return {"": noun, "a": f"{a} {noun}", "the": definite, "any": f"{any_} {noun}"}
    return {"": written}


def starts_with_vowel(language: str, word: str) -> bool:
    """Whether a noun takes "an" or "l’"."""
    return bool(_FRENCH_VOWEL.match(word)) and (language == "fr" or word[0].lower() not in "hy")


def _usual_dative(article: str, rest: str) -> str:
    """Of one person: "dem alten Zeugen", "der Braut"."""
    words = rest.split(" ")
    noun = next((n for n, word in enumerate(words) if not word.islower()), 0)
    changing = noun + 1 if article == "der" else noun
    ended = [f"{word}n" if word.endswith("e") else word for word in words[:changing]]
    return " ".join(["der" if article == "die" else "dem", *ended, *words[changing:]])


def _contracted(language: str, word: str, name: Named) -> str | None:
    article, _, rest = name.text.partition(" ")
    # The article of "Le Jardinier" contracts. That of a surname or a title does not.
    if not article.islower() and not (name.is_character and name.the != name.text):
        return None
    contraction = _CONTRACTIONS[language].get(f"{word} {article.lower()}")
    return f"{contraction} {rest}" if contraction and rest else None


def _before_its_sound(language: str, word: str, text: str) -> str:
    match language, word:
        case "fr", "si" if text.startswith(("il ", "ils ")):
            return f"s’{text}"
        case "fr", "de" | "que" | "lorsque" | "puisque" if _FRENCH_VOWEL.match(text):
            return f"{word[:-1]}’{text}"
        case "es", "y" if _SPANISH_I.match(text):
            return f"e {text}"
        case "es", "o" if _SPANISH_O.match(text):
            return f"u {text}"
    return f"{word} {text}"
