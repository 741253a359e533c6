"""The `mark` command: a person's own marks in their notebook."""

from clue_core import ENVELOPE, BadName, Card
from clue_seat import MARKS, SeatView
from clue_terminal.styles import Styles
from clue_terminal.typed import read_cards, read_name

SIGNS = (*MARKS, "clear")


def owners_by_name(styles: Styles, seat: SeatView) -> dict[str, str]:
    """Each way to name a column of the grid."""
    names = {styles.plain("terminal.typed.envelope"): ENVELOPE}
    names |= {heading: owner for owner, heading in seat.grid.headings.items() if owner != ENVELOPE}
    return names | {owner: owner for owner in seat.grid.owners}


def mark(styles: Styles, seat: SeatView, typed: str) -> str:
    """Carry out `mark`, and say what it did. With no player, a mark is about the envelope."""
    *names, last = typed.split() or [""]
    sign = styles.verbs.meant(last, SIGNS) if names else None
    card, owner = _card_and_owner(styles, seat, " ".join(names) if sign else typed)
    if sign == "clear":
        for column in [owner] if owner else seat.grid.owners:
            seat.mark(card, column, None)
        return styles.plain("terminal.mark.cleared", card=card)
    sign, owner = sign or ("no" if owner is None else "yes"), owner or ENVELOPE
    seat.mark(card, owner, sign)
    column = seat.grid.headings[owner]
    sentence = (
        "terminal.mark.crossed" if (owner, sign) == (ENVELOPE, "no") else "terminal.mark.done"
    )
    done = styles.plain(sentence, card=card, column=column, sign=styles.verbs[sign])
    known = seat.grid.rows[card].cells[owner].holds is not None
    return f"{done} {styles.plain('terminal.mark.known')}" if known else done


def _card_and_owner(styles: Styles, seat: SeatView, typed: str) -> tuple[Card, str | None]:
    """A suspect is a card and may be a player too, so it goes by order: the card comes first."""
    cards, owners, words = seat.ruleset.cards.all, owners_by_name(styles, seat), seat.words
    match read_cards(typed, dict.fromkeys([*cards, *owners]), words):
        case [card]:
            return read_name(card, cards, "card", words), None
        case [card, owner] if owner in owners:
            return read_name(card, cards, "card", words), owners[owner]
        case [owner, card] if owner in owners:
            return card, owners[owner]
        case [_, name]:
            players = [seat.name_of(player) for player in seat.notebook.players]
            raise BadName(styles.plain("terminal.mark.no_column", name=name, names=players))
    raise BadName(styles.plain("terminal.mark.usage"))
