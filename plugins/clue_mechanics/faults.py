"""What can be wrong with dice, counters, decks, powers and rules.

A `part` is a rule, a card or a power as a sentence names it: `the rule "Storm"`.
"""

from clue_core import Fault

# The tables as a whole.
TOO_MANY = Fault("too-many", "{count:,} {what} are more than the limit of {limit:,}")
EMPTY_DIE = Fault("die-empty", "the die {die:quoted} has no faces")
COUNTER_CALLED_ROUND = Fault(
    "counter-called-round",
    'a counter cannot be called "round", which conditions read as the round of play',
)
DEALT_CARD_NOT_KEPT = Fault(
    "dealt-card-not-kept",
    "the deck {deck:quoted} is dealt, so all its cards must be kept ones:"
    " give {card:quoted} keep = true",
)
POINTS_ARE_SHARED = Fault(
    "points-are-shared",
    "ending.most is {counter:quoted}, which is the whole table's: name a counter of each player",
)
NAMESAKES = Fault("namesakes", "a player cannot tell {parts:and} apart by name: rename one")
NAME_IS_A_WORD = Fault(
    "name-is-a-word",
    "the name {name:quoted} is also a word in the steps of rules, cards and powers:"
    " write it {capitalised:quoted}, or use another",
)

# Inside one part, which `checks.py` puts before the message, and among the values as `within`.
UNKNOWN_DECK = Fault(
    "deck-unknown",
    "there is no deck {name:quoted}.{meant:hint}",
    advice=" Define it as [decks.NAME].",
)
UNKNOWN_COUNTER = Fault(
    "counter-unknown",
    "there is no counter {name:quoted}.{meant:hint}",
    advice=" Define it as [counters.NAME].",
)
UNKNOWN_MARK = Fault(
    "mark-unknown",
    "there is no mark {name:quoted}.{meant:hint}",
    advice=" Give its squares in board.marks, or draw a ? in the grid.",
)
UNKNOWN_FACE = Fault(
    "face-unknown",
    "no die has the face {name:quoted}.{meant:hint}",
    advice=" Put it among the faces of a [dice.NAME].",
)
UNKNOWN_KEPT_CARD = Fault(
    "kept-card-unknown",
    "there is no kept card {name:quoted}.{meant:hint}",
    advice=" Define it in a deck, with keep = true.",
)
TOO_MANY_STEPS = Fault("too-many-steps", "it has more than the limit of {limit} steps")
STEPS_TOO_DEEP = Fault(
    "steps-too-deep", "groups and choices are nested past the limit of {limit} deep"
)
COST_OUT_OF_RANGE = Fault("cost-out-of-range", "a cost is from 0 to the limit of {limit:,}")
ONLY_FOR_KEPT_CARDS = Fault(
    "only-for-kept-cards", "{key} is for kept cards: add keep = true, or leave it out"
)
STEP_NEEDS_CARD = Fault(
    "step-needs-card", "{verb:quoted} is about a card, so only a deck's cards can do it"
)
STEP_NEEDS_BOARD = Fault(
    "step-needs-board", "{verb:quoted} does nothing in a game with no board", warning=True
)
STEP_NEEDS_TURN = Fault(
    "step-needs-turn",
    '{verb:quoted} does nothing before the first turn: use on = "turn" with if.at_most.round = 1',
    warning=True,
)
STEP_NEEDS_MOMENT = Fault(
    "step-needs-moment",
    "{verb:quoted} is only for a power or a kept card with when = {when:quoted}",
)
NO_PARTNERS = Fault(
    "no-partners", '"partners" finds nobody in a game with no teams: set setup.teams', warning=True
)
GUILT_NEEDS_CHOICE = Fault(
    "guilt-needs-choice",
    "only a power or a kept card may ask for guilty, so that not using one proves nothing",
)
LAST_NEEDS_CARD = Fault(
    "last-needs-card", "last is about a card, so only a deck's cards can ask it"
)
NOTHING_ASIDE_TO_TAKE = Fault(
    "nothing-aside-to-take",
    'take = "aside" finds no card, since none is set aside: set setup.set_aside',
    warning=True,
)
NO_DOOR_NAMED = Fault("door-not-named", "{verb} names no door: give a room, or [row, column]")
UNKNOWN_DOOR = Fault("door-unknown", "{verb} has {place:place}, which has no door.")
MISPLACED_DOOR = Fault(
    "door-misplaced", "{verb} has {place:place}, which has no door. Did you mean {near}?"
)
NOBODY_PICKS = Fault("nobody-picks", "nobody picks the card of see = {see:quoted}: leave pick out")
NOTHING_ASIDE = Fault(
    "nothing-aside-to-see",
    'see = "aside" finds no card, since none is set aside: set setup.set_aside',
    warning=True,
)
ADDS_NOTHING = Fault("add-empty", "add names no counter: write add = {{ COUNTER = 1 }}")
ADDS_TOO_MUCH = Fault("add-too-large", "add is past the limit of {limit:,} either way")
CHOICES_OUT_OF_RANGE = Fault(
    "choices-out-of-range", "choose needs from 1 to the limit of {limit} labels"
)
CHOICES_ALIKE = Fault("choices-alike", "choose has labels that a player cannot tell apart")

# Parts that never act.
RULE_NEEDS_BOARD = Fault("rule-needs-board", "{part} can never fire: {reason}", warning=True)
NEVER_FIRES = Fault("rule-never-fires", "{part} can never fire: {reason}", warning=True)
NO_USES = Fault("power-without-uses", "{part} can never be used: uses is 0", warning=True)
COST_NEVER_MET = Fault(
    "cost-never-met",
    "{part} can never be paid for: it costs {amount} {counter}, which is never above {most}",
    warning=True,
)
UNLESS_ALWAYS_HOLDS = Fault(
    "unless-always-holds",
    "{part} can never {verb}: its unless holds whenever it would",
    warning=True,
)
CONDITION_NEVER_MET = Fault(
    "condition-never-met", "{part} can never {verb}: {reason}", warning=True
)
THRESHOLD_NEVER_REACHED = Fault(
    "threshold-never-reached",
    "{part} waits for {counter} to reach {least}, and no game takes it above {most}",
    warning=True,
)
MOMENT_NEVER_COMES = Fault("moment-never-comes", "{part} can never be used: {reason}", warning=True)
NO_DICE_TO_REROLL = Fault(
    "no-dice-to-reroll", '{part} has no dice to reroll: use "after-roll"', warning=True
)
DOES_NOTHING = Fault(
    "does-nothing", "{part} does nothing: give it steps with do = [...]", warning=True
)
KEPT_FOR_NOTHING = Fault(
    "kept-for-nothing",
    "{part} is kept for nothing: it has no do, and no holds names it",
    warning=True,
)

# Supplies that are never used.
EMPTY_DECK = Fault("deck-empty", "the deck {deck:quoted} has no cards", warning=True)
DECK_NEVER_DRAWN = Fault(
    "deck-never-drawn",
    "nothing draws from the deck {deck:quoted}:"
    " give a rule that can fire the step {{ draw = {deck:quoted} }}",
    warning=True,
)
DECK_TOO_SMALL = Fault(
    "deck-too-small",
    "the deck {deck:quoted} has {size:count of card},"
    " too few to deal {deal} to each of {players} players",
    warning=True,
)
UNUSED_COUNTER = Fault(
    "counter-unused", "nothing uses the counter {counter:quoted}.{meant:hint}", warning=True
)
UNUSED_DIE = Fault("die-unused", "no rule fires on a face of the die {die:quoted}", warning=True)
UNUSED_MARK = Fault(
    "mark-unused",
    "nothing uses the mark {mark:quoted}.{meant:hint}",
    advice=" Give a rule on = {{ land = {mark:quoted} }}.",
    warning=True,
)

# Dead ends, and rings with no end.
ASIDE_NEVER_SEEN = Fault(
    "aside-never-seen",
    "cards are set aside and no rule shows them, so nobody can be sure of the envelope:"
    ' give a rule the step {{ see = "aside" }}',
    warning=True,
)
NOTHING_TO_LEARN = Fault(
    "nothing-to-learn",
    "nobody suggests and no rule shows a card, so players can only guess:"
    ' give a rule the step {{ ask = "rivals" }}',
    warning=True,
)
ROOMS_SEALED = Fault(
    "rooms-sealed",
    "{part} shuts {rooms:and} off for good: nothing opens the way again",
    warning=True,
)
TURN_NEVER_COMES = Fault(
    "turn-never-comes",
    "{part} keeps the next player from playing for ever: add an if or an unless",
    warning=True,
)
SETS_ITSELF_OFF = Fault(
    "sets-itself-off", "{part} sets itself off {until}: add an if or an unless", warning=True
)
SET_EACH_OTHER_OFF = Fault(
    "set-each-other-off",
    "{parts:and} set each other off {until}: add an if or an unless",
    warning=True,
)
