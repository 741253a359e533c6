"""An alias works wherever a card is typed."""

from pathlib import Path

import pytest
from prompt_toolkit.document import Document

from clue_core import BadFile, Wording, load_ruleset, matching_names, read_seats
from clue_terminal.line_editor import NameCompleter
from clue_terminal.typed import read_cards

CLASSIC = load_ruleset()
MINE = """
[look]
Rope.aliases = ["Grandad's old washing line", "Hall runner"]
Lounge.aliases = ["Wohnzimmer", "Séjour"]
"""


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("MR GREEN", ["Reverend Green"]),
        ("scarlet", ["Miss Scarlett"]),
        ("sejour", ["Lounge"]),
        ("washing line", ["Rope"]),
        ("hall", ["Hall"]),
        ("mr", []),  # It may be short for Mrs.
        ("?", []),
    ],
)
def test_an_alias_is_matched_as_a_name_is_and_gives_way_to_one(write, typed, meant):
    mine = load_ruleset(write("mine.toml", MINE))
    assert matching_names(typed, mine.cards.all, mine.aliases) == meant


@pytest.mark.parametrize(
    ("line", "cards"),
    [
        ("Mr. Green, with the pipe", ["Reverend Green", "Lead Pipe"]),
        ("miss scarlet grandad's old washing line wohn", ["Miss Scarlett", "Rope", "Lounge"]),
        ("hall runner hall", ["Rope", "Hall"]),
    ],
)
def test_a_line_in_the_terminal(write, line, cards):
    mine = load_ruleset(write("mine.toml", MINE))
    assert read_cards(line, mine.cards.all, Wording(mine)) == cards


def test_tab_turns_an_alias_into_the_name():
    completer = NameCompleter(lambda _: CLASSIC.cards.all, CLASSIC.aliases)
    (found,) = completer.get_completions(Document("suggest mr gr"), None)
    assert (found.text, found.start_position) == ("Reverend Green ", -5)


def test_notes_as_they_are_typed_and_in_their_file(clue):
    lines = "Ann Bob Cy\nann\nrope hall plum knife study white\nbob mr green pipe kitchen cy\n"
    clue("deduce", "new.toml", input=lines)
    text = Path("new.toml").read_text(encoding="utf-8")
    assert '["Reverend Green", "Lead Pipe", "Kitchen"]' in text
    before = clue("deduce", "new.toml", "--json").stdout
    Path("new.toml").write_text(text.replace("Reverend Green", "Mr Green"), encoding="utf-8")
    assert clue("deduce", "new.toml", "--json").stdout == before != ""


def test_flags(clue, write):
    assert read_seats("human:mr green,logic", CLASSIC)[0].suspect == "Reverend Green"
    result = clue("moves", write("mine.toml", MINE), "--from", "wohnzimmer", "--roll", 1)
    assert "From Lounge, a roll of 1" in result.stdout


def test_a_ruleset_and_a_new_name_has_none_of_the_old_aliases():
    ruleset = load_ruleset(settings=['rename."Mr. Green"=Bob', 'look."Miss Scarlet".text=Hello'])
    assert ("Bob" in ruleset.characters, ruleset.look["Miss Scarlett"].text) == (True, "Hello")
    assert ruleset.aliases == (("Miss Scarlet", "Miss Scarlett"),)


def test_an_edition_may_name_a_card_as_classic_names_an_alias():
    ruleset = load_ruleset(settings=['rename.Plum="Mr. Green"'])
    assert matching_names("mr green", ruleset.cards.all, ruleset.aliases) == ["Mr. Green"]


@pytest.mark.parametrize(("alias", "other"), [("knife", "Knife"), ("Mr. Green", "Reverend Green")])
def test_an_alias_that_means_another_card_is_refused(write, alias, other):
    with pytest.raises(BadFile, match=f'mine.toml:1: the alias "{alias}" already means "{other}"'):
        load_ruleset(write("mine.toml", f'look.Rope.aliases = ["{alias}"]'))
