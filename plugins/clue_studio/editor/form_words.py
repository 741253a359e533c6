"""What the forms call each step, trigger, key and choice, for somebody who has never programmed.

`tests/project/test_recipes.py` fails if one is missing. A stranger's plugin needs none: its keys
are shown by their names, with their descriptions.
"""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from clue_core import SWITCHES, KeyPath

# The menus of steps and triggers, by heading and then by verb. The first is that of a new one.
STEP_MENU = {
    "Finding out": {
        "see": "Look at a card",
        "name": "Name a card, which its holder shows to all",
        "ask": "Ask for any cards",
        "show": "Show a certain card",
        "show-card": "Show everyone a card of their choice",
        "show-hand": "Show everyone their whole hand",
        "decline": "Refuse to answer",
    },
    "Cards that change hands": {
        "give": "Give a card away",
        "take": "Take a card at random",
        "swap": "Swap a card",
        "deal-out": "Deal their hand out to the others",
    },
    "Moving": {
        "go": "Go straight to a room",
        "steps": "Add to the roll, or take from it",
        "reroll": "Roll again",
        "move-again": "Move once more",
        "stay": "Refuse to be fetched",
        "shut": "Shut doors",
        "open": "Open doors",
        "switch": "Shut open doors, and open shut ones",
    },
    "Turns": {
        "suggest": "Make one more suggestion",
        "extra-turn": "Take another turn",
        "miss-turn": "Miss the next turn",
    },
    "Points and decks": {
        "add": "Gain or lose points",
        "draw": "Draw a card from a deck",
        "put-back": "Shuffle this card back into its deck",
        "remove": "Take this card out of the game",
    },
    "Winning and losing": {
        "win": "Win the game",
        "out": "Be out of the game",
        "end": "End the game, and count any points",
        "all-lose": "End the game, with no winner",
    },
    "Other": {
        "say": "Read out a line",
        "choose": "Choose one of several things",
        "do": "Do several steps as one",
    },
}
TRIGGER_MENU = {
    "Turns": {
        "turn": "A player's turn begins",
        "setup": "The game begins (once)",
        "start": "The game begins (for each player)",
    },
    "Dice": {
        "doubles": "A player rolls a double",
        "die": "A player rolls a certain number on a die",
        "face": "An extra die shows a certain face",
    },
    "Moving": {
        "enter": "A player enters a room",
        "land": "A player stops on a marked square",
        "pass": "A player passes a marked square, or stops on it",
        "passage": "A player takes a secret passage",
        "summoned": "A player is fetched by a suggestion",
    },
    "Suggesting and accusing": {
        "disproved": "A player suggests, and is shown a card",
        "undisproved": "A player suggests, and nobody shows a card",
        "wrong-accusation": "A player accuses wrongly",
        "right-accusation": "A player accuses rightly",
    },
    "Points": {"zero": "A counter falls to 0"},
}

_PLAYERS = {
    "me": "The player",
    "next": "The player on their left",
    "previous": "The player on their right",
    "chosen-rival": "A rival of their choice",
    "rivals": "All their rivals",
    "everyone": "Everyone",
    "here": "Every rival in the same room",
    "partners": "Their partners",
    "aside": "The cards that lie face down",
    "last-shown": "Whoever last showed one (the same card)",
}
_ROOMS = {"any": "Any room", "last-room": "The last room in the cast"}
_PICKS = {"random": "One at random", "holder": "Its holder chooses"}


class Words(NamedTuple):
    """One key on a form. The label of a tick is its whole sentence.

    That of a step's or a trigger's own key goes on from its line of the menu, and may be empty.
    """

    label: str
    help: str = ""
    choices: Mapping[Any, str] = MappingProxyType({})
    open_choice: str = ""  # What a menu calls a list or a table that is filled in beside it.
    none: str = ""  # What a list with nothing ticked stands for.
    menu: Mapping[str, Mapping[str, str]] = MappingProxyType({})


# By class and key. A class has the words of its base classes too.
KEYS = {
    # Steps.
    "Step.who": Words("Who does it", choices=_PLAYERS),
    "SeeStep.see": Words("held by", choices=_PLAYERS),
    "SeeStep.pick": Words("Which card", choices=_PICKS),
    "ShowStep.show": Words(""),
    "ShowStep.to": Words("Shown only to"),
    "NameStep.name": Words("", choices={"any": "Any card"}),
    "AskStep.ask": Words("from", choices=_PLAYERS),
    "AskStep.cards": Words("How many cards"),
    "AskStep.naming": Words("Always asks for"),
    "GiveStep.give": Words("to", choices=_PLAYERS),
    "GiveStep.pick": Words("Which card", choices=_PICKS),
    "GiveStep.card": Words("A certain card"),
    "TakeStep.take": Words("from", choices=_PLAYERS),
    "SwapStep.swap": Words("with", choices=_PLAYERS),
    "GoStep.go": Words(
        "", choices={"any-room": "A room of their choice", "start": "Where they started"}
    ),
    "StepsStep.steps": Words("squares (below 0 takes away)"),
    "DrawStep.draw": Words(""),
    "AddStep.add": Words("how many (below 0 is a loss)"),
    "ShutStep.shut": Words("those of", open_choice="One corridor square…"),
    "OpenStep.open": Words("those of", open_choice="One corridor square…"),
    "SwitchStep.switch": Words("those of", open_choice="One corridor square…"),
    "SayStep.say": Words(""),
    "ChooseStep.choose": Words("", menu=STEP_MENU),
    "DoStep.do": Words("", menu=STEP_MENU),
    # Triggers.
    "OnDie.die": Words(""),
    "OnFace.face": Words(""),
    "OnLand.land": Words("marked"),
    "OnPass.pass": Words("marked"),
    "OnEnter.enter": Words("", choices=_ROOMS),
    "OnZero.zero": Words(""),
    # Conditions.
    "Conditional.if": Words("Only if"),
    "Conditional.unless": Words("Unless"),
    "Condition.in": Words("The player is in", choices=_ROOMS),
    "Condition.player": Words("The player is one of"),
    "Condition.holds": Words("The player has the kept card"),
    "Condition.at_least": Words("The round or a counter is at least"),
    "Condition.at_most": Words("The round or a counter is at most"),
    "Condition.guilty": Words(
        "The player's character is", choices={True: "The culprit", False: "Innocent"}
    ),
    "Condition.last": Words(
        "This card is",
        choices={True: "The last of its kind in the pile", False: "Not the last of its kind"},
    ),
    # Powers, decks, rules, counters and dice.
    "Layer.powers": Words("Powers", "What a player may do beyond the usual, once a turn at most."),
    "Layer.decks": Words("Decks", "Extra cards, which are read out at once or kept for later."),
    "Layer.rules": Words("Rules", "What happens by itself, such as when somebody rolls a double."),
    "Layer.counters": Words("Counters", "Points, coins, lives or hours, which everyone can see."),
    "Layer.dice": Words("Extra dice", "They are thrown with every roll, and a rule says what for."),
    "Script.do": Words("What happens", menu=STEP_MENU),
    "Script.text": Words("A line to read out"),
    "Rule.on": Words("When it happens", menu=TRIGGER_MENU),
    "Usable.when": Words(
        "When it may be used",
        choices={
            "any": "At any time in their turn",
            "before-roll": "Before they roll",
            "after-roll": "After they roll, before they move",
            "after-move": "After they move",
            "after-suggestion": "After they suggest",
            "asked": "When they are about to answer somebody",
            "summoned": "When they are about to be fetched",
        },
    ),
    "Usable.cost": Words("What it costs"),
    "Usable.picture": Words("Picture"),
    "Power.player": Words("Who has it", none="Everyone"),
    "Power.uses": Words("Uses in a game", "For each player. Leave it empty for no limit."),
    "Deck.deal": Words("Dealt to each player", "So many of its cards, as the game begins."),
    "Deck.cards": Words("Cards"),
    "DeckCard.count": Words("How many in the deck"),
    "DeckCard.keep": Words("It is kept face down, to be used later."),
    "DeckCard.spent": Words("It is discarded once its holder has had to show it for a rule."),
    "Counter.start": Words("It starts at"),
    "Counter.shared": Words("The whole table shares it, in place of one for each player."),
    "Die.faces": Words("Its faces", "One line for each side. Leave a line empty for a blank side."),
    # The classic rules.
    "Layer.setup": Words("The deal and the seats"),
    "Setup.leftovers": Words(
        "Cards left over",
        "Those that would make some hands larger than others.",
        {
            "dealt": "Are dealt anyway",
            "face-up": "Are shown to everyone",
            "face-down": "Lie face down",
        },
    ),
    "Setup.set_aside": Words("Cards set aside", "So many lie face down, in nobody's hand."),
    "Setup.min_players": Words("Fewest players", "Hands that nobody plays count too."),
    "Setup.max_players": Words("Most players", "With 0, there may be one for each character."),
    "Setup.weapons": Words(
        "Weapons start", choices={"random": "In random rooms"}, open_choice="In these rooms…"
    ),
    "Setup.first": Words(
        "Who goes first",
        choices={"in-order": "Whoever is earliest in the cast", "random": "A random player"},
    ),
    "Setup.teams": Words(
        "Number of teams", "With 0, each plays alone. With 1, all win or lose together."
    ),
    "Setup.partners_see": Words(
        "Partners see",
        choices={"hands": "Each other's hands", "answers": "The cards that each is shown"},
    ),
    "Setup.dummies": Words(
        "Hands that nobody plays", "They only answer. With some, one person can play alone."
    ),
    "Ending.most": Words(
        "Winning on points",
        "However the game ends, whoever has the most of this counter wins. Add one under Counters.",
    ),
    "Layer.movement": Words("Moving"),
    "Movement.stay": Words("A player in a room may stay there."),
    "Movement.dice": Words(
        "The dice", "2d6 is two dice of six sides, 1d6+2 adds 2 to one die, and 9 is always 9."
    ),
    "Movement.exact": Words("A walk uses the whole roll, unless it enters a room."),
    "Movement.blocking": Words("Tokens cannot pass each other or share a square."),
    "Movement.reenter": Words("A player may leave a room and come back by another door."),
    "Movement.passages": Words("A secret passage may be taken instead of a roll."),
    "Movement.through_rooms": Words("A walk may go on through rooms, each counting as one step."),
    "Movement.exact_rooms": Words("A walk into a room must use the whole roll too."),
    "Layer.suggestion": Words("Suggesting"),
    "Suggestion.allowed": Words("Players make suggestions. If not, they need a rule to ask by."),
    "Suggestion.summon": Words("The suspect and the weapon are fetched to the room."),
    "Suggestion.again": Words(
        "Again in the same room",
        choices={
            "after-leaving": "After leaving it",
            "always": "On every turn",
            "after-another-room": "After a visit to another room",
        },
    ),
    "Suggestion.when_summoned": Words("A player who was fetched may suggest without moving."),
    "Layer.disproval": Words("Answering a suggestion"),
    "Disproval.direction": Words(
        "The asking goes", choices={"left": "To the left", "right": "To the right"}
    ),
    "Disproval.responders": Words(
        "Who shows", choices={"first": "Only the first who can", "everyone": "Everyone who can"}
    ),
    "Disproval.show": Words(
        "They show", choices={"one": "One card", "all": "Every card that matches"}
    ),
    "Disproval.chooser": Words(
        "Which card, of several",
        choices={"suggester": "The one that the suggester wants most", **_PICKS},
    ),
    "Disproval.seen_by": Words(
        "Who sees it", choices={"suggester": "Only the suggester", "everyone": "Everyone"}
    ),
    "Layer.accusation": Words("Accusing"),
    "Accusation.where": Words(
        "A player accuses from",
        choices={"anywhere": "Anywhere", "named-room": "The room that they name"},
        open_choice="One of these rooms…",
    ),
    "Accusation.wrong": Words(
        "If it is wrong",
        choices={
            "eliminated": "The accuser is out",
            "hand-shown": "The accuser is out, and shows their hand",
            "game-over": "The game ends",
        },
    ),
    "Accusation.last_player_wins": Words("The last player left wins at once."),
    "Layer.timer": Words("Limits on time"),
    "Timer.turn": Words("Seconds for a turn", "0 is no limit."),
    "Timer.suggestion": Words("Seconds to suggest", "Or to pick a card to show. 0 is no limit."),
    "Timer.rounds": Words("Rounds in a game", "The game ends after so many. 0 is no limit."),
    # The options of the rule plugins.
    "DeckOptions.face": Words("Draw on a roll of", "On the first die. With 0, no roll draws."),
    "DeckOptions.marks": Words("Stopping on a marked square draws a card."),
    "DeckOptions.cards": Words("The cards"),
    "EventCard.text": Words("It says"),
    "EventCard.count": Words("How many in the deck"),
    "EventCard.effect": Words(
        "What happens",
        choices={
            "see-card": "Look at a rival's card",
            "everyone-shows": "Everyone shows a card",
            "move-anywhere": "Go to any room",
            "extra-turn": "Take another turn",
            "miss-turn": "Miss the next turn",
            "clock": "Whoever draws the last of these is out",
            "nothing": "Nothing",
        },
    ),
    "Doubles.faces": Words("Doubles that count", "With none listed, they all do."),
    "HiddenCards.rooms": Words("Where they lie", none="The corner rooms"),
    "Patience.round": Words("First round to accuse in"),
    "RerollOptions.below": Words("Roll again below"),
    "SecondChance.lives": Words("Lives for each player"),
    "ShowSeen.revealed": Words("Cards seen outside a suggestion count too."),
}


# The classes whose keys lie in each table of named things, short of their base classes.
_CLASSES: dict[str | int, list[str]] = {
    "powers": ["Power"],
    "decks": ["DeckCard", "Deck"],
    "rules": ["Rule"],
    "counters": ["Counter"],
    "dice": ["Die"],
}


def words_for(table: type, key: str) -> Words | None:
    """The words of a class's key, if it has any."""
    return next(filter(None, (KEYS.get(f"{it.__name__}.{key}") for it in table.__mro__)), None)


def verb_label(verb: str) -> str:
    """A step as its menu has it."""
    return next((labels[verb] for labels in STEP_MENU.values() if verb in labels), verb)


def key_label(path: KeyPath) -> str | None:
    """A field as a message names it: one of the classic rules, or one within a power or a rule."""
    match [key for key in path if isinstance(key, str)]:
        case [table, key, *_] if table in SWITCHES:
            classes, whose = [table.title()], ""
        case ["decks", _, "cards", name, key, *_] | [_, name, key, *_] if path[0] in _CLASSES:
            classes, whose = [*_CLASSES[path[0]], "Usable", "Script", "Conditional"], f" of {name}"
        case _:
            return None
    words = next(filter(None, (KEYS.get(f"{it}.{key}") for it in classes)), None)
    return f"“{words.label.removesuffix('.')}”{whose}" if words else None


def setting_in_words(path: KeyPath, value: Any) -> str:
    """A key of the classic rules with its value, as the form has them: "The dice: 1d6"."""
    table, key = path
    words = KEYS[f"{str(table).title()}.{key}"]
    if isinstance(value, bool):
        told = ["yes" if value else "no"]
    else:
        items = value if isinstance(value, list | dict) else [value]
        told = [words.choices.get(it, str(it)) for it in items]
    return f"{words.label.removesuffix('.')}: {', '.join(told)}"
