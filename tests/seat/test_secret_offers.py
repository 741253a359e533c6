"""Who must be waited for, as if they had an offer out of turn."""

from clue_core import Choose, Lineup, Suggest, load_ruleset
from clue_seat import Covers

STAYING = """
rules.Start = { on = "setup", do = [{ go = "Hall", who = "everyone" }] }
rules.Off = { on = "setup", do = [{ go = "Study", who = "Colonel Mustard" }] }
setup.weapons = { Rope = "Hall" }  # So that nothing at all is fetched.
powers.Stay = { when = "summoned", do = "stay" }
[decks.kit]
deal = 1
cards.Hush = { count = 0, keep = true, when = "asked", do = "decline" }
cards.Dud = { count = 3, keep = true }
"""
MUSTARD = "Colonel Mustard"


def test_somebody_who_stays_put_may_still_have_a_way_not_to_answer(write):
    ruleset = load_ruleset(write("staying.toml", STAYING))
    with Lineup(ruleset, "human,human") as lineup, lineup.table("1") as table:
        covers = Covers(table.events)
        table.act(Suggest([MUSTARD, "Rope", "Hall"]))
        assert covers.find(table.events, table.people) is None
        covers.had_the_screen(MUSTARD)
        table.act(Choose("Stay"))
        assert covers.find(table.events, table.people).player == MUSTARD
