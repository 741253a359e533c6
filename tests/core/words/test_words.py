"""Sentences with an edition's names, nouns and language in them."""

from contextlib import suppress
from pathlib import Path
from unittest.mock import patch

import pytest
import tomli_w
from hypothesis import given
from hypothesis import strategies as st

from clue_core import (
    LANGUAGES,
    BadFile,
    IllegalAction,
    Lineup,
    Move,
    Narrator,
    Record,
    Shut,
    Suggest,
    Wording,
    load_ruleset,
)
from clue_core.testing import Scene
from clue_core.words.catalogue import catalogue, domains, retired

CATALOGUE = "clue_core.words.catalogue"


def words(*settings):
    return Wording(load_ruleset(settings=settings))


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("Barn", "You entered the Barn."),
        ("The Old Barn", "You entered The Old Barn."),
        ("Grandpa's Snug", "You entered Grandpa's Snug."),
        ("Our Kitchen", "You entered Our Kitchen."),
        ("Theatre", "You entered the Theatre."),
    ],
)
def test_a_name_gets_an_article_only_if_it_has_none(name, told):
    assert words(f'rename.Hall="{name}"').say("told.entered.you", room=name) == told


def test_a_suggestions_own_pattern_does_not_double_an_article():
    it = words(
        "rename.Hall=The Old Barn", 'words.suggestion="{suspect} hid the {weapon} in the {room}"'
    )
    assert (
        it.sentence(["Mrs. White", "Rope", "The Old Barn"])
        == "Mrs. White hid the Rope in The Old Barn"
    )


def test_forms_put_a_name_right():
    forms = [
        'look.Rope.forms.the="la corde"',
        'look.Hall.forms={ the = "le hall", in = "au hall" }',
    ]
    it = words("language=fr", *forms)
    assert it.sentence(["Mrs. White", "Rope", "Hall"]) == "Mrs. White avec la corde au hall"


def test_a_cell_is_told_by_its_nearest_room():
    assert (
        words().say("told.walked.you", place=(8, 7)) == "You walked to a square near the Library."
    )


def test_lists_plurals_capitals_and_nouns():
    it = words("words.rooms=area")
    assert (
        it.say("refusal.accuse_from", rooms=("Hall", "Study"))
        == "Accusations are made in the Hall or in the Study."
    )
    assert it.say("told.placed", room="Hall", count=1) == "1 card lies face down in the Hall."
    assert it.say("told.placed", room="Hall", count=2) == "2 cards lie face down in the Hall."
    assert it.say("refusal.not_in_a_room") == "Suggestions are made in an area."


def test_a_refusal_is_in_the_games_language():
    with pytest.raises(IllegalAction, match=r"^Regel 7: Würfle, bevor du ziehst"):
        Scene(settings=["language=de"]).play(Move("hall"))


@pytest.mark.parametrize("key", ['"told.turn.you"', "told.turn.you"])
def test_an_edition_replaces_a_sentence(key):
    assert (
        words(f"sentences.{key}=Over to you, in {{case}}!").say("told.turn.you")
        == "Over to you, in the case!"
    )


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (
            '"told.trun" = "x"',
            'a.toml:2: there is no sentence "told.trun". Did you mean "told.turn"',
        ),
        (
            '"told.turn" = "{playr}"',
            "a.toml:2: the sentence told.turn has {playr}, which nothing fills",
        ),
        ('"told.turn" = "{player.__class__}"', "which nothing fills"),
        (
            '"game.form.in" = "{the} {the} {the.in} {the}"',
            'a.toml:2: the sentence "game.form.in" has {the} 4 times: the limit is 3',
        ),
        ('"game.claim.extra" = "{claim}{claim}"', "has {claim} 2 times: the limit is 1"),
    ],
)
def test_a_slip_in_a_sentence_has_its_line(write, line, message):
    with pytest.raises(BadFile) as error:
        load_ruleset(write("a.toml", f"[sentences]\n{line}"))
    assert message in str(error.value)


@pytest.mark.parametrize(
    ("successor", "advice"), [("told.turn", 'Reword "told.turn" instead.'), ("", "Delete it.")]
)
def test_a_retired_sentence_gives_a_warning_with_its_successor(write, clue, successor, advice):
    edition = write("a.toml", '[sentences]\n"told.go" = "Your go, {somebody}!"')
    with patch.dict(retired(), {"told.go": successor}):
        checked = clue("check", edition)
    assert checked.exit_code == 0
    said = " ".join(checked.output.split())
    assert "a.toml:2" in said
    assert f'the sentence "told.go" is retired, so this wording is not used. {advice}' in said


def test_a_record_cannot_bring_sentences_that_multiply():
    game = Path("game.jsonl")
    ruleset = load_ruleset(settings=['sentences."game.claim.extra"="{claim}!"'])
    Lineup(ruleset, "logic,logic").table(1, record=game).close()
    game.write_bytes(game.read_bytes().replace(b"{claim}!", b"{claim}{claim}"))
    with pytest.raises(BadFile, match=r"game\.jsonl:1: .* the limit is 1"):
        Record.read(game)


@pytest.mark.parametrize(
    ("french", "cause"),
    [
        (b'msgid "owl.hoot"\nmsgstr "Hou "hou""', "(line 2)"),
        (b'msgid "owl.hoot"\nmsgstr "H\xe9"', "can't decode"),
        (b'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=1/n;"', "by zero"),
        (b'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=n-1;"', "below 0"),
    ],
)
def test_a_broken_translation_gives_a_warning_and_english(french, cause, write, tmp_path, capsys):
    write("owl.en.po", 'msgid "owl.hoot"\nmsgstr "Hoot"')
    write("owl.fr.po", french)
    with (
        patch.dict(domains(), owl=tmp_path),
        patch(f"{CATALOGUE}.catalogue", catalogue.__wrapped__),
    ):
        assert words("language=fr").say("owl.hoot") == "Hoot"
    warning = capsys.readouterr().err
    assert ("owl.fr.po is left out" in warning, cause in warning) == (True, True)


def test_a_name_with_braces_stays_text():
    assert words().say("told.chose.you", option="{case} {option}") == "You chose {case} {option}."


PIECES = [
    "{",
    "}",
    "{name}",
    "{the}",
    "{name.the}",
    "{the.in}",
    "{noun.room.a}",
    "{noun.all}",
    "{case}",
    "{most.or}",
    "x",
]
IDS = [id for id in words().sentences() if id.startswith("game.")]


@given(
    st.dictionaries(
        st.sampled_from(IDS), st.lists(st.sampled_from(PIECES), max_size=3).map("".join), max_size=2
    )
)
def test_no_sentences_that_pass_the_check_can_stop_a_story(sentences):
    with suppress(BadFile):
        ruleset = load_ruleset(
            settings=[f'sentences."{id}"="{text}"' for id, text in sentences.items()]
        )
        table, narrator = Lineup(ruleset, "logic,logic").table(1), Narrator(ruleset)
        for _ in range(12):
            table.step()
        assert all(isinstance(narrator.tell(event), str) for event in table.seen_by(None))
        assert Wording(ruleset).say("refusal.stayed")


@pytest.mark.parametrize(
    ("you", "setting", "told"),
    [
        ("scarlett", "show=one", "You asked for the card Knife first, so Colonel Mustard does not"),
        ("mustard", "show=one", "That also gives away that you do not hold the card Knife."),
        ("scarlett", "show=all", "would have had to show the cards Professor Plum and Knife"),
    ],
)
def test_a_showing_says_why_the_holder_lacks_other_cards(you, setting, told):
    scene = Scene("cards-only", settings=[f"disproval.{setting}"], hands={"mustard": ["hall"]})
    scene.play(Suggest(["knife", "hall", "plum"]))
    narrator = Narrator(scene.game.ruleset, scene.notebook(you).you)
    assert told in [narrator.tell(event) for event in scene.seen_by(you)][-1]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_sentence_can_be_pasted_into_an_edition_unchanged(language, write):
    listed = words(f"language={language}").sentences()
    text = tomli_w.dumps({"language": language, "sentences": listed})
    assert Wording(load_ruleset(write("all.toml", text))).sentences() == listed


def test_a_room_with_one_door_shut_and_another_opened_is_told_once():
    ruleset = load_ruleset()
    hall, study = (
        [door for door in ruleset.layout.doors if it in door] for it in ("Hall", "Study")
    )
    narrator = Narrator(ruleset)
    assert narrator.tell(Shut((hall[0], hall[1]))) == "Doors were shut at the Hall."
    assert narrator.tell(Shut((hall[2], *study))) == (
        "A door was shut at the Study. At the Hall, the way in is now by other doors."
    )
    assert narrator.tell(Shut((hall[2],))) == "A door was opened at the Study."
