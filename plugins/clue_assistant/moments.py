"""A game cut into the moments that may teach something, and what one player knew after each."""

from collections.abc import Iterator, Sequence

from attrs import frozen

from clue_core import (
    Accused,
    AskedFor,
    Began,
    Declined,
    Disproved,
    Ended,
    Event,
    Gave,
    Guilt,
    Knowledge,
    Lacked,
    Notebook,
    Passed,
    Peeked,
    Received,
    Revealed,
    Shown,
    Suggested,
    Turn,
    Undisproved,
)
from clue_odds import with_earlier_proofs


@frozen
class Moment:
    """The deal, a suggestion or question, a wrong accusation, or cards shown, denied or moved.

    Its events run on to the next moment. The nth `Turn` of a game is turn n, as in its story.
    """

    turn: int  # 0 before the first.
    events: list[Event]

    @property
    def cause(self) -> Event:
        """The event that began it."""
        return self.events[0]


def moments_of(events: Sequence[Event]) -> list[Moment]:
    """The deal, and then each moment up to any right accusation, which tells everyone."""
    moments = [Moment(0, [])]
    turn, dealt = 0, False
    for event in events:
        match event:
            case Began():
                dealt = True
            case Turn():
                turn += 1
            case Accused(correct=True):
                moments[-1].events.append(event)
                break
            case Guilt() if not turn:
                moments[0].events.append(event)  # It is told with the deal.
                continue
            case Gave() if isinstance(moments[-1].events[-1], Received):
                pass  # Several cards go at once.
            case Lacked() if isinstance(moments[-1].events[-1], Lacked):
                pass  # A card that nobody holds is denied by one player after another.
            case Lacked(holder) if isinstance(last := moments[-1].events[-1], Shown) and (
                last.player == holder
            ):
                pass  # What a ranking proves, where everyone sees the card but not the ranking.
            case Suggested() | AskedFor() | Accused() | Gave() | Guilt():
                moments.append(Moment(turn, []))
            case Revealed() | Lacked() if dealt:
                moments.append(Moment(turn, []))
            case Passed() | Disproved() | Declined() | Shown() | Undisproved():
                # What a plugin did between a suggestion and its answers is part of it.
                while not isinstance(moments[-1].cause, Suggested | AskedFor):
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
        seen = (event for event in moment.events if event.visible_to(player))
        notebook.read(it for it in seen if not (isinstance(it, Accused) and it.correct))
        yield with_earlier_proofs(notebook.knowledge.copy())
