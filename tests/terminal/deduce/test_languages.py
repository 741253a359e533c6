"""Notes typed, refused and explained in French, Spanish and German."""

import re
import tomllib
from pathlib import Path

import pytest

from clue_assistant import NotesFile, review_game
from clue_core import LANGUAGES, ClueError, GameOptions, Lineup, load_ruleset
from clue_odds import proofs
from clue_terminal.deduce.shorthand import Shorthand, typed_form

HEADING = 'set = "language={}"\nplayers = ["Anne", "Bo", "Inès"]\nme = "Anne"\n'
HEADING += 'hand = ["Rope", "Hall", "plum", "Knife", "Study", "Mrs. White"]\n'
NAMED = ["Reverend Green", "Wrench", "Lounge"]
TYPED = {
    "fr": """moi green avec la wrench dans le lounge, ines wrench
        bo a suggéré mustard revolver kitchen personne
        i a accusé green wrench lounge
        bo n’a pas pipe
        bo a ballroom ou library
        ines a montre dining a moi
        nommé candlestick bo
        bo est hors jeu
        enveloppe a kitchen
        annuler""",
    "es": """yo green con la wrench en el lounge, ines wrench
        bo sugirió mustard revolver kitchen nadie
        i acuso green wrench lounge
        bo no tiene pipe
        bo tiene ballroom o library
        ines mostró dining a mí
        nombra candlestick bo
        bo está fuera de juego
        sobre tiene kitchen
        deshacer""",
    "de": """ich green mit dem wrench im lounge, ines wrench
        bo vermutet mustard revolver kitchen niemand
        i klagt an green wrench lounge
        bo hat pipe nicht
        bo hat ballroom oder library
        ines zeigte dining an ich
        nennt candlestick bo
        bo ist raus
        umschlag hat kitchen
        löschen""",
}
LOG = [
    {"by": "Anne", "suggested": NAMED, "disproved_by": "Inès", "shown": "Wrench"},
    {"by": "Bo", "suggested": ["Colonel Mustard", "Revolver", "Kitchen"]},
    {"by": "Inès", "accused": NAMED},
    {"player": "Bo", "lacks": ["Lead Pipe"]},
    {"player": "Bo", "has_one_of": ["Ballroom", "Library"]},
    {"player": "Inès", "showed": ["Dining Room"], "to": "Anne"},
    {"named": "Candlestick", "player": "Bo"},
    {"out": "Bo"},
]
ASKED = {
    "fr": ["grille", "conseil", "pourquoi wrench", "journal", "aide", "montrer bo plum rope hall"],
    "es": ["tabla", "mejor", "porque wrench", "registro", "ayuda", "mostrar bo plum rope hall"],
    "de": ["tabelle", "tipp", "warum wrench", "protokoll", "hilfe", "zeigen bo plum rope hall"],
}
ENGLISH = r"\b(the|you|holds?|envelope|line|cards?|showed|is|and)\b"


@pytest.mark.parametrize("language", TYPED)
def test_entries_and_commands_are_typed_and_answered_in_the_language(clue, write, language):
    typed = "\n".join([TYPED[language], *ASKED[language]])
    result = clue("deduce", write("n.toml", HEADING.format(language)), "--edit", input=typed)
    assert (result.exit_code, result.stderr) == (0, "")
    assert tomllib.loads(Path("n.toml").read_text(encoding="utf-8"))["log"] == LOG
    assert not re.search(ENGLISH + "|[{}]", result.stdout, re.IGNORECASE)


def test_a_refusal_is_in_the_language_and_english_words_still_work(clue, write):
    typed = "bo has rope\nbo green wrench lounge\ngrid"
    result = clue("deduce", write("n.toml", HEADING.format("de")), "--edit", input=typed)
    assert "Das kann nicht stimmen: Bo hat „Rope“." in result.stderr
    assert "„ändern ZEILE“" in result.stderr and "oder mit „niemand“" in result.stderr
    assert "Umschlag" in result.stdout


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_line_that_change_offers_stands_for_the_same_entry(tmp_path, language):
    settings = f"language={language}", "disproval.responders=everyone", "setup.set_aside=3"
    table = {"players": ["Anne", "Bo", "Inès"]}
    file = NotesFile.start(tmp_path / "n.toml", GameOptions((), settings), table)
    more = [
        {"by": "Anne", "suggested": NAMED, "disproved_by": ["Bo", "Inès"], "shown": ["", "Lounge"]},
        {"player": "aside", "has": ["Rope"], "lacks": ["Hall", "Knife"]},
        {"player": "envelope", "has_one_of": ["Rope", "Knife"]},
        {"player": "Bo", "showed": ["Rope", "Hall"]},
        {"named": "Rope"},
    ]
    for entry in [*LOG, *more]:
        (keys,) = [it.keys for it in file.with_entry(entry).log]
        again = Shorthand(typed_form(keys, file.notes), file.notes).entry()
        assert file.with_entry(again).log[0].keys == keys


@pytest.mark.parametrize("language", ['ruleset = ["german"]', 'SET = "language = de"'])
@pytest.mark.parametrize(
    ("more", "message"),
    [
        ("format = 2", "n.toml:3: Diese Notizen brauchen eine neuere Version von clue-engine"),
        ('plugin = "x.py"', 'n.toml:3: Diese Notizen brauchen das Plugin "x.py"'),
        ("[[log]]\n" * 1001, "n.toml:1003: Das Protokoll hat mehr als die erlaubten 1000"),
        ('log = [{ out = "Boo" }]', 'n.toml:3: Niemand am Tisch heißt "Boo". Meintest du "Bo"?'),
        ('face_up = ["qqq"]', 'n.toml:3: Es gibt keine Karte "qqq".'),
    ],
    ids=["format", "plugin", "size", "player", "card"],
)
def test_a_fault_of_the_file_is_told_in_its_language(clue, write, language, more, message):
    write("n.toml", f'{language}\nplayers = ["Anne", "Bo", "Cy"]\n{more}')
    assert clue("deduce", "n.toml").stderr.startswith(message)


def test_a_missing_ruleset_is_told_in_the_language_of_the_others_or_of_a_flag(clue, write):
    write("n.toml", 'ruleset = ["french", "show-al"]\nplayers = ["Anne", "Bo"]')
    assert 'Vouliez-vous dire "show-all"' in clue("deduce", "n.toml").stderr
    assert '¿Querías decir "show-all"?' in clue("deduce", "n.toml", "--set", "language=es").stderr


def test_a_game_that_was_never_dealt_says_so_in_its_language():
    events = Lineup(load_ruleset("spanish"), "logic,logic").table(seed=1).events
    with pytest.raises(ClueError, match="No hay nada que repasar"):
        review_game(events[:1])


def test_a_proof_that_runs_out_of_work_says_so_in_the_language(clue, write, monkeypatch):
    monkeypatch.setattr(proofs, "BRANCHES", 0)
    monkeypatch.setattr(proofs.Odds, "deals", lambda *_: [])
    assert "zu verwickelt" in clue("deduce", write("n.toml", HEADING.format("de"))).stderr


def test_a_change_that_would_make_the_file_too_large_is_refused(clue, write):
    text = HEADING.format("de")
    text += "#" * (512 * 1024 - len(text.encode()) - 10) + "\n"
    result = clue("deduce", write("n.toml", text), "--edit", input="bo hat wrench")
    assert "n.toml: Die Datei würde zu groß" in result.stderr
    assert Path("n.toml").read_text(encoding="utf-8") == text
