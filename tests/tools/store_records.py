"""Stores this release's records of each shipped ruleset and rule plugin that has none yet.

Every later release must open them, so a record that is stored is never written again.
"""

import tomllib

from clue_core import HUMAN, Lineup, Plugins, load_ruleset
from tests.tools.manual import ROOT

STORED = ROOT / "tests" / "project" / "compatibility"


def missing():
    """The name of each record that no release has stored, with the ruleset to play."""
    plugins = Plugins()
    wanted = {name: load_ruleset(name) for name in plugins.rulesets()}
    for plugin in plugins.all:
        if plugin.origin.startswith("clue_house_rules"):
            switched_on = f"plugins.{plugin.name}={{}}"
            wanted[f"plugin-{plugin.name}"] = load_ruleset(settings=[switched_on])
    stored = {path.stem for path in STORED.glob("*/records/*.jsonl")}
    names = {
        f"{name}.{end}": it for name, it in wanted.items() for end in ("finished", "unfinished")
    }
    return {name: ruleset for name, ruleset in names.items() if name not in stored}


def store(ruleset, path):
    """Bots play a finished game. An unfinished one waits for a person, in the second round."""
    counts = ruleset.player_counts
    rivals = min(max(3, counts[0]), counts[-1]) - 1
    with (
        Lineup(ruleset, "human" + ",logic" * rivals) as lineup,
        lineup.table(1, record=path) as table,
    ):
        [person] = table.people
        table.hand_over(person, "logic")
        if path.stem.endswith(".finished"):
            table.play_bots()
            return
        while table.question and (table.rounds < 2 or table.question.player != person):
            table.step()
        assert table.question, f"{path.stem} was over too soon"
        table.hand_over(person, HUMAN)


def main():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    folder = STORED / f"release-{version.partition('.')[0]}" / "records"
    for name, ruleset in missing().items():
        folder.mkdir(parents=True, exist_ok=True)
        store(ruleset, folder / f"{name}.jsonl")
        print(f"Stored {name}")


if __name__ == "__main__":
    main()
