"""What can be wrong with a ruleset whose values each have the right type."""

from clue_core.fault import Fault

# Finding the layers.
NO_RULESET = Fault(
    "ruleset-not-found",
    "there is no file or shipped ruleset {name:quoted}.{meant:hint}",
    advice=" `clue rulesets` lists those.",
)
NO_SUFFIX = Fault("ruleset-lacks-suffix", "there is no file {name:quoted}.{meant:hint}")
NAMES_A_PLUGIN = Fault(
    "ruleset-names-plugin",
    "{name:quoted} is a plugin: switch it on with --set 'plugins.{name}={{}}'",
)
PYTHON_FILE = Fault("ruleset-is-python", "is not a ruleset: a plugin is given with --plugin")
TOO_MANY_LAYERS = Fault("too-many-layers", "is past the limit of {limit} layers")
EXTENDS_CYCLE = Fault("extends-cycle", "extends makes a cycle: {cycle}")
EXTENDS_TOO_DEEP = Fault("extends-too-deep", "extends goes deeper than the limit of {limit} files")
EXTENDS_FROM_ZIP = Fault("extends-from-zip", "a ruleset in a zip can extend only a shipped one")
BAD_SETTING = Fault("setting-malformed", "expected KEY=VALUE, such as disproval.show=all")
NO_SUCH_PLACE = Fault(
    "setting-place-unknown",
    "{path:dotted} has no place {place}: it is a list of {count}, counted from 0",
)
NO_SUCH_LIST = Fault(
    "setting-list-unknown", "there is no {path:dotted}, so no list to reach into.{meant:hint}"
)

# An edition in a zip.
NOT_A_ZIP = Fault("zip-damaged", "is not a zip file, or a damaged one")
ZIP_TOO_MANY_FILES = Fault("zip-too-many-files", "holds more than the limit of {limit:,} files")
ZIP_TOO_LARGE = Fault("zip-too-large", "holds more than the limit of {megabytes} MB")
ZIP_PATH_LEAVES = Fault("zip-path-leaves", "has a path that leaves it: {name:quoted}")
ZIP_WITHOUT_RULESET = Fault(
    "zip-without-ruleset", "holds no rulesets: expected one. `clue export --out` makes such a zip."
)
ZIP_OF_RULESETS = Fault(
    "zip-several-rulesets",
    "holds {count} rulesets: expected one. `clue export --out` makes such a zip.",
)
ZIP_NOT_UNPACKED = Fault("zip-not-unpacked", "cannot be unpacked: {reason}")
ZIP_NOT_CACHED = Fault("zip-not-cached", "cannot be unpacked in {folder}: {reason}")

# Laying them over one another.
EMPTY_LAYER = Fault("layer-empty", "is empty, so it changes nothing", warning=True)
REMOVES_NOTHING = Fault(
    "removes-nothing", "{path:dotted} = false removes nothing.{meant:hint}", warning=True
)
TRANSLATES_NOTHING = Fault(
    "translates-nothing",
    "no rule, mark or label has the name or text {text:quoted}, so it is not translated."
    "{meant:hint}",
    warning=True,
)
BOARD_COMES_BACK = Fault(
    "board-comes-back", "board = false does nothing below {layer}: list it after that", warning=True
)
RENAME_DUPLICATE = Fault(
    "rename-duplicate", "rename makes {old} a duplicate of {new}: each card needs its own name"
)
UNKNOWN_NAME = Fault("name-unknown", "{path:dotted}: there is no {kind} {name:quoted}.{meant:hint}")
UNKNOWN_NAME_OR_WORD = Fault(
    "name-or-word-unknown",
    "{path:dotted}: there is no {kind} {name:quoted}.{meant:hint}"
    " The key also takes {words:quoted-or}.",
)
AMBIGUOUS_NAME = Fault(
    "name-ambiguous", "{path:dotted}: {name:quoted} could be {names:or}. Say which."
)
STOPPED = Fault("too-many-problems", "stopped after {limit} problems")
NEWER_FORMAT = Fault(
    "format-newer", "format {format} needs a newer clue-engine: this reads {known}"
)
PLUGIN_UNUSABLE = Fault("plugin-unusable", "{reason}", also=["plugin"])
OPTIONS_REFUSED = Fault("plugin-refuses-options", "plugins.{plugin}: {reason}")

# Cards and players.
TOO_MANY_CARDS = Fault("too-many-cards", "there are {count} cards: the limit is {limit}")
CATEGORY_TAKEN = Fault("category-taken", "{name:quoted} is taken: give the category another name")
UNKNOWN_CATEGORY = Fault(
    "category-unknown", "cards.order has {name:quoted}, which is no further category.{meant:hint}"
)
EMPTY_CATEGORY = Fault(
    "category-empty", "there are no {category}: each category needs a card for the envelope"
)
DUPLICATE_CARD = Fault(
    "card-duplicate", "{card:quoted} is a duplicate of {other:quoted}: each card needs its own name"
)
ALIAS_TAKEN = Fault(
    "alias-taken", "the alias {alias:quoted} already means {other:quoted}: remove or change it"
)
SUSPECT_RESERVED = Fault(
    "suspect-name-reserved", "a suspect cannot be called {name:quoted}: notebooks use that"
)
DETECTIVE_TAKEN = Fault(
    "detective-name-taken",
    "the name {name:quoted} is taken: a detective is no card, room or other player",
)
DUPLICATE_ROOM = Fault(
    "room-duplicate",
    "the room {room:quoted} is a duplicate of the card {card:quoted}: give it its own name",
)
CURLY_QUOTES = Fault(
    "names-joined-by-curly-quotes",
    '{name:quoted} is read as one name, since its quotes are curly: type straight ones, "',
    warning=True,
)
MAX_BELOW_MIN = Fault(
    "max-players-below-min", "setup.max_players is too few for {least} players (setup.min_players)"
)
TOO_FEW_SUSPECTS = Fault(
    "too-few-suspects",
    "{count:count of suspect} are too few for {least} players (setup.min_players)",
)
TOO_FEW_DETECTIVES = Fault(
    "too-few-detectives",
    "{count:count of detective} are too few for {least} players (setup.min_players)",
)
TOO_FEW_CARDS = Fault(
    "too-few-cards",
    "too few cards: {count} left to deal to {least} players (setup.min_players). Add cards.",
)
TOO_MANY_ASIDE = Fault(
    "too-many-aside", "setup.set_aside is {count}, and only {most} cards are not in the envelope"
)
TOO_MANY_DUMMIES = Fault(
    "too-many-dummies",
    "setup.dummies is {count}, which leaves nobody to play: this game has room for {most}",
)
TOO_MANY_TEAMS = Fault(
    "too-many-teams", "setup.teams is {count}, and at most {most} can play: each team needs one"
)

# Rules of play.
ROLL_TOO_HIGH = Fault("roll-too-high", "movement.dice can roll {roll}: the limit is {limit}")
NOWHERE_TO_ACCUSE = Fault(
    "nowhere-to-accuse", 'accusation.where is empty: name a room, or "anywhere"'
)
NEEDS_BOARD = Fault(
    "key-needs-board", "{path:dotted} does nothing in a game with no board", warning=True
)
CHOOSER_IDLE = Fault(
    "chooser-needs-one-card",
    'disproval.chooser does nothing with disproval.show = "all", since no card is picked',
    warning=True,
)
PARTNERS_WITHOUT_TEAMS = Fault(
    "partners-without-teams",
    "setup.partners_see does nothing in a game with no teams: set setup.teams",
    warning=True,
)
NO_WAY_TO_LEARN = Fault(
    "no-way-to-learn",
    "nobody suggests and no rule shows a card, so players can only guess. Add a rule that does.",
    warning=True,
)
POINTS_UNCOUNTED = Fault(
    "points-uncounted", "ending.most is {counter:quoted}, and this game has no such counter"
)
ASIDE_NEVER_SHOWN = Fault(
    "aside-never-shown",
    "cards are set aside and no rule shows them, so nobody can be sure of the envelope."
    " Add a rule that does: `clue plugins` lists some.",
    warning=True,
)

# Words.
UNKNOWN_WORD = Fault(
    "word-unknown", "words.{word} is not a known key.{meant:hint}", advice=" It takes {known:and}."
)
UNKNOWN_CLAIM_SLOT = Fault(
    "claim-slot-unknown", "words.suggestion has {slot:quoted}: expected {known:or}"
)
UNKNOWN_SENTENCE = Fault(
    "sentence-unknown",
    "there is no sentence {id:quoted}.{meant:hint}",
    advice=" `clue show --sentences` lists them.",
)
RETIRED_SENTENCE = Fault(
    "sentence-retired",
    "the sentence {id:quoted} is retired, so this wording is not used. Delete it.",
    warning=True,
)
REPLACED_SENTENCE = Fault(
    "sentence-replaced",
    "the sentence {id:quoted} is retired, so this wording is not used."
    " Reword {successor:quoted} instead.",
    warning=True,
)
UNFILLED_SLOT = Fault(
    "sentence-slot-unknown",
    "the sentence {id} has {slot}, which nothing fills."
    " It takes {known:and}, and the forms {forms:and}.",
)
OVERUSED_SLOT = Fault(
    "sentence-slot-overused",
    "the sentence {id:quoted} has {slot} {count} times: the limit is {limit}",
)

# Pictures and the font: `kind` says which.
FILE_OUTSIDE = Fault(
    "file-outside-folder",
    "the {kind} {name:quoted} is outside the ruleset's folder: move it inside",
)
FILE_MISSING = Fault(
    "file-missing", "the {kind} {name:quoted} is missing, so it is left out", warning=True
)
FILE_MISSING_BACKSLASH = Fault(
    "file-missing-backslash",
    "the {kind} {name:quoted} is missing, so it is left out."
    " Between double quotes, \\ starts a code: write the path with /",
    warning=True,
)

# The board. A `cell` is a row and a column, and a `place` is a cell or a room.
NO_BOARD = Fault(
    "board-empty",
    'there is no board: draw board.grid, add extends = "classic", or set board = false at the top',
)
BOARD_TOO_LARGE = Fault(
    "board-too-large", "board.grid is larger than the limit of {limit} rows by {limit} columns"
)
UNKNOWN_LETTER = Fault(
    "grid-letter-unknown",
    "{sign:quoted} at {cell:place} means nothing: give it a room in board.rooms",
)
UNKNOWN_SIGN = Fault(
    "grid-sign-unknown", "{sign:quoted} at {cell:place} means nothing: use . # ^ v < > ? or 1 to 9"
)
DOOR_TO_NOTHING = Fault("door-to-nothing", "the door at {cell:place} points at nothing, not a room")
DOOR_TO_CORRIDOR = Fault(
    "door-to-corridor", "the door at {cell:place} points at a corridor, not a room"
)
NO_CORRIDOR = Fault("square-not-corridor", "{path:dotted} has {cell:place}, which is no corridor")
NO_SUCH_ROOM = Fault("room-not-listed", "{path:dotted} has {room}, which is not in board.rooms")
JOINED_TO_ITSELF = Fault("joined-to-itself", "{path:dotted} joins {place:place} to itself")
LABEL_OUTSIDE = Fault(
    "label-outside-grid", "the label {text:quoted} is at {cell:place}, which is outside the grid"
)
ROOM_WITHOUT_LETTER = Fault(
    "room-off-board", "{room} is off the board: give it a letter in board.rooms, and draw it"
)
ROOM_NOT_DRAWN = Fault("room-not-drawn", "{room} is off the board: the grid has no {letter}")
ROOM_UNREACHABLE = Fault(
    "room-unreachable",
    "{room} is unreachable: give it a door (^ v < >) that the corridor leads to",
    also=["cell"],
)
NO_START = Fault(
    "start-missing", "{player} has no start: draw a {digit} in board.grid, or add to board.starts"
)
NO_START_PAST_NINE = Fault("start-not-listed", "{player} has no start: add to board.starts")
START_TWICE = Fault("start-drawn-twice", "start {digit} is drawn again at {cell:place}: keep one")
SHARED_START = Fault(
    "start-shared", "{players:and} both start at {cell:place}: a square holds one token"
)
START_CUT_OFF = Fault(
    "start-cut-off",
    "{player} starts at {place:place}, where the rooms are unreachable: join it to the corridor",
)
