"""Which card gets which drawing.

A drawing goes by the card's name, so one that is renamed to something else loses it, and a
ruleset, a record or a zip has nothing to carry.
"""

from collections.abc import Callable, Mapping
from typing import TypeVar

from clue_core import Ruleset
from clue_drawing.illustrations import furniture, portraits, scenes, weapons
from clue_drawing.palette import colour_of
from clue_drawing.pictures import BOARD
from clue_drawing.shapes import Shape
from clue_drawing.walls import is_outdoors

_Drawing = TypeVar("_Drawing")
_Room = tuple[Callable[[str], list[Shape]], Callable[[], furniture.Furnishing]]

# fmt: off
_SUSPECTS = {
    portraits.scarlett: (
        "miss scarlett", "miss scarlet", "mademoiselle rose", "señorita amapola", "fräulein gloria",
    ),
    portraits.mustard: ("colonel mustard", "colonel moutarde", "coronel rubio", "oberst von gatow"),
    portraits.white: ("mrs. white", "mrs white", "madame leblanc", "señora blanco", "frau weiß"),
    portraits.green: (
        "reverend green", "mr. green", "mr green", "révérend olive", "padre prado", "reverend grün",
    ),
    portraits.peacock: (
        "mrs. peacock", "mrs peacock", "madame pervenche", "señora celeste", "baronin von porz",
    ),
    portraits.plum: ("professor plum", "professeur violet", "profesor mora", "professor bloom"),
    portraits.orchid: ("dr. orchid", "dr orchid", "doctor orchid"),
}
_WEAPONS = {
    weapons.candlestick: ("candlestick", "chandelier", "candelabro", "leuchter", "kerzenleuchter"),
    weapons.knife: (
        "knife", "dagger", "poignard", "couteau", "puñal", "cuchillo", "dolch", "messer",
    ),
    weapons.pipe: ("lead pipe", "lead piping", "barre de fer", "tubería de plomo", "heizungsrohr"),
    weapons.revolver: ("revolver", "revólver", "pistol", "pistola", "pistole"),
    weapons.rope: ("rope", "corde", "cuerda", "seil"),
    weapons.wrench: ("wrench", "spanner", "clé anglaise", "llave inglesa", "rohrzange"),
}
_ROOMS: dict[_Room, tuple[str, ...]] = {
    (scenes.kitchen, furniture.kitchen): ("kitchen", "cuisine", "cocina", "küche"),
    (scenes.ballroom, furniture.ballroom): (
        "ballroom", "salle de bal", "salón de baile", "musikzimmer",
    ),
    (scenes.conservatory, furniture.conservatory): (
        "conservatory", "véranda", "invernadero", "wintergarten",
    ),
    (scenes.billiard_room, furniture.billiard_room): (
        "billiard room", "salle de billard", "sala de billar", "billardzimmer",
    ),
    (scenes.library, furniture.library): ("library", "bibliothèque", "biblioteca", "bibliothek"),
    (scenes.study, furniture.study): ("study", "bureau", "estudio", "arbeitszimmer"),
    (scenes.hall, furniture.hall): ("hall", "vestíbulo", "halle"),
    (scenes.lounge, furniture.lounge): ("lounge", "salon", "salón"),
    (scenes.dining_room, furniture.dining_room): (
        "dining room", "salle à manger", "comedor", "speisezimmer",
    ),
}
# fmt: on


def portrait_of(ruleset: Ruleset, name: str) -> portraits.Portrait | None:
    """None for anybody but classic's suspects, and for one who has a picture."""
    is_person = name in ruleset.cards.suspects or name in ruleset.characters
    draw = _called(name, _SUSPECTS) if is_person and not _has_picture(ruleset, name) else None
    return draw(colour_of(ruleset, name)) if draw else None


def weapon_drawing(name: str) -> list[Shape]:
    """Empty for a weapon that is not one of classic's."""
    draw = _called(name, _WEAPONS)
    return draw() if draw else []


def scene_of(ruleset: Ruleset, name: str) -> list[Shape]:
    """Empty for any but classic's rooms."""
    room = _room(ruleset, name)
    return room[0](colour_of(ruleset, name)) if room else []


def furnishing_of(ruleset: Ruleset, name: str) -> furniture.Furnishing | None:
    """None for any but classic's rooms."""
    room = _room(ruleset, name)
    return room[1]() if room else None


def _room(ruleset: Ruleset, name: str) -> _Room | None:
    """The author's picture of the room or of the whole board comes first."""
    is_room = name in ruleset.cards.rooms or (ruleset.layout and name in ruleset.layout.rooms)
    is_drawn = _has_picture(ruleset, name) or BOARD in ruleset.files
    if not is_room or is_drawn or is_outdoors(ruleset, name):
        return None
    return _called(name, _ROOMS)


def _has_picture(ruleset: Ruleset, name: str) -> bool:
    return name in ruleset.look and bool(ruleset.look[name].picture)


def _called(name: str, drawings: Mapping[_Drawing, tuple[str, ...]]) -> _Drawing | None:
    return next((it for it, names in drawings.items() if name.lower() in names), None)
