"""The forms that a name would have with each article and preposition that an author may pick."""

import re
from typing import NamedTuple, TypeAlias

Forms: TypeAlias = dict[str, str]

NONE = "none"
_PLURAL = "die (plural)"
_ARTICLES = {
    "en": ("the", NONE),
    "fr": ("le", "la", "l’", "les", NONE),
    "es": ("el", "la", "los", "las", NONE),
    "de": ("der", "die", "das", _PLURAL, NONE),
}
_WITH = {"en": "with", "fr": "avec", "es": "con", "de": "mit"}
# By the word for being in a room, that for going there.
_PREPOSITIONS = {
    "en": {"in": "to", "on": "to", "at": "to"},
    "fr": {"dans": "vers", "sur": "vers", "à": "vers", "sous": "vers"},
    "es": {"en": "a", "junto a": "a", "bajo": "a"},
    "de": {"in": "in", "auf": "auf", "an": "an", "bei": "zu"},
}
_CONTRACTIONS = {
    "fr": {"à le": "au", "à les": "aux"},
    "es": {"a el": "al", "junto a el": "junto al"},
    "de": {"in dem": "im", "in das": "ins", "an dem": "am", "an das": "ans"}
    | {"bei dem": "beim", "zu dem": "zum", "zu der": "zur"},
}


class _Cases(NamedTuple):
    nominative: str
    accusative: str
    dative: str


def is_article(word: str) -> bool:
    """Whether a word is one in any of the languages."""
    return word.lower() != NONE and any(word.lower() in it for it in _ARTICLES.values())


def forms_on_offer(language: str, name: str) -> dict[str, dict[str, Forms]]:
    """All four forms, by article and then by the preposition for being there."""

    def after(preposition: str, phrase: str) -> str:
        article, _, rest = phrase.partition(" ")
        short = _CONTRACTIONS.get(language, {}).get(f"{preposition} {article}")
        return f"{short} {rest}" if short else f"{preposition} {phrase}"

    def forms(cases: _Cases, at: str, to: str) -> Forms:
        return {
            "the": cases.nominative,
            "with": after(_WITH[language], cases.dative),
            "in": after(at, cases.dative),
            "to": after(to, cases.dative if to == "zu" else cases.accusative),
        }

    return {
        article: {
            at: forms(_cases(language, article, name), at, to)
            for at, to in _PREPOSITIONS[language].items()
        }
        for article in _ARTICLES[language]
    }


def _cases(language: str, article: str, name: str) -> _Cases:
    if language == "de" and article != NONE:
        return _german_cases(article, name)
    before = "" if article == NONE else article if article == "l’" else f"{article} "
    return _Cases(before + name, before + name, before + name)


def _german_cases(article: str, name: str) -> _Cases:
    """By the regular endings, which the author can type over: "dem Blauen Salon", "den Ringen"."""
    ending = {"der": "er", "das": "es"}.get(article, "e")
    found = re.fullmatch(rf"(\w{{2,}}){ending} ([A-ZÄÖÜ]\S*)", name)
    noun = found[2] if found else name
    weak, declined = (f"{found[1]}e ", f"{found[1]}en ") if found else ("", "")
    if article == _PLURAL:
        plural = f"die {declined}{noun}"
        return _Cases(plural, plural, f"den {declined}{_with_n(noun, '[^nsaio]')}")
    if article == "der":
        bent = declined + _with_n(noun, "(?<!e)(?<![Kk]äs)e")
        return _Cases(f"der {weak}{noun}", f"den {bent}", f"dem {bent}")
    dative = f"{'der' if article == 'die' else 'dem'} {declined}{noun}"
    return _Cases(f"{article} {weak}{noun}", f"{article} {weak}{noun}", dative)


def _with_n(noun: str, after: str) -> str:
    """The n goes on the noun itself, which in "Ringe der Braut" is not the last word."""
    head, *rest = re.split("(?= [a-zäöü])", noun, maxsplit=1)
    return "".join([re.sub(f"({after})$", r"\1n", head), *rest])
