"""The `table` line: the players, the pieces, the dice, and what lies in front of one seat."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

import attrs

from clue_core import Place, Ruleset, to_json
from clue_seat import Gauge, Holding, PlayerView, SeatView
from clue_web.page.edition import picture_numbers


class TableLine:
    """Writes one seat's line after each action. Most of it is as it was, so its words are kept."""

    def __init__(self, seat: SeatView, ruleset: Ruleset, *, replay: bool = False) -> None:
        """`ruleset` has its picture files."""
        self._seat, self._replay = seat, replay
        self._say = cache(seat.words.say)
        self._pictures = picture_numbers(ruleset)

    def now(self) -> dict[str, Any]:
        """The table as it stands."""
        seat, book, dice = self._seat, self._seat.notebook, self._seat.dice
        players, layout = seat.players, seat.ruleset.layout
        last, latest = book.suggestions[-1:], seat.latest_suggestion
        why = seat.why_ended
        bonus = dice.total - sum(dice.dice) if dice and dice.total is not None else 0
        return {
            "you": self._who_i_am(),
            "players": [self._player(player) for player in players],
            "names": dict(book.names),
            "current": None if seat.ended else book.current,
            "turn": book.turns,
            "dice": dice.dice if dice else (),
            "bonus": f"{bonus:+}".replace("-", "−") if bonus else None,
            "faces": dict(dice.faces) if dice else {},
            "places": seat.places,
            "whereabouts": {name: self._where(name, at) for name, at in seat.places.items()},
            "shut": [layout.doors.index(door) for door in seat.shut] if layout else [],
            "why_shut": [seat.shut_in_words(door) for door in seat.shut],
            "gauges": [{"label": label, "text": text} for label, text in self._gauges(players)],
            "hand": [self._held(card, rivals) for card, rivals in seat.hand.items()],
            "kept": [self._usable(card) for card in seat.kept],
            "powers": [
                self._usable(it) for me in players if me.player == seat.you for it in me.powers
            ],
            "face_up": tuple(book.knowledge.face_up),
            "face_down": dict(book.unvisited),
            "lying": [{"label": label, "text": text} for label, text in self._lying()],
            "suggestion": latest and attrs.asdict(last[0]) | {"this_turn": latest.this_turn},
            "ended": seat.ended and to_json(seat.ended) | {"title": seat.status, "why": why},
        }

    def _who_i_am(self) -> str:
        you = self._seat.you
        if self._replay:
            return self._say("page.replay_as", player=you) if you else self._say("page.replay")
        return self._say("page.you_are", player=you) if you else self._say("page.watching")

    def _player(self, player: PlayerView) -> dict[str, Any]:
        say, cards = self._say, player.cards
        about = [say("page.is_out")] if player.out else []
        about += self._role(player)
        about += [say("page.holds", count=cards)]
        about += [say("page.keeps", count=player.holding)] if player.holding else []
        about += [f"{gauge.label}." for gauge in player.gauges]
        note = player.role or say("page.cards", count=cards)
        return {
            "name": player.player,
            "own_name": player.name,
            "cards": cards,
            "out": player.out,
            "stand_in": player.stand_in,
            "counters": player.counters,
            "holding": player.holding,
            "powers": [self._usable(power) for power in player.powers],
            "team": player.team,
            "partner": player.partner,
            "dummy": player.dummy,
            "role": player.role,
            "note": say("page.out") if player.out else note,
            "about": about,
        }

    def _role(self, player: PlayerView) -> list[str]:
        if player.dummy:
            return [self._say("page.is_dummy")]
        if player.partner:
            return [self._say("page.is_partner")]
        return [self._say("page.in_team", number=player.team)] if player.team else []

    def _gauges(self, players: Iterable[PlayerView]) -> Iterator[tuple[str, str]]:
        """This seat's counters, the table's and the rounds, each as a few words and a sentence."""
        seat, say = self._seat, self._say
        own: Iterable[Gauge] = next((it.gauges for it in players if it.player == seat.you), ())
        for gauge in own:
            yield gauge.label, gauge.leads_to
        for gauge in seat.shared_gauges:
            yield gauge.label, gauge.leads_to or say("page.shared_about", name=gauge.name)
        if rounds := seat.rounds:
            id = "page.rounds_left" if rounds.left > 0 else "page.last_round"
            yield rounds.label, say(id, count=rounds.left)

    def _where(self, piece: str, place: Place) -> str:
        return self._say("page.whereabouts", piece=piece, place=place)

    def _held(self, card: str, seen_by: tuple[str, ...]) -> dict[str, Any]:
        names = tuple(map(self._seat.name_of, seen_by))
        note = self._say("page.seen_by", players=names) if names else self._say("page.unseen")
        return {"card": card, "seen_by": seen_by, "note": note}

    def _usable(self, holding: Holding) -> dict[str, Any]:
        name, deck, left = holding.name, holding.deck, holding.left
        if deck is not None:
            title, note = self._say("page.kept_card"), self._say("page.copies", count=left)
            picture = self._pictures.get(("decks", deck, "cards", name, "picture"))
        else:
            title, picture = (
                self._say("page.power"),
                self._pictures.get(("powers", name, "picture")),
            )
            note = "" if left is None else self._say("page.uses_left", count=left)
        return attrs.asdict(holding) | {"title": title, "note": note, "picture": picture}

    def _lying(self) -> Iterator[tuple[str, str]]:
        """The cards that belong to nobody, each as a few words and a sentence."""
        say, book = self._say, self._seat.notebook
        if cards := tuple(book.knowledge.face_up):
            yield say("page.face_up", count=len(cards)), say("page.face_up_about", cards=cards)
        if rooms := {room: count for room, count in book.unvisited.items() if count}:
            places = (say("page.face_down_about", room=it, count=n) for it, n in rooms.items())
            yield say("page.face_down", count=sum(rooms.values())), " ".join(places)
