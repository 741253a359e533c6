"""Draws a seat's menu: what to keep in mind, what there is to choose from, and what to type."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator

from rich.text import Text

import clue_core as clue
from clue_core import Action
from clue_seat import CardOption, Choice, Menu, SeatView
from clue_terminal.styles import GOLD, WARNING, Styles, flowed
from clue_terminal.typed import place_typed

_SIGNPOSTS = 5  # The most far rooms that are named after a roll.
_PLACES = 10  # The most places that are listed for one thing that moving there does.
_BEGUN_BY = {"out": "eliminated", "misses-turn": "turn_lost", "summoned": "summoned"}  # Events.
_CONDITIONS = {"solved": ("★", f"bold {GOLD}"), "out": ("!", f"bold {WARNING}")}


def reminders(styles: Styles, seat: SeatView, since: int, new: Container[str]) -> list[Text]:
    """Notices from before the turn `since`, conditions, and what the menu has to explain.

    What a power or a kept card does is told while it is among the `new`.
    """
    repeated = {_BEGUN_BY.get(condition.kind) for condition in seat.conditions}
    rows = [
        _flagged(styles, "!", line.text, "bold")
        for line in seat.notices
        if line.turn < since and line.event.kind not in repeated
    ]
    for condition in seat.conditions:
        sign, style = _CONDITIONS.get(condition.kind, ("!", "bold"))
        rows.append(_flagged(styles, sign, condition.text, style))
    if menu := seat.menu:
        rows += [styles.sentence(why, "dim") for why in dict.fromkeys(menu.missing.values())]
        rows += landings(styles, menu, _PLACES)
        rows += [
            Text.assemble(styles.sentence(f"{it.option}  ", GOLD), styles.sentence(it.note))
            for it in menu.choices
            if it.note and (it.kind == "passage" or it.option in new)
        ]
        if menu.barred and any(choice.kind == "suggest" for choice in menu.choices):
            rows.append(styles.say("terminal.barred", cards=menu.barred))
    return rows


def landings(styles: Styles, menu: Menu, most: int | None = None) -> Iterator[Text]:
    """The places in reach that set something off, grouped by what that is."""
    places = defaultdict(list)
    for landing in menu.moves.values():
        if landing.note:
            places[landing.note].append(place_typed(landing.place))
    for note, typed in places.items():
        listed = "  ".join(typed[:most])
        if most and len(typed) > most:
            listed += " …"
        yield Text.assemble(styles.sentence(f"{listed} → ", GOLD), styles.sentence(note))


def options(styles: Styles, seat: SeatView, width: int) -> list[Text]:
    """What there is to choose from, in the lines just above the commands."""
    menu = seat.menu
    assert menu
    kinds = {choice.kind for choice in menu.choices}
    if kinds & {"show", "choose"}:
        asked = seat.latest_suggestion if "show" in kinds else None
        question = styles.sentence(f"{asked.text} {menu.prompt}" if asked else menu.prompt, "bold")
        return [question, *numbered(styles, menu.choices, width)]
    if menu.moves:
        return list(_reach(styles, seat, menu, width))
    if "suggest" in kinds and styles.ruleset.disproval.ranked and not seat.solution:
        return [styles.say("terminal.order", "dim")]
    return []


def commands(styles: Styles, seat: SeatView, width: int) -> list[Text]:
    """The commands that answer the question, and the most useful of the others."""
    assert seat.menu
    choices, verbs = seat.menu.choices, styles.verbs
    pools = seat.card_options("suggest")
    nouns = (styles.words.noun(name) for name, pool in pools.items() if len(pool) > 1)
    follows = {
        "move": styles.plain("terminal.form.move"),
        "suggest": " ".join(nouns).upper(),
        "show": styles.plain("terminal.form.show"),
        "choose": styles.plain("terminal.form.choose"),
    }
    for kind in ("passage", "use"):
        follows[kind] = "|".join(it.option or "" for it in choices if it.kind == kind)
    kinds = ["move"] if seat.menu.moves else []
    kinds += [choice.kind for choice in choices]
    if seat.you in seat.notebook.eliminated:
        kinds.append("skip")
    items = [
        Text.assemble((verbs[kind], f"bold {GOLD}"), styles.sentence(f" {it}" if it else ""))
        for kind, it in {kind: follows.get(kind) for kind in kinds}.items()
    ]
    *rows, last = flowed(items, width, " · ")
    more = Text.assemble((" ".join(verbs[name] for name in ("notes", "hint", "help")), "dim"))
    return [*rows, *flowed([last, more], width, "   ")]


def as_typed(styles: Styles, action: Action) -> str:
    """The command that plays an action."""
    verb = styles.verbs[action.kind]
    match action:
        case clue.Move(to) | clue.Passage(to):
            return f"{verb} {place_typed(to)}"
        case clue.Suggest(cards) | clue.Accuse(cards):
            return f"{verb} {', '.join(cards)}"
        case clue.Show(option) | clue.Choose(option) | clue.Use(option):
            return f"{verb} {option}"
    return verb


def numbered(styles: Styles, listed: Iterable[Choice | CardOption], width: int) -> list[Text]:
    """Some options, each with what the notes say of it, or what it does."""
    items = []
    for number, it in enumerate(listed, 1):
        if isinstance(it, CardOption):
            name = _as_noted(styles, it)
        else:
            note = f" ({clue.printable(it.note)})" if it.note else ""
            name = Text.assemble(styles.sentence(it.option or ""), (note, "dim"))
        items.append(Text.assemble((f"{number} ", "dim"), name))
    return flowed(items, width)


def _flagged(styles: Styles, sign: str, text: str, style: str) -> Text:
    return Text.assemble((f"{sign} ", f"bold {GOLD}"), styles.sentence(text, style))


def _as_noted(styles: Styles, option: CardOption) -> Text:
    match option.standing:
        case "yours":
            return Text.assemble((f"{option.card} ({option.label})", "dim"))
        case "cleared":
            return Text.assemble((f"×{option.card}", "dim"))
    return styles.sentence(f"★{option.card}" if option.standing else option.card, "bold")


def _room(styles: Styles, seat: SeatView, room: str) -> Text:
    row = seat.grid.rows.get(room)
    if row and row.crossed_off:
        return Text.assemble((f"×{room}", "dim"))
    return styles.sentence(room, "bold")


def _reach(styles: Styles, seat: SeatView, menu: Menu, width: int) -> Iterator[Text]:
    comma, total = Text(", "), seat.dice and seat.dice.total
    near = [_room(styles, seat, place) for place in menu.moves if isinstance(place, str)]
    if near:
        reaches = styles.say("terminal.reach", "bold", total=total)
        squares = (
            f" {styles.plain('terminal.reach.or_square')}" if len(near) < len(menu.moves) else ""
        )
        yield Text.assemble(reaches, " ", comma.join(near), ".", (squares, "dim"))
    else:
        yield styles.say("terminal.reach.no_room", "bold", total=total)
    if menu.routes:
        yield _signposts(styles, seat, menu, width)


def _signposts(styles: Styles, seat: SeatView, menu: Menu, width: int) -> Text:
    """The far rooms that matter most and fit one row, the nearest first."""
    # A room that is crossed off is still a place to ask about suspects, if it is the closest.
    rows = seat.grid.rows
    wanted = [it for it in menu.routes if it.room == seat.goal] + [*menu.routes[:1]]
    wanted += [it for it in menu.routes if it.room not in rows or not rows[it.room].crossed_off]
    wanted = list(dict.fromkeys([*wanted, *menu.routes]))[:_SIGNPOSTS]
    far = {it: f" ({styles.plain('terminal.turns', count=it.turns)})" for it in wanted}
    while True:
        chosen = (it for it in menu.routes if it in wanted)
        listed = (Text.assemble(_room(styles, seat, it.room), (far[it], "dim")) for it in chosen)
        row = Text.assemble(styles.say("terminal.head_for", "dim"), " ", Text(", ").join(listed))
        if row.cell_len <= width or len(wanted) == 1:
            return row
        wanted.pop()
