"""The core's own commands: `check`, `rulesets` and `plugins`."""

import json
from collections.abc import Iterator

import attrs
import click

from clue_core.cli.options import GameOptions, complete_ruleset, game_options
from clue_core.errors import BadFile, PluginError, Problem
from clue_core.load import load_ruleset
from clue_core.plugin_loading import HOOKS, Plugin
from clue_core.plugins import Plugins
from clue_core.reading.convert import plain
from clue_core.reading.toml_file import TomlFile
from clue_core.ruleset.model import Ruleset
from clue_core.text import plural, printable, span

_JSON = click.option("--json", "as_json", is_flag=True, help="Print one JSON document.")


@click.command()
@click.argument(
    "names", metavar="RULESET...", nargs=-1, required=True, shell_complete=complete_ruleset
)
@_JSON
@game_options("ruleset", "set", "plugin")
def check(names: tuple[str, ...], as_json: bool, options: GameOptions) -> None:
    """Find every problem in rulesets, each on its own or over the given --ruleset."""
    reports = []
    for name in names:
        ruleset, problems = _checked(name, options)
        listed = [problem._asdict() for problem in problems]
        reports.append({"ruleset": name, "ok": ruleset is not None, "problems": listed})
        if as_json:
            continue
        if ruleset:
            cards, players = plural(len(ruleset.cards.all), "card"), span(ruleset.player_counts)
            noun = "player" if players == "1" else "players"
            click.echo(printable(f"{name}: ok ({cards}, {players} {noun})"))
        for problem in problems:
            click.echo(problem, err=True)
    if as_json:
        click.echo(json.dumps(reports, indent=2, default=str))
    if not all(report["ok"] for report in reports):
        raise click.exceptions.Exit(1)


def _checked(name: str, options: GameOptions) -> tuple[Ruleset | None, list[Problem]]:
    """The ruleset if it can be played, and its problems."""
    warnings: list[Problem] = []
    try:
        ruleset = load_ruleset(
            *options.layers,
            name,
            settings=options.settings,
            plugins=options.plugins,
            warn=warnings.append,
            thorough=True,
        )
    except BadFile as error:
        return None, list(error.problems)
    return ruleset, warnings


@click.command()
@_JSON
@game_options("plugin")
def rulesets(as_json: bool, options: GameOptions) -> None:
    """List the shipped rulesets: editions, and house rules to stack on them."""
    listed = []
    for name, path in options.plugins.rulesets().items():
        try:
            description = str(TomlFile.read(path).data.get("description", ""))
        except BadFile as error:
            click.echo(f"warning: {error}", err=True)
        else:
            listed.append({"name": name, "description": description})
    if as_json:
        click.echo(json.dumps(listed, indent=2))
        return
    formatter = click.HelpFormatter(max_width=120)
    formatter.write_dl([(printable(it["name"]), printable(it["description"])) for it in listed])
    click.echo(formatter.getvalue(), nl=False)


@click.command()
@_JSON
@game_options("plugin")
def plugins(as_json: bool, options: GameOptions) -> None:
    """List the plugins, with their hooks and their options."""
    listed = [
        {
            "name": plugin.name,
            "description": plugin.description,
            "hooks": [hook for hook in HOOKS if hook in plugin.hooks],
            "adds": [
                str(name)
                for hook in ("clue_bots", "clue_commands", "clue_rulesets")
                for name in options.plugins.listed_by(plugin, hook)
            ],
            "options": list(_options(plugin, options.plugins)),
        }
        for plugin in options.plugins.all
    ]
    if as_json:
        click.echo(json.dumps(listed, indent=2, default=str))
        return
    for about in listed:
        click.echo(
            f"{click.style(printable(str(about['name'])), bold=True)}  {about['description']}"
        )
        for heading in ("hooks", "adds"):
            if about[heading]:
                click.echo(printable(f"  {heading}: {', '.join(map(str, about[heading]))}"))
        for option in about["options"]:
            assert isinstance(option, dict)
            default = option.get("default")
            value = "" if default is None else f" = {json.dumps(default, default=str)}"
            click.echo(
                printable(f"  option {option['name']}{value}  {option['description']}").rstrip()
            )


def _options(plugin: Plugin, host: Plugins) -> Iterator[dict[str, object]]:
    try:
        fields = attrs.fields(host.options_class(plugin.name))
    except PluginError as error:
        click.echo(f"warning: {error}", err=True)
        return
    for field in fields:
        made = field.default is attrs.NOTHING or hasattr(field.default, "factory")
        default = None if made else plain(field.default)
        yield {"name": field.name, "default": default, "description": field.metadata.get("doc", "")}
