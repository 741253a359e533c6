"""The small displays beside the board and the grid: the hand, the players and the suggestions."""

from collections.abc import Iterator, Mapping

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
    """What lies on the table. Whatever an edition does not have takes no room."""
    rows = [
        _labelled(styles, label, ", ".join(items))
        for label, items in {
            "terminal.panel.hand": list(seat.hand),
            "terminal.panel.face_up": list(seat.notebook.knowledge.face_up),
            "terminal.panel.kept": [_counted(styles, card) for card in seat.kept],
            "terminal.panel.powers": [_counted(styles, power) for power in seat.powers],
            "terminal.panel.shared": _counters(seat.shared_counters),
        }.items()
        if items
    ]
    rows += flowed(filter(None, (_brief(styles, player) for player in seat.players)), width)
    if seat.dice and seat.dice.faces and seat.notebook.current == seat.you:
        rows.append(styles.sentence(seat.dice.text))
    return rows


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
    if counters := _counters(seat.shared_counters):
        yield Text(), _labelled(styles, "terminal.panel.shared", ", ".join(counters))


def suggestions(styles: Styles, seat: SeatView) -> Iterator[tuple[Text, Text]]:
    """The turn of every suggestion, and its cards and answers."""
    for item in seat.suggestions:
        asked = styles.sentence(f"{seat.name_of(item.player)}: {', '.join(item.cards)}")
        answers = f" — {printable(item.summary)}"
        yield Text.assemble((f"{item.turn:>3} ", "dim")), Text.assemble(asked, (answers, "dim"))


def _labelled(styles: Styles, label: str, items: str) -> Text:
    return Text.assemble((f"{styles.plain(label)} ", "bold"), styles.sentence(items))


def _counted(styles: Styles, held: Holding) -> str:
    if held.deck is not None:
        return held.name if held.left == 1 else f"{held.name} ×{held.left}"
    if held.left is None:
        return held.name
    return styles.plain("terminal.power.left", name=held.name, count=held.left)


def _counters(counters: Mapping[str, int]) -> list[str]:
    return [printable(f"{name} {value}") for name, value in counters.items()]


def _facts(styles: Styles, player: PlayerView) -> list[str]:
    facts = _counters(player.counters)
    if player.holding:
        facts.append(styles.plain("terminal.player.holding", count=player.holding))
    if player.stand_in:
        facts.append(styles.plain("terminal.player.stand_in", bot=player.stand_in))
    if player.out:
        facts.append(styles.plain("terminal.player.out"))
    return facts


def _brief(styles: Styles, player: PlayerView) -> Text | None:
    facts = [printable(player.name)] if player.name else []
    facts += _facts(styles, player)
    return Text.assemble(styles.token(player.player), " ", ", ".join(facts)) if facts else None
