"""Draws a seat's menu: what to keep in mind, what there is to choose from, and what to type."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator

from rich.text import Text

import clue_core as clue
from clue_core import Action
from clue_drawing import mark_signs
from clue_seat import CardOption, Choice, Detour, Menu, SeatView
from clue_terminal.styles import GOLD, WARNING, Styles, flowed
from clue_terminal.typed import place_typed

_SIGNPOSTS = 5  # The most far rooms that are named after a roll.
_DETOURS = 3  # The same, by way of one kind of marked square.
_BEGUN_BY = {"out": "eliminated", "misses-turn": "turn_lost", "summoned": "summoned"}  # Events.
_ALARM = "!", f"bold {WARNING}"
_CONDITIONS = {"solved": ("★", f"bold {GOLD}"), "out": _ALARM, "guilty": _ALARM}


def reminders(styles: Styles, seat: SeatView, since: int, new: Container[str]) -> list[Text]:
    """Notices from before the turn `since`, conditions, and what the menu has to explain.

    What a power or a kept card does is told while it is among the `new`.
    """
    repeated = {_BEGUN_BY.get(condition.kind) for condition in seat.conditions}
    rows = [
        _flagged(styles, "!", line.brief, "bold")
        for line in seat.notices
        if line.turn < since and line.event.kind not in repeated
    ]
    for condition in seat.conditions:
        sign, style = _CONDITIONS.get(condition.kind, ("!", "bold"))
        rows.append(_flagged(styles, sign, condition.text, style))
    if menu := seat.menu:
        rows += [styles.sentence(why, "dim") for why in dict.fromkeys(menu.missing.values())]
        rows += landings(styles, seat)
        rows += [
            Text.assemble(styles.sentence(f"{it.option}  ", GOLD), styles.sentence(it.note))
            for it in menu.choices
            if it.note and (it.kind == "passage" or it.option in new)
        ]
        if menu.barred and any(choice.kind == "suggest" for choice in menu.choices):
            rows.append(styles.say("terminal.barred", cards=menu.barred))
    return rows


def landings(styles: Styles, seat: SeatView) -> Iterator[Text]:
    """What the moves in reach set off: those by a marked square, and those into some rooms."""
    menu = seat.menu
    assert menu
    for detour in menu.detours:
        yield _detour(styles, seat, detour)
    rooms = defaultdict(list)
    for room in (place for place in menu.moves if isinstance(place, str)):
        if note := seat.entering(room):
            rooms[note].append(room)
    for note, names in rooms.items():
        yield Text.assemble(styles.sentence(f"{', '.join(names)} → ", GOLD), styles.sentence(note))


def _detour(styles: Styles, seat: SeatView, detour: Detour) -> Text:
    """A mark, what it does, and the rooms that are worth reaching by way of it."""
    rows = seat.grid.rows
    far = [room for room in detour.towards if room not in rows or not rows[room].crossed_off]
    far = (far or list(detour.towards))[: 1 if detour.into else _DETOURS]
    told = [detour.text]
    if detour.into:
        told.append(styles.plain("terminal.detour.into", rooms=detour.into))
    if far:
        typed = f"{styles.verbs['move']} {detour.mark} {far[0]}"
        told.append(styles.plain("terminal.detour.towards", rooms=far, command=typed))
    sign = mark_signs(seat.ruleset)[detour.mark]
    return Text.assemble((f"{sign} ", f"bold {GOLD}"), styles.sentence(" ".join(told)))


def options(styles: Styles, seat: SeatView, width: int) -> list[Text]:
    """What there is to choose from, in the lines just above the commands."""
    menu = seat.menu
    assert menu
    kinds = {choice.kind for choice in menu.choices}
    if kinds & {"show", "choose"}:
        asked = seat.latest_suggestion if "show" in kinds else None
        question = styles.sentence(f"{asked.text} {menu.prompt}" if asked else menu.prompt, "bold")
        listed = (
            _by_kind(styles, menu, width) if menu.cards else numbered(styles, menu.choices, width)
        )
        return [question, *listed]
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
        "choose": styles.plain("terminal.form.show" if seat.menu.cards else "terminal.form.choose"),
    }
    for kind in ("passage", "use"):
        follows[kind] = "|".join(
            f"{it.option} (−{it.cost})" if it.cost else it.option or ""
            for it in choices
            if it.kind == kind
        )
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
        name = _as_noted(styles, it) if isinstance(it, CardOption) else _with_its_note(styles, it)
        items.append(Text.assemble((f"{number} ", "dim"), name))
    return flowed(items, width)


def _by_kind(styles: Styles, menu: Menu, width: int) -> list[Text]:
    """Options that are cards, each kind on rows of its own."""
    choices = {it.option: (number, it) for number, it in enumerate(menu.choices, 1)}
    own = all(it.standing == "yours" for pool in menu.cards.values() for it in pool)
    rows = []
    for category, pool in menu.cards.items():
        items = [Text(clue.printable(styles.words.noun(category)).upper(), "bold")]
        for option in pool:
            number, choice = choices[option.card]
            name = _with_its_note(styles, choice) if own else _as_noted(styles, option)
            items.append(Text.assemble((f"{number} ", "dim"), name))
        first, *more = flowed(items, width - 2)
        rows += [first, *(Text("  ") + row for row in more)]
    return rows


def _with_its_note(styles: Styles, choice: Choice) -> Text:
    note = f" ({clue.printable(choice.note)})" if choice.note else ""
    return Text.assemble(styles.sentence(choice.option or ""), (note, "dim"))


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
