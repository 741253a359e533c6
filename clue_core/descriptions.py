"""How a plugin gives its rule in words, and the cards that it needs on a real table."""

from collections.abc import Collection, Mapping
from types import MappingProxyType
from typing import NamedTuple

from clue_core.errors import KeyPath


class RuleText(NamedTuple):
    """A paragraph of the rule sheet. With `replaces` it stands in for that numbered rule."""

    text: str
    title: str = ""
    replaces: int | None = None


class ExtraCard(NamedTuple):
    """A card to print. `picture` is a key of `Ruleset.files`."""

    deck: str
    title: str
    text: str
    count: int = 1  # type: ignore[assignment]
    picture: KeyPath | None = None


class Declared(NamedTuple):
    """What the plugins of a game say of their rules before it begins, for screens and bots."""

    marks: Mapping[str, str] = MappingProxyType({})  # What each marked square does, in words.
    lives: int = 1  # A player's wrong accusations are forgiven until the last life.
    # What the steps of each card of a deck may do: "out", "end", and each counter that they lower.
    harms: Mapping[str, Collection[str]] = MappingProxyType({})


class Description(NamedTuple):
    """What a plugin says of itself. Without `own_words`, its one rule is its docstring."""

    plugin: str
    rules: tuple[RuleText, ...]
    cards: tuple[ExtraCard, ...]
    hooks: tuple[str, ...]
    own_words: bool
