"""Which card gets which drawing.

A drawing goes by the card's name, so one that is renamed to something else loses it, and a
ruleset, a record or a zip has nothing to carry. The only such name of its category is taken for
chance, as another cast may well have a Mademoiselle Rose, and gets none.
"""

from collections.abc import Callable, Collection, Mapping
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
    people = {*ruleset.cards.suspects, *ruleset.characters}
    draw = None if _has_picture(ruleset, name) else _among(people, name, _SUSPECTS)
    return draw(colour_of(ruleset, name)) if draw else None


def weapon_drawing(ruleset: Ruleset, name: str) -> list[Shape]:
    """Empty for a weapon that is not one of classic's."""
    draw = _among(ruleset.cards.weapons, name, _WEAPONS)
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
    rooms = {*ruleset.cards.rooms, *(ruleset.layout.rooms if ruleset.layout else ())}
    is_drawn = _has_picture(ruleset, name) or BOARD in ruleset.files
    if name not in rooms or is_drawn or is_outdoors(ruleset, name):
        return None
    return _among(rooms, name, _ROOMS)


def _has_picture(ruleset: Ruleset, name: str) -> bool:
    return name in ruleset.look and bool(ruleset.look[name].picture)


def _among(
    category: Collection[str], name: str, drawings: Mapping[_Drawing, tuple[str, ...]]
) -> _Drawing | None:
    drawing = _called(name, drawings) if name in category else None
    if drawing and any(_called(other, drawings) for other in category if other != name):
        return drawing
    return None


def _called(name: str, drawings: Mapping[_Drawing, tuple[str, ...]]) -> _Drawing | None:
    return next((it for it, names in drawings.items() if name.lower() in names), None)
