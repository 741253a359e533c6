"""Typed lines for a table as families really play: odd deals, missed answers and house rules."""

import io
import tomllib
from pathlib import Path

import pytest
from rich.console import Console

from clue_assistant import NotesFile
from clue_terminal.deduce.note_taking import NoteTaking
from clue_terminal.deduce.shorthand import Shorthand, typed_form
from tests.assistant.notes import CARDS, HEADING, notes
from tests.terminal.scripted import Script

NAMED = ["Reverend Green", "Wrench", "Lounge"]
LOG = [
    {"player": "East", "gave": 1, "to": "South"},
    {"player": "North", "gave": ["Rope"], "to": "East"},
    {"player": "South", "gave": 2, "to": "East"},
    {"player": "aside", "gave": ["Kitchen"], "to": "North"},
    {"by": "North", "suggested": NAMED, "declined": "East", "disproved_by": "South"},
    {"by": "East", "asked": ["Wrench", "Revolver"], "disproved_by": "South"},
    {"by": "East", "asked": ["Ballroom", "Library"], "of": "South", "declined": "South"},
    {"by": "North", "suggested": NAMED, "disproved_by": "?"},
]
TYPED = {
    "en": """east gave a card to south; I gave east the rope; east took 2 cards from south;
        me took kitchen from aside; me green wrench lounge east refused south;
        east asked for wrench or revolver south; east asked south for ballroom library refused;
        me green wrench lounge ?""",
    "fr": """east donne une carte à south; moi donne rope à east; east prend 2 cartes à south;
        je prends kitchen de côté; moi green wrench lounge east a refusé south;
        east demande wrench ou revolver south; east demande à south ballroom library refuse;
        moi green wrench lounge quelqu'un""",
    "es": """east da una carta a south; yo doy rope a east; east toma 2 cartas de south;
        yo tomo kitchen de apartadas; yo green wrench lounge east se niega south;
        east pide wrench o revolver south; east pide a south ballroom library se negó;
        yo green wrench lounge alguien""",
    "de": """east gibt eine karte an south; ich gebe east rope; east nimmt 2 karten von south;
        ich nehme kitchen von beiseite; ich green wrench lounge east verweigert south;
        east fragt nach wrench oder revolver south; east fragt south nach ballroom library
        verweigert; ich green wrench lounge jemand""",
}


def saved():
    return tomllib.loads(Path("n.toml").read_text("utf-8"))


@pytest.mark.parametrize("language", TYPED)
def test_each_new_kind_of_entry_is_typed_and_can_be_typed_again(language, clue, write):
    rules = f'set = ["language={language}", "setup.set_aside=2"]\nhand_sizes = [6, 5, 5]\n'
    typed = "\n".join(" ".join(line.split()) for line in TYPED[language].split(";"))
    result = clue("deduce", write("n.toml", rules + HEADING), "--edit", input=typed)
    assert (result.stderr, saved()["log"]) == ("", LOG)
    file = NotesFile(Path("n.toml"))
    for n, entry in enumerate(file.notes.log):
        again = Shorthand(typed_form(entry.keys, file.notes), file.notes).entry()
        assert file.with_change(n, again).log[n].keys == entry.keys


def test_with_no_suggestions_a_bare_line_is_a_question(clue, write):
    write("n.toml", f'ruleset = "two-cards"\n{HEADING}')
    result = clue("deduce", "n.toml", "--edit", input="me wrench revolver south wrench\nbest")
    assert saved()["log"][0]["asked"] == ["Wrench", "Revolver"]
    assert "Ask for " in result.stdout and "Best suggestion" not in result.stdout


@pytest.mark.parametrize(
    ("rule", "players", "deal", "sizes"),
    [
        ("dealt", "A B C D E", ["4 3 3 3 3", "kitchen lounge"], [4, 3, 3, 3, 3]),
        ("face-up", "A B C D E", ["4 3 3 3 3 kitchen lounge"], [4, 3, 3, 3, 3]),
        ("dealt", "A B C", ["4 6 6", "kitchen lounge"], [4, 6, 6]),
    ],
)
def test_any_deal_that_adds_up_is_taken(rule, players, deal, sizes, clue):
    typed = "\n".join([players, "A", *deal, "rope hall plum knife"])
    result = clue("deduce", "n.toml", "--set", f"setup.leftovers={rule}", input=typed)
    assert result.exit_code == 0
    assert (saved()["hand_sizes"], saved()["face_up"]) == (sizes, ["Kitchen", "Lounge"])


def test_wrong_hand_sizes_are_named_and_put_right(clue, write):
    seven = "east has wrench revolver lounge kitchen library green mustard"
    write("n.toml", notes(more="hand_sizes = [6, 6, 6]"))
    result = clue("deduce", "n.toml", "--edit", input=f"{seven}\nchange 6 6 7 5\n{seven}")
    assert "Line 6: Every entry may be right, and the hand sizes wrong." in result.stderr
    assert (saved()["hand_sizes"], len(saved()["log"])) == ([6, 7, 5], 1)


def test_a_missed_entry_is_put_in_its_place(clue, write):
    write("n.toml", notes('out = "East"', 'out = "South"'))
    clue("deduce", "n.toml", "--edit", input="insert 6 east has lounge")
    assert saved()["log"] == [
        {"out": "East"},
        {"player": "East", "has": ["Lounge"]},
        {"out": "South"},
    ]


@pytest.mark.parametrize("typed_first", [[], ["east has kitchen"]])
def test_a_bare_undo_leaves_another_writers_entry(typed_first, write):
    class Interrupted(Script):
        def ask(self, prompt):
            line = super().ask(prompt)
            if line == "undo":
                (phone := NotesFile(Path("n.toml"))).save(phone.with_entry({"out": "South"}))
            return line

    file = NotesFile(Path(write("n.toml", notes(f'by = "me", {CARDS}'))))
    NoteTaking(file, Interrupted([*typed_first, "undo"]), Console(file=io.StringIO())).run()
    assert [next(iter(entry)) for entry in saved()["log"]] == ["by", "out"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('players = [Anne, "Bo"]', "2: Ce n’est pas du TOML valide"),
        ('players = [“Anne”, "Bo"]', "guillemet typographique"),
        ("players = 3", "2: players prend une liste"),
        ('me = "Anne"', "Il manque la clé players"),
        ('player = ["Anne", "Bo"]', 'La clé player est inconnue. Vouliez-vous dire "players"'),
        ('players = ["Anne", "Bo"]\nlog = [{ by = 3 }]', "3: by prend un seul nom"),
        ('players = ["Anne", "Bo"]\nlog = [3]', "3: log prend une liste"),
        (
            'players = ["Anne", "Bo"]\nset = "disproval.show=al"',
            '3: disproval.show doit valoir "one"',
        ),
        ("x = " + "[" * 100, "trop de crochets"),
        ("#" * 600_000, "dépasse la limite de 512 kB"),
    ],
    ids=range(10),
)
def test_a_fault_in_the_file_is_told_in_its_language(text, message, clue, write):
    result = clue("deduce", write("n.toml", f'ruleset = "french"\n{text}\n'))
    assert result.exit_code and message in result.stderr


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_the_language_of_an_own_edition_is_found_in_any_encoding(encoding, clue, write):
    write("fest.toml", 'language = "de"')
    Path("n.toml").write_text('ruleset = "fest.toml"\nplayers = ["Jörg", "Bo"]', encoding)
    assert "Diese Datei ist kein UTF-8-Text" in clue("deduce", "n.toml").stderr
