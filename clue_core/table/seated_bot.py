"""A bot in its seat: it is told what that seat saw, and nothing else."""

from clue_core.engine import events as e
from clue_core.engine.events import Event, HandedOver, Named
from clue_core.engine.game import Game
from clue_core.reading.kinds import Suspect
from clue_core.table.bot import Bot

# A bot's chance follows how much it has seen, and who the people are must change no game.
_UNTOLD = frozenset([Named, HandedOver])
# Most events are of these kinds, and are told without asking each one who sees it.
_TOLD_TO_ALL = {it for it in vars(e).values() if getattr(it, "seen_by", ()) is None} - _UNTOLD


class SeatedBot:
    """Keeps one bot up to date with one game."""

    __slots__ = ("_asked", "_events", "_game", "_told", "bot", "player")

    def __init__(self, bot: Bot, player: Suspect, game: Game) -> None:
        self.bot, self.player = bot, player
        self._game, self._events = game, game.state.events
        self._told = self._asked = 0  # How many of the events, and of the past questions.

    def catch_up(self) -> None:
        """Tell the bot its news, with each of its questions at its place among the events."""
        if asked := self._game.asked:
            for told, question in asked[self._asked :]:
                if question.player == self.player and hasattr(self.bot, "asked"):
                    self._tell(self._events[self._told : told])
                    self.bot.asked(question)
            self._asked = len(asked)
            if self._told == len(self._events):
                return
        self._tell(self._events[self._told :])

    def _tell(self, events: list[Event]) -> None:
        self._told += len(events)
        player, news = self.player, []
        for event in events:
            if type(event) in _TOLD_TO_ALL or (
                ((seen := event.seen_by) is None or player in seen) and type(event) not in _UNTOLD
            ):
                news.append(event)
        self.bot.see(news)
