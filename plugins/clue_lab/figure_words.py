"""All the figures of one variant at one table, in words, under their headings."""

from collections.abc import Iterable

from clue_core import plural
from clue_lab.difference import ENDINGS
from clue_lab.intervals import Figure
from clue_lab.summary import Length, Summary
from clue_lab.wins import Wins

Rows = dict[str, str]  # A cell by its label.


def figure_rows(summary: Summary, *, minutes: bool) -> dict[str, Rows]:
    """Only those that tell something."""
    ended, kinds = summary.of_ended, {it.kind for it in summary.judged}
    groups = {
        "Minutes for people": _length(ended.minutes) if minutes and ended.minutes else {},
        "Turns": _length(ended.turns),
        "In a game": _in_a_game(summary),
        "Fired in a game": fired_rows(ended),
        "Endings": {ENDINGS[reason]: f"{games:,}" for reason, games in summary.endings.items()},
        "Skill": _skill(summary),
        "Wins by team": _rates(_teams(summary)) if "team" in kinds else {},
        "Wins by seat": _rates(_seats(summary)) if "seat" in kinds else {},
        "Wins by character": (
            _rates((it.name, it) for it in summary.suspects) if "character" in kinds else {}
        ),
    }
    return {heading: rows for heading, rows in groups.items() if rows}


def fired_rows(summary: Summary, *, briefly: bool = False) -> Rows:
    """How often each rule, card and power fired."""
    rows = {}
    for it in summary.rules:
        cell = f"{it.fired:,.2f}" if it.fired >= 0.005 else "rarely" if it.fired else "never"
        if it.drawn is not None and not briefly:
            cell += f" of {it.drawn:,.2f} drawn"
        if it.each and not briefly:
            cell += f", {it.each:,.2f} a holder"
        rows[f"{it.deck or it.kind}: {it.name}"] = cell
    return rows


def _length(length: Length) -> Rows:
    interval = " ({:,.1f}-{:,.1f})".format(*length.interval) if length.interval else ""
    return {
        "mean": f"{length.mean:,.1f}{interval}",
        "median": f"{round(length.median, 1):,.10g}",
        "90th percentile": f"{round(length.p90, 1):,.10g}",
    }


def _in_a_game(summary: Summary) -> Rows:
    ended = summary.of_ended
    rows = {"rounds": f"{ended.rounds.mean:,.1f}"}
    if ended.suggestions or not ended.questions:
        rows["suggestions"] = f"{ended.suggestions:,.1f}"
    if ended.questions:
        rows["other questions"] = f"{ended.questions:,.1f}"
    if summary.entered:
        rows["turns only walking"] = f"{ended.walking_share:.1%}"
    rows["wrong accusations"] = f"{ended.wrong_accusations:,.2f}"
    rows["somebody is put out"] = _share(summary.out)
    if summary.is_one_side or summary.games_won < summary.games:
        rows["it is won"] = _share(summary.won)
    return rows


def _skill(summary: Summary) -> Rows:
    if not (lead := summary.lead):  # Like bots win an even share, and so say nothing.
        return {}
    rows = _rates(
        (it.name if it.copies == 1 else f"{it.name}, each of {it.copies}", it)
        for it in summary.bots
    )
    ends = " to ".join(f"{100 * end:+.1f}" for end in lead.interval or ())
    return rows | {f"{lead.bot}'s lead, in 100": f"{100 * lead.value:+.1f}{ends and f' ({ends})'}"}


def _teams(summary: Summary) -> Iterable[tuple[str, Wins]]:
    for n, team in enumerate(summary.teams):
        seats = [it.name for it in summary.seats[n :: len(summary.teams)]]
        yield f"{team.name}, in {'seats' if seats[1:] else 'seat'} {', '.join(seats)}", team


def _seats(summary: Summary) -> Iterable[tuple[str, Wins]]:
    for seat, size in zip(summary.seats, summary.hand_sizes, strict=True):
        # Dummies sit in other places from game to game, and so the hands change.
        yield seat.name if summary.dummies else f"{seat.name}, with {plural(size, 'card')}", seat


def _rates(group: Iterable[tuple[str, Wins]]) -> Rows:
    return {label: _share(Figure(it.win_rate, it.interval)) for label, it in group if it.games}


def _share(share: Figure) -> str:
    return f"{share.value:.1%} ({'-'.join(f'{100 * end:.1f}' for end in share.interval or ())})"
