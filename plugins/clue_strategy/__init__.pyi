from .accusing import Permits, is_taken_away
from .choosing import best_option
from .distances import Way, ways_to_rooms
from .grounds import (
    Aimless,
    Blind,
    Decision,
    Detour,
    Forced,
    Gamble,
    Giving,
    Ground,
    Heading,
    Inquiry,
    Looking,
    Merit,
    Naming,
    Proved,
    Waiting,
)
from .showing import card_to_show, least_telling
from .strategist import Strategist, decide
from .suggesting import Inquirer
from .worth.appraiser import Appraiser

__all__ = [
    "Aimless",
    "Appraiser",
    "Blind",
    "Decision",
    "Detour",
    "Forced",
    "Gamble",
    "Giving",
    "Ground",
    "Heading",
    "Inquirer",
    "Inquiry",
    "Looking",
    "Merit",
    "Naming",
    "Permits",
    "Proved",
    "Strategist",
    "Waiting",
    "Way",
    "best_option",
    "card_to_show",
    "decide",
    "is_taken_away",
    "least_telling",
    "ways_to_rooms",
]
