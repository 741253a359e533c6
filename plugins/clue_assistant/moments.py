"""A game cut into the moments that may teach something, and what one player knew after each."""

from collections.abc import Iterator, Sequence

from attrs import frozen

from clue_core import (
    Accused,
    Began,
    Disproved,
    Ended,
    Event,
    Knowledge,
    Lacked,
    Notebook,
    Passed,
    Peeked,
    Revealed,
    Shown,
    Suggested,
    Turn,
    Undisproved,
)


@frozen
class Moment:
    """The deal, a suggestion, a wrong accusation, or cards shown or denied under some rule.

    Its events run on to the next moment. The nth `Turn` of a game is turn n, as in its story.
    """

    turn: int  # 0 before the first.
    events: list[Event]

    @property
    def cause(self) -> Event:
        """The event that began it."""
        return self.events[0]


def moments_of(events: Sequence[Event]) -> list[Moment]:
    """The deal, and then each moment."""
    moments = [Moment(0, [])]
    turn, dealt = 0, False
    for event in events:
        match event:
            case Began():
                dealt = True
            case Turn():
                turn += 1
            case Lacked() if isinstance(moments[-1].events[-1], Lacked):
                pass  # A card that nobody holds is denied by one player after another.
            case Lacked(holder) if isinstance(last := moments[-1].events[-1], Shown) and (
                last.player == holder
            ):
                pass  # What a ranking proves, where everyone sees the card but not the ranking.
            case Suggested() | Revealed() | Lacked() | Accused(correct=False) if dealt:
                moments.append(Moment(turn, []))
            case Passed() | Disproved() | Shown() | Undisproved():
                # What a plugin did between a suggestion and its answers is part of it.
                while not isinstance(moments[-1].cause, Suggested):
                    between = moments.pop()
                    moments[-1].events.extend(between.events)
            case Peeked() | Ended():
                continue  # Looking in the envelope is not knowing.
        moments[-1].events.append(event)
    return moments


def knowledge_after(moments: Sequence[Moment], player: str) -> Iterator[Knowledge]:
    """What a player knew after each moment for which they were still in the game."""
    notebook = Notebook(player)
    for moment in moments:
        if player in notebook.eliminated:
            return
        notebook.read(event for event in moment.events if event.visible_to(player))
        yield notebook.knowledge.copy()
