"""The small displays beside the board and the grid: the hand, the players and the suggestions."""

from collections.abc import Iterator

from rich.text import Text

from clue_core import printable
from clue_seat import Holding, PlayerView, SeatView
from clue_terminal.styles import GOLD, Styles, flowed


def title(styles: Styles, seat: SeatView, width: int) -> list[Text]:
    """The edition, and whose screen this is."""
    parts = [Text.assemble((printable(styles.ruleset.name), f"bold {GOLD}"))]
    if seat.you:
        you = styles.say("terminal.you_are", player=seat.you)
        parts.append(Text.assemble(styles.token(seat.you), " ", you))
    return flowed(parts, width)


def in_sight(styles: Styles, seat: SeatView, width: int) -> list[Text]:
    """What lies on the table, in few rows. Whatever an edition does not have takes no room."""
    lists = {
        "terminal.panel.hand": list(seat.hand),
        "terminal.panel.face_up": list(seat.notebook.knowledge.face_up),
        "terminal.panel.kept": [_counted(styles, card) for card in seat.kept],
        "terminal.panel.powers": [_counted(styles, it) for it in seat.powers if it.left != 0],
    }
    items = [_labelled(styles, label, ", ".join(names)) for label, names in lists.items() if names]
    return [*flowed(items, width), *standing(styles, seat, width)]


def standing(styles: Styles, seat: SeatView, width: int) -> list[Text]:
    """The round, the table's counters, and whatever sets one player apart from another."""
    shared = [it.label for it in (seat.rounds, *seat.shared_gauges) if it]
    items = [styles.sentence(label, "bold") for label in shared]
    items += filter(None, (_brief(styles, seat, player) for player in seat.players))
    return flowed(items, width)


def players(styles: Styles, seat: SeatView) -> Iterator[tuple[Text, Text]]:
    """Everyone, and what their powers and this person's kept cards do: each a lead and a text."""
    explained = set()  # A power that several have is explained once.
    for it in seat.players:
        facts = [styles.plain("terminal.player.cards", count=it.cards), *_facts(styles, it)]
        who = styles.sentence(f"{it.name} ({it.player})" if it.name else it.player, "bold")
        yield styles.token(it.player) + " ", Text.assemble(who, "  ", ", ".join(facts))
        for held in (*it.powers, *(seat.kept if it.player == seat.you else ())):
            text = Text.assemble((printable(_counted(styles, held)), GOLD))
            if (held.name, held.text) not in explained:
                explained.add((held.name, held.text))
                text += styles.sentence(f"  {held.text}")
            yield Text("   "), text
    if seat.shared_gauges:
        labels = ", ".join(gauge.label for gauge in seat.shared_gauges)
        yield Text(), _labelled(styles, "terminal.panel.shared", labels)
    gauges = [*seat.shared_gauges, *(gauge for it in seat.players for gauge in it.gauges)]
    for name, goal in {it.name: it.leads_to for it in gauges if it.leads_to}.items():
        yield Text.assemble((f"{printable(name)}  ", GOLD)), styles.sentence(goal)


def suggestions(styles: Styles, seat: SeatView) -> Iterator[tuple[Text, Text]]:
    """The turn of every suggestion and question, and its cards and answers."""
    for item in seat.suggestions:
        cards = ", ".join(item.cards)
        asked = styles.sentence(
            item.text if item.is_question else f"{seat.name_of(item.player)}: {cards}"
        )
        answers = f" — {printable(item.summary)}"
        yield Text.assemble((f"{item.turn:>3} ", "dim")), Text.assemble(asked, (answers, "dim"))


def _labelled(styles: Styles, label: str, items: str) -> Text:
    return Text.assemble((f"{styles.plain(label)} ", "bold"), styles.sentence(items))


def _counted(styles: Styles, held: Holding) -> str:
    """Its name, with how many copies or uses are left, and what it costs."""
    if held.deck is not None:
        name = held.name if held.left == 1 else f"{held.name} ×{held.left}"
    elif held.left is None:
        name = held.name
    else:
        name = styles.plain("terminal.power.left", name=held.name, count=held.left)
    return styles.plain("terminal.power.cost", name=name, cost=held.cost) if held.cost else name


def _facts(styles: Styles, player: PlayerView) -> list[str]:
    facts = [player.role] if player.role else []
    facts += [gauge.label for gauge in player.gauges]
    if player.holding:
        facts.append(styles.plain("terminal.player.holding", count=player.holding))
    if player.stand_in:
        facts.append(styles.plain("terminal.player.stand_in", bot=player.stand_in))
    if player.out:
        facts.append(styles.plain("terminal.player.out"))
    return [*map(printable, facts)]


def _brief(styles: Styles, seat: SeatView, player: PlayerView) -> Text | None:
    facts = [printable(player.name)] if player.name else []
    if seat.cards_have_moved:
        facts.append(styles.plain("terminal.player.cards", count=player.cards))
    facts += _facts(styles, player)
    return Text.assemble(styles.token(player.player), " ", ", ".join(facts)) if facts else None
