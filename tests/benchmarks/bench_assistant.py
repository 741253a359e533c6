"""How long hints, reviews and long notes take."""

import json
import math
import statistics
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import tomli_w

from clue_assistant import advise, review_game
from clue_assistant.notes_reader import NotesReader
from clue_core import GameOptions, Lineup, Notebook, TomlFile, load_ruleset
from tests.benchmarks.figure import Figure


def follow_hints(lineup, seed, times, most=math.inf):
    """One game in which the person does as every hint says. The seats rotate with the seed."""
    turn = seed % len(lineup.suspects)
    suspects = lineup.suspects[turn:] + lineup.suspects[:turn]
    table, notebook, read = lineup.table(seed, suspects=suspects), Notebook(suspects[0]), 0
    table.play_bots()
    while table.question and len(times) < most:
        notebook.read(table.seen_by(suspects[0], read))
        read, start = len(table.events), time.process_time()
        action = advise(notebook, table.question).action
        times.append(time.process_time() - start)
        table.act(action)
        table.play_bots()


def cards_only(each, extra, players):
    """A game with no board: `each` suspects, weapons and rooms, and `extra` categories of three."""
    usual = {
        kind: [f"{kind} {n}" for n in range(each)] for kind in ("suspects", "weapons", "rooms")
    }
    more = {f"kind{k}s": [f"kind{k} {n}" for n in range(3)] for k in range(extra)}
    with TemporaryDirectory() as folder:
        text = tomli_w.dumps({"board": False, "cards": usual | {"extra": more}})
        (path := Path(folder, "large.toml")).write_text(text, encoding="utf-8")
        return Lineup(load_ruleset(path), players)


def timed_review(what, lineup):
    with lineup:
        (table := lineup.table(1)).play_bots()
    start = time.process_time()
    (review := review_game(table.events)).lines()
    turns = sum(event.kind == "turn" for event in table.events)
    exact = "" if review.exact else ", past its budget"
    return Figure(
        f"A review of {what}, {turns} turns", f"{time.process_time() - start:.1f} s{exact}"
    )


def long_notes(entries):
    """True notes of a six-player game in which everyone suggests at random."""
    random, cards = Random(1), load_ruleset().cards
    players = list("ABCDEF")
    sealed = [random.choice(category) for category in cards.categories.values()]
    deck = random.sample([card for card in cards.all if card not in sealed], 18)
    hands = {player: deck[n::6] for n, player in enumerate(players)}
    lines = [f"players = {json.dumps(players)}", 'me = "A"', f"hand = {json.dumps(hands['A'])}"]
    for n in range(entries):
        named = [random.choice(category) for category in cards.categories.values()]
        asked = (players * 2)[n % 6 + 1 : n % 6 + 6]
        holders = [player for player in asked if set(named) & set(hands[player])][:1]
        lines += ["[[log]]", f'by = "{players[n % 6]}"', f"suggested = {json.dumps(named)}"]
        lines.append(f"disproved_by = {json.dumps(holders)}")
    return "\n".join(lines)


def measure():
    times = []
    with Lineup(load_ruleset(), "human,logic,logic,logic") as lineup:
        for n in range(40):
            follow_hints(lineup, 90_000 + n, times)
    median, worst = statistics.median(times) * 1000, max(times) * 1000
    yield Figure("A hint in classic", f"median {median:.0f} ms, worst {worst:.0f} ms")
    with cards_only(6, 90, "human,logic,logic,logic") as lineup:
        follow_hints(lineup, 0, times := [], most=10)
    yield Figure("A hint with 93 categories, the worst of a game's first 10", f"{max(times):.1f} s")

    ten = ",".join(["logic"] * 10)
    yield timed_review("classic, 4 players", Lineup(load_ruleset(), "logic,logic,logic,logic"))
    yield timed_review("opera, 10 players", Lineup(load_ruleset("opera"), ten))
    yield timed_review("60 cards, 10 players", cards_only(20, 0, ten))
    yield timed_review("300 cards, 10 players", cards_only(100, 0, ten))

    for entries in (30, 1000):
        text, start = long_notes(entries), time.process_time()
        notes = NotesReader(GameOptions()).read(TomlFile("notes.toml", text))
        notes.casebook.why(notes.odds.solutions(1)[0][0][0])
        what = f"Notes of {entries:,} entries: read, checked, counted, and one card explained"
        yield Figure(what, f"{time.process_time() - start:.2f} s")
