"""What a host asks for on the form for a new game."""

from typing import Any, Self, get_args

from attrs import Attribute, field, frozen
from attrs.validators import deep_iterable, ge, in_, instance_of, le, max_len

from clue_core import LANGUAGES
from clue_seat import NotesLevel
from clue_web.link import Refused

MAX_SEATS = 100  # Far more than any ruleset allows, so that a ruleset gives the real refusal.
MAX_RULES = 50


def _names(value: object) -> tuple[str, ...]:
    if not isinstance(value, list | tuple):
        raise TypeError("expected a list of names")
    return tuple(value)


def _whole(_: object, attribute: "Attribute[Any]", value: object) -> None:
    if type(value) is not int:
        raise TypeError(f"'{attribute.name}' must be a whole number")


_TEXTS = deep_iterable(instance_of(str))


@frozen
class Plan:
    """An edition and house rules by their names in `Choices`, and who is to play."""

    edition: str = field(validator=instance_of(str))
    rules: tuple[str, ...] = field(
        default=(), converter=_names, validator=[_TEXTS, max_len(MAX_RULES)]
    )
    language: str | None = field(default=None, validator=in_((None, *LANGUAGES)))
    people: int = field(default=1, validator=[_whole, ge(1), le(MAX_SEATS)])
    bots: tuple[str, ...] = field(
        default=(), converter=_names, validator=[_TEXTS, max_len(MAX_SEATS)]
    )
    notes: NotesLevel = field(default="deduced", validator=in_(get_args(NotesLevel)))

    @classmethod
    def read(cls, data: dict[str, Any]) -> Self:
        """The plan in a request."""
        try:
            return cls(**data)
        except (TypeError, ValueError, RecursionError) as error:
            raise Refused(422, f"That is no plan for a game: {error.args[0]!s:.200}.") from None
