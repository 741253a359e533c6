"""How good the hints are, and how long hints, reviews and long notes take."""

import json
import statistics
import time
from random import Random

from clue_assistant import advise, review_game
from clue_assistant.notes_reader import NotesReader
from clue_core import GameOptions, Lineup, Notebook, TomlFile, load_ruleset
from tests.benchmarks.figure import Figure


def follow_hints(lineup, seed, times):
    """One game in which the person does as every hint says. The seats rotate with the seed."""
    turn = seed % len(lineup.suspects)
    suspects = lineup.suspects[turn:] + lineup.suspects[:turn]
    table, notebook, read = lineup.table(seed, suspects=suspects), Notebook(suspects[0]), 0
    table.play_bots()
    while table.question:
        notebook.read(table.seen_by(suspects[0], read))
        read, start = len(table.events), time.process_time()
        action = advise(notebook, table.question).action
        times.append(time.process_time() - start)
        table.act(action)
        table.play_bots()
    return table, table.ended.winner == suspects[0]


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
    times, games = [], 80
    with Lineup(load_ruleset(), "human,logic,logic,logic") as lineup:
        played = [follow_hints(lineup, 90_000 + n, times) for n in range(games)]
    wins = sum(won for _, won in played)
    yield Figure("Following every hint, against three `logic`", f"{wins} wins of {games}")
    median, worst = statistics.median(times) * 1000, max(times) * 1000
    yield Figure("A hint in classic", f"median {median:.0f} ms, worst {worst:.0f} ms")

    for name, seats in (("classic", 4), ("opera", 10)):
        with Lineup(load_ruleset(name), ",".join(["logic"] * seats)) as lineup:
            (table := lineup.table(1)).play_bots()
        start = time.process_time()
        review_game(table.events).lines()
        yield Figure(f"A review, {name}, {seats} players", f"{time.process_time() - start:.2f} s")

    for entries in (30, 1000):
        text, start = long_notes(entries), time.process_time()
        notes = NotesReader(GameOptions()).read(TomlFile("notes.toml", text))
        notes.casebook.why(notes.odds.solutions(1)[0][0][0])
        what = f"Notes of {entries:,} entries: read, checked, counted, and one card explained"
        yield Figure(what, f"{time.process_time() - start:.2f} s")
