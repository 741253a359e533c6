"""Finds the steps and the triggers that modules define, so that no list of them is kept by hand."""

from collections.abc import Mapping
from typing import Any, TypeVar

T = TypeVar("T")


def by_verb(base: type[T], *namespaces: Mapping[str, Any]) -> dict[str, type[T]]:
    """The subclasses that have a `verb` of their own, in the order of their definition."""
    found = {}
    for namespace in namespaces:
        for cls in namespace.values():
            if isinstance(cls, type) and issubclass(cls, base) and "verb" in vars(cls):
                found[vars(cls)["verb"]] = cls
    return found
