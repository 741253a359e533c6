"""What can be typed: the list of commands with examples, and the names for Tab."""

from rich.table import Table
from rich.text import Text

from clue_assistant import Notes
from clue_core import ENVELOPE, BadName, matching_names
from clue_terminal.deduce.keywords import Keywords
from clue_terminal.deduce.shorthand import VERBS, Shorthand
from clue_terminal.typed import Unfinished

COMMANDS = (
    "grid",
    "best",
    "show",
    "why",
    "log",
    "change",
    "insert",
    "undo",
    "redo",
    "help",
    "quit",
)


def command_in(line: str, notes: Notes) -> str | None:
    """The command that a line starts with. A player called Best still gets their entries."""
    first, *rest = line.split() or [""]
    if len(rest) > 1 and matching_names(first, notes.players, notes.ruleset.aliases):
        return None
    return Keywords(notes.words).meaning(first, COMMANDS)


def help_table(notes: Notes, *, in_full: bool) -> Table:
    """Examples with the names of this very table, and then the commands.

    The first screen leaves out what only house rules need, to fit a small terminal.
    """
    say, word, deck = notes.words.say, Keywords(notes.words).usual, notes.ruleset.cards
    rivals = [_short(player, notes.players) for player in notes.players if player != notes.me]
    one, other, *_ = [*rivals, word("me")]
    named = [
        min((_short(it, deck.all) for it in cards), key=len) for cards in deck.categories.values()
    ]
    cards, card, asker = " ".join(named), named[1], word("me") if notes.me else other
    two = " ".join(named[:2])
    rows = {
        f"{one} {cards} {other}": say("deduce.help.suggested"),
        f"{asker} {cards} {one} {card}": say("deduce.help.shown"),
        f"{one} {cards} {word('nobody')}": say("deduce.help.nobody"),
        f"{one} {cards} {word('somebody')}": say("deduce.help.missed"),
        f"{one} {word('accused')} {cards}": say("deduce.help.accused"),
    }
    rarer = {
        f"{one} {cards} {other} {word('refused')} ...": say("deduce.help.refused"),
        f"{one} {word('asked')} {word('for')} {two} {other}": say("deduce.help.asked"),
        f"{one} {word('gave')} {card} {word('to')} {asker}": say("deduce.help.gave"),
        f"{one} {word('took')} ? {word('from')} {other}": say("deduce.help.took"),
        f"{one} {word('has')} {card}": say(
            "deduce.help.has", words=[word("lacks"), word("has_one_of")]
        ),
        f"{one} {word('showed')} {card} {word('to')} {asker}": say("deduce.help.showed"),
        f"{word('named')} {card} {one}": say("deduce.help.named", word=word("nobody")),
        f"{one} {word('out')}": say("deduce.help.out"),
    }
    after = {
        "best": f"[{notes.words.noun('rooms').upper()}]",
        "show": f"{one} {cards}",
        "why": card,
        "change": say("deduce.argument.line"),
        "insert": say("deduce.argument.line"),
        "undo": f"[{say('deduce.argument.line')}]",
    }
    if in_full or not notes.ruleset.suggestion.allowed:
        rows |= rarer
    rows |= {f"{word(it)} {after.get(it, '')}": say(f"deduce.help.{it}") for it in COMMANDS}
    table = Table.grid(padding=(0, 2))
    for typed, meaning in rows.items():
        table.add_row(Text(typed.strip(), "bold"), Text(meaning, "dim"))
    return table


def offers(before: str, notes: Notes) -> list[str]:
    """The names and words that may come next in a line."""
    deck, word, parts = notes.ruleset.cards, Keywords(notes.words).usual, before.split(None, 2)
    match command_in(before, notes):
        case "why":
            return list(deck.all)
        case "best":
            return list(deck.rooms)
        case "show":
            return list(deck.all if parts[1:] else notes.players)
        case "change" | "insert":
            return _entry_offers("".join(parts[2:]), notes) if parts[1:] else []
        case None:
            commands = [] if parts else [word(it) for it in COMMANDS]
            return _entry_offers(before, notes) + commands
    return []


def _entry_offers(before: str, notes: Notes) -> list[str]:
    word = Keywords(notes.words).usual
    if not before.strip():
        return [*notes.players, word(ENVELOPE), word("named")]
    try:
        entry = Shorthand(before, notes).entry()
    except Unfinished as end:
        verbs = VERBS if len(before.split()) == 1 else ()
        return [*end.expected, *map(word, verbs)]
    except BadName:
        return []
    if named := entry.get("suggested") or entry.get("asked"):
        everyone = notes.ruleset.disproval.responders == "everyone"
        if "disproved_by" not in entry:
            return []
        return [*named, word("refused"), *(notes.players if everyone else ())]
    if "showed" in entry:
        return [word("to"), *notes.players, *notes.ruleset.cards.all]
    return list(notes.ruleset.cards.all) if "player" in entry and "named" not in entry else []


def _short(name: str, names: tuple[str, ...]) -> str:
    """A name as someone in a hurry would type it."""
    word = name.split()[-1].lower()
    return word if matching_names(word, names) == [name] else name.lower()
