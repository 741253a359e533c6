"""The edits that a page may ask for, checked as a ruleset's keys are."""

from typing import Any, Protocol, TypeVar

import attrs
import tomli_w

from clue_core import ClueError, quoted, read_data
from clue_studio.editor import board_edits, cast_edits, key_edits, language_edits, photo_edits
from clue_studio.editor.house_rule_edits import HouseRule
from clue_studio.editor.revision import Revision
from clue_studio.editor.typed_text import Retype

T = TypeVar("T")


class Edit(Protocol):
    def apply(self, revision: Revision) -> None:
        """Change the text, or raise `ClueError` with the reason why not."""


# Each edit's class, and what the button for undoing it says.
EDITS: dict[str, tuple[type[Edit], str]] = {
    "put": (key_edits.Put, "change a setting"),
    "put-all": (key_edits.PutAll, "change several settings"),
    "remove": (key_edits.Remove, "remove a rule, or a part of one"),
    "rename-key": (key_edits.RenameKey, "rename a rule"),
    "house-rule": (HouseRule, "switch a house rule"),
    "add-cards": (cast_edits.AddCards, "add cards"),
    "remove-card": (cast_edits.RemoveCard, "remove a card"),
    "move-card": (cast_edits.MoveCard, "move a card"),
    "rename": (cast_edits.Rename, "rename"),
    "retype": (Retype, "change a name in your texts"),
    "rename-category": (cast_edits.RenameCategory, "rename a category"),
    "remove-category": (cast_edits.RemoveCategory, "remove a category"),
    "move-category": (cast_edits.MoveCategory, "move a category"),
    "language": (language_edits.SetLanguage, "change the language"),
    "usual-names": (language_edits.UsualNames, "translate names"),
    "set-focus": (photo_edits.SetFocus, "move a picture's focus"),
    "crop-closer": (photo_edits.CropCloser, "crop a photo"),
    "turn-picture": (photo_edits.TurnPicture, "turn a picture"),
    "paint": (board_edits.Paint, "paint"),
    "place-room": (board_edits.PlaceRoom, "move, resize or copy a room"),
    "join": (board_edits.Join, "change a door, stairs or a passage"),
    "start": (board_edits.Start, "move a start"),
    "fair-starts": (board_edits.FairStarts, "choose starts"),
    "mark": (board_edits.MarkCell, "mark a square"),
    "label": (board_edits.WriteLabel, "change a label"),
    "resize": (board_edits.Resize, "resize the board"),
    "add-floor": (board_edits.AddFloor, "add a floor"),
    "generate": (board_edits.Generate, "generate a house"),
    "blank-board": (board_edits.BlankBoard, "clear the board"),
}


def read_edit(name: str, fields: dict[str, Any]) -> tuple[Edit, str]:
    """An edit and its label."""
    if name not in EDITS:
        raise ClueError(f"There is no edit {quoted(name)}.")
    kind, label = EDITS[name]
    return read_fields(fields, kind), label


def read_fields(fields: dict[str, Any], kind: type[T]) -> T:
    """A request's JSON as an attrs class. Its `value`, which may be anything, is kept as sent."""
    try:
        tomli_w.dumps(fields).encode()
    except (TypeError, ValueError, RecursionError):
        raise ClueError("That is not something that a ruleset can hold.") from None
    value = fields.get("value")
    try:
        checked = read_data({key: it for key, it in fields.items() if key != "value"}, kind, None)
    except ClueError as error:
        raise ClueError(f"That cannot be used: {error}") from None
    has_value = value is not None and hasattr(checked, "value")
    result: T = attrs.evolve(checked, value=value) if has_value else checked
    return result
