"""Says what a board's figures mean, in sentences, beside classic's."""

from collections.abc import Iterable, Iterator, Mapping
from math import ceil
from typing import NamedTuple

from clue_core import capitalised, listing, place_name, plural
from clue_lab import Wins
from clue_studio.drafting.balance.figures import Figures
from clue_studio.drafting.balance.trial import CASUAL

MOST_NAMED = 8

_FAULTS = {
    "starts": "the starts are uneven",
    "reach": "a room is hard to reach",
    "visits": "a room is rarely visited",
    "doors": "one token can shut a player in",
    "wins": "the wins are uneven",
    "length": "some games never end",
}


class BalanceRemark(NamedTuple):
    """One measure, in words."""

    measure: str
    text: str
    classic: str
    advice: str  # What to do if it is a fault.
    fault: bool


def findings(own: Figures, casual: Figures, classic: Figures) -> Iterator[BalanceRemark]:
    """Each measure that the ruleset has. One that depends on play is told for both tables."""
    played = bool(own.trial.turns and classic.trial.turns)
    powers = "the powers, or " if own.ruleset.tables.get("powers") else ""
    causes = f"{powers}the rooms that the starts lead to"
    measures = {
        "starts": (_starts, own.starts, "Move a start, or a door near it."),
        "reach": (_reach, own.remoteness, "Add a door toward a neighbour, or a passage."),
        "visits": (_visits, own.starts and played, "Add a door toward a busy room, or a passage."),
        "doors": (_doors, own.starts, "Add a second door, or widen the corridor."),
        "wins": (_wins, played, f"Even out {causes}."),
        "length": (_length, played, "See where the bots stick: clue run --players logic,logic."),
    }
    for measure, (tell, measured, advice) in measures.items():
        if measured:
            text, usual = tell(own, True), tell(classic, False)
            if measure in ("visits", "wins", "length") and casual.trial.turns:
                text = f"Casual players: {tell(casual, True)}\nCareful players: {text}"
                text += _disagreement(measure, own, casual)
                usual = f"{usual.removesuffix('.')} (careful)."
            fault = measure in own.faults or measure in casual.faults
            yield BalanceRemark(measure, text, usual, advice, fault)


def _disagreement(measure: str, careful: Figures, casual: Figures) -> str:
    if (measure in careful.faults) != (measure in casual.faults):
        table = "careful" if measure in careful.faults else "casual"
        return f"\nThe tables disagree: only the {table} games show a fault."
    if measure == "length" and _far_apart(careful.trial.out, casual.trial.out):
        return "\nThe tables disagree on how often somebody is put out."
    return ""


def _far_apart(one: Wins, other: Wins) -> bool:
    return one.interval[0] > other.interval[1] or other.interval[0] > one.interval[1]


def cautions(own: Figures, casual: Figures) -> list[str]:
    """What puts the figures in doubt, at the table where more does."""
    found = max((list(it.trial.troubles.cautions()) for it in (casual, own)), key=len)
    return [f"{capitalised(text)}." for text in found]


def who_played(own: Figures, casual: Figures) -> str:
    """The games and the bots of both tables."""
    people, careful = (
        f"{plural(len(trial.turns), 'game')} of {plural(trial.seats, f'{trial.bot} bot')}"
        for trial in (casual.trial, own.trial)
    )
    return f"{people} (our model of people) and {careful} (careful), with a random first player"


def verdict(own: Figures, casual: Figures) -> str:
    """The answer to "is it fair?". A fault at either table is a fault."""
    what = "board" if own.ruleset.layout and not own.ruleset.tables else "game"
    if faults := dict.fromkeys([*own.faults, *casual.faults]):
        return f"This {what} is not balanced: {listing(_FAULTS[it] for it in faults)}."
    if own.fair is None:
        return f"No fault was found, but too few games were played to call this {what} fair."
    return f"This {what} is fair."


def _starts(board: Figures, fully: bool) -> str:
    near, far = min(board.starts.values()), max(board.starts.values())
    if far == 0:
        return "Everyone starts in a room."
    if near == far:
        chance = (
            f", which a first roll reaches {board.chance(far):.0%} of the time" if fully else ""
        )
        return f"Everyone starts {plural(far, 'step')} from a room{chance}."
    text = f"A first room is {near} to {far} steps away"
    if not fully:
        return f"{text}."
    odds = f"{board.chance(near):.0%} of the time for {_with(board.starts, near)}"
    others = f"{board.chance(far):.0%} for {_with(board.starts, far)}"
    return f"{text}. The first roll gets there {odds}, and {others}."


def _reach(board: Figures, fully: bool) -> str:
    if fully and board.hard_rooms:
        return f"Hard to reach: {_some(_how_far(board, room) for room in board.hard_rooms)}."
    text = "No room is hard to reach. " if fully else ""
    if not board.nearest:
        return f"{text}The rooms are joined by passages alone."
    far = max(board.nearest.values())
    rooms = _with(board.nearest, far)
    return f"{text}The longest walk to a next room is {plural(far, 'step')} ({rooms})."


def _how_far(board: Figures, room: str) -> str:
    nearest = (
        f"{plural(board.nearest[room], 'step')} from the nearest room, "
        if room in board.nearest
        else ""
    )
    return f"{room} ({nearest}{board.remoteness[room]:.0f} from the others on average)"


def _visits(board: Figures, fully: bool) -> str:
    visits = board.trial.visits
    if fully and board.rare_rooms:
        rare = _some(f"{room} ({visits[room]:.0%})" for room in board.rare_rooms)
        return f"Under half as many visits as the average room: {rare}."
    least, most = min(visits, key=visits.__getitem__), max(visits, key=visits.__getitem__)
    spread = f"from {visits[least]:.0%} ({least}) to {visits[most]:.0%} ({most})"
    return f"Rooms get {spread} of the average room's visits."


def _doors(board: Figures, fully: bool) -> str:
    if not board.sealed:
        return "No room can be sealed by one token."
    if not fully:
        trapped = f"{len(board.traps)} with no" if board.traps else "each with a"
        return f"One token can seal {plural(len(board.sealed), 'room')}, {trapped} passage out."

    def cells(rooms: Iterable[str]) -> str:
        return _some(f"{room} (at {place_name(board.sealed[room])})" for room in rooms)

    others = [room for room in board.sealed if room not in board.traps]
    parts = [f"One token can seal {cells(board.traps)}, with no way out."] if board.traps else []
    if others:
        parts.append(f"One token can seal {cells(others)}, but a passage leads out.")
    return " ".join(parts)


def _wins(board: Figures, fully: bool) -> str:
    rates = [it.win_rate for it in board.trial.wins if it.games]
    text = f"Characters win {min(rates):.0%} to {max(rates):.0%} of their games"
    if not fully:
        return f"{text}, in a trial of {len(board.trial.turns):,}."
    trial = board.trial
    if trial.seats == 1 or board.ruleset.setup.teams == 1:
        text = f"The game is won {board.even_share:.0%} of the time. {text}."
    else:
        text += f", where an even share is {board.even_share:.0%}."
    if teams := [f"{it.win_rate:.0%}" for it in trial.team_wins]:
        text += f" The teams, from the one that begins, win {_some(teams)}."
    if uneven := [f"{it.name} ({it.win_rate:.0%})" for it in board.uneven_wins]:
        return f"{text} Luck does not explain {_some(uneven)}."
    ends = (end for it in board.trial.wins if it.games for end in it.interval)
    doubt = ceil(100 * max(abs(end - board.even_share) for end in ends))
    return f"{text} Nobody stands out, though one could be off by up to {doubt} in 100."


def _length(board: Figures, fully: bool) -> str:
    trial = board.trial
    if trial.troubles.endless or not trial.ended:
        return "Games do not end."
    turns = trial.ended_turns / trial.ended
    text = f"A game of {trial.seats} takes {turns:.0f} turns"
    if trial.bot == CASUAL:
        text += f", or about {trial.ended_seconds / trial.ended / 60:.0f} minutes"
    if board.ruleset.layout and not trial.troubles.cut_off:
        text += (
            f", and {trial.walking_turns / max(1, sum(trial.turns)):.0%} of turns are only walking"
        )
    if fully and trial.games_with_out:
        text += f". Somebody is put out in {trial.games_with_out / len(trial.turns):.0%} of games"
    if fully and trial.unfinished:
        text += f". The rounds ran out in {plural(trial.unfinished, 'game')}"
    return f"{text}."


def _with(figures: Mapping[str, int], value: int) -> str:
    return _some(name for name, figure in figures.items() if figure == value)


def _some(items: Iterable[str]) -> str:
    items = list(items)
    rest = len(items) - MOST_NAMED
    return listing(items if rest < 2 else [*items[:MOST_NAMED], f"{rest} more"])
