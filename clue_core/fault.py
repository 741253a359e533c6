"""The kinds of thing that can be wrong with a ruleset, and how their values are put into words."""

from collections.abc import Callable, Iterable, Mapping
from string import Formatter
from typing import Any

from clue_core.errors import BadFile, Finding, KeyPath
from clue_core.text import dotted, listing, place_name, plural, quoted


class Phrasing(Formatter):
    """Fills slots such as `{room:quoted}`. The part after the colon is one of these forms:

    `quoted`, `and` and `or` for lists, `quoted-or`, `place`, `dotted` for a key path, `is` for a
    key path with its verb, `hint` for a name that may have been meant, and `count of card`.
    """

    def __init__(self, forms: Mapping[str, Callable[[Any], str]] | None = None) -> None:
        """`forms` are a reader's own, and replace the usual ones of the same name."""
        self._forms = _FORMS | dict(forms or {})

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec.startswith("count of "):
            return plural(value, format_spec.removeprefix("count of "))
        form = self._forms.get(format_spec)
        return form(value) if form else format(value, format_spec)

    def slots(self, wording: str) -> set[str]:
        """The names of the values that a wording uses."""
        return {name for _, name, _, _ in self.parse(wording) if name}


def _key_and_verb(path: KeyPath) -> str:
    is_item = bool(path) and isinstance(path[-1], int)
    return f"{dotted(path) or 'it'} {'has' if is_item else 'is'}"


_FORMS: dict[str, Callable[[Any], str]] = {
    "quoted": quoted,
    "and": listing,
    "or": lambda items: listing(items, "or"),
    "quoted-or": lambda items: listing(map(quoted, items), "or"),
    "place": place_name,
    "dotted": dotted,
    "is": _key_and_verb,
    "hint": lambda meant: "" if meant is None else f" Did you mean {quoted(meant)}?",
}
_TERMINAL = Phrasing()


class Fault:
    """One kind of finding: its code, which never changes, and its words for the terminal.

    Its values are the slots of `wording`, and those named in `also`, for other readers.
    `advice` follows the wording, unless there is a `meant` name to offer instead.
    """

    def __init__(
        self,
        code: str,
        wording: str,
        *,
        advice: str = "",
        also: Iterable[str] = (),
        warning: bool = False,
    ) -> None:
        self.code, self.wording, self.advice, self.warning = code, wording, advice, warning
        self.value_names = {*_TERMINAL.slots(wording + advice), *also}

    def at(self, key: KeyPath, /, **values: Any) -> Finding:
        """This fault, found at a key. The values are plain data, as JSON can hold."""
        if values.keys() != self.value_names:
            raise TypeError(f"{self.code} takes the values {listing(sorted(self.value_names))}")
        wording = self.wording if values.get("meant") else self.wording + self.advice
        message = _TERMINAL.vformat(wording, (), values)
        return Finding(key, message, self.warning, self.code, values)

    def error(self, file: object, line: int | None, /, **values: Any) -> BadFile:
        """The error for a file that has this fault as a whole."""
        return BadFile([self.at((), **values).in_file(str(file), line)])
