"""Says what a person can do now, and what Enter alone would do."""

from collections.abc import Iterator, Sequence

from rich.columns import Columns
from rich.console import RenderableType
from rich.text import Text

from clue_core import (
    Accuse,
    Action,
    Choose,
    Move,
    Passage,
    Question,
    Rolled,
    Show,
    Suggest,
    listing,
)
from clue_terminal.styles import GOLD, Ink
from clue_terminal.typed import place_typed
from clue_terminal.viewer import Viewer

_SIGNPOSTS = 4  # The most far rooms that are named after a roll.


def situation(ink: Ink, viewer: Viewer, question: Question) -> Iterator[RenderableType]:
    """What there is to decide, in a line or two."""
    actions, notebook = question.actions, viewer.notebook
    if "choose" in actions:
        yield ink.sentence(question.text, "bold")
        yield numbered(ink, actions["choose"])
    elif "show" in actions:
        asked = notebook.suggestions[-1]
        sentence = ink.words.sentence(asked.cards)
        yield ink.sentence(f"{asked.player} suggests {sentence}. Which card do you show?", "bold")
        known = [card for card in actions["show"] if card in notebook.shown_to[asked.player]]
        yield numbered(ink, actions["show"])
        if known:
            yield Text(f"{asked.player} has already seen {listing(known)}.", "dim")
    elif "move" in actions:
        yield from _reach(ink, viewer, question)
    elif solution := viewer.solution():
        room = solution[2]
        go = "" if room in actions.get("accuse", ()) else _go(ink.ruleset.accusation.where, room)
        yield ink.sentence(
            f"★ Your notes prove it: {ink.words.sentence(solution)}.{go}", f"bold {GOLD}"
        )
    elif "suggest" in actions and ink.ruleset.disproval.ranked:
        yield Text("The order you type is the order you prefer to be shown the cards.", "dim")


def menu(ink: Ink, question: Question, may_skip: bool) -> Text:
    """The commands that answer a question, and the most useful of the others."""
    cards = ink.ruleset.cards
    one_room = len(question.actions.get("suggest", ())) == 1
    nouns = [ink.words.noun(c).upper() for c in cards.categories if c != "rooms" or not one_room]
    follows = {
        "move": "ROOM or ROW,COL",
        "passage": f"to the {listing(question.actions.get('passage', ()), 'or')}",
        "suggest": " ".join(nouns),
        "show": "CARD",
        "choose": "OPTION",
    }
    items = [
        Text.assemble(
            (verb, f"bold {GOLD}"), ink.sentence(f" {follows[verb]}") if verb in follows else ""
        )
        for verb in [*question.actions, *["skip"] * may_skip]
    ]
    return Text.assemble(Text(" · ").join(items), ("   notes hint help", "dim"))


def obvious(viewer: Viewer, question: Question) -> str:
    """The command for Enter alone: only where there is nothing to weigh, and nothing to lose."""
    actions = {kind: options for kind, options in question.actions.items() if kind != "accuse"}
    suggestions = viewer.notebook.suggestions
    close = suggestions and suggestions[-1].undisproved and suggestions[-1].player == viewer.you
    if "accuse" in question.actions and (viewer.solution() or (close and [*actions] == ["end"])):
        return ""
    match list(actions.items()):
        case [("move", _)]:
            return f"move {viewer.goal}" if viewer.goal else ""
        case [("show" | "choose" as kind, [only])]:
            return f"{kind} {only}"
        case [("end", _)]:
            return "end"
    if "suggest" in actions:
        return "suggest"
    return "roll" if "roll" in actions and "passage" not in actions else ""


def as_typed(action: Action) -> str:
    """The command that plays an action."""
    match action:
        case Move(to) | Passage(to):
            return f"{action.kind} {place_typed(to)}"
        case Suggest(cards) | Accuse(cards):
            return f"{action.kind} {', '.join(cards)}"
        case Show(option) | Choose(option):
            return f"{action.kind} {option}"
    return action.kind


def numbered(ink: Ink, options: Sequence[str], viewer: Viewer | None = None) -> Columns:
    """Some options. With a viewer they are cards, marked as that notebook has them."""
    items = []
    for number, option in enumerate(options, 1):
        name = _as_noted(ink, viewer, option) if viewer else ink.sentence(option)
        items.append(Text.assemble((f"{number} ", "dim"), name))
    return Columns(items, padding=(0, 2))


def _as_noted(ink: Ink, viewer: Viewer, name: str) -> Text:
    if name in viewer.notebook.hand:
        return Text.assemble((f"{name} (yours)", "dim"))
    if _crossed_off(ink, viewer, name):
        return Text.assemble((f"×{name}", "dim"))
    return ink.sentence(name, "bold")


def _crossed_off(ink: Ink, viewer: Viewer, name: str) -> bool:
    return name in ink.ruleset.cards.category_of and viewer.cleared(name)


def _go(where: str | tuple[str, ...], room: str) -> str:
    if where == "anywhere":
        return ""
    return f" Go to the {room if isinstance(where, str) else listing(where, 'or')} to accuse."


def _reach(ink: Ink, viewer: Viewer, question: Question) -> Iterator[Text]:
    layout, places = ink.ruleset.layout, question.destinations
    assert layout
    near = [_as_noted(ink, viewer, room) for room in places.rooms]
    steps = layout.steps_from(places)
    far = [room for room in layout.rooms if steps.get(room) and room != viewer.place]
    far.sort(key=steps.__getitem__)
    # A room that is crossed off is still a place to ask about suspects, if it is close.
    wanted = [room for room in far if room == viewer.goal] + far[:1]
    wanted += [room for room in far if not _crossed_off(ink, viewer, room)] + far
    wanted = list(dict.fromkeys(wanted))[:_SIGNPOSTS]
    signposts = [
        Text.assemble(_as_noted(ink, viewer, room), (f" +{steps[room]}", "dim"))
        for room in far
        if room in wanted
    ]
    comma = Text(", ")
    rolls = (line.event for line in reversed(viewer.story.lines) if isinstance(line.event, Rolled))
    roll = f"A roll of {sum(next(rolls).dice)} reaches"
    if near:
        cells = ", or a cell marked *" * bool(places.cells)
        yield Text.assemble((f"{roll}: ", "bold"), comma.join(near), (cells, "dim"))
    else:
        yield Text.assemble((f"{roll} no room,", "bold"), " only the cells marked *")
    if signposts:
        yield Text.assemble(
            ("Or head for: " if near else "Head for: ", "dim"), comma.join(signposts)
        )
