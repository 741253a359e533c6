"""A bot in its seat: it is told what that seat saw, and nothing else."""

from collections.abc import Sequence

from clue_core.engine.events import Event, HandedOver, Named
from clue_core.engine.game import Game
from clue_core.reading.kinds import Suspect
from clue_core.table.bot import Bot


class SeatedBot:
    """Keeps one bot up to date with one game."""

    __slots__ = ("_asked", "_events", "_game", "_people", "_told", "bot", "player")

    def __init__(self, bot: Bot, player: Suspect, game: Game, people: Sequence[Suspect]) -> None:
        self.bot, self.player = bot, player
        self._game, self._events, self._people = game, game.state.events, people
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
            if (seen := event.seen_by) is None or player in seen:
                news.append(event)
        if self._people:  # A bot's chance follows how much it has seen; names must change no game.
            news = [event for event in news if not isinstance(event, Named | HandedOver)]
        self.bot.see(news)
