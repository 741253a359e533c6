"""Finds the text of a ruleset that is not in the table's language.

Each layer is taken to be written in one language. A file's `language` may be left out, or have
been changed since its text was written, so clear signs in the text itself count for more.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from textwrap import shorten

from clue_core.errors import KeyPath
from clue_core.ruleset.layers import Layers
from clue_core.ruleset.model import ForeignText, Ruleset
from clue_core.ruleset.sources import Source

# Little words that only one of the languages has.
_SIGNS = {
    "en": "the and of you your is are with from that this it to for at his her nobody somebody",
    "fr": "et du vous votre vos est sont une dans avec pour sur qui au aux pas il elle ce cette",
    "es": "el los las del una con por para está tus su sus al muy pero hay nadie alguien",
    "de": "der die das und ist sind ein eine einen dem den mit nicht auf zum zur im dich dein sie",
}
_LANGUAGE_OF = {word: language for language, words in _SIGNS.items() for word in words.split()}
_FEWEST_SIGNS = 2
_LONGEST_EXAMPLE = 32


def foreign_text(
    ruleset: Ruleset, layers: Layers, translated: Collection[str]
) -> tuple[ForeignText, ...]:
    """One example for each other language that players would meet."""
    texts: dict[Source, list[str]] = {}
    for path, text in (*layers.shown, *_prose(ruleset)):
        if text not in translated and any(map(str.isalpha, text)):
            texts.setdefault(layers.origin(path), []).append(text)
    languages = {source: _language(source, its, layers) for source, its in texts.items()}
    examples = {languages[source]: _example(its) for source, its in texts.items()}

    # People's names have no language, and an edition may well keep a few of another's cards.
    things = [
        (languages.get(source) or layers.languages[source], card)
        for category, cards in ruleset.cards.categories.items()
        if category != "suspects"
        for card in cards
        for source in [layers.named_by(card, category)]
    ]
    for language, count in Counter(language for language, _ in things).items():
        if 2 * count > len(things):
            examples.setdefault(language, next(card for it, card in things if it == language))
    return tuple(
        ForeignText(language, example)
        for language, example in examples.items()
        if language and language != ruleset.language
    )


def _example(texts: list[str]) -> str:
    """The longest of the short ones, which is the likeliest to be recognised."""
    short = [text for text in texts if len(text) <= _LONGEST_EXAMPLE]
    if short:
        return max(short, key=len).removesuffix(".")
    return shorten(texts[0], _LONGEST_EXAMPLE, placeholder="…")


def _prose(ruleset: Ruleset) -> Iterator[tuple[KeyPath, str]]:
    yield from ((("look", name, "text"), it.text) for name, it in ruleset.look.items() if it.text)
    yield from ((("words", key), text) for key, text in ruleset.words.items())
    if ruleset.theme.story:
        yield ("theme", "story"), ruleset.theme.story


def _language(source: Source, texts: list[str], layers: Layers) -> str | None:
    """None if there is no telling."""
    if evident := _evident_language(texts):
        return evident
    stated = layers.languages[source]
    is_default = stated == "en" and not source.get("language")
    return None if is_default and not "".join(texts).isascii() else stated


def _evident_language(texts: Iterable[str]) -> str | None:
    words = re.findall(r"\w+", re.sub(r"\{[^{}]*\}", "", " ".join(set(texts))).lower())
    signs = Counter(_LANGUAGE_OF[word] for word in words if word in _LANGUAGE_OF)
    for language, count in signs.most_common(1):
        if count >= _FEWEST_SIGNS and count > 2 * (signs.total() - count):
            return language
    return None
