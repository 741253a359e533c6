"""Each kind of finding, by its code, in an author's terms and with the studio's own tools.

A wording may use any value of its `Fault`, in the forms of `Phrasing` and in some more: `field`
and `field-is` for a key path as the page labels it, `step` and `moment` as its menus do, and
`upload` for a picture or a font.
"""

from pathlib import PurePosixPath

from clue_core import KeyPath, Phrasing, Problem, quoted
from clue_studio.editor.form_words import KEYS, key_label, verb_label
from clue_studio.editor.uploads import without_digest

# These are about a file, or a part of one, that is mended as text, where the terminal's words fit.
AS_IN_THE_TERMINAL = {
    *("file-unreadable", "file-too-large", "file-not-utf-8", "file-utf-16", "file-rich-text"),
    *("file-not-toml", "file-too-deep", "value-too-deep", "too-many-problems", "format-newer"),
    *("key-unknown", "key-belongs-at-top", "key-belongs-in-table", "key-twice", "removes-nothing"),
    *("verb-unknown", "verb-takes-no-value", "verb-needs-value", "verbs-together"),
    *("path-backslash", "file-missing-backslash", "word-unknown", "rename-duplicate"),
    *("extends-cycle", "extends-too-deep", "extends-from-zip", "too-many-layers"),
    *("ruleset-lacks-suffix", "ruleset-is-python", "setting-malformed", "board-comes-back"),
    *("setting-place-unknown", "setting-list-unknown", "translates-nothing"),
    *("zip-damaged", "zip-too-many-files", "zip-too-large", "zip-path-leaves"),
    *("zip-not-unpacked", "zip-not-cached"),
    *("picture-unreadable", "picture-format-unknown", "picture-too-large"),
}

WORDS = {
    # The file.
    "layer-empty": "The file is empty, so it changes nothing.",
    "ruleset-not-found": "This edition is built on {name:quoted}, which is not here.{meant:hint}",
    "ruleset-names-plugin": "{name:quoted} is a house rule and no edition: tick it under Rules.",
    "zip-without-ruleset": "holds no edition. Choose a zip that the studio has exported.",
    "zip-several-rulesets": "holds {count} editions. Choose a zip that the studio has exported.",
    "sheet-other-encoding": "has letters that cannot be read. Under “Letters of the file”, "
    "choose the kind of computer that saved it, and press Start again.",
    "plugin-unusable": "The house rule {plugin:quoted} cannot be used: {reason}",
    "plugin-refuses-options": "The house rule {plugin:quoted} refuses these choices: {reason}",
    # Any field.
    "key-missing": "{path:field} is not filled in yet.",
    "verb-missing": "{path:field}: choose what happens.",
    "value-unexpected": "{path:field-is} {value}: expected {expected}.{meant:hint}",
    "value-unrecordable": "{path:field-is} {value}: expected text or an ordinary number.",
    "number-too-small": "{path:field-is} {value}: expected at least {least}.",
    "number-too-large": "{path:field-is} {value}: expected at most {most}.",
    "text-control-codes": "{path:field} has an invisible control code in it. Type it again.",
    "text-too-long": "{path:field} is too long: the limit is {limit:,} characters.",
    "too-many-items": "{path:field} has more than the limit of {limit:,} items.",
    "colour-unknown": "{path:field-is} {value}, which is no colour.{meant:hint}",
    "name-empty": "A name is empty. Type one.",
    "name-unknown": "{path:field}: there is no {kind} {name:quoted}.{meant:hint}",
    "name-or-word-unknown": "{path:field}: there is no {kind} {name:quoted}.{meant:hint}",
    "name-ambiguous": "{path:field}: {name:quoted} could be {names:or}. Choose one.",
    # The cast.
    "alias-taken": "The other name {alias:quoted} already means {other:quoted}. Change it.",
    "too-many-cards": "There are {count} cards, and the limit is {limit}. Remove some.",
    "too-few-cards": "Only {count:count of card} would be dealt to {least} players. Add cards.",
    "too-many-aside": "Only {most} cards are not in the envelope, so {count} cannot be set aside.",
    "too-many-dummies": "With {count} hands that nobody plays, there is no seat left for anybody. "
    "This edition has room for {most}.",
    "too-many-teams": "At most {most} can play, which is too few for {count} teams.",
    "too-few-suspects": "A game for {least} needs {least} suspects, and this one has {count}.",
    "too-few-detectives": "A game for {least} needs {least} detectives, and this one has {count}.",
    "max-players-below-min": "The most players cannot be fewer than the fewest, which is {least}.",
    "category-empty": "There are no {category}. Add at least one.",
    "category-taken": "{name:quoted} is taken. Give the category another name.",
    "category-unknown": "The order of the categories has {name:quoted}, which is not one of them."
    "{meant:hint}",
    "card-duplicate": "{card:quoted} is a duplicate of {other:quoted}. Rename one of them.",
    "room-duplicate": "The room {room:quoted} has the name of the card {card:quoted}. Rename one.",
    "suspect-name-reserved": "A suspect cannot be called {name:quoted}: notebooks use that.",
    "detective-name-taken": "The name {name:quoted} is taken. Give the detective another.",
    "names-joined-by-curly-quotes": "{name:quoted} is one card. If it should be several, "
    "remove it and add each by itself.",
    # The board.
    "board-empty": "The board is empty. Paint rooms and corridors, or generate a house.",
    "board-too-large": "The board is larger than the limit of {limit} by {limit} squares.",
    "grid-letter-unknown": "The square at {cell:place} belongs to no room. Paint it, or erase it.",
    "grid-sign-unknown": "The square at {cell:place} has {sign:quoted}, which means nothing. "
    "Paint it, or erase it.",
    "door-to-nothing": "This door leads into no room. Erase it, or paint one.",
    "door-to-corridor": "This door leads into no room. Erase it, or paint one.",
    "square-not-corridor": "The board's {path:field} include {cell:place}, which is no corridor. "
    "Paint a corridor there.",
    "room-not-listed": "The board's {path:field} include {room}, which is not on the board yet.",
    "joined-to-itself": "One of the board's {path:field} joins {place:place} to itself.",
    "label-outside-grid": "The label {text:quoted} stands outside the board.",
    "room-off-board": "{room} is not on the board yet.",
    "room-not-drawn": "{room} has no squares on the board.",
    "room-unreachable": "Nobody can get into {room}. Give it a door that can be reached.",
    "start-missing": "{player} has no place to start.",
    "start-not-listed": "{player} has no place to start.",
    "start-drawn-twice": "One character has a second start, at {cell:place}. Erase one.",
    "start-shared": "{players:and} start on the same square.",
    "start-cut-off": "{player} starts where no room can be reached.",
    # Pictures and the font.
    "file-missing": "The {kind} {name:upload} is missing, so it is left out.",
    "file-outside-folder": "The {kind} {name:upload} is outside the edition's folder. "
    "Choose it again, and a copy is kept inside.",
    "picture-left-out": "The picture {name:upload} is left out: {reason}.",
    "picture-too-small": "The picture {name:upload} is too small to print well: "
    "it has {width} by {height} pixels, and needs {across} by {down}.",
    "picture-stretched": "The picture {name:upload} will be stretched to fit the board: "
    "it has {width} by {height} pixels, and the board is shaped like {across} by {down}.",
    "too-many-cards-to-print": "The decks and powers have {count:,} cards. You can play with them, "
    "but no more than {limit} can be printed.",
    "font-unusable": "The font {name:upload} {reason}. Choose another.",
    "font-lacks-characters": "The font lacks {characters}, in {where}. "
    "It cannot be printed until you choose a font that has it, or the text is changed.",
    "print-not-checked": "Pictures and the font were not checked: {reason}",
    # Words.
    "claim-slot-unknown": "The wording of a suggestion has {slot}: expected {known:or}.",
    "sentence-unknown": "There is no sentence {id:quoted} to reword.{meant:hint}",
    "sentence-retired": "The game no longer says {id:quoted}, so your wording is not used.",
    "sentence-replaced": "The game no longer says {id:quoted}. Reword {successor:quoted} instead.",
    "sentence-slot-unknown": "The sentence {id:quoted} has {slot}, which nothing fills. "
    "It takes {known:and}, and the forms {forms:and}.",
    "sentence-slot-overused": "The sentence {id:quoted} has {slot} {count} times: "
    "the limit is {limit}.",
    # The classic rules, and house rules.
    "roll-too-high": "The dice can roll {roll}, and the limit is {limit}.",
    "nowhere-to-accuse": "Nobody can accuse. Choose a room to accuse from, or Anywhere.",
    "key-needs-board": "{path:field}: this choice does nothing in a game with no board.",
    "chooser-needs-one-card": "Every matching card is shown, so nobody picks one. "
    "Show one card, or leave the choice to the suggester.",
    "aside-never-shown": "Cards are set aside and no rule shows them, "
    "so nobody can be sure of the envelope. Add a rule that shows one.",
    "plugin-needs-board": "The house rule {plugin:quoted} does nothing in a game with no board.",
    "plugin-needs-one-card": "The house rule {plugin:quoted} does nothing "
    "while every matching card is shown.",
    "event-face-never-thrown": "No die of {dice} shows {face}, so no roll draws an event card.",
    "events-never-drawn": "Nothing draws an event card. Give the deck a face of the die, "
    "or put a ? on the board with the Mark tool.",
    "double-never-thrown": "The house rule for doubles never applies: {dice} has no such double.",
    "nothing-to-hide": "There are no cards to hide in rooms. Set some aside in the deal.",
    "hidden-out-of-reach": "Nobody can walk to {room} to see the cards that lie there.",
    "patience-outlasts-game": "Nobody may accuse before round {round}, "
    "but the game ends after round {rounds}.",
    # Dice, counters, decks, powers and rules.
    "too-many": "{count:,} {what} are more than the limit of {limit:,}.",
    "die-empty": "The die {die:quoted} has no faces. Add some.",
    "die-unused": "No rule waits for a face of the die {die:quoted}. Add one.",
    "face-unknown": "No die has the face {name:quoted}.{meant:hint} "
    "Put it among the faces of a die.",
    "counter-called-round": 'A counter cannot be called "round", which is the round of play.',
    "counter-unknown": "There is no counter {name:quoted}.{meant:hint} "
    "Add such a counter, or choose another.",
    "counter-unused": "Nothing uses the counter {counter:quoted}.{meant:hint}",
    "mark-unknown": "There is no mark {name:quoted}.{meant:hint} "
    "Put one on the board with the Mark tool.",
    "mark-unused": "Nothing uses the mark {mark:quoted}.{meant:hint} Add a rule for landing on it.",
    "deck-unknown": "There is no deck {name:quoted}.{meant:hint} "
    "Add such a deck, or choose another.",
    "deck-empty": "The deck {deck:quoted} has no cards.",
    "deck-never-drawn": "Nothing draws from the deck {deck:quoted}.",
    "deck-too-small": "The deck {deck:quoted} has {size:count of card}, "
    "too few to deal {deal} to each of {players} players.",
    "dealt-card-not-kept": "The deck {deck:quoted} is dealt, so all its cards must be kept ones. "
    "Tick that {card:quoted} is kept face down.",
    "kept-card-unknown": "There is no kept card {name:quoted}.{meant:hint} "
    "Add it to a deck, and tick that it is kept face down.",
    "only-for-kept-cards": "A cost, a moment of use and discarding are only for a card "
    "that is kept face down. Tick that it is.",
    "kept-for-nothing": "{part} is kept for nothing. Say what happens, or have a rule ask for it.",
    "namesakes": "A player cannot tell {parts:and} apart by name. Rename one.",
    "name-is-a-word": "The name {name:quoted} also means something in rules, cards and powers. "
    "Write it {capitalised:quoted}, or use another.",
    "too-many-steps": "It has more than the limit of {limit} steps.",
    "steps-too-deep": "Steps lie more than {limit} deep inside one another.",
    "cost-out-of-range": "A cost is from 0 to {limit:,}.",
    "step-needs-card": "{verb:step} is about a card, so only a deck's cards can do it.",
    "step-needs-board": "{verb:step} does nothing in a game with no board.",
    "step-needs-turn": "{verb:step} does nothing before the first turn. "
    "Have it happen on a turn, only if the round is at most 1.",
    "step-needs-moment": "{verb:step} is only for a power or a kept card "
    "that may be used {when:moment}.",
    "no-partners": "Nobody has a partner, since this game has no teams.",
    "guilt-needs-choice": "Only a power or a kept card may depend on who is guilty. "
    "Anything else would give the player away.",
    "last-needs-card": "Only a deck's cards can depend on being the last of their kind.",
    "nothing-aside-to-take": "There is no card to take, since none is set aside in the deal.",
    "points-are-shared": "The counter {counter:quoted} is the whole table's, "
    "so nobody can have the most of it. Choose one that each player has.",
    "points-uncounted": "Whoever has the most {counter:quoted} wins, but there is no such counter. "
    "Add it, or choose another.",
    "threshold-never-reached": "{part} waits for {counter} to reach {least}, "
    "but it never gets above {most}. Lower the number, or add cards that raise it.",
    "moment-never-comes": "{part} can never be used: {reason}.",
    "nothing-to-learn": "Nobody suggests and no rule shows a card, so players can only guess. "
    "Add a rule that asks for cards.",
    "no-way-to-learn": "Nobody suggests and there are no rules, so players can only guess. "
    "Add a rule that asks for cards.",
    "partners-without-teams": "Nobody has a partner, since this game has no teams.",
    "door-not-named": "{verb:step} names no door. Choose a room or a square.",
    "door-unknown": "There is no door to {verb} at {place:place}. "
    "Add one with the Door tool, or name another in the step.",
    "door-misplaced": "There is no door to {verb} at {place:place}. "
    "Name another in the step: the nearest is at {near:place}.",
    "nobody-picks": "Nobody picks the card that is seen here. Remove “Which card”.",
    "nothing-aside-to-see": "There is no card to see, since none is set aside in the deal.",
    "add-empty": "Choose a counter to add to.",
    "add-too-large": "A counter changes by at most {limit:,} at a time.",
    "choices-out-of-range": "A choice needs from 1 to {limit} things to choose from.",
    "choices-alike": "Two things to choose from have the same name. Rename one.",
    "rule-needs-board": "{part} can never happen, since this game has no board.",
    "rule-never-fires": "{part} can never happen: {reason}.",
    "power-without-uses": "{part} can never be used, since it has 0 uses.",
    "cost-never-met": "{part} can never be paid for: "
    "it costs {amount} {counter}, which is never above {most}.",
    "unless-always-holds": "{part} can never {verb}: its Unless holds whenever it would.",
    "condition-never-met": "{part} can never {verb}: {reason}.",
    "no-dice-to-reroll": "{part} has no dice to reroll. Have it used after the roll.",
    "does-nothing": "{part} does nothing. Say what happens.",
    "aside-never-seen": "Cards are set aside and no rule shows them, "
    "so nobody can be sure of the envelope. Add a rule that shows one.",
    "rooms-sealed": "{part} shuts {rooms:and} off for good: nothing opens the way again.",
    "turn-never-comes": "{part} keeps the next player from playing for ever. Add an Only if.",
    "sets-itself-off": "{part} sets itself off {until}. Add an Only if.",
    "set-each-other-off": "{parts:and} set each other off {until}. Add an Only if.",
}


def worded(problem: Problem, card: str | None = None) -> str:
    """A problem in the studio's words, or else in its own. `card` is the one that it is about."""
    if problem.code not in WORDS:
        return problem.message

    def upload(name: str) -> str:
        return f"of {card}" if card else quoted(_as_uploaded(name))

    phrasing = Phrasing(
        {
            "field": _field,
            "field-is": _field_and_verb,
            "step": _step,
            "moment": _moment,
            "upload": upload,
        }
    )
    text = phrasing.vformat(WORDS[problem.code], (), problem.values)
    if part := problem.values.get("within"):
        return f"{part}: {text[:1].lower()}{text[1:]}"
    return text


def _field(path: KeyPath) -> str:
    """The top table is left out, since the pane stands for it."""
    if label := key_label(path):
        return label
    names = [key.replace("_", " ") for key in path if isinstance(key, str)]
    return ", ".join(names[1:] or names)


def _step(verb: str) -> str:
    return f"The step “{verb_label(verb)}”"


def _moment(when: str) -> str:
    return f"“{KEYS['Usable.when'].choices.get(when, when)}”"


def _field_and_verb(path: KeyPath) -> str:
    return f"{_field(path)} {'has' if path and isinstance(path[-1], int) else 'is'}"


def _as_uploaded(name: str) -> str:
    stem = PurePosixPath(name).stem
    return name if without_digest(stem) == stem else without_digest(stem)
