"""A house rule's tick does the same on an edition's own file as on one that extends classic."""

from pathlib import Path

import pytest

from clue_core import ClueError, Plugins, bundle, load_ruleset
from clue_studio.editor.shipped import house_rules
from clue_studio.editor.workspace import Workspace
from tests.studio.authoring import Author

RULES = list(house_rules(Plugins()))
OLD_ZIP = Path(__file__).parents[2] / "project/compatibility/release-2/edition.zip"


def ticked(author):
    return [it["name"] for it in author.workspace.state("rules")["rules"]["house"] if it["on"]]


def rules_of(ruleset):
    return {key: it for key, it in ruleset.to_data().items() if key != "description"}


def test_the_rules_of_teams_and_moving_cards_are_offered():
    assert {"teams", "together", "solo", "culprit", "pass-a-card", "two-cards"} <= {*RULES}


@pytest.mark.parametrize("rule", RULES)
def test_a_tick_works_on_a_file_that_spells_out_every_key(rule):
    author = Author(load_ruleset().to_toml())
    author.edit("house-rule", name=rule, on=True)
    assert rules_of(author.ruleset) == rules_of(load_ruleset(rule))
    assert rule in ticked(author)


@pytest.mark.parametrize(
    ("edition", "rule"),
    [
        *(("classic", it) for it in ("two-player", "together", "snooping", "second-chance")),
        *(("german", it) for it in ("together", "naming-cards")),
    ],
)
def test_a_rule_that_was_written_into_a_zip_is_ticked_and_can_be_unticked(edition, rule):
    author = Author(load_ruleset(edition, rule).to_toml())
    assert ticked(author) == [rule]
    author.edit("house-rule", name=rule, on=False)
    assert (ticked(author), author.problems) == ([], [])
    assert (author.ruleset.setup, author.ruleset.plugins) == (load_ruleset().setup, {})
    assert not any(author.ruleset.tables.values())


@pytest.mark.parametrize("board", ["its own", "of the edition below"])
def test_a_rules_marks_go_on_the_corridors_of_another_board(board):
    author = Author("" if board == "its own" else 'extends = "lighthouse"')
    if board == "its own":
        author.edit("generate", seed="1")
    author.edit("house-rule", name="snooping", on=True)
    classic = load_ruleset("snooping").layout.named_marks["keyhole"]
    assert len(author.ruleset.layout.named_marks["keyhole"]) == len(classic)
    assert "snooping" in ticked(Author(author.ruleset.to_toml(), "zipped.toml"))
    author.edit("house-rule", name="snooping", on=False)
    assert "keyhole" not in author.ruleset.layout.named_marks


def test_a_rule_with_no_board_says_that_it_would_take_the_authors_own():
    def taking(text):
        house = Author(text).workspace.state("rules")["rules"]["house"]
        return [it["name"] for it in house if it["takes_board"]]

    assert (taking(""), taking(load_ruleset().to_toml())) == ([], ["cards-only", "two-cards"])


def test_the_board_below_comes_back():
    author = Author("")
    author.edit("house-rule", name="two-cards", on=True)
    author.edit("house-rule", name="two-cards", on=False)
    assert author.ruleset == load_ruleset()


def test_with_no_board_below_the_author_is_told_to_make_one():
    author = Author(load_ruleset("cards-only").to_toml())
    with pytest.raises(ClueError, match="Make one under Board"):
        author.edit("house-rule", name="cards-only", on=False)


def test_a_tick_unticks_a_rule_that_says_otherwise():
    author = Author('extends = "together"')
    author.edit("house-rule", name="teams", on=True)
    assert ticked(author) == ["teams"]
    assert rules_of(author.ruleset) == rules_of(load_ruleset("teams"))


def test_an_authors_own_power_outlasts_a_house_rules_of_the_same_name():
    author = Author('extends = "powers"\npowers.Eavesdrop.do = ["extra-turn"]')
    author.edit("house-rule", name="powers", on=False)
    assert list(author.ruleset.tables["powers"]) == ["Eavesdrop"]


def test_a_zip_of_the_last_release_is_opened_without_its_defaults(write):
    opened = Workspace(str(OLD_ZIP), Path("scratch"), Plugins()).file
    assert "max_players" not in opened.text()
    assert load_ruleset(opened.path) == load_ruleset(OLD_ZIP)
    write("new.zip", bundle(load_ruleset()))
    assert "max_players" not in Workspace("new.zip", Path("scratch"), Plugins()).file.text()
