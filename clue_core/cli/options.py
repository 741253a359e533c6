"""The flags that set up a game, the same in every command."""

import re
from collections.abc import Callable
from functools import cached_property, wraps
from pathlib import Path
from typing import Any

import click
from attrs import frozen

from clue_core.errors import Problem
from clue_core.load import load_ruleset
from clue_core.plugins import Plugins
from clue_core.ruleset.model import Ruleset
from clue_core.table.dealer import HUMAN
from clue_core.table.lineup import Lineup, check_own_name, read_seats
from clue_core.text import printable, quoted
from clue_core.words.wording import Wording

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]

SAFE_SEED = 24  # Characters.
SHORT_SEED = (
    "warning: with a short --seed, any player or outside bot can work out the deal in a second, "
    "by trying seeds until one gives their hand. Leave it out of a game that counts."
)


@frozen
class GameOptions:
    """What was given for the shared flags."""

    layers: tuple[str, ...] = ()
    settings: tuple[str, ...] = ()
    plugin_files: tuple[str, ...] = ()
    bots: tuple[str, ...] = ()
    seed: str | None = None
    players: str | None = None
    names: str | None = None

    @cached_property
    def plugins(self) -> Plugins:
        """The installed plugins, and the `--plugin` files."""
        return Plugins(self.plugin_files)

    @property
    def programs(self) -> dict[str, str]:
        """The command of each `--bot`, by name."""
        programs = {}
        for bot in self.bots:
            name, _, command = (part.strip() for part in bot.partition("="))
            if not name or not command or name.lower() == HUMAN or {*name} & {*",:"}:
                message = f"expected NAME=COMMAND with a name of its own, not {quoted(bot)}"
                raise click.BadParameter(message, param_hint="--bot")
            programs[name] = command
        return programs

    @property
    def own_names(self) -> list[str]:
        """The `--names`, one by one."""
        return re.split("[,，、]", self.names.rstrip(", ")) if self.names else []

    def ruleset(self, *below: str | Path | None) -> Ruleset:
        """Some layers, then each `--ruleset`, then each `--set`. Warnings go to standard error."""
        layers = (*(layer for layer in below if layer is not None), *self.layers)
        return load_ruleset(*layers, settings=self.settings, plugins=self.plugins, warn=_warn)

    def lineup(self, ruleset: Ruleset, first: str = HUMAN) -> Lineup:
        """The `--players`. Where they are a number or not given, `first` takes the first seat."""
        seats = read_seats(self.players, ruleset, first, self.plugins)
        for name in self.own_names:
            check_own_name(name, Wording(ruleset))
        return Lineup(ruleset, seats, self.plugins, self.programs, self.own_names)


def tell_of_foreign_text(ruleset: Ruleset) -> None:
    """Before a game is played or printed, say if some of its text is in another language."""
    for notice in Wording(ruleset).foreign_text_notices():
        click.echo(printable(notice), err=True)


def _warn(problem: Problem) -> None:
    click.echo(problem, err=True)


def complete_ruleset(_ctx: object, _param: object, typed: str) -> list[str]:
    """For click's `shell_complete`: shipped names, and the TOML files and folders at hand."""
    folder, start = typed[: typed.rfind("/") + 1], typed.rpartition("/")[2]
    near = [path for path in Path(folder).glob("[!.]*") if path.name.startswith(start)]
    files = [f"{folder}{path.name}" for path in near if path.suffix == ".toml" or path.is_dir()]
    return [name for name in Plugins().rulesets() if name.startswith(typed)] + sorted(files)


def check_out(out: Path | None, what: str, kind: str) -> None:
    """Refuse an `--out` that promises another format, or that names somebody's ruleset."""
    if out and out.suffix.lower() != f".{kind}":
        message = f"{what} is written as {kind.upper()}, so {quoted(out.name)} must end in .{kind}"
        raise click.BadParameter(message, param_hint="--out")


def _key_values(_ctx: object, _param: object, settings: tuple[str, ...]) -> tuple[str, ...]:
    for setting in settings:
        if "=" not in setting:
            raise click.BadParameter(f"expected KEY=VALUE, not {quoted(setting)}")
    return settings


_FLAGS: dict[str, tuple[str, dict[str, Any]]] = {
    "ruleset": (
        "layers",
        {
            "multiple": True,
            "metavar": "RULESET",
            "shell_complete": complete_ruleset,
            "help": "A file or a shipped name. Repeat to stack layers.  [default: classic]",
        },
    ),
    "set": (
        "settings",
        {
            "multiple": True,
            "metavar": "KEY=VALUE",
            "callback": _key_values,
            "help": "Change one key: disproval.show=all.",
        },
    ),
    "plugin": (
        "plugin_files",
        {
            "multiple": True,
            "metavar": "FILE.py",
            "type": click.Path(),
            "help": "Load a plugin from a file, and switch it on.",
        },
    ),
    "bot": (
        "bots",
        {"multiple": True, "metavar": "NAME=COMMAND", "help": "Make a program available as a bot."},
    ),
    "seed": ("seed", {"metavar": "SEED", "help": "The same seed gives the same deals and dice."}),
    "players": (
        "players",
        {
            "metavar": "LIST",
            "help": "A number, or a comma list of human and bots, each with a character if you "
            "like: human:plum,casual,expert. From weak to strong, the bots are novice, casual, "
            "logic and expert.",
        },
    ),
    "names": (
        "names",
        {"metavar": "LIST", "help": "The people's own names, in the order of their seats: Ann,Bo."},
    ),
}
SHARED_FLAGS = ("ruleset", "set", "plugin", "bot", "seed", "players")


def game_options(*flags: str, has_guests: bool = False) -> Decorator:
    """Give a click command some of the shared flags, or all, as one `options: GameOptions`.

    The flags are ruleset, set, plugin, bot, seed and players. `names` is given only on request.
    A short seed gets a warning if others could guess it: a `--bot`, or the command's guests.
    """
    chosen = {flag: _FLAGS[flag] for flag in flags or SHARED_FLAGS}

    def decorate(command: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(command)
        def gathered(*args: Any, **given: Any) -> Any:
            options = GameOptions(**{field: given.pop(field) for field, _ in chosen.values()})
            if options.seed and len(options.seed) < SAFE_SEED and (options.bots or has_guests):
                click.echo(SHORT_SEED, err=True)
            return command(*args, options=options, **given)

        for flag, (field, settings) in reversed(chosen.items()):
            click.option(f"--{flag}", field, **settings)(gathered)
        return gathered

    return decorate
