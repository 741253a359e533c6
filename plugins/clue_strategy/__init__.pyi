from .accusing import Permits, is_taken_away, odds_to_beat, watches_the_clock
from .choosing import best_option
from .distances import Way, ways_to_rooms
from .grounds import (
    Aimless,
    Blind,
    Decision,
    Detour,
    Escaping,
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
from .points import holds_back
from .showing import card_to_show, least_telling
from .sides import sparing_partners, suggestions_teach
from .strategist import Strategist, decide
from .suggesting import Inquirer
from .worth.appraiser import Appraiser
from .worth.errands import rewarding_rooms

__all__ = [
    "Aimless",
    "Appraiser",
    "Blind",
    "Decision",
    "Detour",
    "Escaping",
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
    "holds_back",
    "is_taken_away",
    "least_telling",
    "odds_to_beat",
    "rewarding_rooms",
    "sparing_partners",
    "suggestions_teach",
    "watches_the_clock",
    "ways_to_rooms",
]
